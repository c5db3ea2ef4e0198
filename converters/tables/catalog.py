"""The shipped families, layouts and presets. A folder in mappings/ with a family.yaml is a family."""

from functools import cache
from pathlib import Path

from ..errors import ConversionError
from . import resources
from .document import suggestion
from .family import Family
from .layout import Table


@cache
def family_names() -> list[str]:
    return sorted(path.parent.name for path in resources.MAPPINGS.glob("*/family.yaml"))


@cache
def family(name: str) -> Family:
    if name not in family_names():
        raise ConversionError(f"there is no family {name!r}. {suggestion(name, family_names())}")
    return Family(resources.shipped(f"{name}/family"))


@cache
def layouts(name: str) -> dict[str, Table]:
    """A family's tables: the canonical one, then each framework's default, then the others."""
    stems = sorted(path.stem for path in (resources.MAPPINGS / family(name).name).glob("*.yaml"))
    tables = [
        Table(stem, resources.shipped(f"{name}/{stem}"))
        for stem in stems
        if stem not in ("family", "cases")
    ]
    tables.sort(
        key=lambda table: (table.name != family(name).canonical_layout, not table.is_default)
    )
    return {table.name: table for table in tables}


def layout(family_name: str, name: str) -> Table:
    if name not in layouts(family_name):
        raise ConversionError(
            f"{family_name} has no layout {name!r}. {suggestion(name, layouts(family_name))}"
        )
    return layouts(family_name)[name]


def canonical_layout(family_name: str) -> Table:
    return layout(family_name, family(family_name).canonical_layout)


def default_layout(family_name: str, framework: str) -> Table:
    for table in layouts(family_name).values():
        if table.framework == framework:
            return table
    raise ConversionError(f"{family_name} has no layout for {framework}. See `convert list`.")


def presets() -> dict[str, Path]:
    return {path.stem: path for path in sorted(resources.CONFIGS.glob("*.json"))}
