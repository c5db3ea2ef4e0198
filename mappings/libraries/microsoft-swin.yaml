# The names in the first code of the Swin Transformer, from which timm, flowvision and mindcv depart little.
version: 1
family: swin
refuse:
  - {setting: image_size, when: not fills_windows}
  - {setting: layer_norm_eps, when: layer_norm_eps != 1e-5}
rules:
  - rename: {embeddings.patch_embeddings.projection: patch_embed.proj, embeddings.norm: patch_embed.norm, layernorm: norm}
  - {from: embeddings.position_embeddings, to: absolute_pos_embed}
  - from: "encoder.layers.{s}.blocks.{b}."
    to: "layers.{s}.blocks.{b}."
    rename:
      {layernorm_before: norm1, layernorm_after: norm2, attention.self.relative_position_bias_table: attn.relative_position_bias_table,
       attention.output.dense: attn.proj, intermediate.dense: mlp.fc1, output.dense: mlp.fc2}
    rules: {from: [attention.self.query, attention.self.key, attention.self.value], to: attn.qkv, ops: [{concatenate: {axis: 0}}]}
  - rename: {"encoder.layers.{s}.downsample.{*}": "layers.{s}.downsample.{*}", classifier: head}
