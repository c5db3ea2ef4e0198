"""Fold rules that differ only in their numbers into one rule with placeholders.

`blocks.0.fc` to `stage1.dense` and `blocks.1.fc` to `stage2.dense` become `blocks.{i}.fc` to
`stage{i + 1}.dense`.
"""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from ..tables.templates import Template, literal
from .draft_rules import DraftRule, bare_name
from .layers import LayeredModel, ModelPair

VARIABLES = "ijklmn"
NUMBER = re.compile(r"(?<![0-9])(?P<number>0|[1-9][0-9]{0,8})(?![0-9])")
# In a Keras 3 path, a segment that follows `layers` has a number even where it shows none.
KERAS_SEGMENT = re.compile(r"(?<=layers/)(?P<class>[^/]*?)(?:_(?P<number>[1-9][0-9]{0,8}))?(?=/|$)")


class Numeral(Enum):
    """How a number is written in a name."""

    PLAIN = auto()  # 0, 1, 2
    SUFFIX = auto()  # nothing, _1, _2

    def written(self, number: int) -> str:
        if self is Numeral.PLAIN:
            return str(number)
        return f"_{number}" if number else ""

    def placeholder(self, expression: str) -> str:
        if self is Numeral.PLAIN:
            return "{" + expression + "}"
        return "{" + expression + ":suffix}"


# A name's text, with a mark in place of each of its numbers.
Outline = tuple[str | Numeral, ...]
# The values that one of those numbers has, from each rule of a group to the next.
Column = tuple[int, ...]
# For "from" or "to" and an outline, every such name in the whole table.
NamesByOutline = Mapping[tuple[str, Outline], set[str]]


@dataclass(frozen=True)
class _OutlinedName:
    key: str  # "from" or "to"
    text: str
    outline: Outline
    numbers: tuple[int, ...]


@dataclass(frozen=True)
class _OutlinedRule:
    position: int
    rule: DraftRule
    names: list[_OutlinedName]

    @property
    def numbers(self) -> list[int]:
        return [number for name in self.names for number in name.numbers]

    @property
    def all_but_numbers(self) -> tuple[object, ...]:
        rest = {key: value for key, value in self.rule.entry.items() if key not in ("from", "to")}
        return tuple(name.outline for name in self.names), repr(rest)


def unfolded(rule: DraftRule) -> DraftRule:
    """With every name as the template that stands for that name alone."""
    return rule.renamed([literal(name) for name in rule.names("from") + rule.names("to")])


def folded(rules: Sequence[DraftRule], models: ModelPair) -> list[DraftRule]:
    """A folded rule takes the place of the first of those that it replaces."""
    groups: dict[tuple[object, ...], list[_OutlinedRule]] = {}
    all_names: dict[tuple[str, Outline], set[str]] = {}
    for position, rule in enumerate(rules):
        outlined = _OutlinedRule(position, rule, list(_outlined_names(rule, models)))
        groups.setdefault(outlined.all_but_numbers, []).append(outlined)
        for name in outlined.names:
            all_names.setdefault((name.key, name.outline), set()).add(name.text)
    # A rule must not take a layer that other rules name by its tensors, nor the other way round.
    for key, model in (("from", models.source), ("to", models.target)):
        for layer in model.layers:
            for text in (layer.path, *(bare_name(name, model) for name in layer.tensors)):
                name = _outlined(key, text, model)
                all_names.setdefault((key, name.outline), set()).add(text)

    by_position: dict[int, DraftRule] = {}
    for group in groups.values():
        by_position |= _fold(group, all_names)
    return [by_position[position] for position in sorted(by_position)]


def _outlined_names(rule: DraftRule, models: ModelPair) -> Iterator[_OutlinedName]:
    for key, model in (("from", models.source), ("to", models.target)):
        for name in rule.names(key):
            yield _outlined(key, name, model)


def _outlined(key: str, name: str, model: LayeredModel) -> _OutlinedName:
    is_counted = model.has_keras_3_paths and "layers/" in name
    numeral = Numeral.SUFFIX if is_counted else Numeral.PLAIN
    pattern = KERAS_SEGMENT if numeral is Numeral.SUFFIX else NUMBER
    outline: list[str | Numeral] = []
    numbers = []
    text_start = 0
    for found in pattern.finditer(name):
        number = int(found["number"] or 0)
        text_end = found.end() - len(numeral.written(number))
        outline += [name[text_start:text_end], numeral]
        numbers.append(number)
        text_start = found.end()
    outline.append(name[text_start:])
    return _OutlinedName(key, name, tuple(outline), tuple(numbers))


def _fold(group: Sequence[_OutlinedRule], all_names: NamesByOutline) -> dict[int, DraftRule]:
    """As few rules as stand for the group, by their positions."""
    first = group[0]
    templates = _shared_templates(group)
    if templates and _take_no_other_names(templates, group, all_names):
        return {first.position: first.rule.renamed(templates)}

    subgroups = _split_by_innermost_number(group)
    if len(subgroups) in (1, len(group)):  # splitting is no help
        return {member.position: unfolded(member.rule) for member in group}
    by_position: dict[int, DraftRule] = {}
    for subgroup in subgroups:
        by_position |= _fold(subgroup, all_names)
    return by_position


def _columns(group: Sequence[_OutlinedRule]) -> list[Column]:
    return list(zip(*(member.numbers for member in group)))


def _varies(column: Column) -> bool:
    return len(set(column)) > 1


class _Variables:
    """Gives one variable to all the columns that rise and fall together."""

    def __init__(self, columns: Sequence[Column]) -> None:
        # The first column of each course defines its variable.
        self._defining: dict[Column, Column] = {}
        for column in filter(_varies, columns):
            self._defining.setdefault(_course(column), column)

    def __len__(self) -> int:
        return len(self._defining)

    def expression(self, column: Column) -> str:
        course = _course(column)
        variable = VARIABLES[list(self._defining).index(course)]
        offset = column[0] - self._defining[course][0]
        if offset > 0:
            return f"{variable} + {offset}"
        if offset < 0:
            return f"{variable} - {-offset}"
        return variable


def _course(column: Column) -> Column:
    """How a column moves from its first value."""
    return tuple(number - column[0] for number in column)


def _shared_templates(group: Sequence[_OutlinedRule]) -> list[str] | None:
    """For each of a rule's names, the template that gives it in every rule of the group."""
    variables = _Variables(_columns(group))
    if len(variables) == 0 or len(variables) > len(VARIABLES):
        return None
    templates = []
    for index, name in enumerate(group[0].names):
        columns = list(zip(*(member.names[index].numbers for member in group)))
        # A rule is matched from either side, so each of its names must show every variable.
        if len(_Variables(columns)) != len(variables):
            return None
        templates.append(_template(name.outline, columns, variables))
    return templates


def _template(outline: Outline, columns: Sequence[Column], variables: _Variables) -> str:
    remaining = iter(columns)
    template = ""
    for piece in outline:
        if isinstance(piece, str):
            template += literal(piece)
            continue
        column = next(remaining)
        if _varies(column):
            template += piece.placeholder(variables.expression(column))
        else:
            template += piece.written(column[0])
    return template


def _take_no_other_names(
    templates: Sequence[str], group: Sequence[_OutlinedRule], all_names: NamesByOutline
) -> bool:
    for template, name in zip(templates, group[0].names):
        taken = _matching(template, all_names[name.key, name.outline])
        if len(taken) != len(group):
            return False
    return True


def _matching(template: str, names: Iterable[str]) -> list[str]:
    pattern = Template(template, "")
    return [name for name in names if pattern.match(name) is not None]


def _split_by_innermost_number(group: Sequence[_OutlinedRule]) -> list[list[_OutlinedRule]]:
    """A subgroup for each value of the last number that varies in the source's names."""
    names = group[0].names
    leading_key = names[0].key  # "to" in a rule that has no source
    count = sum(len(name.numbers) for name in names if name.key == leading_key)
    varying = [column for column in _columns(group)[:count] if _varies(column)]
    if not varying:
        return [list(group)]
    subgroups: dict[int, list[_OutlinedRule]] = {}
    for member, number in zip(group, varying[-1]):
        subgroups.setdefault(number, []).append(member)
    return list(subgroups.values())
