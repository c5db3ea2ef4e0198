version: 1
config:
  {vocab_size: 37, num_mel_bins: 10, max_source_positions: 15, max_target_positions: 16, d_model: 12, encoder_layers: 2, decoder_layers: 2,
   encoder_attention_heads: 3, decoder_attention_heads: 3, encoder_ffn_dim: 20, decoder_ffn_dim: 20,
   pad_token_id: 8, bos_token_id: 1, eos_token_id: 2, decoder_start_token_id: 3}
cases:
  whisper: {head: seq2seq-lm}
  whisper-base: {config: {scale_embedding: true}}
  whisper-untied: {head: seq2seq-lm, config: {tie_word_embeddings: false}, refused: {keras-hub: tie_word_embeddings}}
  whisper-distilled:
    head: seq2seq-lm
    config: {encoder_layers: 3, decoder_attention_heads: 2, decoder_ffn_dim: 28, activation_function: relu}
    refused: {keras-hub: decoder_layers}
