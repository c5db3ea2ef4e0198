# Made by `make orders`, from the library's own classes.
version: 1
families:
  convnext:
    members:
      .: [stem stages head]
      blocks: ['*']
      blocks*: [gamma conv_dw norm mlp]
      conv_dw: [weight bias]
      downsample: ['*']
      downsample*: [weight bias]
      fc: [weight bias]
      head: [norm fc]
      mlp: [fc*]
      norm: [weight bias]
      stages: ['*']
      stages*: [downsample blocks]
      stem: ['*']
      stem*: [weight bias]
  deit:
    members:
      .: [cls_token pos_embed dist_token patch_embed blocks norm head head_dist]
      attn: [qkv proj]
      blocks: ['*']
      blocks*: [norm1 attn norm2 mlp]
      fc: [weight bias]
      head: [weight bias]
      head_dist: [weight bias]
      mlp: [fc*]
      norm: [weight bias]
      proj: [weight bias]
      qkv: [weight bias]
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
  resnet:
    members:
      .: [conv* bn* layer* fc]
      bn: [weight bias]
      downsample: ['*']
      downsample*: [weight bias]
      fc: [weight bias]
      layer: ['*']
      layer*: [conv1 bn1 conv2 bn2 conv3 bn3 downsample]
    buffers: [bn.num_batches_tracked, bn.running_mean, bn.running_var, downsample.num_batches_tracked, downsample.running_mean,
      downsample.running_var]
  swin:
    members:
      .: [patch_embed layers norm head]
      attn: [relative_position_bias_table qkv proj]
      blocks: ['*']
      blocks*: [norm1 attn norm2 mlp]
      downsample: [norm reduction]
      fc: [weight bias]
      layers: ['*']
      layers*: [downsample blocks]
      mlp: [fc*]
      norm: [weight bias]
      patch_embed: [proj norm]
      proj: [weight bias]
      qkv: [weight bias]
  vit:
    members:
      .: [cls_token pos_embed patch_embed blocks norm head]
      attn: [qkv proj]
      blocks: ['*']
      blocks*: [norm1 attn norm2 mlp]
      fc: [weight bias]
      head: [weight bias]
      mlp: [fc*]
      norm: [weight bias]
      proj: [weight bias]
      qkv: [weight bias]
