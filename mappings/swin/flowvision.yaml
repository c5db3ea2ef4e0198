version: 1
extends: [libraries/flowvision, libraries/microsoft-swin]
heads: {base: &class flowvision.models.swin_transformer.SwinTransformer, image-classification: *class}
arguments:
  {img_size: "{image_size}", patch_size: "{patch_size}", in_chans: "{num_channels}", embed_dim: "{embed_dim}", depths: "{depths}",
   num_heads: "{num_heads}", window_size: "{window_size}", mlp_ratio: "{mlp_ratio}", qkv_bias: "{qkv_bias}",
   ape: "{use_absolute_embeddings}", num_classes: "{0 if head == 'base' else num_labels}"}
rules:
  - to: "layers.{s}.blocks.{b}.attn.relative_position_index"
    repeat: &each_block {s: stages, b: "depths[s]"}
    let: {w: window_size}
    shape: [area, area]
    axes: [query, key]
    fill: (query // w - key // w + w - 1) * (2 * w - 1) + query % w - key % w + w - 1
    dtype: int64
    ignore: the row of the bias table for each pair of patches
  # Every second block shifts its windows, so those in the last row and column join patches from opposite edges.
  - to: "layers.{s}.blocks.{b}.attn_mask"
    repeat: *each_block
    let: {w: window_size, across: "grid // scales[s] // w", edge: w - w // 2}
    when: b % 2 == 1 and across > 1 and w > 1
    shape: [across * across, area, area]
    axes: [window, query, key]
    fill: >-
      -100 * ((window // across == across - 1) * ((query // w < edge) != (key // w < edge))
      + (window % across == across - 1) * ((query % w < edge) != (key % w < edge)) > 0)
    ignore: the mask of the shifted windows
