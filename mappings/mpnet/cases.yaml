version: 1
config: {vocab_size: 37, hidden_size: 12, num_hidden_layers: 2, num_attention_heads: 3, intermediate_size: 20, max_position_embeddings: 34}
labels: [a, b, c]
cases:
  mpnet: {config: {hidden_act: gelu_pytorch_tanh, layer_norm_eps: 1e-3, relative_attention_num_buckets: 40, pad_token_id: 7}}
  mpnet-{head}: {}
  mpnet-untied: {head: masked-lm, config: {tie_word_embeddings: false, hidden_act: relu}, refused: {paddlenlp: hidden_act}}
