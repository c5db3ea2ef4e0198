"""Equal operators for those of `mindspore.mint` that have no kernel on a CPU, or a poor one.

Nothing here knows a model, so mindone's names, shapes and wiring stay its own. Some go through
NumPy, and so give no gradients.
"""

from collections.abc import Sequence
from typing import Any

import mindspore
import numpy as np
from mindspore import Tensor, bool_, int64, mint, ops

_OWN_WHERE = mint.where
_OWN_INDEXING = Tensor.__getitem__


def install() -> None:
    mindspore.jit = _uncompiled
    mint.arange = ops.arange
    mint.randn = ops.randn
    mint.addmm = _addmm
    mint.argmax = _argmax
    mint.bitwise_or = _bitwise_or
    mint.cumsum = _cumsum
    mint.einsum = _einsum
    mint.full = _full
    mint.full_like = _full_like
    mint.index_select = _index_select
    mint.linspace = _linspace
    mint.log = _log
    mint.nonzero = _nonzero
    mint.norm = _norm
    mint.rand = ops.rand
    mint.roll = _roll
    mint.ones_like = _ones_like
    mint.zeros_like = _zeros_like
    mint.repeat_interleave = _repeat_interleave
    mint.stack = _stack
    mint.tanh = _tanh
    mint.topk = _topk
    mint.tril = _tril
    mint.where = _where
    mint.nn.functional.gelu = ops.gelu
    mint.nn.functional.interpolate = ops.interpolate
    mint.nn.functional.layer_norm = _normalised
    mint.nn.functional.one_hot = _one_hot
    mint.nn.functional.pad = _pad
    ops.log = _log
    ops.rms_norm = _rms_norm
    Tensor.bitwise_or_ = _bitwise_or_in_place
    Tensor.__getitem__ = _indexed
    Tensor.repeat = _repeat
    Tensor.index_add = _index_add
    Tensor.index_add_ = _index_add_in_place
    Tensor.nonzero = _nonzero
    Tensor.norm = _norm
    Tensor.masked_fill_ = _masked_fill_in_place
    Tensor.scatter_ = _scatter_in_place
    Tensor.clone = _clone
    Tensor.repeat_interleave = _repeat_interleave
    Tensor.normal_ = _normal_in_place
    Tensor.uniform_ = _uniform_in_place
    _install_layers()


def _install_layers() -> None:
    mint.nn.AdaptiveAvgPool1d.construct = _adaptive_average_1d
    mint.nn.AdaptiveAvgPool2d.construct = _adaptive_average_2d
    mint.nn.AvgPool2d.construct = _average_2d
    mint.nn.BatchNorm2d.construct = _batch_norm
    mint.nn.Conv1d.construct = _conv1d
    mint.nn.Conv2d.construct = _conv2d
    mint.nn.Embedding.construct = _embedding
    mint.nn.GELU.construct = _gelu
    mint.nn.LayerNorm.construct = _layer_norm
    mint.nn.ReLU6.construct = _relu6
    mint.nn.ZeroPad2d.construct = _zero_pad


def _uncompiled(function: Any = None, **_options: Any) -> Any:
    """In place of the decorator that makes a graph, which cannot hold a step through NumPy."""
    return function or _uncompiled


def _addmm(bias: Any, left: Any, right: Any) -> Any:
    return ops.matmul(left, right) + bias


def _argmax(values: Any, dim: int | None = None, *, keepdim: bool = False) -> Any:
    return Tensor(np.argmax(values.asnumpy(), dim, keepdims=keepdim))


def _bitwise_or(left: Any, right: Any) -> Any:
    return Tensor(left.asnumpy() | right.asnumpy())


def _bitwise_or_in_place(values: Any, other: Any) -> Any:
    return values.assign_value(_bitwise_or(values, other))


def _clone(values: Any) -> Any:
    return values.copy()


def _cumsum(values: Any, dim: int, dtype: Any = None) -> Any:
    return Tensor(np.cumsum(values.asnumpy(), dim), dtype)


def _einsum(equation: str, *operands: Any) -> Any:
    return Tensor(np.einsum(equation, *(operand.asnumpy() for operand in operands)))


def _full(size: Sequence[int], fill_value: Any, dtype: Any = None) -> Any:
    value = Tensor(fill_value, dtype)
    return Tensor(np.full(tuple(size), value.asnumpy()), value.dtype)


def _full_like(values: Any, fill_value: Any, dtype: Any = None) -> Any:
    return _full(values.shape, fill_value, dtype or values.dtype)


def _indexed(values: Any, index: Any) -> Any:
    """The CPU's goes out of bounds where a mask of several axes is followed by a slice."""
    mask = index[0] if isinstance(index, tuple) and index else None
    if isinstance(mask, Tensor) and mask.dtype == bool_ and mask.ndim > 1:
        parts = tuple(part.asnumpy() if isinstance(part, Tensor) else part for part in index)
        return Tensor(values.asnumpy()[parts])
    return _OWN_INDEXING(values, index)


def _index_select(values: Any, dim: int, index: Any) -> Any:
    return ops.gather(values, index, dim)


def _masked_fill_in_place(values: Any, mask: Any, value: Any) -> Any:
    filled = np.where(mask.asnumpy(), Tensor(value, values.dtype).asnumpy(), values.asnumpy())
    return values.assign_value(Tensor(filled, values.dtype))


def _scatter_in_place(values: Any, dim: int, index: Any, source: Any) -> Any:
    filled = values.asnumpy().copy()
    np.put_along_axis(filled, index.asnumpy(), Tensor(source).asnumpy(), dim)
    return values.assign_value(Tensor(filled, values.dtype))


def _index_add(values: Any, dim: int, index: Any, source: Any, alpha: float = 1) -> Any:
    sums = values.asnumpy().copy()
    np.add.at(
        np.moveaxis(sums, dim, 0), index.asnumpy(), alpha * np.moveaxis(source.asnumpy(), dim, 0)
    )
    return Tensor(sums, values.dtype)


def _index_add_in_place(values: Any, dim: int, index: Any, source: Any, alpha: float = 1) -> Any:
    return values.assign_value(_index_add(values, dim, index, source, alpha))


def _normal_in_place(values: Any, mean: float = 0, std: float = 1) -> Any:
    drawn = np.random.default_rng().normal(mean, std, values.shape)
    return values.assign_value(Tensor(drawn, values.dtype))


def _uniform_in_place(values: Any, low: float = 0, high: float = 1) -> Any:
    drawn = np.random.default_rng().uniform(low, high, values.shape)
    return values.assign_value(Tensor(drawn, values.dtype))


def _linspace(start: float, end: float, steps: int, dtype: Any = None) -> Any:
    return Tensor(np.linspace(start, end, steps, dtype=np.float32), dtype)


def _nonzero(values: Any, *, as_tuple: bool = False) -> Any:
    if as_tuple:
        return tuple(map(Tensor, np.nonzero(values.asnumpy())))
    return Tensor(np.argwhere(values.asnumpy()))


def _where(condition: Any, *choices: Any, **named: Any) -> Any:
    """Only the form with no choices lacks a kernel."""
    if choices or named:
        return _OWN_WHERE(condition, *choices, **named)
    return _nonzero(condition, as_tuple=True)


def _norm(
    values: Any, p: float = 2, dim: Any = None, *, keepdim: bool = False, ord: Any = None
) -> Any:
    """The method and the function have different names for the order."""
    return Tensor(np.linalg.norm(values.asnumpy(), ord or p, dim, keepdim))


def _one_hot(indexes: Any, num_classes: int) -> Any:
    return Tensor(np.eye(num_classes, dtype=np.int64)[indexes.asnumpy()])


def _topk(values: Any, k: int, dim: int = -1, **order: bool) -> tuple[Any, Any]:
    chosen, indexes = ops.topk(values, k, dim, order.get("largest", True))
    return chosen, indexes.astype(int64)


def _roll(values: Any, shifts: Any, dims: Any = None) -> Any:
    return Tensor(np.roll(values.asnumpy(), shifts, dims))


def _repeat(values: Any, *counts: Any) -> Any:
    """The counts come one by one, or in one sequence."""
    return Tensor(np.tile(values.asnumpy(), np.ravel(counts)))


def _rms_norm(values: Any, gamma: Any, epsilon: float = 1e-6) -> tuple[Any, Any]:
    inverse = 1 / ops.sqrt((values * values).mean(-1, keep_dims=True) + epsilon)
    return values * inverse * gamma, inverse


def _ones_like(values: Any, dtype: Any = None) -> Any:
    return ops.ones(values.shape, dtype or values.dtype)


def _zeros_like(values: Any, dtype: Any = None) -> Any:
    return ops.zeros(values.shape, dtype or values.dtype)


def _repeat_interleave(values: Any, repeats: int, dim: int | None = None) -> Any:
    return Tensor(np.repeat(values.asnumpy(), repeats, dim))


def _stack(tensors: Sequence[Any], dim: int = 0) -> Any:
    return ops.stack(list(tensors), dim)


def _tril(values: Any, diagonal: int = 0) -> Any:
    return Tensor(np.tril(values.asnumpy(), diagonal))


def _log(values: Any) -> Any:
    """The CPU's log(2) is a little low, which is a whole step where the result is rounded down."""
    with np.errstate(divide="ignore"):
        return Tensor(np.log(values.asnumpy().astype(np.float64)), values.dtype)


def _tanh(values: Any) -> Any:
    """The CPU's is off by up to 1e-4."""
    return Tensor(np.tanh(values.asnumpy()))


def _pad(values: Any, pad: Sequence[int], mode: str = "constant", value: Any = None) -> Any:
    """`pad` has a pair of widths for each axis, from the last one backwards."""
    if mode != "constant":
        raise NotImplementedError(f"padding by {mode} has no stand-in on a CPU")
    pairs = list(zip(pad[::2], pad[1::2]))
    widths = [(0, 0)] * (values.ndim - len(pairs)) + pairs[::-1]
    return Tensor(np.pad(values.asnumpy(), widths, constant_values=value or 0))


def _conv2d(layer: Any, images: Any) -> Any:
    if isinstance(layer.padding, str):
        mode = layer.padding
    else:
        rows, columns = layer.padding
        images = _pad(
            images, (columns, columns, rows, rows), layer.padding_mode.replace("zeros", "constant")
        )
        mode = "valid"
    return ops.conv2d(
        images, layer.weight, layer.bias, layer.stride, mode, 0, layer.dilation, layer.groups
    )


def _conv1d(layer: Any, values: Any) -> Any:
    """As a convolution of images that are one row high."""
    (stride,), (dilation,) = np.ravel(layer.stride).tolist(), np.ravel(layer.dilation).tolist()
    if isinstance(layer.padding, str):
        mode = layer.padding
    else:
        widths = np.ravel(layer.padding).tolist() * 2
        values = _pad(values, widths, layer.padding_mode.replace("zeros", "constant"))
        mode = "valid"
    row, kernel = values.expand_dims(2), layer.weight.expand_dims(2)
    result = ops.conv2d(row, kernel, layer.bias, (1, stride), mode, 0, (1, dilation), layer.groups)
    return result.squeeze(2)


def _zero_pad(layer: Any, images: Any) -> Any:
    return _pad(images, np.broadcast_to(layer.padding, 4).tolist())


def _adaptive_average_1d(layer: Any, values: Any) -> Any:
    return ops.adaptive_avg_pool1d(values, layer.output_size)


def _adaptive_average_2d(layer: Any, images: Any) -> Any:
    return ops.adaptive_avg_pool2d(images, layer.output_size)


def _average_2d(layer: Any, images: Any) -> Any:
    """A window may be larger than the image, and then takes all of it."""
    window = tuple(np.minimum(layer.kernel_size, images.shape[2:]).tolist())
    return ops.avg_pool2d(images, window, layer.stride or layer.kernel_size, layer.padding)


def _batch_norm(layer: Any, images: Any) -> Any:
    """By the stored statistics, as in inference."""
    scale = layer.weight / ops.sqrt(layer.running_var + layer.eps)
    shift = layer.bias - layer.running_mean * scale
    return images * scale.reshape(-1, 1, 1) + shift.reshape(-1, 1, 1)


def _gelu(layer: Any, values: Any) -> Any:
    return ops.gelu(values, getattr(layer, "approximate", "none"))


def _relu6(layer: Any, values: Any) -> Any:
    return ops.relu6(values)


def _embedding(layer: Any, ids: Any) -> Any:
    return ops.gather(layer.weight, ids, 0)


def _layer_norm(layer: Any, values: Any) -> Any:
    return _normalised(values, layer.normalized_shape, layer.weight, layer.bias, layer.eps)


def _normalised(
    values: Any, shape: Sequence[int], weight: Any = None, bias: Any = None, eps: float = 1e-5
) -> Any:
    axes = tuple(range(-len(shape), 0))
    centred = values - values.mean(axes, keep_dims=True)
    result = centred / ops.sqrt((centred * centred).mean(axes, keep_dims=True) + eps)
    if weight is not None:
        result = result * weight
    return result if bias is None else result + bias
