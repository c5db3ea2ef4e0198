version: 1
config: {vocab_size: 37, hidden_size: 12, num_hidden_layers: 2, num_attention_heads: 3, intermediate_size: 20, max_position_embeddings: 32, type_vocab_size: 2, embedding_size: 8}
labels: [a, b, c]
cases:
  albert: {}
  albert-{head}: {}
  albert-groups: {head: pre-training, config: {num_hidden_layers: 4, num_hidden_groups: 2, inner_group_num: 2, hidden_act: gelu, layer_norm_eps: 1e-3}}
