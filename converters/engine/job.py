"""The files that a conversion writes, and writing them."""

import logging
import shutil
from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from pathlib import Path

from ..errors import ConversionError
from ..text import byte_size
from . import files, resuming
from .exchange import NEW
from .hindered import Hindered
from .progress import Advance, progress_bar
from .publish import Destination
from .staging import STATE
from .weights_file import WeightsFile


@dataclass(frozen=True)
class Sharding:
    identity: resuming.Identity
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
    # The files that must not be replaced, as `check` found them.
    _protected: Collection[Path] = field(default=(), init=False)

    @property
    def nbytes(self) -> int:
        return sum(file.nbytes for file in self.weights)

    @property
    def names(self) -> list[str]:
        """The files to be written, where OneFlow's many stand under the one that lists them."""
        written = [name for file in self.weights for name in file.writer.files(file.name)]
        return [*self.indexes, *written, *self.documents, *self.copies]

    def check(self, sources: Collection[Path], *, dry_run: bool = False) -> None:
        """Refuse what can be refused before writing. A dry run leaves even killed runs' remains."""
        if not dry_run:
            self.destination.recover()
        self._protected = self._not_copied_onto_themselves({*sources, *self.copies.values()})
        self.destination.check(self.names, self._protected)
        if self.sharding and self.sharding.resume:
            resuming.was_begun(self.destination.hidden, self.sharding.identity)
        if not dry_run and (lack := self.lack_of_room()):
            raise ConversionError(lack)

    def _not_copied_onto_themselves(self, sources: Collection[Path]) -> list[Path]:
        """A tokenizer that already lies where it belongs loses nothing by being copied."""
        unharmed = set()
        for name, original in self.copies.items():
            copy = self.destination.real_folder / name
            if copy.exists() and copy.samefile(original):
                unharmed.add(files.identity(original))
        return [path for path in sources if path.exists() and files.identity(path) not in unharmed]

    def lack_of_room(self) -> str | None:
        """A dry run only warns of it, so that any machine can plan a model of any size."""
        # The shards of an interrupted run are either kept or removed, so their room is ours.
        left = self.destination.hidden / NEW
        reused = sum((left / name).stat().st_size for name in files.names_under(left))
        needed = self.nbytes - reused
        disk = shutil.disk_usage(self.destination.nearest_folder())
        states_its_size = disk.total > 0  # a FUSE file system need not
        if states_its_size and needed > disk.free:
            return (
                f"{self.destination.path}: the output takes {byte_size(needed)}, and its disk has "
                f"{byte_size(disk.free)} free. Make room, or choose another place."
            )
        return None

    def run(self, last_check: Callable[[], None]) -> None:
        try:
            self._write_and_publish(last_check)
        except Hindered as error:
            if advice := self._how_to_go_on():
                raise Hindered(f"{error}\n{advice}") from error
            raise
        except KeyboardInterrupt:
            if advice := self._how_to_go_on():
                logging.getLogger(__name__).warning(advice)
            raise

    def _how_to_go_on(self) -> str | None:
        """Worth saying, as the same command alone would start afresh."""
        hidden = self.destination.hidden
        if not (self.sharding and (hidden / STATE).is_file()):
            return None
        finished = sum((hidden / NEW / shard.name).is_file() for shard in self.weights)
        if not finished:
            return None
        return f"{finished} of {len(self.weights)} shards are kept. To go on, add --resume."

    def _write_and_publish(self, last_check: Callable[[], None]) -> None:
        with self.destination.staged(is_resumable=self.sharding is not None) as hidden:
            with progress_bar(self.nbytes) as advance:
                if self.sharding:
                    self._write_shards(self.sharding, hidden, advance)
                else:
                    for file in self.weights:
                        file.write(hidden / NEW, advance)
            self._write_small_files(hidden / NEW)
            last_check()
            self.destination.publish(hidden, self.names, self._protected)

    def _write_shards(self, sharding: Sharding, hidden: Path, advance: Advance) -> None:
        goes_on = sharding.resume and resuming.was_begun(hidden, sharding.identity)
        if goes_on:
            resuming.vouch_for_first_release(hidden, self.weights)
        kept = {file.name for file in self.weights} if goes_on else set()
        resuming.begin(hidden, sharding.identity, kept)
        if sharding.scheduler:
            from . import cluster

            cluster.write_shards(sharding.scheduler, self.weights, hidden, advance)
        else:
            for file in self.weights:
                resuming.complete(file, hidden, advance)

    def _write_small_files(self, folder: Path) -> None:
        for name in (*self.documents, *self.copies):
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
        for name, original in self.copies.items():
            shutil.copyfile(original, folder / name)
        for name, content in (self.documents | self.indexes).items():
            (folder / name).write_bytes(content)
