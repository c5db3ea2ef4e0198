version: 1
extends: libraries/transformers4
family: electra
heads:
  base: transformers.TFElectraModel
  masked-lm: transformers.TFElectraForMaskedLM
  pre-training: transformers.TFElectraForPreTraining
  sequence-classification: transformers.TFElectraForSequenceClassification
  token-classification: transformers.TFElectraForTokenClassification
  question-answering: transformers.TFElectraForQuestionAnswering
refuse:
  - {setting: tie_word_embeddings, when: "head == 'masked-lm' and not tie_word_embeddings"}
rules:
  - from: embeddings.
    to: electra/model/electra/embeddings/
    rules:
      - {from: word_embeddings, to: word_embeddings, as: word_embedding}
      - {from: token_type_embeddings, to: token_type_embeddings}
      - {from: position_embeddings, to: position_embeddings}
      - {from: LayerNorm, to: LayerNorm}
  - {from: embeddings_project, to: electra/model/electra/embeddings_project}
  - {from: "encoder.layer.{i}.{*}", to: "electra/model/electra/encoder/layer_._{i}/{*}"}
  - {from: "discriminator_predictions.{*}", to: "discriminator_predictions/model/discriminator_predictions/{*}"}
  - {from: "generator_predictions.{*}", to: "generator_predictions/model/generator_predictions/{*}"}
  - {from: "generator_lm_head{*}", to: "generator_lm_head/model/generator_lm_head{*}"}
  - {from: generator_lm_head, ignore: transformers 4 ties it to the embedding}
  - from: embeddings.
    to: generator_lm_head/model/electra/embeddings/
    rules:
      - {from: word_embeddings, to: word_embeddings, as: word_embedding, copy: written, part: generator}
      - {from: token_type_embeddings, to: token_type_embeddings, copy: written, part: generator}
      - {from: position_embeddings, to: position_embeddings, copy: written, part: generator}
      - {from: LayerNorm, to: LayerNorm, copy: written, part: generator}
  - {from: "classifier.{*}", to: "classifier/model/classifier/{*}"}
  - {from: classifier, to: classifier/model/classifier}
  - {from: qa_outputs, to: qa_outputs/model/qa_outputs}
