"""Keras 2, which transformers 4's TensorFlow classes are written in. Only verify runs them."""

from collections.abc import Iterator
from typing import Any

import numpy as np
import tensorflow as tf

from .adapter import Array, Runner
from .known import FRAMEWORKS


def _layers(layer: Any, path: str) -> Iterator[tuple[str, Any]]:
    yield path, layer
    for child in layer._flatten_layers(include_self=False, recursive=False):
        yield from _layers(child, f"{path}/{child.name}")


class Keras2(Runner):
    """A name is as in tf_model.h5: the top layer's, the model's, and the path within the model."""

    framework = FRAMEWORKS["tf"]
    forward_name = "call"

    def parameters(self, model: Any) -> dict[str, Any]:
        return {
            f"{layer.name}/{weight.name}": weight
            for layer in model.layers
            for weight in layer.weights
        }

    def modules(self, model: Any) -> dict[str, Any]:
        found: dict[str, Any] = {}
        for layer in model.layers:
            found.update(_layers(layer, f"{layer.name}/{model.name}/{layer.name}"))
        return found

    def tensor(self, values: Array) -> Any:
        return tf.constant(values.astype(np.int32) if values.dtype.kind == "i" else values)

    def is_tensor(self, value: Any) -> bool:
        return bool(tf.is_tensor(value))

    def backbone(self, model: Any) -> Any:
        return getattr(model, model.base_model_prefix, model)


ADAPTER = Keras2()
