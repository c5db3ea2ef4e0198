"""Sort two models' layers into groups, so that a layer's partner can only be in its own."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from ..tables.vocabulary import vocabulary
from .kinds import Signature
from .layers import FoundLayer, Third

THIRDS = ("query", "key", "value")


@dataclass
class LayerGroup:
    source: list[FoundLayer] = field(default_factory=list)
    target: list[FoundLayer] = field(default_factory=list)

    @property
    def layers(self) -> list[FoundLayer]:
        return self.source + self.target

    @property
    def is_balanced(self) -> bool:
        return len(self.source) == len(self.target)

    @property
    def is_open(self) -> bool:
        """Whether its layers can pair in more than one way."""
        return bool(self.source and self.target) and len(self.source) + len(self.target) > 2

    @property
    def sides(self) -> tuple[list[FoundLayer], list[FoundLayer]]:
        return self.source, self.target


def by_signature(layers: LayerGroup) -> list[LayerGroup]:
    """Layers that kind and shape cannot tell apart. One that may be of two kinds joins the two."""
    ours = _with_projections_unfused(layers.source, layers.target)
    theirs = _with_projections_unfused(layers.target, layers.source)
    shared = _signature_counts(ours).keys() & _signature_counts(theirs).keys()

    joined = _JoinedSignatures()
    signature_of: dict[FoundLayer, Signature] = {}
    for layer in ours + theirs:
        signatures = [signature for signature in layer.interpretations if signature in shared]
        signature_of[layer] = signatures[0] if signatures else layer.first_signature
        for other in signatures[1:]:
            joined.join(signatures[0], other)

    groups: dict[Signature, LayerGroup] = {}
    for layer in ours:
        groups.setdefault(joined.leader(signature_of[layer]), LayerGroup()).source.append(layer)
    for layer in theirs:
        groups.setdefault(joined.leader(signature_of[layer]), LayerGroup()).target.append(layer)
    return list(groups.values())


class _JoinedSignatures:
    """Disjoint sets of signatures, each known by one of its members."""

    def __init__(self) -> None:
        self._joined_to: dict[Signature, Signature] = {}

    def leader(self, signature: Signature) -> Signature:
        while signature in self._joined_to:
            signature = self._joined_to[signature]
        return signature

    def join(self, first: Signature, second: Signature) -> None:
        if self.leader(first) != self.leader(second):
            self._joined_to[self.leader(second)] = self.leader(first)


def _signature_counts(layers: Sequence[FoundLayer]) -> Counter[Signature]:
    return Counter(signature for layer in layers for signature in layer.interpretations)


def _with_projections_unfused(
    ours: Sequence[FoundLayer], theirs: Sequence[FoundLayer]
) -> list[FoundLayer]:
    """Our layers, with a linear one as its thirds where they have three layers instead of it."""
    our_counts = _signature_counts(ours)
    their_counts = _signature_counts(theirs)

    def is_fused(whole: Signature) -> bool:
        if their_counts[whole] or any(shape[0] % 3 for _, shape in whole.shapes):
            return False
        third = _third_of(whole)
        their_surplus = their_counts[third] - our_counts[third]
        return their_surplus >= 3 * our_counts[whole]

    layers = []
    for layer in ours:
        linear = [found for found in layer.interpretations if found.plain_kind == "linear"]
        is_plain = not layer.third and not layer.reparametrisation
        if linear and is_plain and is_fused(linear[0]):
            layers += _thirds(layer, linear[0])
        else:
            layers.append(layer)
    return layers


def _third_of(whole: Signature) -> Signature:
    shapes = tuple((role, (shape[0] // 3, *shape[1:])) for role, shape in whole.shapes)
    return Signature(whole.plain_kind, shapes)


def _thirds(whole: FoundLayer, signature: Signature) -> list[FoundLayer]:
    third = _third_of(signature)
    reading = replace(whole.interpretations[signature], shapes=third.shapes)
    return [
        FoundLayer(
            name=f"{whole.name}.{word}",
            tensors=whole.tensors,
            interpretations={third: reading},
            position=whole.position,
            third=Third(whole, index),
            path=whole.path,
            place=whole.place.inner(word),
            stored=whole.stored,
        )
        for index, word in enumerate(THIRDS)
    ]


def split_by_words(group: LayerGroup) -> Iterator[LayerGroup]:
    """Divide a group by each word that equally many of its layers have on both sides."""
    word = _surest_dividing_word(group)
    if word is None:
        yield group
        return
    having = LayerGroup(
        source=[layer for layer in group.source if word in layer.words],
        target=[layer for layer in group.target if word in layer.words],
    )
    lacking = LayerGroup(
        source=[layer for layer in group.source if word not in layer.words],
        target=[layer for layer in group.target if word not in layer.words],
    )
    yield from split_by_words(having)
    yield from split_by_words(lacking)


def _surest_dividing_word(group: LayerGroup) -> str | None:
    ours = Counter(word for layer in group.source for word in layer.words)
    theirs = Counter(word for layer in group.target for word in layer.words)
    size = max(len(group.source), len(group.target))
    dividing = {word for word, count in ours.items() if count == theirs[word] and count < size}
    for word in vocabulary().telling_words:
        if word in dividing:
            return word
    return min(dividing, default=None)
