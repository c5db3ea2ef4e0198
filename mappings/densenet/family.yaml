# The tensors and the settings have torchvision's names.
version: 1
family: densenet
model: DenseNet
canonical: torchvision

settings:
  block_config: [6, 12, 24, 16]
  growth_rate: 32
  num_init_features: 64
  bn_size: 4  # a layer's inner width, over growth_rate
  image_size: null  # which only keras.applications needs
  num_channels: 3
  num_labels: 1000
required: [block_config]
from_shapes: [num_labels, num_channels, num_init_features, growth_rate]
search:
  measure: {bn_size: "shapes['features.denseblock1.denselayer1.conv1'][0][0] // growth_rate"}
  grow: [block_config]
  says: >-
    There is no config, so block_config {block_config} and growth_rate {growth_rate} were read from the tensors. They do not show
    the rest: the network is taken to be a plain DenseNet, with ReLU, an epsilon of 1e-05 and symmetric padding, that gives logits.
derived:
  tf_padding: false
  side: first(image_size) or 224
  # The width that each block starts from
  second: "(num_init_features + block_config[0] * growth_rate) // 2"
  third: "(second + block_config[1] * growth_rate) // 2"
  starts: [num_init_features, second, third, "(third + block_config[2] * growth_rate) // 2"]
  ends: "[starts[s] + block_config[s] * growth_rate for s in range(4)]"
checks:
  - {holds: len(block_config) == 4, says: block_config must have four blocks.}

parts:
  backbone:
    - {name: features.conv0, layer: conv2d, shape: [num_init_features, num_channels, 7, 7], bias: false}
    - {name: features.norm0, layer: batch_norm, shape: [num_init_features]}
    - name: features.
      repeat: {s: [1, 5]}
      layers:
        - name: "denseblock{s}.denselayer{b}."
          repeat: {b: [1, "block_config[s - 1] + 1"]}
          let: {inputs: "starts[s - 1] + (b - 1) * growth_rate", middle: bn_size * growth_rate}
          layers:
            - {name: norm1, layer: batch_norm, shape: [inputs]}
            - {name: conv1, layer: conv2d, shape: [middle, inputs, 1, 1], bias: false}
            - {name: norm2, layer: batch_norm, shape: [middle]}
            - {name: conv2, layer: conv2d, shape: [growth_rate, middle, 3, 3], bias: false}
        - {name: "transition{s}.norm", layer: batch_norm, shape: ["ends[s - 1]"], when: s < 4}
        - {name: "transition{s}.conv", layer: conv2d, shape: ["starts[s]", "ends[s - 1]", 1, 1], bias: false, when: s < 4}
    - {name: features.norm5, layer: batch_norm, shape: ["ends[3]"]}
  classifier: {name: classifier, layer: linear, shape: [num_labels, "ends[3]"]}
heads:
  base: {}  # no outputs: libraries pool a backbone's last block in different ways
  image-classification: {parts: classifier, outputs: classifier}

inputs:
  pixel_values: {kind: image, shape: [num_channels, side, side]}
# Keras has no module for a block, and some libraries' norms include their activations, so each is seen at a convolution or a norm's input.
blocks:
  - {name: stem, input_of: features.denseblock1.denselayer1.norm1, owns: [features.conv0, features.norm0]}
  - {name: features.denseblock1, input_of: features.transition1.norm}
  - {name: features.transition1, output_of: features.transition1.conv}
  - {name: features.denseblock2, input_of: features.transition2.norm}
  - {name: features.transition2, output_of: features.transition2.conv}
  - {name: features.denseblock3, input_of: features.transition3.norm}
  - {name: features.transition3, output_of: features.transition3.conv}
  - {name: features.denseblock4, input_of: features.norm5}
