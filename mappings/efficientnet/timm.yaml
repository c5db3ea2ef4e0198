version: 1
extends: [libraries/timm-mobile, libraries/padding-by-size]
heads: {base: &class timm.models.efficientnet.EfficientNet, image-classification: *class}
config:
  when: "architecture and 'efficientnet_' in [architecture[:13], architecture[3:16]]"
  let: {sizes: "['b0', 'b1', 'b2', 'b3', 'b4', 'b5', 'b6', 'b7', 'b8', 'l2']"}
  write: {architecture: "efficientnet_{sizes[first(named_size)]}"}
  read:
    width_coefficient: "{'b0': 1.0, 'b1': 1.0, 'b2': 1.1, 'b3': 1.2, 'b4': 1.4, 'b5': 1.6, 'b6': 1.8, 'b7': 2.0, 'b8': 2.2, 'l2': 4.3}[architecture[-2:]]"
    depth_coefficient: "{'b0': 1.0, 'b1': 1.1, 'b2': 1.2, 'b3': 1.4, 'b4': 1.8, 'b5': 2.2, 'b6': 2.6, 'b7': 3.1, 'b8': 3.6, 'l2': 5.3}[architecture[-2:]]"
    image_size: >-
      pretrained_cfg.input_size[1] if pretrained_cfg.input_size else
      {'b0': 224, 'b1': 240, 'b2': 260, 'b3': 300, 'b4': 380, 'b5': 456, 'b6': 528, 'b7': 600, 'b8': 672, 'l2': 800}[architecture[-2:]]
    depthwise_padding: "null"
    batch_norm_eps: "model_args.bn_eps or (0.001 if architecture[:3] == 'tf_' else 1e-5)"
  refuse:
    when: "architecture[-6:] not in ['net_b0', 'net_b1', 'net_b2', 'net_b3', 'net_b4', 'net_b5', 'net_b6', 'net_b7', 'net_b8', 'net_l2']"
    says: architecture is a variant of EfficientNet that other libraries' classes do not compute.
  fixed: {model_args: {channel_divisor: 8}}
refuse: {setting: width_coefficient, when: not named_size}
rules:
  - rename: {features.0.0: conv_stem, features.0.1: bn1, "features.{s}.0": conv_head, "features.{s}.1": bn2, classifier.1: classifier}
  - from: "features.{s}.{b}.block.{k}."
    to: "blocks.{s - 1}.{b}."
    let:
      convolutions: "['conv_dw', 'conv_pw'] if s == 1 else ['conv_pw', 'conv_dw', 'conv_pwl']"
      step: "min(k, len(convolutions) - 1)"
    rename: {fc1: se.conv_reduce, fc2: se.conv_expand, "0": "{convolutions[step]}", "1": "bn{step + 1}"}
