"""Recognise what is only a part of a model: a shard, a rank's share, placeholders."""

import re
from collections.abc import Collection, Iterator
from pathlib import Path

import numpy as np

from .. import formats
from ..errors import ConversionError
from ..formats import file_kinds, locate, obstacles, ranks
from ..formats.base import Checkpoint, Tensors
from ..formats.containment import inside
from ..formats.obstacles import Obstacle
from ..tensors.dtypes import FLOATS
from ..tensors.lazy import Tensor
from ..text import containing
from . import neighbours

WEIGHT = re.compile(r"(.*\.)?weight")
FLAT_PARAMETER = re.compile(r"(.*\.)?_?flat_param(_\d+)?")
# A corner of this length of each matrix tells a rank's share from a copy of the whole.
COMPARED_LENGTH = 8


def shard(checkpoint: Checkpoint, merged: Collection[Path] = ()) -> Obstacle | None:
    """One file of several that an index joins. It is no obstacle if the others are `merged`."""
    if not _is_one_file(checkpoint):
        return None
    path = checkpoint.path
    at_hand = {other.name for other in (path, *merged)}
    for index, files in _indexes_that_list(checkpoint):
        if not at_hand.issuperset(files):
            evidence = f"{index.name} lists {len(files)}"
            return Obstacle("one shard of a checkpoint", evidence, f"Convert {index} instead.")
    found = locate.SHARD.fullmatch(path.name)
    if found and sum(bool(locate.SHARD.fullmatch(name)) for name in at_hand) < int(found["count"]):
        return Obstacle(
            "one shard of a checkpoint",
            f"its name counts {int(found['count'])}",
            "Put all of them and their index in one folder, and convert that.",
        )
    return None


def rank_share(checkpoint: Checkpoint) -> Obstacle | None:
    if not checkpoint.files or checkpoint.is_joined:
        return None
    path = checkpoint.path
    scheme = ranks.scheme_of(path.name)
    if scheme and not ranks.is_whole(scheme, checkpoint, neighbours.names_beside(checkpoint)):
        return scheme.share(path)
    # One process that saves everything marks its tensors as pieces too, but writes an index.
    if checkpoint.piece_places is not None and not any(_indexes_that_list(checkpoint)):
        return ranks.TORCH_DCP_SAFETENSORS.share(path)
    for run, name in _other_ranks(path):
        if not _is_copy(checkpoint, run, name):
            return Obstacle(
                "one rank's share of a model",
                f"{run / name} holds other weights",
                f"Name the folder {run} instead, with --strategy for MindSpore's ranks. Only if "
                "the ranks trained separate models, copy this file to a folder of its own.",
            )
    return None


def placeholders(weights: Tensors) -> Obstacle | None:
    """A wrapper keeps the values elsewhere. A model may well have one empty tensor of its own."""
    empty = [name for name, tensor in weights.items() if tensor.shape == (0,)]
    empty = [name for name in empty if weights[name].dtype in FLOATS and WEIGHT.fullmatch(name)]
    if len(empty) > 1:
        return obstacles.placeholders(
            f"{empty[0]!r} and {len(empty) - 1:,} more have no values, as under DeepSpeed's ZeRO-3",
            "Name the folder of the training checkpoint that has all the ranks' files instead, "
            "such as global_step100.",
        )
    for name in filter(FLAT_PARAMETER.fullmatch, containing(weights, "flat_param")):
        return Obstacle(
            "one rank's share of a model",
            f"{name!r} is FSDP's flat parameter",
            "Save it again with StateDictType.FULL_STATE_DICT.",
        )
    return None


def _is_one_file(checkpoint: Checkpoint) -> bool:
    return bool(checkpoint.files) and not checkpoint.is_sharded and checkpoint.path.is_file()


def _indexes_that_list(checkpoint: Checkpoint) -> Iterator[tuple[Path, Collection[str]]]:
    """Each index beside a file that lists it, with all the files that it lists."""
    path = checkpoint.path
    for name in filter(file_kinds.is_index, neighbours.entries(path.parent)):
        try:
            files = locate.shard_names(inside(path.parent, name, path))
        except (ConversionError, OSError):  # an index that cannot be read lists nothing
            continue
        if path.name in files:
            yield path.parent / name, files


def _other_ranks(path: Path) -> Iterator[tuple[Path, str]]:
    """The run's folder, and in it the files that the first and the last rank saved with this one.

    However the ranks are arranged, those two have different shares of whatever is cut.
    """
    path = path.absolute()
    for other, _ in _first_and_last(path):
        yield path.parent, other
    run = path.parent.parent
    for other, other_rank in _first_and_last(path.parent):
        own_rank = int(ranks.RANK.findall(path.parent.name)[0])
        for name in _counterparts(path.name, own_rank, run / other, other_rank):
            yield run, f"{other}/{name}"


def _first_and_last(path: Path) -> Iterator[tuple[str, int]]:
    """Of the files or folders whose names differ from this one's only in their ranks."""
    if not ranks.RANK.search(path.name):
        return
    rest = ranks.RANK.sub("", path.name)
    by_place = {}
    for entry in neighbours.entries(path.parent):
        name = entry.rstrip("/")
        if ranks.RANK.search(name) and ranks.RANK.sub("", name) == rest:
            place = [int(number) for number in ranks.RANK.findall(name)]
            by_place[(*place, name)] = name, place[0]
    # Without a rank 0 something else is counted, such as the rank of a factorisation.
    if by_place and min(by_place)[0] == 0:
        ends = dict([by_place[min(by_place)], by_place[max(by_place)]])
        yield from ((name, rank) for name, rank in ends.items() if name != path.name)


def _counterparts(name: str, rank: int, other_folder: Path, other_rank: int) -> list[str]:
    """The other rank's files that differ from this name only by holding that rank's number."""
    parts = []
    for part in re.split(r"(\d+)", name):
        is_rank = part.isdecimal() and int(part) == rank
        parts.append(f"(?:{part}|0*{other_rank})" if is_rank else re.escape(part))
    if not other_folder.is_dir():
        return []
    alike = [
        entry for entry in neighbours.entries(other_folder) if re.fullmatch("".join(parts), entry)
    ]
    # A number of an epoch may equal the rank. The file of the same name is then the right one.
    return [name] if name in alike else alike[:1]


def _is_copy(checkpoint: Checkpoint, run: Path, name: str) -> bool:
    """Data-parallel ranks save the same matrices, though batch norm's statistics may differ."""
    try:
        other = formats.read(inside(run, name, checkpoint.path), checkpoint.key).weights
    except (ConversionError, OSError):  # so it cannot be shown
        return False
    ours = checkpoint.weights
    if ours.keys() != other.keys():
        return False
    return all(_starts_alike(tensor, other[name]) for name, tensor in ours.items())


def _starts_alike(ours: Tensor, theirs: Tensor) -> bool:
    if (ours.dtype, ours.shape) != (theirs.dtype, theirs.shape):
        return False
    if len(ours.shape) < 2 or not ours.size:
        return True
    box = tuple(slice(0, min(size, COMPARED_LENGTH)) for size in ours.shape)
    return np.array_equal(ours.read(box), theirs.read(box))
