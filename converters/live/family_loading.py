"""Filling a live model of a known family, by that family's tables."""

from collections.abc import Collection
from dataclasses import replace
from typing import Any

from .. import frameworks
from ..pipeline.head_apart import with_its_head
from ..pipeline.preparing import prepared, whole_model
from ..pipeline.report import Report
from ..pipeline.source import Source
from ..planning import defaults, from_canonical
from ..planning.canonical_model import CanonicalModel
from ..planning.model_config import ModelConfig
from ..planning.plan import Plan
from ..planning.source_warnings import source_warnings
from ..tables import catalog
from . import assignment, models


def load_family(
    model: Any, config: ModelConfig, source: Source, framework: str | None = None
) -> Report:
    target = prepared(models.as_checkpoint(model), framework=framework)
    held = held_model(model, target, config)
    found = with_its_head(source, whole_model(source, held.config, held.head.name))
    tensors = models.parameters(model).tensors
    plan = plan_into(held, found, tensors)
    needed = {name: tensor for name, tensor in tensors.items() if not held.reason_to_ignore(name)}
    assignment.fill(target, needed, plan, source)
    return assignment.report(
        source,
        target,
        plan,
        family=config.family.name,
        head=held.head.name,
        from_layout=found.layout.name,
        layout=held.layout.name,
    )


def held_model(model: Any, target: Source, config: ModelConfig) -> CanonicalModel:
    """The live model's own tensors, read as a layout of the family."""
    return whole_model(
        target, config, frameworks.compact_head(model) or _head_by_class(model, config)
    )


def _head_by_class(model: Any, config: ModelConfig) -> str | None:
    """Heads with the same tensors differ in the model's class, unless one class serves several."""
    heads: set[str] = set()
    for layout in catalog.layouts(config.family.name).values():
        heads.update(
            head for head in layout.heads if layout.class_name(head) == type(model).__name__
        )
    return heads.pop() if len(heads) == 1 else None


def plan_into(held: CanonicalModel, found: CanonicalModel, names: Collection[str]) -> Plan:
    """From a source's model to the tensors, called `names`, of a model that is in memory."""
    plan = from_canonical.arrange(
        replace(found, config=replace(found.config, switches=held.config.switches)),
        held.layout,
        head=held.head.name,
        shares_storage=True,
        further_parts=held.parts.intersection(held.head.optional),
    ).plan
    # The others are about the library's class as it ships, which the builders correct.
    plan.warnings = source_warnings(found, held.layout, held.head)
    absent = {name: traced for name, traced in plan.outputs.items() if name not in names}
    plan.outputs = {name: traced for name, traced in plan.outputs.items() if name in names}
    placed = {source for traced in plan.outputs.values() for source in traced.sources}
    for name, traced in absent.items():
        plan.invented.pop(name, None)
        if not placed.issuperset(traced.sources):
            plan.leave_out(traced, "the model was built without it")
            if name in found.family.defaults:
                defaults.expect_default(plan, found, name)
    return plan
