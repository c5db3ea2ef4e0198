"""One side's own tokenizer, loaded by its own library in that side's process."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, Literal, NamedTuple

from ..errors import ConversionError
from ..frameworks.loaders import LOADERS
from . import own_loader, tokenizer_files
from .own_loader import NotLoadable
from .processes import LibraryFailure
from .sides import Side

# With no vocabulary to read, transformers 5 makes one up: the special tokens, and at most a space.
MOST_MADE_UP = 1


class NoTokenizer(NamedTuple):
    # "untried" is no fault of the folder's: a package is missing here, or loading it is not safe.
    kind: Literal["absent", "untried", "broken"]
    reason: str  # a clause


class Tokenized(NamedTuple):
    ids: list[int]
    segments: list[int]
    error: str | None  # what the library raised in their place


class SideTokenizer:
    def __init__(self, side: Side, path: Path) -> None:
        self.path = path
        self._worker = side.worker(side.model.layout)
        library = side.model.layout.library
        self._take(self._worker.call("open_tokenizer", library=library, path=str(path)))

    def correct(self, corrections: Mapping[str, object]) -> None:
        path = str(self.path)
        self._take(self._worker.call("correct_tokenizer", path=path, corrections=corrections))

    def _take(self, facts: Mapping[str, Any]) -> None:
        self.vocabulary: dict[str, int] = facts["vocabulary"]
        self.added: list[str] = facts["added"]
        self.takes_pairs: bool = facts["takes_pairs"]
        self.cuts_at: int | None = facts["cuts_at"]
        self._tokens = {number: token for token, number in self.vocabulary.items()}

    def marks(self) -> set[int]:
        """The ids that it puts around any text."""
        return {
            number for number in self.encode(["a"]).ids if self._tokens.get(number) in self.added
        }

    def encode(self, parts: Sequence[str]) -> Tokenized:
        """One text, or the two of a pair."""
        try:
            ids, segments = self._worker.call("tokenize", parts=list(parts))
        except LibraryFailure as failure:
            return Tokenized([], [], failure.summary)
        return Tokenized(ids, segments, None)

    def decode(self, ids: Sequence[int]) -> str:
        """A model may have more rows than its tokenizer has tokens, and those have no text."""
        known = [number for number in ids if number in self._tokens]
        return str(self._worker.call("detokenize", ids=known)) if known else ""

    def spelled(self, ids: Sequence[int]) -> list[str]:
        return [self._tokens.get(number, f"<{number}>") for number in ids]


def locate(side: Side) -> Path | NoTokenizer:
    """What its library's loader would be given."""
    library = side.model.layout.library
    if library not in LOADERS or not LOADERS[library].tokenizer_module:
        return NoTokenizer("absent", "no library has a loader for its tokenizer")
    try:
        path = own_loader.path_for(side.source, side.model.layout)
    except NotLoadable:
        if not own_loader.is_folder_with_config(side.source):
            return NoTokenizer("absent", "it is a bare file, which has no tokenizer")
        path = side.source.folder.absolute()
    if not tokenizer_files.has_tokenizer(path, library):
        return NoTokenizer("absent", f"it has no tokenizer for {library}")
    return path


def load(side: Side, path: Path) -> SideTokenizer | NoTokenizer:
    layout = side.model.layout
    try:
        withheld = tokenizer_files.reason_to_withhold(path)
    except ConversionError as error:
        return NoTokenizer("broken", f"its tokenizer cannot be read ({error})")
    if withheld:
        return NoTokenizer("untried", f"its tokenizer was not loaded, as {withheld}")
    try:
        tokenizer = SideTokenizer(side, path)
    except LibraryFailure as failure:
        if failure.is_import:
            return NoTokenizer(
                "untried",
                f"its tokenizer needs a package that its interpreter lacks ({failure.summary}; "
                f"`convert env install {layout.framework}` brings the usual ones)",
            )
        if failure.is_forbidden:
            return NoTokenizer("untried", f"its tokenizer was not loaded ({failure.summary})")
        return NoTokenizer(
            "broken", f"{layout.library} cannot load its tokenizer ({failure.summary})"
        )
    if len(tokenizer.vocabulary.keys() - set(tokenizer.added)) <= MOST_MADE_UP:
        return NoTokenizer(
            "broken",
            f"{layout.library} finds no vocabulary for its tokenizer, and makes one up of "
            f"{len(tokenizer.vocabulary)} tokens",
        )
    return tokenizer
