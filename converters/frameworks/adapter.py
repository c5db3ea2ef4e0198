"""What each framework provides."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from typing import Any, ClassVar

import numpy as np
import numpy.typing as npt

from .recipe import Recipe

Array = npt.NDArray[Any]


class Adapter(ABC):
    # By the names that the tables give them: each makes a library's model compute what the config asks.
    corrections: ClassVar[Mapping[str, Callable[[Any, Recipe], None]]] = {}

    def build(self, recipe: Recipe) -> Any:
        """A model with fresh weights, in inference mode."""
        model = self.construct(recipe)
        for correction in recipe.corrections:
            self.corrections[correction](model, recipe)
        return model

    @abstractmethod
    def construct(self, recipe: Recipe) -> Any: ...

    @abstractmethod
    def parameters(self, model: Any) -> dict[str, Any]:
        """The model's own tensors, under every name that a checkpoint can give them."""

    def dtype(self, handle: Any) -> str:
        return str(handle.dtype).rpartition(".")[2].lower()

    @abstractmethod
    def read(self, handle: Any) -> Array:
        """A tensor's elements, in its own type or any other of the same size that keeps their bits."""

    @abstractmethod
    def write(self, handle: Any, values: Array) -> None:
        """Overwrite a tensor in place with values of its own shape and dtype."""


def bfloat16_bits(widened: Array) -> Array:
    """For frameworks that hand bfloat16 to NumPy only as float32."""
    return np.asarray(widened.view(np.uint32) >> 16).astype(np.uint16)
