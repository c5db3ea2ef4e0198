"""paddle.distributed.save_state_dict: an index, and an ordinary checkpoint for each rank."""

import re
from math import prod
from pathlib import Path
from typing import Any

from ..errors import ConversionError, damaged
from ..tensors.boxes import Shape
from ..tensors.lazy import Tensor, checked_shape
from ..tensors.reshaping import reshaped
from . import pieces
from .base import Checkpoint
from .containment import inside
from .detect import read_file
from .pickles.inert import ForeignKey
from .pickles.plain import elements_of, fields_of
from .pieces import Piece

RANKS_FILE = re.compile(r"(\d{1,6})_\d+\.distcp")
# A tensor's name, a piece's corner, and the piece's stretch if it is flattened.
_Key = tuple[str, Shape, Shape | None]


class _PaddleIndex:
    def __init__(self, folder: Path, name: str) -> None:
        self.folder = folder
        self.path = inside(folder, name, folder)
        top, self.entries = pieces.read_index(self.path)
        self.paths = fields_of(top.get("flat_mapping"))
        self.shares: dict[str, Checkpoint] = {}
        self.holders: dict[_Key, list[Checkpoint]] = {}
        for key, file in fields_of(top.get("storage_metadata")).items():
            described = fields_of(key.value if isinstance(key, ForeignKey) else None)
            place = self._key(described.get("tensor_key"), described)
            self.holders.setdefault(place, []).append(self._share(file))

    def _key(self, name: Any, described: dict[Any, Any]) -> _Key:
        if not isinstance(name, str):
            raise damaged(self.path, "a piece has no name")
        corner = checked_shape(self.path, described.get("global_offset"))
        if not described.get("is_flattened"):
            return name, corner, None
        return name, corner, checked_shape(self.path, described.get("flattened_range"))

    def _share(self, name: Any) -> Checkpoint:
        rank = RANKS_FILE.fullmatch(name) if isinstance(name, str) else None
        if rank is None:
            raise damaged(self.path, "it names a file that is no rank's")
        if name not in self.shares:
            if not (self.folder / name).exists():
                raise ConversionError(
                    f"{self.folder}: rank {rank[1]} is missing: {self.path.name} lists {name}. "
                    "Copy the whole checkpoint."
                )
            self.shares[name] = read_file(inside(self.folder, name, self.path), None)
        return self.shares[name]

    def _stored(self, key: _Key, shape: Shape) -> list[Piece]:
        """A piece and its replicas. A flattened one is placed within its own block."""
        name, corner, stretch = key
        if stretch is not None:
            corner, shape = stretch[:1], (sum(stretch[1:]) - sum(stretch[:1]),)
        found = []
        for share in self.holders.get(key, ()):
            tensor = share.tensors.get(name)
            # Paddle gives a scalar the shape () or (1,), by its release.
            if tensor is None or (tensor.shape != shape and not tensor.size == prod(shape) == 1):
                cause = f"{share.path.name} lacks the piece of {name!r} that the index lists"
                raise pieces.mismatch(self.folder, cause)
            found.append(Piece(corner, reshaped(tensor, shape), share.path))
        if not found:
            raise damaged(self.path, f"it does not say where a piece of {name!r} lies")
        return found

    def tensor(self, name: str) -> Tensor:
        found = []
        flattened: dict[tuple[Shape, Shape], list[Piece]] = {}
        whole = None  # which earlier releases do not state
        seen = set()
        for described in map(fields_of, elements_of(self.entries[name])):
            key = _, corner, stretch = self._key(name, described)
            shape = checked_shape(self.path, described.get("local_shape"))
            if described.get("global_shape") is not None:
                whole = checked_shape(self.path, described["global_shape"])
            if key in seen:
                continue
            seen.add(key)
            if stretch is None:
                found += self._stored(key, shape)
            else:
                flattened.setdefault((corner, shape), []).extend(self._stored(key, shape))
        for (corner, shape), stretches in flattened.items():
            flat = pieces.joined(self.folder, name, stretches, (prod(shape),))
            found.append(Piece(corner, reshaped(flat, shape), stretches[0].file))
        return pieces.joined(self.folder, name, found, whole)


def read(folder: Path, index_name: str) -> Checkpoint:
    index = _PaddleIndex(folder, index_name)
    container = f"paddle.distributed checkpoint, {len(index.shares)} files"
    checkpoint = Checkpoint(folder, "paddle", "pd", container, is_joined=True)
    paths = {name: pieces.key_path(name, index.paths.get(name)) for name in index.entries}
    pieces.collect(checkpoint, {path: index.tensor(name) for name, path in paths.items()})
    checkpoint.files = {index.path, *(share.path for share in index.shares.values())}
    pieces.require_own_files(checkpoint)
    for share in index.shares.values():
        checkpoint.labels |= share.labels
    return checkpoint
