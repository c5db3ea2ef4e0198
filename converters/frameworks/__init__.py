"""The only code that imports a framework. It needs NumPy alone, and nothing from the rest of the package."""

from importlib import import_module
from typing import Any

from .adapter import Adapter
from .recipe import Recipe

MODULES = {"pt": "pytorch", "tf": "keras3", "ms": "ms", "pd": "paddlepaddle", "of": "flow"}
BASE_CLASSES = {
    ("torch", "Module"): "pt",
    ("keras", "Layer"): "tf",
    ("mindspore", "Cell"): "ms",
    ("paddle", "Layer"): "pd",
    ("oneflow", "Module"): "of",
}


def adapter(framework: str) -> Adapter:
    found: Adapter = import_module(f".{MODULES[framework]}", __name__).ADAPTER
    return found


def framework_of(model: object) -> str | None:
    """Told from the names of the model's classes, which imports nothing."""
    bases = ((base.__module__.partition(".")[0], base.__name__) for base in type(model).__mro__)
    return next((BASE_CLASSES[base] for base in bases if base in BASE_CLASSES), None)


def build(recipe: Recipe) -> Any:
    return adapter(recipe.framework).build(recipe)
