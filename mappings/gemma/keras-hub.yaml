version: 1
model: Gemma
config:
  # Gemma 2 has the same class, with these two norms.
  when: class_name == base_class and not (config.use_post_attention_norm or config.use_post_ffw_norm)
  write:
    config:
      {vocabulary_size: "{vocab_size}", num_layers: "{num_hidden_layers}", num_query_heads: "{num_attention_heads}",
       num_key_value_heads: "{num_key_value_heads}", hidden_dim: "{hidden_size}", head_dim: "{head_dim}",
       intermediate_dim: "{2 * intermediate_size}", layer_norm_epsilon: "{rms_norm_eps}"}
  read:
    architectures: "['GemmaForCausalLM']"
    intermediate_size: config.intermediate_dim and config.intermediate_dim // 2
  keys: [config.use_post_attention_norm, config.use_post_ffw_norm, config.use_sliding_window_attention]
  refuse: {when: config.use_sliding_window_attention, says: "use_sliding_window_attention is set, and no other library's first Gemma has a window."}
  # The backbone does not pass the first on, so queries are always scaled by head_dim.
  inert: [config.query_head_dim_normalize, config.sliding_window_size]
  fixed: {config: {attention_logit_soft_cap: null, final_logit_soft_cap: null}}
refuse:
  - {setting: attention_bias}
  - {setting: activation, when: not tanh_gelu}
  - {setting: tie_word_embeddings, when: "head != 'base' and not tie_word_embeddings"}
  - {setting: rope_type, when: "rope_type != 'default'"}
  - {setting: theta, when: theta != 10000}
differences:
  when: rms_norm_eps != 1e-6
  says: keras-hub fixes layer norm's epsilon at 1e-06 within the blocks; the config asks for {rms_norm_eps}.
  remedy: Use MODEL_CLASSES["tf"], or set each RMSNormalization's epsilon.
  correction: epsilon
layers:
  heads_first:  # [heads, hidden, head size]
    weight: {name: vars/0, ops: [{reshape: {axis: 0, from: [-1], to: [heads, -1]}}, {permute: [0, 2, 1]}]}
    bias: vars/1  # never written, as attention_bias is refused
rules:
  - rename: {embed_tokens: layers/reversible_embedding, norm: layers/rms_normalization}
  - from: "layers.{i}."
    to: "layers/{model}_decoder_block{i:suffix}/"
    rename:
      {input_layernorm: pre_attention_norm, post_attention_layernorm: pre_ffw_norm, mlp.gate_proj: gating_ffw,
       mlp.up_proj: gating_ffw_2, mlp.down_proj: ffw_linear}
    rules:
      - from: self_attn.
        to: attention/
        rules:
          - {from: q_proj, to: query_dense, as: heads_first, with: {heads: num_attention_heads}}
          - {rename: {k_proj: key_dense, v_proj: value_dense}, as: heads_first, with: {heads: key_heads}}
          - {from: o_proj, to: output_dense, as: linear_from_heads, with: {heads: num_attention_heads}}
  - {from: lm_head, ignore: keras-hub ties the head to the embedding}
