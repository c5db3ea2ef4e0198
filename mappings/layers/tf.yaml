# Keras 3's .weights.h5, which numbers a layer's variables instead of naming them.
version: 1
separator: /
layers:
  linear:
    weight: {name: vars/0, ops: [{permute: [1, 0]}]}
    bias: vars/1
  # The projections of MultiHeadAttention keep an axis for the heads. A rule gives their number: `with: {heads: ...}`.
  linear_to_heads:
    weight: {name: vars/0, ops: [{permute: [1, 0]}, {reshape: {axis: 1, from: [-1], to: [heads, -1]}}]}
    bias: {name: vars/1, ops: [{reshape: {axis: 0, from: [-1], to: [heads, -1]}}]}
  linear_from_heads:
    weight: {name: vars/0, ops: [{permute: [1, 0]}, {reshape: {axis: 0, from: [-1], to: [heads, -1]}}]}
    bias: vars/1
  embedding: {weight: vars/0}
  layer_norm: {weight: vars/0, bias: vars/1}
  rms_norm: {weight: vars/0}
  conv2d:
    weight: {name: vars/0, ops: [{permute: [2, 3, 1, 0]}]}
    bias: vars/1
  batch_norm: {weight: vars/0, bias: vars/1, mean: vars/2, variance: vars/3}
