version: 1
config: {vocab_size: 37, hidden_size: 12, num_hidden_layers: 2, num_attention_heads: 3, ffn_dim: 20, max_position_embeddings: 32}
labels: [a, b, c]
cases:
  opt: {head: causal-lm}
  opt-sequence-classification: {head: sequence-classification, config: {pad_token_id: 7}}
  opt-untied: {head: causal-lm, config: {tie_word_embeddings: false, activation_function: gelu_new}, refused: {keras-hub: tie_word_embeddings}}
  # As OPT-350M is
  opt-projected: {config: {word_embed_proj_dim: 8, do_layer_norm_before: false}, refused: {keras-hub: word_embed_proj_dim}}
  opt-bare:
    head: question-answering
    config: {enable_bias: false, layer_norm_elementwise_affine: false, _remove_final_layer_norm: true, activation_function: gelu}
    refused: {keras-hub: _remove_final_layer_norm, paddlenlp: activation_function}
