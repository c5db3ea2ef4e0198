version: 1
extends: keras-hub
prefix: layers/dei_t_backbone/
heads: {distilled-image-classification: {as: base}}
config:
  write:
    config:
      {image_shape: "{[image_size, image_size, num_channels]}", patch_size: "{[patch_size, patch_size]}",
       num_layers: "{num_hidden_layers}", num_heads: "{num_attention_heads}", hidden_dim: "{hidden_size}",
       intermediate_dim: "{intermediate_size}", layer_norm_epsilon: "{layer_norm_eps}", dropout_rate: "{hidden_dropout_prob}",
       attention_dropout: "{attention_probs_dropout_prob}"}
  read:
    image_size: config.image_shape[0]
    num_channels: config.image_shape[2]
    patch_size: first(config.patch_size)
    layer_norm_eps: config.layer_norm_epsilon or 1e-6
  fixed: {config.use_mha_bias: true, task.config.pooling: token}
  refuse:
    - {when: "config.image_shape[0] != config.image_shape[1]", says: "image_shape is not square, which is not translated."}
    - {when: "config.patch_size not in [first(config.patch_size), [first(config.patch_size), first(config.patch_size)]]", says: "patch_size is not square, which is not translated."}
refuse: {setting: qkv_bias, when: not qkv_bias}
graphs: {heads: {image-classification: ["GetItem[:, 0]", Dense]}}
rules:
  - from: embeddings.
    to: layers/dei_t_embeddings/
    rename: {cls_token: vars/0, distillation_token: vars/1, position_embeddings: vars/2, patch_embeddings.projection: patch_embedding}
  - from: "encoder.layer.{i}."
    to: "layers/dei_t_encoder/encoder_layers/dei_t_encoder_block{i:suffix}/"
    let: {heads: num_attention_heads}
    rename: {intermediate.dense: mlp/dense, output.dense: output_layer/dense, layernorm_before: layer_norm_1, layernorm_after: layer_norm_2}
    rules:
      - {from: "attention.attention.{*}", to: "mha/{*}_dense", as: linear_to_heads}
      - {from: attention.output.dense, to: mha/output_dense, as: linear_from_heads}
  - rename: {layernorm: layers/dei_t_encoder/layer_norm, classifier: layers/dense}
  - {from: pooler.dense, ignore: keras-hub's DeiT has no pooler}
  - {from: [cls_classifier, distillation_classifier], ignore: keras-hub's DeiT has no classifier for the distillation token}
