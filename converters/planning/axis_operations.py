"""Operations that give one tensor other axes."""

from dataclasses import dataclass
from math import prod

from ..tensors.boxes import Shape
from ..tensors.lazy import Tensor
from ..tensors.reshaping import reshaped
from ..tensors.views import permuted
from .operations import Operation


@dataclass(frozen=True)
class Permute(Operation):
    axes: Shape

    def apply(self, tensors: list[Tensor]) -> list[Tensor]:
        results = []
        for tensor in tensors:
            self.require(tensors, holds=len(tensor.shape) == len(self.axes))
            results.append(permuted(tensor, self.axes))
        return results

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
