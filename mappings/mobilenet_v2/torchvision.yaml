version: 1
instead: hf
heads: {base: &class torchvision.models.MobileNetV2, image-classification: *class}
arguments: {num_classes: "{num_labels}", width_mult: "{depth_multiplier}"}
refuse: [{setting: tf_padding}, {setting: num_channels, when: num_channels != 3}]
differences:
  - when: epsilon != 1e-5
    says: In this class, batch norm's epsilon is 1e-05 by default; the config asks for {epsilon}.
    remedy: Pass norm_layer=functools.partial(nn.BatchNorm2d, eps={epsilon}).
    correction: epsilon
    only_in_output: true
  - when: "head == 'base'"
    says: The class always has a classifier.
    remedy: Set its classifier to nn.Identity() before loading.
    correction: headless
    layer: classifier
    only_in_output: true
rules: {from: "{*}", to: "{*}"}
