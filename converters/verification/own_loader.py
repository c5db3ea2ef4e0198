"""Whether a library's own loader can be given a checkpoint as it lies, and if not, why."""

from pathlib import Path

from .. import formats
from ..formats.containment import inside
from ..frameworks.loaders import LOADERS
from ..pipeline.source import Source
from ..planning import config_files
from ..tables.layout import Layout
from ..text import user_path

BARE_FILE = "it is a bare file"


class NotLoadable(Exception):
    """Its text is the reason, as a clause about the checkpoint."""


def path_for(source: Source, layout: Layout) -> Path:
    """What the loader is given. Raises NotLoadable."""
    loader = LOADERS[layout.library]
    if source.path.suffix == loader.archive_suffix:
        return source.path.absolute()
    folder = source.folder
    present = [name for name in loader.weights_files if (folder / name).is_file()]
    if not _has_config(source) or (not present and _is_named_as_file(source)):
        raise NotLoadable(BARE_FILE)
    if not present:
        raise NotLoadable(f"it has no {loader.weights_files[0]} or the like")
    # The library chooses among a folder's files itself, and may not choose as we did.
    chosen = source.checkpoint
    if (folder / present[0]).resolve() not in {path.resolve() for path in chosen.files}:
        if _is_named_as_file(source):
            raise NotLoadable(f"{layout.library} would read {present[0]} in its place")
        inside(folder, present[0], source.path)
        chosen = formats.read(folder / present[0])
    if not chosen.is_plain or any(chosen.roots) or chosen.key:
        raise NotLoadable("its file holds more than plain weights")
    return folder.absolute()


def is_folder_with_config(source: Source) -> bool:
    return not _is_named_as_file(source) and _has_config(source)


def _has_config(source: Source) -> bool:
    return config_files.find_in(source.folder) is not None


def _is_named_as_file(source: Source) -> bool:
    return user_path(source.name).is_file()
