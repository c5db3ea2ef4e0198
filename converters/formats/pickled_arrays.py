"""NumPy arrays inside pickles."""

import codecs
from bisect import bisect_right
from functools import cached_property
from math import prod
from pathlib import Path
from typing import Any

import numpy as np

from ..errors import damaged
from ..tensors.dtypes import ITEMSIZE, NUMPY_NATIVE
from ..tensors.lazy import Stored, checked_shape
from ..tensors.storage import BLOCK, Memory, Storage
from .base import unsupported
from .unpickle import Call, LongText

TYPE_CODES = {np.dtype(name).str[1:]: name for name in NUMPY_NATIVE}


def array(path: Path, value: Any) -> Stored | None:
    """The numeric array that a record stands for, if it is one."""
    match value:
        case Call(
            "numpy.core.multiarray._reconstruct" | "numpy._core.multiarray._reconstruct",
            state=(_, shape, dtype, fortran, data),
        ):
            pass
        case Call(
            "numpy.core.numeric._frombuffer" | "numpy._core.numeric._frombuffer",
            (data, dtype, shape, order),
        ):
            fortran = order == "F"
        case _:
            return None
    match dtype:
        case Call("numpy.dtype", (str(code), *_), (_, "<" | "|", *_)) if code in TYPE_CODES:
            name = TYPE_CODES[code]
        case Call("numpy.dtype", (str(code), *_)) if code[:1] in ("O", "U", "S"):
            return None
        case _:
            raise unsupported(path, "an array of a big-endian, structured or unknown type")
    size = prod(checked_shape(path, shape)) * ITEMSIZE[name]
    return Stored.filling(_data(path, data, size), name, shape, fortran=bool(fortran))


def _data(path: Path, data: Any, size: int) -> Storage:
    match data:
        case Storage():
            return data
        case Call("_codecs.encode", (LongText(utf8), "latin1")) if size <= utf8.size:
            return Latin1(utf8, size)
        case str(text) | Call("_codecs.encode", (str(text), "latin1")) if (
            max(text, default="\0") <= "\xff"
        ):
            return Memory(path, text.encode("latin1"))
        case Call("builtins.bytes" | "__builtin__.bytes", ()):
            return Memory(path, b"")
    raise damaged(path, "an array has no data of its size")


class Latin1(Storage):
    """Protocol 2 has no type for bytes: it stores them as the characters 0 to 255, in UTF-8."""

    def __init__(self, utf8: Storage, size: int) -> None:
        self.path, self.size, self._utf8 = utf8.path, size, utf8

    def _decode(self, position: int) -> tuple[bytes, int]:
        """A block of the bytes, and how much text they took."""
        text = self._utf8.read(position, min(BLOCK, self._utf8.size - position))
        try:
            characters, used = codecs.utf_8_decode(
                text, "strict", position + len(text) == self._utf8.size
            )
            return characters.encode("latin1"), used
        except UnicodeError:
            raise damaged(self.path, "an array's data is not Latin-1 text") from None

    @cached_property
    def _index(self) -> tuple[list[int], list[int]]:
        offsets, positions = [0], [0]
        while positions[-1] < self._utf8.size:
            block, used = self._decode(positions[-1])
            offsets.append(offsets[-1] + len(block))
            positions.append(positions[-1] + used)
        if offsets[-1] != self.size:
            raise damaged(self.path, "an array's data does not match its shape")
        return offsets, positions

    def _read_into(self, offset: int, buffer: memoryview) -> None:
        offsets, positions = self._index
        while len(buffer):
            index = bisect_right(offsets, offset) - 1
            part = self._decode(positions[index])[0][offset - offsets[index] :][: len(buffer)]
            buffer[: len(part)] = part
            offset, buffer = offset + len(part), buffer[len(part) :]
