"""Merging an adapter into a model: through its family's tables, or else name by name."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace

from ..errors import ConversionError
from ..frameworks.known import FRAMEWORKS
from ..planning.canonical_model import CanonicalModel
from ..planning.model_config import ModelConfig
from ..planning.name_lists import folded
from ..planning.plan import Plan, TiedPair, Traced, main_dtype
from ..planning.wrappers import without_noise
from ..remedies import flag, remedy
from ..tensors.casting import RoundedResult
from ..tensors.dtypes import FLOAT8, FLOATS
from ..text import listing
from . import adapter_places, neighbours
from .adapter import WRONG_BASE, Lora, LoraUpdate, widened
from .adapter_places import LibraryView, followed
from .source import Source

TIE = "tie_word_embeddings"
LABEL_KEYS = ("id2label", "label2id")
UNTIED = f"The adapter changes tied layers each by itself, so the output has {TIE} off."
REPLACED = "replaced by the adapter's"
NOT_SELECTED = "it adapts a tensor that is left out"


@dataclass(frozen=True, kw_only=True)
class Merge:
    adapter: Lora
    dtype: str | None  # that of --dtype
    # The dtypes of dequantised weights, by their stored names. They wait in float32 for the sum.
    waiting: Mapping[str, str]
    is_partial: bool  # the user has selected some of the base's tensors

    def finished(
        self, tensors: Mapping[str, Traced], base: Mapping[str, Traced]
    ) -> dict[str, Traced]:
        """With the changed tensors rounded, once, to the dtypes of the base's."""
        waited_for = next(iter(self.waiting.values()), None)
        usual = waited_for or main_dtype(base.values())
        result = dict(tensors)
        for name, traced in tensors.items():
            old = base.get(name)
            dtype = self._dtype_of(old) if old else usual
            is_done = traced is old and dtype == traced.tensor.dtype
            if traced.tensor.dtype in FLOATS and not is_done:
                if not self.dtype and dtype in FLOAT8:
                    cause = f"{name!r} is {dtype}, in which the adapter's change would be lost"
                    raise ConversionError(remedy(f"{cause}. Cast it", flag("--dtype", "bfloat16")))
                rounded = RoundedResult(name, traced.tensor, self.dtype or dtype)
                result[name] = traced._replace(tensor=rounded)
        return result

    def _dtype_of(self, traced: Traced) -> str:
        waiting = (self.waiting[name] for name in traced.sources if name in self.waiting)
        return next(waiting, traced.tensor.dtype)


def by_name(source: Source, merge: Merge) -> Source:
    """Where no family describes the source, it must be one of the adapter's own library."""
    _require_same_axes(source, merge.adapter)
    stored = [name.removeprefix(source.root) for name in source.checkpoint.weights]
    adapter = merge.adapter.named_among(stored)
    names = {without_noise(name): name for name in source.weights}
    known = {*names, *map(without_noise, stored)} if merge.is_partial else names
    if lacking := [name for name in adapter.names if name not in known]:
        raise ConversionError(
            f"{adapter.path}: it changes weights that {source.path} does not have under these "
            f"names. {WRONG_BASE}{listing(folded(lacking))}"
        )
    weights = dict(source.weights)
    account = Plan(left_out=dict(source.left_out))
    for name, traced in {**adapter.loaded, **adapter.copies}.items():
        if name in names:
            old = weights[names[name]]
            _require_shape(adapter, traced, old.tensor.shape)
            account.leave_out(old, REPLACED)
            weights[names[name]] = traced
    present = {name: weights[names[name]] for name in adapter.updates if name in names}
    for name, weight in present.items():
        is_transposed = _is_transposed(adapter, name, present)
        weights[names[name]] = adapter.applied(name, weight, is_transposed=is_transposed)
    _leave_out(account, adapter, [name for name in adapter.names if name not in names])
    return replace(
        source,
        weights=merge.finished(weights, source.weights),
        left_out=account.left_out,
        warnings=(*source.warnings, *_of_unseen_ties(source, adapter)),
    )


def _require_same_axes(source: Source, adapter: Lora) -> None:
    made_for = source.framework or source.checkpoint.made_for
    framework = "pd" if made_for == "np" else made_for  # paddlenlp's mark on its safetensors
    if framework in FRAMEWORKS and framework != adapter.framework:
        raise ConversionError(
            f"{source.path}: its axes are those of {framework}, and the adapter's are "
            f"{adapter.library}'s. Only a family's tables can match the two, so merge it without "
            "--raw or --mapping."
        )


def _of_unseen_ties(source: Source, adapter: Lora) -> list[str]:
    has_embedding = adapter.framework == "pt" and any(
        update.is_transposed for update in adapter.updates.values()
    )
    is_tied = neighbours.stated_config(source.checkpoint).get(TIE)
    if not is_tied or not (has_embedding or adapter.copies):
        return []
    return [
        f"The config has {TIE}, and the adapter may change only one of the tied layers. Merged by "
        "name, the output ties them again."
    ]


def _is_transposed(adapter: Lora, name: str, weights: Mapping[str, Traced]) -> bool:
    """By its shape. A square one follows fan_in_fan_out, provided that all the others do."""

    def by_shape(name: str) -> bool | None:
        update, shape = adapter.updates[name], weights[name].tensor.shape
        if len(shape) == 2 and shape[0] == shape[1]:
            return None
        return len(shape) == 2 and shape == update.weight_shape(is_transposed=True)

    for known in (adapter.updates[name].is_transposed, by_shape(name)):
        if known is not None:
            return known
    others = [other for other in weights if adapter.updates[other].is_transposed is None]
    if any(by_shape(other) is (not adapter.says_transposed) for other in others):
        raise ConversionError(
            f"{adapter.path}: its fan_in_fan_out does not hold for all its layers, so the axes of "
            f"the square {name!r} are not known. Merge it through the model's family, or with PEFT."
        )
    return adapter.says_transposed


def _require_shape(adapter: Lora, traced: Traced, shape: tuple[int, ...]) -> None:
    if traced.tensor.shape != shape:
        raise ConversionError(
            f"{adapter.path}: with it, {traced.label!r} is {list(traced.tensor.shape)}, where the "
            f"model needs {list(shape)}. {WRONG_BASE}"
        )


def _leave_out(plan: Plan, adapter: Lora, names: Collection[str]) -> None:
    for group in (adapter.loaded, adapter.copies, adapter.updates):
        for name in group.keys() & set(names):
            item: Traced | LoraUpdate = group[name]
            plan.left_out.update(dict.fromkeys(item.sources, NOT_SELECTED))


def into_model(model: CanonicalModel, merge: Merge) -> CanonicalModel:
    """Each tensor that the adapter changes goes to its library's layout, and back."""
    adapter, view = _placed(model, merge.adapter)
    plan = replace(model.plan, left_out=dict(model.plan.left_out), outputs=dict(model.plan.outputs))
    plan.ties, plan.warnings = list(plan.ties), list(plan.warnings)
    if view.head is not model.head:
        _drop_head(plan, view)
    merging = _Merging(merge=replace(merge, adapter=adapter), plan=plan)
    merging.load(view, adapter.loaded)
    view = _untied(view, adapter, plan)
    merging.load(view, adapter.copies)
    merging.update(view)

    config = _resized(view, plan, model)
    if view.head is not model.head:
        config = config.with_settings({"architectures": []})
    parts = {*view.parts, *(layer.part for layer in model.layers if view.head is model.head)}
    layers = [layer for layer in config.layers if layer.part in parts]
    merged = replace(model, config=config, head=view.head, layers=layers, plan=plan)
    for spec in merged.found_specs():
        _require_shape(adapter, plan.outputs[spec.name], spec.shape)
    if view.head is not model.head:
        _require_whole_head(merged, adapter)
    plan.outputs = merge.finished(plan.outputs, model.plan.outputs)
    return merged


def _placed(model: CanonicalModel, adapter: Lora) -> tuple[Lora, LibraryView]:
    """Under the base's head, unless the adapter brings another."""
    adapter, layouts = adapter_places.named(adapter, model.config)
    layouts.sort(key=lambda layout: layout is not model.layout)
    tried = []

    def fitting(head: str) -> LibraryView | None:
        for view in adapter_places.views(adapter, model.config, layouts, head, model.wrapper):
            tried.append(view)
            if not view.lacks(adapter.names):
                return view
        return None

    stated = fitting(adapter.head) if adapter.head else None
    if stated and _brings_head(stated, adapter):
        return adapter, stated
    if own := fitting(model.head.name):
        return adapter, own
    others = [view for head in model.family.heads if (view := fitting(head))]
    others = [view for view in others if _brings_head(view, adapter)]
    if len(others) > 1:
        raise ConversionError(
            f"{adapter.path}: its head fits {' and '.join(view.head.name for view in others)} "
            "alike, and it does not say which it is. Give it a base that has that head."
        )
    if not others and adapter.head and adapter.head not in model.family.heads:
        raise adapter_places.no_head(adapter, model.family.name)
    if not others:
        raise adapter_places.no_place(adapter, tried, model.family.name)
    return adapter, others[0]


def _brings_head(view: LibraryView, adapter: Lora) -> bool:
    whole = view.links_to([*adapter.loaded, *adapter.copies])
    return any(link.part not in view.config.family.inner_parts for link in whole)


def _drop_head(plan: Plan, view: LibraryView) -> None:
    for name in [name for name in plan.outputs if name not in view.layers]:
        plan.leave_out(plan.outputs.pop(name), f"no part of the adapter's {view.head.name} model")


def _require_whole_head(model: CanonicalModel, adapter: Lora) -> None:
    layers = [layer for layer in model.layers if layer.part in model.head.parts]
    specs = [spec for layer in layers for spec in layer.tensors.values()]
    if lacking := [spec.name for spec in specs if spec.name not in model.plan.outputs]:
        raise ConversionError(
            f"{adapter.path}: it makes a {model.head.name} model, and neither it nor the base "
            f"holds these of its tensors. {WRONG_BASE} If it is, they began at random and were not "
            "saved, as PEFT saves such layers only if modules_to_save names them. Then convert the "
            f"state dict of the whole trained model.{listing(folded(lacking))}"
        )


@dataclass(frozen=True, kw_only=True)
class _Merging:
    """Changes the canonical tensors of a plan."""

    merge: Merge
    plan: Plan

    def load(self, view: LibraryView, tensors: Mapping[str, Traced]) -> None:
        adapter, outputs = self.merge.adapter, self.plan.outputs
        done = set()
        for link in view.links_to(tensors):
            held = followed(adapter, link, self._widened(link.inputs))
            given = {name: widened(tensors[name]) for name in link.outputs if name in tensors}
            changed = followed(adapter, link.reversed(), held | given)
            if not changed:
                self._lacking(given)
            for name, traced in changed.items():
                if name in done:  # under both of a tied tensor's names
                    self.plan.ties.append(TiedPair(outputs[name], traced))
                    self.plan.leave_out(traced, f"tied to {outputs[name].label}")
                    continue
                if name in outputs and len(given) == len(link.outputs):
                    self._replaced(name)
                outputs[name] = traced
                done.add(name)

    def update(self, view: LibraryView) -> None:
        adapter = self.merge.adapter
        for link in view.links_to(adapter.updates):
            held = followed(adapter, link, self._widened(link.inputs))
            names = [name for name in link.outputs if name in adapter.updates]
            if not held:
                self._lacking(names)
                continue
            for name in names:
                is_transposed = view.is_transposed(name, adapter.updates[name])
                held[name] = adapter.applied(name, held[name], is_transposed=is_transposed)
            self.plan.outputs.update(followed(adapter, link.reversed(), held))

    def _widened(self, names: Collection[str]) -> dict[str, Traced]:
        outputs = self.plan.outputs
        return {name: widened(outputs[name]) for name in names if name in outputs}

    def _replaced(self, name: str) -> None:
        old = self.plan.outputs[name]
        is_still_used = sum(item is old for item in self.plan.outputs.values()) > 1
        if not is_still_used:
            self.plan.leave_out(old, REPLACED)

    def _lacking(self, names: Collection[str]) -> None:
        adapter = self.merge.adapter
        if not self.merge.is_partial:
            raise ConversionError(
                f"{adapter.path}: it changes weights that the base lacks. "
                f"{WRONG_BASE}{listing(folded(list(names)))}"
            )
        _leave_out(self.plan, adapter, names)


def _untied(view: LibraryView, adapter: Lora, plan: Plan) -> LibraryView:
    """An adapter on one of two tied layers leaves the other as it is."""

    def touched_ties(view: LibraryView) -> dict[str, str]:
        links = view.links_to([*adapter.copies, *adapter.updates])
        return view.ties_of({name for link in links for name in link.inputs})

    touched = touched_ties(view)
    if not touched:
        return view
    apart = replace(view, config=view.config.with_settings({TIE: False}))
    new = apart.layers.keys() - view.layers.keys()
    # In some families, that setting also changes what the model computes.
    is_same_model = apart.config.settings == view.config.settings | {TIE: False}
    if (
        not is_same_model
        or new - view.ties.keys()
        or apart.lacks(adapter.names)
        or touched_ties(apart)
    ):
        copy, kept = next(iter(touched.items()))
        raise ConversionError(
            f"{adapter.path}: it changes {kept!r} or {copy!r} apart from the other, and a "
            f"{view.config.family.name} model keeps them as one tensor. No merged model computes "
            "what the adapted one does, so run it with its adapter."
        )
    plan.outputs.update(
        {name: plan.outputs[view.ties[name]] for name in new if view.ties[name] in plan.outputs}
    )
    plan.warnings.append(UNTIED)
    return apart


def _resized(view: LibraryView, plan: Plan, base: CanonicalModel) -> ModelConfig:
    """An adapter may bring a larger vocabulary, or a head with its own number of labels."""
    config = replace(view.config, switches=base.config.switches)
    sizes = {}
    for name, traced in plan.outputs.items():
        if traced is not base.plan.outputs.get(name):
            spec = next(item for item in view.layers[name].tensors.values() if item.name == name)
            for setting, old, size in zip(spec.size_names, spec.shape, traced.tensor.shape):
                if size != old and setting in config.family.settings.from_shapes:
                    sizes[str(setting)] = size
    if "num_labels" in sizes or view.head is not base.head:
        content = {key: item for key, item in config.content.items() if key not in LABEL_KEYS}
        labels = (
            {"num_labels": config.settings["num_labels"]} if "id2label" in config.content else {}
        )
        config = replace(config, content=content | labels)
    return config.with_settings(sizes) if sizes else config
