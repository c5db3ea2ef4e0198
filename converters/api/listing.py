"""What `convert list` shows: the families, their layouts and heads, and the config presets."""

from dataclasses import asdict, dataclass
from typing import Any

from ..frameworks.known import TARGETS
from ..pipeline.framework_names import framework_of
from ..tables import catalog
from ..text import plain_table


@dataclass(kw_only=True)
class ListedFamily:
    # For each target that the family has: its layouts, the default first.
    layouts: dict[str, list[str]]
    heads: list[str]


@dataclass(repr=False, kw_only=True)
class Listing:
    families: dict[str, ListedFamily]
    presets: list[str]

    def to_dict(self) -> dict[str, Any]:
        return asdict(self)

    def __repr__(self) -> str:
        layout_rows = []
        head_rows = []
        for name, family in self.families.items():
            cells = [", ".join(family.layouts.get(target, ["-"])) for target in TARGETS]
            layout_rows.append([name, *cells])
            head_rows.append([name, ", ".join(family.heads)])
        paragraphs = [
            "Any cell of a row converts to any other. The first layout of a cell is its default.",
            plain_table(["family", *TARGETS], layout_rows),
            plain_table(["family", "heads"], head_rows),
            f"Presets for --config: {', '.join(self.presets)}",
        ]
        return "\n\n".join(paragraphs)


def list_families() -> Listing:
    families = {name: _listed(name) for name in catalog.family_names()}
    return Listing(families=families, presets=list(catalog.presets()))


def _listed(family: str) -> ListedFamily:
    tables = catalog.layouts(family)
    layouts = {}
    for target in TARGETS:
        framework = framework_of(target)
        names = [name for name, table in tables.items() if table.framework == framework]
        if names:
            layouts[target] = names
    return ListedFamily(layouts=layouts, heads=list(catalog.family(family).heads))
