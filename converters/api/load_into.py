"""`load_into`: fill a live model in place."""

from typing import Any

from ..errors import ConversionError, refusing_os_errors
from ..live import models
from ..pairing.draft import Draft, as_table
from ..pairing.layers import LayeredModel
from ..pairing.propose import draft
from ..pipeline import routes
from ..pipeline.opening import Key, PathLike
from ..pipeline.report import Report
from ..pipeline.source import ConfigLike, Selection, Source
from ..planning import direct


def load_into(
    model: Any,
    source: Any,
    mapping: PathLike | Draft | None = None,
    *,
    reverse: bool = False,
    config: ConfigLike | None = None,
    root: str | None = None,
    key: Key = None,
) -> Report:
    """Fill every tensor of `model` from a checkpoint or another live model, or else leave it as it was.

    With no mapping, a known family goes by its tables, and any other model by what `automap` drafts.
    """
    with refusing_os_errors(source if models.is_path(source) else "load_into"):
        origin, target = (
            Source(models.open_any(source, key), Selection(root)),
            Source(models.as_checkpoint(model)),
        )
        warnings = []
        if mapping is None:
            try:
                described = origin.describe(None, config or target.checkpoint.config)
                models.held_model(model, target, described)
            except ConversionError:
                if config is not None:
                    raise
            else:
                return models.load_family(model, described, origin)
            mapping = draft(LayeredModel(origin), LayeredModel(target))
            by_order = [str(rule["from"]) for rule in mapping._by_order()]
            warnings = mapping.warnings + [
                f"Paired by order alone: {', '.join(by_order)}. `verify` can prove it."
            ] * bool(by_order)
        table = as_table(mapping)
        if table.family:
            raise ConversionError(
                f"{table.name}: this is a family's table. Convert with it, or leave `mapping` out."
            )
        routes.require_direction(table, reverse, [origin], str(target.framework))
        plan = direct.plan(origin.path, table, origin.unwrapped(), reverse, shares_storage=True)
        origin.account_for_rest(plan)
        plan.require_complete(f"{origin.path}, by {table.name}")
        plan.warnings += warnings
        tensors = {
            name: item.tensor
            for name, item in target.unwrapped().items()
            if isinstance(item.tensor, models.LiveTensor)
        }
        spared = direct.passed_over(table, tensors, reverse)
        models.fill(
            target.path,
            {name: item for name, item in tensors.items() if name not in spared},
            plan,
            origin.path,
        )
        return models.report(origin, target, plan, (None, None, None, table.name))
