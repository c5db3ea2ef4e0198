"""Copies between arrays whose axes lie in different orders."""

import itertools

import numpy as np

from . import kernel
from .dtypes import Array

TILE = 256
# Below these, NumPy's plain copy is as fast.
LEAST_SIDE = 16
LEAST_MATRIX = 1 << 12


def contiguous(array: Array) -> Array:
    if array.flags.c_contiguous:
        return array
    result = np.empty(array.shape, array.dtype)
    copy_into(result, array)
    return result


def axes_in_memory(array: Array) -> list[int]:
    """From the one with the longest steps to the one with the shortest."""
    return sorted(range(array.ndim), key=lambda axis: -array.strides[axis])


def copy_into(result: Array, array: Array) -> None:
    """The two have one shape and one type. Transposed matrices are copied tile by tile."""
    result, array = result.squeeze(), array.squeeze()
    if array.ndim < 2 or array.size < LEAST_MATRIX:
        result[...] = array
        return
    written, read = axes_in_memory(result)[-1], axes_in_memory(array)[-1]
    height, width = array.shape[written], array.shape[read]
    if written == read or min(height, width) < LEAST_SIDE or height * width < LEAST_MATRIX:
        result[...] = array
        return
    others = [axis for axis in range(array.ndim) if axis not in (written, read)]
    result, array = (
        result.transpose(*others, read, written),
        array.transpose(*others, written, read),
    )
    for matrix in np.ndindex(array.shape[:-2]):
        if not kernel.transpose(result[matrix], array[matrix]):
            _transpose(result[matrix], array[matrix])


def _transpose(result: Array, matrix: Array) -> None:
    # Rows whose length is a power of two all fall on the same cache lines.
    # A padded tile spreads them out.
    tile = np.empty((TILE, TILE + 64 // matrix.itemsize), matrix.dtype)
    height, width = matrix.shape
    for row, column in itertools.product(range(0, height, TILE), range(0, width, TILE)):
        part = matrix[row : row + TILE, column : column + TILE]
        held = tile[: part.shape[0], : part.shape[1]]
        held[...] = part
        result[column : column + TILE, row : row + TILE] = held.T
