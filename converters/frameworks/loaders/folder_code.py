"""Keeps a loader from running the Python files that lie in a checkpoint's folder.

`trust_remote_code=False` is not enough: mindone, and some releases of transformers, take a local
custom_generate/generate.py for trusted. To run a file they must first open it, so that is refused.
"""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from ..allowed_code import ForbiddenCode

CODE_SUFFIXES = (".py", ".pyc")
OUR_FOLDER = str(Path(__file__).parent.parent)
_guarded: list[Path] = []
_pickles_guarded: list[bool] = []


@contextmanager
def unreadable_in(folder: Path) -> Iterator[None]:
    _guarded.append(folder.resolve())
    try:
        yield
    finally:
        _guarded.pop()


@contextmanager
def without_pickled_code() -> Iterator[None]:
    """Some tokenizers unpickle a file of the folder, as one of paddlenlp's does its word list."""
    _pickles_guarded.append(True)
    try:
        yield
    finally:
        _pickles_guarded.pop()


def _refuse_code(event: str, arguments: tuple[Any, ...]) -> None:
    if event == "pickle.find_class" and _pickles_guarded:
        module, name = arguments
        # transformers copies a tokenizer's own steps by pickling them.
        is_own_step = module in ("tokenizers.pre_tokenizers", "tokenizers.decoders")
        if not is_own_step or not name.isalpha():
            raise ForbiddenCode(f"{module}.{name}", "a tokenizer's pickle may hold only data")
    if event != "open" or not _guarded or isinstance(arguments[0], int):
        return
    name = os.fsdecode(arguments[0])
    if name.endswith(CODE_SUFFIXES) and _lies_in(_guarded[-1], Path(name)):
        raise PermissionError(f"{name} is code, and a checkpoint may run none")


def _lies_in(folder: Path, file: Path) -> bool:
    """An interpreter may be installed within the folder, and its own modules do not count."""
    # Links are not followed within the folder: in the Hub's cache every file is one.
    holders = [parent.resolve() for parent in file.absolute().parents]
    installed = [Path(entry).resolve() for entry in (*sys.path, OUR_FOLDER)]
    is_installed = any(folder in entry.parents and entry in holders for entry in installed)
    return folder in holders and not is_installed


sys.addaudithook(_refuse_code)
