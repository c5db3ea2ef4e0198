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
  depthwise_conv1d:
    weight:
      name: depthwise_kernel
      ops: [{permute: [2, 1, 0]}, {reshape: {axis: 1, from: [1, -1], to: [-1, multiplier]}}]
      gives: {multiplier: 2}
    bias: bias
  # The second half of a separable convolution. The first is a depthwise one without a bias.
  pointwise_conv1d: {weight: {name: pointwise_kernel, ops: [{permute: [2, 1, 0]}]}, bias: bias}
  pointwise_conv2d: {weight: {name: pointwise_kernel, ops: [{permute: [2, 3, 1, 0]}]}, bias: bias}
  # cuDNN keeps both biases. Each gate's matrix has Keras's shape, and PyTorch's order of elements.
  cudnn_lstm:
    state_weight:
      name: recurrent_kernel
      gives: {units: 0}
      ops: &four_gates
        - {reshape: {axis: 0, from: [-1], to: [4, units]}}
        - &refold {reshape: {axis: 1, from: [units, -1], to: [-1, units]}}
        - {permute: [1, 0, 2]}
        - {reshape: {axis: 1, from: [4, units], to: [-1]}}
    input_weight: {name: kernel, ops: *four_gates}
    input_bias+state_bias: {name: bias, ops: [{concatenate: {axis: 0}}]}
  cudnn_gru:
    state_weight:
      name: recurrent_kernel
      gives: {units: 0}
      ops: &three_gates
        - &update_gate_first {reorder: {axis: 0, order: [1, 0, 2]}}
        - {reshape: {axis: 0, from: [-1], to: [3, units]}}
        - *refold
        - {permute: [1, 0, 2]}
        - {reshape: {axis: 1, from: [3, units], to: [-1]}}
    input_weight: {name: kernel, ops: *three_gates}
    input_bias+state_bias: {name: bias, ops: [*update_gate_first, {concatenate: {axis: 0}}]}
