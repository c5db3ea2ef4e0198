version: 1
extends: keras-hub
model: MobileNet
prefix: layers/mobile_net_backbone/
arguments: {num_features: "{classifier_hidden_size}"}
drop: {folder.documents: "'classification' in head"}
folder:
  documents:
    - file: task.json
      when: "head != 'base'"
      content:
        module: "{module}"
        class_name: "{class_name}"
        registered_name: "keras_hub>{class_name}"
        config: {backbone: "{config}", num_classes: "{num_labels}", num_features: "{classifier_hidden_size}", preprocessor: "{image_preprocessor}"}
config:
  # The blocks after the first are written as one stack.
  write:
    config:
      stackwise_num_blocks: ["{count - 1}"]
      stackwise_expansion: ["{expanded_sizes[1:]}"]
      stackwise_num_filters: ["{hidden_sizes[1:]}"]
      stackwise_kernel_size: ["{kernels[1:]}"]
      stackwise_padding: ["{[kernel // 2 for kernel in kernels[1:]]}"]
      stackwise_num_strides: ["{strides[1:]}"]
      stackwise_se_ratio: ["{[0.25 if has else null for has in excites[1:]]}"]
      stackwise_activation: ["{['relu' if has else 'hard_swish' for has in has_relu[1:]]}"]
      input_num_filters: "{input_sizes[0]}"
      depthwise_filters: "{hidden_sizes[0]}"
      depthwise_stride: "{strides[0]}"
      depthwise_residual: "{not small and input_sizes[0] == hidden_sizes[0]}"
      squeeze_and_excite: "{0.25 if small else null}"
      last_layer_filter: "{last_width}"
      output_num_filters: "{classifier_hidden_size}"
      image_shape: [null, null, "{num_channels}"]
  read:
    variant: "'small' if sum(config.stackwise_num_blocks) == 10 else 'large'"
    expanded_sizes: "[multiple(size, 8) for size in flat([config.input_num_filters or 16, flat(config.stackwise_expansion)])]"
    hidden_sizes: "flat([config.depthwise_filters, [multiple(size, 8) for size in flat(config.stackwise_num_filters)]])"
    width_multiplier: "round(20 * config.last_layer_filter / (576 if sum(config.stackwise_num_blocks) == 10 else 960)) / 20"
    classifier_hidden_size: task.config.num_features or config.output_num_filters
    num_channels: "config.image_shape and config.image_shape[2]"
    batch_norm_eps: "1e-5"
  refuse:
    - when: >-
        flat([config.depthwise_stride, flat(config.stackwise_num_strides)]) != ([2, 2, 1, 2, 1, 1, 1, 1, 2, 1, 1]
        if sum(config.stackwise_num_blocks) == 10 else [1, 2, 1, 2, 1, 1, 2, 1, 1, 1, 1, 1, 2, 1, 1])
      says: stackwise_num_blocks, stackwise_num_strides and depthwise_stride are those of neither the small nor the large MobileNetV3.
    - when: >-
        flat(config.stackwise_activation) != ['relu' if n < (2 if config.depthwise_stride == 2 else 5) else 'hard_swish'
        for n in range(sum(config.stackwise_num_blocks))]
      says: stackwise_activation is not MobileNetV3's, which other libraries' classes compute.
    - when: "flat(config.stackwise_padding) != [kernel // 2 for kernel in flat(config.stackwise_kernel_size)]"
      says: stackwise_padding is not half of stackwise_kernel_size, as it is in other libraries' classes.
    - when: "config.depthwise_residual != (config.depthwise_stride == 1 and config.depthwise_filters == (config.input_num_filters or 16))"
      says: depthwise_residual must be set just where the first block keeps its input's shape, as in other libraries' classes.
  inert: [config.output_activation]  # which the class never reads
  fixed: {config.input_activation: hard_swish}
graphs: {heads: {image-classification: [GlobalAveragePooling2D, Conv2D, Flatten, Dense]}}
differences:
  - when: tf_padding
    says: keras-hub pads otherwise than tf_padding asks, and the results move far.
    remedy: Use MODEL_CLASSES["tf"], or the lines in usage.py.
    correction: padding
  - when: epsilon != 1e-5
    says: In keras-hub's MobileNet, batch norm's epsilon is 1e-05; the config asks for {epsilon}.
    remedy: Use MODEL_CLASSES["tf"], or the lines in usage.py.
    correction: epsilon
rules:
  - {from: classifier.0, when: "head == 'base'", ignore: this library's backbone ends before it}
  - {from: classifier.0, to: layers/conv2d, as: conv2d, ops: {weight: [{reshape: {axis: 2, from: [], to: [1, 1]}}]}}
  - to: layers/
    rename:
      {features.0.0: conv2d, features.0.1: batch_normalization, "features.{i}.0": conv_bn_act_block/conv,
       "features.{i}.1": conv_bn_act_block/batch_normalization, classifier.3: dense}
  - from: "features.1.block.{k}."
    to: layers/depthwise_conv_block/
    rename: {fc1: se_layer/conv_reduce, fc2: se_layer/conv_expand, "0": "conv{min(k + 1, 2)}", "1": "batch_normalization{min(k + 1, 2)}"}
  - from: "features.{i}.block.{k}."
    to: "layers/inverted_residual_block{i - 2:suffix}/"
    rename: {fc1: squeeze_excite/conv_reduce, fc2: squeeze_excite/conv_expand, "0": "conv{min(k + 1, 3)}", "1": "batch_normalization{min(k + 1, 3)}"}
