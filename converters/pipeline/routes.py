"""The three ways from a source's names to the output's: by a family, by a table, or unchanged."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from .. import formats
from ..errors import ConversionError
from ..frameworks.known import FRAMEWORKS
from ..planning import from_canonical, to_canonical
from ..planning.canonical_model import CanonicalModel
from ..planning.fitting import StoredWeights
from ..planning.from_canonical import LibraryModel
from ..planning.identify import UnknownFamily
from ..planning.key_account import in_words
from ..planning.model_config import ModelConfig
from ..planning.plan import Plan
from ..tables import catalog
from ..tables.coverage import slips_to_warn_of
from ..tables.direct_table import DirectTable
from ..tables.family import BASE
from ..tables.layout import Layout
from . import advice, merging, own_head, reading
from .editing import Midway
from .head_apart import HeadApart
from .request import Request
from .source import Source
from .target import Target


class Output(NamedTuple):
    """The tensors to write, under their final names."""

    target: Target
    format: str
    plan: Plan
    read: CanonicalModel | None = None
    arranged: LibraryModel | None = None
    # What the source had outside the family's model or its file, and what the output has there.
    found_head: HeadApart | None = None
    head_apart: HeadApart | None = None


class Route(ABC):
    def __init__(self, request: Request, target: Target, format_name: str) -> None:
        self.request = request
        self.target = target
        self.format = format_name

    @property
    def shares_storage(self) -> bool:
        return formats.writer(self.format, self.target.framework).shares_storage

    @abstractmethod
    def to_canonical(self, sources: Sequence[Source]) -> Midway: ...

    def from_canonical(self, weights: Midway) -> Output:
        output = self._arrange(weights)
        if weights.dtype:
            output.plan.round_floats(weights.dtype)
        return output

    def _arrange(self, weights: Midway) -> Output:
        """With no family, the names are final already."""
        return Output(self.target, self.format, weights.plan)

    def _require_complete(self, plan: Plan, subject: str) -> None:
        allowances = self.request.allowances
        if plan.has_faults(**allowances):
            raise plan.refusal(subject, advice.for_table(plan, self.request), **allowances)


class RawRoute(Route):
    def __init__(self, request: Request, target: Target) -> None:
        super().__init__(request, target, target.format())

    def to_canonical(self, sources: Sequence[Source]) -> Midway:
        plan = Plan(merging.merged({source: source.weights for source in sources}))
        merging.account_for_rest(plan, sources)
        return Midway(plan)


class DirectRoute(Route):
    """Such a table knows no canonical names, so it goes all the way in one step."""

    def __init__(self, request: Request, table: DirectTable, sources: Sequence[Source]) -> None:
        goal = table.goal(reverse=request.reverse)
        target = request.target.settled(goal.framework)
        require_direction(table, sources, target.framework, reverse=request.reverse)
        format_name = target.format() if target.suffix else goal.format or target.format()
        if goal.format not in ("", format_name) and not target.is_neutral:
            raise ConversionError(
                f"{target.path}: the table's names are those of a {goal.format} file. "
                "Change the output's suffix."
            )
        super().__init__(request, target, format_name)
        self.table = table

    def to_canonical(self, sources: Sequence[Source]) -> Midway:
        from ..planning import direct
        from . import fresh_values

        where = sources[0].path
        weights = merging.merged({source: source.unwrapped() for source in sources})
        plan = direct.plan(
            where,
            self.table,
            weights,
            reverse=self.request.reverse,
            shares_storage=self.shares_storage,
        )
        merging.account_for_rest(plan, sources)
        self._require_complete(plan, f"{where}, by {self.table.name}")
        if self.table.fresh and not self.request.reverse:
            fresh_values.add_to(plan, self.table)
        return Midway(plan)


class FamilyRoute(Route):
    def __init__(self, request: Request, config: ModelConfig, where: object) -> None:
        family = config.family.name
        self.config = config
        self.where = where
        self.origin = catalog.layout(family, request.from_layout) if request.from_layout else None
        goal = catalog.layout(family, request.layout) if request.layout else None
        if isinstance(request.mapping, Layout) and request.reverse:
            self.origin = request.mapping
        elif isinstance(request.mapping, Layout):
            goal = request.mapping
        target = request.target.settled(goal.framework if goal else None)
        if goal is None:
            head = config.family.head(request.head or config.head or BASE).name
            goal, notes = from_canonical.default_for(target.layout(family), config, head)
            self.config = replace(config, notes=(*config.notes, *notes)) if notes else config
        self.goal = goal
        target.require_suits(self.goal)
        super().__init__(request, target, target.format(self.goal))

    def to_canonical(self, sources: Sequence[Source]) -> Midway:
        head = self.request.head
        if head:
            self.config.family.head(head)
        # Such a setting may be why the tensors do not fit, so it is named before they are.
        from_canonical.require_honoured(self.goal, self.config, BASE)
        if len(sources) == 1:
            model, apart = reading.sole_model(sources[0], self.config, self._wish)
            return Midway(model.plan, model, apart)
        model = self._merged_model(sources)
        self._require_complete(model.plan, sources[0].read_as(model))
        return Midway(model.plan, model)

    @property
    def _wish(self) -> reading.Wish:
        return reading.Wish(
            request=self.request,
            origin=self.origin,
            goal=self.goal,
            is_for_folder=self.target.is_folder,
        )

    def _merged_model(self, sources: Sequence[Source]) -> CanonicalModel:
        """Each source by its own layout, and then all their canonical tensors as one file."""
        head = self.request.head
        parts = {}
        for source in sources:
            with advice.for_source(is_merged=source is not sources[0]):
                part = source.model(self.config, layout=self.origin, head=head, partial=True)
            source.check_wiring(part, head)
            parts[source] = part
        weights = merging.merged({source: part.plan.outputs for source, part in parts.items()})
        canonical = catalog.canonical_layout(self.config.family.name)
        stored = StoredWeights(
            self.where,
            weights,
            head,
            allow_missing=self.request.allow_missing,
            allow_unused=self.request.allow_unused,
        )
        model = to_canonical.read(stored, self.config, [canonical])
        model.layout = parts[sources[0]].layout
        for part in parts.values():
            part.plan.missing = []
        merging.absorb_accounts(model.plan, {source: part.plan for source, part in parts.items()})
        return model

    def _arrange(self, weights: Midway) -> Output:
        assert weights.model is not None
        arranged = from_canonical.arrange(
            weights.model,
            self.goal,
            head=self.request.head,
            shares_storage=self.shares_storage,
            dtype=weights.dtype,
            allow_missing=self.request.allow_missing,
            keeps_head_apart=self.target.is_folder,
        )
        slips = slips_to_warn_of(weights.model.layout) + slips_to_warn_of(self.goal)
        arranged.plan.warnings += dict.fromkeys(slips)
        self._require_complete(arranged.plan, f"{self.where}, as {self.goal.name}")
        output = Output(self.target, self.format, arranged.plan, weights.model, arranged)
        return self._with_head(output._replace(found_head=weights.head), arranged)

    def _with_head(self, output: Output, arranged: LibraryModel) -> Output:
        """Place the tensors that the library's class does not take."""
        own = output.found_head if output.found_head and not output.found_head.name else None
        if own and arranged.apart:
            raise ConversionError(
                f"{self.where}: it has a head of its own, and {self.goal.library} also has no "
                f"place for {in_words(arranged.apart)}. Choose another target."
            )
        if arranged.apart:
            family = self.config.family
            head = HeadApart(
                tensors=arranged.apart,
                family=family.name,
                layout=family.canonical_layout,
                beside=arranged.head,
                name=arranged.asked_head,
            )
            return output._replace(head_apart=head)
        if own is None or own_head.join(own, arranged, is_folder=self.target.is_folder):
            return output
        if self.target.is_folder:
            arranged.plan.warnings.append(own_head.kept_apart(own))
            return output._replace(head_apart=replace(own, beside=arranged.head))
        for traced in own.tensors.values():
            arranged.plan.leave_out(traced, "a head of the model's own")
        arranged.plan.warnings.append(own_head.left_behind(own))
        return output


def choose_route(sources: Sequence[Source], request: Request) -> Route:
    mapping = request.mapping
    if request.reverse and mapping is None:
        raise ConversionError("--reverse runs a table backwards. Name the table with --mapping.")
    if request.raw:
        _refuse_flags(request.family_flags | {"--mapping": mapping}, "--raw")
        return RawRoute(request, request.target.settled())
    if isinstance(mapping, DirectTable):
        _refuse_flags(request.family_flags, "this table")
        return DirectRoute(request, mapping, sources)
    try:
        config = sources[0].describe(
            mapping.family.name if mapping else request.model_type, request.config
        )
    except UnknownFamily:
        # Within one framework names and axes mean the same, so an edit needs no table.
        if request.edits and all(_stays_home(source, request.target) for source in sources):
            return RawRoute(request, request.target.settled(sources[0].framework))
        raise
    return FamilyRoute(request, config, sources[0].path)


def _refuse_flags(flags: dict[str, object], because_of: str) -> None:
    for flag, value in flags.items():
        if value is not None:
            raise ConversionError(f"{flag} has no meaning with {because_of}. Drop one.")


def _stays_home(source: Source, target: Target) -> bool:
    try:
        settled = target.settled(source.framework)
    except ConversionError:
        return False
    names_follow_format = (
        source.framework is None or FRAMEWORKS[source.framework].conventions_by_format
    )
    if names_follow_format:
        return settled.format() == source.checkpoint.format
    return settled.framework == source.framework


def require_direction(
    table: DirectTable, sources: Sequence[Source], to: str, *, reverse: bool
) -> None:
    origin = table.goal(reverse=not reverse).framework
    goal = table.goal(reverse=reverse).framework
    if to != goal or any(source.framework not in (None, origin) for source in sources):
        raise ConversionError(
            f"{table.name}: run this way, the table converts from {origin} to {goal}. "
            "Check the source and the target, or use --reverse for the other way."
        )
