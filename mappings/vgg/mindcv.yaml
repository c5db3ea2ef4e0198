version: 1
extends: vgg/torchvision
drop: {arguments: [features, init_weights], refuse: num_channels}
library: mindcv
framework: ms
default: true
folder: {weights: model.ckpt}
heads: {base: &class mindcv.models.vgg.VGG, image-classification: *class}
arguments: {model_name: "vgg{depth}", batch_norm: "{batch_norm}", in_channels: "{num_channels}"}
refuse: [{setting: depths, when: not usual_depths}, {setting: hidden_sizes, when: not usual_widths}]
differences:
  - says: mindcv's convolutions have no biases, so load_param_into_net passes over those in the file, and the results move far.
    remedy: Use MODEL_CLASSES["ms"], or the lines in usage.py.
    correction: biases
    only_in_output: true
