"""A table with no family, which pairs two models directly."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from ..frameworks.known import FRAMEWORKS, WRITTEN_FORMATS
from . import conventions
from .document import Section
from .names import KnownNames
from .rules import RuleCompiler, Table

SIDE_KEYS = (
    "framework",
    "conventions",
    "format",
    "tensors",
    "order",
    "parameters",
    "internal_names",
)
KEYS = (
    *("version", "extends", "drop", "layers", "rules", "questions", "constants", "fresh"),
    *SIDE_KEYS,
    *(f"from_{key}" for key in SIDE_KEYS),
)


class Goal(NamedTuple):
    """What a table says of the side that it writes."""

    framework: str
    format: str
    tensor_count: int  # 0 where the table does not say
    count_key: str
    order: tuple[str, ...]
    # How an optimizer knows the parameters: by their order, or by Paddle's internal names.
    parameters: tuple[str, ...]
    internal_names: Mapping[str, str]


class Constant(NamedTuple):
    """A tensor that only one side has, and that changes nothing while it holds one value."""

    name: str
    is_of_target: bool
    shape: tuple[int, ...]
    value: int


@dataclass(frozen=True, kw_only=True, eq=False)
class DirectTable(Table):
    answers: Mapping[str, str]
    constants: tuple[Constant, ...]
    fresh: str  # the path of the checkpoint that has the values of what the table does not fill
    forwards: Goal
    backwards: Goal

    def goal(self, *, reverse: bool) -> Goal:
        return self.backwards if reverse else self.forwards


def compile_direct_table(name: str, top: Section) -> DirectTable:
    top = top.without("habits").allow(*KEYS)
    forwards, backwards = _goal(top, ""), _goal(top, "from_")
    known = KnownNames.of()
    answers = {}
    for question in top.section("questions"):
        entry = top.section("questions").section(question)
        answers[question] = _answer(question, entry)
        known = known.with_choice(question, entry.several("options", str))
    before = conventions.named_in(top, "from_conventions", backwards.framework)
    after = conventions.named_in(top, "conventions", forwards.framework)
    after = conventions.with_kinds(after, top.section("layers"), known)
    rules = RuleCompiler(before, after).compile(top.several("rules", Section), known)
    if not rules:
        raise top.error("the table has no rules.")
    constants = [
        _constant(entry)
        for entry in top.several("constants", Section)
        if known.condition(entry).value(answers)
    ]
    return DirectTable(
        name=name,
        framework=forwards.framework,
        format=forwards.format,
        conventions=after,
        from_framework=backwards.framework,
        from_conventions=before,
        rules=rules,
        slips=tuple(dict.fromkeys(known.slips)),
        answers=answers,
        constants=tuple(constants),
        fresh=top.take("fresh", str, ""),
        forwards=forwards,
        backwards=backwards,
    )


def _constant(entry: Section) -> Constant:
    entry.allow("from", "to", "shape", "value", "when")
    shape = tuple(entry.several("shape", int))
    if ("from" in entry) == ("to" in entry) or not shape or min(shape) < 0:
        raise entry.error("a constant has either 'from' or 'to', a 'shape' and a 'value'.")
    key = "to" if "to" in entry else "from"
    return Constant(entry.take(key, str), key == "to", shape, entry.take("value", int))


def _goal(top: Section, prefix: str) -> Goal:
    return Goal(
        framework=top.choice(f"{prefix}framework", FRAMEWORKS),
        format=top.choice(f"{prefix}format", WRITTEN_FORMATS, ""),
        tensor_count=top.take(f"{prefix}tensors", int, 0),
        count_key=f"{prefix}tensors",
        order=tuple(top.several(f"{prefix}order", str)),
        parameters=tuple(dict.fromkeys(top.several(f"{prefix}parameters", str))),
        internal_names=_internal_names(top, f"{prefix}internal_names"),
    )


def _internal_names(top: Section, key: str) -> dict[str, str]:
    pairs = top.several(key, list)
    if not all([type(name) for name in pair] == [str, str] for pair in pairs):
        raise top.error(f"each entry of {key!r} must be [a tensor's name, its internal name].", key)
    return dict(pairs)


def _answer(question: str, entry: Section) -> str:
    options = entry.allow("ask", "options", "answer").several("options", str)
    if entry.get("answer") is None:
        raise entry.error(
            f"the question {question!r} is open. {entry.take('ask', str, '')} "
            f"Set its answer to one of: {', '.join(options)}.",
            "answer",
        )
    return entry.choice("answer", options)
