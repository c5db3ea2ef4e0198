"""Plans from a table that has no family: the source's own names say which layers there are."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from ..tables.conventions import BARE
from ..tables.family import BACKBONE
from ..tables.layout import Table
from ..tables.rules import Rule
from ..tables.templates import Template
from . import wrappers
from .links import Link, rule_links, rule_roles
from .plan import Plan, Traced, follow


def plan(
    where: object, table: Table, weights: Mapping[str, Traced], reverse: bool, shares_storage: bool
) -> Plan:
    patterns = {id(rule): _patterns(table, rule, reverse) for rule in table.rules}
    wrapper = _wrapper(
        where, weights, [pattern for group in patterns.values() for pattern in group]
    )
    inside = {
        name.removeprefix(wrapper): item
        for name, item in weights.items()
        if name.startswith(wrapper)
    }
    # The rules of one group share its placeholders, so a layer that one block lacks is noticed.
    seen: dict[tuple[int, frozenset[str]], dict[tuple[Any, ...], dict[str, Any]]] = {}
    for rule in table.rules:
        bindings = seen.setdefault(_group(rule), {})
        for pattern in patterns[id(rule)]:
            names = inside if pattern.placeholders else []
            bindings.update(
                {
                    tuple(sorted(found.items())): found
                    for found in map(pattern.match, names)
                    if found
                }
            )
    links: list[Link] = []
    for rule in table.rules:
        placeholders = _group(rule)[1]
        bindings = seen[_group(rule)] or {(): dict.fromkeys(placeholders, 0)}
        for _, binding in sorted(bindings.items()):
            links += _links(table, rule, binding, reverse, shares_storage)
    result, used = follow(links, inside)
    for link in links:
        if not link.copy and link.inputs and not link.fill:
            result.missing += [
                name
                for name in link.outputs
                if name not in result.outputs and not used >= set(link.inputs)
            ]
    stray = (
        item
        for name, item in weights.items()
        if not name.startswith(wrapper) or name.removeprefix(wrapper) not in used
    )
    result.unused = [traced.label for traced in stray]
    side = "from_" if reverse else ""
    # Placeholders follow the source, so only a count can show that it lacks a whole block.
    count, made = (
        table.top.take(f"{side}tensors", int, 0),
        len(result.outputs) + len(result.missing),
    )
    if count not in (0, made) and not result.misfits:
        result.misfits.append(
            f"the whole: it gives {made} tensors, and the table says `{side}tensors: {count}`"
        )
    listed = [name for name in table.top.several(f"{side}order", str) if name in result.outputs]
    result.outputs = {name: result.outputs[name] for name in listed} | result.outputs
    return result


def passed_over(table: Table, names: Iterable[str], reverse: bool) -> set[str]:
    """Those of the target's names that the table says it does not write."""
    patterns = [
        item
        for rule in table.rules
        if "ignore" in rule.entry
        for item in _patterns(table, rule, not reverse)
    ]
    return {name for name in names if any(pattern.match(name) is not None for pattern in patterns)}


def _group(rule: Rule) -> tuple[int, frozenset[str]]:
    names = frozenset(
        name for template in rule.sources or rule.targets for name, _ in template.variables
    )
    return id(rule.enclosing[-2:][0]), names


def _links(
    table: Table, rule: Rule, binding: dict[str, Any], reverse: bool, shares_storage: bool
) -> Iterator[Link]:
    if (scope := rule.scope(table.answers, binding)) is None:
        return
    for link in rule_links(
        table, rule, rule.entry.take("layer", str, BARE), rule_roles(table, rule), scope, BACKBONE
    ):
        if reverse:
            yield link.reversed()
        elif link.copy in ("", "written") or (link.copy == "shared" and shares_storage):
            yield link


def _patterns(table: Table, rule: Rule, reverse: bool) -> list[Template]:
    """The forms of the stored names that a rule takes."""
    kind = rule.entry.take("layer", str, BARE)
    side, layers = (
        (table.conventions, rule.targets) if reverse else (table.from_conventions, rule.sources)
    )
    parameters = (
        side.kind(rule.entry.take("as", str, kind) if reverse else kind, rule.entry)
        if layers
        else {}
    )
    return [
        Template(side.tensor_name(layer.text, item.name), layer.place)
        for layer in layers
        for item in parameters.values()
    ]


def _wrapper(where: object, weights: Mapping[str, Traced], patterns: list[Template]) -> str:
    plain = {pattern.render({}) for pattern in patterns if not pattern.placeholders}
    numbered = [pattern for pattern in patterns if pattern.placeholders]

    class Expected:
        def __contains__(self, name: object) -> bool:
            return name in plain or any(
                pattern.match(str(name)) is not None for pattern in numbered
            )

    return wrappers.sole_lead(where, wrappers.leads(weights, Expected()))[0]
