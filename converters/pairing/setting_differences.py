"""What is no weight and yet decides a layer's result. Only live models show it."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from .layers import FoundLayer, LayeredModel, ModelPair
from .pairs import LayerPair

REMEDIES = {
    "momentum": (
        " Both are given as the share of a new batch;"
        " Keras, Paddle and MindSpore take 1 minus that."
    ),
    "padding": (
        " With a stride, `same` pads unevenly. A padding layer before it may make up for this."
    ),
}


@dataclass(frozen=True)
class SettingDifference:
    setting: str
    detail: str


def setting_differences(
    pairs: Sequence[LayerPair], models: ModelPair
) -> Iterator[SettingDifference]:
    for pair in pairs:
        our_module = _module_of(pair.source, models.source)
        their_module = _module_of(pair.target, models.target)
        ours = _comparable_settings(our_module, models.source)
        theirs = _comparable_settings(their_module, models.target)
        for name in ours:
            if _differ(ours[name], theirs.get(name)):
                detail = (
                    f"{name} is {_shown(ours[name])} in the source's {our_module} "
                    f"and {_shown(theirs[name])} in the target's {their_module}."
                )
                yield SettingDifference(name, detail + REMEDIES.get(name, ""))


def _module_of(layer: FoundLayer, model: LayeredModel) -> str:
    """The path of the module that holds a layer's tensors."""
    path = layer.third.whole.name if layer.third else layer.name
    while path and path not in model.checkpoint.classes:
        path = path.rpartition(model.conventions.separator)[0]
    return path


def _comparable_settings(module: str, model: LayeredModel) -> dict[str, Any]:
    settings = model.checkpoint.settings.get(module, {})
    return settings | {"padding": _padding(settings)}


def _padding(settings: dict[str, Any]) -> Any:
    """`same` and `valid` as numbers, where they pad both ends of each axis alike."""
    padding = settings.get("padding")
    kernel = settings.get("kernel_size", ())
    if padding == "valid":
        return [0] * len(kernel)
    if padding == "same":
        if set(settings["stride"]) == {1} and all(size % 2 == 1 for size in kernel):
            return [size // 2 * spacing for size, spacing in zip(kernel, settings["dilation"])]
        if set(kernel) == {1}:
            return [0] * len(kernel)
    return padding


def _differ(ours: object, theirs: object) -> bool:
    if ours is None or theirs is None:
        return False
    if isinstance(ours, float) and isinstance(theirs, float):
        return not math.isclose(ours, theirs, rel_tol=1e-4)
    return ours != theirs


def _shown(value: object) -> str:
    return f"{value:g}" if isinstance(value, float) else str(value)


def gelu_difference(models: ModelPair) -> str | None:
    """An activation has no weights to pair it by, so the two models are compared as wholes."""
    ours = _gelu_forms(models.source)
    theirs = _gelu_forms(models.target)
    if ours and theirs and ours != theirs:
        return f"GELU is {ours} in the source and {theirs} in the target"
    return None


def _gelu_forms(model: LayeredModel) -> str:
    modules = model.checkpoint.settings.values()
    forms = {settings["gelu"] for settings in modules if "gelu" in settings}
    return " and ".join(sorted(forms))
