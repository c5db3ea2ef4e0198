"""The closed set of operations. Each checks the shapes that it is given, and knows its inverse."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate
from math import prod
from typing import Any

import numpy as np

from ..tables.document import Section
from ..tables.expressions import Scope, evaluate
from ..tensors.lazy import Shape, Tensor
from ..tensors.views import Computed, Filled, Sliced, concatenated, permuted, reshaped


class Misfit(Exception):
    """An operation was given tensors that it cannot apply to."""


class Operation(ABC):
    @abstractmethod
    def apply(self, tensors: list[Tensor]) -> list[Tensor]: ...

    @abstractmethod
    def inverse(self) -> "Operation": ...

    def require(self, condition: bool, tensors: Sequence[Tensor]) -> None:
        if not condition:
            given = ", ".join(f"{tensor.dtype} {list(tensor.shape)}" for tensor in tensors)
            raise Misfit(f"cannot {self}: it is {given}")


@dataclass(frozen=True)
class Permute(Operation):
    axes: Shape

    def apply(self, tensors: list[Tensor]) -> list[Tensor]:
        self.require(all(len(tensor.shape) == len(self.axes) for tensor in tensors), tensors)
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
        run, known = tensor.shape[self.axis : end], prod(size for size in self.new if size != -1)
        new = [prod(run) // known if size == -1 else size for size in self.new]
        fits = end <= len(tensor.shape) and all(
            stated in (-1, size) for stated, size in zip(self.old, run)
        )
        self.require(fits and prod(new) == prod(run), [tensor])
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
        shape = tensors[0].shape
        self.require(len(tensors) == 1 and self.axis < len(shape), tensors)
        self.require(
            all(shape[self.axis] * share % sum(self.ratio) == 0 for share in self.ratio), tensors
        )
        lengths = [shape[self.axis] * share // sum(self.ratio) for share in self.ratio]
        return [
            Sliced(tensors[0], self.axis, *run)
            for run in zip(accumulate(lengths, initial=0), lengths)
        ]

    def inverse(self) -> Operation:
        return Concatenate(self.axis, self.ratio)

    def __str__(self) -> str:
        return f"split axis {self.axis} as {':'.join(map(str, self.ratio))}"


@dataclass(frozen=True)
class Concatenate(Operation):
    axis: int
    ratio: Shape

    def apply(self, tensors: list[Tensor]) -> list[Tensor]:
        self.require(len(tensors) == len(self.ratio) and self.axis < len(tensors[0].shape), tensors)
        first = tensors[0]
        for tensor, share in zip(tensors, self.ratio):
            length, rest = divmod(first.shape[self.axis] * share, self.ratio[0])
            shape = (*first.shape[: self.axis], length, *first.shape[self.axis + 1 :])
            self.require((tensor.dtype, tensor.shape, rest) == (first.dtype, shape, 0), tensors)
        return [concatenated(tensors, self.axis)]

    def inverse(self) -> Operation:
        return Split(self.axis, self.ratio)

    def __str__(self) -> str:
        return f"concatenate on axis {self.axis} as {':'.join(map(str, self.ratio))}"


@dataclass(frozen=True)
class Reorder(Operation):
    """Cut an axis into equal blocks; block `order[k]` becomes block `k`."""

    axis: int
    order: Shape

    def apply(self, tensors: list[Tensor]) -> list[Tensor]:
        divisible = (
            self.axis < len(item.shape) and item.shape[self.axis] % len(self.order) == 0
            for item in tensors
        )
        self.require(all(divisible), tensors)
        cut = (Split(self.axis, (1,) * len(self.order)).apply([tensor]) for tensor in tensors)
        return [concatenated([blocks[index] for index in self.order], self.axis) for blocks in cut]

    def inverse(self) -> Operation:
        return Reorder(
            self.axis, tuple(self.order.index(block) for block in range(len(self.order)))
        )

    def __str__(self) -> str:
        return f"reorder axis {self.axis} as {list(self.order)}"


@dataclass(frozen=True)
class Sum(Operation):
    count: int

    def apply(self, tensors: list[Tensor]) -> list[Tensor]:
        self.require(
            len(tensors) == self.count and len({(item.dtype, item.shape) for item in tensors}) == 1,
            tensors,
        )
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
    """A sum is one-way. The sum and zeros compute the same, though they are not the tensors that went in."""

    count: int

    def apply(self, tensors: list[Tensor]) -> list[Tensor]:
        self.require(len(tensors) == 1, tensors)
        return [
            tensors[0],
            *(Filled(tensors[0].dtype, tensors[0].shape, 0) for _ in range(self.count - 1)),
        ]

    def inverse(self) -> Operation:
        return Sum(self.count)

    def __str__(self) -> str:
        return "keep the sum in the first, and zeros in the rest"


def inverted(operations: Sequence[Operation]) -> tuple[Operation, ...]:
    return tuple(operation.inverse() for operation in reversed(operations))


def simplified(operations: Sequence[Operation]) -> tuple[Operation, ...]:
    """Without those that the next one undoes."""
    kept: list[Operation] = []
    for operation in operations:
        if not isinstance(operation, Unsum) and kept[-1:] == [operation.inverse()]:
            kept.pop()
        else:
            kept.append(operation)
    return tuple(kept)


ARGUMENTS = {
    "permute": (),
    "reshape": ("axis", "from", "to"),
    "split": ("axis", "ratio"),
    "concatenate": ("axis", "ratio"),
    "reorder": ("axis", "order"),
    "sum": (),
}


def check(steps: Sequence[Section]) -> None:
    for step in steps:
        if len(step.allow(*ARGUMENTS)) != 1:
            raise step.error("write one operation in each entry of the list.")
        for name in step.keys() - {"permute"}:
            step.section(name).allow(*ARGUMENTS[name])


def build(
    steps: Sequence[Section], scope: Scope, inputs: int = 1, outputs: int = 1
) -> tuple[Operation, ...]:
    """The operations of a rule that turns `inputs` tensors into `outputs`."""
    return tuple(_build(step, scope, inputs, outputs) for step in steps)


def _build(step: Section, scope: Scope, inputs: int, outputs: int) -> Operation:
    def numbers(section: Section, key: str, least: int, default: Any = None) -> Shape:
        value = evaluate(section.get(key, default), scope, step.place)
        values = value if isinstance(value, list) else [value]
        if not all(type(number) is int and number >= least for number in values) or (
            key == "axis" and len(values) != 1
        ):
            raise step.error(f"{key!r} needs whole numbers of at least {least}, and is {value!r}.")
        return tuple(values)

    def order(section: Section, key: str) -> Shape:
        values = numbers(section, key, 0)
        if sorted(values) != list(range(len(values))) or not values:
            raise step.error(f"{key!r} must hold each number from 0 to {len(values) - 1} once.")
        return values

    name = next(iter(step))
    if name == "permute":
        return Permute(order(step, name))
    if name == "sum":
        return Sum(inputs)
    arguments = step.section(name)
    (axis,) = numbers(arguments, "axis", 0, 0)
    if name == "reorder":
        return Reorder(axis, order(arguments, "order"))
    if name == "reshape":
        old, new = numbers(arguments, "from", -1), numbers(arguments, "to", -1)
        if 0 in old + new or old.count(-1) > 1 or new.count(-1) > 1:
            raise step.error("'from' and 'to' take positive sizes, and each at most one -1.")
        return Reshape(axis, old, new)
    ratio = numbers(arguments, "ratio", 1, [1] * (outputs if name == "split" else inputs))
    if not ratio:
        raise step.error("'ratio' is empty.")
    return Split(axis, ratio) if name == "split" else Concatenate(axis, ratio)
