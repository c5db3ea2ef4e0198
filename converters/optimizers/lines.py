"""What the lines of Python that build an optimizer share between the frameworks."""

from .forms import Form
from .state import Settings, State

DECAY = "weight_decay"


def value_of(name: str, settings: Settings) -> str:
    """A setting that is unknown becomes a variable, which the user must set."""
    return repr(settings[name]) if name in settings else name.upper()


def arguments(form: Form, settings: Settings) -> list[str]:
    values: dict[str, list[str]] = {}
    for name, argument in form.arguments.items():
        values.setdefault(argument, []).append(value_of(name, settings))
    return [
        f"{argument}={texts[0]}" if len(texts) == 1 else f"{argument}=({', '.join(texts)})"
        for argument, texts in values.items()
    ]


def building(form: Form, settings: Settings, *first: str) -> str:
    return f"optimizer = {form.class_path}({', '.join([*first, *arguments(form, settings)])})"


def main_settings(state: State) -> Settings:
    """For a target that is given one group: those of the first group that has a decay."""
    return next((group for group in state.groups if group.get(DECAY) != 0), state.groups[0])


def undecayed(state: State) -> list[str]:
    """The parameters that are spared the decay that the others have."""
    if main_settings(state).get(DECAY) == 0:
        return []
    return [
        name for name, item in state.moments.items() if state.groups[item.group].get(DECAY) == 0
    ]


def group_warnings(state: State) -> list[str]:
    main = main_settings(state)
    differing = {
        name: None
        for group in state.groups
        for name, value in group.items()
        if value != main.get(name) and (name, value) != (DECAY, 0)
    }
    if not differing:
        return []
    return [
        f"The source's groups of parameters differ in {' and '.join(differing)}, and the lines "
        "that build the optimizer have one group's. The report's `optimizer` lists them all."
    ]
