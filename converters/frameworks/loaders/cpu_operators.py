"""Equal operators for those of `mindspore.mint` that have no kernel on a CPU, or a poor one.

Nothing here knows a model, so mindone's names, shapes and wiring stay its own. Some go through
NumPy, and so give no gradients.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np
from mindspore import Tensor, mint, ops


def install() -> None:
    mint.arange = ops.arange
    mint.randn = ops.randn
    mint.addmm = _addmm
    mint.argmax = _argmax
    mint.cumsum = _cumsum
    mint.einsum = _einsum
    mint.full = _full
    mint.full_like = _full_like
    mint.index_select = _index_select
    mint.roll = _roll
    mint.ones_like = _ones_like
    mint.zeros_like = _zeros_like
    mint.repeat_interleave = _repeat_interleave
    mint.stack = _stack
    mint.tanh = _tanh
    mint.tril = _tril
    mint.nn.functional.gelu = ops.gelu
    mint.nn.functional.pad = _pad
    mint.nn.Conv2d.construct = _conv2d
    mint.nn.Embedding.construct = _embedding
    mint.nn.LayerNorm.construct = _layer_norm
    ops.log = _log
    ops.rms_norm = _rms_norm
    Tensor.repeat = _repeat
    Tensor.masked_fill_ = _masked_fill_in_place
    Tensor.scatter_ = _scatter_in_place
    Tensor.clone = _clone
    Tensor.repeat_interleave = _repeat_interleave


def _addmm(bias: Any, left: Any, right: Any) -> Any:
    return ops.matmul(left, right) + bias


def _argmax(values: Any, dim: int | None = None, *, keepdim: bool = False) -> Any:
    return Tensor(np.argmax(values.asnumpy(), dim, keepdims=keepdim))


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


def _index_select(values: Any, dim: int, index: Any) -> Any:
    return ops.gather(values, index, dim)


def _masked_fill_in_place(values: Any, mask: Any, value: Any) -> Any:
    filled = np.where(mask.asnumpy(), Tensor(value, values.dtype).asnumpy(), values.asnumpy())
    return values.assign_value(Tensor(filled, values.dtype))


def _scatter_in_place(values: Any, dim: int, index: Any, source: Any) -> Any:
    filled = values.asnumpy().copy()
    np.put_along_axis(filled, index.asnumpy(), source.asnumpy(), dim)
    return values.assign_value(Tensor(filled, values.dtype))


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


def _embedding(layer: Any, ids: Any) -> Any:
    return ops.gather(layer.weight, ids, 0)


def _layer_norm(layer: Any, values: Any) -> Any:
    axes = tuple(range(-len(layer.normalized_shape), 0))
    centred = values - values.mean(axes, keep_dims=True)
    result = centred / ops.sqrt((centred * centred).mean(axes, keep_dims=True) + layer.eps)
    if layer.weight is not None:
        result = result * layer.weight
    return result if layer.bias is None else result + layer.bias
