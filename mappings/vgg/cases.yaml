version: 1
config: {depths: [1, 1, 2, 2, 2]}
labels: [a, b, c, d, e]
cases:
  vgg-narrow:
    head: image-classification
    config: {depths: [1, 2, 1, 1, 2], hidden_sizes: [4, 5, 6, 7, 8], first_dense_width: 9, second_dense_width: 9}
    refused: {timm: depths, mindcv: depths}
  # timm and mindcv have only the published convolutions, and timm's second dense layer is always 4096 wide.
  vgg: {config: {first_dense_width: 8}}
  vgg-batch-norm: {config: {batch_norm: true, first_dense_width: 8}, refused: {keras-hub: batch_norm}}
