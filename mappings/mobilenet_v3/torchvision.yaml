version: 1
instead: timm
heads: {base: &class torchvision.models.MobileNetV3, image-classification: *class}
arguments:
  inverted_residual_setting:
    class: torchvision.models.mobilenetv3.InvertedResidualConfig
    each: "{[[input_sizes[n], kernels[n], expanded_sizes[n], hidden_sizes[n], excites[n], 'RE' if has_relu[n] else 'HS', strides[n], 1, 1] for n in range(count)]}"
  last_channel: "{classifier_hidden_size}"
  num_classes: "{num_labels}"
refuse: [{setting: tf_padding}, {setting: num_channels, when: num_channels != 3}]
differences:
  - when: epsilon != 0.001
    says: In this class, batch norm's epsilon is 0.001 by default; the config asks for {epsilon}.
    remedy: Pass norm_layer=functools.partial(nn.BatchNorm2d, eps={epsilon}).
    correction: epsilon
    only_in_output: true
  - when: "head == 'base'"
    says: The class always has a classifier.
    remedy: Set its classifier to nn.Identity() before loading.
    correction: headless
    layer: classifier
    only_in_output: true
rules:
  - {from: classifier.0, when: "head == 'base'", ignore: this library's backbone ends before it}
  - {from: "{*}", to: "{*}"}
