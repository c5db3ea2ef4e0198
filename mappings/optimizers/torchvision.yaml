# Made by `make orders`, from the library's own classes.
version: 1
families:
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
