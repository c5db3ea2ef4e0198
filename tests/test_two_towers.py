"""Configs that hold a config for each tower."""

import shutil

import models
import pytest

from converters import ConversionError, convert


@pytest.fixture
def edited(tiny, tmp_path):
    def with_keys(tower="text_config", top=None, **keys):
        folder = shutil.copytree(tiny("clip"), tmp_path / "source")
        models.edit_config(folder, **{tower: models.config_of(folder)[tower] | keys}, **top or {})
        return folder

    return with_keys


def about_keys(report):
    return " ".join(warning for warning in report.warnings if "keys that no table" in warning)


def test_what_is_inert_in_a_config_is_so_in_a_tower(edited, tmp_path):
    records = {"model_type": "clip_text_model", "torch_dtype": None, "architectures": None}
    folder = edited(**records, num_beams=1, pruned_heads={}, dropout=0.0, projection_dim=512)
    assert not about_keys(convert(folder, tmp_path / "out", "tf"))


def test_an_unknown_key_of_a_tower_is_named(edited, tmp_path):
    report = convert(edited("vision_config", gated=True), tmp_path / "out", "tf")
    assert "vision_config.gated" in about_keys(report)


def test_a_fixed_key_of_a_tower_is_refused_by_others_and_carried_at_home(edited, tmp_path):
    folder = edited("vision_config", is_causal=True)
    with pytest.raises(ConversionError, match=r"vision_config\.is_causal"):
        convert(folder, tmp_path / "keras", "tf")
    convert(folder, tmp_path / "out", "hf")
    assert models.config_of(tmp_path / "out")["vision_config"]["is_causal"] is True


def test_a_second_object_for_a_tower_must_agree_with_the_first(edited, tmp_path):
    folder = edited(top={"text_config_dict": {"hidden_size": 8}})
    with pytest.raises(ConversionError, match="text_config_dict overrules"):
        convert(folder, tmp_path / "out", "ms")
    models.edit_config(folder, text_config_dict=models.config_of(folder)["text_config"])
    assert not about_keys(convert(folder, tmp_path / "out", "ms"))


@pytest.mark.parametrize(
    ("case", "length", "last"), [("clip-settings", 9, 36), ("clip-end-token", 9, 3)]
)
def test_seeded_texts_end_where_the_model_reads_them(case, length, last):
    ids = models.inputs(models.CASES[case].config)["input_ids"]
    assert (ids.shape[1], ids[:, -1].tolist()) == (length, [last, last])


def test_seeded_texts_have_the_one_length_that_a_model_takes():
    assert models.inputs(models.CASES["siglip"].config)["input_ids"].shape[1] == 27


def test_what_paddlenlp_saved_loads_in_transformers(tiny, framework, check, tmp_path):
    """It writes all of its own keys into each tower's config."""
    convert(tiny("clip"), tmp_path / "paddle", "pd")
    saved = tmp_path / "saved"
    framework("pd").resave(tmp_path / "paddle", "paddlenlp.transformers.CLIPModel", saved)
    report = convert(saved, tmp_path / "out", "hf")
    assert not models.of_the_model(report.warnings)
    result = check(saved, tmp_path / "out")
    assert (result.ok, result.independent) == (True, True)
