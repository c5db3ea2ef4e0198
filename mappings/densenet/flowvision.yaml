version: 1
extends: [libraries/flowvision, densenet/torchvision]
heads: {base: &class flowvision.models.DenseNet, image-classification: *class}
