"""A family's layers through a layout's rules."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from ..errors import ConversionError
from ..tables.expressions import Scope
from ..tables.layer_tree import Layer
from ..tables.layout import Layout
from ..tables.rules import FillRule, IgnoreRule, MoveRule, Rule, is_copy
from ..tables.templates import REST, skeleton_of
from .links import Ends, Link, link_forms, links_by_rule_alone, named, targets_of


class UncoveredLayer(ConversionError):
    """The layout has no rule for a layer that this config gives the family."""


class _Position(NamedTuple):
    """Where a layer stands for a loader that goes by position: block by block within a group."""

    group: int
    numbers: list[int]
    rule: int


def family_links(
    layout: Layout, layers: Sequence[Layer], scope: Scope, prefix: str = ""
) -> list[Link]:
    """`prefix` goes before the names of the backbone's tensors."""
    linker = _Linker(layout, scope, prefix)
    for layer in layers:
        linker.add(layer)
    links = linker.in_order()
    for rule in layout.rules:
        if isinstance(rule, FillRule):
            for inner in rule.scopes(scope):
                for link in links_by_rule_alone(layout, rule, inner):
                    links.append(link.under(linker.prefix_of(link.part)))
    return links


def goes_by_numbers(layout: Layout) -> bool:
    """Whether a rule may treat a layer otherwise than one whose name has other numbers."""
    for rule in layout.rules:
        varying = rule.reach.varying()
        has_number = any(char.isdigit() for source in rule.reach.sources for char in source.text)
        if has_number or any(guard.when.uses(varying) for guard in rule.reach.guards):
            return True
        if _steps_vary(layout, rule):
            return True
    return False


def _steps_vary(layout: Layout, rule: Rule) -> bool:
    """Whether the rule's operations may differ from one layer to the next."""
    if not isinstance(rule, MoveRule):
        return False
    varying = rule.reach.varying()
    if rule.reach.stack and rule.reach.stack.bound.uses(varying):
        return True
    steps = [*rule.steps, *(step for steps in rule.steps_by_role.values() for step in steps)]
    uses_varying = any(item.uses(varying) for step in steps for item in step.arguments.values())
    return uses_varying or not varying.isdisjoint(layout.used_by_kinds)


class _Candidate:
    """A rule that may name the layers of one sort, with the links that it gave the first."""

    def __init__(self, layout: Layout, number: int, sources: list[int]) -> None:
        self.number = number
        self.rule = layout.rules[number]
        self.sources = [(index, self.rule.reach.sources[index]) for index in sources]
        self.is_copy = is_copy(self.rule)
        self.steps_vary = _steps_vary(layout, self.rule)
        # An `ignore` rule's names each stand alone. Any other rule joins those that it has.
        reach = self.rule.reach
        has_several = len(reach.sources) > 1 and not isinstance(self.rule, IgnoreRule)
        self.joins = has_several or reach.stack is not None
        self.forms: list[Link] | None = None

    def match(self, name: str, scope: Scope) -> tuple[Scope, dict[str, Any], bool] | None:
        """The rule's scope, the placeholders, and whether this is the first layer that it joins."""
        reach = self.rule.reach
        for index, template in self.sources:
            placeholders = template.match(name)
            if placeholders is None:
                continue
            inner = reach.scope(scope, placeholders)
            if inner is None:
                continue
            if reach.stack is None:
                return inner, placeholders, index == 0 or not self.joins
            member = placeholders.pop(reach.stack.placeholder)
            if member in reach.stack.indexes(inner):
                return inner, placeholders, index == member == 0
        return None


class _Linker:
    """Works out once what layers have in common whose names differ only in their numbers."""

    def __init__(self, layout: Layout, scope: Scope, prefix: str) -> None:
        self._layout = layout
        self._scope = scope
        self._prefix = prefix
        self._candidates: dict[tuple[object, ...], list[_Candidate]] = {}
        self._links: list[Link] = []
        self._positions: list[_Position] = []  # of each link, if the layout is ordered

    def prefix_of(self, part: str) -> str:
        return self._prefix if part in self._layout.family.inner_parts else ""

    def in_order(self) -> list[Link]:
        if not self._layout.is_ordered:
            return self._links
        order = sorted(range(len(self._links)), key=self._positions.__getitem__)
        return [self._links[index] for index in order]

    def add(self, layer: Layer) -> None:
        """Through the first rule that names the layer, and through each `copy` rule that does."""
        skeleton = skeleton_of(layer.name)
        sort = (skeleton, layer.kind, layer.part, *layer.forms)
        candidates = self._candidates.get(sort)
        if candidates is None:
            candidates = self._candidates[sort] = list(self._candidates_for(skeleton))
        is_placed = False
        for candidate in candidates:
            if is_placed and not candidate.is_copy:
                continue
            match = candidate.match(layer.name, self._scope)
            if match is None:
                continue
            scope, placeholders, is_first = match
            if candidate.rule.reach.kind not in ("", layer.kind):
                raise ConversionError(
                    f"{candidate.rule.reach.place}: {layer.name} is a {layer.kind} layer. "
                    "To store it as another, use 'as'."
                )
            if is_first:  # a rule that fuses several layers is applied once
                self._apply(candidate, layer, scope, placeholders)
            is_placed = is_placed or not candidate.is_copy
        if not is_placed:
            raise UncoveredLayer(
                f"{self._layout.place}: no rule covers {layer.name}, a layer of "
                f"{self._layout.family.name}. Add one."
            )

    def _candidates_for(self, skeleton: bytes) -> Iterator[_Candidate]:
        for number, rule in enumerate(self._layout.rules):
            templates = enumerate(rule.reach.sources)
            if sources := [index for index, item in templates if item.may_match(skeleton)]:
                yield _Candidate(self._layout, number, sources)

    def _apply(
        self, candidate: _Candidate, layer: Layer, scope: Scope, placeholders: dict[str, Any]
    ) -> None:
        layout, rule = self._layout, candidate.rule
        sources = rule.reach.source_names(scope) if candidate.joins else [layer.name]
        targets = targets_of(layout, rule, scope)
        if candidate.forms is None or candidate.steps_vary:
            ends = Ends(sources, targets, scope)
            forms = link_forms(
                layout, rule, ends, kind=layer.kind, roles=layer.forms, part=layer.part
            )
            candidate.forms = list(forms)
        for form in candidate.forms:
            self._links.append(named(layout, form, sources, targets, self.prefix_of(form.part)))
        if layout.is_ordered:
            numbers = [value for name, value in placeholders.items() if name != REST]
            position = _Position(rule.reach.outer_group, numbers, candidate.number)
            self._positions += [position] * len(candidate.forms)
