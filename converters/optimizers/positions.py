"""Which parameter a position stands for, where only shapes and some of the order are known."""

import heapq
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import accumulate
from typing import NamedTuple

from ..errors import ConversionError
from ..tensors.boxes import Shape

# More places than this are tried only where many answers fit.
MOST_PLACES = 50_000

# How far one has come in each of several lists.
Place = tuple[int, ...]
Pairs = tuple[tuple[int, str], ...]  # positions, with their parameters' names
Moves = Callable[[Place], Iterator[tuple[Place, Pairs]]]


class Answer(NamedTuple):
    names: dict[int, str] | None  # by position; None unless just one answer fits
    has_several: bool = False


def among_groups(
    parameters: Mapping[str, Shape], groups: Sequence[Sequence[Shape | None]]
) -> Answer:
    """Positions run through the groups in turn, and each group has the parameters' order.

    A position with no state has no shape, and a parameter may be in no group.
    """
    listed = list(parameters.items())
    starts = [sum(map(len, groups[:number])) for number in range(len(groups))]
    spare = len(listed) - sum(map(len, groups))

    def moves(place: Place) -> Iterator[tuple[Place, Pairs]]:
        passed, *taken = place
        if passed == len(listed):
            return
        name, shape = listed[passed]
        if passed - sum(taken) < spare:
            yield _advanced(place, 1), ()
        for number, (group, count) in enumerate(zip(groups, taken)):
            if count < len(group) and group[count] in (None, shape):
                pairs = () if group[count] is None else ((starts[number] + count, name),)
                yield _advanced(place, 1, number), pairs

    return _sole_answer((len(listed), *map(len, groups)), moves)


def among_chains(
    shapes: Sequence[Shape], chains: Sequence[Sequence[Mapping[str, Shape]]]
) -> Answer:
    """A chain is layers whose order is known. A layer's parameters follow one another.

    A whole layer may be frozen, and have no positions.
    """
    # For each chain, how many parameters lie before each of its layers.
    before = [list(accumulate(map(len, chain), initial=0)) for chain in chains]
    spare = sum(counts[-1] for counts in before) - len(shapes)

    def moves(place: Place) -> Iterator[tuple[Place, Pairs]]:
        filled, *taken = place
        passed = sum(counts[count] for counts, count in zip(before, taken))
        for number, (chain, count) in enumerate(zip(chains, taken)):
            if count == len(chain):
                continue
            layer = chain[count]
            if passed - filled + len(layer) <= spare:
                yield _advanced(place, 0, number), ()
            if list(shapes[filled : filled + len(layer)]) == list(layer.values()):
                yield _advanced(place, len(layer), number), tuple(enumerate(layer, filled))

    return _sole_answer((len(shapes), *map(len, chains)), moves)


def _advanced(place: Place, steps: int, in_list: int | None = None) -> Place:
    counts = list(place[1:])
    if in_list is not None:
        counts[in_list] += 1
    return (place[0] + steps, *counts)


def _sole_answer(end: Place, moves: Moves) -> Answer:
    """Follow all ways from the start to the end, keeping at most two different ones to a place."""
    start = (0,) * len(end)
    numbers: dict[tuple[int, Pairs], int] = {}  # a way is an earlier way and some further pairs
    ways = {start: {-1}}
    pending = [(0, start)]
    tried = 0
    while pending:
        _, place = heapq.heappop(pending)  # every move adds to the sum, so none leads back here
        for following, pairs in moves(place):
            if following not in ways:
                tried += 1 + len(place) // 16
                heapq.heappush(pending, (sum(following), following))
            known = ways.setdefault(following, set())
            for way in ways[place]:
                if len(known) < 2:
                    known.add(numbers.setdefault((way, pairs), len(numbers)) if pairs else way)
        if tried > MOST_PLACES + 2 * sum(end):
            return Answer(None, has_several=True)
    if len(ways.get(end, ())) != 1:
        return Answer(None, has_several=end in ways)
    steps = list(numbers)
    names: dict[int, str] = {}
    (way,) = ways[end]
    while way >= 0:
        way, pairs = steps[way]
        names.update(pairs)
    return Answer(names)


def unsettled(where: object, answer: Answer, remedy: str) -> ConversionError:
    cause = "no order of the model's parameters that is known here fits their shapes"
    if answer.has_several:
        cause = "several of the model's parameters fit the same position"
    return ConversionError(
        f"{where}: its optimizer knows parameters only by position, and {cause}. {remedy}"
    )
