version: 1
config: {vocab_size: 37, hidden_size: 32, num_hidden_layers: 2, num_attention_heads: 4, num_key_value_heads: 2, intermediate_size: 20, max_position_embeddings: 32}
cases:
  llama: {head: causal-lm, config: {rope_parameters: {rope_type: default, rope_theta: 50.0}}}
  llama-tied: {head: causal-lm, config: {tie_word_embeddings: true, rope_theta: 50.0,
    rope_scaling: {rope_type: llama3, factor: 8.0, low_freq_factor: 1.0, high_freq_factor: 4.0, original_max_position_embeddings: 24}}, refused: {meta: rope_scaling}}
  llama-linear: {config: {rope_parameters: {rope_type: linear, factor: 3.0, rope_theta: 99.0}}, refused: {keras-hub: rope_type, meta: base}}
  llama-biased: {head: causal-lm, config: {attention_bias: true, mlp_bias: true, head_dim: 6, rms_norm_eps: 1e-3}, refused: {keras-hub: attention_bias, paddlenlp: attention_bias,
    meta: attention_bias, mindformers: mlp_bias, paddleformers: head_dim}}
