"""Operations that cut tensors into parts, and join parts."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate

from ..tensors.boxes import Shape
from ..tensors.interleaving import Deinterleaved, Interleaved, Turn
from ..tensors.joining import Member, concatenated, stacked
from ..tensors.lazy import Tensor
from ..tensors.views import Sliced
from .operations import Operation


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
