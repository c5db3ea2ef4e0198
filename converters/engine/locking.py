"""The lock on an output. It is a file in the output's hidden folder, and leaves with that."""

import errno
import stat
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING

from .hindered import Hindered

if TYPE_CHECKING:
    from filelock import BaseFileLock

LOCK = "lock"
# Another run holds a lock for a moment when it looks whether the folder is abandoned.
PATIENCE_SECONDS = 0.5
# filelock does without flock where that gives ENOSYS. These are what NFS and SMB give instead.
NO_FLOCK = (errno.ENOLCK, errno.ENOTSUP, errno.EOPNOTSUPP)


@contextmanager
def locked(folder: Path, patience: float = PATIENCE_SECONDS) -> Iterator[None]:
    """Make the folder and hold its lock. If nothing is left in it afterwards, it is removed."""
    try:
        lock = _acquire(folder, patience)
        try:
            yield
        finally:
            _release(lock, folder)
    finally:
        with suppress(OSError):
            folder.rmdir()


def _acquire(folder: Path, patience: float) -> "BaseFileLock":
    from filelock import Timeout

    while True:
        # Not `exist_ok`, which raises if the last holder removes the folder at that moment.
        with suppress(FileExistsError):
            folder.mkdir()
        try:
            return _acquire_in(folder, patience)
        except (FileNotFoundError, FileExistsError):  # the second from filelock's own mkdir
            if _is_no_folder(folder):
                raise
            continue  # the last holder has just removed the folder
        except Timeout:
            raise Hindered(
                f"{folder}: another conversion is writing this output. Wait for it to end."
            ) from None


def _is_no_folder(path: Path) -> bool:
    """Whether something else is in its place. One look, as a folder there may come and go."""
    try:
        return not stat.S_ISDIR(path.lstat().st_mode)
    except FileNotFoundError:
        return False


def _acquire_in(folder: Path, patience: float) -> "BaseFileLock":
    from filelock import FileLock, SoftFileLock

    lock: BaseFileLock = FileLock(folder / LOCK)
    try:
        lock.acquire(patience)
    except OSError as error:
        if error.errno not in NO_FLOCK:
            raise
        lock = SoftFileLock(folder / f"{LOCK}.soft")
        lock.acquire(patience)
    return lock


def _release(lock: "BaseFileLock", folder: Path) -> None:
    # The file goes while it is still held. A rival that has opened it already finds it unlinked
    # once it gets the lock, and filelock then starts again. On Windows filelock removes it.
    try:
        if sys.platform != "win32":
            with suppress(OSError):
                (folder / LOCK).unlink()
    finally:
        lock.release()
