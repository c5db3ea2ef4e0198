"""Text in, answer out: each library's ordinary calls on a folder that a conversion wrote."""

import json
import re
from functools import partial

import models
import numpy as np
import pytest
import texts
from tokenizer_sources import (
    CLASSIFIER,
    converted,
    fairseq_pieces,
    unigram,
    unigram_for_encoder,
    with_byte_fallback,
)

from converters import convert

PADDLE = "paddlenlp.transformers"
WORDS = ["good", "great", "bad", "awful", "film", "plot", "the", "is", "was", "cafe"]
VOCABULARY = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *WORDS, "##s"]
REVIEWS = ["Good film", "the plot is GREAT", "Awful films", "the film was bad", "Café", "the plots"]
LABELS = [0, 0, 1, 1, 2, 2]
MESSAGES = [{"role": "user", "content": "Hello"}, {"role": "assistant", "content": "why?"}]
TEMPLATE = (
    "{% for message in messages %}{{ message.role }}: {%- generation %} {{ message.content }}"
    "{% endgeneration %}{{ eos_token }}\n{% endfor %}{% if add_generation_prompt %}>{% endif %}.\n"
)


@pytest.fixture
def within(framework):
    return lambda name: partial(framework(name).call, "tokenizing")


@pytest.fixture
def classifier(tmp_path):
    folder = models.save(CLASSIFIER, tmp_path / "classifier")
    (folder / "vocab.txt").write_text("\n".join(VOCABULARY) + "\n")
    return folder


def with_room(case, folder, monkeypatch):
    """A tiny model with an embedding for every token that the tests train."""
    head, config = models.CASES[case]
    monkeypatch.setitem(models.CASES, case, models.Tiny(head, config | {"vocab_size": 620}))
    return models.save(case, folder)


@pytest.mark.parametrize("vocabulary", [None, VOCABULARY[::-1]], ids=["converted", "its own"])
def test_tuned_in_keras_hub(vocabulary, classifier, with_text, within, tmp_path):
    preset, file = tmp_path / "preset", tmp_path / "tuned.keras"
    convert(classifier, preset, "tf")
    labels = with_text("tune_in_keras", preset, file, REVIEWS, LABELS, vocabulary)
    assert len(set(labels)) > 1
    for saved in (file, preset):
        report = convert(saved, tmp_path / f"from-{saved.stem}", "hf")
        assert within("pt")("pipeline_labels", report.output, REVIEWS) == labels
    assert any("no longer agree" in item for item in report.warnings) == bool(vocabulary)


@pytest.mark.parametrize("class_name", ["AutoTokenizer", "BertTokenizer"])
def test_tuned_in_paddlenlp(class_name, classifier, within, tmp_path):
    convert(classifier, tmp_path / "paddle", "pd")
    labels = within("pd")(
        "tune_in_paddle", tmp_path / "paddle", tmp_path / "tuned", REVIEWS, LABELS, class_name
    )
    assert len(set(labels)) > 1
    convert(tmp_path / "tuned", tmp_path / "back", "hf")
    assert within("pt")("pipeline_labels", tmp_path / "back", REVIEWS) == labels


@pytest.mark.parametrize(
    ("case", "train", "class_name"),
    [
        ("gpt2", texts.byte_pairs, "GPT2Tokenizer"),
        ("llama", texts.byte_pairs, "GPT2Tokenizer"),
        ("mistral", with_byte_fallback("tokenizer.model"), "LlamaTokenizerFast"),
    ],
)
def test_keras_hub_continues_a_text(case, train, class_name, within, tmp_path, monkeypatch):
    source = with_room(case, tmp_path / "source", monkeypatch)
    within("ms")("save", "transformers", class_name, train(tmp_path), source)
    report, facts = converted(source, tmp_path / "out", to="tf")
    # The trained vocabularies of bytes end a text with 0, which is also what keras-hub pads with.
    remedies = re.findall(r"model\.preprocessor\.(tokenizer\.\w+ = \d+)", str(report.warnings))
    assert bool(remedies) == (train is texts.byte_pairs)
    (answer,) = within("tf")("keras_answers", "CausalLM", report.output, ["a fox"], remedies)
    ids = within("pt")("continuation", source, "a fox")
    load = facts["tokenizer_usage"]["load"]
    assert answer == within("tf")("keras_text", report.output, load, f"tokenizer.detokenize({ids})")


@pytest.mark.parametrize(
    ("case", "task", "train", "class_name"),
    [
        ("albert-masked-lm", "MaskedLM", unigram_for_encoder, "AlbertTokenizerFast"),
        (CLASSIFIER, "TextClassifier", texts.word_pieces, "BertTokenizerFast"),
        ("t5", "Seq2SeqLM", unigram, "T5TokenizerFast"),
    ],
)
def test_a_task_takes_more_text_than_its_model_has_positions(
    case, task, train, class_name, within, with_text, tmp_path, monkeypatch
):
    source = with_room(case, tmp_path / "source", monkeypatch)
    within("ms")("save", "transformers", class_name, train(tmp_path), source)
    _, facts = converted(source, tmp_path / "out", to="tf")
    corrections = facts["tokenizer_usage"]["corrections"] if task == "TextClassifier" else ()
    answers = with_text(
        "keras_answers", task, tmp_path / "out", [texts.SENTENCES, "a"], corrections
    )
    assert len(answers) == 2 and (task == "Seq2SeqLM" or np.isfinite(answers).all())


def test_a_backbone_with_no_task_has_its_tokenizer(within, tmp_path):
    source = texts.word_pieces(models.save("electra", tmp_path / "source"))
    _, facts = converted(source, tmp_path / "out", to="tf")
    assert facts["text_preprocessor"] is None
    text = "Straße\u00a0fox [MASK]"
    load = facts["tokenizer_usage"]["load"]
    ids = within("tf")("keras_text", tmp_path / "out", load, f"list(tokenizer({text!r}))")
    assert [[ids]] == within("pt")("auto_ids", "transformers", source, [text], ["a", "b"])["alone"]


def test_the_chat_template_and_the_settings_go_there_and_back(within, tmp_path):
    source = models.save("llama", tmp_path / "source")
    settings = {"model_max_length": 77, "padding_side": "left", "pad_token": "<pad>"}
    within("pt")(
        *("save", "transformers", "GPT2Tokenizer", texts.byte_pairs(tmp_path), source),
        **{"template": {"default": TEMPLATE, "brief": "{{ messages[0].content }}!"}, **settings},
    )
    prompt = within("pt")("chat", "transformers", source, MESSAGES)
    facts = within("pt")("auto_facts", "transformers", source, texts.SENTENCES)

    (warning,) = convert(source, tmp_path / "paddle", "pd").warnings
    assert "To use brief" in warning
    assert within("pd")("chat", PADDLE, tmp_path / "paddle", MESSAGES) == prompt
    assert within("pd")("auto_facts", PADDLE, tmp_path / "paddle", texts.SENTENCES) == facts

    convert(source, tmp_path / "keras", "tf")
    convert(tmp_path / "keras", tmp_path / "mindone", "ms")
    convert(tmp_path / "mindone", tmp_path / "back", "hf")
    for name, folder in (("tf", tmp_path / "mindone"), ("pt", tmp_path / "back")):
        chat = partial(within(name), "chat", "transformers", folder, MESSAGES)
        assert (chat(), chat(chat_template="brief")) == (prompt, "Hello!")
        assert within(name)("auto_facts", "transformers", folder, texts.SENTENCES) == facts

    tuned = tmp_path / "tuned"
    convert(models.save("llama", tmp_path / "plain"), tuned, "pd")
    within("pd")("save", PADDLE, "AutoTokenizer", tmp_path / "paddle", tuned)
    convert(tuned, tmp_path / "again", "hf")
    assert within("pt")("chat", "transformers", tmp_path / "again", MESSAGES) == prompt
    assert within("pt")("auto_facts", "transformers", tmp_path / "again", texts.SENTENCES) == facts


def test_mbarts_language_can_still_be_chosen_on_the_way_back(within, tmp_path):
    source = fairseq_pieces(models.save("mbart", tmp_path / "source"))
    (source / "tokenizer_config.json").write_text(json.dumps({"src_lang": "ro_RO"}))
    warnings = convert(source, tmp_path / "paddle", "pd").warnings
    assert any("no src_lang to change" in item and "'A </s> ro_RO'" in item for item in warnings)
    convert(tmp_path / "paddle", tmp_path / "back", "hf")
    assert within("pt")("last_tokens", tmp_path / "back", "de_DE") == ["ro_RO", "de_DE"]


@pytest.mark.parametrize("to", ["pd", "ms"])
def test_a_tokenizer_that_needs_jieba_is_copied_with_a_warning(to, tmp_path):
    source = texts.word_pieces(models.save("roformer", tmp_path / "source"))
    (source / "tokenizer_config.json").write_text('{"tokenizer_class": "RoFormerTokenizer"}')
    for folder, output, target in ((source, "out", to), (tmp_path / "out", "back", "hf")):
        report = convert(folder, tmp_path / output, target)
        assert any(
            "could not be translated" in item and "jieba" in item for item in report.warnings
        )
        for name in ("vocab.txt", "tokenizer_config.json"):
            assert (tmp_path / output / name).read_bytes() == (source / name).read_bytes()


def test_a_template_that_paddlenlp_cannot_compile_leaves_the_tokenizer_working(within, tmp_path):
    source = texts.byte_pairs(models.save("gpt2", tmp_path / "source"))
    template = "{% for message in messages %}{{ message.content }}{%- break %}{% endfor %}"
    (source / "tokenizer_config.json").write_text(json.dumps({"chat_template": template}))
    (warning,) = convert(source, tmp_path / "out", "pd").warnings
    assert "the tag break" in warning
    assert within("pd")("auto_facts", PADDLE, tmp_path / "out", "a fox")["decoded"] == "a fox"
    assert (tmp_path / "out/chat_template.jinja").read_text() == template


@pytest.mark.parametrize("lowercase", [True, False])
def test_googles_folder_gets_the_casing_of_its_vocabulary(lowercase, tiny, within, tmp_path):
    convert(tiny("bert"), tmp_path / "google", "tf", layout="google")
    texts.word_pieces(tmp_path / "google", lowercase=lowercase)
    report = convert(tmp_path / "google", tmp_path / "out", "hf")
    assert any("No file states the tokenizer's casing" in item for item in report.warnings)
    facts = within("pt")("auto_facts", "transformers", tmp_path / "out", "Hello Paris")
    assert facts["decoded"] == ("hello paris" if lowercase else "Hello Paris")


def test_openais_folder_has_its_own_two_files(within, tmp_path):
    source = models.save("gpt2", tmp_path / "source")
    within("pt")("save", "transformers", "GPT2Tokenizer", texts.byte_pairs(tmp_path), source)
    convert(source, tmp_path / "openai", "tf", layout="openai")
    for path in (tmp_path / "openai").glob("*.json"):
        if path.name.startswith(("tokenizer", "vocab")):
            path.unlink()
    assert (tmp_path / "openai/vocab.bpe").read_bytes() == (tmp_path / "merges.txt").read_bytes()
    convert(tmp_path / "openai", tmp_path / "out", "pd")
    samples = texts.generated("openai", 50), ["a", "b"]
    expected = within("pt")("auto_ids", "transformers", source, *samples)
    assert within("pd")("auto_ids", PADDLE, tmp_path / "out", *samples) == expected
