version: 1
config: {vocab_size: 37, max_position_embeddings: 32, d_model: 12, encoder_layers: 2, decoder_layers: 2, encoder_attention_heads: 3, decoder_attention_heads: 2, encoder_ffn_dim: 20, decoder_ffn_dim: 28}
labels: [a, b, c, d]
cases:
  mbart: {head: seq2seq-lm, config: {scale_embedding: true}}
  mbart-sequence-classification: {head: sequence-classification, config: {eos_token_id: 7, pad_token_id: 9, activation_function: relu}}
  mbart-question-answering: {head: question-answering, config: {activation_function: gelu_new, decoder_layers: 3}}
  mbart-untied: {head: seq2seq-lm, config: {tie_word_embeddings: false}, refused: {mindone: tie_word_embeddings, paddlenlp: tie_word_embeddings}}
