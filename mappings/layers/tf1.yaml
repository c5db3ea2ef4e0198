# TensorFlow variables under their own names, as a name-based TensorBundle has them. The axes are Keras's.
version: 1
separator: /
layers:
  linear:
    weight: {name: kernel, ops: [{permute: [1, 0]}]}
    bias: bias
  embedding: {weight: embeddings}
  layer_norm: {weight: gamma, bias: beta}
