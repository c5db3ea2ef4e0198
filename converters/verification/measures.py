"""How far two runs are apart, block by block, and where that begins."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ..frameworks.taps import Activations
from ..tensors.dtypes import Array

# By the narrowest type to which one side's weights were rounded. The docs give the measured drift
# that these rest on.
TOLERANCES = {"float64": 1e-4, "float32": 1e-4, "float16": 2e-2, "bfloat16": 1e-1}
# What the frameworks' own arithmetic may add between models whose weights and settings agree.
ARITHMETIC = 5e-4
# The error that float32's rounding alone gives.
ROUNDING = 1e-7
# The factor by which an error must grow in one block to count as a leap.
JUMP = 10


@dataclass(frozen=True)
class Measure:
    name: str
    call: int  # counts from 1, for a block that runs more than once
    error: float  # the largest difference over `scale`; infinite for NaN or another shape
    scale: float  # the source's largest value


def scale_of(values: Array) -> float:
    return float(np.abs(values).max(initial=0))


def relative_error(ours: Array, theirs: Array) -> float:
    are_finite = np.isfinite(ours).all() and np.isfinite(theirs).all()
    if ours.shape != theirs.shape or not are_finite:
        return math.inf
    gap = scale_of(ours.astype(np.float64) - theirs)
    return gap / (scale_of(ours) or 1)


def compare(source: Activations, output: Activations, mask: Array | None = None) -> list[Measure]:
    """Pair the two runs' results by their block's name and by the count of its calls."""
    theirs = _by_name_and_call(output, mask)
    measures = []
    for (name, call), ours in _by_name_and_call(source, mask).items():
        if (name, call) in theirs:
            error = relative_error(*_on_one_grid(ours, theirs[name, call]))
            measures.append(Measure(name=name, call=call, error=error, scale=scale_of(ours)))
    return measures


def error_between(ours: Array, theirs: Array, mask: Array | None) -> float:
    return relative_error(*_on_one_grid(unpadded(ours, mask), unpadded(theirs, mask)))


def unpadded(values: Array, mask: Array | None) -> Array:
    """What a model gives at padded positions means nothing."""
    is_padded = mask is not None and values.shape[:2] == mask.shape
    return values[mask != 0] if is_padded else values


def _on_one_grid(ours: Array, theirs: Array) -> tuple[Array, Array]:
    """One library may keep an image's patches in rows and columns, and the other in one row."""
    if {ours.ndim, theirs.ndim} != {3, 4}:
        return ours, theirs
    return _in_one_row(ours), _in_one_row(theirs)


def _in_one_row(patches: Array) -> Array:
    return patches.reshape(len(patches), -1, patches.shape[-1])


def _by_name_and_call(activations: Activations, mask: Array | None) -> dict[tuple[str, int], Array]:
    calls: Counter[str] = Counter()
    results = {}
    for name, values in activations:
        calls[name] += 1
        results[name, calls[name]] = unpadded(values, mask)
    return results


def onset(measures: Sequence[Measure], tolerance: float) -> int | None:
    """Where the runs part, if they do.

    That is the first block past the tolerance, or an earlier one where the error leapt toward it.
    """
    past = [index for index, measure in enumerate(measures) if measure.error > tolerance]
    if not past:
        return None
    noise = ROUNDING
    for index, measure in enumerate(measures[: past[0]]):
        if measure.error > max(JUMP * noise, tolerance / JUMP):
            return index
        noise = max(noise, measure.error)
    return past[0]
