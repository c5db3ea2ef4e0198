"""The tokenizer files that a source has, by name, each read once."""

import codecs
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Any, TypeVar

from ... import limits
from ...tables.tokenizer_libraries import TokenizerLibrary, common, usual_library
from ...text import parse_json, read_bytes
from ..side_files import SourceFolder
from .canonical import Json, UntranslatableError

T = TypeVar("T")
PIPELINE_FILE = "tokenizer.json"
CONFIG_FILE = "tokenizer_config.json"
SPECIAL_TOKENS_FILE = "special_tokens_map.json"
ADDED_TOKENS_FILE = "added_tokens.json"
CHAT_FILE = "chat_template.jinja"
CHAT_FOLDER = "additional_chat_templates"


class Shelf:
    def __init__(self, paths: Mapping[str, Path], held: Mapping[str, bytes] | None = None) -> None:
        """`held` are those that lie within an archive, and so have no path."""
        self.paths = dict(paths)
        self._contents = dict(held or {})
        self._parsed: dict[object, Any] = {}
        self.names = [*self.paths, *self._contents]

    @classmethod
    def of(
        cls, source: SourceFolder, names: Iterable[str], place: Callable[[str], str] = str
    ) -> "Shelf":
        found = {name: source.find(place(name)) for name in names}
        return cls({name: path for name, path in found.items() if path})

    def __contains__(self, name: str) -> bool:
        return name in self.names

    def data(self, name: str) -> bytes:
        if name not in self:
            raise UntranslatableError(f"there is no {name}")
        if name not in self._contents:
            self._contents[name] = read_bytes(self.paths[name], limits.HEADER_BYTES)
        return self._contents[name]

    def text(self, name: str) -> str:
        try:
            return self.data(name).decode("utf-8-sig").replace("\r\n", "\n")
        except UnicodeDecodeError:
            raise UntranslatableError(f"{name} is not in UTF-8") from None

    def json(self, name: str) -> Json:
        """Empty if there is no such file."""
        if name not in self:
            return {}
        return self.once(name, lambda: parse_json(name, self.data(name)))

    def once(self, key: object, make: Callable[[], T]) -> T:
        if key not in self._parsed:
            self._parsed[key] = make()
        made: T = self._parsed[key]
        return made

    @property
    def is_clean(self) -> bool:
        """Whether libraries read the files as we did. None of them expects a byte order mark."""
        marks = (codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
        return not any(data.startswith(marks) for data in self._contents.values())


def pretrained_shelf(source: SourceFolder, library: TokenizerLibrary) -> Shelf:
    """The files in Hugging Face's manner, which some layouts keep aside."""
    aside = source.layout.folder.aside
    named_templates = sorted((source.path / aside(CHAT_FOLDER)).glob("*.jinja"))
    names = [PIPELINE_FILE, CONFIG_FILE, SPECIAL_TOKENS_FILE, ADDED_TOKENS_FILE, CHAT_FILE]
    names += [f"{CHAT_FOLDER}/{path.name}" for path in named_templates]
    names += filter(None, [library.chat.own_file, *common().companions])
    for item in (*library.classes, *usual_library().classes):
        names += item.vocabulary
    return Shelf.of(source, dict.fromkeys(names), aside)
