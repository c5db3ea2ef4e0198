"""Pair two models' layers: by kind and shape, then by the words in their names, then by order."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from ..errors import ConversionError
from ..tensors.dtypes import FLOATS
from ..text import listing
from . import knowledge
from .layers import Layer, Side, Signature, identity
from .order import in_order

THIRDS = ("query", "key", "value")
NORMS = ("batch_norm", "layer_norm")
Group = tuple[list[Layer], list[Layer]]


@dataclass(frozen=True)
class Pair:
    source: Layer
    target: Layer
    by_order: bool = False

    @property
    def signatures(self) -> list[Signature]:
        return [signature for signature in self.source.guises if signature in self.target.guises]


@dataclass
class Matching:
    pairs: list[Pair] = field(default_factory=list)
    undecided: list[Group] = field(default_factory=list)
    # Tensors of whole numbers that only one side has: positions and masks, which a model makes for itself.
    buffers: Group = field(default_factory=lambda: ([], []))
    # Layers that only one side has, but that are tied to another of that side: each with that other.
    copies: list[tuple[Layer, Layer]] = field(default_factory=list)


def match(source: Side, target: Side) -> Matching:
    result, sides = Matching(), (source, target)
    layers = _unfused(source.layers, target.layers), _unfused(target.layers, source.layers)
    groups = [_balanced(group, sides, result) for group in _groups(*layers)]
    _require_balance([group for group in groups if len(group[0]) != len(group[1])], sides)
    # Norms come last, as they may follow the layers whose output they take.
    for group in sorted(filter(any, groups), key=lambda group: group[0][0].kind in NORMS):
        _refine(group, sides, result)
    return result


def _unfused(ours: Sequence[Layer], theirs: Sequence[Layer]) -> list[Layer]:
    """Each linear layer as its thirds, where the other side has three such layers instead of it."""
    our_counts, their_counts = (
        Counter(key for layer in side for key in layer.guises) for side in (ours, theirs)
    )
    result = []
    for layer in ours:
        signature = next((key for key in layer.guises if key[0] == "linear"), None)
        if (
            signature
            and not their_counts[signature]
            and all(shape[0] % 3 == 0 for _, shape in signature[1])
        ):
            third = (
                "linear",
                tuple((role, (shape[0] // 3, *shape[1:])) for role, shape in signature[1]),
            )
            if their_counts[third] - our_counts[third] >= 3 * our_counts[signature]:
                guises = {third: layer.guises[signature]}
                result += [
                    Layer(
                        f"{layer.name}.{word}",
                        layer.tensors,
                        guises,
                        layer.position,
                        third=(layer, index),
                    )
                    for index, word in enumerate(THIRDS)
                ]
                continue
        result.append(layer)
    return result


def _groups(ours: Sequence[Layer], theirs: Sequence[Layer]) -> list[Group]:
    """Layers that kind and shape cannot tell apart. One that may be of two kinds joins the groups of both."""
    shared = {key for layer in ours for key in layer.guises} & {
        key for layer in theirs for key in layer.guises
    }
    leaders: dict[Signature, Signature] = {}

    def leader(signature: Signature) -> Signature:
        while (signature := leaders.setdefault(signature, signature)) != leaders[signature]:
            pass
        return signature

    keys = {
        layer: [key for key in layer.guises if key in shared] or [*layer.guises][:1]
        for layer in (*ours, *theirs)
    }
    for first, *others in keys.values():
        leaders.update({leader(other): leader(first) for other in others})
    groups: dict[Signature, Group] = {}
    for index, side in enumerate((ours, theirs)):
        for layer in side:
            groups.setdefault(leader(keys[layer][0]), ([], []))[index].append(layer)
    return list(groups.values())


def _balanced(group: Group, sides: tuple[Side, Side], result: Matching) -> Group:
    """Set aside what the larger side may have to spare."""
    if len(group[0]) != len(group[1]):
        index = len(group[1]) > len(group[0])
        firsts: dict[tuple[object, ...], Layer] = {}
        for layer in list(group[index]):
            first = (
                layer if layer.third else firsts.setdefault(identity(layer, sides[index]), layer)
            )
            if first is not layer:
                result.copies.append((layer, first))
            elif not group[not index] and not any(
                tensor.dtype in FLOATS or "complex" in tensor.dtype
                for tensor in layer.tensors.values()
            ):
                result.buffers[index].append(layer)
            else:
                continue
            group[index].remove(layer)
    return group


def _require_balance(groups: Sequence[Group], sides: tuple[Side, Side]) -> None:
    lines = []
    for group in groups:
        for ours, theirs in _split_by_words(group):
            if len(ours) != len(theirs):
                lines.append(
                    f"{len(ours)} in the source and {len(theirs)} in the target ({(ours or theirs)[0].kind}):"
                )
                lines += [f"  source: {layer}" for layer in ours] + [
                    f"  target: {layer}" for layer in theirs
                ]
    if any(
        layer.kind == "gru_reset_before" for group in groups for side in group for layer in side
    ):
        lines.insert(
            0,
            "A Keras GRU with reset_after=False is another function. Build it with reset_after=True.",
        )
    if lines:
        raise ConversionError(
            f"{sides[1].source.path}: its layers are not those of {sides[0].source.path}. Mend the port, "
            f"looking at sizes and biases, and save it again.{listing(lines, 400)}"
        )


def _split_by_words(group: Group) -> Iterator[Group]:
    """Divide by each word that equally many layers have on both sides."""
    ours, theirs = (Counter(word for layer in side for word in layer.words) for side in group)
    rank = {word: index for index, word in enumerate(knowledge.known("words"))}
    usable = [word for word, count in ours.items() if theirs[word] == count < max(map(len, group))]
    if not usable:
        yield group
        return
    word = min(usable, key=lambda word: (rank.get(word, len(rank)), word))
    for has in (True, False):
        first, second = (
            [layer for layer in side if (word in layer.words) == has] for side in group
        )
        yield from _split_by_words((first, second))


def _refine(group: Group, sides: tuple[Side, Side], result: Matching) -> None:
    following = (
        _following_producers(group, sides, result.pairs) if group[0][0].kind in NORMS else {}
    )
    for ours, theirs in _split_by_words(group):
        by_name = {_outline(layer): layer for layer in theirs}
        if len(ours) == 1:
            pairs = [Pair(ours[0], theirs[0])]
        elif (
            len(by_name) == len(theirs)
            and by_name.keys() == set(map(_outline, ours))
            and not _are_counted(sides)
        ):
            pairs = [Pair(layer, by_name[_outline(layer)]) for layer in ours]
        elif {following.get(layer) for layer in ours} == set(theirs):
            pairs = [Pair(layer, following[layer], by_order=True) for layer in ours]
        else:
            orders = in_order(ours, sides[0]) or (), in_order(theirs, sides[1]) or ()
            pairs = [Pair(first, second, by_order=True) for first, second in zip(*orders)]
        if pairs and all(pair.signatures for pair in pairs):
            result.pairs += pairs
        else:
            result.undecided.append((ours, theirs))


def _outline(layer: Layer) -> tuple[frozenset[str], tuple[str, ...]]:
    """A name's telling words and its numbers. Where every layer has its like on the other side, that is no chance."""
    return layer.words, tuple(re.findall(r"\d+", layer.name))


def _are_counted(sides: tuple[Side, Side]) -> bool:
    """Whether one side's numbers are Keras's counts of a class, which nobody chose."""
    return (sides[0].format == "keras3") != (sides[1].format == "keras3")


def channels(layer: Layer, signature: Signature, kinds: str = "") -> tuple[int, int]:
    """The channels that a convolution takes, in each group, and gives. `kinds` is what else is known of it."""
    shapes = dict(signature[1])
    gives, takes = shapes["weight"][:2]
    if "transpose" in layer.guises[signature].kind + kinds:
        gives, takes = takes, gives
    return takes, shapes.get("bias", (gives,))[0]


def _following_producers(
    norms: Group, sides: tuple[Side, Side], pairs: Sequence[Pair]
) -> dict[Layer, Layer]:
    """Where each convolution of a width has its norm, the norms pair as those do.

    Two ports may define a block's shortcut at different points. Its convolution's shape tells; its norm's does not.
    """
    width = dict(next(iter(norms[0][0].guises))[1])["weight"][0]
    producers = [
        pair
        for pair in pairs
        if pair.signatures[0][0].startswith("conv")
        and channels(pair.source, pair.signatures[0], pair.target.guises[pair.signatures[0]].kind)[
            1
        ]
        == width
    ]
    orders = [
        in_order(layers, side)
        for side, own, group in zip(
            sides, ([pair.source for pair in producers], [pair.target for pair in producers]), norms
        )
        for layers in (own, group)
    ]
    if len(producers) != len(norms[0]) or not all(orders):
        return {}
    ours, theirs = (dict(zip(orders[start] or (), orders[start + 1] or ())) for start in (0, 2))
    return {ours[pair.source]: theirs[pair.target] for pair in producers}
