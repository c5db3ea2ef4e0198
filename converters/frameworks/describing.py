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
    "has_scale": ("scale",),
}
# What a recurrent layer computes with. Only Keras's can be told otherwise.
RECURRENT_DEFAULTS = {"activation": "tanh", "recurrent_activation": "sigmoid"}
# Keras's number of groups for a norm with one channel in each.
ONE_CHANNEL_EACH = -1


def class_name(module: Any, library: str) -> str:
    """That of the nearest class that is the framework's own."""
    return next(
        base.__name__ for base in type(module).__mro__ if base.__module__.startswith(library)
    )


def settings_of(module: Any, kind: str, *, keeps_old_share: bool) -> dict[str, Any]:
    """The settings of a module whose `class_name` is `kind`.

    `keeps_old_share` says that its `momentum` weighs the running value,
    as in Keras, and not the new batch.
    """
    if kind == "GELU":
        approximate = getattr(module, "approximate", getattr(module, "_approximate", False))
        return {"gelu": "tanh" if approximate in (True, "tanh") else "exact"}
    if "Conv" in kind:
        settings = _convolution_settings(module, kind)
    else:
        settings = _other_settings(module, kind, keeps_old_share=keeps_old_share)
    # A Keras layer holds its activation as a function, and the one of this name is the exact form.
    activation = getattr(module, "activation", None)
    if _name_of(activation) == "gelu":
        settings["gelu"] = "exact"
    return settings


def _name_of(function: Any) -> str:
    """A live layer holds the function, and a file's config its name."""
    return function if isinstance(function, str) else getattr(function, "__name__", "")


def _setting(module: Any, name: str, default: Any = None) -> Any:
    """As JSON can hold it, from the first of the setting's spellings that has a plain value."""
    for spelling in ATTRIBUTES[name]:
        value = getattr(module, spelling, None)
        if isinstance(value, list | tuple):
            return list(value)
        if isinstance(value, int | float | str):
            return value
    return default


def _other_settings(module: Any, kind: str, *, keeps_old_share: bool) -> dict[str, Any]:
    settings = {"epsilon": _setting(module, "epsilon")}
    momentum = _setting(module, "momentum")
    if "BatchNorm" in kind and momentum is not None:
        settings["momentum"] = float(1 - momentum if keeps_old_share else momentum)
    settings["heads"] = _setting(module, "heads")
    settings["reset_after"] = _setting(module, "reset_after")
    if "Normalization" in kind:
        settings["has_scale"] = _setting(module, "has_scale")
    if "LSTM" in kind or "GRU" in kind:
        for name, usual in RECURRENT_DEFAULTS.items():
            settings[name] = _name_of(getattr(module, name, None)) or usual
    if "GRU" in kind and settings["reset_after"] is None:
        settings["reset_after"] = True  # only Keras has the other form
    groups = _setting(module, "groups")
    if "GroupNorm" in kind and groups != ONE_CHANNEL_EACH:
        settings["groups"] = groups
    return {name: value for name, value in settings.items() if value is not None}


def _convolution_settings(module: Any, kind: str) -> dict[str, Any]:
    rank = next((rank for rank in (1, 2, 3) if f"{rank}d" in kind.lower()), 2)
    settings = {
        name: _for_each_axis(_setting(module, name, default=1), rank)
        for name in ("kernel_size", "stride", "dilation")
    }
    settings["padding"] = _for_each_axis(_padding(module, rank), rank)
    return settings


def _padding(module: Any, rank: int) -> Any:
    # MindSpore has "same" and "valid" in an attribute of their own.
    if getattr(module, "pad_mode", "pad") != "pad":
        return module.pad_mode
    padding = _setting(module, "padding", default=1)
    if isinstance(padding, list) and len(padding) >= 2 * rank:
        before = padding[::2]
        after = padding[1::2]
        if before == after:
            return before
    return padding


def _for_each_axis(value: Any, rank: int) -> Any:
    """A list with a number for each of an image's axes. A word stays one, in lower case."""
    if isinstance(value, str):
        return value.lower()
    if isinstance(value, int):
        return [value] * rank
    return value[-rank:]
