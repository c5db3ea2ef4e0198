"""The two ends of a conversion, as the parts of this package see them."""

import json
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from ... import limits
from ...errors import ConversionError
from ...planning import run_files
from ...planning.config_files import USUAL_FILE
from ...planning.from_canonical import LibraryModel
from ...tables import preprocessing_table
from ...tables.expressions import Scope
from ...tables.family_settings import Config
from ...tables.preprocessing_table import PreprocessingTable
from ...text import parse_json, read_bytes, read_json
from ..side_files import SideFiles, SourceFolder


@dataclass(frozen=True)
class Passage:
    source: SourceFolder | None
    model: LibraryModel

    @property
    def source_library(self) -> str:
        return self.source.layout.library if self.source else preprocessing_table.CANONICAL_LIBRARY

    @property
    def target_library(self) -> str:
        return self.model.layout.library

    @property
    def source_table(self) -> PreprocessingTable:
        return preprocessing_table.for_library(self.source_library)

    @property
    def target_table(self) -> PreprocessingTable:
        return preprocessing_table.for_library(self.target_library)

    def find(self, name: str) -> Path | None:
        return self.source.find(name) if self.source else None

    def find_aside(self, name: str) -> Path | None:
        """One of transformers' files, where the source's library keeps those."""
        return self.find(self.source.layout.folder.aside(name)) if self.source else None

    def read_within(self, suffix: str, name: str) -> Config | None:
        """A JSON file within the checkpoint, if that is an archive with this suffix."""
        archive = self.source.weights if self.source else None
        if archive is None or archive.suffix != suffix:
            return None
        import zipfile

        try:
            with zipfile.ZipFile(archive) as opened, opened.open(name) as member:
                return parse_json(archive, member.read(limits.TEXT_BYTES))
        except (KeyError, OSError, zipfile.BadZipFile):  # weights alone, or a folder of this name
            return None

    @cached_property
    def has_own_config(self) -> bool:
        """Or else the user gave one, or there is none."""
        origin = self.model.config.origin
        return bool(self.source and isinstance(origin, Path) and origin.parent == self.source.path)

    @cached_property
    def config_file(self) -> Config:
        """The config as its library wrote it. The canonical one may lack keys, or be older."""
        origin = self.model.config.origin
        # A config that was read from the tensors has them as its origin.
        if not isinstance(origin, Path) or (self.source and origin == self.source.weights):
            return {}
        return (
            run_files.own_keys(origin) if origin.suffix in run_files.SUFFIXES else read_json(origin)
        )

    @cached_property
    def config(self) -> Config:
        return self._replaced() | self.model.config.content | self.config_file

    def _replaced(self) -> Config:
        """What the source's own config says of preprocessing, where the user gave another."""
        keys = self.source_table.in_config
        if self.has_own_config or not keys:
            return {}
        try:
            path = self.find(USUAL_FILE)
            own = read_json(path) if path else {}
        except ConversionError:  # which is a reason to give another
            return {}
        return {key: own[key] for key in keys if key in own}

    def own_keys(self) -> Config:
        """Keys of the config that pass only between two folders of one library."""
        if self.source_library != self.target_library:
            return {}
        keys = self.target_table.own_keys
        return {key: self.config_file[key] for key in keys if key in self.config_file}


def open_scope(*layers: Mapping[str, Any]) -> Scope:
    """A later layer wins, but not with a null. What no layer has is null."""
    scope: dict[str, Any] = defaultdict(lambda: None)
    for layer in layers:
        scope.update({key: value for key, value in layer.items() if value is not None})
    return scope


def unchanged(name: str, path: Path) -> SideFiles:
    """A JSON file that has been read. The libraries' readers take only plain UTF-8."""
    data = read_bytes(path)
    encoding = json.detect_encoding(data)
    if encoding == "utf-8":
        return SideFiles(copies={name: path})
    return SideFiles(documents={name: data.decode(encoding).encode()}, translated=[path])
