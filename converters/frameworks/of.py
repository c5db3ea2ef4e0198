"""OneFlow."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import Any

import numpy as np
import oneflow as flow

from . import compact
from .adapter import Adapter, Array
from .compact.backend import Backend, Value
from .known import FRAMEWORKS
from .recipe import Recipe


class OneFlowBackend(Backend):
    module = flow.nn.Module
    forward_name = "forward"

    def parameter(self, values: Array) -> Value:
        return flow.nn.Parameter(flow.tensor(values))

    def constant(self, values: Array, like: Value) -> Value:
        return flow.tensor(values, device=like.device)

    def rows(self, table: Value, indices: Value) -> Value:
        return flow.nn.functional.embedding(indices, table)

    def permute(self, value: Value, axes: Sequence[int]) -> Value:
        return value.permute(*axes)

    def concatenate(self, values: Sequence[Value], axis: int) -> Value:
        return flow.cat(list(values), axis)

    def matmul(self, left: Value, right: Value) -> Value:
        return flow.matmul(left, right)

    def mean(self, value: Value) -> Value:
        return value.mean(-1, keepdim=True)

    def softmax(self, value: Value) -> Value:
        return flow.softmax(value, -1)

    def cast(self, value: Value, like: Value) -> Value:
        return value.to(like.dtype)

    def unary(self, name: str, value: Value) -> Value:
        return getattr(flow, name)(value)


def _use_configured_epsilon(model: Any, recipe: Recipe) -> None:
    for layer in recipe.layer_to_correct(model, "epsilon").modules():
        if isinstance(layer, flow.nn.LayerNorm | flow.nn.BatchNorm2d):
            layer.eps = recipe.settings["epsilon"]


def _remove_classifier(model: Any, recipe: Recipe) -> None:
    recipe.replace_layer(model, "headless", flow.nn.Identity(), usual="fc")


def _pad_as_tensorflow(model: Any, _: Recipe) -> None:
    """With a stride of 2, a side of even length gets one zero less in front."""

    def pad(layer: Any, inputs: Any) -> Any:
        half = layer.kernel_size[0] // 2
        height, width = inputs[0].shape[2:]
        sides = (half - 1 + width % 2, half, half - 1 + height % 2, half)
        return flow.nn.functional.pad(inputs[0], sides)

    for layer in model.modules():
        if isinstance(layer, flow.nn.Conv2d) and layer.stride[0] == 2:
            layer.padding = (0, 0)
            layer.register_forward_pre_hook(pad)


def _resize_dense_layers(model: Any, recipe: Recipe) -> None:
    recipe.resize_dense_layers(model, flow.nn.Linear)


class OneFlow(Adapter):
    framework = FRAMEWORKS["of"]
    library = "oneflow"
    corrections = MappingProxyType(
        {
            "epsilon": _use_configured_epsilon,
            "headless": _remove_classifier,
            "padding": _pad_as_tensorflow,
            "widths": _resize_dense_layers,
        }
    )

    def construct(self, recipe: Recipe) -> Any:
        if recipe.class_path:
            return recipe.construct().eval()
        return compact.build(OneFlowBackend(), recipe).eval()

    def parameters(self, model: Any) -> dict[str, Any]:
        return dict(model.state_dict())

    def read(self, handle: Any) -> Array:
        return np.asarray(handle.numpy())

    def write(self, handle: Any, values: Array) -> None:
        with flow.no_grad():
            handle.copy_(flow.tensor(values, dtype=handle.dtype, device=handle.device))

    def load(
        self, model: Any, files: Sequence[str], names: Mapping[str, str], key: bytes | None
    ) -> None:
        stored = flow.load(files[0])
        own = model.state_dict()
        loaded = {name: stored[source].to(own[name].dtype) for name, source in names.items()}
        model.load_state_dict(own | loaded)

    def modules(self, model: Any) -> dict[str, Any]:
        return dict(model.named_modules())

    def tensor(self, values: Array) -> Any:
        return flow.tensor(values)

    def is_tensor(self, value: Any) -> bool:
        return isinstance(value, flow.Tensor)

    def without_gradients(self) -> Any:
        return flow.no_grad()


ADAPTER = OneFlow()
