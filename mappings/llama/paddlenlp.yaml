version: 1
config:
  when: model_type == family and rope_scaling_factor
  keys: [alibi, use_long_sequence_strategies]
  # paddlenlp passes over transformers 5's spelling without a word.
  drop: [torch_dtype, dtype, transformers_version, paddlenlp_version, rope_parameters, rope_scaling_type, rope_scaling_factor]
  write:
    tie_word_embeddings: "{tie_word_embeddings}"
    rope_theta: "{theta}"
    rope_scaling: "{scaling if rope_type == 'llama3' else null}"
    rope_scaling_type: "{'linear' if rope_type == 'linear' else null}"
    rope_scaling_factor: "{scaling.factor if rope_type == 'linear' else 1.0}"
  read:
    rope_scaling: "{'rope_type': rope_scaling_type, 'factor': rope_scaling_factor} if rope_scaling_type else rope_scaling"
  refuse:
    - {when: alibi, says: "alibi is set, which no other library's Llama can express."}
    - {when: use_long_sequence_strategies, says: "use_long_sequence_strategies is set, which is not translated."}
    - {when: "rope_scaling_type not in [null, 'linear']", says: "rope_scaling_type is not linear, which is not translated."}
refuse:
  - {setting: attention_bias}
  - {setting: mlp_bias}
  - {setting: head_dim, when: head_size * num_attention_heads != hidden_size}
differences:
  - when: "dtype == 'bfloat16'"
    says: Paddle cannot multiply bfloat16 matrices on a CPU.
    remedy: There, pass dtype="float32" to from_pretrained, or convert with --dtype float32.
