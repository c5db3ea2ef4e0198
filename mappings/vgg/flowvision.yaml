version: 1
extends: [libraries/flowvision, vgg/torchvision]
heads: {base: &class flowvision.models.VGG, image-classification: *class}
arguments: {features: {class: flowvision.models.vgg.make_layers}}
