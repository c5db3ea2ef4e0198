version: 1
config: {vocab_size: 37, hidden_size: 12, num_hidden_layers: 2, num_attention_heads: 3, intermediate_size: 20, max_position_embeddings: 32, type_vocab_size: 4, use_task_id: true, task_type_vocab_size: 5}
labels: [a, b, c]
cases:
  ernie: {}
  ernie-{head}: {}
  ernie-no-task: {head: masked-lm, config: {use_task_id: false, hidden_act: relu, layer_norm_eps: 1e-3, tie_word_embeddings: false}}
