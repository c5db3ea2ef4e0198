"""One-way operations that add or drop values, with inverses that put zeros in their place."""

from dataclasses import dataclass

import numpy as np

from ..tensors.invented import Filled
from ..tensors.joining import concatenated
from ..tensors.lazy import Tensor
from ..tensors.views import Computed, FirstRowRepeated, Sliced
from .operations import Operation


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


def _zero_rows(like: Tensor, count: int) -> Tensor:
    return Filled(like.dtype, (count, *like.shape[1:]), 0)
