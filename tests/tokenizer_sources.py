"""Folders with a tiny model and a tokenizer, each as some library saved it."""

import json
import shutil
from collections.abc import Callable
from functools import partial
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
    targets: tuple[str, ...] = ()  # the libraries to try, if not every one that has the model

    def to(self, *targets):
        return self._replace(targets=targets)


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


def as_published(case, train, *tokens, **config):
    """A vocabulary with a config that no library wrote, as many checkpoints on the Hub have."""

    def save(call, scratch, folder):
        (train(folder) / "tokenizer_config.json").write_text(json.dumps(config))

    return Saved(case, "transformers", save, tokens)


def cased(folder):
    return texts.word_pieces(folder, lowercase=False, strip_accents=False)


def with_byte_fallback(name, **options):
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
        **options,
    )


def unigram(folder):
    ids = {"pad_id": 0, "eos_id": 1, "unk_id": 2, "bos_id": -1}
    return texts.sentence_pieces(folder / "spiece.model", vocab_size=220, **ids)


def unigram_for_encoder(folder):
    ids = {"pad_id": 0, "unk_id": 1, "bos_id": -1, "eos_id": -1}
    symbols = {"control_symbols": ["[CLS]", "[SEP]", "[MASK]"], "user_defined_symbols": ["(", "-"]}
    return texts.sentence_pieces(folder / "spiece.model", vocab_size=220, **ids, **symbols)


def gemma_pieces(folder):
    ids = {"pad_id": 0, "eos_id": 1, "bos_id": 2, "unk_id": 3}
    names = {"eos_piece": "<eos>", "bos_piece": "<bos>"}
    symbols = {"user_defined_symbols": ["<mask>", "<start_of_turn>", "<end_of_turn>", "\t"]}
    options = {"add_dummy_prefix": False, **ids, **names, **symbols}
    return with_byte_fallback("tokenizer.model", **options)(folder)


def deberta_pieces(folder):
    """[MASK] is none of them."""
    ids = {"pad_id": 0, "bos_id": 1, "eos_id": 2, "unk_id": 3}
    names = {"pad_piece": "[PAD]", "bos_piece": "[CLS]", "eos_piece": "[SEP]", "unk_piece": "[UNK]"}
    return texts.sentence_pieces(folder / "spm.model", vocab_size=220, **ids, **names)


def fairseq_pieces(folder):
    return texts.sentence_pieces(folder / "sentencepiece.bpe.model", vocab_size=220)


def pegasus_pieces(folder):
    ids = {"pad_id": 0, "eos_id": 1, "unk_id": 2, "bos_id": -1}
    path = folder / "spiece.model"
    return texts.sentence_pieces(path, vocab_size=220, user_defined_symbols=["<n>"], **ids)


FAIRSEQ = ("<s>", "<pad>", "</s>", "<unk>", "<mask>")
fairseq_bytes = partial(texts.byte_pairs, special=FAIRSEQ)
fairseq_words = partial(texts.word_pieces, special=(*FAIRSEQ, "[UNK]"))
clip_bytes = texts.byte_pairs_with_word_ends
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
    "bart": on_hub("bart", "facebook/bart-large-mnli", "<mask>").to("keras-hub"),
    "mpnet": on_hub("mpnet", "sentence-transformers/all-mpnet-base-v2", "<mask>").to("paddlenlp"),
    "whisper": on_hub("whisper", "openai/whisper-tiny", "<|de|>", "<|0.02|>").to("keras-hub"),
    "pythia": on_hub("gpt_neox", "EleutherAI/pythia-70m", END).to("mindone"),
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


WHISPER = ["<|startoftranscript|>", "<|en|>", "<|zh|>", "<|de|>", "<|translate|>"]
WHISPER += ["<|transcribe|>", "<|notimestamps|>"]
WHISPER_IDS = {token: 600 + number for number, token in enumerate(WHISPER)}
BYTE_FILES = {"vocabulary": "vocab.json", "merges": "merges.txt"}
DEBERTA = "deberta-v2"
TURN = "<end_of_turn>"
# A family's own classes. Each is tried once as it reads a source, or as it takes an output.
TRAINED |= {
    "5-whisper": trained(
        *("whisper", "transformers", "WhisperTokenizer", texts.byte_pairs),
        **{"extra_special_tokens": WHISPER, "language": "German", "task": "translate"},
    ).to("mindone"),
    "5-clip": trained("clip", "transformers", "CLIPTokenizer", clip_bytes, END).to("keras-hub"),
    "5-siglip": trained("siglip", "transformers", "SiglipTokenizer", unigram).to("keras-hub"),
    "5-gemma": trained(
        "gemma3_text", "transformers", "GemmaTokenizer", gemma_pieces, TURN, add_bos_token=True
    ).to("keras-hub"),
    "5-opt": as_published(
        *("opt", fairseq_bytes, "</s>"),
        **{"add_bos_token": True, "pad_token": "<pad>"},
        **dict.fromkeys(["bos_token", "eos_token", "unk_token"], "</s>"),
    ).to("keras-hub"),
    "5-deberta": as_published(DEBERTA, deberta_pieces, "[MASK]").to("keras-hub"),
    "5-mbart": as_published("mbart", fairseq_pieces, "de_DE", "<mask>").to("mindone"),
    "5-mbart50": as_published(
        "mbart", fairseq_pieces, "sl_SI", tokenizer_class="MBart50Tokenizer", src_lang="pl_PL"
    ).to("paddlenlp"),
    "5-pegasus": as_published("pegasus", pegasus_pieces, "<n>", "<unk_7>").to("mindone"),
}
IN_4 = {
    "mpnet": ("mpnet", "MPNetTokenizerFast", fairseq_words, "<mask>"),
    "qwen2": ("qwen3_moe", "Qwen2TokenizerFast", texts.byte_pairs, END),
    "clip": ("clip", "CLIPTokenizerFast", clip_bytes, END),
    "siglip": ("siglip", "SiglipTokenizer", unigram),
    "gemma": ("gemma2", "GemmaTokenizerFast", gemma_pieces, TURN),
    "deberta": (DEBERTA, "DebertaV2Tokenizer", deberta_pieces, "[MASK]"),
    "mbart50": ("mbart", "MBart50TokenizerFast", fairseq_pieces, "de_DE"),
    "pegasus": ("pegasus", "PegasusTokenizer", pegasus_pieces, "<n>", "<mask_1>"),
}
IN_PADDLE = {
    "mpnet": ("mpnet", "MPNetTokenizer", fairseq_words, "<mask>"),
    "bart": ("bart", "BartTokenizer", fairseq_bytes, "<mask>"),
    "bloom": ("bloom", "BloomTokenizer", fairseq_bytes, "</s>"),
    "qwen2": ("qwen2", "Qwen2Tokenizer", texts.byte_pairs, END),
    "clip": ("clip", "CLIPTokenizer", clip_bytes, END),
    "gemma": ("gemma", "GemmaTokenizer", gemma_pieces, TURN),
    "deberta": (DEBERTA, "DebertaV2Tokenizer", deberta_pieces, "[SEP]"),
    "mbart": ("mbart", "MBartTokenizer", fairseq_pieces, "de_DE"),
    "mbart50": ("mbart", "MBart50Tokenizer", fairseq_pieces, "sl_SI"),
}
for prefix, library, listed in (("4", "mindone", IN_4), ("paddle", "paddlenlp", IN_PADDLE)):
    for name, (case, *arguments) in listed.items():
        TRAINED[f"{prefix}-{name}"] = trained(case, library, *arguments).to("transformers")
IN_TRANSFORMERS = {
    "paddle-roformer": trained(
        "roformer", "paddlenlp", "RoFormerTokenizer", texts.word_pieces, "[MASK]", use_jieba=False
    ),
    "keras-whisper": in_keras(
        *("whisper", "WhisperTokenizer", texts.byte_pairs, BYTE_FILES, END),
        special_tokens={END: 0, **WHISPER_IDS},
    ),
    "keras-bloom": in_keras("bloom", "BloomTokenizer", fairseq_bytes, BYTE_FILES, "</s>"),
    "keras-siglip": in_keras("siglip", "SigLIPTokenizer", unigram, {"proto": "spiece.model"}),
    "keras-deberta": in_keras(
        DEBERTA, "DebertaV3Tokenizer", deberta_pieces, {"proto": "spm.model"}
    ),
    "keras-gemma": in_keras("gemma", "GemmaTokenizer", gemma_pieces, {"proto": "tokenizer.model"}),
    "keras-phi3": in_keras(
        *("phi3", "Phi3Tokenizer", with_byte_fallback("model", user_defined_symbols=[END])),
        *({"proto": "model"}, END),
    ),
}
TRAINED |= {name: saved.to("transformers") for name, saved in IN_TRANSFORMERS.items()}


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


# For each family, a class of transformers, what trains its vocabulary, and its settings.
OWN = {
    "bart": ("RobertaTokenizer", fairseq_bytes, {}),
    **dict.fromkeys(
        ["mixtral", "phi3"],
        ("LlamaTokenizer", with_byte_fallback("tokenizer.model"), {"add_bos_token": True}),
    ),
    "bloom": (
        "GPT2Tokenizer",
        fairseq_bytes,
        {"bos_token": "<s>", "eos_token": "</s>", "unk_token": "<unk>"},
    ),
    "gpt_neox": ("GPTNeoXTokenizer", texts.byte_pairs, {}),
    "gemma3_text": ("GemmaTokenizer", gemma_pieces, {"add_bos_token": True}),
    "clip": ("CLIPTokenizer", clip_bytes, {}),
    "siglip": ("SiglipTokenizer", unigram, {}),
    "whisper": ("WhisperTokenizer", texts.byte_pairs, {"extra_special_tokens": WHISPER}),
}


def save_own(family, framework, scratch, folder):
    class_name, train, settings = OWN[family]
    arguments = "transformers", class_name, train(scratch), folder
    framework("pt").call("tokenizing", "save", *arguments, **settings)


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
