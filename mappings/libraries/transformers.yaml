version: 1
library: transformers
framework: pt
default: true
expresses_all: true
folder: {weights: pytorch_model.bin, shards: true}
