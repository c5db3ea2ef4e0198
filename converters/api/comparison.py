"""Compare two checkpoints, across formats and layouts."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from typing import Any

import numpy as np

from ..errors import ConversionError, refusing_os_errors
from ..pipeline import screening
from ..pipeline.decoding import Decoded, Decoding, worked_out
from ..pipeline.head_apart import with_its_head
from ..pipeline.opening import Key, PathLike, check_revision, check_strategy
from ..pipeline.preparing import described_together, source_under
from ..pipeline.source import Source
from ..planning import defaults, one_way
from ..planning.canonical_model import CanonicalModel
from ..planning.config_files import ConfigLike
from ..planning.name_lists import folded
from ..planning.plan import Traced
from ..tensors.lazy import Tensor, same_bits
from ..text import Rows, escaped, html_table, plain_table, printable
from .numbers import numbers

COLUMNS = ("name", "kind", "detail")
Weights = Mapping[str, Traced]


@dataclass(repr=False, kw_only=True)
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

    def _rows(self) -> Rows:
        return [list(entry.values()) for entry in self.differences]

    def __repr__(self) -> str:
        summary = "\n".join(map(printable, self._summary()))
        if self.ok:
            return summary
        return f"{plain_table(COLUMNS, self._rows())}\n\n{summary}"

    def _repr_html_(self) -> str:
        summary = "".join(f"<p>{escaped(line)}</p>" for line in self._summary())
        if self.ok:
            return summary
        return summary + html_table(COLUMNS, self._rows())


@dataclass(frozen=True, kw_only=True)
class _Tolerance:
    absolute: float
    relative: float


@dataclass(frozen=True)
class _Mismatch:
    kind: str
    detail: str = ""


@dataclass(frozen=True, kw_only=True)
class _Aligned:
    """The weights of A and of B, under the names by which they are compared."""

    a: Weights
    b: Weights
    family: str | None = None
    notes: Sequence[str] = ()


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
    revision: str | None = None,
    strategy: PathLike | None = None,
    dequantize: bool = False,
    lora: PathLike | None = None,
) -> Comparison:
    """Compare two checkpoints' weights.

    Bits must agree, unless a tolerance is given: then `|a - b| <= atol + rtol * |b|`.
    `lora` is merged into `a`, and `dequantize` applies to whichever is quantised.
    """
    tolerance = _tolerance(atol, rtol)
    check_revision(revision, [a, b, lora])
    with refusing_os_errors(a):
        sources = [source_under(path, root, key, revision, strategy) for path in (a, b)]
        check_strategy(strategy, [source.checkpoint for source in sources])
        asked = Decoding(
            dequantize=dequantize, model_type=model_type, config=config, revision=revision
        )
        first, first_notes = _decoded(sources[0], asked._replace(lora=lora))
        second, second_notes = _decoded(sources[1], asked)
        if raw:
            aligned = _by_stored_names(first, second)
        else:
            aligned = _by_canonical_names(first, second, model_type, config)
        names = list({**aligned.a, **aligned.b})
        differences = []
        for name in names:
            mismatch = _mismatch_at(name, aligned, tolerance)
            if mismatch:
                differences.append({"name": name, "kind": mismatch.kind, "detail": mismatch.detail})
    return Comparison(
        ok=not differences,
        family=aligned.family,
        compared=len(names),
        differences=differences,
        notes=list(dict.fromkeys([*first_notes, *second_notes, *aligned.notes])),
    )


def _decoded(source: Source, asked: Decoding) -> tuple[Decoded, list[str]]:
    """What cannot be worked out is compared as it is stored, unless a flag asks for more."""
    is_in_codes = screening.in_codes(source.checkpoint, source.root) is not None
    if is_in_codes and not asked.dequantize:
        if asked.lora is not None:
            raise ConversionError(f"{source.path}: it is quantised, so --lora needs --dequantize.")
        return Decoded(source), [f"{source.name} is quantised. --dequantize compares its floats."]
    try:
        decoded = worked_out(source, asked)
    except ConversionError:
        if is_in_codes or asked.lora is not None:
            raise
        return Decoded(source), [f"{source.name} has an adapter that is not merged."]
    is_unasked = decoded.merge is not None and asked.lora is None
    return decoded, [f"{source.name} is taken with its adapter merged."] if is_unasked else []


def _tolerance(atol: float | None, rtol: float | None) -> _Tolerance | None:
    if atol is None and rtol is None:
        return None
    tolerance = _Tolerance(absolute=atol or 0, relative=rtol or 0)
    if not (tolerance.absolute >= 0 and tolerance.relative >= 0):  # also true of NaN
        raise ConversionError("--atol and --rtol cannot be negative.")
    return tolerance


def _by_stored_names(first: Decoded, second: Decoded, notes: Sequence[str] = ()) -> _Aligned:
    a, b = (side.merged_by_name().weights for side in (first, second))
    return _Aligned(a=a, b=b, notes=notes)


def _by_canonical_names(
    first: Decoded, second: Decoded, model_type: str | None, config: ConfigLike | None
) -> _Aligned:
    """Falls back on the stored names where no family describes both."""
    sources = [first.source, second.source]
    try:
        descriptions = described_together(sources, model_type, config)
    except ConversionError:
        if model_type or config:
            raise
        if first.source.framework == second.source.framework:
            return _by_stored_names(first, second)
        note = "No family with a config was found, so no axes were moved. --config gives one."
        return _by_stored_names(first, second, [note])
    models = []
    for side, source, description in zip([first, second], sources, descriptions):
        model = source.model(description, partial=True, as_stored=True)
        if not model.plan.outputs:
            note = f"{source.path} has none of {description.family.name}'s names."
            return _by_stored_names(first, second, [note])
        models.append(side.merged_into(with_its_head(source, model)))
    whole = [_canonical_weights(*side) for side in zip(sources, models)]
    family = descriptions[0].family
    whole = [defaults.completed(*pair, family) for pair in zip(whole, reversed(whole))]
    a, b = (one_way.as_kept(weights, models) for weights in whole)
    reduced = [name for name, traced in a.items() if traced is not whole[0].get(name)]
    notes = [f"Compared only in what both layouts keep: {', '.join(folded(reduced))}."]
    return _Aligned(a=a, b=b, family=family.name, notes=notes if reduced else ())


def _canonical_weights(source: Source, model: CanonicalModel) -> Weights:
    """The model's tensors but its counters, and whatever else of the source might differ."""
    plan = model.plan
    weights = dict(plan.outputs)
    for layer in model.layers:
        for spec in layer.tensors.values():
            if spec.counter:
                weights.pop(spec.name, None)

    accounted_for = set(plan.left_out)
    for traced in plan.outputs.values():
        accounted_for.update(traced.sources)
    for name, traced in source.weights.items():
        if traced.label not in accounted_for:
            weights[f"{name} (not in the table)"] = traced

    for original, copy in plan.ties:
        if not same_bits(original.tensor, copy.tensor):
            weights[f"{copy.label} (no longer tied)"] = copy
    for traced in plan.broken_ranges():
        weights[f"{traced.label} (not 0, 1, 2...)"] = traced
    return weights


def _mismatch_at(name: str, aligned: _Aligned, tolerance: _Tolerance | None) -> _Mismatch | None:
    if name not in aligned.b:
        return _Mismatch("only in A")
    if name not in aligned.a:
        return _Mismatch("only in B")
    a = aligned.a[name].tensor
    b = aligned.b[name].tensor
    if a.shape != b.shape:
        return _Mismatch("shape", f"{list(a.shape)} against {list(b.shape)}")
    if same_bits(a, b):
        return None
    if tolerance is not None:
        return _values_apart(a, b, tolerance)
    if a.dtype != b.dtype:
        return _Mismatch("dtype", f"{a.dtype} against {b.dtype}")
    in_value = _values_apart(a, b, _Tolerance(absolute=0, relative=0))
    return in_value or _Mismatch("values", "equal as numbers, but not in their bits")


def _values_apart(a: Tensor, b: Tensor, tolerance: _Tolerance) -> _Mismatch | None:
    count = 0
    largest = 0.0
    for left, right in zip(numbers(a), numbers(b), strict=True):
        with np.errstate(all="ignore"):
            apart = ~np.isclose(
                left, right, rtol=tolerance.relative, atol=tolerance.absolute, equal_nan=True
            )
            # As floats, since unsigned integers wrap and booleans cannot be subtracted.
            gaps = np.abs(left[apart] * 1.0 - right[apart] * 1.0)
        count += int(apart.sum())
        largest = float(np.max(gaps, initial=largest))
    if count == 0:
        return None
    return _Mismatch("values", f"{count:,} of {a.size:,} differ, by up to {largest:.3g}")
