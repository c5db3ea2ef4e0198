"""What a report says of a carried optimizer."""

from typing import Any

from . import forms, lines, settings
from .forms import ADAM, EITHER, MOMENTUM
from .state import Placed, State

KERAS_FORMS = tuple(forms.KERAS.values())


def account(state: State, placed: Placed) -> dict[str, Any]:
    unknown = settings.unknown(state)
    code = placed.lines
    if unknown:
        code = [f"# Set {' and '.join(map(str.upper, unknown))} as the source had it.", *code]
    groups = []
    for number, group in enumerate(state.groups):
        if names := [name for name, item in state.moments.items() if item.group == number]:
            groups.append(group | {"parameters": names})
    steps = [item.step for item in state.moments.values() if item.step is not None]
    return {
        "kind": state.kind,
        "class": placed.form.class_path,
        "step": max(steps, default=None),
        "groups": groups,
        "assumed": state.assumed,
        "unknown": unknown,
        "usage": "\n".join(code) + "\n",
    }


def warnings(state: State, placed: Placed) -> list[str]:
    return [*state.warnings, *_of_settings(state), *_of_formula(state, placed), *placed.warnings]


def _of_settings(state: State) -> list[str]:
    found = []
    if state.kind == EITHER:
        found.append(
            "The source does not say whether its optimizer is Adam or AdamW, or another that keeps "
            "their state. The lines build AdamW, which without decay is Adam. "
            "--optimizer=kind=adam or kind=adamw states it."
        )
    if state.assumed:
        taken = ", ".join(f"{name}={state.groups[0][name]}" for name in state.assumed)
        found.append(
            f"The source does not record these, so usual values were taken: {taken}. "
            f"State others with {settings.stating(state.assumed[0])}"
        )
    if unknown := settings.unknown(state):
        found.append(
            f"The source does not record {' and '.join(unknown)}, so the output does not either. "
            f"Set them in the target, or state them with {settings.stating(*unknown)}"
        )
    return found


def _of_formula(state: State, placed: Placed) -> list[str]:
    ours, theirs = state.form, placed.form
    found = []
    if ours.formula != theirs.formula and state.kind == MOMENTUM:
        found.append(
            "Keras keeps momentum times the learning rate, and it was rescaled. The two formulas "
            "agree while the rate stays the same."
        )
    elif ours.formula != theirs.formula:
        effect = "They agree where eps is small beside the gradients."
        if forms.UNCORRECTED in (ours.formula, theirs.formula):
            effect = "Training does not go on alike until c1 and c2 are near 1."
        found.append(
            f"The source steps by {ours.formula}, and {theirs.class_path} by {theirs.formula}, "
            f"where c is 1 - beta^t. {effect}"
        )
    has_decay = lines.main_settings(state).get(lines.DECAY) != 0
    crosses_keras = (ours in KERAS_FORMS) != (theirs in KERAS_FORMS)
    if has_decay and crosses_keras and state.kind in (ADAM, MOMENTUM):
        found.append(
            "Keras takes the weight decay off the weights, and the other side adds it to the "
            "gradients, so training does not go on alike. In Keras, an L2 regularizer of half the "
            "decay does the latter."
        )
    return found
