"""Two tokenizers side by side: the strings to try, their ids, and why those differ."""

import unicodedata
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from .side_tokenizer import SideTokenizer, Tokenized
from .sides import OUTPUT, SOURCE
from .text_results import TextResult, TokenComparison, Tokens, first_difference, where_they_part

# Each tries one thing, so that a known limit of a library excuses no more than that.
AWKWARD = (
    "the quick brown fox jumps over the lazy dog",
    "The Quick BROWN fox met McDonald in Paris",
    "it's over, isn't it? well... (no!) - \"a/b\" & c_d",
    "in 2024 we paid 1234567.89 for 3 of 007",
    "two  spaces and     five",
    " a space before and after ",
    "one line\nanother\n\n\nafter blank lines\r\n\tand a tab",
    "caf\u00e9 na\u00efve \u00c5ngstr\u00f6m stra\u00dfe",
    "cafe\u0301 with a combining accent",
    "\u4f60\u597d\uff0c\u4e16\u754c\u3002\u6771\u4eac\u3078\u884c\u304f \ud55c\uad6d\uc5b4",
    "good \U0001f600 job\U0001f44d\U0001f3fd \u2764\ufe0f",
)
AWKWARD_PAIR = ("where is the fox", "it is over the dog")
# Of the added tokens, and of those that the output lacks, so many are tried in a text.
MOST_TRIED = 24
CHANGES_TO_TEXT: dict[str, Callable[[str], str]] = {
    "lowers the case of the text": str.lower,
    "strips accents": lambda text: _without_accents(text),
    "lowers the case and strips accents": lambda text: _without_accents(text.lower()),
    "puts a space before the text": lambda text: f" {text}",
}


@dataclass(frozen=True, kw_only=True)
class TokenizerPair:
    source: SideTokenizer
    output: SideTokenizer
    has_segments: bool  # whether the model is told which text of a pair a token is in

    def unasked(self, *, with_pair: bool) -> Iterator[Sequence[str]]:
        """The awkward strings, and then a text around each token that may have been lost."""
        yield from ([text] for text in AWKWARD)
        if with_pair and self.source.takes_pairs and self.output.takes_pairs:
            yield AWKWARD_PAIR
        ours = self.source
        lacking = [ours.decode([ours.vocabulary[token]]) for token in self.lacking()[:MOST_TRIED]]
        for token in dict.fromkeys([*_both_ends(ours.added), *lacking]):
            yield [f"a {token} b"]

    def lacking(self) -> list[str]:
        """The source's tokens that the output does not have, from the last one back."""
        ours = self.source.vocabulary
        return sorted(ours.keys() - self.output.vocabulary.keys(), key=lambda token: -ours[token])

    def moved(self) -> list[str]:
        """The tokens that both have, under different ids."""
        ours, theirs = self.source.vocabulary, self.output.vocabulary
        moved = [token for token, number in ours.items() if theirs.get(token, number) != number]
        return sorted(moved, key=ours.__getitem__)

    def compare(self, parts: Sequence[str], ours: Tokenized) -> TextResult:
        """`ours` is what the source made of the text."""
        theirs = self.output.encode(parts)
        text = parts[0]
        source = Tokens(text=text, ids=ours.ids, tokens=self.source.spelled(ours.ids))
        output = Tokens(text=text, ids=theirs.ids, tokens=self.output.spelled(theirs.ids))
        at = first_difference(ours.ids, theirs.ids)
        finding = f"the same {len(ours.ids)}"
        if theirs.error:
            at, finding = 0, f"the output's tokenizer fails ({theirs.error})"
        elif at is not None:
            finding = (
                f"{where_they_part(source, output, at)}: {self._why(parts, source, output, at)}"
            )
        elif self.has_segments and ours.segments != theirs.segments:
            at = first_difference(ours.segments, theirs.segments)
            finding = (
                f"the ids are the same, but their segments are {ours.segments} in the source "
                f"and {theirs.segments} in the output"
            )
        return TextResult(
            text=text,
            pair=parts[1] if len(parts) > 1 else None,
            tokens=TokenComparison(
                source=source, output=output, first_difference=at, finding=finding
            ),
        )

    def _why(self, parts: Sequence[str], ours: Tokens, theirs: Tokens, at: int) -> str:
        if ours.tokens[at : at + 1] == theirs.tokens[at : at + 1]:
            return "the two vocabularies give that token different ids"
        source = _Reading(SOURCE, self.source, ours)
        output = _Reading(OUTPUT, self.output, theirs)
        for look in (_mark_added, _text_changed, _token_known):
            for one, other in ((source, output), (output, source)):
                if habit := look(one, other, parts, at):
                    return f"only the {one.role} {habit}"
        return "they clean or split the text differently"


class _Reading(NamedTuple):
    role: str
    tokenizer: SideTokenizer
    made: Tokens


# Each of the next three gives what the one side does and the other does not, if that explains it.


def _mark_added(one: _Reading, other: _Reading, parts: Sequence[str], at: int) -> str | None:
    ids, tokens = one.made.ids, one.made.tokens
    if ids[1:] == other.made.ids and ids[0] in one.tokenizer.marks():
        return f"adds the start token {tokens[0]!r}"
    if ids[:-1] == other.made.ids and ids[-1] in one.tokenizer.marks():
        return f"adds the end token {tokens[-1]!r}"
    return None


def _text_changed(one: _Reading, other: _Reading, parts: Sequence[str], at: int) -> str | None:
    for words, change in CHANGES_TO_TEXT.items():
        if other.tokenizer.encode([change(part) for part in parts]).ids == one.made.ids:
            return words
    return None


def _token_known(one: _Reading, other: _Reading, parts: Sequence[str], at: int) -> str | None:
    for token in one.made.tokens[at : at + 2]:  # a space may come before it
        if token not in other.tokenizer.vocabulary:
            return f"has the token {token!r}"
        is_added = token in one.tokenizer.added and token in parts[0]
        if is_added and other.made.tokens.count(token) < one.made.tokens.count(token):
            return f"keeps the added token {token!r} whole"
    return None


def _both_ends(tokens: Sequence[str]) -> list[str]:
    """A user's own tokens come first or last among hundreds of reserved ones."""
    half = MOST_TRIED // 2
    return [*tokens[:half], *tokens[-half:]]


def _without_accents(text: str) -> str:
    decomposed = unicodedata.normalize("NFD", text)
    return "".join(char for char in decomposed if unicodedata.category(char) != "Mn")
