"""From the path that a user gives to the files of one checkpoint: folders, shards and TensorFlow prefixes."""

import re
from pathlib import Path

from ..errors import ConversionError, damaged
from ..tensors.storage import File
from ..text import listing, read_bytes, read_json
from . import bundle, oneflow
from .base import Checkpoint
from .containment import inside
from .detect import read_file

INDEX_SUFFIXES = (".index.json", ".weights.json")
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
WEIGHTS_SUFFIXES = (
    *(".safetensors", ".pt", ".pth", ".pth.tar", ".bin", ".ckpt", ".pdparams", ".pdiparams"),
    *(".h5", ".hdf5", ".keras", ".npz", ".index"),
)
# A keras-hub preset keeps its head in a second file, under names that also occur in the first.
TASK_WEIGHTS, BACKBONE_PREFIX = "task.weights.h5", "backbone/"
BUNDLE_PART = re.compile(r"(.+)\.(index|meta|data-\d{5}-of-\d{5})")


def read_path(path: Path, key: bytes | None) -> Checkpoint:
    if (index := bundle_index(path)) is not None:
        return bundle.read(File(index))
    if path.is_dir():
        return _read_folder(path, key)
    if not path.is_file():
        raise ConversionError(f"{path}: there is no such file or folder. Check the path.")
    if path.name in (oneflow.INDEX, oneflow.SNAPSHOT_MARK, "saved_model.pb"):
        return _read_folder(path.parent, key)
    if path.name == "checkpoint" and (index := _latest_bundle(path.parent)) is not None:
        return bundle.read(File(index))
    return _read_shards(path, key) if path.name.endswith(INDEX_SUFFIXES) else read_file(path, key)


def bundle_index(path: Path) -> Path | None:
    """The index of the bundle that `path` is the prefix of, or one of the files of."""
    if part := BUNDLE_PART.fullmatch(path.name):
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


def _latest_bundle(folder: Path) -> Path | None:
    """The bundle that the file `checkpoint` names. Its path may be another machine's, so only the name counts."""
    pointer = folder / "checkpoint"
    if not pointer.is_file() or pointer.stat().st_size > 1 << 20:
        return None
    found = re.search(
        rb'^model_checkpoint_path:\s*"(.*)"', read_bytes(inside(folder, pointer.name, folder)), re.M
    )
    if found is None:
        return None
    unescaped = re.sub(rb"\\([0-3][0-7]{2})", lambda octal: bytes([int(octal[1], 8)]), found[1])
    name = re.split(r"[/\\]", unescaped.decode(errors="replace"))[-1] + ".index"
    return (
        inside(folder, name, pointer) if name in {path.name for path in folder.iterdir()} else None
    )


def _read_folder(folder: Path, key: bytes | None) -> Checkpoint:
    if (folder / oneflow.INDEX).is_file() or (folder / oneflow.SNAPSHOT_MARK).is_file():
        return oneflow.read_folder(folder)
    if (folder / "saved_model.pb").is_file():
        return bundle.read(File(inside(folder, "variables/variables.index", folder)))
    names = sorted(
        path.name for path in folder.iterdir() if path.is_file() and not path.name.startswith(".")
    )
    standard = [name for name in STANDARD_NAMES if name in names]
    if not standard and (index := _latest_bundle(folder)) is not None:
        return bundle.read(File(index))
    found = (
        standard[:1]
        or [name for name in names if name.endswith(INDEX_SUFFIXES)]
        or [
            name
            for name in names
            if name.endswith(WEIGHTS_SUFFIXES) and name != "training_args.bin"
        ]
    )
    if not found:
        raise ConversionError(
            f"{folder}: the folder holds no checkpoint. Name the weights file itself."
        )
    if len(found) > 1:
        raise ConversionError(
            f"{folder}: the folder holds several checkpoints, or shards without their index. Name one:{listing(found)}"
        )
    checkpoint = read_path(inside(folder, found[0], folder), key)
    if found[0].startswith("model.weights.") and TASK_WEIGHTS in names:
        task = read_file(inside(folder, TASK_WEIGHTS, folder), key)
        checkpoint.tensors = {
            BACKBONE_PREFIX + name: item for name, item in checkpoint.tensors.items()
        } | task.tensors
        checkpoint.files |= task.files
        checkpoint.is_plain &= task.is_plain
    return checkpoint


def shard_names(index: Path) -> dict[str, list[str]]:
    """Each shard with the names that the index puts in it."""
    weight_map = read_json(index).get("weight_map")
    if not isinstance(weight_map, dict) or not weight_map:
        raise damaged(index, "it has no weight_map")
    shards: dict[str, list[str]] = {}
    for name, files in weight_map.items():
        for file in files if isinstance(files, list) else [files]:
            if not isinstance(file, str):
                raise damaged(index, f"the shard of {name!r} is not a file name")
            shards.setdefault(file, []).append(name)
    return shards


def _read_shards(index: Path, key: bytes | None) -> Checkpoint:
    listed = shard_names(index)
    shards = {file: read_file(inside(index.parent, file, index), key) for file in sorted(listed)}
    first = next(iter(shards.values()))
    whole = Checkpoint(
        index,
        first.format,
        first.framework,
        f"{first.container}, {len(shards)} shards",
        files={index},
        is_sharded=True,
    )
    whole.is_plain, whole.made_for = (
        all(shard.is_plain for shard in shards.values()),
        first.made_for,
    )
    for file, shard in shards.items():
        if index.name.endswith(".weights.json"):  # Keras lists groups, also those that hold nothing
            groups = {name.strip("/") for name in listed[file]}
            differing = {
                name for name in shard.tensors if not {name, name.rpartition("/")[0]} & groups
            }
        else:
            differing = shard.tensors.keys() ^ set(listed[file])
        if differing or shard.format != first.format:
            raise ConversionError(
                f"{index}: the index and the shard {file!r} disagree, so they come from different saves. "
                f"Download or save them again. In only one of the two:{listing(sorted(differing), 5)}"
            )
        for name, tensor in shard.tensors.items():
            whole.add(name, tensor)
        whole.files |= shard.files
    return whole
