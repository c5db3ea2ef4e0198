version: 1
library: paddle.vision
framework: pd
default: true
heads: {base: &class paddle.vision.models.MobileNetV2, image-classification: *class}
arguments: {scale: "{depth_multiplier}", num_classes: "{0 if head == 'base' else num_labels}"}
refuse: {setting: num_channels, when: num_channels != 3}
differences:
  - when: tf_padding
    says: paddle.vision pads otherwise than tf_padding asks, and the results move far.
    remedy: Use MODEL_CLASSES["pd"], or the lines in usage.py.
    correction: padding
  - when: epsilon != 1e-5
    says: In paddle.vision's MobileNetV2, batch norm's epsilon is 1e-05; the config asks for {epsilon}.
    remedy: Use MODEL_CLASSES["pd"], or the lines in usage.py.
    correction: epsilon
rules: {from: "{*}", to: "{*}"}
