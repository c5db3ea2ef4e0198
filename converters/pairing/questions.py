"""The rules for a matching, with questions about what the evidence leaves open."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from ..errors import ConversionError
from ..tables.conventions import BARE
from .doubts import Doubt, shown
from .draft_rules import (
    Conditions,
    DraftRule,
    Move,
    constant_rules,
    fused_rule,
    ignoring_rules,
    layer_rule,
)
from .flattening import Flatten, possible_flattens
from .kinds import Interpretation
from .layers import FoundLayer, LayeredModel, ModelPair
from .matching import Matching
from .pairs import LayerPair
from .places import outline
from .reparametrised_rules import reparametrised_rules
from .square_tensors import distinct_readings, exchangeable_axes

SAME_ORDER = "same-order"
MOST_NAMED = 12
SPARE = "the other model has no such layer"


class Question(NamedTuple):
    topic: str
    text: str
    options: list[str]
    # It fits with those of the other questions, so the draft can be tried out under it.
    trial_answer: str


class Questionnaire:
    """A question has a key, which all the repeats of a pattern share."""

    def __init__(self, models: ModelPair, matching: Matching) -> None:
        self._models = models
        self._matching = matching
        self.questions: dict[Hashable, Question] = {}
        self.rules: list[DraftRule] = []

        likely = [
            pair for doubt in matching.doubts for pair in doubt.options[doubt.trial_answer].pairs
        ]
        self._flattens: dict[FoundLayer, Flatten] = {}
        for flatten in possible_flattens([*matching.pairs, *likely], models):
            for pair in (flatten.pair, *flatten.between, *flatten.perhaps_between):
                self._flattens.setdefault(pair.source, flatten)

        # A fused projection has one rule, so a doubt about one third takes in the other two.
        wholes = {pair.third.whole for pair in likely if pair.third}
        held_back = [pair for pair in matching.pairs if pair.third and pair.third.whole in wholes]
        self._add_pairs([pair for pair in matching.pairs if pair not in held_back], ())
        for number, doubt in enumerate(matching.doubts):
            self._add_doubt(doubt, number, held_back)
        for layer, reason in matching.excused.items():
            self._ignore(layer, reason, ())
        self._add_leftovers()

    def _ask(self, topic: str, about: Hashable, text: str, options: Iterable[str]) -> Hashable:
        listed = list(options)
        self.questions.setdefault((topic, about), Question(topic, text, listed, listed[0]))
        return topic, about

    def _add_doubt(self, doubt: Doubt, number: int, held_back: Sequence[LayerPair]) -> None:
        key = self._ask(doubt.topic, number, doubt.text, doubt.options)
        self.questions[key] = self.questions[key]._replace(trial_answer=doubt.trial_answer)
        for answer, outcome in doubt.options.items():
            wholes = {pair.third.whole for pair in outcome.pairs if pair.third}
            rest = [pair for pair in held_back if pair.third and pair.third.whole in wholes]
            self._add_pairs([*outcome.pairs, *rest], ((key, answer),))
            for layer in outcome.spare.layers:
                self._ignore(layer, SPARE, ((key, answer),))

    def _ignore(self, layer: FoundLayer, reason: str, conditions: Conditions) -> None:
        for named in (layer, *self._further_names(layer)):
            self.rules += ignoring_rules(named, reason, self._models, conditions)

    def _add_leftovers(self) -> None:
        ours, theirs = self._matching.leftovers.sides
        advice = (
            "If they should have partners, compare the sizes: the port differs, or has them in a "
            "form that weightport does not support yet."
        )
        if ours:
            text = f"The target has no partner for {_named(ours)}. Leave them out? {advice}"
            self._ask("exclude", None, text, ["exclude"])
        if theirs:
            text = f"The source has no partner for {_named(theirs)}. Keep them fresh? {advice}"
            self._ask("keep_fresh", None, text, ["keep-fresh"])
        for layer in ours + theirs:
            self._ignore(layer, SPARE, ())

    def _add_pairs(self, pairs: Sequence[LayerPair], conditions: Conditions) -> None:
        """In the source's order."""
        thirds_of: dict[FoundLayer, dict[int, Move]] = {}
        for pair in sorted(pairs, key=lambda pair: pair.source.position):
            move = Move.of(pair, self._models, conditions)
            if pair.third:
                thirds = thirds_of.setdefault(pair.third.whole, {})
                thirds[pair.third.index] = move
                if len(thirds) == 3:
                    self.rules.append(fused_rule(pair.third.whole, [thirds[at] for at in range(3)]))
                continue
            moves = [move]
            for variants in (self._by_kind, self._by_axes, self._by_rivals, self._by_flatten):
                moves = [variant for earlier in moves for variant in variants(earlier)]
            for move in moves:
                self.rules += _rules_for(move)
                for copy in self._under_further_names(move):
                    self.rules += [
                        rule if rule.is_constant else rule.updated({"copy": "written"})
                        for rule in _rules_for(copy)
                    ]

    def _further_names(self, layer: FoundLayer) -> list[FoundLayer]:
        return layer.doubles + self._matching.copies.get(layer, [])

    def _under_further_names(self, move: Move) -> Iterator[Move]:
        """The move again, for each other name that the tensors of one of its layers have."""
        ours, theirs = move.pair.source, move.pair.target
        pairs = [LayerPair(copy, theirs) for copy in self._further_names(ours)]
        pairs += [LayerPair(ours, copy) for copy in self._further_names(theirs)]
        for pair in pairs:
            yield replace(Move.of(pair, self._models, move.conditions), steps=move.steps)

    def _by_kind(self, move: Move) -> list[Move]:
        pair = move.pair
        signatures = distinct_readings(pair, self._models)
        if len(signatures) < 2:
            return [move]
        answers = [
            "embedding" if item.plain_kind == BARE else item.plain_kind for item in signatures
        ]
        text = (
            f"What is {pair.source.name}? It is square, "
            "and only a linear layer's matrix is transposed on the way."
        )
        key = self._ask("kind", (_pattern(pair.source), *answers), text, answers)
        return [
            move.given(
                key,
                answer,
                ours=pair.source.interpretations[signature],
                theirs=pair.target.interpretations[signature],
            )
            for answer, signature in zip(answers, signatures)
        ]

    def _by_axes(self, move: Move) -> list[Move]:
        permutation = exchangeable_axes(move.pair, self._models)
        if permutation is None:
            return [move]
        text = (
            f"Does {move.pair.target.name} hold {move.pair.source.name} as it is, or transposed? "
            "It is of no kind of layer that weightport knows, and its shape fits either way."
        )
        key = self._ask("axes", _pattern(move.pair.source), text, ["as-it-is", "transposed"])
        steps = {"weight": [{"permute": permutation}]}
        return [move.given(key, "as-it-is"), move.given(key, "transposed", steps=steps)]

    def _by_rivals(self, move: Move) -> list[Move]:
        moves = [move]
        sides = zip(("ours", "theirs"), (move.pair.source, move.pair.target), self._models)
        for side, layer, model in sides:
            if not layer.rivals or getattr(move, side).kind == BARE:
                continue
            readings = {_answer_for(item): item for item in (getattr(move, side), *layer.rivals)}
            topic, text = _question_of_rivals(layer, model)
            key = self._ask(topic, side, text, readings)
            moves = [
                earlier.given(key, answer, **{side: reading})
                for earlier in moves
                for answer, reading in readings.items()
            ]
        if all(variant.lost_tensors() for variant in moves):
            raise ConversionError(
                f"{self._models.target.source.path}: {move.pair.target.name} has no place for "
                f"{' and '.join(moves[0].lost_tensors())}, whose values change the result. "
                "Give the layer a scale and a bias where the source has them."
            )
        return moves

    def _by_flatten(self, move: Move) -> list[Move]:
        flatten = self._flattens.get(move.pair.source)
        if flatten is None:
            return [move]
        counts = flatten.channel_counts
        answers = ["channels-last"] if len(counts) == 1 else [f"channels-last-{n}" for n in counts]
        relation = "input flattened from" if flatten.is_input else "output reshaped into"
        text = (
            f"Is {flatten.pair.source.name}'s {relation} an image of "
            f"{' or '.join(map(str, counts))} channels? "
            "Answer channels-last if the Keras model does that as it comes, "
            f"and {SAME_ORDER} if it permutes to channels-first there, or if there is no such step."
        )
        about = (flatten.is_input, flatten.features, *counts)
        key = self._ask("flatten", about, text, [*answers, SAME_ORDER])
        to_channels_last = self._models.target.framework.channels_last
        reordered = [
            move.given(
                key,
                answer,
                steps=flatten.steps(move.pair, count, to_channels_last=to_channels_last),
            )
            for answer, count in zip(answers, counts)
        ]
        if any(pair.source is move.pair.source for pair in flatten.perhaps_between):
            text = (
                f"Does {move.pair.source.name} lie between {flatten.pair.source.name} and the "
                "image that it is flattened from, or reshaped into?"
            )
            between = self._ask("between", move.pair.source, text, ["between", "elsewhere"])
            reordered = [
                *(variant.given(between, "between") for variant in reordered),
                *(variant.given(between, "elsewhere", steps={}) for variant in reordered),
            ]
        return [*reordered, move.given(key, SAME_ORDER)]


def _rules_for(move: Move) -> list[DraftRule]:
    if move.pair.source.reparametrisation or move.pair.target.reparametrisation:
        return [*reparametrised_rules(move), *constant_rules(move)]
    return [layer_rule(move), *constant_rules(move)]


def _pattern(layer: FoundLayer) -> Hashable:
    """The same for the like layers of a block's repeats."""
    segments = layer.place.segments
    return outline(segments[:-2]), outline(segments[-2:-1]), segments[-1:]


def _named(layers: Sequence[FoundLayer]) -> str:
    ordered = sorted(layers, key=lambda layer: layer.position)
    more = f" and {len(layers) - MOST_NAMED} more" if len(layers) > MOST_NAMED else ""
    return ", ".join(map(str, ordered[:MOST_NAMED])) + more


def _answer_for(reading: Interpretation) -> str:
    if reading.length_axis is not None:
        return f"dim-{reading.length_axis}"
    return "no-shift" if "weight" in dict(reading.shapes) else "no-scale"


def _question_of_rivals(layer: FoundLayer, model: LayeredModel) -> tuple[str, str]:
    where = f"In {model.source.path}"
    if layer.reparametrisation:
        return (
            "weight_norm",
            f"{where}, which `dim` have weight norms such as that of {layer.name}?",
        )
    return "norm", (
        f"{where}, were norms such as {shown(layer, model)} built with scale=False (no-scale) or "
        "with center=False (no-shift)? The file stores the two alike."
    )
