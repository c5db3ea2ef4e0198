# timm's names, which are torchvision's too.
version: 1
framework: pt
default: true
heads: {base: &class timm.models.resnet.ResNet, image-classification: *class}
arguments:
  {block: {class: "timm.models.resnet.{'Bottleneck' if bottleneck else 'BasicBlock'}"}, layers: "{depths}",
   in_chans: "{num_channels}", num_classes: "{0 if head == 'base' else num_labels}"}
config:
  when: "architecture and architecture[:6] == 'resnet'"
  drop: [model_type, architectures, architecture, num_labels, num_classes, num_features, model_args, global_pool]
  write:
    {architecture: "resnet{depth if usual_depths else 50 if bottleneck else 18}",
     num_classes: "{0 if head == 'base' else num_labels}", num_features: "{widths[3]}",
     model_args: {layers: "{depths}", in_chans: "{num_channels}"}, pretrained_cfg.first_conv: conv1, pretrained_cfg.classifier: fc}
  read:
    layer_type: "'basic' if architecture in ['resnet18', 'resnet34'] else 'bottleneck'"
    depths: >-
      model_args.layers or {'resnet18': [2, 2, 2, 2], 'resnet26': [2, 2, 2, 2], 'resnet34': [3, 4, 6, 3],
      'resnet50': [3, 4, 6, 3], 'resnet101': [3, 4, 23, 3], 'resnet152': [3, 8, 36, 3], 'resnet200': [3, 24, 36, 3]}[architecture]
    num_labels: num_classes or null
  refuse:
    - when: "architecture[6:] not in ['18', '26', '34', '50', '101', '152', '200']"
      says: architecture is a variant of ResNet that other libraries' classes do not compute.
  inert: [pretrained_cfg, label_names, label_descriptions, model_args.device, model_args.dtype, model_args.drop_rate, model_args.drop_path_rate, model_args.drop_block_rate, model_args.zero_init_last]
  fixed:
    global_pool: [avg, null]
    model_args: {num_classes: "{num_classes}", global_pool: avg, output_stride: 32, cardinality: 1, base_width: 64, stem_width: 64, stem_type: "", replace_stem_pool: false, block: null,
      block_reduce_first: 1, down_kernel_size: 1, avg_down: false, channels: [[64, 128, 256, 512]], act_layer: relu, norm_layer: null, aa_layer: null, block_args: null}
rules: {from: "{*}", to: "{*}"}
