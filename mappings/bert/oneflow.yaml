version: 1
extends: [libraries/oneflow, bert/hf]
