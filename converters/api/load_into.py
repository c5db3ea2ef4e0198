"""`load_into`: fill a live model in place."""

from typing import Any

from ..errors import ConversionError, refusing_os_errors
from ..live import assignment, family_loading, models
from ..pairing.draft import Draft, direct_table
from ..pairing.layers import LayeredModel
from ..pairing.propose import draft
from ..pipeline import routes, screening
from ..pipeline.opening import Key, PathLike, check_revision, is_path
from ..pipeline.preparing import prepared
from ..pipeline.report import Report
from ..pipeline.source import Source
from ..planning import direct
from ..planning.config_files import ConfigLike
from ..planning.model_config import ModelConfig
from ..tables.direct_table import DirectTable


def load_into(
    model: Any,
    source: Any,
    mapping: PathLike | Draft | None = None,
    *,
    reverse: bool = False,
    config: ConfigLike | None = None,
    root: str | None = None,
    key: Key = None,
    revision: str | None = None,
) -> Report:
    """Fill every tensor of `model` from a checkpoint or another live model, or leave it as it was.

    With no mapping, a known family goes by its tables. For any other model, `automap` drafts one.
    """
    check_revision(revision, [source])
    with refusing_os_errors(source if is_path(source) else "load_into"):
        origin = prepared(models.open_any(source, key, revision), root=root)
        target = prepared(models.as_checkpoint(model))
        screening.require_like(origin.checkpoint, origin.root, target.checkpoint)
        if mapping is not None:
            return _load_by_table(direct_table(mapping), origin, target, reverse=reverse)
        if shared := _shared_family_config(model, origin, target, config):
            return family_loading.load_family(model, shared, origin)
        drafted = draft(LayeredModel(origin), LayeredModel(target))
        report = _load_by_table(direct_table(drafted), origin, target, reverse=reverse)
        report.warnings += _doubts(drafted)
        return report


def _shared_family_config(
    model: Any, origin: Source, target: Source, config: ConfigLike | None
) -> ModelConfig | None:
    """The config of a known family that both are of, if there is one."""
    try:
        described = origin.describe(config=config or target.checkpoint.config)
        family_loading.held_model(model, target, described)
    except ConversionError:
        if config is not None:
            raise
        return None
    return described


def _doubts(drafted: Draft) -> list[str]:
    by_order = ", ".join(str(rule["from"]) for rule in drafted._by_order())
    if not by_order:
        return drafted.warnings
    return [*drafted.warnings, f"Paired by order alone: {by_order}. `verify` can prove it."]


def _load_by_table(table: DirectTable, origin: Source, target: Source, *, reverse: bool) -> Report:
    routes.require_direction(table, [origin], str(target.framework), reverse=reverse)
    plan = direct.plan(origin.path, table, origin.unwrapped(), reverse=reverse, shares_storage=True)
    origin.account_for_rest(plan)
    plan.require_complete(f"{origin.path}, by {table.name}")
    held = target.unwrapped()
    spared = direct.passed_over(table, held, reverse=reverse)
    tensors = {}
    for name, traced in held.items():
        if name not in spared and isinstance(traced.tensor, models.LiveTensor):
            tensors[name] = traced.tensor
    assignment.fill(target, tensors, plan, origin)
    return assignment.report(origin, target, plan, layout=table.name)
