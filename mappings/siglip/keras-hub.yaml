version: 1
model: SigLIP
heads: {image-classification: false}
config:
  write:
    config:
      vision_encoder:
        module: keras_hub.src.models.siglip.siglip_vision_encoder
        class_name: SigLIPVisionEncoder
        registered_name: keras_hub>SigLIPVisionEncoder
        config:
          {image_shape: "{[vision_config.image_size, vision_config.image_size, vision_config.num_channels]}",
           patch_size: "{vision_config.patch_size}", hidden_dim: "{vision_config.hidden_size}",
           num_layers: "{vision_config.num_hidden_layers}", num_heads: "{vision_config.num_attention_heads}",
           intermediate_dim: "{vision_config.intermediate_size}", layer_norm_epsilon: "{vision_config.layer_norm_eps}",
           intermediate_activation: "{'gelu_approximate' if 'gelu_' in vision_config.hidden_act else vision_config.hidden_act}"}
      text_encoder:
        module: keras_hub.src.models.siglip.siglip_text_encoder
        class_name: SigLIPTextEncoder
        registered_name: keras_hub>SigLIPTextEncoder
        config:
          {vocabulary_size: "{text_config.vocab_size}", max_sequence_length: "{text_config.max_position_embeddings}",
           embedding_dim: "{text_config.hidden_size}", hidden_dim: "{text_config.hidden_size}", projection_dim: "{text_width}",
           num_layers: "{text_config.num_hidden_layers}", num_heads: "{text_config.num_attention_heads}",
           intermediate_dim: "{text_config.intermediate_size}", layer_norm_epsilon: "{text_config.layer_norm_eps}",
           intermediate_activation: "{'gelu_approximate' if 'gelu_' in text_config.hidden_act else text_config.hidden_act}"}
  read:
    vision_config.image_size: config.vision_encoder.config.image_shape[0]
    vision_config.num_channels: config.vision_encoder.config.image_shape[2]
    text_config.projection_size: config.text_encoder.config.projection_dim
    # keras-hub's name for the default is gelu_approximate.
    vision_config.hidden_act: "null if config.vision_encoder.config.intermediate_activation == 'gelu_approximate' else config.vision_encoder.config.intermediate_activation"
    text_config.hidden_act: "null if config.text_encoder.config.intermediate_activation == 'gelu_approximate' else config.text_encoder.config.intermediate_activation"
  inner: [config.vision_encoder, config.text_encoder]
  inert: [build_config, compile_config]
# The correction gives both towers one epsilon.
refuse: {setting: vision_config.layer_norm_eps, when: "epsilon not in [1e-6, text_config.layer_norm_eps]"}
differences:
  - when: epsilon != 1e-6
    says: keras-hub fixes layer norm's epsilon at 1e-06 after the vision encoder's last block; the config asks for {epsilon}.
    remedy: Use MODEL_CLASSES["tf"], or set that of vision_encoder.post_layer_norm.
    correction: epsilon
inputs: {images: pixel_values}
drop: {inputs: [padding_mask, segment_ids, mask_positions]}
rules:
  - from: vision_model.
    to: layers/sig_lip_vision_encoder/layers/
    let: {heads: vision_config.num_attention_heads}
    rename: {"embeddings.{*}": "sig_lip_vision_embedding/{*}", post_layernorm: layer_normalization}
    rules:
      - {to: sig_lip_vision_embedding/vars/0, fill: range, dtype: int64, shape: [1, positions], ignore: &numbers keras-hub stores the positions' numbers}
      - &encoder
        from: "encoder.layers.{i}."
        to: "sig_lip_encoder_layer{i:suffix}/"
        rules:
          - {from: self_attn., to: self_attn/, rename: {q_proj: query_dense, k_proj: key_dense, v_proj: value_dense}, as: linear_to_heads}
          - {from: self_attn.out_proj, to: self_attn/output_dense, as: linear_from_heads}
          - {from: "{*}", to: "{*}"}
      - from: head.
        to: sig_lip_multi_head_attention_pooling/
        rename: {probe: vars/0, layernorm: layer_norm, "mlp.{*}": "mlp/{*}"}
        rules:
          - {from: attention, to: [attention/query_dense, attention/key_dense, attention/value_dense], ops: [{split: {axis: 0}}], as: linear_to_heads}
          - {from: attention.out_proj, to: attention/output_dense, as: linear_from_heads}
  - from: text_model.
    to: layers/sig_lip_text_encoder/layers/
    let: {heads: text_config.num_attention_heads}
    rename: {"embeddings.{*}": "sig_lip_text_embedding/{*}", final_layer_norm: layer_normalization, head: dense}
    rules:
      - {to: sig_lip_text_embedding/vars/0, fill: range, dtype: int64, shape: [1, text_config.max_position_embeddings], ignore: *numbers}
      - *encoder
  - {to: layers/sig_lip_head/, rename: {logit_scale: vars/0, logit_bias: vars/1}, ops: [{reshape: {from: [1], to: []}}]}
  - {from: classifier, ignore: keras-hub has no classifier for SigLIP}
