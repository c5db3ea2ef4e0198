"""Draft the table between two models: pair their layers, write the rules, and try them out."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from ..errors import ConversionError
from ..formats.roles import OBJECT_SUFFIX
from ..planning import direct
from ..planning.plan import Plan
from ..tables.direct_table import DirectTable
from ..tables.document import VERSION
from ..text import listing
from .draft import Draft, direct_table
from .draft_rules import DraftRule, buffer_rule, fused_rule, rule_for
from .flattening import possible_flattens
from .folding import folded
from .layers import FoundLayer, LayeredModel, ModelPair
from .matching import Matching, match
from .pairs import LayerPair
from .questions import Questionnaire, distinct_readings
from .setting_differences import gelu_difference, setting_differences


def draft(source: LayeredModel, target: LayeredModel) -> Draft:
    if any(name.endswith(OBJECT_SUFFIX) for name in target.checkpoint.tensors):
        raise ConversionError(
            f"{target.source.path}: object-based bundles are not written. "
            "Save the port as a .weights.h5."
        )
    models = ModelPair(source, target)
    matching = match(models)

    questionnaire = Questionnaire(models)
    settled = list(_rules_for_pairs(models, matching, questionnaire))
    settled += [buffer_rule("from", layer) for layer in matching.buffers.source]
    settled += [buffer_rule("to", layer) for layer in matching.buffers.target]
    for group in matching.undecided:
        questionnaire.ask_partners(group)
    rules = folded(settled, models) + questionnaire.rules

    result = Draft(
        header=_header(models, matching),
        rules=[rule.entry for rule in rules],
        questions=questionnaire.questions,
        warnings=_warnings(models, matching),
    )
    result._drafted_by_order = [rule.entry for rule in rules if rule.by_order]
    _try_out(result, questionnaire.trial_answers, models, matching)
    return result


def _rules_for_pairs(
    models: ModelPair, matching: Matching, questionnaire: Questionnaire
) -> Iterator[DraftRule]:
    """In the source's order. A pair that leaves something open goes to the questionnaire."""
    pairs = sorted(matching.pairs, key=lambda pair: pair.source.position)
    flattens = {flatten.pair: flatten for flatten in possible_flattens(pairs, models)}
    thirds_of: dict[FoundLayer, dict[int, LayerPair]] = {}
    for pair in pairs:
        readings = distinct_readings(pair, models)
        if pair.third:
            thirds = thirds_of.setdefault(pair.third.whole, {})
            thirds[pair.third.index] = pair
            if len(thirds) == 3:
                yield fused_rule(pair.third.whole, [thirds[index] for index in sorted(thirds)])
        elif pair in flattens:
            questionnaire.ask_flatten(flattens[pair])
        elif len(readings) > 1:
            questionnaire.ask_kind(pair, readings)
        else:
            yield rule_for(pair)
            for copy in _under_further_names(pair, matching):
                yield rule_for(copy).updated({"copy": "written"})


def _under_further_names(pair: LayerPair, matching: Matching) -> Iterator[LayerPair]:
    """The pair again, for each other name that the tensors of one of its layers have."""
    for copy in pair.source.doubles + matching.copies.get(pair.source, []):
        yield LayerPair(copy, pair.target)
    for copy in pair.target.doubles + matching.copies.get(pair.target, []):
        yield LayerPair(pair.source, copy)


def _tensor_names(layers: Sequence[FoundLayer]) -> list[str]:
    return [name for layer in layers for name in layer.tensors]


def _header(models: ModelPair, matching: Matching) -> dict[str, Any]:
    ours = _header_keys(models.source, matching.buffers.source)
    theirs = _header_keys(models.target, matching.buffers.target)
    return {"version": VERSION} | {f"from_{key}": value for key, value in ours.items()} | theirs


def _header_keys(model: LayeredModel, buffers: Sequence[FoundLayer]) -> dict[str, Any]:
    keys: dict[str, Any] = {"framework": model.framework.name}
    if model.format:
        keys["conventions"] = model.conventions.name
        keys["format"] = model.format
    keys["tensors"] = len(model.weights) - len(_tensor_names(buffers))
    if model.format == "keras2":  # it loads by position
        keys["order"] = list(model.weights)
    return keys


def _warnings(models: ModelPair, matching: Matching) -> list[str]:
    warnings = []
    for model in models:
        if model.is_framework_assumed:
            warnings.append(
                f"{model.source.path} does not say whose axes it has, and was read as PyTorch's. "
                "If they are not, pass --from or --to."
            )
    for name in _tensor_names(matching.buffers.target):
        warnings.append(f"The target's {name} holds whole numbers, and is left for it to rebuild.")
    warnings += [difference.detail for difference in setting_differences(matching.pairs, models)]
    gelu = gelu_difference(models)
    if gelu:
        warnings.append(f"{gelu}.")
    return warnings


def _try_out(
    result: Draft, answers: Mapping[str, str], models: ModelPair, matching: Matching
) -> None:
    """See that the draft, run on the source's names and shapes, gives the target's."""
    answered = {
        name: question | {"answer": answers[name]} for name, question in result.questions.items()
    }
    plan = complete_plan(models.source, direct_table(Draft(result.header, result.rules, answered)))
    unfilled = set(_tensor_names(matching.buffers.target))
    wanted = {
        (name, weight.tensor.shape)
        for name, weight in models.target.weights.items()
        if name not in unfilled
    }
    planned = {(name, output.tensor.shape) for name, output in plan.outputs.items()}
    if planned != wanted:
        raise ConversionError(
            f"{models.target.source.path}: no table could be drafted for these. "
            f"Write one by hand:{listing(sorted(planned ^ wanted))}"
        )


def complete_plan(model: LayeredModel, table: DirectTable) -> Plan:
    """What a table makes of a model's tensors. It must account for them all."""
    path = model.source.path
    plan = direct.plan(path, table, model.weights, reverse=False, shares_storage=True)
    plan.require_complete(f"{path}, by {table.name}")
    return plan
