version: 1
extends: libraries/keras-hub
family: gpt2
other_prefixes: [backbone/, layers/gpt2_backbone/]
heads:
  base: keras_hub.src.models.gpt2.gpt2_backbone.GPT2Backbone
  causal-lm: keras_hub.src.models.gpt2.gpt2_backbone.GPT2Backbone
config:
  when: "class_name == 'GPT2Backbone'"
  write:
    module: keras_hub.src.models.gpt2.gpt2_backbone
    class_name: GPT2Backbone
    registered_name: keras_hub>GPT2Backbone
    config:
      vocabulary_size: "{vocab_size}"
      num_layers: "{n_layer}"
      num_heads: "{n_head}"
      hidden_dim: "{n_embd}"
      intermediate_dim: "{inner}"
      max_sequence_length: "{n_positions}"
      dropout: "{resid_pdrop}"
  read:
    architectures: "['GPT2LMHeadModel']"
    n_inner: "null if config.intermediate_dim == 4 * (config.hidden_dim or 0) else config.intermediate_dim"
refuse:
  - {setting: activation_function, when: not tanh_gelu}
  - {setting: tie_word_embeddings, when: "head != 'base' and not tie_word_embeddings"}
differences:
  - when: layer_norm_epsilon != 1e-5
    says: keras-hub fixes layer norm's epsilon at 1e-05; the config asks for {layer_norm_epsilon}.
    remedy: Use MODEL_CLASSES["tf"], or set each LayerNormalization's epsilon.
    correction: epsilon
rules:
  - {layer: embedding, from: wte, to: layers/reversible_embedding}
  - {layer: embedding, from: wpe, to: layers/position_embedding}
  - from: "h.{i}."
    to: "layers/transformer_decoder{i:suffix}/"
    let: {heads: n_head}
    rules:
      - {from: ln_1, to: _self_attention_layer_norm}
      - from: attn.c_attn
        to: [_self_attention_layer/query_dense, _self_attention_layer/key_dense, _self_attention_layer/value_dense]
        as: linear_to_heads
        ops: [{split: {axis: 0}}]
      - {from: attn.c_proj, to: _self_attention_layer/output_dense, as: linear_from_heads}
      - {from: ln_2, to: _feedforward_layer_norm}
      - {from: mlp.c_fc, to: _feedforward_intermediate_dense, as: linear}
      - {from: mlp.c_proj, to: _feedforward_output_dense, as: linear}
  - {from: ln_f, to: layers/layer_normalization}
  - {from: lm_head, ignore: keras-hub ties the head to the embedding}
