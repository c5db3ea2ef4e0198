"""What a framework needs in order to build a model, worked out from the tables."""

from typing import Any

from ..frameworks.recipe import Recipe, Weight
from ..planning import from_canonical, model_config
from ..planning.model_config import Described
from ..planning.operations import Operation, Permute, Split, inverted
from ..planning.plan import Traced, follow
from ..tables.layout import Table
from ..tables.templates import render_document
from ..tensors.views import Filled


def recipe(table: Table, described: Described, head: str) -> Recipe:
    family, head = described.family, table.stand_in(head)
    scope = from_canonical.expressible_scope(table, described, head) | {"dtype": "float32"}
    parts = {*family.heads[head].parts, *family.heads[head].optional, *table.always}
    links, _ = from_canonical.head_links(table, described, head, parts, ("shared", "written"))
    specs = {spec.name: spec for layer in described.layers() for spec in layer.tensors.values()}
    shapes, _ = follow(
        links,
        {name: Traced(Filled("float32", spec.shape, 0), (name,)) for name, spec in specs.items()},
    )
    weights = [
        Weight(
            name,
            list(shapes.outputs[name].tensor.shape),
            list(link.inputs),
            bool(link.copy),
            [*map(_step, inverted(link.operations))],
        )
        for link in (links if table.builder == "compact" else ())
        for name in link.outputs
    ]
    return Recipe(
        framework=table.framework,
        family=family.name,
        head=head,
        class_path=table.class_of(head) if table.builder == "library" else "",
        config=model_config.write(table, described, head),
        arguments=render_document(table.top.get("arguments"), scope, table.top.place),
        settings=described.settings,
        corrections=[item.correction for item in table.differences(scope) if item.correction],
        weights=weights,
    )


def _step(operation: Operation) -> list[Any]:
    match operation:
        case Permute(axes):
            return ["permute", list(axes)]
        case Split(0, ratio) if len(set(ratio)) == 1:
            return ["split", len(ratio)]
    raise NotImplementedError(f"a compact model cannot {operation}")
