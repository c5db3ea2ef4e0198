"""A model's description as plain data, so that it can cross to a process that has only the framework."""

from dataclasses import dataclass
from importlib import import_module
from typing import Any, NamedTuple


class Weight(NamedTuple):
    name: str
    shape: list[int]
    canonical: list[str]
    is_copy: bool
    steps: list[
        list[Any]
    ]  # from the stored tensor to the canonical ones: ["permute", axes] or ["split", parts]


@dataclass(frozen=True)
class Recipe:
    framework: str
    family: str
    head: str
    class_path: str  # empty for the project's own compact model
    config: dict[str, Any]  # as the library writes it
    arguments: dict[str, Any] | None  # for a class that takes no config
    settings: dict[str, Any]  # canonical
    corrections: list[str]
    weights: list[Weight]

    def library_class(self) -> Any:
        return _imported(self.class_path)

    def construct(self) -> Any:
        """The library's class, from its keyword arguments or else from a config object of its own."""
        model_class = self.library_class()
        if self.arguments is None:
            return model_class(model_class.config_class.from_dict(dict(self.config)))
        arguments = {
            key: _imported(value["class"]) if isinstance(value, dict) else value
            for key, value in self.arguments.items()
        }
        return model_class(**arguments)


def _imported(path: str) -> Any:
    module, _, name = path.rpartition(".")
    return getattr(import_module(module), name)
