# What keras-hub's BERT, ALBERT and ELECTRA have in common.
version: 1
extends: libraries/keras-hub
refuse:
  - {setting: hidden_act, when: "hidden_act != 'gelu' and not tanh_gelu"}
  - {setting: tie_word_embeddings, when: "head == 'masked-lm' and not tie_word_embeddings"}
differences:
  - when: not tanh_gelu
    says: keras-hub always computes the tanh form of GELU, and the config asks for the exact one.
    remedy: Use MODEL_CLASSES["tf"], or set each encoder layer's _feedforward_intermediate_dense.activation to keras.activations.gelu.
    correction: activation
  - when: "layer_norm_eps != 1e-12 or head == 'masked-lm'"
    says: keras-hub fixes layer norm's epsilon at 1e-12, and at 1e-05 in the masked-LM head; the config asks for {layer_norm_eps}.
    remedy: Use MODEL_CLASSES["tf"], or set each LayerNormalization's epsilon.
    correction: epsilon
rules:
  - {layer: embedding, from: embeddings.word_embeddings, to: layers/reversible_embedding}
  - {layer: embedding, from: embeddings.position_embeddings, to: layers/position_embedding}
  - {layer: embedding, from: embeddings.token_type_embeddings, to: layers/embedding}
  - {layer: layer_norm, from: embeddings.LayerNorm, to: layers/layer_normalization}
  - from: "encoder.layer.{i}."
    to: "layers/transformer_encoder{i:suffix}/"
    let: {heads: num_attention_heads}
    rules:
      - {layer: linear, from: attention.self.query, to: _self_attention_layer/query_dense, as: linear_to_heads}
      - {layer: linear, from: attention.self.key, to: _self_attention_layer/key_dense, as: linear_to_heads}
      - {layer: linear, from: attention.self.value, to: _self_attention_layer/value_dense, as: linear_to_heads}
      - {layer: linear, from: attention.output.dense, to: _self_attention_layer/output_dense, as: linear_from_heads}
      - {layer: layer_norm, from: attention.output.LayerNorm, to: _self_attention_layer_norm}
      - {layer: linear, from: intermediate.dense, to: _feedforward_intermediate_dense}
      - {layer: linear, from: output.dense, to: _feedforward_output_dense}
      - {layer: layer_norm, from: output.LayerNorm, to: _feedforward_layer_norm}
