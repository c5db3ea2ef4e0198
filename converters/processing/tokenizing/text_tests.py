"""Whether a text can show a quirk. The tables name these tests."""

import re
import unicodedata
from collections.abc import Callable

from ...tables.tokenizer_classes import UNIGRAM
from .canonical import CanonicalTokenizer

LONGEST_WORD_BYTES = 100
# Byte-level BPE writes these bytes as themselves, and the others as the characters from 256 on.
PRINTED_BYTES = (*range(33, 127), *range(161, 173), *range(174, 256))
NEVER_IN_UTF8 = (192, 193, *range(245, 256))
# Case folding drops these, though they are neither controls nor format characters.
IGNORABLE = (
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u3164\ufe00-\ufe0f\uffa0\U000e0100-\U000e01ef]"
)
# The replacement character, and ideographs that only some libraries count as such.
DISPUTED = "[\ufffd\U0002b820-\U0002b91f]"


def missing_bytes(tokenizer: CanonicalTokenizer) -> set[int]:
    others = [byte for byte in range(256) if byte not in PRINTED_BYTES]
    spelled = {byte: chr(byte) for byte in PRINTED_BYTES}
    spelled |= {byte: chr(256 + place) for place, byte in enumerate(others)}
    missing = {byte for byte, token in spelled.items() if token not in tokenizer.vocabulary.ids}
    return missing.difference(NEVER_IN_UTF8)


def _without_accents(text: str) -> str:
    parts = unicodedata.normalize("NFD", text)
    return "".join(char for char in parts if unicodedata.category(char) != "Mn")


def _folded(text: str) -> str:
    return unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", text).casefold())


def _folds(text: str) -> bool:
    return _folded(text) != "".join(map(str.lower, text)) or bool(re.search(IGNORABLE, text))


def _holds_token(tokenizer: CanonicalTokenizer, text: str) -> bool:
    return any(
        token.content in text
        or (token.normalized and _loosely(token.content) in _loosely(text))
        or (tokenizer.character_map and token.content in unicodedata.normalize("NFKC", text))
        for token in tokenizer.added
    )


def _holds_added_word(tokenizer: CanonicalTokenizer, text: str) -> bool:
    return any(
        _loosely(token.content) in _loosely(text)
        for token in tokenizer.added
        if not token.special or token.content in tokenizer.beyond_vocabulary
    )


def _loosely(text: str) -> str:
    return _folded(_without_accents(text))


def _has_repeats(tokenizer: CanonicalTokenizer, text: str) -> bool:
    """Only there can the same pieces stand in two orders."""
    if "▁▁" in tokenizer.vocabulary.ids and re.search(r"\A  |   ", text):
        return True
    return tokenizer.kind == UNIGRAM and bool(re.search(r"(\S{1,4})\1\1", _loosely(text)))


def _has_unusual_characters(text: str) -> bool:
    """Those that join the character before them, and controls other than white space."""
    return any(
        (unicodedata.category(char)[0] in "MC" and char not in "\t\n\r")
        or char in "▁\ufffd\uff9e\uff9f"
        or "\u1100" <= char <= "\u11ff"
        for char in text
    )


def _has_unusual_separators(text: str) -> bool:
    return (
        any(unicodedata.category(char)[0] in "CZ" and char not in " \t\n\r" for char in text)
        or bool(re.search(DISPUTED, text))
        or any(
            len(unicodedata.normalize("NFD", word).encode()) > LONGEST_WORD_BYTES
            for word in text.split()
        )
    )


TESTS: dict[str, Callable[[CanonicalTokenizer, str], bool]] = {
    "tokens": _holds_token,
    "added_words": _holds_added_word,
    "repeats": _has_repeats,
    "unusual_characters": lambda _, text: _has_unusual_characters(text),
    "unusual_separators": lambda _, text: _has_unusual_separators(text),
    "folding": lambda _, text: _folds(text),
    "folding_without_accents": lambda _, text: _folds(_without_accents(text)),
    "missing_bytes": lambda tokenizer, text: not missing_bytes(tokenizer).isdisjoint(text.encode()),
}
