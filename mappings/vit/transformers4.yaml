version: 1
extends: libraries/transformers4
family: vit
heads:
  base: transformers.TFViTModel
  image-classification: transformers.TFViTForImageClassification
rules:
  - {from: "embeddings.{*}", to: "vit/model/vit/embeddings/{*}"}
  - {from: "encoder.layer.{i}.{*}", to: "vit/model/vit/encoder/layer_._{i}/{*}"}
  - {from: classifier, to: classifier/model/classifier}
  - {from: "{*}", to: "vit/model/vit/{*}"}
