version: 1
config:
  {vocab_size: 37, hidden_size: 32, num_hidden_layers: 2, num_attention_heads: 4, num_key_value_heads: 2, head_dim: 6, intermediate_size: 20,
   max_position_embeddings: 32, query_pre_attn_scalar: 6, sliding_window: 7}
cases:
  gemma2: {head: causal-lm, config: {attn_logit_softcapping: 2.0, final_logit_softcapping: 3.0}}
  # As the largest model, it scales its queries by hidden_size / num_attention_heads.
  gemma2-scaled: {config: {query_pre_attn_scalar: 8, rms_norm_eps: 1e-2, attn_logit_softcapping: null, num_hidden_layers: 3,
    layer_types: [sliding_attention, full_attention, sliding_attention]}}
  gemma2-no-window: {head: causal-lm, config: {layer_types: [full_attention, full_attention], final_logit_softcapping: null}, refused: {mindone: layer_types}}
  gemma2-settings: {head: causal-lm, refused: {keras-hub: query_pre_attn_scalar},
    config: {query_pre_attn_scalar: 11, tie_word_embeddings: false, attention_bias: true, hidden_activation: gelu,
      rope_parameters: {rope_type: linear, factor: 3.0, rope_theta: 50.0}}}
