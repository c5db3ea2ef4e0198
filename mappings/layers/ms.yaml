# mindspore.nn. The layers of mindspore.mint.nn follow PyTorch instead: for those, use `conventions: pt`.
version: 1
separator: "."
layers:
  linear: {weight: weight, bias: bias}
  embedding: {weight: embedding_table}
  layer_norm: {weight: gamma, bias: beta}
