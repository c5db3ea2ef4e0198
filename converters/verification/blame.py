"""Where two checkpoints' runs part, and whether a weight or a setting is the cause."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..errors import ConversionError
from ..live.building import uncorrected_differences
from ..planning import from_canonical
from . import causes
from .block_taps import is_within
from .causes import Cause
from .measures import Measure
from .setups import Setup
from .side_by_side import SETTING_KINDS, CheckpointPair, Runs
from .sides import Side

CORRECTED = {
    "activation": "the activation is not the one that the config asks for",
    "epsilon": "a norm's epsilon is not the one that the config asks for",
    "masks": "padding turns the results into NaN",
    "spans": "the end logits are a copy of the start logits",
    "padding": "the stem's pooling is padded otherwise than in the original",
    "bias": "a bias is loaded and never added",
}
NOT_FOUND = Cause(
    causes.NOT_FOUND.kind,
    f"{causes.NOT_FOUND.detail}. That is by the tables' own account, so suspect their rules and "
    "settings for this block",
)


class Culprit(NamedTuple):
    block: str
    cause: Cause


class _Trial(NamedTuple):
    """One side built again, with one thing put right."""

    side: Side
    setup: Setup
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
    if setting := _setting_at_fault(pair, runs, found[start]):
        return Culprit(found[start].name, setting)
    return by_weight or Culprit(found[start].name, _known_difference(pair) or NOT_FOUND)


def _known_difference(pair: CheckpointPair) -> Cause | None:
    """One that the tables state of a side's library, and have no correction for."""
    written = pair.output.model.layout
    head = written.stand_in(pair.probe.head)
    try:
        from_canonical.expressible_scope(written, pair.source.model.config, head, "float32")
    except ConversionError as refusal:
        return Cause("library", str(refusal).partition("\n")[0].rstrip("."))
    for side in (pair.output, pair.source):
        model = side.model
        if warnings := uncorrected_differences(model.layout, model.config, pair.probe.head):
            return Cause("library", f"for the {side.role}, {warnings[0].rstrip('.')}")
    return None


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
    for block in pair.probe.blocks:
        if any(is_within(tensor, prefix) for prefix in block.owns):
            return block.name
    for result in pair.probe.results:
        if is_within(tensor, result):
            return result
    return pair.probe.results[0] if pair.probe.results else None


def _setting_at_fault(pair: CheckpointPair, runs: Runs, block: Measure) -> Cause | None:
    """Put one thing right at a time, and blame that which removes most of the block's error."""
    best = None
    least = block.error / 2
    trials = (*_corrections(runs), *_own_readings(pair, runs), *_settings(pair, runs))
    for trial in trials:
        try:
            again = trial.side.run(trial.setup, pair.probe)
        except ConversionError:
            continue
        remaining = _error_at(block, pair.measure({**runs, trial.side: again}))
        if remaining < least:
            # A later trial makes an earlier one's change too, so it must do clearly better.
            least = remaining / 2
            detail = f"{trial.cause.detail}; put right, the error there falls to {remaining:.1e}"
            best = Cause(trial.cause.kind, detail)
    return best


def _error_at(block: Measure, found: Sequence[Measure]) -> float:
    same = (item for item in found if (item.name, item.call) == (block.name, block.call))
    return next(same, block).error


def _corrections(runs: Runs) -> Iterator[_Trial]:
    for side, run in reversed(list(runs.items())):
        library = run.setup.layout.library
        for name in run.setup.withheld:
            if name in CORRECTED:
                cause = Cause(name, f"in {library}'s own class, {CORRECTED[name]}")
                yield _Trial(side, run.setup.with_correction(name), cause)


def _own_readings(pair: CheckpointPair, runs: Runs) -> Iterator[_Trial]:
    """A side that its library loaded, built instead from what weightport takes it to be."""
    for side, run in runs.items():
        if run.setup.path is None:
            continue
        try:
            setup = side.built_like(run.setup, pair.probe.head)
        except ConversionError:
            continue
        if setup.layout is not run.setup.layout:
            continue
        class_name = run.setup.recipe.class_path.rpartition(".")[2]
        lacking = f" with {run.unfilled[0]} unfilled" if run.unfilled else ""
        detail = (
            f"what {run.setup.layout.library} makes of the {side.role}, a {class_name}"
            f"{lacking}, is not the {side.model.family.name} model that weightport takes it for"
        )
        yield _Trial(side, setup, Cause("reading", detail))


def _settings(pair: CheckpointPair, runs: Runs) -> Iterator[_Trial]:
    ours, theirs = pair.source.model.config, pair.output.model.config
    for kind, names in pair.differing_settings().items():
        changed = ours.with_settings({name: theirs.settings[name] for name in names})
        try:
            setup = pair.source.built_like(runs[pair.source].setup, pair.probe.head, changed)
        except ConversionError:
            continue
        cause = Cause(kind if kind in SETTING_KINDS.values() else "setting", pair.in_words(names))
        yield _Trial(pair.source, setup, cause)
