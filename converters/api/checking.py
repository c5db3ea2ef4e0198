"""`convert check`: a table, a family's folder or a folder of families, with no checkpoint."""

from collections.abc import Collection, Iterator
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from ..errors import ConversionError, refusing_os_errors
from ..pipeline.opening import PathLike
from ..planning import rehearsal
from ..tables import cases, catalog, coverage, family_slips, resources
from ..tables.family import Family
from ..tables.layout import Layout
from ..text import printable, user_path


@dataclass(repr=False, kw_only=True)
class CheckedTables:
    path: str
    tables: list[str]

    def to_dict(self) -> dict[str, Any]:
        return asdict(self)

    def __repr__(self) -> str:
        count = "1 table" if len(self.tables) == 1 else f"{len(self.tables)} tables"
        return printable(f"{self.path}: no slip in {count}.")


def check(path: PathLike) -> CheckedTables:
    """Raises ConversionError with every slip, each at its file and line."""
    with refusing_os_errors(path):
        given = user_path(path)
        if not given.exists():
            raise ConversionError(f"{path}: there is no such file or folder. Check the path.")
        given = given.resolve()
        # A file in a family's folder means nothing apart from the rest.
        if given.is_file() and given.parent in resources.family_folders(given.parent):
            given = given.parent
        findings = _of_table(given) if given.is_file() else _of_folder(given)
    slips = list(dict.fromkeys(slip for found in findings.values() for slip in found))
    if slips:
        raise ConversionError("\n".join(slips))
    return CheckedTables(path=str(path), tables=list(findings))


def _of_table(path: Path) -> dict[str, list[str]]:
    table = catalog.load_table(path)
    slips = list(_layout_slips(table)) if isinstance(table, Layout) else list(table.slips)
    return {str(path): slips}


def _of_folder(root: Path) -> dict[str, list[str]]:
    folders = resources.family_folders(root)
    if not folders:
        raise ConversionError(
            f"{root}: there is no {resources.FAMILY_FILE} in this folder, or in any within it."
        )
    findings = {}
    # A family may extend one that lies beside it.
    with catalog.including([*folders, *resources.family_folders(folders[0].parent)]) as families:
        for folder in folders:
            try:
                family = families.family_in(folder)
                layouts = families.layouts(family)
                own = list(_family_slips(family, layouts.values()))
                for name, layout in layouts.items():
                    findings[f"{folder.name}/{name}"] = own + list(_layout_slips(layout))
            except ConversionError as error:
                findings[folder.name] = [str(error)]
    return findings


def _family_slips(family: Family, layouts: Collection[Layout]) -> Iterator[str]:
    for entries in family.parts.values():
        yield from family_slips.wrong_axes(entries)
    yield from family_slips.unserved_heads(family, layouts)


def _layout_slips(layout: Layout) -> Iterator[str]:
    slips = [
        *coverage.all_slips(layout),
        *coverage.uncovered_layers(layout),
        *coverage.lost_settings(layout),
    ]
    yield from slips
    if not slips:  # which would only turn up again
        for case in _cases(layout.family):
            yield from rehearsal.faults(layout, case)


def _cases(family: Family) -> tuple[cases.Case, ...]:
    path = family.folder / resources.CASES_FILE
    if not path.is_file():
        return cases.default_cases(family)
    return cases.load_cases(path, family.heads, catalog.layouts(family.name))
