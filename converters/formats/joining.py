"""Recognise a folder of ranks whose files record their cuts, and read it as one checkpoint."""

import re
from collections.abc import Callable, Collection, Sequence
from functools import partial
from pathlib import Path

from ..errors import ConversionError
from ..text import listing, read_bytes
from . import file_kinds, pieces, ranks
from .base import Checkpoint, NamedOptimizer
from .containment import inside
from .detect import read_file

MINDSPORE_FOLDER = re.compile(r"rank_(\d{1,6})")
PADDLE_INDEX = re.compile(r"\d+\.metadata")
TORCH_SUFFIXES = (".pt", ".pth", ".bin", ".ckpt")
LAST_NUMBER = re.compile(r"(?<!\d)(\d{1,6})(?=\D*$)")
# Files that ranks save beside those of the model.
NOT_THE_MODEL = re.compile(r"(?i)(.*[_./-])?(optim|optimizer|extra|rng|scheduler)[_.-].*")


def read(folder: Path, key: bytes | None, strategy: Path | None) -> Checkpoint | None:
    names = sorted(path.name for path in folder.iterdir())
    readers: Sequence[Callable[[Path, Collection[str]], Checkpoint | None]] = (
        lambda folder, names: _mindspore(folder, names, key, strategy),
        _torch_dcp,
        _paddle_dcp,
        _deepspeed,
        _dtensors,
    )
    return next(filter(None, (reader(folder, names) for reader in readers)), None)


def offer_optimizer(checkpoint: Checkpoint, folder: Path) -> None:
    """transformers' Trainer saves the whole model, and beside it the ranks' optimizer."""
    from . import ranks_dcp

    if (folder / ranks_dcp.TRAINERS_OPTIMIZER).is_file():
        checkpoint.optimizer = partial(ranks_dcp.trainers_optimizer, checkpoint, folder)
    elif (folder / ranks.DEEPSPEED_POINTER).is_file():
        checkpoint.optimizer = partial(_zeros_optimizer, checkpoint, folder)


def _zeros_optimizer(checkpoint: Checkpoint, folder: Path) -> NamedOptimizer:
    run = _deepspeed(folder, ())
    if run is None or run.optimizer is None:
        raise ConversionError(
            f"{folder}: `latest` leads to no optimizer of ZeRO's. Copy the whole checkpoint."
        )
    checkpoint.files |= run.files
    found = run.optimizer()
    root = next(iter(checkpoint.roots), "")
    names = {name: root + name.removeprefix(run.roots[0]) for name in found.state}
    if not checkpoint.tensors.keys() >= set(names.values()):
        raise ConversionError(
            f"{checkpoint.path}: its names are not those of ZeRO's optimizer. "
            f"Convert {folder / _latest_step(folder)} instead."
        )
    return found._replace(
        state={names[name]: slots for name, slots in found.state.items()},
        groups=[item | {"params": [*map(names.get, item["params"])]} for item in found.groups],
    )


def _mindspore_ranks(folder: Path) -> dict[int, str]:
    matches = filter(None, (MINDSPORE_FOLDER.fullmatch(path.name) for path in folder.iterdir()))
    return {int(match[1]): match[0] for match in matches if (folder / match[0]).is_dir()}


def _mindspore(
    folder: Path, _: Collection[str], key: bytes | None, strategy: Path | None
) -> Checkpoint | None:
    found = _mindspore_ranks(folder)
    if not found:
        return None
    from . import ranks_mindspore

    strategy = strategy or ranks_mindspore.strategy_in(folder)
    return ranks_mindspore.read(folder, found, strategy, key) if strategy else None


def _torch_dcp(folder: Path, names: Collection[str]) -> Checkpoint | None:
    from . import ranks_dcp

    if in_safetensors := list(filter(ranks_dcp.SAFETENSORS_FILE.fullmatch, names)):
        return ranks_dcp.read_safetensors(folder, in_safetensors)
    has_ranks = any(map(ranks.TORCH_DCP.names_file, names))
    if has_ranks and ranks_dcp.INDEX not in names:
        raise _no_index(folder, f"the hidden file {ranks_dcp.INDEX}")
    if has_ranks:
        return ranks_dcp.read(folder)
    if (folder / ranks_dcp.TRAINERS_MODEL).is_file() and not ranks.has_adapter(names):
        return ranks_dcp.read(folder, ranks_dcp.TRAINERS_MODEL)
    return None


def _paddle_dcp(folder: Path, names: Collection[str]) -> Checkpoint | None:
    if not any(map(ranks.PADDLE_DCP.names_file, names)):
        return None
    from . import ranks_paddle

    indexes = list(filter(PADDLE_INDEX.fullmatch, names))
    if not indexes:
        raise _no_index(folder, ranks.PADDLE_INDEX)
    if len(indexes) > 1:
        raise ConversionError(
            f"{folder}: the folder holds several saves. Copy one index, and the files whose names "
            f"end in its number, to a folder of their own:{listing(indexes)}"
        )
    return ranks_paddle.read(folder, indexes[0])


def _no_index(folder: Path, index: str) -> ConversionError:
    return ConversionError(
        f"{folder}: the index of the ranks' files, {index}, is missing. It is written last, so "
        "the save may have been cut short. Copy the whole checkpoint."
    )


def _deepspeed(folder: Path, names: Collection[str]) -> Checkpoint | None:
    from . import ranks_zero

    step = "" if ranks.has_adapter(names) else _latest_step(folder)
    if step:
        names = sorted(path.name for path in (folder / step).iterdir())
    for name in filter(ranks.DEEPSPEED_MODEL.names_file, names):
        if name != ranks_zero.WHOLE_MODEL_FILE:
            evidence = f"{name} is one rank's share"
            raise ranks.DEEPSPEED_MODEL.obstacle("the folder", evidence, folder).refusal(folder)
    checkpoint = ranks_zero.read(folder, step, names)
    if checkpoint is None and step and ranks_zero.WHOLE_MODEL_FILE in names:
        checkpoint = read_file(inside(folder, step + ranks_zero.WHOLE_MODEL_FILE, folder), None)
        checkpoint.path, checkpoint.is_plain = folder, False
    if checkpoint and step:
        checkpoint.files.add(folder / ranks.DEEPSPEED_POINTER)
    return checkpoint


def _latest_step(folder: Path) -> str:
    """The subfolder that DeepSpeed's pointer names, with its slash."""
    if not (folder / ranks.DEEPSPEED_POINTER).is_file():
        return ""
    pointer = inside(folder, ranks.DEEPSPEED_POINTER, folder)
    if pointer.stat().st_size > 1024:  # such as a checkpoint of that name
        return ""
    name = read_bytes(pointer).decode(errors="replace").strip()
    return f"{name}/" if name in {path.name for path in folder.iterdir() if path.is_dir()} else ""


def _dtensors(folder: Path, names: Collection[str]) -> Checkpoint | None:
    """A script names these files, so the first of each series is opened to tell."""
    files = [name for name in names if (folder / name).is_file()]
    for name in filter(ranks.RANK.search, names):
        if (folder / name).is_dir():
            files += sorted(f"{name}/{path.name}" for path in (folder / name).iterdir())
    series: dict[str, dict[int, str]] = {}
    for name in files:
        is_weights = (
            name.endswith(TORCH_SUFFIXES) and file_kinds.kind_of(name) == file_kinds.WEIGHTS
        )
        number = ranks.RANK if ranks.RANK.search(name) else LAST_NUMBER
        if is_weights and not NOT_THE_MODEL.fullmatch(name) and (rank := number.search(name)):
            series.setdefault(number.sub("N", name), {})[int(rank[1])] = name
    if not series:
        return None
    from . import ranks_dtensor

    found = [
        members
        for members in series.values()
        if ranks_dtensor.holds_dtensors(inside(folder, members[min(members)], folder))
    ]
    if len(found) > 1:
        firsts = " and ".join(members[min(members)] for members in found[:2])
        raise pieces.mismatch(folder, f"{firsts} are of different saves")
    if not found:
        return None
    paths = {rank: inside(folder, name, folder) for rank, name in found[0].items()}
    return ranks_dtensor.read(folder, paths)
