version: 1
extends: libraries/paddlenlp-encoder
family: bert
prefix: bert.
always: [pooler]
heads:
  base: paddlenlp.transformers.BertModel
  masked-lm: paddlenlp.transformers.BertForMaskedLM
  pre-training: paddlenlp.transformers.BertForPretraining
  sequence-classification: paddlenlp.transformers.BertForSequenceClassification
  token-classification: paddlenlp.transformers.BertForTokenClassification
  question-answering: paddlenlp.transformers.BertForQuestionAnswering
config:
  when: "model_type == 'bert' and pool_act"
  drop: [torch_dtype, dtype, transformers_version, paddlenlp_version, pool_act, fuse]
  write:
    pool_act: tanh
    type_vocab_size: "{type_vocab_size}"  # paddlenlp's default is 16
  refuse:
    - when: "pool_act != 'tanh'"
      says: pool_act is not tanh, which no other library's BERT can express. Remove the key if the pooled output is not used.
rules:
  - {layer: linear, from: cls.predictions.transform.dense, to: cls.predictions.transform}
  - {layer: layer_norm, from: cls.predictions.transform.LayerNorm, to: cls.predictions.layer_norm}
  - {from: cls.predictions.bias, to: cls.predictions.decoder_bias}
  - {from: cls.predictions.bias, to: cls.predictions.decoder.bias, copy: written}
  - {from: embeddings.word_embeddings, to: cls.predictions.decoder, copy: written, part: predictions, when: tie_word_embeddings}
  # Older releases of paddlenlp
  - {from: embeddings.word_embeddings, to: cls.predictions.decoder_weight, as: tensor, copy: accepted, part: predictions}
