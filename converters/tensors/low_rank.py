"""A matrix with a product of low rank added to it, and one whose rows are given new lengths."""

from functools import cached_property
from itertools import product

import numpy as np

from .codes import STEP, floats
from .dtypes import Array, carrier
from .lazy import Box, Tensor, boxes

TILE = 256


def working_dtype(tensor: Tensor) -> str:
    return "float64" if tensor.dtype == "float64" else "float32"


class LowRankSum(Tensor):
    """base + scale * left @ right"""

    def __init__(self, base: Tensor, left: Tensor, right: Tensor, scale: float) -> None:
        self.base = base
        self.left = left
        self.right = right
        self.scale = scale
        self.dtype = working_dtype(base)
        self.shape = base.shape

    def read(self, box: Box) -> Array:
        """The last bit of a product depends on its factors' shapes.

        So it is taken in fixed tiles, and a weight is the same in whatever parts it is read.
        """
        result = floats(self.base, box, self.dtype)
        rank = slice(0, self.left.shape[1])
        lefts = [
            (floats(self.left, (tile, rank), self.dtype), in_tile, in_box)
            for tile, in_tile, in_box in _tiles(box[0], self.shape[0])
        ]
        rights = [
            (floats(self.right, (rank, tile), self.dtype), in_tile, in_box)
            for tile, in_tile, in_box in _tiles(box[1], self.shape[1])
        ]
        with np.errstate(all="ignore"):
            for (left, rows, to_rows), (right, columns, to_columns) in product(lefts, rights):
                result[to_rows, to_columns] += (left @ right)[rows, columns] * self.scale
        return result.view(carrier(self.dtype))


def _tiles(run: slice, length: int) -> list[tuple[slice, slice, slice]]:
    """Each tile that a run meets, with their overlap as the tile and as the run count it."""
    tiles = []
    for start in range(run.start // TILE * TILE, run.stop, TILE):
        first, end = max(start, run.start), min(start + TILE, run.stop)
        tiles.append(
            (
                slice(start, min(start + TILE, length)),
                slice(first - start, end - start),
                slice(first - run.start, end - run.start),
            )
        )
    return tiles


class Rescaled(Tensor):
    """A matrix whose rows (axis 0) or columns (axis 1) are stretched to the given lengths."""

    def __init__(self, base: Tensor, lengths: Tensor, axis: int) -> None:
        self.base = base
        self.lengths = lengths
        self.axis = axis
        self.dtype = base.dtype
        self.shape = base.shape

    @cached_property
    def _factors(self) -> Array:
        squares = np.zeros(self.shape[self.axis])
        with np.errstate(all="ignore"):
            for box in boxes(self.shape, STEP):
                values = floats(self.base, box, "float64")
                squares[box[self.axis]] += np.square(values, out=values).sum(1 - self.axis)
            factors: Array = self.lengths.numpy().astype(np.float64) / np.sqrt(squares)
            return factors.astype(self.dtype)

    def read(self, box: Box) -> Array:
        factors = np.expand_dims(self._factors[box[self.axis]], 1 - self.axis)
        with np.errstate(all="ignore"):
            result: Array = self.base.values(box) * factors
        return result.view(carrier(self.dtype))


class Widened(Tensor):
    dtype = "float32"

    def __init__(self, base: Tensor) -> None:
        self.base = base
        self.shape = base.shape

    def read(self, box: Box) -> Array:
        return self.base.values(box).astype(np.float32).view(np.uint32)
