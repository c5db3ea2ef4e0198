version: 1
model: Gemma
drop: {config: [refuse], config.fixed.config: [attention_logit_soft_cap, final_logit_soft_cap]}
config:
  when: class_name == base_class and (config.use_post_attention_norm or config.use_post_ffw_norm)
  write:
    config:
      {use_post_attention_norm: true, use_post_ffw_norm: true, query_head_dim_normalize: "{query_pre_attn_scalar == head_dim}",
       attention_logit_soft_cap: "{attn_logit_softcapping}", final_logit_soft_cap: "{final_logit_softcapping}",
       use_sliding_window_attention: "{has_local_layers}", sliding_window_size: "{sliding_window}"}
  read:
    architectures: "['Gemma2ForCausalLM']"
    query_pre_attn_scalar: config.head_dim
    attn_logit_softcapping: config.attention_logit_soft_cap
    final_logit_softcapping: config.final_logit_soft_cap
    # transformers needs a window, so it gets one that no input fills.
    sliding_window: (config.sliding_window_size or 4096) if config.use_sliding_window_attention else 1000000000
  refuse:
    when: not (config.use_post_attention_norm and config.use_post_ffw_norm)
    says: use_post_attention_norm or use_post_ffw_norm is off, which no other library can express.
refuse:
  - {setting: layer_types, when: has_local_layers and not has_usual_layers}
  - {setting: query_pre_attn_scalar, when: "query_pre_attn_scalar not in [head_dim, hidden_size // num_attention_heads]"}
differences:
  when: query_pre_attn_scalar != head_dim
  says: keras-hub ignores query_head_dim_normalize, and scales queries by head_dim; query_pre_attn_scalar asks for {query_pre_attn_scalar}.
  remedy: Use MODEL_CLASSES["tf"], or set each attention layer's query_head_dim_normalize to False.
  correction: queries
rules:
  from: "layers.{i}."
  to: "layers/{model}_decoder_block{i:suffix}/"
  rename: {post_attention_layernorm: post_attention_norm, pre_feedforward_layernorm: pre_ffw_norm, post_feedforward_layernorm: post_ffw_norm}
