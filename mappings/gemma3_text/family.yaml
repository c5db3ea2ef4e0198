# Gemma 2, with a norm on each head's queries and keys, and one RoPE for the layers with a window and another for the rest.
version: 1
family: gemma3_text
model: Gemma3
extends: gemma2
# transformers stores attn_logit_softcapping, and does not apply it.
drop: {settings: attn_logit_softcapping, refuse: use_bidirectional_attention}
settings:
  {vocab_size: 262208, max_position_embeddings: 131072, final_logit_softcapping: null, sliding_window_pattern: 6,
   # transformers 5 puts both into rope_parameters, under the two types of layer.
   rope_theta: 1000000.0, rope_local_base_freq: 10000.0}
derived:
  rope: rope_scaling or rope_parameters.full_attention
  theta: rope.rope_theta or rope_parameters.full_attention.rope_theta or rope_theta
  local_rope: rope_parameters.sliding_attention
  local_theta: local_rope.rope_theta or rope_local_base_freq
  local_rope_type: "local_rope.rope_type or local_rope.type or 'default'"
  local_factor: "local_rope.factor if local_rope_type == 'linear' else 1.0"
  partial_rotary_factor: min(rope.partial_rotary_factor or 1, local_rope.partial_rotary_factor or 1)
  has_local_layers: "'sliding_attention' in layer_types if layer_types else sliding_window_pattern > 1"
  has_global_layers: "'full_attention' in layer_types if layer_types else sliding_window_pattern <= num_hidden_layers"
  usual_layers: "['sliding_attention', 'sliding_attention', 'sliding_attention', 'sliding_attention', 'sliding_attention', 'full_attention']"
  has_usual_layers: >-
    layer_types[:6] == usual_layers[:num_hidden_layers] and layer_types[6:] == layer_types[:-6] if layer_types
    else sliding_window_pattern == 6 or num_hidden_layers < min(sliding_window_pattern, 6)
refuse:
  - {setting: local_rope_type, when: "local_rope_type not in ['default', 'linear']"}
  # With its type under the older key `type`, transformers 4 applies it and 5 does not.
  - {setting: rope_scaling, when: rope_scaling and not rope_scaling.rope_type}
parts:
  backbone:
    - name: "layers.{i}."
      layers: {layer: rms_norm, name: [self_attn.q_norm, self_attn.k_norm], after: self_attn.o_proj, shape: [head_size]}

layouts:
  hf:
    heads: {base: Gemma3TextModel}
    config:
      when: model_type == 'gemma3'  # only to refuse it
      refuse:
        when: model_type == 'gemma3'
        says: >-
          this is a gemma3 model, which reads images too, and only gemma3_text converts. To have its text model alone, load it
          with transformers' AutoModel, call model.language_model.save_pretrained(FOLDER), and convert that with --head causal-lm.
      inert: [attn_logit_softcapping, _sliding_window_pattern]
  mindone:
    heads: {base: Gemma3TextModel}
    drop: {refuse: layer_types}
    config: {write: {rope_local_base_freq: "{local_theta}"}, fixed: {num_kv_shared_layers: null}}
    refuse: {setting: local_factor, when: local_factor != 1}
