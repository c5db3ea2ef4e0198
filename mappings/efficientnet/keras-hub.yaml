version: 1
extends: [keras-hub, libraries/padding-by-size]
prefix: layers/efficient_net_backbone/
config:
  write:
    config:
      stackwise_width_coefficients: "{[width_coefficient for s in range(7)]}"
      stackwise_depth_coefficients: "{[depth_coefficient for s in range(7)]}"
      stackwise_kernel_sizes: "{kernel_sizes}"
      stackwise_num_repeats: "{num_block_repeats}"
      stackwise_input_filters: "{in_channels}"
      stackwise_output_filters: "{out_channels}"
      stackwise_expansion_ratios: "{expand_ratios}"
      stackwise_strides: "{strides}"
      stackwise_squeeze_and_excite_ratios: "{[squeeze_expansion_ratio for s in range(7)]}"
      stackwise_block_types: [v1, v1, v1, v1, v1, v1, v1]
      depth_divisor: "{depth_divisor}"
      cap_round_filter_decrease: true
      batch_norm_epsilon: "{batch_norm_eps}"
      input_shape: [null, null, "{num_channels}"]
  read:
    width_coefficient: "config.stackwise_width_coefficients[0]"
    depth_coefficient: "config.stackwise_depth_coefficients[0]"
    squeeze_expansion_ratio: "config.stackwise_squeeze_and_excite_ratios[0]"
    batch_norm_eps: config.batch_norm_epsilon or 1e-5
    num_channels: "config.input_shape and config.input_shape[2]"
    tf_padding: "false"
    residual_in_first_blocks: "true"
  refuse:
    - when: "[kind for kind in config.stackwise_block_types if kind != 'v1']"
      says: stackwise_block_types makes this a variant of EfficientNet that other libraries' classes do not compute.
    - when: >-
        [values for values in [config.stackwise_width_coefficients, config.stackwise_depth_coefficients,
        config.stackwise_squeeze_and_excite_ratios] if not values or min(values) != max(values)]
      says: >-
        stackwise_width_coefficients, stackwise_depth_coefficients and stackwise_squeeze_and_excite_ratios must each have
        one value for all stages, as in other libraries' classes.
  # These change only the shapes.
  keys: [config.cap_round_filter_decrease, config.min_depth, config.use_depth_divisor_as_min_depth, config.num_features]
  inert: [config.batch_norm_momentum, config.stackwise_nores_option]  # blocks of the type v1 pass over the second
  fixed:
    task.config.pooling: avg
    config: {activation: [swish, silu], include_stem_padding: true, stem_conv_padding: valid, projection_activation: null,
      stackwise_force_input_filters: [[0, 0, 0, 0, 0, 0, 0]]}
graphs: {heads: {image-classification: [GlobalAveragePooling2D, Dense]}}
differences:
  - when: tf_padding
    says: keras-hub pads otherwise than tf_padding asks, and the results move far.
    remedy: Use MODEL_CLASSES["tf"], or the lines in usage.py.
    correction: padding
# Keras numbers the layers in the order of the graph. The first stage's blocks lack a convolution and a norm.
rules:
  - to: layers/
    rename:
      features.0.0: conv2d
      features.0.1: batch_normalization
      "features.{s}.0": "conv2d_{1 + 4 * sum(depths) - depths[0]}"
      "features.{s}.1": "batch_normalization_{1 + 3 * sum(depths) - depths[0]}"
      classifier.1: dense
  - from: "features.{s}.{b}.block.{k}."
    to: layers/
    let:
      n: "sum(depths[:s - 1]) + b"
      lacking: "min(n + 1, depths[0])"
      step: "min(k + 1 if s == 1 else k, 2)"  # 0 expands, 1 is depthwise, and 2 projects
    rules:
      - {from: "0", when: step == 1, to: "depthwise_conv2d{n:suffix}", as: depthwise_conv2d, with: {multiplier: 1}}
      - {from: "0", to: "conv2d_{4 * n - lacking + (4 if step else 1)}"}
      - {from: "fc{j}", to: "conv2d_{4 * n - lacking + 1 + j}"}
      - {from: "1", to: "batch_normalization_{3 * n - lacking + 1 + step}"}
