"""A source's tensors back to the canonical ones, finding its layout and head on the way."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from ..errors import ConversionError
from ..tables.family import BASE, Family, Head, Layer
from ..tables.layout import Table
from . import wrappers
from .model_config import Described
from .plan import Plan, Traced, follow


@dataclass(eq=False)
class Model:
    """A family's canonical tensors, as the outputs of `plan`."""

    described: Described
    table: Table
    head: Head
    wrapper: str
    prefix: str
    layers: list[Layer]
    plan: Plan

    @property
    def family(self) -> Family:
        return self.described.family

    @property
    def parts(self) -> set[str]:
        """Those of which the source has something, or for which there is nothing to have."""
        found = {
            layer.part
            for layer in self.layers
            if any(spec.name in self.plan.outputs for spec in layer.tensors.values())
        }
        return found | set(self.family.parts) - {layer.part for layer in self.layers}


@dataclass(frozen=True)
class Reading:
    """What is known of a source before it is matched."""

    where: object
    weights: Mapping[str, Traced]
    head: str | None = None  # asked for by the user
    partial: bool = False  # one of several sources, so that what it lacks says nothing
    expendable: frozenset[str] = frozenset()  # stored names that need no place


def read(reading: Reading, described: Described, tables: Sequence[Table]) -> Model:
    """The layout and head that account best for the source. The caller checks that they account for all of it."""
    votes = {}
    for table in tables:
        links = described.links(table, BASE)
        inner = {
            name
            for link in links
            if link.part in described.family.inner_parts
            for name in link.outputs
        }
        votes[table] = wrappers.leads(map(table.normalised, reading.weights), inner)
    most = max(counts.total() for counts in votes.values())
    fits = [
        fit(
            reading,
            described,
            table,
            head,
            *wrappers.sole_lead(reading.where, counts, table.prefixes),
        )
        for table, counts in votes.items()
        if counts.total() == most
        for head in described.family.heads.values()
        if table.has(head.name)
    ]
    return _choose(reading, fits)


def fit(
    reading: Reading, described: Described, table: Table, head: Head, wrapper: str, prefix: str
) -> Model:
    family = described.family
    weights = {table.normalised(name): item for name, item in reading.weights.items()}
    inside = {
        name.removeprefix(wrapper): item
        for name, item in weights.items()
        if name.startswith(wrapper)
    }
    parts = {*head.parts, *head.optional, *head.ignores, *table.always}
    links = [
        link.under(prefix if link.part in family.inner_parts else "")
        for link in described.links(table, head.name)
        if link.part in parts
    ]
    stored = [name for link in links if not link.copy for name in link.outputs]
    if (
        not prefix and table.prefix and len(set(stored)) < len(stored)
    ):  # only the prefix tells head from backbone
        return fit(reading, described, table, head, wrapper, table.prefix)
    by_precedence = sorted(links, key=lambda link: (not link.wins, bool(link.copy)))
    plan, used = follow([link.reversed() for link in by_precedence], inside)
    layers = [layer for layer in described.layers() if layer.part in parts]
    if sizes := _sizes_from_shapes(described, layers, plan):
        described = described.with_settings(sizes)
        return fit(reading, described, table, head, wrapper, prefix)
    model = Model(described, table, head, wrapper, prefix, layers, plan)
    needed = model.parts | set(head.parts)
    for link in links:
        lacking = (
            link.part in needed
            and not link.copy
            and not link.fill
            and not plan.outputs.keys() >= set(link.inputs)
        )
        plan.missing += [wrapper + name for name in link.outputs if lacking and name not in inside]
    for spec in (
        spec for layer in layers for spec in layer.tensors.values() if spec.name in plan.outputs
    ):
        if (found := plan.outputs[spec.name]).tensor.shape != spec.shape:
            seen = f" after {', '.join(found.steps)}" if found.steps else ""
            plan.misfits.append(
                f"{found.label} is {list(found.tensor.shape)}{seen}; the config gives {list(spec.shape)}"
            )
    plan.unused += sorted(
        {item.label for item in reading.weights.values()}
        - {item.label for item in weights.values()}
    )
    for name, traced in weights.items():
        own = name.removeprefix(wrapper)
        if name.startswith(wrapper) and own in used:
            continue
        if reason := ignored(model, own):
            plan.leave_out(traced, reason)
        elif (
            reading.head == BASE
            and prefix
            and name.startswith(wrapper)
            and not own.startswith(prefix)
        ):
            plan.leave_out(traced, "outside the backbone, which --head base keeps alone")
        else:
            plan.unused.append(traced.label)
    return model


def ignored(model: Model, name: str) -> str:
    """The table's reason for passing over a stored tensor, if it has one."""
    for rule in model.table.rules:
        for template in rule.targets if "ignore" in rule.entry and "fill" not in rule.entry else ():
            found = template.match(name.removeprefix(model.prefix))
            if (
                found is not None
                and rule.scope(model.described.scope(model.head.name), found) is not None
            ):
                return rule.entry.take("ignore", str)
    return ""


def _sizes_from_shapes(described: Described, layers: Sequence[Layer], plan: Plan) -> dict[str, Any]:
    unstated = [name for name in described.family.from_shapes if not described.states(name)]
    sizes: dict[str, Any] = {}
    for spec in (
        spec for layer in layers for spec in layer.tensors.values() if spec.name in plan.outputs
    ):
        for expression, size in zip(spec.sizes, plan.outputs[spec.name].tensor.shape):
            if expression in unstated:
                sizes.setdefault(expression, size)
    return sizes


def _choose(reading: Reading, fits: list[Model]) -> Model:
    def faults(model: Model) -> tuple[int, int]:
        plan = model.plan
        unplaced = (
            len(set(plan.unused) - reading.expendable)
            + len(plan.misfits)
            + (0 if reading.partial else len(plan.missing))
        )
        return unplaced, -len(plan.outputs) if unplaced else 0

    fewest = min(map(faults, fits))
    best = [model for model in fits if faults(model) == fewest]
    stated = best[0].described.head
    for wanted in filter(None, (reading.head, stated)):
        named = [model for model in fits if model.head.name == wanted]
        if any(model in named for model in best):
            best = [model for model in best if model in named]
            break
        # Tensors that fit a larger head, or no head, overrule the config. Those that fit a rival head do not.
        if (
            named
            and best[0].head.name != BASE
            and not set(named[0].head.parts) <= set(best[0].head.parts)
        ):
            return min(named, key=faults)
    if any(
        model.head.name == BASE for model in best
    ):  # a head with no tensors of its own shows only in the prefix
        best = [model for model in best if (model.head.name != BASE) == bool(model.prefix)] or best
    first = best[0]
    if fewest[0] == 0:
        _require_agreement(reading, best)
    return first


def _require_agreement(reading: Reading, best: list[Model]) -> None:
    # Which of two tied names a layout prefers makes no difference.
    spare = {name for model in best for name in model.plan.left_out}

    def recipe(model: Model) -> dict[str, Any]:
        return {
            name: (set(item.sources) - spare, item.steps)
            for name, item in model.plan.outputs.items()
        }

    heads = list(dict.fromkeys(model.head.name for model in best))
    recipes = {model.table.name: recipe(model) for model in best if model.head.name == heads[0]}
    if any(other != recipe(best[0]) for other in recipes.values()):
        raise ConversionError(
            f"{reading.where}: its names and shapes fit the layouts {' and '.join(recipes)} alike, "
            "which order their axes differently. Say which it is with --from-layout."
        )
    settled = reading.head == BASE or (
        reading.partial and all(recipe(model) == recipe(best[0]) for model in best)
    )
    if len(heads) > 1 and not settled:
        raise ConversionError(
            f"{reading.where}: its tensors fit the heads {' and '.join(heads)} alike, and the config does not say "
            "which it has. Say so with --head."
        )
