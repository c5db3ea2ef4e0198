"""From the path that a user gives to one checkpoint's files: folders, shards and prefixes."""

import re
from collections.abc import Collection, Mapping
from pathlib import Path

from ..errors import ConversionError, damaged
from ..tensors.storage import File
from ..text import listing, read_bytes, read_json
from . import file_kinds, obstacles, ranks
from .base import ONEFLOW_INDEX, ONEFLOW_SNAPSHOT_MARK, Checkpoint, check_count
from .containment import inside
from .detect import GGUF, read_file

# What model libraries look for in a folder, in the order in which they prefer it.
STANDARD_NAMES = (
    "model.safetensors",
    "model.safetensors.index.json",
    "pytorch_model.bin",
    "pytorch_model.bin.index.json",
    "model_state.pdparams",
    "model_state.pdparams.index.json",
    "model.weights.h5",
    "model.weights.json",
    "tf_model.h5",
    "mindspore_model.ckpt",
)
# By this key a config has transformers load another file than those.
WEIGHTS_KEY = "transformers_weights"
# A keras-hub preset keeps its head in a second file, under names that also occur in the first.
TASK_WEIGHTS = "task.weights.h5"
TASK_CONFIG = "task.json"
BACKBONE_PREFIX = "backbone/"
LATEST_BUNDLE = re.compile(rb'^model_checkpoint_path:\s*"(.*)"', re.MULTILINE)
SHARD = re.compile(r".*-(?P<number>\d{5,6})-of-(?P<count>\d{5,6})\..*")
BUNDLE_PART = re.compile(r"(.+)\.(index|meta|data-\d{5}-of-\d{5})")


def read_path(path: Path, key: bytes | None, strategy: Path | None = None) -> Checkpoint:
    index = bundle_index(path)
    if index is not None:
        return _read_bundle(index)
    if path.is_dir():
        return _read_folder(path, key, strategy)
    if not path.is_file():
        raise ConversionError(f"{path}: there is no such file or folder. Check the path.")
    if path.name in (ONEFLOW_INDEX, ONEFLOW_SNAPSHOT_MARK, "saved_model.pb"):
        return _read_folder(path.parent, key)
    if path.name == "checkpoint" and (index := _latest_bundle(path.parent)) is not None:
        return _read_bundle(index)
    return read_shards(path, key, {}) if file_kinds.is_index(path.name) else read_file(path, key)


def bundle_index(path: Path) -> Path | None:
    """The index of the bundle that `path` is the prefix of, or one of the files of."""
    part = BUNDLE_PART.fullmatch(path.name)
    if part:
        index = path.with_name(f"{part[1]}.index")
        if path.is_file() and not index.is_file():
            raise ConversionError(
                f"{path}: its index {index.name} is missing. Copy the whole checkpoint."
            )
    elif path.name and not path.exists():
        index = path.with_name(f"{path.name}.index")
    else:
        return None
    return index if index.is_file() else None


def _read_bundle(index: Path) -> Checkpoint:
    from . import bundle

    return bundle.read(File(index))


def _latest_bundle(folder: Path) -> Path | None:
    """The bundle that the file `checkpoint` names. Its folder may be another machine's."""
    pointer = folder / "checkpoint"
    if not pointer.is_file() or pointer.stat().st_size > 1 << 20:
        return None
    found = LATEST_BUNDLE.search(read_bytes(inside(folder, pointer.name, folder)))
    if found is None:
        return None
    unescaped = re.sub(rb"\\([0-3][0-7]{2})", lambda octal: bytes([int(octal[1], 8)]), found[1])
    name = re.split(r"[/\\]", unescaped.decode(errors="replace"))[-1] + ".index"
    if name not in {path.name for path in folder.iterdir()}:
        return None
    return inside(folder, name, pointer)


def _read_folder(folder: Path, key: bytes | None, strategy: Path | None = None) -> Checkpoint:
    if (folder / ONEFLOW_INDEX).is_file() or (folder / ONEFLOW_SNAPSHOT_MARK).is_file():
        from . import oneflow

        return oneflow.read_folder(folder)
    if (folder / "saved_model.pb").is_file():
        return _read_bundle(inside(folder, "variables/variables.index", folder))
    names = sorted(
        path.name for path in folder.iterdir() if path.is_file() and not path.name.startswith(".")
    )
    standard = [name for name in STANDARD_NAMES if name in names]
    if not standard and (index := _latest_bundle(folder)) is not None:
        return _read_bundle(index)
    if not standard and ranks.may_lie_in(folder):
        from . import joining

        if joined := joining.read(folder, key, strategy):
            return joined
    chosen = standard[0] if standard else _sole_checkpoint(folder, names)
    checkpoint = read_path(inside(folder, chosen, folder), key)
    if ranks.DEEPSPEED_POINTER in names or (folder / ranks.TRAINERS_OPTIMIZER).is_dir():
        from . import joining

        joining.offer_optimizer(checkpoint, folder)
    if chosen.startswith("model.weights.") and TASK_WEIGHTS in names:
        _add_task(checkpoint, read_file(inside(folder, TASK_WEIGHTS, folder), key))
    return checkpoint


def _sole_checkpoint(folder: Path, names: list[str]) -> str:
    entries = sorted(path.name for path in folder.iterdir())
    models = [name for name in names if file_kinds.kind_of(name) == file_kinds.WEIGHTS]
    indexes = [name for name in models if file_kinds.is_index(name)]
    found = indexes or [name for name in models if name.endswith(file_kinds.WEIGHTS_SUFFIXES)]
    if len(found) != 1 and (obstacle := ranks.in_folder(folder, entries)):
        raise obstacle.refusal(folder)
    found = found or _what_else_opens(names)
    if not found:
        raise no_weights(folder, names) or ConversionError(
            f"{folder}: the folder holds no checkpoint. Name the weights file itself."
        )
    if len(found) == 1:
        return found[0]
    whole = [name for name in found if not SHARD.fullmatch(name)]
    if not whole:
        raise ConversionError(
            f"{folder}: the folder holds shards without their index. "
            f"Copy or download the whole checkpoint:{listing(found)}"
        )
    raise ConversionError(
        f"{folder}: the folder holds several checkpoints. Name one:{listing(whole)}"
    )


def _what_else_opens(names: list[str]) -> list[str]:
    """With no model in a folder, its adapter or else its training state can still be looked at."""
    for kind in (file_kinds.ADAPTER, file_kinds.OPTIMIZER, file_kinds.TRAINING):
        files = [name for name in names if file_kinds.kind_of(name) == kind]
        found = [name for name in files if file_kinds.is_index(name)]
        found = found or [name for name in files if name.endswith(file_kinds.WEIGHTS_SUFFIXES)]
        if found:
            return found
    return []


def no_weights(where: object, names: Collection[str]) -> ConversionError | None:
    """The refusal of a folder or a Hub model that has something else in place of its weights."""
    for name in sorted(names):
        if library := file_kinds.adapter_library(name):
            return obstacles.lone_adapter(library, f"it holds {name}").refusal(where)
        if name.endswith(".gguf"):
            return GGUF._replace(evidence=f"it holds {name}").refusal(where)
    return None


def _add_task(backbone: Checkpoint, task: Checkpoint) -> None:
    prefixed = {BACKBONE_PREFIX + name: tensor for name, tensor in backbone.tensors.items()}
    backbone.tensors = prefixed | task.tensors
    backbone.files |= task.files
    backbone.keras_model = None  # which told of the backbone alone. task.json tells of the whole
    backbone.is_plain = backbone.is_plain and task.is_plain


def shard_names(index: Path) -> dict[str, list[str]]:
    """Each shard with the names that the index puts in it."""
    weight_map = read_json(index).get("weight_map")
    if not isinstance(weight_map, dict) or not weight_map:
        raise damaged(index, "it has no weight_map")
    check_count(index, len(weight_map))
    shards: dict[str, list[str]] = {}
    for name, files in weight_map.items():
        if not isinstance(files, list):  # Keras lists the shards of a group that spans several
            files = [files]
        for file in files:
            if not isinstance(file, str):
                raise damaged(index, f"the shard of {name!r} is not a file name")
            shards.setdefault(file, []).append(name)
    return shards


def read_shards(index: Path, key: bytes | None, opened: Mapping[str, Checkpoint]) -> Checkpoint:
    """Shards that are not `opened` already lie beside the index."""
    listed = shard_names(index)
    shards = {
        file: opened.get(file) or read_file(inside(index.parent, file, index), key)
        for file in sorted(listed)
    }
    first = next(iter(shards.values()))
    whole = Checkpoint(
        index,
        first.format,
        first.framework,
        f"{first.container}, {len(shards)} shards",
        files={index},
        is_sharded=True,
        is_plain=all(shard.is_plain for shard in shards.values()),
        made_for=first.made_for,
    )
    for file, shard in shards.items():
        differing = _differing_names(index, listed[file], shard)
        if differing or shard.format != first.format:
            raise ConversionError(
                f"{index}: the index and the shard {file!r} disagree, so they come from different "
                "saves. Download or save them again. "
                f"In only one of the two:{listing(sorted(differing), 5)}"
            )
        for name, tensor in shard.tensors.items():
            whole.add(name, tensor)
        whole.files |= shard.files
    return whole


def _differing_names(index: Path, listed: list[str], shard: Checkpoint) -> set[str]:
    if not index.name.endswith(".weights.json"):
        return shard.tensors.keys() ^ set(listed)
    # Keras lists groups, also those that hold nothing.
    groups = {name.strip("/") for name in listed}
    return {
        name
        for name in shard.tensors
        if name not in groups and name.rpartition("/")[0] not in groups
    }
