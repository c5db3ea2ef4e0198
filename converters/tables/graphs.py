"""What the layer graph in a Keras file must be, for the file to be one of a family's models."""

from collections.abc import Mapping
from typing import NamedTuple

from .document import Section
from .family import Family
from .names import KnownNames


class Graphs(NamedTuple):
    # The classes of layers that compute nothing in inference.
    passive: tuple[str, ...]
    # The family's settings in which a config may differ from the file, as only training reads them.
    training: tuple[str, ...]
    # For each head that plain Keras layers can make, those from the backbone to the result.
    heads: Mapping[str, list[str]]


def compile_graphs(entry: Section, family: Family, known: KnownNames) -> Graphs:
    entry.allow("passive", "training", "heads")
    heads = entry.section("heads")
    for name in heads:
        known.require(heads.place_of(name), "head", name, family.heads)
    return Graphs(
        passive=tuple(entry.several("passive", str)),
        training=tuple(entry.several("training", str)),
        heads={name: heads.several(name, str) for name in heads},
    )
