version: 1
extends: libraries/mindone
family: albert
prefix: albert.
heads:
  base: mindone.transformers.AlbertModel
  masked-lm: mindone.transformers.AlbertForMaskedLM
  pre-training: mindone.transformers.AlbertForPreTraining
  sequence-classification: mindone.transformers.AlbertForSequenceClassification
  token-classification: mindone.transformers.AlbertForTokenClassification
  question-answering: mindone.transformers.AlbertForQuestionAnswering
rules:
  - {from: predictions.decoder, to: predictions.decoder.weight, as: tensor}
  - {from: "{*}", to: "{*}"}
  - {from: embeddings.word_embeddings, to: predictions.decoder.weight, as: tensor, copy: accepted, part: predictions, when: tie_word_embeddings}
  - {from: predictions.bias, to: predictions.decoder.bias, copy: accepted}
