version: 1
extends: libraries/timm-classifier
heads: {base: &class timm.models.densenet.DenseNet, image-classification: *class}
arguments:
  {growth_rate: "{growth_rate}", block_config: "{block_config}", bn_size: "{bn_size}", in_chans: "{num_channels}",
   num_classes: "{0 if head == 'base' else num_labels}"}
config:
  when: "architecture and architecture[:8] == 'densenet'"
  write:
    architecture: densenet121
    model_args: {growth_rate: "{growth_rate}", block_config: "{block_config}", bn_size: "{bn_size}"}
    pretrained_cfg: {first_conv: features.conv0, classifier: classifier}
  read:
    image_size: "pretrained_cfg.input_size and pretrained_cfg.input_size[1]"
    block_config: >-
      model_args.block_config or
      {'121': [6, 12, 24, 16], '161': [6, 12, 36, 24], '169': [6, 12, 32, 32], '201': [6, 12, 48, 32]}[architecture[8:]]
    growth_rate: "model_args.growth_rate or (48 if architecture[8:] == '161' else 32)"
    num_init_features: "2 * (model_args.growth_rate or (48 if architecture[8:] == '161' else 32))"
  refuse:
    when: "architecture[8:] not in ['121', '161', '169', '201']"
    says: architecture is a variant of DenseNet that other libraries' classes do not compute.
  inert: [model_args.proj_drop_rate, model_args.memory_efficient]
  fixed: {model_args: {stem_type: "", act_layer: relu, norm_layer: [batchnorm2d, null], aa_layer: null, aa_stem_only: true}}
refuse: {setting: num_init_features, when: num_init_features != 2 * growth_rate}
rules: {from: "{*}", to: "{*}"}
