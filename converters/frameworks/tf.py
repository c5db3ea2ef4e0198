"""Keras 3, with keras-hub's classes."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import nullcontext
from functools import partial
from types import MappingProxyType
from typing import Any

import keras
import numpy as np

# Keras has no public way to learn the path under which it saves a variable.
from keras.src.saving.saving_lib import _walk_saveable
from keras.src.utils.naming import to_snake_case

from . import allowed_code, allowed_in_keras
from .adapter import FIRST_POSITION, Adapter, Array, Observer
from .known import FRAMEWORKS, KERAS_APPLICATIONS, LOOP, SCALE
from .recipe import Recipe

# Layers that count as one, whatever they are made of, as they do in the other frameworks.
COMPOSITES = (keras.layers.RNN, keras.layers.Bidirectional, keras.layers.MultiHeadAttention)


def _use_configured_gelu(model: Any, recipe: Recipe) -> None:
    gelu = partial(keras.activations.gelu, approximate=recipe.settings["tanh_gelu"])
    for _, layer in layers(model):
        for name in ("_feedforward_intermediate_dense", "_intermediate_dense", "dense_1"):
            if hasattr(layer, name):
                getattr(layer, name).activation = gelu


def _use_configured_epsilon(model: Any, recipe: Recipe) -> None:
    for _, layer in layers(recipe.layer_to_correct(model, "epsilon")):
        if any(word in type(layer).__name__ for word in ("LayerNorm", "RMSNorm", "BatchNorm")):
            layer.epsilon = recipe.settings["epsilon"]


def _scale_queries_by_width(model: Any, _: Recipe) -> None:
    """For a backbone that does not pass this argument on to its attention layers."""
    for _path, layer in layers(model):
        if hasattr(layer, "query_head_dim_normalize"):
            layer.query_head_dim_normalize = False


def _pad_as_configured(model: Any, recipe: Recipe) -> None:
    """Each convolution and max pool is made to pad for itself."""
    for _, layer in layers(model):
        size = getattr(layer, "kernel_size", None)
        if isinstance(layer, keras.layers.MaxPooling2D):  # after a ReLU, so zeros are exact
            size = layer.pool_size
        if isinstance(layer, keras.layers.ZeroPadding2D):
            layer.padding = ((0, 0), (0, 0))
        elif size and recipe.settings["tf_padding"]:
            layer.padding = "same"
        elif size:
            layer.padding = "valid"
            layer.call = partial(_on_padded, layer.call, size[0] // 2)


def _on_padded(call: Callable[[Any], Any], zeros: int, images: Any) -> Any:
    return call(keras.ops.pad(images, [(0, 0), (zeros, zeros), (zeros, zeros), (0, 0)]))


def layers(item: Any, path: str = "", seen: set[int] | None = None) -> Iterator[tuple[str, Any]]:
    """Each layer under its path in a .weights.h5.

    An attribute goes by its name, and a member of a list or dictionary by its class and a count.
    """
    seen = set() if seen is None else seen
    if id(item) in seen:
        return
    if isinstance(item, keras.layers.Layer):
        seen.add(id(item))
        yield path, item
        for name, child in _walk_saveable(item):
            yield from layers(child, f"{path}{name}/", seen)
    elif isinstance(item, list | tuple | dict):
        for name, child in _named_members(item):
            yield from layers(child, f"{path}{name}/", seen)


def _named_members(container: Any) -> Iterator[tuple[str, Any]]:
    members = container.values() if isinstance(container, dict) else container
    counts: Counter[str] = Counter()
    for member in members:
        is_container = isinstance(member, list | tuple | dict)
        stem = "container" if is_container else to_snake_case(type(member).__name__)
        name = f"{stem}_{counts[stem]}" if counts[stem] else stem
        counts[stem] += 1
        yield name, member


def _owner_of(variable: str) -> str:
    """The path of the layer that holds a variable such as layers/dense/vars/0."""
    return variable.rpartition("vars/")[0].removesuffix("/")


def _input_named(name: str, arrays: Mapping[str, Array], recipe: Recipe) -> Array:
    form, source = recipe.inputs.get(name, ["same", name])
    values = arrays[source]
    if form == "positions":
        values = np.broadcast_to(np.arange(values.shape[1]), values.shape)
    elif form == "channels_last":
        values = np.moveaxis(values, 1, -1)
    elif form != "same":
        values = np.full_like(values, 1 if form == "ones" else 0)
    return values.astype("int32") if values.dtype.kind == "i" else values


class Keras(Adapter):
    framework = FRAMEWORKS["tf"]
    library = "keras."
    forward_name = "call"
    momentum_keeps_old_share = True
    corrections = MappingProxyType(
        {
            "activation": _use_configured_gelu,
            "epsilon": _use_configured_epsilon,
            "queries": _scale_queries_by_width,
            "padding": _pad_as_configured,
            SCALE: lambda model, recipe: None,  # `run` applies it
            LOOP: lambda model, recipe: None,  # whoever generates applies it
        }
    )

    def construct(self, recipe: Recipe) -> Any:
        if recipe.class_path.startswith(KERAS_APPLICATIONS):
            return allowed_code.keras_application(recipe.class_path)(**recipe.arguments or {})
        model_class = recipe.library_class()
        model = allowed_in_keras.deserialized(recipe.config)
        if isinstance(model, model_class):
            return model
        # The config describes a backbone, on which the class puts its head.
        if recipe.head.endswith("classification"):
            options = recipe.arguments or {}
            return model_class(model, num_classes=recipe.settings["num_labels"], **options)
        return model_class(model)

    def parameters(self, model: Any) -> dict[str, Any]:
        """In the order of `model.weights`, which is that of definition. Any others come last."""
        variables = {}
        for path, layer in layers(model):
            own: dict[str, Any] = {}
            layer.save_own_variables(own)
            variables.update({f"{path}vars/{key}": variable for key, variable in own.items()})
        positions = {id(variable): position for position, variable in enumerate(model.weights)}
        names = sorted(
            variables, key=lambda name: positions.get(id(variables[name]), len(positions))
        )
        return {name: variables[name] for name in names}

    def labels(self, model: Any) -> dict[str, str]:
        modules = self.modules(model)
        return {name: modules[_owner_of(name)].name for name in self.parameters(model)}

    def config(self, model: Any) -> dict[str, Any] | None:
        backbone = self.backbone(model)
        if not type(backbone).__module__.startswith("keras_hub"):
            return None
        return dict(keras.saving.serialize_keras_object(backbone))

    def modules_with_weights(self, model: Any) -> dict[str, Any]:
        owners = {_owner_of(name) for name in self.parameters(model)}
        found = {}
        composite = None  # the path of the latest one; its parts come directly after it
        for path, layer in self.modules(model).items():
            if not path or (composite and path.startswith(f"{composite}/")):
                continue
            if isinstance(layer, COMPOSITES):
                composite = path
                found[path] = layer
            elif path in owners:
                found[path] = layer
        return found

    def observe_layer(self, module: Any, callback: Observer) -> Callable[[], object]:
        activation = getattr(module, "activation", None)
        if activation is None or not hasattr(module, "kernel"):
            return self.observe(module, callback)

        def noting(value: Any) -> Any:
            callback("output", value)
            return activation(value)

        module.activation = noting
        return lambda: setattr(module, "activation", activation)

    def evaluating(self, model: Any) -> Any:
        return nullcontext()

    def call(self, model: Any, feed: Mapping[str, Any]) -> Any:
        # A Keras model takes all its inputs as one argument.
        if FIRST_POSITION not in feed:
            return model(dict(feed), training=False)
        if len(feed) == 1:
            return model(feed[FIRST_POSITION], training=False)
        return model(list(feed.values()), training=False)

    def read(self, handle: Any) -> Array:
        return np.asarray(handle.numpy())

    def write(self, handle: Any, values: Array) -> None:
        handle.assign(values)

    def load(
        self, model: Any, files: Sequence[str], names: Mapping[str, str], key: bytes | None
    ) -> None:
        if len(files) == 1:
            model.load_weights(files[0])
        else:  # a preset: the backbone's file, and the head's
            model.backbone.load_weights(files[0])
            model.load_task_weights(files[1])

    def modules(self, model: Any) -> dict[str, Any]:
        return {path.removesuffix("/"): layer for path, layer in layers(model)}

    def modules_by_own_name(self, model: Any) -> dict[str, Any]:
        return {layer.name: layer for _, layer in layers(model)}

    def tensor(self, values: Array) -> Any:
        return keras.ops.convert_to_tensor(values)

    def is_tensor(self, value: Any) -> bool:
        return bool(keras.ops.is_tensor(value))

    def numbers(self, value: Any) -> Array:
        return np.array(keras.ops.convert_to_numpy(value), np.float32)

    def backbone(self, model: Any) -> Any:
        return getattr(model, "backbone", model)

    def run(self, model: Any, inputs: Mapping[str, Array], recipe: Recipe) -> list[Any]:
        arrays = {
            name: values.transpose(0, 2, 3, 1) if name in recipe.images else values
            for name, values in inputs.items()
        }
        feed: Any
        if isinstance(model.input, dict):
            feed = {name: _input_named(name, arrays, recipe) for name in model.input}
        else:
            (feed,) = arrays.values()
        result = model(feed, training=False)
        if isinstance(result, dict):
            if "pooled_output" in result:
                return [result["sequence_output"], result["pooled_output"]]
            if "vision_logits" in result:
                return [result["vision_logits"], result["text_logits"]]
            result = result["decoder_sequence_output"]
        if recipe.head in ("causal-lm", "seq2seq-lm") and self.backbone(model) is model:
            # A backbone's embedding layer is also its head.
            scale = result.shape[-1] ** -0.5 if SCALE in recipe.corrections else 1
            result = model.token_embedding(result * scale, reverse=True)
        return [result]


ADAPTER = Keras()
