version: 1
extends: transformers
image:
  places:
    - {file: preprocessor_config.json}
    - {file: processor_config.json, key: image_processor}
  suffixes: [ImageProcessor, FeatureExtractor]  # the fast ones need PyTorch
  usage: null
  classes:
    ViT: {read: {crop: null}}
    ConvNext: {defaults: {resample: 2}}
    Beit: {defaults: {size: 256, do_center_crop: true}}
generation: null
