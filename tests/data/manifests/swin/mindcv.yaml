# Made by `make manifests FAMILY=swin`.
confirmed_by: mindcv 0.3.0, mindspore 2.10.0
how: The library's class took the file, with exactly its own names and shapes, and computed what transformers
  computes from the source. mindspore.load_checkpoint read the tensors.
cases:
  swin: {head: image-classification, back: 0fbed7, remedies: epsilon tanh_gelu}
  swin-base: {head: base, back: 304c16, remedies: epsilon tanh_gelu}
  swin-unbiased: {head: base, back: fc0acc, remedies: epsilon tanh_gelu}
---
of: swin
classifier.: bias f4[3] 3b149e; weight f4[3,12] 65482e
layers.0.blocks.0.attn.k.: bias f4[6] b36967; weight f4[6,6] a39e59
layers.0.blocks.0.attn.proj.: bias f4[6] 53a662; weight f4[6,6] eae35c
layers.0.blocks.0.attn.q.: bias f4[6] 8a5101; weight f4[6,6] f46333
layers.0.blocks.0.attn.relative_bias.: relative_position_bias_table f4[25,2] 1796d2
layers.0.blocks.0.attn.v.: bias f4[6] 9e902e; weight f4[6,6] 15a0ad
layers.0.blocks.0.mlp.fc1.: bias f4[15] 54a038; weight f4[15,6] cacc7b
layers.0.blocks.0.mlp.fc2.: bias f4[6] cc57c0; weight f4[6,15] 8d4b74
layers.0.blocks.0.norm1.: beta f4[6] 15716f; gamma f4[6] 5bffb4
layers.0.blocks.0.norm2.: beta f4[6] 13b90f; gamma f4[6] 371a82
layers.0.blocks.1.attn.k.: bias f4[6] 95f1d6; weight f4[6,6] ac9fd7
layers.0.blocks.1.attn.proj.: bias f4[6] 42e536; weight f4[6,6] 840852
layers.0.blocks.1.attn.q.: bias f4[6] 5dccb8; weight f4[6,6] 0319f8
layers.0.blocks.1.attn.relative_bias.: relative_position_bias_table f4[25,2] 57d0ed
layers.0.blocks.1.attn.v.: bias f4[6] 1f9fb4; weight f4[6,6] b3bbc2
layers.0.blocks.1.: attn_mask f4[1,4,1,9,9] 366f49
layers.0.blocks.1.mlp.fc1.: bias f4[15] a9ef47; weight f4[15,6] aae412
layers.0.blocks.1.mlp.fc2.: bias f4[6] 2da020; weight f4[6,15] 06d5f1
layers.0.blocks.1.norm1.: beta f4[6] c0c0f3; gamma f4[6] 0ea5f5
layers.0.blocks.1.norm2.: beta f4[6] d924dc; gamma f4[6] 087318
layers.0.downsample.norm.: beta f4[24] 6104ec; gamma f4[24] 100c13
layers.0.downsample.reduction.: weight f4[12,24] b1353e
layers.1.blocks.0.attn.k.: bias f4[12] fda2c6; weight f4[12,12] dfc078
layers.1.blocks.0.attn.proj.: bias f4[12] 3ef7e3; weight f4[12,12] ab9d89
layers.1.blocks.0.attn.q.: bias f4[12] f71b09; weight f4[12,12] 066d22
layers.1.blocks.0.attn.relative_bias.: relative_position_bias_table f4[25,3] 8d2f42
layers.1.blocks.0.attn.v.: bias f4[12] 8c52c2; weight f4[12,12] 62a8b9
layers.1.blocks.0.mlp.fc1.: bias f4[30] ee0306; weight f4[30,12] 08c5b8
layers.1.blocks.0.mlp.fc2.: bias f4[12] 2b447a; weight f4[12,30] a9a9e3
layers.1.blocks.0.norm1.: beta f4[12] b10f00; gamma f4[12] 6b43c6
layers.1.blocks.0.norm2.: beta f4[12] 8d314d; gamma f4[12] c4349e
layers.1.blocks.1.attn.k.: bias f4[12] f41793; weight f4[12,12] c9dd20
layers.1.blocks.1.attn.proj.: bias f4[12] 3f1de3; weight f4[12,12] e81392
layers.1.blocks.1.attn.q.: bias f4[12] 68a8a2; weight f4[12,12] a49a03
layers.1.blocks.1.attn.relative_bias.: relative_position_bias_table f4[25,3] d29662
layers.1.blocks.1.attn.v.: bias f4[12] c0efe5; weight f4[12,12] c1e788
layers.1.blocks.1.mlp.fc1.: bias f4[30] b38121; weight f4[30,12] 21d329
layers.1.blocks.1.mlp.fc2.: bias f4[12] 1faa40; weight f4[12,30] 073b6f
layers.1.blocks.1.norm1.: beta f4[12] 9849e8; gamma f4[12] 009551
layers.1.blocks.1.norm2.: beta f4[12] ec515f; gamma f4[12] c9b8bf
norm.: beta f4[12] 635bc9; gamma f4[12] dbf0c7
patch_embed.norm.: beta f4[6] a47592; gamma f4[6] fb4898
patch_embed.proj.: bias f4[6] c3fca2; weight f4[6,3,2,2] 6790fb
---
of: swin swin-base
layers.0.blocks.0.attn.relative_bias.: index f4[81,25] 6a8805
layers.0.blocks.1.attn.relative_bias.: index f4[81,25] 6a8805
layers.1.blocks.0.attn.relative_bias.: index f4[81,25] 6a8805
layers.1.blocks.1.attn.relative_bias.: index f4[81,25] 6a8805
---
of: swin-base
layers.0.blocks.0.attn.k.: bias f4[6] 73575e
layers.0.blocks.0.attn.q.: bias f4[6] 143080
layers.0.blocks.0.attn.relative_bias.: relative_position_bias_table f4[25,1] 65eec4
layers.0.blocks.0.attn.v.: bias f4[6] 76565f
layers.0.blocks.1.attn.k.: bias f4[6] 97c036
layers.0.blocks.1.attn.q.: bias f4[6] 726c3d
layers.0.blocks.1.attn.relative_bias.: relative_position_bias_table f4[25,1] d2ae9b
layers.0.blocks.1.attn.v.: bias f4[6] b1b550
layers.0.blocks.1.: attn_mask f4[1,144,1,9,9] 27c2f1
layers.1.blocks.0.attn.k.: bias f4[12] ba6d0d
layers.1.blocks.0.attn.q.: bias f4[12] 28ad22
layers.1.blocks.0.attn.relative_bias.: relative_position_bias_table f4[25,3] 0c62f5
layers.1.blocks.0.attn.v.: bias f4[12] f489f2
layers.1.blocks.1.attn.k.: bias f4[12] dc3d5d
layers.1.blocks.1.attn.q.: bias f4[12] 91a7da
layers.1.blocks.1.attn.relative_bias.: relative_position_bias_table f4[25,3] bef43c
layers.1.blocks.1.attn.v.: bias f4[12] 2fcd21
layers.1.blocks.1.: attn_mask f4[1,36,1,9,9] e4f14f
layers.1.blocks.2.attn.k.: bias f4[12] e4fc61; weight f4[12,12] 010bd3
layers.1.blocks.2.attn.proj.: bias f4[12] c96dd4; weight f4[12,12] 1a3688
layers.1.blocks.2.attn.q.: bias f4[12] 379b78; weight f4[12,12] 7c4f32
layers.1.blocks.2.attn.relative_bias.: index f4[81,25] 6a8805; relative_position_bias_table f4[25,3] c19347
layers.1.blocks.2.attn.v.: bias f4[12] 67fcb9; weight f4[12,12] 1dce55
layers.1.blocks.2.mlp.fc1.: bias f4[30] f38858; weight f4[30,12] 6d8288
layers.1.blocks.2.mlp.fc2.: bias f4[12] f03683; weight f4[12,30] d10d75
layers.1.blocks.2.norm1.: beta f4[12] 9fdf34; gamma f4[12] eaaf8f
layers.1.blocks.2.norm2.: beta f4[12] 1b4d0a; gamma f4[12] eb4d56
layers.1.downsample.norm.: beta f4[48] b29089; gamma f4[48] 05e2a6
layers.1.downsample.reduction.: weight f4[24,48] 51095d
layers.2.blocks.0.attn.k.: bias f4[24] b0f8a0; weight f4[24,24] 18dc97
layers.2.blocks.0.attn.proj.: bias f4[24] e9f6ea; weight f4[24,24] 8127ac
layers.2.blocks.0.attn.q.: bias f4[24] c28d2d; weight f4[24,24] 8d7d9d
layers.2.blocks.0.attn.relative_bias.: index f4[81,25] 6a8805; relative_position_bias_table f4[25,2] a01474
layers.2.blocks.0.attn.v.: bias f4[24] 3c1301; weight f4[24,24] 22e73e
layers.2.blocks.0.mlp.fc1.: bias f4[60] 8fec2f; weight f4[60,24] a5d0e3
layers.2.blocks.0.mlp.fc2.: bias f4[24] 1845c8; weight f4[24,60] be4f31
layers.2.blocks.0.norm1.: beta f4[24] 3beebf; gamma f4[24] ca1098
layers.2.blocks.0.norm2.: beta f4[24] 47dae9; gamma f4[24] 562396
norm.: beta f4[24] 09c3d9; gamma f4[24] 960678
patch_embed.proj.: weight f4[6,3,1,1] 96e6b5
---
of: swin-base swin-unbiased
layers.0.blocks.0.attn.k.: weight f4[6,6] 4374c4
layers.0.blocks.0.attn.proj.: bias f4[6] a3ee31; weight f4[6,6] ff7821
layers.0.blocks.0.attn.q.: weight f4[6,6] f39664
layers.0.blocks.0.attn.v.: weight f4[6,6] a32a5d
layers.0.blocks.0.mlp.fc1.: bias f4[15] 57bcc4; weight f4[15,6] 1ccdad
layers.0.blocks.0.mlp.fc2.: bias f4[6] 8f096c; weight f4[6,15] d0f5ad
layers.0.blocks.0.norm1.: beta f4[6] fa8902; gamma f4[6] e7e3d1
layers.0.blocks.0.norm2.: beta f4[6] 4d44c2; gamma f4[6] 0317aa
layers.0.blocks.1.attn.k.: weight f4[6,6] a1231f
layers.0.blocks.1.attn.proj.: bias f4[6] 3fc6e5; weight f4[6,6] 426fb1
layers.0.blocks.1.attn.q.: weight f4[6,6] a22dd3
layers.0.blocks.1.attn.v.: weight f4[6,6] 6b4cd1
layers.0.blocks.1.mlp.fc1.: bias f4[15] 17dedb; weight f4[15,6] 3e7788
layers.0.blocks.1.mlp.fc2.: bias f4[6] 4d6b87; weight f4[6,15] d39f97
layers.0.blocks.1.norm1.: beta f4[6] 5fce46; gamma f4[6] 6a9f06
layers.0.blocks.1.norm2.: beta f4[6] cd7853; gamma f4[6] 87d7d5
layers.0.downsample.norm.: beta f4[24] f7073d; gamma f4[24] bacd6f
layers.0.downsample.reduction.: weight f4[12,24] d47991
layers.1.blocks.0.attn.k.: weight f4[12,12] 3742d3
layers.1.blocks.0.attn.proj.: bias f4[12] f2323b; weight f4[12,12] e19899
layers.1.blocks.0.attn.q.: weight f4[12,12] a2fad3
layers.1.blocks.0.attn.v.: weight f4[12,12] 2a2376
layers.1.blocks.0.mlp.fc1.: bias f4[30] c8806f; weight f4[30,12] c0d5bb
layers.1.blocks.0.mlp.fc2.: bias f4[12] f27884; weight f4[12,30] 8d6342
layers.1.blocks.0.norm1.: beta f4[12] 40e903; gamma f4[12] 26e7ed
layers.1.blocks.0.norm2.: beta f4[12] 7685e2; gamma f4[12] 85201f
layers.1.blocks.1.attn.k.: weight f4[12,12] 16a69e
layers.1.blocks.1.attn.proj.: bias f4[12] 9adcf7; weight f4[12,12] 2680e6
layers.1.blocks.1.attn.q.: weight f4[12,12] c369b2
layers.1.blocks.1.attn.v.: weight f4[12,12] 3d01c6
layers.1.blocks.1.mlp.fc1.: bias f4[30] 44aa62; weight f4[30,12] a130f8
layers.1.blocks.1.mlp.fc2.: bias f4[12] 218c3c; weight f4[12,30] 44ffef
layers.1.blocks.1.norm1.: beta f4[12] ed9340; gamma f4[12] 4089ae
layers.1.blocks.1.norm2.: beta f4[12] 969165; gamma f4[12] fd59e1
patch_embed.norm.: beta f4[6] bdec90; gamma f4[6] 3a6163
patch_embed.proj.: bias f4[6] 111846
---
of: swin-unbiased
layers.0.blocks.0.attn.relative_bias.: index f4[256,49] d282fa; relative_position_bias_table f4[49,2] 564069
layers.0.blocks.1.attn.relative_bias.: index f4[256,49] d282fa; relative_position_bias_table f4[49,2] d95bd6
layers.0.blocks.1.: attn_mask f4[1,4,1,16,16] dab04a
layers.1.blocks.0.attn.relative_bias.: index f4[256,49] d282fa; relative_position_bias_table f4[49,3] e9a694
layers.1.blocks.1.attn.relative_bias.: index f4[256,49] d282fa; relative_position_bias_table f4[49,3] 4b8fa1
norm.: beta f4[12] d60935; gamma f4[12] dff4ca
patch_embed.proj.: weight f4[6,2,2,2] 7bd792
