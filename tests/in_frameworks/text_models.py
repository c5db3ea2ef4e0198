"""Tiny models with tokenizers, each saved by its own library, for `verify --text`."""

import io
import json
import string
from pathlib import Path

from .common import imported

CORPUS = [
    "the quick brown fox jumps over the lazy dog",
    "The house is wonderful, and my name is Ada.",
    "where is it over there? in 2024 we paid 13567.89",
] * 4
WORD_PIECES = [
    *("[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]"),
    *("the", "quick", "fox", "dog", "house", "is", "zebra", "yak"),
    *string.ascii_lowercase,
    *(f"##{letter}" for letter in string.ascii_lowercase),
]
ADDED = "newword"
POSITIONS = 64
SIZES = {"hidden_size": 16, "num_hidden_layers": 2, "num_attention_heads": 2}


def _save_model(class_name, folder, **config):
    import torch

    torch.manual_seed(0)
    model_class = imported(f"transformers.{class_name}")
    model_class(model_class.config_class(**config)).save_pretrained(folder)


def save_bert(folder, added=()):
    from transformers import BertTokenizer

    tokenizer = BertTokenizer(vocab={piece: index for index, piece in enumerate(WORD_PIECES)})
    tokenizer.add_tokens(list(added))
    tokenizer.save_pretrained(folder)
    _save_model(
        "BertForSequenceClassification",
        folder,
        **SIZES,
        vocab_size=len(WORD_PIECES) + 1,
        intermediate_size=20,
        hidden_act="gelu_new",  # the one that keras-hub has
        max_position_embeddings=POSITIONS,
        initializer_range=0.3,
    )


def save_gpt2(folder):
    from tokenizers import ByteLevelBPETokenizer
    from transformers import GPT2Tokenizer

    trained = ByteLevelBPETokenizer()
    trained.train_from_iterator(CORPUS, 300, special_tokens=["<|endoftext|>"])
    model = json.loads(trained.to_str())["model"]
    tokenizer = GPT2Tokenizer(vocab=model["vocab"], merges=list(map(tuple, model["merges"])))
    tokenizer.save_pretrained(folder)
    _save_model(
        "GPT2LMHeadModel",
        folder,
        **SIZES,
        vocab_size=len(tokenizer),
        n_positions=POSITIONS,
        bos_token_id=0,
        eos_token_id=0,
        initializer_range=0.3,
    )


def save_t5(folder):
    """With SentencePiece's file and no tokenizer.json, as transformers 4's slow class left it."""
    import sentencepiece

    proto = io.BytesIO()
    sentencepiece.SentencePieceTrainer.train(
        sentence_iterator=iter(CORPUS),
        model_writer=proto,
        vocab_size=60,
        hard_vocab_limit=False,
        **{"pad_id": 0, "eos_id": 1, "unk_id": 2, "bos_id": -1},
    )
    size = len(sentencepiece.SentencePieceProcessor(model_proto=proto.getvalue()))
    _save_model(
        "T5ForConditionalGeneration",
        folder,
        **{"d_model": 16, "d_kv": 4, "d_ff": 20, "num_layers": 2, "num_heads": 2},
        vocab_size=size,
        decoder_start_token_id=0,
        initializer_factor=3.0,
    )
    Path(folder, "spiece.model").write_bytes(proto.getvalue())
    config = {"tokenizer_class": "T5Tokenizer", "extra_ids": 0}
    Path(folder, "tokenizer_config.json").write_text(json.dumps(config))


def save_keras_classifier(preset, into, **settings):
    """The preset's weights, under a preprocessor that keras-hub makes and saves itself."""
    import keras_hub

    tokenizer = keras_hub.tokenizers.BertTokenizer(vocabulary=WORD_PIECES, **settings)
    task = keras_hub.models.TextClassifier.from_preset(preset, preprocessor=None)
    task.preprocessor = keras_hub.models.BertTextClassifierPreprocessor(tokenizer, 32)
    if into.endswith(".keras"):
        task.save(into)
    else:
        task.save_to_preset(into)


def load_ernie_tiny_guarded(folder):
    """The one tokenizer of paddlenlp's that unpickles a file."""
    from paddlenlp.transformers import ErnieTinyTokenizer

    from converters.frameworks.loaders import folder_code

    with folder_code.without_pickled_code():
        ErnieTinyTokenizer.from_pretrained(folder)
