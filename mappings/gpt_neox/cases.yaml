version: 1
config: {vocab_size: 37, hidden_size: 32, num_hidden_layers: 2, num_attention_heads: 4, intermediate_size: 20, max_position_embeddings: 32}
cases:
  gpt_neox: {head: causal-lm, config: {tie_word_embeddings: true, hidden_act: gelu_fast, rotary_pct: 0.75, rotary_emb_base: 50}}
  gpt_neox-base: {config: {layer_norm_eps: 1e-2, rope_parameters: {rope_type: default, rope_theta: 90.0, partial_rotary_factor: 0.5}}}
  gpt_neox-untied: {head: causal-lm, refused: {keras-hub: tie_word_embeddings}}
  gpt_neox-in-turn: {refused: {keras-hub: use_parallel_residual},
    config: {use_parallel_residual: false, attention_bias: false, hidden_act: relu, rotary_pct: 1.0, rope_scaling: {type: linear, factor: 3.0}}}
