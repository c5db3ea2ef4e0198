# Made by `make manifests FAMILY=dinov2`.
confirmed_by: keras-hub 0.32.0, keras 3.15.1
how: The library's class took the file, with exactly its own names and shapes, and computed what transformers
  computes from the source. h5py, which Keras loads with, read the tensors.
cases:
  dinov2: {head: base, back: fe5950}
  dinov2-image-classification: {head: base, back: 6a0350}
  dinov2-settings: {head: base, back: cbf0ef, remedies: epsilon}
---
of: dinov2
layers/dinov2_embedding/patch_embeddings/projection/vars/: 0 f4[4,4,3,12] 7fd270
layers/dinov2_embedding/vars/: 1 f4[1,12] b272c4; 2 f4[1,10,12] f92783; 3 f4[1,10,12] f92783
layers/dinov2_encoder/layers/dinov2_layer/mlp/fc1/vars/: 0 f4[12,24] 7d642a; 1 f4[24] 39842d
layers/dinov2_encoder/layers/dinov2_layer/mlp/fc2/vars/: 0 f4[24,12] 95495f; 1 f4[12] 07587d
layers/dinov2_encoder/layers/dinov2_layer_1/mlp/fc1/vars/: 0 f4[12,24] 94b967; 1 f4[24] 0f6749
layers/dinov2_encoder/layers/dinov2_layer_1/mlp/fc2/vars/: 0 f4[24,12] c176c2; 1 f4[12] 589ec7
---
of: dinov2 dinov2-settings
layers/dinov2_embedding/patch_embeddings/projection/vars/: 1 f4[12] 26db00
layers/dinov2_embedding/vars/: 0 f4[1,1,12] 8ad5e7
layers/dinov2_encoder/layers/dinov2_layer/attention/attention/key_dense/vars/: 0 f4[12,3,4] 27100c; 1 f4[3,4] 39df97
layers/dinov2_encoder/layers/dinov2_layer/attention/attention/output_dense/vars/: 0 f4[3,4,12] 765788; 1 f4[12] 359aae
layers/dinov2_encoder/layers/dinov2_layer/attention/attention/query_dense/vars/: 0 f4[12,3,4] ad276f; 1 f4[3,4] 85f753
layers/dinov2_encoder/layers/dinov2_layer/attention/attention/value_dense/vars/: 0 f4[12,3,4] 24c6f8; 1 f4[3,4] 8f0274
layers/dinov2_encoder/layers/dinov2_layer/layer_scale1/vars/: 0 f4[12] ec6fce
layers/dinov2_encoder/layers/dinov2_layer/layer_scale2/vars/: 0 f4[12] 121b1e
layers/dinov2_encoder/layers/dinov2_layer/norm1/vars/: 0 f4[12] 88f91a; 1 f4[12] 28dd0f
layers/dinov2_encoder/layers/dinov2_layer/norm2/vars/: 0 f4[12] d82108; 1 f4[12] f2efd8
layers/dinov2_encoder/layers/dinov2_layer_1/attention/attention/key_dense/vars/: 0 f4[12,3,4] 628436; 1 f4[3,4] 57426f
layers/dinov2_encoder/layers/dinov2_layer_1/attention/attention/output_dense/vars/: 0 f4[3,4,12] 273050; 1 f4[12] 7a4ecd
layers/dinov2_encoder/layers/dinov2_layer_1/attention/attention/query_dense/vars/: 0 f4[12,3,4] 196a67; 1 f4[3,4] 3e3bfd
layers/dinov2_encoder/layers/dinov2_layer_1/attention/attention/value_dense/vars/: 0 f4[12,3,4] a4525f; 1 f4[3,4] e0a147
layers/dinov2_encoder/layers/dinov2_layer_1/layer_scale1/vars/: 0 f4[12] e263a8
layers/dinov2_encoder/layers/dinov2_layer_1/layer_scale2/vars/: 0 f4[12] 15e6a4
layers/dinov2_encoder/layers/dinov2_layer_1/norm1/vars/: 0 f4[12] f7d72a; 1 f4[12] 6eb287
layers/dinov2_encoder/layers/dinov2_layer_1/norm2/vars/: 0 f4[12] 48d9e9; 1 f4[12] 685e63
layers/layer_normalization/vars/: 0 f4[12] dff4ca; 1 f4[12] d60935
---
of: dinov2-image-classification
layers/dinov2_embedding/patch_embeddings/projection/vars/: 0 f4[4,4,3,12] 70fe16; 1 f4[12] d4bad1
layers/dinov2_embedding/vars/: 0 f4[1,1,12] 519589; 1 f4[1,12] 1ad02f; 2 f4[1,10,12] 3f1600; 3 f4[1,10,12] 3f1600
layers/dinov2_encoder/layers/dinov2_layer/attention/attention/key_dense/vars/: 0 f4[12,3,4] 5fd723; 1 f4[3,4] 7367fd
layers/dinov2_encoder/layers/dinov2_layer/attention/attention/output_dense/vars/: 0 f4[3,4,12] a83e3c; 1 f4[12] 2a8d41
layers/dinov2_encoder/layers/dinov2_layer/attention/attention/query_dense/vars/: 0 f4[12,3,4] 99cbff; 1 f4[3,4] e0a713
layers/dinov2_encoder/layers/dinov2_layer/attention/attention/value_dense/vars/: 0 f4[12,3,4] d818c9; 1 f4[3,4] 86e574
layers/dinov2_encoder/layers/dinov2_layer/layer_scale1/vars/: 0 f4[12] 735d54
layers/dinov2_encoder/layers/dinov2_layer/layer_scale2/vars/: 0 f4[12] 987519
layers/dinov2_encoder/layers/dinov2_layer/mlp/fc1/vars/: 0 f4[12,24] e038b4; 1 f4[24] a5ba61
layers/dinov2_encoder/layers/dinov2_layer/mlp/fc2/vars/: 0 f4[24,12] 48054f; 1 f4[12] 56b850
layers/dinov2_encoder/layers/dinov2_layer/norm1/vars/: 0 f4[12] 48e1f0; 1 f4[12] 84a61d
layers/dinov2_encoder/layers/dinov2_layer/norm2/vars/: 0 f4[12] 803175; 1 f4[12] db90d9
layers/dinov2_encoder/layers/dinov2_layer_1/attention/attention/key_dense/vars/: 0 f4[12,3,4] 44d44a; 1 f4[3,4] 15849e
layers/dinov2_encoder/layers/dinov2_layer_1/attention/attention/output_dense/vars/: 0 f4[3,4,12] 9491dc; 1 f4[12] 9ca78d
layers/dinov2_encoder/layers/dinov2_layer_1/attention/attention/query_dense/vars/: 0 f4[12,3,4] 75b880; 1 f4[3,4] 9e3caa
layers/dinov2_encoder/layers/dinov2_layer_1/attention/attention/value_dense/vars/: 0 f4[12,3,4] 2a2f05; 1 f4[3,4] b6abfd
layers/dinov2_encoder/layers/dinov2_layer_1/layer_scale1/vars/: 0 f4[12] 5a22f0
layers/dinov2_encoder/layers/dinov2_layer_1/layer_scale2/vars/: 0 f4[12] fdbbbb
layers/dinov2_encoder/layers/dinov2_layer_1/mlp/fc1/vars/: 0 f4[12,24] 003133; 1 f4[24] faccc5
layers/dinov2_encoder/layers/dinov2_layer_1/mlp/fc2/vars/: 0 f4[24,12] 29be3d; 1 f4[12] 262420
layers/dinov2_encoder/layers/dinov2_layer_1/norm1/vars/: 0 f4[12] fac0a6; 1 f4[12] 53b9b0
layers/dinov2_encoder/layers/dinov2_layer_1/norm2/vars/: 0 f4[12] 3e9dd2; 1 f4[12] 0425e2
layers/layer_normalization/vars/: 0 f4[12] 50812e; 1 f4[12] 08e9d8
---
of: dinov2-settings
layers/dinov2_embedding/patch_embeddings/projection/vars/: 0 f4[4,4,2,12] 867152
layers/dinov2_embedding/vars/: 1 f4[1,17,12] 323f8b; 2 f4[1,17,12] 323f8b
layers/dinov2_encoder/layers/dinov2_layer/mlp/weights_in/vars/: 0 f4[12,48] bf281e; 1 f4[48] 4a61f1
layers/dinov2_encoder/layers/dinov2_layer/mlp/weights_out/vars/: 0 f4[24,12] bacb7d; 1 f4[12] 552f2d
layers/dinov2_encoder/layers/dinov2_layer_1/mlp/weights_in/vars/: 0 f4[12,48] c8e968; 1 f4[48] d5ad33
layers/dinov2_encoder/layers/dinov2_layer_1/mlp/weights_out/vars/: 0 f4[24,12] 8e79ba; 1 f4[12] eb781c
