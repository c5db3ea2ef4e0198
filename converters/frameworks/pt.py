"""PyTorch, with the classes of transformers and timm."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from types import MappingProxyType
from typing import Any

import numpy as np
import torch

from .adapter import Adapter, Array
from .plain_resnet import ResNet
from .recipe import Recipe

INTEGERS = {1: torch.int8, 2: torch.int16, 4: torch.int32, 8: torch.int64, 16: torch.complex128}


def _untie_head(model: Any, _: Recipe) -> None:
    model.lm_head.weight = torch.nn.Parameter(model.lm_head.weight.detach().clone())


class PyTorch(Adapter):
    library = "torch"
    corrections = MappingProxyType({"untie": _untie_head})

    def construct(self, recipe: Recipe) -> Any:
        if recipe.class_path.startswith("timm."):
            try:
                recipe.library_class()
            except (
                ImportError,
                RuntimeError,
            ):  # timm needs torchvision, which imports only beside its own torch
                return ResNet(recipe.settings, recipe.head != "base").eval()
        return recipe.construct().eval()

    def parameters(self, model: Any) -> dict[str, Any]:
        return {
            name: value
            for name, value in model.state_dict(keep_vars=True).items()
            if torch.is_tensor(value)
        }

    @contextmanager
    def evaluating(self, model: Any) -> Iterator[None]:
        was_fused = torch.backends.mha.get_fastpath_enabled()
        torch.backends.mha.set_fastpath_enabled(
            False
        )  # the fused kernel never calls a block's layers
        try:
            with super().evaluating(model):
                yield
        finally:
            torch.backends.mha.set_fastpath_enabled(was_fused)

    def read(self, handle: Any) -> Array:
        return np.asarray(
            handle.detach().cpu().contiguous().view(INTEGERS[handle.element_size()]).numpy()
        )

    def write(self, handle: Any, values: Array) -> None:
        bits = values.view(f"i{values.itemsize}") if values.itemsize < 16 else values
        with torch.no_grad():
            handle.copy_(torch.from_numpy(bits).view(handle.dtype))

    def load(
        self, model: Any, files: Sequence[str], names: Mapping[str, str], key: bytes | None
    ) -> None:
        stored = {}
        for file in files:
            if file.endswith(".safetensors"):
                from safetensors.torch import load_file

                stored.update(load_file(file))
            else:
                stored.update(torch.load(file, map_location="cpu", weights_only=True))
        model.load_state_dict(
            model.state_dict() | {name: stored[source] for name, source in names.items()}
        )

    def modules(self, model: Any) -> dict[str, Any]:
        return dict(model.named_modules())

    def tensor(self, values: Array) -> Any:
        return torch.tensor(values)

    def is_tensor(self, value: Any) -> bool:
        return isinstance(value, torch.Tensor)

    def numbers(self, value: Any) -> Array:
        return np.array(value.detach().float().cpu().numpy(), np.float32)

    def without_gradients(self) -> Any:
        return torch.no_grad()


ADAPTER = PyTorch()
