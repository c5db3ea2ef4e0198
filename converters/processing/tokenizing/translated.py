"""A tokenizer in the files of a target's library."""

from dataclasses import dataclass, field, replace

from ...tables.layout import Layout
from ...tables.tokenizer_libraries import (
    BARE,
    PRETRAINED,
    TokenizerLibrary,
    library_of,
    usual_library,
)
from ..side_files import SideFiles
from . import bare, disagreements, pipeline_file, preset_output, pretrained_output
from .canonical import CanonicalTokenizer, UntranslatableError
from .disagreements import TokenizerLimit
from .finding import TokenizerSource
from .preset_output import PresetTokenizer
from .pretrained import TokenizerReading
from .pretrained_output import TokenizerOutput
from .shelf import Shelf


@dataclass(kw_only=True)
class TranslatedTokenizer:
    files: SideFiles
    limits: list[TokenizerLimit] = field(default_factory=list)
    # The lines that define `tokenizer`, or none if the library has no working one.
    load: list[str] = field(default_factory=list)
    corrections: list[str] = field(default_factory=list)
    in_preset: PresetTokenizer | None = None
    is_copy: bool = False


def translated(
    source: TokenizerSource, reading: TokenizerReading, layout: Layout
) -> TranslatedTokenizer:
    library = library_of(layout.library)
    has_own_form = library.files != PRETRAINED
    # A library with a form of its own keeps the files of transformers too, for the way back.
    output = _pretrained(source, reading, usual_library() if has_own_form else library, layout)
    result = TranslatedTokenizer(files=_put_aside(output.files, layout), load=list(library.load))
    result.is_copy = output.is_copy and not has_own_form
    computes = output.computes
    if library.files == BARE:
        computes = _add_bare(result, reading.tokenizer, library) or computes
    elif has_own_form:
        computes = _add_preset(result, reading.tokenizer, library, layout) or computes
    if reading.in_library and library is not source.library:
        result.limits = disagreements.limits(reading.tokenizer, computes) + [
            replace(limit, owner=f"Unlike the output, {limit.owner}")
            for limit in disagreements.limits(reading.tokenizer, reading.in_library)
        ]
    else:
        result.limits = disagreements.limits(reading.tokenizer, computes)
    return result


def _pretrained(
    source: TokenizerSource, reading: TokenizerReading, library: TokenizerLibrary, layout: Layout
) -> TokenizerOutput:
    shelf = source.shelf if reading.uses_shelf else Shelf({})
    saved_by = source.library if source.library.files == PRETRAINED else usual_library()
    arguments = reading.tokenizer, shelf, library, layout.family.lineage
    copied = pretrained_output.as_it_is(*arguments) if saved_by.table in library.opens else None
    output = copied or pretrained_output.written(*arguments)
    if reading.own_chat_form:
        own_file = source.library.chat.own_file
        if own_file in shelf:
            output.files.copies[own_file] = shelf.paths[own_file]
        if library is not source.library or not (copied or own_file in shelf):
            output.files.warnings.append(
                f"The chat template is in a form that only {source.library.name} reads, and is not "
                "translated. Write it as one Jinja text, and set it as tokenizer.chat_template."
            )
    return output


def _put_aside(files: SideFiles, layout: Layout) -> SideFiles:
    aside = layout.folder.aside
    return replace(
        files,
        documents={aside(name): data for name, data in files.documents.items()},
        copies={aside(name): path for name, path in files.copies.items()},
    )


def _add_bare(
    result: TranslatedTokenizer, wanted: CanonicalTokenizer, library: TokenizerLibrary
) -> CanonicalTokenizer | None:
    output = bare.written(wanted, library)
    if output is None:
        result.files.warnings.append(
            f"The {wanted.kind_in_words} tokenizer is written in transformers' files, and not in "
            f"those of {library.name}."
        )
        return None
    documents = output.files.documents
    result.files.documents |= {
        name: data for name, data in documents.items() if name not in result.files.copies
    }
    return output.computes


def _add_preset(
    result: TranslatedTokenizer,
    wanted: CanonicalTokenizer,
    library: TokenizerLibrary,
    layout: Layout,
) -> CanonicalTokenizer | None:
    try:
        packing = library.beside(layout.constants["model"])
        in_preset = preset_output.written(wanted, packing, layout.family.lineage)
    except (UntranslatableError, ModuleNotFoundError) as error:
        result.load = []
        result.files.warnings.append(
            f"The output has no tokenizer that {library.name} loads: {error}. transformers' "
            f"AutoTokenizer opens the one in {layout.folder.companions or '.'}/."
        )
        return None
    result.in_preset = in_preset
    result.files.documents |= in_preset.documents
    computes = in_preset.chosen.computes
    # Every class has quirks, so there is always something to correct.
    unwrapped = replace(wanted, wrapping=None, post_processor=None)
    result.files.documents[library.exact_file] = pipeline_file.written(unwrapped)
    result.corrections = list(library.correction)
    return computes
