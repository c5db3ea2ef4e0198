"""An adapter without its model, from PEFT's files to paddlenlp's or back."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from math import sqrt
from typing import Any, NamedTuple

from .. import formats
from ..engine.job import Job
from ..engine.weights_file import WeightsFile
from ..errors import ConversionError
from ..formats import file_kinds
from ..planning import config_files, translation
from ..planning.history import Derived, Read
from ..planning.join_operations import Reorder
from ..planning.links import Link
from ..planning.model_config import ModelConfig
from ..planning.plan import Plan, Traced, main_dtype
from ..remedies import flag
from ..tables import catalog
from ..tensors.casting import RoundedResult
from ..tensors.codes import ScaledCodes
from ..tensors.invented import Filled
from ..tensors.joining import concatenated
from ..tensors.lazy import Tensor
from ..tensors.views import permuted
from ..text import json_bytes
from . import adapter_files, adapter_places, neighbours, replacing
from .adapter import FRAMEWORKS, Lora, LoraUpdate, widened
from .adapter_places import TRANSPOSED_KIND, LibraryView, followed
from .adapter_tensors import PEFT_HEADS
from .adapter_weights import CONFIG_FILES, PADDLENLP, PEFT
from .report import Report
from .request import Request
from .source import Source
from .target import require_storable

OTHER_LIBRARY = {PEFT: PADDLENLP, PADDLENLP: PEFT}
WEIGHTS_FILES = {
    PEFT: ("adapter_model.safetensors", "safetensors"),
    PADDLENLP: ("lora_model_state.pdparams", "paddle"),
}
USAGE = {
    PEFT: "from peft import PeftModel\n\nmodel = PeftModel.from_pretrained(base_model, {!r})\n",
    PADDLENLP: (
        "from paddlenlp.peft import LoRAModel\n\n"
        "model = LoRAModel.from_pretrained(base_model, {!r})\n"
    ),
}
PEFT_LEAD = "base_model.model."
LINEAR_KINDS = ("linear", TRANSPOSED_KIND)


def is_asked_for(source: Source, request: Request) -> bool:
    library = file_kinds.adapter_library(source.path.name)
    target = request.target
    if library not in OTHER_LIBRARY or not target.is_folder or not target.to:
        return False
    is_plain = not request.raw and request.mapping is None
    return is_plain and target.framework == FRAMEWORKS[OTHER_LIBRARY[library]]


def convert(source: Source, request: Request) -> Report:
    _refuse_flags(request)
    adapter = adapter_files.of_checkpoint(source.checkpoint)
    config = _config(source, request)
    origin = _origin(adapter, config, request.head)
    move = _Translation(adapter, origin, _goal(adapter, origin))
    plan = Plan()
    settings = move.fill(plan, request.dtype)

    target, library = request.target, move.library
    name, format_name = WEIGHTS_FILES[library]
    writer = formats.writer(format_name, target.framework)
    tensors = {key: traced.tensor for key, traced in plan.outputs.items()}
    require_storable(target.path, writer, tensors)
    weights = [WeightsFile(name, writer, tensors)]
    place = replacing.destination(target, weights, force=request.force or request.dry_run)
    job = Job(place, weights, documents={CONFIG_FILES[library]: json_bytes(settings)})
    read = [*adapter.files, *neighbours.config_paths(config.origin)]
    job.check(read, dry_run=request.dry_run)
    neighbours.account(source.checkpoint, [*read, target.path], plan)
    plan.warnings += replacing.warnings(job)
    if not request.dry_run:
        job.run(lambda: None)
    return Report.of(
        plan,
        source=source.name,
        output=str(target.path),
        to=str(target.to),
        format=f"an adapter of {library}'s",
        family=config.family.name,
        head=origin.head.name,
        from_layout=origin.layout.name,
        layout=move.goal.layout.name,
        dry_run=request.dry_run,
        files=[str(place.folder / file) for file in job.names],
        nbytes=job.nbytes,
        usage=USAGE[library].format(str(target.path)),
    )


def _refuse_flags(request: Request) -> None:
    flags = {
        "--root, --include, --exclude or --rename": any(request.sources[0].selection),
        "--merge": len(request.sources) > 1,
        "--layout or --from-layout": request.layout or request.from_layout,
        "--lora or --dequantize": request.lora or request.dequantize,
        "--optimizer": request.optimizer is not None,
        "--encrypt or --crc": request.encrypt or request.crc,
        "--max-shard-size, --resume or --scheduler": (
            request.max_shard_size or request.resume or request.scheduler
        ),
    }
    for names, is_given in flags.items():
        if is_given:
            raise ConversionError(f"An adapter alone is converted without {names}. Leave it out.")


def _config(source: Source, request: Request) -> ModelConfig:
    stated = source.own_config() if request.config is None else config_files.given(request.config)
    family = request.model_type or (stated and translation.family_of(stated))
    if not stated or not family:
        raise ConversionError(
            f"{source.path}: this is an adapter without its model, and its names in another "
            "library depend on that model. Pass the base model's folder or config as "
            f"{flag('--config', 'BASE')}, which must be of a family that `convert list` shows. "
            "For a merged model, convert the base with --lora and this adapter."
        )
    return translation.read(catalog.family(family), stated)


def _origin(adapter: Lora, config: ModelConfig, asked_head: str | None) -> LibraryView:
    """The head matters, as its class decides what stands before the backbone's names."""
    adapter, layouts = adapter_places.named(adapter, config)
    likeliest = [adapter.head, config.head, *config.family.heads]
    heads = [config.family.head(asked_head).name] if asked_head else likeliest
    tried = []
    for head in dict.fromkeys(filter(None, heads)):
        for view in adapter_places.views(adapter, config, layouts, head):
            tried.append(view)
            is_bare = not view.layout.heads[head].prefix
            if is_bare == (not view.prefix) and not view.lacks(adapter.names):
                return view
    raise adapter_places.no_place(adapter, tried, config.family.name)


def _goal(adapter: Lora, origin: LibraryView) -> LibraryView:
    config, head, library = origin.config, origin.head.name, OTHER_LIBRARY[adapter.library]
    layouts = adapter_places.libraries_of(config, FRAMEWORKS[library])
    wanted = "transformers" if library == PEFT else library
    layouts = [layout for layout in layouts if layout.library == wanted and layout.has(head)]
    if not layouts:
        raise ConversionError(
            f"{adapter.path}: {wanted} has no {config.family.name} {head} model to put it on. "
            "Convert the base with --lora instead."
        )
    # transformers 5 renames some layers as it loads them, and PEFT then loads the saved names.
    prefix = layouts[0].heads[head].prefix
    return LibraryView(config=config, layout=layouts[0], head=origin.head, prefix=prefix)


class _Factors(NamedTuple):
    """One of the output's layers. Its scale is the one that all of them share."""

    down: Tensor  # [rank, in]
    up: Tensor  # [out, rank]
    sources: tuple[str, ...]


class _Translation:
    """Both libraries give all layers one rank and one scale here, which paddlenlp demands."""

    def __init__(self, adapter: Lora, origin: LibraryView, goal: LibraryView) -> None:
        self.adapter = adapter
        self.origin = origin
        self.goal = goal
        self.library = OTHER_LIBRARY[adapter.library]
        scales = Counter(update.scale for update in adapter.updates.values())
        self.scale = scales.most_common(1)[0][0] or 1.0
        self._origin_of = {
            name: link for link in origin.links.values() if not link.copy for name in link.inputs
        }

    def fill(self, plan: Plan, dtype: str | None) -> dict[str, Any]:
        """Put the output's tensors in the plan, and give its config."""
        self._check()
        layers = self._factors()
        whole = self._whole_tensors()
        rank = max(factors.down.shape[0] for factors in layers.values())
        ups = [Traced.stored("", update.up) for update in self.adapter.updates.values()]
        dtype = dtype or main_dtype(ups)
        for layer, factors in layers.items():
            history = Derived(Read(factors.sources[0]), factors.sources[1:], f"as rank {rank}")
            down, up = _padded(factors.down, 0, 0, rank), _padded(factors.up, 1, 0, rank)
            for name, tensor in self._stored(layer, down, up).items():
                plan.outputs[name] = Traced(RoundedResult(name, tensor, dtype), history)
        for name, traced in whole.items():
            stored = self._stored_name(name, layers)
            plan.outputs[stored] = traced._replace(tensor=RoundedResult(name, traced.tensor, dtype))
        return self._settings(list(layers), list(whole), rank, dtype)

    def _refusal(self, cause: str) -> ConversionError:
        return ConversionError(
            f"{self.adapter.path}: {cause}, which cannot go to an adapter of {self.library}'s. "
            "Convert the base with --lora instead, which merges it."
        )

    def _check(self) -> None:
        origin, adapter = self.origin, self.adapter
        for name, update in adapter.updates.items():
            layer = origin.layers[origin.links[name].inputs[0]]
            if update.lengths is not None:
                raise self._refusal("it is a DoRA")
            is_inner = origin.links[name].part in origin.config.family.inner_parts
            if layer.kind not in LINEAR_KINDS or len(update.down.shape) != 2 or not is_inner:
                raise self._refusal(f"{name!r} is not the matrix of a linear layer of the backbone")
        for link in origin.links_to(adapter.copies):
            if origin.ties_of(link.inputs):
                raise self._refusal(f"it unties {link.outputs[0]!r}")

    def _goal_links(self, canonical: Sequence[str]) -> list[Link]:
        """Those that take these tensors, each of which needs one."""
        wanted = set(canonical)
        links = [
            link
            for link in self.goal.links_to(self.goal.links)
            if not link.copy and wanted.intersection(link.inputs)
        ]
        if lost := wanted.difference(name for link in links for name in link.inputs):
            raise self._refusal(f"it changes {min(lost)!r}")
        return links

    def _factors(self) -> dict[str, _Factors]:
        links = self.origin.links_to(self.adapter.updates)
        found: dict[str, _Factors] = {}
        for link in self._goal_links([name for item in links for name in item.inputs]):
            found |= self._through(link)
        return found

    def _through(self, goal: Link) -> dict[str, _Factors]:
        """Tables cut and join linear layers along their outputs, so `up` can stand for a weight.

        Layers that are fused keep a share of the rank each.
        """
        adapter = self.adapter
        links = list({self._origin_of[name]: None for name in goal.inputs})
        steps = [step for link in (goal, *links) for step in link.operations]
        if any(step.is_one_way or isinstance(step, Reorder) for step in steps):
            raise self._refusal(f"the libraries order {goal.outputs[0]!r} differently")
        names = [name for link in links for name in link.outputs if name in adapter.updates]
        updates = {name: adapter.updates[name] for name in names}
        rank = sum(update.rank for update in updates.values())
        canonical: dict[str, Traced] = {}
        for link in links:
            canonical |= followed(adapter, link.reversed(), self._stand_ins(link, updates, rank))
        down = concatenated([_wide(update.down) for update in updates.values()], 0)
        sources = tuple(source for update in updates.values() for source in update.sources)
        found = {}
        for name, traced in followed(adapter, goal, canonical).items():
            is_transposed = self._is_transposed(self.goal, name)
            if traced.tensor.shape[not is_transposed :: 2] != (rank,):
                raise self._refusal(f"the libraries cut {name!r} differently")
            up = permuted(traced.tensor, (1, 0)) if is_transposed else traced.tensor
            found[name.removesuffix(".weight")] = _Factors(down, up, sources)
        return found

    def _stand_ins(
        self, link: Link, updates: Mapping[str, LoraUpdate], rank: int
    ) -> dict[str, Traced]:
        """For each weight that the link gives, its `up` among zeros, with the weight's axes."""
        shapes = {
            spec.name: Traced.invented("float32", spec.shape)
            for name in link.inputs
            for spec in self.origin.layers[name].tensors.values()
        }
        stand_ins = {}
        for name, weight in followed(self.adapter, link, shapes).items():
            is_transposed = self._is_transposed(self.origin, name)
            up: Tensor = Filled("float32", (weight.tensor.shape[is_transposed], rank), 0)
            if name in updates:
                self.adapter.applied(name, weight, is_transposed=is_transposed)  # checks the shapes
                earlier = list(updates.values())[: list(updates).index(name)]
                start = sum(update.rank for update in earlier)
                up = _padded(self._at_shared_scale(updates[name]), 1, start, rank)
            stand_ins[name] = Traced.stored(name, permuted(up, (1, 0)) if is_transposed else up)
        return stand_ins

    @staticmethod
    def _is_transposed(view: LibraryView, name: str) -> bool:
        kind = view.layers[view.links[name].inputs[0]].kind
        return view.layout.framework == FRAMEWORKS[PADDLENLP] or kind == TRANSPOSED_KIND

    def _at_shared_scale(self, update: LoraUpdate) -> Tensor:
        if update.scale == self.scale:
            return _wide(update.up)
        return ScaledCodes(update.up, Filled("float32", update.up.shape, update.scale / self.scale))

    def _whole_tensors(self) -> dict[str, Traced]:
        adapter = self.adapter
        given = {name: widened(item) for name, item in {**adapter.loaded, **adapter.copies}.items()}
        canonical: dict[str, Traced] = {}
        for link in self.origin.links_to(given):
            moved = followed(adapter, link.reversed(), given)
            if not moved or moved.keys() & canonical.keys():
                raise self._refusal(f"it holds {link.outputs[0]!r}, a tied or fused layer's")
            canonical |= moved
        whole: dict[str, Traced] = {}
        for link in self._goal_links(list(canonical)):
            moved = followed(adapter, link, canonical)
            if not moved:
                raise self._refusal(f"it holds only a part of {link.outputs[0]!r}")
            whole |= moved
        return whole

    def _stored(self, layer: str, down: Tensor, up: Tensor) -> dict[str, Tensor]:
        if self.library == PEFT:
            lead = PEFT_LEAD + layer
            return {f"{lead}.lora_A.weight": down, f"{lead}.lora_B.weight": up}
        return {f"{layer}.lora_A": permuted(down, (1, 0)), f"{layer}.lora_B": permuted(up, (1, 0))}

    def _stored_name(self, name: str, adapted: Mapping[str, _Factors]) -> str:
        if self.library != PEFT:
            return name
        layer, _, last = name.rpartition(".")
        return PEFT_LEAD + (f"{layer}.base_layer.{last}" if layer in adapted else name)

    def _settings(
        self, layers: Sequence[str], whole: Sequence[str], rank: int, dtype: str
    ) -> dict[str, Any]:
        is_stabilised = self.adapter.is_rank_stabilised
        alpha = float(f"{self.scale * (sqrt(rank) if is_stabilised else rank):.12g}")
        shared = {"r": rank, "lora_alpha": int(alpha) if alpha.is_integer() else alpha}
        if self.library == PADDLENLP:
            return shared | {
                "rslora": is_stabilised,
                "target_modules": [re.escape(layer) for layer in layers],
                "trainable_modules": [re.escape(name) for name in whole] or None,
                "dtype": dtype,
                "tensor_parallel_degree": -1,
            }
        tasks = {head: task for task, head in PEFT_HEADS.items()}
        return shared | {
            "peft_type": "LORA",
            "task_type": tasks.get(self.goal.head.name),
            "use_rslora": is_stabilised,
            "target_modules": list(layers),
            "modules_to_save": self._copied_layers(whole, layers) or None,
            "fan_in_fan_out": self._is_transposed(self.goal, f"{layers[0]}.weight"),
        }

    def _copied_layers(self, whole: Sequence[str], adapted: Sequence[str]) -> list[str]:
        """Those that PEFT may copy, and so go on training. It loads the other tensors in place."""
        links = self.goal.links
        held = {tensor for name in whole for tensor in links[name].inputs}
        copied = []
        for name in whole:
            tensors = [
                spec.name for spec in self.goal.layers[links[name].inputs[0]].tensors.values()
            ]
            if held.issuperset(tensors) and not self.goal.ties_of(tensors):
                copied.append(name.rpartition(".")[0])
        return [layer for layer in dict.fromkeys(copied) if layer and layer not in adapted]


def _wide(tensor: Tensor) -> Tensor:
    return RoundedResult("a factor", tensor, "float32")


def _padded(matrix: Tensor, axis: int, start: int, length: int) -> Tensor:
    """With zeros around it along an axis."""

    def zeros(count: int) -> list[Tensor]:
        shape = (count, matrix.shape[1]) if axis == 0 else (matrix.shape[0], count)
        return [Filled(matrix.dtype, shape, 0)] if count else []

    return concatenated([*zeros(start), matrix, *zeros(length - start - matrix.shape[axis])], axis)
