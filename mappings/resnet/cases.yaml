version: 1
config: {layer_type: basic, depths: [2, 2, 2, 2]}
cases:
  resnet: {head: image-classification, config: {num_labels: 5}}
  resnet-bottleneck: {head: image-classification, config: {layer_type: bottleneck, depths: [2, 1, 2, 1], num_labels: 5}, refused: {paddle-vision: depths}}
  resnet-base: {}
