"""What is no weight and yet decides a layer's result. Live models and Keras files show it."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from ..frameworks.describing import RECURRENT_DEFAULTS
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
# What every framework but Keras computes with, unless a layer is told otherwise.
USUAL = {"epsilon": 1e-5, **RECURRENT_DEFAULTS}
MINDSPORE_LAYER_NORM_EPSILON = 1e-7


@dataclass(frozen=True)
class SettingDifference:
    setting: str
    detail: str
    values: str = ""  # the same for the layers that differ alike


def setting_warnings(pairs: Sequence[LayerPair], models: ModelPair) -> list[str]:
    """One for all the layers that differ alike."""
    alike: dict[tuple[str, str], list[str]] = {}
    ordered = sorted(pairs, key=lambda pair: pair.source.position)
    for difference in (*setting_differences(ordered, models), *_unusual_in_keras(ordered, models)):
        alike.setdefault((difference.setting, difference.values), []).append(difference.detail)
    warnings = [
        first + (f" So it is in {len(rest)} more." if rest else "")
        for first, *rest in alike.values()
    ]
    gelu = gelu_difference(models)
    return [*warnings, f"{gelu}."] if gelu else warnings


def setting_differences(
    pairs: Sequence[LayerPair], models: ModelPair
) -> Iterator[SettingDifference]:
    for pair in pairs:
        ours = _comparable_settings(pair.source, models.source)
        theirs = _comparable_settings(pair.target, models.target)
        for name in ours:
            if _differ(ours[name], theirs.get(name)):
                our_value, their_value = _shown(ours[name]), _shown(theirs[name])
                detail = (
                    f"{name} is {our_value} in the source's {_module(pair.source, models.source)} "
                    f"and {their_value} in the target's {_module(pair.target, models.target)}."
                )
                values = f"{our_value} {their_value}"
                yield SettingDifference(name, detail + REMEDIES.get(name, ""), values)


def _unusual_in_keras(pairs: Sequence[LayerPair], models: ModelPair) -> Iterator[SettingDifference]:
    """Where Keras states a setting and the other side's file has none, its default stands in."""
    if models.source.is_keras == models.target.is_keras:
        return
    side = "source" if models.source.is_keras else "target"
    keras, other = models if models.source.is_keras else models[::-1]
    for pair in pairs if not other.checkpoint.classes else ():
        layer = getattr(pair, side)
        usual = dict(USUAL)
        if other.framework.name == "ms" and layer.kind == "layer_norm":
            usual["epsilon"] = MINDSPORE_LAYER_NORM_EPSILON
        for name, value in keras.settings_of(layer).items():
            if _differ(value, usual.get(name)):
                detail = (
                    f"{name} is {_shown(value)} in the {side}'s {_module(layer, keras)}. "
                    f"{other.source.path} does not state its own, which is {_shown(usual[name])} "
                    "by default. The two must agree."
                )
                yield SettingDifference(name, detail, _shown(value))


def _module(layer: FoundLayer, model: LayeredModel) -> str:
    """The name of the module that holds a layer's tensors."""
    classes = model.checkpoint.classes
    return model.module_of(layer, classes) if classes else model.given_name(layer)


def _comparable_settings(layer: FoundLayer, model: LayeredModel) -> dict[str, Any]:
    settings = model.settings_of(layer)
    if "pointwise" in "".join(layer.possible_kinds):  # a separable one's are its first half's
        return {}
    comparable = {name: value for name, value in settings.items() if name != "has_scale"}
    return comparable | {"padding": _padding(settings)}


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
