version: 1
extends: qwen2/mindformers
drop: {config.write: add_qkv_bias}
config:
  # A config for inference, or one from the Hub, does not tell how the model was trained.
  switches:
    use_contiguous_weight_layout_attention:
      unstated: "false if (mindformers_run or mindformers_version) and mindformers_run.mode != 'predict' else null"
    use_interleaved_weight_layout_mlp:
      unstated: "true if (mindformers_run or mindformers_version) and mindformers_run.mode != 'predict' else null"
  refuse: {when: attention_bias, says: "with attention_bias, MindFormers gives the attention's output no bias, which no other library can express."}
refuse: {setting: attention_bias}
rules:
  from: "layers.{i}.self_attn."
  to: "decoder.layers.{i}.self_attention."
  rename: {q_norm: q_layernorm, k_norm: k_layernorm}
