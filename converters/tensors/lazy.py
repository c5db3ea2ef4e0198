"""A lazy tensor: a dtype, a shape, and a way to read any rectangular part of it."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import prod
from typing import Any, NamedTuple

import numpy as np

from .. import limits
from ..errors import damaged, past_limit
from .boxes import Box, Shape, boxes, c_strides, extent, measured_from, tiles, whole_box
from .copying import contiguous, copy_into
from .dtypes import ITEMSIZE, Array, carrier, numpy_dtype
from .storage import Access, Storage

# The most elements that are read at once.
PIECE = 1 << 21
# A tensor that is wanted in C order, and lies otherwise, is gathered this much at a time.
CHUNK_BYTES = 64 << 20
# The longest stretch of a file that is held for a part with gaps.
SPAN_BYTES = 2 << 20
# The most that is read at once of what a part only lies within.
STEP_BYTES = 2 << 20
# Runs of this length are read one by one, and not with the gaps between them.
LONG_RUN_BYTES = 16 << 10


class Grain(NamedTuple):
    """How a tensor lies in its source. Parts that follow the grain read each byte once."""

    axes: Shape  # from the one with the longest steps to the one with the shortest
    access: Access = Access.RANDOM

    def is_c_order(self, shape: Shape) -> bool:
        long_axes = [axis for axis in self.axes if shape[axis] > 1]
        return long_axes == sorted(long_axes)

    def empty(self, shape: Shape, dtype: str) -> Array:
        """An array that lies in the same way."""
        array = np.empty([shape[axis] for axis in self.axes], carrier(dtype))
        return array.transpose([self.axes.index(axis) for axis in range(len(shape))])


class Tensor(ABC):
    __slots__ = ("dtype", "shape")  # a model may have a hundred thousand
    dtype: str
    shape: Shape

    @abstractmethod
    def read(self, box: Box) -> Array:
        """A non-empty part, in the dtype's carrier type, with any strides."""

    # The next four only make reading faster. What they give by default is never wrong.

    def grain(self) -> Grain:
        return Grain(tuple(range(len(self.shape))))

    def segments(self) -> Sequence["Tensor"]:
        """Simpler tensors whose bytes, one after the other in C order, are those of this one."""
        return [self]

    def read_whole(self) -> Array:
        """For one of very many small tensors, whose boxes would take most of the time."""
        return self.read(whole_box(self.shape))

    def read_rounded(self, box: Box, dtype: str) -> Array | None:
        """A part in another dtype, if it can be worked out and rounded in one pass."""
        return None

    @property
    def size(self) -> int:
        return prod(self.shape)

    @property
    def nbytes(self) -> int:
        return prod(self.shape) * ITEMSIZE[self.dtype]

    def chunks(self) -> Iterator[memoryview]:
        """The bytes in C order, a bounded piece at a time, whose size depends on the grain."""
        if 0 < self.nbytes <= min(CHUNK_BYTES, PIECE):
            yield bytes_of(self.read_whole())
            return
        for box in boxes(self.shape, self.chunk_size()):
            yield self.bytes_within(box)

    def chunk_size(self) -> int:
        most = CHUNK_BYTES // ITEMSIZE[self.dtype]
        is_cheap_to_cut = self.size <= PIECE or self.grain().is_c_order(self.shape)
        return min(most, PIECE) if is_cheap_to_cut else most

    def bytes_within(self, box: Box) -> memoryview:
        return bytes_of(self.read(box) if prod(extent(box)) <= PIECE else self._gathered(box))

    def values(self, box: Box) -> Array:
        return self.read(box).view(numpy_dtype(self.dtype))

    def numpy(self) -> Array:
        return self._gathered(whole_box(self.shape)).view(numpy_dtype(self.dtype))

    def _gathered(self, box: Box) -> Array:
        result = np.empty(extent(box), carrier(self.dtype))
        if result.size > PIECE:
            for piece in tiles(box, self.grain().axes, PIECE):
                copy_into(result[measured_from(box, piece)], self.read(piece))
        elif result.size:
            copy_into(result, self.read(box))
        return result


class Elementwise(Tensor):
    """Each of its elements comes from that at the same place of `base`."""

    def __init__(self, base: Tensor, dtype: str) -> None:
        self.base = base
        self.dtype = dtype
        self.shape = base.shape

    def grain(self) -> Grain:
        return self.base.grain()


def common_grain(parts: Sequence[Tensor]) -> Grain:
    """That of the largest part, with the dearest access of any."""
    grain = max(parts, key=lambda part: part.size).grain()
    return grain._replace(access=max(part.grain().access for part in parts))


def bytes_of(array: Array) -> memoryview:
    return contiguous(array).reshape(-1).view(np.uint8).data


def _is_size(value: object) -> bool:
    return type(value) is int and value >= 0  # True is an int too


def checked_shape(where: object, sizes: Any) -> Shape:
    """A shape or strides as a file declares them."""
    if not isinstance(sizes, list | tuple) or not all(map(_is_size, sizes)):
        raise damaged(where, "a tensor's shape is not a list of sizes")
    if len(sizes) > limits.AXES:
        raise past_limit(where, "a tensor's number of axes", limits.AXES)
    if prod(filter(None, sizes)) >= 1 << 58:
        raise damaged(where, "a tensor's shape is larger than any file")
    return _shared(tuple(sizes))


@lru_cache(maxsize=1024)  # many tensors have few shapes
def _shared(shape: Shape) -> Shape:
    return shape


class Stored(Tensor):
    """Elements that lie in a storage. The offset and the strides count elements."""

    __slots__ = ("offset", "storage", "strides")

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
        size = prod(shape)
        if size:
            span = size if strides is None else self._span(shape)
            storage.require(offset * ITEMSIZE[dtype], span * ITEMSIZE[dtype])
        if size * ITEMSIZE[dtype] > storage.size + limits.EXPANDED_BYTES:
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
        strides = c_strides(shape[::-1])[::-1] if fortran else None
        return cls(storage, dtype, shape, strides=strides)

    def _span(self, sizes: Shape) -> int:
        return 1 + sum((size - 1) * stride for size, stride in zip(sizes, self.strides))

    def grain(self) -> Grain:
        axes = sorted(range(len(self.shape)), key=lambda axis: -self.strides[axis])
        return Grain(tuple(axes), self.storage.access)

    def read_whole(self) -> Array:
        if self.strides != c_strides(self.shape):
            return super().read_whole()
        kind = carrier(self.dtype)
        raw = self.storage.view(self.offset * kind.itemsize, self.nbytes)
        return np.ndarray(self.shape, kind, raw)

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
        itemsize, grain = ITEMSIZE[self.dtype], self.grain()
        result = grain.empty(sizes, self.dtype)
        axis = next(axis for axis in grain.axes if sizes[axis] > 1)
        step = max(1, SPAN_BYTES // itemsize // self.strides[axis])
        step = min(step, sizes[axis] - 1)  # so that every piece is smaller than the part
        if grain.access == Access.RANDOM and result.nbytes // sizes[axis] >= LONG_RUN_BYTES:
            step = 1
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
    most = max(first.chunk_size(), second.chunk_size()) // 2  # as two are held
    return all(
        np.array_equal(first.bytes_within(box), second.bytes_within(box))
        for box in boxes(first.shape, most)
    )
