version: 1
heads: {base: &class torchvision.models.VGG, image-classification: *class}
arguments:
  features: {class: torchvision.models.vgg.make_layers, with: ["{widths_and_pools}", "{batch_norm}"]}
  num_classes: "{num_labels}"
  init_weights: "{dense_widths[:3] == [25088, 4096, 4096] and head != 'base'}"  # which takes seconds
always: [biases]
refuse: [{setting: num_channels, when: num_channels != 3}]
blocks: {"pool.{i}": "features.{i}"}
differences:
  - when: "head != 'base' and dense_widths[:3] != [25088, 4096, 4096]"
    says: The class's dense layers have fixed widths, and the config asks for {dense_widths}.
    remedy: Use MODEL_CLASSES, or the lines in usage.py.
    correction: widths
    layer: classifier
    only_in_output: true
  - when: "head == 'base'"
    says: The class always has a classifier.
    remedy: Set its classifier to nn.Identity() before loading.
    correction: headless
    layer: classifier
    only_in_output: true
rules:
  - {from: "classifier.{k}", when: "head == 'base' and k < 6", ignore: this library's backbone ends before it}
  - {from: "{*}", to: "{*}"}
