"""The account of a conversion, as data, as text and as a notebook's table."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from copy import copy
from dataclasses import asdict, dataclass, field, replace
from typing import Any

from ..planning.history import loses_something
from ..planning.name_lists import folded
from ..planning.plan import Plan
from ..text import Rows, byte_size, escaped, html_table, plain_table, printable

INDEX = re.compile(r"\d(?<=[./_]\d)\d*(?=[./])")  # a digit first, which is quicker to search for
# The summary spells out so many names that share a reason, and of a longer list the first few.
SHOWN_IN_FULL = 8
SHOWN = 3
ONE_WAY = "the way back gives other values, which compute the same"


def fold(rows: Iterable[Sequence[object]]) -> list[list[object]]:
    """Rows that differ only in their layers' numbers, as one row with a count."""
    firsts: dict[tuple[str, ...], Sequence[object]] = {}
    counts: Counter[tuple[str, ...]] = Counter()
    for row in rows:
        pattern = tuple(
            [INDEX.sub("*", cell) if isinstance(cell, str) else str(cell) for cell in row]
        )
        firsts.setdefault(pattern, row)
        counts[pattern] += 1
    return [[*(firsts[key] if count == 1 else key), count] for key, count in counts.items()]


def tensor_entries(plan: Plan) -> list[dict[str, Any]]:
    return [
        {
            "name": name,
            "dtype": traced.tensor.dtype,
            "shape": list(traced.tensor.shape),
            "sources": list(traced.sources),
            "operations": traced.in_words(),
        }
        for name, traced in plan.outputs.items()
    ]


@dataclass(repr=False, kw_only=True)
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
    usage: str = ""  # lines of Python that load and run the output
    # The optimizer that was carried: its kind, class, step, groups and lines of Python.
    optimizer: dict[str, Any] | None = None
    _carried: list[str] = field(default_factory=list)
    _one_way: list[str] = field(default_factory=list)  # the sources that cannot be had back

    @classmethod
    def of(cls, plan: Plan, **fields: Any) -> "Report":
        """`fields` are those that a plan does not have."""
        return cls(
            tensors=tensor_entries(plan),
            left_out=plan.left_out,
            invented=plan.invented,
            missing=plan.missing,
            unused=plan.unused,
            warnings=plan.warnings,
            _one_way=[
                name
                for traced in plan.outputs.values()
                if loses_something(traced.history)
                for name in traced.sources
            ],
            **fields,
        )

    def to_dict(self) -> dict[str, Any]:
        # asdict would take seconds over the tensors of a large mixture of experts.
        whole = asdict(replace(self, tensors=[]))
        whole["tensors"] = [
            {key: copy(part) for key, part in item.items()} for item in self.tensors
        ]
        return {key: value for key, value in whole.items() if not key.startswith("_")}

    def _headline(self) -> str:
        verb = "Would write" if self.dry_run else "Wrote"
        how = self.layout or "names and axes as in the source"
        if self.family:
            how = f"{self.family} ({self.head}), {self.from_layout} to {self.layout}"
        sizes = f"{len(self.tensors):,} tensors, {byte_size(self.nbytes)}"
        return f"{verb} {self.output}: {sizes}, {self.format}; {how}"

    def _summary(self) -> list[str]:
        return [
            self._headline(),
            *([f"Carried: {'; '.join(self._carried)}"] if self._carried else []),
            *([_of_optimizer(self.optimizer)] if self.optimizer else []),
            *_by_reason("Left out", self.left_out),
            *_by_reason("Invented", self.invented),
            *_by_reason("One-way", dict.fromkeys(self._one_way, ONE_WAY)),
            *(f"Missing, as allowed: {name}" for name in folded(self.missing)),
            *(f"Unused, as allowed: {name}" for name in folded(self.unused)),
            *(f"Warning: {warning}" for warning in self.warnings),
        ]

    def _plan(self) -> tuple[Sequence[str], Rows]:
        rows: list[Sequence[object]] = []
        for item in self.tensors:
            sources, operations = " + ".join(folded(item["sources"])), ", ".join(item["operations"])
            rows.append([item["name"], item["dtype"], item["shape"], sources, operations])
        for name, reason in self.left_out.items():
            rows.append(["", "", "", name, f"left out: {reason}"])
        return ("output", "dtype", "shape", "source", "operations"), rows

    def __repr__(self) -> str:
        summary = "\n".join(map(printable, self._summary()))
        if self.dry_run:
            return f"{plain_table(*self._plan())}\n\n{summary}"
        return "\n\n".join([summary, *(f"{title}\n\n{code}" for title, code in self._code())])

    def _code(self) -> list[tuple[str, str]]:
        pieces = [("To use it:", self.usage)]
        if self.optimizer:
            pieces.append(("To go on training `model`:", self.optimizer["usage"]))
        return [(title, code.rstrip()) for title, code in pieces if code and not self.dry_run]

    def _repr_html_(self) -> str:
        header, rows = self._plan()
        summary = "".join(f"<p>{escaped(line)}</p>" for line in self._summary())
        table = html_table([*header, "count"], fold(rows))
        usage = ""
        for title, code in self._code():
            lines = "\n".join(map(escaped, code.splitlines()))
            usage += f"<p>{title}</p><pre>{lines}</pre>"
        return f"{summary}<details><summary>Tensors</summary>{table}</details>{usage}"


def _of_optimizer(optimizer: Mapping[str, Any]) -> str:
    count = sum(len(group["parameters"]) for group in optimizer["groups"])
    steps = "" if optimizer["step"] is None else f", after {optimizer['step']:,} steps"
    return f"Optimizer: {optimizer['class']}, with the state of {count:,} parameters{steps}"


def _by_reason(title: str, reasons: Mapping[str, str]) -> Iterator[str]:
    names_by_reason: dict[str, list[str]] = {}
    for name, reason in reasons.items():
        names_by_reason.setdefault(reason, []).append(name)
    for reason, names in names_by_reason.items():
        shown = ", ".join(names)
        if len(names) > SHOWN_IN_FULL:
            shown = f"{', '.join(names[:SHOWN])} and {len(names) - SHOWN:,} more"
        yield f"{title}: {shown} ({reason})"
