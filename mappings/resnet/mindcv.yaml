version: 1
framework: ms
default: true
heads: {base: &class mindcv.models.resnet.ResNet, image-classification: *class}
arguments:
  {block: {class: "mindcv.models.resnet.{'Bottleneck' if bottleneck else 'BasicBlock'}"}, layers: "{depths}",
   groups: "{groups}", base_width: "{width_per_group}", in_channels: "{num_channels}", num_classes: "{num_labels}"}
differences:
  - says: mindcv's stem pools with "same" padding, where the original pads by 1 on every side, and the logits move far.
    remedy: Use MODEL_CLASSES["ms"], or set its max_pool to nn.SequentialCell(nn.ZeroPad2d(1), nn.MaxPool2d(3, 2)).
    correction: padding
  - when: "head == 'base'"
    says: mindcv's ResNet always has a classifier.
    remedy: Use MODEL_CLASSES["ms"], or set its classifier to nn.Identity() before loading.
    correction: headless
    only_in_output: true
rules:
  - rename: {"layer{s}.{b}.downsample.{k}": "layer{s}.{b}.down_sample.{k}", fc: classifier, "{*}": "{*}"}
