"""The inert records that stand for what a pickle would import, call or fetch."""

from dataclasses import dataclass, field
from typing import Any

from ...tensors.storage import Storage


@dataclass(frozen=True)
class Global:
    name: str


@dataclass(eq=False, repr=False)
class Call:
    """An object that unpickling would make by calling `name`, and what it would then be given."""

    name: str
    args: tuple[Any, ...]
    state: Any = None
    items: dict[Any, Any] = field(default_factory=dict)
    elements: list[Any] = field(default_factory=list)


class NewObject(Call):
    """To be written as made by `cls.__new__`, where a Call is made by calling `cls`."""


@dataclass(eq=False, repr=False)
class Persistent:
    identity: Any


@dataclass(eq=False, repr=False)
class LongText:
    utf8: Storage


class ForeignKey:
    """Stands for a dictionary key that is no plain value. Hashing a tuple can take for ever."""

    def __init__(self, value: Any) -> None:
        self.value = value

    def __str__(self) -> str:
        return "?"
