"""Whole tensors out of the pieces that ranks saved: they must tile, and replicas must agree."""

import filecmp
from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import combinations, product
from math import prod
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from ..errors import ConversionError, damaged, past_limit
from ..tensors.boxes import Box, Shape
from ..tensors.dtypes import FLOATS, Array
from ..tensors.invented import Filled
from ..tensors.joining import StoredInPieces
from ..tensors.lazy import Grain, Tensor, checked_shape, same_bits
from ..tensors.storage import Cursor, File
from .base import Checkpoint, check_count
from .pickles import parser, tensor_search
from .pickles.inert import Call
from .pickles.plain import fields_of

SAME_SAVE = "Put all the files of one save in the folder, and no others."
MOST_CUT_AXES = 8
MOST_RANKS = 1 << 20
MOST_NAMED = 8
SAMPLE_BYTES = 4096
# The way to a value through nested dictionaries and lists.
KeyPath = tuple[str | int, ...]


class Piece(NamedTuple):
    corner: Shape
    tensor: Tensor
    file: Path


class Replicated(Tensor):
    """What several ranks hold alike. Each part that is read is compared."""

    def __init__(self, name: str, replicas: Sequence[Piece]) -> None:
        self.name = name
        self.replicas = replicas
        self.dtype = replicas[0].tensor.dtype
        self.shape = replicas[0].tensor.shape

    def grain(self) -> Grain:
        return self.replicas[0].tensor.grain()

    def read(self, box: Box) -> Array:
        first, *others = self.replicas
        values = first.tensor.read(box)
        for other in others:
            if not np.array_equal(values, other.tensor.read(box)):
                raise ConversionError(
                    f"{other.file}: {self.name!r} should be a copy of that in {first.file}, and "
                    "differs. The ranks are of different steps or runs, or the tensor is cut in "
                    f"a way that is not recorded. {SAME_SAVE}"
                )
        return values


class _Joined(StoredInPieces):
    """It remembers which file each piece came from."""

    def __init__(
        self, shape: Shape, placed: Sequence[tuple[Shape, Tensor]], origins: Sequence[Piece]
    ) -> None:
        super().__init__(shape, placed)
        self.origins = [piece for piece in origins if piece.tensor.size]


def joined(folder: Path, name: str, pieces: Sequence[Piece], shape: Shape | None = None) -> Tensor:
    """Without a `shape`, the tensor ends where its farthest pieces do."""
    kinds = {(piece.tensor.dtype, len(piece.tensor.shape)) for piece in pieces}
    axes = {len(piece.corner) for piece in pieces} | {count for _, count in kinds}
    if len(kinds) != 1 or len(axes) != 1 or (shape is not None and len(shape) not in axes):
        raise mismatch(folder, f"the pieces of {name!r} differ in their type or number of axes")
    if shape is None:
        shape = checked_shape(folder, [max(ends) for ends in zip(*map(_end, pieces))])
    replicas: dict[tuple[Shape, Shape], list[Piece]] = {}
    for piece in pieces:
        if piece.tensor.size:
            replicas.setdefault((piece.corner, _end(piece)), []).append(piece)
    if not _tile(folder, shape, replicas):
        raise mismatch(
            folder, f"the pieces of {name!r} overlap or leave gaps in its shape {list(shape)}"
        )
    placed = [
        (corner, alike[0].tensor if len(alike) == 1 else Replicated(name, alike))
        for (corner, _), alike in replicas.items()
    ]
    if not placed:
        return Filled(pieces[0].tensor.dtype, shape, 0)
    return placed[0][1] if len(placed) == 1 else _Joined(shape, placed, pieces)


def whole_piece(tensor: Tensor, file: Path) -> Piece:
    return Piece((0,) * len(tensor.shape), tensor, file)


def _end(piece: Piece) -> Shape:
    return tuple(first + size for first, size in zip(piece.corner, piece.tensor.shape))


def _tile(folder: Path, shape: Shape, boxes: Collection[tuple[Shape, Shape]]) -> bool:
    """Whether the boxes, each given by its two ends, cover every element once.

    Count each box's corners with alternating signs. Those of a tiling cancel, but for the whole's.
    """
    if not boxes or 0 in shape:
        return not boxes and 0 in shape
    cut = [
        axis
        for axis, size in enumerate(shape)
        if any((start[axis], end[axis]) != (0, size) for start, end in boxes)
    ]
    if len(cut) > MOST_CUT_AXES:
        raise past_limit(folder, "the number of axes along which a tensor is cut", MOST_CUT_AXES)
    corners: Counter[Shape] = Counter()
    whole = (0,) * len(shape), shape
    for ends, weight in (*((box, 1) for box in boxes), (whole, -1)):
        for sides in product((0, 1), repeat=len(cut)):
            corner = tuple(ends[side][axis] for side, axis in zip(sides, cut))
            corners[corner] += weight * (-1) ** sum(sides)
    return not any(corners.values())


def mismatch(folder: Path, cause: str) -> ConversionError:
    return ConversionError(f"{folder}: the ranks' files do not fit together: {cause}. {SAME_SAVE}")


def require_ranks(folder: Path, present: Collection[int], count: object, stated_by: str) -> None:
    """`stated_by` is what gives the count, fit to come before "counts"."""
    if not isinstance(count, int) or count < 1:
        raise mismatch(folder, f"{stated_by} gives no number of ranks")
    if count > MOST_RANKS:
        raise past_limit(folder, "the number of ranks", MOST_RANKS)
    missing = [str(rank) for rank in range(count) if rank not in present]
    if missing:
        named = ", ".join(missing[:MOST_NAMED]) + ("..." if len(missing) > MOST_NAMED else "")
        what = f"rank {named} is" if len(missing) == 1 else f"the ranks {named} are"
        raise ConversionError(
            f"{folder}: {what} missing: {stated_by} counts {count}. Copy the whole checkpoint."
        )
    if len(present) > count:
        raise mismatch(folder, f"{stated_by} counts {count}, and rank {max(present)} is there too")


def require_one_step(folder: Path, steps: Mapping[Path, object]) -> None:
    (first, expected), *others = steps.items()
    for file, step in others:
        if step != expected:
            raise ConversionError(
                f"{folder}: the ranks are of different steps: {first.relative_to(folder)} is of "
                f"{expected!s:.80}, and {file.relative_to(folder)} of {step!s:.80}. {SAME_SAVE}"
            )


def number_in(value: object) -> float | None:
    """The value of a counter, which may be kept in a tensor."""
    if isinstance(value, Tensor) and value.size == 1:
        value = value.numpy().item()
    if isinstance(value, float) and value.is_integer():
        return int(value)
    return value if isinstance(value, int | float) else None


def are_copies(tensors: Iterable[Tensor]) -> bool:
    """Whether the first two pieces of every joined matrix are the same, as true cuts never are."""
    cut = [
        tensor
        for tensor in tensors
        if isinstance(tensor, StoredInPieces) and len(tensor.shape) > 1 and tensor.dtype in FLOATS
    ]
    cut.sort(key=lambda tensor: prod(tensor.shape))
    return bool(cut) and all(same_bits(one.pieces[0][1], one.pieces[1][1]) for one in cut)


def lookalikes(files: Iterable[Path]) -> list[list[Path]]:
    """Groups of files that have one size, and the same bytes in the middle and at the end."""
    groups: dict[tuple[int, bytes], list[Path]] = {}
    for path in sorted(files):
        size = path.stat().st_size
        with path.open("rb") as file:
            file.seek(size // 2)
            sample = file.read(SAMPLE_BYTES)
            file.seek(max(0, size - SAMPLE_BYTES))
            groups.setdefault((size, sample + file.read(SAMPLE_BYTES)), []).append(path)
    return [group for group in groups.values() if len(group) > 1]


def refuse_copy(folder: Path, first: Path, second: Path, cut: Iterable[Tensor]) -> None:
    """`cut` is what should set the two files apart. It need not, if it is padding or untrained."""
    if filecmp.cmp(first, second, shallow=False) and not all(map(_is_constant, cut)):
        names = " and ".join(str(path.relative_to(folder)) for path in (first, second))
        raise mismatch(folder, f"{names} are copies of one rank's file")


def _is_constant(tensor: Tensor) -> bool:
    values = tensor.numpy()
    return not values.size or bool((values == values.flat[0]).all())


def require_own_files(checkpoint: Checkpoint) -> None:
    """Where a file does not state its rank, a copy of another's would fit in its place."""
    groups = lookalikes(checkpoint.files)
    held: dict[Path, dict[tuple[str, Shape], Tensor]] = {
        path: {} for group in groups for path in group
    }
    for name, tensor in checkpoint.tensors.items():
        for piece in tensor.origins if held and isinstance(tensor, _Joined) else ():
            if piece.file in held:
                held[piece.file][name, piece.corner] = piece.tensor
    for group in groups:
        unlike = {frozenset(held[path]): path for path in group}  # replicas have the same places
        for first, second in combinations(unlike.values(), 2):
            names = {name for name, _ in held[second].keys() - held[first].keys()}
            if cut := [tensor for (name, _), tensor in held[first].items() if name in names]:
                refuse_copy(checkpoint.path, first, second, cut)


def read_index(path: Path) -> tuple[dict[Any, Any], dict[str, Any]]:
    """The fields of torch's or Paddle's pickled Metadata, and its entries by name."""
    top = fields_of(parser.load(Cursor(File(path))))
    entries = fields_of(top.get("state_dict_metadata"))
    if not entries or not all(isinstance(name, str) for name in entries):
        raise damaged(path, "it lists no tensors")
    check_count(path, len(entries))
    return top, entries


def key_path(name: str, stated: Any) -> KeyPath:
    """A flattened name's path, where the index states one that spells that name."""
    if not isinstance(stated, tuple | list) or not all(type(key) in (str, int) for key in stated):
        return (name,)
    return tuple(stated) if stated and ".".join(map(str, stated)) == name else (name,)


def nested(folder: Path, values: Mapping[KeyPath, Any]) -> dict[Any, Any]:
    top: dict[Any, Any] = {}
    for path, value in values.items():
        holder = top
        for key in path[:-1]:
            holder = holder.setdefault(key, {})
            if not isinstance(holder, dict):
                break
        if not isinstance(holder, dict) or path[-1] in holder:
            raise mismatch(folder, f"{'.'.join(map(str, path))!r} is both a value and a group")
        holder[path[-1]] = value
    return top


def collect(checkpoint: Checkpoint, tensors: Mapping[KeyPath, Tensor | None]) -> None:
    """Add tensors with the roots and the training state that one pickle of them would have."""
    records = {path: tensor and Call("tensor", (tensor,)) for path, tensor in tensors.items()}
    tensor_search.collect(
        checkpoint,
        nested(checkpoint.path, records),
        lambda value: value.args[0] if isinstance(value, Call) else None,
    )
