"""The project's own models, for frameworks in which no library's class runs on a CPU.

One definition serves every framework. A tree of modules holds the parameters under the layout's
names, and a function of the family computes with them under the canonical names. The models have no
dropout and no cache.
"""

from collections.abc import Callable
from functools import reduce
from typing import Any

import numpy as np

from ..adapter import Array
from ..identity import CompactMixin
from ..recipe import Recipe, Weight
from . import bidirectional, causal, t5, vit
from .backend import Backend, Value
from .network import Network

FORWARDS: dict[str, Callable[..., tuple[Value, ...]]] = {
    "albert": bidirectional.albert,
    "bert": bidirectional.bert,
    "electra": bidirectional.electra,
    "gpt2": causal.gpt2,
    "llama": causal.llama,
    "t5": t5.t5,
    "vit": vit.vit,
}


def build(backend: Backend, recipe: Recipe) -> Any:
    originals = [weight for weight in recipe.weights if not weight.is_copy]
    copies = [weight for weight in recipe.weights if weight.is_copy]
    # For each canonical name, the model's tensor that holds it.
    holders = {name: weight for weight in originals for name in weight.canonical}

    def forward(model: Any, *args: Value, **kwargs: Value) -> Any:
        def fetch(name: str) -> Value:
            if name not in holders:
                return None
            holder = holders[name]
            return _canonical(backend, _parameter_at(model, holder.name), holder, name)

        network = Network(backend, recipe, fetch, model.observer)
        return FORWARDS[recipe.forward](network, *args, **kwargs)

    members = {
        backend.forward_name: forward,
        "head_name": recipe.head,
        "library_config": recipe.config,
    }
    model_class = type("CompactModel", (backend.module, CompactMixin), members)
    model = model_class()
    generator = np.random.default_rng()
    for weight in originals:
        _attach(backend, model, weight.name, backend.parameter(_initial(weight, generator)))
    for copy in copies:
        original = holders[copy.canonical[0]]
        _attach(backend, model, copy.name, _parameter_at(model, original.name))
    return model


def _attach(backend: Backend, model: Any, name: str, parameter: Value) -> None:
    """Set a parameter under its dotted name, making the modules on the way to it."""
    *path, leaf = name.split(".")
    owner = model
    for step in path:
        if not hasattr(owner, step):
            setattr(owner, step, backend.module())
        owner = getattr(owner, step)
    setattr(owner, leaf, parameter)


def _parameter_at(model: Any, name: str) -> Value:
    return reduce(getattr, name.split("."), model)


def _canonical(backend: Backend, value: Value, holder: Weight, name: str) -> Value:
    """The canonical tensor called `name`, from the value of the tensor that holds it."""
    for operation, argument in holder.steps:
        if operation == "permute":
            value = backend.permute(value, argument)
        else:  # a split into equal parts
            length = value.shape[0] // argument
            start = holder.canonical.index(name) * length
            value = value[start : start + length]
    return value


def _initial(weight: Weight, generator: np.random.Generator) -> Array:
    if len(weight.shape) > 1:
        return generator.standard_normal(weight.shape, np.float32) * np.float32(0.02)
    if weight.canonical[0].endswith(".weight"):  # a norm's scale
        return np.ones(weight.shape, np.float32)
    return np.zeros(weight.shape, np.float32)
