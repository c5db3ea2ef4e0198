"""Output appears whole or not at all: it is written in a hidden folder nearby, and then renamed."""

import os
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from ..errors import ConversionError
from ..text import listing
from . import files, staging
from .exchange import NEW, Exchange
from .hindered import Hindered


@dataclass(frozen=True, kw_only=True)
class Destination:
    """Each `names` below starts with the file by which a loader finds the checkpoint."""

    path: Path
    is_folder: bool
    force: bool
    # Files that go with the old output whatever they hold.
    superseded: Collection[str] = ()
    # Lists the old checkpoint's files in a folder. It is asked again once the output is locked.
    earlier_files: Callable[[Path], Sequence[str]] = lambda folder: ()

    @property
    def folder(self) -> Path:
        """As the user spelled it."""
        return self.path if self.is_folder else self.path.parent

    @property
    def real_folder(self) -> Path:
        """Where the path leads: `nope/../a` is `a`, even while `nope` does not exist.

        Other paths keep their links, which may lead elsewhere on a cluster's workers. That hides
        nothing, because files are compared by identity.
        """
        if ".." in self.folder.parts:
            return Path(os.path.realpath(self.folder))
        return self.folder.absolute()

    @property
    def hidden(self) -> Path:
        if not self.is_folder:
            return staging.beside(self.real_folder / self.path.name)
        folder = self.real_folder
        if not folder.exists() or self._was_begun_beside():
            return staging.beside(folder)
        return staging.within(folder)

    def _was_begun_beside(self) -> bool:
        """Whether shards wait from a time before the folder was made."""
        folder = self.real_folder
        return bool(folder.name) and os.path.isfile(staging.beside(folder) / staging.STATE)

    def nearest_folder(self) -> Path:
        candidates = (self.real_folder, *self.real_folder.parents)
        return next((path for path in candidates if os.path.lexists(path)), candidates[-1])

    def replaced(self, names: Sequence[str]) -> list[str]:
        """What is there now and has to leave, starting with what a loader looks for."""
        folder = self.real_folder
        if not folder.is_dir():
            return []
        in_the_way = [files.linked_folder(folder, name) or name for name in names]
        earlier = [*self.earlier_files(folder), *self.superseded]
        earlier = [name for name in earlier if not files.linked_folder(folder, name)]
        candidates = dict.fromkeys([*in_the_way[:1], *earlier, *in_the_way[1:]])
        return [name for name in candidates if os.path.lexists(folder / name)]

    def recover(self) -> None:
        """Undo what killed runs left here."""
        folder = self.real_folder
        if self.is_folder and folder.is_dir():
            staging.recover(staging.within(folder))
            staging.recover_all_in(folder)
        else:
            staging.recover(self.hidden)
        staging.recover_all_in(folder.parent if self.is_folder else folder)

    def check(self, names: Sequence[str], sources: Collection[Path]) -> None:
        self._require_folders(names)
        replaced = self.replaced(names)
        self._require_files(replaced)
        self._require_apart(replaced, sources)
        if not self.force and (replaced or self._is_occupied_folder()):
            raise ConversionError(
                f"{self.path}: the output already exists. "
                "Pass --force to replace it, or choose another."
            )

    def _require_folders(self, names: Sequence[str]) -> None:
        nearest = self.nearest_folder()
        if not nearest.exists():
            raise ConversionError(
                f"{nearest}: this leads nowhere. Make the folder that it stands for, "
                "or choose another output."
            )
        if not nearest.is_dir():
            raise ConversionError(
                f"{nearest}: this is a file, where a folder is needed. Choose another name."
            )
        for name in names:
            link = files.linked_folder(self.real_folder, name)
            if link and self.force:
                raise ConversionError(
                    f"{self.folder / link}: this is a link, and {name} is not written through it. "
                    "Remove the link, or choose another output."
                )

    def _require_files(self, replaced: Sequence[str]) -> None:
        for name in replaced:
            path = self.real_folder / name
            is_linked_part = self.is_folder and path.is_symlink()
            if path.exists() and not path.is_file() and not is_linked_part:
                what = "a folder" if path.is_dir() else "a device, a pipe or a socket"
                raise ConversionError(
                    f"{self.folder / name}: this is {what}, where a file is to be written. "
                    "Choose another name."
                )

    def _require_apart(self, replaced: Sequence[str], sources: Collection[Path]) -> None:
        read = {files.identity(path) for path in sources if path.exists()}
        for name in replaced:
            path = self.real_folder / name
            if path.exists() and files.identity(path) in read:
                raise ConversionError(
                    f"{self.folder / name}: source and output are the same file. "
                    "Choose another output."
                )

    def _is_occupied_folder(self) -> bool:
        if not self.is_folder or not self.real_folder.exists():
            return False
        return any(not name.startswith(staging.PREFIX) for name in os.listdir(self.real_folder))

    @contextmanager
    def staged(self, *, is_resumable: bool = False) -> Iterator[Path]:
        """Lock the output, and give a hidden folder on its disk, in whose folder `new` to write."""
        self.path.parent.mkdir(parents=True, exist_ok=True)
        self.hidden.parent.mkdir(parents=True, exist_ok=True)
        with staging.claimed(self.hidden, is_resumable=is_resumable) as hidden:
            # New files take the modes of the old only at the end.
            if self.force and (self._is_occupied_folder() or not self.is_folder):
                files.make_private(hidden)
            yield hidden

    def publish(self, hidden: Path, names: Sequence[str], sources: Collection[Path]) -> None:
        folder = self.real_folder
        if hidden.parent == folder:
            self._replace(hidden, names, sources)
        elif not folder.exists():
            os.rename(hidden / NEW, folder)
        else:  # the folder was made in the meantime, so the output's lock now lies within it
            with staging.claimed(staging.within(folder)) as inner:
                files.make_private(inner)
                for name in os.listdir(hidden / NEW):
                    os.rename(hidden / NEW / name, inner / NEW / name)
                self._replace(inner, names, sources)

    def _replace(self, hidden: Path, names: Sequence[str], sources: Collection[Path]) -> None:
        written = list(dict.fromkeys([*names, *files.names_under(hidden / NEW)]))
        replaced = self.replaced(written)
        if replaced and not self.force:
            raise Hindered(
                f"{self.path}: these appeared during the conversion:{listing(replaced)}\n"
                "Pass --force."
            )
        self._require_files(replaced)
        self._require_apart(replaced, sources)
        if replaced:
            self._prepare(hidden / NEW, written, replaced)
        if len(written) == 1 and set(replaced) <= set(written):
            self._require_no_overlap(hidden, written)
            os.replace(hidden / NEW / written[0], self.real_folder / written[0])
            return
        exchange = Exchange.planned(hidden, replaced, written[::-1])
        exchange.record()
        try:
            self._require_no_overlap(hidden, {*written, *replaced})
            exchange.move()
        finally:
            exchange.settle()

    def _prepare(self, new: Path, written: Sequence[str], replaced: Sequence[str]) -> None:
        """Get the new files onto the disk, and give them the modes of those that they replace."""
        old = {name: self.real_folder / name for name in replaced}
        old = {name: path for name, path in old.items() if path.is_file()}
        # A file under a new name, such as a shard, is as private as the most private old one.
        most_private = min(old.values(), key=_rights_of_others, default=None)
        for name in written:
            if os.access(new / name, os.W_OK):  # else an interrupted run has been here before
                files.sync(new / name)
            predecessor = old.get(name, most_private)
            if predecessor:
                files.copy_access(predecessor, new / name)

    def _require_no_overlap(self, hidden: Path, names: Collection[str]) -> None:
        """A folder and a checkpoint within it are two outputs, with two locks and shared files."""
        for other in set(staging.all_in(hidden.parent)) - {hidden}:
            try:
                exchange = Exchange.recorded(other)
            except (OSError, ConversionError):  # it has just ended
                continue
            if exchange and exchange.touches(names):
                raise Hindered(
                    f"{other}: another conversion is replacing the same files. Wait for it to end."
                )


def _rights_of_others(path: Path) -> tuple[int, int]:
    mode = path.stat().st_mode
    return mode & 0o007, mode & 0o070


def write_text(path: Path, text: str, force: bool, *, sources: Collection[Path] = ()) -> None:  # noqa: FBT001
    """Write a table or a report. It never replaces one of `sources`."""
    destination = Destination(path=path, is_folder=False, force=force)
    if not path.name or path.name == "..":
        raise ConversionError(f"{path}: this is a folder, where a file is to be written.")
    destination.recover()
    destination.check([path.name], sources)
    with destination.staged() as hidden:
        (hidden / NEW / path.name).write_bytes(text.encode())
        destination.publish(hidden, [path.name], sources)
