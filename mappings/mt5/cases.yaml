version: 1
config: {vocab_size: 37, d_model: 12, d_kv: 6, d_ff: 20, num_layers: 2, num_heads: 3, decoder_start_token_id: 0, tie_word_embeddings: false}
cases:
  mt5: {head: seq2seq-lm}
  mt5-base: {config: {num_decoder_layers: 3, relative_attention_num_buckets: 8, layer_norm_epsilon: 1e-3, feed_forward_proj: relu}}
  mt5-encoder: {head: encoder, config: {feed_forward_proj: gated-silu}}
  mt5-near: {head: seq2seq-lm, config: {relative_attention_max_distance: 20}, refused: {paddlenlp: relative_attention_max_distance}}
