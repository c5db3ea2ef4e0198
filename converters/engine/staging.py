"""The hidden folder in which an output is written. Each output has one, under a fixed name.

lock           held by the run that uses the folder
host           the machine of that run
new/           the files of the output
replaced/      the old files, and journal.json, while they are exchanged for the new (exchange.py)
state.json     with work/ and sums/: what a sharded conversion is resumed from (resuming.py)
"""

import os
import platform
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from ..errors import ConversionError
from . import files
from .exchange import JOURNAL, NEW, REPLACED, Exchange
from .hindered import Hindered
from .locking import LOCK, PATIENCE_SECONDS, locked

PREFIX = ".weightport-partial-"
HOST, STATE = "host", "state.json"
LONGEST_NAME = 255
# Version 0.1.0 moved replaced files here and kept no journal, so only the user can put them back.
UNJOURNALLED = "old"


def beside(output: Path) -> Path:
    """The hidden folder of a file, or of a folder that does not exist yet."""
    name = PREFIX + output.name
    if len(os.fsencode(name)) > LONGEST_NAME:
        name = f"{PREFIX}{zlib.crc32(os.fsencode(name)):08x}"
    return output.with_name(name)


def within(folder: Path) -> Path:
    """That of a folder that exists, which may be a disk of its own or have a read-only parent."""
    return folder / f"{PREFIX}shards"


def all_in(folder: Path) -> list[Path]:
    return [hidden for hidden in folder.glob(f"{PREFIX}*") if not os.path.islink(hidden)]


@contextmanager
def claimed(hidden: Path, *, is_resumable: bool = False) -> Iterator[Path]:
    """Have a hidden folder to ourselves, and clear it away afterwards."""
    _refuse_link(hidden)
    with locked(hidden):
        _settle(hidden)
        try:
            if not is_resumable:
                clear(hidden)
            (hidden / HOST).write_bytes(_this_host())
            (hidden / NEW).mkdir(exist_ok=True)
            yield hidden
        except BaseException as error:
            if not (is_resumable and _can_go_on_after(error)):
                clear(hidden)
            raise
        clear(hidden)


def recover(hidden: Path, patience: float = PATIENCE_SECONDS) -> None:
    """Put back the old output of a run that was killed, and drop what cannot be resumed."""
    _refuse_link(hidden)
    if not hidden.is_dir():
        return
    with locked(hidden, patience):
        _settle(hidden)
        if not (hidden / STATE).is_file():
            clear(hidden)


def recover_all_in(folder: Path) -> None:
    """Only this machine's: some network file systems do not show us the locks of others."""
    for other in all_in(folder):
        with suppress(OSError, ConversionError):  # it is in use, or another user's
            if (other / HOST).is_file() and (other / HOST).read_bytes() == _this_host():
                recover(other, patience=0)


def clear(hidden: Path) -> None:
    if (hidden / JOURNAL).exists():
        return  # it holds an old output that could not be put back
    files.remove(hidden / STATE)  # first, so that a half-cleared folder is not resumed
    for path in hidden.iterdir():
        holds_old_output = path.name == UNJOURNALLED and files.names_under(path)
        if not (holds_old_output or path.name == HOST or path.name.startswith(LOCK)):
            files.remove(path)
    files.remove(hidden / HOST)


def _settle(hidden: Path) -> None:
    interrupted = Exchange.recorded(hidden)
    if interrupted:
        interrupted.settle()
    files.remove(hidden / REPLACED)


def _can_go_on_after(error: BaseException) -> bool:
    """Going on makes sense after an interruption, and not after a refusal."""
    return isinstance(error, Hindered) or not isinstance(error, ConversionError)


def _refuse_link(hidden: Path) -> None:
    if hidden.is_symlink():
        raise ConversionError(
            f"{hidden}: this is a link, where the output is to be prepared. Remove it."
        )


def _this_host() -> bytes:
    return os.fsencode(platform.node())
