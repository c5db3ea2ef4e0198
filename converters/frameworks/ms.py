"""MindSpore. The compact models use only operators that have a CPU kernel."""

from collections.abc import Iterator, Sequence
from types import MappingProxyType
from typing import Any

import mindspore
import numpy as np
from mindspore import nn, ops

from . import compact
from .adapter import Adapter, Array, bfloat16_bits
from .compact.backend import Backend, Value
from .recipe import Recipe


class MindSporeBackend(Backend):
    module, forward_name = nn.Cell, "construct"

    def parameter(self, values: Array) -> Value:
        return mindspore.Parameter(mindspore.Tensor(values))

    def constant(self, values: Array, like: Value) -> Value:
        return mindspore.Tensor(values)

    def rows(self, table: Value, indices: Value) -> Value:
        return ops.gather(table, indices, 0)

    def permute(self, value: Value, axes: Sequence[int]) -> Value:
        return ops.transpose(value, tuple(axes))

    def concatenate(self, values: Sequence[Value], axis: int) -> Value:
        return ops.concat(tuple(values), axis)

    def matmul(self, left: Value, right: Value) -> Value:
        return ops.matmul(left, right)

    def mean(self, value: Value) -> Value:
        return ops.mean(value, -1, True)

    def softmax(self, value: Value) -> Value:
        return ops.softmax(value, -1)

    def cast(self, value: Value, like: Value) -> Value:
        return value.astype(like.dtype)

    def unary(self, name: str, value: Value) -> Value:
        if name == "tanh":  # the CPU kernel is off by up to 1e-4
            return 2 * ops.sigmoid(2 * value) - 1
        return getattr(ops, name)(value)


def _paths(cell: Any, prefix: str = "") -> Iterator[tuple[str, Any]]:
    """MindSpore's own listing drops the second name of a tied parameter."""
    for name, parameter in cell._params.items():
        if parameter is not None:
            yield prefix + name, parameter
    for name, child in cell.name_cells().items():
        yield from _paths(child, f"{prefix}{name}.")


def _pad_stem_pool(model: Any, _: Recipe) -> None:
    # The pool follows a ReLU, so padding with zeros is exact.
    model.max_pool = nn.SequentialCell(nn.ZeroPad2d(1), nn.MaxPool2d(3, 2))


def _remove_classifier(model: Any, _: Recipe) -> None:
    model.classifier = nn.Identity()


class MindSpore(Adapter):
    corrections = MappingProxyType({"padding": _pad_stem_pool, "headless": _remove_classifier})

    def construct(self, recipe: Recipe) -> Any:
        model = recipe.construct() if recipe.class_path else compact.build(MindSporeBackend(), recipe)
        for name, parameter in reversed(list(_paths(model))):  # the loader matches on Parameter.name
            parameter.name = name
        return model.set_train(False)

    def parameters(self, model: Any) -> dict[str, Any]:
        return dict(_paths(model))

    def read(self, handle: Any) -> Array:
        if handle.dtype == mindspore.bfloat16:
            return bfloat16_bits(handle.astype(mindspore.float32).asnumpy())
        return np.asarray(handle.asnumpy())

    def write(self, handle: Any, values: Array) -> None:
        widened = values.astype(np.float32) if values.dtype.name == "bfloat16" else values
        handle.set_data(mindspore.Tensor(widened, handle.dtype))


ADAPTER = MindSpore()
