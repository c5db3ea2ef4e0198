"""Why two blocks compute different things, from the evidence in their weights."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from ..tensors.dtypes import CASTABLE, FLOATS, ITEMSIZE, Array, cast
from ..tensors.lazy import Tensor, same_bits
from ..tensors.views import recast


@dataclass(frozen=True)
class Cause:
    kind: str
    detail: str


NOT_FOUND = Cause(
    "not found", "cause not found: the weights here agree, and no setting that differs explains it"
)


def _rounded_alike(ours: Tensor, theirs: Tensor) -> tuple[Tensor, Tensor]:
    """Both in the narrower of their types, so that a cast is no difference."""
    if ours.dtype == theirs.dtype or not {ours.dtype, theirs.dtype} <= set(FLOATS):
        return ours, theirs
    narrower = min(theirs.dtype, ours.dtype, key=ITEMSIZE.__getitem__)
    return recast("a weight", ours, narrower), recast("a weight", theirs, narrower)


def differs(ours: Tensor, theirs: Tensor) -> bool:
    return ours.shape != theirs.shape or not same_bits(*_rounded_alike(ours, theirs))


def rounded_to(ours: Tensor, theirs: Tensor) -> str | None:
    """Of two tensors that do not differ: the narrower type, if it lost digits. A widening loses none."""
    if ours.dtype == theirs.dtype or not {ours.dtype, theirs.dtype} <= set(CASTABLE):
        return None
    is_exact = same_bits(recast("a weight", ours, "float64"), recast("a weight", theirs, "float64"))
    return None if is_exact else _rounded_alike(ours, theirs)[0].dtype


def _numbers(ours: Tensor, theirs: Tensor) -> tuple[Array, Array]:
    first, second = (cast(tensor.numpy(), "float32") for tensor in _rounded_alike(ours, theirs))
    return first, second


def _rearrangements(values: Array) -> Iterator[tuple[str, Array]]:
    if values.ndim == 2:
        if values.shape[0] == values.shape[1]:
            yield "is transposed", values.T
        yield "was reshaped where it needed transposing", values.T.reshape(values.shape)
        yield "was reshaped where it needed transposing", values.reshape(values.shape[::-1]).T
    if values.ndim > 2:
        yield (
            "has its last two axes, a kernel's height and width, exchanged",
            values.swapaxes(-1, -2),
        )
        yield "has its input and output channels exchanged", values.swapaxes(0, 1)


def _reordered_axis(ours: Array, theirs: Array) -> int | None:
    def slices(values: Array, axis: int) -> list[bytes]:
        return sorted(part.tobytes() for part in np.moveaxis(values, axis, 0))

    return next(
        (axis for axis in range(ours.ndim) if slices(ours, axis) == slices(theirs, axis)), None
    )


def explain(
    name: str, source: Mapping[str, Tensor], output: Mapping[str, Tensor], siblings: Sequence[str]
) -> Cause:
    """What happened to a tensor that differs. `siblings` are the others of its block."""
    if source[name].shape != output[name].shape:
        return Cause(
            "shape",
            f"{name} is {list(output[name].shape)}, and {list(source[name].shape)} in the source",
        )
    ours, theirs = _numbers(source[name], output[name])
    if not np.isfinite(theirs).all():
        return Cause("not finite", f"{name} holds NaN or infinity")
    if (theirs == theirs.flat[0]).all() and theirs.flat[0] in (0, 1) and theirs.size > 1:
        return Cause(
            "initial values",
            f"{name} is all {theirs.flat[0]:g}: it was zeroed, or left at its initial value",
        )
    for words, candidate in _rearrangements(ours):
        if np.array_equal(candidate, theirs):
            return Cause("transposed", f"{name} {words}")
    for other in dict.fromkeys([*siblings, *source]):
        if other != name and not differs(source[other], output[name]):
            kind = "swapped" if other in siblings else "layers exchanged"
            return Cause(kind, f"{name} holds the values of the source's {other}")
    if (axis := _reordered_axis(ours, theirs)) is not None:
        return Cause(
            "reordered",
            f"{name} has the source's values, with blocks along axis {axis} in another order",
        )
    with np.errstate(all="ignore"):
        correlation = np.corrcoef(ours.ravel(), theirs.ravel())[0, 1] if ours.size >= 64 else 1
    if abs(correlation) < 4 / np.sqrt(ours.size):
        return Cause(
            "initial values",
            f"{name} is unrelated to the source's: it may have been left at its initial value",
        )
    return Cause(
        "values", f"{name} differs from the source's, by up to {np.abs(ours - theirs).max():.3g}"
    )
