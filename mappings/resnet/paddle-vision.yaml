version: 1
library: paddle.vision
framework: pd
default: true
heads: {base: &class paddle.vision.models.ResNet, image-classification: *class}
arguments:
  block: {class: "paddle.vision.models.resnet.{'BottleneckBlock' if bottleneck else 'BasicBlock'}"}
  depth: "{depth}"
  groups: "{groups}"
  width: "{width_per_group}"
  num_classes: "{0 if head == 'base' else num_labels}"
refuse:
  - {setting: depths, when: not usual_depths}
  - {setting: num_channels, when: num_channels != 3}
rules: {from: "{*}", to: "{*}"}
