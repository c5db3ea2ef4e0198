version: 1
heads: {encoder: {class: "{Model}EncoderModel", prefix: ""}}
untied: lm_head.weight
config:
  drop: [scale_decoder_outputs, dense_act_fn, is_gated_act, bos_token_id, torch_dtype, dtype, transformers_version, paddlenlp_version,
    use_cache, return_dict, output_attentions, output_hidden_states]
  write:
    {tie_word_embeddings: "{tied}", feed_forward_proj: "{'gated-gelu' if activation == 'gelu_new' else 'gated-silu' if gated else 'relu'}",
     bos_token_id: "{decoder_start_token_id}", decoder_start_token_id: "{decoder_start_token_id}"}  # its labels start with the first
  read:
    decoder_start_token_id: "bos_token_id or 0 if decoder_start_token_id == null else decoder_start_token_id"
    relative_attention_max_distance: 128  # whatever the config says
refuse:
  - {setting: feed_forward_proj, when: "activation not in (['gelu_new', 'silu'] if gated else ['relu'])"}
  - {setting: relative_attention_max_distance, when: relative_attention_max_distance != 128}
