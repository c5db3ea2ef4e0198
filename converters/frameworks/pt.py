"""PyTorch, with the classes of transformers, timm and torchvision."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from types import MappingProxyType
from typing import Any

import numpy as np
import torch

from .adapter import Adapter, Array
from .known import FRAMEWORKS
from .plain_resnet import ResNet
from .recipe import Recipe

TIMM_RESNET = "timm.models.resnet.ResNet"
# For each size in bytes, a type that NumPy has too, in which any other's bits can cross.
CARRIERS = {1: torch.int8, 2: torch.int16, 4: torch.int32, 8: torch.int64, 16: torch.complex128}


def _untie_head(model: Any, _: Recipe) -> None:
    model.lm_head.weight = torch.nn.Parameter(model.lm_head.weight.detach().clone())


def _use_configured_epsilon(model: Any, recipe: Recipe) -> None:
    for layer in recipe.layer_to_correct(model, "epsilon").modules():
        if isinstance(layer, torch.nn.LayerNorm | torch.nn.BatchNorm2d):
            layer.eps = recipe.settings["epsilon"]


def _remove_classifier(model: Any, recipe: Recipe) -> None:
    recipe.replace_layer(model, "headless", torch.nn.Identity(), usual="classifier")


def _resize_dense_layers(model: Any, recipe: Recipe) -> None:
    recipe.resize_dense_layers(model, torch.nn.Linear)


class PyTorch(Adapter):
    framework = FRAMEWORKS["pt"]
    library = "torch"
    corrections = MappingProxyType(
        {
            "untie": _untie_head,
            "epsilon": _use_configured_epsilon,
            "headless": _remove_classifier,
            "widths": _resize_dense_layers,
        }
    )

    def construct(self, recipe: Recipe) -> Any:
        if recipe.class_path == TIMM_RESNET:
            try:
                recipe.library_class()
            except (ImportError, RuntimeError):
                # timm needs torchvision, which imports only beside the torch that it was built for.
                return ResNet(recipe.settings, has_classifier=recipe.head != "base").eval()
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
        # The fused kernel never calls a block's layers.
        torch.backends.mha.set_fastpath_enabled(False)
        try:
            with super().evaluating(model):
                yield
        finally:
            torch.backends.mha.set_fastpath_enabled(was_fused)

    def read(self, handle: Any) -> Array:
        bits = handle.detach().cpu().contiguous().view(CARRIERS[handle.element_size()])
        return np.asarray(bits.numpy())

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
        loaded = {name: stored[source] for name, source in names.items()}
        model.load_state_dict(model.state_dict() | loaded)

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
