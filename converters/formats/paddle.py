"""What paddle.save writes: one pickle of NumPy arrays."""

import pickle
from functools import lru_cache
from math import prod
from pathlib import Path
from typing import Any

import numpy as np

from ..errors import damaged
from ..tensors.boxes import Shape
from ..tensors.dtypes import ITEMSIZE, NUMPY_NATIVE
from ..tensors.joining import concatenated
from ..tensors.lazy import Tensor, checked_shape
from ..tensors.reshaping import reshaped
from ..tensors.storage import File
from .base import Checkpoint, Filler, Tensors, Writer
from .framing import framing
from .pickles import arrays, encoder, tensor_search
from .pickles.inert import Call, Global

NAME_TABLE = "StructuredToParameterName@@"
SPLIT_TABLE = "UnpackBigParamInfor@@"
PLAIN_NAMES = {
    "numpy.core.multiarray._reconstruct",
    "numpy._core.multiarray._reconstruct",
    "numpy.ndarray",
    "numpy.dtype",
    "collections.OrderedDict",
    "_codecs.encode",
}
# Paddle has no uint16: it uses that NumPy type for bfloat16.
DTYPES = (
    *(name for name in NUMPY_NATIVE if name not in ("uint16", "uint32", "uint64")),
    "bfloat16",
)


def read(file: File, top: Any, mentioned: set[str]) -> Checkpoint:
    def as_tensor(value: Any) -> Tensor | None:
        match value:
            case (str(), Call() as inner) | Call(
                "builtins.tuple" | "__builtin__.tuple", ((str(), inner),)
            ):
                value = inner
            case Call("builtins.eval" | "__builtin__.eval", ("data", {"data": inner})):
                value = inner
        return arrays.array(file.path, value, uint16_as="bfloat16")

    checkpoint = Checkpoint(
        file.path, "paddle", "pd", "Paddle pickle", is_plain=mentioned <= PLAIN_NAMES
    )
    items = tensor_search.items_of(top) or {}
    splits = tensor_search.items_of(items.pop(SPLIT_TABLE, None)) or {}
    tensor_search.collect(checkpoint, top, as_tensor)
    internal = tensor_search.items_of(items.get(NAME_TABLE)) or {}
    checkpoint.labels = {
        name: label
        for name, label in internal.items()
        if name in checkpoint.tensors and isinstance(label, str)
    }
    for name, record in splits.items():
        checkpoint.add(str(name), _rejoined(checkpoint, record))
    return checkpoint


def _rejoined(checkpoint: Checkpoint, record: Any) -> Tensor:
    """Protocols 2 and 3 cannot hold a large array, so Paddle flattens it and stores slices."""
    match record:
        case {"OriginShape": sizes, "slices": [*names]}:
            shape = checked_shape(checkpoint.path, sizes)
            slices = []
            for name in names:
                if isinstance(name, str) and name in checkpoint.tensors:
                    slices.append(checkpoint.tensors.pop(name))
            if len(slices) == len(names) and _make_up(slices, prod(shape)):
                return reshaped(concatenated(slices, 0), shape)
    raise damaged(checkpoint.path, "the slices of a split parameter do not make up its shape")


def _make_up(slices: list[Tensor], size: int) -> bool:
    are_flat = all(len(part.shape) == 1 for part in slices)
    dtypes = {part.dtype for part in slices}
    return are_flat and len(dtypes) == 1 and sum(part.size for part in slices) == size


@lru_cache(maxsize=1024)  # many tensors have few shapes
def _before_data(dtype_name: str, shape: Shape) -> bytes:
    dtype = np.dtype("uint16" if dtype_name == "bfloat16" else dtype_name).str
    # NumPy 2 still resolves numpy.core, and NumPy 1.23 does not know numpy._core.
    empty = Call("numpy.core.multiarray._reconstruct", (Global("numpy.ndarray"), (0,), "b"))
    # The states are those of NumPy's own __reduce__, each after the number of its version.
    byte_order = dtype[0]
    element_state = (3, byte_order, None, None, None, -1, -1, 0)
    element = Call("numpy.dtype", (dtype[1:], False, True), element_state)
    is_fortran = False
    state = b"".join(map(encoder.encode, (1, shape, element, is_fortran)))
    data = pickle.BINBYTES8 + (prod(shape) * ITEMSIZE[dtype_name]).to_bytes(8, "little")
    return encoder.encode(empty) + pickle.MARK + state + data


def write(
    path: Path, tensors: Tensors, filler: Filler, *, labels: dict[str, str] | None = None
) -> None:
    with framing(path) as file:
        file.write(encoder.PROTOCOL_4 + pickle.EMPTY_DICT)
        for name, tensor in tensors.items():
            file.write(encoder.encode(name) + _before_data(tensor.dtype, tensor.shape))
            file.set_aside(tensor)
            file.write(pickle.TUPLE + pickle.BUILD + pickle.SETITEM)
        if labels:
            file.write(encoder.encode(NAME_TABLE) + encoder.encode(labels) + pickle.SETITEM)
        file.write(pickle.STOP)
    filler.fill(file.slots)


def _objection(name: str, _: Tensor) -> str | None:
    return "Paddle reserves its name" if name in (NAME_TABLE, SPLIT_TABLE) else None


WRITER = Writer("Paddle pickle", DTYPES, write, _objection)
