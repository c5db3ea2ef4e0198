"""Text or an image in and the answer out, on real models, by an output's folder and usage alone."""

import shutil
import subprocess

import environments
import libraries
import numpy as np
import pytest

from converters import convert
from converters.pipeline.opening import open_path

pytestmark = pytest.mark.network
in_both = pytest.mark.parametrize("layout", ["paddlenlp", "keras-hub"])
SENTENCES = [
    "Ada Lovelace wrote to Charles Babbage in London.",
    "Zoë's café costs 12,50 €\n\nin 東京",
]
VIT, RESNET = "google/vit-base-patch16-224", "microsoft/resnet-50"


@pytest.fixture
def ask(framework, tmp_path):
    """Convert a model, and put each list of arguments to the function in its usage lines."""

    def answers(model, layout, *questions):
        report = convert(model, tmp_path / "out", layout=layout)
        remote = libraries.remote_for(framework, layout)
        printed, found = remote.call("answers", "by_lines", report.usage, *questions)
        assert printed.strip()
        return found

    yield answers
    shutil.rmtree(tmp_path)


@pytest.fixture(scope="module")
def reference(framework):
    known = {}

    def of(function, model, *arguments):
        key = repr((function, model, arguments))
        if key not in known:
            folder = open_path(model).path.parent
            known[key] = framework("pt").call("answers", function, folder, *arguments)
        return known[key]

    return of


@in_both
def test_named_entities(layout, ask, reference):
    model = "dslim/bert-base-NER"
    labels = ["O", "B-MISC", "I-MISC", "B-PER", "I-PER", "B-ORG", "I-ORG", "B-LOC", "I-LOC"]
    answers = ask(model, layout, *zip(SENTENCES))
    for text, answer in zip(SENTENCES, answers):
        tokens, (logits,) = reference("of_transformers", model, "BertForTokenClassification", text)
        assert answer == [(token, labels[index]) for token, index in zip(tokens, logits.argmax(-1))]
    assert ("London", "B-LOC") in answers[0]


@in_both
def test_a_cross_encoders_scores(layout, ask, reference):
    model = "cross-encoder/ms-marco-MiniLM-L6-v2"
    pairs = [("Who wrote to Babbage?", text) for text in (*SENTENCES, SENTENCES[0] * 60)]
    for pair, answer in zip(pairs, ask(model, layout, *pairs)):
        _, (logits,) = reference("of_transformers", model, "BertForSequenceClassification", *pair)
        assert list(answer.values()) == pytest.approx(logits, abs=1e-4)


@in_both
def test_sentence_embeddings(layout, ask, sentence_transformers):
    model = "sentence-transformers/all-MiniLM-L6-v2"
    texts = [*SENTENCES, " ".join(SENTENCES * 20)]  # the last is cut at 256 tokens
    answers = ask(model, layout, *zip(texts))
    folder = open_path(model).path.parent
    expected = sentence_transformers.call("answers", "of_sentence_transformers", folder, texts)
    np.testing.assert_allclose(answers, expected, atol=1e-5)


@in_both
@pytest.mark.parametrize(
    ("model", "class_name", "text"),
    [
        (
            "google-t5/t5-small",
            "T5ForConditionalGeneration",
            "translate English to French: It is 12 o'clock.",
        ),
        ("openai-community/gpt2", "GPT2LMHeadModel", "Chapter 12\n\nThe café was"),
        (
            "HuggingFaceTB/SmolLM2-135M-Instruct",
            "LlamaForCausalLM",
            "What is  12 + 30?\n\nBe brief.",
        ),
    ],
    ids=["translation", "continuation", "chat"],
)
def test_generated_text(model, class_name, text, layout, ask, reference):
    assert ask(model, layout, (text, 16)) == reference("generated", model, class_name, [text], 16)


def drawn_image():
    """An orange disc on a green ground under a blue sky, wider than it is high."""
    rows, columns = np.mgrid[:240, :330]
    image = np.where((rows < 150)[..., None], [110, 160, 230], [40, 130, 60])
    image[(rows - 130) ** 2 + (columns - 140) ** 2 < 70**2] = [245, 140, 20]
    return (image * (1 - columns[..., None] / 1000)).astype(np.uint8)


@pytest.mark.parametrize(
    ("model", "layout"),
    [
        *(
            (VIT, name)
            for name in ("hf", "keras-hub", "mindone", "paddleclas", "flowvision", "timm")
        ),
        *(
            (RESNET, name)
            for name in ("timm", "keras-hub", "mindcv", "paddle-vision", "flowvision")
        ),
    ],
)
def test_an_images_labels(model, layout, ask, reference):
    (answer,) = ask(model, layout, (drawn_image(),))
    expected = reference("image_labels", model, drawn_image())
    assert list(answer)[:5] == list(expected)
    assert [answer[label] for label in expected] == pytest.approx(list(expected.values()), abs=5e-3)


def test_the_folders_own_file_in_a_fresh_process(environment, reference, tmp_path):
    """mindone's lines bring what a CPU lacks, and a shared process has that already."""
    model = "google-t5/t5-small"
    convert(model, tmp_path / "out", "ms")
    python = environment("ms").python
    done = subprocess.run(
        [python, "-I", tmp_path / "out/usage.py"],
        env=environments.variables(python),
        capture_output=True,
        encoding="utf-8",
    )
    shutil.rmtree(tmp_path)
    text = "translate English to German: The house is small."
    expected = reference("generated", model, "T5ForConditionalGeneration", [text], 40)
    assert done.stdout.splitlines()[-1:] == expected, done.stderr
