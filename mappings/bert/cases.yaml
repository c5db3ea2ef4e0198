version: 1
config: {vocab_size: 37, hidden_size: 12, num_hidden_layers: 2, num_attention_heads: 3, intermediate_size: 20, max_position_embeddings: 32, type_vocab_size: 2}
labels: [a, b, c]
cases:
  bert: {}
  bert-{head}: {}
  bert-settings: {head: masked-lm, config: {hidden_act: gelu_new, layer_norm_eps: 1e-3, type_vocab_size: 3}}
  bert-epsilon: {config: {layer_norm_eps: 1e-3}}
  bert-untied: {head: masked-lm, config: {tie_word_embeddings: false, hidden_act: relu}, refused: {keras-hub: hidden_act, google: tie_word_embeddings, transformers4: tie_word_embeddings}}
