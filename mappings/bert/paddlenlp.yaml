version: 1
extends: paddlenlp-encoder
always: [pooler]
config:
  when: model_type == family and pool_act
  drop: [torch_dtype, dtype, transformers_version, paddlenlp_version, pool_act, fuse, use_cache, return_dict, output_attentions, output_hidden_states]
  write: {pool_act: tanh, type_vocab_size: "{type_vocab_size}"}  # paddlenlp's default is 16
  fixed: {pool_act: tanh, fuse: false}
rules:
  - {from: cls.predictions., to: cls.predictions., rename: {transform.dense: transform, transform.LayerNorm: layer_norm, bias: decoder_bias}}
  - {from: cls.predictions.bias, to: cls.predictions.decoder.bias, copy: written}
  - {from: embeddings.word_embeddings, to: cls.predictions.decoder, copy: written, part: predictions, when: tie_word_embeddings}
  # Older releases of paddlenlp
  - {from: embeddings.word_embeddings, to: cls.predictions.decoder_weight, as: tensor, copy: accepted, part: predictions}
