"""Layers beside a flatten, whose features come in another order when channels are last."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace

from .draft_rules import Steps
from .layers import RECURRENT_KINDS, ModelPair
from .order import Grounds, arranged, in_order
from .pairs import LayerPair

# What follows the name of a Keras Bidirectional in the names of its two layers.
DIRECTION = re.compile(r"/(forward|backward)_.*")


@dataclass(frozen=True, kw_only=True)
class Flatten:
    pair: LayerPair
    # Whether the layer's input is a flattened image. If not, its output is made into an image.
    is_input: bool
    channel_counts: list[int]  # that the image may have
    # Norms and the like that work on the flat features, so that their values move as well.
    between: list[LayerPair] = field(default_factory=list)
    perhaps_between: list[LayerPair] = field(default_factory=list)

    @property
    def features(self) -> int:
        return self.pair.channels.taken if self.is_input else self.pair.channels.given

    def steps(self, pair: LayerPair, channels: int, *, to_channels_last: bool) -> dict[str, Steps]:
        """A rule's `ops`, which put the features of one of those layers in the target's order."""
        ours = [channels, -1] if to_channels_last else [-1, channels]
        theirs = ours[::-1]

        def regrouping(axis: int, permutation: list[int]) -> Steps:
            return [
                {"reshape": {"axis": axis, "from": [-1], "to": ours}},
                {"permute": permutation},
                {"reshape": {"axis": axis, "from": theirs, "to": [-1]}},
            ]

        if pair.signature.width:
            return {role: regrouping(0, [1, 0]) for role, _ in pair.signature.shapes}
        if _is_recurrent(pair):
            return {"input_weight": regrouping(1, [0, 2, 1])}
        if self.is_input:
            return {"weight": regrouping(1, [0, 2, 1])}
        return {"weight": regrouping(0, [1, 0, 2]), "bias": regrouping(0, [1, 0])}


@dataclass(frozen=True, kw_only=True)
class _Neighbours:
    """What is known of the layers around a linear or recurrent one."""

    previous_linear: LayerPair | None  # if it comes directly before
    convolutions_before: list[LayerPair]  # any of which may be the last one before it
    convolutions_after: list[LayerPair]  # any of which may come directly after it


def possible_flattens(pairs: Sequence[LayerPair], models: ModelPair) -> Iterator[Flatten]:
    """Weights cannot show whether a port permutes before it flattens, so each is a question."""
    for pair, neighbours in _neighbourhoods(pairs, models):
        flatten = _flatten_beside(pair, neighbours)
        if flatten and not _follows_global_pool(flatten, pairs, models):
            yield _with_layers_between(flatten, pairs, models)


def flatten_warnings(pairs: Sequence[LayerPair], models: ModelPair) -> list[str]:
    """No question covers a flattened image that is only a part of a layer's input."""
    side = 0 if models.source.is_keras else 1
    facts = models[side].keras
    if not (facts.flattens and facts.concatenates):
        return []
    return [
        f"{pair.source.name} may take a flattened image joined with other features. Its weights "
        "are not reordered, so the port must permute the image to the source's order of axes "
        "before it flattens. `verify` can prove it."
        for pair, neighbours in _neighbourhoods(pairs, models)
        if any(1 < count < pair.channels.taken for count in _image_widths(pair, neighbours))
        and not _flatten_beside(pair, neighbours)
        and not facts.is_pooled_before(models[side].given_name((pair.source, pair.target)[side]))
    ]


def _neighbourhoods(
    pairs: Sequence[LayerPair], models: ModelPair
) -> list[tuple[LayerPair, _Neighbours]]:
    """Of the linear and recurrent layers. Both directions of a recurrent one share theirs."""
    convolutions = [pair for pair in pairs if _is_convolution(pair)]
    if not convolutions or not models.channels_move:
        return []
    directions: dict[str | LayerPair, list[LayerPair]] = {}
    for pair in pairs:
        if _is_recurrent(pair):
            name = (pair.source if models.source.is_keras else pair.target).name
            directions.setdefault(DIRECTION.sub("", name), []).append(pair)
        elif _is_linear(pair) and not pair.third:
            directions[pair] = [pair]
    linears = [both[0] for both in directions.values()]
    ordered = _in_order(convolutions + linears, models)
    if ordered:
        neighbours = _neighbours_in(ordered, models)
    else:
        neighbours = _likely_neighbours(linears, convolutions, models)
    return [(pair, neighbours[both[0]]) for both in directions.values() for pair in both]


def _is_convolution(pair: LayerPair) -> bool:
    """On either side, as one of 1 x 1 may be a linear layer on the other."""
    return any("conv" in reading.kind for reading in pair.readings)


def _is_linear(pair: LayerPair) -> bool:
    return pair.signature.plain_kind == "linear" and not _is_convolution(pair)


def _is_recurrent(pair: LayerPair) -> bool:
    return pair.signature.plain_kind in RECURRENT_KINDS


def _may_give(pair: LayerPair, features: int) -> bool:
    """A recurrent layer's result may be joined with that of its other direction."""
    if _is_recurrent(pair):
        return features in (pair.channels.given, 2 * pair.channels.given)
    return (_is_linear(pair) or _is_convolution(pair)) and pair.channels.given == features


def _follows_global_pool(flatten: Flatten, pairs: Sequence[LayerPair], models: ModelPair) -> bool:
    """As the Keras model's layers without weights show."""
    side = 0 if models.source.is_keras else 1
    facts = models[side].keras
    if not flatten.is_input:
        return facts.only_pools
    name = models[side].given_name((flatten.pair.source, flatten.pair.target)[side])
    if (is_pooled := facts.is_pooled_before(name)) is not None:
        return is_pooled
    # A model may also flatten in its own code, so something must give just that many channels.
    if flatten.features in (pair.channels.given for pair in pairs if _is_convolution(pair)):
        return facts.pools_and_never_flattens
    is_as_wide = any(pair.signature.width == flatten.features for pair in pairs)
    return facts.only_pools and (is_as_wide or facts.concatenates)


def _with_layers_between(
    flatten: Flatten, pairs: Sequence[LayerPair], models: ModelPair
) -> Flatten:
    """A layer as wide as the flat features lies between, unless others give that many too."""
    candidates = [pair for pair in pairs if pair.signature.width == flatten.features]
    givers = [pair for pair in pairs if _may_give(pair, flatten.features)]
    if givers == ([] if flatten.is_input else [flatten.pair]):
        return replace(flatten, between=candidates)
    between, perhaps = [], []
    for candidate in candidates:
        is_between = _is_between(candidate, flatten, pairs, models)
        if is_between is None:
            perhaps.append(candidate)
        elif is_between:
            between.append(candidate)
    return replace(flatten, between=between, perhaps_between=perhaps)


def _is_between(
    candidate: LayerPair, flatten: Flatten, pairs: Sequence[LayerPair], models: ModelPair
) -> bool | None:
    """None unless a run, or the numbers in the names, place it. Norms are often defined apart."""
    if _is_recurrent(flatten.pair):
        return None
    others = [pair for pair in pairs if _is_linear(pair) or _is_convolution(pair)]
    for side, model in zip(("source", "target"), models):
        layer, linear = getattr(candidate, side), getattr(flatten.pair, side)
        ordered, steps = arranged([layer, *(getattr(pair, side) for pair in others)], model)
        at = ordered.index(layer)
        is_listed = model.is_keras and model.checkpoint.is_ordered and model.keras.is_sequential
        is_numbered = set(steps[max(0, at - 1) : at + 1]) == {Grounds.NAMES}
        if Grounds.NOTHING not in steps and (model.call_of(layer) or is_listed or is_numbered):
            return ordered.index(linear) - at == (1 if flatten.is_input else -1)
    return None


def _in_order(pairs: Sequence[LayerPair], models: ModelPair) -> list[LayerPair]:
    """In the source's order, or else in the target's. Empty if neither is known."""
    by_source = {pair.source: pair for pair in pairs}
    by_target = {pair.target: pair for pair in pairs}
    for model, pair_of in ((models.source, by_source), (models.target, by_target)):
        layers = in_order(list(pair_of), model)
        if layers:
            return [pair_of[layer] for layer in layers]
    return []


def _neighbours_in(ordered: Sequence[LayerPair], models: ModelPair) -> dict[LayerPair, _Neighbours]:
    """For each linear layer, where its order among the convolutions is known."""
    neighbours = {}
    previous_linear = None
    before: list[LayerPair] = []
    for index, pair in enumerate(ordered):
        if _is_convolution(pair):
            previous_linear = None
            before.append(pair)
            continue
        following = ordered[index + 1 : index + 2]
        # A head may be defined before the layers that it follows. One that starts an image widens.
        narrows = pair.channels.taken > pair.channels.given
        is_early = not before and narrows and models.source.call_of(pair.source) is None
        earlier = list(filter(_is_convolution, ordered)) if is_early else before
        neighbours[pair] = _Neighbours(
            previous_linear=previous_linear,
            convolutions_before=_last_branches(earlier),
            convolutions_after=[other for other in following if _is_convolution(other)],
        )
        previous_linear = pair
    return neighbours


def _last_branches(convolutions: Sequence[LayerPair]) -> list[LayerPair]:
    """The last one, with those just before it that can share its input and cannot feed it."""
    branches = list(convolutions[-1:])
    for pair in reversed(convolutions[:-1]):
        taken, given = pair.channels
        if taken != branches[0].channels.taken or taken in (1, given):
            break
        branches.append(pair)
    return branches


def _likely_neighbours(
    linears: Sequence[LayerPair], convolutions: list[LayerPair], models: ModelPair
) -> dict[LayerPair, _Neighbours]:
    """For each linear layer, on the assumption that all the convolutions come first."""
    ordered_linears = _in_order(linears, models)
    previous = dict(zip(ordered_linears[1:], ordered_linears))
    last_convolutions = _last_branches(_in_order(convolutions, models))
    return {
        pair: _Neighbours(
            previous_linear=previous.get(pair),
            convolutions_before=last_convolutions or convolutions,
            convolutions_after=[],
        )
        for pair in linears
    }


def _image_widths(pair: LayerPair, neighbours: _Neighbours) -> list[int]:
    """The numbers of channels that an image may have, if the layer's input may be made of one."""
    previous = neighbours.previous_linear
    if previous is not None and _may_give(previous, pair.channels.taken):
        return []
    before = neighbours.convolutions_before
    if _is_recurrent(pair):  # it takes a line's channels as they are
        before = [other for other in before if other.signature.plain_kind != "conv1d"]
    return [other.channels.given for other in before]


def _flatten_beside(pair: LayerPair, neighbours: _Neighbours) -> Flatten | None:
    counts = _proper_divisors(pair.channels.taken, among=_image_widths(pair, neighbours))
    if counts:
        return Flatten(pair=pair, is_input=True, channel_counts=counts)
    if _is_recurrent(pair):
        return None
    taken = [other.channels.taken for other in neighbours.convolutions_after]
    counts = _proper_divisors(pair.channels.given, among=taken)
    if counts:
        return Flatten(pair=pair, is_input=False, channel_counts=counts)
    return None


def _proper_divisors(features: int, among: Iterable[int]) -> list[int]:
    """With one channel, or one feature in each, both orders are the same."""
    return sorted({count for count in among if 1 < count < features and features % count == 0})
