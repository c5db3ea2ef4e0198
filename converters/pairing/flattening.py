"""Linear layers beside a flatten, where channels-first and channels-last order the features differently."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from .layers import Side
from .matching import Pair, channels
from .order import in_order


@dataclass(frozen=True)
class Flatten:
    pair: Pair
    axis: int  # of the weight: 1 for the layer's input, 0 for its output
    channel_counts: list[int]

    def steps(self, count: int, to_channels_last: bool) -> dict[str, Any]:
        before, after = (
            ([count, -1], [-1, count]) if to_channels_last else ([-1, count], [count, -1])
        )

        def regrouping(axis: int, axes: list[int]) -> list[dict[str, Any]]:
            split = {"reshape": {"axis": axis, "from": [-1], "to": before}}
            return [
                split,
                {"permute": axes},
                {"reshape": {"axis": axis, "from": after, "to": [-1]}},
            ]

        if self.axis == 1:
            return {"weight": regrouping(1, [0, 2, 1])}
        return {"weight": regrouping(0, [1, 0, 2]), "bias": regrouping(0, [1, 0])}


def _in_order(pairs: Sequence[Pair], sides: tuple[Side, Side]) -> list[Pair] | None:
    for side, owners in zip(
        sides, ({pair.source: pair for pair in pairs}, {pair.target: pair for pair in pairs})
    ):
        if ordered := in_order(list(owners), side):
            return [owners[layer] for layer in ordered]
    return None


def _channels(pair: Pair) -> tuple[int, int]:
    return channels(pair.source, pair.signatures[0], pair.target.guises[pair.signatures[0]].kind)


def flattens(pairs: Sequence[Pair], sides: tuple[Side, Side]) -> Iterator[Flatten]:
    """Weights cannot show whether a port permutes before it flattens, so each of these is a question."""
    convolutions = [pair for pair in pairs if pair.signatures[0][0].startswith("conv")]
    linears = [
        pair
        for pair in pairs
        if pair.signatures[0][0] == "linear" and not (pair.source.third or pair.target.third)
    ]
    if not convolutions or (sides[0].framework == "tf") == (sides[1].framework == "tf"):
        return
    whole = _in_order(convolutions + linears, sides)
    chain, last = _in_order(linears, sides), (_in_order(convolutions, sides) or [])[-1:]
    for pair in linears:
        takes, gives = _channels(pair)
        if whole:
            at = whole.index(pair)
            previous, feeders = (
                whole[at - 1 : at] if at else [],
                [item for item in whole[:at] if item in convolutions][-1:],
            )
            takers = [item for item in whole[at + 1 : at + 2] if item in convolutions]
        else:
            previous, feeders, takers = (
                chain[: chain.index(pair)][-1:] if chain else [],
                last or convolutions,
                [],
            )
        is_fed = any(item in linears and _channels(item)[1] == takes for item in previous)
        for axis, size, counts in (
            (1, takes, [] if is_fed else [_channels(item)[1] for item in feeders]),
            (0, gives, [_channels(item)[0] for item in takers]),
        ):
            if counts := sorted(
                {count for count in counts if 1 < count < size and size % count == 0}
            ):
                yield Flatten(pair, axis, counts)
                break
