# The names in the Hub's files, which from_pretrained reads in every version of transformers.
version: 1
extends: libraries/transformers
family: vit
prefix: vit.
heads:
  base: transformers.ViTModel
  image-classification: transformers.ViTForImageClassification
rules:
  - {from: "{*}", to: "{*}"}
