"""With no config, find the settings that say which layers there are by trying them out."""

import itertools
from collections.abc import Iterator, Sequence
from dataclasses import replace

from ..tables.family import Family, Search
from ..tables.family_settings import stated
from ..tables.layout import Layout
from . import to_canonical
from .canonical_model import CanonicalModel
from .fitting import Hypothesis, StoredWeights, fit
from .model_config import ModelConfig


def config_from_tensors(
    stored: StoredWeights, family: Family, search: Search, layouts: Sequence[Layout]
) -> ModelConfig | None:
    fitting = []
    for smallest in _smallest_configs(stored, family, search):
        for layout in layouts:
            model = _grown(stored, to_canonical.read(stored, smallest, [layout]), search.grow)
            is_nearly_whole = len(model.plan.missing) < len(model.plan.outputs) // 10
            if is_nearly_whole and not model.plan.misfits:
                fitting.append(model)
    if not fitting:
        return None
    config = max(fitting, key=lambda model: len(_whole_layers(model))).config
    return replace(config, notes=(search.says.render(config.settings),))


def _smallest_configs(
    stored: StoredWeights, family: Family, search: Search
) -> Iterator[ModelConfig]:
    """One for each choice of the `choose` settings, with every count of the `grow` ones at 1."""
    empty = ModelConfig(family, {"model_type": family.name}, stored.where)
    ones = {name: [1] * len(family.settings.defaults[name]) for name in search.grow}
    for values in itertools.product(*search.choose.values()):
        yield empty.with_settings(dict(zip(search.choose, values)) | ones)


def _whole_layers(model: CanonicalModel) -> set[str]:
    """The layers that the source has, in the right shapes."""
    shapes = {name: traced.tensor.shape for name, traced in model.plan.outputs.items()}
    return {
        layer.name
        for layer in model.layers
        if all(shapes.get(spec.name) == spec.shape for spec in layer.tensors.values())
    }


def _grown(stored: StoredWeights, model: CanonicalModel, names: Sequence[str]) -> CanonicalModel:
    """Raise each count for as long as the source has the layers that this adds."""
    hypothesis = Hypothesis(model.layout, model.head, model.wrapper, model.prefix)
    config = model.config
    for name in names:
        for index in range(len(stated(config.content, name))):
            while True:
                counts = list(stated(config.content, name))
                counts[index] += 1
                larger = config.with_settings({name: counts})
                added = _layer_names(larger) - _layer_names(config)
                if not added or not added <= _whole_layers(fit(stored, larger, hypothesis)):
                    break
                config = larger
    return to_canonical.read(stored, config, [model.layout])


def _layer_names(config: ModelConfig) -> set[str]:
    return {layer.name for layer in config.layers}
