version: 1
extends: libraries/transformers4
family: albert
heads:
  base: transformers.TFAlbertModel
  masked-lm: transformers.TFAlbertForMaskedLM
  pre-training: transformers.TFAlbertForPreTraining
  sequence-classification: transformers.TFAlbertForSequenceClassification
  token-classification: transformers.TFAlbertForTokenClassification
  question-answering: transformers.TFAlbertForQuestionAnswering
refuse:
  - {setting: tie_word_embeddings, when: "head in ['masked-lm', 'pre-training'] and not tie_word_embeddings"}
rules:
  - from: embeddings.
    to: albert/model/albert/embeddings/
    rules:
      - {from: word_embeddings, to: word_embeddings, as: word_embedding}
      - {from: token_type_embeddings, to: token_type_embeddings}
      - {from: position_embeddings, to: position_embeddings}
      - {from: LayerNorm, to: LayerNorm}
  - {from: encoder.embedding_hidden_mapping_in, to: albert/model/albert/encoder/embedding_hidden_mapping_in}
  - from: "encoder.albert_layer_groups.{g}.albert_layers.{i}.{*}"
    to: "albert/model/albert/encoder/albert_layer_groups_._{g}/albert_layers_._{i}/{*}"
  - {from: pooler, to: albert/model/albert/pooler}
  - {from: predictions.bias, to: predictions/model/predictions/bias}
  - {from: predictions.bias, to: predictions/model/predictions/decoder/bias, copy: written, wins: true}
  - {from: "predictions.{*}", to: "predictions/model/predictions/{*}"}
  - from: embeddings.
    to: predictions/model/albert/embeddings/
    rules:
      - {from: word_embeddings, to: word_embeddings, as: word_embedding, copy: written, part: predictions}
      - {from: token_type_embeddings, to: token_type_embeddings, copy: written, part: predictions}
      - {from: position_embeddings, to: position_embeddings, copy: written, part: predictions}
      - {from: LayerNorm, to: LayerNorm, copy: written, part: predictions}
  - {from: sop_classifier.classifier, to: sop_classifier/model/sop_classifier/classifier}
  - {from: classifier, to: classifier/model/classifier}
  - {from: qa_outputs, to: qa_outputs/model/qa_outputs}
