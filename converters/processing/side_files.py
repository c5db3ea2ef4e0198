"""The files that travel beside a model's tensors: those of the source, and those to be written."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from ..planning.plan import Traced
from ..tables.layout import Layout


@dataclass(frozen=True, kw_only=True)
class SourceFolder:
    """The folder that a source's weights lie in."""

    path: Path
    weights: Path | None = None  # the checkpoint's own file
    layout: Layout  # that of the library whose folder it is
    # From a name within the folder to its path. Refuses a link that leads out of the folder.
    contained: Callable[[str], Path]

    def find(self, name: str) -> Path | None:
        return self.contained(name) if (self.path / name).is_file() else None


@dataclass(kw_only=True)
class SideFiles:
    """Each name is relative to the output's folder."""

    documents: dict[str, bytes] = field(default_factory=dict)
    copies: dict[str, Path] = field(default_factory=dict)
    # Further files of tensors, each written as safetensors.
    weights: dict[str, Mapping[str, Traced]] = field(default_factory=dict)
    # Keys to lay over the output's config.
    config: dict[str, Any] = field(default_factory=dict)
    # The source's files whose content the documents hold, so that none is named as left out.
    translated: list[Path] = field(default_factory=list)
    # For the report: what was carried, each in a few words, such as "a WordPiece tokenizer".
    carried: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    # JSON values, by the names under which a layout's documents and the usage lines see them.
    facts: dict[str, Any] = field(default_factory=dict)

    def add(self, other: "SideFiles") -> None:
        """Where both have a file, the other's counts, whether it is written or copied."""
        for name in (*other.documents, *other.copies):
            self.documents.pop(name, None)
            self.copies.pop(name, None)
        self.documents |= other.documents
        self.copies |= other.copies
        self.weights |= other.weights
        self.config |= other.config
        self.translated += other.translated
        self.carried += other.carried
        self.warnings += other.warnings
        self.facts |= other.facts
