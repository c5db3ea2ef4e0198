"""Layers that get no partner: by the user's choice, as constants, or because there is none."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from ..errors import ConversionError
from ..tables.conventions import BARE
from ..tables.vocabulary import vocabulary
from ..tensors.dtypes import FLOATS
from .groups import LayerGroup
from .layers import FoundLayer, LayeredModel
from .partition import Partition, without
from .places import Segments

Patterns = str | Sequence[str]


@dataclass(frozen=True, kw_only=True)
class Share:
    """Which part of a model is ported. A pattern is searched in the names of a layer's tensors."""

    include: Patterns = ()
    exclude: Patterns = ()
    keep_fresh: Patterns = ()

    @property
    def is_whole(self) -> bool:
        return not (self.include or self.exclude or self.keep_fresh)

    def left_out(self, source: LayeredModel) -> dict[FoundLayer, str]:
        """Each with the reason."""
        reasons = dict.fromkeys(
            _matching("--exclude", self.exclude, source), "matched by --exclude"
        )
        if self.include:
            included = set(_matching("--include", self.include, source))
            others = [layer for layer in source.layers if layer not in included]
            reasons |= dict.fromkeys(others, "not matched by --include")
        return reasons

    def kept_fresh(self, target: LayeredModel) -> dict[FoundLayer, str]:
        layers = _matching("--keep-fresh", self.keep_fresh, target)
        return dict.fromkeys(layers, "matched by --keep-fresh")


def _matching(flag: str, patterns: Patterns, model: LayeredModel) -> list[FoundLayer]:
    found: list[FoundLayer] = []
    for text in [patterns] if isinstance(patterns, str) else patterns:
        try:
            pattern = re.compile(text)
        except re.error as error:
            raise ConversionError(f"{flag} {text!r} is no regular expression: {error}.") from None
        layers = [layer for layer in model.layers if any(map(pattern.search, _names(layer, model)))]
        if not layers:
            raise ConversionError(
                f"{model.source.path}: {flag} {text!r} matches no layer. "
                "`convert inspect` lists the names."
            )
        found += layers
    return found


def _names(layer: FoundLayer, model: LayeredModel) -> list[str]:
    given = [model.given_name(layer)] if model.is_keras else []
    stored = [model.weights[name].label for name in layer.tensors]
    return [layer.name, *layer.tensors, *stored, *given]


def is_constant(layer: FoundLayer) -> bool:
    """Positions, masks and the like, which a model makes for itself."""
    dtypes = [tensor.dtype for tensor in layer.tensors.values()]
    if not any(dtype in FLOATS or "complex" in dtype for dtype in dtypes):
        return True
    last_word = re.split(r"[\W_]", layer.name.lower())[-1]
    return layer.possible_kinds == {BARE} and last_word in vocabulary().constants


def set_aside_spare_blocks(partition: Partition) -> bool:
    """A block such as an auxiliary head goes as a whole, though some of its shapes are common."""
    for side in (0, 1):
        blocks: dict[Segments, list[FoundLayer]] = {}
        for group in partition.groups:
            for layer in group.sides[side]:
                for length in range(1, len(layer.place.segments)):
                    blocks.setdefault(layer.place.segments[:length], []).append(layer)
        for _, members in sorted(blocks.items(), key=lambda item: len(item[0])):
            if _is_spare(members, side, partition):
                for layer in members:
                    group = partition.group_of(layer)
                    alone = LayerGroup()
                    alone.sides[side].append(layer)
                    partition.replace(group, [without(group, [layer]), alone])
                return True
    return False


def _is_spare(members: Sequence[FoundLayer], side: int, partition: Partition) -> bool:
    """One of them has no partner at all, and the groups of the rest can each do without them."""
    counts = Counter(partition.colours[layer] for layer in members)
    groups = {colour: partition.groups[colour].sides for colour in counts}
    are_open = {bool(sides[1 - side]) for sides in groups.values()}
    return are_open == {True, False} and all(
        len(sides[side]) - len(sides[1 - side]) >= counts[colour]
        for colour, sides in groups.items()
    )
