"""Pair two models' layers: by kind and shape, then by the words in their names, then by order."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from ..errors import ConversionError
from ..tensors.dtypes import FLOATS
from ..text import listing
from .groups import LayerGroup, by_signature, split_by_words
from .layers import FoundLayer, LayeredModel, ModelPair
from .order import in_order
from .pairs import LayerPair

NORMS = ("batch_norm", "layer_norm")
MOST_LINES = 400


@dataclass
class Matching:
    pairs: list[LayerPair] = field(default_factory=list)
    undecided: list[LayerGroup] = field(default_factory=list)
    # Whole numbers that only one side has: positions and masks, which a model makes for itself.
    buffers: LayerGroup = field(default_factory=LayerGroup)
    # For a layer, the others of its model that are tied to it and have no partner of their own.
    copies: dict[FoundLayer, list[FoundLayer]] = field(default_factory=dict)


def match(models: ModelPair) -> Matching:
    matching = Matching()
    groups = by_signature(models)
    for group in groups:
        _set_aside_spare_layers(group, models, matching)
    _require_balance(groups, models)
    # Norms come last, as they may follow the layers whose output they take.
    remaining = [group for group in groups if group.layers]
    for group in sorted(remaining, key=_holds_norms):
        _pair_within(group, models, matching)
    return matching


def _holds_norms(group: LayerGroup) -> bool:
    return group.source[0].kind in NORMS


def _set_aside_spare_layers(group: LayerGroup, models: ModelPair, matching: Matching) -> None:
    """Move what a group's larger side can do without to the matching's copies and buffers."""
    if len(group.source) > len(group.target):
        group.source = _without_copies(group.source, models.source, matching)
    elif len(group.target) > len(group.source):
        group.target = _without_copies(group.target, models.target, matching)
    if not group.target:
        matching.buffers.source += filter(_holds_whole_numbers, group.source)
        group.source = [layer for layer in group.source if not _holds_whole_numbers(layer)]
    elif not group.source:
        matching.buffers.target += filter(_holds_whole_numbers, group.target)
        group.target = [layer for layer in group.target if not _holds_whole_numbers(layer)]


def _without_copies(
    layers: Sequence[FoundLayer], model: LayeredModel, matching: Matching
) -> list[FoundLayer]:
    firsts: dict[tuple[object, ...], FoundLayer] = {}
    kept = []
    for layer in layers:
        # The thirds of a fused projection share its tensors, and are no copies for that.
        first = layer if layer.third else firsts.setdefault(model.identity(layer), layer)
        if first is layer:
            kept.append(layer)
        else:
            matching.copies.setdefault(first, []).append(layer)
    return kept


def _holds_whole_numbers(layer: FoundLayer) -> bool:
    dtypes = [tensor.dtype for tensor in layer.tensors.values()]
    return not any(dtype in FLOATS or "complex" in dtype for dtype in dtypes)


def _require_balance(groups: Sequence[LayerGroup], models: ModelPair) -> None:
    unbalanced = [group for group in groups if not group.is_balanced]
    if not unbalanced:
        return
    lines = []
    if any(layer.kind == "gru_reset_before" for group in unbalanced for layer in group.layers):
        lines.append(
            "A Keras GRU with reset_after=False is another function. "
            "Build it with reset_after=True."
        )
    for group in unbalanced:
        for part in split_by_words(group):
            if not part.is_balanced:
                lines += _imbalance_in_words(part)
    raise ConversionError(
        f"{models.target.source.path}: its layers are not those of {models.source.source.path}. "
        "Mend the port, looking at sizes and biases, and save it again."
        f"{listing(lines, MOST_LINES)}"
    )


def _imbalance_in_words(group: LayerGroup) -> list[str]:
    counts = f"{len(group.source)} in the source and {len(group.target)} in the target"
    return [
        f"{counts} ({group.layers[0].kind}):",
        *(f"  source: {layer}" for layer in group.source),
        *(f"  target: {layer}" for layer in group.target),
    ]


def _pair_within(group: LayerGroup, models: ModelPair, matching: Matching) -> None:
    norm_partners = {}
    if _holds_norms(group):
        norm_partners = _norms_as_their_convolutions(group, models, matching.pairs)
    for part in split_by_words(group):
        pairs = (
            _the_only_pair(part)
            or _by_like_names(part, models)
            or _by_given_partners(part, norm_partners)
            or _by_order(part, models)
        )
        if pairs and all(pair.signatures for pair in pairs):
            matching.pairs += pairs
        else:
            matching.undecided.append(part)


def _the_only_pair(group: LayerGroup) -> list[LayerPair]:
    if len(group.source) != 1:
        return []
    return [LayerPair(group.source[0], group.target[0])]


def _by_like_names(group: LayerGroup, models: ModelPair) -> list[LayerPair]:
    """Where every layer has the words and numbers of one on the other side, that is no chance."""
    if models.source.has_keras_3_paths != models.target.has_keras_3_paths:
        return []  # one side's numbers are Keras's counts of a class, which nobody chose
    theirs = {_words_and_numbers(layer): layer for layer in group.target}
    ours = {_words_and_numbers(layer): layer for layer in group.source}
    if len(theirs) != len(group.target) or theirs.keys() != ours.keys():
        return []
    return [LayerPair(layer, theirs[name]) for name, layer in ours.items()]


def _words_and_numbers(layer: FoundLayer) -> tuple[frozenset[str], tuple[str, ...]]:
    return layer.words, tuple(re.findall(r"\d+", layer.name))


def _by_given_partners(
    group: LayerGroup, partners: Mapping[FoundLayer, FoundLayer]
) -> list[LayerPair]:
    if {partners.get(layer) for layer in group.source} != set(group.target):
        return []
    return [LayerPair(layer, partners[layer], by_order=True) for layer in group.source]


def _by_order(group: LayerGroup, models: ModelPair) -> list[LayerPair]:
    ours = in_order(group.source, models.source)
    theirs = in_order(group.target, models.target)
    if not ours or not theirs:
        return []
    return [LayerPair(layer, partner, by_order=True) for layer, partner in zip(ours, theirs)]


def _norms_as_their_convolutions(
    norms: LayerGroup, models: ModelPair, pairs: Sequence[LayerPair]
) -> dict[FoundLayer, FoundLayer]:
    """Where each convolution of a width has its norm, the norms pair as the convolutions do.

    Two ports may define a block's shortcut at different points. The shape of the shortcut's
    convolution gives it away, but that of its norm does not.
    """
    width = norms.source[0].first_signature.shape_of("weight")[0]
    convolutions = [
        pair for pair in pairs if pair.signature.is_convolution and pair.channels.given == width
    ]
    if len(convolutions) != len(norms.source):
        return {}
    ours = _norm_after_each([pair.source for pair in convolutions], norms.source, models.source)
    theirs = _norm_after_each([pair.target for pair in convolutions], norms.target, models.target)
    if not ours or not theirs:
        return {}
    return {ours[pair.source]: theirs[pair.target] for pair in convolutions}


def _norm_after_each(
    convolutions: Sequence[FoundLayer], norms: Sequence[FoundLayer], model: LayeredModel
) -> dict[FoundLayer, FoundLayer]:
    """Empty if the order of either is unknown."""
    return dict(zip(in_order(convolutions, model) or [], in_order(norms, model) or []))
