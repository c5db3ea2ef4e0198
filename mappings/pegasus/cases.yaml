version: 1
config: {vocab_size: 37, max_position_embeddings: 32, d_model: 12, encoder_layers: 2, decoder_layers: 2, encoder_attention_heads: 3, decoder_attention_heads: 2, encoder_ffn_dim: 20, decoder_ffn_dim: 28}
cases:
  pegasus: {head: seq2seq-lm, config: {scale_embedding: true, activation_function: relu}}
  pegasus-base: {}
  pegasus-tanh: {config: {activation_function: gelu_new, decoder_layers: 3}}
  pegasus-untied: {head: seq2seq-lm, config: {tie_word_embeddings: false}, refused: {mindone: tie_word_embeddings, paddlenlp: tie_word_embeddings}}
