"""Keras's own loader, on a layer that holds each of a file's layers as an attribute."""

import keras

from .common import described
from .in_tf import load_h5


def load(path):
    holder = keras.layers.Layer()
    variables = {}
    for name, (dtype, shape, _) in sorted(load_h5(path).items()):
        attribute = name.partition("/")[0]
        if not hasattr(holder, attribute):
            setattr(holder, attribute, keras.layers.Layer())
        variables[name] = getattr(holder, attribute).add_weight(shape, "zeros", dtype)
    holder.build(None)
    keras.saving.load_weights(holder, path)
    return {name: described(variable.numpy()) for name, variable in variables.items()}
