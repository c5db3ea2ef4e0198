version: 1
extends: libraries/transformers
family: electra
prefix: electra.
heads:
  base: transformers.ElectraModel
  masked-lm: transformers.ElectraForMaskedLM
  pre-training: transformers.ElectraForPreTraining
  sequence-classification: transformers.ElectraForSequenceClassification
  token-classification: transformers.ElectraForTokenClassification
  question-answering: transformers.ElectraForQuestionAnswering
rules:
  - {from: "{*}", to: "{*}"}
  - {from: embeddings.word_embeddings, to: generator_lm_head, copy: shared, part: generator, when: tie_word_embeddings}
  - {to: [embeddings.position_ids, embeddings.token_type_ids], ignore: a buffer that the model rebuilds}
  # Some discriminators on the Hub have a projection that transformers never applies.
  - {to: "embeddings_project.{*}", ignore: not applied when the two sizes agree, when: embedding_size == hidden_size}
