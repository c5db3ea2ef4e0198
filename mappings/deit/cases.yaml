version: 1
config: {hidden_size: 12, num_hidden_layers: 2, num_attention_heads: 3, intermediate_size: 20, image_size: 12, patch_size: 4}
labels: [a, b, c]
cases:
  deit: {head: distilled-image-classification}
  deit-image-classification: {head: image-classification}
  deit-base: {config: {layer_norm_eps: 1e-3, num_channels: 2}}
  deit-unbiased: {head: distilled-image-classification, config: {qkv_bias: false, layer_norm_eps: 1e-6}, refused: {keras-hub: qkv_bias}}
