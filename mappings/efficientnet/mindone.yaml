version: 1
extends: [libraries/mindone, efficientnet/hf]
default: false
conventions: pt
class_prefix: mindone.transformers.
