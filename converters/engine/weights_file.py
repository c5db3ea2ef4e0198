"""One file of weights to be written."""

import os
import tempfile
from collections.abc import Callable
from pathlib import Path

from ..formats.base import Tensors, Writer
from .fill import ThreadedFiller


class WeightsFile:
    def __init__(self, name: str, writer: Writer, tensors: Tensors) -> None:
        self.name, self.writer, self.tensors = name, writer, tensors

    def __repr__(self) -> str:
        # Dask logs a failed task's arguments, and an encrypted source's tensors hold its key.
        return f"<{self.name}>"

    @property
    def nbytes(self) -> int:
        stored = set(self.tensors.values()) if self.writer.shares_storage else self.tensors.values()
        return sum(tensor.nbytes for tensor in stored)

    def write(self, folder: Path, advance: Callable[[int], object]) -> None:
        self.writer.write(folder / self.name, self.tensors, ThreadedFiller(advance))

    def write_durably(self, hidden: Path, advance: Callable[[int], object]) -> None:
        """Into hidden/new, where it appears only once it is whole and on the disk."""
        with tempfile.TemporaryDirectory(dir=hidden / "work") as work:
            self.write(Path(work), advance)
            with open(Path(work, self.name), "r+b") as file:
                os.fsync(file.fileno())
            os.replace(Path(work, self.name), hidden / "new" / self.name)
