"""Resolving the names in a table's expressions, as it is compiled.

A name that resolves to nothing is a slip. It may lie where no conversion ever reaches, so it is
collected and not raised: `convert check` refuses it, and a conversion warns of it.
"""

import re
from collections.abc import Collection, Iterable, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from .document import Section, file_of, suggestion
from .expressions import Definition, Expression, expression
from .templates import REST, JsonTemplate, Template

SOLE_PLACEHOLDER = re.compile(r"\{([^{}]+)\}")


class KnownNames(NamedTuple):
    names: frozenset[str]
    # The only texts that a name can have, such as a family's heads.
    choices: Mapping[str, Collection[str]]
    # The folders of what the table inherits.
    # Those files speak of other families' heads and parts too.
    inherited: frozenset[Path]
    # Every scope of one table adds to these two.
    slips: list[str]
    used: set[str]
    is_open: bool = False  # any name may be one

    @classmethod
    def of(cls, names: Iterable[str] = (), inherited: Iterable[Path] = ()) -> "KnownNames":
        return cls(
            frozenset(names), choices={}, inherited=frozenset(inherited), slips=[], used=set()
        )

    def is_own(self, place: str) -> bool:
        return file_of(place).parent not in self.inherited

    def including(self, names: Iterable[str]) -> "KnownNames":
        return self._replace(names=self.names.union(names))

    def unchecked(self) -> "KnownNames":
        """A scope in which nothing counts as a slip."""
        return self._replace(slips=[], is_open=True)

    def with_choice(self, name: str, texts: Collection[str]) -> "KnownNames":
        return self.including([name])._replace(choices={**self.choices, name: texts})

    def slip(self, place: str, message: str) -> None:
        self.slips.append(f"{place}: {message}")

    def require(self, place: str, what: str, name: str, options: Collection[str]) -> None:
        if name not in options and self.is_own(place):
            self.slip(place, f"there is no {what} {name!r}. {suggestion(name, sorted(options))}")

    def knows(self, name: str) -> bool:
        """`a.b` is known if it is listed, if `a` is, or if something within it is."""
        owner = name
        while owner:
            if owner in self.names:
                return True
            owner = owner.rpartition(".")[0]
        return any(known.startswith(f"{name}.") for known in self.names)

    def resolved(self, compiled: Expression) -> Expression:
        if compiled.fault:
            self.slips.append(compiled.complaint(compiled.fault))
        self.used.update(compiled.names)
        for name in sorted(compiled.names):
            if not self.is_open and not self.knows(name):
                advice = suggestion(name, sorted(self.names)) if self.names else ""
                subject = f"{compiled.written!r:.100} uses {name!r}, which"
                if compiled.written == name:
                    subject = repr(name)
                self.slip(compiled.place, f"{subject} is not defined. {advice}".strip())
        for comparison in sorted(compiled.compared):
            if comparison.name in self.choices:
                options = self.choices[comparison.name]
                self.require(compiled.place, comparison.name, comparison.text, options)
        return compiled

    def expression(self, entry: Section, key: str, default: Any = None) -> Expression:
        return self.resolved(expression(entry.get(key, default), entry.place_of(key)))

    def condition(self, entry: Section, key: str = "when") -> Expression:
        """One that holds where the entry does not state it."""
        return self.expression(entry, key, default=True)

    def required(self, entry: Section, key: str) -> Expression:
        if entry.get(key) is None:
            raise entry.error(f"the key {key!r} is missing or empty.", key)
        return self.expression(entry, key)

    def definitions(self, entry: Section) -> tuple[Definition, ...]:
        """Each may use those before it."""
        known = self
        definitions = []
        for name in entry:
            definitions.append(Definition(name, known.expression(entry, name)))
            known = known.including([name])
        return tuple(definitions)

    def template(self, text: str, place: str) -> Template:
        template = Template(text, place)
        for placeholder in template.placeholders:
            if not placeholder.is_rest:
                self.resolved(placeholder.expression)
            elif REST not in self.names:
                self.slip(place, f"{text!r} has {{*}}, and the name that it is made from has none.")
        return template

    def text(self, entry: Section, key: str) -> Template:
        return self.template(entry.take(key, str), entry.place_of(key))

    def json(self, value: Any, place: str) -> JsonTemplate:
        if isinstance(value, Section):
            for key, item in value.items():
                self._note_unquoted_placeholder(item, value.place_of(key))
            return {key: self.json(item, value.place_of(key)) for key, item in value.items()}
        if isinstance(value, list):
            return [self.json(item, place) for item in value]
        if not isinstance(value, str):
            return value
        if sole := SOLE_PLACEHOLDER.fullmatch(value):  # which keeps the type of its value
            return self.resolved(expression(sole[1], place))
        return self.template(value, place)

    def _note_unquoted_placeholder(self, value: Any, place: str) -> None:
        """To YAML, `{width}` is a mapping with one key and no value."""
        if isinstance(value, Section) and list(value.values()) == [None]:
            (name,) = value
            if name in self.names:
                self.slip(place, f'{{{name}}} is read as a mapping. Write "{{{name}}}", in quotes.')
