version: 1
instead: keras
model: ResNet
prefix: layers/res_net_backbone/
config:
  write:
    config:
      {input_conv_filters: [64], input_conv_kernel_sizes: [7], stackwise_num_filters: [64, 128, 256, 512],
       stackwise_num_blocks: "{depths}", stackwise_num_strides: [1, 2, 2, 2], block_type: "{layer_type}_block",
       image_shape: [null, null, "{num_channels}"]}
  read: {layer_type: "'basic' if config.block_type == 'basic_block' else 'bottleneck'"}
  refuse:
    when: "config.block_type not in ['basic_block', 'bottleneck_block']"
    says: block_type makes this a variant of ResNet that other libraries' classes do not compute.
  fixed:
    config: {input_conv_filters: [[64]], input_conv_kernel_sizes: [[7]], stackwise_num_filters: [[64, 128, 256, 512]], stackwise_num_strides: [[1, 2, 2, 2]]}
    config.use_pre_activation: false
    task.config.pooling: avg
refuse: [{setting: groups, when: groups != 1}, {setting: width_per_group, when: width_per_group != 64}]
# The network is flat, so a block's end is a layer with no weights, known by its name.
blocks:
  maxpool: pool1_pool
  "layer{s}.{b}": "stack{s - 1}_block{b}_out"
graphs: {heads: {image-classification: [GlobalAveragePooling2D, Dense]}}
rules:
  - {to: layers/, rename: {conv1: conv2d, bn1: batch_normalization, fc: dense}}
  # Keras numbers the layers in the order of the graph, where a shortcut comes just before its block's last convolution.
  - from: "layer{s}.{b}."
    let:
      has_shortcut: 1 if bottleneck or s > 1 else 0
      earlier_shortcuts: (s - 1 if bottleneck else max(s - 2, 0)) + (has_shortcut if b > 0 else 0)
      first: 1 + convolutions * (sum(depths[:s - 1]) + b) + earlier_shortcuts
      shortcut: first + convolutions - 1
      last: shortcut + (has_shortcut if b == 0 else 0)
    rename:
      "conv{k}": "layers/conv2d_{last if k == convolutions else first + k - 1}"
      "bn{k}": "layers/batch_normalization_{last if k == convolutions else first + k - 1}"
      downsample.0: "layers/conv2d_{shortcut}"
      downsample.1: "layers/batch_normalization_{shortcut}"
