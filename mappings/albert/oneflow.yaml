version: 1
extends: [libraries/oneflow, albert/hf]
