version: 1
instead: hf
heads: {base: &class torchvision.models.EfficientNet, image-classification: *class}
arguments:
  inverted_residual_setting:
    class: torchvision.models.efficientnet.MBConvConfig
    each: "{[[expand_ratios[s], kernel_sizes[s], strides[s], in_channels[s], out_channels[s], num_block_repeats[s], width_coefficient, depth_coefficient] for s in range(stages)]}"
  dropout: 0.2
  num_classes: "{num_labels}"
refuse: [{setting: tf_padding}, {setting: num_channels, when: num_channels != 3}]
differences:
  - when: epsilon != 1e-5 or width_coefficient >= 1.6
    says: In this class, batch norm's epsilon is 1e-05 by default, and 0.001 in the functions for B5 to B7; the config asks for {epsilon}.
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
