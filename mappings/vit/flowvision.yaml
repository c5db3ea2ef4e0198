version: 1
extends: [libraries/flowvision, libraries/timm-vit]
heads: {base: &class flowvision.models.VisionTransformer, image-classification: *class}
arguments:
  img_size: "{image_size}"
  patch_size: "{patch_size}"
  in_chans: "{num_channels}"
  embed_dim: "{hidden_size}"
  depth: "{num_hidden_layers}"
  num_heads: "{num_attention_heads}"
  mlp_ratio: "{(intermediate_size + 0.5) / hidden_size}"  # the class rounds the product down
  qkv_bias: "{qkv_bias}"
  num_classes: "{0 if head == 'base' else num_labels}"
differences:
  - when: layer_norm_eps != 1e-6
    says: flowvision's ViT defaults to a layer norm epsilon of 1e-06; the config asks for {layer_norm_eps}.
    remedy: Use MODEL_CLASSES["of"], or pass norm_layer=functools.partial(flow.nn.LayerNorm, eps={layer_norm_eps}).
    correction: epsilon
