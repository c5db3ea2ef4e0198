"""Swin, DeiT and DINOv2 as their libraries save them."""

import json

import libraries
import models
import numpy as np
import pytest

from converters import ConversionError, convert, diff

SIZES = ("image_size", "patch_size", "window_size", "embed_dim", "depths", "num_heads", "mlp_ratio")


@pytest.mark.parametrize("layout", ["timm", "torchvision", "flowvision", "mindcv"])
@pytest.mark.slow
def test_a_bare_swin_is_recognised(layout, tmp_path, monkeypatch):
    sizes = {"image_size": 48, "patch_size": 2, "depths": [2, 1, 3, 2], "num_heads": [1, 2, 3, 4]}
    head, config = models.CASES["swin"][:2]
    case = models.CASES["swin"]._replace(config=config | sizes)
    monkeypatch.setitem(models.CASES, "swin", case)
    source = models.save("swin", tmp_path / "source")
    file = tmp_path / "bare" / models.file_name("swin", layout)
    convert(source, file, layout=layout)
    for config_file in file.parent.rglob("*.json"):  # OneFlow's file is a folder, which gets one
        config_file.unlink()
    report = convert(file, tmp_path / "back", "hf")
    assert (report.family, report.head, report.from_layout) == ("swin", head, layout)
    (warning,) = report.warnings[: 1 if layout == "mindcv" else None]  # which computes otherwise
    assert "image_size, which is taken to be 48" in warning
    found = models.config_of(tmp_path / "back")
    assert [found[name] for name in SIZES] == [case.config[name] for name in SIZES]
    assert models.bits(tmp_path / "back") == models.bits(source)


@pytest.mark.parametrize("layout", ["timm", "torchvision", "mindcv"])
def test_verify_runs_swin_in_its_further_libraries(layout, tiny, check, tmp_path):
    convert(tiny("swin"), tmp_path / "out", layout=layout)
    result = check(tiny("swin"), tmp_path / "out")
    assert (result.ok, result.independent, len(result.blocks)) == (True, True, 7)


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("swin_tiny_patch4_window7_224", {"embed_dim": 6}),
        ("deit_tiny_distilled_patch16_224", {"depth": 2}),
    ],
)
def test_a_folder_that_timm_saved(name, options, framework, check, tmp_path):
    timm = libraries.remote_for(framework, "timm")
    timm.save_folder(name, tmp_path / "source", num_classes=3, **options)
    report = convert(tmp_path / "source", tmp_path / "out", "hf")
    assert not [warning for warning in report.warnings if "no table" in warning]
    assert check(tmp_path / "source", tmp_path / "out").ok


@pytest.fixture
def dinov2_in_keras(tiny, tmp_path):
    def with_settings(**settings):
        convert(tiny("dinov2"), tmp_path / "keras", "tf")
        config = models.config_of(tmp_path / "keras")
        config["config"] |= settings
        (tmp_path / "keras/config.json").write_text(json.dumps(config))
        return tmp_path / "keras"

    return with_settings


def test_positions_that_keras_hub_resizes_are_refused(dinov2_in_keras, framework, tiny, tmp_path):
    class_path = "keras_hub.models.DINOV2Backbone"
    saved = tmp_path / "saved"
    framework("tf").resave(dinov2_in_keras(image_shape=[8, 8, 3]), class_path, saved)
    with pytest.raises(ConversionError, match="image_shape is not position_embedding_shape"):
        convert(saved, tmp_path / "out", "hf")
    config = models.config_of(saved)
    config["config"]["image_shape"] = [12, 12, 3]  # the refusal's remedy
    (saved / "config.json").write_text(json.dumps(config))
    convert(saved, tmp_path / "out", "hf")
    assert diff(tiny("dinov2"), tmp_path / "out").ok


def test_the_hubs_swin_holds_its_indexes(tiny, tmp_path):
    convert(tiny("swin"), tmp_path / "source", "hf")
    name = "swin.encoder.layers.1.blocks.0.attention.self.relative_position_index"
    models.edit(tmp_path / "source", lambda tensors: tensors.update({name: np.zeros((9, 9), int)}))
    assert name in convert(tmp_path / "source", tmp_path / "out", "tf").left_out
