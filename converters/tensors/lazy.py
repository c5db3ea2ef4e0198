"""A lazy tensor: a dtype, a shape, and a way to read any rectangular part of it."""

import itertools
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from math import prod
from typing import Any

import numpy as np

from .. import limits
from ..errors import damaged, past_limit
from .dtypes import ITEMSIZE, Array, carrier, numpy_dtype
from .storage import Storage

Shape = tuple[int, ...]
Box = tuple[slice, ...]

# What one thread holds at a time: of a tensor, and of the stretch of file that a part lies in.
CHUNK_BYTES = 16 << 20
SPAN_BYTES = 32 << 20
# A longer stretch is gathered into one more buffer, which leaves room for only a share of a span.
PIECES_PER_SPAN = 8
TILE = 256


class Tensor(ABC):
    dtype: str
    shape: Shape

    @abstractmethod
    def read(self, box: Box) -> Array:
        """A non-empty part, in the dtype's carrier type, with any strides."""

    @property
    def size(self) -> int:
        return prod(self.shape)

    @property
    def nbytes(self) -> int:
        return self.size * ITEMSIZE[self.dtype]

    def chunks(self) -> Iterator[memoryview]:
        """The bytes in C order, a bounded piece at a time."""
        for box in boxes(self.shape, CHUNK_BYTES // ITEMSIZE[self.dtype]):
            yield contiguous(self.read(box)).reshape(-1).view(np.uint8).data

    def values(self, box: Box) -> Array:
        return self.read(box).view(numpy_dtype(self.dtype))

    def numpy(self) -> Array:
        whole = np.empty(self.shape, carrier(self.dtype))
        for box in boxes(self.shape, CHUNK_BYTES // whole.itemsize):
            whole[box] = contiguous(self.read(box))
        return whole.view(numpy_dtype(self.dtype))


def extent(box: Box) -> Shape:
    return tuple(part.stop - part.start for part in box)


def boxes(shape: Shape, most: int) -> Iterator[Box]:
    """Cut a shape into boxes of at most `most` elements that follow one another in C order."""
    if 0 in shape:
        return
    whole = tuple(slice(0, size) for size in shape)
    if prod(shape) <= most:
        yield whole
        return
    axis = next(axis for axis in range(len(shape)) if prod(shape[axis + 1 :]) <= most)
    step = most // prod(shape[axis + 1 :])
    for outer in itertools.product(*map(range, shape[:axis])):
        for start in range(0, shape[axis], step):
            run = slice(start, min(start + step, shape[axis]))
            yield (*(slice(index, index + 1) for index in outer), run, *whole[axis + 1 :])


def contiguous(array: Array) -> Array:
    if array.flags.c_contiguous:
        return array
    result = np.empty(array.shape, array.dtype)
    copy_into(result, array)
    return result


def copy_into(result: Array, array: Array) -> None:
    """`result` is a part of an array in C order. Transposed matrices go into it tile by tile."""
    result, array = result.squeeze(), array.squeeze()
    if array.ndim < 2 or array.strides[-2] >= array.strides[-1] or min(array.shape[-2:]) < 32:
        result[...] = array
        return
    # Rows whose length is a power of two all fall on the same cache lines.
    # A padded tile spreads them out.
    tile = np.empty((TILE, TILE + 64 // array.itemsize), array.dtype)
    *outer, height, width = array.shape
    corners = itertools.product(*map(range, outer), range(0, width, TILE), range(0, height, TILE))
    for *matrix, column, row in corners:
        place: tuple[Any, ...] = (*matrix, slice(row, row + TILE), slice(column, column + TILE))
        part = array[place].T
        held = tile[: part.shape[0], : part.shape[1]]
        held[...] = part
        result[place] = held.T


def c_strides(shape: Shape) -> Shape:
    return tuple(prod(shape[axis + 1 :]) for axis in range(len(shape)))


def _is_size(value: object) -> bool:
    return type(value) is int and value >= 0  # True is an int too


def checked_shape(where: object, sizes: Any) -> Shape:
    """A shape or strides as a file declares them."""
    if not isinstance(sizes, list | tuple) or not all(map(_is_size, sizes)):
        raise damaged(where, "a tensor's shape is not a list of sizes")
    if len(sizes) > limits.AXES:
        raise past_limit(where, "a tensor's number of axes", limits.AXES)
    if prod(size for size in sizes if size) >= 1 << 58:
        raise damaged(where, "a tensor's shape is larger than any file")
    return tuple(sizes)


class Stored(Tensor):
    """Elements that lie in a storage. The offset and the strides count elements."""

    def __init__(
        self,
        storage: Storage,
        dtype: str,
        shape: Shape,
        offset: int = 0,
        strides: Sequence[int] | None = None,
    ) -> None:
        self.storage = storage
        self.dtype = dtype
        self.shape = shape
        self.offset = offset
        self.strides = c_strides(shape) if strides is None else tuple(strides)
        if self.size:
            storage.require(offset * ITEMSIZE[dtype], self._span(shape) * ITEMSIZE[dtype])
        if self.nbytes > storage.size + limits.EXPANDED_BYTES:
            raise past_limit(
                storage.path, "the size in bytes of a broadcast view", limits.EXPANDED_BYTES
            )

    @classmethod
    def filling(
        cls, storage: Storage, dtype: str, sizes: Any, *, fortran: bool = False
    ) -> "Stored":
        """The tensor that takes up the whole of a storage."""
        shape = checked_shape(storage.path, sizes)
        if prod(shape) * ITEMSIZE[dtype] != storage.size:
            raise damaged(
                storage.path,
                f"a {dtype} tensor of shape {list(shape)} has {storage.size:,} bytes of data",
            )
        strides = c_strides(shape[::-1])[::-1] if fortran else c_strides(shape)
        return cls(storage, dtype, shape, strides=strides)

    def _span(self, sizes: Shape) -> int:
        return 1 + sum((size - 1) * stride for size, stride in zip(sizes, self.strides))

    def read(self, box: Box) -> Array:
        start = self.offset + sum(part.start * stride for part, stride in zip(box, self.strides))
        return self._gather(start, extent(box))

    def _gather(self, start: int, sizes: Shape) -> Array:
        kind = carrier(self.dtype)
        span = self._span(sizes)
        if span <= max(prod(sizes), SPAN_BYTES // kind.itemsize):
            raw = self.storage.view(start * kind.itemsize, span * kind.itemsize)
            strides = [
                stride * kind.itemsize if size > 1 else 0
                for size, stride in zip(sizes, self.strides)
            ]
            return np.ndarray(sizes, kind, raw, strides=strides)
        return self._gather_scattered(start, sizes)

    def _gather_scattered(self, start: int, sizes: Shape) -> Array:
        """Read a long stretch in small pieces, keeping the file's order of axes."""
        kind = carrier(self.dtype)
        order = sorted(range(len(sizes)), key=lambda axis: -self.strides[axis])
        result = np.empty([sizes[axis] for axis in order], kind).transpose(np.argsort(order))
        axis = next(axis for axis in order if sizes[axis] > 1)
        piece_elements = SPAN_BYTES // PIECES_PER_SPAN // kind.itemsize
        step = max(1, piece_elements // self.strides[axis])
        step = min(step, sizes[axis] - 1)  # so that every piece is smaller than the part
        earlier_axes = (slice(None),) * axis
        for first in range(0, sizes[axis], step):
            piece = result[(*earlier_axes, slice(first, first + step))]
            piece[...] = self._gather(start + first * self.strides[axis], piece.shape)
        return result


class InMemory(Tensor):
    def __init__(self, array: Array) -> None:
        self.dtype = array.dtype.name
        self.shape = array.shape
        self._elements = array.view(carrier(self.dtype))

    def read(self, box: Box) -> Array:
        return np.asarray(self._elements[box])


def same_bits(first: Tensor, second: Tensor) -> bool:
    if first is second:
        return True
    if (first.dtype, first.shape) != (second.dtype, second.shape):
        return False
    return all(
        np.array_equal(ours, theirs) for ours, theirs in zip(first.chunks(), second.chunks())
    )
