version: 1
extends: libraries/mindone
family: bert
conventions: pt
prefix: bert.
heads:
  base: mindone.transformers.BertModel
  masked-lm: mindone.transformers.BertForMaskedLM
  pre-training: mindone.transformers.BertForPreTraining
  sequence-classification: mindone.transformers.BertForSequenceClassification
  token-classification: mindone.transformers.BertForTokenClassification
  question-answering: mindone.transformers.BertForQuestionAnswering
differences:
  - when: "head in ['masked-lm', 'pre-training']"
    says: mindone's masked-LM head loads cls.predictions.bias and never adds it.
    remedy: Add it to the logits yourself, or use MODEL_CLASSES["ms"]["bert"], which does.
rules:
  - {from: "{*}", to: "{*}"}
  - {from: embeddings.word_embeddings, to: cls.predictions.decoder, copy: accepted, part: predictions, when: tie_word_embeddings}
  - {from: cls.predictions.bias, to: cls.predictions.decoder.bias, copy: accepted}
