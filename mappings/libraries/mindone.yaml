version: 1
extends: libraries/transformers-like
library: mindone
framework: ms
default: true
# mindone's models need kernels that MindSpore lacks on a CPU.
builder: compact
# A forward pass that slices the list of blocks renames their parameters.
loses_leads: true
# from_pretrained refuses a folder that has only a .ckpt.
folder: {format: safetensors, mark: np, weights: model.safetensors, shards: true}
config: {fixed: {pruned_heads: null, tie_encoder_decoder: false}}
habits: {class_prefix: mindone.transformers., ties: accepted, rules: {from: "{*}", to: "{*}"}}
