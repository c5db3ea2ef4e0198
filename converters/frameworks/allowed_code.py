"""The code that a table may name: the supported libraries' layers and models, and nothing else.

A user's table is data. These checks keep it so at the moment when a name becomes an object.
"""

import re
from collections.abc import Iterator
from importlib import import_module
from inspect import isfunction, signature
from typing import Any

from .identity import framework_of_class, is_of_keras_2
from .known import FRAMEWORKS

ARGUMENT_MAKER = re.compile(
    r"(torchvision|flowvision|paddle\.vision)\.models\.\w+\.(\w+Config|make_layers)", re.ASCII
)
STEP = re.compile(r"[A-Za-z]\w*|-?[0-9]+", re.ASCII)


class ForbiddenCode(ValueError):
    def __init__(self, name: object, reason: str) -> None:
        super().__init__(f"a table or config may not name {name!r}: {reason}")


class NoSuchClass(ImportError):
    """The library is there, and lacks it."""


def _imported(framework: str, path: object) -> Any:
    """Nothing is imported for a path outside the libraries."""
    libraries = ", ".join(FRAMEWORKS[framework].libraries)
    if not isinstance(path, str) or not _lies_in_library(framework, path.rpartition(".")[0]):
        raise ForbiddenCode(path, f"it lies in none of {libraries}")
    if not all(part.isidentifier() and not part.startswith("_") for part in path.split(".")):
        raise ForbiddenCode(path, "each part must be a name that starts with no underscore")

    module, _, name = path.rpartition(".")
    found = getattr(import_module(module), name, None)
    if found is None:
        raise NoSuchClass(
            f"cannot import name {name!r} from {module!r}. "
            "A family of your own names its library's classes by `model` or `heads`"
        )
    return found


def library_class(framework: str, path: object) -> Any:
    """Import a class by its dotted path."""
    found = _imported(framework, path)
    libraries = ", ".join(FRAMEWORKS[framework].libraries)
    # A library's modules also hold whatever they have imported from elsewhere.
    if not isinstance(found, type) or not is_defined_in_library(framework, found):
        raise ForbiddenCode(path, f"it is no class that one of {libraries} defines")
    if framework_of_class(found) != framework and not is_of_keras_2(found):
        raise ForbiddenCode(path, f"it is no {FRAMEWORKS[framework].package} model or layer")
    return found


def argument_maker(framework: str, path: object) -> Any:
    """What a vision library has for describing a model's blocks to its class."""
    if not ARGUMENT_MAKER.fullmatch(str(path)):
        raise ForbiddenCode(path, "it is neither a block's config nor make_layers")
    found = _imported(framework, path)
    if f"{getattr(found, '__module__', '')}.{getattr(found, '__name__', '')}" != path:
        raise ForbiddenCode(path, "its module does not define it")
    return found


def keras_application(path: str) -> Any:
    """A function that makes one of Keras's own models, kept from fetching or reading weights."""
    found = _imported("tf", path)
    is_own = isfunction(found) and found.__module__.startswith("keras.src.applications.")
    if not is_own or not {"include_top", "weights"} <= signature(found).parameters.keys():
        raise ForbiddenCode(path, "it makes none of the models of keras.applications")
    return lambda **arguments: found(**arguments | {"weights": None})


def steps_of(path: str) -> list[str | int]:
    """The attributes and indexes that lead from a model to one of its modules."""
    steps = path.split(".") if path else []
    if not all(STEP.fullmatch(step) for step in steps):
        raise ForbiddenCode(path, "each part must be a number, or a name that starts with a letter")
    return [step if step[0].isalpha() else int(step) for step in steps]


def is_defined_in_library(framework: str, class_or_function: object) -> bool:
    return _lies_in_library(framework, getattr(class_or_function, "__module__", None) or "")


def _lies_in_library(framework: str, module: str) -> bool:
    return any(
        module == library or module.startswith(f"{library}.")
        for library in FRAMEWORKS[framework].libraries
    )


def require_no_hub_kernel(config: dict[str, Any]) -> None:
    """transformers takes an `attn_implementation` of "owner/name" as code to fetch and import."""
    for dictionary in dictionaries_in(config):
        for key, value in dictionary.items():
            # The value is one name, or a dictionary with a name for each part of the model.
            if "_implementation" in str(key) and "/" in str(value):
                raise ForbiddenCode(value, f"that is code from the Hub. Remove the key {key}")


def dictionaries_in(config: object) -> Iterator[dict[Any, Any]]:
    """A config itself, and every dictionary at any depth within it."""
    if isinstance(config, dict):
        yield config
        config = list(config.values())
    if isinstance(config, list | tuple):
        for part in config:
            yield from dictionaries_in(part)
