"""Lazy tensors that are invented, and read from nowhere."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Literal

import numpy as np

from .boxes import Box, Shape, boxes, extent
from .dtypes import Array, carrier, numpy_dtype
from .lazy import Tensor


@dataclass(frozen=True)
class Formula:
    """Works out elements from their indexes, given as one array for each axis."""

    text: str
    function: Callable[[Sequence[Array]], Array] = field(compare=False, repr=False)


# What an invented tensor holds: one number throughout, 0, 1, 2... along its last axis, or else
# what a formula gives.
Filling = float | Literal["range"] | Formula


class Filled(Tensor):
    def __init__(self, dtype: str, shape: Shape, value: float) -> None:
        self.dtype = dtype
        self.shape = shape
        self.value = value

    def read(self, box: Box) -> Array:
        return np.full(extent(box), self.value, numpy_dtype(self.dtype)).view(carrier(self.dtype))


class Counting(Tensor):
    """0, 1, 2... along the last axis."""

    def __init__(self, dtype: str, shape: Shape) -> None:
        self.dtype = dtype
        self.shape = shape

    def read(self, box: Box) -> Array:
        row = np.arange(box[-1].start, box[-1].stop, dtype=self.dtype)
        return np.broadcast_to(row.view(carrier(self.dtype)), extent(box)).copy()


class WorkedOut(Tensor):
    def __init__(self, dtype: str, shape: Shape, formula: Formula) -> None:
        self.dtype = dtype
        self.shape = shape
        self.formula = formula

    def read(self, box: Box) -> Array:
        values = self.formula.function(np.ix_(*(np.arange(run.start, run.stop) for run in box)))
        return np.full(extent(box), values, numpy_dtype(self.dtype)).view(carrier(self.dtype))


def filled(dtype: str, shape: Shape, value: Filling) -> Tensor:
    if isinstance(value, Formula):
        return WorkedOut(dtype, shape, value)
    return Counting(dtype, shape) if value == "range" else Filled(dtype, shape, value)


def is_range(tensor: Tensor) -> bool:
    """Whether it holds 0, 1, 2... along its last axis, in whatever dtype."""
    return all(
        (tensor.values(box) == np.arange(box[-1].start, box[-1].stop)).all()
        for box in boxes(tensor.shape, 1 << 18)
    )
