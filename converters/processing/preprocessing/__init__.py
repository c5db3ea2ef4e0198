"""Image and audio preprocessing, generation settings and labels, from one library to another."""

from ...errors import ConversionError
from ...planning.from_canonical import LibraryModel
from ..side_files import SideFiles, SourceFolder
from . import generation, labels, processors
from .passage import Passage

# transformers' files. They travel as they are, unless a translation takes their place.
NAMES = ("preprocessor_config.json", generation.FILE)
PARTS = {
    "preprocessing": processors.carry,
    "generation settings": generation.carry,
    "labels": labels.carry,
}


def carry(source: SourceFolder | None, model: LibraryModel) -> SideFiles:
    """`source` is None for a live model."""
    passage = Passage(source, model)
    files = SideFiles(config=passage.own_keys())
    for name in NAMES:
        if path := passage.find_aside(name):
            files.copies[model.layout.folder.aside(name)] = path
            files.translated.append(path)
    for what, carry_part in PARTS.items():
        try:
            files.add(carry_part(passage))
        except ConversionError as error:
            files.warnings.append(
                f"The source's {what} could not be translated for {model.layout.library}, so "
                f"the output may lack or misread them: {error}"
            )
    return files
