version: 1
extends: [keras-hub, libraries/keras-densenet]
default: false
prefix: layers/dense_net_backbone/
config:
  write: {config: {stackwise_num_repeats: "{block_config}", growth_rate: "{growth_rate}", image_shape: [null, null, "{num_channels}"]}}
  read: {num_channels: "config.image_shape and config.image_shape[2]"}
  fixed: {config.compression_ratio: 0.5, task.config.pooling: avg}
graphs: {heads: {image-classification: [GlobalAveragePooling2D, Dense]}}
differences:
  - says: keras-hub's stem has "same" padding, where the original pads alike on every side, and the results move far.
    remedy: Use the lines in usage.py, or the layout keras-applications.
    correction: padding
