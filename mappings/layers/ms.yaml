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
  conv1d:
    weight: {name: weight, ops: [{reshape: {axis: 2, from: [], to: [1]}}]}
    bias: bias
  conv_transpose1d:
    weight: {name: weight, ops: [{reshape: {axis: 2, from: [], to: [1]}}]}
    bias: bias
  conv3d: {weight: weight, bias: bias}
  conv_transpose2d: {weight: weight, bias: bias}
  conv_transpose3d: {weight: weight, bias: bias}
  depthwise_conv2d: {weight: weight, bias: bias}
  group_norm: {weight: gamma, bias: beta}
  prelu: {weight: w}
  in_projection: {weight: in_proj_weight, bias: in_proj_bias}
  lstm: {input_weight: weight_ih, state_weight: weight_hh, input_bias: bias_ih, state_bias: bias_hh}
  gru: {input_weight: weight_ih, state_weight: weight_hh, input_bias: bias_ih, state_bias: bias_hh}
  rnn: {input_weight: weight_ih, state_weight: weight_hh, input_bias: bias_ih, state_bias: bias_hh}
  # For models that mix in layers of mindspore.mint.nn
  mint_norm: {weight: weight, bias: bias}
  mint_conv1d: {weight: weight, bias: bias}
