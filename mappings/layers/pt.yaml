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
