# Llama, with a bias on the queries, keys and values, and perhaps a window in some layers.
version: 1
family: qwen2
extends: llama
drop: {settings: [attention_bias, mlp_bias]}
settings:
  {vocab_size: 151936, intermediate_size: 22016, num_key_value_heads: 32, max_position_embeddings: 32768,
   use_sliding_window: false, sliding_window: 4096, max_window_layers: 28, layer_types: null}
nullable: [num_key_value_heads, sliding_window]
may_be_zero: [max_window_layers]
derived:
  attention_bias: false
  mlp_bias: false
  query_bias: true
  has_local_layers: "'sliding_attention' in layer_types if layer_types else max_window_layers < num_hidden_layers"
  has_global_layers: "'full_attention' in layer_types if layer_types else max_window_layers > 0"
  window: sliding_window if use_sliding_window and has_local_layers else null
parts:
  backbone:
    - name: "layers.{i}."
      layers:
        - {name: self_attn.q_proj, bias: query_bias}
        - {name: [self_attn.k_proj, self_attn.v_proj], bias: query_bias}

layouts:
  hf: {config: {inert: use_mrope}}
  keras-hub:
    model: Qwen
    drop:
      config.write.config: [rope_frequency_adjustment_factor, rope_low_freq_factor, rope_high_freq_factor, rope_pretraining_sequence_length]
      config.read: rope_scaling
    config:
      when: class_name == base_class
      write: {config: {use_sliding_window_attention: "{window != null}", sliding_window_size: "{window or 32768}"}}
      read:
        {architectures: "['Qwen2ForCausalLM']", tie_word_embeddings: config.tie_word_embeddings != false, max_window_layers: "0",
         use_sliding_window: config.use_sliding_window_attention == true, sliding_window: config.sliding_window_size or 32768}
    refuse:
      - &plain_rope {setting: rope_type, when: "rope_type != 'default'"}
      - {setting: window, when: window and has_global_layers}
  paddlenlp:
    drop: {config.fixed: [alibi, use_long_sequence_strategies, use_last_token_for_generation, use_flash_attention_for_generation]}
    config: {read: {rope_scaling: "null"}}
    refuse: *plain_rope
    differences: &ignores_window
      when: window and window < max_position_embeddings
      says: This library ignores sliding_window, so its results differ from token {window + 1} on.
      remedy: Keep each input to {window} tokens.
  mindone:
    conventions: ms
    config: {fixed: {num_kv_shared_layers: null}}
    differences: *ignores_window
not_inherited: [mindformers, mindformers-legacy, paddleformers]
