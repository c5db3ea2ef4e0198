"""The closed set of operations. Each checks the shapes that it is given, and has an inverse."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate
from math import prod

import numpy as np

from ..tensors import norms
from ..tensors.lazy import Shape, Tensor
from ..tensors.views import (
    Computed,
    Deinterleaved,
    Filled,
    FirstRowRepeated,
    Interleaved,
    Member,
    Sliced,
    Turn,
    concatenated,
    permuted,
    reshaped,
    stacked,
)

# A message spells out so many of an operation's tensors.
MOST_NAMED = 8


class Misfit(Exception):
    """An operation was given tensors that it cannot apply to."""


class Operation(ABC):
    # It loses something: its inverse gives tensors that compute the same, but not those it took.
    is_one_way = False

    @abstractmethod
    def apply(self, tensors: list[Tensor]) -> list[Tensor]: ...

    @abstractmethod
    def inverse(self) -> "Operation": ...

    def require(self, tensors: Sequence[Tensor], *, holds: bool) -> None:
        if not holds:
            forms = [f"{tensor.dtype} {list(tensor.shape)}" for tensor in tensors]
            given = ", ".join(forms if len(forms) <= MOST_NAMED else dict.fromkeys(forms))
            raise Misfit(f"cannot {self}: it is {given}")


@dataclass(frozen=True)
class Permute(Operation):
    axes: Shape

    def apply(self, tensors: list[Tensor]) -> list[Tensor]:
        self.require(tensors, holds=all(len(item.shape) == len(self.axes) for item in tensors))
        return [permuted(tensor, self.axes) for tensor in tensors]

    def inverse(self) -> Operation:
        return Permute(tuple(self.axes.index(axis) for axis in range(len(self.axes))))

    def __str__(self) -> str:
        return "transpose" if self.axes == (1, 0) else f"permute {list(self.axes)}"


@dataclass(frozen=True)
class Reshape(Operation):
    """Replace the axes `old`, which start at `axis`, with `new`. In each, one size may be -1."""

    axis: int
    old: Shape
    new: Shape

    def apply(self, tensors: list[Tensor]) -> list[Tensor]:
        return [self._reshape(tensor) for tensor in tensors]

    def _reshape(self, tensor: Tensor) -> Tensor:
        end = self.axis + len(self.old)
        self.require([tensor], holds=end <= len(tensor.shape))
        run = tensor.shape[self.axis : end]
        self.require(
            [tensor], holds=all(stated in (-1, size) for stated, size in zip(self.old, run))
        )
        rest = prod(run) // prod(size for size in self.new if size != -1)
        new = [rest if size == -1 else size for size in self.new]
        self.require([tensor], holds=prod(new) == prod(run))
        return reshaped(tensor, [*tensor.shape[: self.axis], *new, *tensor.shape[end:]])

    def inverse(self) -> Operation:
        return Reshape(self.axis, self.new, self.old)

    def __str__(self) -> str:
        return f"reshape {list(self.old)} to {list(self.new)} at axis {self.axis}"


@dataclass(frozen=True)
class Split(Operation):
    """Cut an axis into parts whose lengths are in the given ratio."""

    axis: int
    ratio: Shape

    def apply(self, tensors: list[Tensor]) -> list[Tensor]:
        whole = tensors[0]
        self.require(tensors, holds=len(tensors) == 1 and self.axis < len(whole.shape))
        parts: list[Tensor] = []
        start = 0
        for share in self.ratio:
            length, rest = divmod(whole.shape[self.axis] * share, sum(self.ratio))
            self.require(tensors, holds=rest == 0)
            parts.append(Sliced(whole, self.axis, start, length))
            start += length
        return parts

    def inverse(self) -> Operation:
        return Concatenate(self.axis, self.ratio)

    def __str__(self) -> str:
        return f"split axis {self.axis} as {':'.join(map(str, self.ratio))}"


@dataclass(frozen=True)
class Concatenate(Operation):
    axis: int
    ratio: Shape

    def apply(self, tensors: list[Tensor]) -> list[Tensor]:
        self.require(tensors, holds=_can_join(tensors, self.axis, self.ratio))
        return [concatenated(tensors, self.axis)]

    def inverse(self) -> Operation:
        return Split(self.axis, self.ratio)

    def __str__(self) -> str:
        return f"concatenate on axis {self.axis} as {':'.join(map(str, self.ratio))}"


def _can_join(tensors: Sequence[Tensor], axis: int, ratio: Shape) -> bool:
    """Whether they differ only in their lengths along the axis, which are in this ratio."""
    first = tensors[0]
    if len(tensors) != len(ratio) or axis >= len(first.shape):
        return False
    for tensor, share in zip(tensors, ratio):
        length, rest = divmod(first.shape[axis] * share, ratio[0])
        shape = (*first.shape[:axis], length, *first.shape[axis + 1 :])
        if rest or tensor.shape != shape or tensor.dtype != first.dtype:
            return False
    return True


@dataclass(frozen=True)
class _InGroups(Operation):
    """An axis has equal groups, and in each a piece of every part, with lengths in the ratio."""

    axis: int
    groups: int
    ratio: Shape

    def turns(self, tensors: Sequence[Tensor]) -> list[Turn]:
        total = sum(tensor.shape[self.axis] for tensor in tensors)
        shares = [divmod(total * share, self.groups * sum(self.ratio)) for share in self.ratio]
        self.require(tensors, holds=all(length and not rest for length, rest in shares))
        lengths = [length for length, _ in shares]
        return [
            Turn(self.axis, offset, length, period=sum(lengths))
            for offset, length in zip(accumulate(lengths, initial=0), lengths)
        ]

    def in_words(self) -> str:
        return f"axis {self.axis} in {self.groups} groups of {':'.join(map(str, self.ratio))}"


class Interleave(_InGroups):
    def apply(self, tensors: list[Tensor]) -> list[Tensor]:
        self.require(tensors, holds=_can_join(tensors, self.axis, self.ratio))
        return [Interleaved(tensors, self.turns(tensors))]

    def inverse(self) -> Operation:
        return Deinterleave(self.axis, self.groups, self.ratio)

    def __str__(self) -> str:
        return f"interleave on {self.in_words()}"


class Deinterleave(_InGroups):
    def apply(self, tensors: list[Tensor]) -> list[Tensor]:
        self.require(tensors, holds=len(tensors) == 1 and self.axis < len(tensors[0].shape))
        return [Deinterleaved(tensors[0], turn) for turn in self.turns(tensors)]

    def inverse(self) -> Operation:
        return Interleave(self.axis, self.groups, self.ratio)

    def __str__(self) -> str:
        return f"deinterleave {self.in_words()}"


@dataclass(frozen=True)
class Stack(Operation):
    """Each `count` tensors in a row become one, with a new first axis."""

    count: int

    def apply(self, tensors: list[Tensor]) -> list[Tensor]:
        runs = [tensors[start : start + self.count] for start in range(0, len(tensors), self.count)]
        for run in runs:
            forms = {(item.dtype, item.shape) for item in run}
            self.require(run, holds=len(run) == self.count and len(forms) == 1)
        return [stacked(run) for run in runs]

    def inverse(self) -> Operation:
        return Unstack(self.count)

    def __str__(self) -> str:
        return f"stack {self.count}"


@dataclass(frozen=True)
class Unstack(Operation):
    count: int

    def apply(self, tensors: list[Tensor]) -> list[Tensor]:
        self.require(tensors, holds=all(item.shape[:1] == (self.count,) for item in tensors))
        return [Member(tensor, index) for tensor in tensors for index in range(self.count)]

    def inverse(self) -> Operation:
        return Stack(self.count)

    def __str__(self) -> str:
        return f"unstack {self.count}"


@dataclass(frozen=True)
class Reorder(Operation):
    """Cut an axis into equal blocks; block `order[k]` becomes block `k`."""

    axis: int
    order: Shape

    def apply(self, tensors: list[Tensor]) -> list[Tensor]:
        return [self._reorder(tensor) for tensor in tensors]

    def _reorder(self, tensor: Tensor) -> Tensor:
        self.require([tensor], holds=self.axis < len(tensor.shape))
        self.require([tensor], holds=tensor.shape[self.axis] % len(self.order) == 0)
        blocks = Split(self.axis, (1,) * len(self.order)).apply([tensor])
        return concatenated([blocks[index] for index in self.order], self.axis)

    def inverse(self) -> Operation:
        return Reorder(
            self.axis, tuple(self.order.index(block) for block in range(len(self.order)))
        )

    def __str__(self) -> str:
        return f"reorder axis {self.axis} as {list(self.order)}"


@dataclass(frozen=True)
class Sum(Operation):
    count: int
    is_one_way = True

    def apply(self, tensors: list[Tensor]) -> list[Tensor]:
        forms = {(item.dtype, item.shape) for item in tensors}
        self.require(tensors, holds=len(tensors) == self.count and len(forms) == 1)
        total = tensors[0]
        for tensor in tensors[1:]:
            total = Computed(total.dtype, np.add, total, tensor)
        return [total]

    def inverse(self) -> Operation:
        return Unsum(self.count)

    def __str__(self) -> str:
        return "sum"


@dataclass(frozen=True)
class Unsum(Operation):
    count: int

    def apply(self, tensors: list[Tensor]) -> list[Tensor]:
        self.require(tensors, holds=len(tensors) == 1)
        return [
            tensors[0],
            *(Filled(tensors[0].dtype, tensors[0].shape, 0) for _ in range(self.count - 1)),
        ]

    def inverse(self) -> Operation:
        return Sum(self.count)

    def __str__(self) -> str:
        return "keep the sum in the first, and zeros in the rest"


@dataclass(frozen=True)
class DropRows(Operation):
    """For leading rows that the model never reads."""

    count: int
    is_one_way = True

    def apply(self, tensors: list[Tensor]) -> list[Tensor]:
        self.require(tensors, holds=all(item.shape[:1] > (self.count,) for item in tensors))
        return [Sliced(item, 0, self.count, item.shape[0] - self.count) for item in tensors]

    def inverse(self) -> Operation:
        return RestoreRows(self.count)

    def __str__(self) -> str:
        return f"drop the first {self.count} rows"


@dataclass(frozen=True)
class RestoreRows(Operation):
    count: int

    def apply(self, tensors: list[Tensor]) -> list[Tensor]:
        self.require(tensors, holds=all(item.shape for item in tensors))
        return [concatenated([_zero_rows(item, self.count), item], 0) for item in tensors]

    def inverse(self) -> Operation:
        return DropRows(self.count)

    def __str__(self) -> str:
        return f"put {self.count} rows of zeros first"


@dataclass(frozen=True)
class AddRow(Operation):
    """Add the first row of the second tensor, which has `rows` rows, to each row of the first."""

    rows: int
    is_one_way = True

    def apply(self, tensors: list[Tensor]) -> list[Tensor]:
        table, other = tensors[0], tensors[-1]
        is_alike = other.dtype == table.dtype and other.shape == (self.rows, *table.shape[1:])
        self.require(tensors, holds=len(tensors) == 2 and bool(table.shape) and is_alike)
        return [Computed(table.dtype, np.add, table, FirstRowRepeated(other, table.shape[0]))]

    def inverse(self) -> Operation:
        return UnaddRow(self.rows)

    def __str__(self) -> str:
        return "add the second's first row to each row"


@dataclass(frozen=True)
class UnaddRow(Operation):
    rows: int

    def apply(self, tensors: list[Tensor]) -> list[Tensor]:
        self.require(tensors, holds=len(tensors) == 1 and bool(tensors[0].shape))
        return [tensors[0], _zero_rows(tensors[0], self.rows)]

    def inverse(self) -> Operation:
        return AddRow(self.rows)

    def __str__(self) -> str:
        return "keep the sums in the first, and zeros in the second"


@dataclass(frozen=True)
class FoldWeightNorm(Operation):
    """From lengths, of the shape `lengths`, and directions to the weight that they stand for."""

    axis: int
    lengths: Shape
    is_one_way = True

    def apply(self, tensors: list[Tensor]) -> list[Tensor]:
        self.require(tensors, holds=len(tensors) == 2 and tensors[0].shape == self.lengths)
        self.require(tensors, holds=norms.has_lengths(tensors[1], self.axis, self.lengths))
        return [norms.with_lengths(tensors[1], tensors[0], self.axis)]

    def inverse(self) -> Operation:
        return UnfoldWeightNorm(self.axis, self.lengths)

    def __str__(self) -> str:
        return f"fold a weight norm along axis {self.axis}"


@dataclass(frozen=True)
class UnfoldWeightNorm(Operation):
    axis: int
    lengths: Shape

    def apply(self, tensors: list[Tensor]) -> list[Tensor]:
        fits = len(tensors) == 1 and norms.has_lengths(tensors[0], self.axis, self.lengths)
        self.require(tensors, holds=fits)
        return [norms.Lengths(tensors[0], self.axis, self.lengths), tensors[0]]

    def inverse(self) -> Operation:
        return FoldWeightNorm(self.axis, self.lengths)

    def __str__(self) -> str:
        return f"take the lengths along axis {self.axis}, and keep the weight as their directions"


@dataclass(frozen=True)
class FoldSpectralNorm(Operation):
    """From a weight and its two singular vectors to the weight that inference uses."""

    axis: int
    is_one_way = True

    def apply(self, tensors: list[Tensor]) -> list[Tensor]:
        self.require(tensors, holds=len(tensors) == 3)
        weight, left, right = tensors
        self.require(tensors, holds=norms.has_vectors(weight, left, right, self.axis))
        return [norms.spectrally_normed(weight, left, right, self.axis)]

    def inverse(self) -> Operation:
        return UnfoldSpectralNorm(self.axis)

    def __str__(self) -> str:
        return f"fold a spectral norm along axis {self.axis}"


@dataclass(frozen=True)
class UnfoldSpectralNorm(Operation):
    axis: int

    def apply(self, tensors: list[Tensor]) -> list[Tensor]:
        raise Misfit("weightport cannot yet undo the folding of a spectral norm")

    def inverse(self) -> Operation:
        return FoldSpectralNorm(self.axis)


def _zero_rows(like: Tensor, count: int) -> Tensor:
    return Filled(like.dtype, (count, *like.shape[1:]), 0)


def inverted(operations: Sequence[Operation]) -> tuple[Operation, ...]:
    return tuple(operation.inverse() for operation in reversed(operations))


def simplified(operations: Sequence[Operation]) -> tuple[Operation, ...]:
    """Without those that the next one undoes."""
    kept: list[Operation] = []
    for operation in operations:
        undoes_last = bool(kept) and kept[-1] == operation.inverse()
        if undoes_last and not kept[-1].is_one_way:
            kept.pop()
        else:
            kept.append(operation)
    return tuple(kept)
