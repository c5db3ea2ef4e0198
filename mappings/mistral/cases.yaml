version: 1
config: {vocab_size: 37, hidden_size: 32, num_hidden_layers: 2, num_attention_heads: 4, num_key_value_heads: 2, intermediate_size: 20, max_position_embeddings: 32}
cases:
  mistral: {head: causal-lm, config: {sliding_window: null, rope_theta: 50.0}}
  mistral-window: {head: causal-lm, config: {sliding_window: 7}}
  mistral-tied: {head: causal-lm, config: {tie_word_embeddings: true}, refused: {keras-hub: &tie tie_word_embeddings, paddlenlp: *tie}}
  mistral-base: {config: {rms_norm_eps: 1e-3}, refused: {keras-hub: head}}
  mistral-narrow: {head: causal-lm, config: {head_dim: 6}, refused: {paddlenlp: head_dim}}
