# Keras 3's .weights.h5, which numbers a layer's variables instead of naming them.
version: 1
separator: /
layers:
  linear:
    weight: {name: vars/0, ops: [{permute: [1, 0]}]}
    bias: vars/1
  # The projections of MultiHeadAttention keep an axis for the heads. A rule gives their number: `with: {heads: ...}`.
  linear_to_heads:
    weight: {name: vars/0, ops: [{permute: [1, 0]}, {reshape: {axis: 1, from: [-1], to: [heads, -1]}}], gives: {heads: 1}}
    bias: {name: vars/1, ops: [{reshape: {axis: 0, from: [-1], to: [heads, -1]}}]}
  linear_from_heads:
    weight: {name: vars/0, ops: [{permute: [1, 0]}, {reshape: {axis: 0, from: [-1], to: [heads, -1]}}], gives: {heads: 0}}
    bias: vars/1
  embedding: {weight: vars/0}
  layer_norm: {weight: vars/0, bias: vars/1}
  rms_norm: {weight: vars/0}
  conv2d:
    weight: {name: vars/0, ops: [{permute: [2, 3, 1, 0]}]}
    bias: vars/1
  batch_norm: {weight: vars/0, bias: vars/1, mean: vars/2, variance: vars/3}
  conv1d:
    weight: {name: vars/0, ops: [{permute: [2, 1, 0]}]}
    bias: vars/1
  conv3d:
    weight: {name: vars/0, ops: [{permute: [2, 3, 4, 1, 0]}]}
    bias: vars/1
  conv_transpose1d:
    weight: {name: vars/0, ops: [{permute: [2, 1, 0]}]}
    bias: vars/1
  conv_transpose2d:
    weight: {name: vars/0, ops: [{permute: [2, 3, 1, 0]}]}
    bias: vars/1
  conv_transpose3d:
    weight: {name: vars/0, ops: [{permute: [2, 3, 4, 1, 0]}]}
    bias: vars/1
  depthwise_conv2d:
    weight:
      name: vars/0
      ops: [{permute: [2, 3, 1, 0]}, {reshape: {axis: 2, from: [1, -1], to: [-1, multiplier]}}]
      gives: {multiplier: 3}
    bias: vars/1
  group_norm: {weight: vars/0, bias: vars/1}
  prelu: {weight: vars/0}
  lstm: &summed_biases
    input_weight: {name: vars/0, ops: [{permute: [1, 0]}]}
    state_weight: {name: vars/1, ops: [{permute: [1, 0]}]}
    input_bias+state_bias: {name: vars/2, ops: [{sum: {}}]}
  rnn: *summed_biases
  # With reset_after=True. The update gate comes first, where PyTorch has the reset gate.
  gru:
    input_weight: {name: vars/0, ops: [{reorder: {axis: 0, order: [1, 0, 2]}}, {permute: [1, 0]}]}
    state_weight: {name: vars/1, ops: [{reorder: {axis: 0, order: [1, 0, 2]}}, {permute: [1, 0]}]}
    input_bias+state_bias:
      name: vars/2
      ops: [{reorder: {axis: 0, order: [1, 0, 2]}}, {reshape: {axis: 0, from: [], to: [1]}}, {concatenate: {axis: 0}}]
  gru_reset_before: *summed_biases
  depthwise_conv1d:
    weight:
      name: vars/0
      ops: [{permute: [2, 1, 0]}, {reshape: {axis: 1, from: [1, -1], to: [-1, multiplier]}}]
      gives: {multiplier: 2}
    bias: vars/1
  # The second half of a separable convolution. The first is a depthwise one without a bias.
  pointwise_conv1d: {weight: {name: vars/1, ops: [{permute: [2, 1, 0]}]}, bias: vars/2}
  pointwise_conv2d: {weight: {name: vars/1, ops: [{permute: [2, 3, 1, 0]}]}, bias: vars/2}
  # With scale=False, center=False or both, the remaining variables move up.
  unscaled_batch_norm: {bias: vars/0, mean: vars/1, variance: vars/2}
  unshifted_batch_norm: {weight: vars/0, mean: vars/1, variance: vars/2}
  bare_batch_norm: {mean: vars/0, variance: vars/1}
  unscaled_layer_norm: {bias: vars/0}
