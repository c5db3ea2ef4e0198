# Keras 3's variables and axes, for layers that keep their dotted names whole.
version: 1
extends: layers/tf
separator: "."
parameter_separator: /
layers:
  tensor: {weight: vars/0}
  transposed_linear: {weight: vars/0, bias: vars/1}
  in_projection: {weight: {name: vars/0, ops: [{permute: [1, 0]}]}, bias: vars/1}
