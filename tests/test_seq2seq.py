"""Encoder-decoders whose libraries tie or scale differently, and Whisper from audio."""

import shutil

import models
import numpy as np
import pytest

from converters import ConversionError, convert, open_checkpoint
from converters.tables import catalog

SAVERS = {
    "paddlenlp": ("pd", "of_paddlenlp"),
    "mindone": ("ms", "of_mindone"),
    "keras-hub": ("tf", "of_keras_hub"),
}
WHISPER = "openai/whisper-tiny"
# To transcribe English, with no timestamps.
PROMPT = [50258, 50259, 50359, 50363]


@pytest.fixture
def saved_by(tiny, framework, tmp_path):
    """A folder that the library built, filled and saved itself."""

    def save(layout, case, **change):
        environment, module = SAVERS[layout]
        seed, folder = tmp_path / "seed", tmp_path / "saved"
        head = convert(tiny(case), seed, layout=layout).head
        class_path = catalog.layout(models.family_of(case), layout).class_of(head)
        framework(environment).call(f"settings.{module}", "save", seed, class_path, change, folder)
        return folder

    return save


def assert_agree(result):
    assert (result.ok, result.independent) == (True, True), result


@pytest.mark.parametrize("to", ["hf", "ms"])
def test_paddlenlps_own_head_comes_out_untied(to, saved_by, check, tmp_path):
    source = saved_by("paddlenlp", "bart")
    convert(source, tmp_path / "out", to)
    assert models.config_of(tmp_path / "out")["tie_word_embeddings"] is False
    assert_agree(check(source, tmp_path / "out"))


def test_an_untied_model_of_transformers_4_gets_each_embedding(tiny, check, tmp_path):
    source = shutil.copytree(tiny("bart-untied"), tmp_path / "source")
    names = [f"model.{side}.embed_tokens.weight" for side in ("encoder", "decoder")]
    models.edit(source, lambda tensors: [tensors.pop(name) for name in names])
    convert(source, tmp_path / "hf", "hf")
    convert(tmp_path / "hf", tmp_path / "pd", "pd")
    assert_agree(check(tmp_path / "hf", tmp_path / "pd"))


def test_three_embeddings_do_not_become_keras_hubs_one(tiny, tmp_path):
    with pytest.raises(ConversionError, match="keras-hub keeps them as one tensor"):
        convert(tiny("bart-untied"), tmp_path / "out", "tf", head="base")


@pytest.mark.parametrize(("layout", "to"), [("paddlenlp", "ms"), ("mindone", "pd")])
def test_a_tied_mt5_keeps_its_scale_or_is_refused(layout, to, saved_by, check, tmp_path):
    source = saved_by(layout, "mt5", tie_word_embeddings=True)
    convert(source, tmp_path / "out", to)
    assert_agree(check(source, tmp_path / "out"))
    for folder in (source, tmp_path / "out"):
        with pytest.raises(ConversionError, match="tie_word_embeddings"):
            convert(folder, tmp_path / "hf", "hf")


@pytest.mark.parametrize("has_head", [True, False])
def test_the_tie_in_transformers_5s_mt5_scales_nothing(has_head, tiny, check, tmp_path):
    source = shutil.copytree(tiny("mt5"), tmp_path / "source")
    models.edit_config(source, tie_word_embeddings=True, transformers_version="5.27.1")
    if not has_head:
        models.edit(source, lambda tensors: tensors.pop("lm_head.weight"))
    convert(source, tmp_path / "out", "pd")
    assert_agree(check(source, tmp_path / "out"))


def test_whispers_convolutions_suit_each_of_mindspores_loaders(tiny, tmp_path):
    convert(tiny("whisper"), tmp_path / "folder", "ms")
    convert(tiny("whisper"), tmp_path / "file.ckpt", "ms")
    name = "model.encoder.conv1.weight"
    assert open_checkpoint(tmp_path / "folder")[name].shape == (12, 10, 3)
    assert open_checkpoint(tmp_path / "file.ckpt")[name].shape == (12, 10, 1, 3)


def test_a_whisper_that_mindone_saved_comes_back(saved_by, check, tmp_path):
    source = saved_by("mindone", "whisper")
    assert convert(source, tmp_path / "out", "hf").from_layout == "mindone-ckpt"
    result = check(source, tmp_path / "out")
    assert result.ok, result


def test_a_whisper_that_keras_hub_saved_loads_with_its_small_vocabulary(saved_by, check, tmp_path):
    source = saved_by("keras-hub", "whisper", **{"config.max_encoder_sequence_length": 21})
    convert(source, tmp_path / "out", "hf")
    assert_agree(check(source, tmp_path / "out"))


@pytest.mark.network
@pytest.mark.parametrize(("to", "library"), [("tf", "keras-hub"), ("ms", "mindone")])
def test_whisper_agrees_from_audio(to, library, framework, tmp_path):
    """Each side makes its features with its own preprocessor."""
    times = np.arange(3 * 16000) / 16000
    noise = np.random.default_rng(0).normal(0, 0.02, times.shape)
    signal = (0.4 * np.sin(2 * np.pi * (200 + 300 * times) * times) + noise).astype(np.float32)

    def logits(target, its_library, *more):
        folder = tmp_path / target
        report = convert(WHISPER, folder, target)
        assert not [warning for warning in report.warnings if "no table" in warning]
        remote = framework(target)
        features = remote.call("preparing", "features", its_library, folder, signal)
        inputs = {"input_features": features[None], "decoder_input_ids": np.array([PROMPT])}
        class_path = catalog.layout("whisper", report.layout).class_of(report.head)
        return remote.run_folder(folder, class_path, inputs, *more)[0][0]

    actual = logits(to, library, {}, *(["seq2seq-lm"] if to == "tf" else []))
    error = models.error(logits("pt", "transformers"), actual, {})
    assert error < 5e-4, error
