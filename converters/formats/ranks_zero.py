"""DeepSpeed's ZeRO: each rank keeps a stretch of flat vectors of float32 weights and moments."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import combinations
from math import prod
from pathlib import Path
from typing import Any, NamedTuple

from ..errors import ConversionError, damaged
from ..tensors.boxes import Shape
from ..tensors.invented import Filled
from ..tensors.joining import concatenated
from ..tensors.lazy import Tensor, checked_shape
from ..tensors.reshaping import reshaped
from ..tensors.storage import File
from ..tensors.views import Sliced
from . import pieces, torch
from .base import Checkpoint, NamedOptimizer, unsupported
from .containment import inside
from .pickles.inert import Call
from .pickles.plain import elements_of, fields_of, plain, sizes_of

OPTIMIZER_FILE = re.compile(r"(?:\w+_)?zero_pp_rank_(\d{1,6})_mp_rank_00_optim_states\.pt")
STAGE_3_MODEL_FILE = re.compile(r"zero_pp_rank_(\d{1,6})_mp_rank_00_model_states\.pt")
WHOLE_MODEL_FILE = "mp_rank_00_model_states.pt"
# As in the model's file.
ROOT = "module."


class _SavedFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        saved = torch.unpickled(File(path))
        self.as_tensor = saved.as_tensor
        self.top = fields_of(saved.top)
        self.first_name = f"{saved.saved_as}.pt"

    def tensor(self, value: Any, what: str) -> Tensor:
        tensor = self.as_tensor(value)
        if tensor is None:
            raise damaged(self.path, f"it has no dense tensor for {what}")
        return tensor

    def shapes(self, value: Any) -> dict[str, Shape]:
        return {str(name): sizes_of(self.path, sizes) for name, sizes in fields_of(value).items()}


class _Rank(_SavedFile):
    """One rank's file of the optimizer."""

    def __init__(self, path: Path) -> None:
        super().__init__(path)
        self.zero = fields_of(self.top.get("optimizer_state_dict"))
        stage = self.zero.get("zero_stage")
        self.stage = stage.args[0] if isinstance(stage, Call) and stage.args else stage
        is_third = self.stage == 3
        flat = self.zero.get("fp32_flat_groups" if is_third else "single_partition_of_fp32_groups")
        self.weights = [self.tensor(vector, "the weights") for vector in elements_of(flat)]
        own = fields_of(
            self.zero.get("optimizer_state_dict" if is_third else "base_optimizer_state")
        )
        self.groups = [fields_of(group) for group in elements_of(own.get("param_groups"))]
        self.slots = {index: fields_of(item) for index, item in fields_of(own.get("state")).items()}

    @property
    def count(self) -> object:
        stated = self.zero.get("partition_count")
        return max(checked_shape(self.path, elements_of(stated) or [stated]))

    def group_of(self, vector: int) -> dict[Any, Any]:
        return next((item for item in self.groups if vector in elements_of(item.get("params"))), {})

    def step(self, vector: int) -> float | None:
        """Some optimizers count for each group, and some in plain numbers."""
        step = self.slots.get(vector, {}).get("step", self.group_of(vector).get("step"))
        return pieces.number_in(self.as_tensor(step) or step)


class _FlatPlace(NamedTuple):
    vector: int
    start: int
    shape: Shape


@dataclass
class _ZeroRun:
    folder: Path
    ranks: list[_Rank]
    models: list[_SavedFile]

    @property
    def is_third_stage(self) -> bool:
        return bool(self.ranks[0].stage == 3)

    def require_own_files(self) -> None:
        """No file states its rank, but torch.save writes the name that it had into it."""
        has_frozen = any(fields_of(model.top.get("frozen_param_shapes")) for model in self.models)
        # The others' files of the model have nothing of their own but frozen parameters.
        models = self.models if has_frozen else self.models[:1]
        for pattern, files in ((OPTIMIZER_FILE, self.ranks), (STAGE_3_MODEL_FILE, models)):
            for rank, file in enumerate(files):
                if (saved := pattern.fullmatch(file.first_name)) and int(saved[1]) != rank:
                    cause = f"{file.path.name} was saved by rank {saved[1]}"
                    raise pieces.mismatch(self.folder, cause)
        weights = {rank.path: rank.weights for rank in self.ranks}
        for group in pieces.lookalikes(weights):
            for first, second in combinations(group, 2):
                pieces.refuse_copy(self.folder, first, second, weights[first])

    def places(self) -> dict[str, _FlatPlace]:
        """Where each trained parameter lies. The order is the groups', and not the model's."""
        model = self.models[0]
        groups = [model.shapes(group) for group in elements_of(model.top.get("param_shapes"))]
        counts = {len(rank.weights) for rank in self.ranks}
        if not groups or len(counts) > 1:
            raise self._misfit()
        return (
            self._places_in_shares(groups) if self.is_third_stage else self._places_in_all(groups)
        )

    def _places_in_all(self, groups: Sequence[dict[str, Shape]]) -> dict[str, _FlatPlace]:
        """Before stage 3, a group is one vector, which is cut wherever the ranks' shares end."""
        first = self.ranks[0]
        if len(groups) != len(first.weights):
            raise self._misfit()
        paddings = dict(enumerate(elements_of(first.zero.get("param_alignment_paddings"))))
        alignment = 2 * len(self.ranks)
        places = {}
        for vector, group in enumerate(groups):
            gaps = elements_of(paddings.get(vector)) or [0] * len(group)
            if len(gaps) != len(group):
                raise self._misfit()
            start = end = 0
            for (name, shape), gap in zip(group.items(), gaps):
                places[name] = _FlatPlace(vector, start, shape)
                end = start + prod(shape)
                start = end + checked_shape(first.path, [gap])[0]
            stored = sum(rank.weights[vector].size for rank in self.ranks)
            if not end <= stored <= start + -start % alignment:
                raise self._misfit()
        return places

    def _places_in_shares(self, groups: Sequence[dict[str, Shape]]) -> dict[str, _FlatPlace]:
        """In stage 3, each rank has a share of each parameter, in any number of vectors."""
        sizes = [vector.size for vector in self.ranks[0].weights]
        if any([vector.size for vector in rank.weights] != sizes for rank in self.ranks):
            raise self._misfit()
        places = {}
        vector = start = 0
        for name, shape in (item for group in groups for item in group.items()):
            length = self._share_length(shape)
            while length and vector < len(sizes) and start == sizes[vector]:
                vector, start = vector + 1, 0
            if vector == len(sizes) or start + length > sizes[vector]:
                raise self._misfit()
            places[name] = _FlatPlace(vector, start, shape)
            start += length
        if start != sum(sizes[vector:]):
            raise self._misfit()
        return places

    def _share_length(self, shape: Shape) -> int:
        return -(-prod(shape) // len(self.ranks))

    def _misfit(self) -> ConversionError:
        cause = f"their vectors are not as long as the shapes in {self.models[0].path.name} need"
        return pieces.mismatch(self.folder, cause)

    def cut(self, vectors: Sequence[Tensor], start: int, shape: Shape) -> Tensor:
        """A parameter out of one vector of each rank."""
        if len({vector.dtype for vector in vectors}) > 1:
            raise pieces.mismatch(self.folder, "their vectors differ in type")
        if not prod(shape):
            return Filled(vectors[0].dtype, shape, 0)
        vectors = [reshaped(vector, [vector.size]) for vector in vectors]
        if self.is_third_stage:
            length = self._share_length(shape)
            if any(vector.size < start + length for vector in vectors):
                raise self._misfit()
            vectors, start = [Sliced(vector, 0, start, length) for vector in vectors], 0
        flat = concatenated(vectors, 0)
        if flat.size < start + prod(shape):
            raise self._misfit()
        return reshaped(Sliced(flat, 0, start, prod(shape)), shape)

    def frozen(self) -> dict[str, Tensor]:
        """These have no float32 copy, and lie in the model's files."""
        found = {}
        first = self.models[0]
        for name, shape in first.shapes(first.top.get("frozen_param_shapes")).items():
            fragments = [
                model.tensor(fields_of(model.top.get("frozen_param_fragments")).get(name), name)
                for model in self.models
            ]
            found[name] = self.cut(fragments, 0, shape)
        return found

    def weights(self) -> dict[str, Tensor]:
        model = self.models[0]
        found = self.frozen()
        for name, place in self.places().items():
            vectors = [rank.weights[place.vector] for rank in self.ranks]
            found[name] = self.cut(vectors, place.start, place.shape)
        tied = model.top.get("shared_params")
        for alias, name in fields_of(tied).items():
            if isinstance(name, str) and name in found:
                found[str(alias)] = found[name]
        module = fields_of(model.top.get("module"))
        buffers = elements_of(model.top.get("buffer_names"))
        for name, value in module.items():
            tensor = None if name in found else model.as_tensor(value)
            if tensor and self.is_third_stage and name not in buffers and not tensor.size:
                raise pieces.mismatch(self.folder, f"none of them has the values of {name!r}")
            if tensor:
                found[str(name)] = tensor
        return {name: found[name] for name in (*module, *found) if name in found}

    def optimizer(self) -> NamedOptimizer:
        first = self.ranks[0]
        if not first.groups:
            raise unsupported(first.path, "the optimizer's state of an elastic or swapped run")
        places = self.places()
        state = {ROOT + name: self._slots(place) for name, place in places.items()}
        groups = []
        for group in first.groups:
            vectors = elements_of(group.get("params"))
            names = [ROOT + name for name, place in places.items() if place.vector in vectors]
            groups.append({key: plain(value) for key, value in group.items()} | {"params": names})
        return NamedOptimizer(state, groups, _stated_kind(self.models[0].top.get("ds_config")))

    def _slots(self, place: _FlatPlace) -> dict[str, Tensor]:
        first = self.ranks[0]
        slots: dict[str, Tensor] = {}
        for key, value in first.slots.get(place.vector, {}).items():
            if key != "step" and first.as_tensor(value):
                vectors = [
                    rank.tensor(rank.slots.get(place.vector, {}).get(key), str(key))
                    for rank in self.ranks
                ]
                slots[str(key)] = self.cut(vectors, place.start, place.shape)
        if (step := first.step(place.vector)) is not None:
            slots["step"] = Filled("float64", (), step)
        return slots


def _stated_kind(config: Any) -> str:
    """DeepSpeed's Adam subtracts its decay as AdamW does, unless it is told not to."""
    optimizer = fields_of(fields_of(config).get("optimizer"))
    kind = optimizer.get("type")
    if not isinstance(kind, str) or kind.lower() not in ("adam", "adamw"):
        return ""
    is_decoupled = fields_of(optimizer.get("params")).get("adam_w_mode", True)
    return "adamw" if kind.lower() == "adamw" or is_decoupled else "adam"


def read(folder: Path, step: str, names: Collection[str]) -> Checkpoint | None:
    """`names` lie in the subfolder `step`, which may be empty. None is for a run without ZeRO."""

    def by_rank(pattern: re.Pattern[str]) -> dict[int, Path]:
        matches = list(filter(None, map(pattern.fullmatch, names)))
        found = {int(match[1]): inside(folder, step + match[0], folder) for match in matches}
        if len(found) < len(matches):
            raise pieces.mismatch(folder, "a rank has two files of the optimizer")
        return dict(sorted(found.items()))

    ranks = {rank: _Rank(path) for rank, path in by_rank(OPTIMIZER_FILE).items()}
    model_files = by_rank(STAGE_3_MODEL_FILE)
    if not ranks and model_files:
        raise ConversionError(
            f"{folder}: the weights of ZeRO's stage 3 lie in the ranks' optim_states.pt, and "
            "those files are missing. Copy the whole checkpoint."
        )
    if all(rank.stage not in (1, 2, 3) for rank in ranks.values()):
        return None
    first = next(iter(ranks.values()))
    pieces.require_ranks(folder, ranks, first.count, first.path.name)
    if any((rank.stage, rank.count) != (first.stage, first.count) for rank in ranks.values()):
        raise pieces.mismatch(folder, "they differ in ZeRO's stage or in the number of ranks")
    if first.stage == 3:
        pieces.require_ranks(folder, model_files, first.count, first.path.name)
    else:
        model_files = {0: inside(folder, step + WHOLE_MODEL_FILE, folder)}
    run = _ZeroRun(
        folder, list(ranks.values()), [_SavedFile(path) for path in model_files.values()]
    )
    pieces.require_one_step(folder, {rank.path: rank.step(0) for rank in run.ranks})
    steps = {model.path: pieces.number_in(model.top.get("global_steps")) for model in run.models}
    pieces.require_one_step(folder, steps)
    run.require_own_files()
    container = f"DeepSpeed ZeRO stage {first.stage}, {len(ranks)} ranks"
    checkpoint = Checkpoint(folder, "torch", "pt", container, is_joined=True, is_ordered=True)
    for name, tensor in run.weights().items():
        checkpoint.add(ROOT + name, tensor)
    for name in fields_of(run.models[0].top.get("module")):
        if f"{ROOT}{name}" not in checkpoint.tensors:
            checkpoint.others[f"{ROOT}{name}"] = "a pickled value"
    checkpoint.roots = [ROOT]
    checkpoint.files = {file.path for file in (*run.ranks, *run.models)}
    checkpoint.optimizer = run.optimizer
    return checkpoint
