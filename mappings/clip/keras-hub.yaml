version: 1
heads: {image-classification: false}
config:
  write:
    config:
      projection_dim: "{projection_dim}"
      vision_encoder:
        module: keras_hub.src.models.clip.clip_vision_encoder
        class_name: CLIPVisionEncoder
        registered_name: keras_hub>CLIPVisionEncoder
        config:
          {image_shape: "{[vision_config.image_size, vision_config.image_size, vision_config.num_channels]}",
           patch_size: "{vision_config.patch_size}", hidden_dim: "{vision_config.hidden_size}",
           num_layers: "{vision_config.num_hidden_layers}", num_heads: "{vision_config.num_attention_heads}",
           intermediate_dim: "{vision_config.intermediate_size}", intermediate_activation: "{vision_config.hidden_act}"}
      text_encoder:
        module: keras_hub.src.models.clip.clip_text_encoder
        class_name: CLIPTextEncoder
        registered_name: keras_hub>CLIPTextEncoder
        config:
          {vocabulary_size: "{text_config.vocab_size}", max_sequence_length: "{text_config.max_position_embeddings}",
           embedding_dim: "{text_config.hidden_size}", hidden_dim: "{text_config.hidden_size}",
           num_layers: "{text_config.num_hidden_layers}", num_heads: "{text_config.num_attention_heads}",
           intermediate_dim: "{text_config.intermediate_size}", intermediate_activation: "{text_config.hidden_act}"}
  read:
    vision_config.image_size: config.vision_encoder.config.image_shape[0]
    vision_config.num_channels: config.vision_encoder.config.image_shape[2]
    text_config.eos_token_id: 2  # it reads a text at its highest id
  inner: [config.vision_encoder, config.text_encoder]
  inert: [build_config, compile_config]
  fixed: {config.intermediate_output_index: null}
refuse:
  - {setting: text_config.eos_token_id, when: not ends_at_highest_id}
  - {setting: vision_config.layer_norm_eps, when: vision_config.layer_norm_eps != text_config.layer_norm_eps}
differences:
  - says: keras-hub fixes layer norm's epsilon at 1e-06 at the end of the text encoder, and at 1e-05 elsewhere; the config asks for {epsilon}.
    remedy: Use MODEL_CLASSES["tf"], or set each LayerNormalization's epsilon.
    correction: epsilon
inputs: {images: pixel_values}
drop: {inputs: [padding_mask, segment_ids, mask_positions]}
rules:
  - from: vision_model.
    to: layers/clip_vision_encoder/layers/
    let: {heads: vision_config.num_attention_heads}
    rename:
      {embeddings.class_embedding: clip_vision_embedding/vars/0, "embeddings.{*}": "clip_vision_embedding/{*}",
       pre_layrnorm: layer_normalization, post_layernorm: layer_normalization_1}
    rules:
      - {to: clip_vision_embedding/vars/1, fill: range, dtype: int64, shape: [1, positions], ignore: keras-hub stores the positions' numbers}
      - &encoder
        from: "encoder.layers.{i}."
        to: "clip_encoder_layer{i:suffix}/"
        rename: {"layer_norm{k}": "layer_norm_{k}", "mlp.fc{k}": "dense_{k}"}
        rules:
          - {from: self_attn., to: attention/, rename: {q_proj: query_dense, k_proj: key_dense, v_proj: value_dense}, as: linear_to_heads}
          - {from: self_attn.out_proj, to: attention/output_dense, as: linear_from_heads}
  - from: text_model.
    to: layers/clip_text_encoder/layers/
    let: {heads: text_config.num_attention_heads}
    rename: {"embeddings.{*}": "token_and_position_embedding/{*}", final_layer_norm: layer_normalization}
    rules: *encoder
  - {to: layers/, rename: {visual_projection: dense, text_projection: dense_1, logit_scale: clip_head/vars/0}}
  - {from: classifier, ignore: keras-hub has no classifier for CLIP}
