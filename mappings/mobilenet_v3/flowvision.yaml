version: 1
extends: [libraries/flowvision, mobilenet_v3/torchvision]
drop: {refuse: tf_padding}
heads: {base: &class flowvision.models.MobileNetV3, image-classification: *class}
arguments: {inverted_residual_setting: {class: flowvision.models.mobilenet_v3.InvertedResidualConfig}}
differences:
  - when: tf_padding
    says: flowvision pads otherwise than tf_padding asks, and the results move far.
    remedy: Use MODEL_CLASSES["of"], or the lines in usage.py.
    correction: padding
