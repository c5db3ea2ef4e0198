# TensorFlow variables under their own names, as a name-based TensorBundle has them. The axes are Keras's.
version: 1
separator: /
layers:
  linear:
    weight: {name: kernel, ops: [{permute: [1, 0]}]}
    bias: bias
  embedding: {weight: embeddings}
  layer_norm: {weight: gamma, bias: beta}
  rms_norm: {weight: weight}
  conv2d:
    weight: {name: kernel, ops: [{permute: [2, 3, 1, 0]}]}
    bias: bias
  batch_norm: {weight: gamma, bias: beta, mean: moving_mean, variance: moving_variance}
