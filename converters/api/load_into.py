"""`load_into`: fill a live model in place."""

from typing import Any

from ..errors import ConversionError, refusing_os_errors
from ..live import assignment, family_loading, models
from ..pairing.draft import Draft, direct_table
from ..pairing.leftovers import Patterns, Share
from ..pipeline import routes
from ..pipeline.opening import Key, PathLike, check_revision, is_path
from ..pipeline.preparing import prepared
from ..pipeline.report import Report
from ..pipeline.source import Source
from ..planning import direct
from ..planning.config_files import ConfigLike
from ..planning.model_config import ModelConfig
from ..planning.name_lists import folded
from ..tables.direct_table import DirectTable
from ..text import listing
from ..verification.port_sides import PortSide, drafted


def load_into(
    model: Any,
    source: Any,
    mapping: PathLike | Draft | None = None,
    *,
    inputs: Any = None,
    target_inputs: Any = None,
    include: Patterns = (),
    exclude: Patterns = (),
    keep_fresh: Patterns = (),
    reverse: bool = False,
    config: ConfigLike | None = None,
    root: str | None = None,
    key: Key = None,
    revision: str | None = None,
) -> Report:
    """Fill `model` from a checkpoint, a recording or another live model, or leave it as it was.

    With no mapping, a known family goes by its tables. For any other model, and for a port in part,
    `automap` drafts one, and takes `inputs` and the four arguments after it.
    """
    check_revision(revision, [source])
    share = Share(include=include, exclude=exclude, keep_fresh=keep_fresh)
    is_for_automap = not share.is_whole or inputs is not None or target_inputs is not None
    if is_for_automap and (mapping is not None or config is not None):
        raise ConversionError(
            "inputs, include, exclude and keep_fresh are for drafting a table, and do not go with "
            "`mapping` or `config`. Pass them to automap, and its table as `mapping`."
        )
    with refusing_os_errors(source if is_path(source) else "load_into"):
        ours = PortSide.opened(source, key, revision, root=root)
        theirs = PortSide(prepared(models.as_checkpoint(model)), model)
        ours.require_like(theirs)
        origin, target = ours.source, theirs.source
        if mapping is not None:
            return _load_by_table(direct_table(mapping), origin, target, reverse=reverse)
        if share.is_whole and (shared := _shared_family_config(model, origin, target, config)):
            return family_loading.load_family(model, shared, origin)
        table = drafted(ours, theirs, share, inputs, target_inputs)
        _require_no_questions(table, target)
        report = _load_by_table(direct_table(table), origin, target, reverse=reverse)
        report.warnings += _doubts(table)
        return report


def _require_no_questions(table: Draft, target: Source) -> None:
    if table.questions:
        asked = [f"{name!r} is open. {item['ask']}" for name, item in table.questions.items()]
        raise ConversionError(
            f"{target.path}: the model is unchanged, as the pairing leaves questions. Answer them "
            "in the table that automap gives, and pass that as `mapping`. Layers with no partner "
            f"can also be named in `exclude` and `keep_fresh`:{listing(asked)}"
        )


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


def _doubts(table: Draft) -> list[str]:
    by_order = ", ".join(str(rule["from"]) for rule in table._by_order())
    if not by_order:
        return table.warnings
    return [*table.warnings, f"Paired by order alone: {by_order}. `verify` can prove it."]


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
    if spared:
        plan.warnings.append(f"These keep their own values: {', '.join(folded(sorted(spared)))}.")
    assignment.fill(target, tensors, plan, origin)
    return assignment.report(origin, target, plan, layout=table.name)
