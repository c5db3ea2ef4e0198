# The name-based TensorFlow 1 checkpoints of Google Research's BERT and its descendants.
version: 1
library: Google's code
framework: tf
conventions: tf1
builder: none
layers:
  # An embedding is one variable, named as the layer.
  embedding: {weight: ""}
  # The heads multiply by a transposed matrix, so theirs is [out, in].
  output: {weight: output_weights, bias: output_bias}
