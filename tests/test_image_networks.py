"""Convolutional networks as torchvision and timm save them: bare files, at their real sizes."""

import libraries
import models
import numpy as np
import pytest
from safetensors.numpy import save_file

from converters import ConversionError, convert, load_config, open_checkpoint

# The library and its model, the settings to be found, and the layout to run it in.
PUBLISHED = [
    ("torchvision", "resnext50_32x4d", {"groups": 32, "width_per_group": 4}, "paddle-vision"),
    ("timm", "wide_resnet50_2", {"groups": 1, "width_per_group": 128}, "flowvision"),
    ("torchvision", "convnext_tiny", {"depths": [3, 3, 9, 3]}, "keras-applications"),
    ("timm", "convnext_atto", {"hidden_sizes": [40, 80, 160, 320], "conv_mlp": True}, "mindcv"),
    ("torchvision", "mobilenet_v2", {"tf_padding": False}, "keras-applications"),
    ("timm", "mobilenetv2_050", {"depth_multiplier": 0.5, "layer_norm_eps": 1e-5}, "hf"),
    ("torchvision", "mobilenet_v3_small", {"variant": "small", "batch_norm_eps": 1e-3}, "mindcv"),
    ("torchvision", "mobilenet_v3_large", {"variant": "large"}, "keras-hub"),
    ("timm", "mobilenetv3_small_050", {"batch_norm_eps": 1e-5}, "paddle-vision"),
    ("timm", "mobilenetv3_large_075", {"width_multiplier": 0.75}, "torchvision"),
    ("torchvision", "efficientnet_b0", {"depth_coefficient": 1.0}, "mindcv"),
    ("timm", "efficientnet_b2", {"width_coefficient": 1.1, "depth_coefficient": 1.2}, "keras-hub"),
    ("torchvision", "densenet121", {"block_config": [6, 12, 24, 16]}, "keras-hub"),
    ("torchvision", "vgg11", {"depths": [1, 1, 2, 2, 2], "batch_norm": False}, "keras-hub"),
    ("timm", "vgg11_bn", {"batch_norm": True}, "torchvision"),
]


def assert_usage_gives(expected, report, framework, layout, pixels):
    is_keras = layout.startswith("keras")
    question = pixels.transpose(0, 2, 3, 1) if is_keras else pixels
    remote = libraries.remote_for(framework, layout)
    _, (answer,) = remote.call("answers", "by_lines", report.usage, (question,))
    logits = np.array([answer[f"LABEL_{index}"] for index in range(len(answer))])
    assert models.error(expected[0], logits, {}) < 2e-4


@pytest.fixture(scope="module")
def inputs():
    return {"pixel_values": np.random.default_rng(0).standard_normal((1, 3, 224, 224), np.float32)}


@pytest.mark.parametrize(
    ("library", "name", "settings", "layout"),
    [
        *PUBLISHED[::2],
        *(pytest.param(*row, marks=pytest.mark.exhaustive) for row in PUBLISHED[1::2]),
    ],
)
def test_a_bare_file_is_recognised_and_its_usage_lines_give_its_logits(
    library, name, settings, layout, inputs, framework, tmp_path
):
    expected = framework("timm").save_bare(library, name, tmp_path / "model.pth", inputs)
    report = convert(tmp_path / "model.pth", tmp_path / "out", layout=layout)
    assert report.warnings[0].startswith("There is no config")
    assert load_config(tmp_path / "out").items() >= settings.items()
    assert_usage_gives(expected, report, framework, layout, inputs["pixel_values"])


@pytest.mark.parametrize(
    ("name", "layout"),
    [
        ("tf_efficientnet_b0", "hf"),
        ("tf_efficientnet_b0", "flowvision"),
        ("tf_mobilenetv3_small_100", "paddle-vision"),
        ("tf_mobilenetv3_small_100", "keras-hub"),
    ],
)
def test_a_preset_says_what_a_file_cannot_show(name, layout, inputs, framework, tmp_path):
    file = tmp_path / "model.pth"
    expected = framework("timm").save_bare("timm", name, file, inputs)
    assert name in convert(file, tmp_path / "out", "of", dry_run=True).warnings[0]
    with pytest.raises(ConversionError, match="tf_padding"):
        convert(file, tmp_path / "out", layout="torchvision", config=name)
    report = convert(file, tmp_path / "out", layout=layout, config=name)
    assert_usage_gives(expected, report, framework, layout, inputs["pixel_values"])


@pytest.mark.parametrize(
    ("case", "layout"),
    [
        ("convnext", "hf"),
        ("convnext", "keras-applications"),
        ("mobilenet_v2-tensorflow", "hf"),
        ("mobilenet_v2-tensorflow", "keras-applications"),
        ("mobilenet_v3", "mindcv"),
        ("efficientnet", "keras-hub"),
        ("densenet-narrow", "mindcv"),
        ("densenet-base", "keras-applications"),
    ],
)
@pytest.mark.slow
def test_other_libraries_files_are_recognised_too(case, layout, tiny, tmp_path):
    file = tmp_path / models.file_name(models.family_of(case), layout)
    convert(tiny(case), file, layout=layout)
    report = convert(file, tmp_path / "back", "hf", layout=models.source_layout(case))
    assert report.warnings[0].startswith("There is no config")
    assert models.bits(tmp_path / "back") == models.bits(tiny(case))


def test_the_densenet_files_that_torchvision_publishes(tiny, tmp_path):
    """They have norm.1 for norm1, and no step counters."""
    tensors = {}
    for name, array in open_checkpoint(tiny("densenet-narrow")).items():
        layer, _, role = name.rpartition(".")
        if role != "num_batches_tracked":
            old = f"{layer[:-1]}.{layer[-1]}.{role}" if "denselayer" in layer else name
            tensors[old] = array.copy()
    save_file(tensors, tmp_path / "old.safetensors", {"format": "pt"})
    convert(tmp_path / "old.safetensors", tmp_path / "out", "hf")
    assert models.bits(tmp_path / "out") == models.bits(tiny("densenet-narrow"))


def test_a_vgg_with_no_biases_gets_zeros(tiny, tmp_path):
    convert(tiny("vgg-narrow"), tmp_path / "source", "hf")
    models.edit(tmp_path / "source", lambda tensors: tensors.pop("features.0.bias"))
    with pytest.raises(ConversionError, match=r"features\.0\.bias"):
        convert(tmp_path / "source", tmp_path / "out", "pd")

    def remove_the_rest(tensors):
        for name in [name for name in tensors if name.startswith("features") and "bias" in name]:
            del tensors[name]

    models.edit(tmp_path / "source", remove_the_rest)
    report = convert(tmp_path / "source", tmp_path / "out", "pd")
    assert "zeros compute the same" in report.invented["features.0.bias"]
    assert not open_checkpoint(tmp_path / "out")["features.0.bias"].any()


@pytest.mark.parametrize(
    ("name", "path", "fields", "reason"),
    [
        ("tf", "keras.applications.mobilenet_v2.decode_predictions", {}, "makes none of"),
        (
            "of",
            "flowvision.models.VGG",
            {"arguments": {"features": {"class": "flowvision.models.vgg.vgg11", "with": []}}},
            "neither a block's config nor make_layers",
        ),
        (
            "of",
            "flowvision.models.MobileNetV2",
            {"corrections": ["headless"], "corrected_layers": {"headless": "_modules.x"}},
            "starts with a letter",
        ),
    ],
)
def test_a_table_can_call_only_what_describes_a_model(name, path, fields, reason, framework):
    outcome = framework(name).call("recipes", "outcome", name, path, **{"arguments": {}} | fields)
    assert outcome.startswith("ForbiddenCode: ") and reason in outcome
