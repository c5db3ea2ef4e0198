version: 1
config: {vocab_size: 37, hidden_size: 12, num_hidden_layers: 2, num_attention_heads: 3, intermediate_size: 20, max_position_embeddings: 34, type_vocab_size: 1}
labels: [a, b, c]
cases:
  roberta: {config: {layer_norm_eps: 1e-5}}
  roberta-{head}: {}
  roberta-settings: {head: masked-lm, config: {pad_token_id: 0, layer_norm_eps: 1e-3}}
  roberta-untied: {head: masked-lm, config: {tie_word_embeddings: false, hidden_act: relu, type_vocab_size: 2}, refused: {keras-hub: hidden_act}}
