"""Normally distributed weights, made faster than they can be written."""

import zlib
from collections.abc import Mapping
from functools import cache
from pathlib import Path

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from converters import formats
from converters.engine.weights_file import WeightsFile
from converters.tensors.boxes import Box, Shape
from converters.tensors.dtypes import Array, carrier, numpy_dtype
from converters.tensors.lazy import Tensor

DEVIATION = 0.02
POOL_SIZE = 1 << 22
WEIGHTS = "model.safetensors"


@cache
def _pool(dtype: str) -> Array:
    values = DEVIATION * np.random.default_rng(0).standard_normal(POOL_SIZE, np.float32)
    return values.astype(numpy_dtype(dtype)).view(carrier(dtype))


class Noise(Tensor):
    """Each row is a stretch of one pool of values. The name decides where the rows start."""

    def __init__(self, name: str, dtype: str, shape: Shape) -> None:
        self.dtype, self.shape = dtype, shape
        self._seed = zlib.crc32(name.encode())

    def read(self, box: Box) -> Array:
        *leading, width = self.shape
        starts = np.random.default_rng(self._seed).integers(POOL_SIZE - width, size=leading)
        rows: Array = sliding_window_view(_pool(self.dtype), width)[starts[box[:-1]], box[-1]]
        return rows


def noise(dtype: str, shapes: Mapping[str, Shape]) -> dict[str, Tensor]:
    return {name: Noise(name, dtype, shape) for name, shape in shapes.items()}


def save_tensors(folder: Path, tensors: dict[str, Tensor], name: str = WEIGHTS) -> None:
    weights = WeightsFile(name, formats.writer("safetensors", "pt"), tensors)
    weights.write(folder, lambda count: None)
