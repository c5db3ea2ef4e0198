"""A library's way of writing the config, against the canonical one."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from ..errors import ConversionError
from .document import Section
from .expressions import Scope, evaluate, with_values
from .family import Config
from .templates import render_document, sole_placeholder


class Dialect:
    def __init__(self, entry: Section) -> None:
        self._entry = entry.allow("file", "when", "keep", "drop", "let", "write", "read", "refuse")
        self.file = entry.take("file", str, "config.json")
        # Whether the library uses the canonical keys, so that those not mentioned carry over.
        self._keep = entry.take("keep", bool, True)

    def _evaluate(self, expression: Any, native: Config) -> Any:
        return evaluate(expression, defaultdict(lambda: None, native), self._entry.place)

    def recognises(self, native: Config) -> bool:
        return bool(self._evaluate(self._entry.get("when", False), native))

    def _kept(self, config: Config) -> Config:
        dropped = self._entry.several("drop", str)
        return {key: value for key, value in config.items() if self._keep and key not in dropped}

    def write(self, config: Config, scope: Scope) -> Config:
        scope = with_values(scope, self._entry.section("let"), self._entry.place)
        written: Config = render_document(self._entry.section("write"), scope, self._entry.place)
        return self._kept(config) | written

    def read(self, native: Config, settings: Scope, origin: object) -> Config:
        """Undo `write` wherever it copies a setting, and work the rest out by `read`."""
        for refusal in self._entry.several("refuse", Section):
            if self._evaluate(refusal.allow("when", "says")["when"], native):
                raise ConversionError(f"{origin}: {refusal['says']}")
        copied = {
            name: value
            for name, value in _copied(self._entry.section("write"), native)
            if name in settings
        }
        worked_out = {
            name: self._evaluate(expression, native)
            for name, expression in self._entry.section("read").items()
        }
        return self._kept(native) | {
            name: value for name, value in (copied | worked_out).items() if value is not None
        }


def _copied(template: Any, value: Any) -> Iterator[tuple[str, Any]]:
    if isinstance(template, dict) and isinstance(value, dict):
        for key, inner in template.items():
            yield from _copied(inner, value.get(key))
    elif (name := sole_placeholder(template)) is not None:
        yield name, value
