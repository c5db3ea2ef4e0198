version: 1
extends: [libraries/oneflow, gpt2/hf]
