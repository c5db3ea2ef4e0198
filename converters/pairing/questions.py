"""Questions about what the evidence leaves open, with the rules that each answer brings."""

from collections.abc import Mapping, Sequence
from typing import Any

from ..errors import ConversionError
from ..tables.conventions import BARE
from ..text import listing
from .draft_rules import DraftRule, rule_for
from .flattening import Flatten
from .folding import unfolded
from .groups import LayerGroup
from .kinds import Signature, is_permuted
from .layers import FoundLayer, LayeredModel, ModelPair
from .pairs import LayerPair

MOST_OPTIONS = 50
SAME_ORDER = "same-order"


class Questionnaire:
    def __init__(self, models: ModelPair) -> None:
        self._models = models
        self.questions: dict[str, dict[str, Any]] = {}
        self.rules: list[DraftRule] = []  # each applies under one answer
        # Answers that fit together, under which the draft can be tried out.
        self.trial_answers: dict[str, str] = {}

    def ask_kind(self, pair: LayerPair, signatures: Sequence[Signature]) -> None:
        options = {}
        for signature in signatures:
            answer = "embedding" if signature.plain_kind == BARE else signature.plain_kind
            options[answer] = rule_for(pair, signature)
        text = (
            f"What is {pair.source.name}? It is square, "
            "and only a linear layer's matrix is transposed on the way."
        )
        self._ask("kind", text, options)

    def ask_flatten(self, flatten: Flatten) -> None:
        counts = flatten.channel_counts
        rule = rule_for(flatten.pair)
        to_channels_last = self._models.target.framework.channels_last
        options = {}
        for count in counts:
            answer = "channels-last" if len(counts) == 1 else f"channels-last-{count}"
            steps = flatten.steps(count, to_channels_last=to_channels_last)
            options[answer] = rule.updated({"ops": steps})
        options[SAME_ORDER] = rule
        relation = "input flattened from" if flatten.is_input else "output reshaped into"
        text = (
            f"Is {flatten.pair.source.name}'s {relation} an image of "
            f"{' or '.join(map(str, counts))} channels? "
            "Answer channels-last if the Keras model does that as it comes, "
            f"and {SAME_ORDER} if it permutes to channels-first there, or if there is no such step."
        )
        self._ask("flatten", text, options)

    def ask_partners(self, group: LayerGroup) -> None:
        needs_several_rules = any(layer.third or layer.doubles for layer in group.layers)
        if len(group.source) > MOST_OPTIONS or needs_several_rules:
            raise ConversionError(
                f"{self._models.source.source.path}: neither names nor order tell these layers "
                "apart. Save the side whose format sorts its names in one that does not, "
                f"or pass the live model:{listing(group.layers)}"
            )
        tried: set[FoundLayer] = set()
        for layer in group.source:
            partners = [other for other in group.target if LayerPair(layer, other).signatures]
            untried = [other for other in partners if other not in tried]
            trial = (untried or partners)[0]
            tried.add(trial)
            options = {other.name: self._only_rule(LayerPair(layer, other)) for other in partners}
            text = f"Which of the target's layers is {layer.name}? Neither names nor order tell."
            self._ask("partner", text, options, trial_answer=trial.name)

    def _only_rule(self, pair: LayerPair) -> DraftRule:
        if len(distinct_readings(pair, self._models)) > 1:
            raise ConversionError(
                f"{pair.source.name}: neither its partner nor its kind can be told. "
                "Pass the live model."
            )
        return rule_for(pair)

    def _ask(
        self, topic: str, text: str, options: Mapping[str, DraftRule], trial_answer: str = ""
    ) -> None:
        earlier = [name for name in self.questions if name.startswith(topic)]
        name = f"{topic}_{len(earlier) + 1}" if earlier else topic
        self.questions[name] = {"ask": text, "options": list(options), "answer": None}
        self.trial_answers[name] = trial_answer or next(iter(options))
        for answer, rule in options.items():
            self.rules.append(unfolded(rule.updated({"when": f"{name} == {answer!r}"})))


def distinct_readings(pair: LayerPair, models: ModelPair) -> list[Signature]:
    """The pair's first signature that transposes its values, and its first that does not."""
    by_effect: dict[bool, Signature] = {}
    for signature in pair.signatures:
        ours = _is_stored_permuted(pair.source, signature, models.source)
        theirs = _is_stored_permuted(pair.target, signature, models.target)
        shape = signature.shape_of("weight")
        is_matrix = len(shape) > 1 and min(shape[:2]) > 1
        transposes = is_matrix and ours != theirs
        by_effect.setdefault(transposes, signature)
    return list(by_effect.values())


def _is_stored_permuted(layer: FoundLayer, signature: Signature, model: LayeredModel) -> bool:
    parameters = model.conventions.kinds[layer.interpretations[signature].kind]
    return any(is_permuted(parameter) for parameter in parameters.values())
