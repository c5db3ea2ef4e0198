"""What the two sides made of a text, as data and as rows to show."""

from collections.abc import Sequence
from dataclasses import dataclass

SHOWN_CHARACTERS = 200
# Of a long text's tokens, so many are shown, around the first that differs.
SHOWN_TOKENS = 24


@dataclass(frozen=True, kw_only=True)
class Tokens:
    text: str
    ids: list[int]
    tokens: list[str]


@dataclass(frozen=True, kw_only=True)
class TokenComparison:
    source: Tokens
    output: Tokens
    first_difference: int | None  # an index into the ids
    finding: str


@dataclass(frozen=True, kw_only=True)
class TextResult:
    text: str
    pair: str | None = None  # the second text
    tokens: TokenComparison
    generated: TokenComparison | None = None

    @property
    def parts(self) -> tuple[str, ...]:
        return (self.text,) if self.pair is None else (self.text, self.pair)

    @property
    def ids_differ(self) -> bool:
        return self.tokens.first_difference is not None

    def rows(self) -> list[tuple[str, str]]:
        """The first, which has the text, is the heading."""
        rows = [("text", quoted(self.text, self.pair)), ("token ids", self.tokens.finding)]
        if (at := self.tokens.first_difference) is not None:
            rows.append(("  source", _around(self.tokens.source, at)))
            rows.append(("  output", _around(self.tokens.output, at)))
        if self.generated:
            rows.append(("generation", self.generated.finding))
            rows.append(("  source", quoted(self.generated.source.text)))
            rows.append(("  output", quoted(self.generated.output.text)))
        return rows


def quoted(text: str, pair: str | None = None) -> str:
    shown = text if len(text) <= SHOWN_CHARACTERS else f"{text[:SHOWN_CHARACTERS]}..."
    return repr(shown) if pair is None else f"{shown!r} with {pair!r}"


def first_difference(ours: Sequence[int], theirs: Sequence[int]) -> int | None:
    if ours == theirs:
        return None
    differing = (index for index, (one, other) in enumerate(zip(ours, theirs)) if one != other)
    return next(differing, min(len(ours), len(theirs)))


def token_at(tokens: Tokens, index: int) -> str:
    if index >= len(tokens.ids):
        return "none"
    return f"{tokens.tokens[index]!r} ({tokens.ids[index]})"


def where_they_part(ours: Tokens, theirs: Tokens, index: int) -> str:
    return (
        f"token {index + 1} is {token_at(ours, index)} in the source "
        f"and {token_at(theirs, index)} in the output"
    )


def _around(tokens: Tokens, index: int) -> str:
    start = max(0, index - SHOWN_TOKENS // 2)
    end = start + SHOWN_TOKENS
    words = ["..."] if start else []
    words += map(repr, tokens.tokens[start:end])
    if end < len(tokens.tokens):
        words.append("...")
    return " ".join(words)
