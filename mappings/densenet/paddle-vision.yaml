version: 1
library: paddle.vision
framework: pd
default: true
heads: {base: &class paddle.vision.models.DenseNet, image-classification: *class}
arguments: {layers: "{2 * sum(block_config) + 5 if block_config[2] < 64 else 264}", bn_size: "{bn_size}", num_classes: "{0 if head == 'base' else num_labels}"}
refuse:
  - {setting: block_config, when: "block_config not in [[6, 12, 24, 16], [6, 12, 36, 24], [6, 12, 32, 32], [6, 12, 48, 32], [6, 12, 64, 48]]"}
  - {setting: growth_rate, when: "growth_rate != (48 if block_config[2] == 36 else 32)"}
  - {setting: num_init_features, when: num_init_features != 2 * growth_rate}
  - {setting: num_channels, when: num_channels != 3}
rules:
  - rename: {features.conv0: conv1_func._conv, features.norm0: conv1_func._batch_norm, features.norm5: batch_norm, classifier: out}
  - from: "features.denseblock{s}.denselayer{b}."
    to: "db_conv_{s + 1}.conv{s + 1}_{b}."
    rename: {"norm{k}": "bn_ac_func{k}._batch_norm", "conv{k}": "bn_ac_func{k}._conv"}
  - {from: "features.transition{s}.", to: "tr_conv{s + 1}_blk.conv_ac_func.", rename: {norm: _batch_norm, conv: _conv}}
