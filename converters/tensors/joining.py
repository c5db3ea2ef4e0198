"""Lazy tensors put together from several. Each reads only the pieces that a part meets."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import accumulate

import numpy as np

from . import lazy
from .boxes import Box, Shape, extent
from .copying import copy_into
from .dtypes import Array
from .lazy import Grain, Tensor, common_grain


class Assembled(Tensor):
    """Pieces that tile a shape, each placed by its first corner."""

    def __init__(self, shape: Shape, pieces: Sequence[tuple[Shape, Tensor]]) -> None:
        self.dtype = pieces[0][1].dtype
        self.shape = shape
        self.pieces = pieces

    @cached_property
    def _grain(self) -> Grain:
        return common_grain([piece for _, piece in self.pieces])

    def grain(self) -> Grain:
        return self._grain

    def segments(self) -> Sequence[Tensor]:
        pieces = [piece for _, piece in sorted(self.pieces, key=lambda placed: placed[0])]
        if not all(_is_one_run(piece.shape, self.shape) for piece in pieces):
            return [self]
        return [segment for piece in pieces for segment in piece.segments()]

    def read(self, box: Box) -> Array:
        result = self.grain().empty(extent(box), self.dtype)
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


def _is_one_run(part: Shape, whole: Shape) -> bool:
    """Whether the elements of a part of this shape follow one another in the whole."""
    first_long = next((axis for axis, size in enumerate(part) if size != 1), len(part))
    return part[first_long + 1 :] == whole[first_long + 1 :]


class StoredInPieces(Assembled):
    """Each piece lies in a file in C order, so a few of its rows can be held at a time."""

    def _steps(self, piece: Tensor, overlap: Sequence[slice]) -> Iterator[Sequence[slice]]:
        rows, *rest = overlap
        step = max(1, lazy.STEP_BYTES // (piece.nbytes // piece.shape[0]))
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
        result = self.grain().empty(extent(box), self.dtype)
        for index, member in enumerate(members):
            copy_into(result[index, ...], member.read(box[1:]))
        return result

    def grain(self) -> Grain:
        grain = self.members[0].grain()
        return grain._replace(axes=(0, *(axis + 1 for axis in grain.axes)))

    def segments(self) -> Sequence[Tensor]:
        return [segment for member in self.members for segment in member.segments()]


class Member(Tensor):
    """What lies at one index of the first axis."""

    def __init__(self, base: Tensor, index: int) -> None:
        self.base = base
        self.index = index
        self.dtype = base.dtype
        self.shape = base.shape[1:]

    def read(self, box: Box) -> Array:
        return self.base.read((slice(self.index, self.index + 1), *box))[0, ...]

    def grain(self) -> Grain:
        grain = self.base.grain()
        return grain._replace(axes=tuple(axis - 1 for axis in grain.axes if axis))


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
