"""What a conversion writes for a tokenizer, and what it says of it."""

from itertools import groupby

from ...errors import ConversionError
from ...planning.from_canonical import LibraryModel
from ...tables.family import BASE
from ...tables.layout import Layout
from ...tables.tokenizer_libraries import common, library_of
from ..side_files import SideFiles, SourceFolder
from . import chat, preset
from .canonical import CanonicalTokenizer, Json, UntranslatableError
from .disagreements import TokenizerLimit, seen_wrapping
from .finding import TokenizerSource
from .preset_task import add_preprocessor
from .shelf import CHAT_FILE
from .translated import TranslatedTokenizer, translated

# The files are anyone's JSON. These are what a value of the wrong shape raises.
MISSHAPEN = (LookupError, TypeError, ValueError, AttributeError, OverflowError, RecursionError)
UNREADABLE = (UntranslatableError, ConversionError, ModuleNotFoundError, *MISSHAPEN)
# What the tokenizer feeds. The limit of another input, such as a decoder's, is not the text's.
TEXT_INPUT = "input_ids"


def carried(folder: SourceFolder | None, model: LibraryModel, prepared: SideFiles) -> SideFiles:
    source = TokenizerSource.found_in(folder) if folder else None
    if source is None:
        return SideFiles(warnings=_of_having_none(folder, model.layout))
    try:
        return _translated(source, model, prepared)
    except UNREADABLE as error:
        return _copied(source, model.layout, error)


def known_limits(folder: SourceFolder, layout: Layout) -> list[TokenizerLimit]:
    source = TokenizerSource.found_in(folder)
    try:
        return translated(source, source.read(), layout).limits if source else []
    except UNREADABLE:
        return []


def _translated(source: TokenizerSource, model: LibraryModel, prepared: SideFiles) -> SideFiles:
    reading = source.read()
    tokenizer = reading.tokenizer
    result = translated(source, reading, model.layout)
    settings = model.config.settings
    lengths = [tokenizer.max_length, *(settings.get(name) for name in common().positions)]
    inputs = model.config.family.inputs(model.config.scope(model.head))
    lengths += [item.longest for item in inputs if item.name == TEXT_INPUT]
    longest = min((length for length in lengths if length), default=None)
    preprocessor = add_preprocessor(result, tokenizer, model, longest, prepared)

    files = result.files
    files.translated += source.own.paths.values()
    if reading.uses_shelf:
        files.translated += source.shelf.paths.values()
    files.carried.append(f"a {tokenizer.kind_in_words} tokenizer")
    if tokenizer.chat_templates:
        files.carried.append("a chat template")
    if not result.is_copy:
        files.warnings += reading.rewriting_notes
    files.warnings += [*reading.notes, *_of_limits(result)]
    files.facts["text_preprocessor"] = None if model.head == BASE else preprocessor
    if result.load:
        files.facts["tokenizer_usage"] = _usage(tokenizer, result, model.layout, longest)
    return files


def _of_limits(result: TranslatedTokenizer) -> list[str]:
    if not result.limits:
        return []
    sentences = " ".join(
        f"{owner} {'. It '.join(limit.what for limit in limits)}."
        for owner, limits in groupby(result.limits, key=lambda limit: limit.owner)
    )
    remedy = ""
    if result.corrections:
        remedy = " The lines under `usage` correct how a text is split."
    return [f"Some texts get other ids than in the source. {sentences}{remedy}"]


def _usage(
    tokenizer: CanonicalTokenizer, result: TranslatedTokenizer, layout: Layout, longest: int | None
) -> Json:
    wrapping = seen_wrapping(tokenizer)
    has_chat = chat.DEFAULT in tokenizer.chat_templates
    return {
        "load": [*result.load, *result.corrections],
        "corrections": result.corrections,
        "start_ids": wrapping.start_ids,
        "end_ids": wrapping.end_ids,
        "between_ids": wrapping.between_ids,
        "pair_segment": wrapping.second_segment,
        "pad_id": tokenizer.role_id("pad"),
        "mask_id": tokenizer.role_id("mask"),
        "mask_token": tokenizer.roles.get("mask"),
        "max_length": longest,
        "special_tokens": {f"{role}_token": token for role, token in tokenizer.roles.items()},
        "chat_template_file": layout.folder.aside(CHAT_FILE) if has_chat else None,
    }


def _of_having_none(folder: SourceFolder | None, layout: Layout) -> list[str]:
    """A source of the same library has the same fault, so nothing changes for its user."""
    library = library_of(layout.library)
    if not library.invents_vocabulary or not library.usual_name(layout.family.lineage):
        return []
    if folder is None or library_of(folder.layout.library) is library:
        return []
    return [
        f"The source has no tokenizer, so the output has none. {library.name} may then make up a "
        "vocabulary of a few tokens, and give every text the same answer. Save the model's "
        "tokenizer into the output with its save_pretrained()."
    ]


def _copied(source: TokenizerSource, layout: Layout, error: Exception) -> SideFiles:
    library = library_of(layout.library)
    copies = {layout.folder.aside(name): path for name, path in source.shelf.paths.items()}
    # Another library would take a file of the same name for its own.
    apart = "" if library is source.library else f"assets/{source.library.table}/"
    copies |= {apart + preset.place(name): path for name, path in source.own.paths.items()}
    cause = str(error).removesuffix(".")
    if isinstance(error, MISSHAPEN):
        cause = f"its files are not as {source.library.name} saves them ({error!r:.100})"
    outcome = "The output has none."
    if copies:
        outcome = (
            f"Its files are copied as they are, and {library.name} may not load them, or may give "
            f"other ids: {', '.join(copies)}."
        )
    return SideFiles(
        copies=copies, warnings=[f"The tokenizer could not be translated: {cause}. {outcome}"]
    )
