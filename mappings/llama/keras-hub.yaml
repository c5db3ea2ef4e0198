version: 1
model: Llama
other_prefixes: [backbone/, layers/llama3_backbone/]
config:
  when: "class_name in [base_class, 'Llama3Backbone']"
  write:
    config:
      {vocabulary_size: "{vocab_size}", num_layers: "{num_hidden_layers}", num_query_heads: "{num_attention_heads}",
       num_key_value_heads: "{key_heads}", hidden_dim: "{hidden_size}", intermediate_dim: "{intermediate_size}",
       layer_norm_epsilon: "{rms_norm_eps}", tie_word_embeddings: "{tie_word_embeddings or head == 'base'}",
       rope_max_wavelength: "{theta}", rope_frequency_adjustment_factor: "{scaling.factor}",
       rope_low_freq_factor: "{scaling.low_freq_factor}", rope_high_freq_factor: "{scaling.high_freq_factor}",
       rope_pretraining_sequence_length: "{scaling.original_max_position_embeddings}"}
  read:
    architectures: "['LlamaForCausalLM']"
    num_key_value_heads: config.num_key_value_heads
    tie_word_embeddings: config.tie_word_embeddings
    rope_theta: config.rope_max_wavelength
    rope_scaling: >-
      config.rope_low_freq_factor and {'rope_type': 'llama3', 'factor': config.rope_frequency_adjustment_factor,
      'low_freq_factor': config.rope_low_freq_factor, 'high_freq_factor': config.rope_high_freq_factor,
      'original_max_position_embeddings': config.rope_pretraining_sequence_length}
  # keras-hub's releases differ in what they do with these.
  fixed: {config: {rope_position_scaling_factor: [1, null], rope_scaling_factor: [1, null]}}
refuse:
  - {setting: attention_bias}
  - {setting: mlp_bias}
  - {setting: head_dim, when: head_size * num_attention_heads != hidden_size}
  # keras-hub takes a factor for it, and does not apply it.
  - {setting: rope_type, when: "rope_type == 'linear'"}
rules:
  - rename: {embed_tokens: layers/reversible_embedding, norm: "layers/{model}_layer_norm"}
  - from: "layers.{i}."
    to: "layers/{model}_transformer_decoder{i:suffix}/"
    rename:
      {input_layernorm: _self_attention_layernorm, post_attention_layernorm: _feedforward_layernorm,
       mlp.gate_proj: _feedforward_gate_dense, mlp.up_proj: _feedforward_intermediate_dense,
       mlp.down_proj: _feedforward_output_dense}
    rules:
      - from: self_attn.
        to: _self_attention_layer/
        rules:
          - {from: q_proj, to: _query_dense, as: linear_to_heads, with: {heads: num_attention_heads}}
          - {rename: {k_proj: _key_dense, v_proj: _value_dense}, as: linear_to_heads, with: {heads: key_heads}}
          - {from: o_proj, to: _output_dense, as: linear_from_heads, with: {heads: num_attention_heads}}
  # The embedding layer holds an untied head as its second variable.
  - {from: lm_head, to: layers/reversible_embedding, as: reverse_embedding, part: backbone, when: "head != 'base'"}
  - {from: lm_head, ignore: no part of a base model}
