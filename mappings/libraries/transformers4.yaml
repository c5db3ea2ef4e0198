# tf_model.h5, from the TensorFlow classes that transformers had up to version 4.
# A path is LAYER/MODEL/WEIGHT. from_pretrained ignores MODEL, but load_weights goes by position alone,
# so the rules stand in the order of the class's weights.
version: 1
extends: libraries/transformers-like
library: transformers 4
framework: tf
conventions: keras2
format: keras2
scope: model
ordered: true
builder: none
folder: {weights: tf_model.h5}
config:
  drop: [dtype, transformers_version, pretrained_cfg, label_names, label_descriptions]
  inert: [pruned_heads, tie_encoder_decoder]  # only its PyTorch classes read these
graphs:
  passive: [InputLayer, Dropout]
  training: [initializer_range, embd_pdrop, attn_pdrop]
layers:
  word_embedding: {weight: weight}
habits: {class_prefix: transformers.TF, prefix: ""}
