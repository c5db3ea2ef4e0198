"""A layer's settings, under names and conventions that are the same for every framework."""

from typing import Any

# Each setting's attribute, in the frameworks' various spellings.
ATTRIBUTES = {
    "epsilon": ("eps", "epsilon", "_epsilon"),
    "momentum": ("momentum", "_momentum"),
    "groups": ("num_groups", "_num_groups", "groups", "_groups", "group"),
    "kernel_size": ("kernel_size", "_kernel_size"),
    "stride": ("stride", "strides", "_stride"),
    "dilation": ("dilation", "dilation_rate", "_dilation"),
    "padding": ("padding", "_padding"),
    "heads": ("num_heads", "_num_heads"),
    "reset_after": ("reset_after",),
}


def class_name(module: Any, library: str) -> str:
    """That of the nearest class that is the framework's own."""
    return next(
        base.__name__ for base in type(module).__mro__ if base.__module__.startswith(library)
    )


def settings_of(module: Any, kind: str, keeps_old_share: bool) -> dict[str, Any]:
    """`keeps_old_share`: whether the attribute `momentum` weighs the running value, as in Keras, or the new batch."""
    if kind == "GELU":
        is_tanh = getattr(module, "approximate", getattr(module, "_approximate", False)) in (
            True,
            "tanh",
        )
        return {"gelu": "tanh" if is_tanh else "exact"}
    # A Keras layer holds its activation as a function, and the one that goes by this name is the exact form.
    is_gelu = getattr(getattr(module, "activation", None), "__name__", "") == "gelu"
    return _attributes(module, kind, keeps_old_share) | ({"gelu": "exact"} if is_gelu else {})


def _attributes(module: Any, kind: str, keeps_old_share: bool) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for name, spellings in ATTRIBUTES.items():
        values = (getattr(module, spelling, None) for spelling in spellings)
        value = next(
            (value for value in values if isinstance(value, int | float | str | list | tuple)), None
        )
        if value is not None:
            found[name] = list(value) if isinstance(value, list | tuple) else value
    if "BatchNorm" not in kind:
        found.pop("momentum", None)
    elif "momentum" in found:
        found["momentum"] = float(1 - found["momentum"] if keeps_old_share else found["momentum"])
    if "GRU" in kind:
        found.setdefault("reset_after", True)
    if "Conv" not in kind:
        is_grouped = "GroupNorm" in kind and found.get("groups") != -1
        return {
            name: found[name]
            for name in ("epsilon", "momentum", "heads", "reset_after", "groups")[: 4 + is_grouped]
            if name in found
        }
    return _convolution(module, kind, found)


def _convolution(module: Any, kind: str, found: dict[str, Any]) -> dict[str, Any]:
    rank = next((rank for rank in (1, 2, 3) if f"{rank}d" in kind.lower()), 2)
    if getattr(module, "pad_mode", "pad") != "pad":  # MindSpore
        found["padding"] = module.pad_mode
    settings = {}
    for name in ("kernel_size", "stride", "dilation", "padding"):
        value = found.get(name, 1)
        if (
            isinstance(value, list) and name == "padding" and len(value) >= 2 * rank
        ):  # before and after each axis
            value = value[::2] if value[::2] == value[1::2] else value
        settings[name] = (
            value.lower()
            if isinstance(value, str)
            else [value] * rank
            if isinstance(value, int)
            else value[-rank:]
        )
    return settings
