"""Holding a layout's rules against every layer that its family can have, under any config."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice, product
from typing import NamedTuple

from .conventions import CANONICAL, conventions
from .document import file_of, suggestion
from .family import Family
from .layer_tree import Outline
from .layout import Layout
from .lineage import is_shipped
from .resources import FAMILY_FILE
from .rules import MoveRule, Rule, Table, is_copy
from .templates import expressions_in

MOST_SAMPLES = 256


class Sample(NamedTuple):
    """A layer's name, with numbers put in for its placeholders."""

    name: str
    kind: str


def slips_to_warn_of(table: Table) -> list[str]:
    """The tests hold the shipped tables to having none, so a conversion need not look."""
    if not isinstance(table, Layout):
        return list(table.slips)
    return (
        []
        if is_shipped(file_of(table.place).parent) and is_shipped(table.family.folder)
        else all_slips(table)
    )


def all_slips(layout: Layout) -> list[str]:
    found = [*layout.family.slips, *_idle_ties(layout.family), *layout.slips]
    found += _idle_defaults(layout.family)
    for position, rule in enumerate(layout.rules):
        if file_of(rule.reach.place).parent not in layout.inherited:
            found += _slips_of_rule(rule, layout.rules[:position], layout.family)
    return list(dict.fromkeys(found))


def uncovered_layers(layout: Layout) -> Iterator[str]:
    placing = [rule for rule in layout.rules if not is_copy(rule)]
    for outline in layout.family.outline():
        if not any(
            _matches(rule, sample) for rule in placing for sample in _samples(outline, rule)
        ):
            yield (
                f"{layout.place}: no rule of the layout {layout.name} covers {outline.name.text}, "
                f"a layer of {layout.family.name}. Add one, or drop the layout."
            )


def lost_settings(layout: Layout) -> Iterator[str]:
    """The library would take its own default for these, and nothing would say so."""
    dialect, settings = layout.dialect, layout.family.settings
    expressions = [
        *expressions_in(dialect.template),
        *(definition.expression for definition in dialect.definitions),
        *(entry.when for entry in layout.differences),
    ]
    covered = {name for expression in expressions for name in settings.behind(expression)}
    # A family's refusal rules out some values. A layout's own may rule out all but the default.
    for refusal in layout.refusals:
        if refusal not in layout.family.refusals:
            covered.update(settings.behind(refusal.when))
    for name in dialect.dropped:
        if name in settings.defaults and name not in covered:
            yield (
                f"{layout.place}: the layout {layout.name} drops the setting {name!r} from the "
                "config, and writes nothing from it. Add it to 'config.write' or to 'refuse'."
            )


def _idle_ties(family: Family) -> Iterator[str]:
    names = [outline.name.text for outline in family.outline()]
    for tie in family.ties:
        if tie.layer not in names:
            yield _no_such_layer(tie.when.place, tie.layer, family)


def _idle_defaults(family: Family) -> Iterator[str]:
    names = [outline.name.text for outline in family.outline()]
    for name in family.defaults:
        if name not in names and name.rpartition(".")[0] not in names:
            yield _no_such_layer(str(family.folder / FAMILY_FILE), name, family)


def _no_such_layer(place: str, name: str, family: Family) -> str:
    names = [outline.name.text for outline in family.outline()]
    return f"{place}: {name!r} matches no layer of {family.name}. {suggestion(name, names)}"


def _slips_of_rule(rule: Rule, earlier: Sequence[Rule], family: Family) -> Iterator[str]:
    place = rule.reach.place
    if not rule.reach.sources or any(source.matching_fault for source in rule.reach.sources):
        return
    samples = [sample for outline in family.outline() for sample in _samples(outline, rule)]
    for source in rule.reach.sources:
        if all(source.match(sample.name) is None for sample in samples):
            yield _no_such_layer(place, source.text, family)
    matched = [sample for sample in samples if _matches(rule, sample)]
    if not matched:
        return
    certain = [other for other in earlier if not is_copy(other) and not other.reach.is_conditional]
    reached = [
        sample
        for sample in matched
        if is_copy(rule) or not any(_matches(other, sample) for other in certain)
    ]
    if not reached:
        yield f"{place}: this rule never applies, as earlier ones take all its layers. Move it up."
    yield from _misnamed_kinds_and_roles(rule, reached)


def _misnamed_kinds_and_roles(rule: Rule, reached: Sequence[Sample]) -> Iterator[str]:
    place = rule.reach.place
    for sample in reached:
        if rule.reach.kind not in ("", sample.kind):
            advice = "To store it as another, use 'as'."
            yield f"{place}: {sample.name} is a {sample.kind} layer. {advice}"
            break
    roles = {role for sample in reached for role in conventions(CANONICAL).kinds[sample.kind]}
    if isinstance(rule, MoveRule) and reached:
        for role in rule.steps_by_role.keys() - roles:
            yield f"{place}: none of this rule's layers has a parameter {role!r}."


def _matches(rule: Rule, sample: Sample) -> bool:
    plain = [source for source in rule.reach.sources if not source.matching_fault]
    return any(source.match(sample.name) is not None for source in plain)


def _samples(outline: Outline, rule: Rule) -> list[Sample]:
    """With 0 and 1 for each placeholder, and each number that the rule spells out."""
    spelled = re.findall(r"[0-9]{1,9}", " ".join(source.text for source in rule.reach.sources))
    numbers = sorted({0, 1, *map(int, spelled)})
    choices = [
        [part] if isinstance(part, str) else [part.spelled(number) for number in numbers]
        for part in outline.name.parts
    ]
    return [
        Sample("".join(parts), outline.kind) for parts in islice(product(*choices), MOST_SAMPLES)
    ]
