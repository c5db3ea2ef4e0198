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
  # The projections of MultiHeadAttention keep an axis for the heads. A rule gives their number: `with: {heads: ...}`.
  linear_to_heads:
    weight: {name: kernel, ops: [{permute: [1, 0]}, {reshape: {axis: 1, from: [-1], to: [heads, -1]}}], gives: {heads: 1}}
    bias: {name: bias, ops: [{reshape: {axis: 0, from: [-1], to: [heads, -1]}}]}
  linear_from_heads:
    weight: {name: kernel, ops: [{permute: [1, 0]}, {reshape: {axis: 0, from: [-1], to: [heads, -1]}}], gives: {heads: 0}}
    bias: bias
  conv1d:
    weight: {name: kernel, ops: [{permute: [2, 1, 0]}]}
    bias: bias
  conv3d:
    weight: {name: kernel, ops: [{permute: [2, 3, 4, 1, 0]}]}
    bias: bias
  conv_transpose1d:
    weight: {name: kernel, ops: [{permute: [2, 1, 0]}]}
    bias: bias
  conv_transpose2d:
    weight: {name: kernel, ops: [{permute: [2, 3, 1, 0]}]}
    bias: bias
  conv_transpose3d:
    weight: {name: kernel, ops: [{permute: [2, 3, 4, 1, 0]}]}
    bias: bias
  depthwise_conv2d:
    weight:
      name: depthwise_kernel
      ops: [{permute: [2, 3, 1, 0]}, {reshape: {axis: 2, from: [1, -1], to: [-1, multiplier]}}]
      gives: {multiplier: 3}
    bias: bias
  group_norm: {weight: gamma, bias: beta}
  prelu: {weight: alpha}
  lstm: &summed_biases
    input_weight: {name: kernel, ops: [{permute: [1, 0]}]}
    state_weight: {name: recurrent_kernel, ops: [{permute: [1, 0]}]}
    input_bias+state_bias: {name: bias, ops: [{sum: {}}]}
  rnn: *summed_biases
  # With reset_after=True. The update gate comes first, where PyTorch has the reset gate.
  gru:
    input_weight: {name: kernel, ops: [{reorder: {axis: 0, order: [1, 0, 2]}}, {permute: [1, 0]}]}
    state_weight: {name: recurrent_kernel, ops: [{reorder: {axis: 0, order: [1, 0, 2]}}, {permute: [1, 0]}]}
    input_bias+state_bias:
      name: bias
      ops: [{reorder: {axis: 0, order: [1, 0, 2]}}, {reshape: {axis: 0, from: [], to: [1]}}, {concatenate: {axis: 0}}]
  gru_reset_before: *summed_biases
