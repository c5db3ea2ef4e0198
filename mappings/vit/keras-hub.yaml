version: 1
extends: libraries/keras-hub
family: vit
prefix: layers/vi_t_backbone/
heads:
  base: keras_hub.src.models.vit.vit_backbone.ViTBackbone
  image-classification: keras_hub.src.models.vit.vit_image_classifier.ViTImageClassifier
config:
  when: "class_name == 'ViTBackbone'"
  write:
    module: keras_hub.src.models.vit.vit_backbone
    class_name: ViTBackbone
    registered_name: keras_hub>ViTBackbone
    config:
      image_shape: "{[image_size, image_size, num_channels]}"
      patch_size: "{[patch_size, patch_size]}"
      num_layers: "{num_hidden_layers}"
      num_heads: "{num_attention_heads}"
      hidden_dim: "{hidden_size}"
      mlp_dim: "{intermediate_size}"
      layer_norm_epsilon: "{layer_norm_eps}"
      dropout_rate: "{hidden_dropout_prob}"
      attention_dropout: "{attention_probs_dropout_prob}"
  read:
    image_size: config.image_shape[0]
    num_channels: config.image_shape[2]
    patch_size: first(config.patch_size)
    layer_norm_eps: config.layer_norm_epsilon or 1e-6
refuse:
  - {setting: qkv_bias, when: not qkv_bias}
rules:
  - from: embeddings.
    to: layers/vi_t_patching_and_embedding/
    rules:
      - {from: cls_token, to: vars/0}
      - {from: position_embeddings, to: position_embedding/vars/0, ops: [{reshape: {axis: 0, from: [1], to: []}}]}
      - {layer: conv2d, from: patch_embeddings.projection, to: patch_embedding}
  - from: "encoder.layer.{i}."
    to: "layers/vi_t_encoder/encoder_layers/vi_t_encoder_block{i:suffix}/"
    let: {heads: num_attention_heads}
    rules:
      - {from: attention.attention.query, to: mha/query_dense, as: linear_to_heads}
      - {from: attention.attention.key, to: mha/key_dense, as: linear_to_heads}
      - {from: attention.attention.value, to: mha/value_dense, as: linear_to_heads}
      - {from: attention.output.dense, to: mha/output_dense, as: linear_from_heads}
      - {from: intermediate.dense, to: mlp/dense_1}
      - {from: output.dense, to: mlp/dense_2}
      - {from: layernorm_before, to: layer_norm_1}
      - {from: layernorm_after, to: layer_norm_2}
  - {from: layernorm, to: layers/vi_t_encoder/layer_norm}
  - {from: classifier, to: layers/dense}
  - {from: pooler.dense, ignore: keras-hub's ViT has no pooler}
