version: 1
extends: libraries/transformers
family: resnet
default: false
prefix: resnet.
heads:
  base: transformers.ResNetModel
  image-classification: transformers.ResNetForImageClassification
config:
  write: {hidden_sizes: "{widths}"}
rules:
  - {from: conv1, to: embedder.embedder.convolution}
  - {from: bn1, to: embedder.embedder.normalization}
  - from: "layer{s}.{b}."
    to: "encoder.stages.{s - 1}.layers.{b}."
    rules:
      - {from: "conv{k}", to: "layer.{k - 1}.convolution"}
      - {from: "bn{k}", to: "layer.{k - 1}.normalization"}
      - {from: downsample.0, to: shortcut.convolution}
      - {from: downsample.1, to: shortcut.normalization}
  - {from: fc, to: classifier.1}
