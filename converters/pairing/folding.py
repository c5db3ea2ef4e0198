"""Fold rules that differ only in their numbers into one with placeholders."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from ..tables.templates import Template, literal

Rule = dict[str, Any]
VARIABLES = "ijklmn"
NUMBER = re.compile(r"(?<![0-9])(0|[1-9][0-9]{0,8})(?![0-9])")
# In a Keras 3 path, a segment that follows `layers` has a number even where it shows none.
KERAS_NUMBER = re.compile(r"(?<=layers/)([^/]*?)(?:_([1-9][0-9]{0,8}))?(?=/|$)")
PLAIN, SUFFIX = "\0", "\1"


def _outline(name: str, is_keras: bool) -> tuple[str, list[int]]:
    """A name with marks in place of its numbers, and those."""
    if is_keras and "layers/" in name:
        return KERAS_NUMBER.sub(rf"\1{SUFFIX}", name), [
            int(found[2] or 0) for found in KERAS_NUMBER.finditer(name)
        ]
    return NUMBER.sub(PLAIN, name), [*map(int, NUMBER.findall(name))]


def names_in(rule: Rule, key: str) -> list[str]:
    value = rule.get(key, [])
    return value if isinstance(value, list) else [value]


def _with_names(rule: Rule, texts: Sequence[str]) -> Rule:
    remaining = iter(texts)
    changed = {
        key: [next(remaining) for _ in names_in(rule, key)] for key in ("from", "to") if key in rule
    }
    return rule | {
        key: names if isinstance(rule[key], list) else names[0] for key, names in changed.items()
    }


def unfolded(rules: Sequence[Rule]) -> list[Rule]:
    """With every name as the template that stands for it alone."""
    return [
        _with_names(rule, [*map(literal, names_in(rule, "from") + names_in(rule, "to"))])
        for rule in rules
    ]


def folded(rules: Sequence[Rule], keras_sides: tuple[bool, bool]) -> list[Rule]:
    groups: dict[str, list[tuple[Rule, list[tuple[str, list[int]]]]]] = {}
    # Every name of each outline, on each side: a folded rule must take none but its own.
    kin: dict[tuple[str, str], list[str]] = {}
    for rule in rules:
        outlines = []
        for key, is_keras in zip(("from", "to"), keras_sides):
            for name in names_in(rule, key):
                outlines.append(_outline(name, is_keras))
                kin.setdefault((key, outlines[-1][0]), []).append(name)
        rest = {key: value for key, value in rule.items() if key not in ("from", "to")}
        groups.setdefault(repr(([text for text, _ in outlines], rest)), []).append((rule, outlines))
    positions = {id(rule): position for position, rule in enumerate(rules)}
    placed = [
        (positions[id(first)], rule)
        for group in groups.values()
        for first, rule in _fold(group, kin)
    ]
    return [rule for _, rule in sorted(placed, key=lambda entry: entry[0])]


def _fold(
    group: list[tuple[Rule, list[tuple[str, list[int]]]]], kin: dict[tuple[str, str], list[str]]
) -> Iterator[tuple[Rule, Rule]]:
    """Each resulting rule, after the first of those that it replaces."""
    first, outlines = group[0]
    sides = ["from"] * len(names_in(first, "from")) + ["to"] * len(names_in(first, "to"))
    columns = list(zip(*([number for _, numbers in own for number in numbers] for _, own in group)))
    variables: dict[tuple[int, ...], tuple[str, int]] = {}  # by the way a column varies
    remaining, texts, used = iter(columns), [], []
    for outline, _ in outlines:
        text, own = "", set()
        for part in re.split(f"([{PLAIN}{SUFFIX}])", outline):
            column = next(remaining, ()) if part in (PLAIN, SUFFIX) else ()
            if len(set(column)) > 1:
                course = tuple(number - column[0] for number in column)
                name, start = variables.setdefault(
                    course, (VARIABLES[len(variables) % len(VARIABLES)], column[0])
                )
                offset = (
                    f" {'+-'[column[0] < start]} {abs(column[0] - start)}"
                    if column[0] != start
                    else ""
                )
                text += f"{{{name}{offset}{':suffix' * (part == SUFFIX)}}}"
                own.add(name)
            elif column:
                text += str(column[0]) if part == PLAIN else f"_{column[0]}" * bool(column[0])
            else:
                text += literal(part)
        texts.append(text)
        used.append(own)
    is_exact = (
        len(variables) <= len(VARIABLES)
        and all(own == used[0] for own in used)
        and len(group) > 1
        and bool(used[0])
    )
    for side, (outline, _), text in zip(sides, outlines, texts) if is_exact else ():
        pattern = Template(text, "")
        is_exact = is_exact and sum(
            pattern.match(name) is not None for name in kin[side, outline]
        ) == len(group)
    if is_exact:
        yield first, _with_names(first, texts)
        return
    # Hold the innermost of the source's numbers still, and try each of its values apart.
    count = sum(len(numbers) for side, (_, numbers) in zip(sides, outlines) if side == sides[0])
    varying = [column for column in columns[:count] if len(set(column)) > 1]
    if not varying or len(set(varying[-1])) == len(group):
        yield from ((rule, unfolded([rule])[0]) for rule, _ in group)
        return
    for value in dict.fromkeys(varying[-1]):
        yield from _fold(
            [member for member, number in zip(group, varying[-1]) if number == value], kin
        )
