"""Plans from a table that has no family: the source's own names say which layers there are."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from ..errors import ConversionError
from ..tables.conventions import BARE
from ..tables.direct_table import DirectTable, Goal
from ..tables.rules import IgnoreRule, Rule
from ..tables.templates import REST, Template
from . import wrappers
from .following import follow
from .links import Link, links_by_rule_alone
from .plan import Plan, TiedPair, Traced, main_dtype

Binding = Mapping[str, Any]  # a value for each placeholder


class _Siblings(NamedTuple):
    """Rules of one group that have the same placeholders.

    They apply to every block that any of them matches, so a layer that one block lacks is noticed.
    """

    group: int
    placeholders: frozenset[str]

    @classmethod
    def of(cls, rule: Rule) -> "_Siblings":
        templates = rule.reach.sources or rule.reach.targets
        names = {variable.name for template in templates for variable in template.variables}
        if rule.reach.stack:
            names.remove(rule.reach.stack.placeholder)
        return cls(rule.reach.inner_group, frozenset(names))

    def shared(self, match: Binding) -> tuple[tuple[str, Any], ...]:
        return tuple(sorted(item for item in match.items() if item[0] in self.placeholders))


class _TakenNames:
    """The stored names that some patterns take."""

    def __init__(self, patterns: Sequence[Template]) -> None:
        self._plain = {pattern.render({}) for pattern in patterns if not pattern.placeholders}
        self._numbered = [pattern for pattern in patterns if pattern.placeholders]

    def __contains__(self, name: object) -> bool:
        if name in self._plain:
            return True
        return any(pattern.match(str(name)) is not None for pattern in self._numbered)


def plan(
    where: object,
    table: DirectTable,
    weights: Mapping[str, Traced],
    *,
    reverse: bool,
    shares_storage: bool,
) -> Plan:
    patterns = [_patterns(table, rule, of_targets=reverse) for rule in table.rules]
    taken = _TakenNames([pattern for of_rule in patterns for pattern in of_rule])
    wrapper, _ = wrappers.sole_lead(where, weights, wrappers.leads(weights, taken))
    if not wrappers.is_known(wrapper):
        by_root = wrappers.remedy_by_root(wrapper, weights)
        raise ConversionError(f"{wrappers.unknown_wrapper(where, wrapper)}\n{by_root}")
    inside = {
        name.removeprefix(wrapper): item
        for name, item in weights.items()
        if name.startswith(wrapper)
    }

    links = list(_links(table, _bindings(table.rules, patterns, inside)))
    if reverse:
        links = [link.reversed() for link in links]
    else:
        links = [link for link in links if link.is_written(shares_storage=shares_storage)]
    result, used = follow(links, inside)

    result.missing = _unfilled(links, result, used)
    used |= _account_for_constants(result, table, inside, reverse=reverse)
    used_in_full = {wrapper + name for name in used}
    result.unused = [item.label for name, item in weights.items() if name not in used_in_full]
    result.warnings += table.slips
    goal = table.goal(reverse=reverse)
    _check_count(result, goal)
    listed = {name: result.outputs[name] for name in goal.order if name in result.outputs}
    result.outputs = listed | result.outputs
    return result


def _account_for_constants(
    result: Plan, table: DirectTable, weights: Mapping[str, Traced], *, reverse: bool
) -> set[str]:
    """Invent those of the output, and hold the source's to their value. Gives the names taken."""
    dtype = main_dtype(weights.values())
    taken = set()
    for name, is_of_target, shape, value in table.constants:
        if is_of_target != reverse:
            result.outputs[name] = Traced.invented(dtype, shape, value)
            result.invented[name] = f"the source has none, and {value} changes nothing"
        elif name in weights:
            stored = weights[name]
            expected = Traced.invented(stored.tensor.dtype, shape, value)
            cause = f"{stored.label} is not all {value}, and the target has no place for it"
            result.required.append((TiedPair(stored, expected), cause))
            result.leave_out(stored, f"it is all {value}, which changes nothing")
            taken.add(name)
    return taken


def passed_over(table: DirectTable, names: Iterable[str], *, reverse: bool) -> set[str]:
    """Those of the target's names that the table says it does not write."""
    patterns = []
    for rule in table.rules:
        if isinstance(rule, IgnoreRule):
            patterns += _patterns(table, rule, of_targets=not reverse)
    ignored = _TakenNames(patterns)
    return {name for name in names if name in ignored}


def _patterns(table: DirectTable, rule: Rule, *, of_targets: bool) -> list[Template]:
    """The forms of the stored names on one side of a rule."""
    reach = rule.reach
    if of_targets:
        side, layers, kind = table.conventions, reach.targets, reach.stored_kind or reach.kind
    else:
        side, layers, kind = table.from_conventions, reach.sources, reach.kind
    patterns = []
    for layer in layers:
        for parameter in side.kind(kind or BARE, reach.place).values():
            patterns.append(Template(side.tensor_name(layer.text, parameter.name), layer.place))
    return patterns


def _bindings(
    rules: Sequence[Rule], patterns: Sequence[list[Template]], names: Iterable[str]
) -> dict[_Siblings, list[Binding]]:
    """The values that the source's names give the placeholders, in rising order."""
    found: dict[_Siblings, set[tuple[tuple[str, Any], ...]]] = {}
    for rule, of_rule in zip(rules, patterns):
        siblings = _Siblings.of(rule)
        values = found.setdefault(siblings, set())
        for pattern in of_rule:
            if pattern.placeholders:
                matches = filter(None, map(pattern.match, names))
                values.update(map(siblings.shared, matches))
    bindings: dict[_Siblings, list[Binding]] = {}
    for siblings, values in found.items():
        # With no match at all, the first block is reported as missing.
        first_block = {name: REST if name == REST else 0 for name in siblings.placeholders}
        bindings[siblings] = [dict(items) for items in sorted(values)] or [first_block]
    return bindings


def _links(table: DirectTable, bindings: Mapping[_Siblings, list[Binding]]) -> Iterator[Link]:
    for rule in table.rules:
        for binding in bindings[_Siblings.of(rule)]:
            scope = rule.reach.scope(table.answers, binding)
            if scope is not None:
                yield from links_by_rule_alone(table, rule, scope)


def _unfilled(links: Iterable[Link], result: Plan, used: set[str]) -> list[str]:
    missing = []
    for link in links:
        if not link.copy and not link.fill and not used.issuperset(link.inputs):
            missing += [name for name in link.outputs if name not in result.outputs]
    return missing


def _check_count(result: Plan, goal: Goal) -> None:
    """A rule with `{i}` matches whichever blocks exist. Only a count shows a missing one."""
    made = len(result.outputs) + len(result.missing)
    if goal.tensor_count not in (0, made) and not result.misfits:
        result.misfits.append(
            f"the whole: it gives {made} tensors, and the table says `{goal.count_key}: "
            f"{goal.tensor_count}`"
        )
