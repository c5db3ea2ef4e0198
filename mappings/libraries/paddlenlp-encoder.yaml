# What paddlenlp's BERT and ELECTRA have in common.
version: 1
extends: libraries/paddlenlp
config:
  write:
    hidden_act: "{'gelu' if tanh_gelu else hidden_act}"
    tie_word_embeddings: "{tie_word_embeddings}"
differences:
  - when: tanh_gelu
    says: paddlenlp's encoder has only the exact GELU, and the config asks for {hidden_act}, the tanh form.
    remedy: MODEL_CLASSES["pd"] sets each layer's activation to the tanh form.
    correction: activation
rules:
  - {layer: layer_norm, from: embeddings.LayerNorm, to: embeddings.layer_norm}
  - from: "encoder.layer.{i}."
    to: "encoder.layers.{i}."
    rules:
      - {layer: linear, from: attention.self.query, to: self_attn.q_proj}
      - {layer: linear, from: attention.self.key, to: self_attn.k_proj}
      - {layer: linear, from: attention.self.value, to: self_attn.v_proj}
      - {layer: linear, from: attention.output.dense, to: self_attn.out_proj}
      - {layer: layer_norm, from: attention.output.LayerNorm, to: norm1}
      - {layer: linear, from: intermediate.dense, to: linear1}
      - {layer: linear, from: output.dense, to: linear2}
      - {layer: layer_norm, from: output.LayerNorm, to: norm2}
  - {layer: linear, from: qa_outputs, to: classifier}
  - {from: "{*}", to: "{*}"}
habits: {ties: false}
