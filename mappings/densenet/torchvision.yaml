version: 1
heads: {base: &class torchvision.models.DenseNet, image-classification: *class}
arguments:
  {growth_rate: "{growth_rate}", block_config: "{block_config}", num_init_features: "{num_init_features}", bn_size: "{bn_size}",
   num_classes: "{num_labels}"}
refuse: {setting: num_channels, when: num_channels != 3}
differences:
  - when: "head == 'base'"
    says: The class always has a classifier.
    remedy: Set its classifier to nn.Identity() before loading.
    correction: headless
    layer: classifier
    only_in_output: true
rules:
  - {from: "{*}", to: "{*}"}
  # The files that torchvision publishes still have norm.1 for norm1.
  - from: "features.denseblock{s}.denselayer{b}."
    to: "features.denseblock{s}.denselayer{b}."
    copy: fallback
    rename: {"norm{k}": "norm.{k}", "conv{k}": "conv.{k}"}
