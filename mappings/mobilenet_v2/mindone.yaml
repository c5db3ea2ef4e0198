version: 1
extends: [libraries/mindone, mobilenet_v2/hf]
default: false
conventions: pt
class_prefix: mindone.transformers.
