"""Greedy generation on both sides, and whether rounding or a fault parts the two."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from ..tensors.dtypes import Array
from . import measures
from .processes import LibraryFailure
from .side_tokenizer import SideTokenizer
from .sides import Side, SideRun
from .text_results import TokenComparison, Tokens, first_difference, token_at, where_they_part

CAUSAL = "causal-lm"
SEQ2SEQ = "seq2seq-lm"
NEW_TOKENS = 20
# How far a library's logits move, relative to the largest, when it computes them from its cache.
CACHE_ROUNDING = 1e-5


class Continuation(NamedTuple):
    prompt: list[int]
    start: list[int]  # what a decoder of its own begins with; empty for a causal model
    new: list[int]
    by_loop: bool


class Parting(NamedTuple):
    comparison: TokenComparison
    is_fault: bool


@dataclass(kw_only=True, eq=False)
class Continuer:
    """A side whose model is still loaded from `run`."""

    side: Side
    run: SideRun
    tokenizer: SideTokenizer
    head: str
    # Why its library's own `generate` is not used, once that is known.
    loop_reason: str | None = None

    def write(self, prompt: list[int], count: int) -> Continuation:
        setup = self.run.setup
        if setup.path is None:
            self.loop_reason = "it was not loaded by its library"
        if not self.loop_reason:
            try:
                whole = self.side.worker(setup.layout).call("generate", prompt=prompt, count=count)
            except LibraryFailure as failure:
                self.loop_reason = f"{setup.layout.library}'s generate fails: {failure.summary}"
            else:
                if self.head == SEQ2SEQ:
                    return Continuation(prompt, whole[:1], whole[1:], by_loop=False)
                return Continuation(prompt, [], whole[len(prompt) :], by_loop=False)
        return self._loop(prompt, count)

    def _loop(self, prompt: list[int], count: int) -> Continuation:
        start_id, end_ids = self.side.worker(self.run.setup.layout).call("generation_marks")
        start = [start_id] if self.head == SEQ2SEQ else []
        written = Continuation(prompt, start, [], by_loop=True)
        for step in range(count):
            written.new.append(int(self.logits(written, step).argmax()))
            if written.new[-1] in end_ids:
                break
        return written

    def logits(self, written: Continuation, step: int) -> Array:
        """For the token that follows the first `step` new ones."""
        before = written.new[:step]
        if written.start:
            feed = {"input_ids": written.prompt, "decoder_input_ids": written.start + before}
        else:
            feed = {"input_ids": written.prompt + before}
        feed["attention_mask"] = [1] * len(feed["input_ids"])
        return np.array(self.side.worker(self.run.setup.layout).call("next_logits", rows=feed))

    def tokens(self, ids: Sequence[int]) -> Tokens:
        return Tokens(
            text=self.tokenizer.decode(ids), ids=list(ids), tokens=self.tokenizer.spelled(ids)
        )


def compare(
    continuers: Sequence[Continuer], written: Sequence[Continuation], tolerance: float
) -> Parting:
    """Each sequence has the source's and then the output's."""
    ours, theirs = written
    source, output = (continuer.tokens(own.new) for continuer, own in zip(continuers, written))
    at = first_difference(ours.new, theirs.new)
    is_fault = False
    if ours.start != theirs.start:
        starts = [
            token_at(continuer.tokens(own.start), 0) for continuer, own in zip(continuers, written)
        ]
        finding = (
            f"the decoder's start token is {starts[0]} in the source and {starts[1]} in the output"
        )
        at, is_fault = 0, True
    elif at is None:
        finding = f"the same {len(ours.new)} tokens"
    else:
        why, is_fault = _why(continuers, written, at, tolerance)
        finding = f"{where_they_part(source, output, at)}: {why}"
    comparison = TokenComparison(source=source, output=output, first_difference=at, finding=finding)
    return Parting(comparison, is_fault)


def _why(
    continuers: Sequence[Continuer], written: Sequence[Continuation], at: int, tolerance: float
) -> tuple[str, bool]:
    """In words, and whether that is a fault."""
    ours, theirs = written
    if ours.prompt != theirs.prompt:
        return "they began from different ids", False  # which is the tokenizers' fault
    # A model that weightport built has not read the folder's generation settings.
    are_ends_known = all(continuer.run.setup.path for continuer in continuers)
    # And a loop knows nothing of penalties or forced tokens.
    are_settings_applied = not ours.by_loop and not theirs.by_loop
    for continuer, own in zip(continuers, written):
        if at == len(own.new):
            last = token_at(continuer.tokens(own.new[-1:]), 0)
            return (
                f"only the {continuer.side.role} stops at the end token {last}",
                are_ends_known,
            )

    our_logits, their_logits = (continuer.logits(ours, at) for continuer in continuers)
    error = measures.relative_error(our_logits, their_logits)
    if error > tolerance:
        return f"the logits there have a relative error of {error:.1e}", True
    if is_near_tie(our_logits, their_logits, ours.new[at], theirs.new[at]):
        return "the two are a near tie, which rounding decides", False
    role = "output" if ours.new[at] == our_logits.argmax() else "source"
    return (
        f"the logits agree, but the {role}'s generate passes over the likeliest token, as under a "
        "repetition penalty or another generation setting that the other side does not apply"
    ), are_settings_applied


def is_near_tie(ours: Array, theirs: Array, our_choice: int, their_choice: int) -> bool:
    """Whether the two tokens lie closer than the two sides' arithmetic moves their logits."""
    chosen = [our_choice, their_choice]
    noise = np.abs(ours - theirs)[chosen].sum() + CACHE_ROUNDING * np.abs(ours).max()
    return bool(abs(ours[our_choice] - ours[their_choice]) <= noise)
