version: 1
extends: libraries/mindone
family: electra
conventions: pt
prefix: electra.
heads:
  base: mindone.transformers.ElectraModel
  masked-lm: mindone.transformers.ElectraForMaskedLM
  pre-training: mindone.transformers.ElectraForPreTraining
  sequence-classification: mindone.transformers.ElectraForSequenceClassification
  token-classification: mindone.transformers.ElectraForTokenClassification
  question-answering: mindone.transformers.ElectraForQuestionAnswering
rules:
  - {from: "{*}", to: "{*}"}
  - {from: embeddings.word_embeddings, to: generator_lm_head, copy: accepted, part: generator, when: tie_word_embeddings}
