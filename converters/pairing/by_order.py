"""Divide groups by order, the weakest evidence, wherever nothing casts doubt on it."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import accumulate, groupby, pairwise
from typing import NamedTuple

from .groups import LayerGroup
from .layers import FoundLayer, LayeredModel, ModelPair
from .order import Grounds, arranged, in_order, is_before
from .partition import Divider, Partition, one_to_one
from .places import Segments, outline, shared_length


def divide_by_order(partition: Partition, models: ModelPair, *, is_checked: bool) -> bool:
    """Take the first kind of step that helps. With `is_checked`, a run will prove the result."""
    groups = [group for group in partition.open_groups() if group.is_balanced]
    if not groups:
        return False
    judge = _OrderJudge(partition, models, groups, is_checked=is_checked)
    norms = [group for group in groups if group.source[0].is_norm]
    others = [group for group in groups if not group.source[0].is_norm]
    # Norms come last, as they may follow the layers whose results they take.
    attempts: list[tuple[list[LayerGroup], Divider]] = [
        (others, lambda group: judge.parts(group, by_names_only=True)),
        (others, lambda group: judge.parts(group, by_names_only=False)),
        (norms, lambda group: _norms_as_their_convolutions(group, partition, models)),
        (norms, lambda group: judge.parts(group, by_names_only=False)),
    ]
    for candidates, divider in attempts:
        divisions = [(group, divider(group)) for group in candidates]
        divided = [group for group, parts in divisions if partition.replace(group, parts)]
        partition.by_order.update(layer for group in divided for layer in group.source)
        if divided:
            return True
    return False


class _Succession(NamedTuple):
    """Two layers of a group that follow one another on one side."""

    first: FoundLayer
    second: FoundLayer
    step: Grounds

    @property
    def depth(self) -> int:
        return shared_length(self.first.place.segments, self.second.place.segments)

    @property
    def block(self) -> Segments:
        """The innermost that holds both."""
        return self.first.place.segments[: self.depth]

    @property
    def members(self) -> tuple[Segments, ...]:
        """The two parts of that block."""
        depth = self.depth
        return tuple(layer.place.segments[depth : depth + 1] for layer in (self.first, self.second))


def _successions(layers: Sequence[FoundLayer], steps: Sequence[Grounds]) -> list[_Succession]:
    return [
        _Succession(first, second, step) for (first, second), step in zip(pairwise(layers), steps)
    ]


class _Displaced(NamedTuple):
    """The parts of a block that have changed places with any other."""

    members: set[Segments]
    are_most: bool


class _OrderJudge:
    """Order is in doubt in a block whose other layers the two models define in different orders."""

    def __init__(
        self,
        partition: Partition,
        models: ModelPair,
        groups: Sequence[LayerGroup],
        *,
        is_checked: bool,
    ) -> None:
        self._models = models
        self._is_checked = is_checked
        self._arranged = {
            id(group): [arranged(side, model) for side, model in zip(group.sides, models)]
            for group in groups
        }
        pairs = [(pair.source, pair.target) for pair in partition.pairs()]
        for (ours, our_steps), (theirs, their_steps) in self._arranged.values():
            if Grounds.NOTHING not in our_steps + their_steps:
                pairs += zip(ours, theirs)
        self._sides = (
            _ModelOrder(dict(pairs), models.source, models.target),
            _ModelOrder({theirs: ours for ours, theirs in pairs}, models.target, models.source),
        )

    def parts(self, group: LayerGroup, *, by_names_only: bool) -> list[LayerGroup]:
        """Cut between blocks whose order is sure, even if the order within them is not."""
        (ours, our_steps), (theirs, their_steps) = self._arranged[id(group)]
        links = list(zip(_successions(ours, our_steps), _successions(theirs, their_steps)))
        faults = [self._faulty_sides(both, by_names_only=by_names_only) for both in links]
        deepest_cut: dict[int, int] = {}
        for both, faulty in zip(links, faults):
            for side in faulty:
                deepest_cut[side] = min(deepest_cut.get(side, both[side].depth), both[side].depth)
        cuts = [
            at + 1
            for at, both in enumerate(links)
            if not faults[at] and all(both[side].depth < most for side, most in deepest_cut.items())
        ]
        spans = pairwise([0, *cuts, len(ours)])
        return [LayerGroup(ours[start:end], theirs[start:end]) for start, end in spans]

    def _faulty_sides(self, links: Sequence[_Succession], *, by_names_only: bool) -> list[int]:
        steps = {link.step for link in links}
        have_run = all(
            model.call_of(layer)
            for model, link in zip(self._models, links)
            for layer in (link.first, link.second)
        )
        if self._is_checked and have_run:
            return []
        if steps == {Grounds.NAMES}:
            sizes = [side.size_of(link.block) for side, link in zip(self._sides, links)]
            inner = sizes.index(min(sizes))
            return [0, 1] if self._sides[inner].is_renumbered(links[inner].block) else []
        faulty = []
        for index, (side, link) in enumerate(zip(self._sides, links)):
            if link.step is Grounds.NAMES:
                continue
            is_unknown = link.step is Grounds.NOTHING
            is_contrary = link.step is Grounds.AGAINST_NAMES and len(steps) > 1
            if by_names_only or is_unknown or is_contrary or side.is_rearranged(link):
                faulty.append(index)
        return faulty


class _ModelOrder:
    """One model's layers, held against the order that their likely partners have."""

    def __init__(
        self, partners: dict[FoundLayer, FoundLayer], model: LayeredModel, other: LayeredModel
    ) -> None:
        self._partners = partners
        self._model = model
        self._other = other
        self._blocks: dict[Segments, list[FoundLayer]] = {}
        for layer in partners:
            for length in range(len(layer.place.segments)):
                self._blocks.setdefault(layer.place.segments[:length], []).append(layer)
        self._norms_moved: dict[Segments, bool] = {}
        self._displaced: dict[Segments, _Displaced] = {}
        self._inversions: dict[Segments, list[_Succession]] = {}

    def size_of(self, block: Segments) -> int:
        return len(self._blocks.get(block, ()))

    def is_rearranged(self, link: _Succession) -> bool:
        """Whether the two lie elsewhere in the other's block, or changed places in a repeat."""
        members = set(link.members)
        if link.first.is_norm and self._has_norms_elsewhere(link.block):
            return True
        if self._inverted_in(link.block):
            displaced = self._displaced_in(link.block)
            if members & displaced.members or displaced.are_most:
                return True
        return any(
            members == set(inverted.members)
            for block in self._repeats.get(outline(link.block), ())
            for inverted in self._inverted_in(block)
        )

    def is_renumbered(self, block: Segments) -> bool:
        """A shortcut that is defined at another point of its block leaves the numbers sound."""
        return any(
            not self._is_local(link.first, link.second, self._model)
            and not self._is_local(
                self._partners[link.second], self._partners[link.first], self._other
            )
            for link in self._inverted_in(block)
        )

    @staticmethod
    def _is_local(first: FoundLayer, second: FoundLayer, model: LayeredModel) -> bool:
        (step,) = arranged([first, second], model)[1]
        return step is not Grounds.NAMES and _Succession(first, second, step).depth > 0

    @cached_property
    def _repeats(self) -> dict[Segments, list[Segments]]:
        """By their outline, the blocks that hold an inversion."""
        repeats: dict[Segments, list[Segments]] = {}
        for block in self._blocks:
            if self._inverted_in(block):
                repeats.setdefault(outline(block), []).append(block)
        return repeats

    def _has_norms_elsewhere(self, block: Segments) -> bool:
        """Whether they follow other layers than their partners do, and are not defined apart."""
        if block not in self._norms_moved:
            layers = _of_known_kinds(self._blocks.get(block, []))
            sides = (layers, self._model), ([self._partners[at] for at in layers], self._other)
            patterns = [
                [layer.is_norm for layer in in_order(side, model) or []]
                for side, model in sides
                if model.checkpoint.is_ordered and not model.is_keras
            ]
            are_mixed = [sum(key for key, _ in groupby(pattern)) > 1 for pattern in patterns]
            are_elsewhere = are_mixed == [True, True] and patterns[0] != patterns[1]
            inverted = [link.first.first_signature for link in self._inverted_in(block)]
            self._norms_moved[block] = are_elsewhere or any(
                item.is_convolution for item in inverted
            )
        return self._norms_moved[block]

    def _displaced_in(self, block: Segments) -> _Displaced:
        if block not in self._displaced:
            members = {member for link in self._inverted_in(block) for member in link.members}
            present: set[Segments] = set()
            for ordered in self._sequences(self._blocks[block]):
                parts = [layer.place.segments[len(block) : len(block) + 1] for layer in ordered]
                present.update(parts)
                theirs = in_order([self._partners[layer] for layer in ordered], self._other) or []
                ranks = {layer: rank for rank, layer in enumerate(theirs)}
                if ranks:
                    members |= _out_of_place(parts, [ranks[self._partners[at]] for at in ordered])
            self._displaced[block] = _Displaced(members, 2 * len(members) > len(present))
        return self._displaced[block]

    def _inverted_in(self, block: Segments) -> list[_Succession]:
        if block not in self._inversions:
            links = (
                _Succession(first, second, Grounds.DEFINITION)
                for ordered in self._sequences(self._blocks.get(block, []))
                for first, second in pairwise(ordered)
            )
            self._inversions[block] = [
                link
                for link in links
                if link.depth == len(block)
                and is_before(self._partners[link.second], self._partners[link.first], self._other)
            ]
        return self._inversions[block]

    def _sequences(self, layers: list[FoundLayer]) -> Iterator[list[FoundLayer]]:
        """Norms apart from the rest, as many models define them apart."""
        by_sort: dict[object, list[FoundLayer]] = {}
        for layer in _of_known_kinds(layers):
            # Keras counts each class by itself.
            sort = frozenset(layer.possible_kinds) if layer.place.is_counted else layer.is_norm
            by_sort.setdefault(sort, []).append(layer)
        for members in by_sort.values():
            yield in_order(members, self._model) or []


def _of_known_kinds(layers: Sequence[FoundLayer]) -> list[FoundLayer]:
    """A checkpoint lists a module's bare tensors first, wherever they were defined."""
    return [layer for layer in layers if layer.name == layer.path or layer.third]


def _out_of_place(parts: Sequence[Segments], ranks: Sequence[int]) -> set[Segments]:
    """A part is in place if the same layers come before it, and after it, on both sides."""
    highest = [-1, *accumulate(ranks, max)]
    found = set()
    start = 0
    for part, run in groupby(parts):
        end = start + len(list(run))
        if highest[start] != start - 1 or highest[end] != end - 1:
            found.add(part)
        start = end
    return found


def _norms_as_their_convolutions(
    norms: LayerGroup, partition: Partition, models: ModelPair
) -> list[LayerGroup]:
    """Where each convolution of a width has its norm, the norms pair as the convolutions do.

    This is for files that give the order of each class of layers, but not that between classes.
    """
    signature = norms.source[0].first_signature
    convolutions = [
        pair
        for pair in partition.pairs()
        if pair.signature.is_convolution and pair.channels.given == signature.width
    ]
    hosts = [pair.source for pair in convolutions], [pair.target for pair in convolutions]
    norm_after: dict[FoundLayer, FoundLayer] = {}
    for model, side in zip(models, hosts):
        alike = [
            layer
            for layer in model.layers
            if signature in layer.interpretations and layer in partition.colours
        ]
        if len(alike) != len(side):
            return []
        norm_after.update(zip(in_order(side, model) or [], in_order(alike, model) or []))
        if model.checkpoint.is_ordered and not model.is_keras:
            sequence = in_order(side + alike, model) or []
            is_regular = all(layer.is_norm for layer in sequence[1::2])
            if not is_regular:
                return []
    if len(norm_after) != 2 * len(convolutions):
        return []
    partners = {norm_after[pair.source]: norm_after[pair.target] for pair in convolutions}
    if {partners[norm] for norm in norms.source} != set(norms.target):
        return []
    return one_to_one(norms.source, [partners[norm] for norm in norms.source])
