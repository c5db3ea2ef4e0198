"""A library's own tokenizer, behind the few questions that verify asks of it."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple


class TokenIds(NamedTuple):
    """What the model is fed for one text, with the tokens that mark its start and its end."""

    ids: list[int]
    segments: list[int]


class TextEncoder(ABC):
    takes_pairs = True
    # The number of tokens beyond which it cuts a text unasked. `encode` never does.
    cuts_at: int | None = None

    @abstractmethod
    def encode(self, parts: Sequence[str]) -> TokenIds:
        """One text, or the two of a pair."""

    @abstractmethod
    def decode(self, ids: list[int]) -> str: ...

    @abstractmethod
    def vocabulary(self) -> dict[str, int]: ...

    @abstractmethod
    def added_tokens(self) -> list[str]:
        """With the special ones."""

    def correct(self, folder: Path, corrections: Mapping[str, Any]) -> None:
        raise ValueError("this library's tokenizers have no corrections")


class AutoEncoder(TextEncoder):
    """What AutoTokenizer gives, in transformers and in the libraries that follow it."""

    def __init__(self, tokenizer: Any) -> None:
        self._tokenizer = tokenizer

    def encode(self, parts: Sequence[str]) -> TokenIds:
        encoded = self._tokenizer(*parts)
        ids = list(encoded["input_ids"])
        # A model that is given no segments takes zeros.
        return TokenIds(ids, list(encoded.get("token_type_ids") or [0] * len(ids)))

    def decode(self, ids: list[int]) -> str:
        return str(self._tokenizer.decode(ids))

    def vocabulary(self) -> dict[str, int]:
        return dict(self._tokenizer.get_vocab())

    def added_tokens(self) -> list[str]:
        tokens = [*self._tokenizer.get_added_vocab(), *self._tokenizer.all_special_tokens]
        return list(dict.fromkeys(map(str, tokens)))
