"""Names with placeholders.

`{i}` is a number, `{*}` the rest of a name, and `{i:suffix}` Keras's numbering.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from ..errors import ConversionError
from .expressions import Expression, Scope, expression

REST = "*"
TOKEN = re.compile(r"\{\{|\}\}|\{([^{}]+?)(:suffix)?\}|[{}]")
MATCHABLE = re.compile(r"(\*|[A-Za-z_]\w*)(?: ?([-+]) ?([0-9]{1,9}))?", re.ASCII)
NUMBER = r"(0|[1-9][0-9]{0,8})(?![0-9])"


class Placeholder(NamedTuple):
    expression: Expression
    is_suffix: bool

    @property
    def is_rest(self) -> bool:
        return bool(self.expression.written == REST)

    def filled(self, scope: Scope) -> str:
        if self.expression.written == REST and REST in scope:
            return str(scope[REST])
        return self.spelled(self.expression.value(scope))

    def spelled(self, value: object) -> str:
        if self.is_suffix:
            return f"_{value}" if value else ""
        return str(value)

    @property
    def pattern(self) -> str:
        if self.is_rest:
            return "(.+)"
        return f"(?:_(?!0){NUMBER})?" if self.is_suffix else NUMBER


class Variable(NamedTuple):
    """A placeholder that can be read back from a name: `{i + 1}` is i, with the offset 1."""

    name: str
    offset: int


@dataclass(frozen=True)
class Template:
    text: str
    place: str

    @cached_property
    def parts(self) -> tuple[str | Placeholder, ...]:
        parts: list[str | Placeholder] = []
        end = 0
        for token in TOKEN.finditer(self.text):
            if token[0] in ("{", "}"):
                raise ConversionError(
                    f"{self.place}: {self.text!r} has an unpaired brace. Write a literal one twice."
                )
            parts.append(self.text[end : token.start()])
            if token[1]:
                parts.append(Placeholder(expression(token[1], self.place), bool(token[2])))
            else:
                parts.append(token[0][0])  # a doubled brace
            end = token.end()
        return (*parts, self.text[end:])

    @cached_property
    def placeholders(self) -> tuple[Placeholder, ...]:
        return tuple(part for part in self.parts if isinstance(part, Placeholder))

    @cached_property
    def variables(self) -> tuple[Variable, ...]:
        """Those of the placeholders that are plain enough to be matched."""
        variables = []
        for placeholder in self.placeholders:
            if found := MATCHABLE.fullmatch(placeholder.expression.written):
                name, sign, amount = found.groups()
                variables.append(Variable(name, int(sign + amount) if sign else 0))
        return tuple(variables)

    @property
    def matching_fault(self) -> str:
        """Why names cannot be matched against this, if they cannot."""
        rests = [placeholder for placeholder in self.placeholders if placeholder.is_rest]
        if len(rests) <= 1 and len(self.variables) == len(self.placeholders):
            return ""
        return (
            f"{self.place}: {self.text!r} is matched against names, so it can hold only plain "
            "placeholders such as {i} or {i + 1}, and {*} once."
        )

    @cached_property
    def _pattern(self) -> re.Pattern[str]:
        if self.matching_fault:
            raise ConversionError(self.matching_fault)
        pieces = [re.escape(part) if isinstance(part, str) else part.pattern for part in self.parts]
        return re.compile("".join(pieces), re.DOTALL)

    @cached_property
    def _middle(self) -> re.Pattern[str] | None:
        """The pattern of a sole placeholder, which many templates share."""
        if len(self.placeholders) != 1 or self.matching_fault or self._texts[1][:1].isdigit():
            return None
        return re.compile(self.placeholders[0].pattern, re.DOTALL)

    @cached_property
    def _texts(self) -> tuple[str, ...]:
        """What stands before, between and after the placeholders."""
        texts = [""]
        for part in self.parts:
            if isinstance(part, str):
                texts[-1] += part
            else:
                texts.append("")
        return tuple(texts)

    @cached_property
    def _following(self) -> tuple[tuple[Placeholder, str], ...]:
        return tuple(zip(self.placeholders, self._texts[1:]))

    def render(self, scope: Scope) -> str:
        name = self._texts[0]
        for placeholder, text in self._following:
            name += placeholder.filled(scope) + text
        return name

    def may_match(self, skeleton: bytes) -> bool:
        """False only if no name with this skeleton has this form."""
        texts = [skeleton_of(text) for text in self._texts]
        has_ends = skeleton.startswith(texts[0]) and skeleton.endswith(texts[-1])
        return has_ends and all(text in skeleton for text in texts)

    def match(self, name: str) -> dict[str, Any] | None:
        """The placeholders' values, if `name` has this form."""
        texts = self._texts
        if len(texts) == 1:
            return {} if name == texts[0] else None
        # Most names are told apart without a pattern, which takes long to compile.
        if not name.startswith(texts[0]) or not name.endswith(texts[-1]):
            return None
        if self._middle:
            found = self._middle.fullmatch(name, len(texts[0]), len(name) - len(texts[1]))
        else:
            found = self._pattern.fullmatch(name)
        if found is None:
            return None
        values: dict[str, Any] = {}
        for (variable, offset), text in zip(self.variables, found.groups()):
            if variable == REST:
                values[REST] = text
                continue
            number = int(text or 0) - offset
            if number < 0 or values.setdefault(variable, number) != number:
                return None
        return values


def skeleton_of(name: str) -> bytes:
    """A name without its digits. The many names of a large model have few skeletons."""
    return name.encode(errors="surrogatepass").translate(None, b"0123456789")


# JSON in which text is a Template, or an Expression where it is one placeholder and nothing else.
JsonTemplate = Any


def rendered(template: JsonTemplate, scope: Scope) -> Any:
    if isinstance(template, Expression):
        return template.value(scope)
    if isinstance(template, Template):
        return template.render(scope)
    if isinstance(template, dict):
        return {key: rendered(item, scope) for key, item in template.items()}
    if isinstance(template, list):
        return [rendered(item, scope) for item in template]
    return template


def expressions_in(template: JsonTemplate) -> Iterator[Expression]:
    if isinstance(template, Expression):
        yield template
    elif isinstance(template, Template):
        yield from (placeholder.expression for placeholder in template.placeholders)
    elif isinstance(template, dict | list):
        for item in template.values() if isinstance(template, dict) else template:
            yield from expressions_in(item)


def literal(name: str) -> str:
    """The template that stands for exactly this name."""
    return name.replace("{", "{{").replace("}", "}}")
