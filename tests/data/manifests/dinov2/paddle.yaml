# Made by `make manifests FAMILY=dinov2`.
confirmed_by: paddlepaddle 3.3.1
how: No library of this framework has the model, so no class confirmed these names. paddle.load read the
  tensors. A PyTorch class took them, each with the name and axes that this framework gives its module's
  class, and computed what transformers computes from the source.
cases:
  dinov2: {head: base, back: fe5950}
  dinov2-image-classification: {head: image-classification, back: 8f6577}
  dinov2-settings: {head: base, back: cbf0ef}
  dinov2-unbiased: {head: base, back: c4233e}
---
of: dinov2 dinov2-settings
encoder.layer.0.attention.attention.key.: bias f4[12] 39df97
encoder.layer.0.attention.attention.query.: bias f4[12] 85f753
encoder.layer.0.attention.attention.value.: bias f4[12] 8f0274
encoder.layer.1.attention.attention.key.: bias f4[12] 57426f
encoder.layer.1.attention.attention.query.: bias f4[12] 3e3bfd
encoder.layer.1.attention.attention.value.: bias f4[12] e0a147
---
of: dinov2 dinov2-settings dinov2-unbiased
embeddings.: cls_token f4[1,1,12] 8ad5e7
embeddings.patch_embeddings.projection.: bias f4[12] 26db00
encoder.layer.0.attention.attention.key.: weight f4[12,12] 27100c
encoder.layer.0.attention.attention.query.: weight f4[12,12] ad276f
encoder.layer.0.attention.attention.value.: weight f4[12,12] 24c6f8
encoder.layer.0.attention.output.dense.: bias f4[12] 359aae; weight f4[12,12] 765788
encoder.layer.0.layer_scale1.: lambda1 f4[12] ec6fce
encoder.layer.0.layer_scale2.: lambda1 f4[12] 121b1e
encoder.layer.0.norm1.: bias f4[12] 28dd0f; weight f4[12] 88f91a
encoder.layer.0.norm2.: bias f4[12] f2efd8; weight f4[12] d82108
encoder.layer.1.attention.attention.key.: weight f4[12,12] 628436
encoder.layer.1.attention.attention.query.: weight f4[12,12] 196a67
encoder.layer.1.attention.attention.value.: weight f4[12,12] a4525f
encoder.layer.1.attention.output.dense.: bias f4[12] 7a4ecd; weight f4[12,12] 273050
encoder.layer.1.layer_scale1.: lambda1 f4[12] e263a8
encoder.layer.1.layer_scale2.: lambda1 f4[12] 15e6a4
encoder.layer.1.norm1.: bias f4[12] 6eb287; weight f4[12] f7d72a
encoder.layer.1.norm2.: bias f4[12] 685e63; weight f4[12] 48d9e9
layernorm.: bias f4[12] d60935; weight f4[12] dff4ca
---
of: dinov2 dinov2-unbiased
embeddings.: mask_token f4[1,12] b272c4; position_embeddings f4[1,10,12] f92783
embeddings.patch_embeddings.projection.: weight f4[12,3,4,4] 1cd678
encoder.layer.0.mlp.fc1.: bias f4[24] 39842d; weight f4[12,24] 7d642a
encoder.layer.0.mlp.fc2.: bias f4[12] 07587d; weight f4[24,12] 95495f
encoder.layer.1.mlp.fc1.: bias f4[24] 0f6749; weight f4[12,24] 94b967
encoder.layer.1.mlp.fc2.: bias f4[12] 589ec7; weight f4[24,12] c176c2
---
of: dinov2-image-classification
classifier.: bias f4[3] 3b149e; weight f4[24,3] b0b0bd
dinov2.embeddings.: cls_token f4[1,1,12] 519589; mask_token f4[1,12] 1ad02f; position_embeddings f4[1,10,12] 3f1600
dinov2.embeddings.patch_embeddings.projection.: bias f4[12] d4bad1; weight f4[12,3,4,4] b0cd42
dinov2.encoder.layer.0.attention.attention.key.: bias f4[12] 7367fd; weight f4[12,12] 5fd723
dinov2.encoder.layer.0.attention.attention.query.: bias f4[12] e0a713; weight f4[12,12] 99cbff
dinov2.encoder.layer.0.attention.attention.value.: bias f4[12] 86e574; weight f4[12,12] d818c9
dinov2.encoder.layer.0.attention.output.dense.: bias f4[12] 2a8d41; weight f4[12,12] a83e3c
dinov2.encoder.layer.0.layer_scale1.: lambda1 f4[12] 735d54
dinov2.encoder.layer.0.layer_scale2.: lambda1 f4[12] 987519
dinov2.encoder.layer.0.mlp.fc1.: bias f4[24] a5ba61; weight f4[12,24] e038b4
dinov2.encoder.layer.0.mlp.fc2.: bias f4[12] 56b850; weight f4[24,12] 48054f
dinov2.encoder.layer.0.norm1.: bias f4[12] 84a61d; weight f4[12] 48e1f0
dinov2.encoder.layer.0.norm2.: bias f4[12] db90d9; weight f4[12] 803175
dinov2.encoder.layer.1.attention.attention.key.: bias f4[12] 15849e; weight f4[12,12] 44d44a
dinov2.encoder.layer.1.attention.attention.query.: bias f4[12] 9e3caa; weight f4[12,12] 75b880
dinov2.encoder.layer.1.attention.attention.value.: bias f4[12] b6abfd; weight f4[12,12] 2a2f05
dinov2.encoder.layer.1.attention.output.dense.: bias f4[12] 9ca78d; weight f4[12,12] 9491dc
dinov2.encoder.layer.1.layer_scale1.: lambda1 f4[12] 5a22f0
dinov2.encoder.layer.1.layer_scale2.: lambda1 f4[12] fdbbbb
dinov2.encoder.layer.1.mlp.fc1.: bias f4[24] faccc5; weight f4[12,24] 003133
dinov2.encoder.layer.1.mlp.fc2.: bias f4[12] 262420; weight f4[24,12] 29be3d
dinov2.encoder.layer.1.norm1.: bias f4[12] 53b9b0; weight f4[12] fac0a6
dinov2.encoder.layer.1.norm2.: bias f4[12] 0425e2; weight f4[12] 3e9dd2
dinov2.layernorm.: bias f4[12] 08e9d8; weight f4[12] 50812e
---
of: dinov2-settings
embeddings.patch_embeddings.projection.: weight f4[12,2,4,4] 6ec40c
embeddings.: position_embeddings f4[1,17,12] 323f8b
encoder.layer.0.mlp.weights_in.: bias f4[48] 4a61f1; weight f4[12,48] bf281e
encoder.layer.0.mlp.weights_out.: bias f4[12] 552f2d; weight f4[24,12] bacb7d
encoder.layer.1.mlp.weights_in.: bias f4[48] d5ad33; weight f4[12,48] c8e968
encoder.layer.1.mlp.weights_out.: bias f4[12] eb781c; weight f4[24,12] 8e79ba
