version: 1
library: keras-hub
framework: tf
format: keras3
default: true
# How a preset's two weights files are told apart once they are read together.
other_prefixes: [backbone/]
folder:
  weights: model.weights.h5
  shards: true
  head_weights: task.weights.h5
  head_config: task.json
  # keras-hub has a tokenizer.json of its own, so Hugging Face's files lie aside.
  companions: assets/transformers
  documents:
    - file: task.json
      when: "head == 'masked-lm'"
      content:
        module: "{module}"
        class_name: "{class_name}"
        registered_name: "keras_hub>{class_name}"
        config: {backbone: "{config}"}
    - file: task.json
      when: "'classification' in head"
      content:
        module: "{module}"
        class_name: "{class_name}"
        registered_name: "keras_hub>{class_name}"
        config: {backbone: "{config}", num_classes: "{num_labels}"}
config: {keep: false}
layers:
  reverse_embedding:
    weight: {name: vars/1, ops: [{permute: [1, 0]}]}
