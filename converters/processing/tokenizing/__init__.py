"""Tokenizers, from one library's files to another's, through one canonical form."""

from ...planning.from_canonical import LibraryModel
from ..side_files import SideFiles, SourceFolder
from .carriage import carried, known_limits
from .disagreements import TokenizerLimit

__all__ = ["TokenizerLimit", "carry", "limits_between"]


def carry(
    source: SourceFolder | None, model: LibraryModel, prepared: SideFiles | None = None
) -> SideFiles:
    """`source` is None for a live model. `prepared` has the preprocessing of its other inputs."""
    files = SideFiles(facts={"text_preprocessor": None, "tokenizer_usage": None})
    files.add(carried(source, model, prepared or SideFiles()))
    return files


def limits_between(source: SourceFolder, output: SourceFolder) -> list[TokenizerLimit]:
    """Those that converting `source` to the library of `output` warns of.

    The output's files play no part, so that a fault in them cannot excuse itself.
    """
    return known_limits(source, output.layout)
