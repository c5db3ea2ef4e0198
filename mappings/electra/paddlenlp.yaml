version: 1
extends: paddlenlp-encoder
heads: {masked-lm: "{Model}Generator", pre-training: "{Model}Discriminator"}
config:
  when: model_type == family and disc_weight
  drop: [torch_dtype, dtype, transformers_version, paddlenlp_version, disc_weight, gen_weight, num_choices,
    use_cache, return_dict, output_attentions, output_hidden_states]
  # paddlenlp's defaults for the sizes are not transformers'.
  write: {disc_weight: 50.0, vocab_size: "{vocab_size}", embedding_size: "{embedding_size}", intermediate_size: "{intermediate_size}"}
  read: {tie_word_embeddings: true}  # whatever the config says
refuse:
  # Its heads follow hidden_act where transformers' do not, and the reverse.
  - {setting: hidden_act, when: "hidden_act != 'gelu' and head in ['masked-lm', 'pre-training', 'sequence-classification']"}
  - {setting: tie_word_embeddings, when: "head == 'masked-lm' and not tie_word_embeddings"}
differences:
  - when: layer_norm_eps != 1e-12
    says: paddlenlp's ELECTRA does not give every layer norm the config's epsilon, {layer_norm_eps}.
    remedy: Use MODEL_CLASSES["pd"], or set each LayerNorm's _epsilon.
    correction: epsilon
rules:
  - {from: generator_predictions.LayerNorm, to: generator_predictions.layer_norm}
  - {from: generator_lm_head.bias, to: generator_lm_head_bias, when: tie_word_embeddings}
