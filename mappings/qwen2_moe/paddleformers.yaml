version: 1
extends: qwen2/paddleformers
config: {inert: fd_fallback}
refuse:
  - {setting: decoder_sparse_step, when: decoder_sparse_step != 1}
  - {setting: mlp_only_layers}
