version: 1
config: {depth_multiplier: 0.35, image_size: 56}
labels: [a, b, c, d, e]
cases:
  mobilenet_v2: {head: image-classification, config: {tf_padding: false, layer_norm_eps: 0.05}}
  mobilenet_v2-base: {config: {depth_multiplier: 0.25, tf_padding: false, layer_norm_eps: 1e-5, residual_in_first_block: true},
    refused: {hf: residual_in_first_block, mindone: residual_in_first_block, timm: depth_multiplier}}
  mobilenet_v2-tensorflow: {head: image-classification, refused: {torchvision: tf_padding}}
  mobilenet_v2-settings:
    config: {depth_multiplier: 0.1, depth_divisible_by: 4, min_depth: 4, expand_ratio: 2.5, output_stride: 8, first_layer_is_expansion: false,
      finegrained_output: false, hidden_act: silu, num_channels: 2}
    refused: {torchvision: tf_padding, timm: depth_multiplier, flowvision: num_channels, paddle-vision: num_channels, mindcv: hidden_act, keras-applications: depth_multiplier}
