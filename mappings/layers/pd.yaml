# paddle.nn
version: 1
separator: "."
layers:
  linear:
    weight: {name: weight, ops: [{permute: [1, 0]}]}
    bias: bias
  embedding: {weight: weight}
  layer_norm: {weight: weight, bias: bias}
