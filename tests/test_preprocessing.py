"""Images and audio: each library's own class, on our output, against the source's own."""

import json
import shutil

import libraries
import models
import numpy as np
import pytest

from converters import convert

IMAGENET = {"image_mean": [0.485, 0.456, 0.406], "image_std": [0.229, 0.224, 0.225]}
ENVIRONMENTS = {"transformers": "pt", "keras-hub": "tf", "mindone": "ms", "paddlenlp": "pd"}
ROUNDING = 1e-5
# Keras resizes in floats, and Pillow rounds after each axis. A level is 1/255 over the std.
TWO_LEVELS = 2.01 / 255 / 0.224


def drawn(height, width):
    """Waves, with noise and an edge, so that a shift or another filter shows."""
    rows, columns = np.mgrid[:height, :width]
    waves = np.stack([np.sin(rows / 7), np.cos(columns / 5), np.sin((rows + columns) / 11)], -1)
    noise = np.random.default_rng(height).uniform(-25, 25, waves.shape)
    return (118 + 60 * waves + noise + 20 * (columns > width // 3)[..., None]).astype(np.uint8)


IMAGES = [drawn(97, 150), drawn(131, 76), drawn(25, 31)]


def gap(first, second):
    assert [item.shape for item in first] == [item.shape for item in second]
    return max(float(np.abs(one - other).max()) for one, other in zip(first, second))


def about_input(report):
    return " ".join(text for text in report.warnings if "prepar" in text.lower())


@pytest.fixture
def call(framework):
    def in_library(library, function, *arguments, **options):
        remote = framework(ENVIRONMENTS.get(library, library))
        return remote.call("preparing", function, *arguments, **options)

    return in_library


@pytest.fixture
def pixels(call):
    return lambda library, folder: call(library, "pixels", library, folder, IMAGES)


@pytest.fixture
def source(tiny, tmp_path):
    def with_settings(case="vit", **settings):
        folder = shutil.copytree(tiny(case), tmp_path / "source")
        if settings:
            (folder / "preprocessor_config.json").write_text(json.dumps(settings))
        return folder

    return with_settings


def read(path):
    return json.loads(path.read_text())


# As the Hub's older files have them: few keys, and sizes as numbers.
OLD_FILES = [
    {"size": 12},
    {"feature_extractor_type": "ViTFeatureExtractor", "size": [14, 20], "do_normalize": False},
    {"feature_extractor_type": "ConvNextFeatureExtractor", "size": 40, "crop_pct": 0.9, **IMAGENET},
    {"image_processor_type": "ConvNextImageProcessor"},
    {"image_processor_type": "ViTImageProcessorFast", "do_resize": False, "do_rescale": False},
    {"image_processor_type": "BitImageProcessor", "size": 20, "crop_size": 27, "resample": 1},
    {"image_processor_type": "BitImageProcessor", "do_resize": False, "crop_size": [20, 11]},
    *(
        {"image_processor_type": f"{name}ImageProcessor"}
        for name in ("ViT", "Bit", "CLIP", "DeiT", "Beit", "Siglip", "MobileNetV1", "MobileNetV2")
    ),
]


@pytest.mark.parametrize("settings", OLD_FILES, ids=json.dumps)
def test_the_usage_lines_and_mindone_give_transformers_pixels(
    settings, source, call, pixels, facts, tmp_path
):
    folder = source(**settings)
    expected = pixels("transformers", folder)
    for to, library in [("hf", "transformers"), ("ms", "mindone")]:
        report = convert(folder, tmp_path / to, to)
        assert not about_input(report)
        made = call(library, "run_lines", facts["image_usage"], tmp_path / to, IMAGES)
        assert {item.dtype.name for item in made} <= {"float32", "uint8" if to == "hf" else ""}
        assert gap(made, expected) < ROUNDING
    assert gap(pixels("mindone", tmp_path / "ms"), expected) < ROUNDING


@pytest.mark.parametrize(
    "settings",
    [
        {"image_processor_type": "ViTImageProcessor", "size": [14, 20], "do_rescale": False},
        {"image_processor_type": "BitImageProcessor", "size": 30, "crop_size": 24},
        {"image_processor_type": "CLIPImageProcessor"},
        {"size": 12},
    ],
    ids=json.dumps,
)
def test_paddlenlps_processors(settings, source, pixels, tmp_path, monkeypatch):
    """No shipped family gives paddlenlp an image model, so this one only names the library."""
    family = tmp_path / "families/otter"
    family.mkdir(parents=True)
    (family / "family.yaml").write_text(
        "version: 1\nfamily: otter\nextends: vit\nlayouts: {paddleclas: {library: paddlenlp}}\n"
    )
    monkeypatch.setenv("WEIGHTPORT_PATH", str(family.parent))
    folder = source(**settings)
    expected = pixels("transformers", folder)
    models.edit_config(folder, model_type="otter", architectures=["OtterForImageClassification"])
    assert not about_input(convert(folder, tmp_path / "out", "pd"))
    assert gap(pixels("paddlenlp", tmp_path / "out"), expected) < ROUNDING


@pytest.mark.parametrize("resample", [0, 1, 2, 3])
def test_keras_hub_takes_a_raw_image(resample, source, call, pixels, facts, tmp_path):
    folder = source()
    settings = {"size": 12, "resample": resample, **IMAGENET}
    call("transformers", "save_processor", "ViTImageProcessor", folder, settings)
    report = convert(folder, tmp_path / "out", "tf")
    assert not about_input(report)
    expected = pixels("transformers", folder)
    assert gap(pixels("keras-hub", tmp_path / "out"), expected) < TWO_LEVELS
    made = call("keras-hub", "run_lines", facts["image_usage"], "", IMAGES)
    assert gap([item.transpose(0, 3, 1, 2) for item in made], expected) < ROUNDING


def test_keras_hub_scores_as_the_pipeline_does_and_comes_back(source, call, check, tmp_path):
    folder, out = source(size=12, **IMAGENET), tmp_path / "out"
    expected = call("transformers", "classify", folder, IMAGES[0])
    convert(folder, out, "tf")
    scores = call("keras-hub", "keras_scores", out, IMAGES[0])[0]
    assert dict(zip(read(out / "labels.json"), scores)) == pytest.approx(expected, abs=0.03)
    assert check(folder, out).ok
    call("keras-hub", "resave_keras", out, out, None)
    report = convert(out, tmp_path / "back", "hf")
    assert not about_input(report)
    assert not [name for name in report.left_out if name.endswith(".json")]
    assert call("transformers", "classify", tmp_path / "back", IMAGES[0]) == expected


def test_a_backbone_in_keras_hub_takes_a_new_head(source, call, tmp_path):
    convert(source("vit-base", size=12), tmp_path / "out", "tf")
    assert not (tmp_path / "out/task.json").exists()
    assert call("keras-hub", "keras_fresh_head", tmp_path / "out", IMAGES[0]).shape == (1, 7)


def test_a_crop_that_keras_hub_lacks_is_named_and_returns(source, call, pixels, tmp_path):
    folder, out = source("resnet", size=56, crop_pct=0.875, **IMAGENET), tmp_path / "out"
    warning = about_input(convert(folder, out, "tf"))
    assert "shortest edge to 64" in warning
    assert "87.5% (crop_pct)" in warning
    expected = pixels("transformers", folder)
    assert gap(pixels("keras-hub", out), expected) > TWO_LEVELS
    call("keras-hub", "resave_keras", out, out, None)
    assert not about_input(convert(out, tmp_path / "back", "hf", layout="hf"))
    assert gap(pixels("transformers", tmp_path / "back"), expected) == 0


@pytest.mark.parametrize(
    ("case", "layout", "size"),
    [
        ("dinov2-image-classification", "keras-hub", [20, 8]),
        ("deit", "keras-hub", [12, 12]),
        *(("deit-image-classification", name, [12, 12]) for name in ("timm", "paddleclas")),
    ],
)
def test_the_usage_lines_apply_a_classifier_that_the_library_lacks(
    case, layout, size, source, pixels, framework, tmp_path
):
    folder = source(case, size={"height": size[0], "width": size[1]}, do_center_crop=False)
    report = convert(folder, tmp_path / "out", layout=layout)
    assert ("another bicubic kernel" in about_input(report)) == (size != [12, 12])
    remote = libraries.remote_for(framework, layout)
    _, (answer,) = remote.call("answers", "by_lines", report.usage, (IMAGES[0],))
    class_path = libraries.transformers_class(report.family, models.CASES[case].head)
    inputs = {"pixel_values": pixels("transformers", folder)[0]}
    expected = framework("pt").run_folder(folder, class_path, inputs)[0][0][0]
    assert [answer[label] for label in "abc"] == pytest.approx(expected, abs=1e-4)


@pytest.mark.parametrize(
    ("case", "name"), [("clip", "CLIP"), ("siglip", "Siglip"), ("deit", "DeiT"), ("dinov2", "Bit")]
)
def test_a_family_gets_its_own_processor_from_keras_hub(case, name, source, pixels, tmp_path):
    folder = source(case, size={"height": 12, "width": 12}, do_center_crop=False)
    convert(folder, tmp_path / "keras", "tf")
    shutil.rmtree(tmp_path / "keras/assets/transformers")
    assert not about_input(convert(tmp_path / "keras", tmp_path / "back", "hf"))
    written = read(tmp_path / "back/preprocessor_config.json")
    assert written["image_processor_type"] == f"{name}ImageProcessor"
    assert gap(pixels("transformers", tmp_path / "back"), pixels("transformers", folder)) < ROUNDING


KERAS_SCALING = {"scale": [0.017, 0.0175, 0.016], "offset": [-2.1, -2.0, -1.8]}


@pytest.mark.parametrize(
    ("converter", "named", "saved_as"),
    [
        ({"crop_to_aspect_ratio": False, "antialias": True, "interpolation": "bicubic"}, "", "out"),
        ({"crop_to_aspect_ratio": False, "antialias": True}, "", "model.keras"),
        ({"crop_to_aspect_ratio": False}, "antialias", "saved"),
        ({"antialias": True}, "up to a pixel", "saved"),
        ({"image_size": (10, 14)}, "aspect ratio", "saved"),
    ],
)
def test_a_converter_that_keras_hub_saved(
    converter, named, saved_as, source, call, pixels, facts, tmp_path
):
    convert(source(size=12), tmp_path / "out", "tf")
    converter = {"image_size": (12, 12), **KERAS_SCALING, **converter}
    for name in (saved_as, "preset"):
        call("keras-hub", "resave_keras", tmp_path / "out", tmp_path / name, converter)
    expected = pixels("keras-hub", tmp_path / "preset")
    warning = about_input(convert(tmp_path / saved_as, tmp_path / "back", "hf"))
    assert named in warning if named else not warning
    is_close = gap(pixels("transformers", tmp_path / "back"), expected) < TWO_LEVELS
    assert is_close == (not named)
    made = call("transformers", "run_lines", facts["image_usage"], tmp_path / "back", IMAGES)
    assert gap(made, expected) < TWO_LEVELS
    assert not about_input(convert(tmp_path / saved_as, tmp_path / "again", "tf"))
    assert gap(pixels("keras-hub", tmp_path / "again"), expected) < ROUNDING


@pytest.mark.parametrize(
    ("case", "changes", "is_exact"),
    [
        ("resnet", {"input_size": (3, 48, 48), "crop_pct": 0.94}, False),
        ("resnet", {"input_size": (3, 40, 56), "crop_pct": 0.9, "crop_mode": "squash"}, True),
        ("vit", {"input_size": (3, 12, 12), "crop_pct": 1.0, "crop_mode": "squash"}, True),
    ],
)
def test_from_timm_and_back(case, changes, is_exact, source, call, pixels, facts, tmp_path):
    saved = tmp_path / "saved"
    convert(source(case), tmp_path / "first", "pt", layout="timm")
    changes |= {"interpolation": "bilinear", "mean": (0.1, 0.2, 0.3), "std": (0.4, 0.5, 0.6)}
    call("timm", "resave_timm", tmp_path / "first", saved, changes)
    expected = pixels("timm", saved)

    warning = about_input(convert(saved, tmp_path / "hf", "hf", layout="hf"))
    assert not warning if is_exact else "one pixel" in warning
    assert (gap(pixels("transformers", tmp_path / "hf"), expected) < ROUNDING) == is_exact
    made = call("transformers", "run_lines", facts["image_usage"], tmp_path / "hf", IMAGES)
    assert gap(made, expected) < ROUNDING
    for to in ("tf", "of", "ms"):
        convert(saved, tmp_path / to, to)
        convert(tmp_path / to, tmp_path / f"{to}-back", "pt", layout="timm")
        assert gap(pixels("timm", tmp_path / f"{to}-back"), expected) < ROUNDING


@pytest.mark.parametrize(
    ("case", "settings"),
    [
        ("vit", {"size": 12, "rescale_factor": 0.01, "image_mean": [0.1, 0.2, 0.3]}),
        ("resnet", {"image_processor_type": "DeiTImageProcessor", "size": 48, "crop_size": 40}),
    ],
)
def test_to_timm(case, settings, source, pixels, tmp_path):
    folder = source(case, **settings)
    assert not about_input(convert(folder, tmp_path / "out", "pt", layout="timm"))
    assert gap(pixels("timm", tmp_path / "out"), pixels("transformers", folder)) < ROUNDING


def test_settings_inside_processor_config(source, call, pixels, tmp_path):
    folder = source()
    call("transformers", "save_in_processor", folder, {"size": 15, "crop_size": 12, **IMAGENET})
    assert not (folder / "preprocessor_config.json").exists()
    convert(folder, tmp_path / "of", "of")
    convert(tmp_path / "of", tmp_path / "back", "hf")
    assert gap(pixels("transformers", tmp_path / "back"), pixels("transformers", folder)) == 0


def test_timms_crop_pct_gives_each_size_back(source, tmp_path):
    folder = source()
    for edge in (13, 17, 23, 29, 47, 235):
        settings = {"image_processor_type": "BitImageProcessor", "size": edge, "crop_size": 12}
        (folder / "preprocessor_config.json").write_text(json.dumps(settings))
        convert(folder, tmp_path / str(edge), "pt", layout="timm")
        stated = models.config_of(tmp_path / str(edge))["pretrained_cfg"]
        assert int(12 / stated["crop_pct"]) == edge


def test_timms_settings_count_beside_a_given_config(source, tmp_path, facts):
    folder = source(size=12, **IMAGENET)
    convert(folder, tmp_path / "timm", "pt", layout="timm")
    (tmp_path / "timm/preprocessor_config.json").unlink()
    convert(tmp_path / "timm", tmp_path / "out", "tf", config=folder / "config.json")
    assert facts["image"]["mean"] == IMAGENET["image_mean"]


@pytest.mark.parametrize(
    ("settings", "named"),
    [
        ({"image_processor_type": "LevitImageProcessor"}, "LevitImageProcessor"),
        ({"do_pad": True}, "do_pad"),
        ({"size": {"shortest_edge": 8, "longest_edge": 12}}, "longer edge"),
        ({"size": "12); import os #"}, "must be a number"),
        ({"image_std": [0, 1, 1]}, "std"),
        ({"image_mean": [0, 1]}, "mean"),
        ({"resample": [7]}, "interpolation"),
        ({"size": []}, "preprocessor_config.json"),
    ],
)
def test_what_is_not_translated_is_named_and_kept(settings, named, source, facts, tmp_path):
    assert named in about_input(convert(source(**settings), tmp_path / "out", "tf"))
    assert facts["image_usage"] is None
    assert not (tmp_path / "out/image_converter.json").exists()
    convert(tmp_path / "out", tmp_path / "back", "hf")
    assert read(tmp_path / "back/preprocessor_config.json") == settings


def test_a_file_that_is_no_json_is_named_and_kept(source, tmp_path):
    folder = source()
    (folder / "preprocessor_config.json").write_text("{size: 12")
    report = convert(folder, tmp_path / "out", "of")
    assert any("preprocessor_config.json: not valid JSON" in text for text in report.warnings)
    assert (tmp_path / "out/preprocessor_config.json").read_text() == "{size: 12"


def test_a_byte_order_mark_is_not_passed_on(source, tmp_path):
    folder = source()
    (folder / "preprocessor_config.json").write_text('{"size": 12}\r\n', encoding="utf-8-sig")
    convert(folder, tmp_path / "out", "hf")
    assert read(tmp_path / "out/preprocessor_config.json") == {"size": 12}


def test_no_settings_give_no_preprocessor(source, facts, tmp_path):
    convert(source(), tmp_path / "out", "tf")
    assert facts["image"] is None
    assert read(tmp_path / "out/task.json")["config"]["preprocessor"] is None


# Audio


@pytest.fixture
def listener(source, tmp_path, monkeypatch):
    """A model of a family that says that it takes audio."""
    family = tmp_path / "families/otter"
    family.mkdir(parents=True)
    (family / "family.yaml").write_text(
        "version: 1\nfamily: otter\nextends: vit\n"
        "inputs: {pixel_values: {kind: audio, shape: [3, 12, 12]}}\n"
    )
    monkeypatch.setenv("WEIGHTPORT_PATH", str(family.parent))
    folder = source()
    models.edit_config(folder, model_type="otter", architectures=["OtterForImageClassification"])
    return folder


@pytest.fixture
def features(call):
    times = np.arange(15000) / 12000
    noise = np.random.default_rng(0).normal(0, 0.02, times.shape)
    signal = (0.4 * np.sin(2 * np.pi * (200 + 900 * times) * times) + noise).astype(np.float32)
    return lambda library, folder: [call(library, "features", library, folder, signal)]


def test_audio_settings_reach_keras_hub_and_mindone(listener, call, features, tmp_path):
    settings = {"feature_size": 24, "sampling_rate": 18000, "hop_length": 120, "n_fft": 320}
    settings["chunk_length"] = 2
    call("transformers", "save_processor", "WhisperFeatureExtractor", listener, settings)
    expected = features("transformers", listener)
    assert expected[0].shape == (24, 300)
    for to, library in [("tf", "keras-hub"), ("ms", "mindone")]:
        assert not about_input(convert(listener, tmp_path / to, to))
        assert gap(features(library, tmp_path / to), expected) < 1e-3


def test_audio_settings_that_keras_hub_saved(listener, call, features, tmp_path):
    out = tmp_path / "out"
    convert(listener, out, "tf")
    settings = {"num_mels": 32, "num_fft_bins": 256, "stride": 100, "max_audio_length": 1}
    call("keras-hub", "save_audio_converter", out, settings)
    convert(out, tmp_path / "back", "hf")
    assert gap(features("transformers", tmp_path / "back"), features("keras-hub", out)) < 1e-3


def test_audio_settings_that_keras_hub_lacks_are_named(listener, tmp_path):
    settings = {"feature_extractor_type": "WhisperFeatureExtractor", "dither": 0.5}
    (listener / "preprocessor_config.json").write_text(json.dumps(settings))
    assert "dither is 0.0, not 0.5" in about_input(convert(listener, tmp_path / "out", "tf"))
    convert(tmp_path / "out", tmp_path / "back", "hf")
    assert read(tmp_path / "back/preprocessor_config.json") == settings
