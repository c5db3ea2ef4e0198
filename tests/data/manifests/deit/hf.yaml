# Made by `make manifests FAMILY=deit`.
confirmed_by: transformers 5.27.1, torch 2.13.0+cpu
how: from_pretrained took the file with no key missing or unexpected, and the class computed what transformers
  computes from the source. torch.load read the tensors.
cases:
  deit: {head: distilled-image-classification, back: 2bf81d}
  deit-image-classification: {head: image-classification, back: '474133'}
  deit-base: {head: base, back: ae6291}
  deit-unbiased: {head: distilled-image-classification, back: 988d25}
---
of: deit deit-image-classification
deit.encoder.layer.0.attention.attention.key.: bias f4[12] df4f00
deit.encoder.layer.0.attention.attention.query.: bias f4[12] 011302
deit.encoder.layer.0.attention.attention.value.: bias f4[12] 024938
deit.encoder.layer.1.attention.attention.key.: bias f4[12] 841a44
deit.encoder.layer.1.attention.attention.query.: bias f4[12] 6e1947
deit.encoder.layer.1.attention.attention.value.: bias f4[12] 6cca7c
---
of: deit deit-image-classification deit-unbiased
deit.embeddings.: cls_token f4[1,1,12] 74bd93; distillation_token f4[1,1,12] 7a6df2; position_embeddings f4[1,11,12] 54cebb
deit.embeddings.patch_embeddings.projection.: bias f4[12] f53e88; weight f4[12,3,4,4] 04aefc
deit.encoder.layer.0.attention.attention.key.: weight f4[12,12] ebce3c
deit.encoder.layer.0.attention.attention.query.: weight f4[12,12] a28812
deit.encoder.layer.0.attention.attention.value.: weight f4[12,12] 237c2e
deit.encoder.layer.0.attention.output.dense.: bias f4[12] 87c123; weight f4[12,12] 337274
deit.encoder.layer.0.intermediate.dense.: bias f4[20] 504155; weight f4[20,12] 3eaeb7
deit.encoder.layer.0.layernorm_after.: bias f4[12] ad9df7; weight f4[12] 945494
deit.encoder.layer.0.layernorm_before.: bias f4[12] f1e7b2; weight f4[12] 2a6ee2
deit.encoder.layer.0.output.dense.: bias f4[12] e944d6; weight f4[12,20] 38a6d4
deit.encoder.layer.1.attention.attention.key.: weight f4[12,12] 80061d
deit.encoder.layer.1.attention.attention.query.: weight f4[12,12] 7cbc8a
deit.encoder.layer.1.attention.attention.value.: weight f4[12,12] e50049
deit.encoder.layer.1.attention.output.dense.: bias f4[12] ee4cf7; weight f4[12,12] a48f77
deit.encoder.layer.1.intermediate.dense.: bias f4[20] a660d3; weight f4[20,12] c146d9
deit.encoder.layer.1.layernorm_after.: bias f4[12] 101fc9; weight f4[12] 043ac2
deit.encoder.layer.1.layernorm_before.: bias f4[12] 620bfd; weight f4[12] 41c5c4
deit.encoder.layer.1.output.dense.: bias f4[12] 538055; weight f4[12,20] 3f6040
deit.layernorm.: bias f4[12] 7f665d; weight f4[12] 442a3a
---
of: deit deit-unbiased
cls_classifier.: bias f4[3] db9dae; weight f4[3,12] aecbde
distillation_classifier.: bias f4[3] 58f8ef; weight f4[3,12] ec38e1
---
of: deit-base
embeddings.: cls_token f4[1,1,12] 8ad5e7; distillation_token f4[1,1,12] d2ca9b; position_embeddings f4[1,11,12] 8def4c
embeddings.patch_embeddings.projection.: bias f4[12] 26db00; weight f4[12,2,4,4] 6ec40c
encoder.layer.0.attention.attention.key.: bias f4[12] 39df97; weight f4[12,12] 9d129a
encoder.layer.0.attention.attention.query.: bias f4[12] 85f753; weight f4[12,12] 050352
encoder.layer.0.attention.attention.value.: bias f4[12] 8f0274; weight f4[12,12] 8cd111
encoder.layer.0.attention.output.dense.: bias f4[12] 359aae; weight f4[12,12] e34f66
encoder.layer.0.intermediate.dense.: bias f4[20] e00fa4; weight f4[20,12] b271ec
encoder.layer.0.layernorm_after.: bias f4[12] 5aa0b8; weight f4[12] edb19e
encoder.layer.0.layernorm_before.: bias f4[12] a43577; weight f4[12] f4b3de
encoder.layer.0.output.dense.: bias f4[12] 9520f1; weight f4[12,20] 0c11e4
encoder.layer.1.attention.attention.key.: bias f4[12] 57426f; weight f4[12,12] ac45dc
encoder.layer.1.attention.attention.query.: bias f4[12] 3e3bfd; weight f4[12,12] 8202e4
encoder.layer.1.attention.attention.value.: bias f4[12] e0a147; weight f4[12,12] d66a41
encoder.layer.1.attention.output.dense.: bias f4[12] 7a4ecd; weight f4[12,12] 03d42c
encoder.layer.1.intermediate.dense.: bias f4[20] bab5ea; weight f4[20,12] 94ed61
encoder.layer.1.layernorm_after.: bias f4[12] c69b93; weight f4[12] 416b15
encoder.layer.1.layernorm_before.: bias f4[12] 5fae70; weight f4[12] 51e9b6
encoder.layer.1.output.dense.: bias f4[12] 6703f6; weight f4[12,20] 71d25c
layernorm.: bias f4[12] d60935; weight f4[12] dff4ca
pooler.dense.: bias f4[12] bad3f2; weight f4[12,12] 9f1f7c
---
of: deit-image-classification
classifier.: bias f4[3] 3b149e; weight f4[3,12] 65482e
