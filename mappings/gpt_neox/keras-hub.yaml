version: 1
model: GPT_Neo_X
config:
  write:
    config:
      {vocabulary_size: "{vocab_size}", num_layers: "{num_hidden_layers}", num_heads: "{num_attention_heads}", hidden_dim: "{hidden_size}",
       intermediate_dim: "{intermediate_size}", layer_norm_epsilon: "{layer_norm_eps}", max_sequence_length: "{max_position_embeddings}",
       rotary_percentage: "{rotary_share}", rotary_max_wavelength: "{theta}"}
  read:
    architectures: "['GPTNeoXForCausalLM']"
    rotary_pct: config.rotary_percentage
    rotary_emb_base: config.rotary_max_wavelength
    hidden_act: "'gelu_pytorch_tanh'"
    tie_word_embeddings: "true"
refuse:
  - {setting: tie_word_embeddings, when: "head != 'base' and not tie_word_embeddings"}
  - {setting: use_parallel_residual, when: not use_parallel_residual}
  - {setting: attention_bias, when: not attention_bias}
  - {setting: rope_type, when: "rope_type != 'default'"}
  - {setting: rotary_size, when: rotary_size == 0 or rotary_size % 2 == 1}
  - {setting: hidden_act, when: "hidden_act != 'gelu' and not tanh_gelu"}
differences:
  - when: not tanh_gelu
    says: keras-hub's GPT-NeoX always uses the tanh form of GELU, and the config asks for the exact one.
    remedy: Use MODEL_CLASSES["tf"], or set the activation of each feedforward_intermediate_dense.
    correction: activation
  - when: "head == 'causal-lm'"
    says: keras-hub's GPTNeoXCausalLM.generate gives each new token's query the position 0, so it makes other text.
    remedy: Call the backbone on the whole sequence for each new token.
    correction: loop
    only_in_output: true
rules:
  - rename: {embed_in: layers/reversible_embedding, final_layer_norm: layers/layer_normalization}
  - from: "layers.{i}."
    to: "layers/gpt_neo_x_decoder{i:suffix}/"
    rename:
      {input_layernorm: _self_attention_layer_norm, post_attention_layernorm: _feedforward_layer_norm,
       attention.dense: _self_attention_layer/_output_dense, mlp.dense_h_to_4h: _feedforward_intermediate_dense,
       mlp.dense_4h_to_h: _feedforward_output_dense}
    rules: {from: attention.query_key_value, to: _self_attention_layer/_qkv_dense, as: linear_to_heads, with: {heads: num_attention_heads}}
  - {from: embed_out, ignore: keras-hub ties the head to the embedding}
