version: 1
config: {vocab_size: 37, hidden_size: 12, num_hidden_layers: 2, num_attention_heads: 3, intermediate_size: 20, max_position_embeddings: 32}
labels: [a, b, c]
cases:
  roformer: {head: masked-lm, config: {embedding_size: 8, rotary_value: true, layer_norm_eps: 1e-3, type_vocab_size: 3}}
  roformer-base: {config: {hidden_act: gelu_new}}
  roformer-sequence-classification: {head: sequence-classification, config: {hidden_act: relu}}
  roformer-token-classification: {head: token-classification}
  roformer-question-answering: {head: question-answering}
  roformer-untied: {head: masked-lm, config: {tie_word_embeddings: false}, refused: {paddlenlp: tie_word_embeddings}}
