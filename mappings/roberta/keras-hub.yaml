version: 1
extends: keras-hub-encoder
drop:
  inputs: segment_ids
  differences: [activation, epsilon]
  refuse: hidden_act
  rules: [embeddings.word_embeddings, embeddings.position_embeddings, embeddings.token_type_embeddings]
config:
  write:
    config:
      {vocabulary_size: "{vocab_size}", num_layers: "{num_hidden_layers}", num_heads: "{num_attention_heads}",
       hidden_dim: "{hidden_size}", intermediate_dim: "{intermediate_size}", dropout: "{hidden_dropout_prob}",
       max_sequence_length: "{max_position_embeddings - first_position}"}
  read: {max_position_embeddings: (config.max_sequence_length or 512) + 2, type_vocab_size: "1", layer_norm_eps: "1e-5"}
  fixed: {task.config.hidden_dim: ["{config.hidden_dim}", null]}
graphs: {heads: {sequence-classification: null, token-classification: Dense}}
refuse: {setting: hidden_act, when: "hidden_act != 'gelu'"}
differences:
  - when: layer_norm_eps != 1e-5
    says: keras-hub fixes layer norm's epsilon at 1e-05; the config asks for {layer_norm_eps}.
    remedy: Use MODEL_CLASSES["tf"], or set each LayerNormalization's epsilon.
    correction: epsilon
  - when: type_vocab_size > 1
    says: keras-hub's class has no segments, and computes as if every token_type_id were 0.
    remedy: That is all that RoBERTa's own tokenizers give. With another, choose another target.
  - when: pad_token_id > 1
    says: keras-hub counts token {pad_token_id} among the positions, and transformers does not.
    remedy: Use that token only for padding on the right.
rules:
  - {from: embeddings.word_embeddings, to: layers/token_and_position_embedding/token_embedding}
  - from: [embeddings.position_embeddings, embeddings.token_type_embeddings]
    to: layers/token_and_position_embedding/position_embedding
    ops: [{add_row: {rows: type_vocab_size}}, {drop_rows: {count: first_position}}]
  - {from: [pooler.dense, lm_head.decoder, classifier, qa_outputs], ignore: keras-hub has no such layer}
  - rename: {classifier.dense: layers/dense, classifier.out_proj: layers/dense_1}
  - {from: lm_head., to: layers/masked_lm_head/, rename: {dense: _intermediate_dense, layer_norm: _intermediate_layer_norm, bias: vars/0}}
