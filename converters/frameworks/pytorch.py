"""PyTorch, with transformers' classes."""

from typing import Any

import numpy as np
import torch

from .adapter import Adapter, Array
from .recipe import Recipe

INTEGERS = {1: torch.int8, 2: torch.int16, 4: torch.int32, 8: torch.int64, 16: torch.complex128}


class PyTorch(Adapter):
    def build(self, recipe: Recipe) -> Any:
        model_class = recipe.library_class()
        return model_class(model_class.config_class.from_dict(dict(recipe.config))).eval()

    def parameters(self, model: Any) -> dict[str, Any]:
        return {name: value for name, value in model.state_dict(keep_vars=True).items() if torch.is_tensor(value)}

    def read(self, handle: Any) -> Array:
        return np.asarray(handle.detach().cpu().contiguous().view(INTEGERS[handle.element_size()]).numpy())

    def write(self, handle: Any, values: Array) -> None:
        bits = values.view(f"i{values.itemsize}") if values.itemsize < 16 else values
        with torch.no_grad():
            handle.copy_(torch.from_numpy(bits).view(handle.dtype))


ADAPTER = PyTorch()
