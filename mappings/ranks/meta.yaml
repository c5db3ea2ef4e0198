# Meta's Llama under fairscale. Matrices are [out, in].
version: 1
library: Meta's Llama
framework: pt
files: 'consolidated\.(\d+)\.pth'
config: params.json
ranks: "dim // shapes['layers.0.attention.wq.weight'][0]"
cuts:
  - {names: '.*\.(wq|w1|w3)\.weight|output\.weight', axis: 0}
  # With more ranks than heads, neighbours hold the same head.
  - {names: '.*\.(wk|wv)\.weight', axis: 0, pieces: "min([ranks, n_kv_heads or n_heads])"}
  - {names: '.*\.(wo|w2)\.weight', axis: 1}
  # Llama 3 cuts the vocabulary, and those before it the width.
  - {names: 'tok_embeddings\.weight', axis: "0 if shape[1] == dim else 1"}
