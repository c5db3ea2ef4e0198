"""MindSpore. The compact models use only operators that have a CPU kernel."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from types import MappingProxyType
from typing import Any

import mindspore
import numpy as np
from mindspore import nn, ops

from . import compact
from .adapter import Adapter, Array, bfloat16_bits
from .compact.backend import Backend, Value
from .known import FRAMEWORKS
from .recipe import Recipe

# By an encrypted file's first byte.
CIPHERS = {b"\xd8": "AES-GCM", b"\xd9": "AES-CBC", b"\xda": "SM4-CBC"}


class MindSporeBackend(Backend):
    module = nn.Cell
    forward_name = "construct"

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
        return ops.mean(value, -1, keep_dims=True)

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


def _load_file(file: str, key: bytes | None) -> Any:
    options: dict[str, Any] = {}
    if file.endswith(".safetensors"):
        options["format"] = "safetensors"
    if key:
        with open(file, "rb") as opened:
            options.update(dec_key=key, dec_mode=CIPHERS[opened.read(1)])
    return mindspore.load_checkpoint(file, **options)


def _pad_as_configured(model: Any, recipe: Recipe) -> None:
    """Its strided convolutions, or its stem's pool if the family has no `tf_padding`."""
    if "tf_padding" not in recipe.settings:
        # The pool follows a ReLU, so padding with zeros is exact.
        model.max_pool = nn.SequentialCell(nn.ZeroPad2d(1), nn.MaxPool2d(3, 2))
        return
    for _name, cell in model.cells_and_names():
        if isinstance(cell, nn.Conv2d) and cell.stride[0] > 1:
            half = cell.kernel_size[0] // 2
            mode, size = ("same", 0) if recipe.settings["tf_padding"] else ("pad", half)
            cell.conv2d = ops.Conv2D(
                cell.out_channels, cell.kernel_size, 1, mode, size, cell.stride, group=cell.group
            )


def _remove_classifier(model: Any, recipe: Recipe) -> None:
    recipe.replace_layer(model, "headless", nn.Identity(), usual="classifier")


def _add_unused_biases(model: Any, _: Recipe) -> None:
    """For a dense layer that was given a bias only after it had been built without one."""
    for _name, cell in model.cells_and_names():
        if isinstance(cell, nn.Dense) and cell.bias is not None and not cell.has_bias:
            cell.has_bias = True
            cell.bias_add = ops.BiasAdd()


def _add_convolution_biases(model: Any, _: Recipe) -> None:
    for name, cell in model.cells_and_names():
        if isinstance(cell, nn.Conv2d):
            cell.has_bias = True
            cell.bias = mindspore.Parameter(ops.zeros(cell.out_channels), f"{name}.bias")


def _use_configured_gelu(model: Any, recipe: Recipe) -> None:
    for _name, cell in model.cells_and_names():
        if isinstance(cell, nn.GELU):
            cell.approximate = "tanh" if recipe.settings["tanh_gelu"] else "none"


def _use_configured_epsilon(model: Any, recipe: Recipe) -> None:
    """A layer hands its epsilon to its operators when it is built."""
    epsilon = recipe.settings["epsilon"]
    for _name, cell in recipe.layer_to_correct(model, "epsilon").cells_and_names():
        if isinstance(cell, nn.LayerNorm):
            cell.layer_norm = ops.LayerNorm(cell.begin_norm_axis, cell.begin_params_axis, epsilon)
        elif isinstance(cell, nn.BatchNorm2d):
            cell.bn_infer = ops.BatchNorm(is_training=False, epsilon=epsilon)
            cell.bn_train = ops.BatchNorm(is_training=True, epsilon=epsilon, momentum=cell.momentum)


def _resize_dense_layers(model: Any, recipe: Recipe) -> None:
    recipe.resize_dense_layers(model, nn.Dense)
    model.update_parameters_name()


class MindSpore(Adapter):
    framework = FRAMEWORKS["ms"]
    library = "mindspore"
    forward_name = "construct"
    # BatchNorm is given the old value's share, but its attribute holds 1 minus that.
    momentum_keeps_old_share = False
    corrections = MappingProxyType(
        {
            "padding": _pad_as_configured,
            "headless": _remove_classifier,
            "bias": _add_unused_biases,
            "biases": _add_convolution_biases,
            "activation": _use_configured_gelu,
            "epsilon": _use_configured_epsilon,
            "widths": _resize_dense_layers,
        }
    )

    def construct(self, recipe: Recipe) -> Any:
        if recipe.class_path:
            model = recipe.construct()
            if hasattr(model, "tie_weights"):  # mindone skips it with its initialisers
                model.tie_weights()
        else:
            model = compact.build(MindSporeBackend(), recipe)
        # The loader matches on Parameter.name. In reverse, a tied one ends up with its first name.
        for name, parameter in reversed(list(_paths(model))):
            parameter.name = name
        return model.set_train(mode=False)

    def parameters(self, model: Any) -> dict[str, Any]:
        return dict(_paths(model))

    @contextmanager
    def evaluating(self, model: Any) -> Iterator[None]:
        modes = [(cell, cell.training) for cell in self.modules(model).values()]
        model.set_train(mode=False)
        try:
            yield
        finally:
            for cell, training in modes:  # outermost first, as set_train reaches down
                cell.set_train(training)

    def read(self, handle: Any) -> Array:
        if handle.dtype == mindspore.bfloat16:
            return bfloat16_bits(handle.astype(mindspore.float32).asnumpy())
        return np.asarray(handle.asnumpy())

    def write(self, handle: Any, values: Array) -> None:
        widened = values.astype(np.float32) if values.dtype.name == "bfloat16" else values
        handle.set_data(mindspore.Tensor(widened, handle.dtype))

    def load(
        self, model: Any, files: Sequence[str], names: Mapping[str, str], key: bytes | None
    ) -> None:
        stored = {}
        for file in files:
            stored.update(_load_file(file, key))
        own = self.parameters(model)
        state = {parameter.name: parameter for parameter in own.values()}
        for name, source in names.items():
            parameter = own[name]
            state[parameter.name] = mindspore.Parameter(stored[source].astype(parameter.dtype))
        # Two lists: the model's names that were not filled, and the given ones that were not used.
        skipped = mindspore.load_param_into_net(model, state, strict_load=True)
        if any(skipped):
            raise ValueError(f"load_param_into_net passed over {skipped}")

    def modules(self, model: Any) -> dict[str, Any]:
        return dict(model.cells_and_names())

    def tensor(self, values: Array) -> Any:
        return mindspore.Tensor(values)

    def is_tensor(self, value: Any) -> bool:
        return isinstance(value, mindspore.Tensor)

    def numbers(self, value: Any) -> Array:
        return np.array(value.astype(mindspore.float32).asnumpy(), np.float32)


ADAPTER = MindSpore()
