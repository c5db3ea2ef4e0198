"""Two models' layers in groups, which evidence divides until each holds one pair."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Sequence

from .groups import LayerGroup
from .layers import FoundLayer
from .pairs import LayerPair

Features = Callable[[FoundLayer], Iterable[Hashable]]
Divider = Callable[[LayerGroup], Sequence[LayerGroup]]


class Partition:
    def __init__(self, groups: Sequence[LayerGroup]) -> None:
        self.groups = list(groups)
        # A number for each layer, which it shares with the others of its group.
        self.colours = {
            layer: number for number, group in enumerate(groups) for layer in group.layers
        }
        self.by_order: set[FoundLayer] = set()  # the source's layers that order helped to pair

    def copy(self) -> "Partition":
        other = Partition(self.groups)
        other.by_order = set(self.by_order)
        return other

    def group_of(self, layer: FoundLayer) -> LayerGroup:
        return self.groups[self.colours[layer]]

    def open_groups(self) -> list[LayerGroup]:
        return [group for group in self.groups if group.is_open]

    def partner(self, layer: FoundLayer) -> FoundLayer | None:
        group = self.group_of(layer)
        if len(group.source) != 1 or len(group.target) != 1:
            return None
        return group.target[0] if layer is group.source[0] else group.source[0]

    def pairs(self) -> list[LayerPair]:
        return [
            LayerPair(group.source[0], group.target[0], group.source[0] in self.by_order)
            for group in self.groups
            if len(group.source) == len(group.target) == 1
        ]

    def divide(self, divider: Divider) -> bool:
        """Offer each open group to `divider`. True if it divided any."""
        divisions = [(group, divider(group)) for group in self.open_groups()]
        return any([self.replace(group, parts) for group, parts in divisions])

    def replace(self, group: LayerGroup, parts: Sequence[LayerGroup]) -> bool:
        """Unless that would pair layers which cannot be of one kind."""
        parts = [part for part in parts if part.layers]
        if len(parts) < 2 or not all(map(_is_possible, parts)):
            return False
        numbers = [self.colours[group.layers[0]]]
        numbers += range(len(self.groups), len(self.groups) + len(parts) - 1)
        self.groups[numbers[0]] = parts[0]
        self.groups += parts[1:]
        for number, part in zip(numbers, parts):
            self.colours.update(dict.fromkeys(part.layers, number))
        return True


def _is_possible(group: LayerGroup) -> bool:
    if not group.is_balanced:
        return True
    ours, theirs = (
        {key for layer in side for key in layer.interpretations} for side in group.sides
    )
    return all(
        not ours.isdisjoint(theirs.intersection(layer.interpretations)) for layer in group.layers
    )


def by_features(group: LayerGroup, features: Features) -> list[LayerGroup]:
    """A feature counts if equally many layers have it on both sides.

    Where two features contradict each other, the layers that they are about stay together.
    """
    of_layer = {layer: set(features(layer)) for layer in group.layers}
    ours, theirs = (
        Counter(feature for layer in side for feature in of_layer[layer]) for side in group.sides
    )
    even = {feature for feature, count in ours.items() if count == theirs[feature]}
    parts: dict[frozenset[Hashable], LayerGroup] = {}
    for index, side in enumerate(group.sides):
        for layer in side:
            part = parts.setdefault(frozenset(of_layer[layer] & even), LayerGroup())
            part.sides[index].append(layer)
    found = [part for part in parts.values() if part.is_balanced]
    return [*found, without(group, [layer for part in found for layer in part.layers])]


def without(group: LayerGroup, layers: Iterable[FoundLayer]) -> LayerGroup:
    taken = set(layers)
    return LayerGroup(*([layer for layer in side if layer not in taken] for side in group.sides))


def one_to_one(source: Iterable[FoundLayer], target: Iterable[FoundLayer]) -> list[LayerGroup]:
    return [LayerGroup([ours], [theirs]) for ours, theirs in zip(source, target)]
