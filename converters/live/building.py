"""What a framework needs in order to build a model, worked out from the tables."""

from collections.abc import Collection
from dataclasses import replace
from typing import Any

from ..errors import ConversionError
from ..frameworks.recipe import Recipe, Weight
from ..planning import from_canonical, translation
from ..planning.axis_operations import Permute
from ..planning.following import follow
from ..planning.join_operations import Split
from ..planning.model_config import ModelConfig
from ..planning.operations import Operation, inverted
from ..planning.plan import Traced
from ..tables.layout import Layout
from ..tables.templates import rendered


def recipe(layout: Layout, config: ModelConfig, head: str, *, builder: str | None = None) -> Recipe:
    """`builder` overrules the layout's."""
    head = layout.stand_in(head)
    scope = from_canonical.expressible_scope(layout, config, head, "float32")
    if builder is None and not layout.can_build(head):
        raise ConversionError(
            f"{layout.library} has no class that builds a {config.family.name} {head} model here. "
            "Its weights convert all the same."
        )
    of_class = replace(
        running_recipe(layout, config, head),
        config=translation.write(layout, config, head),
        arguments=rendered(layout.arguments, scope),
    )
    if (builder or layout.builder) != "compact":
        return of_class
    # A compact model computes what the config asks, and needs no correction.
    weights = _compact_weights(layout, config, head)
    return replace(of_class, class_path="", corrections=[], weights=weights)


def running_recipe(layout: Layout, config: ModelConfig, head: str) -> Recipe:
    """Enough to correct and run a model of the library's class, though not to build one."""
    family = config.family
    scope = translation.file_scope(layout, config, head, "float32")
    differences = layout.differences_under(scope)
    return Recipe(
        framework=layout.framework,
        family=family.name,
        forward=family.forward,
        head=head,
        class_path=layout.class_of(head),
        config={},
        arguments=None,
        settings=config.settings,
        corrections=[item.correction for item in differences if item.correction],
        corrected_layers={item.correction: item.layer.render(scope) for item in differences},
        weights=[],
        images=[item.name for item in family.inputs(scope) if item.kind == "image"],
        inputs={item.name: [item.form, item.source] for item in layout.inputs},
    )


def uncorrected_differences(
    layout: Layout, config: ModelConfig, head: str, *, also: Collection[str] = ()
) -> list[str]:
    """What the library's class computes otherwise than the config asks, with no correction for it.

    `also` names corrections that the caller does not make.
    """
    scope = translation.file_scope(layout, config, layout.stand_in(head), "float32")
    left = [item for item in layout.differences_under(scope) if item.correction in ("", *also)]
    return [item.warning(scope) for item in left]


def _compact_weights(layout: Layout, config: ModelConfig, head_name: str) -> list[Weight]:
    head = config.family.heads[head_name]
    parts = {*head.parts, *head.optional, *layout.always}
    links = from_canonical.written_links(layout, config, head_name, parts, shares_storage=True)
    specs = [spec for layer in config.layers for spec in layer.tensors.values()]
    blanks = {spec.name: Traced.invented("float32", spec.shape) for spec in specs}
    stored = follow(links, blanks).plan.outputs
    weights = []
    for link in links:
        steps = [_step(operation, link.place) for operation in inverted(link.operations)]
        for name in link.outputs:
            weights.append(
                Weight(
                    name=name,
                    shape=list(stored[name].tensor.shape),
                    canonical=list(link.inputs),
                    is_copy=link.copy is not None,
                    steps=steps,
                )
            )
    return weights


def _step(operation: Operation, place: str) -> list[Any]:
    match operation:
        case Permute(axes):
            return ["permute", list(axes)]
        case Split(0, ratio) if len(set(ratio)) == 1:
            return ["split", len(ratio)]
    raise ConversionError(f"{place}: a compact model cannot {operation}. Set `builder: none`.")
