"""A checkpoint never makes us read a file outside its own folder or the Hub's cache."""

from pathlib import Path, PurePosixPath

from ..errors import ConversionError, damaged


def inside(folder: Path, name: object, named_by: Path) -> Path:
    """The file that a checkpoint names, provided that it lies within the checkpoint's folder."""
    if not isinstance(name, str) or not name.isprintable() or not 0 < len(name.encode()) < 256:
        raise damaged(named_by, f"{name!r:.80} is not a file name")
    path = folder / name
    escapes = PurePosixPath(name).is_absolute() or ".." in PurePosixPath(name).parts
    if not escapes and not path.is_file():
        raise ConversionError(
            f"{named_by}: its part {name!r} is missing. Copy or download the whole checkpoint."
        )
    if escapes or not path.resolve().is_relative_to(_readable_root(folder.resolve())):
        raise ConversionError(
            f"{named_by}: {name!r} leads outside the checkpoint's folder, so it is not read. "
            "If you trust it, copy that file into the folder."
        )
    return path


def _readable_root(folder: Path) -> Path:
    """The Hub's cache keeps each revision as links into the rest of the cache."""
    for parent in folder.parents:
        if parent.name == "snapshots" and parent.parent.name.startswith("models--"):
            return parent.parent
    return folder
