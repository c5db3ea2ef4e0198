"""Each remedy is taken from its message and run, and the result is held against the right model."""

import inspect
import json
import pickle
import re
import shutil
from pathlib import Path

import models
import numpy as np
import pytest
import samples
from following import Refused, as_a_shell_splits, as_keywords
from hypothesis import given
from hypothesis import strategies as st
from models import bits, edit, edit_config

from converters import ConversionError, convert, diff, open_checkpoint, verify
from converters.planning.name_lists import folded

ROOT = Path(__file__).parent.parent
FLAG = r"(?<![\w-])--[a-z][a-z-]*[a-z]"
CLASSIFIER = "bert-sequence-classification"
DROPPING = ("--allow-unused", "--allow-missing", "--exclude", "--root")


@pytest.fixture
def saved(tiny, tmp_path):
    """A case's folder, with its tensors under other names."""

    def save(case, rename=lambda name: name, **config):
        folder = shutil.copytree(tiny(case), tmp_path / case)
        arrays = {rename(name): array for name, array in open_checkpoint(tiny(case)).items()}
        samples.write(folder, arrays, name="model.safetensors")
        edit_config(folder, **config)
        return folder

    return save


def under(lead, arrays, factor=1):
    return {lead + name: array * factor for name, array in arrays.items()}


@pytest.mark.parametrize(
    "lead",
    [
        "text_model.",
        "module._orig_mod.encoder.",
        "my tower's $HOME.",
        "-x.",
        "a\x1b[2J\nb.",
        "a/b/",
    ],
)
def test_the_root_that_is_printed_works(lead, saved, tiny, tmp_path):
    refused = Refused(saved(CLASSIFIER, lambda name: lead + name), tmp_path, "--to", "hf")
    assert refused.message.replace("\n", "").isprintable()
    assert len(refused.choices) == 1
    assert bits(refused.follow()) == bits(tiny(CLASSIFIER))


def test_the_root_of_a_table_of_ones_own_works(tmp_path):
    table = tmp_path / "table.yaml"
    table.write_text(
        "version: 1\nfrom_framework: pd\nframework: pt\n"
        "rules: [{layer: linear, from: fc, to: dense}]\n"
    )
    layer = {"fc.weight": np.arange(6.0).reshape(2, 3), "fc.bias": np.arange(3.0)}
    (tmp_path / "w.pdparams").write_bytes(pickle.dumps({"state_dict": under("tower.", layer)}))
    refused = Refused(tmp_path / "w.pdparams", tmp_path, "--mapping", table)
    assert refused.choices == ["--root state_dict.tower"]
    assert np.array_equal(open_checkpoint(refused.follow())["dense.weight"], layer["fc.weight"].T)


@pytest.mark.parametrize(
    ("case", "prefix", "outer", "own"),
    [
        (CLASSIFIER, "bert.", "", "text_model."),
        (CLASSIFIER, "bert.", "model.", "text_model."),
        (CLASSIFIER, "bert.", "system.", "text_model."),
        (CLASSIFIER, "bert.", "", "tower.bert."),
        ("llama", "model.", "", "decoder."),
    ],
)
def test_a_head_beside_the_wrapper_is_kept_or_said_to_be_dropped(
    case, prefix, outer, own, saved, tiny, tmp_path
):
    source = saved(case, lambda name: outer + name.replace(prefix, own, 1))
    refused = Refused(source, tmp_path, "--to", "hf")
    assert [choice.split()[0] for choice in refused.choices] == ["--rename", "--root"]
    assert bits(refused.follow(0)) == bits(tiny(case))

    refused.follow(1)
    said = refused.message.partition("which the model may compute with:")[2]
    assert refused.report.left_out and all(name in said for name in refused.report.left_out)


def test_a_head_beside_a_known_wrapper_is_kept(saved, tiny, tmp_path):
    source = saved(CLASSIFIER, lambda name: name.replace("bert.", "model."))
    refused = Refused(source, tmp_path, "--to", "hf")
    assert refused.choices == ["--rename model=bert", "--allow-unused"]
    assert bits(refused.follow()) == bits(tiny(CLASSIFIER))


def test_a_merged_source_is_not_sent_to_a_flag_that_cannot_reach_it(saved, tiny, tmp_path):
    other = saved("bert", lambda name: f"tower.{name}")
    options = {"exclude": "^encoder", "merge": [(other, "encoder")]}
    with pytest.raises(ConversionError, match=r"--root tower\nThose flags apply to SOURCE alone"):
        convert(tiny("bert"), tmp_path / "out", "hf", **options)
    convert(other, tmp_path / "plain", "hf", root="tower")
    options["merge"] = [(tmp_path / "plain", "encoder")]
    convert(tiny("bert"), tmp_path / "out", "hf", **options)
    assert bits(tmp_path / "out") == bits(tiny("bert"))


@pytest.mark.parametrize("first", ["", "model.", "student."])
@pytest.mark.parametrize("top", [None, "state_dict"])
def test_each_of_two_models_can_be_chosen_with_its_head(first, top, tiny, tmp_path):
    convert(tiny(CLASSIFIER), tmp_path / "plain.pdparams")
    weights = dict(open_checkpoint(tmp_path / "plain.pdparams"))
    both = under(first, weights) | under("ema.", weights, 2)
    (tmp_path / "both.pdparams").write_bytes(pickle.dumps({top: both} if top else both))
    refused = Refused(
        tmp_path / "both.pdparams", tmp_path, "--to", "hf", "--config", tiny(CLASSIFIER)
    )
    assert len(refused.choices) == 2
    for number, factor in enumerate((1, 2)):
        expected = under("", open_checkpoint(tiny(CLASSIFIER)), factor)
        assert bits(refused.follow(number)) == models.described_arrays(expected)


def test_a_model_that_holds_the_other_can_be_chosen(tiny, tmp_path):
    convert(tiny("bert"), tmp_path / "plain.pdparams")
    weights = dict(open_checkpoint(tmp_path / "plain.pdparams"))
    (tmp_path / "w.pdparams").write_bytes(pickle.dumps(weights | {"ema": under("", weights, 2)}))
    refused = Refused(tmp_path / "w.pdparams", tmp_path, "--to", "hf", "--config", tiny("bert"))
    assert bits(refused.follow(0)) == bits(tiny("bert"))


@pytest.mark.parametrize(
    ("case", "stale"),
    [
        (CLASSIFIER, "BertForMaskedLM"),
        ("bert-token-classification", "BertForPreTraining"),
        ("bert-question-answering", "BertForMaskedLM"),
        ("electra-sequence-classification", "ElectraForPreTraining"),
        ("albert-masked-lm", "AlbertForSequenceClassification"),
    ],
)
def test_a_stale_class_in_the_config_leads_to_the_head(case, stale, saved, tiny, tmp_path):
    refused = Refused(saved(case, architectures=[stale]), tmp_path, "--to", "hf")
    assert not any(flag in refused.message for flag in DROPPING)
    output = refused.follow()
    assert bits(output) == bits(tiny(case))
    assert (
        models.config_of(output)["architectures"] == models.config_of(tiny(case))["architectures"]
    )


def test_a_missing_pooler_does_not_lead_to_another_head(saved, tmp_path):
    source = saved(CLASSIFIER)
    edit(
        source, lambda tensors: [tensors.pop(f"bert.pooler.dense.{x}") for x in ("weight", "bias")]
    )
    assert "token-classification" not in Refused(source, tmp_path, "--to", "hf").message


def test_a_head_that_the_source_lacks_leads_to_its_own(tiny, tmp_path):
    refused = Refused(tiny("bert"), tmp_path, "--to", "hf", "--head", "masked-lm")
    assert bits(refused.follow()) == bits(tiny("bert"))


@pytest.mark.parametrize("allowance", [[], ["--allow-unused"]])
def test_heads_that_fit_alike_are_not_guessed_under_an_allowance(allowance, saved, tiny, tmp_path):
    source = saved(CLASSIFIER, architectures=None)
    if allowance:
        edit(source, lambda tensors: tensors.update(class_weights=np.ones(3, "float32")))
    refused = Refused(source, tmp_path, "--to", "hf", *allowance)
    assert refused.choices == ["--head sequence-classification", "--head token-classification"]
    assert bits(refused.follow()) == bits(tiny(CLASSIFIER))


def test_a_wrong_layout_leads_to_the_right_one(tiny, tmp_path):
    refused = Refused(tiny("vit"), tmp_path, "--to", "hf", "--from-layout", "transformers5")
    assert bits(refused.follow()) == bits(tiny("vit"))


@pytest.mark.parametrize(
    ("old", "new"),
    [("query", "q_proj"), ("intermediate.dense", "fc1"), ("1.attention.self.key", "1.k")],
)
def test_a_rename_is_given_where_one_mends_all(old, new, saved, tiny, tmp_path):
    refused = Refused(saved("bert", lambda name: name.replace(old, new)), tmp_path, "--to", "hf")
    assert not any(flag in refused.message for flag in DROPPING)
    assert bits(refused.follow()) == bits(tiny("bert"))


def test_no_rename_is_guessed_among_layers_of_one_shape(saved, tmp_path):
    source = saved("bert", lambda name: name.replace("query", "b").replace("key", "a"))
    assert "--rename" not in Refused(source, tmp_path, "--to", "hf").message


def test_a_head_of_ones_own_is_dropped_only_in_so_many_words(saved, tmp_path):
    source = saved(CLASSIFIER, lambda name: name.replace("classifier", "scorer"))
    refused = Refused(source, tmp_path, "--to", "hf")
    assert refused.choices == ["--head base", "--allow-unused"]
    assert "without the head that gives the model's results" in refused.message
    assert "if the model computes with them the output is another model" in refused.message
    assert bits(refused.follow(0)) == bits(refused.follow(1))
    assert refused.report.unused == ["scorer.bias", "scorer.weight"]


def test_a_config_with_too_few_blocks_is_suspected_first(saved, tmp_path):
    refused = Refused(saved("bert", num_hidden_layers=1), tmp_path, "--to", "hf")
    assert refused.message.index("is this model's config") < refused.message.index("--allow-unused")
    assert "the output is another model" in refused.message


def test_nothing_is_dropped_from_a_model_of_another_type(saved, tmp_path):
    source = saved("bert", model_type="nezha")
    edit(source, lambda tensors: tensors.update({"encoder.table": np.ones(3, "float32")}))
    refused = Refused(source, tmp_path, "--to", "hf", "--model-type", "bert")
    assert "'nezha'" in refused.message
    assert not refused.choices


def test_a_family_that_was_overruled_is_offered_again(tiny, tmp_path):
    refused = Refused(tiny("electra"), tmp_path, "--to", "hf", "--config", tiny("bert"))
    assert bits(refused.follow()) == bits(tiny("electra"))


@pytest.fixture
def deep_classifier(tmp_path, monkeypatch):
    config = models.CASES[CLASSIFIER].config | {"num_hidden_layers": 12}
    monkeypatch.setitem(models.CASES, "deep", models.Tiny("sequence-classification", config))
    return models.save("deep", tmp_path / "deep")


def test_a_head_alone_gives_a_short_list_and_raw(deep_classifier, tmp_path):
    refused = Refused(deep_classifier, tmp_path, "--to", "hf", "--include", "^classifier")
    assert "199 unfilled:" in refused.message
    assert "encoder.layer.{0..11}.attention.self.query.{weight,bias}" in refused.message
    assert len(refused.message.splitlines()) < 25
    assert refused.choices == ["--raw", "--allow-missing"]
    head = {name: item for name, item in bits(deep_classifier).items() if "classifier" in name}
    assert bits(refused.follow(0)) == bits(refused.follow(1)) == head
    assert len(refused.report.missing) == 199
    assert len(repr(refused.report).splitlines()) < 25


def test_raw_is_offered_without_the_flags_that_it_refuses(tiny, tmp_path):
    words = ("--to", "hf", "--include", "^classifier", "--config", tiny(CLASSIFIER))
    assert "without --config:\n  --raw" in Refused(tiny(CLASSIFIER), tmp_path, *words).message


def test_either_of_two_tied_tensors_can_be_dropped(saved, tmp_path):
    source = saved("gpt2-untied", tie_word_embeddings=True)
    stored = open_checkpoint(source)
    refused = Refused(source, tmp_path, "--to", "hf")
    for number, kept in enumerate(("transformer.wte.weight", "lm_head.weight")):
        written = open_checkpoint(refused.follow(number))["transformer.wte.weight"]
        assert np.array_equal(written, stored[kept])


def test_the_flag_in_the_warning_of_two_biases_takes_the_second(saved, tiny, tmp_path):
    source = saved("albert-masked-lm")
    edit(source, lambda tensors: tensors.update({"predictions.decoder.bias": np.ones(37, "f4")}))
    (warning,) = convert(source, tmp_path / "first", "hf").warnings
    keywords = as_keywords(as_a_shell_splits(warning.partition(", add ")[2]))
    assert not convert(source, tmp_path / "second", "hf", **keywords).warnings
    assert bits(tmp_path / "second") == bits(tiny("albert-masked-lm"))


def test_a_cast_is_offered_only_where_it_helps(tmp_path):
    floats = samples.write(tmp_path, {"a/w": samples.noise("bfloat16", (2,))}, name="f.safetensors")
    with pytest.raises(ConversionError, match=r"\n  --dtype float32$"):
        convert(floats, tmp_path / "f.h5", raw=True)
    convert(floats, tmp_path / "f.h5", raw=True, dtype="float32")
    bare = samples.write(tmp_path, {"w": samples.noise("float32", (2,))}, name="b.safetensors")
    with pytest.raises(ConversionError) as refusal:
        convert(bare, tmp_path / "b.h5", raw=True)
    assert "--dtype" not in str(refusal.value)


def test_verify_names_no_flag_that_it_lacks(saved, tiny):
    source = saved("bert", lambda name: name.replace("query", "q"))
    with pytest.raises(ConversionError, match="unfilled") as refusal:
        verify(source, tiny("bert"))
    assert "--" not in str(refusal.value).partition("\n")[2]


@pytest.mark.parametrize("case", ["llama", "llama-tied", "mistral"])
def test_one_librarys_prefix_is_not_taken_for_anothers_wrapper(case, tiny, tmp_path):
    convert(tiny(case), tmp_path / "w.safetensors", "pd")
    (tmp_path / "config.json").write_text(json.dumps(models.config_of(tiny(case))))
    assert convert(tmp_path / "w.safetensors", tmp_path / "out", "hf").from_layout == "paddlenlp"
    assert diff(tmp_path / "out", tiny(case)).ok


def test_every_flag_that_a_conversion_names_is_one_of_its_own_and_a_keyword(cli):
    known = set(re.findall(FLAG, cli("--help")[1]))
    keywords = {f"--{name.replace('_', '-')}" for name in inspect.signature(convert).parameters}
    keywords |= {"--from", "--key-file"}  # from_model and key
    paths = list((ROOT / "mappings").rglob("*.yaml"))
    for layer in ("formats", "tensors", "tables", "planning", "engine", "pipeline"):
        paths += (ROOT / "converters" / layer).rglob("*.py")
    for path in paths:
        assert set(re.findall(FLAG, path.read_text())) <= known & keywords, path


NUMBERS = st.integers(0, 13)
NAMES = st.builds(
    "{}.{}.block_{}/{}".format,
    st.sampled_from(["encoder", "decoder"]),
    NUMBERS,
    NUMBERS | st.just("07"),
    st.sampled_from(["weight", "bias", "vars/0", "vars/1"]),
)


@given(st.lists(NAMES, min_size=1, max_size=150, unique=True))
def test_a_shell_unfolds_a_folded_list_to_the_same_names(names):
    assert sorted(as_a_shell_splits(" ".join(folded(names)))) == sorted(names)
