"""Seeded texts that tokenizers disagree on, and small vocabularies that are trained on them."""

import io
import json
import random

import sentencepiece
import tokenizers

SENTENCES = (
    "the quick brown fox jumps over a lazy dog while Paris and London trade unbelievable stories "
    "of Hello World HELLO tokenization don't it's we'll I'm e-mail U.S. model weights, done. why?"
)
WORDS = SENTENCES.split()
AWKWARD = [
    *(
        "7",
        "42",
        "2024",
        "3.14159",
        "1,000,000",
        "12, 13",
        "999",
        "v2",
        "$5",
        "€20",
        "50%",
        "a+b=c",
    ),
    *("café", "Ångström", "naïve", "cafe\u0301", "Straße", "İstanbul", "ΟΔΟΣ", "привет", "Việt"),
    *(
        "中文",
        "日本語のテキスト",
        "한국어",
        "你好\uff0c世界。",
        "\uff21\uff22\uff23",
        "ﬁne",
        "x²",
        "हिन्दी",
        "مرحبا",
    ),
    *(
        "😀",
        "👍🏽",
        "👨\u200d👩\u200d👧",
        "❤\ufe0f",
        "©",
        "…",
        "“so”",
        "``so''",
        "...",
        "(a)",
        "#1",
    ),
    *("a\u00a0b", "a\u3000b", "a\u200bb", "a\x07b", "so\u00adft", "ab" * 60, "é" * 55),
]
SEPARATORS = [" "] * 12 + ["", "", "  ", "   ", "\n", "\n\n", "\n\n\n", "\t", " \n", "\r\n"]
PLAIN = ["The quick brown fox jumps over a lazy dog.", "Hello World, why trade 42 stories?"]


def generated(seed, count, tokens=()):
    """The plain texts first. Each other one is short, so that few causes meet in it."""
    generator = random.Random(seed)
    texts = [*PLAIN, "", " ", *(f"a {token} b" for token in tokens)]
    while len(texts) < count:
        pools = [WORDS] * 5 + [AWKWARD] * 3 + [tokens or WORDS]
        parts = []
        for _ in range(generator.randint(1, 4)):
            parts += [generator.choice(SEPARATORS), generator.choice(generator.choice(pools))]
        parts[0] *= generator.random() < 0.15
        parts.append(generator.choice(SEPARATORS) * (generator.random() < 0.15))
        texts.append("".join(parts))
    return texts


def _corpus():
    return generated("corpus", 1500)


def word_pieces(folder, special=("[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]"), **options):
    trainer = tokenizers.BertWordPieceTokenizer(**options)
    trainer.train_from_iterator(
        _corpus(), vocab_size=450, special_tokens=list(special), show_progress=False
    )
    trainer.save_model(str(folder))
    return folder


def byte_pairs(folder, special=("<|endoftext|>",)):
    trainer = tokenizers.ByteLevelBPETokenizer()
    trainer.train_from_iterator(
        _corpus(), vocab_size=600, special_tokens=list(special), show_progress=False
    )
    trainer.save_model(str(folder))
    return folder


def byte_pairs_with_word_ends(folder):
    """As CLIP's: each byte also has a form that ends a word, and the special tokens come last."""
    splitter = tokenizers.pre_tokenizers.ByteLevel(add_prefix_space=False)
    trained = tokenizers.Tokenizer(tokenizers.models.BPE(end_of_word_suffix="</w>"))
    trained.pre_tokenizer = splitter
    options = {"vocab_size": 400, "end_of_word_suffix": "</w>", "show_progress": False}
    words = " ".join(_corpus()).lower().split()
    trained.train_from_iterator(words, tokenizers.trainers.BpeTrainer(**options))
    trained.model.save(str(folder))
    merges = (folder / "merges.txt").read_text("utf-8").split("\n")[1:-1]
    tokens = [byte + end for end in ("", "</w>") for byte in sorted(splitter.alphabet())]
    tokens += dict.fromkeys(merge.replace(" ", "") for merge in merges)
    tokens += ["<|startoftext|>", "<|endoftext|>"]
    ids = {token: number for number, token in enumerate(tokens)}
    (folder / "vocab.json").write_text(json.dumps(ids))
    return folder


def sentence_pieces(path, **options):
    model = io.BytesIO()
    sentencepiece.SentencePieceTrainer.train(
        sentence_iterator=iter(_corpus()),
        model_writer=model,
        hard_vocab_limit=False,
        num_threads=1,
        minloglevel=2,
        **options,
    )
    path.write_bytes(model.getvalue())
    return path.parent
