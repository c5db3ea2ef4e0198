"""A matrix with a product of low rank added to it, and one whose rows are given new lengths."""

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

import numpy as np

from . import kernel
from .boxes import Box, extent, tiles, whole_box
from .casting import WORKING_STEP
from .codes import floats
from .copying import contiguous
from .dtypes import Array, carrier, widened
from .lazy import Elementwise, Tensor

TILE_ROWS = 64
TILE_COLUMNS = 1024


def working_dtype(tensor: Tensor) -> str:
    return "float64" if tensor.dtype == "float64" else "float32"


class LowRankSum(Elementwise):
    """base + scale * left @ right"""

    def __init__(self, base: Tensor, left: Tensor, right: Tensor, scale: float) -> None:
        super().__init__(base, working_dtype(base))
        self.left = left
        self.right = right
        self.scale = scale

    def read(self, box: Box) -> Array:
        result = floats(self.base, box, self.dtype)
        with np.errstate(all="ignore"):
            for place, change in self._products(box):
                result[place] += change * self.scale
        return result.view(carrier(self.dtype))

    def read_rounded(self, box: Box, dtype: str) -> Array | None:
        # The kernel widens by itself.
        stored = self.base.base if isinstance(self.base, Widened) else self.base
        if not kernel.LOOPS or not {dtype, stored.dtype} <= set(kernel.FLOATS):
            return None
        base = contiguous(stored.read(box))
        result = np.empty(extent(box), carrier(dtype))
        with np.errstate(all="ignore"):
            is_filled = all(
                kernel.add_scaled(
                    result[place], dtype, base[place], stored.dtype, change, self.scale
                )
                for place, change in self._products(box)
            )
        return result if is_filled else None

    def _products(self, box: Box) -> Iterator[tuple[Box, Array]]:
        """Parts of left @ right, each with its place in the box.

        The last bit of a product depends on its factors' shapes. So it is taken in fixed tiles,
        and a weight is the same in whatever parts it is read.
        """
        rank = slice(0, self.left.shape[1])
        rows = _whole_tiles(box[0], TILE_ROWS, self.shape[0])
        columns = _whole_tiles(box[1], TILE_COLUMNS, self.shape[1])
        left = floats(self.left, (rows, rank), self.dtype)
        right = floats(self.right, (rank, columns), self.dtype)
        across = [(right[:, tile.run].copy(), tile) for tile in _tiles(box[1], TILE_COLUMNS)]
        for down in _tiles(box[0], TILE_ROWS):
            for right_tile, tile in across:
                product = left[down.run] @ right_tile
                yield (down.in_box, tile.in_box), product[down.in_tile, tile.in_tile]


class _Tile(NamedTuple):
    run: slice  # counted from the first tile that the box meets
    # Where it overlaps the box.
    in_tile: slice
    in_box: slice


def _whole_tiles(run: slice, tile: int, length: int) -> slice:
    return slice(run.start // tile * tile, min(-(-run.stop // tile) * tile, length))


def _tiles(run: slice, tile: int) -> Iterator[_Tile]:
    origin = run.start // tile * tile
    for start in range(origin, run.stop, tile):
        first, end = max(start, run.start), min(start + tile, run.stop)
        yield _Tile(
            run=slice(start - origin, start - origin + tile),
            in_tile=slice(first - start, end - start),
            in_box=slice(first - run.start, end - run.start),
        )


class Rescaled(Elementwise):
    """A matrix whose rows (axis 0) or columns (axis 1) are stretched to the given lengths."""

    def __init__(self, base: Tensor, lengths: Tensor, axis: int) -> None:
        super().__init__(base, base.dtype)
        self.lengths = lengths
        self.axis = axis

    @cached_property
    def _factors(self) -> Array:
        squares = np.zeros(self.shape[self.axis])
        with np.errstate(all="ignore"):
            for box in tiles(whole_box(self.shape), self.grain().axes, WORKING_STEP):
                values = floats(self.base, box, "float64")
                squares[box[self.axis]] += np.square(values, out=values).sum(1 - self.axis)
            factors: Array = self.lengths.numpy().astype(np.float64) / np.sqrt(squares)
            return factors.astype(self.dtype)

    def read(self, box: Box) -> Array:
        factors = np.expand_dims(self._factors[box[self.axis]], 1 - self.axis)
        with np.errstate(all="ignore"):
            result: Array = self.base.values(box) * factors
        return result.view(carrier(self.dtype))


class Widened(Elementwise):
    def __init__(self, base: Tensor) -> None:
        super().__init__(base, "float32")

    def read(self, box: Box) -> Array:
        return widened(self.base.read(box), self.base.dtype).view(np.uint32)
