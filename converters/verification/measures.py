"""How far two runs are apart, block by block, and where that begins."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ..frameworks.taps import Activations
from ..tensors.dtypes import Array

# By the narrowest type to which one side's weights were rounded. docs/verify.md has the drift that set them.
TOLERANCES = {"float64": 1e-4, "float32": 1e-4, "float16": 2e-2, "bfloat16": 1e-1}
# What the frameworks' own arithmetic may add between models whose weights and settings agree.
ARITHMETIC = 5e-4
ROUNDING = 1e-7
JUMP = 10


@dataclass(frozen=True)
class Measure:
    name: str
    call: int  # counts from 1, for a block that runs more than once
    error: float  # the largest difference over the source's largest value; infinite for NaN or another shape
    scale: float


def relative_error(ours: Array, theirs: Array) -> tuple[float, float]:
    scale = float(np.abs(ours).max(initial=0))
    if ours.shape != theirs.shape or not (np.isfinite(ours).all() and np.isfinite(theirs).all()):
        return math.inf, scale
    gap = float(np.abs(ours.astype(np.float64) - theirs).max(initial=0))
    return gap / (scale or 1), scale


def compare(source: Activations, output: Activations, mask: Array | None = None) -> list[Measure]:
    """Pair the runs by name and by count of calls. What a model gives at padded positions means nothing."""

    def keyed(activations: Activations) -> dict[tuple[str, int], Array]:
        calls: Counter[str] = Counter()
        found = {}
        for name, values in activations:
            calls[name] += 1
            is_padded = mask is not None and values.shape[:2] == mask.shape
            found[name, calls[name]] = values[mask != 0] if is_padded else values
        return found

    ours, theirs = keyed(source), keyed(output)
    return [Measure(*key, *relative_error(ours[key], theirs[key])) for key in ours if key in theirs]


def onset(measures: Sequence[Measure], tolerance: float) -> int | None:
    """Where the runs part: the first block past the tolerance, or an earlier one at which the error leapt toward it."""
    first = next(
        (index for index, measure in enumerate(measures) if measure.error > tolerance), None
    )
    noise = ROUNDING
    for index, measure in enumerate(measures[:first] if first else ()):
        if measure.error > max(JUMP * noise, tolerance / JUMP):
            return index
        noise = max(noise, measure.error)
    return first
