"""The canonical tensors forwards into a layout."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

from ..errors import ConversionError
from ..tables.family import BASE
from ..tables.layout import Table
from ..tensors.views import Filled
from .links import Link
from .model_config import Described
from .plan import Plan, Traced, follow, main_dtype
from .to_canonical import Model


@dataclass
class Written:
    """A model in a layout, as the outputs of `plan`."""

    described: Described
    table: Table
    head: str
    asked: str  # the head that `head` stands in for
    prefix: str
    plan: Plan


def head_links(
    table: Table, described: Described, head: str, parts: Collection[str], copies: Collection[str]
) -> tuple[list[Link], str]:
    """The links that make up a library's model, and the prefix of its backbone."""
    prefix = table.prefix_of(head)
    links = [
        link.under(prefix if link.part in described.family.inner_parts else "")
        for link in described.links(table, head)
        if link.part in parts and (not link.copy or link.copy in copies)
    ]
    return links, prefix


def expressible_scope(table: Table, described: Described, head: str) -> dict[str, Any]:
    if not table.has(head):
        raise ConversionError(
            f"{table.library} has no {described.family.name} {head} model. Choose another target."
        )
    scope = described.scope(head) | {"framework": table.framework}
    table.refuse_inexpressible(described.family.refusals, scope, described.origin)
    return scope


def write(
    model: Model,
    table: Table,
    head: str | None,
    shares_storage: bool,
    allow_missing: bool = False,
    always: Collection[str] = (),
) -> Written:
    """`always` names parts that the target has, besides those that the table says it has."""
    family, described = model.family, model.described
    asked = family.head(head or model.head.name)
    if (lacking := set(asked.parts) - model.parts) and not allow_missing:
        raise ConversionError(
            f"{described.origin}: the head {asked.name} needs the part {' and '.join(sorted(lacking))}, which this "
            f"{model.head.name} model lacks. Choose another --head."
        )
    target = family.head(table.stand_in(asked.name))
    dtype = main_dtype(model.plan.outputs.values())
    scope = expressible_scope(table, described, target.name) | {"dtype": dtype}
    parts = {*target.parts, *table.always, *always, *model.parts.intersection(target.optional)}
    links, prefix = head_links(
        table, described, target.name, parts, ("written", "shared")[: 1 + shares_storage]
    )

    available = dict(model.plan.outputs)
    blank = parts - model.parts - set(target.parts)
    for spec in (
        spec
        for layer in described.layers()
        if layer.part in blank
        for spec in layer.tensors.values()
    ):
        available[spec.name] = Traced(Filled(dtype, spec.shape, 0), (), ("fill with 0",))
    plan, used = follow(links, available)
    plan.absorb(model.plan)
    # What the source lacks was reported under its own names; from here on it is the output's names that are unfilled.
    plan.missing = [name for link in links for name in link.outputs if name not in plan.outputs]
    for link in links:
        if link.part in blank:
            reason = f"{table.library}'s class has a {link.part} and the source has none, so its output means nothing"
            plan.invented.update(dict.fromkeys(link.outputs, reason))
        elif (
            link.fill
        ):  # a counter may have been filled in on the way to the canonical tensors already
            made_up = [name for name in link.outputs if not plan.outputs[name].sources]
            plan.invented.update(dict.fromkeys(made_up, link.reason))
    plan.warnings += described.notes

    for layer in model.layers:
        for spec in layer.tensors.values():
            if spec.name in available and spec.name not in used:
                no_class = layer.part in asked.parts
                reason = (
                    f"{table.library} has no {asked.name} head"
                    if no_class
                    else f"no part of a {asked.name} model"
                )
                plan.leave_out(available[spec.name], reason)
    if target is not asked:
        plan.warnings.append(
            f"{table.library} has no class for a {asked.name} head, so the output is a {target.name} model."
        )
    if head is None and model.head.name == BASE != model.table.stand_in(described.head or BASE):
        plan.warnings.append(
            f"The config names a {described.head} head, but the source holds no tensor of one."
        )
    plan.warnings += [difference.warning for difference in table.differences(scope)]
    return Written(described, table, target.name, asked.name, prefix, plan)
