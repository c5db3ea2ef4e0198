# Made by `make manifests FAMILY=swin`.
confirmed_by: torchvision 0.28.0, torch 2.13.0+cpu
how: The library's class took the file, with exactly its own names and shapes, and computed what transformers
  computes from the source. torch.load read the tensors.
cases:
  swin: {head: image-classification, back: 0fbed7}
  swin-base: {head: base, back: 304c16, remedies: headless}
  swin-padded: {head: base, back: da5e9e, remedies: headless}
---
of: swin
features.0.0.: bias f4[6] c3fca2; weight f4[6,3,2,2] 6790fb
features.0.2.: bias f4[6] a47592; weight f4[6] fb4898
features.1.0.attn.proj.: bias f4[6] 53a662; weight f4[6,6] eae35c
features.1.0.attn.qkv.: bias f4[18] 0ed9d5; weight f4[18,6] 8b1ffa
features.1.0.attn.: relative_position_bias_table f4[25,2] 1796d2
features.1.0.mlp.0.: bias f4[15] 54a038; weight f4[15,6] cacc7b
features.1.0.mlp.3.: bias f4[6] cc57c0; weight f4[6,15] 8d4b74
features.1.0.norm1.: bias f4[6] 15716f; weight f4[6] 5bffb4
features.1.0.norm2.: bias f4[6] 13b90f; weight f4[6] 371a82
features.1.1.attn.proj.: bias f4[6] 42e536; weight f4[6,6] 840852
features.1.1.attn.qkv.: bias f4[18] dbe4e2; weight f4[18,6] 0ca309
features.1.1.attn.: relative_position_bias_table f4[25,2] 57d0ed
features.1.1.mlp.0.: bias f4[15] a9ef47; weight f4[15,6] aae412
features.1.1.mlp.3.: bias f4[6] 2da020; weight f4[6,15] 06d5f1
features.1.1.norm1.: bias f4[6] c0c0f3; weight f4[6] 0ea5f5
features.1.1.norm2.: bias f4[6] d924dc; weight f4[6] 087318
features.2.norm.: bias f4[24] 6104ec; weight f4[24] 100c13
features.2.reduction.: weight f4[12,24] b1353e
features.3.0.attn.proj.: bias f4[12] 3ef7e3; weight f4[12,12] ab9d89
features.3.0.attn.qkv.: bias f4[36] 38a1cb; weight f4[36,12] 1e120b
features.3.0.attn.: relative_position_bias_table f4[25,3] 8d2f42
features.3.0.mlp.0.: bias f4[30] ee0306; weight f4[30,12] 08c5b8
features.3.0.mlp.3.: bias f4[12] 2b447a; weight f4[12,30] a9a9e3
features.3.0.norm1.: bias f4[12] b10f00; weight f4[12] 6b43c6
features.3.0.norm2.: bias f4[12] 8d314d; weight f4[12] c4349e
features.3.1.attn.proj.: bias f4[12] 3f1de3; weight f4[12,12] e81392
features.3.1.attn.qkv.: bias f4[36] 9c5687; weight f4[36,12] 4b2e53
features.3.1.attn.: relative_position_bias_table f4[25,3] d29662
features.3.1.mlp.0.: bias f4[30] b38121; weight f4[30,12] 21d329
features.3.1.mlp.3.: bias f4[12] 1faa40; weight f4[12,30] 073b6f
features.3.1.norm1.: bias f4[12] 9849e8; weight f4[12] 009551
features.3.1.norm2.: bias f4[12] ec515f; weight f4[12] c9b8bf
head.: bias f4[3] 3b149e; weight f4[3,12] 65482e
norm.: bias f4[12] 635bc9; weight f4[12] dbf0c7
---
of: swin swin-base swin-padded
features.1.0.attn.: relative_position_index i8[81] 91d2a6
features.1.1.attn.: relative_position_index i8[81] 91d2a6
features.3.0.attn.: relative_position_index i8[81] 91d2a6
features.3.1.attn.: relative_position_index i8[81] 91d2a6
---
of: swin-base
features.0.0.: weight f4[6,3,1,1] 96e6b5
features.1.0.attn.: relative_position_bias_table f4[25,1] 65eec4
features.1.1.attn.: relative_position_bias_table f4[25,1] d2ae9b
features.3.2.attn.proj.: bias f4[12] c96dd4; weight f4[12,12] 1a3688
features.3.2.attn.qkv.: bias f4[36] edafeb; weight f4[36,12] 04920a
features.3.2.attn.: relative_position_bias_table f4[25,3] c19347; relative_position_index i8[81] 91d2a6
features.3.2.mlp.0.: bias f4[30] f38858; weight f4[30,12] 6d8288
features.3.2.mlp.3.: bias f4[12] f03683; weight f4[12,30] d10d75
features.3.2.norm1.: bias f4[12] 9fdf34; weight f4[12] eaaf8f
features.3.2.norm2.: bias f4[12] 1b4d0a; weight f4[12] eb4d56
features.4.norm.: bias f4[48] b29089; weight f4[48] 05e2a6
features.4.reduction.: weight f4[24,48] 51095d
features.5.0.attn.proj.: bias f4[24] e9f6ea; weight f4[24,24] 8127ac
features.5.0.attn.qkv.: bias f4[72] 85d942; weight f4[72,24] f2c519
features.5.0.attn.: relative_position_bias_table f4[25,2] a01474; relative_position_index i8[81] 91d2a6
features.5.0.mlp.0.: bias f4[60] 8fec2f; weight f4[60,24] a5d0e3
features.5.0.mlp.3.: bias f4[24] 1845c8; weight f4[24,60] be4f31
features.5.0.norm1.: bias f4[24] 3beebf; weight f4[24] ca1098
features.5.0.norm2.: bias f4[24] 47dae9; weight f4[24] 562396
norm.: bias f4[24] 09c3d9; weight f4[24] 960678
---
of: swin-base swin-padded
features.0.0.: bias f4[6] 111846
features.0.2.: bias f4[6] bdec90; weight f4[6] 3a6163
features.1.0.attn.proj.: bias f4[6] a3ee31; weight f4[6,6] ff7821
features.1.0.attn.qkv.: bias f4[18] a8362a; weight f4[18,6] 3ee99a
features.1.0.mlp.0.: bias f4[15] 57bcc4; weight f4[15,6] 1ccdad
features.1.0.mlp.3.: bias f4[6] 8f096c; weight f4[6,15] d0f5ad
features.1.0.norm1.: bias f4[6] fa8902; weight f4[6] e7e3d1
features.1.0.norm2.: bias f4[6] 4d44c2; weight f4[6] 0317aa
features.1.1.attn.proj.: bias f4[6] 3fc6e5; weight f4[6,6] 426fb1
features.1.1.attn.qkv.: bias f4[18] 3438df; weight f4[18,6] ddae21
features.1.1.mlp.0.: bias f4[15] 17dedb; weight f4[15,6] 3e7788
features.1.1.mlp.3.: bias f4[6] 4d6b87; weight f4[6,15] d39f97
features.1.1.norm1.: bias f4[6] 5fce46; weight f4[6] 6a9f06
features.1.1.norm2.: bias f4[6] cd7853; weight f4[6] 87d7d5
features.2.norm.: bias f4[24] f7073d; weight f4[24] bacd6f
features.2.reduction.: weight f4[12,24] d47991
features.3.0.attn.proj.: bias f4[12] f2323b; weight f4[12,12] e19899
features.3.0.attn.qkv.: bias f4[36] 15b3b6; weight f4[36,12] bd01a3
features.3.0.attn.: relative_position_bias_table f4[25,3] 0c62f5
features.3.0.mlp.0.: bias f4[30] c8806f; weight f4[30,12] c0d5bb
features.3.0.mlp.3.: bias f4[12] f27884; weight f4[12,30] 8d6342
features.3.0.norm1.: bias f4[12] 40e903; weight f4[12] 26e7ed
features.3.0.norm2.: bias f4[12] 7685e2; weight f4[12] 85201f
features.3.1.attn.proj.: bias f4[12] 9adcf7; weight f4[12,12] 2680e6
features.3.1.attn.qkv.: bias f4[36] 83f221; weight f4[36,12] 4e3953
features.3.1.attn.: relative_position_bias_table f4[25,3] bef43c
features.3.1.mlp.0.: bias f4[30] 44aa62; weight f4[30,12] a130f8
features.3.1.mlp.3.: bias f4[12] 218c3c; weight f4[12,30] 44ffef
features.3.1.norm1.: bias f4[12] ed9340; weight f4[12] 4089ae
features.3.1.norm2.: bias f4[12] 969165; weight f4[12] fd59e1
---
of: swin-padded
features.0.0.: weight f4[6,3,2,2] 0074f7
features.1.0.attn.: relative_position_bias_table f4[25,2] 1a6286
features.1.1.attn.: relative_position_bias_table f4[25,2] 310139
norm.: bias f4[12] d60935; weight f4[12] dff4ca
