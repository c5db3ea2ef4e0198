"""From sources and options to a plan, by one of three routes: a family, a user's own table, or no table."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from .. import formats
from ..errors import ConversionError
from ..frameworks.known import FRAMEWORKS
from ..planning import direct, from_canonical, to_canonical
from ..planning.from_canonical import Written
from ..planning.identify import UnknownFamily
from ..planning.model_config import Described
from ..planning.plan import Plan, Traced, with_tensor
from ..planning.to_canonical import Model, Reading
from ..tables import catalog
from ..tables.layout import Table
from ..tensors.dtypes import CASTABLE, FLOATS
from ..tensors.lazy import Tensor
from ..tensors.views import recast
from ..text import listing
from .source import ConfigLike, Source
from .target import Target, native_format


@dataclass(frozen=True)
class Request:
    model_type: str | None = None
    config: ConfigLike | None = None
    layout: str | None = None
    from_layout: str | None = None
    table: Table | None = None
    reverse: bool = False
    raw: bool = False
    head: str | None = None
    allow_missing: bool = False
    allow_unused: bool = False
    # Whether something other than a change of container is asked for: a rename, a selection, a cast, encryption.
    edits: bool = False


@dataclass
class Planned:
    target: Target
    format: str
    plan: Plan
    model: Model | None = None
    written: Written | None = None


def make(sources: Sequence[Source], target: Target, request: Request) -> Planned:
    if request.reverse and request.table is None:
        raise ConversionError("--reverse runs a table backwards. Name the table with --mapping.")
    if request.raw or (request.table and not request.table.family):
        for flag in (
            "model_type",
            "config",
            "layout",
            "from_layout",
            "head",
            *(["table"] if request.raw else []),
        ):
            if getattr(request, flag) is not None:
                name = "mapping" if flag == "table" else flag.replace("_", "-")
                raise ConversionError(
                    f"--{name} has no meaning with {'--raw' if request.raw else 'this table'}. Drop one."
                )
        return (
            _by_own_table(sources, target, request.table, request)
            if request.table
            else _raw(sources, target)
        )
    try:
        family = request.table.family if request.table else request.model_type
        described = sources[0].describe(family, request.config)
    except UnknownFamily:
        # Within one framework names and axes mean the same, so an edit needs no table.
        if request.edits and all(_stays_home(source, target) for source in sources):
            return _raw(sources, target.settled(sources[0].framework))
        raise
    return _by_family(sources, target, described, request)


def _stays_home(source: Source, target: Target) -> bool:
    try:
        settled = target.settled(source.framework)
    except ConversionError:
        return False
    if source.framework is None:
        return settled.format() == source.checkpoint.format
    if FRAMEWORKS[source.framework].conventions_by_format:
        return settled.format() == source.checkpoint.format
    return settled.framework == source.framework


def merged(parts: Sequence[tuple[Source, Mapping[str, Traced]]]) -> dict[str, Traced]:
    weights: dict[str, Traced] = {}
    for source, part in parts:
        if clashes := [name for name in part if name in weights and part[name].sources]:
            raise ConversionError(
                f"{source.path}: an earlier source also gives these tensors. Narrow the patterns:{listing(clashes)}"
            )
        weights |= {
            name: _from(source, item) if source is not parts[0][0] else item
            for name, item in part.items()
        }
    return weights


def _from(source: Source, traced: Traced) -> Traced:
    return replace(traced, sources=tuple(_qualified(source, name) for name in traced.sources))


def _qualified(source: Source, name: str) -> str:
    return f"{source.path}: {name}"


def _take_account(plan: Plan, source: Source, own_account: Plan, is_first: bool) -> None:
    """Add one source's account to the whole, marking the names of all but the first with their file."""
    if not is_first:
        own_account.left_out = {
            _qualified(source, name): why for name, why in own_account.left_out.items()
        }
        own_account.unused = [_qualified(source, name) for name in own_account.unused]
    plan.absorb(own_account)


def _account_for_rest(plan: Plan, sources: Sequence[Source]) -> None:
    sources[0].account_for_rest(plan)
    for source in sources[1:]:
        source.account_for_rest(rest := Plan())
        _take_account(plan, source, rest, False)


def _raw(sources: Sequence[Source], target: Target) -> Planned:
    plan = Plan(merged([(source, source.weights) for source in sources]))
    _account_for_rest(plan, sources)
    target = target.settled()
    return Planned(target, target.format(), plan)


def require_direction(table: Table, reverse: bool, sources: Sequence[Source], to: str) -> None:
    origin, goal = (
        (table.framework, table.from_framework)
        if reverse
        else (table.from_framework, table.framework)
    )
    if to != goal or any(source.framework not in (None, origin) for source in sources):
        raise ConversionError(
            f"{table.name}: run this way, the table converts from {origin} to {goal}. "
            "Check the source and the target, or use --reverse for the other way."
        )


def _by_own_table(
    sources: Sequence[Source], target: Target, table: Table, request: Request
) -> Planned:
    goal = table.from_framework if request.reverse else table.framework
    target = target.settled(goal)
    require_direction(table, request.reverse, sources, target.framework)
    stated = table.top.take("from_format" if request.reverse else "format", str, "")
    format_name = stated if stated in formats.WRITERS and not target.suffix else target.format()
    if stated and stated != format_name and not target.is_neutral:
        raise ConversionError(
            f"{target.path}: the table's names are those of a {stated} file. Change the output's suffix."
        )
    weights = merged([(source, source.unwrapped()) for source in sources])
    plan = direct.plan(
        sources[0].path,
        table,
        weights,
        request.reverse,
        formats.writer(format_name, goal).shares_storage,
    )
    _account_for_rest(plan, sources)
    plan.require_complete(
        f"{sources[0].path}, by {table.name}", request.allow_missing, request.allow_unused
    )
    return Planned(target, format_name, plan)


def _by_family(
    sources: Sequence[Source], target: Target, described: Described, request: Request
) -> Planned:
    family = described.family.name
    origin, goal = (
        catalog.layout(family, name) if name else None
        for name in (request.from_layout, request.layout)
    )
    if request.table:
        origin, goal = (request.table, goal) if request.reverse else (origin, request.table)
    target = target.settled(goal.framework if goal else None)
    goal = goal or target.layout(family)
    native_format(goal)
    target.require_suits(goal)
    format_name = target.format(goal)
    model = read_model(sources, described, origin, request)
    shares_storage = formats.writer(format_name, target.framework).shares_storage
    written = from_canonical.write(model, goal, request.head, shares_storage, request.allow_missing)
    written.plan.require_complete(
        f"{sources[0].path}, as {goal.name}", request.allow_missing, request.allow_unused
    )
    return Planned(target, format_name, written.plan, model, written)


def read_model(
    sources: Sequence[Source], described: Described, layout: Table | None, request: Request
) -> Model:
    if request.head:
        described.family.head(request.head)
    if len(sources) == 1:
        model = sources[0].model(described, layout, request.head)
    else:
        parts = [
            (source, source.model(described, layout, request.head, partial=True))
            for source in sources
        ]
        weights = merged([(source, part.plan.outputs) for source, part in parts])
        canonical = catalog.canonical_layout(described.family.name)
        model = to_canonical.read(
            Reading(sources[0].path, weights, request.head), described, [canonical]
        )
        model.table = parts[0][1].table
        for source, part in parts:
            part.plan.missing = []
            _take_account(model.plan, source, part.plan, source is sources[0])
    subject = f"{sources[0].path}, read as {described.family.name} ({model.head.name}) in the {model.table.name} layout"
    model.plan.require_complete(subject, request.allow_missing, request.allow_unused)
    return model


def cast(plan: Plan, dtype: str) -> None:
    if dtype not in CASTABLE:
        raise ConversionError(f"--dtype cannot be {dtype!r}. Choose from: {', '.join(CASTABLE)}.")
    done: dict[Tensor, Tensor] = {}  # tied tensors stay one object
    for name, traced in plan.outputs.items():
        if traced.tensor.dtype in FLOATS:
            tensor = done.setdefault(
                traced.tensor, recast(repr(traced.label or name), traced.tensor, dtype)
            )
            plan.outputs[name] = with_tensor(traced, tensor, f"cast to {dtype}")
