version: 1
expresses_all: true
ordered: false  # the family's own order is this class's
config: {write: {hidden_sizes: "{widths}"}}
refuse:
  - {setting: downsample_in_bottleneck, when: downsample_in_bottleneck and bottleneck}
  - {setting: hidden_act, when: "hidden_act != 'relu'"}
  - {setting: groups, when: groups != 1}
  - {setting: width_per_group, when: width_per_group != 64}
rules:
  - {to: resnet/model/resnet/embedder/embedder/, rename: {conv1: convolution, bn1: normalization}}
  - from: "layer{s}.{b}."
    to: "resnet/model/resnet/encoder/stages.{s - 1}/layers.{b}/"
    rename:
      {"conv{k}": "layer.{k - 1}/convolution", "bn{k}": "layer.{k - 1}/normalization", downsample.0: shortcut/convolution,
       downsample.1: shortcut/normalization}
  - {from: fc, to: classifier.1/model/classifier.1}
