"""NumPy's archive of .npy files."""

import io
import tokenize
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.lib import format as npy

from ..errors import damaged
from ..tensors.boxes import Shape
from ..tensors.dtypes import NUMPY_NATIVE, Array
from ..tensors.joining import concatenated
from ..tensors.lazy import InMemory, Stored, Tensor
from ..tensors.reshaping import reshaped
from ..tensors.storage import Storage
from ..tensors.views import ByteSwapped
from . import zips
from .base import Checkpoint, Filler, Tensors, Writer, unsafe_as_path, unsupported

HEADER_READERS = {(1, 0): npy.read_array_header_1_0, (2, 0): npy.read_array_header_2_0}
LONGEST_HEADER = 4096


@dataclass(frozen=True, kw_only=True)
class _NpyHeader:
    dtype: np.dtype[Any]
    shape: Shape
    is_fortran: bool
    length: int


def read(archive: zips.Archive) -> Checkpoint:
    path = archive.file.path
    checkpoint = Checkpoint(path, "npz", None, "npz", is_ordered=True)
    for member in archive.members:
        name = member.removesuffix(".npy")
        checked = archive.open(member)
        # A large member's checksum is left until its values are used.
        is_small = checked.size <= LONGEST_HEADER
        header = _header(checked if is_small else archive.open_unchecked(member), member)
        if header.dtype.kind in "OUS":
            checked.read(0, 1)  # its values are never used, and damage may have made it look so
            checkpoint.others[name] = "text or pickled objects"
            continue
        if header.dtype.name not in NUMPY_NATIVE:
            raise unsupported(path, f"{name!r}, of type {header.dtype.str},")
        data = checked.window(header.length, checked.size - header.length)
        tensor = Stored.filling(data, header.dtype.name, header.shape, fortran=header.is_fortran)
        checkpoint.add(name, ByteSwapped(tensor) if header.dtype.byteorder == ">" else tensor)
    return checkpoint


def _header(storage: Storage, member: str) -> _NpyHeader:
    start = io.BytesIO(storage.read(0, min(storage.size, LONGEST_HEADER)))
    try:
        shape, is_fortran, dtype = HEADER_READERS[npy.read_magic(start)](start)
    except (ValueError, KeyError, TypeError, SyntaxError, tokenize.TokenError):
        raise damaged(storage.path, f"the member {member!r} is not a .npy array") from None
    return _NpyHeader(dtype=dtype, shape=shape, is_fortran=is_fortran, length=start.tell())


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
