"""With no config, find the settings that say which layers there are by trying them out."""

import itertools
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from ..errors import ConversionError
from ..tables.expressions import with_values
from ..tables.family import BACKBONE, BASE, Family, Search
from ..tables.family_settings import stated
from ..tables.layout import Layout
from ..tables.templates import Template
from . import to_canonical, wrappers
from .canonical_model import CanonicalModel
from .fitting import Hypothesis, StoredWeights, fit
from .model_config import ModelConfig

# A reading is tried only if the source has this share of its backbone's names.
# Old files lack the step counters, which are a sixth of them.
LEAST_SHARE = 0.75


def config_from_tensors(stored: StoredWeights, layouts: Sequence[Layout]) -> ModelConfig | None:
    """The layouts may be of several families. The first to account for every tensor is taken."""
    fitting: list[tuple[CanonicalModel, Search]] = []
    roots_needed = []
    for smallest, layout, search in _trials(stored, layouts):
        try:
            model = _fitted(stored, smallest, layout, search)
        except wrappers.RootNeeded as error:  # which may be another family's prefix
            roots_needed.append(error)
            continue
        if model is None or model.plan.misfits:
            continue
        if len(model.plan.missing) < len(model.plan.outputs) // 10:
            fitting.append((model, search))
            if not model.plan.missing and not model.plan.unused:
                break
    if not fitting:
        if roots_needed:
            raise roots_needed[0]
        return None
    model, search = max(fitting, key=lambda item: _merit(item[0]))
    return replace(model.config, notes=(search.says.render(model.config.settings),))


def _merit(model: CanonicalModel) -> tuple[int, int]:
    return len(_whole_layers(model)), -len(model.plan.missing)


def _trials(
    stored: StoredWeights, layouts: Sequence[Layout]
) -> Iterator[tuple[ModelConfig, Layout, Search]]:
    for family in dict.fromkeys(layout.family for layout in layouts):
        if family.search is None:
            continue
        configs = _smallest_configs(stored, family, family.search)
        for config in sorted(configs, key=_count_of_tensors, reverse=True):
            if _count_of_tensors(config) * 0.9 > len(stored.weights):
                continue
            for layout in layouts:
                if layout.family is family and _has_most_names(stored, config, layout):
                    yield config, layout, family.search


def _smallest_configs(
    stored: StoredWeights, family: Family, search: Search
) -> Iterator[ModelConfig]:
    """One for each choice of the `choose` settings, with every count of the `grow` ones at 1."""
    required = {name: family.settings.defaults[name] for name in family.settings.required}
    empty = ModelConfig(family, {"model_type": family.name}, stored.where).with_settings(required)
    ones = {name: [1] * len(family.settings.defaults[name]) for name in search.grow}
    for values in itertools.product(*search.choose.values()):
        yield empty.with_settings(dict(zip(search.choose, values)) | ones)


def _count_of_tensors(config: ModelConfig) -> int:
    """Of the backbone, in a library with no step counters."""
    layers = [layer for layer in config.layers if layer.part == BACKBONE]
    return sum(not spec.counter for layer in layers for spec in layer.tensors.values())


def _has_most_names(stored: StoredWeights, config: ModelConfig, layout: Layout) -> bool:
    """A tensor's second name may stand in for its first, and is not needed beside it."""
    found = wrappers.leads(map(layout.normalised, stored.weights), config.backbone_names(layout))
    links = [link for link in config.links(layout, BASE) if link.part == BACKBONE and not link.copy]
    return max(found.values(), default=0) >= LEAST_SHARE * sum(len(link.outputs) for link in links)


def _fitted(
    stored: StoredWeights, smallest: ModelConfig, layout: Layout, search: Search
) -> CanonicalModel | None:
    first = to_canonical.read(stored, smallest, [layout])
    try:
        measured = _measured(first, search)
        config = first.config.with_settings(measured)
        config.layers  # noqa: B018
    except ConversionError:  # the shapes are those of no model of the family
        return None
    hypothesis = Hypothesis(layout, first.head, first.wrapper, first.prefix)
    for name in search.grow:
        for index in range(len(stated(config.content, name))):
            config = _grown(stored, config, hypothesis, name, index)
    # Sizes are read anew, since a layout that numbers its layers showed others at first.
    counts = {name: stated(config.content, name) for name in search.grow}
    return to_canonical.read(stored, smallest.with_settings(measured | counts), [layout])


class _Shapes(dict[str, list[list[int]]]):
    """For a name that may have placeholders, the shapes of the weights of the layers so named."""

    def __init__(self, model: CanonicalModel) -> None:
        self._found = {
            layer.name: list(model.plan.outputs[spec.name].tensor.shape)
            for layer in model.layers
            if (spec := layer.tensors.get("weight")) and spec.name in model.plan.outputs
        }

    def __missing__(self, pattern: str) -> list[list[int]]:
        template = Template(pattern, "search.measure")
        return [shape for name, shape in self._found.items() if template.match(name) is not None]


def _measured(model: CanonicalModel, search: Search) -> dict[str, Any]:
    scope = model.config.settings | {"shapes": _Shapes(model), "layout": model.layout.name}
    values = with_values(scope, search.measure)
    return {name: values[name] for name, _ in search.measure}


def _whole_layers(model: CanonicalModel) -> set[str]:
    """The layers that the source has, in the right shapes."""
    shapes = {name: traced.tensor.shape for name, traced in model.plan.outputs.items()}
    return {
        layer.name
        for layer in model.layers
        if all(shapes.get(spec.name) == spec.shape for spec in layer.tensors.values())
    }


def _grown(
    stored: StoredWeights, config: ModelConfig, hypothesis: Hypothesis, name: str, index: int
) -> ModelConfig:
    """With one count as high as it can be while the source has the layers that this adds."""

    def with_count(count: int) -> ModelConfig:
        counts = list(stated(config.content, name))
        counts[index] = count
        return config.with_settings({name: counts})

    def is_too_many(count: int) -> bool:
        larger = with_count(count)
        added = _layer_names(larger) - _layer_names(config)
        return not added or not added <= _whole_layers(fit(stored, larger, hypothesis))

    enough = 1
    while not is_too_many(2 * enough):
        enough *= 2
    further = bisect_left(range(enough + 1, 2 * enough), x=True, key=is_too_many)
    return with_count(enough + further)


def _layer_names(config: ModelConfig) -> set[str]:
    return {layer.name for layer in config.layers}
