"""keras-hub's own adapters."""

import keras
import keras_hub
import numpy as np


def counted_layers(preset):
    """The layers that a .lora.h5 counts, by their paths in the file of weights."""
    model = keras_hub.models.Backbone.from_preset(preset, load_weights=False)
    paths = {}

    def walk(item, path):
        """As Keras does when it saves."""
        if isinstance(item, keras.Layer):
            if id(item) not in paths:
                paths[id(item)] = path
                for name, child in keras.src.saving.saving_lib._walk_saveable(item):
                    walk(child, f"{path}/{name}" if path else name)
        elif isinstance(item, (list, tuple, dict)):
            counts = {}
            for child in item.values() if isinstance(item, dict) else item:
                if isinstance(child, keras.Layer):
                    name = keras.src.utils.naming.to_snake_case(type(child).__name__)
                    counts[name] = counts.get(name, -1) + 1
                    walk(child, f"{path}/{name}" + (f"_{counts[name]}" if counts[name] else ""))

    walk(model, "")
    layers = model._flatten_layers(include_self=False)
    return [paths[id(layer)] for layer in layers if layer.weights]


def tune(preset, adapter, merged, without):
    """Adapt every dense layer, and save both the adapter and the merged model."""
    model = keras_hub.models.Backbone.from_preset(preset)
    dense = (keras.layers.Dense, keras.layers.EinsumDense)
    names = {layer.name for layer in model._flatten_layers() if isinstance(layer, dense)}
    model.enable_lora(2, sorted(names - set(without)))
    generator = np.random.default_rng(0)
    for weight in model.weights:
        if "lora_kernel" in weight.name:
            weight.assign(generator.standard_normal(weight.shape, np.float32) / 4)
    model.save_lora_weights(adapter)
    model.save_to_preset(merged)
