"""The only code that imports a framework. It needs NumPy alone, and nothing else of the package."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from .known import FRAMEWORKS

if TYPE_CHECKING:
    from .adapter import Adapter
    from .recipe import Recipe


def adapter_for(framework: str) -> "Adapter":
    found: Adapter = import_module(f".{FRAMEWORKS[framework].name}", __name__).ADAPTER
    return found


def framework_of_model(model: object) -> str | None:
    """Told from the names of the model's classes, which imports nothing."""
    for base in type(model).__mro__:
        package = base.__module__.partition(".")[0]
        for framework in FRAMEWORKS.values():
            if package == framework.package and base.__name__ == framework.layer_class:
                return framework.name
    return None


def build(recipe: "Recipe") -> Any:
    return adapter_for(recipe.framework).build(recipe)
