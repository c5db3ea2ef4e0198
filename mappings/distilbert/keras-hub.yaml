version: 1
extends: keras-hub
model: Distil_Bert
drop: {inputs: segment_ids}
config:
  write:
    config:
      {vocabulary_size: "{vocab_size}", num_layers: "{n_layers}", num_heads: "{n_heads}", hidden_dim: "{dim}",
       intermediate_dim: "{hidden_dim}", max_sequence_length: "{max_position_embeddings}", dropout: "{dropout}"}
  fixed: {task.config.hidden_dim: ["{config.hidden_dim}", null]}
graphs: {training: dropout, heads: {sequence-classification: null, token-classification: Dense}}
refuse:
  - {setting: activation, when: "activation != 'gelu'"}
  - {setting: tie_word_embeddings, when: "head == 'masked-lm' and not tie_word_embeddings"}
rules:
  - {from: embeddings., to: layers/token_and_position_embedding/, rename: {word_embeddings: token_embedding, position_embeddings: position_embedding}}
  - {from: embeddings.LayerNorm, to: layers/layer_normalization}
  - from: "transformer.layer.{i}."
    to: "layers/transformer_encoder{i:suffix}/"
    rename:
      {sa_layer_norm: _self_attention_layer_norm, ffn.lin1: _feedforward_intermediate_dense, ffn.lin2: _feedforward_output_dense,
       output_layer_norm: _feedforward_layer_norm}
    rules:
      - from: attention.
        to: _self_attention_layer/
        with: {heads: n_heads}
        rules:
          - {rename: {q_lin: query_dense, k_lin: key_dense, v_lin: value_dense}, as: linear_to_heads}
          - {from: out_lin, to: output_dense, as: linear_from_heads}
  - {from: [vocab_projector, qa_outputs], ignore: keras-hub has no such layer}
  - rename: {pre_classifier: layers/dense, classifier: layers/dense_1}
  - {to: layers/masked_lm_head/, rename: {vocab_transform: _intermediate_dense, vocab_layer_norm: _intermediate_layer_norm, vocab_projector.bias: vars/0}}
differences:
  - when: "head == 'masked-lm'"
    says: keras-hub fixes layer norm's epsilon at 1e-05 in the masked-LM head, where transformers has 1e-12.
    remedy: Use MODEL_CLASSES["tf"], or set each LayerNormalization's epsilon.
    correction: epsilon
