version: 1
config: {vocab_size: 37, hidden_size: 32, num_hidden_layers: 2, num_attention_heads: 4, num_key_value_heads: 2, intermediate_size: 20,
  max_position_embeddings: 32, moe_intermediate_size: 12, num_experts_per_tok: 2}
cases:
  qwen3_moe: {head: causal-lm, config: {num_experts: 3, rope_theta: 50.0, head_dim: 6, norm_topk_prob: true}}
  qwen3_moe-tied: {head: causal-lm, config: {tie_word_embeddings: true, rms_norm_eps: 1e-3, mlp_only_layers: [1],
    num_local_experts: 5, num_experts_per_tok: 3, rope_parameters: {rope_type: linear, factor: 3.0, rope_theta: 99.0}},
    refused: {mindformers: mlp_only_layers}}
  qwen3_moe-window: {config: {num_experts: 4, use_sliding_window: true, sliding_window: 7, decoder_sparse_step: 2}, refused: {mindformers: base}}
  qwen3_moe-biased: {head: causal-lm, config: {num_experts: 2, attention_bias: true, num_experts_per_tok: 1}, refused: {keras-hub: attention_bias, mindformers: attention_bias}}
