"""Lazy tensors made from others. Each reads only what the part asked of it depends on."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import accumulate, islice
from math import prod

import numpy as np

from ..errors import ConversionError
from .dtypes import Array, carrier, cast, numpy_dtype
from .lazy import Box, Shape, Tensor, boxes, contiguous, extent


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

    def read(self, box: Box) -> Array:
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
                part = piece.read(_measured_from(corner, overlap))
                result[_measured_from(box_corner, overlap)] = contiguous(part)
        return result


def _measured_from(corner: Shape, box: Sequence[slice]) -> Box:
    return tuple(slice(run.start - first, run.stop - first) for run, first in zip(box, corner))


def concatenated(parts: Sequence[Tensor], axis: int) -> Tensor:
    shape = parts[0].shape
    starts = [0, *accumulate(part.shape[axis] for part in parts)]
    corners = [
        tuple(start if other == axis else 0 for other in range(len(shape))) for start in starts
    ]
    return Assembled((*shape[:axis], starts[-1], *shape[axis + 1 :]), list(zip(corners, parts)))


class Filled(Tensor):
    def __init__(self, dtype: str, shape: Shape, value: float) -> None:
        self.dtype = dtype
        self.shape = shape
        self.value = value

    def read(self, box: Box) -> Array:
        return np.full(extent(box), self.value, numpy_dtype(self.dtype)).view(carrier(self.dtype))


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
