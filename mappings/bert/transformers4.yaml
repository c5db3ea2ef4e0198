version: 1
refuse: {setting: tie_word_embeddings, when: "head in ['masked-lm', 'pre-training'] and not tie_word_embeddings"}
rules:
  - from: embeddings.
    to: "{model}/model/{model}/embeddings/"
    rules: &embeddings
      - {from: word_embeddings, to: word_embeddings, as: word_embedding}
      - rename: {token_type_embeddings: token_type_embeddings, position_embeddings: position_embeddings, LayerNorm: LayerNorm}
  - {from: "encoder.layer.{i}.{*}", to: "{model}/model/{model}/encoder/layer_._{i}/{*}"}
  - {from: pooler.dense, to: "{model}/model/{model}/pooler/dense"}
  - {from: cls.seq_relationship, to: nsp___cls/model/nsp___cls/seq_relationship}
  - {from: cls.predictions.bias, to: mlm___cls/model/mlm___cls/predictions/bias}
  - {from: "cls.predictions.{*}", to: "mlm___cls/model/mlm___cls/predictions/{*}"}
  - {from: embeddings., to: "mlm___cls/model/{model}/embeddings/", copy: written, part: predictions, rules: *embeddings}
  - rename: {classifier: classifier/model/classifier, qa_outputs: qa_outputs/model/qa_outputs}
