"""Whether a table sends a layer's weights to the wrong layer, judged by what each layer takes."""

from collections.abc import Sequence
from itertools import combinations

from .causes import Cause
from .paired_runs import PairedRuns, Row, SeenCall

KIND = "mispaired"
# How many rows before the first that differs are searched for parallel layers.
LOOK_BACK = 12
# Inputs are told apart by their summaries, which rounding moves this far at the least.
LEAST_TOLERANCE = 1e-5


def same_input(ours: SeenCall, theirs: SeenCall | None, tolerance: float) -> bool | None:
    """None if a recording does not say."""
    if theirs is None or ours.taken is None or theirs.taken is None:
        return None
    return ours.taken.distance(theirs.taken) <= max(tolerance, LEAST_TOLERANCE)


def misplaced(row: Row, runs: PairedRuns) -> Cause | None:
    """If another of the target's layers stands where this row's layer does in the source."""
    ours, theirs = row.ours, row.theirs
    if theirs is None or row.is_output:
        return None
    partner_takes_it = same_input(ours, theirs, runs.tolerance)
    if partner_takes_it is not False and not row.sizes_differ:
        return None
    fitting = _fitting(ours, theirs, runs)
    if not fitting:
        return None
    if partner_takes_it is False:
        evidence = "which takes another input"
    else:
        evidence = f"which gives {list(theirs.result.shape)} for its {list(ours.result.shape)}"
    return Cause(
        KIND,
        f"{ours.module} is paired with the target's {theirs.module}, {evidence}. "
        f"The layer that fits is {fitting[0].module}",
    )


def _fitting(ours: SeenCall, partner: SeenCall, runs: PairedRuns) -> list[SeenCall]:
    """Layers like the partner, with this one's input and size of result. The likeliest is first."""
    shapes = runs.theirs.shapes
    placed = {
        row.theirs.number for row in runs.rows if row.theirs and row.measure.error <= runs.tolerance
    }
    fitting = [
        call
        for call in runs.theirs.all
        if call.module != partner.module
        and shapes.get(call.module) == shapes[partner.module]
        and call.result.size == ours.result.size
        and same_input(ours, call, runs.tolerance) is not False
    ]
    if ours.taken is None or partner.taken is None:
        fitting = [call for call in fitting if call.number not in placed]
    return sorted(fitting, key=lambda call: (call.number in placed, abs(call.number - ours.number)))


def parallel_layers(earlier: Sequence[Row], runs: PairedRuns) -> list[tuple[Row, Row]]:
    """Pairs of one shape and one input, whose rows agree even if exchanged. The latest is first."""
    shapes = runs.ours.shapes
    recent = [row for row in earlier[-LOOK_BACK:] if row.theirs and not row.is_output]
    return [
        (first, second)
        for first, second in combinations(recent, 2)
        if first.ours.module != second.ours.module
        and shapes[first.ours.module] == shapes[second.ours.module]
        and first.ours.result.shape == second.ours.result.shape
        and same_input(first.ours, second.ours, 0)
    ][::-1]


def crossed(first: Row, second: Row) -> Cause | None:
    """If the target runs the partners of two parallel layers in the opposite order."""
    if not first.theirs or not second.theirs or first.theirs.number <= second.theirs.number:
        return None
    return Cause(
        KIND,
        f"{first.ours.module} and {second.ours.module} take one input, and their partners run in "
        f"the opposite order, so they may be exchanged. {first.ours.module} is paired with the "
        f"target's {first.theirs.module}. The layer that fits that order is {second.theirs.module}",
    )
