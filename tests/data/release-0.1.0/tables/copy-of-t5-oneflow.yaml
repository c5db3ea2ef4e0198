version: 1
extends: [libraries/oneflow, t5/hf]
