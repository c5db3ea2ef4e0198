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
    for layer in model.modules():
        if isinstance(layer, flow.nn.LayerNorm):
            layer.eps = recipe.settings["epsilon"]


def _remove_classifier(model: Any, _: Recipe) -> None:
    model.fc = flow.nn.Identity()


class OneFlow(Adapter):
    framework = FRAMEWORKS["of"]
    library = "oneflow"
    corrections = MappingProxyType(
        {"epsilon": _use_configured_epsilon, "headless": _remove_classifier}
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
