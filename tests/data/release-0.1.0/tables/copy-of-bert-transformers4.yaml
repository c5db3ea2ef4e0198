version: 1
extends: libraries/transformers4
family: bert
heads:
  base: transformers.TFBertModel
  masked-lm: transformers.TFBertForMaskedLM
  pre-training: transformers.TFBertForPreTraining
  sequence-classification: transformers.TFBertForSequenceClassification
  token-classification: transformers.TFBertForTokenClassification
  question-answering: transformers.TFBertForQuestionAnswering
refuse:
  - {setting: tie_word_embeddings, when: "head in ['masked-lm', 'pre-training'] and not tie_word_embeddings"}
rules:
  - from: embeddings.
    to: bert/model/bert/embeddings/
    rules:
      - {from: word_embeddings, to: word_embeddings, as: word_embedding}
      - {from: token_type_embeddings, to: token_type_embeddings}
      - {from: position_embeddings, to: position_embeddings}
      - {from: LayerNorm, to: LayerNorm}
  - {from: "encoder.layer.{i}.{*}", to: "bert/model/bert/encoder/layer_._{i}/{*}"}
  - {from: pooler.dense, to: bert/model/bert/pooler/dense}
  - {from: cls.seq_relationship, to: nsp___cls/model/nsp___cls/seq_relationship}
  - {from: cls.predictions.bias, to: mlm___cls/model/mlm___cls/predictions/bias}
  - {from: "cls.predictions.{*}", to: "mlm___cls/model/mlm___cls/predictions/{*}"}
  - from: embeddings.
    to: mlm___cls/model/bert/embeddings/
    rules:
      - {from: word_embeddings, to: word_embeddings, as: word_embedding, copy: written, part: predictions}
      - {from: token_type_embeddings, to: token_type_embeddings, copy: written, part: predictions}
      - {from: position_embeddings, to: position_embeddings, copy: written, part: predictions}
      - {from: LayerNorm, to: LayerNorm, copy: written, part: predictions}
  - {from: classifier, to: classifier/model/classifier}
  - {from: qa_outputs, to: qa_outputs/model/qa_outputs}
