version: 1
config:
  {vocab_size: 37, hidden_size: 32, num_hidden_layers: 2, num_attention_heads: 4, num_key_value_heads: 2, head_dim: 6, intermediate_size: 20,
   max_position_embeddings: 32, query_pre_attn_scalar: 6, sliding_window: 7}
cases:
  gemma3_text: {head: causal-lm, config: {final_logit_softcapping: 3.0, attn_logit_softcapping: 2.0}}
  gemma3_text-deep: {head: causal-lm,
    config: {num_hidden_layers: 7, query_pre_attn_scalar: 8, rms_norm_eps: 1e-2, rope_scaling: {rope_type: linear, factor: 8.0}}}
  gemma3_text-both-ways: {config: {use_bidirectional_attention: true, sliding_window: 8}}
  gemma3_text-local-scaling: {refused: {mindone: rope_parameters}, config: {layer_types: [sliding_attention, sliding_attention],
    rope_parameters: {sliding_attention: {rope_type: linear, factor: 2.0}, full_attention: {rope_type: default}}}}
  gemma3_text-settings: {head: causal-lm, refused: {keras-hub: rope_parameters},
    config: {sliding_window_pattern: 2, query_pre_attn_scalar: 11, tie_word_embeddings: false, attention_bias: true, hidden_activation: silu,
      rope_parameters: {sliding_attention: {rope_type: default, rope_theta: 20.0}, full_attention: {rope_type: linear, factor: 3.0, rope_theta: 90.0}}}}
