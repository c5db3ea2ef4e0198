# PyTorch's layers, against which every other framework's are stated.
version: 1
separator: "."
layers:
  linear:
    weight: weight  # [out, in]
    bias: {name: bias, along: 0}
  embedding:
    weight: weight
  layer_norm:
    weight: {name: weight, old_names: [gamma]}
    bias: {name: bias, along: 0, old_names: [beta]}
  rms_norm:
    weight: weight
  # transformers' Conv1D: a linear layer that keeps its weight as [in, out].
  transposed_linear:
    weight: {name: weight, ops: [{permute: [1, 0]}]}
    bias: {name: bias, along: 1}
  conv2d:
    weight: weight  # [out, in / groups, height, width]
    bias: {name: bias, along: 0}
  batch_norm:
    weight: weight
    bias: {name: bias, along: 0}
    mean: {name: running_mean, along: 0}
    variance: {name: running_var, along: 0}
    steps: {name: num_batches_tracked, counter: true}
  conv1d: &convolution {weight: weight, bias: {name: bias, along: 0}}
  conv3d: *convolution
  depthwise_conv2d: *convolution
  # The weight is [in, out / groups, ...].
  conv_transpose1d: &transposed {weight: weight, bias: {name: bias, shape: ["weight[1] * groups"]}}
  conv_transpose2d: *transposed
  conv_transpose3d: *transposed
  group_norm: {weight: weight, bias: bias}
  instance_norm: {weight: weight, bias: bias}
  prelu: {weight: weight}
  # MultiheadAttention's query, key and value projections, in that order, as one linear layer.
  in_projection: {weight: in_proj_weight, bias: {name: in_proj_bias, along: 0}}
  # One direction of one layer. Its name shows with <> where the parameter's goes: "rnn.<>_l0_reverse".
  # Its shape is that of input_weight: [gates * hidden, in].
  lstm:
    input_weight: weight_ih
    state_weight: {name: weight_hh, shape: ["weight[0]", "weight[0] // 4"]}
    input_bias: &input_bias {name: bias_ih, along: 0}
    state_bias: &state_bias {name: bias_hh, along: 0}
  gru:
    input_weight: weight_ih
    state_weight: {name: weight_hh, shape: ["weight[0]", "weight[0] // 3"]}
    input_bias: *input_bias
    state_bias: *state_bias
  rnn:
    input_weight: weight_ih
    state_weight: {name: weight_hh, shape: ["weight[0]", "weight[0]"]}
    input_bias: *input_bias
    state_bias: *state_bias
