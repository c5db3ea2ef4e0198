"""Divide groups by all the evidence that is stronger than the order of definition."""

import re
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from functools import partial
from itertools import pairwise

from .groups import LayerGroup, split_by_words
from .layers import FoundLayer, LayeredModel, ModelPair
from .order import Grounds, arranged, in_order
from .partition import Partition, by_features, one_to_one, without
from .places import LayerPlace, Segments, outline, without_numbers

LayerSets = list[list[FoundLayer]]


class Structure:
    """What the two models' names, settings and runs say of where each layer belongs."""

    def __init__(self, models: ModelPair, partition: Partition) -> None:
        self._models = models
        ours, theirs = (
            [layer for group in partition.groups for layer in group.sides[side]] for side in (0, 1)
        )
        self._sides = ours, theirs
        self._model_of = dict.fromkeys(ours, models.source) | dict.fromkeys(theirs, models.target)
        self._blocks = _shared_blocks(ours, theirs, partition)
        self._roles = [
            members for side in self._sides for members in _sets(side, LayerPlace.roles).values()
        ]
        self._spellings = _shared_spellings(ours, theirs)
        self._shares_names = _has_the_others_names(ours, theirs)
        self._feeders = _feeders(ours, models.source) | _feeders(theirs, models.target)

    def refine(self, partition: Partition) -> None:
        """After each success, the stronger kinds of evidence have their turn again."""
        steps: list[Callable[[], bool]] = [
            lambda: partition.divide(self._by_same_names),
            lambda: partition.divide(self._by_running),
            lambda: _divide_by_contents(partition, self._blocks),
            lambda: partition.divide(self._by_like_names),
            lambda: partition.divide(partial(self._norms_by_feeders, partition)),
            lambda: partition.divide(lambda group: list(split_by_words(group))),
            # In a block that lacks its first convolution, `bn1` has the shape of another's `bn2`.
            lambda: _divide_by_contents(partition, self._roles, with_norms=False),
            lambda: partition.divide(partial(by_features, features=self._shared_segments)),
        ]
        while partition.open_groups() and any(step() for step in steps):
            pass

    def _by_same_names(self, group: LayerGroup) -> list[LayerGroup]:
        """A name that is all numbers is too weak for this."""
        if any(layer.place.is_counted for layer in group.layers):
            return []
        ours, theirs = ({layer.place: layer for layer in side} for side in group.sides)
        is_named = all(re.search(r"[^\d./]", layer.name) for layer in group.layers)
        if len(ours) + len(theirs) != len(group.layers) or not is_named:
            return []
        shared = [place for place in ours if place in theirs]
        pairs = one_to_one((ours[place] for place in shared), (theirs[place] for place in shared))
        rest = without(group, (layer for pair in pairs for layer in pair.layers))
        # With a layer more on one side, the numbers after it have moved up.
        is_whole = not rest.layers or (self._shares_names and not (rest.source and rest.target))
        return [*pairs, rest] if is_whole else []

    def _by_like_names(self, group: LayerGroup) -> list[LayerGroup]:
        """Where each layer has the words and numbers of one on the other side, it is no chance."""
        if self._models.source.has_keras_3_paths != self._models.target.has_keras_3_paths:
            return []  # one side's numbers are Keras's counts of a class, which nobody chose
        ours, theirs = (
            {(layer.words, *re.findall(r"\d+", layer.name)): layer for layer in side}
            for side in group.sides
        )
        if len(ours) + len(theirs) != len(group.layers) or theirs.keys() != ours.keys():
            return []
        return one_to_one(ours.values(), [theirs[name] for name in ours])

    def _by_running(self, group: LayerGroup) -> list[LayerGroup]:
        """Where numbers give the order on both sides, another stride is a fault to be warned of."""
        parts = by_features(group, self._behaviour)
        if len(parts) <= 2 and not parts[-1].layers:
            return []
        steps = {
            step
            for side, model in zip(group.sides, self._models)
            for step in arranged(side, model)[1]
        }
        return [] if steps == {Grounds.NAMES} else parts

    def _behaviour(self, layer: FoundLayer) -> Iterator[Hashable]:
        model = self._model_of[layer]
        is_second_half = "pointwise" in "".join(layer.possible_kinds)
        settings = {} if is_second_half else model.settings_of(layer)
        for name in ("stride", "dilation"):
            if name in settings:
                yield name, str(settings[name])
        if call := model.call_of(layer):
            yield call.result_size

    def _shared_segments(self, layer: FoundLayer) -> set[str]:
        return self._spellings.intersection(layer.place.segments)

    def _norms_by_feeders(self, partition: Partition, group: LayerGroup) -> list[LayerGroup]:
        """A norm stays with the layer whose result it takes."""
        if not group.source[0].is_norm or not group.is_balanced:
            return []
        ours, theirs = (
            {partition.colours.get(self._feeders.get(norm, norm)): norm for norm in side}
            for side in group.sides
        )
        are_settled = all(
            norm in self._feeders and partition.partner(self._feeders[norm])
            for norm in group.layers
        )
        if are_settled and ours.keys() == theirs.keys() and len(ours) == len(group.source):
            return one_to_one(ours.values(), [theirs[colour] for colour in ours])
        return []


def _has_the_others_names(ours: Sequence[FoundLayer], theirs: Sequence[FoundLayer]) -> bool:
    """Whether the two differ only in layers with names, and not just numbers, of their own."""
    first, second = ({layer.place.segments for layer in side} for side in (ours, theirs))
    shared = {outline(segments) for segments in first & second}
    return shared.isdisjoint(map(outline, first ^ second))


def _sets(
    layers: Sequence[FoundLayer], keys: Callable[[LayerPlace], Iterable[Segments]]
) -> dict[Segments, list[FoundLayer]]:
    members: dict[Segments, list[FoundLayer]] = {}
    for layer in layers:
        for key in dict.fromkeys(keys(layer.place)):
            members.setdefault(key, []).append(layer)
    return {key: found for key, found in members.items() if len(found) > 1}


def _contents(members: Sequence[FoundLayer], partition: Partition) -> tuple[int, ...]:
    return tuple(sorted(partition.colours[layer] for layer in members))


def _shared_blocks(
    ours: Sequence[FoundLayer], theirs: Sequence[FoundLayer], partition: Partition
) -> LayerSets:
    """The blocks of those sorts that both models have.

    One model may put a norm with the convolution before it, and the other with the one after it.
    A few such blocks have the same shapes by chance, so a sort counts only if it matches widely.
    """
    sides = [_sets(side, LayerPlace.blocks) for side in (ours, theirs)]
    counts = [
        Counter(_contents(members, partition) for members in set(map(tuple, side.values())))
        for side in sides
    ]
    sorts: list[dict[tuple[Segments, bool], LayerSets]] = [{}, {}]
    for side, by_sort in zip(sides, sorts):
        for key, members in side.items():
            by_sort.setdefault((outline(key), len(members) == 2), []).append(members)
    wholes = [
        {sort: sorted(_contents(item, partition) for item in side[sort]) for sort in side}
        for side in sorts
    ]
    shared: LayerSets = []
    for index in (0, 1):
        others = {tuple(contents) for contents in wholes[1 - index].values() if len(contents) > 1}
        for sort, contents in wholes[index].items():
            _, are_small = sort
            matched = sum(counts[0][found] == counts[1][found] for found in contents)
            if matched >= len(contents) / (1 if are_small else 2) or tuple(contents) in others:
                shared += sorts[index][sort]
    return shared


def _divide_by_contents(partition: Partition, sets: LayerSets, *, with_norms: bool = True) -> bool:
    """Layers that share a set on one side share one with the same contents on the other."""
    numbers: dict[tuple[int, ...], int] = {}
    of_layer: dict[FoundLayer, list[int]] = {}
    for members in sets:
        contents = _contents(members, partition)
        if contents[0] != contents[-1]:  # a number of like layers says nothing of which they are
            number = numbers.setdefault(contents, len(numbers))
            for layer in members:
                if with_norms or not layer.is_norm:
                    of_layer.setdefault(layer, []).append(number)
    return partition.divide(partial(by_features, features=lambda layer: of_layer.get(layer, ())))


def _shared_spellings(ours: Sequence[FoundLayer], theirs: Sequence[FoundLayer]) -> set[str]:
    """Segments such as `branch3x3_2`, where both models number that stem in the same way."""
    sides: list[dict[str, set[str]]] = [{}, {}]
    for by_stem, layers in zip(sides, (ours, theirs)):
        for layer in layers:
            for segment in layer.place.segments[: -1 if layer.place.is_counted else None]:
                by_stem.setdefault(without_numbers(segment), set()).add(segment)
    return {
        segment
        for stem, segments in sides[0].items()
        if stem and len(segments) > 1 and segments == sides[1].get(stem)
        for segment in segments
    }


def _feeders(layers: Sequence[FoundLayer], model: LayeredModel) -> dict[FoundLayer, FoundLayer]:
    """For each norm, the layer before it: by a Keras file's graph, the model's order, or names."""
    by_given_name = {model.given_name(layer): layer for layer in layers if model.is_keras}
    by_graph = {}
    for layer in by_given_name.values():
        earlier = (
            by_given_name.get(name) for name in model.keras.upstream(model.given_name(layer))
        )
        if layer.is_norm and (feeder := next(filter(None, earlier), None)):
            by_graph[layer] = feeder
    if by_graph:
        return by_graph
    if not model.checkpoint.is_ordered:
        return _feeders_by_names(layers)
    ran = [layer for layer in layers if model.call_of(layer)]
    ordered = in_order(ran or layers, model) or []
    return {norm: layer for layer, norm in pairwise(ordered) if norm.is_norm and not layer.is_norm}


def _feeders_by_names(layers: Sequence[FoundLayer]) -> dict[FoundLayer, FoundLayer]:
    """A norm's one companion in its module, or the layer with the number before its own."""
    by_parent: dict[Segments, list[FoundLayer]] = {}
    for layer in layers:
        if not layer.place.is_counted:
            by_parent.setdefault(layer.place.segments[:-1], []).append(layer)
    by_place = {layer.place.segments: layer for layer in layers}
    by_role: dict[Segments, dict[FoundLayer, FoundLayer]] = {}
    for parent, members in by_parent.items():
        for norm in (layer for layer in members if layer.is_norm):
            last = "".join(norm.place.segments[-1:])
            feeder = None
            if last.isdecimal():
                feeder = by_place.get((*parent, str(int(last) - 1)))
            elif len(members) == 2:
                feeder = members[members[0] is norm]
            if feeder and feeder.first_signature.is_convolution:
                by_role.setdefault((*outline(parent), last), {})[norm] = feeder
    feeders: dict[FoundLayer, FoundLayer] = {}
    for found in by_role.values():
        # Where the norms come first, some are as wide as their convolutions' inputs and no outputs.
        shapes = [(norm.first_signature, item.first_signature) for norm, item in found.items()]
        if all(norm.width == item.shape_of("weight")[0] for norm, item in shapes):
            feeders |= found
    return feeders
