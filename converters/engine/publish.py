"""Output appears whole or not at all: it is written in a hidden folder nearby, and then renamed."""

import os
import shutil
import tempfile
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from ..errors import ConversionError
from ..text import listing
from .resuming import Hindered

STAGING_PREFIX = ".weightport-partial-"


@dataclass(frozen=True)
class Destination:
    path: Path
    is_folder: bool
    force: bool
    # Files of an earlier output that a loader would read along with the new ones, or in their place.
    superseded: Collection[str] = ()

    @property
    def folder(self) -> Path:
        return self.path if self.is_folder else self.path.parent

    def nearest_folder(self) -> Path:
        return next(
            folder for folder in (self.folder, *self.folder.absolute().parents) if folder.exists()
        )

    def _replaced(self, names: Sequence[str]) -> list[str]:
        return [
            name
            for name in dict.fromkeys([*names, *self.superseded])
            if os.path.lexists(self.folder / name)
        ]

    def check(self, names: Sequence[str], sources: Collection[Path]) -> None:
        if not self.nearest_folder().is_dir():
            raise ConversionError(
                f"{self.nearest_folder()}: this is a file, where a folder is needed. Choose another name."
            )
        read = {_identity(path) for path in sources}
        replaced = [self.folder / name for name in self._replaced(names)]
        for path in replaced:
            if path.is_dir():
                raise ConversionError(
                    f"{path}: this is a folder, where a file is to be written. Choose another name."
                )
            if path.exists() and _identity(path) in read:
                raise ConversionError(
                    f"{path}: source and output are the same file. Choose another output."
                )
        present = self.path.iterdir() if self.is_folder and self.path.exists() else replaced
        occupied = any(not path.name.startswith(STAGING_PREFIX) for path in present)
        if occupied and not self.force:
            raise ConversionError(
                f"{self.path}: the output already exists. Pass --force to replace it, or choose another."
            )

    def lasting_folder(self) -> Path:
        """Where a conversion that can be resumed keeps its work."""
        if self.path.exists():
            return self.path / f"{STAGING_PREFIX}shards"
        return self.path.with_name(f"{STAGING_PREFIX}{self.path.name}")

    @contextmanager
    def staging(self, lasting: bool = False) -> Iterator[Path]:
        """A hidden folder on the output's own disk, in whose folder `new` to write."""
        beside = self.path.parent if self.is_folder and not self.path.exists() else self.folder
        beside.mkdir(parents=True, exist_ok=True)
        hidden = (
            self.lasting_folder()
            if lasting
            else Path(tempfile.mkdtemp(prefix=STAGING_PREFIX, dir=beside))
        )
        is_kept = False
        try:
            (hidden / "new").mkdir(parents=True, exist_ok=True)
            yield hidden
        except BaseException as error:
            # Going on makes sense after an interruption, and not after a refusal.
            is_kept = lasting and (
                isinstance(error, Hindered) or not isinstance(error, ConversionError)
            )
            raise
        finally:
            holds_old_output = any(
                path.is_file() for path in (hidden / "old").rglob("*")
            )  # it could not be put back
            if not is_kept and not holds_old_output:
                shutil.rmtree(hidden, ignore_errors=True)

    def publish(self, hidden: Path, names: Sequence[str]) -> None:
        """`names` starts with the files by which a loader finds the checkpoint."""
        if self.is_folder and not self.path.exists():
            os.rename(hidden / "new", self.path)
        else:
            self._exchange(hidden, names)

    def _exchange(self, hidden: Path, names: Sequence[str]) -> None:
        new, old = hidden / "new", hidden / "old"
        files = (
            path.relative_to(new).as_posix() for path in sorted(new.rglob("*")) if path.is_file()
        )
        written = list(dict.fromkeys([*names, *files]))
        replaced = self._replaced(written)
        if replaced and not self.force:
            raise ConversionError(
                f"{self.path}: these appeared during the conversion:{listing(replaced)}\nPass --force."
            )
        for name in written if replaced else ():
            with open(new / name, "r+b") as file:
                os.fsync(file.fileno())
        if len(written) == 1 and set(replaced) <= set(written):
            os.replace(new / written[0], self.folder / written[0])
            return
        # The old checkpoint's first file leaves first and the new one's arrives last, so no loader sees a mixture.
        moves = [(self.folder / name, old / name) for name in replaced]
        moves += [(new / name, self.folder / name) for name in reversed(written)]
        _move_all(moves)
        shutil.rmtree(old, ignore_errors=True)
        for emptied in {(self.folder / name).parent for name in replaced} - {self.folder}:
            with suppress(OSError):
                emptied.rmdir()


def write_text(path: Path, text: str, force: bool) -> None:
    destination = Destination(path, False, force)
    destination.check([path.name], ())
    with destination.staging() as hidden:
        (hidden / "new" / path.name).write_bytes(text.encode())
        destination.publish(hidden, [path.name])


def _move_all(moves: list[tuple[Path, Path]]) -> None:
    begun = []
    try:
        for source, target in moves:
            target.parent.mkdir(parents=True, exist_ok=True)
            begun.append((source, target))
            os.rename(source, target)
    except BaseException:
        for source, target in reversed(begun):
            if not os.path.lexists(source):
                os.rename(target, source)
        raise


def _identity(path: Path) -> tuple[int, int]:
    status = path.stat()
    return status.st_dev, status.st_ino
