version: 1
extends: [libraries/oneflow, electra/hf]
