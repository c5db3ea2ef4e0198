"""Lazy tensors that show another in a different order, or a part of it."""

from collections.abc import Callable, Sequence
from functools import lru_cache

import numpy as np

from .boxes import Box, Shape, boxes, extent
from .copying import contiguous
from .dtypes import Array, carrier, numpy_dtype
from .lazy import Elementwise, Grain, Tensor, common_grain


@lru_cache(maxsize=1024)  # many tensors have few shapes
def _in_order_of(axes: Shape, shape: Shape) -> Shape:
    return tuple(shape[axis] for axis in axes)


class Permuted(Tensor):
    __slots__ = ("axes", "base")

    def __init__(self, base: Tensor, axes: Shape) -> None:
        self.base = base
        self.axes = axes
        self.dtype = base.dtype
        self.shape = _in_order_of(axes, base.shape)

    def read(self, box: Box) -> Array:
        base_box = tuple(box[self.axes.index(axis)] for axis in range(len(box)))
        return self.base.read(base_box).transpose(self.axes)

    def read_whole(self) -> Array:
        return self.base.read_whole().transpose(self.axes)

    def grain(self) -> Grain:
        grain = self.base.grain()
        return grain._replace(axes=tuple(self.axes.index(axis) for axis in grain.axes))


def permuted(base: Tensor, axes: Sequence[int]) -> Tensor:
    """Two permutations fold into one, so a transpose undone by the next table costs nothing."""
    if isinstance(base, Permuted):
        return permuted(base.base, [base.axes[axis] for axis in axes])
    return base if list(axes) == sorted(axes) else Permuted(base, tuple(axes))


class ByteSwapped(Elementwise):
    """The values of a tensor whose bytes are stored big-endian."""

    def __init__(self, base: Tensor) -> None:
        super().__init__(base, base.dtype)

    def read(self, box: Box) -> Array:
        # The two halves of a complex number are swapped each by itself.
        unit = np.dtype(self.dtype) if self.dtype.startswith("complex") else carrier(self.dtype)
        return self.base.read(box).view(unit).byteswap().view(carrier(self.dtype))


class Sliced(Tensor):
    def __init__(self, base: Tensor, axis: int, start: int, length: int) -> None:
        self.base = base
        self.axis = axis
        self.start = start
        self.dtype = base.dtype
        self.shape = (*base.shape[:axis], length, *base.shape[axis + 1 :])

    def read(self, box: Box) -> Array:
        run = box[self.axis]
        moved = slice(run.start + self.start, run.stop + self.start)
        return self.base.read((*box[: self.axis], moved, *box[self.axis + 1 :]))

    def grain(self) -> Grain:
        return self.base.grain()


class FirstRowRepeated(Tensor):
    def __init__(self, base: Tensor, rows: int) -> None:
        self.base = base
        self.dtype = base.dtype
        self.shape = (rows, *base.shape[1:])

    def read(self, box: Box) -> Array:
        return np.broadcast_to(self.base.read((slice(0, 1), *box[1:])), extent(box)).copy()


class Computed(Tensor):
    """An elementwise function of tensors of one shape."""

    def __init__(self, dtype: str, function: Callable[..., Array], *inputs: Tensor) -> None:
        self.dtype = dtype
        self.shape = inputs[0].shape
        self._function = function
        self._inputs = inputs

    def grain(self) -> Grain:
        return common_grain(self._inputs)

    def read(self, box: Box) -> Array:
        # In small steps, as the function's temporaries may be several times the size of its result.
        inputs = [
            contiguous(tensor.read(box)).view(numpy_dtype(tensor.dtype)).reshape(-1)
            for tensor in self._inputs
        ]
        result = np.empty(inputs[0].size, numpy_dtype(self.dtype))
        for (run,) in boxes(result.shape, 1 << 18):
            result[run] = self._function(*(values[run] for values in inputs))
        return result.view(carrier(self.dtype)).reshape(extent(box))
