"""Look inside a checkpoint."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from typing import Any

import numpy as np

from ..errors import ConversionError, refusing_os_errors
from ..formats.base import Checkpoint
from ..pipeline import screening
from ..pipeline.decoding import Decoding, worked_out
from ..pipeline.opening import Key, PathLike, check_revision, check_strategy, is_hub_id, open_path
from ..pipeline.preparing import as_computed, prepared
from ..pipeline.report import fold
from ..pipeline.snapshot import Purpose
from ..pipeline.source import Source
from ..planning import identify, sampling
from ..planning.canonical_model import CanonicalModel
from ..planning.model_config import ModelConfig
from ..planning.name_matching import layouts_by_names
from ..tables import catalog
from ..tensors.dtypes import Array
from ..tensors.lazy import Tensor
from ..text import Rows, byte_size, escaped, html_table, plain_table, printable
from .numbers import numbers

# What the headers say of each tensor. `hash` and `stats` add further columns.
HEADER_COLUMNS = ("name", "dtype", "shape", "role")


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


def open_checkpoint(
    path: PathLike,
    *,
    key: Key = None,
    revision: str | None = None,
    strategy: PathLike | None = None,
) -> Mapping[str, Array]:
    """A read-only mapping from stored names to NumPy arrays, each read on access."""
    check_revision(revision, [path])
    with refusing_os_errors(path):
        return LazyArrays(_opened(path, key, revision, strategy, Purpose.DOWNLOAD))


def _opened(
    path: PathLike, key: Key, revision: str | None, strategy: PathLike | None, purpose: Purpose
) -> Checkpoint:
    checkpoint = open_path(path, key, revision, strategy, purpose)
    check_strategy(strategy, [checkpoint])
    return checkpoint


@dataclass(repr=False, kw_only=True)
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
        # asdict would take seconds over the tensors of a large mixture of experts.
        entries = [{**entry, "shape": list(entry["shape"])} for entry in self.tensors]
        return asdict(replace(self, tensors=[])) | {"tensors": entries}

    def _summary(self) -> list[str]:
        traits = {"family": self.family, "layout": self.layout, "head": self.head}
        known = ", ".join(f"{trait} {value}" for trait, value in traits.items() if value)
        roles = Counter(entry["role"] for entry in self.tensors)
        sizes = (
            f"{self.parameters:,} parameters in {roles['weight']:,} tensors, "
            f"{byte_size(self.nbytes)}"
        )
        if roles["state"]:
            sizes += f"; {roles['state']:,} tensors of training state"
        lines = [f"{self.path}: {self.container}; {known or 'no known family'}", sizes]
        if len(self.roots) > 1:
            lines.append(f"Several models; choose one with --root: {', '.join(self.roots)}")
        return lines

    def _table(self) -> tuple[Sequence[str], Rows]:
        columns = tuple(self.tensors[0])
        if columns == HEADER_COLUMNS:  # hashes and statistics differ from layer to layer
            return [*columns, "count"], fold(tuple(entry.values()) for entry in self.tensors)
        return columns, [list(map(_cell, entry.values())) for entry in self.tensors]

    def __repr__(self) -> str:
        summary = "\n".join(map(printable, self._summary()))
        return f"{summary}\n\n{plain_table(*self._table())}"

    def _repr_html_(self) -> str:
        summary = "".join(f"<p>{escaped(line)}</p>" for line in self._summary())
        return summary + html_table(*self._table())


def _cell(value: object) -> object:
    return f"{value:.6g}" if isinstance(value, float) else value


def inspect(
    path: PathLike,
    *,
    hash: bool = False,
    stats: bool = False,
    key: Key = None,
    revision: str | None = None,
    strategy: PathLike | None = None,
    dequantize: bool = False,
    lora: PathLike | None = None,
) -> Inspection:
    """A checkpoint's format, likely family and tensors.

    Only `hash` and `stats` read more than headers. With `dequantize` or `lora`, the tensors are
    the weights that those give.
    """
    check_revision(revision, [path, lora])
    with refusing_os_errors(path):
        checkpoint = _opened(path, key, revision, strategy, Purpose.INSPECTION)
        if dequantize or lora is not None:
            asked = Decoding(
                dequantize=dequantize, lora=lora, revision=revision, purpose=Purpose.INSPECTION
            )
            source = as_computed(prepared(checkpoint), asked)
            tensors = {name: traced.tensor for name, traced in source.weights.items()}
            checkpoint = replace(source.checkpoint, tensors=tensors, roots=[], state=set())
        found = _inspect(checkpoint, hashes=hash, stats=stats)
        was_left_on_hub = is_hub_id(path) and not all(file.exists() for file in checkpoint.files)
        return replace(found, path=str(path)) if was_left_on_hub else found


def _inspect(checkpoint: Checkpoint, *, hashes: bool = False, stats: bool = False) -> Inspection:
    entries = []
    for name, tensor in checkpoint.tensors.items():
        role = "state" if name in checkpoint.state else "weight"
        entry = {"name": name, "dtype": tensor.dtype, "shape": list(tensor.shape), "role": role}
        if hashes:
            entry["sha256"] = _sha256(tensor)
        if stats:
            entry.update(_statistics(tensor))
        entries.append(entry)
    weights = set(checkpoint.weights.values())  # a tied tensor counts once
    likely = _likely_model(checkpoint)
    obstacle = screening.first_obstacle(checkpoint)
    return Inspection(
        path=str(checkpoint.path),
        format=checkpoint.framework or checkpoint.format,
        container=f"{checkpoint.container}, {obstacle.what}" if obstacle else checkpoint.container,
        family=likely.family,
        layout=likely.layout,
        head=likely.head,
        parameters=sum(tensor.size for tensor in weights),
        nbytes=sum(tensor.nbytes for tensor in weights),
        roots=_root_choices(checkpoint),
        tensors=entries,
    )


def _root_choices(checkpoint: Checkpoint) -> list[str]:
    """The file's models as --root takes them: without their last separator, and . for the top."""
    if checkpoint.roots == [""]:
        return []
    return [root[:-1] or "." for root in checkpoint.roots]


@dataclass(frozen=True, kw_only=True)
class _LikelyModel:
    family: str | None = None
    layout: str | None = None
    head: str | None = None


def _likely_model(checkpoint: Checkpoint) -> _LikelyModel:
    """As much as can be told. Looking inside a file never fails for want of a family."""
    try:
        source = prepared(checkpoint)
    except ConversionError:
        return _LikelyModel()
    with suppress(ConversionError):  # the base of an adapter has the family's names
        source = worked_out(source, Decoding()).source
    try:
        config = source.describe()
        model = _read_by_sample(source, config) or source.model(config, as_stored=True)
    except identify.UnknownFamily:
        return _LikelyModel()
    except ConversionError:
        return _likely_by_names(source)
    if len(model.plan.outputs) <= len(model.plan.unused):
        return _likely_by_names(source)
    return _LikelyModel(family=model.family.name, layout=model.layout.name, head=model.head.name)


def _read_by_sample(source: Source, config: ModelConfig) -> CanonicalModel | None:
    """One layer of each sort, of a large source that has about the config's size, if they fit."""
    expected = sum(len(layer.forms) for layer in config.layers)
    if not sampling.MOST_TRIED_WHOLE < len(source.weights) < 2 * expected:
        return None
    sample = config.sampled()
    layouts = list(filter(source.may_be, catalog.layouts(config.family.name).values()))
    try:
        weights = sampling.weights_for(sample, source.unwrapped(), layouts)
        model = replace(source, weights=weights).model(sample, as_stored=True)
    except ConversionError:
        return None
    return None if model.plan.has_faults() else model


def _likely_by_names(source: Source) -> _LikelyModel:
    layouts = layouts_by_names(source.weights, source.may_be)
    if not layouts:
        return _LikelyModel()
    return _LikelyModel(family=layouts[0].family.name, layout=layouts[0].name)


def _sha256(tensor: Tensor) -> str:
    import hashlib

    digest = hashlib.sha256()
    for chunk in tensor.chunks():
        digest.update(chunk)
    return digest.hexdigest()


def _statistics(tensor: Tensor) -> dict[str, Any]:
    """The range is that of the finite values, and of magnitudes for complex numbers."""
    extremes = []
    nans = 0
    infinities = 0
    for values in numbers(tensor):
        nans += int(np.isnan(values).sum())
        infinities += int(np.isinf(values).sum())
        finite = values[np.isfinite(values)]
        if np.iscomplexobj(finite):
            finite = np.abs(finite)
        if finite.size:
            extremes += [finite.min().item(), finite.max().item()]
    return {
        "min": min(extremes, default=None),
        "max": max(extremes, default=None),
        "nan": nans,
        "inf": infinities,
    }
