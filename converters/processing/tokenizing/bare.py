"""Folders that hold a vocabulary and no settings, as the models' first releases do."""

from dataclasses import replace

from ...tables.tokenizer_classes import BYTE_LEVEL, WORDPIECE
from ...tables.tokenizer_libraries import TokenizerLibrary
from ..side_files import SideFiles
from . import behaviour, choosing, plain_files, preset
from .canonical import CanonicalTokenizer
from .pretrained import TokenizerReading, is_cased
from .pretrained_output import TokenizerOutput
from .shelf import CONFIG_FILE, Shelf


def read(shelf: Shelf, library: TokenizerLibrary) -> TokenizerReading | None:
    stated = next((item for item in library.classes if plain_files.are_there(shelf, item)), None)
    if stated is None:
        return None
    stored = plain_files.read(shelf, stated, library)
    settings = dict(stated.settings)
    notes = []
    if stated.casing:
        lowers = settings[stated.casing] = not is_cased(stored)
        notes.append(
            f"No file states the tokenizer's casing. {stated.vocabulary[0]} has "
            f"{'no capitals, so the output lowers' if lowers else 'capitals, so the output keeps'} "
            f"a text's case. If the model was trained otherwise, put a {CONFIG_FILE} beside it "
            f'that holds {{"{stated.casing}": {"false" if lowers else "true"}}}.'
        )
    stored = preset.with_class_tokens(stated, settings, stored, listed=[])
    tokenizer = behaviour.finished(
        stated,
        settings,
        behaviour.built(stated, settings, stored),
        owner=choosing.owner(library, stated.name),
        from_file=False,
    )
    return TokenizerReading(tokenizer=tokenizer, notes=notes)


def written(wanted: CanonicalTokenizer, library: TokenizerLibrary) -> TokenizerOutput | None:
    """None if the library's code has no tokenizer of this kind that we write."""
    if wanted.kind not in (WORDPIECE, BYTE_LEVEL):
        return None
    fitting = [stated for stated in library.classes if stated.takes(wanted.kind)]
    if not fitting:
        return None
    chosen = choosing.rebuilt_by(fitting[0], library, {}, wanted)
    documents = plain_files.written(wanted.kind, wanted.vocabulary, chosen.stated.vocabulary)
    # What goes around a text is up to the scripts that call it.
    computes = replace(chosen.computes, wrapping=wanted.wrapping)
    return TokenizerOutput(files=SideFiles(documents=documents), computes=computes)
