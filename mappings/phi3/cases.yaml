version: 1
config:
  {vocab_size: 37, hidden_size: 32, num_hidden_layers: 2, num_attention_heads: 4, num_key_value_heads: 2, intermediate_size: 20,
   max_position_embeddings: 32, pad_token_id: 7}
cases:
  phi3: {head: causal-lm, config: {rope_theta: 50.0, rms_norm_eps: 1e-2}}
  phi3-window: {head: causal-lm, config: {sliding_window: 7, num_key_value_heads: 4, rope_parameters: {rope_type: default, rope_theta: 90.0}}}
  # The inputs have 24 tokens, so these two use the long factors and the short ones.
  phi3-long: {head: causal-lm, refused: {mindone: rope_type},
    config: {original_max_position_embeddings: 16, rope_scaling: {type: su, short_factor: [1.0, 1.5, 2.0, 2.5], long_factor: [3.0, 5.0, 7.0, 9.0]}}}
  phi3-short: {head: causal-lm, refused: {mindone: rope_type}, config: {original_max_position_embeddings: 24, max_position_embeddings: 96,
    rope_parameters: {rope_type: longrope, rope_theta: 50.0, short_factor: [1.0, 1.5, 2.0, 2.5], long_factor: [3.0, 5.0, 7.0, 9.0]}}}
  phi3-tied: {head: causal-lm, config: {tie_word_embeddings: true}, refused: {keras-hub: tie_word_embeddings}}
  phi3-partial: {config: {partial_rotary_factor: 0.5, head_dim: 12}, refused: {keras-hub: partial_rotary_factor, mindone: partial_rotary_factor}}
