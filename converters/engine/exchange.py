"""Swap several files for new ones, in a way that can be undone even after a kill.

All old files leave for the hidden folder before the first new one arrives, so no loader sees a
mixture. A journal, written beforehand, tells a later run how to take the moves back.
"""

import os
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path, PurePath

from ..errors import ConversionError
from ..text import json_bytes, listing, read_json
from . import files
from .hindered import Hindered

NEW, REPLACED, JOURNAL = "new", "replaced", "journal.json"


@dataclass(frozen=True)
class Exchange:
    """Names are relative to the output's folder, which is the one that `hidden` lies in."""

    hidden: Path
    leaving: Sequence[str]
    # In the order of their arrival, each with the stamp by which it is known again.
    arriving: dict[str, str]

    @classmethod
    def planned(cls, hidden: Path, leaving: Sequence[str], arriving: Sequence[str]) -> "Exchange":
        return cls(hidden, leaving, {name: _stamp(hidden / NEW / name) for name in arriving})

    @classmethod
    def recorded(cls, hidden: Path) -> "Exchange | None":
        """The exchange that is under way in a hidden folder, or that was cut short there."""
        journal = hidden / JOURNAL
        if not os.path.isfile(journal):
            return None
        match read_json(journal):
            case {"leaving": list(leaving), "arriving": dict(arriving)} if arriving:
                if all(files.is_plain_name(name) for name in [*leaving, *arriving]):
                    return cls(hidden, leaving, arriving)
        raise Hindered(
            f"{journal}: this record of an interrupted replacement is damaged. "
            f"Take what you need from the folder {REPLACED} beside it, and delete {hidden}."
        )

    @property
    def folder(self) -> Path:
        return self.hidden.parent

    def touches(self, names: Collection[str]) -> bool:
        return not {*self.leaving, *self.arriving}.isdisjoint(names)

    def record(self) -> None:
        unfinished = self.hidden / f"{JOURNAL}.partial"
        unfinished.write_bytes(json_bytes({"leaving": self.leaving, "arriving": self.arriving}))
        files.sync(unfinished)
        os.replace(unfinished, self.hidden / JOURNAL)

    def move(self) -> None:
        for name in self.leaving:
            _move(self.folder / name, self.hidden / REPLACED / name)
        for name in self.arriving:
            _move(self.hidden / NEW / name, self.folder / name)

    def settle(self) -> None:
        """Keep the new files if all have arrived. Otherwise put the old ones back."""
        last = list(self.arriving)[-1]
        if not self._has_arrived(last):
            self._undo()
        self._remove_emptied_folders()
        (self.hidden / JOURNAL).unlink()
        files.remove(self.hidden / REPLACED)

    def _has_arrived(self, name: str) -> bool:
        if os.path.lexists(self.hidden / NEW / name) or files.linked_folder(self.folder, name):
            return False
        path = self.folder / name
        return path.is_file() and _stamp(path) == self.arriving[name]

    def _undo(self) -> None:
        arrived = [name for name in self.arriving if self._has_arrived(name)]
        for name in reversed(arrived):
            _move(self.folder / name, self.hidden / NEW / name)
        gone = list(self._gone())
        for name in gone:
            with suppress(OSError):
                (self.folder / name).rmdir()  # an emptied folder may stand where a link stood
        taken = [name for name in gone if self._is_taken(name)]
        if taken:
            raise ConversionError(
                f"{self.folder}: a replacement was interrupted here, and the old files cannot be "
                f"put back, because others now have these names:{listing(taken)}\n"
                f"Take what you need from {self.hidden / REPLACED}, and delete {self.hidden}."
            )
        for name in reversed(gone):
            _move(self.hidden / REPLACED / name, self.folder / name)

    def _gone(self) -> Iterator[str]:
        for name in self.leaving:
            is_behind_link = files.linked_folder(self.hidden, f"{REPLACED}/{name}")
            if os.path.lexists(self.hidden / REPLACED / name) and not is_behind_link:
                yield name

    def _is_taken(self, name: str) -> bool:
        return os.path.lexists(self.folder / name) or bool(files.linked_folder(self.folder, name))

    def _remove_emptied_folders(self) -> None:
        for name in [*self.leaving, *self.arriving]:
            if files.linked_folder(self.folder, name):
                continue
            for parent in PurePath(name).parents[:-1]:
                with suppress(OSError):
                    (self.folder / parent).rmdir()


def _move(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    os.rename(source, target)


def _stamp(path: Path) -> str:
    status = path.lstat()
    return f"{status.st_size} {status.st_mtime_ns}"
