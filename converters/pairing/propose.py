"""From paired layers to rules, and to questions about what the evidence leaves open."""

from collections.abc import Iterator
from typing import Any

from ..errors import ConversionError
from ..formats.roles import OBJECT_SUFFIX
from ..planning import direct
from ..tables.conventions import BARE
from ..tables.document import VERSION
from ..text import listing
from . import folding, settings
from .draft import Draft, as_table
from .flattening import Flatten, flattens
from .folding import Rule
from .layers import Guise, Layer, Side, Signature
from .matching import Group, Matching, Pair, match

BY_ORDER = "paired by order alone"
MOST_OPTIONS = 50
SAME_ORDER = "same-order"


def draft(source: Side, target: Side) -> Draft:
    if any(name.endswith(OBJECT_SUFFIX) for name in target.checkpoint.tensors):
        raise ConversionError(
            f"{target.source.path}: object-based bundles are not written. Save the port as a .weights.h5."
        )
    drafter = _Drafter(source, target, match(source, target))
    keras_sides = source.format == "keras3", target.format == "keras3"
    rules = [*drafter.rules()]
    result = Draft(
        drafter.header(),
        folding.folded(rules, keras_sides) + drafter.asking,
        drafter.questions,
        drafter.warnings,
    )
    result._drafted_by_order = [rule for rule in result.rules if rule.pop("by_order", False)]
    _check(result, drafter)
    return result


def _check(result: Draft, drafter: "_Drafter") -> None:
    """Run the draft on the source's headers, under any answers, and see that it gives the target's."""
    trial = {
        name: question | {"answer": drafter.guesses[name]}
        for name, question in result.questions.items()
    }
    table, (source, target) = as_table(Draft(result.header, result.rules, trial)), drafter.sides
    plan = direct.plan(
        source.source.path, table, source.weights, reverse=False, shares_storage=True
    )
    plan.require_complete(f"{source.source.path}, by the drafted table")
    wanted = {
        name: item.tensor.shape
        for name, item in target.weights.items()
        if name not in drafter.unfilled
    }
    if (
        wrong := wanted.items()
        ^ {name: item.tensor.shape for name, item in plan.outputs.items()}.items()
    ):
        raise ConversionError(
            f"{target.source.path}: no table could be drafted for these. Write one by hand:{listing(sorted(wrong))}"
        )


class _Drafter:
    def __init__(self, source: Side, target: Side, matching: Matching) -> None:
        self.sides, self.matching = (source, target), matching
        self.questions: dict[str, dict[str, Any]] = {}
        self.guesses: dict[str, str] = {}
        self.asking: list[Rule] = []  # rules that hang on an answer
        self.unfilled = {name for layer in matching.buffers[1] for name in layer.tensors}
        self.warnings = [
            f"{side.source.path} does not say whose axes it has, and was read as PyTorch's. "
            "If they are not, pass --from or --to."
            for side in self.sides
            if side.is_assumed
        ]
        self.warnings += [
            f"The target's {name} holds whole numbers, and is left for it to rebuild."
            for name in self.unfilled
        ]
        self.warnings += [
            difference.detail for difference in settings.differences(matching.pairs, self.sides)
        ]
        if gelu := settings.gelu_difference(self.sides):
            self.warnings.append(f"{gelu}.")

    def header(self) -> dict[str, Any]:
        header: dict[str, Any] = {"version": VERSION}
        dropped = (
            {name for layer in self.matching.buffers[0] for name in layer.tensors},
            self.unfilled,
        )
        for prefix, side, absent in zip(("from_", ""), self.sides, dropped):
            header[f"{prefix}framework"] = side.framework
            if side.format:
                header |= {
                    f"{prefix}conventions": side.conventions.name,
                    f"{prefix}format": side.format,
                }
            header[f"{prefix}tensors"] = len(side.weights) - len(absent)
            if side.format == "keras2":  # it loads by position
                header[f"{prefix}order"] = list(side.weights)
        return header

    def ask(self, topic: str, text: str, options: list[str], guess: str | None = None) -> str:
        count = sum(name.startswith(topic) for name in self.questions)
        name = f"{topic}_{count + 1}" if count else topic
        self.questions[name], self.guesses[name] = (
            {"ask": text, "options": options, "answer": None},
            guess or options[0],
        )
        return name

    def rules(self) -> Iterator[Rule]:
        pairs = sorted(self.matching.pairs, key=lambda pair: pair.source.position)
        flattened = {flatten.pair: flatten for flatten in flattens(pairs, self.sides)}
        fused: dict[Layer, list[Pair]] = {}
        for pair in pairs:
            if third := pair.source.third or pair.target.third:
                fused.setdefault(third[0], []).append(pair)
                if len(fused[third[0]]) == 3:
                    yield self._fused(third[0], fused[third[0]])
            elif pair in flattened:
                self._ask_flatten(flattened[pair])
            elif len(kinds := self._distinct_kinds(pair)) > 1:
                self._ask_kind(pair, kinds)
            else:
                yield self._rule(pair, pair.signatures[0])
                for first, second in self._further_names(pair):
                    copy = Pair(first, second)
                    yield self._rule(copy, copy.signatures[0]) | {"copy": "written"}
        for key, layers in zip(("from", "to"), self.matching.buffers):
            yield from (
                {key: layer.name, "ignore": "whole numbers that only this side has"}
                for layer in layers
            )
        for group in self.matching.undecided:
            self._ask_partners(group)

    def _further_names(self, pair: Pair) -> Iterator[tuple[Layer, Layer]]:
        copies = self.matching.copies
        for copy in pair.source.doubles + [copy for copy, first in copies if first is pair.source]:
            yield copy, pair.target
        for copy in pair.target.doubles + [copy for copy, first in copies if first is pair.target]:
            yield pair.source, copy

    def _rule(self, pair: Pair, signature: Signature) -> Rule:
        ours, theirs = pair.source.guises[signature], pair.target.guises[signature]
        rule = _kinds(ours, theirs) | {"from": ours.name, "to": theirs.name}
        if values := dict(ours.values + theirs.values):
            rule["with"] = values
        if ours.without:
            rule["without"] = list(ours.without)
        if signature[0] == BARE:
            old, new = (
                list(next(iter(layer.tensors.values())).shape)
                for layer in (pair.source, pair.target)
            )
            rule |= (
                {"ops": [{"reshape": {"axis": 0, "from": old, "to": new}}]} if old != new else {}
            )
        return rule | ({"comment": BY_ORDER, "by_order": True} if pair.by_order else {})

    def _fused(self, whole: Layer, pairs: list[Pair]) -> Rule:
        is_source = pairs[0].source.third is not None
        pairs = sorted(
            pairs, key=lambda pair: (pair.source.third or pair.target.third or (whole, 0))[1]
        )
        rules = [self._rule(pair, pair.signatures[0]) for pair in pairs]
        key, operation = ("to", "split") if is_source else ("from", "concatenate")
        comments = [BY_ORDER] * any(pair.by_order for pair in pairs)
        if not any(guise.kind == "in_projection" for guise in whole.guises.values()):
            comments.append("takes the fused rows to be all of query, then key, then value")
        return rules[0] | {
            key: [rule[key] for rule in rules],
            "ops": [{operation: {"axis": 0}}],
            "comment": "; ".join(comments),
            "by_order": any(pair.by_order for pair in pairs),
        }

    def _distinct_kinds(self, pair: Pair) -> list[Signature]:
        """The readings of a pair that would move its values differently."""

        def is_transposed(side: Side, guise: Guise) -> bool:
            return any(
                "permute" in step
                for item in side.conventions.kinds[guise.kind].values()
                for step in item.steps
            )

        readings: dict[bool, Signature] = {}
        for signature in pair.signatures:
            ours, theirs = (
                is_transposed(side, layer.guises[signature])
                for side, layer in zip(self.sides, (pair.source, pair.target))
            )
            is_matrix = (
                len(dict(signature[1]).get("weight", ())) > 1
                and min(dict(signature[1])["weight"][:2]) > 1
            )
            readings.setdefault(ours != theirs and is_matrix, signature)
        return list(readings.values())

    def _hang(self, question: str, answer: str, rule: Rule) -> None:
        self.asking += folding.unfolded([rule | {"when": f"{question} == {answer!r}"}])

    def _ask_kind(self, pair: Pair, signatures: list[Signature]) -> None:
        options = {
            "embedding" if signature[0] == BARE else signature[0]: signature
            for signature in signatures
        }
        text = f"What is {pair.source.name}? It is square, and only a linear layer's matrix is transposed on the way."
        question = self.ask("kind", text, list(options))
        for answer, signature in options.items():
            self._hang(question, answer, self._rule(pair, signature))

    def _ask_flatten(self, flatten: Flatten) -> None:
        pair, counts = flatten.pair, flatten.channel_counts
        options = {
            "channels-last" if len(counts) == 1 else f"channels-last-{count}": count
            for count in counts
        }
        text = (
            f"Is {pair.source.name}'s {'input flattened from' if flatten.axis else 'output reshaped into'} an image of "
            f"{' or '.join(map(str, counts))} channels? Answer channels-last if the Keras model does that as it comes, "
            f"and {SAME_ORDER} if it permutes to channels-first there, or if there is no such step."
        )
        question, rule = (
            self.ask("flatten", text, [*options, SAME_ORDER]),
            self._rule(pair, pair.signatures[0]),
        )
        for answer, count in options.items():
            self._hang(
                question,
                answer,
                rule | {"ops": flatten.steps(count, self.sides[1].framework == "tf")},
            )
        self._hang(question, SAME_ORDER, rule)

    def _ask_partners(self, group: Group) -> None:
        ours, theirs = group
        if len(ours) > MOST_OPTIONS or any(layer.third or layer.doubles for layer in ours + theirs):
            raise ConversionError(
                f"{self.sides[0].source.path}: neither names nor order tell these layers apart. Save the side whose "
                f"format sorts its names in one that does not, or pass the live model:{listing(ours + theirs)}"
            )
        spare = list(theirs)
        for layer in ours:
            partners = [other for other in theirs if Pair(layer, other).signatures]
            guess = next((other for other in spare if other in partners), partners[0])
            spare = [other for other in spare if other is not guess]
            text = f"Which of the target's layers is {layer.name}? Neither names nor order tell."
            question = self.ask("partner", text, [other.name for other in partners], guess.name)
            for other in partners:
                pair = Pair(layer, other)
                kinds = self._distinct_kinds(pair)
                if len(kinds) > 1:
                    raise ConversionError(
                        f"{layer.name}: neither its partner nor its kind can be told. Pass the live model."
                    )
                self._hang(question, other.name, self._rule(pair, kinds[0]))


def _kinds(ours: Guise, theirs: Guise) -> Rule:
    return ({"layer": ours.kind} if ours.kind != BARE else {}) | (
        {"as": theirs.kind} if theirs.kind != ours.kind else {}
    )
