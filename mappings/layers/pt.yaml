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
  conv1d: {weight: weight, bias: bias}
  conv3d: {weight: weight, bias: bias}
  conv_transpose1d: {weight: weight, bias: bias}
  conv_transpose2d: {weight: weight, bias: bias}
  conv_transpose3d: {weight: weight, bias: bias}
  depthwise_conv2d: {weight: weight, bias: bias}
  group_norm: {weight: weight, bias: bias}
  instance_norm: {weight: weight, bias: bias}
  prelu: {weight: weight}
  # MultiheadAttention's query, key and value projections, in that order, as one linear layer.
  in_projection: {weight: in_proj_weight, bias: in_proj_bias}
  # One direction of one layer. Its name shows with <> where the parameter's goes: "rnn.<>_l0_reverse".
  lstm: {input_weight: weight_ih, state_weight: weight_hh, input_bias: bias_ih, state_bias: bias_hh}
  gru: {input_weight: weight_ih, state_weight: weight_hh, input_bias: bias_ih, state_bias: bias_hh}
  rnn: {input_weight: weight_ih, state_weight: weight_hh, input_bias: bias_ih, state_bias: bias_hh}
