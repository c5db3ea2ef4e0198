"""Lazy tensors made from others. Each reads only what the part asked of it depends on."""

from collections.abc import Callable, Sequence
from itertools import accumulate
from math import prod

import numpy as np

from ..errors import ConversionError
from .dtypes import Array, carrier, cast, numpy_dtype
from .lazy import Box, Shape, Tensor, boxes, contiguous, extent


class Permuted(Tensor):
    def __init__(self, base: Tensor, axes: Shape) -> None:
        self.base, self.axes = base, axes
        self.dtype, self.shape = base.dtype, tuple(base.shape[axis] for axis in axes)

    def read(self, box: Box) -> Array:
        return self.base.read(
            tuple(box[self.axes.index(axis)] for axis in range(len(box)))
        ).transpose(self.axes)


def permuted(base: Tensor, axes: Sequence[int]) -> Tensor:
    """Two permutations fold into one, so a transpose undone by the next table costs nothing."""
    if isinstance(base, Permuted):
        return permuted(base.base, [base.axes[axis] for axis in axes])
    return base if list(axes) == sorted(axes) else Permuted(base, tuple(axes))


class Reshaped(Tensor):
    def __init__(self, base: Tensor, shape: Shape) -> None:
        self.base, self.dtype, self.shape = base, base.dtype, shape

    def read(self, box: Box) -> Array:
        """Within each run of axes that is regrouped, read the whole rows that cover the part, then trim."""
        kept = [part for part, size in zip(box, self.shape) if size != 1]
        cover: list[slice] = []
        flat: list[int] = []
        flat_trim: list[slice] = []
        rows: list[int] = []
        rows_trim: list[slice] = []
        for old, new in _regrouped(self.base.shape, self.shape):
            (lead, *inner), kept = kept[: len(new)], kept[len(new) :]
            old_row, new_row = prod(old[1:]), prod(new[1:])
            start, stop = lead.start * new_row, lead.stop * new_row
            first, last = start // old_row, -(-stop // old_row)
            cover += [slice(first, last), *(slice(0, size) for size in old[1:])]
            flat.append((last - first) * old_row)
            flat_trim.append(slice(start - first * old_row, stop - first * old_row))
            rows += [lead.stop - lead.start, *new[1:]]
            rows_trim += [slice(None), *inner]
        parts = iter(cover)
        covering = self.base.read(
            tuple(slice(0, 1) if size == 1 else next(parts) for size in self.base.shape)
        )
        trimmed = (
            contiguous(covering).reshape(flat)[tuple(flat_trim)].reshape(rows)[tuple(rows_trim)]
        )
        return np.asarray(trimmed).reshape(extent(box))


def _regrouped(old: Shape, new: Shape) -> list[tuple[list[int], list[int]]]:
    """Pair the shortest runs of axes that hold equally many elements. Axes of size 1 play no part."""
    before, after = [size for size in old if size != 1], [size for size in new if size != 1]
    runs = []
    while before:
        ours, theirs = [before.pop(0)], [after.pop(0)]
        while prod(ours) != prod(theirs):
            shorter, rest = (ours, before) if prod(ours) < prod(theirs) else (theirs, after)
            shorter.append(rest.pop(0))
        runs.append((ours, theirs))
    return runs


def reshaped(base: Tensor, shape: Sequence[int]) -> Tensor:
    if isinstance(base, Reshaped):
        base = base.base
    return base if base.shape == tuple(shape) else Reshaped(base, tuple(shape))


class Sliced(Tensor):
    def __init__(self, base: Tensor, axis: int, start: int, length: int) -> None:
        self.base, self.axis, self.start = base, axis, start
        self.dtype, self.shape = base.dtype, (*base.shape[:axis], length, *base.shape[axis + 1 :])

    def read(self, box: Box) -> Array:
        run = box[self.axis]
        moved = slice(run.start + self.start, run.stop + self.start)
        return self.base.read((*box[: self.axis], moved, *box[self.axis + 1 :]))


class Assembled(Tensor):
    """Pieces that tile a shape, each placed by its first corner."""

    def __init__(self, shape: Shape, pieces: Sequence[tuple[Shape, Tensor]]) -> None:
        self.dtype, self.shape, self.pieces = pieces[0][1].dtype, shape, pieces

    def read(self, box: Box) -> Array:
        result = np.empty(extent(box), carrier(self.dtype))
        for corner, piece in self.pieces:
            overlap = [
                (max(run.start, first), min(run.stop, first + size))
                for run, first, size in zip(box, corner, piece.shape)
            ]
            if all(start < stop for start, stop in overlap):
                theirs = tuple(
                    slice(start - first, stop - first)
                    for (start, stop), first in zip(overlap, corner)
                )
                ours = tuple(
                    slice(start - run.start, stop - run.start)
                    for (start, stop), run in zip(overlap, box)
                )
                result[ours] = contiguous(piece.read(theirs))
        return result


def concatenated(parts: Sequence[Tensor], axis: int) -> Tensor:
    shape = parts[0].shape
    starts = [0, *accumulate(part.shape[axis] for part in parts)]
    corners = [
        tuple(start if other == axis else 0 for other in range(len(shape))) for start in starts
    ]
    return Assembled((*shape[:axis], starts[-1], *shape[axis + 1 :]), list(zip(corners, parts)))


class Filled(Tensor):
    def __init__(self, dtype: str, shape: Shape, value: float) -> None:
        self.dtype, self.shape, self.value = dtype, shape, value

    def read(self, box: Box) -> Array:
        return np.full(extent(box), self.value, numpy_dtype(self.dtype)).view(carrier(self.dtype))


class Computed(Tensor):
    """An elementwise function of tensors of one shape."""

    def __init__(self, dtype: str, function: Callable[..., Array], *inputs: Tensor) -> None:
        self.dtype, self.shape, self._function, self._inputs = (
            dtype,
            inputs[0].shape,
            function,
            inputs,
        )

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
                f"{name} holds {float(values[overflowed][0]):g}, which overflows {dtype}. Choose a wider --dtype."
            )
        return rounded

    return base if base.dtype == dtype else Computed(dtype, round_values, base)
