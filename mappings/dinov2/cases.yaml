version: 1
config: {hidden_size: 12, num_hidden_layers: 2, num_attention_heads: 3, mlp_ratio: 2, image_size: 12, patch_size: 4}
labels: [a, b, c]
cases:
  dinov2: {}
  dinov2-image-classification: {head: image-classification}
  dinov2-settings: {config: {use_swiglu_ffn: true, mlp_ratio: 3, use_mask_token: false, layer_norm_eps: 1e-3, num_channels: 2, image_size: 17}}
  dinov2-unbiased: {config: {qkv_bias: false, hidden_act: relu}, refused: {keras-hub: qkv_bias}}
