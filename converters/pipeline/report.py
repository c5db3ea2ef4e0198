"""The account of a conversion, as data, as text and as a notebook's table."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass, field
from typing import Any

from ..planning.plan import Plan
from ..text import Rows, byte_size, escaped, html_table, plain_table, printable

INDEX = re.compile(r"(?<=[./_])\d+(?=[./])")


def fold(rows: Iterable[Sequence[object]]) -> list[list[object]]:
    """Rows that differ only in their layers' numbers, as one row with a count."""
    groups: dict[tuple[object, ...], list[Sequence[object]]] = {}
    for row in rows:
        groups.setdefault(
            tuple(INDEX.sub("*", cell) if isinstance(cell, str) else str(cell) for cell in row), []
        ).append(row)
    return [[*(group[0] if len(group) == 1 else key), len(group)] for key, group in groups.items()]


def tensor_entries(plan: Plan) -> list[dict[str, Any]]:
    return [
        {
            "name": name,
            "dtype": traced.tensor.dtype,
            "shape": list(traced.tensor.shape),
            "sources": list(traced.sources),
            "operations": list(traced.steps),
        }
        for name, traced in plan.outputs.items()
    ]


@dataclass(repr=False)
class Report:
    source: str
    output: str
    to: str
    format: str
    family: str | None
    head: str | None
    from_layout: str | None
    layout: str | None
    dry_run: bool
    files: list[str]
    nbytes: int
    # Each has a name, dtype, shape, the stored names of its sources, and its operations.
    tensors: list[dict[str, Any]]
    left_out: dict[str, str] = field(default_factory=dict)
    invented: dict[str, str] = field(default_factory=dict)
    missing: list[str] = field(default_factory=list)
    unused: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)

    def to_dict(self) -> dict[str, Any]:
        return asdict(self)

    def _summary(self) -> list[str]:
        what = (
            f"{self.family} ({self.head}), {self.from_layout} to {self.layout}"
            if self.family
            else self.layout
        )
        lines = [
            f"{'Would write' if self.dry_run else 'Wrote'} {self.output}: {len(self.tensors):,} tensors, "
            f"{byte_size(self.nbytes)}, {self.format}; {what or 'names and axes as in the source'}"
        ]
        for title, reasons in (("Left out", self.left_out), ("Invented", self.invented)):
            for reason, count in Counter(reasons.values()).items():
                names = [name for name in reasons if reasons[name] == reason]
                shown = names if title == "Invented" and count <= 8 else names[:3]
                more = f" and {count - len(shown):,} more" if count > len(shown) else ""
                lines.append(f"{title}: {', '.join(shown)}{more} ({reason})")
        lines += [f"Missing, as allowed: {name}" for name in self.missing]
        lines += [f"Unused, as allowed: {name}" for name in self.unused]
        return lines + [f"Warning: {warning}" for warning in self.warnings]

    def _plan(self) -> tuple[Sequence[str], Rows]:
        rows = [
            (
                item["name"],
                item["dtype"],
                item["shape"],
                " + ".join(item["sources"]),
                ", ".join(item["operations"]),
            )
            for item in self.tensors
        ]
        rows += [
            ("", "", "", name, f"left out: {reason}") for name, reason in self.left_out.items()
        ]
        return ("output", "dtype", "shape", "source", "operations"), rows

    def __repr__(self) -> str:
        summary = "\n".join(map(printable, self._summary()))
        return f"{plain_table(*self._plan())}\n\n{summary}" if self.dry_run else summary

    def _repr_html_(self) -> str:
        header, rows = self._plan()
        summary = "".join(f"<p>{escaped(line)}</p>" for line in self._summary())
        return f"{summary}<details><summary>Tensors</summary>{html_table([*header, 'count'], fold(rows))}</details>"
