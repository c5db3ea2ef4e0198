"""Paddle, with the classes of paddlenlp and paddle.vision."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from types import MappingProxyType
from typing import Any

import numpy as np
import paddle

from . import compact
from .adapter import Adapter, Array
from .compact.backend import Backend, Value
from .known import FRAMEWORKS, OPERATORS
from .recipe import Recipe


def _use_tanh_gelu(model: Any, _: Recipe) -> None:
    exact = paddle.nn.functional.gelu
    for layer in model.sublayers():
        if hasattr(layer, "activation") and layer.activation is exact:
            layer.activation = partial(exact, approximate=True)
        elif hasattr(layer, "gate_proj"):  # its code calls the exact form by name
            layer.forward = partial(_gated_by_tanh_gelu, layer)


def _gated_by_tanh_gelu(layer: Any, states: Any) -> Any:
    gate = paddle.nn.functional.gelu(layer.gate_proj(states), approximate=True)
    return layer.down_proj(gate * layer.up_proj(states))


def _use_configured_epsilon(model: Any, recipe: Recipe) -> None:
    for layer in recipe.layer_to_correct(model, "epsilon").sublayers(include_self=True):
        if isinstance(layer, paddle.nn.LayerNorm | paddle.nn.BatchNorm2D):
            layer._epsilon = recipe.settings["epsilon"]


def _pad_as_tensorflow(model: Any, _: Recipe) -> None:
    for layer in model.sublayers():
        if isinstance(layer, paddle.nn.Conv2D):
            layer._padding_algorithm = "SAME"


def _resize_dense_layers(model: Any, recipe: Recipe) -> None:
    recipe.resize_dense_layers(model, paddle.nn.Linear)


def _mask_only_keys(model: Any, _: Recipe) -> None:
    """For a class that masks all of a padding token's scores, whose softmax is then NaN."""
    for layer in model.sublayers():
        if hasattr(layer, "get_attention_mask"):
            layer.get_attention_mask = _with_axes_of_scores


def _with_axes_of_scores(mask: Any) -> Any:
    return mask.unsqueeze([1, 2] if mask.ndim == 2 else 1)


def _return_end_logits(model: Any, _: Recipe) -> None:
    """For a question-answering class that returns the start logits in place of the end logits."""
    latest = {}

    def keep(_layer: Any, _inputs: Any, logits: Any) -> None:
        latest["ends"] = logits[:, :, 1]

    def mend(_model: Any, _inputs: Any, result: Any) -> Any:
        if not isinstance(result, tuple):
            result.end_logits = latest.pop("ends")
            return result
        starts_with_loss = result[0].ndim < 2
        at = 2 if starts_with_loss else 1
        return (*result[:at], latest.pop("ends"), *result[at + 1 :])

    model.qa_outputs.register_forward_post_hook(keep)
    model.register_forward_post_hook(mend)


def _route_as_in_paddle_3_0(model: Any, _: Recipe) -> None:
    """paddlenlp's mixtures of experts rely on two operators whose results have changed since."""
    for layer in model.sublayers():
        if hasattr(layer, "experts"):
            layer.forward = partial(_with_former_operators, layer.forward)


def _with_former_operators(forward: Callable[..., Any], *args: Any, **kwargs: Any) -> Any:
    where, cumsum = paddle.where, paddle.cumsum

    def where_in_columns(condition: Any, *choices: Any, **named: Any) -> Any:
        if choices or named:
            return where(condition, *choices, **named)
        found = paddle.nonzero(condition)
        return tuple(found[:, axis : axis + 1] for axis in range(condition.ndim))

    def cumsum_in_own_dtype(values: Any, axis: int | None = None, dtype: Any = None) -> Any:
        return cumsum(values, axis, dtype).astype(dtype or values.dtype)

    paddle.where, paddle.cumsum = where_in_columns, cumsum_in_own_dtype
    try:
        return forward(*args, **kwargs)
    finally:
        paddle.where, paddle.cumsum = where, cumsum


class PaddleBackend(Backend):
    module = paddle.nn.Layer
    forward_name = "forward"

    def parameter(self, values: Array) -> Value:
        return paddle.create_parameter(
            values.shape, "float32", default_initializer=paddle.nn.initializer.Assign(values)
        )

    def constant(self, values: Array, like: Value) -> Value:
        return paddle.to_tensor(values, place=like.place)

    def rows(self, table: Value, indices: Value) -> Value:
        return paddle.nn.functional.embedding(indices, table)

    def permute(self, value: Value, axes: Sequence[int]) -> Value:
        return paddle.transpose(value, list(axes))

    def concatenate(self, values: Sequence[Value], axis: int) -> Value:
        return paddle.concat(list(values), axis)

    def matmul(self, left: Value, right: Value) -> Value:
        return paddle.matmul(left, right)

    def mean(self, value: Value) -> Value:
        return value.mean(-1, keepdim=True)

    def softmax(self, value: Value) -> Value:
        return paddle.nn.functional.softmax(value, -1)

    def cast(self, value: Value, like: Value) -> Value:
        return value.astype(like.dtype)

    def unary(self, name: str, value: Value) -> Value:
        if name == "relu":
            return paddle.nn.functional.relu(value)
        return getattr(paddle, name)(value)


class Paddle(Adapter):
    framework = FRAMEWORKS["pd"]
    library = "paddle."
    momentum_keeps_old_share = True
    corrections = MappingProxyType(
        {
            "activation": _use_tanh_gelu,
            "epsilon": _use_configured_epsilon,
            "masks": _mask_only_keys,
            "spans": _return_end_logits,
            OPERATORS: _route_as_in_paddle_3_0,
            "padding": _pad_as_tensorflow,
            "widths": _resize_dense_layers,
        }
    )

    def construct(self, recipe: Recipe) -> Any:
        model = recipe.construct() if recipe.class_path else compact.build(PaddleBackend(), recipe)
        model.eval()
        return model

    def parameters(self, model: Any) -> dict[str, Any]:
        return dict(model.state_dict())

    def labels(self, model: Any) -> dict[str, str]:
        return {name: tensor.name for name, tensor in model.state_dict().items()}

    def read(self, handle: Any) -> Array:
        return np.asarray(handle.numpy())

    def write(self, handle: Any, values: Array) -> None:
        handle.set_value(values.view(np.uint16) if values.dtype.name == "bfloat16" else values)

    def load(
        self, model: Any, files: Sequence[str], names: Mapping[str, str], key: bytes | None
    ) -> None:
        stored = {}
        for file in files:
            stored.update(paddle.load(file))
        own = model.state_dict()
        loaded = {name: stored[source].astype(own[name].dtype) for name, source in names.items()}
        skipped = model.set_state_dict(own | loaded)  # the missing names, and the unexpected
        if any(skipped):
            raise ValueError(f"set_state_dict passed over {skipped}")

    def modules(self, model: Any) -> dict[str, Any]:
        return dict(model.named_sublayers(include_self=True))

    def tensor(self, values: Array) -> Any:
        return paddle.to_tensor(values)

    def is_tensor(self, value: Any) -> bool:
        return isinstance(value, paddle.Tensor)

    def numbers(self, value: Any) -> Array:
        return np.array(value.astype("float32").numpy(), np.float32)

    def without_gradients(self) -> Any:
        return paddle.no_grad()


ADAPTER = Paddle()
