version: 1
library: paddle.vision
framework: pd
default: true
heads: {base: &class paddle.vision.models.mobilenetv3.MobileNetV3, image-classification: *class}
arguments:
  config:
    class: paddle.vision.models.mobilenetv3.InvertedResidualConfig
    each: "{[[input_sizes[n], kernels[n], expanded_sizes[n], hidden_sizes[n], excites[n], 'relu' if has_relu[n] else 'hardswish', strides[n]] for n in range(count)]}"
  last_channel: "{classifier_hidden_size}"
  num_classes: "{0 if head == 'base' else num_labels}"
refuse: {setting: num_channels, when: num_channels != 3}
differences:
  - when: tf_padding
    says: paddle.vision pads otherwise than tf_padding asks, and the results move far.
    remedy: Use MODEL_CLASSES["pd"], or the lines in usage.py.
    correction: padding
  - when: epsilon != 0.001
    says: In paddle.vision's MobileNetV3, batch norm's epsilon is 0.001; the config asks for {epsilon}.
    remedy: Use MODEL_CLASSES["pd"], or the lines in usage.py.
    correction: epsilon
rules:
  - {from: classifier.0, when: "head == 'base'", ignore: this library's backbone ends before it}
  - rename: {"features.0.{j}": "conv.{j}", "features.{i}.{j}": "lastconv.{j}", "classifier.{k}": "classifier.{k}"}
  - from: "features.{i}.block.{k}."
    to: "blocks.{i - 1}."
    let: {step: "min(k + 1 if i == 1 else k, 2)"}
    rename: {"fc{j}": "mid_se.fc{j}", "{j}": "{['expand_conv', 'bottleneck_conv', 'linear_conv'][step]}.{j}"}
