"""Heads that no class of the target takes: the family's, and the user's own."""

import json
import shutil

import models
import numpy as np
import pytest
from models import bits
from safetensors.numpy import save_file

from converters import ConversionError, convert, diff, open_checkpoint

TAGGER = "bert-token-classification"
RANDOM = np.random.default_rng(0)


def values(*shape):
    return RANDOM.normal(size=shape).astype("float32")


def test_a_head_with_no_class_lies_beside_the_backbone_and_is_accounted_for(tiny, tmp_path):
    report = convert(tiny(TAGGER), tmp_path / "keras", "tf")
    source = bits(tiny(TAGGER))
    head = {name: source[name] for name in ("classifier.weight", "classifier.bias")}
    assert bits(tmp_path / "keras/head.safetensors") == head
    assert report.left_out == {}
    assert {name for item in report.tensors for name in item["sources"]} == set(source)
    assert "the token-classification head in head.safetensors" in str(report)


@pytest.mark.parametrize("to", ["hf", "pd", "tf"])
def test_it_goes_on_to_any_target(to, tiny, tmp_path):
    convert(tiny(TAGGER), tmp_path / "keras", "tf")
    report = convert(tmp_path / "keras", tmp_path / "next", to)
    assert not [name for name in report.left_out if "head." in name]
    convert(tmp_path / "next", tmp_path / "back", "hf")
    assert bits(tmp_path / "back") == bits(tiny(TAGGER))
    assert models.config_of(tmp_path / "back").items() >= models.config_of(tiny(TAGGER)).items()


def test_diff_sees_it(tiny, tmp_path):
    convert(tiny(TAGGER), tmp_path / "keras", "tf")

    def differing():
        return {item["name"] for item in diff(tiny(TAGGER), tmp_path / "keras").differences}

    invented = {"pooler.dense.weight", "pooler.dense.bias"}
    assert differing() == invented
    head = {name: -array for name, array in open_checkpoint(tiny(TAGGER)).items() if "clas" in name}
    save_file(head, tmp_path / "keras/head.safetensors")
    assert differing() == invented | set(head)


def test_it_is_cast_and_sharded_with_the_rest(tiny, tmp_path):
    convert(tiny(TAGGER), tmp_path / "keras", "tf", dtype="float16", max_shard_size=4000)
    convert(tmp_path / "keras", tmp_path / "back", "hf")
    convert(tiny(TAGGER), tmp_path / "direct", "hf", dtype="float16")
    assert bits(tmp_path / "back") == bits(tmp_path / "direct")


def test_a_single_file_is_said_to_lack_it(tiny, tmp_path):
    report = convert(tiny(TAGGER), tmp_path / "model.weights.h5")
    assert set(report.left_out) == {"classifier.weight", "classifier.bias"}
    assert any("In a folder, the head would be kept" in item for item in report.warnings)


def test_an_earlier_outputs_head_goes_but_a_users_file_stays(tiny, tmp_path):
    convert(tiny(TAGGER), tmp_path, "tf")
    convert(tiny("bert"), tmp_path, "tf", force=True)
    assert not list(tmp_path.glob("head.*"))
    (tmp_path / "head.json").write_text('{"mine": 1}')
    convert(tiny("bert"), tmp_path, "tf", force=True)
    assert (tmp_path / "head.json").is_file()
    assert "head.json" in convert(tmp_path, tmp_path / "back", "hf").left_out


def test_it_is_not_joined_to_a_model_that_has_since_got_another(tiny, tmp_path):
    convert(tiny(TAGGER), tmp_path / "first", "tf")
    convert(tiny("bert-sequence-classification"), tmp_path / "tuned", "tf")
    for path in (tmp_path / "first").glob("head.*"):
        shutil.copy(path, tmp_path / "tuned")
    report = convert(tmp_path / "tuned", tmp_path / "back", "hf")
    assert bits(tmp_path / "back") == bits(tiny("bert-sequence-classification"))
    assert "head.safetensors" in report.left_out


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda folder: (folder / "head.safetensors").unlink(), "is missing"),
        (lambda folder: (folder / "head.json").write_text("{"), "not valid JSON"),
        (lambda folder: (folder / "head.json").write_text('{"weightport": 1}'), "which head"),
        (lambda folder: (folder / "head.json").write_text('{"weightport": 2}'), "Upgrade"),
        (
            lambda folder: save_file(
                {"classifier.weight": values(3, 5)}, folder / "head.safetensors"
            ),
            "not every tensor",
        ),
    ],
)
def test_a_damaged_head_is_refused(damage, cause, tiny, tmp_path):
    convert(tiny(TAGGER), tmp_path / "keras", "tf")
    damage(tmp_path / "keras")
    with pytest.raises(ConversionError, match=cause):
        convert(tmp_path / "keras", tmp_path / "back", "hf")


CLASSIFIER = {"classifier.weight": (3, 12), "classifier.bias": (3,)}
# A case, the prefix that its tensors get, the head's tensors, and the class that the config names.
OWN = {
    "subclass": ("bert", "bert.", {"scorer.weight": (4, 12), "scorer.bias": (4,)}, "Scorer"),
    "crf": ("bert", "bert.", CLASSIFIER | {"crf.moves": (3, 3)}, "Tagger"),
    "wider": ("bert", "bert.", {"classifier.weight": (3, 24), "classifier.bias": (3,)}, "Siamese"),
    "attribute": ("bert", "encoder.", {"out.0.weight": (12, 12)}, "BertModel"),
    "usual-name": ("bert", "text.", CLASSIFIER, "BertModel"),
    "backbone": ("bert", "backbone.", {"head.weight": (2, 12)}, "BertForMaskedLM"),
    "value-head": ("llama", "policy.", {"value.weight": (1, 16)}, "LlamaForCausalLM"),
}


def own_model(name, tiny, folder):
    case, prefix, shapes, class_name = OWN[name]
    shutil.copytree(tiny(case), folder)
    head = {key: values(*shape) for key, shape in shapes.items()}
    inner = {prefix + key: array.copy() for key, array in open_checkpoint(folder).items()}
    save_file(inner | head, folder / "model.safetensors")
    models.edit_config(folder, architectures=[class_name])
    return models.described_arrays(head)


@pytest.mark.parametrize("to", ["pd", "tf", "of"])
@pytest.mark.parametrize("name", OWN)
@pytest.mark.slow
def test_a_head_of_ones_own_goes_beside_and_returns(name, to, tiny, tmp_path):
    head = own_model(name, tiny, tmp_path / "own")
    report = convert(tmp_path / "own", tmp_path / "there", to)
    assert any("a head of its own" in warning for warning in report.warnings)
    assert bits(tmp_path / "there/head.safetensors") == head
    convert(tiny(OWN[name][0]), tmp_path / "plain", to)
    assert bits(tmp_path / "there") == bits(tmp_path / "plain")

    convert(tmp_path / "there", tmp_path / "back.safetensors")
    assert bits(tmp_path / "back.safetensors") == bits(tmp_path / "own")
    convert(tmp_path / "there", tmp_path / "back", "hf")
    assert head.items() <= bits(tmp_path / "back").items()


def test_a_subclass_gets_its_own_folder_back(tiny, tmp_path):
    own_model("subclass", tiny, tmp_path / "own")
    convert(tmp_path / "own", tmp_path / "paddle", "pd")
    convert(tmp_path / "paddle", tmp_path / "keras", "tf")
    convert(tmp_path / "keras", tmp_path / "back", "hf")
    assert bits(tmp_path / "back") == bits(tmp_path / "own")
    assert models.config_of(tmp_path / "back")["architectures"] == ["Scorer"]


def test_from_pretrained_finds_the_backbone_beside_such_a_head(tiny, framework, tmp_path):
    own_model("attribute", tiny, tmp_path / "own")
    convert(tmp_path / "own", tmp_path / "out", "hf")
    inputs = models.inputs(models.config_of(tiny("bert")))
    expected, actual = (
        framework("pt").run_folder(folder, "transformers.BertModel", inputs, strict=False)[0][0]
        for folder in (tiny("bert"), tmp_path / "out")
    )
    assert np.array_equal(expected, actual)


def test_layers_in_place_of_a_resnets_classifier(tiny, tmp_path):
    convert(tiny("resnet"), tmp_path / "timm.safetensors")
    weights = {k: v.copy() for k, v in open_checkpoint(tmp_path / "timm.safetensors").items()}
    weights["fc.1.weight"], weights["fc.1.bias"] = weights.pop("fc.weight"), weights.pop("fc.bias")
    weights["fc.3.weight"] = values(2, 3)
    (tmp_path / "own").mkdir()
    save_file(weights, tmp_path / "own/net.safetensors")
    shutil.copy(tiny("resnet") / "config.json", tmp_path / "own")
    models.edit_config(tmp_path / "own", architectures=None)
    convert(tmp_path / "own", tmp_path / "keras", "tf")
    assert json.loads((tmp_path / "keras/head.json").read_text())["head"] is None
    convert(tmp_path / "keras", tmp_path / "back.safetensors")
    returned = bits(tmp_path / "back.safetensors")
    original = models.described_arrays(weights)
    assert returned.keys() == original.keys()
    assert all(returned[name] == original[name] for name in original if "batches" not in name)


@pytest.mark.parametrize(
    "change",
    [
        lambda weights: weights.update({"bert.encoder.layer.0.gate.weight": values(2, 12)}),
        lambda weights: weights.pop("bert.encoder.layer.1.output.dense.bias"),
    ],
)
def test_a_backbone_that_is_not_the_familys_is_still_refused(change, tiny, tmp_path):
    own_model("subclass", tiny, tmp_path / "own")
    models.edit(tmp_path / "own", change)
    with pytest.raises(ConversionError, match="not every tensor"):
        convert(tmp_path / "own", tmp_path / "out", "pd")


def test_a_single_file_of_another_library_cannot_hold_it(tiny, tmp_path):
    own_model("subclass", tiny, tmp_path / "own")
    with pytest.raises(ConversionError, match="name a folder"):
        convert(tmp_path / "own", tmp_path / "out.pdparams")
    convert(tmp_path / "own", tmp_path / "keras", "tf")
    report = convert(tmp_path / "keras", tmp_path / "out.pdparams")
    assert "head.safetensors: scorer.weight" in report.left_out
    assert any("which this output lacks" in warning for warning in report.warnings)


def test_head_base_still_drops_it(tiny, tmp_path):
    own_model("subclass", tiny, tmp_path / "own")
    assert (
        "scorer.weight" in convert(tmp_path / "own", tmp_path / "out", "pd", head="base").left_out
    )
    assert not list(tmp_path.glob("out/head.*"))
