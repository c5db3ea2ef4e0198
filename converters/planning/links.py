"""Links: a rule made concrete, from named tensors through operations to named tensors."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from ..tables.conventions import BARE, Conventions, Parameter, conventions
from ..tables.expressions import Scope, evaluate
from ..tables.family import BACKBONE, Family, Layer
from ..tables.layout import Table
from ..tables.rules import Rule
from ..tables.templates import REST
from ..tensors.lazy import Shape
from . import operations
from .operations import Operation

COUNTER = "a count of training steps, which only PyTorch and OneFlow keep"


@dataclass(frozen=True)
class Fill:
    shape: Shape
    value: float = 0
    dtype: str | None = None  # None: that of the model's weights


class Link(NamedTuple):
    inputs: tuple[str, ...]
    outputs: tuple[str, ...]
    operations: tuple[Operation, ...] = ()
    part: str = BACKBONE
    copy: str = ""
    fill: Fill | None = None  # what stands in for an input that is absent
    reason: str = ""  # why one side is empty, or filled
    place: str = ""
    wins: bool = False  # a copy that the library computes with, should the two differ

    def reversed(self) -> "Link":
        return self._replace(
            inputs=self.outputs,
            outputs=self.inputs,
            operations=operations.inverted(self.operations),
        )

    def under(self, prefix: str) -> "Link":
        return (
            self._replace(outputs=tuple(prefix + name for name in self.outputs)) if prefix else self
        )


def rule_links(
    table: Table, rule: Rule, kind: str, roles: Iterable[str], scope: Scope, part: str
) -> Iterator[Link]:
    """The links of one layer: for each parameter, the source's axes undone, the rule's own steps, the target's axes."""
    entry, before, after = rule.entry, table.from_conventions, table.conventions
    sources = [template.render(scope) for template in rule.sources]
    if REST in scope:
        scope = {**scope, REST: scope[REST].replace(before.separator, after.separator)}
    targets = [template.render(scope) for template in rule.targets]
    old_parameters = before.kind(kind, entry) if sources else {}
    new_parameters = after.kind(entry.take("as", str, kind), entry) if targets else {}
    for role in roles:
        old, new = old_parameters.get(role), new_parameters.get(role)
        together = max((item.roles for item in (old, new) if item), key=len, default=(role,))
        if role != together[0]:
            continue
        inputs = _tensor_names(before, sources, old_parameters, together)
        outputs = _tensor_names(after, targets, new_parameters, together)
        own_part, wins = entry.take("part", str, part), entry.take("wins", bool, False)
        link = Link(inputs, outputs, (), own_part, rule.copy, place=entry.place, wins=wins)
        if "ignore" in entry and "fill" not in entry:
            yield link._replace(reason=entry["ignore"])
        elif (old and old.counter) or (new and new.counter):
            yield link._replace(fill=Fill((), 0, "int64"), reason=COUNTER)
        elif new and "fill" in entry:
            yield _filled(link, rule, conventions("pt").kind(kind, entry)[role], new, scope)
        elif old and new:
            steps = (
                *operations.inverted(operations.build(old.steps, scope, len(old.roles))),
                *operations.build(rule.steps(role), scope, len(inputs), len(outputs)),
                *operations.build(new.steps, scope, len(new.roles)),
            )
            yield (link := link._replace(operations=operations.simplified(steps)))
            for name in new.old_names:
                yield link._replace(
                    outputs=tuple(after.tensor_name(layer, name) for layer in targets),
                    copy="accepted",
                )
        else:
            raise entry.error(
                f"a {kind} layer's {role!r} has no counterpart on the other side of this rule."
            )


def _tensor_names(
    side: Conventions, layers: list[str], kind: dict[str, Parameter], roles: Iterable[str]
) -> tuple[str, ...]:
    parameters = dict.fromkeys(kind[role].name for role in roles if role in kind)
    return tuple(side.tensor_name(layer, parameter) for layer in layers for parameter in parameters)


def _filled(link: Link, rule: Rule, neutral: Parameter, new: Parameter, scope: Scope) -> Link:
    shape = evaluate(rule.entry["shape"], scope, rule.entry.place)
    if not all(type(size) is int and size >= 0 for size in shape) or len(shape) <= (
        neutral.along or -1
    ):
        raise rule.entry.error(f"'shape' needs whole numbers, and is {shape!r}.")
    fill = Fill(
        tuple(shape if neutral.along is None else [shape[neutral.along]]), rule.entry["fill"]
    )
    reason = rule.entry.take("ignore", str, "the table fills it")
    return link._replace(operations=operations.build(new.steps, scope), fill=fill, reason=reason)


def rule_roles(table: Table, rule: Rule) -> list[str]:
    """The parameters of a rule's layer, where no family says which it has."""
    kind = rule.entry.take("layer", str, BARE)
    roles = dict(table.from_conventions.kind(kind, rule.entry)) if rule.sources else {}
    roles.update(
        table.conventions.kind(rule.entry.take("as", str, kind), rule.entry) if rule.targets else {}
    )
    return [role for role in roles if role not in rule.entry.several("without", str)]


def family_links(table: Table, family: Family, layers: Sequence[Layer], scope: Scope) -> list[Link]:
    """Every canonical layer through the first rule that names it, and through each `copy` rule that does."""
    made: list[tuple[Any, list[Link]]] = []
    for layer in layers:
        placed = False
        for position, rule in enumerate(table.rules):
            if (rule.copy or not placed) and (found := _match(rule, layer, scope)) is not None:
                index, numbers, inner = found
                if rule.entry.take("layer", str, layer.kind) != layer.kind:
                    raise rule.entry.error(
                        f"{layer.name} is a {layer.kind} layer. To store it as another, use 'as'."
                    )
                if index == 0:  # a rule that fuses several layers is applied for its first
                    links = [*rule_links(table, rule, layer.kind, layer.tensors, inner, layer.part)]
                    made.append(((table.group_positions[position], numbers, position), links))
                placed = placed or not rule.copy
        if not placed:
            raise table.top.error(
                f"no rule covers {layer.name}, a layer of {family.name}. Add one."
            )
    if table.is_ordered:
        made.sort(key=lambda entry: entry[0])
    result = [link for _, links in made for link in links]
    for rule in table.rules:
        if "fill" in rule.entry and (own := rule.scope(scope, {})) is not None:
            result += rule_links(
                table,
                rule,
                rule.entry.take("layer", str, BARE),
                rule_roles(table, rule),
                own,
                BACKBONE,
            )
    return result


def _match(rule: Rule, layer: Layer, scope: Scope) -> tuple[int, list[int], Scope] | None:
    """Which of the rule's sources the layer is, the numbers in its name, and the rule's scope."""
    for index, template in enumerate(rule.sources):
        placeholders = template.match(layer.name)
        if placeholders is not None and (inner := rule.scope(scope, placeholders)) is not None:
            return index, [value for name, value in placeholders.items() if name != REST], inner
    return None
