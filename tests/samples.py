"""Small checkpoints in each format."""

import numpy as np

from converters import formats
from converters.engine.fill import ThreadedFiller
from converters.tensors.dtypes import ITEMSIZE, numpy_dtype
from converters.tensors.lazy import InMemory

# A format, the name of a file in it, and its framework.
FORMATS = {
    "torch": ("w.pt", "pt"),
    "safetensors": ("w.safetensors", "pt"),
    "npz": ("w.npz", "pt"),
    "mindspore": ("w.ckpt", "ms"),
    "paddle": ("w.pdparams", "pd"),
    "oneflow": ("w", "of"),
    "bundle": ("w.ckpt", "tf"),
    "keras3": ("w.weights.h5", "tf"),
    "keras2": ("w.h5", "tf"),
}
KEY = "0123456789abcdef"


def noise(dtype, shape, seed=0):
    """Any bits, NaNs of every kind among them."""
    data = np.random.default_rng(seed).integers(
        0, 2 if dtype == "bool" else 256, (*shape, ITEMSIZE[dtype]), np.uint8
    )
    return data.view(numpy_dtype(dtype)).reshape(shape)


def write(folder, arrays, format_name="safetensors", name=None):
    default_name, framework = FORMATS[format_name]
    path = folder / (name or default_name)
    tensors = {name: InMemory(np.asarray(array)) for name, array in arrays.items()}
    formats.writer(format_name, framework).write(path, tensors, ThreadedFiller(lambda count: None))
    return path


def small():
    return {
        "fc/weight": noise("float32", (2, 3)),
        "fc/bias": noise("float16", (3,), 1),
        "fc/count": np.array(7),
    }


def with_flipped_bits(path, folder, at, mask):
    """A copy of a file in which one byte is changed."""
    data = bytearray(path.read_bytes())
    data[at] ^= mask
    copy = folder / f"{at}-{path.name}"
    copy.write_bytes(data)
    return copy
