version: 1
config: {vocab_size: 37, hidden_size: 32, num_hidden_layers: 2, num_attention_heads: 4, num_key_value_heads: 2, head_dim: 6, intermediate_size: 20, max_position_embeddings: 32}
cases:
  gemma: {head: causal-lm}
  gemma-first-release: {config: {hidden_act: gelu, hidden_activation: null, head_dim: 8, num_key_value_heads: 1, rms_norm_eps: 1e-2}}
  gemma-untied: {head: causal-lm, config: {tie_word_embeddings: false, hidden_act: gelu_python, rope_parameters: {rope_type: default, rope_theta: 50.0}},
    refused: {keras-hub: hidden_act}}
  gemma-biased: {head: causal-lm, config: {attention_bias: true, hidden_act: silu, rope_theta: 50.0, rope_scaling: {rope_type: linear, factor: 3.0}},
    refused: {keras-hub: attention_bias, paddlenlp: attention_bias}}
