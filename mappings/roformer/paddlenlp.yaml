version: 1
extends: paddlenlp-encoder
config:
  when: model_type == family and pool_act
  drop: [pool_act, torch_dtype, dtype, transformers_version, paddlenlp_version, use_cache, return_dict, output_attentions, output_hidden_states]
  write:
    pool_act: "{hidden_act if head == 'sequence-classification' else 'tanh'}"
    # Its defaults for these are not transformers'.
    vocab_size: "{vocab_size}"
    embedding_size: "{embedding_size}"
  read: {tie_word_embeddings: "true"}
  refuse:
    when: "architectures == ['RoFormerForSequenceClassification'] and (pool_act or 'tanh') != (hidden_act or 'gelu')"
    says: >-
      pool_act is not hidden_act, which every other library's classifier applies in its place.
      To convert the backbone, save model.roformer alone.
refuse:
  - {setting: hidden_act, when: "tanh_gelu and head in ['masked-lm', 'sequence-classification']"}
  - {setting: tie_word_embeddings, when: "head == 'masked-lm' and not tie_word_embeddings"}
rules:
  - {from: encoder.embed_positions, ignore: paddlenlp works the sinusoids out}
  # Its class always has a pooler. Only the classifier reads it, in place of the first layer of transformers' classifier.
  - {rename: {classifier.dense: roformer.pooler.dense, classifier.out_proj: classifier}}
  - layer: linear
    to: pooler.dense
    fill: 0
    shape: [hidden_size, hidden_size]
    when: "head != 'sequence-classification'"
    ignore: only paddlenlp's RoFormer has a pooler
  - {from: cls.predictions., to: cls.predictions., rename: {transform.dense: transform, transform.LayerNorm: layer_norm, bias: decoder_bias}}
  - {from: cls.predictions.decoder, ignore: paddlenlp ties the head to the embedding}
  - {from: embeddings.word_embeddings, to: cls.predictions.decoder_weight, as: tensor, copy: written, part: predictions}
