# The tensors have torchvision's names; the settings have transformers' names and defaults.
version: 1
family: mobilenet_v2
model: MobileNetV2
canonical: torchvision

settings:
  depth_multiplier: 1.0
  depth_divisible_by: 8
  min_depth: 8
  expand_ratio: 6.0
  output_stride: 32
  first_layer_is_expansion: true
  finegrained_output: true
  hidden_act: relu6
  tf_padding: true
  layer_norm_eps: 0.001  # of the batch norms
  image_size: null  # which only keras.applications needs
  num_channels: 3
  num_labels: 1000
  # Two things that transformers does otherwise than the rest, and that matter only under unusual multipliers.
  rounds_widths_first: true
  residual_in_first_block: false
from_shapes: [num_labels, num_channels]
search:
  choose: {rounds_widths_first: [true, false]}
  measure:
    depth_multiplier: "round(shapes['features.17.conv.2'][0][0] / 16) / 20"
    tf_padding: "layout in ['hf', 'mindone', 'keras-applications']"
    layer_norm_eps: 0.001 if tf_padding else 1e-5
    residual_in_first_block: "layout not in ['hf', 'mindone']"
  says: >-
    There is no config, so depth_multiplier {depth_multiplier} was read from the tensors. They do not show the rest, which is
    taken from their library's usual model: ReLU6, the usual strides, {'TensorFlow-style' if tf_padding else 'symmetric'} padding
    (tf_padding), and an epsilon of {layer_norm_eps} (layer_norm_eps). Otherwise pass --config.
derived:
  epsilon: layer_norm_eps
  side: first(image_size) or 224
  # The stem's width, and each stage's
  scaled: "[width * depth_multiplier for width in [32, 16, 24, 32, 64, 96, 160, 320]]"
  usual_widths: "[multiple(width, 8) for width in scaled]"
  rounded_widths: "[multiple(round(width), depth_divisible_by, min_depth) for width in scaled]"
  widths: rounded_widths if rounds_widths_first else usual_widths
  last_width: "1280 if finegrained_output and depth_multiplier < 1 else multiple(round(1280 * depth_multiplier), depth_divisible_by, min_depth)"
  stage_of: [0, 1, 2, 2, 3, 3, 3, 4, 4, 4, 4, 5, 5, 5, 6, 6, 6, 7]  # for the stem and each block
  first_keeps_width: "widths[0] == widths[1]"
refuse:
  - {setting: hidden_act, when: "hidden_act != 'relu6'"}
  - {setting: output_stride, when: output_stride != 32}
  - {setting: expand_ratio, when: expand_ratio != 6}
  - {setting: depth_divisible_by, when: depth_divisible_by != 8}
  - {setting: min_depth, when: min_depth != 8}
  - {setting: first_layer_is_expansion, when: not first_layer_is_expansion}
  - {setting: finegrained_output, when: not finegrained_output and depth_multiplier < 1}
  - {setting: depth_multiplier, when: widths != usual_widths}
  - {setting: residual_in_first_block, when: first_keeps_width and not residual_in_first_block}

parts:
  backbone:
    - {name: features.0.0, layer: conv2d, shape: ["widths[0]", num_channels, 3, 3], bias: false}
    - {name: features.0.1, layer: batch_norm, shape: ["widths[0]"]}
    - name: features.1.
      layers:
        - {name: expand.0, layer: conv2d, shape: ["widths[0]", "widths[0]", 1, 1], bias: false, when: not first_layer_is_expansion}
        - {name: expand.1, layer: batch_norm, shape: ["widths[0]"], when: not first_layer_is_expansion}
        - {name: conv.0.0, layer: depthwise_conv2d, shape: ["widths[0]", 1, 3, 3], bias: false}
        - {name: conv.0.1, layer: batch_norm, shape: ["widths[0]"]}
        - {name: conv.1, layer: conv2d, shape: ["widths[1]", "widths[0]", 1, 1], bias: false}
        - {name: conv.2, layer: batch_norm, shape: ["widths[1]"]}
    - name: "features.{i}.conv."
      repeat: {i: [2, 18]}
      let:
        inputs: "widths[stage_of[i - 1]]"
        outputs: "widths[stage_of[i]]"
        middle: "multiple(round(inputs * expand_ratio), depth_divisible_by, min_depth)"
      layers:
        - {name: "0.0", layer: conv2d, shape: [middle, inputs, 1, 1], bias: false}
        - {name: "0.1", layer: batch_norm, shape: [middle]}
        - {name: "1.0", layer: depthwise_conv2d, shape: [middle, 1, 3, 3], bias: false}
        - {name: "1.1", layer: batch_norm, shape: [middle]}
        - {name: "2", layer: conv2d, shape: [outputs, middle, 1, 1], bias: false}
        - {name: "3", layer: batch_norm, shape: [outputs]}
    - {name: features.18.0, layer: conv2d, shape: [last_width, "widths[7]", 1, 1], bias: false}
    - {name: features.18.1, layer: batch_norm, shape: [last_width]}
  classifier: {name: classifier.1, layer: linear, shape: [num_labels, last_width]}
heads:
  base: {}  # no outputs: libraries pool a backbone's last block in different ways
  image-classification: {parts: classifier, outputs: classifier}

inputs:
  pixel_values: {kind: image, shape: [num_channels, side, side]}
# Keras has no module for a block, and timm's norms include their activations, so each is seen at a layer that has none.
blocks:
  - {name: features.0.0}
  - {name: features.1, output_of: features.1.conv.2, owns: [features.0.1, features.1]}
  - {name: "features.{i}", repeat: {i: [2, 18]}, output_of: "features.{i}.conv.3"}
  - {name: features.18.0}
