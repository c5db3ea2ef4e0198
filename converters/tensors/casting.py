"""A lazy tensor in another dtype."""

from collections.abc import Sequence
from functools import cache
from math import prod

import numpy as np

from ..errors import ConversionError
from . import kernel
from .boxes import Box, boxes, extent, measured_from, tiles
from .copying import axes_in_memory, contiguous, copy_into
from .dtypes import FLOATS, ITEMSIZE, Array, carrier, cast, numpy_dtype
from .lazy import Elementwise, Tensor

# How many elements NumPy casts at a time. Its temporaries then stay in the cache.
STEP = 1 << 16
# The same, where it first works the elements out. That needs many times their own memory.
WORKING_STEP = 1 << 18
INFINITY_BITS = {"float16": 0x7C00, "bfloat16": 0x7F80}


class Cast(Elementwise):
    """Rounded to nearest, ties to even. A value that would overflow is refused."""

    def __init__(self, name: str, base: Tensor, dtype: str) -> None:
        super().__init__(base, dtype)
        self.name = name

    def segments(self) -> Sequence[Tensor]:
        return [Cast(self.name, segment, self.dtype) for segment in self.base.segments()]

    def read(self, box: Box) -> Array:
        source = self.base.read(box)
        # Taken in the order in which they lie, the elements need not be moved.
        order = axes_in_memory(source)
        in_order = source.transpose(order)
        rows = in_order if kernel.has_whole_rows(in_order) else contiguous(in_order).reshape(1, -1)
        result = np.empty(rows.shape, carrier(self.dtype))
        if not kernel.cast(result, self.dtype, rows, self.base.dtype):
            for step in boxes(rows.shape, STEP):
                result[step] = self._rounded(rows[step])
        return result.reshape(in_order.shape).transpose(np.argsort(order))

    def _rounded(self, bits: Array) -> Array:
        values = bits.view(numpy_dtype(self.base.dtype))
        if self.base.dtype in FLOATS and bits.itemsize <= 2 and bits.size >= STEP // 4:
            rounded = _table(self.base.dtype, self.dtype).take(bits, mode="wrap")
        else:
            rounded = cast(values, self.dtype).view(carrier(self.dtype))
        if self.dtype in INFINITY_BITS and (rounded & 0x7FFF).max() < INFINITY_BITS[self.dtype]:
            return rounded
        with np.errstate(invalid="ignore"):
            overflowed = np.isinf(rounded.view(numpy_dtype(self.dtype))) & ~np.isinf(values)
        if overflowed.any():
            raise ConversionError(
                f"{self.name} holds {float(values[overflowed][0]):g}, which overflows "
                f"{self.dtype}. Choose a wider --dtype."
            )
        return rounded


@cache
def _table(narrow: str, dtype: str) -> Array:
    """What each value of a type of one or two bytes becomes. Looking up is faster than casting."""
    bits = np.arange(1 << 8 * ITEMSIZE[narrow], dtype=carrier(narrow))
    return cast(bits.view(numpy_dtype(narrow)), dtype).view(carrier(dtype))


class RoundedResult(Elementwise):
    """The result of arithmetic, in the dtype in which it is stored."""

    def __init__(self, name: str, base: Tensor, dtype: str) -> None:
        super().__init__(base, dtype)
        self._cast = recast(repr(name), base, dtype)

    def read(self, box: Box) -> Array:
        result = self.base.read_rounded(box, self.dtype)
        if result is not None:
            return result
        if prod(extent(box)) <= WORKING_STEP:
            return self._cast.read(box)
        grain = self.grain()
        result = grain.empty(extent(box), self.dtype)
        for step in tiles(box, grain.axes, WORKING_STEP):
            copy_into(result[measured_from(box, step)], self._cast.read(step))
        return result


def recast(name: str, base: Tensor, dtype: str) -> Tensor:
    return base if base.dtype == dtype else Cast(name, base, dtype)
