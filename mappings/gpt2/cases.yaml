version: 1
config: {vocab_size: 37, n_embd: 12, n_layer: 2, n_head: 3, n_positions: 32, bos_token_id: 1, eos_token_id: 2}
cases:
  gpt2: {head: causal-lm}
  gpt2-base: {config: {n_inner: 20, layer_norm_epsilon: 1e-3}, refused: {openai: n_inner}}
  gpt2-untied: {head: causal-lm, config: {tie_word_embeddings: false}, refused: {keras-hub: &tie tie_word_embeddings, paddlenlp: *tie, openai: *tie, transformers4: *tie}}
