"""MindSpore's folders rank_0, rank_1..., each with an ordinary checkpoint of that rank's slices."""

import re
from collections.abc import Mapping
from math import prod
from pathlib import Path

from ..errors import ConversionError
from ..tensors.lazy import Tensor, checked_shape
from ..text import listing
from . import mindspore_strategy, pieces, roles
from .base import Checkpoint
from .containment import inside
from .detect import read_file
from .mindspore_strategy import Slicing, Strategy

SUFFIXES = (".ckpt", ".safetensors")
STRATEGY_NAME = re.compile(r".*(strategy|stra_).*\.(ckpt|json)")
STRATEGY_FOLDER = "strategy"
# ModelCheckpoint ends a file's name with the epoch and the step.
EPOCH_AND_STEP = re.compile(r"-(\d+_\d+)(?:_breakpoint)?\.\w+$")
COUNTER = re.compile(r"(.*\.)?(global_step|(cur_)?(epoch|step)_num)")


def strategy_in(folder: Path) -> Path | None:
    """The one beside the ranks. Each rank may have written its own copy."""
    paths = [*folder.iterdir(), *folder.glob(f"{STRATEGY_FOLDER}/*")]
    names = sorted(path.relative_to(folder).as_posix() for path in paths if path.is_file())
    found = [inside(folder, name, folder) for name in filter(STRATEGY_NAME.fullmatch, names)]
    if len(found) > 1:
        first, *others = map(mindspore_strategy.read, found)
        if any(other != first for other in others):
            raise ConversionError(
                f"{folder}: it holds several strategies. Name the ranks' own with --strategy, "
                "after merging those of a pipeline's stages with MindSpore's "
                f"merge_pipeline_strategys:{listing(found)}"
            )
    return found[0] if found else None


def read(
    folder: Path, rank_folders: Mapping[int, str], path: Path, key: bytes | None
) -> Checkpoint:
    """`path` is the strategy's."""
    strategy = mindspore_strategy.read(path)
    per_stage = max(prod(item.devices) for stages in strategy.values() for item in stages.values())
    stage_count = 1 + max(max(stages) for stages in strategy.values())
    pieces.require_ranks(folder, rank_folders, per_stage * stage_count, f"the strategy {path.name}")
    shares = [read_file(_sole_file(folder, name), key) for _, name in sorted(rank_folders.items())]
    pieces.require_one_step(folder, {share.path: _step(share) for share in shares})
    first = shares[0]
    container = f"{first.container}, {len(shares)} ranks"
    checkpoint = Checkpoint(folder, first.format, "ms", container, is_joined=True, key=first.key)
    checkpoint.made_for, checkpoint.is_ordered = first.made_for, first.is_ordered
    checkpoint.files = {path, *(share.path for share in shares)}
    holders: dict[str, dict[int, Checkpoint]] = {}
    for rank, share in enumerate(shares):
        checkpoint.others |= share.others
        checkpoint.appended |= share.appended
        for name in share.tensors:
            holders.setdefault(name, {})[rank] = share
    if not holders.keys() & strategy.keys():
        raise ConversionError(
            f"{path}: the strategy names none of the tensors in {folder}. Pass the one of that run."
        )
    for name, own in holders.items():
        stages = _layouts_of(name, strategy, next(iter(own.values())))
        # A rank may also save what only another stage trains.
        layouts = {rank: stages.get(rank // per_stage) for rank in own}
        if stages and any(layouts.values()):
            own = {rank: share for rank, share in own.items() if layouts[rank]}
        elif stages:
            raise pieces.mismatch(folder, f"the stage that trains {name!r} did not save it")
        checkpoint.add(name, _joined(folder, name, own, layouts))
    if pieces.are_copies(checkpoint.tensors.values()):
        raise ConversionError(
            f"{folder}: the ranks hold the same weights and no slices, as after integrated_save. "
            f"Convert {first.path} instead."
        )
    pieces.require_own_files(checkpoint)
    return checkpoint


def _sole_file(folder: Path, rank_folder: str) -> Path:
    names = sorted(path.name for path in (folder / rank_folder).iterdir())
    found = [name for name in names if name.endswith(SUFFIXES) and not name.startswith(".")]
    found = [name for name in found if not STRATEGY_NAME.fullmatch(name)]
    if len(found) != 1:
        raise ConversionError(
            f"{folder}: {rank_folder} holds {len(found)} checkpoints. Make a folder in which each "
            f"rank has one, all of the same step.{listing(found)}"
        )
    return inside(folder, f"{rank_folder}/{found[0]}", folder)


def _step(share: Checkpoint) -> str:
    counters = {
        name: pieces.number_in(share.tensors[name])
        for name in sorted(filter(COUNTER.fullmatch, share.tensors))
    }
    said = [f"{name} {number}" for name, number in counters.items()]
    return ", ".join([*EPOCH_AND_STEP.findall(share.path.name), *said]) or "no stated step"


def _layouts_of(name: str, strategy: Strategy, share: Checkpoint) -> Mapping[int, Slicing]:
    """A moment that the strategy leaves out is cut like its weight."""
    slot = roles.SLOT_PREFIX.fullmatch(name)
    if name not in strategy and slot and slot[1] in share.tensors:
        is_alike = share.tensors[slot[1]].shape == share.tensors[name].shape
        return strategy.get(slot[1], {}) if is_alike else {}
    return strategy.get(name, {})


def _joined(
    folder: Path,
    name: str,
    holders: Mapping[int, Checkpoint],
    layouts: Mapping[int, Slicing | None],
) -> Tensor:
    found = []
    shapes = set()
    for rank, share in holders.items():
        tensor, layout = share.tensors[name], layouts[rank]
        place = layout.place(rank) if layout else []
        if all(count == 1 for _, count in place):
            place = [(0, 1)] * len(tensor.shape)
        if len(place) != len(tensor.shape):
            raise pieces.mismatch(folder, f"the strategy gives {name!r} {len(place)} axes")
        corner = tuple(index * size for (index, _), size in zip(place, tensor.shape))
        shapes.add(tuple(count * size for (_, count), size in zip(place, tensor.shape)))
        found.append(pieces.Piece(corner, tensor, share.path))
    if len(shapes) > 1:
        raise pieces.mismatch(folder, f"they give {name!r} different shapes")
    return pieces.joined(folder, name, found, checked_shape(folder, shapes.pop()))
