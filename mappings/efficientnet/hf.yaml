version: 1
default: false
config:
  write: {hidden_dim: "{hidden_dim}", depthwise_padding: "{odd_blocks if depthwise_padding == null else depthwise_padding}"}
  inert: [batch_norm_momentum, dropout_rate, drop_connect_rate, num_hidden_layers]
refuse:
  - {setting: tf_padding, when: not tf_padding}
  - {setting: residual_in_first_blocks, when: first_keeps_shape and residual_in_first_blocks}
  - {setting: image_size, when: depthwise_padding == null and image_size % 2}
differences:
  - when: depthwise_padding == null
    says: This library's padding is fixed by depthwise_padding, where the original pads by the size of each image.
    remedy: The two agree on images of {image_size} pixels a side, for which that list was written.
    only_in_output: true
rules:
  - rename:
      {features.0.0: embeddings.convolution, features.0.1: embeddings.batchnorm, "features.{s}.0": encoder.top_conv,
       "features.{s}.1": encoder.top_bn, classifier.1: classifier}
  - from: "features.{s}.{b}.block.{k}."
    to: "encoder.blocks.{sum(depths[:s - 1]) + b}."
    let: {step: "min(k + 1 if expand_ratios[s - 1] == 1 else k, 2)"}
    rename:
      fc1: squeeze_excite.reduce
      fc2: squeeze_excite.expand
      "0": "{['expansion.expand_conv', 'depthwise_conv.depthwise_conv', 'projection.project_conv'][step]}"
      "1": "{['expansion.expand_bn', 'depthwise_conv.depthwise_norm', 'projection.project_bn'][step]}"
