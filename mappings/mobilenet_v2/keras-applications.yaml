version: 1
heads: {base: &class keras.applications.MobileNetV2, image-classification: *class}
arguments: {alpha: "{depth_multiplier}"}
refuse: {setting: depth_multiplier, when: "widths[1:] != [multiple(floor(width), 8) for width in scaled[1:]]"}
differences:
  - when: not tf_padding
    says: keras.applications pads otherwise than tf_padding asks, and the results move far.
    remedy: Use MODEL_CLASSES["tf"], or the lines in usage.py.
    correction: padding
  - when: epsilon != 0.001
    says: In keras.applications' MobileNetV2, batch norm's epsilon is 0.001; the config asks for {epsilon}.
    remedy: Use MODEL_CLASSES["tf"], or the lines in usage.py.
    correction: epsilon
rules:
  - to: layers/
    with: {multiplier: 1}
    rename:
      features.0.0: conv2d
      features.0.1: batch_normalization
      features.1.conv.0.0: depthwise_conv2d
      features.1.conv.0.1: batch_normalization_1
      features.1.conv.1: conv2d_1
      features.1.conv.2: batch_normalization_2
      "features.{i}.conv.0.0": "conv2d_{2 * i - 2}"
      "features.{i}.conv.1.0": "depthwise_conv2d_{i - 1}"
      "features.{i}.conv.{k}.1": "batch_normalization_{3 * i - 3 + k}"
      "features.{i}.conv.2": "conv2d_{2 * i - 1}"
      "features.{i}.conv.3": "batch_normalization_{3 * i - 1}"
      features.18.0: conv2d_34
      features.18.1: batch_normalization_51
      classifier.1: dense
  - {from: "features.1.expand.{j}", ignore: first_layer_is_expansion must be set}
