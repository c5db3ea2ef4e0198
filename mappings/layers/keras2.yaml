# Keras 2's .h5: TensorFlow's variable names, each with its output number.
version: 1
extends: layers/tf1
ending: ":0"
