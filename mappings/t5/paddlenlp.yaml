version: 1
heads: {encoder: {class: "{Model}EncoderModel", prefix: ""}}
untied: lm_head.weight
config:
  drop: [scale_decoder_outputs, torch_dtype, dtype, transformers_version]
  write: {tie_word_embeddings: "{tied}"}
refuse:
  - {setting: feed_forward_proj, when: "feed_forward_proj not in ['relu', 'gated-gelu', 'gated-silu']"}
  - {setting: relative_attention_max_distance, when: relative_attention_max_distance != 128}
