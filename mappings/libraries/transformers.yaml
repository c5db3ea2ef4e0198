version: 1
extends: libraries/transformers-like
library: transformers
framework: pt
default: true
expresses_all: true
folder: {weights: pytorch_model.bin, shards: true}
config:
  # timm's. With a pretrained_cfg, AutoImageProcessor takes the folder for timm's and passes over preprocessor_config.json.
  drop: [pretrained_cfg, label_names, label_descriptions]
  # Any model reads these, though no config's class lists them.
  fixed: {is_causal: null, per_layer_config: null, layer_types: null, sliding_window: null, attention_chunk_size: null,
    partial_rotary_factor: [1, null], original_max_position_embeddings: null, quantization_config: null, kv_sharing_modes: null,
    text_config: null, text_encoder: null, vision_config: null, decoder: null, generator: null}
habits: {class_prefix: transformers., ties: shared, rules: {from: "{*}", to: "{*}"}}
