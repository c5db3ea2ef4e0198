version: 1
config: {hidden_size: 12, num_hidden_layers: 2, num_attention_heads: 3, intermediate_size: 20, image_size: 12, patch_size: 4}
labels: [a, b, c]
cases:
  vit: {head: image-classification}
  vit-base: {config: {layer_norm_eps: 1e-3}}
