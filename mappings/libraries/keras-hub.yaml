version: 1
library: keras-hub
framework: tf
format: keras3
default: true
# How a preset's two weights files are told apart once they are read together.
other_prefixes: [backbone/]
folder:
  weights: model.weights.h5
  head_weights: task.weights.h5
  head_config: task.json
  # keras-hub has a tokenizer.json of its own, so Hugging Face's files lie aside.
  companions: assets/transformers
config: {keep: false}
