version: 1
extends: libraries/timm-vit
library: paddleclas
framework: pd
default: true
# paddleclas does not install beside paddlenlp.
builder: compact
heads: {base: &class paddleclas.ppcls.arch.backbone.model_zoo.vision_transformer.VisionTransformer, image-classification: *class}
arguments:
  {img_size: "{image_size}", patch_size: "{patch_size}", in_chans: "{num_channels}", embed_dim: "{hidden_size}",
   depth: "{num_hidden_layers}", num_heads: "{num_attention_heads}", mlp_ratio: "{(intermediate_size + 0.5) / hidden_size}",
   qkv_bias: "{qkv_bias}", class_num: "{0 if head == 'base' else num_labels}", epsilon: 1.0e-6}
differences:
  - when: layer_norm_eps != 1e-6
    says: paddleclas's ready-made ViTs use a layer norm epsilon of 1e-06; the config asks for {layer_norm_eps}.
    remedy: Use MODEL_CLASSES["pd"], or pass epsilon={layer_norm_eps} to VisionTransformer.
    correction: epsilon
