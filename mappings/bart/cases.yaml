version: 1
config: {vocab_size: 37, max_position_embeddings: 32, d_model: 12, encoder_layers: 2, decoder_layers: 2, encoder_attention_heads: 3, decoder_attention_heads: 3, encoder_ffn_dim: 20, decoder_ffn_dim: 20}
labels: [a, b, c, d]
cases:
  bart: {head: seq2seq-lm}
  bart-sequence-classification: {head: sequence-classification, config: {eos_token_id: 7, decoder_start_token_id: 0}}
  bart-question-answering: {head: question-answering, config: {activation_function: gelu_new}, refused: {keras-hub: activation_function}}
  bart-base:
    config: {scale_embedding: true, activation_function: silu, decoder_layers: 3, decoder_attention_heads: 2, decoder_ffn_dim: 28}
    refused: {keras-hub: decoder_layers}
  bart-untied:
    head: seq2seq-lm
    config: {tie_word_embeddings: false}
    refused: {keras-hub: tie_word_embeddings, mindone: tie_word_embeddings, paddlenlp: tie_word_embeddings}
