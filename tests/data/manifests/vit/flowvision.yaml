# Made by `make manifests FAMILY=vit`.
confirmed_by: flowvision 0.2.1, oneflow 0.9.0
how: The library's class took the file, with exactly its own names and shapes, and computed what transformers
  computes from the source. oneflow.load read the tensors.
cases:
  vit: {head: image-classification, back: afb92b, remedies: epsilon}
  vit-base: {head: base, back: 4f6433, remedies: epsilon}
---
of: vit
blocks.0.attn.proj.: bias f4[12] e0e8e0; weight f4[12,12] 93ae5d
blocks.0.attn.qkv.: bias f4[36] fd7572; weight f4[36,12] 0c7f3f
blocks.0.mlp.fc1.: bias f4[20] cee071; weight f4[20,12] 65be16
blocks.0.mlp.fc2.: bias f4[12] 309e42; weight f4[12,20] 925be4
blocks.0.norm1.: bias f4[12] 77b6d9; weight f4[12] 85eadf
blocks.0.norm2.: bias f4[12] b35e43; weight f4[12] 296804
blocks.1.attn.proj.: bias f4[12] 3654e5; weight f4[12,12] f9dde6
blocks.1.attn.qkv.: bias f4[36] 05953e; weight f4[36,12] 839b01
blocks.1.mlp.fc1.: bias f4[20] bd91d8; weight f4[20,12] 4feaec
blocks.1.mlp.fc2.: bias f4[12] 703d9e; weight f4[12,20] 4929dd
blocks.1.norm1.: bias f4[12] e099ec; weight f4[12] dc7b99
blocks.1.norm2.: bias f4[12] 13c5ef; weight f4[12] bb55be
? ''
: cls_token f4[1,1,12] 64eb60; pos_embed f4[1,10,12] 7bfc6b
head.: bias f4[3] 3b149e; weight f4[3,12] 65482e
norm.: bias f4[12] e4bade; weight f4[12] b8b006
patch_embed.proj.: bias f4[12] 4c6d5e; weight f4[12,3,4,4] b7f782
---
of: vit-base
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
: cls_token f4[1,1,12] 8ad5e7; pos_embed f4[1,10,12] f92783
norm.: bias f4[12] d60935; weight f4[12] dff4ca
patch_embed.proj.: bias f4[12] 26db00; weight f4[12,3,4,4] 1cd678
