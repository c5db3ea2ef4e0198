version: 1
extends: libraries/transformers-like
library: transformers
framework: pt
default: true
expresses_all: true
folder: {weights: pytorch_model.bin, shards: true}
habits: {class_prefix: transformers., ties: shared, rules: {from: "{*}", to: "{*}"}}
