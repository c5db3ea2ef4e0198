# Made by `make manifests FAMILY=resnet`.
confirmed_by: keras-hub 0.32.0, keras 3.15.1
how: The library's class took the file, with exactly its own names and shapes, and computed what transformers
  computes from the source. h5py, which Keras loads with, read the tensors.
cases:
  resnet: {head: image-classification, back: f183b5}
  resnet-bottleneck: {head: image-classification, back: c84d64}
  resnet-base: {head: base, back: '943637'}
---
of: resnet
layers/dense/vars/: 0 f4[512,5] 790f1c
layers/res_net_backbone/layers/batch_normalization_10/vars/: 0 f4[256] cbe105; 1 f4[256] ee54fb; 2 f4[256] 7d7ee3; 3 f4[256] 477e01
layers/res_net_backbone/layers/batch_normalization_11/vars/: 0 f4[256] fcdabf; 1 f4[256] 9606f4; 2 f4[256] 135ed4; 3 f4[256] 251c32
layers/res_net_backbone/layers/batch_normalization_12/vars/: 0 f4[256] a84e74; 1 f4[256] ec9c3f; 2 f4[256] 23aaee; 3 f4[256] 004944
layers/res_net_backbone/layers/batch_normalization_13/vars/: 0 f4[256] 76f57f; 1 f4[256] f3660b; 2 f4[256] b88cc9; 3 f4[256] 2bbb1e
layers/res_net_backbone/layers/batch_normalization_14/vars/: 0 f4[256] 941cb1; 1 f4[256] 4b3d1b; 2 f4[256] a15048; 3 f4[256] b25883
layers/res_net_backbone/layers/batch_normalization_15/vars/: 0 f4[512] aa583b; 1 f4[512] 6b4e8b; 2 f4[512] a49a08; 3 f4[512] f58d8f
layers/res_net_backbone/layers/batch_normalization_16/vars/: 0 f4[512] 9363aa; 1 f4[512] 8bc470; 2 f4[512] ad1cb7; 3 f4[512] 83efe1
layers/res_net_backbone/layers/batch_normalization_17/vars/: 0 f4[512] 85ab27; 1 f4[512] cb28ea; 2 f4[512] 8aa528; 3 f4[512] 068020
layers/res_net_backbone/layers/batch_normalization_18/vars/: 0 f4[512] f5fee9; 1 f4[512] b6c7b7; 2 f4[512] 6169e1; 3 f4[512] c5fc82
layers/res_net_backbone/layers/batch_normalization_19/vars/: 0 f4[512] beb8e0; 1 f4[512] 267d5a; 2 f4[512] a1cd62; 3 f4[512] de62b2
layers/res_net_backbone/layers/batch_normalization_3/vars/: 0 f4[64] 3823c7; 1 f4[64] c15b67; 2 f4[64] f35857; 3 f4[64] 705541
layers/res_net_backbone/layers/batch_normalization_4/vars/: 0 f4[64] fdc781; 1 f4[64] 409a1f; 2 f4[64] bcfd61; 3 f4[64] 77eb50
layers/res_net_backbone/layers/batch_normalization_5/vars/: 0 f4[128] 8c648b; 1 f4[128] 2fe025; 2 f4[128] c23679; 3 f4[128] e9077b
layers/res_net_backbone/layers/batch_normalization_6/vars/: 0 f4[128] 4fc505; 1 f4[128] 893b67; 2 f4[128] a5fe89; 3 f4[128] ec0a69
layers/res_net_backbone/layers/batch_normalization_7/vars/: 0 f4[128] 5eccb8; 1 f4[128] 0c5421; 2 f4[128] 58c437; 3 f4[128] 25a521
layers/res_net_backbone/layers/batch_normalization_8/vars/: 0 f4[128] 9e3f89; 1 f4[128] 0f0606; 2 f4[128] 4ebb85; 3 f4[128] 5ab380
layers/res_net_backbone/layers/batch_normalization_9/vars/: 0 f4[128] 7b7678; 1 f4[128] 818db8; 2 f4[128] c2a2de; 3 f4[128] 37cd65
layers/res_net_backbone/layers/conv2d_1/vars/: 0 f4[3,3,64,64] 7c40b1
layers/res_net_backbone/layers/conv2d_10/vars/: 0 f4[3,3,128,256] 1d092e
layers/res_net_backbone/layers/conv2d_11/vars/: 0 f4[1,1,128,256] 10271c
layers/res_net_backbone/layers/conv2d_12/vars/: 0 f4[3,3,256,256] bff706
layers/res_net_backbone/layers/conv2d_13/vars/: 0 f4[3,3,256,256] f2b453
layers/res_net_backbone/layers/conv2d_14/vars/: 0 f4[3,3,256,256] 40a40e
layers/res_net_backbone/layers/conv2d_15/vars/: 0 f4[3,3,256,512] 6d972e
layers/res_net_backbone/layers/conv2d_16/vars/: 0 f4[1,1,256,512] 68e948
layers/res_net_backbone/layers/conv2d_17/vars/: 0 f4[3,3,512,512] 447131
layers/res_net_backbone/layers/conv2d_18/vars/: 0 f4[3,3,512,512] a93e1a
layers/res_net_backbone/layers/conv2d_19/vars/: 0 f4[3,3,512,512] 80ac53
layers/res_net_backbone/layers/conv2d_3/vars/: 0 f4[3,3,64,64] c86fb5
layers/res_net_backbone/layers/conv2d_4/vars/: 0 f4[3,3,64,64] 550f83
layers/res_net_backbone/layers/conv2d_5/vars/: 0 f4[3,3,64,128] a4fb91
layers/res_net_backbone/layers/conv2d_6/vars/: 0 f4[1,1,64,128] acea25
layers/res_net_backbone/layers/conv2d_7/vars/: 0 f4[3,3,128,128] 99ab4c
layers/res_net_backbone/layers/conv2d_8/vars/: 0 f4[3,3,128,128] 791baf
layers/res_net_backbone/layers/conv2d_9/vars/: 0 f4[3,3,128,128] b5387d
---
of: resnet resnet-bottleneck
layers/dense/vars/: 1 f4[5] ad1b26
layers/res_net_backbone/layers/batch_normalization/vars/: 0 f4[64] 3e28d5; 1 f4[64] 70556c; 2 f4[64] a34f90; 3 f4[64] 6116fc
layers/res_net_backbone/layers/batch_normalization_1/vars/: 0 f4[64] 4ef7ed; 1 f4[64] ad3417; 2 f4[64] bf3038; 3 f4[64] 6ad394
layers/res_net_backbone/layers/batch_normalization_2/vars/: 0 f4[64] f349f4; 1 f4[64] 27c439; 2 f4[64] 000909; 3 f4[64] 9146cc
layers/res_net_backbone/layers/conv2d/vars/: 0 f4[7,7,3,64] da577d
layers/res_net_backbone/layers/conv2d_2/vars/: 0 f4[3,3,64,64] ac48d3
---
of: resnet-base
layers/batch_normalization/vars/: 0 f4[64] fab9da; 1 f4[64] d4d7cc; 2 f4[64] ecf4f2; 3 f4[64] dd51f8
layers/batch_normalization_1/vars/: 0 f4[64] fd5d04; 1 f4[64] 024eb7; 2 f4[64] 90fee0; 3 f4[64] 440c27
layers/batch_normalization_10/vars/: 0 f4[256] eb8841; 1 f4[256] 3c91dc; 2 f4[256] fba865; 3 f4[256] 757ca8
layers/batch_normalization_11/vars/: 0 f4[256] 3dfb4b; 1 f4[256] 93dbb0; 2 f4[256] a378e6; 3 f4[256] c0aa09
layers/batch_normalization_12/vars/: 0 f4[256] 0c4874; 1 f4[256] 4fce51; 2 f4[256] 768fcf; 3 f4[256] 4398ed
layers/batch_normalization_13/vars/: 0 f4[256] ac010d; 1 f4[256] 599bd9; 2 f4[256] c1743b; 3 f4[256] 7e9480
layers/batch_normalization_14/vars/: 0 f4[256] ec54c7; 1 f4[256] a6042a; 2 f4[256] 0b82dc; 3 f4[256] ce9f7a
layers/batch_normalization_15/vars/: 0 f4[512] 3ff31b; 1 f4[512] b3958e; 2 f4[512] 7855a7; 3 f4[512] ff0e14
layers/batch_normalization_16/vars/: 0 f4[512] 876329; 1 f4[512] 140173; 2 f4[512] 9b8abe; 3 f4[512] cc3bba
layers/batch_normalization_17/vars/: 0 f4[512] 11bb01; 1 f4[512] 0c4b9b; 2 f4[512] 9c7582; 3 f4[512] 2bb8c4
layers/batch_normalization_18/vars/: 0 f4[512] ee203f; 1 f4[512] 2b13d2; 2 f4[512] 5561c8; 3 f4[512] 8fc48a
layers/batch_normalization_19/vars/: 0 f4[512] f5459a; 1 f4[512] c8667a; 2 f4[512] 21013b; 3 f4[512] d6b148
layers/batch_normalization_2/vars/: 0 f4[64] 667470; 1 f4[64] 85a9d8; 2 f4[64] e680f8; 3 f4[64] fcd969
layers/batch_normalization_3/vars/: 0 f4[64] 99a233; 1 f4[64] 00c6de; 2 f4[64] aeebd6; 3 f4[64] a24a4b
layers/batch_normalization_4/vars/: 0 f4[64] 35f795; 1 f4[64] 743424; 2 f4[64] a31bc2; 3 f4[64] 99657f
layers/batch_normalization_5/vars/: 0 f4[128] c9a273; 1 f4[128] 189e88; 2 f4[128] 1912a8; 3 f4[128] 8249b8
layers/batch_normalization_6/vars/: 0 f4[128] 377284; 1 f4[128] cb859c; 2 f4[128] f8a1ae; 3 f4[128] 88d0ba
layers/batch_normalization_7/vars/: 0 f4[128] 0637e2; 1 f4[128] 820583; 2 f4[128] 36678b; 3 f4[128] 27948d
layers/batch_normalization_8/vars/: 0 f4[128] 2cff09; 1 f4[128] b12013; 2 f4[128] 1eaa98; 3 f4[128] 731ac6
layers/batch_normalization_9/vars/: 0 f4[128] 276a14; 1 f4[128] bff78a; 2 f4[128] eb58e5; 3 f4[128] 083126
layers/conv2d/vars/: 0 f4[7,7,3,64] 84fa23
layers/conv2d_1/vars/: 0 f4[3,3,64,64] 71ec65
layers/conv2d_10/vars/: 0 f4[3,3,128,256] 9826d7
layers/conv2d_11/vars/: 0 f4[1,1,128,256] 7780fb
layers/conv2d_12/vars/: 0 f4[3,3,256,256] 5a7663
layers/conv2d_13/vars/: 0 f4[3,3,256,256] a65e07
layers/conv2d_14/vars/: 0 f4[3,3,256,256] 5ffd1e
layers/conv2d_15/vars/: 0 f4[3,3,256,512] 12c945
layers/conv2d_16/vars/: 0 f4[1,1,256,512] e41191
layers/conv2d_17/vars/: 0 f4[3,3,512,512] f3e930
layers/conv2d_18/vars/: 0 f4[3,3,512,512] 79f212
layers/conv2d_19/vars/: 0 f4[3,3,512,512] 32380c
layers/conv2d_2/vars/: 0 f4[3,3,64,64] 9b7af1
layers/conv2d_3/vars/: 0 f4[3,3,64,64] 96df5c
layers/conv2d_4/vars/: 0 f4[3,3,64,64] 9ae427
layers/conv2d_5/vars/: 0 f4[3,3,64,128] 659c9e
layers/conv2d_6/vars/: 0 f4[1,1,64,128] e6b281
layers/conv2d_7/vars/: 0 f4[3,3,128,128] 6e711f
layers/conv2d_8/vars/: 0 f4[3,3,128,128] ae5254
layers/conv2d_9/vars/: 0 f4[3,3,128,128] 75e9fe
---
of: resnet-bottleneck
layers/dense/vars/: 0 f4[2048,5] e3b7ba
layers/res_net_backbone/layers/batch_normalization_10/vars/: 0 f4[512] ec9286; 1 f4[512] b33223; 2 f4[512] 4402af; 3 f4[512] bf8820
layers/res_net_backbone/layers/batch_normalization_11/vars/: 0 f4[512] f8bc6c; 1 f4[512] 9a60a9; 2 f4[512] e31219; 3 f4[512] fa25c1
layers/res_net_backbone/layers/batch_normalization_12/vars/: 0 f4[256] cbe105; 1 f4[256] ee54fb; 2 f4[256] 7d7ee3; 3 f4[256] 477e01
layers/res_net_backbone/layers/batch_normalization_13/vars/: 0 f4[256] a84e74; 1 f4[256] ec9c3f; 2 f4[256] 23aaee; 3 f4[256] 004944
layers/res_net_backbone/layers/batch_normalization_14/vars/: 0 f4[1024] 909d01; 1 f4[1024] b4708d; 2 f4[1024] 5df766; 3 f4[1024] b4e39b
layers/res_net_backbone/layers/batch_normalization_15/vars/: 0 f4[1024] 49af4f; 1 f4[1024] 223000; 2 f4[1024] 1096a1; 3 f4[1024] 90ab05
layers/res_net_backbone/layers/batch_normalization_16/vars/: 0 f4[256] 76f57f; 1 f4[256] f3660b; 2 f4[256] b88cc9; 3 f4[256] 2bbb1e
layers/res_net_backbone/layers/batch_normalization_17/vars/: 0 f4[256] 941cb1; 1 f4[256] 4b3d1b; 2 f4[256] a15048; 3 f4[256] b25883
layers/res_net_backbone/layers/batch_normalization_18/vars/: 0 f4[1024] 7229fe; 1 f4[1024] f888f8; 2 f4[1024] 282eb5; 3 f4[1024] a47cd9
layers/res_net_backbone/layers/batch_normalization_19/vars/: 0 f4[512] aa583b; 1 f4[512] 6b4e8b; 2 f4[512] a49a08; 3 f4[512] f58d8f
layers/res_net_backbone/layers/batch_normalization_20/vars/: 0 f4[512] 85ab27; 1 f4[512] cb28ea; 2 f4[512] 8aa528; 3 f4[512] 068020
layers/res_net_backbone/layers/batch_normalization_21/vars/: 0 f4[2048] 58b1a4; 1 f4[2048] 7de799; 2 f4[2048] cabad1; 3 f4[2048] d4a26b
layers/res_net_backbone/layers/batch_normalization_22/vars/: 0 f4[2048] 820f05; 1 f4[2048] 02c252; 2 f4[2048] 2c40aa; 3 f4[2048] 3121d3
layers/res_net_backbone/layers/batch_normalization_3/vars/: 0 f4[256] 85f167; 1 f4[256] 0b85ca; 2 f4[256] 748230; 3 f4[256] effb4f
layers/res_net_backbone/layers/batch_normalization_4/vars/: 0 f4[256] f4be1d; 1 f4[256] 91b927; 2 f4[256] 5e9371; 3 f4[256] fb2b47
layers/res_net_backbone/layers/batch_normalization_5/vars/: 0 f4[64] 3823c7; 1 f4[64] c15b67; 2 f4[64] f35857; 3 f4[64] 705541
layers/res_net_backbone/layers/batch_normalization_6/vars/: 0 f4[64] fdc781; 1 f4[64] 409a1f; 2 f4[64] bcfd61; 3 f4[64] 77eb50
layers/res_net_backbone/layers/batch_normalization_7/vars/: 0 f4[256] 6706f0; 1 f4[256] 9a1dc7; 2 f4[256] b2eefe; 3 f4[256] 043e32
layers/res_net_backbone/layers/batch_normalization_8/vars/: 0 f4[128] 8c648b; 1 f4[128] 2fe025; 2 f4[128] c23679; 3 f4[128] e9077b
layers/res_net_backbone/layers/batch_normalization_9/vars/: 0 f4[128] 5eccb8; 1 f4[128] 0c5421; 2 f4[128] 58c437; 3 f4[128] 25a521
layers/res_net_backbone/layers/conv2d_1/vars/: 0 f4[1,1,64,64] 4ff0ba
layers/res_net_backbone/layers/conv2d_10/vars/: 0 f4[1,1,256,512] 592e35
layers/res_net_backbone/layers/conv2d_11/vars/: 0 f4[1,1,128,512] ec8cd6
layers/res_net_backbone/layers/conv2d_12/vars/: 0 f4[1,1,512,256] 0225bd
layers/res_net_backbone/layers/conv2d_13/vars/: 0 f4[3,3,256,256] bff706
layers/res_net_backbone/layers/conv2d_14/vars/: 0 f4[1,1,512,1024] 0bc3ed
layers/res_net_backbone/layers/conv2d_15/vars/: 0 f4[1,1,256,1024] 0bae84
layers/res_net_backbone/layers/conv2d_16/vars/: 0 f4[1,1,1024,256] 4117a8
layers/res_net_backbone/layers/conv2d_17/vars/: 0 f4[3,3,256,256] 40a40e
layers/res_net_backbone/layers/conv2d_18/vars/: 0 f4[1,1,256,1024] 152605
layers/res_net_backbone/layers/conv2d_19/vars/: 0 f4[1,1,1024,512] 083c0b
layers/res_net_backbone/layers/conv2d_20/vars/: 0 f4[3,3,512,512] 447131
layers/res_net_backbone/layers/conv2d_21/vars/: 0 f4[1,1,1024,2048] 5edcaf
layers/res_net_backbone/layers/conv2d_22/vars/: 0 f4[1,1,512,2048] 78a4c5
layers/res_net_backbone/layers/conv2d_3/vars/: 0 f4[1,1,64,256] e867aa
layers/res_net_backbone/layers/conv2d_4/vars/: 0 f4[1,1,64,256] c9086a
layers/res_net_backbone/layers/conv2d_5/vars/: 0 f4[1,1,256,64] ccee37
layers/res_net_backbone/layers/conv2d_6/vars/: 0 f4[3,3,64,64] 550f83
layers/res_net_backbone/layers/conv2d_7/vars/: 0 f4[1,1,64,256] 0ebe5b
layers/res_net_backbone/layers/conv2d_8/vars/: 0 f4[1,1,256,128] df6e2a
layers/res_net_backbone/layers/conv2d_9/vars/: 0 f4[3,3,128,128] 99ab4c
