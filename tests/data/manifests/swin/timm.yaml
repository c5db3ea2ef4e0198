# Made by `make manifests FAMILY=swin`.
confirmed_by: timm 1.0.32, torch 2.13.0+cpu
how: The library's class took the file, with exactly its own names and shapes, and computed what transformers
  computes from the source. torch.load read the tensors.
cases:
  swin: {head: image-classification, back: 0fbed7}
  swin-base: {head: base, back: 304c16}
  swin-unbiased: {head: base, back: fc0acc}
---
of: swin
head.fc.: bias f4[3] 3b149e; weight f4[3,12] 65482e
layers.0.blocks.0.attn.proj.: bias f4[6] 53a662; weight f4[6,6] eae35c
layers.0.blocks.0.attn.qkv.: bias f4[18] 0ed9d5; weight f4[18,6] 8b1ffa
layers.0.blocks.0.attn.: relative_position_bias_table f4[25,2] 1796d2
layers.0.blocks.0.mlp.fc1.: bias f4[15] 54a038; weight f4[15,6] cacc7b
layers.0.blocks.0.mlp.fc2.: bias f4[6] cc57c0; weight f4[6,15] 8d4b74
layers.0.blocks.0.norm1.: bias f4[6] 15716f; weight f4[6] 5bffb4
layers.0.blocks.0.norm2.: bias f4[6] 13b90f; weight f4[6] 371a82
layers.0.blocks.1.attn.proj.: bias f4[6] 42e536; weight f4[6,6] 840852
layers.0.blocks.1.attn.qkv.: bias f4[18] dbe4e2; weight f4[18,6] 0ca309
layers.0.blocks.1.attn.: relative_position_bias_table f4[25,2] 57d0ed
layers.0.blocks.1.mlp.fc1.: bias f4[15] a9ef47; weight f4[15,6] aae412
layers.0.blocks.1.mlp.fc2.: bias f4[6] 2da020; weight f4[6,15] 06d5f1
layers.0.blocks.1.norm1.: bias f4[6] c0c0f3; weight f4[6] 0ea5f5
layers.0.blocks.1.norm2.: bias f4[6] d924dc; weight f4[6] 087318
layers.1.blocks.0.attn.proj.: bias f4[12] 3ef7e3; weight f4[12,12] ab9d89
layers.1.blocks.0.attn.qkv.: bias f4[36] 38a1cb; weight f4[36,12] 1e120b
layers.1.blocks.0.attn.: relative_position_bias_table f4[25,3] 8d2f42
layers.1.blocks.0.mlp.fc1.: bias f4[30] ee0306; weight f4[30,12] 08c5b8
layers.1.blocks.0.mlp.fc2.: bias f4[12] 2b447a; weight f4[12,30] a9a9e3
layers.1.blocks.0.norm1.: bias f4[12] b10f00; weight f4[12] 6b43c6
layers.1.blocks.0.norm2.: bias f4[12] 8d314d; weight f4[12] c4349e
layers.1.blocks.1.attn.proj.: bias f4[12] 3f1de3; weight f4[12,12] e81392
layers.1.blocks.1.attn.qkv.: bias f4[36] 9c5687; weight f4[36,12] 4b2e53
layers.1.blocks.1.attn.: relative_position_bias_table f4[25,3] d29662
layers.1.blocks.1.mlp.fc1.: bias f4[30] b38121; weight f4[30,12] 21d329
layers.1.blocks.1.mlp.fc2.: bias f4[12] 1faa40; weight f4[12,30] 073b6f
layers.1.blocks.1.norm1.: bias f4[12] 9849e8; weight f4[12] 009551
layers.1.blocks.1.norm2.: bias f4[12] ec515f; weight f4[12] c9b8bf
layers.1.downsample.norm.: bias f4[24] 6104ec; weight f4[24] 100c13
layers.1.downsample.reduction.: weight f4[12,24] b1353e
norm.: bias f4[12] 635bc9; weight f4[12] dbf0c7
patch_embed.norm.: bias f4[6] a47592; weight f4[6] fb4898
patch_embed.proj.: bias f4[6] c3fca2; weight f4[6,3,2,2] 6790fb
---
of: swin-base
layers.0.blocks.0.attn.qkv.: bias f4[18] a8362a
layers.0.blocks.0.attn.: relative_position_bias_table f4[25,1] 65eec4
layers.0.blocks.1.attn.qkv.: bias f4[18] 3438df
layers.0.blocks.1.attn.: relative_position_bias_table f4[25,1] d2ae9b
layers.1.blocks.0.attn.qkv.: bias f4[36] 15b3b6
layers.1.blocks.0.attn.: relative_position_bias_table f4[25,3] 0c62f5
layers.1.blocks.1.attn.qkv.: bias f4[36] 83f221
layers.1.blocks.1.attn.: relative_position_bias_table f4[25,3] bef43c
layers.1.blocks.2.attn.proj.: bias f4[12] c96dd4; weight f4[12,12] 1a3688
layers.1.blocks.2.attn.qkv.: bias f4[36] edafeb; weight f4[36,12] 04920a
layers.1.blocks.2.attn.: relative_position_bias_table f4[25,3] c19347
layers.1.blocks.2.mlp.fc1.: bias f4[30] f38858; weight f4[30,12] 6d8288
layers.1.blocks.2.mlp.fc2.: bias f4[12] f03683; weight f4[12,30] d10d75
layers.1.blocks.2.norm1.: bias f4[12] 9fdf34; weight f4[12] eaaf8f
layers.1.blocks.2.norm2.: bias f4[12] 1b4d0a; weight f4[12] eb4d56
layers.2.blocks.0.attn.proj.: bias f4[24] e9f6ea; weight f4[24,24] 8127ac
layers.2.blocks.0.attn.qkv.: bias f4[72] 85d942; weight f4[72,24] f2c519
layers.2.blocks.0.attn.: relative_position_bias_table f4[25,2] a01474
layers.2.blocks.0.mlp.fc1.: bias f4[60] 8fec2f; weight f4[60,24] a5d0e3
layers.2.blocks.0.mlp.fc2.: bias f4[24] 1845c8; weight f4[24,60] be4f31
layers.2.blocks.0.norm1.: bias f4[24] 3beebf; weight f4[24] ca1098
layers.2.blocks.0.norm2.: bias f4[24] 47dae9; weight f4[24] 562396
layers.2.downsample.norm.: bias f4[48] b29089; weight f4[48] 05e2a6
layers.2.downsample.reduction.: weight f4[24,48] 51095d
norm.: bias f4[24] 09c3d9; weight f4[24] 960678
patch_embed.proj.: weight f4[6,3,1,1] 96e6b5
---
of: swin-base swin-unbiased
layers.0.blocks.0.attn.proj.: bias f4[6] a3ee31; weight f4[6,6] ff7821
layers.0.blocks.0.attn.qkv.: weight f4[18,6] 3ee99a
layers.0.blocks.0.mlp.fc1.: bias f4[15] 57bcc4; weight f4[15,6] 1ccdad
layers.0.blocks.0.mlp.fc2.: bias f4[6] 8f096c; weight f4[6,15] d0f5ad
layers.0.blocks.0.norm1.: bias f4[6] fa8902; weight f4[6] e7e3d1
layers.0.blocks.0.norm2.: bias f4[6] 4d44c2; weight f4[6] 0317aa
layers.0.blocks.1.attn.proj.: bias f4[6] 3fc6e5; weight f4[6,6] 426fb1
layers.0.blocks.1.attn.qkv.: weight f4[18,6] ddae21
layers.0.blocks.1.mlp.fc1.: bias f4[15] 17dedb; weight f4[15,6] 3e7788
layers.0.blocks.1.mlp.fc2.: bias f4[6] 4d6b87; weight f4[6,15] d39f97
layers.0.blocks.1.norm1.: bias f4[6] 5fce46; weight f4[6] 6a9f06
layers.0.blocks.1.norm2.: bias f4[6] cd7853; weight f4[6] 87d7d5
layers.1.blocks.0.attn.proj.: bias f4[12] f2323b; weight f4[12,12] e19899
layers.1.blocks.0.attn.qkv.: weight f4[36,12] bd01a3
layers.1.blocks.0.mlp.fc1.: bias f4[30] c8806f; weight f4[30,12] c0d5bb
layers.1.blocks.0.mlp.fc2.: bias f4[12] f27884; weight f4[12,30] 8d6342
layers.1.blocks.0.norm1.: bias f4[12] 40e903; weight f4[12] 26e7ed
layers.1.blocks.0.norm2.: bias f4[12] 7685e2; weight f4[12] 85201f
layers.1.blocks.1.attn.proj.: bias f4[12] 9adcf7; weight f4[12,12] 2680e6
layers.1.blocks.1.attn.qkv.: weight f4[36,12] 4e3953
layers.1.blocks.1.mlp.fc1.: bias f4[30] 44aa62; weight f4[30,12] a130f8
layers.1.blocks.1.mlp.fc2.: bias f4[12] 218c3c; weight f4[12,30] 44ffef
layers.1.blocks.1.norm1.: bias f4[12] ed9340; weight f4[12] 4089ae
layers.1.blocks.1.norm2.: bias f4[12] 969165; weight f4[12] fd59e1
layers.1.downsample.norm.: bias f4[24] f7073d; weight f4[24] bacd6f
layers.1.downsample.reduction.: weight f4[12,24] d47991
patch_embed.norm.: bias f4[6] bdec90; weight f4[6] 3a6163
patch_embed.proj.: bias f4[6] 111846
---
of: swin-unbiased
layers.0.blocks.0.attn.: relative_position_bias_table f4[49,2] 564069
layers.0.blocks.1.attn.: relative_position_bias_table f4[49,2] d95bd6
layers.1.blocks.0.attn.: relative_position_bias_table f4[49,3] e9a694
layers.1.blocks.1.attn.: relative_position_bias_table f4[49,3] 4b8fa1
norm.: bias f4[12] d60935; weight f4[12] dff4ca
patch_embed.proj.: weight f4[6,2,2,2] 7bd792
