"""The project's own models, for frameworks in which no library's class runs on a CPU.

One definition serves every framework: a tree of modules holds the parameters under the layout's names, and a
function of the family computes with them under the canonical ones. They have no dropout and no cache.
"""

from collections.abc import Callable
from functools import reduce
from typing import Any

import numpy as np

from ..adapter import Array
from ..recipe import Recipe, Weight
from . import decoders, encoders, t5, vit
from .backend import Backend, Value
from .network import Network

FORWARDS: dict[str, Callable[..., tuple[Value, ...]]] = {
    "albert": encoders.albert,
    "bert": encoders.bert,
    "electra": encoders.electra,
    "gpt2": decoders.gpt2,
    "llama": decoders.llama,
    "t5": t5.t5,
    "vit": vit.vit,
}


def build(backend: Backend, recipe: Recipe) -> Any:
    homes = {
        name: weight for weight in recipe.weights if not weight.is_copy for name in weight.canonical
    }

    def forward(model: Any, *args: Value, **kwargs: Value) -> Any:
        def fetch(name: str) -> Value:
            return (
                _canonical(backend, _at(model, homes[name].name), homes[name], name)
                if name in homes
                else None
            )

        return FORWARDS[recipe.family](
            Network(backend, recipe, fetch, model.observer), *args, **kwargs
        )

    members = {
        backend.forward_name: forward,
        "head_name": recipe.head,
        "library_config": recipe.config,
        "observer": None,
    }
    model = type("CompactModel", (backend.module,), members)()
    generator = np.random.default_rng()
    for weight in sorted(recipe.weights, key=lambda weight: weight.is_copy):
        *path, leaf = weight.name.split(".")
        owner = model
        for name in path:
            if not hasattr(owner, name):
                setattr(owner, name, backend.module())
            owner = getattr(owner, name)
        if weight.is_copy:
            setattr(owner, leaf, _at(model, homes[weight.canonical[0]].name))
        else:
            setattr(owner, leaf, backend.parameter(_initial(weight, generator)))
    return model


def _at(model: Any, name: str) -> Value:
    return reduce(getattr, name.split("."), model)


def _canonical(backend: Backend, value: Value, weight: Weight, name: str) -> Value:
    for operation, argument in weight.steps:
        if operation == "permute":
            value = backend.permute(value, argument)
        else:
            length = value.shape[0] // argument
            value = value[weight.canonical.index(name) * length :][:length]
    return value


def _initial(weight: Weight, generator: np.random.Generator) -> Array:
    if len(weight.shape) > 1:
        return generator.standard_normal(weight.shape, np.float32) * np.float32(0.02)
    is_scale = weight.canonical[0].endswith(".weight")
    return np.full(weight.shape, is_scale, np.float32)
