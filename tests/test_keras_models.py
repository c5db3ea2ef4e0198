"""What a Keras file says of its model, against the family, the config and the head."""

import json
import zipfile
from functools import cache
from typing import NamedTuple

import models
import numpy as np
import pytest
from following import Refused
from models import bits

from converters import ConversionError, convert, open_checkpoint

BERT = {
    "model_type": "bert",
    "architectures": ["BertForSequenceClassification"],
    "vocab_size": 30,
    "num_hidden_layers": 2,
    "num_attention_heads": 2,
    "hidden_size": 8,
    "intermediate_size": 12,
    "max_position_embeddings": 16,
    "hidden_act": "gelu_new",
}
TOKENS = {"input_ids": np.array([[1, 5, 9, 2]])}
IMAGE = {"pixel_values": np.linspace(-1, 1, 3072, dtype="float32").reshape(1, 3, 32, 32)}


class Saved(NamedTuple):
    whole: object
    weights: object
    result: object


@pytest.fixture(scope="module")
def saved(framework, tmp_path_factory):
    @cache
    def save(name):
        folder = tmp_path_factory.mktemp(name)
        result = framework("tf").call("keras_models", "save", name, folder)
        return Saved(folder / "model.keras", folder / "model.weights.h5", result)

    return save


@pytest.fixture
def config(tmp_path):
    (tmp_path / "bert.json").write_text(json.dumps(BERT))
    return tmp_path / "bert.json"


def assert_computes(framework, folder, expected, inputs=TOKENS):
    (class_name,) = models.config_of(folder)["architectures"]
    outputs, _ = framework("pt").run_folder(folder, f"transformers.{class_name}", inputs)
    assert models.error(expected, outputs[0], inputs) < 2e-5


@pytest.mark.parametrize(
    ("name", "named"),
    [
        ("mean", "output 1 -> GlobalAveragePooling1D -> Dense"),
        ("first-token", "output 1 -> GetItem[:, 0] -> Dense"),
        ("tanh", "Dense(activation=tanh)"),
        ("scaled", "Dense -> Multiply"),
        ("relu", "ReLU -> Dense"),
        ("residual", "Add of 2 inputs"),
        ("subclass", "Scorer"),
    ],
)
def test_a_head_of_ones_own_is_never_written_as_the_librarys(name, named, saved, config, tmp_path):
    with pytest.raises(ConversionError, match="name a folder") as refusal:
        convert(saved(name).whole, tmp_path / "out.safetensors", config=config)
    assert named in str(refusal.value)
    report = convert(saved(name).whole, tmp_path / "out", "hf", config=config)
    assert models.config_of(tmp_path / "out")["architectures"] == ["BertModel"]
    assert any("does not compute what the whole" in item for item in report.warnings)
    assert len(open_checkpoint(tmp_path / "out/head.safetensors")) >= 2


def test_backbone_and_head_apart_compute_what_the_whole_did(saved, config, framework, tmp_path):
    source = saved("mean")
    convert(source.whole, tmp_path / "out", "hf", config=config)
    (states, _), _ = framework("pt").run_folder(tmp_path / "out", "transformers.BertModel", TOKENS)
    kernel, bias = open_checkpoint(tmp_path / "out/head.safetensors").values()
    assert models.error(source.result, states.mean(1) @ kernel + bias, TOKENS) < 2e-5

    convert(tmp_path / "out", tmp_path / "back.weights.h5")
    assert bits(tmp_path / "back.weights.h5") == bits(source.weights)


@pytest.mark.parametrize("name", ["task", "task-preprocessor", "pooled"])
@pytest.mark.parametrize("given", [BERT, None])
def test_a_model_that_is_wired_as_the_head_converts(name, given, saved, framework, tmp_path):
    report = convert(saved(name).whole, tmp_path / "out", "hf", config=given)
    assert models.of_the_model(report.warnings) == []
    assert_computes(framework, tmp_path / "out", saved(name).result)


@pytest.mark.parametrize("name", ["vit-token", "resnet-mean", "llama"])
def test_other_families_convert_by_the_files_own_config(name, saved, framework, tmp_path):
    assert (
        models.of_the_model(
            convert(saved(name).whole, tmp_path / "out", "hf", layout="hf").warnings
        )
        == []
    )
    inputs = TOKENS if name == "llama" else IMAGE
    assert_computes(framework, tmp_path / "out", saved(name).result, inputs)


def test_a_dense_layer_on_every_token_leads_to_that_head(saved, config, framework, tmp_path):
    refused = Refused(saved("tokens").whole, tmp_path, "--to", "hf", "--config", config)
    assert refused.choices == ["--head token-classification"]
    assert_computes(framework, refused.follow(), saved("tokens").result)


@pytest.mark.parametrize("name", ["task", "pooled"])
def test_head_cannot_overrule_the_file(name, saved, tmp_path):
    refused = Refused(saved(name).whole, tmp_path, "--to", "hf", "--head", "token-classification")
    assert refused.choices == ["--head sequence-classification"]


@pytest.mark.parametrize(
    ("name", "named"),
    [
        ("task-softmax", "activation"),
        ("vit-task-mean", "pooling"),
        ("vit-second-token", r"GetItem\[:, 1\]"),
        ("resnet-rescaled", "Rescaling"),
        ("resnet-task-max", "pooling"),
    ],
)
def test_a_tasks_setting_or_a_further_layer_is_refused_by_name(name, named, saved, tmp_path):
    with pytest.raises(ConversionError, match=named):
        convert(saved(name).whole, tmp_path / "out.safetensors")
    convert(saved(name).whole, tmp_path / "base", "hf", head="base")
    plain = models.config_of(tmp_path / "base")
    if "model_type" in plain:  # a config that is given does not hide what the file says
        del plain["architectures"]
        with pytest.raises(ConversionError, match=named):
            convert(saved(name).whole, tmp_path / "out.safetensors", config=plain)


@pytest.mark.parametrize("file", ["whole", "weights"])
def test_a_layer_without_weights_over_a_backbone_is_named(file, saved, tmp_path):
    config = BERT | {"architectures": None}
    report = convert(getattr(saved("mean-alone"), file), tmp_path / "out", "hf", config=config)
    (warning,) = models.of_the_model(report.warnings)
    assert "globalaveragepooling1d" in warning.lower().replace("_", "")


@pytest.mark.parametrize(
    ("name", "change", "named"),
    [
        ("task", {"num_hidden_layers": 1}, "num_hidden_layers = 2"),
        ("backbone", {"num_attention_heads": 4}, "num_attention_heads = 2"),
        ("llama", {"rope_theta": 10000.0}, "rope_theta = 50"),
        ("llama", {"rms_norm_eps": 1e-3}, "rms_norm_eps = 1e-06"),
        ("vit-token", {"layer_norm_eps": 1e-12}, "layer_norm_eps = 1e-06"),
    ],
)
def test_a_config_that_contradicts_the_file_is_refused(name, change, named, saved, tmp_path):
    convert(saved(name).whole, tmp_path / "own", "hf")
    config = models.config_of(tmp_path / "own") | {"hidden_dropout_prob": 0.4}
    convert(saved(name).whole, tmp_path / "agreeing", "hf", config=config)
    assert bits(tmp_path / "agreeing") == bits(tmp_path / "own")
    with pytest.raises(ConversionError, match=named):
        convert(saved(name).whole, tmp_path / "out", "hf", config=config | change)


@pytest.mark.parametrize(
    ("name", "named"), [("roberta", "RobertaBackbone"), ("inlined", "GetItem")]
)
def test_a_file_with_no_backbone_of_the_family_is_refused(name, named, saved, tmp_path):
    with pytest.raises(ConversionError, match=f"{named}.*none is a bert backbone"):
        convert(saved(name).whole, tmp_path / "out", "hf", config=BERT)


def test_overruling_the_files_class_warns(saved, tmp_path):
    convert(saved("llama").whole, tmp_path / "own", "hf")
    config = models.config_of(tmp_path / "own")
    with pytest.raises(ConversionError, match=r"LlamaBackbone.*none is a mistral backbone"):
        convert(
            saved("llama").whole, tmp_path / "out", "hf", config=config | {"model_type": "mistral"}
        )
    report = convert(saved("inlined").whole, tmp_path / "out", "hf", config=BERT, model_type="bert")
    assert "none is a bert backbone" in report.warnings[0]


@pytest.mark.parametrize(
    ("name", "named"), [("mean", "global_average_pooling1d"), ("relu", "re_lu")]
)
def test_weights_alone_show_a_layer_without_weights(name, named, saved, tmp_path):
    with pytest.raises(ConversionError, match=named):
        convert(saved(name).weights, tmp_path / "out.safetensors", config=BERT)


@pytest.mark.parametrize(
    ("name", "is_in_doubt"),
    [
        ("task", False),
        ("task-preprocessor", False),
        ("backbone", False),
        ("first-token", True),
        ("inlined", True),
        ("subclass", True),
    ],
)
def test_weights_alone_of_ones_own_model_give_a_warning(name, is_in_doubt, saved, tmp_path):
    report = convert(saved(name).weights, tmp_path / "out", "hf", config=BERT)
    assert any("not its wiring" in warning for warning in report.warnings) == is_in_doubt


def test_weights_alone_of_a_task_with_its_head_in_the_backbone(saved, tmp_path):
    convert(saved("llama").whole, tmp_path / "whole", "hf")
    report = convert(saved("llama").weights, tmp_path / "out", "hf", config=tmp_path / "whole")
    assert (report.head, models.of_the_model(report.warnings)) == ("causal-lm", [])


def test_keras_2_files_are_held_to_their_word_too(framework, tmp_path):
    config = {key: value for key, value in BERT.items() if key != "architectures"}
    framework("tf").call("keras_models", "save_keras_2", tmp_path, config)
    (warning,) = models.of_the_model(
        convert(tmp_path / "whole.h5", tmp_path / "whole", "hf").warnings
    )
    assert "GlobalAveragePooling1D" in warning
    (warning,) = models.of_the_model(
        convert(tmp_path / "weights.h5", tmp_path / "part", "hf", config=config).warnings
    )
    assert "global_average_pooling1d" in warning
    for change in ({"num_attention_heads": 4}, {"hidden_act": "relu"}):
        with pytest.raises(ConversionError, match=f"file says that its model has {min(change)}"):
            convert(tmp_path / "whole.h5", tmp_path / "out", "hf", config=config | change)


def with_config(source, path, text):
    with zipfile.ZipFile(source) as old, zipfile.ZipFile(path, "w") as new:
        for name in old.namelist():
            new.writestr(name, text if name == "config.json" else old.read(name))
    return path


@pytest.mark.parametrize("text", ["{", "[]", "{}", '{"class_name": "A", "config": 3}'])
def test_a_damaged_config_is_refused_unless_raw(text, saved, tmp_path):
    damaged = with_config(saved("pooled").whole, tmp_path / "damaged.keras", text)
    with pytest.raises(ConversionError, match="damaged: its config"):
        convert(damaged, tmp_path / "out", "hf", config=BERT)
    convert(damaged, tmp_path / "raw.npz", raw=True)


def test_a_graph_that_runs_in_a_circle_is_refused(saved, tmp_path):
    with zipfile.ZipFile(saved("pooled").whole) as archive:
        document = json.loads(archive.read("config.json"))
    last = document["config"]["layers"][-1]
    last["inbound_nodes"][0]["args"][0]["config"]["keras_history"] = [last["name"], 0, 0]
    circle = with_config(saved("pooled").whole, tmp_path / "circle.keras", json.dumps(document))
    with pytest.raises(ConversionError, match="no path from BertBackbone"):
        convert(circle, tmp_path / "out.safetensors", config=BERT)
