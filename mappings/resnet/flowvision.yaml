version: 1
heads: {base: &class flowvision.models.resnet.ResNet, image-classification: *class}
arguments:
  block: {class: "flowvision.models.resnet.{'Bottleneck' if bottleneck else 'BasicBlock'}"}
  layers: "{depths}"
  groups: "{groups}"
  width_per_group: "{width_per_group}"
  num_classes: "{num_labels}"
refuse: {setting: num_channels, when: num_channels != 3}
differences:
  - when: "head == 'base'"
    says: flowvision's ResNet always has a classifier.
    remedy: Use MODEL_CLASSES["of"], or set its fc to flow.nn.Identity() before loading.
    correction: headless
    only_in_output: true
rules: {from: "{*}", to: "{*}"}
