version: 1
extends: libraries/plain
library: paddle
framework: pd
folder: {weights: model_state.pdparams}
ties: accepted
layers:
  transposed_linear: {weight: weight, bias: bias}
  in_projection: {weight: {name: in_proj_weight, ops: [{permute: [1, 0]}]}, bias: in_proj_bias}
