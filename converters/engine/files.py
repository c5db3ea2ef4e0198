"""Small operations on files, which hold on every platform and for users other than root."""

import os
import shutil
import stat
import sys
from contextlib import suppress
from pathlib import Path, PurePath


def identity(path: Path) -> tuple[int, int]:
    """The same for every name of one file, links and hard links included."""
    status = path.stat()
    return status.st_dev, status.st_ino


def is_plain_name(name: object) -> bool:
    """Whether a name that was read from a file stays within the folder that it is joined to."""
    if not isinstance(name, str) or "\0" in name:
        return False
    path = PurePath(name)
    return bool(path.parts) and not path.anchor and ".." not in path.parts


def linked_folder(folder: Path, name: str) -> str | None:
    """The first folder on the way to a file that is a link, and so may lead out of `folder`."""
    for parent in reversed(PurePath(name).parents[:-1]):
        if _is_link(folder / parent):
            return parent.as_posix()
    return None


def _is_link(path: Path) -> bool:
    try:
        os.readlink(path)  # unlike is_symlink, this also knows the junctions of Windows
    except (OSError, ValueError):
        return False
    return True


def names_under(folder: Path) -> list[str]:
    paths = sorted(path for path in folder.rglob("*") if path.is_file())
    return [path.relative_to(folder).as_posix() for path in paths]


def sync(path: Path) -> None:
    with open(path, "r+b") as file:  # Windows syncs only what is open for writing
        os.fsync(file.fileno())


def make_private(folder: Path) -> None:
    """Shut others out. The set-group-ID bit stays, so that new files get the usual group."""
    with suppress(OSError):  # FAT and many network file systems have no modes
        folder.chmod(stat.S_IMODE(folder.stat().st_mode) & ~(stat.S_IRWXG | stat.S_IRWXO))


def copy_access(old: Path, new: Path) -> None:
    """Give a new file the mode of an old one, and its owner and group as far as we may."""
    wanted = old.stat()
    mode = wanted.st_mode & (stat.S_IRWXU | stat.S_IRWXG | stat.S_IRWXO)
    if sys.platform != "win32":
        with suppress(OSError):
            os.chown(new, -1, wanted.st_gid)
            os.chown(new, wanted.st_uid, -1)
    if new.stat().st_gid != wanted.st_gid:
        # What the old group was allowed must not pass to another: it gets what everyone has.
        mode = (mode & ~stat.S_IRWXG) | (mode & stat.S_IRWXO) << 3
    with suppress(OSError):
        new.chmod(mode)


def remove(path: Path) -> None:
    """Remove a file, a link or a whole folder, as far as that is possible."""
    if sys.platform == "win32":  # it does not delete read-only files
        for inner in (path, *path.rglob("*")):
            if inner.is_file() and not inner.is_symlink():
                with suppress(OSError):
                    inner.chmod(stat.S_IWRITE)
    if path.is_dir() and not path.is_symlink():
        shutil.rmtree(path, ignore_errors=True)
    else:
        with suppress(OSError):
            path.unlink()
