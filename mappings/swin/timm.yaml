version: 1
extends: libraries/microsoft-swin
framework: pt
folder: {weights: pytorch_model.bin}
heads: {base: &class timm.models.swin_transformer.SwinTransformer, image-classification: *class}
arguments: &arguments
  {img_size: "{image_size}", patch_size: "{patch_size}", in_chans: "{num_channels}", embed_dim: "{embed_dim}", depths: "{depths}",
   num_heads: "{num_heads}", window_size: "{window_size}", mlp_ratio: "{mlp_ratio}", qkv_bias: "{qkv_bias}",
   num_classes: "{0 if head == 'base' else num_labels}"}
config:
  keep: false
  when: "architecture and architecture[:5] == 'swin_'"
  write:
    {architecture: swin_tiny_patch4_window7_224, num_classes: "{0 if head == 'base' else num_labels}", model_args: *arguments,
     pretrained_cfg: {first_conv: patch_embed.proj, classifier: head.fc}}
  read:
    embed_dim: "model_args.embed_dim or (128 if 'base' in architecture else 192 if 'large' in architecture else 96)"
    depths: "model_args.depths or [2, 2, 6 if 'tiny' in architecture else 18, 2]"
    num_heads: "model_args.num_heads or ([4, 8, 16, 32] if 'base' in architecture else [6, 12, 24, 48] if 'large' in architecture else [3, 6, 12, 24])"
    window_size: "model_args.window_size or (12 if 'window12' in architecture else 7)"
    image_size: "first(model_args.img_size) or (pretrained_cfg.input_size[1] if pretrained_cfg.fixed_input_size else 224)"
    num_channels: "model_args.in_chans or first(pretrained_cfg.input_size)"
  refuse:
    - when: "'_patch4_window' not in architecture"
      says: architecture is a variant of Swin that is not translated.
    - when: >-
        model_args.img_size not in [first(model_args.img_size), [first(model_args.img_size), first(model_args.img_size)]]
        or not model_args.img_size and pretrained_cfg.fixed_input_size and pretrained_cfg.input_size[1] != pretrained_cfg.input_size[2]
      says: img_size is not square, which is not translated.
    - when: >-
        (first(model_args.img_size) or (pretrained_cfg.input_size[1] if pretrained_cfg.fixed_input_size else 224))
        % ((first(model_args.patch_size) or 4) * (first(model_args.window_size) or (12 if 'window12' in architecture else 7))
        * [1, 2, 4, 8, 16, 32][len(model_args.depths or [2, 2, 6, 2]) - 1])
      says: Under its img_size, patch_size, window_size and depths, timm pads or shrinks the windows in a way that other libraries do not.
  inert: [pretrained_cfg, num_features, label_names, label_descriptions, model_args.drop_rate, model_args.proj_drop_rate, model_args.attn_drop_rate,
    model_args.drop_path_rate, model_args.weight_init, model_args.strict_img_size, model_args.dynamic_img_size, model_args.device, model_args.dtype]
  fixed:
    global_pool: [avg, null]
    model_args: {global_pool: avg, head_dim: null, always_partition: false, embed_layer: null, norm_layer: null}
refuse: {setting: use_absolute_embeddings}
rules:
  # It merges patches at the start of a stage, and not at the end of the one before.
  - rename: {"encoder.layers.{s}.downsample.{*}": "layers.{s + 1}.downsample.{*}", classifier: head.fc}
