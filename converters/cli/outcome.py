"""What a command hands back to be printed."""

import json
from enum import IntEnum
from typing import Any, NamedTuple, Protocol


class Status(IntEnum):
    DONE = 0
    DIFFERENT = 1
    FAILED = 2
    INTERRUPTED = 130


class Printable(Protocol):
    """Its `repr` is what the command prints, and this is what --json prints."""

    def to_dict(self) -> dict[str, Any]: ...


class Composed:
    """A result that the command puts together itself."""

    def __init__(self, *, text: str, document: dict[str, Any]) -> None:
        self._text = text
        self._document = document

    def __repr__(self) -> str:
        return self._text

    def to_dict(self) -> dict[str, Any]:
        return self._document


class Outcome(NamedTuple):
    result: Printable
    status: Status = Status.DONE


def compared(result: Printable, *, agree: bool) -> Outcome:
    return Outcome(result, Status.DONE if agree else Status.DIFFERENT)


def as_json(document: object) -> str:
    return json.dumps(document, indent=2)
