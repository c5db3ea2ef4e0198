# Gemma, with a norm after attention and after the MLP, capped logits, and a window in every other layer.
version: 1
family: gemma2
extends: gemma
drop: {settings: [hidden_act, transformers_version], layouts: paddlenlp}
settings:
  {hidden_size: 2304, intermediate_size: 9216, num_hidden_layers: 26, num_attention_heads: 8, num_key_value_heads: 4,
   hidden_activation: gelu_pytorch_tanh, query_pre_attn_scalar: 256, sliding_window: 4096, layer_types: null,
   attn_logit_softcapping: 50.0, final_logit_softcapping: 30.0}
nullable: [sliding_window, attn_logit_softcapping, final_logit_softcapping]
derived:
  activation: hidden_activation
  has_local_layers: "not layer_types or 'sliding_attention' in layer_types"
  has_usual_layers: >-
    not layer_types or layer_types[:2] == ['sliding_attention', 'full_attention'][:num_hidden_layers] and layer_types[2:] == layer_types[:-2]
refuse: {setting: sliding_window, when: sliding_window == null}  # transformers cannot run that either
parts:
  backbone:
    - name: "layers.{i}."
      layers: {layer: rms_norm, name: [pre_feedforward_layernorm, post_feedforward_layernorm], shape: [hidden_size]}

layouts:
  hf:
    extends: llama/hf
    # The Hub's configs have these, which no class reads in a forward pass.
    config: {inert: [hidden_act, sliding_window_size, cache_implementation]}
  mindone:
    extends: llama/mindone
    refuse: [{setting: layer_types, when: not has_usual_layers}]
  paddle:
