"""Image and audio preprocessing, generation settings and labels, from one library to another."""

from ...planning.from_canonical import LibraryModel
from ..side_files import SideFiles, SourceFolder

NAMES = ("preprocessor_config.json", "generation_config.json")


def carry(source: SourceFolder | None, model: LibraryModel) -> SideFiles:
    """`source` is None for a live model."""
    if source is None:
        return SideFiles()
    found = {name: source.find(source.layout.folder.aside(name)) for name in NAMES}
    aside = model.layout.folder.aside
    return SideFiles(copies={aside(name): path for name, path in found.items() if path})
