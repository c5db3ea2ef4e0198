version: 1
extends: libraries/paddlenlp-encoder
family: electra
prefix: electra.
heads:
  base: paddlenlp.transformers.ElectraModel
  masked-lm: paddlenlp.transformers.ElectraGenerator
  pre-training: paddlenlp.transformers.ElectraDiscriminator
  sequence-classification: paddlenlp.transformers.ElectraForSequenceClassification
  token-classification: paddlenlp.transformers.ElectraForTokenClassification
  question-answering: paddlenlp.transformers.ElectraForQuestionAnswering
config:
  when: "model_type == 'electra' and disc_weight"
  drop: [torch_dtype, dtype, transformers_version, paddlenlp_version, disc_weight, gen_weight, num_choices]
  write:
    disc_weight: 50.0
    # paddlenlp's defaults for these are not transformers'.
    vocab_size: "{vocab_size}"
    embedding_size: "{embedding_size}"
    intermediate_size: "{intermediate_size}"
refuse:
  # Its heads follow hidden_act where transformers' do not, and the reverse.
  - {setting: hidden_act, when: "hidden_act != 'gelu' and head in ['masked-lm', 'pre-training', 'sequence-classification']"}
differences:
  - when: layer_norm_eps != 1e-12
    says: paddlenlp's ELECTRA does not give every layer norm the config's epsilon, {layer_norm_eps}.
    remedy: Use MODEL_CLASSES["pd"], or set each LayerNorm's _epsilon.
    correction: epsilon
rules:
  - {layer: layer_norm, from: generator_predictions.LayerNorm, to: generator_predictions.layer_norm}
  - {from: generator_lm_head.bias, to: generator_lm_head_bias, when: tie_word_embeddings}
