version: 1
extends: libraries/transformers4
family: resnet
expresses_all: true
# The family's own order is this class's.
ordered: false
heads:
  base: transformers.TFResNetModel
  image-classification: transformers.TFResNetForImageClassification
config:
  write: {hidden_sizes: "{widths}"}
refuse:
  - {setting: downsample_in_bottleneck, when: downsample_in_bottleneck and bottleneck}
rules:
  - {from: conv1, to: resnet/model/resnet/embedder/embedder/convolution}
  - {from: bn1, to: resnet/model/resnet/embedder/embedder/normalization}
  - from: "layer{s}.{b}."
    to: "resnet/model/resnet/encoder/stages.{s - 1}/layers.{b}/"
    rules:
      - {from: "conv{k}", to: "layer.{k - 1}/convolution"}
      - {from: "bn{k}", to: "layer.{k - 1}/normalization"}
      - {from: downsample.0, to: shortcut/convolution}
      - {from: downsample.1, to: shortcut/normalization}
  - {from: fc, to: classifier.1/model/classifier.1}
