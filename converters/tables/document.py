"""YAML as plain data that remembers its lines, so that every complaint can point at one."""

import re
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from .. import limits
from ..errors import ConversionError, past_limit
from ..text import read_bytes

T = TypeVar("T")
VERSION = 1
REQUIRED: Any = object()
KINDS: dict[type, str] = {
    str: "text",
    int: "a whole number",
    bool: "true or false",
    list: "a list",
}
# YAML 1.2's plain scalars. PyYAML follows 1.1, where 1e-12 is text and a layer named "no" is false.
WORDS = {"true": True, "false": False, "null": None, "~": None, "": None}
INTEGER = re.compile(r"[-+]?(0|[1-9][0-9]{0,18})")
FLOAT = re.compile(r"[-+]?([0-9]+\.[0-9]*|\.[0-9]+|[0-9]+(?=[eE]))([eE][-+]?[0-9]+)?")


class Section(dict[str, Any]):
    """A YAML mapping. A place is `file:line`."""

    def __init__(self, place: str = "") -> None:
        self.place = place
        self.places: dict[str, str] = {}

    def place_of(self, key: str | None) -> str:
        return self.places.get(key or "", self.place)

    def error(self, message: str, key: str | None = None) -> ConversionError:
        return ConversionError(f"{self.place_of(key)}: {message}")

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
            raise self.error(f"{key!r} must be {_in_words(kind)}", key)
        value: T = self[key]
        return value

    def flag(self, key: str, *, default: bool = False) -> bool:
        return self.take(key, bool, default)

    def choice(self, key: str, options: Collection[str], default: str = REQUIRED) -> str:
        value = self.take(key, str, default)
        if value not in options and value is not default:
            raise self.error(f"{key!r} cannot be {value!r}. {suggestion(value, options)}", key)
        return value

    def section(self, key: str) -> "Section":
        return self.take(key, Section, Section(self.place_of(key)))

    def several(self, key: str, kind: type[T]) -> list[T]:
        """A list of `kind`, where a single one may stand without brackets."""
        value = self.get(key)
        if value is None:
            return []
        values = value if isinstance(value, list) else [value]
        if not all(type(item) is kind for item in values):
            raise self.error(f"each entry of {key!r} must be {_in_words(kind)}", key)
        return values

    def changed(self, /, **values: Any) -> "Section":
        """A copy with other values. Sections are shared between tables, so none is edited."""
        copy = self.without()
        copy.update(values)
        return copy

    def without(self, *keys: str) -> "Section":
        copy = Section(self.place)
        copy.places = dict(self.places)
        copy.update({key: value for key, value in self.items() if key not in keys})
        return copy


def _in_words(kind: type) -> str:
    if kind is str:
        return 'text. Text that starts with "{" or looks like a number needs quotes.'
    return f"{KINDS.get(kind, 'a mapping')}."


def file_of(place: str) -> Path:
    return Path(place.rpartition(":")[0])


def plain(value: Any) -> Any:
    """The value with ordinary dictionaries in place of its sections."""
    if isinstance(value, dict):
        return {key: plain(item) for key, item in value.items()}
    if isinstance(value, list):
        return [plain(item) for item in value]
    return value


def suggestion(word: str, options: Collection[str]) -> str:
    import difflib

    close = difflib.get_close_matches(word, list(options), 1)
    return f"Did you mean {close[0]!r}?" if close else f"Choose from: {', '.join(options)}."


def load(path: Path) -> Section:
    return parse(read_bytes(path), str(path))


def documents_in(text: bytes | str, origin: str) -> list[Any]:
    import yaml

    try:
        return _documents(yaml.parse(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader)), origin)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise ConversionError(
            f"{origin}:{line}: not valid YAML: {error.problem}. Indent with spaces, not tabs, "
            'and put quotes around a name that holds "{".'
        ) from None
    except yaml.YAMLError as error:
        cause = " ".join(str(error).split())
        raise ConversionError(f"{origin}: not valid YAML: {cause}. Save it as UTF-8.") from None


def parse(text: bytes | str, origin: str) -> Section:
    documents = documents_in(text, origin)
    if len(documents) != 1 or not isinstance(documents[0], Section):
        raise ConversionError(
            f"{origin}: expected one YAML mapping, starting with `version: {VERSION}`."
        )
    top = documents[0]
    if top.take("version", int) != VERSION:
        raise top.error(
            f"this release reads version {VERSION}, not {top['version']}. Upgrade weightport.",
            "version",
        )
    return top


def _documents(events: Iterator[Any], origin: str) -> list[Any]:
    """The documents of a stream that are not empty."""
    documents = []
    for event in events:
        if _kind_of(event) == "DocumentStartEvent":
            documents.append(_ValueReader(origin, events).value(next(events), 0))
    return [document for document in documents if document is not None]


def _kind_of(event: object) -> str:
    return type(event).__name__


class _Anchored(NamedTuple):
    value: Any
    size: int  # the number of values in it
    height: int  # the levels of nesting in it


class _ValueReader:
    """Builds values from the parser's events, and counts them as aliases multiply them."""

    def __init__(self, origin: str, events: Iterator[Any]) -> None:
        self.origin = origin
        self.events = events
        self.anchors: dict[str, _Anchored] = {}
        self.count = 0
        self.deepest = 0

    def place(self, event: Any) -> str:
        return f"{self.origin}:{event.start_mark.line + 1}"

    def until(self, end: str) -> Iterator[Any]:
        for event in self.events:
            if _kind_of(event) == end:
                return
            yield event

    def grow(self, event: Any, count: int, depth: int) -> None:
        self.count += count
        self.deepest = max(self.deepest, depth)
        if self.count > limits.YAML_VALUES:
            what = "the number of values, with aliases expanded,"
            raise past_limit(self.place(event), what, limits.YAML_VALUES)
        if depth > limits.NESTING:
            raise past_limit(self.place(event), "the depth of nesting", limits.NESTING)

    def value(self, event: Any, depth: int) -> Any:
        kind = _kind_of(event)
        if kind == "AliasEvent":
            return self.alias(event, depth)
        if event.tag is not None:
            raise ConversionError(
                f"{self.place(event)}: a table is plain data. Remove the tag {event.tag}."
            )
        count_before = self.count
        self.grow(event, 1, depth)
        if kind == "ScalarEvent":
            is_unquoted = event.implicit[0]
            value = _scalar(event.value) if is_unquoted else event.value
        elif kind == "SequenceStartEvent":
            value = [self.value(item, depth + 1) for item in self.until("SequenceEndEvent")]
        else:
            value = self.mapping(event, depth)
        if event.anchor:
            size = self.count - count_before
            self.anchors[event.anchor] = _Anchored(value, size, height=self.deepest - depth)
        return value

    def alias(self, event: Any, depth: int) -> Any:
        if event.anchor not in self.anchors:
            raise ConversionError(
                f"{self.place(event)}: the alias *{event.anchor} is not defined before its use."
            )
        anchored = self.anchors[event.anchor]
        self.grow(event, anchored.size, depth + anchored.height)
        return anchored.value

    def mapping(self, start: Any, depth: int) -> Section:
        section = Section(self.place(start))
        for key in self.until("MappingEndEvent"):
            if _kind_of(key) != "ScalarEvent":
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
    if INTEGER.fullmatch(text):
        return int(text)
    if FLOAT.fullmatch(text):
        return float(text)
    return text
