"""The compiled kernel, which does faster what NumPy does, with the same bytes.

Each function over arrays fills its first argument and returns True, or else leaves the work to
NumPy: where the kernel was not built, has no loop for the arrays, or finds a result not finite.
"""

import zlib
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from .dtypes import Array

try:
    from . import _kernel
except ImportError:
    INSTRUCTION_SETS: tuple[str, ...] = ()
else:
    INSTRUCTION_SETS = _kernel.instruction_sets()

# The set whose loops are run.
LOOPS = next(iter(INSTRUCTION_SETS), None)
FLOATS = ("float32", "float16", "bfloat16")
FOLDED_BYTES = 64
LEAST_FOLDED = 1 << 14


class Spread(NamedTuple):
    """Floats of which each stands for many places of a matrix.

    That for a row and a column is values[rows[row], (skipped + column) // width].
    """

    values: Array
    rows: Array
    width: int = 1
    skipped: int = 0


def description() -> str:
    return f"compiled kernel, {LOOPS}" if LOOPS else "NumPy, no compiled kernel"


def has_whole_rows(*arrays: Array) -> bool:
    """Whether they are matrices in whose rows the elements follow one another."""
    return all(array.ndim == 2 and array.strides[1] == array.itemsize for array in arrays)


def crc32(data: memoryview, value: int = 0) -> int:
    """As zlib's, which is left only a short stand-in for a long run of bytes."""
    if LOOPS and len(data) >= LEAST_FOLDED:
        length = len(data) // FOLDED_BYTES * FOLDED_BYTES
        row = np.frombuffer(data, np.uint8, length)[np.newaxis]
        # zlib inverts a value's bits before it starts from it.
        if folded := _kernel.fold_crc32(LOOPS, row, value ^ 0xFFFFFFFF):
            return zlib.crc32(folded + data[length:], 0xFFFFFFFF)
    return zlib.crc32(data, value)


def transpose(result: Array, source: Array) -> bool:
    if not LOOPS or source.itemsize > 4 or not has_whole_rows(result, source):
        return False
    _kernel.transpose(LOOPS, result, source)
    return True


def unpack(codes: Array, words: Array, axis: int, order: Sequence[int]) -> bool:
    """Along the axis, each word gives its nibbles in this order."""
    if not LOOPS or not has_whole_rows(codes, words):
        return False
    if axis == 1:
        of_16 = [start + nibble for start in range(0, 16, len(order)) for nibble in order]
        _kernel.unpack_along_rows(LOOPS, codes, words.view(np.uint8), np.array([of_16], np.uint8))
        return True
    if words.itemsize != 4:
        return False
    for place, nibble in enumerate(order):
        _kernel.pick_nibble(LOOPS, codes[place :: len(order)], words, nibble)
    return True


def cast(result: Array, to: str, source: Array, of: str) -> bool:
    if not LOOPS or to not in FLOATS or of not in FLOATS or not has_whole_rows(result, source):
        return False
    return _kernel.cast(LOOPS, result, FLOATS.index(to), source, FLOATS.index(of))


def add_scaled(result: Array, to: str, base: Array, of: str, change: Array, scale: float) -> bool:
    """base + change * scale in float32, which `change` is of, and then rounded."""
    if not LOOPS or to not in FLOATS or of not in FLOATS:
        return False
    return has_whole_rows(result, base, change) and _kernel.add_scaled(
        LOOPS, result, FLOATS.index(to), base, FLOATS.index(of), change, scale
    )


def dequantise(
    result: Array,
    to: str,
    codes: Array,
    *,
    table: Array,
    zeros: Spread | None,
    scales: Spread,
    shift: int,
    divisor: int,
) -> bool:
    """(table[codes] - zeros - shift) * scales / divisor in float32, and then rounded."""
    if not LOOPS or to not in FLOATS or not has_whole_rows(result, codes):
        return False
    for_each_byte = np.zeros((1, 256), np.float32)
    for_each_byte[0, : table.size] = table
    return _kernel.dequantise(
        LOOPS,
        result,
        FLOATS.index(to),
        codes,
        for_each_byte,
        zeros and _for_kernel(zeros),
        _for_kernel(scales),
        shift,
        divisor,
    )


def _for_kernel(spread: Spread) -> Spread:
    return spread._replace(
        values=np.ascontiguousarray(spread.values, np.float32),
        rows=spread.rows.astype(np.int64)[np.newaxis],
    )
