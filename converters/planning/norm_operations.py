"""Operations that fold a weight norm or a spectral norm into its weight."""

from dataclasses import dataclass

from ..tensors import norms
from ..tensors.boxes import Shape
from ..tensors.lazy import Tensor
from .operations import Misfit, Operation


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
