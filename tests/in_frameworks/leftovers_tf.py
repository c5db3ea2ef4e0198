"""What Keras leaves on disk."""

import keras_hub


def save_quantised(source, folder, mode):
    model = keras_hub.models.Backbone.from_preset(source)
    model.quantize(mode)
    model.save_weights(f"{folder}/model.weights.h5")
