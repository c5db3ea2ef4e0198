# Keras numbers DenseNet's layers in the order of the graph, so a norm has the number of the convolution after it.
# The epsilon there is 1.001e-05, too near 1e-05 to show in the results.
version: 1
refuse:
  - {setting: num_init_features, when: num_init_features != 64}
  - {setting: bn_size, when: bn_size != 4}
rules:
  - to: layers/
    rename:
      features.conv0: conv2d
      features.norm0: batch_normalization
      "features.transition{s}.norm": "batch_normalization_{2 * sum(block_config[:s]) + s}"
      "features.transition{s}.conv": "conv2d_{2 * sum(block_config[:s]) + s}"
      features.norm5: "batch_normalization_{2 * sum(block_config) + 4}"
      classifier: dense
  - from: "features.denseblock{s}.denselayer{b}."
    to: layers/
    let: {before: "2 * (sum(block_config[:s - 1]) + b - 1) + s - 1"}
    rename: {"norm{k}": "batch_normalization_{before + k}", "conv{k}": "conv2d_{before + k}"}
