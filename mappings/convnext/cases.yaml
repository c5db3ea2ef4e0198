version: 1
config: {depths: [1, 2, 1, 2], hidden_sizes: [6, 8, 10, 12], image_size: 64}
labels: [a, b, c, d, e]
cases:
  convnext: {head: image-classification, config: {layer_norm_eps: 0.05}}
  convnext-base: {config: {layer_norm_eps: 1e-6}}
  convnext-unscaled:
    head: image-classification
    config: {layer_scale_init_value: 0.0, num_channels: 2, conv_mlp: true}
    refused: {torchvision: num_channels}
  convnext-settings:
    config: {num_stages: 3, depths: [1, 2, 1], hidden_sizes: [6, 8, 10], patch_size: 3, hidden_act: silu}
    refused: {timm: hidden_act, paddle: hidden_act, torchvision: patch_size, flowvision: patch_size, mindcv: patch_size, keras-applications: patch_size}
