"""Lazy tensors from which quantised weights are put together."""

from abc import abstractmethod
from collections.abc import Sequence
from functools import cache

import numpy as np

from ..errors import damaged
from . import kernel
from .boxes import Box, Shape, extent, with_run
from .copying import contiguous
from .dtypes import FLOAT8, ITEMSIZE, Array, carrier, numpy_dtype, widened
from .kernel import Spread
from .lazy import Elementwise, Grain, Tensor


def floats(tensor: Tensor, box: Box, dtype: str = "float32") -> Array:
    """A part's values in a new array of this dtype."""
    bits = contiguous(tensor.read(box))
    if dtype == "float32":
        return widened(bits, tensor.dtype)
    return bits.view(numpy_dtype(tensor.dtype)).astype(dtype)


@cache
def _each_byte_as(dtype: str) -> Array:
    return widened(np.arange(256, dtype=np.uint8), dtype)


class Nibbles(Tensor):
    """Codes of 4 bits, packed along an axis. A word's code k is its nibble `order[k]`."""

    dtype = "uint8"

    def __init__(self, words: Tensor, axis: int, length: int, order: Sequence[int] = ()) -> None:
        self.words = words
        self.axis = axis
        self.order = tuple(order) or tuple(range(2 * ITEMSIZE[words.dtype]))
        self.shape = (*words.shape[:axis], length, *words.shape[axis + 1 :])

    def grain(self) -> Grain:
        return self.words.grain()

    def read(self, box: Box) -> Array:
        axis, run, count = self.axis, box[self.axis], len(self.order)
        first = run.start // count
        with_words = with_run(box, axis, slice(first, -(-run.stop // count)))
        words = contiguous(self.words.read(with_words))
        before, after = words.shape[:axis], words.shape[axis + 1 :]
        codes = np.empty((*before, words.shape[axis] * count, *after), np.uint8)
        if not kernel.unpack(codes, words, axis, self.order):
            by_place = np.moveaxis(codes.reshape(*before, -1, count, *after), axis + 1, 0)
            for place, nibble in enumerate(self.order):
                by_place[place] = (words >> 4 * nibble) & 15
        skipped = run.start - first * count
        return codes[(*[slice(None)] * axis, slice(skipped, skipped + run.stop - run.start))]


class SpreadOut(Tensor):
    """Scales or zeros as float32, each at all the places that it applies to."""

    dtype = "float32"

    @abstractmethod
    def spread(self, box: Box) -> Spread:
        """A part within one matrix, as the kernel takes it."""


class Tiled(SpreadOut):
    """Each value over a whole tile of `shape`. The tiles at the edges may be short."""

    def __init__(self, base: Tensor, tile: Shape, shape: Shape) -> None:
        self.base = base
        self.tile = tile
        self.shape = shape

    def _values_within(self, box: Box) -> Array:
        tiles = (
            slice(run.start // size, -(-run.stop // size)) for run, size in zip(box, self.tile)
        )
        return floats(self.base, tuple(tiles))

    def _tile_numbers(self, box: Box, axis: int) -> Array:
        """That of each place along an axis, counted from the first."""
        numbers = np.arange(box[axis].start, box[axis].stop) // self.tile[axis]
        return np.asarray(numbers - numbers[0])

    def read(self, box: Box) -> Array:
        values = self._values_within(box)
        for axis in reversed(range(len(box))):
            values = values.repeat(np.bincount(self._tile_numbers(box, axis)), axis)
        return values.view(np.uint32)

    def spread(self, box: Box) -> Spread:
        values, width = self._values_within(box), self.tile[-1]
        rows = self._tile_numbers(box, -2)
        return Spread(values.reshape(values.shape[-2:]), rows, width, box[-1].start % width)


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


class ByGroup(SpreadOut):
    """For each place along an axis of a matrix, the value of the group that `groups` gives it."""

    def __init__(self, where: str, base: Tensor, groups: Tensor, axis: int) -> None:
        self.where = where
        self.base = base
        self.groups = groups
        self.axis = axis
        self.shape = (*base.shape[:axis], groups.size, *base.shape[axis + 1 :])

    def _values_and_groups(self, box: Box) -> tuple[Array, Array]:
        groups = self.groups.values((box[self.axis],))
        first, last = int(groups.min()), int(groups.max())
        if first < 0 or last >= self.base.shape[self.axis]:
            raise damaged(self.where, "it names a group that has no scale")
        return floats(self.base, with_run(box, self.axis, slice(first, last + 1))), groups - first

    def read(self, box: Box) -> Array:
        values, groups = self._values_and_groups(box)
        return values.take(groups, self.axis).view(np.uint32)

    def spread(self, box: Box) -> Spread:
        values, groups = self._values_and_groups(box)
        if self.axis == 0:
            return Spread(values, groups)
        return Spread(values.take(groups, self.axis), np.arange(len(values)))


class ScaledCodes(Elementwise):
    """(codes - zeros - shift) * scales / divisor + offset in float32, of tensors of one shape.

    With a `table`, each code first stands for its entry there.
    """

    def __init__(
        self,
        codes: Tensor,
        scales: Tensor,
        *,
        table: Tensor | None = None,
        zeros: Tensor | None = None,
        shift: int = 0,
        divisor: int = 1,
        offset: float = 0,
    ) -> None:
        super().__init__(codes, "float32")
        self.scales = scales
        self.table = table
        self.zeros = zeros
        self.shift = shift
        self.divisor = divisor
        self.offset = offset

    def _value_of_each_byte(self) -> Array:
        if self.table is not None:
            return floats(self.table, (slice(0, self.table.size),))
        return _each_byte_as(self.base.dtype)

    def read(self, box: Box) -> Array:
        with np.errstate(all="ignore"):
            if self.table is not None or self.base.dtype in FLOAT8:
                values = self._value_of_each_byte().take(self.base.read(box))
            else:
                values = floats(self.base, box)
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

    def read_rounded(self, box: Box, dtype: str) -> Array | None:
        scales, zeros = self.scales, self.zeros
        is_for_kernel = ITEMSIZE[self.base.dtype] == 1 and len(box) >= 2 and not self.offset
        if not kernel.LOOPS or not is_for_kernel:
            return None
        if not isinstance(scales, SpreadOut) or not isinstance(zeros, SpreadOut | None):
            return None
        result = np.empty(extent(box), carrier(dtype))
        codes = self.base.read(box)
        for matrix in np.ndindex(result.shape[:-2]):
            places = (run.start + index for run, index in zip(box, matrix))
            part = (*(slice(place, place + 1) for place in places), *box[-2:])
            is_filled = kernel.dequantise(
                result[matrix],
                dtype,
                contiguous(codes[matrix]),
                table=self._value_of_each_byte(),
                zeros=zeros.spread(part) if zeros else None,
                scales=scales.spread(part),
                shift=self.shift,
                divisor=self.divisor,
            )
            if not is_filled:
                return None
        return result


class Reinterpreted(Elementwise):
    """The same bits as another dtype of their size."""

    def read(self, box: Box) -> Array:
        return self.base.read(box)
