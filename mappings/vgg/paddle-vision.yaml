version: 1
extends: vgg/torchvision
drop: {arguments: init_weights, differences: headless}
library: paddle.vision
framework: pd
default: true
folder: {weights: model_state.pdparams}
heads: {base: &class paddle.vision.models.VGG, image-classification: *class}
arguments: {features: {class: paddle.vision.models.vgg.make_layers}, num_classes: "{0 if head == 'base' else num_labels}"}
