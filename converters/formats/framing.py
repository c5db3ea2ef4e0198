"""Writing what lies between tensors, and leaving room for them."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from ..tensors.lazy import Tensor
from .base import Slot

# A shorter gap is written as zeros. To step over it would empty the file's buffer each time.
LEAST_HOLE_BYTES = 4096
BUFFER_BYTES = 256 << 10


class Framing:
    def __init__(self, path: Path, file: BinaryIO) -> None:
        self.slots: list[Slot] = []
        self.position = 0
        self._path = path
        self._file = file

    def write(self, data: bytes) -> None:
        self.position += self._file.write(data)

    def set_aside(self, tensor: Tensor) -> None:
        self.slots.append(Slot(self._path, self.position, tensor))
        length = tensor.nbytes
        self.position += length
        if length < LEAST_HOLE_BYTES:
            self._file.write(bytes(length))
        else:
            self._file.seek(self.position)


@contextmanager
def framing(path: Path) -> Iterator[Framing]:
    with open(path, "wb", buffering=BUFFER_BYTES) as file:
        yield Framing(path, file)
