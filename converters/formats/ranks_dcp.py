"""torch.distributed.checkpoint: an index with runs of torch.save's archives, or safetensors."""

import re
from collections.abc import Collection
from functools import cached_property, partial
from pathlib import Path
from typing import Any

from ..errors import ConversionError, damaged
from ..tensors.boxes import Box, Shape
from ..tensors.dtypes import ITEMSIZE, Array
from ..tensors.invented import Filled
from ..tensors.lazy import Tensor, checked_shape
from ..tensors.storage import File, Storage
from ..text import parse_json
from . import named_optimizer, pieces, ranks, safetensors, torch
from .base import Checkpoint, NamedOptimizer, unsupported
from .containment import inside
from .pickles.inert import Call, ForeignKey, Global
from .pickles.plain import elements_of, fields_of, sizes_of
from .pieces import KeyPath, Piece

INDEX = ".metadata"
# Where accelerate, and so transformers' Trainer, puts the two checkpoints of one save.
TRAINERS_MODEL = f"pytorch_model_fsdp_0/{INDEX}"
TRAINERS_OPTIMIZER = f"{ranks.TRAINERS_OPTIMIZER}/{INDEX}"
RANKS_FILE = re.compile(r"__(\d{1,6})_\d+\.distcp")
SAFETENSORS_FILE = re.compile(r"shard-(\d{1,6})-model-\d+-of-\d+\.safetensors")


class _Archived(Tensor):
    """A piece, whose archive is opened when it is first read. There may be very many."""

    def __init__(self, name: str, archive: Storage, dtype: str, shape: Shape) -> None:
        self.name = name
        self.archive = archive
        self.dtype = dtype
        self.shape = shape

    @cached_property
    def _stored(self) -> Tensor:
        saved = torch.unpickled(self.archive)
        tensor = saved.as_tensor(saved.top)
        if tensor is None or (tensor.dtype, tensor.shape) != (self.dtype, self.shape):
            cause = f"its piece of {self.name!r} is not the dense tensor that the index lists"
            raise pieces.mismatch(self.archive.path, cause)
        return tensor

    def read(self, box: Box) -> Array:
        return self._stored.read(box)


class _TorchIndex:
    def __init__(self, folder: Path, name: str) -> None:
        self.folder = folder
        self.path = inside(folder, name, folder)
        top, self.entries = pieces.read_index(self.path)
        paths = fields_of(top.get("planner_data"))
        self.paths = {name: pieces.key_path(name, paths.get(name)) for name in self.entries}
        self.files: dict[str, File] = {}
        self.archives = dict(map(self._placed, fields_of(top.get("storage_data")).items()))

    def _placed(self, item: tuple[Any, Any]) -> tuple[tuple[str, Shape | None], Storage]:
        key, place = item
        wanted = fields_of(key.value if isinstance(key, ForeignKey) else None)
        if fields_of(place).get("transform_descriptors"):
            raise unsupported(self.path, "a checkpoint whose pieces are compressed or encrypted")
        match wanted, fields_of(place):
            case {"fqn": str(name)}, {
                "relative_path": str(file),
                "offset": int(start),
                "length": int(length),
            }:
                offset = wanted.get("offset")
                corner = None if offset is None else sizes_of(self.path, offset)
                return (name, corner), self._file(file).window(start, length)
        raise damaged(self.path, "it does not say where a piece lies")

    def _file(self, name: str) -> File:
        if name not in self.files:
            home = self.path.parent
            if (rank := RANKS_FILE.fullmatch(name)) and not (home / name).exists():
                raise ConversionError(
                    f"{home}: rank {rank[1]} is missing: the index lists {name}. "
                    "Copy the whole checkpoint."
                )
            within = (home.relative_to(self.folder) / name).as_posix()
            self.files[name] = File(inside(self.folder, within, self.path))
        return self.files[name]

    def _archive(self, name: str, corner: Shape | None) -> Storage:
        if (name, corner) not in self.archives:
            raise damaged(self.path, f"it does not say where a piece of {name!r} lies")
        return self.archives[name, corner]

    def tensor(self, name: str) -> Tensor | None:
        entry = self.entries.get(name)
        if not isinstance(entry, Call) or entry.name.endswith(".BytesStorageMetadata"):
            return None
        described = fields_of(entry)
        dtype = self._dtype(name, described.get("properties"))
        found = []
        for chunk in map(fields_of, elements_of(described.get("chunks"))):
            corner = sizes_of(self.path, chunk.get("offsets"))
            shape = sizes_of(self.path, chunk.get("sizes"))
            if 0 in shape:
                found.append(Piece(corner, Filled(dtype, shape, 0), self.path))
                continue
            archive = self._archive(name, corner)
            piece = _Archived(name, archive, dtype, shape)
            if piece.nbytes > archive.size:
                raise damaged(self.path, f"a piece of {name!r} is larger than its archive")
            found.append(Piece(corner, piece, archive.path))
        return pieces.joined(self.folder, name, found, sizes_of(self.path, described.get("size")))

    def _dtype(self, name: str, properties: Any) -> str:
        match properties:
            case Call(state=(Global(kind), *_) | {"dtype": Global(kind)}):
                if kind.removeprefix("torch.") not in ITEMSIZE:
                    raise unsupported(self.path, f"{name!r}, of type {kind},")
                return kind.removeprefix("torch.")
        raise damaged(self.path, f"it gives {name!r} no type")

    def optimizer(self, checkpoint: Checkpoint) -> NamedOptimizer:
        values: dict[KeyPath, Any] = {}
        for name, path in self.paths.items():
            is_setting = named_optimizer.GROUPS in path
            values[path] = self._setting(name) if is_setting else None
        return named_optimizer.read(checkpoint, pieces.nested(self.folder, values), self.tensor)

    def _setting(self, name: str) -> Any:
        if tensor := self.tensor(name):
            return pieces.number_in(tensor)
        return torch.unpickled(self._archive(name, None)).top

    @property
    def has_optimizer(self) -> bool:
        return any(named_optimizer.GROUPS in path for path in self.paths.values())

    def require_one_step(self) -> None:
        """Each parameter's count of steps lies with any one rank, and a few may lag behind."""
        steps: dict[Path, list[float | None]] = {}
        for name, path in self.paths.items():
            if path[-1] == "step" and isinstance(tensor := self.tensor(name), _Archived):
                steps.setdefault(tensor.archive.path, []).append(pieces.number_in(tensor))
        if steps and all(len(own) > 1 and len(set(own)) == 1 for own in steps.values()):
            pieces.require_one_step(self.folder, {file: own[0] for file, own in steps.items()})


def read(folder: Path, index_name: str = INDEX) -> Checkpoint:
    index = _TorchIndex(folder, index_name)
    container = f"torch.distributed.checkpoint, {len(index.files)} files"
    checkpoint = Checkpoint(folder, "torch", "pt", container, is_joined=True)
    tensors = {path: index.tensor(name) for name, path in index.paths.items()}
    pieces.collect(checkpoint, tensors)
    for name, path in index.paths.items():
        if tensors[path] is None and named_optimizer.GROUPS not in path:
            checkpoint.others[name] = "a pickled value"
    index.require_one_step()
    checkpoint.files = {index.path, *(file.path for file in index.files.values())}
    pieces.require_own_files(checkpoint)
    if index.has_optimizer:
        checkpoint.optimizer = partial(index.optimizer, checkpoint)
    elif index_name != INDEX and (folder / TRAINERS_OPTIMIZER).is_file():
        checkpoint.optimizer = partial(trainers_optimizer, checkpoint, folder)
    return checkpoint


def trainers_optimizer(checkpoint: Checkpoint, folder: Path) -> NamedOptimizer:
    index = _TorchIndex(folder, TRAINERS_OPTIMIZER)
    checkpoint.files |= {index.path, *(file.path for file in index.files.values())}
    return index.optimizer(checkpoint)


def read_safetensors(folder: Path, names: Collection[str]) -> Checkpoint:
    """Whole shapes are not stored, so only a config can show that the last rank is missing."""
    # The files count from 1.
    present = {int(SAFETENSORS_FILE.findall(name)[0]) - 1 for name in names}
    count = max(2, max(present) + 1)
    pieces.require_ranks(folder, present, count, "the smallest save with such files")
    container = f"torch.distributed.checkpoint in safetensors, {len(names)} files"
    checkpoint = Checkpoint(folder, "safetensors", None, container, is_joined=True, made_for="pt")
    found: dict[str, list[Piece]] = {}
    for file in (inside(folder, name, folder) for name in sorted(names)):
        share = safetensors.read(File(file))
        places = parse_json(file, (share.piece_places or "").encode(errors="replace"))
        for name, tensor in share.tensors.items():
            corner = checked_shape(file, fields_of(places.get(name)).get("saved_offsets"))
            found.setdefault(name, []).append(Piece(corner, tensor, file))
        checkpoint.files.add(file)
    for name, own in found.items():
        # torch saves a replica once, and no shape shows what such a file has displaced.
        corners = [piece.corner for piece in own if piece.tensor.size]
        if len(set(corners)) < len(corners):
            raise pieces.mismatch(folder, f"two of them hold the same pieces of {name!r}")
        checkpoint.add(name, pieces.joined(folder, name, own))
    return checkpoint
