version: 1
extends: [libraries/flowvision, mobilenet_v2/torchvision]
drop: {refuse: tf_padding}
heads: {base: &class flowvision.models.MobileNetV2, image-classification: *class}
differences:
  - when: tf_padding
    says: flowvision pads otherwise than tf_padding asks, and the results move far.
    remedy: Use MODEL_CLASSES["of"], or the lines in usage.py.
    correction: padding
