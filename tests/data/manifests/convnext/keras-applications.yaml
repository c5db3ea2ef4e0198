# Made by `make manifests FAMILY=convnext`.
confirmed_by: keras 3.15.1
how: The library's class took the file, with exactly its own names and shapes, and computed what transformers
  computes from the source. h5py, which Keras loads with, read the tensors.
cases:
  convnext: {head: image-classification, back: cc8a99, remedies: last_epsilon}
  convnext-base: {head: base, back: '975669'}
  convnext-unscaled: {head: image-classification, back: 450ac4, remedies: last_epsilon}
---
of: convnext
layers/layer_scale/vars/: 0 f4[6] af4865
layers/layer_scale_1/vars/: 0 f4[8] a12a94
layers/layer_scale_2/vars/: 0 f4[8] a545f2
layers/layer_scale_3/vars/: 0 f4[10] afcafa
layers/layer_scale_4/vars/: 0 f4[12] 3c2bf6
layers/layer_scale_5/vars/: 0 f4[12] 0c0e72
layers/sequential/layers/conv2d/vars/: 0 f4[4,4,3,6] 31bdda
---
of: convnext convnext-unscaled
layers/conv2d/vars/: 0 f4[7,7,1,6] 341af9; 1 f4[6] c9276c
layers/conv2d_1/vars/: 0 f4[7,7,1,8] e514a7; 1 f4[8] a37578
layers/conv2d_2/vars/: 0 f4[7,7,1,8] 4cfd30; 1 f4[8] d0fdd7
layers/conv2d_3/vars/: 0 f4[7,7,1,10] fd51d8; 1 f4[10] b7b6f5
layers/conv2d_4/vars/: 0 f4[7,7,1,12] 4cd0d3; 1 f4[12] 026c63
layers/conv2d_5/vars/: 0 f4[7,7,1,12] bd8280; 1 f4[12] 0b4a6d
layers/dense/vars/: 0 f4[6,24] 689a20; 1 f4[24] 746de5
layers/dense_1/vars/: 0 f4[24,6] e41866; 1 f4[6] 050181
layers/dense_10/vars/: 0 f4[12,48] a0c626; 1 f4[48] 53e49e
layers/dense_11/vars/: 0 f4[48,12] e66b9f; 1 f4[12] e98026
layers/dense_12/vars/: 0 f4[12,5] 2c1294; 1 f4[5] 89e544
layers/dense_2/vars/: 0 f4[8,32] e4e8a4; 1 f4[32] 98c8d1
layers/dense_3/vars/: 0 f4[32,8] 218b61; 1 f4[8] 34e5a8
layers/dense_4/vars/: 0 f4[8,32] 51899f; 1 f4[32] 585751
layers/dense_5/vars/: 0 f4[32,8] 2fff8c; 1 f4[8] b5e972
layers/dense_6/vars/: 0 f4[10,40] a21340; 1 f4[40] b94752
layers/dense_7/vars/: 0 f4[40,10] 84b4a8; 1 f4[10] 4a2663
layers/dense_8/vars/: 0 f4[12,48] 50724f; 1 f4[48] 97e233
layers/dense_9/vars/: 0 f4[48,12] 79ebd5; 1 f4[12] 2130db
layers/layer_normalization/vars/: 0 f4[6] b422f2; 1 f4[6] 0f18b1
layers/layer_normalization_1/vars/: 0 f4[8] 25373e; 1 f4[8] cd4169
layers/layer_normalization_2/vars/: 0 f4[8] 220d1e; 1 f4[8] 0a4ec4
layers/layer_normalization_3/vars/: 0 f4[10] 3d964c; 1 f4[10] 240472
layers/layer_normalization_4/vars/: 0 f4[12] af0096; 1 f4[12] e47769
layers/layer_normalization_5/vars/: 0 f4[12] 41f131; 1 f4[12] 4c025b
layers/layer_normalization_6/vars/: 0 f4[12] 88b55b; 1 f4[12] ddff2d
layers/sequential/layers/conv2d/vars/: 1 f4[6] ffb29a
layers/sequential/layers/layer_normalization/vars/: 0 f4[6] 6c517b; 1 f4[6] 70d3c0
layers/sequential_1/layers/conv2d/vars/: 0 f4[2,2,6,8] 15f98c; 1 f4[8] 7a6279
layers/sequential_1/layers/layer_normalization/vars/: 0 f4[6] a44b9d; 1 f4[6] d4a1bf
layers/sequential_2/layers/conv2d/vars/: 0 f4[2,2,8,10] 036071; 1 f4[10] 58c541
layers/sequential_2/layers/layer_normalization/vars/: 0 f4[8] 942f7d; 1 f4[8] 041105
layers/sequential_3/layers/conv2d/vars/: 0 f4[2,2,10,12] 5adec8; 1 f4[12] 3976d8
layers/sequential_3/layers/layer_normalization/vars/: 0 f4[10] adffd6; 1 f4[10] e169de
---
of: convnext-base
layers/conv2d/vars/: 0 f4[7,7,1,6] 7a0e6b; 1 f4[6] d9bca8
layers/conv2d_1/vars/: 0 f4[7,7,1,8] c8e522; 1 f4[8] 9be772
layers/conv2d_2/vars/: 0 f4[7,7,1,8] 586d2b; 1 f4[8] 5b76b1
layers/conv2d_3/vars/: 0 f4[7,7,1,10] 838e9e; 1 f4[10] 71f4d5
layers/conv2d_4/vars/: 0 f4[7,7,1,12] 887c5d; 1 f4[12] 924a82
layers/conv2d_5/vars/: 0 f4[7,7,1,12] 5167ea; 1 f4[12] d2e1fc
layers/dense/vars/: 0 f4[6,24] b891fd; 1 f4[24] 536a27
layers/dense_1/vars/: 0 f4[24,6] 15c8d4; 1 f4[6] 6ae334
layers/dense_10/vars/: 0 f4[12,48] 532d83; 1 f4[48] 76ef17
layers/dense_11/vars/: 0 f4[48,12] 40215e; 1 f4[12] d05d2b
layers/dense_2/vars/: 0 f4[8,32] 974e25; 1 f4[32] d3fa63
layers/dense_3/vars/: 0 f4[32,8] 0d7e87; 1 f4[8] cff937
layers/dense_4/vars/: 0 f4[8,32] ddbeda; 1 f4[32] 6ed1a6
layers/dense_5/vars/: 0 f4[32,8] 5e78a8; 1 f4[8] 83537b
layers/dense_6/vars/: 0 f4[10,40] d80d8f; 1 f4[40] 82651d
layers/dense_7/vars/: 0 f4[40,10] 6bfec5; 1 f4[10] 0a1255
layers/dense_8/vars/: 0 f4[12,48] 2b47d8; 1 f4[48] 24402a
layers/dense_9/vars/: 0 f4[48,12] 2f52b5; 1 f4[12] 51a8bd
layers/layer_normalization/vars/: 0 f4[6] cd8c09; 1 f4[6] e77a43
layers/layer_normalization_1/vars/: 0 f4[8] 0f72bd; 1 f4[8] 98a778
layers/layer_normalization_2/vars/: 0 f4[8] 1b2c0a; 1 f4[8] 3f7cf6
layers/layer_normalization_3/vars/: 0 f4[10] 00f09f; 1 f4[10] 937b29
layers/layer_normalization_4/vars/: 0 f4[12] 3dff27; 1 f4[12] 59c4ad
layers/layer_normalization_5/vars/: 0 f4[12] 9b7483; 1 f4[12] 8fcee5
layers/layer_normalization_6/vars/: 0 f4[12] dff4ca; 1 f4[12] d60935
layers/layer_scale/vars/: 0 f4[6] d0f756
layers/layer_scale_1/vars/: 0 f4[8] 1ee30c
layers/layer_scale_2/vars/: 0 f4[8] ccd010
layers/layer_scale_3/vars/: 0 f4[10] f12199
layers/layer_scale_4/vars/: 0 f4[12] c28ea6
layers/layer_scale_5/vars/: 0 f4[12] 63d7d6
layers/sequential/layers/conv2d/vars/: 0 f4[4,4,3,6] 6f6008; 1 f4[6] 57baf7
layers/sequential/layers/layer_normalization/vars/: 0 f4[6] 5e1abf; 1 f4[6] ee57a0
layers/sequential_1/layers/conv2d/vars/: 0 f4[2,2,6,8] 3273d7; 1 f4[8] c9a251
layers/sequential_1/layers/layer_normalization/vars/: 0 f4[6] 8de9bd; 1 f4[6] 1cbd34
layers/sequential_2/layers/conv2d/vars/: 0 f4[2,2,8,10] 035bce; 1 f4[10] 8d2113
layers/sequential_2/layers/layer_normalization/vars/: 0 f4[8] 5a5e71; 1 f4[8] 15f289
layers/sequential_3/layers/conv2d/vars/: 0 f4[2,2,10,12] a3f04c; 1 f4[12] a712b5
layers/sequential_3/layers/layer_normalization/vars/: 0 f4[10] ebb017; 1 f4[10] 94b846
---
of: convnext-unscaled
layers/sequential/layers/conv2d/vars/: 0 f4[4,4,2,6] 910d95
