"""Compare two checkpoints, across formats and layouts."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import Any

import numpy as np

from ..errors import ConversionError, refusing_os_errors
from ..pipeline.opening import Key, PathLike
from ..pipeline.source import ConfigLike, Source, described_together, source_under
from ..planning.model_config import Described
from ..planning.plan import Traced
from ..tensors.lazy import Tensor, same_bits
from ..text import Rows, escaped, html_table, plain_table, printable
from .inspection import numbers


@dataclass(repr=False)
class Comparison:
    ok: bool
    family: str | None  # whose canonical names were compared; None for stored names
    compared: int
    # Each has a name, a kind (values, shape, dtype, only in A, only in B) and a detail.
    differences: list[dict[str, str]]
    notes: list[str]

    def to_dict(self) -> dict[str, Any]:
        return asdict(self)

    def _summary(self) -> list[str]:
        names = f"{self.family}'s canonical names" if self.family else "stored names"
        verdict = "No differences" if self.ok else f"{len(self.differences):,} differences"
        return [*self.notes, f"{verdict} in {self.compared:,} tensors, compared by {names}."]

    def _table(self) -> tuple[Sequence[str], Rows]:
        return ("name", "kind", "detail"), [list(entry.values()) for entry in self.differences]

    def __repr__(self) -> str:
        return "\n".join(
            [
                *([] if self.ok else [plain_table(*self._table()), ""]),
                *map(printable, self._summary()),
            ]
        )

    def _repr_html_(self) -> str:
        summary = "".join(f"<p>{escaped(line)}</p>" for line in self._summary())
        return summary + ("" if self.ok else html_table(*self._table()))


def diff(
    a: PathLike,
    b: PathLike,
    *,
    atol: float | None = None,
    rtol: float | None = None,
    model_type: str | None = None,
    config: ConfigLike | None = None,
    raw: bool = False,
    root: str | None = None,
    key: Key = None,
) -> Comparison:
    """Compare weights bit for bit, or within `|a - b| <= atol + rtol * |b|` if either tolerance is given."""
    if not all(tolerance is None or tolerance >= 0 for tolerance in (atol, rtol)):
        raise ConversionError("--atol and --rtol cannot be negative.")
    with refusing_os_errors(a):
        sources = [source_under(path, root, key) for path in (a, b)]
        described, notes = None, []
        try:
            described = None if raw else described_together(sources, model_type, config)
        except ConversionError:
            if model_type or config:
                raise
            if sources[0].framework != sources[1].framework:
                notes.append(
                    "No family with a config was found, so no axes were moved. --config gives one."
                )
        sides = _canonical(sources, described, notes) if described else None
        ours, theirs = sides or (source.weights for source in sources)
        differences = []
        for name in ours | theirs:
            if name not in ours or name not in theirs:
                found: tuple[str, str] | None = ("only in A" if name in ours else "only in B", "")
            else:
                found = _difference(ours[name].tensor, theirs[name].tensor, atol, rtol)
            if found:
                differences.append({"name": name, "kind": found[0], "detail": found[1]})
    family = described[0].family.name if described and sides else None
    return Comparison(not differences, family, len(ours | theirs), differences, notes)


def _canonical(
    sources: Sequence[Source], described: Sequence[Described], notes: list[str]
) -> list[dict[str, Traced]] | None:
    sides = []
    for source, description in zip(sources, described):
        model = source.model(description, partial=True)
        if not model.plan.outputs:
            notes.append(f"{source.path} has none of {description.family.name}'s names.")
            return None
        counters = {
            spec.name for layer in model.layers for spec in layer.tensors.values() if spec.counter
        }
        side = {name: traced for name, traced in model.plan.outputs.items() if name not in counters}
        placed = {
            name for traced in model.plan.outputs.values() for name in traced.sources
        } | model.plan.left_out.keys()
        side |= {
            f"{name} (not in the table)": item
            for name, item in source.weights.items()
            if item.label not in placed
        }
        untied = (
            second
            for first, second in model.plan.ties
            if not same_bits(first.tensor, second.tensor)
        )
        side |= {f"{traced.label} (no longer tied)": traced for traced in untied}
        sides.append(side)
    return sides


def _difference(
    ours: Tensor, theirs: Tensor, atol: float | None, rtol: float | None
) -> tuple[str, str] | None:
    exact = atol is None and rtol is None
    if ours.shape != theirs.shape:
        return "shape", f"{list(ours.shape)} against {list(theirs.shape)}"
    if exact and ours.dtype != theirs.dtype:
        return "dtype", f"{ours.dtype} against {theirs.dtype}"
    if same_bits(ours, theirs):
        return None
    count, largest = 0, 0.0
    for left, right in zip(numbers(ours), numbers(theirs)):
        with np.errstate(all="ignore"):
            apart = ~np.isclose(left, right, rtol or 0, atol or 0, equal_nan=True)
            gaps = np.abs(left[apart] * 1.0 - right[apart] * 1.0)
        count, largest = count + int(apart.sum()), float(np.max(gaps, initial=largest))
    if count:
        return "values", f"{count:,} of {ours.size:,} differ, by up to {largest:.3g}"
    return ("values", "equal as numbers, but not in their bits") if exact else None
