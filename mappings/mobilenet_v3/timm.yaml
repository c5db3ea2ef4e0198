version: 1
extends: libraries/timm-mobile
heads: {base: &class timm.models.mobilenetv3.MobileNetV3, image-classification: *class}
always: [pre-classifier]
config:
  when: "architecture and 'mobilenetv3_' in [architecture[:12], architecture[3:15]]"
  write: {architecture: "mobilenetv3_{variant}_{'0' if width_multiplier < 1 else ''}{round(100 * width_multiplier)}"}
  read:
    variant: "architecture[-9:-4]"
    width_multiplier: "{'050': 0.5, '075': 0.75, '100': 1.0}[architecture[-3:]]"
    scaling: "'timm'"
    batch_norm_eps: "model_args.bn_eps or (0.001 if architecture[:3] == 'tf_' else 1e-5)"
  refuse:
    when: "architecture[-12:] not in ['v3_small_050', 'v3_small_075', 'v3_small_100', 'v3_large_075', 'v3_large_100']"
    says: architecture is a variant of MobileNetV3 that other libraries' classes do not compute.
  fixed: {model_args: {depth_multiplier: 1.0, head_bias: true, head_norm: false, se_from_exp: true, layer_scale_init_value: null}}
refuse:
  - {setting: width_multiplier, when: "width_multiplier not in ([0.5, 0.75, 1.0] if small else [0.75, 1.0])"}
  - {setting: expanded_sizes, when: expanded_sizes != timm_expanded}
  - {setting: hidden_sizes, when: hidden_sizes != scaled_hidden}
  - {setting: classifier_hidden_size, when: classifier_hidden_size != usual_classifier}
rules:
  - {from: classifier.0, to: conv_head, ops: {weight: [{reshape: {axis: 2, from: [], to: [1, 1]}}]}}
  - rename:
      {features.0.0: conv_stem, features.0.1: bn1, "features.{i}.0": "blocks.{5 if small else 6}.0.conv",
       "features.{i}.1": "blocks.{5 if small else 6}.0.bn1", classifier.3: classifier}
  - from: "features.{i}.block.{k}."
    to: "blocks.{len(begun) - 1}.{i - begun[-1]}."
    let:
      begun: "[start for start in ([1, 2, 4, 7, 9] if small else [1, 2, 4, 7, 11, 13]) if start <= i]"  # the stages' first blocks
      convolutions: "['conv_dw', 'conv_pw'] if i == 1 else ['conv_pw', 'conv_dw', 'conv_pwl']"
      step: "min(k, len(convolutions) - 1)"
    rename: {fc1: se.conv_reduce, fc2: se.conv_expand, "0": "{convolutions[step]}", "1": "bn{step + 1}"}
