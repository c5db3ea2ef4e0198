version: 1
extends: libraries/timm-mobile
heads: {base: &class timm.models.efficientnet.EfficientNet, image-classification: *class}
config:
  when: "architecture and architecture[:12] == 'mobilenetv2_'"
  write: {architecture: "mobilenetv2_{'0' if depth_multiplier < 1 else ''}{round(100 * depth_multiplier)}"}
  read:
    image_size: "pretrained_cfg.input_size and pretrained_cfg.input_size[1]"
    depth_multiplier: "{'035': 0.35, '050': 0.5, '075': 0.75, '100': 1.0, '140': 1.4}[architecture[12:]]"
    layer_norm_eps: model_args.bn_eps or 1e-5
  refuse:
    when: "architecture[12:] not in ['035', '050', '075', '100', '140']"
    says: architecture is a variant of MobileNetV2 that other libraries' classes do not compute.
  fixed: {model_args: {depth_multiplier: 1.0, fix_stem_head: false}}
refuse: {setting: depth_multiplier, when: "depth_multiplier not in [0.35, 0.5, 0.75, 1.0, 1.4]"}
rules:
  - rename: {features.0.0: conv_stem, features.0.1: bn1, features.18.0: conv_head, features.18.1: bn2, classifier.1: classifier}
  - {from: features.1.conv., to: blocks.0.0., rename: {"0.0": conv_dw, "0.1": bn1, "1": conv_pw, "2": bn2}}
  - from: "features.{i}.conv."
    to: "blocks.{stage_of[i] - 1}.{len([stage for stage in stage_of[:i] if stage == stage_of[i]])}."
    rename: {"0.0": conv_pw, "0.1": bn1, "1.0": conv_dw, "1.1": bn2, "2": conv_pwl, "3": bn3}
  - {from: "features.1.expand.{j}", ignore: first_layer_is_expansion must be set}
