"""The files that hold a class's vocabulary: tokens, tokens and merges, or SentencePiece."""

import json
from collections.abc import Sequence

from ...tables.tokenizer_classes import BYTE_LEVEL, OWN_FILES, WORDPIECE, TokenizerClass
from ...tables.tokenizer_libraries import TokenizerLibrary
from . import pipeline_file
from .canonical import CanonicalTokenizer, TokenTable, UntranslatableError
from .shelf import Shelf

MERGES_HEADER = "#version: 0.2"


def is_sentencepiece(stated: TokenizerClass) -> bool:
    return len(stated.vocabulary) == 1 and not stated.vocabulary[0].endswith(".txt")


def can_hold(stated: TokenizerClass, kind: str) -> bool:
    """A class that follows tokenizer.json may take more kinds than its own files can hold."""
    is_text = kind in (WORDPIECE, BYTE_LEVEL)
    return kind in stated.kinds and bool(stated.vocabulary) and is_text != is_sentencepiece(stated)


def are_there(shelf: Shelf, stated: TokenizerClass) -> bool:
    return bool(stated.vocabulary) and all(name in shelf for name in stated.vocabulary)


def read(shelf: Shelf, stated: TokenizerClass, library: TokenizerLibrary) -> CanonicalTokenizer:
    """What the files state without the class."""
    names = stated.vocabulary
    if not names:
        raise UntranslatableError("there is no tokenizer.json")
    if is_sentencepiece(stated):
        from . import piece_model

        return piece_model.read(
            names[0],
            shelf.data(names[0]),
            stated.renumbering,
            merges_by_id=library.merges_by_id,
            sets_user_pieces_apart=library.sets_user_pieces_apart and stated.pipeline != OWN_FILES,
        )
    if len(names) == 1:
        return shelf.once(names, lambda: word_pieces(_lines(shelf.text(names[0]))))
    merges = [line for line in _lines(shelf.text(names[1])) if line]
    merges = [line for line in merges if not line.startswith("#version")]
    if any(line.count(" ") != 1 for line in merges):
        raise UntranslatableError(f"a line of {names[1]} is not two tokens")
    shelf.data(names[0])  # or else it would be taken as empty
    return byte_pairs(TokenTable(shelf.json(names[0]), merges))


def _lines(text: str) -> list[str]:
    # Not splitlines(): some vocabularies have a line separator among their tokens.
    return text.removesuffix("\n").split("\n")


def word_pieces(tokens: Sequence[str]) -> CanonicalTokenizer:
    ids = {token: number for number, token in enumerate(tokens)}
    return CanonicalTokenizer(vocabulary=TokenTable(ids), model=pipeline_file.model_of("WordPiece"))


def byte_pairs(vocabulary: TokenTable) -> CanonicalTokenizer:
    return CanonicalTokenizer(
        vocabulary=vocabulary,
        model=pipeline_file.model_of("BPE"),
        pre_tokenizers=pipeline_file.completed([{"type": "ByteLevel"}]),
    )


def filler(number: int) -> str:
    """Stands for an id that no token has, as where a vocabulary lists one token twice."""
    return f"[no token {number}]"


def in_order(ids: dict[str, int]) -> list[str]:
    tokens = {number: token for token, number in ids.items()}
    if len(tokens) < len(ids) or min(tokens) < 0 or max(tokens) > 2 * len(tokens):
        raise UntranslatableError("the vocabulary's ids do not count up from 0")
    return [tokens[n] if n in tokens else filler(n) for n in range(max(tokens) + 1)]


def written(kind: str, vocabulary: TokenTable, names: Sequence[str]) -> dict[str, bytes]:
    """For the two kinds that are stored as text."""
    if kind == WORDPIECE:
        tokens = in_order(vocabulary.ids)
        text = "\n".join(tokens) + "\n"
        if text.count("\n") != len(tokens) or "\r" in text:
            raise UntranslatableError(f"a token has a line break, which {names[0]} cannot hold")
        return {names[0]: text.encode()}
    assert kind == BYTE_LEVEL
    merges = "\n".join([MERGES_HEADER, *vocabulary.merge_lines]) + "\n"
    return {names[0]: json.dumps(vocabulary.ids).encode(), names[1]: merges.encode()}
