"""Check what was written, so that a fast and wrong result cannot count."""

import sys
from collections.abc import Callable
from pathlib import Path

import numpy as np

from converters import diff, open_checkpoint
from converters.tensors.dtypes import Array

Agreement = Callable[[Array, Array], bool]

# What sums of float32 may differ by, where their terms cancel.
FLOAT32_SLACK = 1e-8


def same_bits(first: Array, second: Array) -> bool:
    return first.dtype == second.dtype and first.tobytes() == second.tobytes()


def within_one_rounding(first: Array, second: Array) -> bool:
    step = np.spacing(np.abs(first)).astype(np.float32)
    is_near = _gaps(first, second) <= step + FLOAT32_SLACK
    return first.dtype == second.dtype and bool(is_near.all())


def within(largest_gap: float) -> Agreement:
    return lambda first, second: bool(_gaps(first, second).max() <= largest_gap)


def _gaps(first: Array, second: Array) -> Array:
    gaps: Array = np.abs(first.astype(np.float32) - second.astype(np.float32))
    return gaps


def require_tensors(expected: Path, written: Path, agree: Agreement = same_bits) -> None:
    """Under their stored names."""
    first, second = open_checkpoint(expected), open_checkpoint(written)
    if lone := set(first) ^ set(second):
        sys.exit(f"only one of {expected} and {written} has {min(lone)}")
    for name, array in first.items():
        other = second[name]
        if array.shape != other.shape or not agree(array, other):
            sys.exit(f"{expected} and {written} differ in {name}")


def require_model(source: Path, written: Path) -> None:
    """Bit for bit, in whichever layout it was written."""
    comparison = diff(source, written, config=source / "config.json")
    if not comparison.ok:
        sys.exit(f"{source} and {written} differ:\n{comparison}")
