# No OneFlow library of text models installs with pip and runs on a CPU, so these keep Hugging Face's names.
version: 1
library: oneflow
framework: of
default: true
expresses_all: false
builder: compact
config: {fixed: null}  # the compact models have none of transformers' further settings
folder: {weights: .}
habits: {mirrors: hf}
