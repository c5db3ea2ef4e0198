version: 1
config: {layer_type: basic, depths: [2, 2, 2, 2]}
cases:
  resnet: {head: image-classification, config: {num_labels: 5}}
  resnet-bottleneck: {head: image-classification, config: {layer_type: bottleneck, depths: [2, 1, 2, 1], num_labels: 5}, refused: {paddle-vision: depths}}
  resnet-base: {}
  resnet-grouped:
    head: image-classification
    config: {layer_type: bottleneck, depths: [3, 4, 6, 3], groups: 2, width_per_group: 3, num_labels: 5}
    refused: {hf: groups, transformers4: groups, keras-hub: groups}
