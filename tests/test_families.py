"""Families that users keep in WEIGHTPORT_PATH, and what they inherit."""

import json
import os
import shutil
import textwrap

import models
import numpy as np
import pytest
from models import bits
from safetensors.numpy import save_file

from converters import ConversionError, convert, diff, inspect, load_config, open_checkpoint, verify
from converters.api.checking import check
from converters.tables import catalog, resources
from converters.verification import inputs

FILES = {
    "hf": "w.safetensors",
    "pt": "w.pt",
    "tf": "w.weights.h5",
    "ms": "w.ckpt",
    "pd": "w.pdparams",
    "of": "w",
}


@pytest.fixture
def family(tmp_path, monkeypatch):
    """family("name", text) writes a family.yaml where it is found."""
    root = tmp_path / "families"
    monkeypatch.setenv("WEIGHTPORT_PATH", os.pathsep.join([str(tmp_path / "absent"), str(root)]))

    def write(name, text):
        (root / name).mkdir(parents=True, exist_ok=True)
        content = f"version: 1\nfamily: {name}\n{textwrap.dedent(text)}"
        (root / name / "family.yaml").write_text(content)
        return root / name

    return write


@pytest.fixture
def alpaca(tiny, tmp_path):
    folder = shutil.copytree(tiny("llama"), tmp_path / "alpaca")
    models.edit_config(folder, model_type="alpaca", architectures=["AlpacaForCausalLM"])
    return folder


@pytest.mark.parametrize("to", FILES)
def test_three_lines_reach_every_framework(to, family, alpaca, tiny, tmp_path):
    family("alpaca", "extends: llama")
    assert convert(alpaca, tmp_path / FILES[to], to).family == "alpaca"
    convert(tiny("llama"), tmp_path / "parent" / FILES[to], to)
    parents = bits(tmp_path / "parent" / FILES[to])
    renamed = {name.replace("llama.", "alpaca."): value for name, value in parents.items()}
    assert bits(tmp_path / FILES[to]) == renamed

    convert(alpaca, tmp_path / "folder", to)
    convert(tmp_path / "folder", tmp_path / "back", "hf")
    assert bits(tmp_path / "back") == bits(alpaca)
    config = models.config_of(tmp_path / "back")
    assert (config["model_type"], config["architectures"]) == ("alpaca", ["AlpacaForCausalLM"])


def test_without_the_path_the_refusal_says_where_families_go(alpaca, tmp_path):
    with pytest.raises(ConversionError, match=r"'alpaca' is not one of .*WEIGHTPORT_PATH"):
        convert(alpaca, tmp_path / "out", "pd")


def test_a_family_that_hides_its_parent_keeps_its_classes(family, tiny, tmp_path):
    family("vit", "extends: vit")
    convert(tiny("vit"), tmp_path / "out", "hf")
    assert models.config_of(tmp_path / "out")["architectures"] == ["ViTForImageClassification"]


def test_a_child_does_not_take_its_parents_checkpoints(family, tiny, tmp_path):
    family("alpaca", "extends: llama")
    convert(tiny("llama"), tmp_path / "keras", "tf")
    convert(tiny("llama"), tmp_path / "bare" / "w.pt")
    assert inspect(tmp_path / "keras").family == inspect(tmp_path / "bare/w.pt").family == "llama"


def test_a_child_adds_drops_and_overrides_layers(family, alpaca, tmp_path):
    family(
        "alpaca",
        """
        extends: llama
        drop: {layers: "layers.{i}.mlp.gate_proj", layouts: keras-hub}
        parts:
          backbone:
            - {name: "layers.{i}.self_attn.q_proj", bias: true}
            - {name: "layers.{i}.self_attn.mix", layer: linear, shape: [2, 3], bias: false}
        """,
    )
    with pytest.raises(ConversionError, match=r"4 unfilled:(.|\n)*2 unused:\n.*gate_proj"):
        convert(alpaca, tmp_path / "out", "pd")
    mix = np.arange(6, dtype="float32").reshape(2, 3)

    def change(tensors):
        for block in ("model.layers.0", "model.layers.1"):
            del tensors[f"{block}.mlp.gate_proj.weight"]
            tensors[f"{block}.self_attn.q_proj.bias"] = np.ones(32, "float32")
            tensors[f"{block}.self_attn.mix.weight"] = mix

    models.edit(alpaca, change)
    convert(alpaca, tmp_path / "out", "pd")
    written = open_checkpoint(tmp_path / "out")["alpaca.layers.1.self_attn.mix.weight"]
    assert written.tolist() == [[0, 3], [1, 4], [2, 5]]
    with pytest.raises(ConversionError, match="alpaca has no layout for tf"):
        convert(alpaca, tmp_path / "keras", "tf")
    # Llama's compact model would pass over the new layer.
    assert not catalog.layout("alpaca", "oneflow").can_build()


def test_an_edit_is_seen_without_a_restart(family, alpaca):
    family("alpaca", "extends: llama\nsettings: {gain: 1}")
    assert load_config(alpaca)["gain"] == 1
    family("alpaca", "extends: llama\nsettings: {gain: 22}")
    assert load_config(alpaca)["gain"] == 22


TOWERS = """
    settings: {text.width: 2, audio.bands: 3, audio.layers: 1}
    from_shapes: [audio.bands]
    parts:
      backbone:
        - {layer: embedding, name: words, shape: [7, text.width]}
        - name: "ears.{i}"
          repeat: {i: audio.layers}
          layer: linear
          shape: [text.width, audio.bands]
    inputs:
      ids: {kind: tokens, below: 7, longest: 5}
      sound: {kind: audio, shape: [audio.bands, 11]}
      picture: {kind: image, shape: [3, 4, 4]}
    canonical: plain
    layouts:
      plain: {framework: pt, builder: none, rules: {from: "{*}", to: "{*}"}}
      paddle: {framework: pd, builder: none, rules: {from: "{*}", to: "{*}"}}
"""


@pytest.fixture
def towers(family, tmp_path):
    """A family with nested settings, no transformers class, and only two frameworks."""
    check(family("towers", TOWERS))
    folder = tmp_path / "towers"
    folder.mkdir()
    arrays = {"words.weight": np.ones((7, 4), "float32")}
    for index in range(2):
        arrays[f"ears.{index}.weight"] = np.arange(20, dtype="float32").reshape(4, 5) + index
        arrays[f"ears.{index}.bias"] = np.zeros(4, "float32")
    save_file(arrays, folder / "model.safetensors")
    config = {"model_type": "towers", "text": {"width": 4}, "audio": {"layers": 2}}
    (folder / "config.json").write_text(json.dumps(config))
    return folder


def test_nested_settings_are_read_checked_and_found_from_shapes(towers, tmp_path):
    convert(towers, tmp_path / "out", "pd", from_model="pt")
    assert open_checkpoint(tmp_path / "out")["ears.1.weight"][4].tolist() == [5, 10, 15, 20]
    assert models.config_of(tmp_path / "out")["audio"] == {"layers": 2, "bands": 5}
    models.edit_config(towers, text={"width": "4"})
    with pytest.raises(ConversionError, match=r"'text\.width' must be a whole number"):
        convert(towers, tmp_path / "again", "pd")


def test_a_family_may_have_nothing_that_runs(towers, tmp_path):
    convert(towers, tmp_path / "out", "pd", from_model="pt")
    assert diff(towers, tmp_path / "out").ok
    with pytest.raises(ConversionError, match="names no class that could run"):
        verify(towers, tmp_path / "out")


def test_inputs_of_several_kinds(towers):
    config = models.described(models.config_of(towers))
    arrays = inputs.seeded(config.family.inputs(config.scope("base")))
    shapes = {name: array.shape for name, array in arrays.items()}
    assert shapes == {"ids": (2, 5), "sound": (2, 3, 11), "picture": (2, 3, 4, 4)}


@pytest.mark.parametrize(
    "layout",
    [
        "{heads: {base: os.system}}",
        "{heads: {base: transformers_evil.Model}}",
        "{heads: {base: transformers._private.Model}}",
        "{class_prefix: subprocess.}",
        "{arguments: {block: {class: builtins.eval}}}",
    ],
)
def test_a_family_can_name_no_other_code(layout, family, alpaca, tmp_path):
    family("alpaca", f"extends: llama\nlayouts: {{hf: {layout}}}")
    with pytest.raises(
        ConversionError, match=r"yaml:\d+: .* is not a class of a supported library"
    ):
        convert(alpaca, tmp_path / "out", "pd")


def test_families_that_extend_each_other_are_refused(family):
    family("hen", "extends: egg")
    with pytest.raises(ConversionError, match=r"family.yaml:3: .*circle"):
        check(family("egg", "extends: hen"))


def test_mistral_takes_at_most_40_lines():
    files = list((resources.MAPPINGS / "mistral").iterdir())
    assert sum(len(path.read_text().splitlines()) for path in files) <= 40


def test_a_window_that_the_library_ignores_is_warned_of_only_where_it_counts(tiny, tmp_path):
    for to in ("pd", "ms"):
        (warning,) = convert(tiny("mistral-window"), tmp_path / to, to).warnings
        assert "ignores sliding_window" in warning
        assert not convert(tiny("mistral"), tmp_path / to, to, force=True).warnings
    convert(tiny("mistral"), tmp_path / "keras", "tf")
    assert models.config_of(tmp_path / "keras")["config"]["sliding_window"] is None
    (tmp_path / "keras" / "weightport.json").unlink()
    assert load_config(tmp_path / "keras")["sliding_window"] is None


@pytest.mark.parametrize(
    "case,options,twins",
    [
        ("roberta", {}, "ernie or roberta or xlm-roberta"),
        ("roberta", {"model_type": "roberta"}, None),
        ("llama", {}, "gemma or mistral"),
        ("bert-masked-lm", {}, None),  # its prefix tells
        ("qwen2", {}, None),
    ],
)
def test_a_family_that_only_shared_names_give_is_warned_of(case, options, twins, tiny, tmp_path):
    folder = shutil.copytree(tiny(case), tmp_path / "source")
    config = models.config_of(folder)
    untyped = {key: config[key] for key in config.keys() - {"model_type", "architectures"}}
    (folder / "config.json").write_text(json.dumps(untyped))

    warnings = convert(folder, tmp_path / "output", "pd", **options).warnings
    doubts = [warning for warning in warnings if "has no model_type" in warning]
    assert len(doubts) == (1 if twins else 0)
    assert all(f"A model of {twins} has the same tensors" in doubt for doubt in doubts)
