"""What `convert list` shows: the families, their layouts and heads, and the config presets."""

import textwrap
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass
from typing import Any

from ..frameworks.known import FRAMEWORKS, TARGETS
from ..pipeline.framework_names import framework_of
from ..planning import family_index
from ..tables import catalog
from ..tables.family import BASE
from ..text import plain_table, printable

WIDTH = 100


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
        rows = []
        by_layout = defaultdict(list)
        by_head = defaultdict(list)
        for name, family in self.families.items():
            cells = {framework: family.layouts.get(framework, ["-"]) for framework in FRAMEWORKS}
            rows.append([name, *(layouts[0] for layouts in cells.values())])
            for framework, layouts in cells.items():
                for layout in layouts[1:]:
                    by_layout[f"{layout} ({framework})"].append(name)
            for head in family.heads:
                if head != BASE:
                    by_head[head].append(name)
        paragraphs = [
            "Each family's default layouts; hf has those of pt. Any layout converts to any other.",
            plain_table(["family", *FRAMEWORKS], rows),
            _groups("Further layouts, for --layout:", by_layout),
            _groups(f"Heads besides {BASE}, for --head:", by_head),
            _wrapped("Presets for --config: ", self.presets, indent="  "),
        ]
        return "\n\n".join(paragraphs)


def _groups(title: str, members: Mapping[str, list[str]]) -> str:
    width = max(map(len, members), default=0) + 4
    lines = [
        _wrapped(f"  {label}".ljust(width), members[label], indent=" " * width)
        for label in sorted(members)
    ]
    return "\n".join([title, *lines])


def _wrapped(start: str, names: Iterable[str], indent: str) -> str:
    return textwrap.fill(
        printable(", ".join(names)),
        WIDTH,
        initial_indent=printable(start),
        subsequent_indent=indent,
        break_on_hyphens=False,
    )


def list_families() -> Listing:
    families = {name: _listed(name) for name in catalog.family_names()}
    return Listing(families=families, presets=list(catalog.presets()))


def _listed(family: str) -> ListedFamily:
    entry = family_index.entry(family)
    layouts = {}
    for target in TARGETS:
        framework = framework_of(target)
        names = [layout.name for layout in entry.layouts if layout.framework == framework]
        if names:
            layouts[target] = names
    return ListedFamily(layouts=layouts, heads=entry.heads)
