"""Which files of an earlier output a new one replaces, and which stay and deserve a warning."""

import os
from collections.abc import Collection, Sequence
from functools import partial
from pathlib import Path, PurePath

from .. import formats
from ..engine import files
from ..engine.job import Job
from ..engine.publish import Destination
from ..engine.weights_file import WeightsFile
from ..errors import ConversionError
from ..formats import locate
from ..formats.base import ONEFLOW_INDEX, Checkpoint
from ..planning.model_config import ORIGINAL_FILE
from ..text import listing, read_json
from . import head_apart
from .opening import FETCHED_FOR_INPUT
from .target import Target

KERAS_WEIGHTS, KERAS_INDEX = ".weights.h5", ".weights.json"
# What the libraries read from a model's folder along with its weights, as patterns.
READ_WITH_WEIGHTS = (
    *FETCHED_FOR_INPUT,
    *("*config.json", "hparams.json", "task.json", "modules.json", "checkpoint"),
    *("adapter_model.*", "*.safetensors", "*.weights.h5", "*-?????-of-?????.*"),
)


def destination(
    target: Target, weights: list[WeightsFile], *, optional: Sequence[str] = (), force: bool
) -> Destination:
    """`optional` names the files that only some of this library's folders have."""
    result = Destination(
        path=target.path,
        is_folder=target.is_folder,
        force=force,
        superseded=[ORIGINAL_FILE] if ORIGINAL_FILE in optional else [],
        earlier_files=partial(
            _earlier_files, main=weights[0], optional=optional, owns_folder=target.is_folder
        ),
    )
    if target.is_folder and force:
        _require_no_rivals(result, weights)
    return result


def warnings(job: Job) -> list[str]:
    """What the user may not expect of replacing this output."""
    return _folder_warnings(job) if job.destination.is_folder else _file_warnings(job)


def _folder_warnings(job: Job) -> list[str]:
    staying = _staying(job)
    if not staying:
        return []
    return [
        "These files were in the folder before and are not replaced, though a loader may read "
        f"them with the new weights: {', '.join(staying)}. Remove those of another model."
    ]


def _file_warnings(job: Job) -> list[str]:
    given = job.destination.path
    path = job.destination.real_folder / given.name
    is_prefix = given.name not in job.names
    if is_prefix and os.path.lexists(path):
        return [
            f"{given} is also the name of something else, which stays. "
            f"To read the new checkpoint, name its {job.names[0]}."
        ]
    if path.is_symlink():
        return [
            f"The new file takes the place of the link {given}. "
            f"What that led to, {os.readlink(path)}, is unchanged."
        ]
    return []


def _staying(job: Job) -> list[str]:
    folder = job.destination.real_folder
    if not folder.is_dir():
        return []
    paths = [path for pattern in READ_WITH_WEIGHTS for path in folder.glob(pattern)]
    names = {path.relative_to(folder).as_posix() for path in paths if path.is_file()}
    return sorted(names - set(job.destination.replaced(job.names)))


def _require_no_rivals(place: Destination, weights: Sequence[WeightsFile]) -> None:
    folder = place.real_folder
    ours = {name for file in weights for name in file.writer.files(file.name)}
    ours.add(_index_name(weights[0].name))
    rivals = {*locate.STANDARD_NAMES, ONEFLOW_INDEX} - ours
    present = sorted(name for name in rivals if (folder / name).exists())
    if present:
        raise ConversionError(
            f"{place.folder}: it holds other weights, which a loader might take in place of the "
            f"new ones. Remove them, or choose another folder:{listing(present)}"
        )


def _earlier_files(
    folder: Path, *, main: WeightsFile, optional: Sequence[str], owns_folder: bool
) -> list[str]:
    """The files of the checkpoint that lies under the new one's name, and in its format."""
    found = _earlier_weights(folder, main, owns_folder=owns_folder)
    if _holds_checkpoint(folder, main.name):
        found += [name for name in optional if _is_head_file(folder / name)]
    if owns_folder and head_apart.is_record(folder / head_apart.RECORD_FILE):
        found += [head_apart.WEIGHTS_FILE, head_apart.RECORD_FILE]
    return found


def _earlier_weights(folder: Path, main: WeightsFile, *, owns_folder: bool) -> list[str]:
    first = main.writer.files(main.name)[0]
    if first == ONEFLOW_INDEX:
        return _oneflow_files(folder)
    if first != main.name:
        return _bundle_files(folder / first)
    index = folder / _index_name(main.name)
    shards = _shards(index, suffix=PurePath(main.name).suffix)
    # In the library's own folder a loader would go by the index, however damaged it is.
    if shards or (owns_folder and os.path.isfile(index)):
        return [index.name, *shards]
    return []


def _index_name(name: str) -> str:
    if name.endswith(KERAS_WEIGHTS):
        return name.removesuffix(KERAS_WEIGHTS) + KERAS_INDEX
    return f"{name}.index.json"


def _holds_checkpoint(folder: Path, name: str) -> bool:
    # The index's name may be too long for the file system, and pathlib raises on that.
    return os.path.isfile(folder / name) or os.path.isfile(folder / _index_name(name))


def _is_head_file(path: Path) -> bool:
    """A head's weights, or its config. A user's own task.json is neither."""
    if path.suffix != ".json":
        return path.is_file()
    try:
        return "class_name" in read_json(path)
    except (ConversionError, OSError):
        return False


def _opened(path: Path) -> Checkpoint | None:
    """A checkpoint that does not open lists nothing, and so no other file goes with it."""
    try:
        return formats.read(path) if path.is_file() else None
    except (ConversionError, OSError):
        return None


def _oneflow_files(folder: Path) -> list[str]:
    old = _opened(folder / ONEFLOW_INDEX)
    if old is None:
        return []
    return sorted(path.relative_to(folder).as_posix() for path in old.files)


def _bundle_files(index: Path) -> list[str]:
    old = _opened(index)
    if old is None:
        return []
    # A data file that holds no numbers is never opened, but the others' names give the count.
    counts = {path.name.rpartition("-of-")[2] for path in old.files if path != index}
    found = []
    for name in sorted(os.listdir(index.parent)):
        part = locate.BUNDLE_PART.fullmatch(name)
        if part and part[1] == index.stem and name.rpartition("-of-")[2] in counts:
            found.append(name)
    return found


def _shards(index: Path, suffix: str) -> list[str]:
    """The files that an index names, and that hold just what it says of them."""
    try:
        listed = locate.shard_names(index)
    except (ConversionError, OSError):
        return []
    found = []
    for name, entries in listed.items():
        if not files.is_plain_name(name) or not name.endswith(suffix):
            continue
        shard = _opened(index.parent / name)
        if shard and _agrees(shard, entries, by_group=index.name.endswith(KERAS_INDEX)):
            found.append(PurePath(name).as_posix())
    return found


def _agrees(shard: Checkpoint, entries: Collection[str], *, by_group: bool) -> bool:
    if not by_group:
        return set(shard.tensors) == set(entries)
    # Keras lists groups of variables, also those that hold nothing.
    groups = {entry.strip("/") for entry in entries}
    return all(name in groups or name.rpartition("/")[0] in groups for name in shard.tensors)
