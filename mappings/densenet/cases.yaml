version: 1
config: {block_config: [1, 2, 1, 2], image_size: 64}
labels: [a, b, c, d, e]
cases:
  densenet-narrow:
    head: image-classification
    config: {growth_rate: 3, num_init_features: 6, bn_size: 2}
    refused: {paddle-vision: block_config, keras-applications: growth_rate, keras-hub: num_init_features}
  densenet-base: {refused: {paddle-vision: block_config}}
  # paddle.vision has only the published sizes.
  densenet: {head: image-classification, config: {block_config: [6, 12, 24, 16]}}
