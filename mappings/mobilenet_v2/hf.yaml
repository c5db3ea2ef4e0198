version: 1
model: MobileNet_V2
default: false
config: {inert: [semantic_loss_ignore_index]}
refuse:
  - {setting: residual_in_first_block, when: first_keeps_width and residual_in_first_block}
  - {setting: rounds_widths_first, when: widths != rounded_widths}
rules:
  - let: {word: "['convolution', 'normalization']"}
    rename:
      "features.0.{j}": "conv_stem.first_conv.{word[j]}"
      "features.1.expand.{j}": "conv_stem.expand_1x1.{word[j]}"
      "features.1.conv.0.{j}": "conv_stem.conv_3x3.{word[j]}"
      "features.1.conv.{j + 1}": "conv_stem.reduce_1x1.{word[j]}"
      "features.{i}.conv.0.{j}": "layer.{i - 2}.expand_1x1.{word[j]}"
      "features.{i}.conv.1.{j}": "layer.{i - 2}.conv_3x3.{word[j]}"
      "features.{i}.conv.{j + 2}": "layer.{i - 2}.reduce_1x1.{word[j]}"
      "features.18.{j}": "conv_1x1.{word[j]}"
      classifier.1: classifier
