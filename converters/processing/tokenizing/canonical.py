"""What a tokenizer computes, whichever library saved it. The steps are those of tokenizer.json."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

from ...tables.tokenizer_classes import BYTE_LEVEL, PIECE_BPE, UNIGRAM, WORDPIECE, StatedQuirk
from .surrounding import Wrapping

Json = dict[str, Any]
Steps = tuple[Json, ...]

KINDS_IN_WORDS = {
    WORDPIECE: "WordPiece",
    BYTE_LEVEL: "byte-level BPE",
    UNIGRAM: "SentencePiece unigram",
    PIECE_BPE: "SentencePiece BPE",
}


class UntranslatableError(Exception):
    """Why a tokenizer has no canonical form, or no form in a library. It is then copied."""


class AddedToken(NamedTuple):
    """A token that is set apart before the text around it is split."""

    id: int
    content: str
    special: bool = True
    normalized: bool = False
    lstrip: bool = False
    rstrip: bool = False
    single_word: bool = False

    @classmethod
    def stated(cls, number: int, entry: Json) -> "AddedToken":
        is_special = bool(entry.get("special"))
        return cls(
            id=int(number),
            content=str(entry["content"]),
            special=is_special,
            normalized=bool(entry.get("normalized", not is_special)),
            lstrip=bool(entry.get("lstrip")),
            rstrip=bool(entry.get("rstrip")),
            single_word=bool(entry.get("single_word")),
        )


@dataclass(frozen=True, eq=False)
class TokenTable:
    entries: Any  # ids by token, or a unigram model's list of tokens with their scores
    merges: list[Any] = field(default_factory=list)  # each "a b" or ["a", "b"]

    @cached_property
    def ids(self) -> dict[str, int]:
        if isinstance(self.entries, dict):
            return self.entries
        return {token: number for number, (token, _) in enumerate(self.entries)}

    @cached_property
    def size(self) -> int:
        return max(self.ids.values(), default=-1) + 1

    @cached_property
    def merge_lines(self) -> list[str]:
        return [merge if isinstance(merge, str) else " ".join(merge) for merge in self.merges]


class ClassQuirk(NamedTuple):
    stated: StatedQuirk
    pre_tokenizers: Steps


@dataclass(frozen=True, kw_only=True, eq=False)
class CanonicalTokenizer:
    vocabulary: TokenTable
    model: Json  # its type and options
    normalizers: Steps = ()
    pre_tokenizers: Steps = ()
    added: tuple[AddedToken, ...] = ()
    wrapping: Wrapping | None = None
    # These two change no id, and are kept where a file had them.
    decoder: Json | None = None
    post_processor: Json | None = None

    roles: Mapping[str, str] = field(default_factory=dict)  # "eos": "</s>"
    further_special: tuple[str, ...] = ()
    gives_segments: bool = False
    max_length: int | None = None
    # Keys of tokenizer_config.json that every library which has that file reads alike.
    options: Json = field(default_factory=dict)
    chat_templates: Mapping[str, str] = field(default_factory=dict)

    owner: str = ""  # for messages: "keras-hub's BertTokenizer"
    quirks: tuple[ClassQuirk, ...] = ()

    @property
    def kind(self) -> str:
        if self.model["type"] == "BPE":
            steps = (*self.normalizers, *self.pre_tokenizers)
            return BYTE_LEVEL if any(step["type"] == "ByteLevel" for step in steps) else PIECE_BPE
        kind: str = self.model["type"]
        return {"WordPiece": WORDPIECE, "Unigram": UNIGRAM}.get(kind, kind)

    @property
    def kind_in_words(self) -> str:
        return KINDS_IN_WORDS.get(self.kind, self.kind)

    @cached_property
    def beyond_vocabulary(self) -> dict[str, int]:
        known = self.vocabulary.ids
        return {token.content: token.id for token in self.added if token.content not in known}

    @property
    def all_ids(self) -> dict[str, int]:
        return self.vocabulary.ids | self.beyond_vocabulary

    def id_of(self, token: str | None) -> int | None:
        if token is None:
            return None
        return self.vocabulary.ids.get(token, self.beyond_vocabulary.get(token))

    def token_of(self, number: int) -> str:
        for token in self.added:
            if token.id == number:
                return token.content
        return {value: token for token, value in self.vocabulary.ids.items()}[number]

    def role_id(self, role: str) -> int | None:
        return self.id_of(self.roles.get(role))

    @property
    def around(self) -> Wrapping:
        return self.wrapping or Wrapping.none()

    @property
    def character_map(self) -> str:
        """SentencePiece's normalisation, in base 64."""
        maps = [step.get("precompiled_charsmap") for step in self.normalizers]
        return next(filter(None, maps), "")
