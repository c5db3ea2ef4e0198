# timm's names, which are torchvision's too.
version: 1
framework: pt
default: true
heads: {base: &class timm.models.resnet.ResNet, image-classification: *class}
arguments:
  {block: {class: "timm.models.resnet.{'Bottleneck' if bottleneck else 'BasicBlock'}"}, layers: "{depths}",
   cardinality: "{groups}", base_width: "{width_per_group}", in_chans: "{num_channels}", num_classes: "{0 if head == 'base' else num_labels}"}
config:
  when: "architecture and (architecture[:6] in ['resnet', 'resnex'] or architecture[:11] == 'wide_resnet')"
  drop: [model_type, architectures, architecture, num_labels, num_classes, num_features, model_args, global_pool]
  write:
    {architecture: "resnet{depth if usual_depths else 50 if bottleneck else 18}",
     num_classes: "{0 if head == 'base' else num_labels}", num_features: "{widths[3]}",
     model_args: {layers: "{depths}", in_chans: "{num_channels}", cardinality: "{groups}", base_width: "{width_per_group}"},
     pretrained_cfg.first_conv: conv1, pretrained_cfg.classifier: fc}
  read:
    layer_type: "'basic' if architecture in ['resnet18', 'resnet34'] else 'bottleneck'"
    depths: >-
      model_args.layers or ([3, 4, 6, 3] if '50_' in architecture else [3, 4, 23, 3] if '101_' in architecture else
      {'resnet18': [2, 2, 2, 2], 'resnet26': [2, 2, 2, 2], 'resnet34': [3, 4, 6, 3],
      'resnet50': [3, 4, 6, 3], 'resnet101': [3, 4, 23, 3], 'resnet152': [3, 8, 36, 3], 'resnet200': [3, 24, 36, 3]}[architecture])
    groups: "model_args.cardinality or (32 if '_32x' in architecture else 64 if '_64x' in architecture else 1)"
    width_per_group: >-
      model_args.base_width or (128 if 'wide' in architecture else
      {'x4d': 4, 'x8d': 8, '16d': 16, '32d': 32}[architecture[-3:]] if 'resnext' in architecture else 64)
    num_labels: num_classes or null
  refuse:
    - when: >-
        architecture not in ['resnet18', 'resnet26', 'resnet34', 'resnet50', 'resnet101', 'resnet152', 'resnet200',
        'wide_resnet50_2', 'wide_resnet101_2', 'resnext50_32x4d', 'resnext101_32x4d', 'resnext101_32x8d',
        'resnext101_32x16d', 'resnext101_32x32d', 'resnext101_64x4d']
      says: architecture is a variant of ResNet that other libraries' classes do not compute.
  inert: [pretrained_cfg, label_names, label_descriptions, model_args.device, model_args.dtype, model_args.drop_rate, model_args.drop_path_rate, model_args.drop_block_rate, model_args.zero_init_last]
  fixed:
    global_pool: [avg, null]
    model_args: {num_classes: "{num_classes}", global_pool: avg, output_stride: 32, stem_width: 64, stem_type: "", replace_stem_pool: false, block: null,
      block_reduce_first: 1, down_kernel_size: 1, avg_down: false, channels: [[64, 128, 256, 512]], act_layer: relu, norm_layer: null, aa_layer: null, block_args: null}
rules: {from: "{*}", to: "{*}"}
