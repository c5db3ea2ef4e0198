# For an EfficientNet in a library that pads as TensorFlow does, by the size of each input.
version: 1
differences:
  - when: tf_padding and depthwise_padding != null
    says: This library pads by the size of each image, where depthwise_padding fixes the padding for all sizes.
    remedy: The two agree on images of {side} pixels a side{'' if listed_blocks else ', and on any multiple of 32'}.
