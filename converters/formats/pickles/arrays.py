"""NumPy arrays inside pickles."""

import codecs
from bisect import bisect_right
from dataclasses import dataclass
from functools import cached_property
from math import prod
from pathlib import Path
from typing import Any

import numpy as np

from ...errors import ConversionError, damaged
from ...tensors.dtypes import ITEMSIZE, NUMPY_NATIVE
from ...tensors.lazy import Stored, Tensor, checked_shape
from ...tensors.storage import BLOCK, Access, Memory, Storage
from ...tensors.views import ByteSwapped
from ..base import unsupported
from .inert import Call, LongText

TYPE_CODES = {np.dtype(name).str[1:]: name for name in NUMPY_NATIVE}


def array(path: Path, value: Any, *, uint16_as: str = "uint16") -> Tensor | None:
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
        case Call("numpy.dtype", (str(code), *_), (_, "<" | ">" | "|" as byte_order, *_)) if (
            code in TYPE_CODES
        ):
            name = uint16_as if code == "u2" else TYPE_CODES[code]
        case Call("numpy.dtype", (str(code), *_)) if code[:1] in ("O", "U", "S"):
            return None
        case _:
            raise unsupported(path, "an array of a structured or unknown type")
    size = prod(checked_shape(path, shape)) * ITEMSIZE[name]
    tensor = Stored.filling(_data(path, data, size), name, shape, fortran=bool(fortran))
    return ByteSwapped(tensor) if byte_order == ">" else tensor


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


@dataclass(frozen=True)
class _BlockStarts:
    """Where each block starts, and then where the last one ends."""

    in_bytes: list[int]
    in_text: list[int]


class Latin1(Storage):
    """Protocol 2 has no type for bytes: it stores them as the characters 0 to 255, in UTF-8."""

    access = Access.IN_ORDER  # each read decodes a whole block

    def __init__(self, utf8: Storage, size: int) -> None:
        self.path = utf8.path
        self.size = size
        self._utf8 = utf8

    def _decode(self, position: int) -> str:
        """A block of the text, up to its last whole character."""
        text = self._utf8.read(position, min(BLOCK, self._utf8.size - position))
        decoder = codecs.getincrementaldecoder("utf-8")()
        try:
            return decoder.decode(text, final=position + len(text) == self._utf8.size)
        except UnicodeError:
            raise self._not_latin1() from None

    def _not_latin1(self) -> ConversionError:
        return damaged(self.path, "an array's data is not Latin-1 text")

    @cached_property
    def _starts(self) -> _BlockStarts:
        starts = _BlockStarts(in_bytes=[0], in_text=[0])
        while starts.in_text[-1] < self._utf8.size:
            characters = self._decode(starts.in_text[-1])
            starts.in_bytes.append(starts.in_bytes[-1] + len(characters))
            starts.in_text.append(starts.in_text[-1] + len(characters.encode()))
        if starts.in_bytes[-1] != self.size:
            raise damaged(self.path, "an array's data does not match its shape")
        return starts

    def _read_into(self, offset: int, buffer: memoryview) -> None:
        while len(buffer):
            index = bisect_right(self._starts.in_bytes, offset) - 1
            skip = offset - self._starts.in_bytes[index]
            characters = self._decode(self._starts.in_text[index])[skip : skip + len(buffer)]
            try:
                buffer[: len(characters)] = characters.encode("latin1")
            except UnicodeError:
                raise self._not_latin1() from None
            offset += len(characters)
            buffer = buffer[len(characters) :]
