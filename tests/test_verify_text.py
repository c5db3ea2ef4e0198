"""`verify` from text: each side's own tokenizer, the model, and greedy generation."""

import json
import pickle
import shutil
from functools import cache

import models
import numpy as np
import pytest
from in_frameworks.text_models import ADDED, POSITIONS, WORD_PIECES

from converters import ConversionError, convert, verify
from converters.verification.continuations import is_near_tie

TEXT = "The quick fox is wonderful"
TOKENIZER_FILES = ("tokenizer.json", "tokenizer_config.json")


@pytest.fixture(scope="module")
def saved(framework, tmp_path_factory):
    """saved("bert") is a folder that transformers wrote. Tests must not change it."""

    @cache
    def save(name, *arguments):
        folder = tmp_path_factory.mktemp(name)
        framework("pt").call("text_models", f"save_{name}", folder, *arguments)
        return folder

    return save


@pytest.fixture
def copy(tmp_path):
    return lambda folder: shutil.copytree(folder, tmp_path / "copy")


def edit(path, change=None, **keys):
    document = json.loads(path.read_text()) | keys
    if change:
        change(document)
    path.write_text(json.dumps(document))


def swap(folder, one, other):
    def change(document):
        vocabulary = document["model"]["vocab"]
        vocabulary[one], vocabulary[other] = vocabulary[other], vocabulary[one]

    edit(folder / "tokenizer.json", change)


def blames(result, kind, words):
    assert (result.ok, result.first_divergence, result.cause.kind) == (False, kind, kind), result
    assert words in result.cause.detail
    assert "The weights agree" in result.verdict()[0]


@pytest.mark.parametrize("to", ["pd", "tf", "ms"])
@pytest.mark.parametrize("name", ["bert", "gpt2", "t5"])
def test_a_conversion_agrees_from_text(name, to, saved, check, tmp_path):
    convert(saved(name), tmp_path / "out", to)
    result = check(saved(name), tmp_path / "out", texts=[TEXT, "my dog"])
    assert (result.ok, result.independent) == (True, True), result
    assert "Not shown" not in result.verdict()[0]
    for text in result.texts[:2]:
        assert len(text.tokens.source.ids) > 1
        assert text.tokens.source.ids == text.tokens.output.ids
        if name != "bert":
            assert text.generated.source.ids == text.generated.output.ids != []


def test_transformers_4_generates_too(saved, check, tmp_path):
    convert(saved("gpt2"), tmp_path / "out", layout="transformers4")
    result = check(saved("gpt2"), tmp_path / "out", texts=[TEXT])
    assert result.verdict()[0].endswith("Greedy generation gives the same tokens."), result


def test_the_models_run_on_the_texts_ids(saved, copy, check):
    output = copy(saved("bert"))
    row = WORD_PIECES.index("zebra")
    name = "bert.embeddings.word_embeddings.weight"
    models.edit(output, lambda tensors: tensors[name][row].fill(1))
    assert check(saved("bert"), output, texts=["the yak"]).ok
    assert check(saved("bert"), output, texts=["yak", "a zebra"]).first_divergence == "embeddings"


@pytest.mark.parametrize("texts", [[], ["the fox"]])
def test_swapped_lines_of_a_vocabulary(texts, saved, copy, check):
    output = copy(saved("bert"))
    swap(output, "fox", "dog")
    result = check(saved("bert"), output, texts=texts)
    blames(result, "tokenizer", "'fox' (7) in the source and 'fox' (8) in the output")


def test_swapped_lines_that_no_string_reaches(saved, copy, check):
    output = copy(saved("bert"))
    swap(output, "zebra", "yak")
    blames(check(saved("bert"), output), "tokenizer", "'zebra' has the id 11")


def test_wrong_casing(saved, copy, check):
    output = copy(saved("bert"))
    edit(output / "tokenizer_config.json", do_lower_case=False)
    blames(check(saved("bert"), output), "tokenizer", "only the source lowers the case")


def test_a_lost_added_token(saved, check):
    result = check(saved("bert", (ADDED,)), saved("bert"))
    blames(result, "tokenizer", f"only the source has the token '{ADDED}'")


def test_a_missing_end_token(saved, copy, check):
    output = copy(saved("bert"))
    edit(output / "tokenizer_config.json", tokenizer_class="PreTrainedTokenizerFast")
    edit(output / "tokenizer.json", lambda document: document["post_processor"]["single"].pop())
    blames(check(saved("bert"), output), "tokenizer", "only the source adds the end token '[SEP]'")


def test_a_pair_without_its_segments(saved, copy, check):
    output = copy(saved("bert"))
    edit(output / "tokenizer_config.json", model_input_names=["input_ids", "attention_mask"])
    blames(check(saved("bert"), output), "tokenizer", "their segments are")


def test_faults_in_both_weights_and_tokenizer_are_both_told(saved, copy, check):
    output = copy(saved("bert"))
    swap(output, "fox", "dog")
    models.edit(output, lambda tensors: tensors["classifier.bias"].fill(1))
    result = check(saved("bert"), output)
    assert result.first_divergence == "classifier"
    assert "Besides, the tokenizers differ" in result.verdict()[0]


@pytest.mark.parametrize("to", ["hf", "pd"])
def test_a_wrong_start_token_for_the_decoder(to, saved, check, tmp_path):
    convert(saved("t5"), tmp_path / "out", to)
    for name in ("config.json", "generation_config.json"):
        edit(tmp_path / "out" / name, decoder_start_token_id=1)
    result = check(saved("t5"), tmp_path / "out", texts=[TEXT])
    blames(result, "generation", "start token is '<pad>' (0) in the source and '</s>' (1)")


def test_generation_settings_that_differ(saved, copy, check):
    output = copy(saved("gpt2"))
    written = check(saved("gpt2"), output, texts=[TEXT]).texts[0].generated.source.ids
    edit(output / "generation_config.json", eos_token_id=written[2])
    result = check(saved("gpt2"), output, texts=[TEXT])
    blames(result, "generation", "only the output stops at the end token")

    edit(output / "generation_config.json", eos_token_id=0, suppress_tokens=[written[0]])
    result = check(saved("gpt2"), output, texts=[TEXT])
    blames(result, "generation", "the output's generate passes over the likeliest token")
    assert result.texts[0].generated.first_difference == 0


def test_a_fault_that_only_generation_reaches(saved, copy, check):
    output = copy(saved("gpt2"))

    def reverse_later_positions(tensors):
        tensors["transformer.wpe.weight"][4:] *= -1

    models.edit(output, reverse_later_positions)
    result = check(saved("gpt2"), output, texts=["the dog"])
    assert (result.ok, result.first_divergence) == (False, "generation")
    assert "the logits there have a relative error" in result.cause.detail
    assert "The weights agree" not in result.verdict()[0]


def test_a_near_tie_is_no_fault(saved, check, tmp_path):
    """An unused token gets the likeliest one's embedding, a little larger on one side only."""
    first = check(saved("gpt2"), saved("gpt2"), texts=[TEXT]).texts[0].generated.source.ids[0]
    for name, factor in (("source", 1 - 2e-6), ("output", 1 + 2e-6)):

        def add_rival(tensors, factor=factor):
            embeddings = tensors["transformer.wte.weight"]
            embeddings[1] = embeddings[first] * factor

        models.edit(shutil.copytree(saved("gpt2"), tmp_path / name), add_rival)
    result = check(tmp_path / "source", tmp_path / "output", texts=[TEXT])
    assert (result.ok, result.texts[0].generated.first_difference) == (True, 0), result
    assert "near tie" in result.verdict()[0]


def test_a_clear_lead_is_no_tie():
    ours = np.array([100, 99.99, 0])
    assert not is_near_tie(ours, ours + 1e-4, 0, 1)
    assert is_near_tie(ours, ours + np.array([-0.006, 0.006, 0]), 0, 1)


def test_a_loop_stands_in_for_a_generate_that_fails(saved, copy, check):
    output = copy(saved("t5"))
    edit(output / "generation_config.json", bad_words_ids=[[10**6]])
    result = check(saved("t5"), output, texts=[TEXT])
    assert (result.ok, result.texts[0].generated.first_difference) == (True, None), result
    assert "so a loop over the model ran" in result.verdict()[0]


@pytest.mark.parametrize("name", ["preset", "model.keras"])
def test_what_keras_hub_saved_is_tokenised_by_it(name, saved, framework, check, tmp_path):
    convert(saved("bert"), tmp_path / "ours", "tf")
    (tmp_path / "theirs").mkdir()
    output = tmp_path / "theirs" / name
    framework("tf").call("text_models", "save_keras_classifier", tmp_path / "ours", output)
    result = check(saved("bert"), output, texts=["the fox", "The fox"])
    assert [text.tokens.first_difference for text in result.texts] == [None, 1]
    blames(result, "tokenizer", "only the source lowers the case")
    with pytest.raises(ConversionError, match="a preprocessor keeps at most 32"):
        check(saved("bert"), output, texts=["fox " * 40])


def test_a_known_limit_is_named_and_excuses_only_our_own_strings(saved, check, tmp_path):
    warnings = convert(saved("bert"), tmp_path / "out", "tf").warnings
    result = check(saved("bert"), tmp_path / "out", stock=True)
    assert result.ok
    _, _, limit = result.verdict()[0].rpartition("by a known limit: keras-hub's BertTokenizer ")
    assert limit in " ".join(warnings)
    assert not check(saved("bert"), tmp_path / "out", texts=["the \u00df"], stock=True).ok


def test_a_tokenizers_corrections_are_named_and_hide_no_fault(saved, check, tmp_path):
    output, text = tmp_path / "out", "the \u00df"
    convert(saved("bert"), output, "tf")
    corrected = check(saved("bert"), output, texts=[text])
    assert corrected.ok
    assert "tokenizer ran with these corrections" in corrected.verdict()[0]
    blames(check(saved("bert"), output, texts=[text], stock=True), "tokenizer", "\u00df")

    vocabulary = output / "assets/tokenizer/vocabulary.txt"
    vocabulary.write_text(vocabulary.read_text().replace("zebra\nyak", "yak\nzebra"))
    blames(check(saved("bert"), output), "tokenizer", "'zebra' has the id 11")


def test_a_made_up_vocabulary_is_caught(saved, copy, check):
    output = copy(saved("bert"))
    (output / "tokenizer.json").unlink()
    result = check(saved("bert"), output)
    blames(result, "tokenizer", "makes one up of 5 tokens")
    assert "makes one up" in result.verdict()[0]
    as_source = check(output, saved("bert"))
    assert (as_source.ok, "makes one up" in as_source.notes[0]) == (True, True)


def test_a_tokenizer_that_its_library_cannot_load(saved, check, tmp_path):
    convert(saved("bert"), tmp_path / "out", "pd")
    edit(tmp_path / "out/tokenizer_config.json", tokenizer_class="NoSuchTokenizer")
    blames(check(saved("bert"), tmp_path / "out"), "tokenizer", "paddlenlp cannot load")
    with pytest.raises(ConversionError, match="paddlenlp cannot load"):
        check(saved("bert"), tmp_path / "out", texts=[TEXT])


def test_the_first_releases_plain_copies_still_verify(saved, check, tmp_path):
    weights = shutil.copytree(
        saved("bert"), tmp_path / "weights", ignore=lambda *_: TOKENIZER_FILES
    )
    convert(weights, tmp_path / "out", "pd")
    without = check(saved("bert"), tmp_path / "out")
    assert (without.ok, "no tokenizer for paddlenlp" in without.notes[0]) == (True, True)

    for file in (tmp_path / "out").iterdir():
        if file.name not in ("config.json", "weightport.json", "model_state.pdparams"):
            file.unlink()
    for name in TOKENIZER_FILES:
        shutil.copy(saved("bert") / name, tmp_path / "out")
    result = check(saved("bert"), tmp_path / "out")
    assert result.ok
    assert "paddlenlp cannot load its tokenizer" in result.verdict()[0]


@pytest.mark.parametrize("way", ["config", "relative", "vocab", "link", "class"])
def test_a_tokenizer_reads_nothing_outside_its_folder(way, saved, copy, check, tmp_path):
    output = copy(saved("bert"))
    private = tmp_path / "private.txt"
    private.write_text("\n".join(WORD_PIECES))
    if way == "link":
        (output / "vocab.txt").symlink_to(private)
    elif way == "vocab":
        edit(output / "tokenizer.json", lambda found: found["model"].update(vocab=str(private)))
    elif way == "class":
        edit(output / "tokenizer_config.json", tokenizer_class="AutoModel")
    else:
        path = "../private.txt" if way == "relative" else str(private)
        edit(output / "tokenizer_config.json", vocab_file=path)
    with pytest.raises(ConversionError, match="its tokenizer was not loaded"):
        check(saved("bert"), output, texts=[TEXT])
    assert "Not shown: the output's token ids" in check(saved("bert"), output).verdict()[0]


def test_a_stale_path_in_a_config_is_harmless(saved, copy, check, tmp_path):
    source = copy(saved("bert"))
    edit(source / "tokenizer_config.json", tokenizer_file=str(tmp_path / "gone.json"))
    assert check(source, saved("bert"), texts=[TEXT]).ok


def test_a_tokenizers_own_code_is_not_run(saved, copy, check, tmp_path):
    source = copy(saved("bert"))
    (source / "own.py").write_text(f"import os; os.mkdir({str(tmp_path / 'ran')!r})\n")
    edit(source / "tokenizer_config.json", auto_map={"AutoTokenizer": ["own.Own", "own.Own"]})
    assert check(source, saved("bert")).ok
    assert not (tmp_path / "ran").exists()


def test_a_tokenizers_pickle_runs_no_code(saved, framework, tmp_path):
    (tmp_path / "vocab.txt").write_text("\n".join(WORD_PIECES))
    shutil.copy(saved("t5") / "spiece.model", tmp_path / "spm_cased_simp_sampled.model")
    trap = b"cos\nmkdir\n" + pickle.dumps((str(tmp_path / "ran"),), 2)[2:-1] + b"R."
    (tmp_path / "dict.wordseg.pickle").write_bytes(trap)
    with pytest.raises(AssertionError, match=r"may not name 'os\.mkdir'"):
        framework("pd").call("text_models", "load_ernie_tiny_guarded", tmp_path)
    assert not (tmp_path / "ran").exists()


@pytest.mark.parametrize(
    "keys",
    [
        {"name": {"module": "keras.utils", "class_name": "get_file", "config": {}}},
        {"config_file": "../../elsewhere"},
    ],
)
def test_a_keras_tokenizer_names_only_what_is_allowed(keys, saved, check, tmp_path):
    convert(saved("bert"), tmp_path / "out", "tf", head="base")
    edit(
        tmp_path / "out/preprocessor.json",
        lambda document: document["config"]["tokenizer"]["config"].update(keys),
    )
    with pytest.raises(ConversionError, match="may not name"):
        check(saved("bert"), tmp_path / "out", texts=[TEXT])


def test_text_that_the_model_cannot_take(saved, check):
    with pytest.raises(ConversionError, match=f"the model takes at most {POSITIONS}"):
        check(saved("bert"), saved("bert"), texts=["fox " * POSITIONS])
    with pytest.raises(ConversionError, match="verify compares at most"):
        check(saved("t5"), saved("t5"), texts=["fox " * 5000])


def test_the_users_text_stays_text(saved, copy, check):
    output = copy(saved("bert"))
    swap(output, "fox", "dog")
    text = "<script>fox</script> \x1b[31m\u202e"
    result = check(saved("bert"), output, texts=["yak", text])
    document = json.loads(json.dumps(result.to_dict()))
    assert [entry["text"] for entry in document["texts"]] == ["yak", text]
    page = result._repr_html_()
    assert ("&lt;script&gt;fox" in page, "<script" in page) == (True, False)
    assert not {"\x1b", "\u202e"} & set(page + repr(result))


def test_convert_and_verify_takes_text(saved, environment, cli, tmp_path):
    flags = ["--to", "pt", "--verify", "--text", "a\x1b[2J dog"]
    python = f"--python=pt={environment('pt').python}"
    status, printed, message = cli(saved("gpt2"), tmp_path / "out", *flags, python)
    assert status == 0, message
    assert ("'a\\x1b[2J dog'" in printed, "\x1b" in printed) == (True, False)
    assert "Greedy generation gives the same tokens." in printed


@pytest.mark.parametrize(
    ("case", "options", "words"),
    [
        ("vit", {"text": TEXT}, "a vit model takes no text"),
        ("bert", {"text": TEXT}, "it has no tokenizer for transformers"),
        ("bert", {"text": TEXT, "inputs": {"input_ids": [[1]]}}, "cannot go with --inputs"),
        ("bert", {"text": [TEXT, " "]}, "is empty"),
        ("bert", {"text": []}, "one or more strings"),
        ("bert", {"text": b"fox"}, "must be a string"),
        ("bert", {"text": "caf\udce9"}, "not valid Unicode"),
    ],
)
def test_what_text_cannot_go_with(case, options, words, tiny):
    with pytest.raises(ConversionError, match=words):
        verify(tiny(case), tiny(case), **options)


def test_a_live_model_has_no_tokenizer(tiny):
    with pytest.raises(ConversionError, match="a live model or a recording has none"):
        verify(tiny("bert"), object(), text=TEXT)


@pytest.mark.parametrize(
    ("flags", "words"), [(["--text", TEXT], "needs --verify"), (["--verify", "--text="], "empty")]
)
def test_a_slip_in_text_is_told_before_converting(flags, words, tiny, cli, tmp_path):
    status, _, message = cli(tiny("bert"), tmp_path / "out", "--to", "pd", *flags)
    assert (status, words in message, (tmp_path / "out").exists()) == (2, True, False)
