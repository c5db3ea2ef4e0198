"""What it takes to list the families and to tell them apart, without compiling their tables.

`make index` writes it for the shipped families. For any other it is worked out when asked for.
"""

import json
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from typing import Any, NamedTuple

from ..errors import ConversionError
from ..tables import catalog, resources
from ..tables.catalog import Catalog
from ..tables.expressions import expression
from ..tables.family import BASE, Family
from ..tables.family_settings import Config, with_settings
from ..tables.layer_tree import Layer
from ..tables.layout import Layout
from .family_links import family_links
from .model_config import ModelConfig

NUMBER = re.compile(r"[0-9]+")


class IndexedLayout(NamedTuple):
    name: str
    framework: str
    can_build: bool
    config_files: list[str]
    # Its library wrote a config for which one of these holds. They see the constants too.
    conditions: list[Any]
    constants: dict[str, str]

    def recognises(self, content: Config) -> bool:
        scope = defaultdict(lambda: None, {**content, **self.constants})
        return any(expression(written, self.name).value(scope) for written in self.conditions)


class IndexedFamily(NamedTuple):
    heads: list[str]
    layouts: list[IndexedLayout]  # each framework's default before its others


class Naming(NamedTuple):
    """The stored names that some layouts have in common, under their family's default config."""

    layouts: list[tuple[str, str]]  # each a family's name and a layout's
    model_segment: str
    patterns: list[str]


def pattern_of(name: str) -> str:
    """Without its numbers, so that a model's size says nothing about its family."""
    return NUMBER.sub("#", name)


def entry(name: str) -> IndexedFamily:
    if _is_indexed(name):
        stored = _stored()["families"][name]
        return IndexedFamily(stored["heads"], [IndexedLayout(*row) for row in stored["layouts"]])
    return _entry_of(catalog.family(name))


def ancestors(name: str) -> list[str]:
    if _is_indexed(name):
        return list(_stored()["families"][name]["ancestors"])
    return [folder.name for folder in catalog.family(name).ancestors]


def by_precedence() -> list[str]:
    """For a config that fits several: shipped families first, and parents before children."""
    shipped = catalog.current().shipped_names()
    return sorted(
        catalog.family_names(), key=lambda name: (name not in shipped, len(ancestors(name)))
    )


def backbone_size(name: str) -> int:
    """How many tensors the family's backbone has under its default config."""
    if _is_indexed(name):
        return int(_stored()["families"][name]["size"])
    return _size_of(catalog.family(name))


def namings() -> list[Naming]:
    return _namings(catalog.current())


@lru_cache(maxsize=2)
def _namings(families: Catalog) -> list[Naming]:
    indexed = set(filter(_is_indexed, families.family_names()))
    found = []
    for layouts, model_segment, patterns in _stored()["namings"]:
        visible = [(family, layout) for family, layout in layouts if family in indexed]
        found.append(Naming(visible, model_segment, patterns))
    for name in families.family_names():
        if name not in indexed:
            found += namings_of(families.family(name))
    return found


def namings_of(family: Family) -> Iterator[Naming]:
    config = _default_config(family)
    try:
        sample = _sample(config.layers)
    except ConversionError:  # a user's family may have no whole model under its defaults
        return
    for layout in catalog.layouts(family.name).values():
        try:
            links = family_links(layout, sample, config.scope(BASE, layout))
        except ConversionError:  # it may have inherited a layout that lacks some of its layers
            continue
        patterns = {pattern_of(stored) for link in links for stored in link.outputs}
        yield Naming([(family.name, layout.name)], layout.model_segment, sorted(patterns))


def _default_config(family: Family) -> ModelConfig:
    return ModelConfig(family, with_settings({}, family.settings.defaults), family.name)


def _sample(layers: Sequence[Layer]) -> list[Layer]:
    """Of layers that repeat, only the first few and the last: no rule tells the others apart."""
    alike: dict[str, list[Layer]] = defaultdict(list)
    for layer in layers:
        numbers = map(int, NUMBER.findall(layer.name))
        alike[pattern_of(layer.name) + str([min(number, 4) for number in numbers])].append(layer)
    return [layer for group in alike.values() for layer in (group[0], *group[1:][-1:])]


def _size_of(family: Family) -> int:
    layers = _default_config(family).layers
    return sum(len(layer.tensors) for layer in layers if layer.part in family.inner_parts)


def _entry_of(family: Family) -> IndexedFamily:
    layouts = catalog.layouts(family.name).values()
    return IndexedFamily(list(family.heads), [_indexed_layout(layout) for layout in layouts])


def _indexed_layout(layout: Layout) -> IndexedLayout:
    dialect = layout.dialect
    conditions = [when for when in (dialect.when, dialect.former.when) if when.written]
    used = sorted(layout.constants.keys() & {name for when in conditions for name in when.names})
    return IndexedLayout(
        name=layout.name,
        framework=layout.framework,
        can_build=layout.can_build(),
        config_files=dialect.files,
        conditions=[when.written for when in conditions],
        constants={name: layout.constants[name] for name in used},
    )


def _is_indexed(name: str) -> bool:
    return name in _stored()["families"] and not catalog.current().is_users(name)


@cache
def _stored() -> dict[str, Any]:
    content: dict[str, Any] = json.loads(resources.INDEX.read_bytes())
    return content


def as_text() -> str:
    """The index of the shipped families, from their tables. Each entry has a line."""
    families = []
    shared: dict[tuple[str, ...], Naming] = {}
    for name in catalog.current().shipped_names():
        family = catalog.family(name)
        facts = _entry_of(family)._asdict() | {
            "ancestors": [folder.name for folder in family.ancestors],
            "size": _size_of(family),
        }
        families.append(f"{json.dumps(name)}: {json.dumps(facts)}")
        for naming in namings_of(family):
            key = (naming.model_segment, *naming.patterns)
            shared.setdefault(key, naming._replace(layouts=[])).layouts.extend(naming.layouts)
    lines = [",\n".join(families), ",\n".join(map(json.dumps, shared.values()))]
    return '{{"families": {{\n{}\n}}, "namings": [\n{}\n]}}\n'.format(*lines)
