# Where mindone has no processor of its own, its AutoImageProcessor takes transformers 4's.
version: 1
extends: transformers4
image:
  classes:
    # It finds these only if the file names them.
    ViT: {families: []}
    ConvNext: {families: [convnext, convnextv2, cvt]}
generation:
  differences:
    - when: penalty_alpha or num_beam_groups or dola_layers or force_words_ids
      only_in_output: true
      says: mindone's generate() cannot honour penalty_alpha, num_beam_groups, dola_layers or force_words_ids.
