"""What is no weight and yet decides a layer's result. Only live models show it."""

import math
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from .layers import Layer, Side
from .matching import Pair

REMEDIES = {
    "momentum": " Both are given as the share of a new batch; Keras, Paddle and MindSpore take 1 minus that.",
    "padding": " With a stride, `same` pads unevenly. A padding layer before it may make up for this.",
}


class Difference(NamedTuple):
    layer: str  # the source's
    setting: str
    detail: str


def module_of(layer: Layer, side: Side) -> str:
    """The path of the module that holds a layer's tensors."""
    path = (layer.third[0] if layer.third else layer).name
    while path and path not in side.checkpoint.classes:
        path = path.rpartition(side.conventions.separator)[0]
    return path


def _padding(settings: dict[str, Any]) -> Any:
    """`same` as a number, where that is the same on both sides of an axis."""
    padding, kernel = settings.get("padding"), settings.get("kernel_size", ())
    if padding == "same" and set(settings["stride"]) == {1} and all(size % 2 for size in kernel):
        return [size // 2 * spacing for size, spacing in zip(kernel, settings["dilation"])]
    return (
        [0] * len(kernel)
        if padding == "valid" or (padding == "same" and set(kernel) == {1})
        else padding
    )


def gelu_difference(sides: tuple[Side, Side]) -> str | None:
    """An activation has no weights to pair it by, so the two models are compared as wholes."""
    ours, theirs = (
        " and ".join(
            sorted(
                {found["gelu"] for found in side.checkpoint.settings.values() if "gelu" in found}
            )
        )
        for side in sides
    )
    return (
        f"GELU is {ours} in the source and {theirs} in the target"
        if ours and theirs and ours != theirs
        else None
    )


def differences(pairs: Sequence[Pair], sides: tuple[Side, Side]) -> Iterator[Difference]:
    for pair in pairs:
        modules = [module_of(layer, side) for layer, side in zip((pair.source, pair.target), sides)]
        ours, theirs = (
            side.checkpoint.settings.get(module, {}) for module, side in zip(modules, sides)
        )
        ours, theirs = ours | {"padding": _padding(ours)}, theirs | {"padding": _padding(theirs)}
        for name, value in ours.items():
            other = theirs.get(name)
            is_close = (
                isinstance(value, float)
                and isinstance(other, float)
                and math.isclose(value, other, rel_tol=1e-4)
            )
            if None not in (value, other) and value != other and not is_close:
                shown = [
                    f"{item:g}" if isinstance(item, float) else item for item in (value, other)
                ]
                detail = f"{name} is {shown[0]} in the source's {modules[0]} and {shown[1]} in the target's {modules[1]}."
                yield Difference(modules[0], name, detail + REMEDIES.get(name, ""))
