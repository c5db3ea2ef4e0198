"""A family's layers through a layout's rules."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..errors import ConversionError
from ..tables.expressions import Scope
from ..tables.layer_tree import Layer
from ..tables.layout import Layout
from ..tables.rules import FillRule, IgnoreRule, Rule, is_copy
from ..tables.templates import REST
from .links import Link, links_by_rule_alone, rule_links


class UncoveredLayer(ConversionError):
    """The layout has no rule for a layer that this config gives the family."""


class _Match(NamedTuple):
    source: int  # which of the rule's `from` names it is
    numbers: list[int]  # those in the layer's name
    scope: Scope
    member: int = 0  # its place in the rule's stack


class _Position(NamedTuple):
    """Where a layer stands for a loader that goes by position: block by block within a group."""

    group: int
    numbers: list[int]
    rule: int


class _LayerLinks(NamedTuple):
    position: _Position
    links: list[Link]


def family_links(layout: Layout, layers: Sequence[Layer], scope: Scope) -> list[Link]:
    made = [item for layer in layers for item in _layer_links(layout, layer, scope)]
    if layout.is_ordered:
        made.sort(key=lambda item: item.position)
    links = [link for item in made for link in item.links]
    for rule in layout.rules:
        if isinstance(rule, FillRule):
            for inner in rule.scopes(scope):
                links += links_by_rule_alone(layout, rule, inner)
    return links


def _layer_links(layout: Layout, layer: Layer, scope: Scope) -> Iterator[_LayerLinks]:
    """Through the first rule that names the layer, and through each `copy` rule that does."""
    is_placed = False
    for number, rule in enumerate(layout.rules):
        if is_placed and not is_copy(rule):
            continue
        match = _match(rule, layer, scope)
        if match is None:
            continue
        if rule.reach.kind not in ("", layer.kind):
            raise ConversionError(
                f"{rule.reach.place}: {layer.name} is a {layer.kind} layer. "
                "To store it as another, use 'as'."
            )
        if isinstance(rule, IgnoreRule):  # each of its names stands alone
            named = rule.reach._replace(sources=(rule.reach.sources[match.source],))
            rule, match = rule._replace(reach=named), match._replace(source=0)
        if match.source == match.member == 0:  # a rule that fuses several layers is applied once
            links = rule_links(
                layout, rule, match.scope, kind=layer.kind, roles=layer.tensors, part=layer.part
            )
            yield _LayerLinks(_Position(rule.reach.outer_group, match.numbers, number), list(links))
        is_placed = is_placed or not is_copy(rule)
    if not is_placed:
        raise UncoveredLayer(
            f"{layout.place}: no rule covers {layer.name}, a layer of {layout.family.name}. "
            "Add one."
        )


def _match(rule: Rule, layer: Layer, scope: Scope) -> _Match | None:
    for index, template in enumerate(rule.reach.sources):
        placeholders = template.match(layer.name)
        if placeholders is None:
            continue
        inner = rule.reach.scope(scope, placeholders)
        if inner is None:
            continue
        stack = rule.reach.stack
        member = placeholders.pop(stack.placeholder) if stack else 0
        if stack is None or member in stack.indexes(inner):
            numbers = [value for name, value in placeholders.items() if name != REST]
            return _Match(source=index, numbers=numbers, scope=inner, member=member)
    return None
