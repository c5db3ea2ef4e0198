"""Tensors that a file may leave out, because the family says what they then hold."""

from collections.abc import Iterable, Mapping, Sequence
from functools import partial

import numpy as np

from ..tables.family import Family
from ..tensors.boxes import Shape, boxes
from ..tensors.dtypes import Array
from ..tensors.invented import Formula
from .canonical_model import CanonicalModel
from .links import Link
from .plan import Plan, TiedPair, Traced, main_dtype

REASON = "the source leaves it out, and its library then computes with these values"
SINUSOIDS_BASE = 10000
# The most that a sine moves in being rounded to 16 bits, as a file's may once have been.
ROUNDING = 2**-8


class _RoundedPair(TiedPair):
    def differs(self) -> bool:
        ours, theirs = self.kept.tensor, self.other.tensor
        return not all(
            (np.abs(ours.values(box).astype(np.float64) - theirs.values(box)) <= ROUNDING).all()
            for box in boxes(ours.shape, 1 << 18)
        )


def made(default: str, dtype: str, shape: Shape) -> Traced:
    if default == "zeros":
        return Traced.invented(dtype, shape)
    return Traced.invented(dtype, shape, Formula(default, partial(_sinusoids, width=shape[-1])))


def _sinusoids(indexes: Sequence[Array], width: int) -> Array:
    """A row for each position: its sines at falling frequencies, and then its cosines."""
    positions, columns = indexes
    half, frequencies = np.divmod(columns, (width + 1) // 2)
    angles = positions / np.power(SINUSOIDS_BASE, 2 * frequencies / width)
    return np.asarray(np.where(half == 0, np.sin(angles), np.cos(angles)))


def fill_in(model: CanonicalModel) -> None:
    """Those that the model's head needs and its source lacks."""
    defaults, outputs = model.family.defaults, model.plan.outputs
    if not defaults:
        return
    dtype = main_dtype(outputs.values())
    for layer in model.layers:
        for spec in layer.tensors.values():
            if (
                spec.name in defaults
                and spec.name not in outputs
                and layer.part in model.head.parts
            ):
                outputs[spec.name] = made(defaults[spec.name], dtype, spec.shape)


def account(plan: Plan, model: CanonicalModel, links: Iterable[Link]) -> None:
    """Name those that are written though the source lacks them, and check those that are not."""
    if not model.family.defaults:
        return
    for link in links:
        for name in model.family.defaults.keys() & link.inputs & model.plan.outputs.keys():
            if not link.outputs:
                expect_default(plan, model, name)
            elif not model.plan.outputs[name].sources:
                plan.invented.update(dict.fromkeys(link.outputs, REASON))


def expect_default(plan: Plan, model: CanonicalModel, name: str) -> None:
    """For one that the output has no place for."""
    found = model.plan.outputs[name]
    usual = model.family.defaults[name]
    compared = TiedPair if usual == "zeros" else _RoundedPair
    pair = compared(found, _default_like(found, model.family, name))
    cause = f"{found.label!r} holds other values than {usual}, and the target has no place for it"
    plan.required.append((pair, cause))


def completed(
    weights: Mapping[str, Traced], other: Mapping[str, Traced], family: Family
) -> dict[str, Traced]:
    """One of two models that are compared, with the defaults of what only the other stores."""
    lacking = [name for name in family.defaults if name in other and name not in weights]
    return {**weights, **{name: _default_like(other[name], family, name) for name in lacking}}


def _default_like(traced: Traced, family: Family, name: str) -> Traced:
    return made(family.defaults[name], traced.tensor.dtype, traced.tensor.shape)
