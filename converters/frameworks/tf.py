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

from .adapter import Adapter, Array, Observer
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
            name = (
                "container"
                if isinstance(child, list | tuple | dict)
                else to_snake_case(type(child).__name__)
            )
            yield from layers(
                child, f"{path}{name}_{counts[name]}/" if counts[name] else f"{path}{name}/", seen
            )
            counts[name] += 1


class Keras(Adapter):
    library, forward_name, channels_last, momentum_keeps_old_share = "keras.", "call", True, True
    corrections = MappingProxyType(
        {"activation": _use_configured_gelu, "epsilon": _use_configured_epsilon}
    )

    def construct(self, recipe: Recipe) -> Any:
        model_class = recipe.library_class()
        model = keras.saving.deserialize_keras_object(recipe.config)
        if not isinstance(model, model_class):
            labels = (
                {"num_classes": recipe.settings["num_labels"]}
                if recipe.head.endswith("classification")
                else {}
            )
            model = model_class(model, **labels)
        return model

    def parameters(self, model: Any) -> dict[str, Any]:
        found = {}
        for path, layer in layers(model):
            own: dict[str, Any] = {}
            layer.save_own_variables(own)
            found.update({f"{path}vars/{key}": variable for key, variable in own.items()})
        positions = {id(variable): position for position, variable in enumerate(model.weights)}
        return dict(
            sorted(found.items(), key=lambda item: positions.get(id(item[1]), len(positions)))
        )

    def labels(self, model: Any) -> dict[str, str]:
        owners = self.modules(model)
        return {
            name: owners[name.rpartition("vars/")[0].removesuffix("/")].name
            for name in self.parameters(model)
        }

    def config(self, model: Any) -> dict[str, Any] | None:
        backbone = getattr(model, "backbone", model)
        return (
            keras.saving.serialize_keras_object(backbone)
            if type(backbone).__module__.startswith("keras_hub")
            else None
        )

    def modules_with_weights(self, model: Any) -> dict[str, Any]:
        """A recurrent or attention layer counts as one, as it does in the other frameworks."""
        whole = (keras.layers.RNN, keras.layers.Bidirectional, keras.layers.MultiHeadAttention)
        owners = {name.rpartition("/vars/")[0] for name in self.parameters(model)}
        found: dict[str, Any] = {}
        for path, layer in self.modules(model).items():
            if path and (path in owners or isinstance(layer, whole)):
                outer = next(reversed(found), "")
                if not (path.startswith(f"{outer}/") and isinstance(found[outer], whole)):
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
        values = list(feed.values())
        return model(
            dict(feed) if "0" not in feed else values[0] if len(values) == 1 else values,
            training=False,
        )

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

    def tensor(self, values: Array) -> Any:
        return keras.ops.convert_to_tensor(values)

    def is_tensor(self, value: Any) -> bool:
        return bool(keras.ops.is_tensor(value))

    def numbers(self, value: Any) -> Array:
        return np.array(keras.ops.convert_to_numpy(value), np.float32)

    def run(self, model: Any, inputs: Mapping[str, Array], recipe: Recipe) -> list[Any]:
        if "pixel_values" in inputs:
            return [model(inputs["pixel_values"].transpose(0, 2, 3, 1), training=False)]
        ids = inputs["input_ids"]
        decoder_ids = inputs.get("decoder_input_ids", ids)
        known = {
            "token_ids": ids,
            "padding_mask": inputs.get("attention_mask", np.ones_like(ids)),
            "segment_ids": inputs.get("token_type_ids", np.zeros_like(ids)),
            "mask_positions": np.broadcast_to(np.arange(ids.shape[1]), ids.shape),
            "decoder_token_ids": decoder_ids,
            "decoder_padding_mask": np.ones_like(decoder_ids),
        }
        result = model(
            {name: known[name.removeprefix("encoder_")].astype("int32") for name in model.input},
            training=False,
        )
        if isinstance(result, dict):
            if "pooled_output" in result:
                return [result["sequence_output"], result["pooled_output"]]
            result = result["decoder_sequence_output"]
        if recipe.head in (
            "causal-lm",
            "seq2seq-lm",
        ):  # a backbone, whose embedding layer is also its head
            scale = result.shape[-1] ** -0.5 if recipe.settings.get("tied") else 1
            result = model.token_embedding(result * scale, reverse=True)
        return [result]


ADAPTER = Keras()
