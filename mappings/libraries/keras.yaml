# Keras finds a layer by the attribute that holds it, and passes over such names as `output` and `layers`.
# So a layer's whole dotted name is one attribute.
version: 1
extends: libraries/plain
library: keras
framework: tf
conventions: keras-named
format: keras3
folder: {weights: model.weights.h5}
