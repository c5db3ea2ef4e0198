version: 1
family: distilbert
model: DistilBert

settings:
  {vocab_size: 30522, max_position_embeddings: 512, dim: 768, hidden_dim: 3072, n_layers: 6, n_heads: 12, activation: gelu,
   dropout: 0.1, tie_word_embeddings: true, num_labels: 2}
required: [dim, n_layers, n_heads]
from_shapes: [vocab_size, max_position_embeddings, hidden_dim, num_labels]
derived: {epsilon: 1e-12}
checks: {holds: dim % n_heads == 0, says: "dim {dim} is not a multiple of n_heads {n_heads}. Mend the config."}
refuse: {setting: activation, when: "activation not in ['gelu', 'relu']"}

parts:
  backbone:
    - name: embeddings.
      layers:
        - {layer: embedding, name: word_embeddings, shape: [vocab_size, dim]}
        - {layer: embedding, name: position_embeddings, shape: [max_position_embeddings, dim]}
        - {layer: layer_norm, name: LayerNorm, shape: [dim]}
    - name: "transformer.layer.{i}."
      repeat: {i: n_layers}
      layers:
        - {layer: linear, name: [attention.q_lin, attention.k_lin, attention.v_lin, attention.out_lin], shape: [dim, dim]}
        - {layer: layer_norm, name: sa_layer_norm, shape: [dim]}
        - {layer: linear, name: ffn.lin1, shape: [hidden_dim, dim]}
        - {layer: linear, name: ffn.lin2, shape: [dim, hidden_dim]}
        - {layer: layer_norm, name: output_layer_norm, shape: [dim]}
  predictions:
    - {layer: linear, name: vocab_transform, shape: [dim, dim]}
    - {layer: layer_norm, name: vocab_layer_norm, shape: [dim]}
    - {layer: linear, name: vocab_projector, shape: [vocab_size, dim], bias: false, when: not tie_word_embeddings}
    - {name: vocab_projector.bias, shape: [vocab_size]}
  pre_classifier: {layer: linear, name: pre_classifier, shape: [dim, dim]}
  classifier: {layer: linear, name: classifier, shape: [num_labels, dim]}
  span: {layer: linear, name: qa_outputs, shape: [2, dim]}
ties:
  vocab_projector.weight: {to: embeddings.word_embeddings, part: predictions, when: tie_word_embeddings}
heads:
  base: {outputs: output}
  masked-lm: {parts: predictions, outputs: vocab_projector}
  sequence-classification: {parts: [pre_classifier, classifier], outputs: classifier}
  token-classification: {parts: classifier, outputs: classifier}
  question-answering: {parts: span, outputs: [qa_outputs, qa_outputs]}

inputs:
  input_ids: {kind: tokens, below: vocab_size, longest: max_position_embeddings}
  attention_mask: {kind: mask, of: input_ids}
blocks:
  - {name: embeddings, output_of: embeddings.LayerNorm}
  - {name: "transformer.layer.{i}", repeat: {i: n_layers}}

layouts:
  hf:
    # sinusoidal_pos_embds only says how the stored positions began.
    config: &unread {inert: [qa_dropout, seq_classif_dropout, sinusoidal_pos_embds, tie_weights_]}
    rules: {to: embeddings.position_ids, ignore: a buffer that the model rebuilds}
  mindone: {conventions: pt, config: *unread}
  oneflow:
