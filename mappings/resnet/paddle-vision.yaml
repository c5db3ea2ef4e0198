version: 1
family: resnet
library: paddle.vision
framework: pd
default: true
heads:
  base: paddle.vision.models.ResNet
  image-classification: paddle.vision.models.ResNet
arguments:
  block: {class: "paddle.vision.models.resnet.{'BottleneckBlock' if bottleneck else 'BasicBlock'}"}
  depth: "{depth}"
  num_classes: "{0 if head == 'base' else num_labels}"
refuse:
  - {setting: depths, when: not usual_depths}
  - {setting: num_channels, when: num_channels != 3}
rules:
  - {from: "{*}", to: "{*}"}
