# Made by `make orders`, from the library's own classes.
version: 1
families:
  convnext:
    members:
      .: [features classifier]
      block: ['*']
      block*: [weight bias]
      classifier: ['*']
      classifier*: [weight bias]
      features: ['*']
      features*: ['*']
      features**: [layer_scale block, weight bias]
  densenet:
    members:
      .: [features classifier]
      classifier: [weight bias]
      denseblock: [denselayer*]
      denselayer: [norm1 conv1 norm2 conv2]
      features: [conv* norm0 denseblock1 transition1 denseblock2 transition2 denseblock3 transition3 denseblock4 norm5]
      norm: [weight bias]
      transition: [norm conv]
    buffers: [norm.num_batches_tracked, norm.running_mean, norm.running_var]
  efficientnet:
    members:
      .: [features classifier]
      block: ['*']
      block*: ['*', fc*]
      block**: [weight bias]
      classifier: ['*']
      classifier*: [weight bias]
      fc: [weight bias]
      features: ['*']
      features*: ['*']
      features**: [weight bias]
    buffers: [block.num_batches_tracked, block.running_mean, block.running_var, features.num_batches_tracked, features.running_mean,
      features.running_var]
  mobilenet_v2:
    members:
      .: [features classifier]
      classifier: ['*']
      classifier*: [weight bias]
      conv: ['*']
      conv*: ['*', weight bias]
      conv**: [weight bias]
      features: ['*']
      features*: ['*']
      features**: [weight bias]
    buffers: [conv.num_batches_tracked, conv.running_mean, conv.running_var, features.num_batches_tracked, features.running_mean,
      features.running_var]
  mobilenet_v3:
    members:
      .: [features classifier]
      block: ['*']
      block*: ['*', fc*]
      block**: [weight bias]
      classifier: ['*']
      classifier*: [weight bias]
      fc: [weight bias]
      features: ['*']
      features*: ['*']
      features**: [weight bias]
    buffers: [block.num_batches_tracked, block.running_mean, block.running_var, features.num_batches_tracked, features.running_mean,
      features.running_var]
  swin:
    members:
      .: [features norm head]
      attn: [relative_position_bias_table qkv proj]
      features: ['*']
      features*: ['*', reduction norm]
      features**: [norm1 attn norm2 mlp, weight bias]
      head: [weight bias]
      mlp: ['*']
      mlp*: [weight bias]
      norm: [weight bias]
      proj: [weight bias]
      qkv: [weight bias]
    buffers: [attn.relative_position_index]
  vgg:
    members:
      .: [features classifier]
      classifier: ['*']
      classifier*: [weight bias]
      features: ['*']
      features*: [weight bias]
    buffers: [features.num_batches_tracked, features.running_mean, features.running_var]
