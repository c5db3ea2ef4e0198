"""Generation settings: each library's generate() on our output, against the source's own."""

import json
import shutil

import models
import numpy as np
import pytest

from converters import convert

FILE = "generation_config.json"
ENVIRONMENTS = {"transformers": "pt", "mindone": "ms", "paddlenlp": "pd"}
CLASSES = {
    "gpt2": "GPT2LMHeadModel",
    "llama": "LlamaForCausalLM",
    "t5": "T5ForConditionalGeneration",
}
PROMPT = [5, 0, 9, 14]  # paddlenlp's configs take 0 for padding unless they are told otherwise


@pytest.fixture
def source(tiny, tmp_path):
    def with_settings(case, **settings):
        folder = shutil.copytree(tiny(case), tmp_path / "source")
        if settings:
            (folder / FILE).write_text(json.dumps(settings))
        return folder

    return with_settings


@pytest.fixture
def call(framework):
    def in_library(function, library, folder, case, *arguments):
        name = CLASSES[case]
        name = name.replace("GPT2", "GPT") if library == "paddlenlp" else name
        remote = framework(ENVIRONMENTS[library])
        return remote.call("generating", function, library, folder, name, *arguments)

    return in_library


@pytest.fixture
def tokens(call):
    return lambda library, folder, case: call("new_tokens", library, folder, case, PROMPT)


def about_generation(report):
    words = ("generat", "beam", "top_p", "max_length", "early_stopping")
    return " ".join(text for text in report.warnings if any(word in text for word in words))


T5 = {"decoder_start_token_id": 0, "pad_token_id": 3, "eos_token_id": 1}


@pytest.mark.parametrize(
    ("case", "settings"),
    [
        ("gpt2", {"eos_token_id": 2, "_from_model_config": True, "max_new_tokens": 7}),
        ("gpt2", {"eos_token_id": 2, "repetition_penalty": 1.7, "temperature": 0.3}),
        ("gpt2", {"eos_token_id": 2, "no_repeat_ngram_size": 2, "forced_eos_token_id": 2}),
        ("llama", {"eos_token_id": list(range(20, 37)), "no_repeat_ngram_size": 1}),
        ("llama", {"eos_token_id": 2, "num_beams": 3, "length_penalty": 0, "max_new_tokens": 6}),
        ("llama", {"eos_token_id": 2, "do_sample": True, "top_k": 1, "min_new_tokens": 9}),
        ("t5", {**T5, "max_length": 9, "min_length": 9, "no_repeat_ngram_size": 1}),
        ("t5", {**T5, "forced_bos_token_id": 11, "max_new_tokens": 4}),
    ],
    ids=str,
)
def test_paddlenlp_generates_as_transformers_does(case, settings, source, call, tokens, tmp_path):
    folder = source(case, **settings)
    expected = tokens("transformers", folder, case)
    assert not about_generation(convert(folder, tmp_path / "out", "pd"))
    assert tokens("paddlenlp", tmp_path / "out", case) == expected
    call("resave", "paddlenlp", tmp_path / "out", case, tmp_path / "saved", None)
    convert(tmp_path / "saved", tmp_path / "back", "hf")
    assert tokens("transformers", tmp_path / "back", case) == expected
    # transformers refuses to save a setting that has no effect.
    call("resave", "transformers", tmp_path / "back", case, tmp_path / "again", None)


@pytest.mark.parametrize(
    "settings",
    [
        {"max_length": 6, "no_repeat_ngram_size": 1, "pad_token_id": 2},
        {"decode_strategy": "sampling", "top_k": 1, "min_length": 3, "pad_token_id": 2},
        {"_from_model_config": True, "max_new_tokens": 3},
    ],
    ids=str,
)
def test_settings_that_paddlenlp_saved(settings, source, call, tokens, tmp_path):
    folder, saved = source("gpt2"), tmp_path / "saved"
    convert(folder, tmp_path / "out", "pd")
    models.edit_config(tmp_path / "out", pad_token_id=2)
    call("resave", "paddlenlp", tmp_path / "out", "gpt2", saved, settings)
    expected = tokens("paddlenlp", saved, "gpt2")
    for to, library in [("hf", "transformers"), ("pd", "paddlenlp")]:
        convert(saved, tmp_path / to, to)
        assert tokens(library, tmp_path / to, "gpt2") == expected


def test_settings_in_an_older_config(source, call, tokens, tmp_path):
    folder = source("llama")
    plain = tokens("transformers", folder, "llama")
    models.edit_config(folder, no_repeat_ngram_size=1, forced_eos_token_id=2)
    expected = tokens("transformers", folder, "llama")
    assert expected != plain
    convert(folder, tmp_path / "pd", "pd")
    assert tokens("paddlenlp", tmp_path / "pd", "llama") == expected
    # mindone's generate() needs kernels that MindSpore lacks on a CPU.
    convert(folder, tmp_path / "ms", "ms")
    loaded = call("loaded_settings", "mindone", tmp_path / "ms", "llama")
    assert (loaded["no_repeat_ngram_size"], loaded["forced_eos_token_id"]) == (1, 2)
    convert(folder, tmp_path / "tf", "tf")
    (tmp_path / "tf/weightport.json").unlink()
    convert(tmp_path / "tf", tmp_path / "back", "hf")
    assert tokens("transformers", tmp_path / "back", "llama") == expected


@pytest.mark.parametrize("settings", [{}, {"num_beams": 3, "length_penalty": 0}], ids=str)
def test_keras_hubs_sampler(settings, source, framework, tokens, facts, tmp_path):
    folder = source("llama", max_new_tokens=6, **settings)
    warning = about_generation(convert(folder, tmp_path / "out", "tf"))
    assert f"sampler={facts['keras_sampler']}" in warning
    assert "max_new_tokens = 6" in warning
    made = framework("tf").call(
        "generating", "keras_tokens", tmp_path / "out", facts["keras_sampler"], PROMPT, 6
    )
    assert made == tokens("transformers", folder, "llama")


@pytest.mark.parametrize(
    "settings",
    [{}, {"top_k": 4, "temperature": 0.6}, {"top_k": 0, "temperature": 2.0}, {"top_p": 0.7}],
    ids=str,
)
def test_keras_hub_draws_with_the_same_chances(settings, source, framework, facts, tmp_path):
    folder = source("llama", do_sample=True, **settings)
    convert(folder, tmp_path / "out", "tf")
    logits = np.random.default_rng(0).normal(0, 2, 37).astype(np.float32)
    expected = framework("pt").call("generating", "transformers_chances", folder, logits)
    drawn = framework("tf").call("generating", "keras_draws", facts["keras_sampler"], logits, 40000)
    assert np.abs(drawn - expected).max() < 0.01


@pytest.mark.parametrize(
    ("to", "settings", "named"),
    [
        ("pd", {"do_sample": True, "min_p": 0.1}, "min_p = 0.1"),
        ("pd", {"bad_words_ids": [[4]]}, "bad_words_ids"),
        ("pd", {"num_beams": 2}, "length_penalty"),
        ("pd", {"do_sample": True, "top_p": 0.5}, "top_p"),
        ("tf", {"repetition_penalty": 1.2}, "repetition_penalty = 1.2"),
        ("ms", {"penalty_alpha": 0.6, "top_k": 4}, "penalty_alpha"),
    ],
)
def test_what_a_library_lacks_is_named_and_returns(to, settings, named, source, tmp_path):
    assert named in about_generation(convert(source("llama", **settings), tmp_path / "out", to))
    convert(tmp_path / "out", tmp_path / "back", "hf")
    assert json.loads((tmp_path / "back" / FILE).read_text()) == settings


@pytest.mark.parametrize("settings", [{"eos_token_id": 1}, {"num_beams": 3}, {"do_sample": True}])
def test_no_sampler_is_advised_where_keras_hub_has_no_class_to_compile(settings, source, tmp_path):
    warning = about_generation(convert(source("t5", **settings), tmp_path / "out", "tf"))
    assert "sampler" not in warning.lower()
    assert ("greedily" in warning) == ("eos_token_id" not in settings)


def test_a_length_that_counts_the_prompt_is_named(source, tmp_path):
    report = convert(source("llama", max_length=30), tmp_path / "out", "pd")
    assert "max_length" in about_generation(report)


def test_transformers_file_in_paddlenlps_folder_keeps_its_meaning(source, tmp_path):
    convert(source("llama"), tmp_path / "out", "pd")
    settings = {"_from_model_config": True, "max_length": 30, "transformers_version": "4.42.3"}
    (tmp_path / "out" / FILE).write_text(json.dumps(settings))
    convert(tmp_path / "out", tmp_path / "back", "hf")
    assert json.loads((tmp_path / "back" / FILE).read_text()) == settings


@pytest.mark.parametrize("key", ["temperature", "top_k", "num_beams", "eos_token_id"])
def test_text_in_place_of_a_number_reaches_no_code(key, source, facts, tmp_path):
    report = convert(source("llama", do_sample=True, **{key: "1); print(1"}), tmp_path / "o", "tf")
    assert f"{key} must be" in about_generation(report)
    assert facts["keras_sampler"] is None
    assert (tmp_path / "o/assets/transformers" / FILE).is_file()
