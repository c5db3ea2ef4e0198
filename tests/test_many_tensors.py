"""The shortcuts by which many tensors are planned quickly: they save work, and change nothing."""

import json
import re
import string

import models
import numpy as np
import pytest
import samples
from hypothesis import given
from hypothesis import strategies as st
from safetensors.numpy import save_file

from converters import ConversionError, convert, inspect
from converters.formats import roles
from converters.pipeline import quantisation
from converters.planning import family_links, name_matching, to_canonical, wrappers
from converters.tables import catalog, layer_tree
from converters.tables.templates import Template, skeleton_of
from converters.text import containing

SIZES = {"hidden_size": 8, "intermediate_size": 12, "vocab_size": 10}
LLAMA = {"model_type": "llama", "num_attention_heads": 2, "num_key_value_heads": 1, **SIZES}


def llama(folder, depth):
    config = LLAMA | {"num_hidden_layers": depth}
    specs = [spec for layer in models.described(config).layers for spec in layer.tensors.values()]
    arrays = {
        spec.name if "lm_head" in spec.name else f"model.{spec.name}": np.ones(spec.shape, "f4")
        for spec in specs
    }
    folder.mkdir()
    save_file(arrays, folder / "model.safetensors", {"format": "pt"})
    (folder / "config.json").write_text(json.dumps(config))
    return folder


def calls_of(monkeypatch, module, name):
    calls, function = [], getattr(module, name)

    def noting(*arguments, **options):
        calls.append(arguments)
        return function(*arguments, **options)

    monkeypatch.setattr(module, name, noting)
    return calls


@pytest.mark.parametrize(
    ("module", "name"),
    [(family_links, "link_forms"), (layer_tree, "_forms"), (to_canonical, "fit")],
)
def test_what_layers_share_is_worked_out_once(module, name, tmp_path, monkeypatch):
    sources = [llama(tmp_path / str(depth), depth) for depth in (22, 66)]
    calls = calls_of(monkeypatch, module, name)
    counts = []
    for source in sources:
        calls.clear()
        convert(source, tmp_path / "out.pdparams", dry_run=True)
        counts.append(len(calls))
    assert counts[0] == counts[1] > 0


def test_a_model_of_ordinary_depth_is_fitted_whole_once(tmp_path, monkeypatch):
    fits = calls_of(monkeypatch, to_canonical, "fit")
    convert(llama(tmp_path / "source", 22), tmp_path / "out.pdparams", dry_run=True)
    assert sum(config.sampled_from is None for _, config, _ in fits) == 1


def test_inspect_names_a_large_model_by_a_sample(tmp_path, monkeypatch):
    fits = calls_of(monkeypatch, to_canonical, "fit")
    found = inspect(llama(tmp_path / "source", 230))
    assert (found.family, found.layout, found.head) == ("llama", "hf", "causal-lm")
    assert len(found.tensors) == 230 * 9 + 3
    assert {len(stored.weights) for stored, _, _ in fits} == {12}


def test_a_bare_files_names_are_matched_once(tmp_path, monkeypatch):
    source = samples.write(tmp_path, {f"part.{index}": np.ones(2, "f4") for index in range(20)})
    matchings = calls_of(monkeypatch, name_matching, "_scores")
    with pytest.raises(ConversionError, match="no table knows"):
        convert(source, tmp_path / "out.pdparams")
    assert len(matchings) == 1


def test_steps_that_depend_on_a_layers_number_are_not_shared(tmp_path):
    (tmp_path / "table.yaml").write_text(
        """
        version: 1
        extends: llama/hf
        rules:
          - from: "layers.{i}.input_layernorm"
            to: "norms.{i}"
            let: {rows: i + 1}
            ops: [{reshape: {from: [-1], to: [rows, -1]}}]
        """
    )
    source = llama(tmp_path / "source", 2)
    report = convert(source, tmp_path / "out.safetensors", mapping=tmp_path / "table.yaml")
    assert [item["shape"] for item in report.tensors if "norms." in item["name"]] == [
        [1, 8],
        [2, 4],
    ]
    assert family_links.goes_by_numbers(catalog.load_table(tmp_path / "table.yaml"))


PIECES = st.lists(st.sampled_from(["a", ".", "_", "0", "1", "12"]), max_size=3).map("".join)
PLACEHOLDERS = st.sampled_from(["{i}", "{i + 1}", "{i:suffix}", "{*}"])


@given(PIECES, PLACEHOLDERS, PIECES, PIECES)
def test_a_template_matches_as_its_whole_pattern_does(before, placeholder, after, middle):
    template, name = Template(before + placeholder + after, "a test"), before + middle + after
    found = template.match(name)
    is_negative = placeholder == "{i + 1}" and middle == "0"
    assert (found is not None) == (bool(template._pattern.fullmatch(name)) and not is_negative)
    if found is not None:
        assert template.render(found) == name
        assert template.may_match(skeleton_of(name))


@pytest.mark.parametrize(
    ("pattern", "words"),
    [
        (roles.BOOKKEEPING, roles.STATE_WORDS),
        (roles.ALWAYS_STATE, roles.STATE_WORDS),
        (roles.SLOT_PREFIX, roles.STATE_WORDS),
        (roles.SLOT_SUFFIX, roles.STATE_WORDS),
        (quantisation.ROUNDING_STATE, quantisation.ROUNDING_WORDS),
    ],
)
@given(data=st.data())
def test_a_search_for_words_finds_all_that_its_pattern_would(pattern, words, data):
    name = data.draw(st.from_regex(re.compile(pattern.pattern, re.ASCII), fullmatch=True))
    assert containing(["weight", name], *words) == [name]


@given(st.from_regex(wrappers.NOISE, alphabet=string.printable))
def test_all_noise_is_taken_off(name):
    assert wrappers.without_noise(name) == wrappers.NOISE.sub("", name)
