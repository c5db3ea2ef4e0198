"""Lazy tensors whose parts take turns along an axis, and those parts."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from numpy.lib.stride_tricks import as_strided

from . import lazy
from .boxes import Box, extent, rows_of, with_run
from .copying import copy_into
from .dtypes import ITEMSIZE, Array
from .lazy import Grain, Tensor, common_grain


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

    def grain(self) -> Grain:
        return common_grain(self.parts)

    def read(self, box: Box) -> Array:
        result = self.grain().empty(extent(box), self.dtype)
        run = box[self.axis]
        for part, turn in zip(self.parts, self.turns):
            start, stop = turn.rows_before(run.start), turn.rows_before(run.stop)
            for in_part, in_whole, groups in turn.stretches(start, stop, most_groups=stop):
                rows = part.read(with_run(box, self.axis, in_part))
                copy_into(
                    turn.by_group(rows_of(result, self.axis, in_whole, run), groups, turn.period),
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

    def grain(self) -> Grain:
        return self.base.grain()

    def read(self, box: Box) -> Array:
        result = self.grain().empty(extent(box), self.dtype)
        turn, run = self.turn, box[self.turn.axis]
        # The other parts' rows between are read too, and may be many times the part's own.
        group_bytes = result.size // result.shape[turn.axis] * turn.period * ITEMSIZE[self.dtype]
        most_groups = max(1, lazy.STEP_BYTES // group_bytes)
        for in_part, in_whole, groups in turn.stretches(run.start, run.stop, most_groups):
            rows = self.base.read(with_run(box, turn.axis, in_whole))
            copy_into(
                turn.by_group(rows_of(result, turn.axis, in_part, run), groups, turn.length),
                turn.by_group(rows, groups, turn.period),
            )
        return result
