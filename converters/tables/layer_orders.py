"""The order in which keras-hub counts a backbone's layers, as mappings/adapters/ states it."""

from collections.abc import Collection, Iterator
from functools import cache
from itertools import count, takewhile
from pathlib import PurePosixPath
from typing import NamedTuple

from . import document, resources

FILE = resources.MAPPINGS / "adapters" / "keras-hub.yaml"
LEAD = "layers/"
VARIABLES = "/vars/"


class _BackboneOrder(NamedTuple):
    before: list[str]
    blocks: list[str]
    in_block: list[str]
    after: list[str | list[str]]  # a list gives a choice

    def orders(self, present: Collection[str]) -> Iterator[list[str]]:
        """One for each kind of block that is present."""
        after = [_chosen(entry, present) for entry in self.after]
        for kind in filter(present.__contains__, self.blocks):
            names = (f"{kind}_{number}" if number else kind for number in count())
            order = list(self.before)
            for block in takewhile(present.__contains__, names):
                inner = (f"{block}/{layer}" for layer in self.in_block)
                order += [block, *filter(present.__contains__, inner)]
            yield order + after


def _chosen(entry: str | list[str], present: Collection[str]) -> str:
    choices = [entry] if isinstance(entry, str) else entry
    return next(filter(present.__contains__, choices), choices[0])


@cache
def _backbones() -> list[_BackboneOrder]:
    entries = document.load(FILE).several("backbones", document.Section)
    return [
        _BackboneOrder(*(entry.take(key, list, []) for key in _BackboneOrder._fields))
        for entry in entries
    ]


def counted_layers(names: Collection[str]) -> list[str]:
    """The layers that hold tensors of these names, in order. Empty for a backbone not listed."""
    present: set[str] = set()
    for name in names:
        layer = PurePosixPath(name.partition(VARIABLES)[0].removeprefix(LEAD))
        present.update(map(str, [layer, *layer.parents[:-1]]))
    for backbone in _backbones():
        for order in backbone.orders(present):
            if set(order) == present:
                return [LEAD + layer for layer in order]
    return []
