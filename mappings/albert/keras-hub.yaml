version: 1
extends: libraries/keras-hub-encoder
family: albert
prefix: layers/albert_backbone/
always: [pooler]
heads:
  base: keras_hub.src.models.albert.albert_backbone.AlbertBackbone
  masked-lm: keras_hub.src.models.albert.albert_masked_lm.AlbertMaskedLM
  sequence-classification: keras_hub.src.models.albert.albert_text_classifier.AlbertTextClassifier
  pre-training: {as: masked-lm}
  token-classification: {as: base}
  question-answering: {as: base}
config:
  when: "class_name == 'AlbertBackbone'"
  write:
    module: keras_hub.src.models.albert.albert_backbone
    class_name: AlbertBackbone
    registered_name: keras_hub>AlbertBackbone
    config:
      vocabulary_size: "{vocab_size}"
      num_layers: "{num_hidden_layers}"
      num_heads: "{num_attention_heads}"
      embedding_dim: "{embedding_size}"
      hidden_dim: "{hidden_size}"
      intermediate_dim: "{intermediate_size}"
      max_sequence_length: "{max_position_embeddings}"
      num_segments: "{type_vocab_size}"
      dropout: "{hidden_dropout_prob}"
      num_groups: "{num_hidden_groups}"
      num_inner_repetitions: "{inner_group_num}"
refuse:
  - {setting: num_hidden_groups, when: num_hidden_layers % num_hidden_groups != 0}
rules:
  - {layer: linear, from: encoder.embedding_hidden_mapping_in, to: layers/dense}
  - from: "encoder.albert_layer_groups.{g}.albert_layers.{i}."
    to: "layers/transformer_encoder{g * inner_group_num + i:suffix}/"
    let: {heads: num_attention_heads}
    rules:
      - {layer: linear, from: attention.query, to: _self_attention_layer/query_dense, as: linear_to_heads}
      - {layer: linear, from: attention.key, to: _self_attention_layer/key_dense, as: linear_to_heads}
      - {layer: linear, from: attention.value, to: _self_attention_layer/value_dense, as: linear_to_heads}
      - {layer: linear, from: attention.dense, to: _self_attention_layer/output_dense, as: linear_from_heads}
      - {layer: layer_norm, from: attention.LayerNorm, to: _self_attention_layer_norm}
      - {layer: linear, from: ffn, to: _feedforward_intermediate_dense}
      - {layer: linear, from: ffn_output, to: _feedforward_output_dense}
      - {layer: layer_norm, from: full_layer_layer_norm, to: _feedforward_layer_norm}
  - {layer: linear, from: pooler, to: layers/dense_1}
  - {layer: linear, from: predictions.dense, to: layers/masked_lm_head/_intermediate_dense}
  - {layer: layer_norm, from: predictions.LayerNorm, to: layers/masked_lm_head/_intermediate_layer_norm}
  - {from: predictions.bias, to: layers/masked_lm_head/vars/0}
  - {layer: linear, from: classifier, to: layers/dense}
  - {from: [predictions.decoder, sop_classifier.classifier, qa_outputs], ignore: keras-hub has no such layer}
