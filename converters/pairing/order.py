"""The order in which a model defines its layers, as far as its file shows that."""

import re
from collections.abc import Mapping, Sequence
from functools import cache, cmp_to_key
from itertools import pairwise
from typing import NamedTuple

from ..tables.vocabulary import vocabulary
from .layers import FoundLayer, LayeredModel
from .words import telling_words

# What Keras calls a layer that was given no name. The count rises as the class's layers are made.
AUTOMATIC_NAME = re.compile(
    r"(?P<class>dense|embedding|conv[123]d\w*?|depthwise_conv2d|[a-z]+_normalization|p_re_lu)"
    r"(?:_(?P<count>\d+))?"
)
BEFORE, UNKNOWN, AFTER = -1, 0, 1


def in_order(layers: Sequence[FoundLayer], model: LayeredModel) -> list[FoundLayer] | None:
    """None where the file does not tell."""
    if model.checkpoint.is_ordered:
        return _by_automatic_names(layers, model) or sorted(layers, key=_place_in_file)

    # An embedding takes ids, so nothing of its shape comes before it.
    embeddings = [layer for layer in layers if layer.possible_kinds == {"embedding"}]
    others = [layer for layer in layers if layer.possible_kinds != {"embedding"}]
    if embeddings and others:
        first = in_order(embeddings, model)
        rest = in_order(others, model)
        return first + rest if first and rest else None

    return (
        _by_automatic_names(layers, model)
        or _by_names({layer: layer.name for layer in layers})
        or _by_names({layer: layer.label for layer in layers})
    )


def _place_in_file(layer: FoundLayer) -> tuple[int, int]:
    return layer.position, layer.third.index if layer.third else 0


def _by_automatic_names(
    layers: Sequence[FoundLayer], model: LayeredModel
) -> list[FoundLayer] | None:
    """Only if Keras itself named all the layers, and they are of one class."""
    if not model.is_keras:
        return None
    classes = set()
    by_count = {}
    for layer in layers:
        found = AUTOMATIC_NAME.fullmatch(layer.label)
        if found is None:
            return None
        classes.add(found["class"])
        by_count[int(found["count"] or 0)] = layer
    if len(classes) != 1 or len(by_count) != len(layers):
        return None
    return [by_count[count] for count in sorted(by_count)]


def _by_names(names: Mapping[FoundLayer, str]) -> list[FoundLayer] | None:
    """Only if each name is known to come before the next."""
    sort_key = cmp_to_key(_compare_names)
    ordered = sorted(names, key=lambda layer: sort_key(names[layer]))
    for first, second in pairwise(ordered):
        if _compare_names(names[first], names[second]) != BEFORE:
            return None
    return ordered


class _NameSegment(NamedTuple):
    """Segments sort by their numbers first. `dense`, which has none, comes before `dense_1`."""

    numbers: list[int]
    text: str  # without the numbers


@cache
def _segments(name: str) -> list[_NameSegment]:
    segments = []
    for segment in re.split(r"[./]", name):
        numbers = [int(digits) for digits in re.findall(r"\d+", segment)]
        segments.append(_NameSegment(numbers, re.sub(r"_?\d+", "", segment)))
    return segments


def _compare_names(first: str, second: str) -> int:
    """By the first segment in which the two differ."""
    for ours, theirs in zip(_segments(first), _segments(second)):
        if ours.text.removesuffix("_reverse") != theirs.text.removesuffix("_reverse"):
            return _compare_words(ours.text, theirs.text)
        if ours != theirs:
            return BEFORE if ours < theirs else AFTER
    return UNKNOWN


@cache
def _compare_words(first: str, second: str) -> int:
    """By the first known order that has exactly one word of each that the other lacks."""
    only_ours = telling_words(first) - telling_words(second)
    only_theirs = telling_words(second) - telling_words(first)
    for order in vocabulary().orders:
        our_ranks = [rank for rank, word in enumerate(order) if word in only_ours]
        their_ranks = [rank for rank, word in enumerate(order) if word in only_theirs]
        if len(our_ranks) == 1 and len(their_ranks) == 1:
            return BEFORE if our_ranks[0] < their_ranks[0] else AFTER
    return UNKNOWN
