version: 1
extends: keras-hub-encoder
model: Albert
always: [pooler]
config:
  write:
    config:
      {vocabulary_size: "{vocab_size}", num_layers: "{num_hidden_layers}", num_heads: "{num_attention_heads}",
       embedding_dim: "{embedding_size}", hidden_dim: "{hidden_size}", intermediate_dim: "{intermediate_size}",
       max_sequence_length: "{max_position_embeddings}", num_segments: "{type_vocab_size}", dropout: "{hidden_dropout_prob}",
       num_groups: "{num_hidden_groups}", num_inner_repetitions: "{inner_group_num}"}
refuse: {setting: num_hidden_groups, when: num_hidden_layers % num_hidden_groups != 0}
rules:
  - from: "encoder.albert_layer_groups.{g}.albert_layers.{i}."
    to: "layers/transformer_encoder{g * inner_group_num + i:suffix}/"
    let: {heads: num_attention_heads}
    rename:
      {attention.LayerNorm: _self_attention_layer_norm, ffn: _feedforward_intermediate_dense,
       ffn_output: _feedforward_output_dense, full_layer_layer_norm: _feedforward_layer_norm}
    rules:
      - {from: attention.dense, to: _self_attention_layer/output_dense, as: linear_from_heads}
      - {from: "attention.{*}", to: "_self_attention_layer/{*}_dense", as: linear_to_heads}
  - {from: [predictions.decoder, sop_classifier.classifier, qa_outputs], ignore: keras-hub has no such layer}
  - rename: {encoder.embedding_hidden_mapping_in: layers/dense, pooler: layers/dense_1, classifier: layers/dense}
  - {from: predictions., to: layers/masked_lm_head/, rename: {dense: _intermediate_dense, LayerNorm: _intermediate_layer_norm, bias: vars/0}}
