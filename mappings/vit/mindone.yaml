version: 1
extends: libraries/mindone
family: vit
conventions: pt
prefix: vit.
heads:
  base: mindone.transformers.ViTModel
  image-classification: mindone.transformers.ViTForImageClassification
rules:
  - {from: "{*}", to: "{*}"}
