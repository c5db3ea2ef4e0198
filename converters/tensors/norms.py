"""Weights that a layer works out each time it runs: by a weight norm, or by a spectral norm."""

from collections.abc import Callable, Iterable
from functools import cached_property, partial
from math import prod

import numpy as np

from .boxes import Box, Shape, boxes, extent, tiles, whole_box
from .dtypes import FLOATS, Array, carrier, cast
from .lazy import Grain, Tensor

# How many elements are held as float64 at a time.
STEP = 1 << 18


def _steps(weight: Tensor) -> Iterable[Box]:
    return tiles(whole_box(weight.shape), weight.grain().axes, STEP) if weight.size else ()


def has_lengths(weight: Tensor, axis: int, lengths: Shape) -> bool:
    """Whether there is one length for each index of the axis, or one for the whole."""
    is_weight = weight.dtype in FLOATS and axis < len(weight.shape)
    return is_weight and prod(lengths) in (1, weight.shape[axis])


def has_vectors(weight: Tensor, left: Tensor, right: Tensor, axis: int) -> bool:
    if weight.dtype not in FLOATS or axis >= len(weight.shape):
        return False
    return left.shape == (weight.shape[axis],) and left.size * right.size == weight.size


def lengths_of(weight: Tensor, axis: int, count: int) -> Array:
    """The Euclidean length at each index of the axis, or that of the whole if `count` is 1."""
    squares = np.zeros(weight.shape[axis])
    others = tuple(other for other in range(len(weight.shape)) if other != axis)
    for box in _steps(weight):
        squares[box[axis]] += np.square(weight.values(box).astype(np.float64)).sum(others)
    return np.asarray(np.sqrt(squares.sum(keepdims=True) if count == 1 else squares))


def singular_value(weight: Tensor, left: Tensor, right: Tensor, axis: int) -> float:
    """As the stored vectors estimate it. `right` runs over all the axes but `axis`."""
    rest = [1 if other == axis else size for other, size in enumerate(weight.shape)]
    rows = _along(left.numpy().astype(np.float64), axis, weight.shape)
    columns = np.broadcast_to(right.numpy().astype(np.float64).reshape(rest), weight.shape)
    total = 0.0
    for box in _steps(weight):
        total += float((weight.values(box).astype(np.float64) * rows[box] * columns[box]).sum())
    return total


def _along(vector: Array, axis: int, shape: Shape) -> Array:
    sizes = [-1 if other == axis else 1 for other in range(len(shape))]
    return np.broadcast_to(vector.reshape(sizes), shape)


class Lengths(Tensor):
    def __init__(self, weight: Tensor, axis: int, shape: Shape) -> None:
        self.dtype = weight.dtype
        self.shape = shape
        self._weight = weight
        self._axis = axis

    def read(self, box: Box) -> Array:
        lengths = lengths_of(self._weight, self._axis, self.size).reshape(self.shape)
        return np.asarray(cast(lengths, self.dtype).view(carrier(self.dtype))[box])


class _Scaled(Tensor):
    """A weight times a factor for each index of an axis. The factors are worked out once."""

    def __init__(self, weight: Tensor, axis: int, factors: Callable[[], Array]) -> None:
        self.dtype = weight.dtype
        self.shape = weight.shape
        self._weight = weight
        self._axis = axis
        self._work_out = factors

    def grain(self) -> Grain:
        return self._weight.grain()

    @cached_property
    def _factors(self) -> Array:
        return self._work_out()

    def read(self, box: Box) -> Array:
        values = self._weight.values(box)
        factors = _along(self._factors, self._axis, self.shape)[box]
        result = np.empty(extent(box), carrier(self.dtype))
        for part in boxes(result.shape, STEP):
            scaled = values[part].astype(np.float64) * factors[part]
            result[part] = cast(scaled, self.dtype).view(result.dtype)
        return result


def with_lengths(directions: Tensor, lengths: Tensor, axis: int) -> Tensor:
    return _Scaled(directions, axis, partial(_ratios, directions, lengths, axis))


def _ratios(directions: Tensor, lengths: Tensor, axis: int) -> Array:
    wanted = lengths.numpy().astype(np.float64).reshape(-1)
    present = lengths_of(directions, axis, lengths.size)
    return np.asarray(wanted / np.where(present == 0, 1, present))


def spectrally_normed(weight: Tensor, left: Tensor, right: Tensor, axis: int) -> Tensor:
    return _Scaled(weight, axis, partial(_reciprocal, weight, left, right, axis))


def _reciprocal(weight: Tensor, left: Tensor, right: Tensor, axis: int) -> Array:
    return np.array([1 / (singular_value(weight, left, right, axis) or 1)])
