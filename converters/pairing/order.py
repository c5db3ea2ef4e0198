"""The order of a model's layers, as far as a run or its file shows that, and how surely."""

import re
from collections.abc import Mapping, Sequence
from enum import Enum, auto
from functools import cache, cmp_to_key
from itertools import pairwise
from typing import NamedTuple

from ..tables.vocabulary import vocabulary
from .layers import FoundLayer, LayeredModel
from .places import AUTOMATIC_NAME, COUNTING_LETTER, shared_length, without_numbers
from .words import telling_words

BEFORE, UNKNOWN, AFTER = -1, 0, 1


class Grounds(Enum):
    """What says that one layer comes before the next."""

    NOTHING = auto()
    NAMES = auto()  # their numbers, or words such as `encoder` and `decoder`
    DEFINITION = auto()  # the order of definition, or of calls, alone
    AGAINST_NAMES = auto()  # the order of definition, though the numbers say otherwise


def in_order(layers: Sequence[FoundLayer], model: LayeredModel) -> list[FoundLayer] | None:
    """None where nothing tells."""
    if by_calls := _by_calls(layers, model):
        return by_calls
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
        or _by_names({layer: _name(layer) for layer in layers})
        or _by_names({layer: layer.label for layer in layers})
    )


def arranged(
    layers: Sequence[FoundLayer], model: LayeredModel
) -> tuple[list[FoundLayer], list[Grounds]]:
    """In order as far as that is known, with what speaks for each step to the next."""
    ordered = in_order(layers, model)
    if ordered:
        return ordered, [_step(first, second, model) for first, second in pairwise(ordered)]
    ordered = sorted(layers, key=lambda layer: [_segment(part) for part in layer.place.segments])
    steps = [
        Grounds.NAMES if _compare_places(first, second) == BEFORE else Grounds.NOTHING
        for first, second in pairwise(ordered)
    ]
    return ordered, steps


def is_before(first: FoundLayer, second: FoundLayer, model: LayeredModel) -> bool:
    """False also where nothing tells."""
    ordered = in_order([first, second], model)
    return ordered is not None and ordered[0] is first


def _step(first: FoundLayer, second: FoundLayer, model: LayeredModel) -> Grounds:
    if model.has_keras_3_paths and "layers/" in first.path:
        # Keras counts the layers of a list as the data reaches them.
        by_counts = _compare_names(first.name, second.name)
        if by_counts != UNKNOWN:
            return Grounds.NAMES if by_counts == BEFORE else Grounds.DEFINITION
    by_names = _compare_places(first, second)
    if by_names == BEFORE:
        return Grounds.NAMES
    is_numbered = by_names == AFTER and _differ_in_numbers(first, second)
    return Grounds.AGAINST_NAMES if is_numbered and not model.calls else Grounds.DEFINITION


def _differ_in_numbers(first: FoundLayer, second: FoundLayer) -> bool:
    ours, theirs = first.place.segments, second.place.segments
    depth = shared_length(ours, theirs)
    return without_numbers(ours[depth]) == without_numbers(theirs[depth])


def _name(layer: FoundLayer) -> str:
    """The halves of a separable convolution have one name."""
    last = layer.place.segments[-1:]
    return f"{layer.name}/{last[0]}" if last in (("part1",), ("part2",)) else layer.name


def _place_in_file(layer: FoundLayer) -> tuple[int, int]:
    return layer.position, layer.third.index if layer.third else 0


def _by_calls(layers: Sequence[FoundLayer], model: LayeredModel) -> list[FoundLayer] | None:
    """Only if they all ran."""
    numbers = {}
    for layer in layers:
        call = model.call_of(layer)
        if call is None:
            return None
        numbers[layer] = call.number
    return sorted(layers, key=lambda layer: (numbers[layer], _place_in_file(layer)))


def _by_automatic_names(
    layers: Sequence[FoundLayer], model: LayeredModel
) -> list[FoundLayer] | None:
    """Only if Keras itself named all the layers, and they are of one class."""
    is_in_sequence = model.keras.is_sequential and all(
        layer.path.count("/") == 1 for layer in layers
    )
    if not model.is_keras or is_in_sequence:
        return None
    classes = set()
    by_count = {}
    for layer in layers:
        name = layer.label if model.has_keras_3_paths else layer.path.rpartition("/")[2]
        found = AUTOMATIC_NAME.fullmatch(name)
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
    """`dense`, which has no number, comes before `dense_1`, and `block5b` before `block5c`."""

    text: str  # without the numbers
    numbers: tuple[int, ...]
    letter: str


@cache
def _segment(segment: str) -> _NameSegment:
    numbers = tuple(int(digits) for digits in re.findall(r"\d+", segment))
    letter = COUNTING_LETTER.search(segment)
    return _NameSegment(without_numbers(segment), numbers, letter[0] if letter else "")


def _compare_names(first: str, second: str) -> int:
    return _compare_segments(re.split(r"[./]", first), re.split(r"[./]", second))


def _compare_places(first: FoundLayer, second: FoundLayer) -> int:
    return _compare_segments(first.place.segments, second.place.segments)


def _compare_segments(first: Sequence[str], second: Sequence[str]) -> int:
    """By the first segment in which the two differ."""
    for ours, theirs in zip(map(_segment, first), map(_segment, second)):
        if ours.text.removesuffix("_reverse") != theirs.text.removesuffix("_reverse"):
            return _compare_words(ours.text, theirs.text)
        if ours != theirs:
            is_first = (*ours[1:], ours.text) < (*theirs[1:], theirs.text)
            return BEFORE if is_first else AFTER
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
