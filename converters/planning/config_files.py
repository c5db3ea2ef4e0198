"""Finding and loading a config as some library wrote it."""

import os
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from ..errors import ConversionError
from ..tables import catalog
from ..tables.config_keys import TASK
from ..tables.family_settings import Config
from ..tables.layout import Layout
from ..text import read_json, user_path
from . import family_index, run_files
from .model_config import ORIGINAL_FILE

USUAL_FILE = "config.json"
# Training scripts also keep their own settings under these names.
COMMON_NAMES = ("params.json",)
ORIGINAL_VERSION = 1


class Original(NamedTuple):
    """The content of ORIGINAL_FILE: the canonical config that a layout's was written from."""

    layout: str
    content: Config

    def as_json(self) -> Config:
        return {"version": ORIGINAL_VERSION, "layout": self.layout, "config": self.content}


class LibraryConfig(NamedTuple):
    content: Config
    origin: object  # its path, or words for one that is in no file
    original: Original | None = None
    # Gives the path of a file that lies beside it, or refuses one that may not be read.
    beside: Callable[[str], Path] | None = None


def find_in(folder: Path) -> Path | None:
    if (folder / USUAL_FILE).is_file():
        return folder / USUAL_FILE
    if not any(folder.glob("*.json")):
        return run_files.find_in(folder)
    for family in catalog.family_names():
        for layout in family_index.entry(family).layouts:
            for name in layout.config_files:
                if (folder / name).is_file() and _may_be_of(layout, folder / name):
                    return folder / name
    return run_files.find_in(folder)


def _may_be_of(layout: family_index.IndexedLayout, path: Path) -> bool:
    if path.name not in COMMON_NAMES:
        return True
    try:
        # Whoever reads a link first makes sure of where it leads.
        return path.is_symlink() or layout.recognises(read_json(path))
    except ConversionError:
        return False


def locate(config: str | Path) -> Path:
    """A file, a folder that holds one, or the name of a preset."""
    path = user_path(config)
    if path.is_file():
        return path
    found = find_in(path) if path.is_dir() else None
    found = found or catalog.presets().get(str(config))
    if found is None:
        raise ConversionError(
            f"{config}: this is no config file, folder with a config, or preset. "
            f"The presets are {', '.join(catalog.presets())}."
        )
    return found


def load(path: Path, beside: Callable[[str], Path] | None = None) -> LibraryConfig:
    """Without `beside`, the user has named the file."""
    is_users = beside is None
    beside = beside or path.parent.joinpath
    if path.suffix in run_files.SUFFIXES:
        content = run_files.load(path, beside, may_lead_elsewhere=is_users)
        return LibraryConfig(content, path, None, beside)
    has_original = path.with_name(ORIGINAL_FILE).is_file()
    original = _load_original(beside(ORIGINAL_FILE)) if has_original else None
    return LibraryConfig(read_json(path), path, original, beside)


def with_task(config: LibraryConfig, layout: Layout) -> Config:
    """The content, and that of the head's own config where the library keeps one beside it."""
    name = layout.folder.head_config
    if name and config.beside and (Path(str(config.origin)).parent / name).is_file():
        return config.content | {TASK: read_json(config.beside(name))}
    return config.content


def _load_original(path: Path) -> Original:
    record = read_json(path)
    if record.get("version") != ORIGINAL_VERSION or not isinstance(record.get("config"), dict):
        raise ConversionError(
            f"{path}: this release reads version {ORIGINAL_VERSION} of this file. "
            "Upgrade weightport, or remove the file."
        )
    return Original(str(record.get("layout")), record["config"])


ConfigLike = str | os.PathLike[str] | Mapping[str, Any]


def given(config: ConfigLike) -> LibraryConfig:
    """Whatever a user passes as a config."""
    if isinstance(config, Mapping):
        return LibraryConfig(dict(config), "the config")
    return load(locate(os.fspath(config)))
