# Qwen2, with a norm on each head's queries and keys in place of the biases.
version: 1
family: qwen3
extends: qwen2
drop: {layouts: paddlenlp, derived: attention_bias}
settings: {head_dim: 128, attention_bias: false}
derived: {query_bias: attention_bias}
parts:
  backbone:
    - name: "layers.{i}."
      layers: {layer: rms_norm, name: [self_attn.q_norm, self_attn.k_norm], after: self_attn.o_proj, shape: [head_size]}

layouts:
  keras-hub:
    model: Qwen3
    drop: {refuse: head_dim, config.write.config: use_sliding_window_attention}
    config:
      # By default, it has a window of 32,768 tokens.
      write: {config: {head_dim: "{head_dim}", sliding_window_size: "{window}"}}
      read: {architectures: "['Qwen3ForCausalLM']", use_sliding_window: "config.sliding_window_size not in [null, 0]"}
    differences:
      when: rms_norm_eps != 1e-5
      says: keras-hub fixes layer norm's epsilon at 1e-05 for the queries and keys; the config asks for {rms_norm_eps}.
      remedy: Use MODEL_CLASSES["tf"], or set each Qwen3LayerNorm's epsilon.
      correction: epsilon
    rules:
      from: "layers.{i}.self_attn."
      to: "layers/qwen3_transformer_decoder{i:suffix}/_self_attention_layer/"
      rename: {q_norm: _query_dense_layer_norm, k_norm: _key_dense_layer_norm}
  mindone:
    conventions: pt
    config: {drop: use_cache, write: {use_cache: false}}  # its class fails on an empty cache
    refuse: {setting: window}
  # paddlenlp has no class for it.
  paddle:
not_inherited: [mindformers, paddleformers]
