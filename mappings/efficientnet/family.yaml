# The tensors have torchvision's names; the settings have transformers' names and defaults.
version: 1
family: efficientnet
model: EfficientNet
canonical: torchvision
layouts:
  paddle: {extends: libraries/paddle, rules: {from: "{*}", to: "{*}"}}

settings:
  width_coefficient: 2.0
  depth_coefficient: 3.1
  depth_divisor: 8
  kernel_sizes: [3, 3, 5, 3, 5, 5, 3]
  in_channels: [32, 16, 24, 40, 80, 112, 192]
  out_channels: [16, 24, 40, 80, 112, 192, 320]
  strides: [1, 2, 2, 2, 1, 2, 1]
  num_block_repeats: [1, 2, 2, 3, 3, 4, 1]
  expand_ratios: [1, 6, 6, 6, 6, 6, 6]
  squeeze_expansion_ratio: 0.25
  hidden_act: swish
  hidden_dim: null
  pooling_type: mean
  batch_norm_eps: 0.001
  image_size: 600
  num_channels: 3
  num_labels: 1000
  # With tf_padding, a strided convolution has one zero less in front, except in the blocks that depthwise_padding lists.
  # With null for that list, those are the blocks whose input has an odd size, as in TensorFlow.
  tf_padding: true
  depthwise_padding: []
  residual_in_first_blocks: false  # of the stages. Only narrow models have one that keeps its input's shape
required: [width_coefficient, depth_coefficient]
nullable: [depthwise_padding]
from_shapes: [num_labels, num_channels]
search:
  choose: {depth_coefficient: [1.0, 1.1, 1.4, 1.8, 2.2, 2.6, 3.1, 3.6, 5.3, 0.25, 0.5, 0.75, 1.3, 1.5, 1.6, 2.0]}
  measure:
    width_coefficient: "round(shapes['features.8.0'][0][0] / 32) / 40"
    depth_coefficient: 1.2 if depth_coefficient == 1.1 and width_coefficient > 1 else depth_coefficient  # both give the same blocks
    tf_padding: "layout in ['hf', 'mindone', 'mindcv']"
    depthwise_padding: "null"
    image_size: >-
      {1.1: 240, 1.2: 260, 1.4: 300, 1.8: 380, 2.2: 456, 2.6: 528, 3.1: 600, 3.6: 672, 5.3: 800}[depth_coefficient]
      if depth_coefficient in [1.1, 1.2, 1.4, 1.8, 2.2, 2.6, 3.1, 3.6, 5.3] else 224
    batch_norm_eps: "0.001 if layout in ['hf', 'mindone'] or width_coefficient >= 1.6 and layout not in ['timm', 'keras-hub'] else 1e-5"
    residual_in_first_blocks: "layout not in ['hf', 'mindone']"
  says: >-
    There is no config, so width_coefficient {width_coefficient} and depth_coefficient {depth_coefficient} were read from the tensors.
    They do not show the rest, which is taken from their library's usual model: swish, the usual strides, an image_size of {image_size},
    {'TensorFlow-style' if tf_padding else 'symmetric'} padding (tf_padding), and an epsilon of {batch_norm_eps} (batch_norm_eps).
    timm's tf_ models have TensorFlow's padding and 0.001: for those pass --config with the preset of their name, such as tf_efficientnet_b0.
derived:
  epsilon: batch_norm_eps
  stages: len(in_channels)
  depths: "[ceil(depth_coefficient * count) for count in num_block_repeats]"
  input_widths: "[multiple(width * width_coefficient, depth_divisor) for width in in_channels]"
  widths: "[multiple(width * width_coefficient, depth_divisor) for width in out_channels]"
  last_width: multiple(1280 * width_coefficient, depth_divisor)
  hidden_dim: hidden_dim or last_width
  # Which of B0 to B8 and L2 it is, as a list of at most one number
  named_size: >-
    [n for n in range(10) if [width_coefficient, depth_coefficient] ==
    [[1.0, 1.0], [1.0, 1.1], [1.1, 1.2], [1.2, 1.4], [1.4, 1.8], [1.6, 2.2], [1.8, 2.6], [2.0, 3.1], [2.2, 3.6], [4.3, 5.3]][n]]
  first_keeps_shape: "len([s for s in range(stages) if strides[s] == 1 and input_widths[s] == widths[s]]) > 0"
  # The numbers of the strided blocks, and of those among them whose input has an odd size
  strided: "[sum(depths[:s]) for s in range(stages) if strides[s] == 2]"
  odd_blocks: "[strided[n] for n in range(len(strided[:6])) if ceil(image_size / [2, 4, 8, 16, 32, 64][n]) % 2]"
  listed_blocks: "odd_blocks if depthwise_padding == null else [n for n in strided if n in depthwise_padding]"
  # A size of image on which a fixed padding is TensorFlow's
  side: image_size if tf_padding and (listed_blocks or depthwise_padding == null) else 64
checks:
  - {holds: hidden_dim == last_width, says: "hidden_dim must be {last_width} under this width_coefficient."}
  - holds: "input_widths == flat([multiple(32 * width_coefficient, depth_divisor), widths[:-1]])"
    says: in_channels must be 32 and then the out_channels of each stage before.
refuse:
  - {setting: hidden_act, when: "hidden_act not in ['swish', 'silu']"}
  - {setting: pooling_type, when: "pooling_type != 'mean'"}
  - {setting: depth_divisor, when: depth_divisor != 8}
  - {setting: squeeze_expansion_ratio, when: squeeze_expansion_ratio != 0.25}
  - {setting: kernel_sizes, when: "kernel_sizes != [3, 3, 5, 3, 5, 5, 3]"}
  - {setting: out_channels, when: "out_channels != [16, 24, 40, 80, 112, 192, 320]"}
  - {setting: in_channels, when: "in_channels != [32, 16, 24, 40, 80, 112, 192]"}
  - {setting: strides, when: "strides != [1, 2, 2, 2, 1, 2, 1]"}
  - {setting: num_block_repeats, when: "num_block_repeats != [1, 2, 2, 3, 3, 4, 1]"}
  - {setting: expand_ratios, when: "expand_ratios != [1, 6, 6, 6, 6, 6, 6]"}
  - {setting: width_coefficient, when: "last_width != 4 * widths[-1]"}
  - {setting: depthwise_padding, when: "tf_padding and depthwise_padding and listed_blocks and (listed_blocks != odd_blocks or image_size % 2)"}
  - {setting: residual_in_first_blocks, when: first_keeps_shape and not residual_in_first_blocks}

parts:
  backbone:
    - {name: features.0.0, layer: conv2d, shape: ["input_widths[0]", num_channels, 3, 3], bias: false}
    - {name: features.0.1, layer: batch_norm, shape: ["input_widths[0]"]}
    - name: "features.{s}."
      repeat: {s: [1, stages + 1]}
      let:
        outputs: "widths[s - 1]"
        kernel: "kernel_sizes[s - 1]"
        d: "0 if expand_ratios[s - 1] == 1 else 1"  # the numbers of the depthwise convolution, the excitation and the projection
        e: d + 1
        p: d + 2
      layers:
        - name: "{b}.block."
          repeat: {b: "depths[s - 1]"}
          let:
            inputs: "outputs if b else input_widths[s - 1]"
            middle: "inputs * expand_ratios[s - 1]"
            squeezed: "max(1, floor(inputs * squeeze_expansion_ratio))"
          layers:
            - {name: "0.0", layer: conv2d, shape: [middle, inputs, 1, 1], bias: false, when: d}
            - {name: "0.1", layer: batch_norm, shape: [middle], when: d}
            - {name: "{d}.0", layer: conv2d, shape: [middle, 1, kernel, kernel], bias: false}
            - {name: "{d}.1", layer: batch_norm, shape: [middle]}
            - {name: "{e}.fc1", layer: conv2d, shape: [squeezed, middle, 1, 1]}
            - {name: "{e}.fc2", layer: conv2d, shape: [middle, squeezed, 1, 1]}
            - {name: "{p}.0", layer: conv2d, shape: [outputs, middle, 1, 1], bias: false}
            - {name: "{p}.1", layer: batch_norm, shape: [outputs]}
    - name: "features.{last}."
      let: {last: stages + 1}
      layers:
        - {name: "0", layer: conv2d, shape: [last_width, "widths[-1]", 1, 1], bias: false}
        - {name: "1", layer: batch_norm, shape: [last_width]}
  classifier: {name: classifier.1, layer: linear, shape: [num_labels, last_width]}
heads:
  base: {}  # no outputs: libraries pool a backbone's last block in different ways
  image-classification: {parts: classifier, outputs: classifier}

inputs:
  pixel_values: {kind: image, shape: [num_channels, side, side]}
# Keras has no module for a block, and timm's norms include their activations, so each is seen at a layer that has none.
blocks:
  - {name: features.0.0}
  - name: "features.{s}.{b}"
    repeat: {n: sum(depths)}
    let: {s: "len([stage for stage in range(stages) if sum(depths[:stage]) <= n])", b: "n - sum(depths[:s - 1])"}
    output_of: "features.{s}.{b}.block.{2 if expand_ratios[s - 1] == 1 else 3}.1"
  - {name: "features.{stages + 1}.0"}
