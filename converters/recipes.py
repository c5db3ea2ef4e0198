"""What a framework needs in order to build a model, worked out from the tables."""

from .frameworks.recipe import Recipe, Weight
from .mapping import configs, writing
from .mapping.configs import Described
from .mapping.plan import Traced, follow
from .mapping.table import Table
from .views import Filled


def recipe(table: Table, described: Described, head: str, stock: bool = False) -> Recipe:
    """`stock` leaves the library's class as it ships, without the corrections that make it follow the config."""
    family, head = described.family, table.stand_in(head)
    scope = described.scope(head)
    table.refuse_inexpressible(family.refusals, scope, described.origin)
    parts = {*family.heads[head].parts, *family.heads[head].optional, *table.always}
    links, _ = writing.head_links(table, described, head, parts, ("shared", "written"))
    specs = {spec.name: spec for layer in described.layers() for spec in layer.tensors.values()}
    shapes, _ = follow(links, {name: Traced(Filled("float32", spec.shape, 0), (name,)) for name, spec in specs.items()})
    weights = [
        Weight(name, list(shapes.outputs[name].tensor.shape), list(link.inputs), bool(link.copy))
        for link in links
        for name in link.outputs
    ]
    return Recipe(
        framework=table.framework,
        family=family.name,
        head=head,
        class_path=table.class_of(head) if table.builder == "library" else "",
        config=configs.write(table, described, head),
        settings=described.settings,
        corrections=[] if stock else [item.correction for item in table.differences(scope) if item.correction],
        weights=weights,
    )
