version: 1
extends: libraries/microsoft-swin
framework: ms
heads: {base: &class mindcv.models.swintransformer.SwinTransformer, image-classification: *class}
arguments:
  {image_size: "{image_size}", patch_size: "{patch_size}", in_chans: "{num_channels}", embed_dim: "{embed_dim}", depths: "{depths}",
   num_heads: "{num_heads}", window_size: "{window_size}", mlp_ratio: "{mlp_ratio}", qkv_bias: "{qkv_bias}",
   num_classes: "{0 if head == 'base' else num_labels}"}
refuse: {setting: use_absolute_embeddings}  # its class fails with `ape`
differences:
  - says: mindcv's Swin computes the tanh form of GELU, and the config asks for the exact one.
    remedy: Replace each block's mlp.act by nn.GELU(approximate=False).
    correction: activation
  - says: mindcv's Swin fixes layer norm's epsilon at 1e-07 where it merges patches; the config asks for 1e-05.
    remedy: Pass norm_layer=functools.partial(nn.LayerNorm, epsilon=1e-5).
    correction: epsilon
rules:
  - from: "encoder.layers.{s}.blocks.{b}.attention.self."
    to: "layers.{s}.blocks.{b}.attn."
    rename: {query: q, key: k, value: v, relative_position_bias_table: relative_bias.relative_position_bias_table}
  - {from: classifier, to: classifier}
  # flowvision.yaml has these two in a plainer form.
  - to: "layers.{s}.blocks.{b}.attn.relative_bias.index"
    repeat: &each_block {s: stages, b: "depths[s]"}
    let: {w: window_size}
    shape: [area * area, offsets]
    axes: [pair, row]
    fill: row == (pair // area // w - pair % area // w + w - 1) * (2 * w - 1) + pair // area % w - pair % w + w - 1
    ignore: the row of the bias table for each pair of patches, one-hot
  - to: "layers.{s}.blocks.{b}.attn_mask"
    repeat: *each_block
    let: {w: window_size, across: "grid // scales[s] // w", edge: w - w // 2}
    when: b % 2 == 1 and across > 1 and w > 1
    shape: [1, across * across, 1, area, area]
    axes: [image, window, attention_head, query, key]
    fill: >-
      -100 * ((window // across == across - 1) * ((query // w < edge) != (key // w < edge))
      + (window % across == across - 1) * ((query % w < edge) != (key % w < edge)) > 0)
    ignore: the mask of the shifted windows
