"""Lazy tensors from which quantised weights are put together, and the rounding of the result."""

from collections.abc import Sequence
from math import prod

import numpy as np

from ..errors import damaged
from .dtypes import ITEMSIZE, Array, carrier
from .lazy import Box, Shape, Tensor, boxes, contiguous, extent
from .views import recast

# The elements that are worked out at a time, and those of the whole rows that they lie in.
STEP = 1 << 18
STEP_SPAN = 1 << 21


class Stepwise(Tensor):
    """A tensor that is worked out in small steps, as each needs many times its result's memory."""

    def __init__(self, base: Tensor) -> None:
        self.base = base
        self.dtype = base.dtype
        self.shape = base.shape

    def read(self, box: Box) -> Array:
        sizes = extent(box)
        whole_row, row = prod(self.shape[1:]), prod(sizes[1:])
        most = min(STEP, row * max(1, STEP_SPAN // whole_row))
        result = np.empty(sizes, carrier(self.dtype))
        for step in boxes(sizes, most):
            part = tuple(
                slice(run.start + within.start, run.start + within.stop)
                for run, within in zip(box, step)
            )
            result[step] = self.base.read(part)
        return result


def rounded(name: str, base: Tensor, dtype: str) -> Tensor:
    return Stepwise(recast(repr(name), base, dtype))


def floats(tensor: Tensor, box: Box, dtype: str = "float32") -> Array:
    """A part's values in a new array of this dtype."""
    return tensor.values(box).astype(dtype, order="C")


def _with_run(box: Box, axis: int, start: int, stop: int) -> Box:
    return (*box[:axis], slice(start, stop), *box[axis + 1 :])


class Nibbles(Tensor):
    """Codes of 4 bits, packed along an axis. A word's code k is its nibble `order[k]`."""

    dtype = "uint8"

    def __init__(self, words: Tensor, axis: int, length: int, order: Sequence[int] = ()) -> None:
        self.words = words
        self.axis = axis
        self.order = tuple(order) or tuple(range(2 * ITEMSIZE[words.dtype]))
        self.shape = (*words.shape[:axis], length, *words.shape[axis + 1 :])

    def read(self, box: Box) -> Array:
        axis, run, count = self.axis, box[self.axis], len(self.order)
        first = run.start // count
        words = contiguous(self.words.read(_with_run(box, axis, first, -(-run.stop // count))))
        before, after = words.shape[:axis], words.shape[axis + 1 :]
        codes = np.empty((*before, words.shape[axis], count, *after), np.uint8)
        by_place = np.moveaxis(codes, axis + 1, 0)
        for place, nibble in enumerate(self.order):
            by_place[place] = (words >> 4 * nibble) & 15
        skipped = run.start - first * count
        wanted = (*[slice(None)] * axis, slice(skipped, skipped + run.stop - run.start))
        return codes.reshape(*before, -1, *after)[wanted]


class Tiled(Tensor):
    """Each value over a whole tile of `shape`, as float32. The tiles at the edges may be short."""

    dtype = "float32"

    def __init__(self, base: Tensor, tile: Shape, shape: Shape) -> None:
        self.base = base
        self.tile = tile
        self.shape = shape

    def read(self, box: Box) -> Array:
        tiles = [np.arange(run.start, run.stop) // size for run, size in zip(box, self.tile)]
        values = floats(self.base, tuple(slice(int(ids[0]), int(ids[-1]) + 1) for ids in tiles))
        for axis, ids in reversed(list(enumerate(tiles))):
            values = values.repeat(np.bincount(ids - ids[0]), axis)
        return values.view(np.uint32)


class FlatBlocks(Tensor):
    """Each value over a block of a matrix's elements, counted row by row, as float32."""

    dtype = "float32"

    def __init__(self, base: Tensor, block: int, shape: Shape) -> None:
        self.base = base
        self.block = block
        self.shape = shape

    def read(self, box: Box) -> Array:
        rows, columns = np.ix_(*(np.arange(run.start, run.stop) for run in box))
        blocks = (rows * self.shape[1] + columns) // self.block
        first, last = int(blocks[0, 0]), int(blocks[-1, -1])
        picked: Array = floats(self.base, (slice(first, last + 1),)).take(blocks - first)
        return picked.view(np.uint32)


class ByGroup(Tensor):
    """For each place along an axis, the value of the group that `groups` gives it, as float32."""

    dtype = "float32"

    def __init__(self, where: str, base: Tensor, groups: Tensor, axis: int) -> None:
        self.where = where
        self.base = base
        self.groups = groups
        self.axis = axis
        self.shape = (*base.shape[:axis], groups.size, *base.shape[axis + 1 :])

    def read(self, box: Box) -> Array:
        groups = self.groups.values((box[self.axis],))
        first, last = int(groups.min()), int(groups.max())
        if first < 0 or last >= self.base.shape[self.axis]:
            raise damaged(self.where, "it names a group that has no scale")
        values = floats(self.base, _with_run(box, self.axis, first, last + 1))
        return values.take(groups - first, self.axis).view(np.uint32)


class LookedUp(Tensor):
    """The entries of a table that has one for each code, as float32."""

    dtype = "float32"

    def __init__(self, codes: Tensor, table: Tensor) -> None:
        self.codes = codes
        self.table = table
        self.shape = codes.shape

    def read(self, box: Box) -> Array:
        table = floats(self.table, (slice(0, self.table.size),))
        return table.take(self.codes.read(box)).view(np.uint32)


class ScaledCodes(Tensor):
    """(codes - zeros - shift) * scales / divisor + offset in float32, of tensors of one shape."""

    dtype = "float32"

    def __init__(
        self,
        codes: Tensor,
        scales: Tensor,
        *,
        zeros: Tensor | None = None,
        shift: int = 0,
        divisor: int = 1,
        offset: float = 0,
    ) -> None:
        self.codes = codes
        self.scales = scales
        self.zeros = zeros
        self.shift = shift
        self.divisor = divisor
        self.offset = offset
        self.shape = codes.shape

    def read(self, box: Box) -> Array:
        with np.errstate(all="ignore"):
            values = floats(self.codes, box)
            if self.zeros is not None:
                values -= self.zeros.values(box)
            if self.shift:
                values -= self.shift
            values *= self.scales.values(box)
            if self.divisor != 1:
                values /= self.divisor
            if self.offset:
                values += np.float32(self.offset)
        return values.view(np.uint32)


class Reinterpreted(Tensor):
    """The same bits as another dtype of their size."""

    def __init__(self, base: Tensor, dtype: str) -> None:
        self.base = base
        self.dtype = dtype
        self.shape = base.shape

    def read(self, box: Box) -> Array:
        return self.base.read(box)
