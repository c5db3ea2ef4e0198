# What the configs of timm's convolutional networks have in common.
version: 1
library: timm
framework: pt
folder: {weights: pytorch_model.bin}
config:
  keep: false
  write: {num_classes: "{0 if head == 'base' else num_labels}", model_args: {in_chans: "{num_channels}"}}
  read: {num_labels: num_classes or null}
  inert: [pretrained_cfg, num_features, label_names, label_descriptions, model_args.drop_rate, model_args.drop_path_rate, model_args.device, model_args.dtype]
  fixed: {global_pool: [avg, null], model_args: {num_classes: "{num_classes}", global_pool: avg, norm_layer: null}}
