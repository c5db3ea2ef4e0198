version: 1
config: {vocab_size: 37, hidden_size: 32, num_hidden_layers: 2, num_attention_heads: 4, num_key_value_heads: 2, intermediate_size: 20,
  max_position_embeddings: 32, num_local_experts: 3}
cases:
  mixtral: {head: causal-lm}
  mixtral-window: {head: causal-lm, config: {sliding_window: 7, rope_theta: 50.0, rms_norm_eps: 1e-3, num_local_experts: 11, num_experts_per_tok: 1}}
  mixtral-linear: {head: causal-lm, config: {num_local_experts: 5, num_experts_per_tok: 3, rope_parameters: {rope_type: linear, factor: 3.0, rope_theta: 99.0}},
    refused: {paddlenlp: rope_type}}
  mixtral-tied: {head: causal-lm, config: {tie_word_embeddings: true, head_dim: 6}, refused: {keras-hub: &tie tie_word_embeddings, paddlenlp: *tie}}
  mixtral-base: {refused: {keras-hub: head}}
