version: 1
config: {vocab_size: 37, d_model: 12, d_kv: 4, d_ff: 20, num_layers: 2, num_heads: 3, decoder_start_token_id: 0}
cases:
  t5: {head: seq2seq-lm}
  t5-gated: {head: seq2seq-lm, config: {feed_forward_proj: gated-gelu, tie_word_embeddings: false, d_kv: 6}}
  t5-base: {config: {num_decoder_layers: 3, relative_attention_num_buckets: 8, layer_norm_epsilon: 1e-3}, refused: {keras-hub: num_decoder_layers}}
  t5-encoder: {head: encoder, refused: {keras-hub: encoder}}
