version: 1
extends: libraries/paddlenlp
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
    hidden_act: "{'gelu' if tanh_gelu else hidden_act}"
    type_vocab_size: "{type_vocab_size}"  # paddlenlp's default is 16
    tie_word_embeddings: "{tie_word_embeddings}"
  refuse:
    - when: "pool_act != 'tanh'"
      says: pool_act is not tanh, which no other library's BERT can express. Remove the key if the pooled output is not used.
differences:
  - when: tanh_gelu
    says: paddlenlp's BERT has only the exact GELU, and the config asks for {hidden_act}, the tanh form.
    remedy: MODEL_CLASSES["pd"]["bert"] sets each layer's activation to the tanh form.
    correction: activation
rules:
  - {layer: layer_norm, from: embeddings.LayerNorm, to: embeddings.layer_norm}
  - from: "encoder.layer.{i}."
    to: "encoder.layers.{i}."
    rules:
      - {layer: linear, from: attention.self.query, to: self_attn.q_proj}
      - {layer: linear, from: attention.self.key, to: self_attn.k_proj}
      - {layer: linear, from: attention.self.value, to: self_attn.v_proj}
      - {layer: linear, from: attention.output.dense, to: self_attn.out_proj}
      - {layer: layer_norm, from: attention.output.LayerNorm, to: norm1}
      - {layer: linear, from: intermediate.dense, to: linear1}
      - {layer: linear, from: output.dense, to: linear2}
      - {layer: layer_norm, from: output.LayerNorm, to: norm2}
  - {layer: linear, from: cls.predictions.transform.dense, to: cls.predictions.transform}
  - {layer: layer_norm, from: cls.predictions.transform.LayerNorm, to: cls.predictions.layer_norm}
  - {from: cls.predictions.bias, to: cls.predictions.decoder_bias}
  - {from: cls.predictions.bias, to: cls.predictions.decoder.bias, copy: written}
  - {from: embeddings.word_embeddings, to: cls.predictions.decoder, copy: written, part: predictions, when: tie_word_embeddings}
  # Older releases of paddlenlp
  - {from: embeddings.word_embeddings, to: cls.predictions.decoder_weight, as: tensor, copy: accepted, part: predictions}
  - {layer: linear, from: qa_outputs, to: classifier}
  - {from: "{*}", to: "{*}"}
