version: 1
model: Swin_Transformer
config:
  write:
    config:
      {image_shape: "{[image_size, image_size, num_channels]}", patch_size: "{patch_size}", embed_dim: "{embed_dim}", depths: "{depths}",
       num_heads: "{num_heads}", window_size: "{window_size}", mlp_ratio: "{mlp_ratio}", qkv_bias: "{qkv_bias}",
       dropout_rate: "{hidden_dropout_prob}", attention_dropout: "{attention_probs_dropout_prob}", drop_path: "{drop_path_rate}"}
  read: {image_size: "config.image_shape[0]", num_channels: "config.image_shape[2]"}
  inert: [task.config.pooling]  # its classifier always takes the mean
  fixed: {config.patch_norm: true}
  refuse:
    - {when: "config.image_shape[0] != config.image_shape[1]", says: "image_shape is not square, which is not translated."}
    - when: "config.image_shape[0] % ((config.patch_size or 4) * config.window_size * [1, 2, 4, 8, 16, 32][len(config.depths) - 1])"
      says: Under its image_shape, patch_size, window_size and depths, keras-hub pads the windows in a way that other libraries do not.
refuse:
  - {setting: image_size, when: not fills_windows}
  - {setting: layer_norm_eps, when: layer_norm_eps != 1e-5}
  - {setting: use_absolute_embeddings}
graphs: {training: [hidden_dropout_prob, attention_probs_dropout_prob, drop_path_rate], heads: {image-classification: [Mean, Dense]}}
rules:
  - to: layers/
    rename:
      {embeddings.patch_embeddings.projection: patch_embedding/proj, embeddings.norm: patch_embedding/norm,
       "encoder.layers.{s}.downsample.{*}": "swin_transformer_stage{s:suffix}/downsample/{*}", layernorm: layer_normalization, classifier: dense}
  - from: "encoder.layers.{s}.blocks.{b}."
    to: "layers/swin_transformer_stage{s:suffix}/blocks/swin_transformer_block{b:suffix}/"
    rename:
      {layernorm_before: norm1, layernorm_after: norm2, attention.self.relative_position_bias_table: attn/vars/0,
       attention.output.dense: attn/proj, intermediate.dense: mlp/fc1, output.dense: mlp/fc2}
    rules: {from: [attention.self.query, attention.self.key, attention.self.value], to: attn/qkv, ops: [{concatenate: {axis: 0}}]}
  - {from: embeddings.position_embeddings, ignore: keras-hub's Swin has no absolute positions}
