version: 1
extends: llama/paddleformers
drop: {differences: "true", refuse: head_dim}
config:
  drop: [paddleformers_version, source, layer_types]
  refuse:
    when: "sliding_window and 'full_attention' in (layer_types or [])"
    says: layer_types gives only some blocks the sliding_window, which no other library can express.
