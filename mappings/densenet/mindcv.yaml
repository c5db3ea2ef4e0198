version: 1
framework: ms
default: true
heads: {base: &class mindcv.models.densenet.DenseNet, image-classification: *class}
arguments:
  {growth_rate: "{growth_rate}", block_config: "{block_config}", num_init_features: "{num_init_features}", bn_size: "{bn_size}",
   in_channels: "{num_channels}", num_classes: "{num_labels}"}
differences:
  - when: "head == 'base'"
    says: mindcv's DenseNet always has a classifier.
    remedy: Set its classifier to nn.Identity() before loading.
    correction: headless
    layer: classifier
    only_in_output: true
rules:
  - rename:
      "features.denseblock{s}.denselayer{b}.{*}": "features.denseblock{s}.cell_list.{b - 1}.{*}"
      "features.transition{s}.{*}": "features.transition{s}.features.{*}"
      "{*}": "{*}"
