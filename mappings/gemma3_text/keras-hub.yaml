version: 1
model: Gemma3
drop: {refuse: [rope_type, theta], config.read: [intermediate_size, attn_logit_softcapping], config.write.config: attention_logit_soft_cap}
config:
  when: class_name == base_class
  let:
    # In both directions, transformers looks half the window to each side. keras-hub does so only if the window is odd.
    window: sliding_window // 2 * 2 + 1 if use_bidirectional_attention else sliding_window
  write:
    config:
      {intermediate_dim: "{intermediate_size}", sliding_window_size: "{window}", use_bidirectional_attention: "{use_bidirectional_attention}",
       local_rope_scaling_factor: "{local_factor}", global_rope_scaling_factor: "{scaling.factor or 1.0}",
       use_query_key_norm: true, image_size: null, vision_encoder: null}
  read:
    architectures: "['Gemma3ForCausalLM']"
    sliding_window: config.sliding_window_size or 1024
    sliding_window_pattern: 6 if config.use_sliding_window_attention else 1
    rope_scaling: "null if config.global_rope_scaling_factor in [1, null] else {'rope_type': 'linear', 'factor': config.global_rope_scaling_factor}"
    rope_parameters: >-
      null if config.local_rope_scaling_factor in [1, null] else
      {'full_attention': {'rope_type': 'default'}, 'sliding_attention': {'rope_type': 'linear', 'factor': config.local_rope_scaling_factor}}
  keys: [config.is_embedding_model]
  refuse:
    - {when: config.vision_encoder, says: "this Gemma 3 has a vision_encoder, and only its models for text alone convert."}
    - {when: config.is_embedding_model, says: "is_embedding_model is set, and the layers that it adds have no place in another library's Gemma 3."}
    - {when: config.use_query_key_norm == false, says: "use_query_key_norm is off, which no other library can express."}
    - when: config.use_bidirectional_attention and config.use_sliding_window_attention and (config.sliding_window_size or 1024) % 2 == 0
      says: With use_bidirectional_attention, an even sliding_window_size looks further ahead than back, which no other library can express.
  inert: [config.pooling_intermediate_dim, config.embedding_dim]
  fixed: {config: {attention_logit_soft_cap: null}}
refuse:
  - {setting: rope_type, when: "rope_type not in ['default', 'linear']"}
  - {setting: theta, when: has_global_layers and theta != 1000000}
  - {setting: local_theta, when: has_local_layers and local_theta != 10000}
rules:
  from: "layers.{i}.self_attn."
  to: "layers/gemma3_decoder_block{i:suffix}/attention/"
  rename: {q_norm: query_norm, k_norm: key_norm}
