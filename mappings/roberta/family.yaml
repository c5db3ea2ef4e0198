# BERT's layers under other heads. Positions are counted from pad_token_id + 1.
version: 1
family: roberta
extends: bert
drop:
  parts: [predictions, next_sentence]
  heads: pre-training
  ties: [cls.predictions.decoder.weight, cls.predictions.decoder.bias]
  layouts: [google, transformers4]
settings: {vocab_size: 50265, pad_token_id: 1}
may_be_zero: [pad_token_id]
derived: {first_position: pad_token_id + 1}

parts:
  lm_head:
    - {layer: linear, name: lm_head.dense, shape: [hidden_size, hidden_size]}
    - {layer: layer_norm, name: lm_head.layer_norm, shape: [hidden_size]}
    - {layer: embedding, name: lm_head.decoder, shape: [vocab_size, hidden_size], when: not tie_word_embeddings}
    - {name: lm_head.bias, shape: [vocab_size]}
  sequence_classifier:
    - {layer: linear, name: classifier.dense, shape: [hidden_size, hidden_size]}
    - {layer: linear, name: classifier.out_proj, shape: [num_labels, hidden_size]}
ties:
  lm_head.decoder.weight: {to: embeddings.word_embeddings, part: lm_head, when: tie_word_embeddings}
  lm_head.decoder.bias: {to: lm_head.bias, when: tie_word_embeddings}
heads:
  masked-lm: {parts: lm_head, ignores: pooler, outputs: lm_head}
  sequence-classification: {parts: sequence_classifier, ignores: pooler, outputs: classifier}
inputs:
  input_ids: {kind: tokens, below: vocab_size, longest: max_position_embeddings - first_position}
  token_type_ids: {kind: segments, of: input_ids, below: type_vocab_size, when: type_vocab_size > 1}

layouts:
  hf:
    extends: hf
    rules:
      - {from: "{*}", to: "{*}"}
      # Untied, transformers 5 trains this one and leaves the other at zero.
      - {from: lm_head.bias, to: lm_head.decoder.bias, copy: written, wins: true, when: not tie_word_embeddings}
      - {to: [embeddings.position_ids, embeddings.token_type_ids], ignore: a buffer that the model rebuilds}
  mindone:
    extends: mindone
    conventions: pt
    rules:
      - {from: "{*}", to: "{*}"}
      - {from: lm_head.bias, to: lm_head.decoder.bias, copy: accepted, when: not tie_word_embeddings}
      - {to: embeddings.position_ids, ignore: a constant that the model rebuilds}
