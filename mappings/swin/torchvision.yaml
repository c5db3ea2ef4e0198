version: 1
extends: libraries/torchvision
default: false
heads: {base: &class torchvision.models.swin_transformer.SwinTransformer, image-classification: *class}
arguments:
  {patch_size: "{[patch_size, patch_size]}", embed_dim: "{embed_dim}", depths: "{depths}", num_heads: "{num_heads}",
   window_size: "{[window_size, window_size]}", mlp_ratio: "{mlp_ratio}", num_classes: "{num_labels}"}
refuse:
  - {setting: image_size, when: image_size % patch_size != 0}  # transformers pads the image
  - {setting: num_channels, when: num_channels != 3}
  - {setting: qkv_bias, when: not qkv_bias}
  - {setting: layer_norm_eps, when: layer_norm_eps != 1e-5}
  - {setting: use_absolute_embeddings}
differences:
  - when: "head == 'base'"
    says: torchvision's Swin always has a classifier.
    remedy: Set its head to torch.nn.Identity() before loading.
    correction: headless
    layer: head
    only_in_output: true
rules:
  - rename: {embeddings.patch_embeddings.projection: features.0.0, embeddings.norm: features.0.2, layernorm: norm, classifier: head}
  - from: "encoder.layers.{s}.blocks.{b}."
    to: "features.{2 * s + 1}.{b}."
    rename:
      {layernorm_before: norm1, layernorm_after: norm2, attention.self.relative_position_bias_table: attn.relative_position_bias_table,
       attention.output.dense: attn.proj, intermediate.dense: mlp.0, output.dense: mlp.3}
    rules: {from: [attention.self.query, attention.self.key, attention.self.value], to: attn.qkv, ops: [{concatenate: {axis: 0}}]}
  - {from: "encoder.layers.{s}.downsample.{*}", to: "features.{2 * s + 2}.{*}"}
  - {from: embeddings.position_embeddings, ignore: torchvision's Swin has no absolute positions}
  - to: "features.{2 * s + 1}.{b}.attn.relative_position_index"
    repeat: {s: stages, b: "depths[s]"}
    let: {w: window_size}
    shape: [area * area]
    axes: [pair]
    fill: (pair // area // w - pair % area // w + w - 1) * (2 * w - 1) + pair // area % w - pair % w + w - 1
    dtype: int64
    ignore: the row of the bias table for each pair of patches
