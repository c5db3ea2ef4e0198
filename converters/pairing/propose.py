"""Draft the table between two models: pair their layers, write the rules, and try them out."""

from collections import Counter
from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from ..errors import ConversionError
from ..formats.roles import OBJECT_SUFFIX
from ..optimizers import parameter_names
from ..planning import direct
from ..planning.plan import Plan
from ..tables.direct_table import DirectTable
from ..tables.document import VERSION
from ..text import listing
from .draft import Draft, direct_table
from .draft_rules import DraftRule
from .flattening import flatten_warnings
from .folding import folded, unfolded
from .layers import LayeredModel, ModelPair
from .leftovers import Share
from .matching import CONSTANT, Matching, match
from .questions import Questionnaire
from .setting_differences import setting_warnings

Answers = Mapping[Hashable, str]  # by the questions' keys
MOST_NAMED = 4


def draft(source: LayeredModel, target: LayeredModel, share: Share | None = None) -> Draft:
    models = ModelPair(source, target)
    if any(name.endswith(OBJECT_SUFFIX) for name in target.checkpoint.tensors):
        raise ConversionError(
            f"{target.source.path}: object-based bundles are not written. "
            "Save the port as a .weights.h5."
        )
    return draft_of(models, match(models, share or Share()), {})


def draft_of(models: ModelPair, matching: Matching, settled: Answers) -> Draft:
    """The questions that are `settled` are left out, with the rules of their other answers."""
    questionnaire = Questionnaire(models, matching)
    questions = {key: item for key, item in questionnaire.questions.items() if key not in settled}
    names: dict[Hashable, str] = {}
    counts: Counter[str] = Counter()
    for key, question in questions.items():
        counts[question.topic] += 1
        count = counts[question.topic]
        names[key] = question.topic if count == 1 else f"{question.topic}_{count}"

    possible = list(rules_under(questionnaire.rules, settled))
    trial_answers = {key: question.trial_answer for key, question in questions.items()}
    tried = list(rules_under(possible, trial_answers))
    stated = [_with_condition(rule, names) for rule in possible]
    rules = folded([rule for rule in stated if not rule.is_constant], models)
    result = Draft(
        header=_header(models, tried) | _constants(stated),
        rules=[rule.entry for rule in rules],
        questions={
            names[key]: {"ask": question.text, "options": question.options, "answer": None}
            for key, question in questions.items()
        },
        warnings=_warnings(models, matching, tried),
    )
    result._drafted_by_order = [rule.entry for rule in rules if rule.by_order]
    _try_out(result, {names[key]: answer for key, answer in trial_answers.items()}, models, tried)
    return result


def rules_under(rules: Sequence[DraftRule], answers: Answers) -> Iterator[DraftRule]:
    """Those that can still apply, each with the conditions that the answers leave open."""
    for rule in rules:
        if all(answers.get(key, answer) == answer for key, answer in rule.conditions):
            remaining = tuple(item for item in rule.conditions if item[0] not in answers)
            yield replace(rule, conditions=remaining) if rule.conditions else rule


def _with_condition(rule: DraftRule, names: Mapping[Hashable, str]) -> DraftRule:
    tests = [f"{names[key]} == {answer!r}" for key, answer in rule.conditions]
    return rule.updated({"when": " and ".join(tests)}) if tests else rule


def _constants(rules: Sequence[DraftRule]) -> dict[str, Any]:
    constants = [rule.entry for rule in rules if rule.is_constant]
    return {"constants": constants} if constants else {}


def _ignored(rules: Sequence[DraftRule], key: str, model: LayeredModel) -> set[str]:
    names = [name for rule in rules if "ignore" in rule.entry for name in rule.names(key)]
    return {name + model.conventions.ending for name in names}


def _header(models: ModelPair, rules: Sequence[DraftRule]) -> dict[str, Any]:
    header: dict[str, Any] = {"version": VERSION}
    for prefix, key, model in (("from_", "from", models.source), ("", "to", models.target)):
        keys = _conventions(model)
        keys["tensors"] = len(model.weights) - len(_ignored(rules, key, model))
        if model.format == "keras2":  # it loads by position
            keys["order"] = list(model.weights)
        keys |= parameter_names.of_model(model.checkpoint, model.framework.name, model.weights)
        header |= {prefix + name: value for name, value in keys.items()}
    if _ignored(rules, "to", models.target) and models.target.checkpoint.files:
        header["fresh"] = str(models.target.source.path.absolute())
    return header


def _conventions(model: LayeredModel) -> dict[str, Any]:
    keys = {"framework": model.framework.name}
    if model.format:
        keys |= {"conventions": model.conventions.name, "format": model.format}
    return keys


def _warnings(models: ModelPair, matching: Matching, rules: Sequence[DraftRule]) -> list[str]:
    warnings = []
    for model in models:
        if model.is_framework_assumed:
            warnings.append(
                f"{model.source.path} does not say whose axes it has, and was read as PyTorch's. "
                "If they are not, pass --from or --to."
            )
    constants = [layer for layer, reason in matching.excused.items() if reason == CONSTANT]
    if theirs := [layer.name for layer in constants if models.target.holds(layer)]:
        warnings.append(f"The target keeps its own values of these constants: {_few(theirs)}.")
    if ours := [layer.name for layer in constants if models.source.holds(layer)]:
        warnings.append(f"These constants are left for the target to build: {_few(ours)}.")
    if neutral := [name for rule in rules if rule.is_constant for name in rule.names("to")]:
        warnings.append(f"The source lacks these, which get neutral values: {_few(neutral)}.")
    warnings += flatten_warnings(matching.pairs, models)
    return warnings + setting_warnings(matching.pairs, models)


def _few(names: Sequence[str]) -> str:
    more = f" and {len(names) - MOST_NAMED} more" if len(names) > MOST_NAMED else ""
    return ", ".join(names[:MOST_NAMED]) + more


def _try_out(
    result: Draft, answers: Mapping[str, str], models: ModelPair, rules: Sequence[DraftRule]
) -> None:
    """See that the draft, run on the source's names and shapes, gives the target's."""
    answered = {
        name: question | {"answer": answers[name]} for name, question in result.questions.items()
    }
    plan = complete_plan(models.source, direct_table(Draft(result.header, result.rules, answered)))
    unfilled = _ignored(rules, "to", models.target)
    wanted = {
        (name, weight.tensor.shape)
        for name, weight in models.target.weights.items()
        if name not in unfilled
    }
    planned = {(name, output.tensor.shape) for name, output in plan.outputs.items()}
    if planned != wanted:
        raise ConversionError(
            f"{models.target.source.path}: weightport cannot yet draft the rules for these. "
            f"Write them by hand:{listing(sorted(planned ^ wanted))}"
        )


def complete_plan(model: LayeredModel, table: DirectTable) -> Plan:
    """What a table makes of a model's tensors. It must account for them all."""
    path = model.source.path
    plan = direct.plan(path, table, model.weights, reverse=False, shares_storage=True)
    plan.require_complete(f"{path}, by {table.name}")
    return plan


def partial_plan(models: ModelPair, rules: Sequence[DraftRule]) -> Plan:
    """What some of a draft's rules make of the tensors that they take."""
    header = {f"from_{key}": value for key, value in _conventions(models.source).items()}
    header |= {"version": VERSION, **_conventions(models.target), **_constants(rules)}
    entries = [unfolded(rule).entry for rule in rules if not rule.is_constant]
    weights = {name: models.source.weights[name] for rule in rules for name in rule.takes}
    table = direct_table(Draft(header, entries))
    return direct.plan(
        models.source.source.path, table, weights, reverse=False, shares_storage=True
    )
