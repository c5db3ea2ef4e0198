"""What MindFormers saves, under the configs that its users have."""

import itertools
import json
import shutil

import libraries
import models
import pytest
import yaml
from models import bits

from converters import ConversionError, convert, diff, load_config

CONTIGUOUS = "use_contiguous_weight_layout_attention"
INTERLEAVED = "use_interleaved_weight_layout_mlp"
SIZES = {"vocab_size": 37, "hidden_size": 32, "num_layers": 2, "num_heads": 4, "n_kv_heads": 2}
FACTORS = {"factor": 8.0, "low_freq_factor": 1.0, "high_freq_factor": 4.0}
# Each is saved with config.json or else with a YAML, and is a model of the family that it names.
LEGACY = {
    "fused": (False, "llama", {"qkv_concat": True, "multiple_of": 8, "ffn_dim_multiplier": 0.7}),
    "tied": (False, "llama", {"tie_word_embeddings": True, "theta": 50.0, "rms_norm_eps": 1e-2}),
    "biased": (True, "llama", {"qkv_has_bias": True, "attn_proj_has_bias": True}),
    "ntk": (True, "llama", {"extend_method": "NTK", "scaling_factor": 0.01}),
    "pi": (False, "llama", {"extend_method": "PI", "scaling_factor": 4.0}),
    "llama3": (
        True,
        "llama",
        {
            "extend_method": "LLAMA3",
            "scaling_factor": FACTORS | {"original_max_position_embeddings": 16},
        },
    ),
    "qwen2": (False, "qwen2", {"qkv_has_bias": True, "qkv_concat": True, "intermediate_size": 20}),
}


def write_run(path, model_config=None, **keys):
    run = {
        "use_legacy": False,
        "run_mode": "finetune",
        "model": {"model_config": model_config or {}},
    }
    path.write_text(yaml.safe_dump(run | keys))
    return path


@pytest.fixture
def trained(tiny, tmp_path):
    """A folder as a trainer leaves it, with the weights in their default order and no config."""
    convert(
        tiny("qwen3"), tmp_path / "rank_0" / "qwen3-1_5.safetensors", "ms", layout="mindformers"
    )
    return tmp_path / "rank_0"


@pytest.mark.parametrize("name", LEGACY)
def test_a_saved_llama_computes_the_same_in_transformers(name, framework, tiny, tmp_path):
    as_json, family, settings = LEGACY[name]
    inputs = {"input_ids": models.inputs(models.config_of(tiny("llama")))["input_ids"]}
    saved, back = tmp_path / "saved", tmp_path / "back"
    expected = framework("mindformers").save_legacy(
        SIZES | settings, inputs, saved, as_json=as_json
    )
    if family != "llama":
        with pytest.raises(ConversionError, match=f"--model-type {family}"):
            convert(saved, back, "hf")
    report = convert(saved, back, "hf", model_type=None if family == "llama" else family)
    assert (report.family, models.of_the_model(report.warnings)) == (family, [])
    class_path = f"transformers.{models.config_of(back)['architectures'][0]}"
    outputs, _ = framework("pt").run_folder(back, class_path, inputs)
    assert models.error(expected[0], outputs[0], inputs) < 2e-5


@pytest.mark.parametrize(
    ("case", "layout"), [("llama-tied", "mindformers"), ("qwen2", "mindformers-legacy")]
)
def test_verify_runs_its_own_class(case, layout, check, tiny, tmp_path):
    convert(tiny(case), tmp_path / "out", layout=layout)
    result = check(tiny(case), tmp_path / "out")
    assert result.ok
    assert result.independent


def test_verify_runs_what_it_saved(check, framework, tiny, tmp_path):
    inputs = models.inputs(models.config_of(tiny("llama")))
    settings = SIZES | LEGACY["fused"][2]
    framework("mindformers").save_legacy(settings, inputs, tmp_path / "saved", as_json=False)
    convert(tmp_path / "saved", tmp_path / "back", "hf")
    result = check(tmp_path / "saved", tmp_path / "back")
    assert result.ok
    assert result.independent
    assert check(tmp_path / "saved" / "mindspore_model.ckpt", tmp_path / "back").ok


def test_verify_says_that_it_cannot_run_the_others(check, tiny, tmp_path):
    convert(tiny("qwen3"), tmp_path / "out", layout="mindformers")
    result = check(tiny("qwen3"), tmp_path / "out")
    assert result.ok
    assert not result.independent


@pytest.mark.parametrize("case", ["qwen3", "qwen3_moe"])
@pytest.mark.parametrize(
    ("contiguous", "interleaved"), list(itertools.product([False, True], repeat=2))
)
def test_each_order_of_rows_comes_back(case, contiguous, interleaved, framework, tiny, tmp_path):
    keys = {CONTIGUOUS: contiguous, INTERLEAVED: interleaved}
    if case == "qwen3_moe":
        keys["moe_grouped_gemm"] = True
    saved = tmp_path / ("saved.ckpt" if contiguous else "saved.safetensors")
    framework("mindformers").save_for_training(tiny(case), keys, saved)
    run = write_run(tmp_path / "run.yaml", keys, pretrained_model_dir=str(tiny(case)))
    report = convert(saved, tmp_path / "back", "hf", config=run)
    assert bits(tmp_path / "back") == bits(tiny(case))
    assert models.of_the_model(report.warnings) == []
    # Under that run, the way there gives the rows in its order too.
    convert(tiny(case), tmp_path / "again.ckpt", "ms", layout="mindformers", config=run)
    assert bits(tmp_path / "again.ckpt").items() <= bits(saved).items()


def test_the_runs_that_it_ships_are_read(framework, tiny, tmp_path):
    def read(name):
        (tmp_path / "run.yaml").write_text(framework("mindformers").shipped_run(name))
        return load_config(tmp_path / "run.yaml")

    config = read("qwen3/pretrain_qwen3_32b_4k.yaml")
    assert models.count_parameters(config) == 32_762_123_264
    assert (config["rope_theta"], config["rms_norm_eps"]) == (1e6, 1e-6)
    with pytest.raises(ConversionError, match="pretrained_model_dir"):
        read("qwen3/finetune_qwen3.yaml")
    shutil.copy(tiny("qwen3") / "config.json", tmp_path)
    assert read("qwen3/finetune_qwen3.yaml")["hidden_size"] == 32
    convert(tiny("qwen3"), tmp_path / "w.ckpt", "ms", layout="mindformers")
    report = convert(tmp_path / "w.ckpt", tmp_path / "back", "hf", config=tmp_path / "run.yaml")
    assert models.of_the_model(report.warnings) == []
    # This one scales the experts' weights, as no other library can.
    with pytest.raises(ConversionError, match=r"cannot express routed_scaling_factor = 1\.5"):
        read("qwen3_moe/pretrain_qwen3_30b_a3b_4k.yaml")


def test_a_config_from_the_hub_does_not_tell_the_order(trained, tiny, tmp_path):
    shutil.copy(tiny("qwen3") / "config.json", trained)
    with pytest.raises(ConversionError, match=f"depends on {CONTIGUOUS} and {INTERLEAVED}"):
        convert(trained, tmp_path / "back", "hf")
    models.edit_config(trained, **{CONTIGUOUS: False})
    with pytest.raises(ConversionError, match=f"depends on {INTERLEAVED}"):
        convert(trained, tmp_path / "back", "hf")
    models.edit_config(trained, **{INTERLEAVED: True})
    convert(trained, tmp_path / "back", "hf")
    assert bits(tmp_path / "back") == bits(tiny("qwen3"))
    assert not {CONTIGUOUS, INTERLEAVED} & models.config_of(tmp_path / "back").keys()


@pytest.mark.parametrize(
    ("model_config", "keys", "named"),
    [
        ({}, {"run_mode": "predict"}, CONTIGUOUS),
        ({INTERLEAVED: "no"}, {}, INTERLEAVED),
        ({INTERLEAVED: None}, {}, INTERLEAVED),
        ({CONTIGUOUS: True}, {"context": {"mode": 1}}, "context.mode"),
        ({}, {"base_config": ["other.yaml"]}, "base_config"),
        ({"rotary_interleaved": True}, {}, "rotary_interleaved"),
        ({}, {"moe_config": {"softmax_scale": 2.0}}, "softmax_scale"),
        ({"hidden_act": "gelu"}, {}, "hidden_act"),
        ({"rope_scaling": {"rope_type": "linear", "factor": 2.0}}, {}, "rope_scaling"),
        ({"rope_parameters": {"rope_theta": 7.0}}, {}, "rope_parameters"),
        ({"pet_config": {"pet_type": "lora"}}, {}, "pet_config"),
    ],
)
def test_a_run_that_leaves_doubt_is_refused(model_config, keys, named, trained, tiny, tmp_path):
    start = {"pretrained_model_dir": str(tiny("qwen3"))}
    run = write_run(tmp_path / "run.yaml", model_config, **start, **keys)
    with pytest.raises(ConversionError, match=named):
        convert(trained, tmp_path / "back", "hf", config=run)


def test_a_run_beside_the_weights_is_found_and_leads_nowhere_else(trained, tiny, tmp_path):
    (trained / "notes.yaml").write_text("[")
    write_run(trained / "run.yaml", pretrained_model_dir=str(tiny("qwen3")))
    with pytest.raises(ConversionError, match="Put a copy of that file beside this one"):
        convert(trained, tmp_path / "back", "hf")
    write_run(trained / "run.yaml", models.config_of(tiny("qwen3")))
    convert(trained, tmp_path / "back", "hf")
    assert bits(tmp_path / "back") == bits(tiny("qwen3"))


def test_a_merged_key_counts(trained, tiny, tmp_path):
    config = json.dumps(models.config_of(tiny("qwen3")))
    text = (
        f"a: &a {config}\nb: &b {{{CONTIGUOUS}: True}}\nmodel: {{model_config: {{<<: [*a, *b]}}}}"
    )
    (tmp_path / "run.yaml").write_text(text)
    convert(trained, tmp_path / "back", "hf", config=tmp_path / "run.yaml")
    changed = {name for name, _ in bits(tmp_path / "back").items() ^ bits(tiny("qwen3")).items()}
    assert {name.split(".")[-2] for name in changed} == {"q_proj", "k_proj", "v_proj"}


def test_an_output_for_mindformers_keeps_the_sources_order(tiny, tmp_path):
    run = write_run(tmp_path / "run.yaml", models.config_of(tiny("qwen3")) | {CONTIGUOUS: True})
    convert(tiny("qwen3"), tmp_path / "first", layout="mindformers", config=run)
    convert(tmp_path / "first", tmp_path / "second", layout="mindformers")
    assert bits(tmp_path / "second") == bits(tmp_path / "first")
    assert models.config_of(tmp_path / "second")[CONTIGUOUS] is True
    assert diff(tiny("qwen3"), tmp_path / "second").ok


def test_a_yaml_of_another_kind_is_no_config(trained, tmp_path):
    (tmp_path / "other.yaml").write_text("hidden_size: 32")
    with pytest.raises(ConversionError, match=r"model\.model_config"):
        convert(trained, tmp_path / "back", "hf", config=tmp_path / "other.yaml")


def test_its_lines_and_verify_write_on_from_a_text(check, framework, tiny, tmp_path):
    source = tmp_path / "source"
    models.with_tokenizer(tiny("llama"), source)
    models.edit_config(source, eos_token_id=3)
    settings = {"tokenizer_class": "BertTokenizer", "model_input_names": ["input_ids"]}
    (source / "tokenizer_config.json").write_text(json.dumps(settings))
    usage = convert(source, tmp_path / "out", layout="mindformers").usage
    text = "ada lovelace lived in"
    _, found = libraries.remote_for(framework, "mindformers").call(
        "answers", "by_lines", usage, (text, 4)
    )
    assert found == framework("pt").call(
        "answers", "generated", source, "LlamaForCausalLM", [text], 4
    )
    assert check(source, tmp_path / "out", texts=[text]).ok
