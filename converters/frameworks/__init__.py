"""The only code that imports a framework. It needs NumPy, and nothing else of the package."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from .identity import compact_head, framework_of_model
from .known import FRAMEWORKS

if TYPE_CHECKING:
    from .adapter import Adapter
    from .recipe import Recipe

__all__ = ["adapter_for", "build", "compact_head", "framework_of_model"]


def adapter_for(framework: str) -> "Adapter":
    found: Adapter = import_module(f".{FRAMEWORKS[framework].name}", __name__).ADAPTER
    return found


def build(recipe: "Recipe") -> Any:
    return adapter_for(recipe.framework).build(recipe)
