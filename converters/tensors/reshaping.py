"""A lazy tensor in another shape."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from math import prod

import numpy as np

from . import lazy
from .boxes import Box, Shape, c_strides, extent, rows_of
from .copying import contiguous
from .dtypes import ITEMSIZE, Array, carrier
from .joining import Assembled, StoredInPieces, concatenated
from .lazy import Grain, Stored, Tensor
from .views import Sliced


class Reshaped(Tensor):
    def __init__(self, base: Tensor, shape: Shape) -> None:
        self.base = base
        self.dtype = base.dtype
        self.shape = shape

    @cached_property
    def _in_place(self) -> Tensor | None:
        return _elements_as(self.base, 0, self.shape)

    def grain(self) -> Grain:
        """Each run of regrouped axes takes the place of the first of its old axes."""
        grain = self.base.grain()
        old_axes = iter(axis for axis, size in enumerate(self.base.shape) if size != 1)
        new_axes = iter(axis for axis, size in enumerate(self.shape) if size != 1)
        places = dict.fromkeys(range(len(self.shape)), -1)
        for run in self._runs:
            first, *_ = islice(old_axes, len(run.old))
            places |= dict.fromkeys(islice(new_axes, len(run.new)), grain.axes.index(first))
        return grain._replace(axes=tuple(sorted(places, key=places.__getitem__)))

    def segments(self) -> Sequence[Tensor]:
        return (self._in_place or self.base).segments()

    @cached_property
    def _runs(self) -> "list[_AxisRun]":
        return _regrouped(self.base.shape, self.shape) if self.size else []

    def read(self, box: Box) -> Array:
        if self._in_place is not None:
            return self._in_place.read(box)
        if not self._cuts_within_runs(box):
            return self._read_covering(box)
        # A few columns need all of their rows, so those are read a chunk at a time.
        row_bytes = prod(self.shape[1:]) * ITEMSIZE[self.dtype]
        step = max(1, lazy.STEP_BYTES // row_bytes)
        result = np.empty(extent(box), carrier(self.dtype))
        for start in range(box[0].start, box[0].stop, step):
            rows = slice(start, min(start + step, box[0].stop))
            rows_of(result, 0, rows, box[0])[...] = self._read_covering((rows, *box[1:]))
        return result

    def _cuts_within_runs(self, box: Box) -> bool:
        """Whether it lacks some of an axis that is not the first of its run."""
        wanted = iter([length for length, size in zip(extent(box), self.shape) if size != 1])
        return any(list(islice(wanted, len(run.new)))[1:] != run.new[1:] for run in self._runs)

    def _read_covering(self, box: Box) -> Array:
        """In each run of regrouped axes, read the whole rows that cover the part, then trim."""
        wanted = iter([part for part, size in zip(box, self.shape) if size != 1])
        cover: list[slice] = []
        flat_shape: list[int] = []
        flat_trim: list[slice] = []
        rows_shape: list[int] = []
        rows_trim: list[slice] = []
        for run in self._runs:
            lead, *inner = islice(wanted, len(run.new))
            old_row = prod(run.old[1:])
            new_row = prod(run.new[1:])
            start = lead.start * new_row
            stop = lead.stop * new_row
            first_row = start // old_row
            end_row = -(-stop // old_row)
            skipped = first_row * old_row
            cover.append(slice(first_row, end_row))
            cover += [slice(0, size) for size in run.old[1:]]
            flat_shape.append(end_row * old_row - skipped)
            flat_trim.append(slice(start - skipped, stop - skipped))
            rows_shape += [lead.stop - lead.start, *run.new[1:]]
            rows_trim += [slice(None), *inner]
        parts = iter(cover)
        base_box = tuple(slice(0, 1) if size == 1 else next(parts) for size in self.base.shape)
        flat = self.base.read(base_box)
        if any(len(run.old) > 1 for run in self._runs):  # NumPy's own copy is slower
            flat = contiguous(flat)
        flat = flat.reshape(flat_shape)
        rows = flat[tuple(flat_trim)].reshape(rows_shape)
        return np.asarray(rows[tuple(rows_trim)]).reshape(extent(box))


def _elements_as(base: Tensor, start: int, shape: Shape) -> Tensor | None:
    """The elements from `start` on, in C order, as a tensor that reads them where they lie.

    A part of it then costs no more than if it had been stored in that shape.
    """
    row = prod(base.shape[1:])
    if isinstance(base, Stored) and base.strides == c_strides(base.shape):
        return Stored(base.storage, base.dtype, shape, base.offset + start)
    if isinstance(base, Reshaped):
        return _elements_as(base.base, start, shape)
    if isinstance(base, Sliced) and base.axis == 0:
        return _elements_as(base.base, start + base.start * row, shape)
    if not isinstance(base, Assembled) or not base.shape:
        return None
    placed = []
    for corner, piece in base.pieces:
        if piece.shape[1:] != base.shape[1:]:
            return None
        first = corner[0] * row - start
        position, stop = max(first, 0), min(first + piece.size, prod(shape))
        while position < stop:
            block_corner, block_shape = _largest_block(shape, position, stop)
            block = _elements_as(piece, position - first, block_shape)
            if block is None:
                return None
            placed.append((block_corner, block))
            position += block.size
    return StoredInPieces(shape, placed)


def _largest_block(shape: Shape, start: int, stop: int) -> tuple[Shape, Shape]:
    """The corner and the shape of the largest box that the elements from `start` fill in order."""
    strides = c_strides(shape)
    corner = tuple(start // stride % size for stride, size in zip(strides, shape))
    for axis, stride in enumerate(strides):
        if start % stride == 0 and stride <= stop - start:
            length = min((stop - start) // stride, shape[axis] - corner[axis])
            return corner, (*[1] * axis, length, *shape[axis + 1 :])
    return (), ()  # a scalar


@dataclass
class _AxisRun:
    """The sizes of neighbouring axes before a reshape, and of those that they become."""

    old: list[int]
    new: list[int]


def _regrouped(old: Shape, new: Shape) -> list[_AxisRun]:
    """Pair the shortest runs of axes with equally many elements. Axes of size 1 play no part."""
    old_left = [size for size in old if size != 1]
    new_left = [size for size in new if size != 1]
    runs = []
    while old_left:
        run = _AxisRun(old=[old_left.pop(0)], new=[new_left.pop(0)])
        while prod(run.old) != prod(run.new):
            if prod(run.old) < prod(run.new):
                run.old.append(old_left.pop(0))
            else:
                run.new.append(new_left.pop(0))
        runs.append(run)
    return runs


def reshaped(base: Tensor, shape: Sequence[int]) -> Tensor:
    if isinstance(base, Reshaped):
        base = base.base
    return base if base.shape == tuple(shape) else Reshaped(base, tuple(shape))


def elements_between(base: Tensor, start: int, stop: int) -> Tensor:
    """A run of the elements in C order, as a vector whose segments keep the grain."""
    blocks = []
    while start < stop:
        block = base
        for axis, (first, length) in enumerate(zip(*_largest_block(base.shape, start, stop))):
            block = Sliced(block, axis, first, length)
        blocks.append(reshaped(block, [block.size]))
        start += block.size
    return concatenated(blocks, 0)
