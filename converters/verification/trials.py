"""Let the numbers settle a pairing: give the live target each candidate's weights, and run it."""

from collections.abc import Hashable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, replace
from functools import cached_property, partial
from itertools import chain, combinations, islice, permutations, tee
from typing import Any, NamedTuple

import numpy as np

from .. import frameworks
from ..errors import ConversionError
from ..live import models as live_models
from ..live.models import LiveTensor
from ..pairing.draft import Draft
from ..pairing.draft_rules import DraftRule
from ..pairing.layers import RECURRENT_KINDS, FoundLayer, ModelPair, ModuleCall
from ..pairing.leftovers import Share
from ..pairing.matching import CONSTANT, Matching, match
from ..pairing.pairs import LayerPair
from ..pairing.propose import draft_of, partial_plan, rules_under
from ..pairing.questions import Question, Questionnaire
from ..planning.plan import main_dtype
from ..tensors.dtypes import Array, cast
from . import measures, recording
from .recording import OUTPUT, Recording

# Wider than verify's. A wrong layer is far off, and a slightly other epsilon must not hide that.
TOLERANCE = 2e-3
MOST_RUNS = 600
# How many layers before the point where the runs part may be at fault, and what is tried for each.
MOST_SUSPECTS = 6
MOST_CANDIDATES = 12
MOST_PERMUTED = 4


def calls_in(run: Recording) -> dict[str, ModuleCall]:
    calls: dict[str, ModuleCall] = {}
    for number, (module, values) in enumerate(run.activations):
        if module != OUTPUT:
            calls.setdefault(module, ModuleCall(number, values.size))
    return calls


def settled_draft(
    models: ModelPair, share: Share, source: Recording, model: Any, inputs: Mapping[str, Array]
) -> Draft:
    """`model` is the live target, which ends up with the weights that it had."""
    bench = _Bench(models, source, model, inputs)
    with bench.restoring():
        search = _Mender(bench, match(models, share, is_checked=True))
        best = search.best()
        if not best.is_right and not best.outputs_agree:  # so order was trusted in vain
            careful = match(models, share)
            if careful.doubts:
                search = _Mender(bench, careful)
                best = search.best()
        answers = search.proven_answers(best)
    matching = best.matching
    if best.is_right:
        matching = replace(
            matching, pairs=[replace(pair, by_order=False) for pair in matching.pairs]
        )
    result = draft_of(models, matching, answers)
    if not best.is_right:
        where = best.rows[best.parting].module if best.parting < len(best.rows) else "the output"
        finding = "No pairing that was tried gives the source's results: they"
        if best.outputs_agree:
            finding = "The outputs agree, but the layers' results"
        result.warnings.append(f"{finding} part at {where}. `verify` looks for the cause.")
    return result


class _ModuleResult(NamedTuple):
    """One of the target's modules, held against the source's that its weights came from."""

    module: str
    layers: list[FoundLayer]
    agrees: bool


@dataclass(frozen=True, kw_only=True)
class _TrialRun:
    matching: Matching
    questions: Mapping[Hashable, Question]
    answers: Mapping[Hashable, str]
    rows: list[_ModuleResult]  # in the order of the target's calls
    outputs_agree: bool | None  # None for a port in part, whose outputs cannot be expected to

    @property
    def score(self) -> tuple[bool, int, int]:
        return bool(self.outputs_agree), self.parting, sum(row.agrees for row in self.rows)

    @cached_property
    def parting(self) -> int:
        """A lone row may differ in a right port, whose module takes in an activation, say."""
        agreements = [*(row.agrees for row in self.rows), bool(self.outputs_agree)]
        return next(
            (at for at in range(len(self.rows)) if not any(agreements[at : at + 2])), len(self.rows)
        )

    @property
    def is_right(self) -> bool:
        return self.parting == len(self.rows) and self.outputs_agree is not False


class _Bench:
    """Runs the target with the weights that a matching gives it."""

    def __init__(
        self, models: ModelPair, source: Recording, model: Any, inputs: Mapping[str, Array]
    ) -> None:
        self.models = models
        self.runs = 0
        self._model = model
        self._inputs = inputs
        self._outputs = _outputs_of(source)
        self._results = {name: _sorted(values) for name, values in reversed(source.activations)}
        dtypes = [main_dtype(side.weights.values()) for side in models]
        self._tolerance = max(TOLERANCE, *(measures.TOLERANCES.get(dtype, 0) for dtype in dtypes))
        self._own_values: dict[LiveTensor, Array] = {}
        self._applied: set[str] = set()  # the rules whose values the target holds

    @contextmanager
    def restoring(self) -> Iterator[None]:
        try:
            yield
        finally:
            for tensor, values in self._own_values.items():
                tensor.adapter.write(tensor.handle, values)

    def trial(self, matching: Matching, answers: Mapping[Hashable, str]) -> _TrialRun:
        """A question that has no answer gets its trial answer."""
        self.runs += 1
        questionnaire = Questionnaire(self.models, matching)
        questions = questionnaire.questions
        answers = {key: answers.get(key, item.trial_answer) for key, item in questions.items()}
        self._load(list(rules_under(questionnaire.rules, answers)))
        run = recording.run(self._model, self._inputs)

        pairs = list(matching.pairs)
        is_whole = not matching.leftovers.layers and set(matching.excused.values()) <= {CONSTANT}
        for number, doubt in enumerate(matching.doubts):
            outcome = doubt.options[answers[doubt.topic, number]]
            pairs += outcome.pairs
            is_whole = is_whole and not outcome.spare.layers
        outputs_agree = any(
            self._is_close(ours, form)
            for ours in self._outputs[:1]
            for theirs in _outputs_of(run)
            for form in _forms(theirs)
        )
        return _TrialRun(
            matching=matching,
            questions=questions,
            answers=answers,
            rows=self._rows(pairs, run),
            outputs_agree=outputs_agree if outputs_agree or is_whole else None,
        )

    def _load(self, rules: Sequence[DraftRule]) -> None:
        moving = {repr(rule.entry): rule for rule in rules if "ignore" not in rule.entry}
        changed = {rule.takes for text, rule in moving.items() if text not in self._applied}
        if changed:
            plan = partial_plan(self.models, [r for r in moving.values() if r.takes in changed])
            self._applied = set()
            for name, output in plan.outputs.items():
                tensor = self.models.target.weights[name].tensor
                assert isinstance(tensor, LiveTensor)
                if tensor not in self._own_values:
                    self._own_values[tensor] = tensor.numpy()
                values = output.tensor.numpy()
                if output.tensor.dtype != tensor.dtype:
                    values = cast(values, tensor.dtype)
                tensor.adapter.write(tensor.handle, values)
        self._applied = set(moving)

    def _rows(self, pairs: Sequence[LayerPair], run: Recording) -> list[_ModuleResult]:
        source, target = self.models
        by_module: dict[str, list[LayerPair]] = {}
        for pair in pairs:
            # These end at other points in other frameworks.
            if not pair.third and pair.source.kind not in RECURRENT_KINDS:
                by_module.setdefault(target.module_of(pair.target, target.calls), []).append(pair)
        rows = []
        for module, values in run.activations:
            held = by_module.pop(module, [])
            origins = {source.module_of(pair.source, source.calls) for pair in held} - {""}
            if origins:
                theirs = _sorted(values)
                agrees = any(self._is_close(self._results[origin], theirs) for origin in origins)
                rows.append(_ModuleResult(module, [pair.target for pair in held], agrees))
        return rows

    def _is_close(self, ours: Array, theirs: Array) -> bool:
        return measures.relative_error(ours, theirs) <= self._tolerance

    def first_inputs(self) -> dict[str, int]:
        """For each of the target's modules, a number that those with the same input share."""
        adapter = frameworks.adapter_for(live_models.parameters(self._model).framework)
        seen: dict[str, int] = {}

        def note(name: str, side: str, value: Any) -> None:
            if side == "input" and (tensors := adapter.tensors_in(value)):
                seen.setdefault(name, hash(_sorted(adapter.numbers(tensors[0])).tobytes()))

        with ExitStack() as stack:
            for name, module in adapter.modules_with_weights(self._model).items():
                stack.callback(adapter.observe(module, partial(note, name)))
            recording.run(self._model, self._inputs)
        return seen


def _outputs_of(run: Recording) -> list[Array]:
    return [values for name, values in run.activations if name == OUTPUT]


def _sorted(values: Array) -> Array:
    """What is left of a result when frameworks order its axes each in their own way."""
    return np.sort(values, axis=None)


def _forms(values: Array) -> list[Array]:
    if values.ndim < 3:
        return [values]
    moved = [np.moveaxis(values, -1, 1), np.moveaxis(values, 1, -1), values.swapaxes(0, 1)]
    return [values, *moved]


class _Mender:
    """Mends a matching from the input onwards, by whatever change makes more results agree."""

    def __init__(self, bench: _Bench, matching: Matching) -> None:
        self._bench = bench
        self._models = bench.models
        self._last_run = bench.runs + MOST_RUNS
        self._first = bench.trial(matching, {})
        self._inputs = {} if self._first.is_right else bench.first_inputs()

    def best(self) -> _TrialRun:
        best = self._first
        while not best.is_right:
            exchanged, to_mend = tee(self._with_branches_exchanged(best))
            trials = chain(
                self._with_other_answers(best),
                exchanged,
                self._with_other_partners(best),
                # The layers further along two branches must change places too.
                map(self._mended, filter(partial(_are_branches, best), to_mend)),
            )
            better = next((trial for trial in trials if trial.score > best.score), None)
            if better is None:
                break
            best = better
        return best

    def proven_answers(self, best: _TrialRun) -> dict[Hashable, str]:
        """Those that do better than every other answer to their questions."""
        self._last_run = self._bench.runs + sum(len(q.options) for q in best.questions.values())
        proven = {}
        for key, answer in best.answers.items():
            others = list(self._with_answers_to(key, best))
            if others and all(other.score < best.score for other in others):
                proven[key] = answer
        return proven

    def _tried(self, matching: Matching, answers: Mapping[Hashable, str]) -> Iterator[_TrialRun]:
        """Nothing once the runs are used up, or where the candidate has no table."""
        if self._bench.runs < self._last_run:
            try:
                yield self._bench.trial(matching, answers)
            except ConversionError:
                return

    def _with_other_answers(self, trial: _TrialRun) -> Iterator[_TrialRun]:
        for key in trial.questions:
            yield from self._with_answers_to(key, trial)

    def _with_answers_to(self, key: Hashable, trial: _TrialRun) -> Iterator[_TrialRun]:
        for option in trial.questions[key].options:
            if option != trial.answers[key]:
                yield from self._tried(trial.matching, {**trial.answers, key: option})

    def _with_sources(
        self, trial: _TrialRun, sources: Mapping[FoundLayer, FoundLayer]
    ) -> Iterator[_TrialRun]:
        """With other partners for some of the target's layers."""
        pairs = [
            LayerPair(sources[pair.target], pair.target) if pair.target in sources else pair
            for pair in trial.matching.pairs
        ]
        if all(pair.signatures for pair in pairs):
            yield from self._tried(replace(trial.matching, pairs=pairs), trial.answers)

    def _mended(self, trial: _TrialRun) -> _TrialRun:
        while not trial.is_right:
            others = self._with_other_partners(trial)
            better = next((other for other in others if other.score > trial.score), None)
            if better is None:
                break
            trial = better
        return trial

    def _with_other_partners(self, trial: _TrialRun) -> Iterator[_TrialRun]:
        """For the layers that differ first, each from a later layer that differs too."""
        pairs = {pair.target: pair for pair in trial.matching.pairs}
        differing = [
            pairs[layer]
            for row in trial.rows
            if not row.agrees
            for layer in row.layers
            if layer in pairs
        ]
        near = trial.rows[max(0, trial.parting - MOST_SUSPECTS) : trial.parting + 1]
        suspects = {layer for row in near for layer in row.layers}
        for at, pair in enumerate(differing):
            if pair.target in suspects:
                alike = (
                    other for other in differing[at + 1 :] if other.signature == pair.signature
                )
                for other in islice(alike, MOST_CANDIDATES):
                    sources = {pair.target: other.source, other.target: pair.source}
                    yield from self._with_sources(trial, sources)

    def _with_branches_exchanged(self, trial: _TrialRun) -> Iterator[_TrialRun]:
        """Like layers with one input each agree whichever way they pair. Only later ones tell."""
        target = self._models.target
        last = len(self._inputs)
        if trial.parting < len(trial.rows):
            last = target.calls[trial.rows[trial.parting].module].number
        siblings: dict[Hashable, list[LayerPair]] = {}
        numbers: dict[Hashable, int] = {}
        for pair in trial.matching.pairs:
            module = target.module_of(pair.target, target.calls)
            key: Hashable = self._inputs.get(module, module), pair.signature
            siblings.setdefault(key, []).append(pair)
            number = target.calls[module].number if module else last
            numbers[key] = min(numbers.get(key, number), number)
        earlier = [key for key in siblings if len(siblings[key]) > 1 and numbers[key] <= last]
        for key in sorted(earlier, key=lambda key: -numbers[key])[:MOST_SUSPECTS]:
            targets = [pair.target for pair in siblings[key]]
            for sources in _rearrangements([pair.source for pair in siblings[key]]):
                yield from self._with_sources(trial, dict(zip(targets, sources)))


def _are_branches(before: _TrialRun, after: _TrialRun) -> bool:
    """Whether the layers that were given other partners still agree with them."""
    pairs = zip(before.matching.pairs, after.matching.pairs)
    changed = {new.target for old, new in pairs if old.source is not new.source}
    rows = [row for row in after.rows if changed.intersection(row.layers)]
    return bool(rows) and all(row.agrees for row in rows)


def _rearrangements(layers: list[FoundLayer]) -> Iterator[Sequence[FoundLayer]]:
    if len(layers) <= MOST_PERMUTED:
        yield from islice(permutations(layers), 1, None)
        return
    for first, second in combinations(range(len(layers)), 2):
        exchanged = list(layers)
        exchanged[first], exchanged[second] = layers[second], layers[first]
        yield exchanged
