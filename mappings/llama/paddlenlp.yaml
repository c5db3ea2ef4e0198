version: 1
config:
  when: model_type == family and (rope_scaling_factor or paddlenlp_version)
  # paddlenlp passes over transformers 5's spelling without a word.
  drop: [torch_dtype, dtype, transformers_version, paddlenlp_version, rope_parameters, rope_scaling, rope_scaling_type, rope_scaling_factor,
    use_cache, return_dict, output_attentions, output_hidden_states]
  write:
    tie_word_embeddings: "{tie_word_embeddings}"
    rope_theta: "{theta}"
    rope_scaling: "{scaling if rope_type == 'llama3' else null}"
    rope_scaling_type: "{'linear' if rope_type == 'linear' else null}"
    rope_scaling_factor: "{scaling.factor if rope_type == 'linear' else 1.0}"
  read:
    # It ignores any other type under this key.
    rope_scaling: "rope_scaling if rope_scaling.rope_type == 'llama3' else rope_scaling_type and {'rope_type': rope_scaling_type, 'factor': rope_scaling_factor}"
  refuse: {when: "rope_scaling_type not in [null, 'linear']", says: "rope_scaling_type is not linear, which is not translated."}
  switches: {fuse_attention_qkv: {shown_by: qkv_proj}, fuse_attention_ffn: {shown_by: gate_up_fused_proj}}
  inert: [activation_function, long_sequence_strategy_type, long_sequence_strategy_name, long_sequence_init_args, dpo_config, immediate_clear_past_key_value]
  fixed: {alibi: false, use_long_sequence_strategies: false, use_last_token_for_generation: false, use_flash_attention_for_generation: false}
refuse:
  - {setting: attention_bias}
  - {setting: mlp_bias}
  - {setting: head_dim, when: head_size * num_attention_heads != hidden_size}
differences:
  - when: "dtype == 'bfloat16'"
    says: Paddle cannot multiply bfloat16 matrices on a CPU.
    remedy: There, pass dtype="float32" to from_pretrained, or convert with --dtype float32.
    only_in_output: true
rules:
  - from: ["{*}.q_proj", "{*}.k_proj", "{*}.v_proj"]
    to: "{*}.qkv_proj"
    when: fuse_attention_qkv
    ops: [{interleave: {groups: key_heads, ratio: [num_attention_heads // key_heads, 1, 1]}}]
  - {from: ["{*}.gate_proj", "{*}.up_proj"], to: "{*}.gate_up_fused_proj", when: fuse_attention_ffn, ops: [{concatenate: {axis: 0}}]}
