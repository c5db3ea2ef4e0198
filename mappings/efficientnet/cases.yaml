version: 1
config: {width_coefficient: 0.25, depth_coefficient: 0.5}
labels: [a, b, c, d, e]
cases:
  efficientnet:
    head: image-classification
    config: {tf_padding: false, batch_norm_eps: 0.05, residual_in_first_blocks: true}
    refused: {hf: tf_padding, mindone: tf_padding, timm: width_coefficient}
  efficientnet-base:
    config: {depth_coefficient: 0.25, tf_padding: false, batch_norm_eps: 1e-5, residual_in_first_blocks: true}
    refused: {hf: tf_padding, mindone: tf_padding, timm: width_coefficient}
  efficientnet-tensorflow:
    head: image-classification
    config: {width_coefficient: 1.0, depth_coefficient: 1.0, image_size: 52, depthwise_padding: [3, 5]}
    refused: {torchvision: tf_padding}
  efficientnet-settings:
    config: {depth_divisor: 4, kernel_sizes: [5, 3], in_channels: [32, 24], out_channels: [24, 48], strides: [2, 1], num_block_repeats: [3, 4],
      expand_ratios: [2, 1], squeeze_expansion_ratio: 0.5, hidden_act: gelu, num_channels: 2}
    refused: {torchvision: tf_padding, timm: width_coefficient, flowvision: num_channels, mindcv: hidden_act, keras-hub: hidden_act, paddle: hidden_act}
