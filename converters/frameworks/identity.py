"""Whose model an object is. Asking imports no framework."""

from collections.abc import Callable
from typing import Any

from .known import FRAMEWORKS


class CompactMixin:
    """What each of the project's own models derives from, besides its framework's layer class."""

    head_name: str
    library_config: dict[str, Any]
    # Such a model has no modules that compute, so it reports its blocks' results itself.
    observer: Callable[[str, Any], None] | None = None


def compact_head(model: object) -> str | None:
    """The head of one of the project's own models. None for any other model."""
    return model.head_name if isinstance(model, CompactMixin) else None


def framework_of_class(model_class: type) -> str | None:
    """The framework whose layer class this one derives from."""
    for base in model_class.__mro__:
        package = base.__module__.partition(".")[0]
        for framework in FRAMEWORKS.values():
            if package == framework.package and base.__name__ == framework.layer_class:
                return framework.name
    return None


def is_of_keras_2(model_class: type) -> bool:
    """As transformers 4's TensorFlow classes are. Only verify runs those."""
    return any(base.__module__.startswith("tf_keras.") for base in model_class.__mro__)


def framework_of_model(model: object) -> str | None:
    return framework_of_class(type(model))
