"""The files that a conversion writes, and writing them."""

import shutil
from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from pathlib import Path

from ..errors import ConversionError
from ..formats.base import Tensors, Writer
from ..text import byte_size
from .fill import ThreadedFiller
from .progress import progress_bar
from .publish import Destination


@dataclass(frozen=True)
class WeightsFile:
    name: str
    writer: Writer
    tensors: Tensors

    @property
    def nbytes(self) -> int:
        stored = set(self.tensors.values()) if self.writer.shares_storage else self.tensors.values()
        return sum(tensor.nbytes for tensor in stored)


@dataclass
class Job:
    destination: Destination
    weights: list[WeightsFile]
    documents: dict[str, bytes] = field(default_factory=dict)
    copies: dict[str, Path] = field(default_factory=dict)

    @property
    def nbytes(self) -> int:
        return sum(file.nbytes for file in self.weights)

    @property
    def names(self) -> list[str]:
        """The files to be written, where OneFlow's many stand under the one that lists them."""
        written = [name for file in self.weights for name in file.writer.files(file.name)]
        return [*written, *self.documents, *self.copies]

    def check(self, sources: Collection[Path]) -> None:
        self.destination.check(self.names, sources)
        free = shutil.disk_usage(self.destination.nearest_folder()).free
        if self.nbytes > free:
            raise ConversionError(
                f"{self.destination.path}: the output takes {byte_size(self.nbytes)}, and its disk has "
                f"{byte_size(free)} free. Make room, or choose another place."
            )

    def run(self, last_check: Callable[[], None]) -> None:
        with self.destination.staging(self.names) as folder, progress_bar(self.nbytes) as advance:
            for file in self.weights:
                file.writer.write(folder / file.name, file.tensors, ThreadedFiller(advance))
            for name in (*self.documents, *self.copies):
                (folder / name).parent.mkdir(parents=True, exist_ok=True)
            for name, content in self.documents.items():
                (folder / name).write_bytes(content)
            for name, original in self.copies.items():
                shutil.copyfile(original, folder / name)
            last_check()
