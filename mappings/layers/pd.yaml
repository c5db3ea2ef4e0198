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
  conv1d: {weight: weight, bias: bias}
  conv3d: {weight: weight, bias: bias}
  conv_transpose1d: {weight: weight, bias: bias}
  conv_transpose2d: {weight: weight, bias: bias}
  conv_transpose3d: {weight: weight, bias: bias}
  depthwise_conv2d: {weight: weight, bias: bias}
  group_norm: {weight: weight, bias: bias}
  instance_norm: {weight: scale, bias: bias}
  prelu: {weight: _weight}
  lstm: {input_weight: weight_ih, state_weight: weight_hh, input_bias: bias_ih, state_bias: bias_hh}
  gru: {input_weight: weight_ih, state_weight: weight_hh, input_bias: bias_ih, state_bias: bias_hh}
  rnn: {input_weight: weight_ih, state_weight: weight_hh, input_bias: bias_ih, state_bias: bias_hh}
