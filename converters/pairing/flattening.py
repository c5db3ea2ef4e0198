"""Linear layers beside a flatten, whose features come in another order when channels are last."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace

from .draft_rules import Steps
from .layers import ModelPair
from .order import Grounds, arranged, in_order
from .pairs import LayerPair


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
        if self.is_input:
            return {"weight": regrouping(1, [0, 2, 1])}
        return {"weight": regrouping(0, [1, 0, 2]), "bias": regrouping(0, [1, 0])}


@dataclass(frozen=True, kw_only=True)
class _Neighbours:
    """What is known of the layers around a linear one."""

    previous_linear: LayerPair | None  # if it comes directly before
    convolutions_before: list[LayerPair]  # any of which may be the last one before it
    convolutions_after: list[LayerPair]  # any of which may come directly after it


def possible_flattens(pairs: Sequence[LayerPair], models: ModelPair) -> Iterator[Flatten]:
    """Weights cannot show whether a port permutes before it flattens, so each is a question."""
    convolutions = [pair for pair in pairs if _is_convolution(pair)]
    linears = [pair for pair in pairs if _is_linear(pair) and not pair.third]
    if not convolutions or not models.channels_move:
        return
    ordered = _in_order(convolutions + linears, models)
    if ordered:
        neighbours = _neighbours_in(ordered)
    else:
        neighbours = _likely_neighbours(linears, convolutions, models)
    for pair in linears:
        flatten = _flatten_beside(pair, neighbours[pair])
        if flatten and not _follows_global_pool(flatten, pairs, models):
            yield _with_layers_between(flatten, pairs, models)


def _is_convolution(pair: LayerPair) -> bool:
    """On either side, as one of 1 x 1 may be a linear layer on the other."""
    return any("conv" in reading.kind for reading in pair.readings)


def _is_linear(pair: LayerPair) -> bool:
    return pair.signature.plain_kind == "linear" and not _is_convolution(pair)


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
    givers = [
        pair
        for pair in pairs
        if (_is_linear(pair) or _is_convolution(pair)) and pair.channels.given == flatten.features
    ]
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


def _neighbours_in(ordered: Sequence[LayerPair]) -> dict[LayerPair, _Neighbours]:
    """For each linear layer, where its order among the convolutions is known."""
    neighbours = {}
    previous_linear = None
    last_convolution: list[LayerPair] = []
    for index, pair in enumerate(ordered):
        if _is_convolution(pair):
            previous_linear = None
            last_convolution = [pair]
            continue
        following = ordered[index + 1 : index + 2]
        neighbours[pair] = _Neighbours(
            previous_linear=previous_linear,
            convolutions_before=last_convolution,
            convolutions_after=[other for other in following if _is_convolution(other)],
        )
        previous_linear = pair
    return neighbours


def _likely_neighbours(
    linears: Sequence[LayerPair], convolutions: list[LayerPair], models: ModelPair
) -> dict[LayerPair, _Neighbours]:
    """For each linear layer, on the assumption that all the convolutions come first."""
    ordered_linears = _in_order(linears, models)
    previous = dict(zip(ordered_linears[1:], ordered_linears))
    last_convolution = _in_order(convolutions, models)[-1:]
    return {
        pair: _Neighbours(
            previous_linear=previous.get(pair),
            convolutions_before=last_convolution or convolutions,
            convolutions_after=[],
        )
        for pair in linears
    }


def _flatten_beside(pair: LayerPair, neighbours: _Neighbours) -> Flatten | None:
    previous = neighbours.previous_linear
    is_fed_by_linear = previous is not None and previous.channels.given == pair.channels.taken
    if not is_fed_by_linear:
        given = [other.channels.given for other in neighbours.convolutions_before]
        counts = _proper_divisors(pair.channels.taken, among=given)
        if counts:
            return Flatten(pair=pair, is_input=True, channel_counts=counts)
    taken = [other.channels.taken for other in neighbours.convolutions_after]
    counts = _proper_divisors(pair.channels.given, among=taken)
    if counts:
        return Flatten(pair=pair, is_input=False, channel_counts=counts)
    return None


def _proper_divisors(features: int, among: Iterable[int]) -> list[int]:
    """With one channel, or one feature in each, both orders are the same."""
    return sorted({count for count in among if 1 < count < features and features % count == 0})
