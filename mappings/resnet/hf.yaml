version: 1
default: false
config: {write: {hidden_sizes: "{widths}"}, inert: [stage_names, out_features, out_indices]}
refuse: [{setting: groups, when: groups != 1}, {setting: width_per_group, when: width_per_group != 64}]
blocks: {"layer{s}.{b}": "{prefix}encoder.stages.{s - 1}.layers.{b}"}
rules:
  - rename: {conv1: embedder.embedder.convolution, bn1: embedder.embedder.normalization, fc: classifier.1}
  - from: "layer{s}.{b}."
    to: "encoder.stages.{s - 1}.layers.{b}."
    rename:
      {"conv{k}": "layer.{k - 1}.convolution", "bn{k}": "layer.{k - 1}.normalization", downsample.0: shortcut.convolution,
       downsample.1: shortcut.normalization}
