# mindspore.nn. The layers of mindspore.mint.nn follow PyTorch instead: for those, use `conventions: pt`.
version: 1
separator: "."
layers:
  linear: {weight: weight, bias: bias}
  embedding: {weight: embedding_table}
  layer_norm: {weight: gamma, bias: beta}
  rms_norm: {weight: weight}
  transposed_linear:
    weight: {name: weight, ops: [{permute: [1, 0]}]}
    bias: bias
  conv2d: {weight: weight, bias: bias}
  batch_norm: {weight: gamma, bias: beta, mean: moving_mean, variance: moving_variance}
