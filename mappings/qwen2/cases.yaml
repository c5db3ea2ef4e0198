version: 1
config: {vocab_size: 37, hidden_size: 32, num_hidden_layers: 2, num_attention_heads: 4, num_key_value_heads: 2, intermediate_size: 20, max_position_embeddings: 32}
cases:
  qwen2: {head: causal-lm, config: {rope_theta: 50.0}}
  qwen2-tied: {head: causal-lm, config: {tie_word_embeddings: true, rms_norm_eps: 1e-3}}
  qwen2-window: {config: {use_sliding_window: true, sliding_window: 7, max_window_layers: 0}, refused: {mindformers: base}}
  qwen2-one-window: {head: causal-lm, config: {use_sliding_window: true, sliding_window: 7, max_window_layers: 1}, refused: {keras-hub: window}}
