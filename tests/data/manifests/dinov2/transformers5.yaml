# Made by `make manifests FAMILY=dinov2`.
confirmed_by: transformers 5.27.1, torch 2.13.0+cpu
how: from_pretrained took the file with no key missing or unexpected, and the class computed what transformers
  computes from the source. torch.load read the tensors.
cases:
  dinov2: {head: base, back: fe5950}
  dinov2-image-classification: {head: image-classification, back: 8f6577}
  dinov2-settings: {head: base, back: cbf0ef}
  dinov2-unbiased: {head: base, back: c4233e}
---
of: dinov2 dinov2-settings
encoder.layer.0.attention.k_proj.: bias f4[12] 39df97
encoder.layer.0.attention.q_proj.: bias f4[12] 85f753
encoder.layer.0.attention.v_proj.: bias f4[12] 8f0274
encoder.layer.1.attention.k_proj.: bias f4[12] 57426f
encoder.layer.1.attention.q_proj.: bias f4[12] 3e3bfd
encoder.layer.1.attention.v_proj.: bias f4[12] e0a147
---
of: dinov2 dinov2-settings dinov2-unbiased
embeddings.: cls_token f4[1,1,12] 8ad5e7
embeddings.patch_embeddings.projection.: bias f4[12] 26db00
encoder.layer.0.attention.k_proj.: weight f4[12,12] 9d129a
encoder.layer.0.attention.o_proj.: bias f4[12] 359aae; weight f4[12,12] e34f66
encoder.layer.0.attention.q_proj.: weight f4[12,12] 050352
encoder.layer.0.attention.v_proj.: weight f4[12,12] 8cd111
encoder.layer.0.layer_scale1.: lambda1 f4[12] ec6fce
encoder.layer.0.layer_scale2.: lambda1 f4[12] 121b1e
encoder.layer.0.norm1.: bias f4[12] 28dd0f; weight f4[12] 88f91a
encoder.layer.0.norm2.: bias f4[12] f2efd8; weight f4[12] d82108
encoder.layer.1.attention.k_proj.: weight f4[12,12] ac45dc
encoder.layer.1.attention.o_proj.: bias f4[12] 7a4ecd; weight f4[12,12] 03d42c
encoder.layer.1.attention.q_proj.: weight f4[12,12] 8202e4
encoder.layer.1.attention.v_proj.: weight f4[12,12] d66a41
encoder.layer.1.layer_scale1.: lambda1 f4[12] e263a8
encoder.layer.1.layer_scale2.: lambda1 f4[12] 15e6a4
encoder.layer.1.norm1.: bias f4[12] 6eb287; weight f4[12] f7d72a
encoder.layer.1.norm2.: bias f4[12] 685e63; weight f4[12] 48d9e9
layernorm.: bias f4[12] d60935; weight f4[12] dff4ca
---
of: dinov2 dinov2-unbiased
embeddings.: mask_token f4[1,12] b272c4; position_embeddings f4[1,10,12] f92783
embeddings.patch_embeddings.projection.: weight f4[12,3,4,4] 1cd678
encoder.layer.0.mlp.fc1.: bias f4[24] 39842d; weight f4[24,12] 322187
encoder.layer.0.mlp.fc2.: bias f4[12] 07587d; weight f4[12,24] 5e1df1
encoder.layer.1.mlp.fc1.: bias f4[24] 0f6749; weight f4[24,12] 26b95d
encoder.layer.1.mlp.fc2.: bias f4[12] 589ec7; weight f4[12,24] 576e6c
---
of: dinov2-image-classification
classifier.: bias f4[3] 3b149e; weight f4[3,24] 58978e
dinov2.embeddings.: cls_token f4[1,1,12] 519589; mask_token f4[1,12] 1ad02f; position_embeddings f4[1,10,12] 3f1600
dinov2.embeddings.patch_embeddings.projection.: bias f4[12] d4bad1; weight f4[12,3,4,4] b0cd42
dinov2.encoder.layer.0.attention.k_proj.: bias f4[12] 7367fd; weight f4[12,12] b1de4b
dinov2.encoder.layer.0.attention.o_proj.: bias f4[12] 2a8d41; weight f4[12,12] aba1d7
dinov2.encoder.layer.0.attention.q_proj.: bias f4[12] e0a713; weight f4[12,12] 94f8a2
dinov2.encoder.layer.0.attention.v_proj.: bias f4[12] 86e574; weight f4[12,12] 3026ae
dinov2.encoder.layer.0.layer_scale1.: lambda1 f4[12] 735d54
dinov2.encoder.layer.0.layer_scale2.: lambda1 f4[12] 987519
dinov2.encoder.layer.0.mlp.fc1.: bias f4[24] a5ba61; weight f4[24,12] 9137eb
dinov2.encoder.layer.0.mlp.fc2.: bias f4[12] 56b850; weight f4[12,24] 87318c
dinov2.encoder.layer.0.norm1.: bias f4[12] 84a61d; weight f4[12] 48e1f0
dinov2.encoder.layer.0.norm2.: bias f4[12] db90d9; weight f4[12] 803175
dinov2.encoder.layer.1.attention.k_proj.: bias f4[12] 15849e; weight f4[12,12] c1f494
dinov2.encoder.layer.1.attention.o_proj.: bias f4[12] 9ca78d; weight f4[12,12] c4254d
dinov2.encoder.layer.1.attention.q_proj.: bias f4[12] 9e3caa; weight f4[12,12] f0085d
dinov2.encoder.layer.1.attention.v_proj.: bias f4[12] b6abfd; weight f4[12,12] e7a93c
dinov2.encoder.layer.1.layer_scale1.: lambda1 f4[12] 5a22f0
dinov2.encoder.layer.1.layer_scale2.: lambda1 f4[12] fdbbbb
dinov2.encoder.layer.1.mlp.fc1.: bias f4[24] faccc5; weight f4[24,12] 87d07a
dinov2.encoder.layer.1.mlp.fc2.: bias f4[12] 262420; weight f4[12,24] f5b0a2
dinov2.encoder.layer.1.norm1.: bias f4[12] 53b9b0; weight f4[12] fac0a6
dinov2.encoder.layer.1.norm2.: bias f4[12] 0425e2; weight f4[12] 3e9dd2
dinov2.layernorm.: bias f4[12] 08e9d8; weight f4[12] 50812e
---
of: dinov2-settings
embeddings.patch_embeddings.projection.: weight f4[12,2,4,4] 6ec40c
embeddings.: position_embeddings f4[1,17,12] 323f8b
encoder.layer.0.mlp.down_proj.: bias f4[12] 552f2d; weight f4[12,24] 49b984
encoder.layer.0.mlp.gate_proj.: bias f4[24] 39224b; weight f4[24,12] 4f054c
encoder.layer.0.mlp.up_proj.: bias f4[24] 240003; weight f4[24,12] bbbdb0
encoder.layer.1.mlp.down_proj.: bias f4[12] eb781c; weight f4[12,24] 6b07ab
encoder.layer.1.mlp.gate_proj.: bias f4[24] 024360; weight f4[24,12] ba2bb6
encoder.layer.1.mlp.up_proj.: bias f4[24] b6e64a; weight f4[24,12] c66440
