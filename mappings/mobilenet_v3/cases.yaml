version: 1
config: {variant: small}
labels: [a, b, c, d, e]
cases:
  mobilenet_v3: {head: image-classification, config: {width_multiplier: 0.35, batch_norm_eps: 0.05}, refused: {timm: width_multiplier}}
  mobilenet_v3-large: {config: {variant: large, width_multiplier: 0.25}, refused: {timm: width_multiplier}}
  mobilenet_v3-timm: {config: {width_multiplier: 0.5, scaling: timm, batch_norm_eps: 1e-5}, refused: {mindcv: expanded_sizes}}
  mobilenet_v3-tensorflow: {head: image-classification, config: {tf_padding: true}, refused: {torchvision: tf_padding}}
