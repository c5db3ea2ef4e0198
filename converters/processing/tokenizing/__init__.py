"""Tokenizers, from one library's files to another's."""

from pathlib import Path

from ...planning.from_canonical import LibraryModel
from ..side_files import SideFiles, SourceFolder

NAMES = (
    *("tokenizer.json", "tokenizer_config.json", "special_tokens_map.json", "added_tokens.json"),
    *("chat_template.jinja", "vocab.txt", "vocab.json", "merges.txt"),
    *("spiece.model", "tokenizer.model"),
)


def carry(source: SourceFolder | None, model: LibraryModel) -> SideFiles:
    """`source` is None for a live model."""
    return SideFiles(copies=as_they_are(NAMES, source, model))


def as_they_are(
    names: tuple[str, ...], source: SourceFolder | None, model: LibraryModel
) -> dict[str, Path]:
    if source is None:
        return {}
    found = {name: source.find(source.layout.folder.aside(name)) for name in names}
    return {model.layout.folder.aside(name): path for name, path in found.items() if path}
