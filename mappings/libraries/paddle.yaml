# For a family that no Paddle library has: Hugging Face's names, with the axes of paddle.nn.
version: 1
library: paddle
framework: pd
default: true
expresses_all: false
builder: none
config: {fixed: null}
folder: {weights: model_state.pdparams}
ties: accepted  # the second name would be a transposed copy
habits: {mirrors: hf}
