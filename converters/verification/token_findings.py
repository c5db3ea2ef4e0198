"""One pass of two tokenizers over the user's texts and our own, and what came of it."""

from collections.abc import Sequence

from .text_results import TextResult, quoted
from .token_ids import TokenizerPair
from .token_limits import KnownLimits


class Findings:
    def __init__(
        self, pair: TokenizerPair, limits: KnownLimits, texts: Sequence[str], *, with_pair: bool
    ) -> None:
        self._pair = pair
        self._limits = limits
        self.count = len(texts)
        self.notes: list[str] = []
        # By each limit's sentence, the first text that shows it.
        self.excused: dict[str, TextResult] = {}
        self.asked = [pair.compare([text], pair.source.encode([text])) for text in texts]
        # Those of the user's texts whose ids differ for no known reason.
        self.unexplained = [result for result in self.asked if self._is_unexplained(result)]
        # What else is wrong, in words, and the string of ours that shows it.
        self.faults: list[str] = []
        self.shown: list[TextResult] = []
        if not self.unexplained:
            self._try_our_strings(with_pair=with_pair)
            self._compare_vocabularies()

    def _is_unexplained(self, result: TextResult) -> bool:
        if not result.ids_differ:
            return False
        limit = self._limits.explaining(result, self._pair)
        if limit:
            self.excused.setdefault(limit.sentence, result)
        return limit is None

    def _try_our_strings(self, *, with_pair: bool) -> None:
        for parts in self._pair.unasked(with_pair=with_pair):
            ours = self._pair.source.encode(parts)
            if ours.error:
                self.notes.append(f"The source's tokenizer fails on {quoted(*parts)}: {ours.error}")
                continue
            self.count += 1
            result = self._pair.compare(parts, ours)
            if self._is_unexplained(result):
                self.faults.append(ids_in_words(result))
                self.shown.append(result)
                return

    def _compare_vocabularies(self) -> None:
        """No few strings reach every token."""
        ours, theirs = self._pair.source.vocabulary, self._pair.output.vocabulary
        self.faults += [
            f"the token {token!r} has the id {ours[token]} in the source's vocabulary "
            f"and {theirs[token]} in the output's"
            for token in self._pair.moved()[:1]
        ]
        if lacking := self._pair.lacking():
            self.notes.append(
                f"The output's vocabulary lacks {len(lacking)} of the source's tokens, such as "
                f"{lacking[0]!r}."
            )


def ids_in_words(result: TextResult) -> str:
    return f"the tokenizers differ on {quoted(*result.parts)}, where {result.tokens.finding}"
