version: 1
config: {vocab_size: 37, hidden_size: 32, num_hidden_layers: 2, num_attention_heads: 4, num_key_value_heads: 2, intermediate_size: 20,
  max_position_embeddings: 32, moe_intermediate_size: 12, shared_expert_intermediate_size: 24, num_experts: 3, num_experts_per_tok: 2}
cases:
  qwen2_moe: {head: causal-lm, config: {rope_theta: 50.0}}
  qwen2_moe-tied: {head: causal-lm, refused: {paddlenlp: rope_type}, config: {tie_word_embeddings: true, norm_topk_prob: true,
    num_experts: 5, num_experts_per_tok: 3, rope_parameters: {rope_type: linear, factor: 3.0, rope_theta: 99.0}}}
  qwen2_moe-window: {config: {rms_norm_eps: 1e-3, use_sliding_window: true, sliding_window: 7, layer_types: [sliding_attention, sliding_attention]}}
  qwen2_moe-dense: {head: causal-lm, config: {decoder_sparse_step: 2, qkv_bias: false}, refused: {keras-hub: qkv_bias, paddlenlp: qkv_bias, paddleformers: decoder_sparse_step}}
  qwen2_moe-mixed: {config: {mlp_only_layers: [1], head_dim: 6, use_sliding_window: true, sliding_window: 7, layer_types: [full_attention, sliding_attention]},
    refused: {keras-hub: mlp_only_layers, paddlenlp: mlp_only_layers, mindone: head_dim, paddleformers: mlp_only_layers}}
