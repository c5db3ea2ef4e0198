"""Files and configs as their publishers and libraries wrote them, where those are not our own."""

import json
import shutil

import models
import numpy as np
import pytest
from models import bits

from converters import ConversionError, convert


@pytest.fixture
def copy(tiny, tmp_path):
    return lambda case: shutil.copytree(tiny(case), tmp_path / "source")


def strip_prefix(folder, prefix):
    def strip(tensors):
        for name in list(tensors):
            tensors[name.removeprefix(prefix)] = tensors.pop(name)

    models.edit(folder, strip)


def test_deberta_from_pre_training_gives_its_head_only_where_transformers_would(copy, tmp_path):
    source = copy("deberta-v2-own-head")
    unread = {
        "deberta.embeddings.position_embeddings.weight": np.ones((32, 12), np.float32),
        "mask_predictions.classifier.bias": np.ones(1, np.float32),
    }
    models.edit(source, lambda tensors: tensors.update(unread))
    report = convert(source, tmp_path / "whole", "tf")
    assert (report.head, set(report.left_out)) == ("masked-lm", set(unread))

    models.edit_config(source, legacy=None, architectures=None)
    report = convert(source, tmp_path / "backbone", "tf")
    assert report.head == "base"
    assert '"legacy": false' in report.left_out["lm_predictions.lm_head.bias"]


@pytest.mark.parametrize(("case", "prefix"), [("bloom", "transformer."), ("opt", "model.")])
def test_a_language_model_saved_without_its_prefix(case, prefix, copy, tiny, tmp_path):
    source = copy(case)
    strip_prefix(source, prefix)
    assert convert(source, tmp_path / "out", "hf").head == "causal-lm"
    assert bits(tmp_path / "out") == bits(tiny(case))


def test_bloom_that_leaves_out_its_biases_goes_only_to_transformers(copy, tmp_path):
    source = copy("bloom")
    models.edit_config(source, slow_but_exact=True, pretraining_tp=2)
    convert(source, tmp_path / "same", "pt")
    with pytest.raises(ConversionError, match="slow_but_exact"):
        convert(source, tmp_path / "out", "pd")


def test_opt_under_the_config_of_an_earlier_paddlenlp(tiny, tmp_path):
    source = tmp_path / "source"
    convert(tiny("opt-untied"), source, "pd")
    arguments = models.config_of(source) | {"init_class": "OPTModel"}
    for key in ("model_type", "architectures", "paddlenlp_version"):
        del arguments[key]
    for name in ("config.json", "weightport.json"):
        (source / name).unlink(missing_ok=True)
    config = {"init_class": "OPTForCausalLM", "init_args": [arguments]}
    (source / "model_config.json").write_text(json.dumps(config))
    convert(source, tmp_path / "back", "hf")
    assert bits(tmp_path / "back") == bits(tiny("opt-untied"))
    assert models.config_of(tmp_path / "back")["activation_function"] == "gelu_new"


def test_roformer_with_angles_of_its_own_goes_only_where_they_are_stored(copy, tmp_path):
    source = copy("roformer-base")
    models.edit(source, lambda tensors: tensors["encoder.embed_positions.weight"].put(5, 0.3))
    convert(source, tmp_path / "kept", "ms")
    with pytest.raises(ConversionError, match="embed_positions"):
        convert(source, tmp_path / "out", "pd")
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize(
    ("case", "key", "value"),
    [
        ("mpnet", "pad_token_id", 0),
        ("mpnet-masked-lm", "hidden_act", "relu"),
        ("roformer-sequence-classification", "pool_act", "tanh"),
    ],
)
def test_what_only_paddlenlp_computes_is_refused(case, key, value, tiny, tmp_path):
    convert(tiny(case), tmp_path / "source", "pd")
    models.edit_config(tmp_path / "source", paddlenlp_version="3.0.0", **{key: value})
    with pytest.raises(ConversionError, match=key):
        convert(tmp_path / "source", tmp_path / "out", "hf")


@pytest.mark.parametrize("family", ["mpnet", "deberta-v2", "opt", "bloom", "roformer"])
def test_a_bare_file_is_known_by_its_names(family, tiny, tmp_path):
    file = tmp_path / "model.pt"
    convert(tiny(family), file, "pt")
    with pytest.raises(ConversionError, match=f"this {family} model"):
        convert(file, tmp_path / "out", "hf")


def test_keras_hubs_rounding_of_buckets_is_warned_of(tiny, tmp_path):
    """With 20 buckets and a range of 19, its results were 0.28 off."""
    config = models.config_of(tiny("deberta-v2")) | {"max_relative_positions": 19}
    warnings = convert(tiny("deberta-v2"), tmp_path / "out", "tf", config=config).warnings
    assert any("edge of a bucket" in text and "position_buckets" in text for text in warnings)
