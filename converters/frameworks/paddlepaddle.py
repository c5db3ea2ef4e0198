"""Paddle, with paddlenlp's classes."""

from functools import partial
from typing import Any

import numpy as np
import paddle

from .adapter import Adapter, Array
from .recipe import Recipe


def _use_tanh_gelu(model: Any, _: Recipe) -> None:
    exact = paddle.nn.functional.gelu
    for layer in model.sublayers():
        if hasattr(layer, "activation") and layer.activation is exact:
            layer.activation = partial(exact, approximate=True)


CORRECTIONS = {"activation": _use_tanh_gelu}


class Paddle(Adapter):
    def build(self, recipe: Recipe) -> Any:
        model_class = recipe.library_class()
        model = model_class(model_class.config_class(**recipe.config))
        for correction in recipe.corrections:
            CORRECTIONS[correction](model, recipe)
        model.eval()
        return model

    def parameters(self, model: Any) -> dict[str, Any]:
        return dict(model.state_dict())

    def read(self, handle: Any) -> Array:
        return np.asarray(handle.numpy())

    def write(self, handle: Any, values: Array) -> None:
        handle.set_value(values.view(np.uint16) if values.dtype.name == "bfloat16" else values)


ADAPTER = Paddle()
