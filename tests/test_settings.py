"""Settings that we cannot translate, sources that compute otherwise, and overruled configs."""

import json
import re
import shutil
from pathlib import Path

import models
import numpy as np
import pytest
from huggingface_hub import hf_hub_download
from parity import MODELS
from sweep import OF_SOURCE, Sweep

from converters import ConversionError, convert, load_config
from converters.api.configs import model_config
from converters.planning import translation
from converters.tables import catalog

FORMER_PADDLENLP = Path(__file__).parent / "data/paddlenlp-2.4"
OTHER_HUB_MODELS = (
    *("cross-encoder/ms-marco-MiniLM-L6-v2", "intfloat/e5-small-v2", "dslim/bert-base-NER"),
    *("google-bert/bert-base-uncased", "google-bert/bert-base-multilingual-cased"),
    *("distilbert/distilgpt2", "google/flan-t5-small", "microsoft/resnet-50"),
)


@pytest.fixture
def edited(tiny, tmp_path):
    """edited("llama", key=value) is a copy of a case with that in its config."""

    def copy(case, **changes):
        folder = shutil.copytree(tiny(case), tmp_path / "edited")
        models.edit_config(folder, **changes)
        return folder

    return copy


@pytest.fixture
def library(framework, tmp_path):
    """library("gpt2", "paddlenlp") saves and runs that case with that library's own code."""
    return lambda case, layout: Sweep(case, layout, framework, tmp_path / "library")


def assert_same_results(model, source, output, remedy=None):
    layout = catalog.layout(model.family, output.layout)
    expected = model.run(model.layout, source, model.head, model.inputs, {})
    actual = model.run(layout, Path(output.output), model.head, model.inputs, remedy or {})
    assert not model.differs(expected, actual, model.layout, layout)


# Keys that no table knows


def test_a_key_in_no_list_is_named_and_carried(edited, tmp_path):
    report = convert(edited("llama", logit_gain=3, use_cache=False), tmp_path / "out", "pd")
    (warning,) = report.warnings
    assert "no table of llama knows: logit_gain." in warning
    assert models.config_of(tmp_path / "out")["logit_gain"] == 3


def test_a_nested_key_in_no_list_is_named(tiny, tmp_path):
    folder = tmp_path / "keras"
    convert(tiny("vit"), folder, "tf")
    models.edit_config(folder, config=models.config_of(folder)["config"] | {"layer_scale": 0.1})
    warnings = convert(folder, tmp_path / "out", "hf", head="base").warnings
    assert any("knows: config.layer_scale." in warning for warning in warnings)


@pytest.mark.parametrize(("case", "layout"), models.pairs())
def test_what_we_write_has_only_known_keys_and_classes(case, layout, tiny):
    table = catalog.layout(models.family_of(case), layout)
    config = models.described(models.config_of(tiny(case)))
    written = translation.write(table, config, table.stand_in(config.head or "base"))
    read = model_config(written, config.family.name)
    assert (read.keys.unknown, read.keys.untranslated) == ((), {})
    assert read.head or not read.class_names


@pytest.mark.network
@pytest.mark.parametrize("model", [*MODELS, *OTHER_HUB_MODELS])
def test_the_hubs_configs_have_only_known_keys_and_classes(model):
    config = model_config(hf_hub_download(model, "config.json"), None)
    assert (config.notes, config.keys.untranslated) == ((), {})
    assert config.head or not config.class_names


# Settings with no canonical form


@pytest.mark.parametrize(
    ("case", "layout", "key", "value", "to"),
    [
        ("gpt2", "paddlenlp", "scale_qk_coeff", 2.0, "hf"),
        ("llama", "hf", "is_causal", False, "pd"),
        ("vit", "keras-hub", "task.config.pooling", "gap", "hf"),
    ],
)
def test_a_librarys_own_setting_is_refused_by_others_and_carried_at_home(
    case, layout, key, value, to, library, tmp_path
):
    model = library(case, layout)
    unchanged = model.unchanged
    assert model.differs(unchanged, model.result_of({key: value}), model.layout)
    source = model.saved({key: value})
    with pytest.raises(ConversionError, match=f"cannot express {key} = {json.dumps(value)}"):
        convert(source, tmp_path / "out", to)
    assert not (tmp_path / "out").exists()
    assert_same_results(model, source, convert(source, tmp_path / "out", layout=layout))


@pytest.fixture
def pooled_vit(tiny, tmp_path):
    folder = tmp_path / "keras"
    convert(tiny("vit"), folder, "tf")
    task = json.loads((folder / "task.json").read_text())
    task["config"]["pooling"] = "gap"
    (folder / "task.json").write_text(json.dumps(task))
    return folder


def test_a_tasks_setting_does_not_keep_its_backbone_back(pooled_vit, tmp_path):
    with pytest.raises(ConversionError, match="--head base"):
        convert(pooled_vit, tmp_path / "out", "hf")
    assert convert(pooled_vit, tmp_path / "out", "hf", head="base").head == "base"


def test_load_config_loses_no_setting(pooled_vit):
    with pytest.raises(ConversionError, match=r'task\.config\.pooling = "gap"'):
        load_config(pooled_vit)


def test_a_task_config_outside_the_folder_is_not_read(pooled_vit, tmp_path):
    (pooled_vit / "task.json").rename(tmp_path / "elsewhere.json")
    (pooled_vit / "task.json").symlink_to(tmp_path / "elsewhere.json")
    with pytest.raises(ConversionError, match="leads outside"):
        convert(pooled_vit, tmp_path / "out", "hf")


def test_a_second_name_for_a_setting_must_agree_with_the_first(edited, tmp_path):
    source = edited("gpt2", num_attention_heads=3)
    assert not convert(source, tmp_path / "same", "pd").warnings
    models.edit_config(source, num_attention_heads=6)
    with pytest.raises(ConversionError, match="num_attention_heads = 6"):
        convert(source, tmp_path / "other", "pd")


def test_an_untied_electra_is_refused_by_paddlenlp_which_always_ties(library, tmp_path):
    model = library("electra-masked-lm", "hf")
    source = model.saved({"tie_word_embeddings": False})
    with pytest.raises(ConversionError, match="cannot express tie_word_embeddings"):
        convert(source, tmp_path / "paddle", "pd")
    assert_same_results(model, source, convert(source, tmp_path / "mindspore", "ms"))


def test_a_setting_that_brings_other_tensors_is_named(library, tmp_path):
    source = library("gpt2", "hf").saved({"add_cross_attention": True})
    with pytest.raises(ConversionError, match="with add_cross_attention = True: not every tensor"):
        convert(source, tmp_path / "out", "hf")


# T5


def test_t5s_stated_activation_wins(library, tmp_path):
    model = library("t5", "hf")
    source = model.saved({"feed_forward_proj": "gated-gelu", "dense_act_fn": "silu"})
    assert_same_results(model, source, convert(source, tmp_path / "silu", "pd"))
    source = model.saved({"feed_forward_proj": "gated-gelu", "dense_act_fn": "relu"})
    assert_same_results(model, source, convert(source, tmp_path / "keras", "tf"), {"scale": True})
    with pytest.raises(ConversionError, match="dense_act_fn = 'relu'"):
        convert(source, tmp_path / "relu", "pd")


def test_t5s_tied_and_unscaled_head_is_filled_from_the_embedding(library, tmp_path):
    model = library("t5", "hf")
    source = model.saved({"scale_decoder_outputs": False})
    assert "lm_head.weight" not in models.bits(source)
    report = convert(source, tmp_path / "out", "pd")
    assert report.head == "seq2seq-lm"
    assert_same_results(model, source, report)


def test_t5_trains_and_generates_in_paddlenlp_and_after_keras_hub(library, framework, tmp_path):
    source = library("t5", "keras-hub").saved({})
    ids = np.array([[5, 9, 2, 1]])
    results = {}
    for to, module in (("pt", "of_transformers"), ("pd", "of_paddlenlp")):
        convert(source, tmp_path / to, to)
        results[to] = framework(to).call(f"settings.{module}", "train_t5", tmp_path / to, ids)
    (loss, tokens), (paddle_loss, paddle_tokens) = results.values()
    assert paddle_loss == pytest.approx(loss, rel=1e-5)
    assert paddle_tokens == tokens


# The source's library


def test_paddlenlps_t5_always_uses_a_distance_of_128(library, tmp_path):
    model = library("t5", "paddlenlp")
    source = model.saved({"relative_attention_max_distance": 20})
    report = convert(source, tmp_path / "out", "hf")
    assert "relative_attention_max_distance = 128, though the config says 20" in report.warnings[0]
    assert_same_results(model, source, report)


@pytest.mark.parametrize(
    ("case", "layout", "words"),
    [
        ("resnet", "mindcv", 'pools with "same" padding'),
        ("bert", "google", "tanh form of GELU.*hidden_act"),
        ("bert-masked-lm", "keras-hub", "1e-05 in the masked-LM head.*layer_norm_eps"),
        ("mistral-window", "paddlenlp", "ignores sliding_window"),
    ],
)
def test_what_the_sources_library_computes_otherwise_is_named(case, layout, words, tiny, tmp_path):
    convert(tiny(case), tmp_path / "source", layout=layout)
    away = convert(tmp_path / "source", tmp_path / "away", "hf").warnings
    assert any(re.search(f"{OF_SOURCE}.*{words}", warning) for warning in away)
    home = convert(tmp_path / "source", tmp_path / "home", layout=layout).warnings
    assert not any(OF_SOURCE in warning for warning in home)


@pytest.mark.parametrize(
    ("layout", "words"), [("keras-hub", "masked-LM head"), ("mindone", "never adds it")]
)
def test_a_masked_lm_as_its_library_saved_it_is_warned_of(layout, words, library, tmp_path):
    report = convert(library("bert-masked-lm", layout).saved({}), tmp_path / "out", "hf")
    assert report.from_layout == layout
    assert any(OF_SOURCE in warning and words in warning for warning in report.warnings)


def test_a_setting_that_the_source_may_have_ignored_is_named(tiny, tmp_path):
    convert(tiny("bert"), tmp_path / "paddle", "pd")
    models.edit_config(tmp_path / "paddle", is_decoder=True, is_causal=True)
    first, second = models.of_the_model(
        convert(tmp_path / "paddle", tmp_path / "out", "hf").warnings
    )
    assert "is_decoder = True" in first and "is_causal = true" in second


def test_paddlenlps_llama_takes_no_linear_scaling_from_transformers_key(library, tmp_path):
    model = library("llama", "paddlenlp")
    source = model.saved({"rope_scaling": {"rope_type": "linear", "factor": 3.0}})
    report = convert(source, tmp_path / "out", "hf")
    assert "rope_scaling = None" in report.warnings[0]
    assert_same_results(model, source, report)


def test_paddlenlps_former_config_is_read(tmp_path):
    report = convert(FORMER_PADDLENLP, tmp_path / "out", "hf")
    assert (report.family, report.head) == ("bert", "sequence-classification")
    assert not models.of_the_model(report.warnings)
    assert models.config_of(tmp_path / "out")["hidden_act"] == "relu"


def test_paddlenlps_former_config_gives_paddlenlps_logits(framework, tmp_path):
    convert(FORMER_PADDLENLP, tmp_path / "out", "hf")
    inputs = {"input_ids": np.array([[1, 5, 9, 2]])}
    name = "transformers.BertForSequenceClassification"
    (theirs,), _ = framework("pd").run_folder(FORMER_PADDLENLP, f"paddlenlp.{name}", inputs, {})
    (ours,), _ = framework("pt").run_folder(tmp_path / "out", name, inputs)
    assert ours == pytest.approx(theirs, abs=1e-5)
    assert ours[0] == pytest.approx([-1.287326, 0.631020, -1.476030], abs=1e-5)


# The config's own word


def test_an_unknown_type_is_refused_with_what_overruling_it_costs(edited, tmp_path):
    with pytest.raises(ConversionError, match=r"'xmod' is not one.*--model-type.*a wrong model"):
        convert(edited("bert", model_type="xmod"), tmp_path / "out", "pd")


def test_roberta_read_as_bert_warns(edited, tmp_path):
    source = edited("bert", model_type="roberta", architectures=["RobertaModel"], pad_token_id=1)
    (warning,) = convert(source, tmp_path / "out", "pd", model_type="bert").warnings
    assert "model_type is 'roberta'" in warning and "passed over: pad_token_id." in warning


def test_mistral_read_as_llama_warns(tiny, tmp_path):
    (warning,) = convert(
        tiny("mistral-window"), tmp_path / "out", "pd", model_type="llama"
    ).warnings
    assert "model_type is 'mistral'" in warning and "passed over: sliding_window." in warning


def test_a_given_config_is_held_against_the_sources_own(edited, tiny, tmp_path):
    source = edited("bert", model_type="roberta")
    (warning,) = convert(source, tmp_path / "out", "pd", config=tiny("bert")).warnings
    assert "model_type is 'roberta'" in warning
    models.edit_config(source, model_type="bert", is_causal=True)
    (warning,) = convert(source, tmp_path / "causal", "pd", config=tiny("bert")).warnings
    assert "own config has is_causal = true" in warning
    (source / "config.json").write_text("{")
    assert not convert(source, tmp_path / "damaged", "pd", config=tiny("bert")).warnings


def test_the_flag_overrules_nothing_where_the_config_agrees(tiny, tmp_path):
    convert(tiny("gpt2"), tmp_path / "paddle", "pd")  # whose model_type is gpt
    assert not models.of_the_model(
        convert(tmp_path / "paddle", tmp_path / "out", "hf", model_type="gpt2").warnings
    )


def test_a_class_that_no_table_knows_is_named(edited, tmp_path):
    source = edited("bert-sequence-classification", architectures=["BertForMultipleChoice"])
    (warning,) = convert(source, tmp_path / "out", "hf", head="sequence-classification").warnings
    assert "BertForMultipleChoice" in warning


def test_another_head_than_the_configs_is_named_unless_it_is_a_part(tiny, tmp_path):
    source = tiny("bert-sequence-classification")
    (warning,) = convert(source, tmp_path / "tokens", "hf", head="token-classification").warnings
    assert "BertForSequenceClassification" in warning
    assert not convert(source, tmp_path / "base", "hf", head="base").warnings
    assert not convert(tiny("bert-pre-training"), tmp_path / "lm", "hf", head="masked-lm").warnings
