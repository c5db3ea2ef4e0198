"""Pair two models' layers: by kind and shape, then by structure and words, and last by order."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from ..errors import ConversionError
from ..text import listing
from .by_order import divide_by_order
from .doubts import Doubt, Settle, doubts_in
from .equivalents import share_signatures
from .groups import LayerGroup, by_signature
from .layers import FoundLayer, LayeredModel, ModelPair
from .leftovers import Share, is_constant, set_aside_spare_blocks
from .pairs import LayerPair
from .partition import Partition, without
from .structure import Structure

MOST_LINES = 400
CONSTANT = "a constant that only this side has"


@dataclass
class Matching:
    pairs: list[LayerPair] = field(default_factory=list)
    doubts: list[Doubt] = field(default_factory=list)
    # Layers of either model that need no partner, each with the reason.
    excused: dict[FoundLayer, str] = field(default_factory=dict)
    leftovers: LayerGroup = field(default_factory=LayerGroup)
    # For a layer, the others of its model that are tied to it and have no partner of their own.
    copies: dict[FoundLayer, list[FoundLayer]] = field(default_factory=dict)


def match(models: ModelPair, share: Share, *, is_checked: bool = False) -> Matching:
    """With `is_checked`, both models have run, and their results will prove what order decides."""
    matching = Matching(excused=share.left_out(models.source) | share.kept_fresh(models.target))
    partition = Partition(_first_groups(models, matching))
    settle = _settler(models, partition, is_checked=is_checked)
    settle(partition)
    if regrouped := _with_leftovers_regrouped(partition):
        partition = regrouped
        settle = _settler(models, partition, is_checked=is_checked)
        settle(partition)
    _note_leftovers(partition, matching)
    matching.pairs = [pair for pair in partition.pairs() if pair.signatures]
    matching.doubts = doubts_in(partition, models, settle)
    _require_a_port(matching, models)
    return matching


def _settler(models: ModelPair, start: Partition, *, is_checked: bool) -> Settle:
    structure = Structure(models, start)

    def settle(partition: Partition) -> None:
        structure.refine(partition)
        while set_aside_spare_blocks(partition) or divide_by_order(
            partition, models, is_checked=is_checked
        ):
            structure.refine(partition)

    return settle


def _with_leftovers_regrouped(partition: Partition) -> Partition | None:
    """A fused projection may be three layers of the port in some blocks, and one in the others."""
    spare = LayerGroup()
    kept = []
    for group in partition.groups:
        if group.source and group.target:
            kept.append(group)
        else:
            spare.source += group.source
            spare.target += group.target
    groups = by_signature(spare)
    if not any(
        layer.third and layer not in partition.colours for item in groups for layer in item.layers
    ):
        return None
    regrouped = Partition(kept + groups)
    regrouped.by_order = partition.by_order
    return regrouped


def _first_groups(models: ModelPair, matching: Matching) -> list[LayerGroup]:
    layers = without(LayerGroup(models.source.layers, models.target.layers), matching.excused)
    groups = by_signature(layers)
    for group in groups:
        _set_aside_spare_layers(group, models, matching)
    if share_signatures(groups):
        ours, theirs = ([item for group in groups for item in group.sides[side]] for side in (0, 1))
        groups = by_signature(LayerGroup(ours, theirs))
    return [group for group in groups if group.layers]


def _set_aside_spare_layers(group: LayerGroup, models: ModelPair, matching: Matching) -> None:
    """Move what a group's larger side can do without to the matching's copies and constants."""
    if len(group.source) > len(group.target):
        group.source = _without_copies(group.source, models.source, matching)
    elif len(group.target) > len(group.source):
        group.target = _without_copies(group.target, models.target, matching)
    if not group.is_balanced:
        constants = [layer for layer in group.layers if is_constant(layer)]
        matching.excused |= dict.fromkeys(constants, CONSTANT)
        group.source, group.target = without(group, constants).sides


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


def _note_leftovers(partition: Partition, matching: Matching) -> None:
    for group in partition.groups:
        is_pair = len(group.source) == len(group.target) == 1
        if group.is_open or (is_pair and LayerPair(group.source[0], group.target[0]).signatures):
            continue
        matching.leftovers.source += group.source
        matching.leftovers.target += group.target


def _require_a_port(matching: Matching, models: ModelPair) -> None:
    leftovers = matching.leftovers
    kinds = {layer.kind for layer in leftovers.layers}
    if {"gru", "gru_reset_before"} <= kinds:
        cause = "A Keras GRU with reset_after=False is another function. Build it with True."
    elif any(layer.third for layer in leftovers.layers):
        cause = "weightport cannot yet port a part of a fused projection. Write its rule by hand."
    elif not matching.pairs and not matching.doubts:
        cause = (
            "No layer has a partner. If the two compute the same, they do so in forms that "
            "weightport does not support yet: write the table by hand."
        )
    else:
        return
    lines = [f"source: {layer}" for layer in leftovers.source]
    lines += [f"target: {layer}" for layer in leftovers.target]
    raise ConversionError(
        f"{models.target.source.path}: its layers are not those of {models.source.source.path}. "
        f"{cause}{listing(lines, MOST_LINES)}"
    )
