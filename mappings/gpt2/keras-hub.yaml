version: 1
model: GPT2
config:
  write:
    config:
      {vocabulary_size: "{vocab_size}", num_layers: "{n_layer}", num_heads: "{n_head}", hidden_dim: "{n_embd}",
       intermediate_dim: "{inner}", max_sequence_length: "{n_positions}", dropout: "{resid_pdrop}"}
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
  - {to: layers/, rename: {wte: reversible_embedding, wpe: position_embedding, ln_f: layer_normalization}}
  - from: "h.{i}."
    to: "layers/transformer_decoder{i:suffix}/"
    let: {heads: n_head}
    rename: {ln_1: _self_attention_layer_norm, ln_2: _feedforward_layer_norm}
    rules:
      - from: attn.c_attn
        to: [_self_attention_layer/query_dense, _self_attention_layer/key_dense, _self_attention_layer/value_dense]
        as: linear_to_heads
        ops: [{split: {axis: 0}}]
      - {from: attn.c_proj, to: _self_attention_layer/output_dense, as: linear_from_heads}
      - {as: linear, rename: {mlp.c_fc: _feedforward_intermediate_dense, mlp.c_proj: _feedforward_output_dense}}
  - {from: lm_head, ignore: keras-hub ties the head to the embedding}
