# The networks that timm assembles from inverted residual blocks. Their classes take no plain arguments.
version: 1
extends: libraries/timm-classifier
builder: none
config:
  write:
    model_args: {bn_eps: "{epsilon}", pad_type: "{'same' if tf_padding else ''}"}
    pretrained_cfg: {first_conv: conv_stem, classifier: classifier}
  read:
    tf_padding: "architecture[:3] == 'tf_' if model_args.pad_type == null else model_args.pad_type == 'same'"
  refuse: {when: "model_args.pad_type not in [null, '', 'same']", says: "pad_type is neither empty nor same, which no other library can express."}
  inert: [model_args.bn_momentum]
  fixed:
    model_args: {block_args: null, num_features: null, stem_size: null, stem_kernel_size: 3, fix_stem: false, output_stride: 32,
      act_layer: null, aa_layer: null, se_layer: null, round_chs_fn: null, group_size: null}
