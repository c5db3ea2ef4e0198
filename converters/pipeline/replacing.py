"""Which files of an earlier output a new one replaces."""

import re
from collections.abc import Sequence
from pathlib import Path

from ..engine.publish import Destination
from ..engine.weights_file import WeightsFile
from ..errors import ConversionError
from ..formats import locate, oneflow
from ..text import listing
from .target import Target


def destination(
    target: Target, weights: list[WeightsFile], *, optional: Sequence[str] = (), force: bool
) -> Destination:
    folder = target.path if target.is_folder else target.path.parent
    superseded = [
        *optional,
        *(name for file in weights for name in earlier_files(folder, file.name)),
    ]
    ours = {*superseded, *(name for file in weights for name in file.writer.files(file.name))}
    rivals = [
        name
        for name in (*locate.STANDARD_NAMES, oneflow.INDEX)
        if name not in ours and (folder / name).exists()
    ]
    if target.is_folder and force and rivals:
        raise ConversionError(
            f"{folder}: it holds other weights, which a loader might take in place of the new ones. "
            f"Remove them, or choose another folder:{listing(rivals)}"
        )
    return Destination(target.path, target.is_folder, force, superseded)


def earlier_files(folder: Path, name: str) -> list[str]:
    """The files in a folder that make up a checkpoint saved there under `name`, whole or in shards."""
    present = {path.name for path in folder.iterdir()} if folder.is_dir() else set()
    if name == "." and oneflow.INDEX in present:
        places = [place for place in present if re.fullmatch(r"tensor_\d+", place)]
        return [f"{place}/{part}" for place in places for part in ("meta", "out")]
    found = [
        file
        for file in present
        if (part := locate.BUNDLE_PART.fullmatch(file)) and part[1] == name and part[2] != "meta"
    ]
    for index in present & {f"{name}.index.json", name.removesuffix(".h5") + ".json"} - {
        name + ".json"
    }:
        found += [index, *present.intersection(locate.shard_names(folder / index))]
    return found
