version: 1
model: DINOV2
heads: {image-classification: {as: base}}
config:
  write:
    config:
      {image_shape: "{[image_size, image_size, num_channels]}", position_embedding_shape: "{[image_size, image_size]}",
       patch_size: "{patch_size}", num_layers: "{num_hidden_layers}", hidden_dim: "{hidden_size}", num_heads: "{num_attention_heads}",
       intermediate_dim: "{inner}", use_swiglu_ffn: "{use_swiglu_ffn}", use_mask_token: "{use_mask_token}",
       layer_scale_init_value: "{layerscale_value}", dropout_rate: "{hidden_dropout_prob}", drop_path_rate: "{drop_path_rate}"}
  read:
    image_size: config.image_shape[0]
    num_channels: config.image_shape[2]
    # The product is rounded down.
    mlp_ratio: >-
      config.intermediate_dim // config.hidden_dim if config.intermediate_dim % config.hidden_dim == 0
      else (config.intermediate_dim + 0.5) / config.hidden_dim
  refuse:
    when: "config.image_shape[:2] != (config.position_embedding_shape or [518, 518])[:2]"
    says: >-
      image_shape is not position_embedding_shape, so keras-hub resizes the positions, by another bicubic kernel than
      other libraries would. To convert the model with its positions as they are stored, give image_shape the height and
      width of position_embedding_shape in this file.
  # The first is for resized positions, and the second for pyramid_outputs.
  inert: [config.antialias_in_interpolation, config.apply_layernorm]
  fixed: {config.num_register_tokens: 0}
refuse:
  - {setting: qkv_bias, when: not qkv_bias}
  - {setting: hidden_act, when: "not use_swiglu_ffn and hidden_act != 'gelu'"}
differences:
  - when: layer_norm_eps != 1e-6
    says: keras-hub fixes layer norm's epsilon at 1e-06; the config asks for {layer_norm_eps}.
    remedy: Use MODEL_CLASSES["tf"], or set each LayerNormalization's epsilon.
    correction: epsilon
graphs: {training: [hidden_dropout_prob, drop_path_rate, layerscale_value]}
inputs: {images: pixel_values}
rules:
  - from: embeddings.
    to: layers/dinov2_embedding/
    rename: {cls_token: vars/0, mask_token: vars/1, patch_embeddings.projection: patch_embeddings/projection}
    rules:
      # The model computes with the first of these, and on loading makes it anew from the second.
      - {from: position_embeddings, to: "vars/{2 if use_mask_token else 1}"}
      - {from: position_embeddings, to: "vars/{3 if use_mask_token else 2}", copy: written, wins: true}
  - from: "encoder.layer.{i}."
    to: "layers/dinov2_encoder/layers/dinov2_layer{i:suffix}/"
    let: {heads: num_attention_heads}
    rules:
      - {from: "attention.attention.{*}", to: "attention/attention/{*}_dense", as: linear_to_heads}
      - {from: attention.output.dense, to: attention/attention/output_dense, as: linear_from_heads}
      - rename: {"layer_scale{k}.lambda1": "layer_scale{k}/vars/0", "{*}": "{*}"}
  - {from: layernorm, to: layers/layer_normalization}
  - {from: classifier, ignore: keras-hub has no classifier for DINOv2}
