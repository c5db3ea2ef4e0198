# Made by `make manifests FAMILY=swin`.
confirmed_by: transformers 5.27.1, torch 2.13.0+cpu
how: from_pretrained took the file with no key missing or unexpected, and the class computed what transformers
  computes from the source. torch.load read the tensors.
cases:
  swin: {head: image-classification, back: 0fbed7}
  swin-base: {head: base, back: 304c16}
  swin-unbiased: {head: base, back: fc0acc}
  swin-padded: {head: base, back: da5e9e}
  swin-positions: {head: base, back: 2d482c}
  swin-epsilon: {head: base, back: da5e9e}
---
of: swin
classifier.: bias f4[3] 3b149e; weight f4[3,12] 65482e
swin.embeddings.norm.: bias f4[6] a47592; weight f4[6] fb4898
swin.embeddings.patch_embeddings.projection.: bias f4[6] c3fca2; weight f4[6,3,2,2] 6790fb
swin.encoder.layers.0.blocks.0.attention.output.dense.: bias f4[6] 53a662; weight f4[6,6] eae35c
swin.encoder.layers.0.blocks.0.attention.self.key.: bias f4[6] b36967; weight f4[6,6] a39e59
swin.encoder.layers.0.blocks.0.attention.self.query.: bias f4[6] 8a5101; weight f4[6,6] f46333
swin.encoder.layers.0.blocks.0.attention.self.: relative_position_bias_table f4[25,2] 1796d2
swin.encoder.layers.0.blocks.0.attention.self.value.: bias f4[6] 9e902e; weight f4[6,6] 15a0ad
swin.encoder.layers.0.blocks.0.intermediate.dense.: bias f4[15] 54a038; weight f4[15,6] cacc7b
swin.encoder.layers.0.blocks.0.layernorm_after.: bias f4[6] 13b90f; weight f4[6] 371a82
swin.encoder.layers.0.blocks.0.layernorm_before.: bias f4[6] 15716f; weight f4[6] 5bffb4
swin.encoder.layers.0.blocks.0.output.dense.: bias f4[6] cc57c0; weight f4[6,15] 8d4b74
swin.encoder.layers.0.blocks.1.attention.output.dense.: bias f4[6] 42e536; weight f4[6,6] 840852
swin.encoder.layers.0.blocks.1.attention.self.key.: bias f4[6] 95f1d6; weight f4[6,6] ac9fd7
swin.encoder.layers.0.blocks.1.attention.self.query.: bias f4[6] 5dccb8; weight f4[6,6] 0319f8
swin.encoder.layers.0.blocks.1.attention.self.: relative_position_bias_table f4[25,2] 57d0ed
swin.encoder.layers.0.blocks.1.attention.self.value.: bias f4[6] 1f9fb4; weight f4[6,6] b3bbc2
swin.encoder.layers.0.blocks.1.intermediate.dense.: bias f4[15] a9ef47; weight f4[15,6] aae412
swin.encoder.layers.0.blocks.1.layernorm_after.: bias f4[6] d924dc; weight f4[6] 087318
swin.encoder.layers.0.blocks.1.layernorm_before.: bias f4[6] c0c0f3; weight f4[6] 0ea5f5
swin.encoder.layers.0.blocks.1.output.dense.: bias f4[6] 2da020; weight f4[6,15] 06d5f1
swin.encoder.layers.0.downsample.norm.: bias f4[24] 6104ec; weight f4[24] 100c13
swin.encoder.layers.0.downsample.reduction.: weight f4[12,24] b1353e
swin.encoder.layers.1.blocks.0.attention.output.dense.: bias f4[12] 3ef7e3; weight f4[12,12] ab9d89
swin.encoder.layers.1.blocks.0.attention.self.key.: bias f4[12] fda2c6; weight f4[12,12] dfc078
swin.encoder.layers.1.blocks.0.attention.self.query.: bias f4[12] f71b09; weight f4[12,12] 066d22
swin.encoder.layers.1.blocks.0.attention.self.: relative_position_bias_table f4[25,3] 8d2f42
swin.encoder.layers.1.blocks.0.attention.self.value.: bias f4[12] 8c52c2; weight f4[12,12] 62a8b9
swin.encoder.layers.1.blocks.0.intermediate.dense.: bias f4[30] ee0306; weight f4[30,12] 08c5b8
swin.encoder.layers.1.blocks.0.layernorm_after.: bias f4[12] 8d314d; weight f4[12] c4349e
swin.encoder.layers.1.blocks.0.layernorm_before.: bias f4[12] b10f00; weight f4[12] 6b43c6
swin.encoder.layers.1.blocks.0.output.dense.: bias f4[12] 2b447a; weight f4[12,30] a9a9e3
swin.encoder.layers.1.blocks.1.attention.output.dense.: bias f4[12] 3f1de3; weight f4[12,12] e81392
swin.encoder.layers.1.blocks.1.attention.self.key.: bias f4[12] f41793; weight f4[12,12] c9dd20
swin.encoder.layers.1.blocks.1.attention.self.query.: bias f4[12] 68a8a2; weight f4[12,12] a49a03
swin.encoder.layers.1.blocks.1.attention.self.: relative_position_bias_table f4[25,3] d29662
swin.encoder.layers.1.blocks.1.attention.self.value.: bias f4[12] c0efe5; weight f4[12,12] c1e788
swin.encoder.layers.1.blocks.1.intermediate.dense.: bias f4[30] b38121; weight f4[30,12] 21d329
swin.encoder.layers.1.blocks.1.layernorm_after.: bias f4[12] ec515f; weight f4[12] c9b8bf
swin.encoder.layers.1.blocks.1.layernorm_before.: bias f4[12] 9849e8; weight f4[12] 009551
swin.encoder.layers.1.blocks.1.output.dense.: bias f4[12] 1faa40; weight f4[12,30] 073b6f
swin.layernorm.: bias f4[12] 635bc9; weight f4[12] dbf0c7
---
of: swin-base
embeddings.patch_embeddings.projection.: weight f4[6,3,1,1] 96e6b5
encoder.layers.0.blocks.0.attention.self.: relative_position_bias_table f4[25,1] 65eec4
encoder.layers.0.blocks.1.attention.self.: relative_position_bias_table f4[25,1] d2ae9b
encoder.layers.1.blocks.2.attention.output.dense.: bias f4[12] c96dd4; weight f4[12,12] 1a3688
encoder.layers.1.blocks.2.attention.self.key.: bias f4[12] e4fc61; weight f4[12,12] 010bd3
encoder.layers.1.blocks.2.attention.self.query.: bias f4[12] 379b78; weight f4[12,12] 7c4f32
encoder.layers.1.blocks.2.attention.self.: relative_position_bias_table f4[25,3] c19347
encoder.layers.1.blocks.2.attention.self.value.: bias f4[12] 67fcb9; weight f4[12,12] 1dce55
encoder.layers.1.blocks.2.intermediate.dense.: bias f4[30] f38858; weight f4[30,12] 6d8288
encoder.layers.1.blocks.2.layernorm_after.: bias f4[12] 1b4d0a; weight f4[12] eb4d56
encoder.layers.1.blocks.2.layernorm_before.: bias f4[12] 9fdf34; weight f4[12] eaaf8f
encoder.layers.1.blocks.2.output.dense.: bias f4[12] f03683; weight f4[12,30] d10d75
encoder.layers.1.downsample.norm.: bias f4[48] b29089; weight f4[48] 05e2a6
encoder.layers.1.downsample.reduction.: weight f4[24,48] 51095d
encoder.layers.2.blocks.0.attention.output.dense.: bias f4[24] e9f6ea; weight f4[24,24] 8127ac
encoder.layers.2.blocks.0.attention.self.key.: bias f4[24] b0f8a0; weight f4[24,24] 18dc97
encoder.layers.2.blocks.0.attention.self.query.: bias f4[24] c28d2d; weight f4[24,24] 8d7d9d
encoder.layers.2.blocks.0.attention.self.: relative_position_bias_table f4[25,2] a01474
encoder.layers.2.blocks.0.attention.self.value.: bias f4[24] 3c1301; weight f4[24,24] 22e73e
encoder.layers.2.blocks.0.intermediate.dense.: bias f4[60] 8fec2f; weight f4[60,24] a5d0e3
encoder.layers.2.blocks.0.layernorm_after.: bias f4[24] 47dae9; weight f4[24] 562396
encoder.layers.2.blocks.0.layernorm_before.: bias f4[24] 3beebf; weight f4[24] ca1098
encoder.layers.2.blocks.0.output.dense.: bias f4[24] 1845c8; weight f4[24,60] be4f31
layernorm.: bias f4[24] 09c3d9; weight f4[24] 960678
---
of: swin-base swin-padded swin-positions swin-epsilon
encoder.layers.0.blocks.0.attention.self.key.: bias f4[6] 73575e
encoder.layers.0.blocks.0.attention.self.query.: bias f4[6] 143080
encoder.layers.0.blocks.0.attention.self.value.: bias f4[6] 76565f
encoder.layers.0.blocks.1.attention.self.key.: bias f4[6] 97c036
encoder.layers.0.blocks.1.attention.self.query.: bias f4[6] 726c3d
encoder.layers.0.blocks.1.attention.self.value.: bias f4[6] b1b550
encoder.layers.1.blocks.0.attention.self.key.: bias f4[12] ba6d0d
encoder.layers.1.blocks.0.attention.self.query.: bias f4[12] 28ad22
encoder.layers.1.blocks.0.attention.self.: relative_position_bias_table f4[25,3] 0c62f5
encoder.layers.1.blocks.0.attention.self.value.: bias f4[12] f489f2
encoder.layers.1.blocks.1.attention.self.key.: bias f4[12] dc3d5d
encoder.layers.1.blocks.1.attention.self.query.: bias f4[12] 91a7da
encoder.layers.1.blocks.1.attention.self.: relative_position_bias_table f4[25,3] bef43c
encoder.layers.1.blocks.1.attention.self.value.: bias f4[12] 2fcd21
---
of: swin-base swin-unbiased swin-padded swin-positions swin-epsilon
embeddings.norm.: bias f4[6] bdec90; weight f4[6] 3a6163
embeddings.patch_embeddings.projection.: bias f4[6] 111846
encoder.layers.0.blocks.0.attention.output.dense.: bias f4[6] a3ee31; weight f4[6,6] ff7821
encoder.layers.0.blocks.0.attention.self.key.: weight f4[6,6] 4374c4
encoder.layers.0.blocks.0.attention.self.query.: weight f4[6,6] f39664
encoder.layers.0.blocks.0.attention.self.value.: weight f4[6,6] a32a5d
encoder.layers.0.blocks.0.intermediate.dense.: bias f4[15] 57bcc4; weight f4[15,6] 1ccdad
encoder.layers.0.blocks.0.layernorm_after.: bias f4[6] 4d44c2; weight f4[6] 0317aa
encoder.layers.0.blocks.0.layernorm_before.: bias f4[6] fa8902; weight f4[6] e7e3d1
encoder.layers.0.blocks.0.output.dense.: bias f4[6] 8f096c; weight f4[6,15] d0f5ad
encoder.layers.0.blocks.1.attention.output.dense.: bias f4[6] 3fc6e5; weight f4[6,6] 426fb1
encoder.layers.0.blocks.1.attention.self.key.: weight f4[6,6] a1231f
encoder.layers.0.blocks.1.attention.self.query.: weight f4[6,6] a22dd3
encoder.layers.0.blocks.1.attention.self.value.: weight f4[6,6] 6b4cd1
encoder.layers.0.blocks.1.intermediate.dense.: bias f4[15] 17dedb; weight f4[15,6] 3e7788
encoder.layers.0.blocks.1.layernorm_after.: bias f4[6] cd7853; weight f4[6] 87d7d5
encoder.layers.0.blocks.1.layernorm_before.: bias f4[6] 5fce46; weight f4[6] 6a9f06
encoder.layers.0.blocks.1.output.dense.: bias f4[6] 4d6b87; weight f4[6,15] d39f97
encoder.layers.0.downsample.norm.: bias f4[24] f7073d; weight f4[24] bacd6f
encoder.layers.0.downsample.reduction.: weight f4[12,24] d47991
encoder.layers.1.blocks.0.attention.output.dense.: bias f4[12] f2323b; weight f4[12,12] e19899
encoder.layers.1.blocks.0.attention.self.key.: weight f4[12,12] 3742d3
encoder.layers.1.blocks.0.attention.self.query.: weight f4[12,12] a2fad3
encoder.layers.1.blocks.0.attention.self.value.: weight f4[12,12] 2a2376
encoder.layers.1.blocks.0.intermediate.dense.: bias f4[30] c8806f; weight f4[30,12] c0d5bb
encoder.layers.1.blocks.0.layernorm_after.: bias f4[12] 7685e2; weight f4[12] 85201f
encoder.layers.1.blocks.0.layernorm_before.: bias f4[12] 40e903; weight f4[12] 26e7ed
encoder.layers.1.blocks.0.output.dense.: bias f4[12] f27884; weight f4[12,30] 8d6342
encoder.layers.1.blocks.1.attention.output.dense.: bias f4[12] 9adcf7; weight f4[12,12] 2680e6
encoder.layers.1.blocks.1.attention.self.key.: weight f4[12,12] 16a69e
encoder.layers.1.blocks.1.attention.self.query.: weight f4[12,12] c369b2
encoder.layers.1.blocks.1.attention.self.value.: weight f4[12,12] 3d01c6
encoder.layers.1.blocks.1.intermediate.dense.: bias f4[30] 44aa62; weight f4[30,12] a130f8
encoder.layers.1.blocks.1.layernorm_after.: bias f4[12] 969165; weight f4[12] fd59e1
encoder.layers.1.blocks.1.layernorm_before.: bias f4[12] ed9340; weight f4[12] 4089ae
encoder.layers.1.blocks.1.output.dense.: bias f4[12] 218c3c; weight f4[12,30] 44ffef
---
of: swin-padded swin-positions swin-epsilon
embeddings.patch_embeddings.projection.: weight f4[6,3,2,2] 0074f7
encoder.layers.0.blocks.0.attention.self.: relative_position_bias_table f4[25,2] 1a6286
encoder.layers.0.blocks.1.attention.self.: relative_position_bias_table f4[25,2] 310139
---
of: swin-positions
embeddings.: position_embeddings f4[1,36,6] 22e620
---
of: swin-unbiased
embeddings.patch_embeddings.projection.: weight f4[6,2,2,2] 7bd792
encoder.layers.0.blocks.0.attention.self.: relative_position_bias_table f4[49,2] 564069
encoder.layers.0.blocks.1.attention.self.: relative_position_bias_table f4[49,2] d95bd6
encoder.layers.1.blocks.0.attention.self.: relative_position_bias_table f4[49,3] e9a694
encoder.layers.1.blocks.1.attention.self.: relative_position_bias_table f4[49,3] 4b8fa1
---
of: swin-unbiased swin-padded swin-positions swin-epsilon
layernorm.: bias f4[12] d60935; weight f4[12] dff4ca
