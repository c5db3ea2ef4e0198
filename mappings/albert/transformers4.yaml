version: 1
extends: transformers4
refuse: {setting: tie_word_embeddings, when: "head in ['masked-lm', 'pre-training'] and not tie_word_embeddings"}
rules:
  - from: embeddings.
    to: "{model}/model/{model}/embeddings/"
    rules: &embeddings
      - {from: word_embeddings, to: word_embeddings, as: word_embedding}
      - rename: {token_type_embeddings: token_type_embeddings, position_embeddings: position_embeddings, LayerNorm: LayerNorm}
  - from: encoder.
    to: "{model}/model/{model}/encoder/"
    rename:
      embedding_hidden_mapping_in: embedding_hidden_mapping_in
      "albert_layer_groups.{g}.albert_layers.{i}.{*}": "albert_layer_groups_._{g}/albert_layers_._{i}/{*}"
  - {from: pooler, to: "{model}/model/{model}/pooler"}
  - from: predictions.
    to: predictions/model/predictions/
    rules: [{from: bias, to: bias}, {from: bias, to: decoder/bias, copy: written, wins: true}, {from: "{*}", to: "{*}"}]
  - {from: embeddings., to: "predictions/model/{model}/embeddings/", copy: written, part: predictions, rules: *embeddings}
  - {from: sop_classifier.classifier, to: sop_classifier/model/sop_classifier/classifier}
  - rename: {classifier: classifier/model/classifier, qa_outputs: qa_outputs/model/qa_outputs}
