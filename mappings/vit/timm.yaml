version: 1
extends: libraries/timm-vit
framework: pt
folder: {weights: pytorch_model.bin}
heads: {base: &class timm.models.vision_transformer.VisionTransformer, image-classification: *class}
arguments: &arguments {img_size: "{image_size}", patch_size: "{patch_size}", in_chans: "{num_channels}", embed_dim: "{hidden_size}", depth: "{num_hidden_layers}",
  num_heads: "{num_attention_heads}", mlp_ratio: "{(intermediate_size + 0.5) / hidden_size}", qkv_bias: "{qkv_bias}", num_classes: "{0 if head == 'base' else num_labels}"}
config:
  keep: false
  when: "architecture and architecture[:4] == 'vit_'"
  write: {architecture: vit_base_patch16_224, num_classes: "{0 if head == 'base' else num_labels}", model_args: *arguments, pretrained_cfg: {first_conv: patch_embed.proj, classifier: head}}
  read:
    hidden_size: "model_args.embed_dim or {'tiny': 192, 'small': 384, 'base': 768, 'large': 1024}[architecture[4:-12]]"
    num_attention_heads: "model_args.num_heads or {'tiny': 3, 'small': 6, 'base': 12, 'large': 16}[architecture[4:-12]]"
    num_hidden_layers: "model_args.depth or (24 if 'large' in architecture else 12)"
    patch_size: "first(model_args.patch_size) or {'14': 14, '16': 16, '32': 32}[architecture[-6:-4]]"
    image_size: "first(model_args.img_size) or (pretrained_cfg.input_size[1] if pretrained_cfg.fixed_input_size else 224)"
    num_channels: "model_args.in_chans or first(pretrained_cfg.input_size)"
    layer_norm_eps: "1e-6"
  refuse:
    - when: "architecture[4:-12] not in ['tiny', 'small', 'base', 'large'] or architecture[-12:-4] not in ['_patch14', '_patch16', '_patch32'] or architecture[-3:] not in ['224', '384']"
      says: architecture is a variant of ViT that is not translated. If it computes as the plain one does, describe it with --config.
    - when: "model_args.img_size not in [first(model_args.img_size), [first(model_args.img_size), first(model_args.img_size)]]"
      says: img_size is not square, which is not translated.
  inert: [pretrained_cfg, num_features, label_names, label_descriptions, model_args.drop_rate, model_args.pos_drop_rate, model_args.patch_drop_rate,
    model_args.proj_drop_rate, model_args.attn_drop_rate, model_args.drop_path_rate, model_args.weight_init, model_args.fix_init, model_args.device, model_args.dtype]
  fixed:
    global_pool: [token, null]
    model_args: {global_pool: token, qk_norm: false, scale_attn_norm: false, scale_mlp_norm: false, proj_bias: true, init_values: null, class_token: true, pos_embed: learn,
      no_embed_class: false, reg_tokens: 0, pre_norm: false, final_norm: true, fc_norm: [false, null], pool_include_prefix: false, dynamic_img_size: false, dynamic_img_pad: false,
      embed_layer: null, embed_norm_layer: null, norm_layer: null, act_layer: [gelu, null], block_fn: null, mlp_layer: null, attn_layer: null}
differences:
  - when: layer_norm_eps != 1e-6
    says: timm's ViT defaults to a layer norm epsilon of 1e-06; the config asks for {layer_norm_eps}.
    remedy: Pass norm_layer=functools.partial(torch.nn.LayerNorm, eps={layer_norm_eps}) to timm.
    correction: epsilon
