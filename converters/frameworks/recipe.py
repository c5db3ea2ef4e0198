"""A model's description as plain data, so that it can cross to a process that has only the framework."""

from dataclasses import dataclass
from importlib import import_module
from typing import Any, NamedTuple


class Weight(NamedTuple):
    name: str
    shape: list[int]
    canonical: list[str]
    is_copy: bool


@dataclass(frozen=True)
class Recipe:
    framework: str
    family: str
    head: str
    class_path: str  # empty for the project's own compact model
    config: dict[str, Any]  # as the library writes it
    settings: dict[str, Any]  # canonical
    corrections: list[str]
    weights: list[Weight]

    def library_class(self) -> Any:
        module, _, name = self.class_path.rpartition(".")
        return getattr(import_module(module), name)
