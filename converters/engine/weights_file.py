"""One file of weights to be written."""

from pathlib import Path

from ..formats.base import Tensors, Writer
from .fill import ThreadedFiller
from .progress import Advance


class WeightsFile:
    def __init__(self, name: str, writer: Writer, tensors: Tensors) -> None:
        self.name = name
        self.writer = writer
        self.tensors = tensors

    def __repr__(self) -> str:
        # Dask logs a failed task's arguments, and an encrypted source's tensors hold its key.
        return f"<{self.name}>"

    @property
    def nbytes(self) -> int:
        stored = set(self.tensors.values()) if self.writer.shares_storage else self.tensors.values()
        return sum(tensor.nbytes for tensor in stored)

    def write(self, folder: Path, advance: Advance) -> None:
        (folder / self.name).parent.mkdir(parents=True, exist_ok=True)
        self.writer.write(folder / self.name, self.tensors, ThreadedFiller(advance))
