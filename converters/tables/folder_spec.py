"""The files of the folder that a library opens."""

from collections.abc import Mapping
from pathlib import PurePosixPath, PureWindowsPath
from typing import NamedTuple

from ..frameworks.known import WRITTEN_FORMATS
from .document import Section
from .expressions import Expression
from .names import KnownNames
from .templates import JsonTemplate

KEYS = (
    *("format", "mark", "weights", "shards", "head_weights", "head_config"),
    *("companions", "copies", "documents", "texts"),
)
# What a document sees besides a config's template: the written config, the names of the source's
# tokenizer files, and its tokenizer_config.json. A base table's may also count the labels.
DOCUMENT_NAMES = ("config", "companions", "tokenizer", "num_labels")
# It also sees what was carried beside the weights. Each is null where the source has none.
CARRIED_NAMES = (
    *("text_preprocessor", "image_preprocessor", "generation", "labels"),
    *("image", "image_usage", "audio", "keras_sampler"),
)


class DocumentSpec(NamedTuple):
    file: str
    when: Expression
    content: JsonTemplate


class FolderSpec(NamedTuple):
    """Each name is relative to the folder, and empty where the table does not give it."""

    format: str
    mark: str  # what the library's safetensors files give as their format
    weights: str
    takes_shards: bool
    head_weights: str
    head_config: str
    companions: str  # the subfolder for the source's tokenizer files
    copies: Mapping[str, str]  # a further name for one of those files
    documents: tuple[DocumentSpec, ...]
    texts: Mapping[str, str]

    def aside(self, name: str) -> str:
        """Where the folder has one of Hugging Face's tokenizer or preprocessor files."""
        return f"{self.companions}/{name}" if self.companions else name


def compile_folder(entry: Section, known: KnownNames) -> FolderSpec:
    entry.allow(*KEYS)
    known = known.including([*DOCUMENT_NAMES, *CARRIED_NAMES])
    return FolderSpec(
        format=entry.choice("format", WRITTEN_FORMATS, ""),
        mark=entry.take("mark", str, ""),
        weights=_file_name(entry, "weights"),
        takes_shards=entry.flag("shards"),
        head_weights=_file_name(entry, "head_weights"),
        head_config=_file_name(entry, "head_config"),
        companions=_file_name(entry, "companions"),
        copies=_by_file_name(entry.section("copies")),
        documents=tuple(_document(item, known) for item in entry.several("documents", Section)),
        texts=_by_file_name(entry.section("texts")),
    )


def _document(entry: Section, known: KnownNames) -> DocumentSpec:
    entry.allow("file", "when", "content")
    file = within_folder(entry.take("file", str), entry, "file")
    return DocumentSpec(
        file, known.condition(entry), known.json(entry.section("content"), entry.place)
    )


def _file_name(entry: Section, key: str) -> str:
    name = entry.take(key, str, "")
    return name and within_folder(name, entry, key)


def _by_file_name(entry: Section) -> dict[str, str]:
    return {within_folder(name, entry, name): entry.take(name, str) for name in entry}


def within_folder(name: str, entry: Section, key: str) -> str:
    readings = (PurePosixPath(name), PureWindowsPath(name))
    if not name or any(path.anchor or ".." in path.parts for path in readings):
        raise entry.error(f"{name!r} is not a name within the output folder.", key)
    return name
