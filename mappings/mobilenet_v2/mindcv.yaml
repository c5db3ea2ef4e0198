version: 1
framework: ms
default: true
heads: {base: &class mindcv.models.mobilenetv2.MobileNetV2, image-classification: *class}
arguments: {alpha: "{depth_multiplier}", in_channels: "{num_channels}", num_classes: "{num_labels}"}
differences:
  - when: tf_padding
    says: mindcv pads otherwise than tf_padding asks, and the results move far.
    remedy: Use MODEL_CLASSES["ms"], or the lines in usage.py.
    correction: padding
  - when: epsilon != 1e-5
    says: In mindcv's MobileNetV2, batch norm's epsilon is 1e-05; the config asks for {epsilon}.
    remedy: Use MODEL_CLASSES["ms"], or the lines in usage.py.
    correction: epsilon
  - when: "head == 'base'"
    says: mindcv's MobileNetV2 always has a classifier.
    remedy: Set its classifier to nn.Identity() before loading.
    correction: headless
    layer: classifier
    only_in_output: true
# A convolution, its norm and its activation each have a number of their own.
rules:
  - rename: {"features.0.{j}": "features.{j}", "features.18.{j}": "features.{20 + j}", classifier.1: classifier.1}
  - from: "features.{i}."
    to: "features.{i + 2}.layers."
    rename: {"conv.{k}.{j}": "{3 * k + j}", "conv.{k}": "{k + (2 if i == 1 else 4)}"}
  - {from: "features.1.expand.{j}", ignore: first_layer_is_expansion must be set}
