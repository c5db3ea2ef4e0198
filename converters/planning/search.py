"""With no config, find the settings that say which layers there are by trying them against the tensors."""

import itertools
from collections.abc import Sequence
from dataclasses import replace

from ..tables.family import Family
from ..tables.layout import Table
from ..tables.templates import Template
from . import to_canonical
from .model_config import Described
from .to_canonical import Model, Reading


def described_by_tensors(
    source: Reading, family: Family, tables: Sequence[Table]
) -> Described | None:
    """Try each value of the `choose` settings, and raise each count of the `grow` ones while the layers it adds fit."""
    choices, grown = family.search.section("choose"), family.search.several("grow", str)
    found: list[Model] = []
    for values in itertools.product(*choices.values()) if tables else ():
        least = {name: [1] * len(family.defaults[name]) for name in grown}
        described = Described(
            family, {"model_type": family.name, **dict(zip(choices, values)), **least}, source.where
        )
        for table in tables:
            found.append(_grown(source, to_canonical.read(source, described, [table]), grown))
    fitting = [
        model
        for model in found
        if not model.plan.misfits and len(model.plan.missing) < len(model.plan.outputs) // 10
    ]
    if not fitting:
        return None
    described = max(fitting, key=lambda model: len(_fitting(model))).described
    return replace(
        described,
        notes=(
            Template(family.search.take("says", str), family.search.place).render(
                described.settings
            ),
        ),
    )


def _fitting(model: Model) -> set[str]:
    """The layers that the source has, in the right shapes."""
    outputs = model.plan.outputs
    return {
        layer.name
        for layer in model.layers
        if all(
            spec.name in outputs and outputs[spec.name].tensor.shape == spec.shape
            for spec in layer.tensors.values()
        )
    }


def _grown(source: Reading, model: Model, names: Sequence[str]) -> Model:
    described = model.described
    for name in names:
        for index in range(len(described.config[name])):
            while True:
                counts = [count + (at == index) for at, count in enumerate(described.config[name])]
                larger = described.with_settings({name: counts})
                added = {layer.name for layer in larger.layers()} - {
                    layer.name for layer in described.layers()
                }
                tried = to_canonical.fit(
                    source, larger, model.table, model.head, model.wrapper, model.prefix
                )
                if not added <= _fitting(tried):
                    break
                described = larger
    return to_canonical.read(source, described, [model.table])
