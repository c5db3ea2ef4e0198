# Made by `make manifests FAMILY=deit`.
confirmed_by: flowvision 0.2.1, oneflow 0.9.0
how: The library's class took the file, with exactly its own names and shapes, and computed what transformers
  computes from the source. oneflow.load read the tensors.
cases:
  deit: {head: distilled-image-classification, back: 2bf81d, remedies: epsilon}
  deit-image-classification: {head: base, back: '900241', remedies: epsilon}
  deit-base: {head: base, back: ae6291, remedies: epsilon}
  deit-unbiased: {head: distilled-image-classification, back: 988d25}
---
of: deit deit-image-classification
blocks.0.attn.qkv.: bias f4[36] 4bbce1
blocks.1.attn.qkv.: bias f4[36] e9d55d
---
of: deit deit-image-classification deit-unbiased
blocks.0.attn.proj.: bias f4[12] 87c123; weight f4[12,12] 337274
blocks.0.attn.qkv.: weight f4[36,12] 775992
blocks.0.mlp.fc1.: bias f4[20] 504155; weight f4[20,12] 3eaeb7
blocks.0.mlp.fc2.: bias f4[12] e944d6; weight f4[12,20] 38a6d4
blocks.0.norm1.: bias f4[12] f1e7b2; weight f4[12] 2a6ee2
blocks.0.norm2.: bias f4[12] ad9df7; weight f4[12] 945494
blocks.1.attn.proj.: bias f4[12] ee4cf7; weight f4[12,12] a48f77
blocks.1.attn.qkv.: weight f4[36,12] 0c70dd
blocks.1.mlp.fc1.: bias f4[20] a660d3; weight f4[20,12] c146d9
blocks.1.mlp.fc2.: bias f4[12] 538055; weight f4[12,20] 3f6040
blocks.1.norm1.: bias f4[12] 620bfd; weight f4[12] 41c5c4
blocks.1.norm2.: bias f4[12] 101fc9; weight f4[12] 043ac2
? ''
: cls_token f4[1,1,12] 74bd93; dist_token f4[1,1,12] 7a6df2; pos_embed f4[1,11,12] 54cebb
norm.: bias f4[12] 7f665d; weight f4[12] 442a3a
patch_embed.proj.: bias f4[12] f53e88; weight f4[12,3,4,4] 04aefc
---
of: deit deit-unbiased
head.: bias f4[3] db9dae; weight f4[3,12] aecbde
head_dist.: bias f4[3] 58f8ef; weight f4[3,12] ec38e1
---
of: deit-base
blocks.0.attn.proj.: bias f4[12] 359aae; weight f4[12,12] e34f66
blocks.0.attn.qkv.: bias f4[36] 00a290; weight f4[36,12] 720912
blocks.0.mlp.fc1.: bias f4[20] e00fa4; weight f4[20,12] b271ec
blocks.0.mlp.fc2.: bias f4[12] 9520f1; weight f4[12,20] 0c11e4
blocks.0.norm1.: bias f4[12] a43577; weight f4[12] f4b3de
blocks.0.norm2.: bias f4[12] 5aa0b8; weight f4[12] edb19e
blocks.1.attn.proj.: bias f4[12] 7a4ecd; weight f4[12,12] 03d42c
blocks.1.attn.qkv.: bias f4[36] 0067c5; weight f4[36,12] 85801e
blocks.1.mlp.fc1.: bias f4[20] bab5ea; weight f4[20,12] 94ed61
blocks.1.mlp.fc2.: bias f4[12] 6703f6; weight f4[12,20] 71d25c
blocks.1.norm1.: bias f4[12] 5fae70; weight f4[12] 51e9b6
blocks.1.norm2.: bias f4[12] c69b93; weight f4[12] 416b15
? ''
: cls_token f4[1,1,12] 8ad5e7; dist_token f4[1,1,12] d2ca9b; pos_embed f4[1,11,12] 8def4c
norm.: bias f4[12] d60935; weight f4[12] dff4ca
patch_embed.proj.: bias f4[12] 26db00; weight f4[12,2,4,4] 6ec40c
