version: 1
extends: [libraries/oneflow, llama/hf]
