"""Names with placeholders: `{i}` is a number, `{*}` the rest of a name, and `{i:suffix}` Keras's numbering."""

import re
from functools import cached_property
from typing import Any

from ..errors import ConversionError
from .expressions import Scope, evaluate

REST = "*"
TOKEN = re.compile(r"\{\{|\}\}|\{([^{}]+?)(:suffix)?\}|[{}]")
MATCHABLE = re.compile(r"(\*|[A-Za-z_]\w*)(?: ?([-+]) ?([0-9]{1,9}))?", re.ASCII)


class Template:
    def __init__(self, text: str, place: str) -> None:
        self.text, self.place = text, place
        # Literal text, or an expression with whether it is written as a suffix.
        self._parts: list[str | tuple[str, bool]] = []
        end = 0
        for token in TOKEN.finditer(text):
            if token[0] in "{}":
                raise ConversionError(
                    f"{place}: {text!r} has an unpaired brace. Write a literal one twice."
                )
            self._parts += [
                text[end : token.start()],
                (token[1], bool(token[2])) if token[1] else token[0][0],
            ]
            end = token.end()
        self._parts.append(text[end:])
        self.placeholders = [part[0] for part in self._parts if isinstance(part, tuple)]

    def render(self, scope: Scope) -> str:
        return "".join(
            part if isinstance(part, str) else self._filled(*part, scope) for part in self._parts
        )

    def _filled(self, expression: str, is_suffix: bool, scope: Scope) -> str:
        value = (
            scope[REST]
            if expression == REST and REST in scope
            else evaluate(expression, scope, self.place)
        )
        return str(value) if not is_suffix else f"_{value}" if value else ""

    @cached_property
    def _pattern(self) -> re.Pattern[str]:
        if self.placeholders.count(REST) > 1 or not all(
            map(MATCHABLE.fullmatch, self.placeholders)
        ):
            raise ConversionError(
                f"{self.place}: {self.text!r} is matched against names, so it can hold only plain placeholders "
                "such as {i} or {i + 1}, and {*} once."
            )
        number = r"(0|[1-9][0-9]{0,8})(?![0-9])"
        return re.compile(
            "".join(
                re.escape(part)
                if isinstance(part, str)
                else "(.+)"
                if part[0] == REST
                else f"(?:_(?!0){number})?"
                if part[1]
                else number
                for part in self._parts
            ),
            re.DOTALL,
        )

    @cached_property
    def variables(self) -> list[tuple[str, int]]:
        """Each plain placeholder's name, and what is added to it."""
        found = filter(None, map(MATCHABLE.fullmatch, self.placeholders))
        return [(plain[1], int(plain[2] + plain[3]) if plain[2] else 0) for plain in found]

    def match(self, name: str) -> dict[str, Any] | None:
        """The placeholders' values, if `name` has this form."""
        if (found := self._pattern.fullmatch(name)) is None:
            return None
        values: dict[str, Any] = {}
        for (placeholder, offset), text in zip(self.variables, found.groups()):
            value = text if placeholder == REST else int(text or 0) - offset
            if values.setdefault(placeholder, value) != value:
                return None
        return values


def render_document(template: Any, scope: Scope, place: str) -> Any:
    """Fill a JSON template. Text that is one placeholder and nothing else keeps the type of its value."""
    if isinstance(template, dict):
        return {key: render_document(value, scope, place) for key, value in template.items()}
    if isinstance(template, list):
        return [render_document(value, scope, place) for value in template]
    if not isinstance(template, str):
        return template
    if (expression := sole_placeholder(template)) is not None:
        return evaluate(expression, scope, place)
    return Template(template, place).render(scope)


def sole_placeholder(template: Any) -> str | None:
    found = re.fullmatch(r"\{([^{}]+)\}", template) if isinstance(template, str) else None
    return found[1] if found else None


def literal(name: str) -> str:
    """The template that stands for exactly this name."""
    return name.replace("{", "{{").replace("}", "}}")
