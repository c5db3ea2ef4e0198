version: 1
# The first stage has four windows, and so shifts them. The second has one.
config: {image_size: 12, patch_size: 2, window_size: 3, embed_dim: 6, depths: [2, 2], num_heads: [2, 3], mlp_ratio: 2.5}
labels: [a, b, c]
cases:
  swin: {head: image-classification}
  swin-base: {config: {image_size: 36, patch_size: 1, depths: [2, 3, 1], num_heads: [1, 3, 2]}}
  swin-unbiased: {config: {image_size: 16, window_size: 4, qkv_bias: false, num_channels: 2}, refused: {torchvision: num_channels}}
  swin-padded:
    config: {image_size: 18}
    refused: {keras-hub: image_size, timm: image_size, mindcv: image_size, flowvision: image_size}
  swin-positions:
    config: {use_absolute_embeddings: true}
    refused: {keras-hub: &absolute use_absolute_embeddings, timm: *absolute, torchvision: *absolute, mindcv: *absolute, mindone: *absolute}
  swin-epsilon:
    config: {layer_norm_eps: 1e-3}
    refused: {keras-hub: &epsilon layer_norm_eps, timm: *epsilon, torchvision: *epsilon, mindcv: *epsilon, flowvision: *epsilon}
