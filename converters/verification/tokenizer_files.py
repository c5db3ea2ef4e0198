"""Whether a folder has a tokenizer, and whether its library may be left to read that."""

import os
import re
import zipfile
from collections.abc import Iterator
from pathlib import Path

from .. import limits
from ..errors import ConversionError
from ..formats.containment import inside
from ..frameworks.loaders import LOADERS
from ..pipeline import usage
from ..text import parse_json, read_bytes

# The files whose keys become the arguments of a tokenizer's class.
ARGUMENT_FILES = ("tokenizer_config.json", "special_tokens_map.json")
# Keys that hold tokens, or that only record where the tokenizer once lay.
NEVER_OPENED = re.compile(r".*_tokens?|added_tokens_decoder|name_or_path|special_tokens_map_file")
ADDRESS = re.compile(r"\w+://")
SUBFOLDERS = ("assets/*", "additional_chat_templates")
# What release 0.1.0 copied from a source to its output, whatever the two libraries were.
COPIED_BY_FIRST_RELEASE = (
    *("tokenizer.json", "tokenizer_config.json", "special_tokens_map.json", "added_tokens.json"),
    *("chat_template.jinja", "vocab.txt", "vocab.json", "merges.txt"),
    *("spiece.model", "tokenizer.model"),
)
FIRST_RELEASE_ASIDE = "assets/transformers"


def has_tokenizer(path: Path, library: str) -> bool:
    if not path.is_dir():
        with zipfile.ZipFile(path) as archive:
            return any(re.match("assets/.*tokenizer/.", name) for name in archive.namelist())
    return any(any(path.glob(pattern)) for pattern in LOADERS[library].tokenizer_files)


def reason_to_withhold(path: Path) -> str | None:
    """Why the library's loader is not given this folder, as a clause about the tokenizer.

    The loaders follow links, and paths and addresses in their configs, partly in compiled code.
    """
    if not path.is_dir():
        return None
    for pattern in ("*", *(f"{subfolder}/*" for subfolder in SUBFOLDERS)):
        for file in sorted(path.glob(pattern)):
            if file.exists() and not file.is_dir() and not _is_inside(path, file):
                return f"{file.relative_to(path).as_posix()} leads outside its folder"
    for name, key, value in _arguments(path):
        if ADDRESS.match(value) or _names_a_file_outside(path, value):
            return f"{key} in its {name} leads outside its folder"
        if key == "tokenizer_class" and "Tokenizer" not in value:
            return f"its {name} names {value}, which is no tokenizer"
    return None


def _arguments(folder: Path) -> Iterator[tuple[str, str, str]]:
    """Each text that a loader may take for a path or a class, with its file and its key."""
    documents = {name: _read(folder / name) for name in ARGUMENT_FILES}
    documents["config.json"] = {
        key: value
        for key, value in _read(folder / "config.json").items()
        if key in ("tokenizer_class", "configuration_files")
    }
    for file in sorted(folder.glob("tokenizer*.json")):
        model = _read(file).get("model")
        if isinstance(model, dict) and isinstance(model.get("vocab"), str):
            yield file.name, "vocab", model["vocab"]
    for name, document in documents.items():
        for key, value in document.items():
            if not NEVER_OPENED.fullmatch(key):
                yield from ((name, key, text) for text in _texts_in(value))


def _read(file: Path) -> dict[str, object]:
    return parse_json(file.name, read_bytes(file, limits.HEADER_BYTES)) if file.is_file() else {}


def _texts_in(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for part in value.values() if isinstance(value, dict) else value:
            yield from _texts_in(part)


def _names_a_file_outside(folder: Path, text: str) -> bool:
    """Many configs hold a path of their author's machine, which is harmless if nothing is there."""
    # os.path, unlike pathlib, takes any text and answers False for what cannot be a path.
    for place in (os.path.expanduser(text), os.path.join(folder, text)):
        is_there = os.path.exists(place) and not os.path.isdir(place)
        if is_there and not _is_inside(folder, Path(place).absolute()):
            return True
    return False


def _is_inside(folder: Path, file: Path) -> bool:
    try:
        inside(folder, file.relative_to(folder).as_posix(), folder)
    except (ValueError, ConversionError):
        return False
    return True


def is_of_first_release(output: Path, source: Path) -> bool:
    """Whether the output has plain copies of the source's files, and no sign of a translation."""
    lines = output / usage.FILE
    if lines.is_file() and usage.MARK.strip().encode() in read_bytes(lines):
        return False
    ours, theirs = _first_release_copies(source), _first_release_copies(output)
    return bool(ours) and ours == theirs


def _first_release_copies(folder: Path) -> dict[str, bytes]:
    aside = folder / FIRST_RELEASE_ASIDE
    holder = aside if aside.is_dir() else folder
    files = [holder / name for name in COPIED_BY_FIRST_RELEASE]
    return {file.name: file.read_bytes() for file in files if file.is_file()}
