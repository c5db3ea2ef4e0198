"""The usage lines, run in each library on tiny models. test_answers.py has the real ones."""

import ast
import json

import libraries
import models
import numpy as np
import pytest
import tokenizer_sources
from models import with_tokenizer

from converters import convert
from converters.tables import catalog

TEXT, PAIR = "Where did [MASK] live?", "Ada Lovelace lived in London."
WITH_TOKENIZERS = ("hf", "paddlenlp", "keras-hub", "mindone", "transformers4")
ENCODER_HEADS = [head for head in catalog.family("bert").heads if head != "base"]
TEXT_CASES = [
    *((case, layout) for case in ("bert", "bert-settings") for layout in WITH_TOKENIZERS),
    *((f"bert-{head}", layout) for head in ENCODER_HEADS for layout in WITH_TOKENIZERS),
    *((f"electra-{head}", "keras-hub") for head in ENCODER_HEADS),
    ("albert-question-answering", "paddlenlp"),
    *(
        (f"{family}-{head}", layout)
        for family in ("roberta", "xlm-roberta", "distilbert")
        for head in catalog.family(family).heads
        for layout in ("keras-hub", "paddlenlp")
        if head != "base"
    ),
    # Heads that the lines compute themselves
    ("bart-sequence-classification", "keras-hub"),
    ("opt-sequence-classification", "paddlenlp"),
    ("deberta-v2-masked-lm", "paddlenlp"),
]
GENERATORS = [
    *(("bart", "keras-hub"), ("gpt_neox", "keras-hub"), ("gemma3_text", "keras-hub")),
    *(("mixtral", "paddlenlp"), ("bart", "paddlenlp"), ("phi3", "mindone")),
]
MATCHERS = [("clip", "paddlenlp"), ("clip", "keras-hub"), ("siglip", "mindone"), ("siglip", "hf")]
LISTENERS = [("whisper", "keras-hub"), ("whisper", "mindone")]
BARE_CASES = [
    (case, layout)
    for case in (
        *("gpt2", "llama", "qwen2", "qwen3", "t5", "t5-base"),
        *("vit", "vit-base", "resnet", "resnet-base"),
    )
    for layout in catalog.layouts(models.family_of(case))
    if (case, layout) in libraries.confirmable(layout)
    and layout != "openai"
    and not (table := catalog.layout(models.family_of(case), layout)).is_plain
    and table.class_of(models.CASES[case].head)
]


def assert_close(actual, expected, layout):
    tolerance = 5e-4 if layout == "mindone" else 2e-5
    assert np.abs(np.subtract(actual, expected)).max() < tolerance * np.abs(expected).max()


def fit_tokenizer(folder, case):
    """So that the tokenizer gives what the model takes."""
    model = models.described(models.config_of(folder))
    inputs = {item.name: item for item in model.family.inputs(model.scope(models.CASES[case].head))}
    settings = json.loads((folder / "tokenizer_config.json").read_text())
    settings["model_max_length"] = min(32, inputs["input_ids"].longest or 32)
    if "token_type_ids" not in inputs:
        settings["model_input_names"] = ["input_ids", "attention_mask"]
    (folder / "tokenizer_config.json").write_text(json.dumps(settings))
    if inputs["input_ids"].last is not None:
        models.edit_config(folder, eos_token_id=3)  # [SEP]


@pytest.fixture
def with_own_tokenizer(framework, tmp_path, monkeypatch):
    """A case's model with room for a tokenizer of its family's class, which transformers saved."""

    def make(case, **changes):
        head, config = models.CASES[case]
        of_text = config.get("text_config", config) | {"vocab_size": 620} | changes
        config = config | ({"text_config": of_text} if "text_config" in config else of_text)
        monkeypatch.setitem(models.CASES, case, models.Tiny(head, config))
        source = models.save(case, tmp_path / "source")
        tokenizer_sources.save_own(models.family_of(case), framework, tmp_path, source)
        return source

    return make


@pytest.mark.parametrize(("case", "layout"), TEXT_CASES)
def test_text_gives_transformers_answer(case, layout, tiny, framework, tmp_path):
    vocabulary = with_tokenizer(tiny(case), tmp_path / "source")
    family, head = models.family_of(case), models.CASES[case].head
    fit_tokenizer(tmp_path / "source", case)
    report = convert(tmp_path / "source", tmp_path / "out", layout=layout)
    question = (TEXT, PAIR * 6 if head == "sequence-classification" else PAIR)  # too long, so cut
    printed, (answer,) = libraries.remote_for(framework, layout).call(
        "answers", "by_lines", report.usage, question
    )
    class_name = libraries.transformers_class(family, head).rpartition(".")[2]
    tokens, (first, *others) = framework("pt").call(
        "answers", "of_transformers", tmp_path / "source", class_name, *question
    )
    labels = list(models.config_of(tiny(case)).get("id2label", {}).values())
    assert printed
    if head == "sequence-classification":
        assert list(answer) == [labels[index] for index in np.argsort(-first)]
        assert_close([answer[label] for label in labels], first, layout)
    elif head == "token-classification":
        assert answer == [(token, labels[index]) for token, index in zip(tokens, first.argmax(-1))]
    elif head == "question-answering":
        start = first.argmax()
        span = tokens[start : start + others[0][start:].argmax() + 1]
        letters = "".join(token for token in span if not token.startswith("["))
        assert answer.replace(" ", "") == letters
    elif first.shape[-1] == len(vocabulary):
        assert answer == [vocabulary[first[tokens.index("[MASK]")].argmax()]]
    else:
        assert_close(answer, first, layout)


@pytest.mark.parametrize("layout", WITH_TOKENIZERS)
def test_long_pairs_and_labels_of_one_name(layout, tiny, framework, tmp_path):
    source = tmp_path / "source"
    with_tokenizer(tiny("bert-sequence-classification"), source)
    labels = {"id2label": {"0": "crane", "1": "heron", "2": "crane"}, "label2id": {}}
    (source / "config.json").write_text(json.dumps(models.config_of(source) | labels))
    usage = convert(source, tmp_path / "out", layout=layout).usage
    lengths = [(20, 25), (25, 20), (20, 20), (3, 40), (40, 3), (14, 16), (40, 50), (50, 40)]
    pairs = [("a " * first, "b " * second) for first, second in lengths]
    _, answers = libraries.remote_for(framework, layout).call("answers", "by_lines", usage, *pairs)
    for pair, answer in zip(pairs, answers, strict=True):
        _, (logits,) = framework("pt").call(
            "answers", "of_transformers", source, "BertForSequenceClassification", *pair
        )
        assert_close([answer[key] for key in ("crane (0)", "heron", "crane (2)")], logits, layout)


@pytest.mark.parametrize("layout", WITH_TOKENIZERS)
def test_a_generator_whose_end_token_has_the_id_of_padding(layout, framework, tmp_path):
    source = tmp_path / "source"
    framework("pt").call("text_models", "save_gpt2", source)
    expected = framework("pt").call("answers", "generated", source, "GPT2LMHeadModel", [PAIR], 8)
    usage = convert(source, tmp_path / "out", layout=layout).usage
    _, found = libraries.remote_for(framework, layout).call("answers", "by_lines", usage, (PAIR, 8))
    assert found == expected != [""]


@pytest.mark.parametrize(("case", "layout"), GENERATORS)
def test_a_generator_writes_what_transformers_does(
    case, layout, with_own_tokenizer, framework, tmp_path
):
    source = with_own_tokenizer(case)
    family, head = models.family_of(case), models.CASES[case].head
    class_name = libraries.transformers_class(family, head).rpartition(".")[2]
    (source / "generation_config.json").write_text(json.dumps(token_ids_of(source)))
    expected = framework("pt").call("answers", "generated", source, class_name, ["a fox"], 5)
    usage = convert(source, tmp_path / "out", layout=layout).usage
    remote = libraries.remote_for(framework, layout)
    _, found = remote.call("answers", "by_lines", usage, ("a fox", 5))
    assert found == expected != [""]


def test_verify_leaves_out_a_start_token_as_the_lines_do(with_own_tokenizer, check, tmp_path):
    source = with_own_tokenizer("bloom")
    convert(source, tmp_path / "out", "tf")
    result = check(source, tmp_path / "out", texts=["a fox"])
    assert result.ok and "no start token" in result.verdict()[0], result


def token_ids_of(source):
    """With no forced end, which only some libraries honour."""
    settings = models.described(models.config_of(source)).settings | models.config_of(source)
    names = ("eos_token_id", "pad_token_id", "decoder_start_token_id")
    return {name: settings.get(name) for name in names}


@pytest.mark.parametrize(("case", "layout"), MATCHERS)
def test_an_image_and_texts_give_transformers_logits(
    case, layout, with_own_tokenizer, framework, tmp_path
):
    source = with_own_tokenizer(case, max_position_embeddings=24, eos_token_id=2, vocab_size=900)
    size = models.config_of(source)["vision_config"]["image_size"]
    sizes = {"size": {"height": size, "width": size}, "do_center_crop": False}
    (source / "preprocessor_config.json").write_text(json.dumps(sizes))
    image = np.random.default_rng(0).integers(0, 256, (size, size, 3), np.uint8)
    captions = ["A fox.", "the lazy dog in Paris"]
    expected = framework("pt").call("answers", "matches", source, image, captions, case == "siglip")
    usage = convert(source, tmp_path / "out", layout=layout).usage
    remote = libraries.remote_for(framework, layout)
    _, (answer,) = remote.call("answers", "by_lines", usage, (image, captions))
    assert list(answer) == [captions[index] for index in np.argsort(-expected)]
    assert_close([answer[caption] for caption in captions], expected, layout)


@pytest.mark.parametrize(("case", "layout"), LISTENERS)
def test_a_recording_gives_transformers_words(
    case, layout, with_own_tokenizer, framework, tmp_path
):
    source = with_own_tokenizer(case)
    bands = {"feature_size": 10, "sampling_rate": 480, "chunk_length": 1, "hop_length": 16}
    extractor = {"feature_extractor_type": "WhisperFeatureExtractor", "n_fft": 64, **bands}
    (source / "preprocessor_config.json").write_text(json.dumps(extractor))
    ids = tokenizer_sources.WHISPER_IDS
    generation = {
        "decoder_start_token_id": ids["<|startoftranscript|>"],
        "no_timestamps_token_id": ids["<|notimestamps|>"],
        "lang_to_id": {token: ids[token] for token in ("<|en|>", "<|zh|>", "<|de|>")},
        "task_to_id": {task: ids[f"<|{task}|>"] for task in ("transcribe", "translate")},
        "forced_decoder_ids": [[1, None], [2, ids["<|transcribe|>"]]],
        "suppress_tokens": [*range(1, 300), *range(600, 620)],
        "begin_suppress_tokens": [*range(300, 450)],
        **{"eos_token_id": 0, "pad_token_id": 0, "is_multilingual": True},
    }
    (source / "generation_config.json").write_text(json.dumps(generation))
    samples = np.random.default_rng(0).standard_normal(400, np.float32)
    expected = framework("pt").call("answers", "transcript", source, samples, 6)
    usage = convert(source, tmp_path / "out", layout=layout).usage
    remote = libraries.remote_for(framework, layout)
    assert remote.call("answers", "by_lines", usage, (samples, 6))[1] == [expected] != [""]


def test_keras_with_no_class_has_each_layers_tensors(tiny, framework, tmp_path):
    usage = convert(tiny("ernie"), tmp_path / "out", layout="keras").usage
    shapes = "print([item.shape for item in weights['encoder.layer.0.intermediate.dense']])"
    printed, _ = framework("tf").call("answers", "by_lines", usage + shapes)
    config = models.config_of(tiny("ernie"))
    narrow, wide = config["hidden_size"], config["intermediate_size"]
    assert printed.endswith(f"[({narrow}, {wide}), ({wide},)]\n")


@pytest.mark.parametrize(("case", "layout"), BARE_CASES)
def test_a_model_with_no_tokenizer_or_preprocessor_runs_on_numbers(
    case, layout, tiny, framework, tmp_path
):
    report = convert(tiny(case), tmp_path / "out", layout=layout)
    family, head = models.family_of(case), models.CASES[case].head
    inputs = {name: rows[:1] for name, rows in models.inputs(models.config_of(tiny(case))).items()}
    if "pixel_values" in inputs:
        question = inputs["pixel_values"]
        question = question.transpose(0, 2, 3, 1) if layout == "keras-hub" else question
    else:
        question = inputs["input_ids"][0].tolist()
        inputs = {"input_ids": inputs["input_ids"]}
        if family == "t5":
            inputs["decoder_input_ids"] = np.array([[0]])
    remote = libraries.remote_for(framework, layout)
    _, (answer,) = remote.call("answers", "by_lines", report.usage, (question,))
    if head == "base":
        assert np.isfinite(answer).all()
        return
    class_path = libraries.transformers_class(family, head)
    expected = framework("pt").run_folder(tiny(case), class_path, inputs)[0][0][0]
    if isinstance(answer, dict):
        usual = {index: f"LABEL_{index}" for index in range(len(expected))}
        labels = models.config_of(tiny(case)).get("id2label", usual)
        answer = [answer[label] for label in labels.values()]
    assert_close(answer, expected, "mindone" if layout == "mindcv" else layout)


@pytest.mark.parametrize(
    ("to", "name", "case"),
    [
        ("pt", "model.pt", "t5"),
        ("tf", "model.weights.h5", "bert-masked-lm"),
        ("tf", "model.weights.h5", "resnet"),
        ("tf", "model.ckpt", "bert"),
        ("ms", "model.ckpt", "llama"),
        ("pd", "model.pdparams", "bert-sequence-classification"),
        ("of", "folder", "gpt2"),
    ],
)
@pytest.mark.parametrize("raw", [False, True])
def test_an_output_that_no_library_opens_by_itself(to, name, case, raw, tiny, framework, tmp_path):
    if raw and name.endswith(".h5"):
        convert(tiny(case), tmp_path / "first.weights.h5")
    source = tmp_path / "first.weights.h5" if raw and name.endswith(".h5") else tiny(case)
    report = convert(source, tmp_path / name, to, raw=raw)
    assert ("MODEL_CLASSES" in report.usage) != raw
    printed, _ = framework(to).call("answers", "by_lines", report.usage)
    assert printed.strip()


def test_the_folders_own_file_moves_with_it(tiny, framework, tmp_path):
    with_tokenizer(tiny("bert-token-classification"), tmp_path / "source")
    report = convert(tmp_path / "source", tmp_path / "out", "pd")
    _, expected = framework("pd").call("answers", "by_lines", report.usage, (PAIR,))
    moved = (tmp_path / "out").rename(tmp_path / "elsewhere")
    assert str(tmp_path) not in (moved / "usage.py").read_text()
    assert framework("pd").call("answers", "by_file", moved / "usage.py", (PAIR,)) == expected


@pytest.mark.parametrize(("case", "layout"), models.pairs())
def test_every_output_has_lines_that_parse(case, layout, tiny, tmp_path):
    report = convert(tiny(case), tmp_path / "out", layout=layout, dry_run=True)
    ast.parse(report.usage)
    table = catalog.layout(models.family_of(case), layout)
    has_class = not table.is_plain and table.class_of(report.head)
    assert not has_class or "def answer(" in report.usage


@pytest.mark.parametrize("to", ["hf", "tf", "ms", "pd"])
def test_a_path_or_a_label_stays_text(to, tiny, tmp_path):
    awkward = ['"); import os #', "it's {x}\n\x1b[2J\\", "中文 </pre>\u202e"]
    with_tokenizer(tiny("bert-sequence-classification"), tmp_path / "source")
    models.edit_config(tmp_path / "source", id2label=dict(enumerate(awkward)), label2id=None)
    output = tmp_path / "o'ut\" {0}\n\\"
    report = convert(tmp_path / "source", output, to)
    for lines in (report.usage, (output / "usage.py").read_text("utf-8")):
        texts = {
            node.value for node in ast.walk(ast.parse(lines)) if isinstance(node, ast.Constant)
        }
        assert texts >= set(awkward)
        assert (str(output) in texts) == (lines == report.usage)
    assert all(line.isprintable() for line in str(report).split("\n"))
    assert report._repr_html_().count("</pre>") == 1


def test_the_report_ends_with_them(tiny, cli, tmp_path):
    _, printed, _ = cli(tiny("bert"), tmp_path / "out", "--to", "pd")
    _, document, _ = cli(tiny("bert"), tmp_path / "out", "--to", "pd", "--force", "--json")
    assert printed.endswith(json.loads(document)["usage"])


def test_they_are_written_anew_and_not_named_as_code_left_out(tiny, tmp_path):
    convert(tiny("bert"), tmp_path / "mindone", "ms")
    (tmp_path / "mindone/train.py").write_text("pass\n")
    report = convert(tmp_path / "mindone", tmp_path / "back", "hf")
    assert list(report.left_out) == ["train.py"]
    assert "mindspore" not in (tmp_path / "back/usage.py").read_text()


def test_a_usage_file_of_the_users_own_stays(tiny, tmp_path):
    convert(tiny("bert"), tmp_path, "pd")
    convert(tiny("bert-masked-lm"), tmp_path, "pd", force=True)
    assert "BertForMaskedLM" in (tmp_path / "usage.py").read_text()
    (tmp_path / "usage.py").write_text("mine = 1\n")
    report = convert(tiny("bert"), tmp_path, "pd", force=True)
    assert (tmp_path / "usage.py").read_text() == "mine = 1\n"
    assert any("own usage.py stays" in warning for warning in report.warnings)
