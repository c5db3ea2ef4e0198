version: 1
framework: ms
default: true
heads: {base: &class mindcv.models.mobilenetv3.MobileNetV3, image-classification: *class}
arguments: {arch: "{variant}", alpha: "{width_multiplier}", in_channels: "{num_channels}", num_classes: "{num_labels}"}
refuse:
  - {setting: expanded_sizes, when: expanded_sizes != scaled_expanded}
  - {setting: hidden_sizes, when: hidden_sizes != scaled_hidden}
  - {setting: classifier_hidden_size, when: "head != 'base' and classifier_hidden_size != scaled_classifier"}
differences:
  - says: mindcv has "same" padding in its blocks and not in its stem, so it pads otherwise than tf_padding asks, and the results move far.
    remedy: Use MODEL_CLASSES["ms"], or the lines in usage.py.
    correction: padding
  - when: epsilon != 1e-5
    says: In mindcv's MobileNetV3, batch norm's epsilon is 1e-05; the config asks for {epsilon}.
    remedy: Use MODEL_CLASSES["ms"], or the lines in usage.py.
    correction: epsilon
  - when: "head == 'base'"
    says: mindcv's MobileNetV3 always has a classifier.
    remedy: Set its classifier to nn.Identity() before loading.
    correction: headless
    layer: classifier
    only_in_output: true
# A convolution, its norm and its activation each have a number of their own, and an excitation has one.
rules:
  - {from: classifier.0, when: "head == 'base'", ignore: this library's backbone ends before it}
  - rename: {"features.0.{j}": "features.{j}", "features.{i}.{j}": "features.{i + 2 + j}", "classifier.{k}": "classifier.{k}"}
  - from: "features.{i}.block.{k}."
    to: "features.{i + 2}.layers."
    let: {first: "3 * k - 2 if k == (2 if i == 1 else 3) else 3 * k"}
    rename: {fc1: "{first}.conv_reduce", fc2: "{first}.conv_expand", "{j}": "{first + j}"}
