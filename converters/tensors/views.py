"""Lazy tensors made from others. Each reads only what the part asked of it depends on."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import accumulate, islice
from math import prod
from typing import Literal, NamedTuple

import numpy as np
from numpy.lib.stride_tricks import as_strided

from ..errors import ConversionError
from .dtypes import ITEMSIZE, Array, carrier, cast, numpy_dtype
from .lazy import (
    CHUNK_BYTES,
    Box,
    Shape,
    Stored,
    Tensor,
    boxes,
    c_strides,
    contiguous,
    copy_into,
    extent,
)

STEP_BYTES = CHUNK_BYTES // 4


@dataclass(frozen=True)
class Formula:
    """Works out elements from their indexes, given as one array for each axis."""

    text: str
    function: Callable[[Sequence[Array]], Array] = field(compare=False, repr=False)


# What an invented tensor holds: one number throughout, 0, 1, 2... along its last axis, or else
# what a formula gives.
Filling = float | Literal["range"] | Formula


class Permuted(Tensor):
    def __init__(self, base: Tensor, axes: Shape) -> None:
        self.base = base
        self.axes = axes
        self.dtype = base.dtype
        self.shape = tuple(base.shape[axis] for axis in axes)

    def read(self, box: Box) -> Array:
        base_box = tuple(box[self.axes.index(axis)] for axis in range(len(box)))
        return self.base.read(base_box).transpose(self.axes)


def permuted(base: Tensor, axes: Sequence[int]) -> Tensor:
    """Two permutations fold into one, so a transpose undone by the next table costs nothing."""
    if isinstance(base, Permuted):
        return permuted(base.base, [base.axes[axis] for axis in axes])
    return base if list(axes) == sorted(axes) else Permuted(base, tuple(axes))


class ByteSwapped(Tensor):
    """The values of a tensor whose bytes are stored big-endian."""

    def __init__(self, base: Tensor) -> None:
        self.base = base
        self.dtype = base.dtype
        self.shape = base.shape

    def read(self, box: Box) -> Array:
        # The two halves of a complex number are swapped each by itself.
        unit = np.dtype(self.dtype) if self.dtype.startswith("complex") else carrier(self.dtype)
        return self.base.read(box).view(unit).byteswap().view(carrier(self.dtype))


class Reshaped(Tensor):
    def __init__(self, base: Tensor, shape: Shape) -> None:
        self.base = base
        self.dtype = base.dtype
        self.shape = shape

    @cached_property
    def _in_place(self) -> Tensor | None:
        return _elements_as(self.base, 0, self.shape)

    def read(self, box: Box) -> Array:
        if self._in_place is not None:
            return self._in_place.read(box)
        # A few columns need all of their rows, so those are read a chunk at a time.
        row_bytes = prod(self.shape[1:]) * ITEMSIZE[self.dtype]
        step = max(1, CHUNK_BYTES // row_bytes)
        if not box or box[0].stop - box[0].start <= step or extent(box)[1:] == self.shape[1:]:
            return self._read_covering(box)
        result = np.empty(extent(box), carrier(self.dtype))
        for start in range(box[0].start, box[0].stop, step):
            rows = slice(start, min(start + step, box[0].stop))
            _rows(result, 0, rows, box[0])[...] = self._read_covering((rows, *box[1:]))
        return result

    def _read_covering(self, box: Box) -> Array:
        """In each run of regrouped axes, read the whole rows that cover the part, then trim."""
        wanted = iter([part for part, size in zip(box, self.shape) if size != 1])
        cover: list[slice] = []
        flat_shape: list[int] = []
        flat_trim: list[slice] = []
        rows_shape: list[int] = []
        rows_trim: list[slice] = []
        for run in _regrouped(self.base.shape, self.shape):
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
        flat = contiguous(self.base.read(base_box)).reshape(flat_shape)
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


class Sliced(Tensor):
    def __init__(self, base: Tensor, axis: int, start: int, length: int) -> None:
        self.base = base
        self.axis = axis
        self.start = start
        self.dtype = base.dtype
        self.shape = (*base.shape[:axis], length, *base.shape[axis + 1 :])

    def read(self, box: Box) -> Array:
        run = box[self.axis]
        moved = slice(run.start + self.start, run.stop + self.start)
        return self.base.read((*box[: self.axis], moved, *box[self.axis + 1 :]))


class FirstRowRepeated(Tensor):
    def __init__(self, base: Tensor, rows: int) -> None:
        self.base = base
        self.dtype = base.dtype
        self.shape = (rows, *base.shape[1:])

    def read(self, box: Box) -> Array:
        return np.broadcast_to(self.base.read((slice(0, 1), *box[1:])), extent(box)).copy()


class Assembled(Tensor):
    """Pieces that tile a shape, each placed by its first corner."""

    def __init__(self, shape: Shape, pieces: Sequence[tuple[Shape, Tensor]]) -> None:
        self.dtype = pieces[0][1].dtype
        self.shape = shape
        self.pieces = pieces

    def read(self, box: Box) -> Array:
        result = np.empty(extent(box), carrier(self.dtype))
        box_corner = tuple(run.start for run in box)
        for corner, piece in self.pieces:
            overlap = [
                slice(max(run.start, first), min(run.stop, first + size))
                for run, first, size in zip(box, corner, piece.shape)
            ]
            if all(run.start < run.stop for run in overlap):
                if extent(tuple(overlap)) == result.shape:
                    return piece.read(_measured_from(corner, overlap))
                for part in self._steps(piece, overlap):
                    place = result[_measured_from(box_corner, part)]
                    copy_into(place, piece.read(_measured_from(corner, part)))
        return result

    def _steps(self, piece: Tensor, overlap: Sequence[slice]) -> Iterator[Sequence[slice]]:
        yield overlap


class StoredInPieces(Assembled):
    """Each piece lies in a file in C order, so a few of its rows can be held at a time."""

    def _steps(self, piece: Tensor, overlap: Sequence[slice]) -> Iterator[Sequence[slice]]:
        rows, *rest = overlap
        step = max(1, STEP_BYTES // (piece.nbytes // piece.shape[0]))
        for start in range(rows.start, rows.stop, step):
            yield slice(start, min(start + step, rows.stop)), *rest


def _measured_from(corner: Shape, box: Sequence[slice]) -> Box:
    return tuple(slice(run.start - first, run.stop - first) for run, first in zip(box, corner))


def concatenated(parts: Sequence[Tensor], axis: int) -> Tensor:
    shape = parts[0].shape
    starts = [0, *accumulate(part.shape[axis] for part in parts)]
    corners = [
        tuple(start if other == axis else 0 for other in range(len(shape))) for start in starts
    ]
    return Assembled((*shape[:axis], starts[-1], *shape[axis + 1 :]), list(zip(corners, parts)))


class Stacked(Tensor):
    """Tensors of one shape, along a new first axis."""

    def __init__(self, members: Sequence[Tensor]) -> None:
        self.members = members
        self.dtype = members[0].dtype
        self.shape = (len(members), *members[0].shape)

    def read(self, box: Box) -> Array:
        members = self.members[box[0]]
        if len(members) == 1:
            return members[0].read(box[1:])[np.newaxis]
        result = np.empty(extent(box), carrier(self.dtype))
        for index, member in enumerate(members):
            copy_into(result[index, ...], member.read(box[1:]))
        return result


class Member(Tensor):
    """What lies at one index of the first axis."""

    def __init__(self, base: Tensor, index: int) -> None:
        self.base = base
        self.index = index
        self.dtype = base.dtype
        self.shape = base.shape[1:]

    def read(self, box: Box) -> Array:
        return self.base.read((slice(self.index, self.index + 1), *box))[0, ...]


def stacked(members: Sequence[Tensor]) -> Tensor:
    """A stack that one table took apart and the next puts together is read as a whole."""
    first = members[0]
    if isinstance(first, Member) and first.base.shape[0] == len(members):
        in_place = (
            isinstance(member, Member) and member.base is first.base and member.index == index
            for index, member in enumerate(members)
        )
        if all(in_place):
            return first.base
    return Stacked(members)


class _Stretch(NamedTuple):
    """Rows that are equally many in each of some neighbouring groups."""

    in_part: slice
    in_whole: slice  # from the first to the last, with other parts' rows between
    groups: int


class Turn(NamedTuple):
    """A part's place in a whole: along `axis`, `length` rows from `offset` in every `period`."""

    axis: int
    offset: int
    length: int
    period: int

    def rows_before(self, row: int) -> int:
        """How many of the part's rows lie before this one of the whole."""
        group, within = divmod(row, self.period)
        return group * self.length + min(max(within - self.offset, 0), self.length)

    def stretches(self, start: int, stop: int, most_groups: int) -> Iterator[_Stretch]:
        """These rows of the part: whole groups together, and a piece of a group by itself."""
        while start < stop:
            group, within = divmod(start, self.length)
            length = min(self.length - within, stop - start)
            groups = min((stop - start) // length, most_groups) if length == self.length else 1
            first = group * self.period + self.offset + within
            end = first + (groups - 1) * self.period + length
            yield _Stretch(slice(start, start + groups * length), slice(first, end), groups)
            start += groups * length

    def by_group(self, rows: Array, groups: int, step: int) -> Array:
        """A view with an axis for the groups, which start `step` rows apart."""
        shape, strides = list(rows.shape), list(rows.strides)
        shape[self.axis : self.axis + 1] = groups, shape[self.axis] - (groups - 1) * step
        strides.insert(self.axis, step * strides[self.axis])
        return as_strided(rows, shape, strides)


class Interleaved(Tensor):
    """Parts that take turns along an axis."""

    def __init__(self, parts: Sequence[Tensor], turns: Sequence[Turn]) -> None:
        self.parts = parts
        self.turns = turns
        self.axis = axis = turns[0].axis
        self.dtype = parts[0].dtype
        length = sum(part.shape[axis] for part in parts)
        self.shape = (*parts[0].shape[:axis], length, *parts[0].shape[axis + 1 :])

    def read(self, box: Box) -> Array:
        result = np.empty(extent(box), carrier(self.dtype))
        run = box[self.axis]
        for part, turn in zip(self.parts, self.turns):
            start, stop = turn.rows_before(run.start), turn.rows_before(run.stop)
            for in_part, in_whole, groups in turn.stretches(start, stop, most_groups=stop):
                rows = part.read(_with_run(box, self.axis, in_part))
                copy_into(
                    turn.by_group(_rows(result, self.axis, in_whole, run), groups, turn.period),
                    turn.by_group(rows, groups, turn.length),
                )
        return result


class Deinterleaved(Tensor):
    """One of the parts that take turns along an axis."""

    def __init__(self, base: Tensor, turn: Turn) -> None:
        self.base = base
        self.turn = turn
        self.dtype = base.dtype
        length = turn.rows_before(base.shape[turn.axis])
        self.shape = (*base.shape[: turn.axis], length, *base.shape[turn.axis + 1 :])

    def read(self, box: Box) -> Array:
        result = np.empty(extent(box), carrier(self.dtype))
        turn, run = self.turn, box[self.turn.axis]
        # The other parts' rows between are read too, and may be many times the part's own.
        group_bytes = result.size // result.shape[turn.axis] * turn.period * ITEMSIZE[self.dtype]
        most_groups = max(1, CHUNK_BYTES // group_bytes)
        for in_part, in_whole, groups in turn.stretches(run.start, run.stop, most_groups):
            rows = self.base.read(_with_run(box, turn.axis, in_whole))
            copy_into(
                turn.by_group(_rows(result, turn.axis, in_part, run), groups, turn.length),
                turn.by_group(rows, groups, turn.period),
            )
        return result


def _with_run(box: Box, axis: int, run: slice) -> Box:
    return (*box[:axis], run, *box[axis + 1 :])


def _rows(array: Array, axis: int, wanted: slice, held: slice) -> Array:
    """Some rows of an array that holds the rows `held`."""
    run = slice(wanted.start - held.start, wanted.stop - held.start)
    return array[(*[slice(None)] * axis, run)]


class Filled(Tensor):
    def __init__(self, dtype: str, shape: Shape, value: float) -> None:
        self.dtype = dtype
        self.shape = shape
        self.value = value

    def read(self, box: Box) -> Array:
        return np.full(extent(box), self.value, numpy_dtype(self.dtype)).view(carrier(self.dtype))


class Counting(Tensor):
    """0, 1, 2... along the last axis."""

    def __init__(self, dtype: str, shape: Shape) -> None:
        self.dtype = dtype
        self.shape = shape

    def read(self, box: Box) -> Array:
        row = np.arange(box[-1].start, box[-1].stop, dtype=self.dtype)
        return np.broadcast_to(row.view(carrier(self.dtype)), extent(box)).copy()


class WorkedOut(Tensor):
    def __init__(self, dtype: str, shape: Shape, formula: Formula) -> None:
        self.dtype = dtype
        self.shape = shape
        self.formula = formula

    def read(self, box: Box) -> Array:
        values = self.formula.function(np.ix_(*(np.arange(run.start, run.stop) for run in box)))
        return np.full(extent(box), values, numpy_dtype(self.dtype)).view(carrier(self.dtype))


def filled(dtype: str, shape: Shape, value: Filling) -> Tensor:
    if isinstance(value, Formula):
        return WorkedOut(dtype, shape, value)
    return Counting(dtype, shape) if value == "range" else Filled(dtype, shape, value)


def is_range(tensor: Tensor) -> bool:
    """Whether it holds 0, 1, 2... along its last axis, in whatever dtype."""
    return all(
        (tensor.values(box) == np.arange(box[-1].start, box[-1].stop)).all()
        for box in boxes(tensor.shape, 1 << 18)
    )


class Computed(Tensor):
    """An elementwise function of tensors of one shape."""

    def __init__(self, dtype: str, function: Callable[..., Array], *inputs: Tensor) -> None:
        self.dtype = dtype
        self.shape = inputs[0].shape
        self._function = function
        self._inputs = inputs

    def read(self, box: Box) -> Array:
        # In small steps, as the function's temporaries may be several times the size of its result.
        inputs = [contiguous(tensor.values(box)).reshape(-1) for tensor in self._inputs]
        result = np.empty(inputs[0].size, numpy_dtype(self.dtype))
        for (run,) in boxes(result.shape, 1 << 18):
            result[run] = self._function(*(values[run] for values in inputs))
        return result.view(carrier(self.dtype)).reshape(extent(box))


def recast(name: str, base: Tensor, dtype: str) -> Tensor:
    def round_values(values: Array) -> Array:
        rounded = cast(values, dtype)
        with np.errstate(invalid="ignore"):
            overflowed = np.isinf(rounded) & ~np.isinf(values)
        if overflowed.any():
            raise ConversionError(
                f"{name} holds {float(values[overflowed][0]):g}, which overflows {dtype}. "
                "Choose a wider --dtype."
            )
        return rounded

    return base if base.dtype == dtype else Computed(dtype, round_values, base)
