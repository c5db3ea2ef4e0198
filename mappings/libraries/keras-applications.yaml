# A model of keras.applications is made by a function, and Keras numbers its layers in the order of the graph.
version: 1
library: keras.applications
framework: tf
format: keras3
default: true
folder: {weights: model.weights.h5}
arguments:
  include_top: "{head != 'base'}"
  weights: null
  input_shape: ["{side}", "{side}", "{num_channels}"]  # with a classifier, it must be fixed
  pooling: avg
  classes: "{num_labels}"
  classifier_activation: null
graphs:
  # With no backbone apart from the head, a file lists the backbone's own layers too.
  passive: [InputLayer, Activation, ReLU, Add, Concatenate, ZeroPadding2D, MaxPooling2D, AveragePooling2D, GlobalAveragePooling2D,
    StochasticDepth, Normalization]
