"""Where two checkpoints' runs part, and whether a weight or a setting is the cause."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from ..errors import ConversionError
from ..frameworks.recipe import Recipe
from . import causes
from .block_taps import is_within
from .causes import Cause
from .measures import Measure
from .side_by_side import SETTING_KINDS, CheckpointPair, Runs
from .sides import Side

CORRECTED = {
    "activation": "the activation is not the one that the config asks for",
    "epsilon": "a norm's epsilon is not the one that the config asks for",
    "spans": "the end logits are a copy of the start logits",
    "padding": "the stem's pooling is padded otherwise than in the original",
}


class Culprit(NamedTuple):
    block: str
    cause: Cause


class _Trial(NamedTuple):
    """One side built again, with one thing put right."""

    side: Side
    recipe: Recipe
    cause: Cause


def culprit(
    pair: CheckpointPair, runs: Runs, found: Sequence[Measure], start: int, tolerance: float
) -> Culprit:
    """`start` is the measure at which the error sets in."""
    # A damaged weight may move its own block less than it moves those after it.
    first_over = next(index for index, measure in enumerate(found) if measure.error > tolerance)
    by_weight = _damaged_weight(pair, found[: first_over + 1])
    if by_weight and by_weight.block in [measure.name for measure in found[: start + 1]]:
        return by_weight
    # A setting may have parted the runs before any damaged weight did.
    if setting := _setting_at_fault(pair, runs, start, error=found[start].error):
        return Culprit(found[start].name, setting)
    return by_weight or Culprit(found[start].name, causes.NOT_FOUND)


def _damaged_weight(pair: CheckpointPair, found: Sequence[Measure]) -> Culprit | None:
    for measure in found:
        own = [name for name in pair.our_weights if _owner(pair, name) == measure.name]
        suspects = [name for name in own if name in pair.changed]
        if suspects:
            cause = causes.explain(suspects[0], pair.our_weights, pair.their_weights, own)
            return Culprit(measure.name, cause)
    return None


def _owner(pair: CheckpointPair, tensor: str) -> str | None:
    """The block or result that a tensor goes into. One in no block goes into the first result."""
    for block in pair.blocks:
        if any(is_within(tensor, prefix) for prefix in block.owns):
            return block.name
    for result in pair.results:
        if is_within(tensor, result):
            return result
    return pair.results[0] if pair.results else None


def _setting_at_fault(pair: CheckpointPair, runs: Runs, start: int, error: float) -> Cause | None:
    """Put one thing right at a time, and blame that which removes most of the block's error."""
    best = None
    least = error / 2
    for trial in (*_corrections_to_try(pair), *_settings_to_try(pair)):
        try:
            again = pair.run(trial.side, trial.recipe)
            remaining = pair.measure({**runs, trial.side: again})[start].error
        except ConversionError:
            continue
        if remaining < least:
            least = remaining
            detail = f"{trial.cause.detail}; put right, the error there falls to {remaining:.1e}"
            best = Cause(trial.cause.kind, detail)
    return best


def _corrections_to_try(pair: CheckpointPair) -> Iterator[_Trial]:
    if not pair.stock:
        return
    for side in (pair.output, pair.source):
        stock = pair.recipe(side)
        for name in dict.fromkeys(side.recipe().corrections):
            if name in CORRECTED:
                cause = Cause(name, f"in {side.layout.library}'s own class, {CORRECTED[name]}")
                yield _Trial(side, replace(stock, corrections=[*stock.corrections, name]), cause)


def _settings_to_try(pair: CheckpointPair) -> Iterator[_Trial]:
    ours, theirs = pair.source.model.config, pair.output.model.config
    for kind, names in pair.differing_settings().items():
        try:
            recipe = pair.source.recipe(
                ours.with_settings({name: theirs.settings[name] for name in names})
            )
        except ConversionError:
            continue
        cause = Cause(kind if kind in SETTING_KINDS.values() else "setting", pair.in_words(names))
        yield _Trial(pair.source, recipe, cause)
