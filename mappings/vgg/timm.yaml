version: 1
extends: [libraries/timm-classifier, libraries/vgg-by-convolutions]
builder: none
heads: {base: &class timm.models.vgg.VGG, image-classification: *class}
always: [biases, pre-classifier]
config:
  when: "architecture and architecture[:3] == 'vgg'"
  write:
    architecture: "vgg{depth}{'_bn' if batch_norm else ''}"
    model_args: {mlp_ratio: "{first_dense_width / 4096}"}
    pretrained_cfg: {first_conv: features.0, classifier: head.fc}
  read:
    depths: "{'11': [1, 1, 2, 2, 2], '13': [2, 2, 2, 2, 2], '16': [2, 2, 3, 3, 3], '19': [2, 2, 4, 4, 4]}[architecture[3:5]]"
    batch_norm: "architecture[5:] == '_bn'"
    first_dense_width: "floor(4096 * (model_args.mlp_ratio or 1))"
  refuse:
    when: "architecture[3:5] not in ['11', '13', '16', '19'] or architecture[5:] not in ['', '_bn']"
    says: architecture is a variant of VGG that other libraries' classes do not compute.
  fixed: {model_args: {cfg: null, output_stride: 32, act_layer: null, conv_layer: null}}
refuse:
  - {setting: depths, when: not usual_depths}
  - {setting: hidden_sizes, when: not usual_widths}
  - {setting: second_dense_width, when: "second_dense_width != 4096"}
blocks: {"pool.{i}": "features.{i}"}
rules:
  - {from: classifier.0, to: pre_logits.fc1, ops: {weight: [{reshape: {axis: 1, from: [-1], to: [-1, 7, 7]}}]}}
  - {from: classifier.3, to: pre_logits.fc2, ops: {weight: [{reshape: {axis: 2, from: [], to: [1, 1]}}]}}
  - rename: {classifier.6: head.fc, "{*}": "{*}"}
