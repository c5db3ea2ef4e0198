version: 1
extends: libraries/timm-vit
library: paddleclas
framework: pd
default: true
# paddleclas does not install beside paddlenlp.
builder: compact
heads: {base: &class paddleclas.ppcls.arch.backbone.model_zoo.vision_transformer.VisionTransformer, image-classification: *class}
differences:
  - when: layer_norm_eps != 1e-6
    says: paddleclas's ready-made ViTs use a layer norm epsilon of 1e-06; the config asks for {layer_norm_eps}.
    remedy: Use MODEL_CLASSES["pd"], or pass epsilon={layer_norm_eps} to VisionTransformer.
