"""Runs of bytes that can be read at any position, from any thread, with no file held open."""

import os
import threading
from abc import ABC, abstractmethod
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from enum import IntEnum
from io import BufferedReader
from itertools import accumulate
from pathlib import Path

import numpy as np

from ..errors import ConversionError, damaged, truncated

BLOCK = 1 << 20
MOST_KEPT_OPEN = 8


class Access(IntEnum):
    """What it costs to read here and there, from the least to the most."""

    RANDOM = 0
    IN_ORDER = 1  # a jump repeats work, as in compressed data
    DISTANT = 2  # each read waits for a network


class _KeptOpen(threading.local):
    files: "dict[File, BufferedReader] | None" = None


_kept_open = _KeptOpen()


@contextmanager
def files_kept_open() -> Iterator[None]:
    """Meanwhile this thread opens a file once, and not for each of many small reads."""
    files: dict[File, BufferedReader] = {}
    _kept_open.files = files
    try:
        yield
    finally:
        _kept_open.files = None
        for opened in files.values():
            opened.close()


class Storage(ABC):
    __slots__ = ("path", "size")
    path: Path
    size: int
    access = Access.RANDOM

    @abstractmethod
    def _read_into(self, offset: int, buffer: memoryview) -> None: ...

    def require(self, offset: int, length: int) -> None:
        if offset < 0 or length < 0 or offset + length > self.size:
            raise truncated(self.path)

    def read_into(self, offset: int, buffer: memoryview) -> None:
        self.require(offset, len(buffer))
        if len(buffer):
            self._read_into(offset, buffer)

    def read(self, offset: int, length: int) -> bytes:
        self.require(offset, length)
        buffer = bytearray(length)
        self.read_into(offset, memoryview(buffer))
        return bytes(buffer)

    def view(self, offset: int, length: int) -> memoryview:
        """A long run of bytes. Reading them into the cache is faster than mapping their pages."""
        self.require(offset, length)
        buffer = np.empty(length, np.uint8).data
        self.read_into(offset, buffer)
        return buffer

    def blocks(self) -> Iterator[memoryview]:
        """All the bytes, through one reused buffer."""
        buffer = memoryview(bytearray(min(BLOCK, self.size)))
        for offset in range(0, self.size, BLOCK):
            block = buffer[: self.size - offset]
            self.read_into(offset, block)
            yield block

    def window(self, offset: int, length: int) -> "Storage":
        return Window(self, offset, length)


class File(Storage):
    def __init__(self, path: Path) -> None:
        status = path.stat()
        self.path = path
        self.size = status.st_size
        self._absolute = path.absolute()
        self._modified = status.st_mtime_ns

    def open(self) -> BufferedReader:
        file = open(self._absolute, "rb")  # noqa: SIM115
        status = os.fstat(file.fileno())
        if (status.st_size, status.st_mtime_ns) != (self.size, self._modified):
            file.close()
            raise ConversionError(
                f"{self.path}: the file changed while it was in use. Open it again."
            )
        return file

    def _read_into(self, offset: int, buffer: memoryview) -> None:
        kept = _kept_open.files
        if kept is None or (self not in kept and len(kept) == MOST_KEPT_OPEN):
            with self.open() as file:
                self._read_from(file, offset, buffer)
            return
        if self not in kept:
            kept[self] = self.open()
        self._read_from(kept[self], offset, buffer)

    def _read_from(self, file: BufferedReader, offset: int, buffer: memoryview) -> None:
        file.seek(offset)
        if file.readinto(buffer) != len(buffer):
            raise truncated(self.path)


class Window(Storage):
    __slots__ = ("_base", "_offset", "access")

    def __init__(self, base: Storage, offset: int, size: int) -> None:
        base.require(offset, size)
        self.path = base.path
        self.size = size
        self.access = base.access
        self._base = base
        self._offset = offset

    def _read_into(self, offset: int, buffer: memoryview) -> None:
        self._base.read_into(self._offset + offset, buffer)


class Chain(Storage):
    def __init__(self, parts: Sequence[Storage]) -> None:
        self._parts = parts
        self._starts = [0, *accumulate(part.size for part in parts)]
        self.path = parts[0].path
        self.size = self._starts[-1]
        self.access = max(part.access for part in parts)

    def _read_into(self, offset: int, buffer: memoryview) -> None:
        while len(buffer):
            index = bisect_right(self._starts, offset) - 1
            length = min(len(buffer), self._starts[index + 1] - offset)
            self._parts[index].read_into(offset - self._starts[index], buffer[:length])
            offset = offset + length
            buffer = buffer[length:]


class Cursor:
    """Reads headers from front to back and steps over the data between them."""

    def __init__(self, storage: Storage, position: int = 0, *, read_ahead: int = 8192) -> None:
        self.storage = storage
        self.position = position
        self._read_ahead = read_ahead
        self._buffer = b""
        self._buffer_start = 0

    @property
    def at_end(self) -> bool:
        return self.position >= self.storage.size

    def take(self, length: int) -> bytes:
        start = self.position - self._buffer_start
        if start < 0 or length < 0 or start + length > len(self._buffer):
            self._refill(length)
            start = 0
        self.position += length
        return self._buffer[start : start + length]

    def byte(self) -> int:
        index = self.position - self._buffer_start
        if not 0 <= index < len(self._buffer):
            self._refill(1)
            index = 0
        self.position += 1
        return self._buffer[index]

    def _refill(self, length: int) -> None:
        self.storage.require(self.position, length)
        ahead = min(max(length, self._read_ahead), self.storage.size - self.position)
        self._buffer = self.storage.read(self.position, ahead)
        self._buffer_start = self.position

    def integer(self, length: int, *, signed: bool = False) -> int:
        return int.from_bytes(self.take(length), "little", signed=signed)

    def varint(self) -> int:
        byte = self.byte()
        if byte < 0x80:  # most are, and this is the inner loop of several readers
            return byte
        value = byte & 0x7F
        for shift in range(7, 70, 7):
            byte = self.byte()
            value |= (byte & 0x7F) << shift
            if byte < 0x80:
                return value
        raise damaged(self.storage.path, "a number has no end")

    def window(self, length: int) -> Storage:
        window = self.storage.window(self.position, length)
        self.position += length
        return window


class Memory(Storage):
    def __init__(self, path: Path, data: bytes) -> None:
        self.path = path
        self.size = len(data)
        self._data = data

    def read(self, offset: int, length: int) -> bytes:
        self.require(offset, length)
        return self._data[offset : offset + length]

    def _read_into(self, offset: int, buffer: memoryview) -> None:
        buffer[:] = self._data[offset : offset + len(buffer)]
