version: 1
extends: libraries/transformers
family: albert
prefix: albert.
heads:
  base: transformers.AlbertModel
  masked-lm: transformers.AlbertForMaskedLM
  pre-training: transformers.AlbertForPreTraining
  sequence-classification: transformers.AlbertForSequenceClassification
  token-classification: transformers.AlbertForTokenClassification
  question-answering: transformers.AlbertForQuestionAnswering
rules:
  - {from: "{*}", to: "{*}"}
  - {from: embeddings.word_embeddings, to: predictions.decoder, copy: shared, part: predictions, when: tie_word_embeddings}
  # In albert-base-v2 the two biases differ, and transformers computes with this one.
  - {from: predictions.bias, to: predictions.decoder.bias, copy: shared, wins: true, when: tie_word_embeddings}
  - {from: predictions.bias, to: predictions.decoder.bias, copy: written, wins: true, when: not tie_word_embeddings}
  - {to: [embeddings.position_ids, embeddings.token_type_ids], ignore: a buffer that the model rebuilds}
