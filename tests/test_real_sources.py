"""Files as the libraries and trainers saved them, which must convert at once or by the advice."""

import json
from pathlib import Path

import models
import numpy as np
import pytest
from following import Refused
from models import bits

from converters import ConversionError, convert, diff, inspect

SOURCES = Path(__file__).parent / "data/sources"
ERNIE = SOURCES / "ernie3"
TOKENS = {"input_ids": np.array([[1, 5, 9, 2]])}
IMAGE = {"pixel_values": np.linspace(-1, 1, 3072, dtype="float32").reshape(1, 3, 32, 32)}
ERNIE_LOGITS = [-0.129378, 0.363519, 1.539343]
TIMM_LOGITS = [0.005838, 0.035056, 0.018375]


def logits(framework, folder, class_name, inputs):
    return framework("pt").run_folder(folder, f"transformers.{class_name}", inputs)[0][0]


def test_paddlenlps_llama_in_safetensors_keeps_its_head(framework, tmp_path):
    source = SOURCES / "paddle-llama-safetensors"
    report = convert(source, tmp_path / "out", "hf")
    assert (report.from_layout, report.head, report.left_out) == ("paddlenlp", "causal-lm", {})
    theirs, _ = framework("pd").run_folder(
        source, "paddlenlp.transformers.LlamaForCausalLM", TOKENS, {}
    )
    ours = logits(framework, tmp_path / "out", "LlamaForCausalLM", TOKENS)
    assert models.error(theirs[0], ours, TOKENS) < 2e-5


def test_the_root_for_lightnings_checkpoint_works(tmp_path):
    folder = SOURCES / "lightning-prefix"
    source = folder / "lightning.ckpt"
    refused = Refused(source, tmp_path, "--to", "hf", "--config", folder / "bert.json")
    assert refused.choices == ["--root state_dict.text_model"]
    stored = bits(source).items()
    expected = {name.removeprefix("state_dict.text_model."): item for name, item in stored}
    assert bits(refused.follow()) == expected


def test_a_tuned_classifier_under_its_base_models_config_is_kept(tmp_path):
    folder = SOURCES / "stale-architectures"
    refused = Refused(folder / "tuned.pt", tmp_path, "--to", "hf", "--config", folder / "base.json")
    assert refused.choices == ["--head sequence-classification", "--head token-classification"]
    output = refused.follow()
    assert bits(output) == bits(folder / "tuned.pt")
    assert models.config_of(output)["architectures"] == ["BertForSequenceClassification"]


def test_timms_vit_in_a_torch_file(framework, tmp_path):
    folder = SOURCES / "timm-vit"
    report = convert(folder / "vit.pth", tmp_path / "out", "hf", config=folder / "vit.json")
    assert (report.from_layout, report.warnings) == ("timm", [])
    ours = logits(framework, tmp_path / "out", "ViTForImageClassification", IMAGE)
    assert ours[0] == pytest.approx(TIMM_LOGITS, abs=1e-6)


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("vit_tiny_patch16_224", {"depth": 1, "img_size": 32}),
        ("vit_small_patch32_384", {"depth": 1, "in_chans": 1, "qkv_bias": False}),
        ("vit_large_patch14_224", {"embed_dim": 32, "mlp_ratio": 1.5, "img_size": [28, 28]}),
    ],
)
def test_a_folder_that_timm_saved_needs_no_config(name, options, framework, tmp_path):
    framework("timm").save_folder(name, tmp_path / "timm", num_classes=3, **options)
    warnings = convert(tmp_path / "timm", tmp_path / "out", "hf").warnings
    assert [text for text in warnings if "does not prepare image input" not in text] == []
    inputs = models.inputs(models.config_of(tmp_path / "out"))
    theirs, _ = framework("timm").run_folder(tmp_path / "timm", inputs)
    ours = logits(framework, tmp_path / "out", "ViTForImageClassification", inputs)
    assert models.error(theirs[0], ours, inputs) < 2e-5


@pytest.mark.parametrize(
    ("name", "options", "named"),
    [
        ("vit_tiny_patch16_224", {"global_pool": "avg", "fc_norm": False}, "global_pool"),
        ("vit_tiny_patch16_224", {"act_layer": "relu"}, "act_layer"),
        ("vit_tiny_patch16_224", {"img_size": [16, 64]}, "img_size"),
        ("vit_base_patch16_clip_quickgelu_224", {"embed_dim": 24}, "architecture"),
    ],
)
def test_timms_variants_are_refused_by_name(name, options, named, framework, tmp_path):
    framework("timm").save_folder(name, tmp_path / "timm", depth=1, num_classes=3, **options)
    with pytest.raises(ConversionError, match=named):
        convert(tmp_path / "timm", tmp_path / "out", "hf")


def test_ernie_keeps_its_task_embedding(framework, tmp_path):
    report = convert(ERNIE, tmp_path / "out", "hf")
    assert (report.left_out, models.of_the_model(report.warnings)) == ({}, [])
    ours = logits(framework, tmp_path / "out", "ErnieForSequenceClassification", TOKENS)
    assert ours[0] == pytest.approx(ERNIE_LOGITS, abs=1e-5)


@pytest.mark.parametrize("rename", [[], ["--rename", "ernie=bert"]])
def test_ernie_taken_for_bert_leads_back_to_ernie(rename, tmp_path):
    refused = Refused(ERNIE, tmp_path, "--to", "hf", "--model-type", "bert", *rename)
    assert refused.choices == ["--model-type ernie"]
    convert(ERNIE, tmp_path / "plain", "hf")
    output = refused.follow()
    assert bits(output) == bits(tmp_path / "plain")
    assert models.config_of(output) == models.config_of(tmp_path / "plain")


def test_an_ernie_of_another_task_goes_only_to_paddlenlp(tmp_path):
    config = models.config_of(ERNIE) | {"task_id": 2}
    with pytest.raises(ConversionError, match="task_id = 2"):
        convert(ERNIE, tmp_path / "out", "hf", config=config)
    convert(ERNIE, tmp_path / "out", "pd", config=config)
    assert models.config_of(tmp_path / "out")["task_id"] == 2


def test_a_padding_token_that_paddlenlps_ernie_blanks_is_named(tiny, tmp_path):
    config = models.config_of(tiny("ernie")) | {"pad_token_id": 5}
    (warning,) = convert(tiny("ernie"), tmp_path / "out", "pd", config=config).warnings
    assert "pad_token_id" in warning


def test_berts_names_alone_are_not_taken_for_ernies(tiny, tmp_path):
    convert(tiny("bert"), tmp_path / "w.pt")
    assert inspect(tmp_path / "w.pt").family == "bert"
    sizes = {key: value for key, value in models.ENCODER.items() if key != "type_vocab_size"}
    (tmp_path / "sizes.json").write_text(json.dumps(sizes))
    report = convert(tmp_path / "w.pt", tmp_path / "out", "hf", config=tmp_path / "sizes.json")
    assert report.family == "bert" and diff(tmp_path / "out", tiny("bert")).ok
