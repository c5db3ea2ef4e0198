"""A layer's weight that is stored as several tensors: with a weight norm, or a spectral norm."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from ..tensors import norms
from ..tensors.lazy import Tensor

# The lengths and the directions.
WEIGHT_NORMS = (
    ("weight_g", "weight_v"),
    ("parametrizations.weight.original0", "parametrizations.weight.original1"),
)
# The weight, and its two singular vectors.
SPECTRAL_NORMS = (
    ("weight_orig", "weight_u", "weight_v"),
    (
        "parametrizations.weight.original",
        "parametrizations.weight.0._u",
        "parametrizations.weight.0._v",
    ),
)
# The least cosine between a first vector and what a step of the power method would make it.
FITTED = 0.99


class Reparametrisation(NamedTuple):
    is_spectral: bool
    parameters: tuple[str, ...]
    tensors: tuple[Tensor, ...]

    @property
    def weight(self) -> Tensor:
        """The one that has the weight's shape."""
        return self.tensors[0 if self.is_spectral else 1]

    def axes(self) -> list[int]:
        """Those of the stored weight that the lengths, or the first vector, may run along."""
        if self.is_spectral:
            return self._spectral_axes()[:1]
        lengths, weight = self.tensors
        if lengths.size == 1:
            return [0]
        if len(lengths.shape) == len(weight.shape):
            return [lengths.shape.index(max(lengths.shape))]
        axes = [axis for axis, size in enumerate(weight.shape) if size == lengths.size]
        # Until it is trained, a layer's lengths are those of its directions.
        stored = lengths.numpy().astype(np.float64).reshape(-1)
        shown = [
            axis
            for axis in axes
            if np.allclose(norms.lengths_of(weight, axis, lengths.size), stored, rtol=1e-4)
        ]
        return shown or axes

    @property
    def hides_its_axis(self) -> bool:
        """A spectral norm's vectors are random until it has run, and may fit either axis."""
        axes = self._spectral_axes() if self.is_spectral else []
        return len(axes) > 1 and not any(map(self._is_fitted_along, axes))

    def _is_fitted_along(self, axis: int) -> bool:
        weight, left, right = (tensor.numpy().astype(np.float32) for tensor in self.tensors)
        stepped = np.moveaxis(weight, axis, 0).reshape(left.size, -1) @ right.reshape(-1)
        return bool(left @ stepped > FITTED * np.linalg.norm(left) * np.linalg.norm(stepped))

    def _spectral_axes(self) -> list[int]:
        """The vectors were fitted along one axis, so they give the largest value along that."""
        weight, left, right = self.tensors
        axes = [axis for axis in (0, 1) if norms.has_vectors(weight, left, right, axis)]
        if len(axes) < 2:
            return axes
        return sorted(axes, key=lambda axis: -norms.singular_value(weight, left, right, axis))


def reparametrisation(tensors: Mapping[str, Tensor]) -> Reparametrisation | None:
    """Among one module's tensors, by their parameters' names."""
    for parameters in (*WEIGHT_NORMS, *SPECTRAL_NORMS):
        if "weight" not in tensors and all(parameter in tensors for parameter in parameters):
            found = Reparametrisation(
                is_spectral=parameters in SPECTRAL_NORMS,
                parameters=parameters,
                tensors=tuple(tensors[parameter] for parameter in parameters),
            )
            if len(found.weight.shape) > 1 and found.axes():
                return found
    return None
