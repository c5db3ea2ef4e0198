"""YAML as plain data that remembers its lines, so that every complaint can point at one."""

import difflib
import re
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import Any, TypeVar

from .. import limits
from ..errors import ConversionError, past_limit
from ..text import read_bytes

T = TypeVar("T")
VERSION = 1
REQUIRED: Any = object()
KINDS: dict[type, str] = {str: "text", int: "a whole number", bool: "true or false", list: "a list"}
# An extending file's entries of these lists come before those that it inherits.
CUMULATIVE = ("rules", "differences", "refuse", "documents")
# YAML 1.2's plain scalars. PyYAML follows 1.1, where 1e-12 is text and a layer named "no" is false.
WORDS = {"true": True, "false": False, "null": None, "~": None, "": None}
INTEGER = re.compile(r"[-+]?(0|[1-9][0-9]{0,18})")
FLOAT = re.compile(r"[-+]?([0-9]+\.[0-9]*|\.[0-9]+|[0-9]+(?=[eE]))([eE][-+]?[0-9]+)?")


class Section(dict[str, Any]):
    """A YAML mapping."""

    def __init__(self, place: str = "") -> None:
        self.place = place
        self.places: dict[str, str] = {}

    def error(self, message: str, key: str | None = None) -> ConversionError:
        return ConversionError(f"{self.places.get(key or '', self.place)}: {message}")

    def allow(self, *keys: str) -> "Section":
        for key in self:
            if key not in keys:
                raise self.error(f"unknown key {key!r}. {suggestion(key, keys)}", key)
        return self

    def take(self, key: str, kind: type[T], default: T = REQUIRED) -> T:
        if self.get(key) is None:
            if default is REQUIRED:
                raise self.error(f"the key {key!r} is missing or empty.", key)
            return default
        if type(self[key]) is not kind:
            hint = (
                ' Text that starts with "{" or looks like a number needs quotes.'
                if kind is str
                else ""
            )
            raise self.error(f"{key!r} must be {KINDS.get(kind, 'a mapping')}.{hint}", key)
        value: T = self[key]
        return value

    def choice(self, key: str, options: Collection[str], default: str = REQUIRED) -> str:
        value = self.take(key, str, default)
        if value not in options and value is not default:
            raise self.error(f"{key!r} cannot be {value!r}. {suggestion(value, options)}", key)
        return value

    def section(self, key: str) -> "Section":
        return self.take(key, Section, Section(self.place))

    def several(self, key: str, kind: type[T]) -> list[T]:
        """A list of `kind`, where a single one may stand without brackets."""
        value = self.get(key)
        values = [] if value is None else value if isinstance(value, list) else [value]
        if not all(type(item) is kind for item in values):
            hint = (
                ' A name that starts with "{" or looks like a number needs quotes.'
                if kind is str
                else ""
            )
            raise self.error(
                f"each entry of {key!r} must be {KINDS.get(kind, 'a mapping')}.{hint}", key
            )
        return values

    def over(self, base: "Section") -> "Section":
        """This section's keys laid over another's, mappings within them likewise."""
        merged = Section(self.place)
        merged.update(base)
        merged.places = base.places | self.places
        for key, value in self.items():
            both = isinstance(value, Section) and isinstance(base.get(key), Section)
            merged[key] = value.over(base[key]) if both else value
            if key in CUMULATIVE:
                merged[key] = self.several(key, Section) + base.several(key, Section)
        return merged


def suggestion(word: str, options: Collection[str]) -> str:
    close = difflib.get_close_matches(word, list(options), 1)
    return f"Did you mean {close[0]!r}?" if close else f"Choose from: {', '.join(options)}."


def load(path: Path) -> Section:
    return parse(read_bytes(path), str(path))


def parse(text: bytes | str, origin: str) -> Section:
    import yaml

    events = yaml.parse(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader))
    try:
        next(events)
        documents = [
            _Builder(origin, events).value(next(events), 0)
            for event in events
            if _is(event, "DocumentStart")
        ]
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise ConversionError(
            f"{origin}:{line}: not valid YAML: {error.problem}. Indent with spaces, not tabs, "
            'and put quotes around a name that holds "{".'
        ) from None
    except yaml.YAMLError as error:
        raise ConversionError(
            f"{origin}: not valid YAML: {' '.join(str(error).split())}. Save it as UTF-8."
        ) from None
    documents = [document for document in documents if document is not None]
    if len(documents) != 1 or not isinstance(top := documents[0], Section):
        raise ConversionError(
            f"{origin}: expected one YAML mapping, starting with `version: {VERSION}`."
        )
    if top.take("version", int) != VERSION:
        raise top.error(
            f"this release reads version {VERSION}, not {top['version']}. Upgrade weightport.",
            "version",
        )
    return top


def _is(event: object, *kinds: str) -> bool:
    return type(event).__name__.removesuffix("Event") in kinds


class _Builder:
    def __init__(self, origin: str, events: Iterator[Any]) -> None:
        self.origin, self.events = origin, events
        self.anchors: dict[str, tuple[Any, int, int]] = {}
        self.count = self.deepest = 0

    def place(self, event: Any) -> str:
        return f"{self.origin}:{event.start_mark.line + 1}"

    def until(self, end: str) -> Iterator[Any]:
        while not _is(event := next(self.events), end):
            yield event

    def grow(self, event: Any, count: int, depth: int) -> None:
        self.count, self.deepest = self.count + count, max(self.deepest, depth)
        if self.count > limits.YAML_VALUES:
            raise past_limit(
                self.place(event),
                "the number of values, with aliases expanded,",
                limits.YAML_VALUES,
            )
        if depth > limits.NESTING:
            raise past_limit(self.place(event), "the depth of nesting", limits.NESTING)

    def value(self, event: Any, depth: int) -> Any:
        if _is(event, "Alias"):
            if event.anchor not in self.anchors:
                raise ConversionError(
                    f"{self.place(event)}: the alias *{event.anchor} is not defined before its use."
                )
            value, count, height = self.anchors[event.anchor]
            self.grow(event, count, depth + height)
            return value
        if event.tag is not None:
            raise ConversionError(
                f"{self.place(event)}: a table is plain data. Remove the tag {event.tag}."
            )
        before = self.count
        self.grow(event, 1, depth)
        if _is(event, "Scalar"):
            value = _scalar(event.value) if event.implicit[0] else event.value
        elif _is(event, "SequenceStart"):
            value = [self.value(item, depth + 1) for item in self.until("SequenceEnd")]
        else:
            value = self.mapping(event, depth)
        if event.anchor:
            self.anchors[event.anchor] = value, self.count - before, self.deepest - depth
        return value

    def mapping(self, start: Any, depth: int) -> Section:
        section = Section(self.place(start))
        for key in self.until("MappingEnd"):
            if not _is(key, "Scalar"):
                raise ConversionError(f"{self.place(key)}: a key must be plain text.")
            if key.value in section:
                raise ConversionError(
                    f"{self.place(key)}: the key {key.value!r} is given twice. Keep one."
                )
            section.places[key.value] = self.place(key)
            section[key.value] = self.value(next(self.events), depth + 1)
        return section


def _scalar(text: str) -> Any:
    if text.lower() in WORDS:
        return WORDS[text.lower()]
    return int(text) if INTEGER.fullmatch(text) else float(text) if FLOAT.fullmatch(text) else text
