version: 1
# ALiBi's slopes follow another rule where the heads are no power of two.
config: {vocab_size: 37, hidden_size: 12, n_layer: 2, n_head: 3}
labels: [a, b, c]
cases:
  bloom: {head: causal-lm, config: {layer_norm_epsilon: 1e-3}}
  bloom-other-names: {config: {n_embed: 16, num_attention_heads: 4, num_hidden_layers: 3, pretraining_tp: 2}}
  bloom-sequence-classification: {head: sequence-classification, config: {pad_token_id: 3}}
  bloom-token-classification:
    {head: token-classification, config: {apply_residual_connection_post_layernorm: true}, refused: {keras-hub: apply_residual_connection_post_layernorm}}
  bloom-question-answering: {head: question-answering}
  bloom-untied: {head: causal-lm, config: {tie_word_embeddings: false}, refused: {keras-hub: &tie tie_word_embeddings, paddlenlp: *tie}}
