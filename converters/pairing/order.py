"""The order in which a model defines its layers, as far as its file shows that."""

import re
from collections.abc import Sequence
from functools import cache, cmp_to_key
from itertools import pairwise

from ..tables import resources
from . import knowledge
from .layers import Layer, Side

# What Keras calls a layer that was given no name. The number counts that class's layers as they are made.
AUTOMATIC = re.compile(
    r"(dense|embedding|conv[123]d\w*?|depthwise_conv2d|[a-z]+_normalization|p_re_lu)(?:_(\d+))?"
)


def in_order(layers: Sequence[Layer], side: Side) -> list[Layer] | None:
    """None where the file does not tell."""
    if (
        not side.checkpoint.is_ordered
    ):  # an embedding takes ids, so nothing of its shape comes before it
        tables = [
            layer
            for layer in layers
            if {guise.kind for guise in layer.guises.values()} == {"embedding"}
        ]
        if 0 < len(tables) < len(layers):
            first, rest = (
                in_order(tables, side),
                in_order([layer for layer in layers if layer not in tables], side),
            )
            return first and rest and first + rest
    made = [
        AUTOMATIC.fullmatch(layer.label) if side.framework == "tf" else None for layer in layers
    ]
    numbers = {int(found[2] or 0): layer for found, layer in zip(made, layers) if found}
    if len(numbers) == len(layers) and len({found[1] for found in made if found}) == 1:
        return [numbers[number] for number in sorted(numbers)]
    if side.checkpoint.is_ordered:
        return sorted(
            layers, key=lambda layer: (layer.position, layer.third[1] if layer.third else 0)
        )
    for names in (
        {layer: layer.name for layer in layers},
        {layer: layer.label for layer in layers},
    ):
        ordered = [
            layer
            for layer, _ in sorted(names.items(), key=lambda item: cmp_to_key(_compare)(item[1]))
        ]
        if all(_compare(names[first], names[second]) < 0 for first, second in pairwise(ordered)):
            return ordered
    return None


@cache
def _parts(name: str) -> list[tuple[str, list[int]]]:
    """Each segment's text without its numbers, and those. A bare `dense` is `dense_0`."""
    segments = re.split(r"[./]", name)
    return [
        (re.sub(r"_?\d+", "", text), [*map(int, re.findall(r"\d+", text))]) for text in segments
    ]


def _compare(first: str, second: str) -> int:
    """By the first segment in which two names differ; 0 if that gives no order."""
    for (ours, our_numbers), (theirs, their_numbers) in zip(_parts(first), _parts(second)):
        if ours.removesuffix("_reverse") == theirs.removesuffix("_reverse"):
            if (our_numbers, ours) != (their_numbers, theirs):
                return -1 if (our_numbers, ours) < (their_numbers, theirs) else 1
        else:
            return _compare_words(ours, theirs)
    return 0


@cache
def _compare_words(first: str, second: str) -> int:
    ours, theirs = knowledge.words(first), knowledge.words(second)
    for order in resources.shipped("automap")["orders"]:
        ranks = [
            [rank for rank, word in enumerate(order) if word in words]
            for words in (ours - theirs, theirs - ours)
        ]
        if len(ranks[0]) == len(ranks[1]) == 1:
            return -1 if ranks[0] < ranks[1] else 1
    return 0
