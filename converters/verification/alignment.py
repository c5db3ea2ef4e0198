"""Bring two layers' results to one form. Libraries order axes and end modules in their own ways."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

import numpy as np

from ..tensors.dtypes import Array
from . import measures

# An activation is recognised on about this many values, and then measured on all.
SAMPLE = 2048
# A fused projection holds no more results than this.
MOST_PARTS = 8


def _sigmoid(values: Array) -> Array:
    return np.asarray((1 + np.tanh(values / 2)) / 2)


def _hard_sigmoid(values: Array) -> Array:
    return np.asarray(np.clip(values / 6 + 0.5, 0, 1))


@cache
def _normal_distribution() -> tuple[Array, Array]:
    """As a table, since NumPy has no erf."""
    points = np.linspace(-6, 6, 12001)
    return points, np.array([(1 + math.erf(point / math.sqrt(2))) / 2 for point in points])


def _softmax(values: Array) -> Array:
    powers = np.exp(values - values.max(-1, keepdims=True))
    return np.asarray(powers / powers.sum(-1, keepdims=True))


ELEMENTWISE: dict[str, Callable[[Array], Array]] = {
    "ReLU": lambda x: np.maximum(x, 0),
    "ReLU6": lambda x: np.clip(x, 0, 6),
    "leaky ReLU (0.01)": lambda x: np.maximum(x, 0.01 * x),
    "leaky ReLU (0.1)": lambda x: np.maximum(x, 0.1 * x),
    "leaky ReLU (0.2)": lambda x: np.maximum(x, 0.2 * x),
    "ELU": lambda x: np.maximum(x, np.expm1(np.minimum(x, 0))),
    "SiLU": lambda x: x * _sigmoid(x),
    "hard swish": lambda x: x * _hard_sigmoid(x),
    "Mish": lambda x: x * np.tanh(np.logaddexp(0, x)),
    "GELU": lambda x: x * np.interp(x, *_normal_distribution()),
    "tanh GELU": lambda x: x * _sigmoid(math.sqrt(8 / math.pi) * (x + 0.044715 * x**3)),
    "sigmoid": _sigmoid,
    "hard sigmoid": _hard_sigmoid,
    "tanh": np.tanh,
}
OVER_CLASSES: dict[str, Callable[[Array], Array]] = {
    "softmax": _softmax,
    "log softmax": lambda x: x - np.logaddexp.reduce(x, -1, keepdims=True),
}


class Fit(NamedTuple):
    error: float
    how: str = ""  # what it took, beyond moving axes


NO_FIT = Fit(math.inf)


@dataclass(frozen=True, kw_only=True)
class Aligner:
    tolerance: float
    mask: Array | None
    channels_move: bool

    def outputs(self, ours: Array, theirs: Array) -> Fit:
        """Whole models must give the same shape, but for where they keep channels or time."""
        forms = [theirs]
        if theirs.ndim > 2 and self.channels_move:
            forms += [np.moveaxis(theirs, -1, 1), np.moveaxis(theirs, 1, -1)]
        if theirs.ndim == 3:
            forms.append(theirs.swapaxes(0, 1))
        return Fit(min(measures.error_between(ours, form, self.mask) for form in forms))

    def layers(self, ours: Array, theirs: Array) -> Fit:
        if ours.size != theirs.size or not ours.size:
            return Fit(0) if ours.size == theirs.size else NO_FIT
        plain = NO_FIT
        for form in _forms(theirs, ours.shape):
            plain = min(plain, Fit(measures.error_between(ours, form, self.mask)))
            if plain.error <= self.tolerance:
                return plain
        if math.isinf(plain.error):
            return plain
        other = min(self.by_activation(ours, theirs), self._in_any_order(ours, theirs))
        return other if other.error < plain.error / measures.JUMP else plain

    def parts(self, ours: Array, theirs: Array) -> Fit:
        """The smaller of the two as a part of the larger, which a fused projection gives."""
        part, whole = sorted((ours, theirs), key=np.size)
        count, rest = divmod(whole.size, part.size or 1)
        if rest or not 1 < count <= MOST_PARTS or whole.ndim < 2:
            return NO_FIT
        axes = [axis for axis in (whole.ndim - 1, 1) if whole.shape[axis] % count == 0]
        pieces = [piece for axis in set(axes) for piece in np.split(whole, count, axis)]
        error = min((self.layers(piece, part).error for piece in pieces), default=math.inf)
        return Fit(error, "as part of a fused result")

    def by_activation(self, ours: Array, theirs: Array) -> Fit:
        """One side's module may end with an activation that the other applies afterwards."""
        if ours.size != theirs.size or not ours.size:
            return NO_FIT
        functions = ELEMENTWISE | (OVER_CLASSES if ours.ndim == 2 else {})
        best = NO_FIT
        for form in _forms(theirs, ours.shape):
            for side, before, after in (("source", form, ours), ("target", ours, form)):
                name = _likeliest(functions, before, after)
                if name:
                    error = measures.error_between(after, functions[name](before), self.mask)
                    best = min(best, Fit(error, f"the {side} includes {name}"))
        return best

    def _in_any_order(self, ours: Array, theirs: Array) -> Fit:
        """Windows and shuffled channels. If the order is wrong, the next layer shows it."""
        ends = [np.array([values.min(), values.max()]) for values in (ours, theirs)]
        if measures.relative_error(*ends) > self.tolerance:
            return NO_FIT
        error = measures.relative_error(np.sort(ours, axis=None), np.sort(theirs, axis=None))
        return Fit(error, "in another order") if error <= self.tolerance else NO_FIT


def _forms(values: Array, shape: tuple[int, ...]) -> Iterator[Array]:
    """As they are, with channels moved, or with time first. Rows may be joined or cut."""
    yield values.reshape(shape)
    if values.ndim > 2:
        yield np.moveaxis(values, -1, 1).reshape(shape)
    if values.ndim > 3:
        yield np.moveaxis(values, 1, -1).reshape(shape)
    if values.ndim == 3:
        yield values.swapaxes(0, 1).reshape(shape)


def _likeliest(
    functions: dict[str, Callable[[Array], Array]], before: Array, after: Array
) -> str | None:
    """The function that leads from one to the other, if one comes close."""
    if before.ndim != 2:
        chosen = np.random.default_rng(0).integers(before.size, size=SAMPLE)
        before, after = before.flat[chosen], after.flat[chosen]
    with np.errstate(all="ignore"):
        errors = {
            name: measures.relative_error(after, function(before))
            for name, function in functions.items()
        }
    name = min(errors, key=errors.__getitem__)
    return name if errors[name] < measures.relative_error(after, before) / measures.JUMP else None
