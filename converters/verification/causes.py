"""Why two blocks compute different things, from the evidence in their weights."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from ..tensors.casting import recast
from ..tensors.dtypes import CASTABLE, FLOATS, ITEMSIZE, Array, cast
from ..tensors.lazy import Tensor, same_bits


@dataclass(frozen=True)
class Cause:
    kind: str
    detail: str


NOT_FOUND = Cause(
    "not found", "cause not found: the weights here agree, and no setting that differs explains it"
)
EXCHANGED = "layers exchanged"
# No correlation is measured on fewer values than this.
LEAST_FOR_CORRELATION = 64


def _rounded_alike(ours: Tensor, theirs: Tensor) -> tuple[Tensor, Tensor]:
    """Both in the narrower of their types, so that a cast is no difference."""
    if ours.dtype == theirs.dtype or not {ours.dtype, theirs.dtype} <= set(FLOATS):
        return ours, theirs
    narrower = min(theirs.dtype, ours.dtype, key=ITEMSIZE.__getitem__)
    return recast("a weight", ours, narrower), recast("a weight", theirs, narrower)


def differs(ours: Tensor, theirs: Tensor) -> bool:
    return ours.shape != theirs.shape or not same_bits(*_rounded_alike(ours, theirs))


def rounded_to(ours: Tensor, theirs: Tensor) -> str | None:
    """Of two tensors that do not differ: the narrower type, if digits were lost in it."""
    if ours.dtype == theirs.dtype or not {ours.dtype, theirs.dtype} <= set(CASTABLE):
        return None
    if same_bits(recast("a weight", ours, "float64"), recast("a weight", theirs, "float64")):
        return None  # one was only widened
    rounded, _ = _rounded_alike(ours, theirs)
    return rounded.dtype


def explain(
    name: str, source: Mapping[str, Tensor], output: Mapping[str, Tensor], siblings: Sequence[str]
) -> Cause:
    """What happened to a tensor that differs. `siblings` are the others of its block."""
    if source[name].shape != output[name].shape:
        shapes = f"{list(output[name].shape)}, and {list(source[name].shape)} in the source"
        return Cause("shape", f"{name} is {shapes}")
    our_tensor, their_tensor = _rounded_alike(source[name], output[name])
    ours = cast(our_tensor.numpy(), "float32")
    theirs = cast(their_tensor.numpy(), "float32")
    return (
        _not_finite(name, theirs)
        or _constant(name, theirs)
        or _transposed(name, ours, theirs)
        or _taken_from_another(name, output[name], source, siblings)
        or _reordered(name, ours, theirs)
        or _unrelated(name, ours, theirs)
        or _other_values(name, ours, theirs)
    )


def _not_finite(name: str, theirs: Array) -> Cause | None:
    if np.isfinite(theirs).all():
        return None
    return Cause("not finite", f"{name} holds NaN or infinity")


def _constant(name: str, theirs: Array) -> Cause | None:
    value = theirs.flat[0]
    if theirs.size > 1 and value in (0, 1) and (theirs == value).all():
        detail = f"{name} is all {value:g}: it was zeroed, or left at its initial value"
        return Cause("initial values", detail)
    return None


def _transposed(name: str, ours: Array, theirs: Array) -> Cause | None:
    for words, candidate in _mistaken_transposes(ours):
        if np.array_equal(candidate, theirs):
            return Cause("transposed", f"{name} {words}")
    return None


def _mistaken_transposes(values: Array) -> Iterator[tuple[str, Array]]:
    """Each mistake in words, with what it would make of these values."""
    if values.ndim == 2:
        if values.shape[0] == values.shape[1]:
            yield "is transposed", values.T
        yield "was reshaped where it needed transposing", values.T.reshape(values.shape)
        yield "was reshaped where it needed transposing", values.reshape(values.shape[::-1]).T
    if values.ndim > 2:
        last_two = "its last two axes, a kernel's height and width,"
        yield f"has {last_two} exchanged", values.swapaxes(-1, -2)
        yield "has its input and output channels exchanged", values.swapaxes(0, 1)


def _taken_from_another(
    name: str, theirs: Tensor, source: Mapping[str, Tensor], siblings: Sequence[str]
) -> Cause | None:
    for other in dict.fromkeys([*siblings, *source]):
        if other != name and not differs(source[other], theirs):
            kind = "swapped" if other in siblings else EXCHANGED
            return Cause(kind, f"{name} holds the values of the source's {other}")
    return None


def _reordered(name: str, ours: Array, theirs: Array) -> Cause | None:
    for axis in range(ours.ndim):
        if _sorted_slices(ours, axis) == _sorted_slices(theirs, axis):
            how = f"with blocks along axis {axis} in another order"
            return Cause("reordered", f"{name} has the source's values, {how}")
    return None


def _sorted_slices(values: Array, axis: int) -> list[bytes]:
    return sorted(part.tobytes() for part in np.moveaxis(values, axis, 0))


def _unrelated(name: str, ours: Array, theirs: Array) -> Cause | None:
    correlation = 1.0
    if ours.size >= LEAST_FOR_CORRELATION:
        with np.errstate(all="ignore"):
            correlation = np.corrcoef(ours.ravel(), theirs.ravel())[0, 1]
    # Chance alone gives a correlation with a standard deviation of 1 / sqrt(size). Under 16 values,
    # even a perfect one is within four of those.
    if abs(correlation) < 4 / np.sqrt(ours.size):
        guess = "it may have been left at its initial value"
        return Cause("initial values", f"{name} is unrelated to the source's: {guess}")
    return None


def _other_values(name: str, ours: Array, theirs: Array) -> Cause:
    gap = np.abs(ours - theirs).max()
    return Cause("values", f"{name} differs from the source's, by up to {gap:.3g}")
