"""Keras 3, with keras-hub's classes."""

from collections import Counter
from collections.abc import Iterator
from functools import partial
from types import MappingProxyType
from typing import Any

import keras
import numpy as np

# Keras has no public way to learn the path under which it saves a variable.
from keras.src.saving.saving_lib import _walk_saveable
from keras.src.utils.naming import to_snake_case

from .adapter import Adapter, Array
from .recipe import Recipe


def _use_configured_gelu(model: Any, recipe: Recipe) -> None:
    gelu = partial(keras.activations.gelu, approximate=recipe.settings["tanh_gelu"])
    for _, layer in layers(model):
        for name in ("_feedforward_intermediate_dense", "_intermediate_dense", "dense_1"):
            if hasattr(layer, name):
                getattr(layer, name).activation = gelu


def _use_configured_epsilon(model: Any, recipe: Recipe) -> None:
    for _, layer in layers(model):
        if isinstance(layer, keras.layers.LayerNormalization):
            layer.epsilon = recipe.settings["epsilon"]


def layers(item: Any, path: str = "", seen: set[int] | None = None) -> Iterator[tuple[str, Any]]:
    """Each layer under its path in a .weights.h5: attributes by name, and members of lists by class and count."""
    seen = set() if seen is None else seen
    if id(item) in seen:
        return
    if isinstance(item, keras.layers.Layer):
        seen.add(id(item))
        yield path, item
        for name, child in _walk_saveable(item):
            yield from layers(child, f"{path}{name}/", seen)
    elif isinstance(item, list | tuple | dict):
        counts: Counter[str] = Counter()
        for child in item.values() if isinstance(item, dict) else item:
            name = "container" if isinstance(child, list | tuple | dict) else to_snake_case(type(child).__name__)
            yield from layers(child, f"{path}{name}_{counts[name]}/" if counts[name] else f"{path}{name}/", seen)
            counts[name] += 1


class Keras(Adapter):
    corrections = MappingProxyType({"activation": _use_configured_gelu, "epsilon": _use_configured_epsilon})

    def construct(self, recipe: Recipe) -> Any:
        model_class = recipe.library_class()
        model = keras.saving.deserialize_keras_object(recipe.config)
        if not isinstance(model, model_class):
            labels = {"num_classes": recipe.settings["num_labels"]} if recipe.head.endswith("classification") else {}
            model = model_class(model, **labels)
        return model

    def parameters(self, model: Any) -> dict[str, Any]:
        found = {}
        for path, layer in layers(model):
            own: dict[str, Any] = {}
            layer.save_own_variables(own)
            found.update({f"{path}vars/{key}": variable for key, variable in own.items()})
        return found

    def read(self, handle: Any) -> Array:
        return np.asarray(handle.numpy())

    def write(self, handle: Any, values: Array) -> None:
        handle.assign(values)


ADAPTER = Keras()
