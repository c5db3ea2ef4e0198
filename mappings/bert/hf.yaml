version: 1
extends: libraries/transformers
family: bert
prefix: bert.
heads:
  base: transformers.BertModel
  masked-lm: transformers.BertForMaskedLM
  pre-training: transformers.BertForPreTraining
  sequence-classification: transformers.BertForSequenceClassification
  token-classification: transformers.BertForTokenClassification
  question-answering: transformers.BertForQuestionAnswering
rules:
  - {from: "{*}", to: "{*}"}
  - {from: embeddings.word_embeddings, to: cls.predictions.decoder, copy: shared, part: predictions, when: tie_word_embeddings}
  - {from: cls.predictions.bias, to: cls.predictions.decoder.bias, copy: shared, when: tie_word_embeddings}
  # Untied, transformers 5 trains this one and leaves the other at zero.
  - {from: cls.predictions.bias, to: cls.predictions.decoder.bias, copy: written, wins: true, when: not tie_word_embeddings}
  - {to: [embeddings.position_ids, embeddings.token_type_ids], ignore: a buffer that the model rebuilds}
