version: 1
extends: libraries/keras-hub
family: resnet
prefix: layers/res_net_backbone/
heads:
  base: keras_hub.src.models.resnet.resnet_backbone.ResNetBackbone
  image-classification: keras_hub.src.models.resnet.resnet_image_classifier.ResNetImageClassifier
config:
  when: "class_name == 'ResNetBackbone'"
  write:
    module: keras_hub.src.models.resnet.resnet_backbone
    class_name: ResNetBackbone
    registered_name: keras_hub>ResNetBackbone
    config:
      input_conv_filters: [64]
      input_conv_kernel_sizes: [7]
      stackwise_num_filters: [64, 128, 256, 512]
      stackwise_num_blocks: "{depths}"
      stackwise_num_strides: [1, 2, 2, 2]
      block_type: "{layer_type}_block"
      image_shape: [null, null, "{num_channels}"]
  read:
    layer_type: "'basic' if config.block_type == 'basic_block' else 'bottleneck'"
  refuse:
    - when: "config.block_type not in ['basic_block', 'bottleneck_block'] or config.use_pre_activation"
      says: block_type or use_pre_activation makes this a variant of ResNet that other libraries' classes do not compute.
    - {when: "config.stackwise_num_strides != [1, 2, 2, 2]", says: "stackwise_num_strides is not [1, 2, 2, 2], which is not translated."}
# The network is flat, so a block's end is a layer with no weights, known by its name.
blocks:
  maxpool: pool1_pool
  "layer{s}.{b}": "stack{s - 1}_block{b}_out"
rules:
  - {from: conv1, to: layers/conv2d}
  - {from: bn1, to: layers/batch_normalization}
  # Keras numbers the layers in the order of the graph, where a shortcut comes just before its block's last convolution.
  - from: "layer{s}.{b}."
    let:
      has_shortcut: 1 if bottleneck or s > 1 else 0
      earlier_shortcuts: (s - 1 if bottleneck else max(s - 2, 0)) + (has_shortcut if b > 0 else 0)
      first: 1 + convolutions * (sum(depths[:s - 1]) + b) + earlier_shortcuts
      shortcut: first + convolutions - 1
      last: shortcut + (has_shortcut if b == 0 else 0)
    rules:
      - {from: "conv{k}", to: "layers/conv2d_{last if k == convolutions else first + k - 1}"}
      - {from: "bn{k}", to: "layers/batch_normalization_{last if k == convolutions else first + k - 1}"}
      - {from: downsample.0, to: "layers/conv2d_{shortcut}"}
      - {from: downsample.1, to: "layers/batch_normalization_{shortcut}"}
  - {from: fc, to: layers/dense}
