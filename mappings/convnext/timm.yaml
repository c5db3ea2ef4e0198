version: 1
extends: libraries/timm-classifier
heads: {base: &class timm.models.convnext.ConvNeXt, image-classification: *class}
arguments:
  {in_chans: "{num_channels}", num_classes: "{0 if head == 'base' else num_labels}", depths: "{depths}", dims: "{hidden_sizes}",
   patch_size: "{patch_size}", ls_init_value: "{layer_scale_init_value or null}", conv_mlp: "{conv_mlp}"}
config:
  when: "architecture and architecture[:9] == 'convnext_'"
  write:
    architecture: convnext_tiny
    model_args: {depths: "{depths}", dims: "{hidden_sizes}", patch_size: "{patch_size}", ls_init_value: "{layer_scale_init_value or null}", conv_mlp: "{conv_mlp}"}
    pretrained_cfg: {first_conv: stem.0, classifier: head.fc}
  read:
    image_size: "pretrained_cfg.input_size and pretrained_cfg.input_size[1]"
    depths: >-
      model_args.depths or {'atto': [2, 2, 6, 2], 'femto': [2, 2, 6, 2], 'pico': [2, 2, 6, 2], 'nano': [2, 2, 8, 2], 'tiny': [3, 3, 9, 3],
      'small': [3, 3, 27, 3], 'base': [3, 3, 27, 3], 'large': [3, 3, 27, 3], 'xlarge': [3, 3, 27, 3]}[architecture[9:]]
    hidden_sizes: >-
      model_args.dims or [factor * {'atto': 40, 'femto': 48, 'pico': 64, 'nano': 80, 'tiny': 96, 'small': 96, 'base': 128,
      'large': 192, 'xlarge': 256}[architecture[9:]] for factor in [1, 2, 4, 8]]
    conv_mlp: "architecture[9:] in ['atto', 'femto', 'pico', 'nano'] if model_args.conv_mlp == null else model_args.conv_mlp"
    layer_scale_init_value: model_args.ls_init_value or 1e-6
    layer_norm_eps: "1e-6"
  refuse:
    - when: "architecture[9:] not in ['atto', 'femto', 'pico', 'nano', 'tiny', 'small', 'base', 'large', 'xlarge']"
      says: architecture is a variant of ConvNeXt that other libraries' classes do not compute.
    - {when: "model_args.patch_size and model_args.patch_size not in [3, 4]", says: "patch_size changes timm's strides, as it does in no other library."}
  inert: [model_args.head_init_scale]
  fixed:
    model_args: {output_stride: 32, kernel_sizes: 7, stem_type: patch, head_norm_first: false, head_hidden_size: null, conv_bias: true,
      use_grn: false, act_layer: gelu, norm_eps: [null, 1e-6]}
refuse: {setting: patch_size, when: "patch_size not in [3, 4]"}
differences:
  - when: layer_norm_eps != 1e-6
    says: In timm's ConvNeXt the last norm's epsilon is 1e-06; the config asks for {layer_norm_eps}.
    remedy: Set its head.norm.eps.
    correction: epsilon
    layer: head.norm
rules:
  - rename: {embeddings.patch_embeddings: stem.0, embeddings.layernorm: stem.1, layernorm: head.norm, classifier: head.fc}
  - {from: "encoder.stages.{s}.downsampling_layer.{k}", to: "stages.{s}.downsample.{k}"}
  - from: "encoder.stages.{s}.layers.{b}."
    to: "stages.{s}.blocks.{b}."
    rename: {dwconv: conv_dw, layernorm: norm, layer_scale_parameter: gamma}
    rules:
      - {from: "pwconv{k}", to: "mlp.fc{k}", when: conv_mlp, ops: {weight: [{reshape: {axis: 2, from: [], to: [1, 1]}}]}}
      - {from: "pwconv{k}", to: "mlp.fc{k}"}
