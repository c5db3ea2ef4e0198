"""Folders with a tiny model and a tokenizer, each as some library saved it."""

import shutil
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple
from unittest import mock

import texts
from huggingface_hub import snapshot_download

from converters import convert
from converters.processing import tokenizing


class Library(NamedTuple):
    environment: str
    package: str  # that has its AutoTokenizer
    to: dict


LIBRARIES = {
    "transformers": Library("pt", "transformers", {"to": "hf"}),
    "transformers4": Library("tf", "transformers", {"to": "tf", "layout": "transformers4"}),
    "mindone": Library("ms", "transformers", {"to": "ms"}),
    "paddlenlp": Library("pd", "paddlenlp.transformers", {"to": "pd"}),
    "keras-hub": Library("tf", "", {"to": "tf"}),
}
CLASSIFIER = "bert-sequence-classification"


class Saved(NamedTuple):
    case: str
    library: str
    save: Callable  # takes a call into that library, a folder to work in, and the model's folder
    tokens: tuple[str, ...]  # special and added ones, to put within the texts


def on_hub(case, model_id, *tokens, without=()):
    def save(call, scratch, folder):
        patterns = ["*token*", "vocab.*", "merges.txt", "*.model"]
        snapshot = Path(snapshot_download(model_id, allow_patterns=patterns, ignore_patterns="*/*"))
        for pattern in patterns:
            for path in snapshot.glob(pattern):
                if path.name not in without:
                    shutil.copyfile(path, folder / path.name)

    return Saved(case, "transformers", save, tokens)


def trained(case, library, class_name, train, *tokens, **settings):
    def save(call, scratch, folder):
        call("save", LIBRARIES[library].package, class_name, train(scratch), folder, **settings)

    within = (*tokens, *settings.get("added", ()), *settings.get("special", ()))
    return Saved(case, library, save, within)


def in_keras(case, class_name, train, files, *tokens, **settings):
    def save(call, scratch, folder):
        paths = {key: train(scratch) / name for key, name in files.items()}
        call("keras_save", class_name, folder, paths, **settings)

    return Saved(case, "keras-hub", save, tokens)


def cased(folder):
    return texts.word_pieces(folder, lowercase=False, strip_accents=False)


def with_byte_fallback(name):
    """As Llama 2's and Mistral's were trained."""
    return lambda folder: texts.sentence_pieces(
        folder / name,
        model_type="bpe",
        vocab_size=620,
        byte_fallback=True,
        split_digits=True,
        character_coverage=0.98,
        normalization_rule_name="identity",
        remove_extra_whitespaces=False,
        allow_whitespace_only_pieces=True,
    )


def unigram(folder):
    ids = {"pad_id": 0, "eos_id": 1, "unk_id": 2, "bos_id": -1}
    return texts.sentence_pieces(folder / "spiece.model", vocab_size=220, **ids)


def unigram_for_encoder(folder):
    ids = {"pad_id": 0, "unk_id": 1, "bos_id": -1, "eos_id": -1}
    symbols = {"control_symbols": ["[CLS]", "[SEP]", "[MASK]"], "user_defined_symbols": ["(", "-"]}
    return texts.sentence_pieces(folder / "spiece.model", vocab_size=220, **ids, **symbols)


ADDED = {"added": ["weightport", "NewWord"], "special": ["<ent>"]}
END = "<|endoftext|>"
SMOL = "HuggingFaceTB/SmolLM2-135M-Instruct"
MULTILINGUAL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
ON_HUB = {
    "bert-base": on_hub(CLASSIFIER, "google-bert/bert-base-uncased", "[MASK]", "[SEP]"),
    "vocabulary-alone": on_hub(CLASSIFIER, "dslim/bert-base-NER", "[MASK]", "[UNK]"),
    "multilingual": on_hub(CLASSIFIER, MULTILINGUAL, "<mask>", "</s>"),
    "albert": on_hub("albert-sequence-classification", "albert/albert-base-v2", "[MASK]"),
    "roberta": on_hub("roberta-sequence-classification", "FacebookAI/roberta-base", "<mask>"),
    "xlm-roberta": on_hub(
        "xlm-roberta-sequence-classification", "FacebookAI/xlm-roberta-base", "<mask>", "</s>"
    ),
    "distilbert": on_hub(
        "distilbert-sequence-classification", "distilbert/distilbert-base-uncased", "[MASK]"
    ),
    "t5": on_hub("t5", "google-t5/t5-small", "<extra_id_0>", "<extra_id_11>", "</s>"),
    "gpt2": on_hub("gpt2", "openai-community/gpt2", END, without=["tokenizer_config.json"]),
    "smollm2": on_hub("llama", SMOL, "<|im_start|>", "<|im_end|>", "<filename>"),
}
TRAINED = {
    "5-wordpiece": trained(
        *(CLASSIFIER, "transformers", "BertTokenizer", cased, "[MASK]"),
        **{"do_lower_case": False, "strip_accents": True, "tokenize_chinese_chars": False},
        **ADDED,
    ),
    "5-bytes": trained(
        *("gpt2", "transformers", "GPT2Tokenizer", texts.byte_pairs, END),
        **{"add_prefix_space": True, "add_bos_token": True, **ADDED},
    ),
    "5-qwen2": trained("qwen2", "transformers", "Qwen2Tokenizer", texts.byte_pairs, END, **ADDED),
    "4-byte-fallback": trained(
        *("llama", "mindone", "LlamaTokenizerFast", with_byte_fallback("tokenizer.model"), "</s>"),
        **ADDED,
    ),
    "4-slow-unigram": trained(
        "t5", "transformers4", "T5Tokenizer", unigram, "<extra_id_1>", extra_ids=3
    ),
    "paddle-wordpiece": trained(
        *(CLASSIFIER, "paddlenlp", "BertTokenizer", texts.word_pieces, "[MASK]"),
        **{"strip_accents": False, **ADDED},
    ),
    "paddle-bytes": trained("gpt2", "paddlenlp", "GPTTokenizer", texts.byte_pairs, END),
    "paddle-byte-fallback": trained(
        *("mistral", "paddlenlp", "LlamaTokenizer", with_byte_fallback("sentencepiece.bpe.model")),
        "</s>",
    ),
    "paddle-unigram": trained("t5", "paddlenlp", "T5Tokenizer", unigram, "<extra_id_0>"),
    "paddle-encoder": trained(
        *("albert-sequence-classification", "paddlenlp", "AlbertEnglishTokenizer"),
        *(unigram_for_encoder, "[MASK]"),
    ),
    "keras-wordpiece": in_keras(
        *(CLASSIFIER, "BertTokenizer", texts.word_pieces, {"vocabulary": "vocab.txt"}, "[MASK]"),
        lowercase=True,
    ),
    "keras-distilbert": in_keras(
        *("distilbert-sequence-classification", "DistilBertTokenizer", texts.word_pieces),
        *({"vocabulary": "vocab.txt"}, "[MASK]"),
    ),
    "keras-bytes": in_keras(
        *("gpt2", "GPT2Tokenizer", texts.byte_pairs),
        *({"vocabulary": "vocab.json", "merges": "merges.txt"}, END),
    ),
    "keras-byte-fallback": in_keras(
        "llama", "LlamaTokenizer", with_byte_fallback("model"), {"proto": "model"}, "</s>"
    ),
    "keras-unigram": in_keras("t5", "T5Tokenizer", unigram, {"proto": "spiece.model"}, "</s>"),
}


def resaved_by_5(name):
    """transformers 5 saves tokenizer.json and no SentencePiece model."""
    first = TRAINED[name]

    def save(call, scratch, folder):
        first.save(
            lambda *given, **settings: call(*given, **settings, within="ms"), scratch, scratch
        )
        call("save", "transformers", "AutoTokenizer", scratch, folder)

    return Saved(first.case, "transformers", save, first.tokens)


TRAINED["5-byte-fallback"] = resaved_by_5("4-byte-fallback")
SOURCES = ON_HUB | TRAINED


def converted(source, output, **options):
    """The report, and the facts that the tokenizer gives to the other files of the output."""
    facts = {}
    carry = tokenizing.carry

    def noting(*arguments):
        files = carry(*arguments)
        facts.update(files.facts)
        return files

    with mock.patch.object(tokenizing, "carry", noting):
        return convert(source, output, **options), facts


def made(name, root, tiny, framework):
    saved = SOURCES[name]
    library = LIBRARIES[saved.library]
    folder, scratch = root / name / "source", root / name / "scratch"
    scratch.mkdir(parents=True)
    convert(tiny(saved.case), folder, **library.to)

    def call(function, *arguments, within=library.environment, **options):
        return framework(within).call("tokenizing", function, *arguments, **options)

    saved.save(call, scratch, folder)
    return folder
