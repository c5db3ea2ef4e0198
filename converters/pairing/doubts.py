"""What the evidence leaves open of a pairing, as few choices between whole sets of pairs."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import combinations, permutations
from math import comb

from ..errors import ConversionError
from ..text import listing
from .groups import LayerGroup
from .layers import FoundLayer, LayeredModel, ModelPair
from .order import Grounds, arranged, in_order
from .pairs import LayerPair
from .partition import Partition, one_to_one, without
from .places import Segments, outline, shared_length

MOST_OPTIONS = 50
# A larger group is asked about layer by layer, as it has too many arrangements to list.
MOST_ARRANGED = 4

Settle = Callable[[Partition], None]


@dataclass
class Consequence:
    pairs: list[LayerPair] = field(default_factory=list)
    spare: LayerGroup = field(default_factory=LayerGroup)

    @property
    def layers(self) -> set[FoundLayer]:
        paired = {layer for pair in self.pairs for layer in (pair.source, pair.target)}
        return paired | set(self.spare.layers)


@dataclass
class Doubt:
    topic: str
    text: str
    options: dict[str, Consequence]
    # An answer that fits with those that the other doubts have here.
    trial_answer: str


def doubts_in(partition: Partition, models: ModelPair, settle: Settle) -> list[Doubt]:
    """`settle` draws the consequences of a choice, so that a norm needs no question of its own."""
    doubts: list[Doubt] = []
    asked: set[FoundLayer] = set()
    by_pattern: dict[object, list[LayerGroup]] = {}
    for group in sorted(partition.open_groups(), key=_urgency):
        group = LayerGroup(*(arranged(side, model)[0] for side, model in zip(group.sides, models)))
        by_pattern.setdefault(_pattern(group), []).append(group)

    for repeats in by_pattern.values():
        repeats = [group for group in repeats if asked.isdisjoint(group.layers)]
        if not repeats:
            continue
        choices = _choices(repeats, models)
        outcomes = _outcomes(partition, repeats, choices, settle, asked)
        if len(outcomes) > 1 and not _is_lone_and_unordered(repeats, outcomes, models):
            found = [_whole_doubt(repeats, outcomes, models)]
        else:
            found = [doubt for group in repeats for doubt in _layer_by_layer(group, models)]
        doubts += found
        asked.update(*(option.layers for doubt in found for option in doubt.options.values()))
    return doubts


def _urgency(group: LayerGroup) -> tuple[bool, int, int]:
    first = min(layer.position for layer in group.source)
    return group.source[0].is_norm, len(group.layers), first


def _pattern(group: LayerGroup) -> object:
    """The same for the like groups of a block's repeats."""
    sides = []
    for side in group.sides:
        first = side[0].place.segments
        depth = min(shared_length(first, layer.place.segments) for layer in side)
        if len(side) == 1 or not depth:
            return id(group)
        ends: list[Segments] = [layer.place.segments[depth:] for layer in side]
        sides.append((outline(first[:depth]), *ends))
    return tuple(sides)


def shown(layer: FoundLayer, model: LayeredModel) -> str:
    """With the name that a Keras layer was given, if its path does not have that."""
    given = model.given_name(layer) if model.has_keras_3_paths else ""
    return f"{layer.name} ({given})" if given and given not in layer.name.split("/") else layer.name


def _choices(repeats: Sequence[LayerGroup], models: ModelPair) -> dict[str, list[list[LayerGroup]]]:
    """For each answer, how it divides each of the groups."""
    first = repeats[0]
    size = len(first.source)
    if first.is_balanced:
        orders = permutations(range(size)) if size <= MOST_ARRANGED else ()
        return {
            ", ".join(first.target[at].name for at in order[: 1 if size == 2 else size]): [
                one_to_one(group.source, [group.target[at] for at in order]) for group in repeats
            ]
            for order in orders
        }
    side = 0 if size > len(first.target) else 1
    larger, surplus = len(first.sides[side]), abs(size - len(first.target))
    if comb(larger, surplus) > MOST_OPTIONS:
        return {}
    return {
        ", ".join(first.sides[side][at].name for at in spare): [
            _setting_aside(group, [group.sides[side][at] for at in spare], models)
            for group in repeats
        ]
        for spare in combinations(range(larger), surplus)
    }


def _setting_aside(
    group: LayerGroup, spare: Sequence[FoundLayer], models: ModelPair
) -> list[LayerGroup]:
    rest = without(group, spare)
    aside = without(group, rest.layers)
    ours, theirs = (in_order(side, model) for side, model in zip(rest.sides, models))
    return [*one_to_one(ours, theirs), aside] if ours and theirs else [rest, aside]


def _outcomes(
    partition: Partition,
    repeats: Sequence[LayerGroup],
    choices: dict[str, list[list[LayerGroup]]],
    settle: Settle,
    asked: set[FoundLayer],
) -> dict[str, Consequence]:
    """Each answer with its consequences, in those groups that every answer settles."""
    trials = {}
    for answer, divisions in choices.items():
        trial = partition.copy()
        if all([trial.replace(trial.group_of(parts[0].layers[0]), parts) for parts in divisions]):
            settle(trial)
            trials[answer] = trial
    settled = [
        group
        for group in partition.open_groups()
        if asked.isdisjoint(group.layers)
        and not any(
            trial.group_of(layer).is_open for trial in trials.values() for layer in group.layers
        )
    ]
    layers = [layer for group in settled for layer in group.layers]
    if not set(layers).issuperset(layer for group in repeats for layer in group.layers):
        return {}
    return {answer: _outcome(trial, settled) for answer, trial in trials.items()}


def _outcome(trial: Partition, groups: Sequence[LayerGroup]) -> Consequence:
    outcome = Consequence()
    for group in groups:
        for layer in group.source:
            if partner := trial.partner(layer):
                outcome.pairs.append(LayerPair(layer, partner))
        for spare, side in zip(outcome.spare.sides, group.sides):
            spare += [layer for layer in side if not trial.partner(layer)]
    return outcome


def _is_lone_and_unordered(
    repeats: Sequence[LayerGroup], outcomes: dict[str, Consequence], models: ModelPair
) -> bool:
    """With no pattern to speak of and no order to start from, each layer is a question."""
    group = repeats[0]
    if not group.is_balanced or next(iter(outcomes.values())).layers != set(group.layers):
        return False
    return any(
        Grounds.NOTHING in arranged(side, model)[1] for side, model in zip(group.sides, models)
    )


def _whole_doubt(
    repeats: Sequence[LayerGroup], outcomes: dict[str, Consequence], models: ModelPair
) -> Doubt:
    first = repeats[0]
    ours, theirs = (
        ", ".join(shown(layer, model) for layer in side) for side, model in zip(first.sides, models)
    )
    if not first.is_balanced:
        topic = "spare"
        text = (
            f"Which has no partner? The source has {ours}, and the target {theirs}, all of one "
            "shape. A spare layer of the source is left out, and one of the target stays fresh."
        )
    elif len(first.source) == 2:
        topic = "partner"
        text = (
            f"Which of the target's layers is {shown(first.source[0], models.source)}? The other "
            f"is {shown(first.source[1], models.source)}. The target has {theirs}."
        )
    else:
        topic = "partner"
        text = f"Which of the target's layers are {ours}, in this order? It has {theirs}."
    if len(repeats) > 1:
        text += f" The answer holds for all {len(repeats)} blocks of this sort."
    return Doubt(topic, text, outcomes, next(iter(outcomes)))


def _layer_by_layer(group: LayerGroup, models: ModelPair) -> list[Doubt]:
    _require_askable(group, models)
    doubts = []
    tried: set[FoundLayer] = set()
    for layer in group.source:
        partners = [other for other in group.target if LayerPair(layer, other).signatures]
        untried = [other for other in partners if other not in tried]
        trial = (untried or partners)[0]
        tried.add(trial)
        options = {other.name: Consequence([LayerPair(layer, other)]) for other in partners}
        text = (
            f"Which of the target's layers is {shown(layer, models.source)}? "
            "Neither names nor order tell."
        )
        doubts.append(Doubt("partner", text, options, trial.name))
    return doubts


def _require_askable(group: LayerGroup, models: ModelPair) -> None:
    if not group.is_balanced:
        cause = (
            f"it has {len(group.source)} of these layers and the target {len(group.target)}, and "
            "nothing tells which are spare. Name the source's with --exclude, or the target's "
            "with --keep-fresh"
        )
    elif len(group.source) > MOST_OPTIONS or any(layer.third for layer in group.layers):
        cause = (
            "neither names nor order tell these layers apart. In Python, pass a recording of the "
            "source and the live target, and the numbers decide"
        )
    else:
        return
    lines = [f"source: {layer}" for layer in group.source]
    lines += [f"target: {layer}" for layer in group.target]
    raise ConversionError(f"{models.source.source.path}: {cause}:{listing(lines)}")
