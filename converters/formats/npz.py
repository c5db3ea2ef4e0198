"""NumPy's archive of .npy files."""

import io
import tokenize
from pathlib import Path

import numpy as np
from numpy.lib import format as npy

from ..errors import damaged
from ..tensors.dtypes import NUMPY_NATIVE, Array
from ..tensors.lazy import InMemory, Stored, Tensor
from ..tensors.views import concatenated, reshaped
from . import zips
from .base import Checkpoint, Filler, Tensors, Writer, unsafe_as_path, unsupported

HEADER_READERS = {(1, 0): npy.read_array_header_1_0, (2, 0): npy.read_array_header_2_0}


def read(archive: zips.Archive) -> Checkpoint:
    path = archive.file.path
    checkpoint = Checkpoint(path, "npz", None, "npz", is_ordered=True)
    for member in archive.members:
        name, unchecked = member.removesuffix(".npy"), archive.open(member, checked=False)
        header = io.BytesIO(unchecked.read(0, min(unchecked.size, 4096)))
        try:
            shape, fortran, dtype = HEADER_READERS[npy.read_magic(header)](header)
        except (ValueError, KeyError, TypeError, SyntaxError, tokenize.TokenError):
            raise damaged(path, f"the member {member!r} is not a .npy array") from None
        if dtype.kind in "OUS":
            checkpoint.others[name] = "text or pickled objects"
        elif dtype.name not in NUMPY_NATIVE or not dtype.isnative:
            raise unsupported(path, f"{name!r}, of type {dtype.str},")
        else:
            data = archive.open(member).window(header.tell(), unchecked.size - header.tell())
            checkpoint.add(name, Stored.filling(data, dtype.name, shape, fortran))
    return checkpoint


def _as_npy(tensor: Tensor) -> Tensor:
    header = io.BytesIO()
    description = {
        "descr": np.dtype(tensor.dtype).str,
        "fortran_order": False,
        "shape": tensor.shape,
    }
    npy.write_array_header_1_0(header, description)
    # NumPy pads the header to 64 bytes, so it is a whole number of elements of any type.
    elements: Array = np.frombuffer(header.getvalue(), tensor.dtype)
    return concatenated([InMemory(elements), reshaped(tensor, [tensor.size])], 0)


def write(path: Path, tensors: Tensors, filler: Filler) -> None:
    zips.write(path, {f"{name}.npy": _as_npy(tensor) for name, tensor in tensors.items()}, filler)


WRITER = Writer("npz", NUMPY_NATIVE, write, unsafe_as_path)
