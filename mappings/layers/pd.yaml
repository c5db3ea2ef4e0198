# paddle.nn
version: 1
separator: "."
layers:
  linear:
    weight: {name: weight, ops: [{permute: [1, 0]}]}
    bias: bias
  embedding: {weight: weight}
  layer_norm: {weight: weight, bias: bias}
  rms_norm: {weight: weight}
  conv2d: {weight: weight, bias: bias}
  batch_norm: {weight: weight, bias: bias, mean: _mean, variance: _variance}
