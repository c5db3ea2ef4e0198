"""A checkpoint never makes us read a file outside its own folder or the Hub's cache.

huggingface_hub lays its cache out like this, wherever that lies:

    models--OWNER--NAME/snapshots/COMMIT/FILE   a link to the blob, or the file itself
    models--OWNER--NAME/blobs/ETAG              the file, or a link into the shared store
    blobs/AB/ABCD...                            the store that all repositories share
"""

import re
from pathlib import Path, PurePosixPath

from ..errors import ConversionError, damaged

NAME_BYTES = 255
REPOSITORY_PREFIXES = ("models--", "datasets--", "spaces--")
SHARED_STORE = "blobs"
SHARED_STORE_MARK = ".huggingface-shared-blobs"
SHARED_BLOB = re.compile(r"[0-9a-f]{2}/[0-9a-f]{64}")


def inside(folder: Path, name: object, named_by: Path) -> Path:
    """The file that a checkpoint names, provided that it lies within the checkpoint's folder."""
    if not isinstance(name, str) or not _is_file_name(name):
        raise damaged(named_by, f"{name!r:.80} is not a file name")
    relative = PurePosixPath(name)
    if relative.is_absolute() or ".." in relative.parts:
        raise _leads_outside(name, named_by)
    path = folder / name
    if not path.is_file():
        raise ConversionError(
            f"{named_by}: its part {name!r} is missing. Copy or download the whole checkpoint."
        )
    if not _may_read(path.resolve(), folder.resolve()):
        raise _leads_outside(name, named_by)
    return path


def _is_file_name(name: str) -> bool:
    return name != "" and name.isprintable() and len(name.encode()) <= NAME_BYTES


def _leads_outside(name: str, named_by: Path) -> ConversionError:
    return ConversionError(
        f"{named_by}: {name!r} leads outside the checkpoint's folder, so it is not read. "
        "If you trust it, copy that file into the folder."
    )


def _may_read(file: Path, folder: Path) -> bool:
    """Both paths are resolved."""
    if file.is_relative_to(folder):
        return True
    repository = _cached_repository(folder)
    if repository is None:
        return False
    return file.is_relative_to(repository) or _is_shared_blob(file, cache=repository.parent)


def _cached_repository(folder: Path) -> Path | None:
    for parent in folder.parents:
        if parent.name == "snapshots" and parent.parent.name.startswith(REPOSITORY_PREFIXES):
            return parent.parent
    return None


def _is_shared_blob(file: Path, *, cache: Path) -> bool:
    # Nothing else in the cache's folder counts. An archive can take the shape of a repository,
    # and whatever folder it was unpacked in would then pass for the cache.
    store = cache / SHARED_STORE
    if not file.is_relative_to(store) or not (store / SHARED_STORE_MARK).is_file():
        return False
    return SHARED_BLOB.fullmatch(file.relative_to(store).as_posix()) is not None
