version: 1
extends: [libraries/flowvision, libraries/padding-by-size, efficientnet/torchvision]
drop: {refuse: tf_padding}
heads: {base: &class flowvision.models.efficientnet.EfficientNet, image-classification: *class}
arguments: {inverted_residual_setting: {class: flowvision.models.efficientnet.MBConvConfig}}
differences:
  - when: tf_padding
    says: flowvision pads otherwise than tf_padding asks, and the results move far.
    remedy: Use MODEL_CLASSES["of"], or the lines in usage.py.
    correction: padding
