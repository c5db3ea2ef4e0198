# Made by `make manifests FAMILY=vgg`.
confirmed_by: torchvision 0.28.0
how: Where transformers has no such model, they are those of torchvision's or timm's.
cases:
  vgg-narrow: {head: image-classification, config: '{"depths": [1, 2, 1, 1, 2], "model_type": "vgg", "id2label":
      {"0": "a", "1": "b", "2": "c", "3": "d", "4": "e"}, "hidden_sizes": [4, 5, 6, 7, 8], "first_dense_width":
      9, "second_dense_width": 9, "architectures": ["VGGForImageClassification"]}'}
  vgg: {head: base, config: '{"depths": [1, 1, 2, 2, 2], "model_type": "vgg", "first_dense_width": 8,
      "architectures": ["VGG"]}'}
  vgg-batch-norm: {head: base, config: '{"depths": [1, 1, 2, 2, 2], "model_type": "vgg", "batch_norm":
      true, "first_dense_width": 8, "architectures": ["VGG"]}'}
---
of: vgg
features.11.: bias f4[512]; weight f4[512,256,3,3]
features.13.: bias f4[512]; weight f4[512,512,3,3]
features.16.: weight f4[512,512,3,3]
features.3.: bias f4[128]; weight f4[128,64,3,3]
features.6.: bias f4[256]; weight f4[256,128,3,3]
features.8.: weight f4[256,256,3,3]
---
of: vgg vgg-batch-norm
features.0.: bias f4[64]; weight f4[64,3,3,3]
features.16.: bias f4[512]
features.18.: bias f4[512]; weight f4[512,512,3,3]
features.8.: bias f4[256]
---
of: vgg-batch-norm
features.1.: bias f4[64]; num_batches_tracked i8[]; running_mean f4[64]; running_var f4[64]; weight f4[64]
features.11.: bias f4[256]; weight f4[256,256,3,3]
features.12.: bias f4[256]; num_batches_tracked i8[]; running_mean f4[256]; running_var f4[256]; weight f4[256]
features.15.: bias f4[512]; weight f4[512,256,3,3]
features.16.: num_batches_tracked i8[]; running_mean f4[512]; running_var f4[512]; weight f4[512]
features.19.: bias f4[512]; num_batches_tracked i8[]; running_mean f4[512]; running_var f4[512]; weight f4[512]
features.22.: bias f4[512]; weight f4[512,512,3,3]
features.23.: bias f4[512]; num_batches_tracked i8[]; running_mean f4[512]; running_var f4[512]; weight f4[512]
features.25.: bias f4[512]; weight f4[512,512,3,3]
features.26.: bias f4[512]; num_batches_tracked i8[]; running_mean f4[512]; running_var f4[512]; weight f4[512]
features.4.: bias f4[128]; weight f4[128,64,3,3]
features.5.: bias f4[128]; num_batches_tracked i8[]; running_mean f4[128]; running_var f4[128]; weight f4[128]
features.8.: weight f4[256,128,3,3]
features.9.: bias f4[256]; num_batches_tracked i8[]; running_mean f4[256]; running_var f4[256]; weight f4[256]
---
of: vgg-narrow
classifier.0.: bias f4[9]; weight f4[9,392]
classifier.3.: bias f4[9]; weight f4[9,9]
classifier.6.: bias f4[5]; weight f4[5,9]
features.0.: bias f4[4]; weight f4[4,3,3,3]
features.11.: bias f4[7]; weight f4[7,6,3,3]
features.14.: bias f4[8]; weight f4[8,7,3,3]
features.16.: bias f4[8]; weight f4[8,8,3,3]
features.3.: bias f4[5]; weight f4[5,4,3,3]
features.5.: bias f4[5]; weight f4[5,5,3,3]
features.8.: bias f4[6]; weight f4[6,5,3,3]
