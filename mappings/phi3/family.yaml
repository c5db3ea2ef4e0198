# Llama, with fused projections, perhaps a window, and LongRoPE.
version: 1
family: phi3
extends: llama
drop:
  settings: [attention_bias, mlp_bias]
  layers: ["layers.{i}.self_attn.q_proj", "layers.{i}.self_attn.k_proj", "layers.{i}.self_attn.v_proj", "layers.{i}.mlp.gate_proj", "layers.{i}.mlp.up_proj"]
  layouts: [keras-hub, paddlenlp]
  refuse: partial_rotary_factor
settings:
  {vocab_size: 32064, hidden_size: 3072, intermediate_size: 8192, max_position_embeddings: 4096, original_max_position_embeddings: 4096,
   rms_norm_eps: 1e-5, partial_rotary_factor: 1.0, sliding_window: null, pad_token_id: 32000}
nullable: [sliding_window, pad_token_id]
may_be_zero: [pad_token_id]
derived:
  attention_bias: false
  mlp_bias: false
  stated_rope_type: "rope.rope_type or rope.type or 'default'"
  rope_type: "'longrope' if stated_rope_type in ['su', 'yarn'] else stated_rope_type"  # its former names
  partial_rotary_factor: rope.partial_rotary_factor or partial_rotary_factor
refuse:
  - {setting: rope_type, when: "rope_type not in ['default', 'longrope']"}
parts:
  backbone:
    - name: "layers.{i}."
      layers:
        - {layer: linear, name: self_attn.qkv_proj, after: input_layernorm, bias: false,
           shape: [(num_attention_heads + 2 * key_heads) * head_size, hidden_size]}
        - {layer: linear, name: mlp.gate_up_proj, after: post_attention_layernorm, shape: [2 * intermediate_size, hidden_size], bias: false}

layouts:
  hf:
    config:
      inert: [resid_pdrop, embd_pdrop, auto_map]  # the last has a warning of its own
      # The Hub's configs have these for code of their own.
      fixed: {attention_bias: false, mlp_bias: false, lm_head_bias: false, interpolate_factor: 1, full_attn_mod: 1}
  mindone:
    conventions: ms
    config: {drop: [rope_parameters, use_cache], write: {use_cache: false}}  # its class fails on an empty cache
    refuse:
      - {setting: rope_type, when: "rope_type != 'default'"}  # its class for LongRoPE fails
      - {setting: partial_rotary_factor, when: partial_rotary_factor != 1}
      - {setting: head_dim, when: head_size * num_attention_heads != hidden_size}
    differences:
      when: sliding_window and sliding_window < max_position_embeddings
      says: mindone ignores sliding_window, so its results differ from token {sliding_window + 1} on.
      remedy: Keep each input to {sliding_window} tokens.
  paddle:
