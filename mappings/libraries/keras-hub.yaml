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
        config: {backbone: "{config}", preprocessor: "{text_preprocessor}"}
    - file: task.json
      when: "'classification' in head"
      content:
        module: "{module}"
        class_name: "{class_name}"
        registered_name: "keras_hub>{class_name}"
        config: {backbone: "{config}", num_classes: "{num_labels}", preprocessor: "{image_preprocessor or text_preprocessor}"}
config:
  keep: false
  inert: [config.name, config.trainable, config.dtype, config.dropout, task.module, task.class_name, task.registered_name, task.config.name,
    task.config.trainable, task.config.dtype, task.config.head_dtype, task.config.compile, task.config.dropout,
    task.config.preprocessor, task.config.backbone]
  # A task is built around its own copy of the backbone's config.
  fixed: {config.data_format: [channels_last, null], task.config: {activation: [linear, null], backbone.config: "{config}"}}
graphs:
  passive: [InputLayer, Dropout]
  training: [hidden_dropout_prob, attention_probs_dropout_prob, resid_pdrop, dropout_rate]
  # A backbone's first output is its pooled one, if it has that.
  heads: {sequence-classification: Dense, token-classification: [output 1, Dense], causal-lm: ReversibleEmbedding}
layers:
  reverse_embedding:
    weight: {name: vars/1, ops: [{permute: [1, 0]}]}
habits:
  prefix: "layers/{model}_backbone/"
  heads:
    base: &backbone "keras_hub.src.models.{model}.{model}_backbone.{Model}Backbone"
    # The backbone's embedding layer is also its head.
    causal-lm: &whole {class: *backbone, prefix: ""}
    seq2seq-lm: *whole
    masked-lm: "keras_hub.src.models.{model}.{model}_masked_lm.{Model}MaskedLM"
    sequence-classification: "keras_hub.src.models.{model}.{model}_text_classifier.{Model}TextClassifier"
    image-classification: "keras_hub.src.models.{model}.{model}_image_classifier.{Model}ImageClassifier"
    pre-training: {as: masked-lm}
    token-classification: {as: base}
    question-answering: {as: base}
  config:
    when: class_name == base_class
    write: {module: "{base_module}", class_name: "{base_class}", registered_name: "keras_hub>{base_class}"}
    read: {architectures: "task.class_name and [task.class_name]"}
    keys: [task.config.num_classes]
  inputs: {token_ids: input_ids, padding_mask: attention_mask, segment_ids: token_type_ids, mask_positions: {positions: input_ids}}
