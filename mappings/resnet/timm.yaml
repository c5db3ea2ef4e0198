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
     model_args: {layers: "{depths}", in_chans: "{num_channels}"}, pretrained_cfg: "{preprocessing}"}
  read:
    layer_type: "'basic' if architecture in ['resnet18', 'resnet34'] else 'bottleneck'"
    depths: >-
      model_args.layers or {'resnet18': [2, 2, 2, 2], 'resnet26': [2, 2, 2, 2], 'resnet34': [3, 4, 6, 3],
      'resnet50': [3, 4, 6, 3], 'resnet101': [3, 4, 23, 3], 'resnet152': [3, 8, 36, 3], 'resnet200': [3, 24, 36, 3]}[architecture]
    num_labels: num_classes or null
  refuse:
    - when: "architecture[6:] not in ['18', '26', '34', '50', '101', '152', '200']"
      says: architecture is a variant of ResNet that other libraries' classes do not compute.
    - {when: "global_pool not in [null, 'avg']", says: "global_pool is not avg, which is not translated."}
    - when: "len(model_args or []) > (model_args.layers != null) + (model_args.in_chans != null)"
      says: model_args has options other than layers and in_chans, which are not translated.
rules: {from: "{*}", to: "{*}"}
