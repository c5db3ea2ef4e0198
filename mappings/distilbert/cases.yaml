version: 1
config: {vocab_size: 37, max_position_embeddings: 32, dim: 12, hidden_dim: 20, n_layers: 2, n_heads: 3}
labels: [a, b, c]
cases:
  distilbert: {}
  distilbert-{head}: {}
  distilbert-relu: {config: {activation: relu}, refused: {keras-hub: activation}}
  distilbert-untied: {head: masked-lm, config: {tie_word_embeddings: false}, refused: {keras-hub: tie_word_embeddings}}
