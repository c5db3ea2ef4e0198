version: 1
extends: libraries/padding-by-size
framework: ms
default: true
heads: {base: &class mindcv.models.efficientnet.EfficientNet, image-classification: *class}
arguments:
  {arch: efficientnet_b0, dropout_rate: 0.2, width_mult: "{width_coefficient}", depth_mult: "{depth_coefficient}",
   in_channels: "{num_channels}", num_classes: "{num_labels}"}
differences:
  - when: not tf_padding
    says: mindcv has "same" padding, so it pads otherwise than tf_padding asks, and the results move far.
    remedy: Use MODEL_CLASSES["ms"], or the lines in usage.py.
    correction: padding
  - when: epsilon != (0.001 if width_coefficient >= 1.6 else 1e-5)
    says: In mindcv's EfficientNet, batch norm's epsilon is {0.001 if width_coefficient >= 1.6 else 1e-5}; the config asks for {epsilon}.
    remedy: Use MODEL_CLASSES["ms"], or the lines in usage.py.
    correction: epsilon
  - when: "head == 'base'"
    says: mindcv's EfficientNet always has a classifier.
    remedy: Set its mlp_head to nn.Identity() before loading.
    correction: headless
    layer: mlp_head
    only_in_output: true
# A convolution, its norm and its activation each have a number of their own, and an excitation has one.
rules:
  - rename: {"features.0.{j}": "features.{j}", "features.{s}.{j}": "features.{s + 2 + j}", classifier.1: mlp_head}
  - from: "features.{s}.{b}.block.{k}."
    to: "features.{s + 2}.{b}.block."
    let: {first: "3 * k - 2 if k == (2 if s == 1 else 3) else 3 * k"}
    rename: {fc1: "{first}.conv_reduce", fc2: "{first}.conv_expand", "{j}": "{first + j}"}
