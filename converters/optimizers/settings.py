"""An optimizer's settings: those that a file records, that the user states, or that are usual."""

import math
from collections.abc import Mapping

from ..errors import ConversionError
from .forms import ADAM, ADAMW, EITHER, MOMENTUM
from .state import Settings, State

KIND = "kind"
OF_ADAM = ("lr", "beta1", "beta2", "eps", "weight_decay")
OF_MOMENTUM = ("lr", "momentum", "nesterov", "weight_decay")
BELOW_ONE = ("beta1", "beta2")
TRUTHS = {"true": True, "false": False}


def names_for(kind: str) -> tuple[str, ...]:
    return OF_MOMENTUM if kind == MOMENTUM else OF_ADAM


def stating(*names: str) -> str:
    """The flag that states these, for a message."""
    return "--optimizer=" + ",".join(f"{name}=VALUE" for name in names)


def checked(stated: Mapping[str, object]) -> Settings:
    """What the user states, as text or as values."""
    choices = dict.fromkeys([KIND, *OF_ADAM, *OF_MOMENTUM])
    settings = {}
    for name, value in stated.items():
        if name not in choices:
            raise ConversionError(
                f"--optimizer has no setting {name!r}. Choose from: {', '.join(choices)}."
            )
        settings[name] = _from_text(name, str(value).lower())
    return settings


def _from_text(name: str, text: str) -> object:
    if name in (KIND, "nesterov"):
        options = (ADAM, ADAMW, MOMENTUM) if name == KIND else tuple(TRUTHS)
        if text not in options:
            raise ConversionError(
                f"--optimizer: {name} cannot be {text!r}. Choose from: {', '.join(options)}."
            )
        return TRUTHS.get(text, text)
    try:
        number = float(text)
    except ValueError:
        number = math.nan
    if not _is_in_range(name, number):
        wanted = "from 0 to below 1" if name in BELOW_ONE else "of 0 or more"
        raise ConversionError(f"--optimizer: {name} cannot be {text!r}. Give a number {wanted}.")
    return number


def _is_in_range(name: str, number: float) -> bool:
    return 0 <= number < (1 if name in BELOW_ONE else 1e30)


def recorded(values: Mapping[str, object]) -> Settings:
    """Those of a file's values that are settings. Anything else, such as a schedule, is unknown."""
    settings: Settings = {}
    for name, value in values.items():
        if name == "nesterov" and isinstance(value, bool):
            settings[name] = value
        elif name != "nesterov" and isinstance(value, int | float) and _is_in_range(name, value):
            settings[name] = float(value)
    return settings


def kind_of(where: object, found: str, stated: Settings) -> str:
    kind: str = stated.get(KIND, found)
    if kind != found and (found != EITHER or kind == MOMENTUM):
        raise ConversionError(f"{where}: its optimizer is {found}, not {kind}. Drop kind={kind}.")
    return kind


def complete(where: object, state: State, stated: Settings) -> None:
    """Add what the user states, and then the defaults that few change. The rest stays unknown."""
    names = names_for(state.kind)
    for name, value in stated.items():
        if name == KIND:
            continue
        if name not in names:
            raise ConversionError(f"{where}: {state.kind} has no setting {name}. Drop it.")
        for group in state.groups:
            group.setdefault(name, value)
            if not math.isclose(group[name], value, rel_tol=1e-6):
                raise ConversionError(
                    f"{where}: it records {name} as {group[name]}, not {value}. Drop {name}= from "
                    "--optimizer, and change the setting after loading."
                )
    defaults = {"beta1": 0.9, "beta2": 0.999, "eps": state.form.eps, "nesterov": False}
    if state.kind in (ADAM, MOMENTUM):
        defaults["weight_decay"] = 0.0
    for name in names:
        if name in defaults and any(name not in group for group in state.groups):
            state.assumed.append(name)
            for group in state.groups:
                group.setdefault(name, defaults[name])
    state.groups = [
        {name: group[name] for name in names if name in group} for group in state.groups
    ]


def unknown(state: State) -> list[str]:
    names = names_for(state.kind)
    return [name for name in names if any(name not in group for group in state.groups)]
