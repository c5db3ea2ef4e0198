"""The files that lie beside a checkpoint, and the account of those that an output does not hold."""

import os
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import Any

from ..errors import ConversionError
from ..formats import file_kinds, locate
from ..formats.base import Checkpoint
from ..formats.containment import inside
from ..planning import config_files
from ..planning.model_config import ORIGINAL_FILE
from ..planning.plan import Plan
from ..text import read_json

UNKNOWN = "of no known kind, and not read"
# These bear on a model wherever they lie. Other files of a folder such as Downloads do not.
TELLING_KINDS = (file_kinds.ADAPTER, file_kinds.OPTIMIZER, file_kinds.TRAINING)
SAVED_MODEL_PARTS = "variables"
BUNDLE_POINTER = "checkpoint"
KERAS_METADATA = "metadata.json"  # the date of saving, and the libraries' versions
MODULE_LIST = "modules.json"


def folder_of(checkpoint: Checkpoint) -> Path:
    path = checkpoint.path
    return path if path.is_dir() else path.parent


def entries(folder: Path) -> list[str]:
    """A folder's name ends in a slash. Hidden files belong to tools, and no loader reads them."""
    try:
        with os.scandir(folder) as found:
            visible = [entry for entry in found if not entry.name.startswith(".")]
            return sorted(entry.name + ("/" if os.path.isdir(entry) else "") for entry in visible)
    except PermissionError:  # a file can be read in a folder that cannot be listed
        return []


def names_beside(checkpoint: Checkpoint) -> list[str]:
    """The entries of its folder, with those of a Hub model that were not fetched."""
    if not checkpoint.files:  # a live model
        return []
    return _with_unfetched(entries(folder_of(checkpoint)), checkpoint)


def has_own_folder(checkpoint: Checkpoint) -> bool:
    """Whether its folder is a model's, and not just the place where a file happens to lie."""
    return bool(checkpoint.files) and (
        checkpoint.is_found_in_folder
        or checkpoint.path.is_dir()
        or checkpoint.path.name in locate.STANDARD_NAMES
        or any(map(_is_config, names_beside(checkpoint)))
    )


def stated_config(checkpoint: Checkpoint) -> dict[str, Any]:
    """The content of its config.json. Whoever needs that file reports what is wrong with it."""
    if not checkpoint.files:
        return checkpoint.config or {}
    try:
        return read_json(inside(folder_of(checkpoint), config_files.USUAL_FILE, checkpoint.path))
    except (ConversionError, OSError):
        return {}


def account(checkpoint: Checkpoint, used: Collection[Path], plan: Plan, mark: str = "") -> None:
    """Name each file that is neither the checkpoint's nor among those `used`."""
    if not checkpoint.files:
        return
    is_own_folder = has_own_folder(checkpoint)
    reasons = {}
    for name in _unused(checkpoint, used):
        kind = file_kinds.kind_of(name) or file_kinds.kind_of(Path(name).name)
        if kind != file_kinds.DOCUMENT and (is_own_folder or kind in TELLING_KINDS):
            reasons[name] = kind or UNKNOWN
    plan.left_out.update({mark + name: reason for name, reason in reasons.items()})
    if is_own_folder:
        plan.warnings += _warnings(checkpoint, reasons)


def config_paths(origin: object) -> list[Path]:
    """The files that are read for a config of this origin."""
    if not isinstance(origin, Path):
        return []
    return [origin, origin.with_name(ORIGINAL_FILE), origin.with_name(locate.TASK_CONFIG)]


def _with_unfetched(present: list[str], checkpoint: Checkpoint) -> list[str]:
    names = set(present)
    for name in checkpoint.listed_elsewhere:
        if not name.startswith("."):
            first, slash, _ = name.partition("/")
            names.add(first + slash)
    return sorted(names)


def _is_config(name: str) -> bool:
    return name.endswith(".json") and file_kinds.kind_of(name) == file_kinds.SETTINGS


def _top_folder(checkpoint: Checkpoint) -> Path:
    """The model's folder. A SavedModel's weights, or a module's, lie one below it."""
    folder = _resolved_folder(folder_of(checkpoint))
    if folder.name == SAVED_MODEL_PARTS and (folder.parent / "saved_model.pb").exists():
        return folder.parent
    if _is_module_folder(f"{folder.name}/") and (folder.parent / MODULE_LIST).exists():
        return folder.parent
    return folder


def _unused(checkpoint: Checkpoint, used: Collection[Path]) -> Iterator[str]:
    top = _top_folder(checkpoint)
    taken = set()
    for path in (*checkpoint.files, *used):
        # A file itself is not resolved, as those of the Hub's cache are links.
        place = _resolved_folder(path.parent) / path.name
        if place.is_relative_to(top):
            taken.add(place.relative_to(top).as_posix())
    if checkpoint.format == "keras3":
        taken.add(KERAS_METADATA)
    else:  # only keras-hub's is read
        taken.discard(locate.TASK_CONFIG)
    if checkpoint.format == "bundle":
        taken.add(BUNDLE_POINTER)
    entered = {f"{parent.as_posix()}/" for name in taken for parent in Path(name).parents}
    pending = _with_unfetched(entries(top), checkpoint)[::-1]
    while pending:
        name = pending.pop()
        if name in entered:
            pending += [name + inner for inner in entries(top / name)[::-1]]
        elif name.rstrip("/") not in taken and name.rstrip("/") not in checkpoint.others:
            yield name


def _resolved_folder(folder: Path) -> Path:
    return Path(os.path.realpath(folder))


def _warnings(checkpoint: Checkpoint, left_out: Collection[str]) -> Iterator[str]:
    """Where the source's library computes something with what is left out."""
    if MODULE_LIST in left_out:
        folders = [name.rstrip("/") for name in left_out if _is_module_folder(name)]
        among = f" ({', '.join(folders)})" if folders else ""
        yield (
            f"sentence-transformers goes on to run the modules that {MODULE_LIST} lists{among}. "
            "The output is the transformer alone: it gives a vector for each token, and the "
            "sentence's embedding only if you apply those modules to them. A library's folder, "
            "converted from the model's whole folder, keeps them."
        )
    if stated_config(checkpoint).get("auto_map"):
        yield (
            "The source's config names classes of its own under auto_map. Their code is neither "
            "run nor carried, so the output is the same model only if that code computes what "
            "the library's own class does."
        )


def _is_module_folder(name: str) -> bool:
    return name.endswith("/") and file_kinds.kind_of(name) == file_kinds.SENTENCE_MODULES
