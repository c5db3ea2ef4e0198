"""The configs of Gemma, Phi-3 and GPT-NeoX, as the libraries write and read them."""

import json
import shutil

import models
import pytest

from converters import ConversionError, convert, load_config


@pytest.fixture
def written(tiny, tmp_path):
    """A case in a framework's folder, without our record of its original config."""

    def write(case, to):
        convert(tiny(case), tmp_path / "written", to)
        (tmp_path / "written" / "weightport.json").unlink(missing_ok=True)
        return tmp_path / "written"

    return write


@pytest.fixture
def in_keras_hub(written):
    def write(case, **changes):
        folder = written(case, "tf")
        models.edit_config(folder, config=models.config_of(folder)["config"] | changes)
        return folder

    return write


@pytest.mark.parametrize("family", ["gemma", "gemma2", "gemma3_text"])
def test_a_keras_hub_config_tells_which_gemma_it_is(family, in_keras_hub):
    assert load_config(in_keras_hub(family))["model_type"] == family


@pytest.mark.parametrize(
    ("case", "key", "value"),
    [
        ("gemma", "use_sliding_window_attention", True),
        ("gemma", "final_logit_soft_cap", 3.0),
        ("gemma2", "use_post_ffw_norm", False),
        ("gemma3_text", "attention_logit_soft_cap", 2.0),
        ("gemma3_text", "use_query_key_norm", False),
        ("gemma3_text", "is_embedding_model", True),
        ("gemma3_text", "vision_encoder", {"class_name": "Gemma3VisionEncoder"}),
        ("gemma3_text-both-ways", "sliding_window_size", 8),
    ],
)
def test_what_only_keras_hub_computes_is_refused(case, key, value, in_keras_hub, tmp_path):
    with pytest.raises(ConversionError, match=key):
        convert(in_keras_hub(case, **{key: value}), tmp_path / "out", "hf")


@pytest.mark.parametrize(
    ("case", "changes"),
    [
        ("gemma2", {"use_sliding_window_attention": False, "query_head_dim_normalize": False}),
        ("gemma3_text", {"use_sliding_window_attention": False, "global_rope_scaling_factor": 2.0}),
        ("gemma3_text-both-ways", {"local_rope_scaling_factor": 2.0}),
        ("phi3-long", {"rope_max_wavelength": 30}),
        ("gpt_neox", {"rotary_percentage": 0.5}),
    ],
)
def test_keras_hubs_own_settings_are_read(case, changes, in_keras_hub, check, tmp_path):
    source = in_keras_hub(case, **changes)
    convert(source, tmp_path / "out", "hf")
    result = check(source, tmp_path / "out")
    assert (result.ok, result.independent) == (True, True), result


@pytest.mark.parametrize(
    ("case", "changes", "setting"),
    [
        ("gemma", {"rope_theta": 50.0}, "rope_theta"),
        ("gemma", {"hidden_activation": "relu"}, "hidden_activation"),
        ("gemma2", {"layer_types": ["full_attention", "sliding_attention"]}, "layer_types"),
        ("gemma3_text", {"sliding_window_pattern": 2}, "sliding_window_pattern"),
        ("gemma3_text", {"rope_local_base_freq": 50.0}, "rope_local_base_freq"),
        ("phi3", {"rope_scaling": {"type": "longrope", "attention_factor": 2.0}}, "rope_scaling"),
        ("gpt_neox", {"rotary_pct": 0.4}, "rotary_pct"),
    ],
)
def test_what_keras_hub_fixes_is_refused(case, changes, setting, tiny, tmp_path):
    source = shutil.copytree(tiny(case), tmp_path / "source")
    models.edit_config(source, **changes)
    with pytest.raises(ConversionError, match=f"keras-hub cannot express.*{setting}"):
        convert(source, tmp_path / "out", "tf")


def test_gelu_is_written_for_mindone_as_transformers_reads_it(tiny, tmp_path):
    there = convert(tiny("gemma-first-release"), tmp_path / "there", "ms")
    assert models.config_of(tmp_path / "there")["hidden_act"] == "gelu_pytorch_tanh"
    back = convert(tmp_path / "there", tmp_path / "back", "hf")
    assert models.config_of(tmp_path / "back")["hidden_act"] == "gelu"
    assert not models.of_the_model([*there.warnings, *back.warnings])


def test_gelu_in_a_folder_that_mindone_saved_is_warned_of(written, tmp_path):
    source = written("gemma", "ms")
    models.edit_config(source, hidden_act="gelu")
    (warning,) = models.of_the_model(convert(source, tmp_path / "out", "hf").warnings)
    assert "mindone takes hidden_act gelu for the exact GELU" in warning


def test_a_gemma_3_that_reads_images_is_refused(tiny, tmp_path):
    source = shutil.copytree(tiny("gemma3_text"), tmp_path / "source")
    config = {"model_type": "gemma3", "text_config": models.config_of(source), "vision_config": {}}
    (source / "config.json").write_text(json.dumps(config))
    for model_type in (None, "gemma3_text"):
        with pytest.raises(ConversionError, match=r"reads images too.*language_model"):
            convert(source, tmp_path / "out", "tf", model_type=model_type)


def test_rope_parameters_in_a_folder_that_mindone_saved_are_warned_of(written, tmp_path):
    source = written("gpt_neox", "ms")
    models.edit_config(source, rope_parameters={"rope_type": "default", "rope_theta": 9.0})
    (warning,) = models.of_the_model(convert(source, tmp_path / "out", "hf").warnings)
    assert "mindone ignores rope_parameters" in warning
