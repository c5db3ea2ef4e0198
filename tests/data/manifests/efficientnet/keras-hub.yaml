# Made by `make manifests FAMILY=efficientnet`.
confirmed_by: keras-hub 0.32.0, keras 3.15.1
how: The library's class took the file, with exactly its own names and shapes, and computed what transformers
  computes from the source. h5py, which Keras loads with, read the tensors. Where transformers has no
  such model, torchvision or timm took its place.
cases:
  efficientnet: {head: image-classification, back: c76a27}
  efficientnet-base: {head: base, back: e4bc73}
  efficientnet-tensorflow: {head: image-classification, back: cf7e04, remedies: tf_padding}
---
of: efficientnet
layers/dense/vars/: 0 f4[320,5] a20979; 1 f4[5] ad1b26
layers/efficient_net_backbone/layers/batch_normalization/vars/: 0 f4[8] eefbc2; 1 f4[8] a883f2; 2 f4[8] 310636; 3 f4[8] 05bee0
layers/efficient_net_backbone/layers/batch_normalization_1/vars/: 0 f4[8] 6aa705; 1 f4[8] 55a5c8; 2 f4[8] 90ea3e; 3 f4[8] ee03b9
layers/efficient_net_backbone/layers/batch_normalization_10/vars/: 0 f4[96] ad73e1; 1 f4[96] a14453; 2 f4[96] 52d283; 3 f4[96] 6a179b
layers/efficient_net_backbone/layers/batch_normalization_11/vars/: 0 f4[24] 0e1d09; 1 f4[24] 699c60; 2 f4[24] 1afcf4; 3 f4[24] 4d5feb
layers/efficient_net_backbone/layers/batch_normalization_12/vars/: 0 f4[144] 49c388; 1 f4[144] cee80d; 2 f4[144] 89d132; 3 f4[144] e83e26
layers/efficient_net_backbone/layers/batch_normalization_13/vars/: 0 f4[144] 719159; 1 f4[144] 5ef500; 2 f4[144] c4df04; 3 f4[144] 226081
layers/efficient_net_backbone/layers/batch_normalization_14/vars/: 0 f4[24] fb4e0a; 1 f4[24] b29d3b; 2 f4[24] 1dfcaa; 3 f4[24] 5ab5ee
layers/efficient_net_backbone/layers/batch_normalization_15/vars/: 0 f4[144] e64525; 1 f4[144] d5e54b; 2 f4[144] e62e98; 3 f4[144] a5a902
layers/efficient_net_backbone/layers/batch_normalization_16/vars/: 0 f4[144] ce3942; 1 f4[144] d5d1b4; 2 f4[144] 71fd3a; 3 f4[144] dd06fa
layers/efficient_net_backbone/layers/batch_normalization_17/vars/: 0 f4[32] 5aee1f; 1 f4[32] 1da6a5; 2 f4[32] 131b9c; 3 f4[32] de654b
layers/efficient_net_backbone/layers/batch_normalization_18/vars/: 0 f4[192] 1fb77e; 1 f4[192] 6a034e; 2 f4[192] c9f4ff; 3 f4[192] d854f9
layers/efficient_net_backbone/layers/batch_normalization_19/vars/: 0 f4[192] a4ed21; 1 f4[192] f701b5; 2 f4[192] 49ac27; 3 f4[192] 7c9c7c
layers/efficient_net_backbone/layers/batch_normalization_2/vars/: 0 f4[8] b356f9; 1 f4[8] 3a561b; 2 f4[8] f95d9c; 3 f4[8] 227827
layers/efficient_net_backbone/layers/batch_normalization_20/vars/: 0 f4[32] c6a38b; 1 f4[32] 37514d; 2 f4[32] 6a5938; 3 f4[32] 84cd76
layers/efficient_net_backbone/layers/batch_normalization_21/vars/: 0 f4[192] fddf68; 1 f4[192] 397c3b; 2 f4[192] f3c431; 3 f4[192] 079573
layers/efficient_net_backbone/layers/batch_normalization_22/vars/: 0 f4[192] 537c13; 1 f4[192] 97ba7a; 2 f4[192] 2ceb93; 3 f4[192] 41ba8a
layers/efficient_net_backbone/layers/batch_normalization_23/vars/: 0 f4[48] 877e2e; 1 f4[48] a434bc; 2 f4[48] 22fe95; 3 f4[48] 76d21d
layers/efficient_net_backbone/layers/batch_normalization_24/vars/: 0 f4[288] 59c060; 1 f4[288] 7d49ed; 2 f4[288] 632552; 3 f4[288] 887937
layers/efficient_net_backbone/layers/batch_normalization_25/vars/: 0 f4[288] 124c12; 1 f4[288] 341a36; 2 f4[288] 1a4e95; 3 f4[288] b7306a
layers/efficient_net_backbone/layers/batch_normalization_26/vars/: 0 f4[48] a82893; 1 f4[48] da97c8; 2 f4[48] 907682; 3 f4[48] ff9522
layers/efficient_net_backbone/layers/batch_normalization_27/vars/: 0 f4[288] 8a9002; 1 f4[288] 5f4566; 2 f4[288] e7f056; 3 f4[288] 4a2dea
layers/efficient_net_backbone/layers/batch_normalization_28/vars/: 0 f4[288] a7639b; 1 f4[288] 94868f; 2 f4[288] f5011f; 3 f4[288] 6bc0d0
layers/efficient_net_backbone/layers/batch_normalization_29/vars/: 0 f4[80] 910808; 1 f4[80] f4a964; 2 f4[80] 4d5b32; 3 f4[80] ee698f
layers/efficient_net_backbone/layers/batch_normalization_3/vars/: 0 f4[48] 78cb4d; 1 f4[48] 49a73e; 2 f4[48] d44a1b; 3 f4[48] f2b0b2
layers/efficient_net_backbone/layers/batch_normalization_30/vars/: 0 f4[320] 39785f; 1 f4[320] 2bd9c8; 2 f4[320] a55d40; 3 f4[320] 5ac00a
layers/efficient_net_backbone/layers/batch_normalization_4/vars/: 0 f4[48] 72d9e1; 1 f4[48] 8fd76c; 2 f4[48] adde50; 3 f4[48] 7fc497
layers/efficient_net_backbone/layers/batch_normalization_5/vars/: 0 f4[8] 4ecd9b; 1 f4[8] 4d1b92; 2 f4[8] a8757f; 3 f4[8] d005e2
layers/efficient_net_backbone/layers/batch_normalization_6/vars/: 0 f4[48] 2cedbf; 1 f4[48] f13941; 2 f4[48] 17fa87; 3 f4[48] c5df42
layers/efficient_net_backbone/layers/batch_normalization_7/vars/: 0 f4[48] 9757de; 1 f4[48] c59225; 2 f4[48] b7338c; 3 f4[48] bc4bc9
layers/efficient_net_backbone/layers/batch_normalization_8/vars/: 0 f4[16] 3ad73a; 1 f4[16] 65f9e8; 2 f4[16] 6c119d; 3 f4[16] 6b26b7
layers/efficient_net_backbone/layers/batch_normalization_9/vars/: 0 f4[96] 215f52; 1 f4[96] 2ed4dd; 2 f4[96] 9a7833; 3 f4[96] f9d755
layers/efficient_net_backbone/layers/conv2d/vars/: 0 f4[3,3,3,8] 9c2634
layers/efficient_net_backbone/layers/conv2d_1/vars/: 0 f4[1,1,8,2] fd09aa; 1 f4[2] 034bde
layers/efficient_net_backbone/layers/conv2d_10/vars/: 0 f4[1,1,2,48] debdc3; 1 f4[48] aadfe5
layers/efficient_net_backbone/layers/conv2d_11/vars/: 0 f4[1,1,48,16] 0c7221
layers/efficient_net_backbone/layers/conv2d_12/vars/: 0 f4[1,1,16,96] 247d25
layers/efficient_net_backbone/layers/conv2d_13/vars/: 0 f4[1,1,96,4] 4d1e37; 1 f4[4] 033fcd
layers/efficient_net_backbone/layers/conv2d_14/vars/: 0 f4[1,1,4,96] 3d7152; 1 f4[96] 690637
layers/efficient_net_backbone/layers/conv2d_15/vars/: 0 f4[1,1,96,24] 3ba4ab
layers/efficient_net_backbone/layers/conv2d_16/vars/: 0 f4[1,1,24,144] 408adb
layers/efficient_net_backbone/layers/conv2d_17/vars/: 0 f4[1,1,144,6] 6fcbdd; 1 f4[6] 487b97
layers/efficient_net_backbone/layers/conv2d_18/vars/: 0 f4[1,1,6,144] abf8e2; 1 f4[144] 317ff7
layers/efficient_net_backbone/layers/conv2d_19/vars/: 0 f4[1,1,144,24] b79466
layers/efficient_net_backbone/layers/conv2d_2/vars/: 0 f4[1,1,2,8] 4d86da; 1 f4[8] e154fd
layers/efficient_net_backbone/layers/conv2d_20/vars/: 0 f4[1,1,24,144] d3c0a4
layers/efficient_net_backbone/layers/conv2d_21/vars/: 0 f4[1,1,144,6] c1df02; 1 f4[6] 3c2110
layers/efficient_net_backbone/layers/conv2d_22/vars/: 0 f4[1,1,6,144] 5a9658; 1 f4[144] 0a46f0
layers/efficient_net_backbone/layers/conv2d_23/vars/: 0 f4[1,1,144,32] 7e8c53
layers/efficient_net_backbone/layers/conv2d_24/vars/: 0 f4[1,1,32,192] 704aec
layers/efficient_net_backbone/layers/conv2d_25/vars/: 0 f4[1,1,192,8] 19af47; 1 f4[8] 938a6f
layers/efficient_net_backbone/layers/conv2d_26/vars/: 0 f4[1,1,8,192] f7439f; 1 f4[192] a96391
layers/efficient_net_backbone/layers/conv2d_27/vars/: 0 f4[1,1,192,32] 8ead5b
layers/efficient_net_backbone/layers/conv2d_28/vars/: 0 f4[1,1,32,192] 12e03f
layers/efficient_net_backbone/layers/conv2d_29/vars/: 0 f4[1,1,192,8] 387e45; 1 f4[8] 0dc2ad
layers/efficient_net_backbone/layers/conv2d_3/vars/: 0 f4[1,1,8,8] c2616f
layers/efficient_net_backbone/layers/conv2d_30/vars/: 0 f4[1,1,8,192] 58f056; 1 f4[192] 364b40
layers/efficient_net_backbone/layers/conv2d_31/vars/: 0 f4[1,1,192,48] 94bd6b
layers/efficient_net_backbone/layers/conv2d_32/vars/: 0 f4[1,1,48,288] 27910a
layers/efficient_net_backbone/layers/conv2d_33/vars/: 0 f4[1,1,288,12] a9c131; 1 f4[12] b4d541
layers/efficient_net_backbone/layers/conv2d_34/vars/: 0 f4[1,1,12,288] 29b491; 1 f4[288] 9597e3
layers/efficient_net_backbone/layers/conv2d_35/vars/: 0 f4[1,1,288,48] fbf151
layers/efficient_net_backbone/layers/conv2d_36/vars/: 0 f4[1,1,48,288] 0a4ec4
layers/efficient_net_backbone/layers/conv2d_37/vars/: 0 f4[1,1,288,12] 5ec332; 1 f4[12] 5bb2b1
layers/efficient_net_backbone/layers/conv2d_38/vars/: 0 f4[1,1,12,288] d4f413; 1 f4[288] 116639
layers/efficient_net_backbone/layers/conv2d_39/vars/: 0 f4[1,1,288,80] 5003ce
layers/efficient_net_backbone/layers/conv2d_4/vars/: 0 f4[1,1,8,48] 0d5add
layers/efficient_net_backbone/layers/conv2d_40/vars/: 0 f4[1,1,80,320] c26a5c
layers/efficient_net_backbone/layers/conv2d_5/vars/: 0 f4[1,1,48,2] b87280; 1 f4[2] ae7bad
layers/efficient_net_backbone/layers/conv2d_6/vars/: 0 f4[1,1,2,48] 115df6; 1 f4[48] ed48b1
layers/efficient_net_backbone/layers/conv2d_7/vars/: 0 f4[1,1,48,8] 2cc3b0
layers/efficient_net_backbone/layers/conv2d_8/vars/: 0 f4[1,1,8,48] f202ad
layers/efficient_net_backbone/layers/conv2d_9/vars/: 0 f4[1,1,48,2] 2cc7e8; 1 f4[2] 7c6d98
layers/efficient_net_backbone/layers/depthwise_conv2d/vars/: 0 f4[3,3,8,1] b64dcd
layers/efficient_net_backbone/layers/depthwise_conv2d_1/vars/: 0 f4[3,3,48,1] 315978
layers/efficient_net_backbone/layers/depthwise_conv2d_2/vars/: 0 f4[5,5,48,1] b6688d
layers/efficient_net_backbone/layers/depthwise_conv2d_3/vars/: 0 f4[3,3,96,1] e10738
layers/efficient_net_backbone/layers/depthwise_conv2d_4/vars/: 0 f4[3,3,144,1] cb78fc
layers/efficient_net_backbone/layers/depthwise_conv2d_5/vars/: 0 f4[5,5,144,1] 1f58f3
layers/efficient_net_backbone/layers/depthwise_conv2d_6/vars/: 0 f4[5,5,192,1] 2e3dd8
layers/efficient_net_backbone/layers/depthwise_conv2d_7/vars/: 0 f4[5,5,192,1] 147843
layers/efficient_net_backbone/layers/depthwise_conv2d_8/vars/: 0 f4[5,5,288,1] b4092d
layers/efficient_net_backbone/layers/depthwise_conv2d_9/vars/: 0 f4[3,3,288,1] fb6f98
---
of: efficientnet-base
layers/batch_normalization/vars/: 0 f4[8] eefbc2; 1 f4[8] a883f2; 2 f4[8] 310636; 3 f4[8] 05bee0
layers/batch_normalization_1/vars/: 0 f4[8] 6aa705; 1 f4[8] 55a5c8; 2 f4[8] 90ea3e; 3 f4[8] ee03b9
layers/batch_normalization_10/vars/: 0 f4[96] ad73e1; 1 f4[96] a14453; 2 f4[96] 52d283; 3 f4[96] 6a179b
layers/batch_normalization_11/vars/: 0 f4[24] 0e1d09; 1 f4[24] 699c60; 2 f4[24] 1afcf4; 3 f4[24] 4d5feb
layers/batch_normalization_12/vars/: 0 f4[144] e64525; 1 f4[144] d5e54b; 2 f4[144] e62e98; 3 f4[144] a5a902
layers/batch_normalization_13/vars/: 0 f4[144] ce3942; 1 f4[144] d5d1b4; 2 f4[144] 71fd3a; 3 f4[144] dd06fa
layers/batch_normalization_14/vars/: 0 f4[32] 5aee1f; 1 f4[32] 1da6a5; 2 f4[32] 131b9c; 3 f4[32] de654b
layers/batch_normalization_15/vars/: 0 f4[192] fddf68; 1 f4[192] 397c3b; 2 f4[192] f3c431; 3 f4[192] 079573
layers/batch_normalization_16/vars/: 0 f4[192] 537c13; 1 f4[192] 97ba7a; 2 f4[192] 2ceb93; 3 f4[192] 41ba8a
layers/batch_normalization_17/vars/: 0 f4[48] 877e2e; 1 f4[48] a434bc; 2 f4[48] 22fe95; 3 f4[48] 76d21d
layers/batch_normalization_18/vars/: 0 f4[288] 8a9002; 1 f4[288] 5f4566; 2 f4[288] e7f056; 3 f4[288] 4a2dea
layers/batch_normalization_19/vars/: 0 f4[288] a7639b; 1 f4[288] 94868f; 2 f4[288] f5011f; 3 f4[288] 6bc0d0
layers/batch_normalization_2/vars/: 0 f4[8] b356f9; 1 f4[8] 3a561b; 2 f4[8] f95d9c; 3 f4[8] 227827
layers/batch_normalization_20/vars/: 0 f4[80] 910808; 1 f4[80] f4a964; 2 f4[80] 4d5b32; 3 f4[80] ee698f
layers/batch_normalization_21/vars/: 0 f4[320] 39785f; 1 f4[320] 2bd9c8; 2 f4[320] a55d40; 3 f4[320] 5ac00a
layers/batch_normalization_3/vars/: 0 f4[48] 78cb4d; 1 f4[48] 49a73e; 2 f4[48] d44a1b; 3 f4[48] f2b0b2
layers/batch_normalization_4/vars/: 0 f4[48] 72d9e1; 1 f4[48] 8fd76c; 2 f4[48] adde50; 3 f4[48] 7fc497
layers/batch_normalization_5/vars/: 0 f4[8] 4ecd9b; 1 f4[8] 4d1b92; 2 f4[8] a8757f; 3 f4[8] d005e2
layers/batch_normalization_6/vars/: 0 f4[48] 2cedbf; 1 f4[48] f13941; 2 f4[48] 17fa87; 3 f4[48] c5df42
layers/batch_normalization_7/vars/: 0 f4[48] 9757de; 1 f4[48] c59225; 2 f4[48] b7338c; 3 f4[48] bc4bc9
layers/batch_normalization_8/vars/: 0 f4[16] 3ad73a; 1 f4[16] 65f9e8; 2 f4[16] 6c119d; 3 f4[16] 6b26b7
layers/batch_normalization_9/vars/: 0 f4[96] 215f52; 1 f4[96] 2ed4dd; 2 f4[96] 9a7833; 3 f4[96] f9d755
layers/conv2d/vars/: 0 f4[3,3,3,8] 9c2634
layers/conv2d_1/vars/: 0 f4[1,1,8,2] fd09aa; 1 f4[2] 034bde
layers/conv2d_10/vars/: 0 f4[1,1,2,48] debdc3; 1 f4[48] aadfe5
layers/conv2d_11/vars/: 0 f4[1,1,48,16] 0c7221
layers/conv2d_12/vars/: 0 f4[1,1,16,96] 247d25
layers/conv2d_13/vars/: 0 f4[1,1,96,4] 4d1e37; 1 f4[4] 033fcd
layers/conv2d_14/vars/: 0 f4[1,1,4,96] 3d7152; 1 f4[96] 690637
layers/conv2d_15/vars/: 0 f4[1,1,96,24] 3ba4ab
layers/conv2d_16/vars/: 0 f4[1,1,24,144] d3c0a4
layers/conv2d_17/vars/: 0 f4[1,1,144,6] c1df02; 1 f4[6] 3c2110
layers/conv2d_18/vars/: 0 f4[1,1,6,144] 5a9658; 1 f4[144] 0a46f0
layers/conv2d_19/vars/: 0 f4[1,1,144,32] 7e8c53
layers/conv2d_2/vars/: 0 f4[1,1,2,8] 4d86da; 1 f4[8] e154fd
layers/conv2d_20/vars/: 0 f4[1,1,32,192] 12e03f
layers/conv2d_21/vars/: 0 f4[1,1,192,8] 387e45; 1 f4[8] 0dc2ad
layers/conv2d_22/vars/: 0 f4[1,1,8,192] 58f056; 1 f4[192] 364b40
layers/conv2d_23/vars/: 0 f4[1,1,192,48] 94bd6b
layers/conv2d_24/vars/: 0 f4[1,1,48,288] 0a4ec4
layers/conv2d_25/vars/: 0 f4[1,1,288,12] 5ec332; 1 f4[12] 5bb2b1
layers/conv2d_26/vars/: 0 f4[1,1,12,288] d4f413; 1 f4[288] 116639
layers/conv2d_27/vars/: 0 f4[1,1,288,80] 5003ce
layers/conv2d_28/vars/: 0 f4[1,1,80,320] c26a5c
layers/conv2d_3/vars/: 0 f4[1,1,8,8] c2616f
layers/conv2d_4/vars/: 0 f4[1,1,8,48] 0d5add
layers/conv2d_5/vars/: 0 f4[1,1,48,2] b87280; 1 f4[2] ae7bad
layers/conv2d_6/vars/: 0 f4[1,1,2,48] 115df6; 1 f4[48] ed48b1
layers/conv2d_7/vars/: 0 f4[1,1,48,8] 2cc3b0
layers/conv2d_8/vars/: 0 f4[1,1,8,48] f202ad
layers/conv2d_9/vars/: 0 f4[1,1,48,2] 2cc7e8; 1 f4[2] 7c6d98
layers/depthwise_conv2d/vars/: 0 f4[3,3,8,1] b64dcd
layers/depthwise_conv2d_1/vars/: 0 f4[3,3,48,1] 315978
layers/depthwise_conv2d_2/vars/: 0 f4[5,5,48,1] b6688d
layers/depthwise_conv2d_3/vars/: 0 f4[3,3,96,1] e10738
layers/depthwise_conv2d_4/vars/: 0 f4[5,5,144,1] 1f58f3
layers/depthwise_conv2d_5/vars/: 0 f4[5,5,192,1] 147843
layers/depthwise_conv2d_6/vars/: 0 f4[3,3,288,1] fb6f98
---
of: efficientnet-tensorflow
layers/dense/vars/: 0 f4[1280,5] 01a0b6; 1 f4[5] 89e544
layers/efficient_net_backbone/layers/batch_normalization/vars/: 0 f4[32] 391a44; 1 f4[32] 7583a3; 2 f4[32] 62844f; 3 f4[32] c8a38d
layers/efficient_net_backbone/layers/batch_normalization_1/vars/: 0 f4[32] e373bf; 1 f4[32] c9e608; 2 f4[32] b515f5; 3 f4[32] c4adf5
layers/efficient_net_backbone/layers/batch_normalization_10/vars/: 0 f4[144] 4907a6; 1 f4[144] 6b838e; 2 f4[144] c30923; 3 f4[144] 3dc1db
layers/efficient_net_backbone/layers/batch_normalization_11/vars/: 0 f4[40] 48faa6; 1 f4[40] 07161f; 2 f4[40] 96a687; 3 f4[40] 955904
layers/efficient_net_backbone/layers/batch_normalization_12/vars/: 0 f4[240] d22d37; 1 f4[240] d8df8a; 2 f4[240] 7dd4be; 3 f4[240] a119e7
layers/efficient_net_backbone/layers/batch_normalization_13/vars/: 0 f4[240] 98d0ef; 1 f4[240] b4060b; 2 f4[240] e419a7; 3 f4[240] 08ee43
layers/efficient_net_backbone/layers/batch_normalization_14/vars/: 0 f4[40] 3c1c74; 1 f4[40] 23c50e; 2 f4[40] 95ef22; 3 f4[40] 23a801
layers/efficient_net_backbone/layers/batch_normalization_15/vars/: 0 f4[240] 87dd9c; 1 f4[240] 507e69; 2 f4[240] a474ae; 3 f4[240] a23abb
layers/efficient_net_backbone/layers/batch_normalization_16/vars/: 0 f4[240] 256450; 1 f4[240] f40101; 2 f4[240] 1019c8; 3 f4[240] ea8a54
layers/efficient_net_backbone/layers/batch_normalization_17/vars/: 0 f4[80] 06b28c; 1 f4[80] 2d16d4; 2 f4[80] 2d2c92; 3 f4[80] be2ec9
layers/efficient_net_backbone/layers/batch_normalization_18/vars/: 0 f4[480] bd3908; 1 f4[480] 7bba1c; 2 f4[480] d3ac51; 3 f4[480] 89aafb
layers/efficient_net_backbone/layers/batch_normalization_19/vars/: 0 f4[480] f62790; 1 f4[480] 70341f; 2 f4[480] d79996; 3 f4[480] 4b348a
layers/efficient_net_backbone/layers/batch_normalization_2/vars/: 0 f4[16] 5a55a8; 1 f4[16] 35949d; 2 f4[16] 4de12f; 3 f4[16] f1cbfa
layers/efficient_net_backbone/layers/batch_normalization_20/vars/: 0 f4[80] a59df5; 1 f4[80] f44f57; 2 f4[80] 80d8e4; 3 f4[80] 041ccd
layers/efficient_net_backbone/layers/batch_normalization_21/vars/: 0 f4[480] 3c2d29; 1 f4[480] 5dcd35; 2 f4[480] 81108d; 3 f4[480] b76776
layers/efficient_net_backbone/layers/batch_normalization_22/vars/: 0 f4[480] 410bd6; 1 f4[480] ba32ed; 2 f4[480] 258f76; 3 f4[480] 7ae344
layers/efficient_net_backbone/layers/batch_normalization_23/vars/: 0 f4[80] e1546c; 1 f4[80] 3242f0; 2 f4[80] 3702b7; 3 f4[80] 5c8bba
layers/efficient_net_backbone/layers/batch_normalization_24/vars/: 0 f4[480] c60d57; 1 f4[480] c40e43; 2 f4[480] 3b586e; 3 f4[480] 49251f
layers/efficient_net_backbone/layers/batch_normalization_25/vars/: 0 f4[480] 18cc84; 1 f4[480] e81619; 2 f4[480] 3c7109; 3 f4[480] 63f2de
layers/efficient_net_backbone/layers/batch_normalization_26/vars/: 0 f4[112] cbb934; 1 f4[112] 55462d; 2 f4[112] 3a7d51; 3 f4[112] 0b2998
layers/efficient_net_backbone/layers/batch_normalization_27/vars/: 0 f4[672] d57e5c; 1 f4[672] 88bf58; 2 f4[672] e981cf; 3 f4[672] 9e89c0
layers/efficient_net_backbone/layers/batch_normalization_28/vars/: 0 f4[672] 721308; 1 f4[672] 6b5246; 2 f4[672] bc5552; 3 f4[672] f155c7
layers/efficient_net_backbone/layers/batch_normalization_29/vars/: 0 f4[112] 45ebce; 1 f4[112] c1ece8; 2 f4[112] efc9ab; 3 f4[112] 4028dd
layers/efficient_net_backbone/layers/batch_normalization_3/vars/: 0 f4[96] 3680fc; 1 f4[96] 4d0848; 2 f4[96] 1d9493; 3 f4[96] 889877
layers/efficient_net_backbone/layers/batch_normalization_30/vars/: 0 f4[672] 2b50d2; 1 f4[672] 38b1fa; 2 f4[672] 6b06ce; 3 f4[672] 7d7ef5
layers/efficient_net_backbone/layers/batch_normalization_31/vars/: 0 f4[672] f2cdb2; 1 f4[672] 29704f; 2 f4[672] 8f03d2; 3 f4[672] 835200
layers/efficient_net_backbone/layers/batch_normalization_32/vars/: 0 f4[112] 010056; 1 f4[112] 5ea70e; 2 f4[112] 0be540; 3 f4[112] e4170e
layers/efficient_net_backbone/layers/batch_normalization_33/vars/: 0 f4[672] b0b23f; 1 f4[672] dbbb77; 2 f4[672] 6a496e; 3 f4[672] 11c82a
layers/efficient_net_backbone/layers/batch_normalization_34/vars/: 0 f4[672] e20233; 1 f4[672] fb3d05; 2 f4[672] 199091; 3 f4[672] 8d4842
layers/efficient_net_backbone/layers/batch_normalization_35/vars/: 0 f4[192] e080df; 1 f4[192] 2263d6; 2 f4[192] 89135f; 3 f4[192] abe59a
layers/efficient_net_backbone/layers/batch_normalization_36/vars/: 0 f4[1152] 54cdc8; 1 f4[1152] 86a572; 2 f4[1152] 1633a7; 3 f4[1152] 58169d
layers/efficient_net_backbone/layers/batch_normalization_37/vars/: 0 f4[1152] 0d767c; 1 f4[1152] 887ccb; 2 f4[1152] a625b6; 3 f4[1152] c6b369
layers/efficient_net_backbone/layers/batch_normalization_38/vars/: 0 f4[192] 107d0a; 1 f4[192] 9cf8cc; 2 f4[192] e1b111; 3 f4[192] 4233ab
layers/efficient_net_backbone/layers/batch_normalization_39/vars/: 0 f4[1152] efdb1f; 1 f4[1152] 26f31c; 2 f4[1152] 833892; 3 f4[1152] 2f2c76
layers/efficient_net_backbone/layers/batch_normalization_4/vars/: 0 f4[96] e69625; 1 f4[96] 209e4f; 2 f4[96] 4be94b; 3 f4[96] 233db2
layers/efficient_net_backbone/layers/batch_normalization_40/vars/: 0 f4[1152] 6647a7; 1 f4[1152] ec5c00; 2 f4[1152] e4e258; 3 f4[1152] ae2908
layers/efficient_net_backbone/layers/batch_normalization_41/vars/: 0 f4[192] 3472c7; 1 f4[192] 423939; 2 f4[192] b5b683; 3 f4[192] ea632c
layers/efficient_net_backbone/layers/batch_normalization_42/vars/: 0 f4[1152] 5228a2; 1 f4[1152] ce7490; 2 f4[1152] cc9208; 3 f4[1152] 7d777c
layers/efficient_net_backbone/layers/batch_normalization_43/vars/: 0 f4[1152] 9e3761; 1 f4[1152] 38b2c2; 2 f4[1152] a77091; 3 f4[1152] 5995c3
layers/efficient_net_backbone/layers/batch_normalization_44/vars/: 0 f4[192] 21ea9b; 1 f4[192] 1018c7; 2 f4[192] 237a92; 3 f4[192] 6b028b
layers/efficient_net_backbone/layers/batch_normalization_45/vars/: 0 f4[1152] 9c97e4; 1 f4[1152] aa01a8; 2 f4[1152] 9f884d; 3 f4[1152] 0dc499
layers/efficient_net_backbone/layers/batch_normalization_46/vars/: 0 f4[1152] 8746f6; 1 f4[1152] 9ad3e2; 2 f4[1152] 6f5302; 3 f4[1152] 6e9271
layers/efficient_net_backbone/layers/batch_normalization_47/vars/: 0 f4[320] 0ef389; 1 f4[320] 4bec4f; 2 f4[320] 3dadb2; 3 f4[320] e99a9d
layers/efficient_net_backbone/layers/batch_normalization_48/vars/: 0 f4[1280] 0b1cb2; 1 f4[1280] 3c7d69; 2 f4[1280] 791271; 3 f4[1280] 34cf44
layers/efficient_net_backbone/layers/batch_normalization_5/vars/: 0 f4[24] b3d39d; 1 f4[24] 89e993; 2 f4[24] fbbcc3; 3 f4[24] 7e59ea
layers/efficient_net_backbone/layers/batch_normalization_6/vars/: 0 f4[144] f1e032; 1 f4[144] f527ff; 2 f4[144] a5cfa3; 3 f4[144] 8f2ec9
layers/efficient_net_backbone/layers/batch_normalization_7/vars/: 0 f4[144] 12a90a; 1 f4[144] 6a0529; 2 f4[144] 3919be; 3 f4[144] 1c2650
layers/efficient_net_backbone/layers/batch_normalization_8/vars/: 0 f4[24] 494653; 1 f4[24] ec7832; 2 f4[24] f60046; 3 f4[24] 6182bf
layers/efficient_net_backbone/layers/batch_normalization_9/vars/: 0 f4[144] 0b2556; 1 f4[144] a1a4fa; 2 f4[144] 9c3794; 3 f4[144] 5d47ba
layers/efficient_net_backbone/layers/conv2d/vars/: 0 f4[3,3,3,32] 4984c9
layers/efficient_net_backbone/layers/conv2d_1/vars/: 0 f4[1,1,32,8] 41a98a; 1 f4[8] cfb528
layers/efficient_net_backbone/layers/conv2d_10/vars/: 0 f4[1,1,6,144] 90ddf8; 1 f4[144] 4ba108
layers/efficient_net_backbone/layers/conv2d_11/vars/: 0 f4[1,1,144,24] 75c8ce
layers/efficient_net_backbone/layers/conv2d_12/vars/: 0 f4[1,1,24,144] 11152f
layers/efficient_net_backbone/layers/conv2d_13/vars/: 0 f4[1,1,144,6] 48ffec; 1 f4[6] 6a201e
layers/efficient_net_backbone/layers/conv2d_14/vars/: 0 f4[1,1,6,144] d6ccab; 1 f4[144] 2a510a
layers/efficient_net_backbone/layers/conv2d_15/vars/: 0 f4[1,1,144,40] 14c398
layers/efficient_net_backbone/layers/conv2d_16/vars/: 0 f4[1,1,40,240] 9b9022
layers/efficient_net_backbone/layers/conv2d_17/vars/: 0 f4[1,1,240,10] 8ca0ec; 1 f4[10] cae5fe
layers/efficient_net_backbone/layers/conv2d_18/vars/: 0 f4[1,1,10,240] 2abc05; 1 f4[240] b2fcec
layers/efficient_net_backbone/layers/conv2d_19/vars/: 0 f4[1,1,240,40] 4b866b
layers/efficient_net_backbone/layers/conv2d_2/vars/: 0 f4[1,1,8,32] 83ba5e; 1 f4[32] d10cbe
layers/efficient_net_backbone/layers/conv2d_20/vars/: 0 f4[1,1,40,240] ba6e2e
layers/efficient_net_backbone/layers/conv2d_21/vars/: 0 f4[1,1,240,10] 1c8d14; 1 f4[10] 4b756b
layers/efficient_net_backbone/layers/conv2d_22/vars/: 0 f4[1,1,10,240] 9e5136; 1 f4[240] 6ca355
layers/efficient_net_backbone/layers/conv2d_23/vars/: 0 f4[1,1,240,80] 91ad8b
layers/efficient_net_backbone/layers/conv2d_24/vars/: 0 f4[1,1,80,480] 9a57f4
layers/efficient_net_backbone/layers/conv2d_25/vars/: 0 f4[1,1,480,20] fd3d84; 1 f4[20] 37fe2d
layers/efficient_net_backbone/layers/conv2d_26/vars/: 0 f4[1,1,20,480] 4842ac; 1 f4[480] 629b5d
layers/efficient_net_backbone/layers/conv2d_27/vars/: 0 f4[1,1,480,80] 319e57
layers/efficient_net_backbone/layers/conv2d_28/vars/: 0 f4[1,1,80,480] b22c45
layers/efficient_net_backbone/layers/conv2d_29/vars/: 0 f4[1,1,480,20] f78f5a; 1 f4[20] a226cc
layers/efficient_net_backbone/layers/conv2d_3/vars/: 0 f4[1,1,32,16] 4a712a
layers/efficient_net_backbone/layers/conv2d_30/vars/: 0 f4[1,1,20,480] b818d5; 1 f4[480] 0cd4ee
layers/efficient_net_backbone/layers/conv2d_31/vars/: 0 f4[1,1,480,80] 7ce515
layers/efficient_net_backbone/layers/conv2d_32/vars/: 0 f4[1,1,80,480] 86c71f
layers/efficient_net_backbone/layers/conv2d_33/vars/: 0 f4[1,1,480,20] f4588b; 1 f4[20] 65c6d0
layers/efficient_net_backbone/layers/conv2d_34/vars/: 0 f4[1,1,20,480] 37ec0f; 1 f4[480] abedc7
layers/efficient_net_backbone/layers/conv2d_35/vars/: 0 f4[1,1,480,112] a9e2ff
layers/efficient_net_backbone/layers/conv2d_36/vars/: 0 f4[1,1,112,672] 948216
layers/efficient_net_backbone/layers/conv2d_37/vars/: 0 f4[1,1,672,28] a49d89; 1 f4[28] 4178c8
layers/efficient_net_backbone/layers/conv2d_38/vars/: 0 f4[1,1,28,672] 26295e; 1 f4[672] c65dc0
layers/efficient_net_backbone/layers/conv2d_39/vars/: 0 f4[1,1,672,112] 8d3ddf
layers/efficient_net_backbone/layers/conv2d_4/vars/: 0 f4[1,1,16,96] 3ddf23
layers/efficient_net_backbone/layers/conv2d_40/vars/: 0 f4[1,1,112,672] 17edc6
layers/efficient_net_backbone/layers/conv2d_41/vars/: 0 f4[1,1,672,28] 320769; 1 f4[28] b516ac
layers/efficient_net_backbone/layers/conv2d_42/vars/: 0 f4[1,1,28,672] ec9b46; 1 f4[672] d7c4da
layers/efficient_net_backbone/layers/conv2d_43/vars/: 0 f4[1,1,672,112] b43b56
layers/efficient_net_backbone/layers/conv2d_44/vars/: 0 f4[1,1,112,672] 133d32
layers/efficient_net_backbone/layers/conv2d_45/vars/: 0 f4[1,1,672,28] 4e86d9; 1 f4[28] 212660
layers/efficient_net_backbone/layers/conv2d_46/vars/: 0 f4[1,1,28,672] 1022a8; 1 f4[672] 2acfa0
layers/efficient_net_backbone/layers/conv2d_47/vars/: 0 f4[1,1,672,192] cbb6f6
layers/efficient_net_backbone/layers/conv2d_48/vars/: 0 f4[1,1,192,1152] 691fa8
layers/efficient_net_backbone/layers/conv2d_49/vars/: 0 f4[1,1,1152,48] f9372e; 1 f4[48] 561de3
layers/efficient_net_backbone/layers/conv2d_5/vars/: 0 f4[1,1,96,4] d686cc; 1 f4[4] 19f6e9
layers/efficient_net_backbone/layers/conv2d_50/vars/: 0 f4[1,1,48,1152] de0a8b; 1 f4[1152] ffaca0
layers/efficient_net_backbone/layers/conv2d_51/vars/: 0 f4[1,1,1152,192] 6ca760
layers/efficient_net_backbone/layers/conv2d_52/vars/: 0 f4[1,1,192,1152] 60de27
layers/efficient_net_backbone/layers/conv2d_53/vars/: 0 f4[1,1,1152,48] e264a5; 1 f4[48] aa67a3
layers/efficient_net_backbone/layers/conv2d_54/vars/: 0 f4[1,1,48,1152] 3013eb; 1 f4[1152] 0ea727
layers/efficient_net_backbone/layers/conv2d_55/vars/: 0 f4[1,1,1152,192] f57dc0
layers/efficient_net_backbone/layers/conv2d_56/vars/: 0 f4[1,1,192,1152] 63e45b
layers/efficient_net_backbone/layers/conv2d_57/vars/: 0 f4[1,1,1152,48] 886bb2; 1 f4[48] 98afcc
layers/efficient_net_backbone/layers/conv2d_58/vars/: 0 f4[1,1,48,1152] 9c6001; 1 f4[1152] e7169b
layers/efficient_net_backbone/layers/conv2d_59/vars/: 0 f4[1,1,1152,192] b05a85
layers/efficient_net_backbone/layers/conv2d_6/vars/: 0 f4[1,1,4,96] 3208c3; 1 f4[96] c9264e
layers/efficient_net_backbone/layers/conv2d_60/vars/: 0 f4[1,1,192,1152] 5f1ac8
layers/efficient_net_backbone/layers/conv2d_61/vars/: 0 f4[1,1,1152,48] f40f95; 1 f4[48] c4263d
layers/efficient_net_backbone/layers/conv2d_62/vars/: 0 f4[1,1,48,1152] f62b6d; 1 f4[1152] df4b2d
layers/efficient_net_backbone/layers/conv2d_63/vars/: 0 f4[1,1,1152,320] df5f69
layers/efficient_net_backbone/layers/conv2d_64/vars/: 0 f4[1,1,320,1280] fe40f2
layers/efficient_net_backbone/layers/conv2d_7/vars/: 0 f4[1,1,96,24] 1bf105
layers/efficient_net_backbone/layers/conv2d_8/vars/: 0 f4[1,1,24,144] f5a34b
layers/efficient_net_backbone/layers/conv2d_9/vars/: 0 f4[1,1,144,6] 525c38; 1 f4[6] a8fe9a
layers/efficient_net_backbone/layers/depthwise_conv2d/vars/: 0 f4[3,3,32,1] bcd087
layers/efficient_net_backbone/layers/depthwise_conv2d_1/vars/: 0 f4[3,3,96,1] 3d1e34
layers/efficient_net_backbone/layers/depthwise_conv2d_10/vars/: 0 f4[5,5,672,1] d7b852
layers/efficient_net_backbone/layers/depthwise_conv2d_11/vars/: 0 f4[5,5,672,1] 48558b
layers/efficient_net_backbone/layers/depthwise_conv2d_12/vars/: 0 f4[5,5,1152,1] 41208c
layers/efficient_net_backbone/layers/depthwise_conv2d_13/vars/: 0 f4[5,5,1152,1] c35e15
layers/efficient_net_backbone/layers/depthwise_conv2d_14/vars/: 0 f4[5,5,1152,1] 39ba8e
layers/efficient_net_backbone/layers/depthwise_conv2d_15/vars/: 0 f4[3,3,1152,1] 7bf7fb
layers/efficient_net_backbone/layers/depthwise_conv2d_2/vars/: 0 f4[3,3,144,1] 1bcb36
layers/efficient_net_backbone/layers/depthwise_conv2d_3/vars/: 0 f4[5,5,144,1] cd473a
layers/efficient_net_backbone/layers/depthwise_conv2d_4/vars/: 0 f4[5,5,240,1] cd7ffa
layers/efficient_net_backbone/layers/depthwise_conv2d_5/vars/: 0 f4[3,3,240,1] 4b961f
layers/efficient_net_backbone/layers/depthwise_conv2d_6/vars/: 0 f4[3,3,480,1] 1e7710
layers/efficient_net_backbone/layers/depthwise_conv2d_7/vars/: 0 f4[3,3,480,1] 57855e
layers/efficient_net_backbone/layers/depthwise_conv2d_8/vars/: 0 f4[5,5,480,1] 4e9d55
layers/efficient_net_backbone/layers/depthwise_conv2d_9/vars/: 0 f4[5,5,672,1] 54de69
