"""The target's own values, for the tensors that a direct table does not fill."""

from pathlib import Path

from ..errors import ConversionError
from ..planning import direct
from ..planning.plan import Plan, Traced
from ..tables.direct_table import DirectTable
from .opening import open_path
from .preparing import prepared


def add_to(plan: Plan, table: DirectTable) -> None:
    """They come from the checkpoint that the table names as `fresh`, so the output loads whole."""
    path = Path(table.name).parent / table.fresh
    try:
        weights = prepared(open_path(path, None, None)).unwrapped()
    except (ConversionError, OSError) as error:
        plan.warnings.append(
            "The output lacks the tensors that the target keeps fresh, so a strict loader will "
            f"refuse it. The table's `fresh` checkpoint could not be read: {error}"
        )
        return
    spared = direct.passed_over(table, weights, reverse=False) - plan.outputs.keys()
    for name in filter(spared.__contains__, weights):
        plan.outputs[name] = Traced.stored(f"{name} of {path.name}", weights[name].tensor)
        plan.invented[name] = f"it keeps the value that it has in {path}"
    plan.outputs = {
        name: plan.outputs[name] for name in weights if name in plan.outputs
    } | plan.outputs
