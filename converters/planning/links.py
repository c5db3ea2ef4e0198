"""Links: a rule made concrete, from named tensors through operations to named tensors."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from ..errors import ConversionError
from ..tables.conventions import (
    BARE,
    CANONICAL,
    Kind,
    Parameter,
    conventions,
    shape_of,
)
from ..tables.expressions import Expression, Scope
from ..tables.family import BACKBONE
from ..tables.rules import Copy, FillRule, IgnoreRule, MoveRule, Rule, Table
from ..tables.templates import REST
from ..tensors.boxes import Shape
from ..tensors.dtypes import Array
from ..tensors.invented import Filling, Formula
from . import operations, step_operations
from .operations import Operation

COUNTER = "a count of training steps, which only PyTorch and OneFlow keep"


class Fill(NamedTuple):
    shape: Shape
    value: Filling = 0
    dtype: str | None = None  # None: that of the model's weights


class Link(NamedTuple):
    inputs: tuple[str, ...]
    outputs: tuple[str, ...]
    operations: tuple[Operation, ...] = ()
    part: str = BACKBONE
    copy: Copy | None = None
    fill: Fill | None = None  # what stands in for an input that is absent
    reason: str = ""  # why one side is empty, or filled
    place: str = ""
    wins: bool = False  # a copy that the library computes with, should the two differ

    # These two are called for each tensor, and _replace would take three times as long.
    def reversed(self) -> "Link":
        undone = operations.inverted(self.operations) if self.operations else ()
        return Link(self.outputs, self.inputs, undone, *self[3:])

    def under(self, prefix: str) -> "Link":
        if not prefix:
            return self
        return Link(self.inputs, tuple([prefix + name for name in self.outputs]), *self[2:])

    def is_written(self, *, shares_storage: bool) -> bool:
        """`shares_storage`: whether the format stores a tensor with two names once."""
        return self.copy in (None, "written") or (self.copy == "shared" and shares_storage)


class Ends(NamedTuple):
    """The layers that a rule joins in one place, and what its expressions see there."""

    sources: Sequence[str]
    targets: Sequence[str]
    scope: Scope


def targets_of(table: Table, rule: Rule, scope: Scope) -> list[str]:
    before, after = table.from_conventions.separator, table.conventions.separator
    if before != after and REST in scope:
        scope = {**scope, REST: scope[REST].replace(before, after)}
    return [template.render(scope) for template in rule.reach.targets]


def named(
    table: Table, form: Link, sources: Sequence[str], targets: Sequence[str], prefix: str = ""
) -> Link:
    """A link with its layers' names put before those of its parameters."""
    inputs, outputs = [], []
    for layer in sources:
        for parameter in form.inputs:
            inputs.append(table.from_conventions.tensor_name(layer, parameter))
    for layer in targets:
        for parameter in form.outputs:
            outputs.append(prefix + table.conventions.tensor_name(layer, parameter))
    return Link(tuple(inputs), tuple(outputs), *form[2:])


def _parameter_names(kind: Kind, roles: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(kind[role].name for role in roles if role in kind))


def link_forms(
    table: Table, rule: Rule, ends: Ends, *, kind: str, roles: Iterable[str], part: str = BACKBONE
) -> Iterator[Link]:
    """The links of one layer, one for each of its parameters, under the parameters' own names."""
    reach, scope = rule.reach, ends.scope
    start = table.from_conventions.kind(kind, reach.place) if ends.sources else {}
    end = table.conventions.kind(reach.stored_kind or kind, reach.place) if ends.targets else {}
    for role in roles:
        old, new = start.get(role), end.get(role)
        together = _roles_moved_together(role, old, new)
        if role != together[0]:
            continue
        link = Link(
            inputs=_parameter_names(start, together),
            outputs=_parameter_names(end, together),
            part=reach.part or part,
            place=reach.place,
        )
        if isinstance(rule, MoveRule):
            link = link._replace(copy=rule.copy, wins=rule.wins)
        if isinstance(rule, IgnoreRule):
            yield link._replace(reason=rule.reason)
        elif (old and old.counter) or (new and new.counter):
            yield link._replace(fill=Fill((), 0, "int64"), reason=COUNTER)
        elif isinstance(rule, FillRule) and new:
            yield _filled(
                link, rule, conventions(CANONICAL).kind(kind, reach.place)[role], new, scope
            )
        elif isinstance(rule, MoveRule) and old and new:
            link = _moved(link, rule, role, old, new, ends)
            yield link
            for name in new.old_names:
                yield link._replace(outputs=(name,), copy="accepted")
        else:
            raise ConversionError(
                f"{reach.place}: a {kind} layer's {role!r} has no counterpart on the other side of "
                "this rule."
            )


def _roles_moved_together(
    role: str, old: Parameter | None, new: Parameter | None
) -> tuple[str, ...]:
    """One side may hold several of the other's parameters in one tensor."""
    together: tuple[str, ...] = (role,)
    for parameter in (old, new):
        if parameter and len(parameter.roles) > len(together):
            together = parameter.roles
    return together


def _moved(
    link: Link, rule: MoveRule, role: str, old: Parameter, new: Parameter, ends: Ends
) -> Link:
    """Undo the source's axes, take the rule's own steps, and give the target's axes."""
    stack, scope = rule.reach.stack, ends.scope
    count = len(stack.indexes(scope)) if stack else 1
    inputs = len(link.inputs) * len(ends.sources) // count
    outputs = len(link.outputs) * len(ends.targets)
    if stack and inputs != len(rule.reach.sources):
        raise ConversionError(f"{link.place}: parameters that share a tensor cannot be stacked.")
    steps = (
        *operations.inverted(step_operations.build(old.steps, scope, len(old.roles))),
        *([step_operations.stacking(count)] if stack else []),
        *step_operations.build(rule.steps_for(role), scope, inputs, outputs),
        *step_operations.build(new.steps, scope, len(new.roles)),
    )
    return link._replace(operations=operations.simplified(steps)) if steps else link


def _filled(link: Link, rule: FillRule, canonical: Parameter, new: Parameter, scope: Scope) -> Link:
    weight = rule.shape.value(scope)
    has_axis = canonical.along is None or canonical.along < len(weight)
    if not has_axis or not all(type(size) is int and size >= 0 for size in weight):
        raise ConversionError(f"{link.place}: 'shape' needs whole numbers, and is {weight!r}.")
    shape = tuple(shape_of(canonical, weight))
    if rule.value == "range" and (not shape or shape[-1] - 1 > np.iinfo(str(rule.dtype)).max):
        raise ConversionError(f"{link.place}: no {rule.dtype} range has the shape {list(shape)}.")
    return link._replace(
        operations=step_operations.build(new.steps, scope),
        fill=Fill(shape, _filling(rule, scope), rule.dtype),
        reason=rule.reason,
    )


def _filling(rule: FillRule, scope: Scope) -> Filling:
    formula = rule.value
    if not isinstance(formula, Expression):
        return formula
    if rule.reach.kind not in ("", BARE):
        raise ConversionError(f"{rule.reach.place}: a formula fills one tensor, and no 'layer'.")

    def values(indexes: Sequence[Array]) -> Array:
        with np.errstate(all="raise"):
            found = np.asarray(formula.value({**scope, **dict(zip(rule.axes, indexes))}))
        if found.dtype.kind not in "biuf":
            raise ConversionError(formula.complaint("it gives no number"))
        return found

    return Formula(formula.written, values)


def links_by_rule_alone(table: Table, rule: Rule, scope: Scope) -> Iterator[Link]:
    """Where no family says which parameters the layer has, it has all of its kind's."""
    reach = rule.reach
    kind = reach.kind or BARE
    roles: list[str] = []
    if reach.sources:
        roles += table.from_conventions.kind(kind, reach.place)
    if reach.targets:
        roles += table.conventions.kind(reach.stored_kind or kind, reach.place)
    kept = [role for role in dict.fromkeys(roles) if role not in reach.without]
    ends = Ends(reach.source_names(scope), targets_of(table, rule, scope), scope)
    for form in link_forms(table, rule, ends, kind=kind, roles=kept):
        yield named(table, form, ends.sources, ends.targets)
