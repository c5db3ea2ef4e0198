"""Reading a tokenizer that is stored as a serialised Keras layer, with its assets."""

import posixpath
import zipfile
import zlib
from dataclasses import replace
from pathlib import Path
from typing import Any

from ... import limits
from ...tables.tokenizer_classes import TokenizerClass
from ...tables.tokenizer_libraries import TokenizerLibrary
from ...text import json_bytes, parse_json
from ..side_files import SourceFolder
from . import behaviour, choosing, plain_files
from .canonical import AddedToken, CanonicalTokenizer, Json, TokenTable, UntranslatableError
from .shelf import Shelf

LAYER_FILE = "tokenizer.json"
PREPROCESSOR_FILE = "preprocessor.json"
IMAGE_CONVERTER_FILE = "image_converter.json"
ASSETS = "assets/tokenizer"
ARCHIVE_CONFIG = "config.json"
LENGTH_KEYS = ("sequence_length", "encoder_sequence_length")


def place(name: str) -> str:
    """Within a preset's folder."""
    return name if name in (LAYER_FILE, PREPROCESSOR_FILE) else f"{ASSETS}/{name}"


def shelf_of(source: SourceFolder, library: TokenizerLibrary) -> Shelf:
    assets = list(dict.fromkeys(name for item in library.classes for name in item.vocabulary))
    if source.weights and source.weights.suffix == ".keras":
        return Shelf({}, _within_archive(source.weights, assets))
    exact = posixpath.basename(library.exact_file)
    shelf = Shelf.of(source, [LAYER_FILE, PREPROCESSOR_FILE, exact, *assets], place)
    has_tokenizer = any(name != PREPROCESSOR_FILE for name in shelf.names)
    return shelf if has_tokenizer else Shelf({})  # that of a model for images


def _within_archive(path: Path, assets: list[str]) -> dict[str, bytes]:
    """The same files as a preset has. The archive was checked when its weights were read."""
    try:
        with zipfile.ZipFile(path) as archive:
            members = [item for item in archive.infolist() if item.file_size < limits.TEXT_BYTES]
            held = {
                posixpath.basename(item.filename): archive.read(item)
                for item in members
                if item.filename.startswith("assets/")
                and posixpath.basename(item.filename) in assets
            }
            model = parse_json(path, archive.read(ARCHIVE_CONFIG)) if held else {}
    except (zipfile.BadZipFile, zlib.error, KeyError, OSError):
        return {}
    preprocessor = _config_of(model).get("preprocessor")
    if layer := _config_of(preprocessor).get("tokenizer"):
        held |= {PREPROCESSOR_FILE: json_bytes(preprocessor), LAYER_FILE: json_bytes(layer)}
    return held


def _config_of(layer: Any) -> Json:
    config = layer.get("config") if isinstance(layer, dict) else None
    return config if isinstance(config, dict) else {}


def read(shelf: Shelf, library: TokenizerLibrary) -> CanonicalTokenizer:
    preprocessor = _config_of(shelf.json(PREPROCESSOR_FILE))
    layer = shelf.json(LAYER_FILE) or preprocessor.get("tokenizer")
    if not layer:
        raise UntranslatableError(f"there is no {LAYER_FILE}")
    name = str(layer["class_name"])
    if not library.classes_named(name):
        raise UntranslatableError(f"its class {name!r} is not known")
    stated = library.classes_named(name)[0]
    config = preprocessor | _config_of(layer)
    behaviour.require_usual(library.requires, config)
    settings = behaviour.settings_of(stated, config)
    stored = plain_files.read(shelf, stated, library)
    numbered = {
        token: at for key in stated.id_keys for token, at in (config.get(key) or {}).items()
    }
    if numbered:
        vocabulary = TokenTable(stored.vocabulary.ids | numbered, stored.vocabulary.merges)
        stored = replace(stored, vocabulary=vocabulary)
    listed = [AddedToken(0, str(token)) for token in config.get(stated.added_key) or []]
    stored = with_class_tokens(stated, settings, stored, listed)
    tokenizer = behaviour.finished(
        stated,
        settings,
        behaviour.built(stated, settings, stored),
        owner=choosing.owner(library, name),
        from_file=False,
    )
    behaviour.require_working(tokenizer)
    return replace(tokenizer, max_length=length_in(preprocessor))


def length_in(preprocessor_config: Json) -> int | None:
    lengths = [preprocessor_config.get(key) for key in LENGTH_KEYS]
    return next((length for length in lengths if type(length) is int), None)


def with_class_tokens(
    stated: TokenizerClass, settings: Json, stored: CanonicalTokenizer, listed: list[AddedToken]
) -> CanonicalTokenizer:
    """`listed` are those that the layer's config sets apart."""
    roles = {**stored.roles, **stated.tokens}
    if unknown := behaviour.built(stated, settings, stored).model.get("unk_token"):
        roles["unk"] = unknown
    fixed = [*roles.values(), *stated.needs]
    appended = [roles[role] for role in stated.appends]
    lacking = [token for token in fixed if token not in stored.vocabulary.ids]
    if lacking := [token for token in lacking if token not in appended]:
        raise UntranslatableError(f"its vocabulary lacks the token {lacking[0]!r}")
    tokens = [*listed, *(AddedToken(0, token) for token in fixed)]
    return replace(
        behaviour.with_tokens(stored, tokens), roles=roles, gives_segments=stated.gives_segments
    )
