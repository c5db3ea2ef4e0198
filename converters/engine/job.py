"""The files that a conversion writes, and writing them."""

import shutil
from collections.abc import Callable, Collection
from contextlib import ExitStack
from dataclasses import dataclass, field
from pathlib import Path

from ..errors import ConversionError
from ..text import byte_size
from . import cluster, resuming
from .progress import progress_bar
from .publish import Destination
from .weights_file import WeightsFile


@dataclass(frozen=True)
class Sharding:
    fingerprint: str
    resume: bool = False
    scheduler: str | None = None


@dataclass
class Job:
    destination: Destination
    weights: list[WeightsFile]
    documents: dict[str, bytes] = field(default_factory=dict)
    copies: dict[str, Path] = field(default_factory=dict)
    indexes: dict[str, bytes] = field(default_factory=dict)
    sharding: Sharding | None = None

    @property
    def nbytes(self) -> int:
        return sum(file.nbytes for file in self.weights)

    @property
    def names(self) -> list[str]:
        """The files to be written, where OneFlow's many stand under the one that lists them."""
        written = [name for file in self.weights for name in file.writer.files(file.name)]
        return [*self.indexes, *written, *self.documents, *self.copies]

    def _remaining(self) -> list[WeightsFile]:
        if not (self.sharding and self.sharding.resume):
            return self.weights
        done = resuming.finished(self.destination.lasting_folder(), self.sharding.fingerprint)
        return [file for file in self.weights if file.name not in done]

    def check(self, sources: Collection[Path]) -> None:
        self.destination.check(self.names, sources)
        needed = sum(file.nbytes for file in self._remaining())
        if needed > (free := shutil.disk_usage(self.destination.nearest_folder()).free):
            raise ConversionError(
                f"{self.destination.path}: the output takes {byte_size(needed)}, and its disk has "
                f"{byte_size(free)} free. Make room, or choose another place."
            )

    def run(self, last_check: Callable[[], None]) -> None:
        with ExitStack() as stack:
            hidden = stack.enter_context(
                self.destination.staging(lasting=self.sharding is not None)
            )
            advance, folder = stack.enter_context(progress_bar(self.nbytes)), hidden / "new"
            if self.sharding:
                stack.enter_context(
                    resuming.workspace(hidden, self.sharding.fingerprint, self.sharding.resume)
                )
                self._write_shards(self.sharding, hidden, advance)
            else:
                for file in self.weights:
                    file.write(folder, advance)
            for name in (*self.documents, *self.copies):
                (folder / name).parent.mkdir(parents=True, exist_ok=True)
            for name, original in self.copies.items():
                shutil.copyfile(original, folder / name)
            for name, content in (self.documents | self.indexes).items():
                (folder / name).write_bytes(content)
            last_check()
            self.destination.publish(hidden, self.names)

    def _write_shards(
        self, sharding: Sharding, hidden: Path, advance: Callable[[int], object]
    ) -> None:
        remaining = self._remaining()
        advance(self.nbytes - sum(file.nbytes for file in remaining))
        if sharding.scheduler:
            cluster.write_shards(sharding.scheduler, remaining, hidden, advance)
        else:
            for file in remaining:
                file.write_durably(hidden, advance)
