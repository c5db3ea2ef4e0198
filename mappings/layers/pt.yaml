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
