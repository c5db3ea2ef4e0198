"""Look inside a checkpoint."""

import hashlib
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass
from typing import Any

import numpy as np

from ..errors import ConversionError, refusing_os_errors
from ..formats.base import Checkpoint
from ..pipeline.opening import Key, PathLike, open_path
from ..pipeline.report import fold
from ..pipeline.source import Source
from ..planning import identify
from ..tensors.dtypes import Array, numpy_dtype
from ..tensors.lazy import Tensor
from ..text import Rows, byte_size, escaped, html_table, plain_table, printable


class LazyArrays(Mapping[str, Array]):
    """A checkpoint's tensors under their stored names. Each is read when it is asked for."""

    def __init__(self, checkpoint: Checkpoint) -> None:
        self._checkpoint = checkpoint

    def __getitem__(self, name: str) -> Array:
        with refusing_os_errors(self._checkpoint.path):
            array = self._checkpoint.tensors[name].numpy()
        array.flags.writeable = False
        return array

    def __contains__(self, name: object) -> bool:
        return name in self._checkpoint.tensors

    def __iter__(self) -> Iterator[str]:
        return iter(self._checkpoint.tensors)

    def __len__(self) -> int:
        return len(self._checkpoint.tensors)

    def __repr__(self) -> str:
        return repr(_inspect(self._checkpoint))

    def _repr_html_(self) -> str:
        return _inspect(self._checkpoint)._repr_html_()


def open_checkpoint(path: PathLike, *, key: Key = None) -> Mapping[str, Array]:
    """A read-only mapping from stored names to NumPy arrays, each read on access."""
    with refusing_os_errors(path):
        return LazyArrays(open_path(path, key))


@dataclass(repr=False)
class Inspection:
    path: str
    format: str
    container: str
    family: str | None
    layout: str | None
    head: str | None
    parameters: int
    nbytes: int
    roots: list[str]
    tensors: list[dict[str, Any]]

    def to_dict(self) -> dict[str, Any]:
        return asdict(self)

    def _summary(self) -> list[str]:
        state = sum(entry["role"] == "state" for entry in self.tensors)
        known = ", ".join(
            f"{key} {value}"
            for key in ("family", "layout", "head")
            if (value := getattr(self, key))
        )
        return [
            f"{self.path}: {self.container}; {known or 'no known family'}",
            f"{self.parameters:,} parameters in {len(self.tensors) - state:,} tensors, {byte_size(self.nbytes)}"
            + (f"; {state:,} tensors of training state" if state else ""),
            *(
                [f"Several models; choose one with --root: {', '.join(self.roots)}"]
                if len(self.roots) > 1
                else []
            ),
        ]

    def _table(self) -> tuple[Sequence[str], Rows]:
        header = list(self.tensors[0])
        rows = [
            [f"{cell:.6g}" if isinstance(cell, float) else cell for cell in entry.values()]
            for entry in self.tensors
        ]
        return (header, rows) if len(header) > 4 else ([*header, "count"], fold(rows))

    def __repr__(self) -> str:
        return "\n".join([*map(printable, self._summary()), "", plain_table(*self._table())])

    def _repr_html_(self) -> str:
        return "".join(f"<p>{escaped(line)}</p>" for line in self._summary()) + html_table(
            *self._table()
        )


def inspect(
    path: PathLike, *, hash: bool = False, stats: bool = False, key: Key = None
) -> Inspection:
    """A checkpoint's format, likely family and tensors. Only `hash` and `stats` read more than headers."""
    with refusing_os_errors(path):
        return _inspect(open_path(path, key), hash, stats)


def _inspect(checkpoint: Checkpoint, hashes: bool = False, stats: bool = False) -> Inspection:
    entries = []
    for name, tensor in checkpoint.tensors.items():
        role = "state" if name in checkpoint.state else "weight"
        entry = {"name": name, "dtype": tensor.dtype, "shape": list(tensor.shape), "role": role}
        entries.append(
            entry
            | ({"sha256": _sha256(tensor)} if hashes else {})
            | (_statistics(tensor) if stats else {})
        )
    weights = set(checkpoint.weights.values())  # a tied tensor counts once
    return Inspection(
        str(checkpoint.path),
        checkpoint.framework or checkpoint.format,
        checkpoint.container,
        *_likely_model(checkpoint),
        parameters=sum(tensor.size for tensor in weights),
        nbytes=sum(tensor.nbytes for tensor in weights),
        roots=[root[:-1] or "." for root in checkpoint.roots if root or len(checkpoint.roots) > 1],
        tensors=entries,
    )


def _likely_model(checkpoint: Checkpoint) -> tuple[str | None, str | None, str | None]:
    """Family, layout and head, as far as they can be told. Looking inside a file never fails for want of them."""
    try:
        source = Source(checkpoint)
    except ConversionError:
        return None, None, None
    try:
        model = source.model(source.describe())
        if len(model.plan.outputs) > len(model.plan.unused):
            return model.family.name, model.table.name, model.head.name
    except identify.UnknownFamily:
        return None, None, None
    except ConversionError:
        pass
    tables = identify.layouts_by_names(source.weights, source.may_be)
    return (tables[0].family, tables[0].name, None) if tables else (None, None, None)


def _sha256(tensor: Tensor) -> str:
    digest = hashlib.sha256()
    for chunk in tensor.chunks():
        digest.update(chunk)
    return digest.hexdigest()


def numbers(tensor: Tensor) -> Iterator[Array]:
    """The values in C order, a few at a time, in a type that NumPy can compute with."""
    for chunk in tensor.chunks():
        values = np.frombuffer(chunk, numpy_dtype(tensor.dtype))
        for start in range(0, values.size, 1 << 18):
            run = values[start : start + (1 << 18)]
            with np.errstate(invalid="ignore"):  # a signalling NaN
                run = run.astype(np.float64) if "float" in tensor.dtype else run
            yield run


def _statistics(tensor: Tensor) -> dict[str, Any]:
    """The range is that of the finite values, and of magnitudes for complex numbers."""
    extremes, nans, infinities = [], 0, 0
    for values in numbers(tensor):
        nans, infinities = (
            nans + int(np.isnan(values).sum()),
            infinities + int(np.isinf(values).sum()),
        )
        finite = values[np.isfinite(values)]
        finite = np.abs(finite) if np.iscomplexobj(finite) else finite
        extremes += [finite.min().item(), finite.max().item()] if finite.size else []
    return {
        "min": min(extremes, default=None),
        "max": max(extremes, default=None),
        "nan": nans,
        "inf": infinities,
    }
