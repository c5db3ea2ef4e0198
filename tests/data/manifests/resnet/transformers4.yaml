# Made by `make manifests FAMILY=resnet`.
confirmed_by: transformers 4.53.3, tf-keras 2.22.0
how: The library's class took the file, with exactly its own names and shapes, and computed what transformers
  computes from the source. h5py, which Keras loads with, read the tensors.
cases:
  resnet: {head: image-classification, back: f183b5}
  resnet-bottleneck: {head: image-classification, back: c84d64}
  resnet-base: {head: base, back: '943637'}
---
of: resnet
classifier.1/model/classifier.1/: kernel:0 f4[512,5] 790f1c
resnet/model/resnet/encoder/stages.0/layers.0/layer.0/convolution/: kernel:0 f4[3,3,64,64] 7c40b1
resnet/model/resnet/encoder/stages.0/layers.1/layer.0/convolution/: kernel:0 f4[3,3,64,64] c86fb5
resnet/model/resnet/encoder/stages.1/layers.0/layer.0/convolution/: kernel:0 f4[3,3,64,128] a4fb91
resnet/model/resnet/encoder/stages.1/layers.0/shortcut/convolution/: kernel:0 f4[1,1,64,128] acea25
resnet/model/resnet/encoder/stages.1/layers.0/shortcut/normalization/: beta:0 f4[128] 893b67; gamma:0 f4[128] 4fc505; moving_mean:0 f4[128] a5fe89; moving_variance:0 f4[128] ec0a69
resnet/model/resnet/encoder/stages.1/layers.1/layer.0/convolution/: kernel:0 f4[3,3,128,128] 791baf
resnet/model/resnet/encoder/stages.1/layers.1/layer.0/normalization/: beta:0 f4[128] 0f0606; gamma:0 f4[128] 9e3f89; moving_mean:0 f4[128] 4ebb85; moving_variance:0 f4[128] 5ab380
resnet/model/resnet/encoder/stages.1/layers.1/layer.1/convolution/: kernel:0 f4[3,3,128,128] b5387d
resnet/model/resnet/encoder/stages.1/layers.1/layer.1/normalization/: beta:0 f4[128] 818db8; gamma:0 f4[128] 7b7678; moving_mean:0 f4[128] c2a2de; moving_variance:0 f4[128] 37cd65
resnet/model/resnet/encoder/stages.2/layers.0/layer.0/convolution/: kernel:0 f4[3,3,128,256] 1d092e
resnet/model/resnet/encoder/stages.2/layers.0/shortcut/convolution/: kernel:0 f4[1,1,128,256] 10271c
resnet/model/resnet/encoder/stages.2/layers.0/shortcut/normalization/: beta:0 f4[256] 9606f4; gamma:0 f4[256] fcdabf; moving_mean:0 f4[256] 135ed4; moving_variance:0 f4[256] 251c32
resnet/model/resnet/encoder/stages.2/layers.1/layer.0/convolution/: kernel:0 f4[3,3,256,256] f2b453
resnet/model/resnet/encoder/stages.3/layers.0/layer.0/convolution/: kernel:0 f4[3,3,256,512] 6d972e
resnet/model/resnet/encoder/stages.3/layers.0/shortcut/convolution/: kernel:0 f4[1,1,256,512] 68e948
resnet/model/resnet/encoder/stages.3/layers.0/shortcut/normalization/: beta:0 f4[512] 8bc470; gamma:0 f4[512] 9363aa; moving_mean:0 f4[512] ad1cb7; moving_variance:0 f4[512] 83efe1
resnet/model/resnet/encoder/stages.3/layers.1/layer.0/convolution/: kernel:0 f4[3,3,512,512] a93e1a
resnet/model/resnet/encoder/stages.3/layers.1/layer.0/normalization/: beta:0 f4[512] b6c7b7; gamma:0 f4[512] f5fee9; moving_mean:0 f4[512] 6169e1; moving_variance:0 f4[512] c5fc82
resnet/model/resnet/encoder/stages.3/layers.1/layer.1/convolution/: kernel:0 f4[3,3,512,512] 80ac53
resnet/model/resnet/encoder/stages.3/layers.1/layer.1/normalization/: beta:0 f4[512] 267d5a; gamma:0 f4[512] beb8e0; moving_mean:0 f4[512] a1cd62; moving_variance:0 f4[512] de62b2
---
of: resnet resnet-bottleneck
classifier.1/model/classifier.1/: bias:0 f4[5] ad1b26
resnet/model/resnet/embedder/embedder/convolution/: kernel:0 f4[7,7,3,64] da577d
resnet/model/resnet/embedder/embedder/normalization/: beta:0 f4[64] 70556c; gamma:0 f4[64] 3e28d5; moving_mean:0 f4[64] a34f90; moving_variance:0 f4[64] 6116fc
resnet/model/resnet/encoder/stages.0/layers.0/layer.0/normalization/: beta:0 f4[64] ad3417; gamma:0 f4[64] 4ef7ed; moving_mean:0 f4[64] bf3038; moving_variance:0 f4[64] 6ad394
resnet/model/resnet/encoder/stages.0/layers.0/layer.1/convolution/: kernel:0 f4[3,3,64,64] ac48d3
resnet/model/resnet/encoder/stages.0/layers.0/layer.1/normalization/: beta:0 f4[64] 27c439; gamma:0 f4[64] f349f4; moving_mean:0 f4[64] 000909; moving_variance:0 f4[64] 9146cc
resnet/model/resnet/encoder/stages.0/layers.1/layer.0/normalization/: beta:0 f4[64] c15b67; gamma:0 f4[64] 3823c7; moving_mean:0 f4[64] f35857; moving_variance:0 f4[64] 705541
resnet/model/resnet/encoder/stages.0/layers.1/layer.1/convolution/: kernel:0 f4[3,3,64,64] 550f83
resnet/model/resnet/encoder/stages.0/layers.1/layer.1/normalization/: beta:0 f4[64] 409a1f; gamma:0 f4[64] fdc781; moving_mean:0 f4[64] bcfd61; moving_variance:0 f4[64] 77eb50
resnet/model/resnet/encoder/stages.1/layers.0/layer.0/normalization/: beta:0 f4[128] 2fe025; gamma:0 f4[128] 8c648b; moving_mean:0 f4[128] c23679; moving_variance:0 f4[128] e9077b
resnet/model/resnet/encoder/stages.1/layers.0/layer.1/convolution/: kernel:0 f4[3,3,128,128] 99ab4c
resnet/model/resnet/encoder/stages.1/layers.0/layer.1/normalization/: beta:0 f4[128] 0c5421; gamma:0 f4[128] 5eccb8; moving_mean:0 f4[128] 58c437; moving_variance:0 f4[128] 25a521
resnet/model/resnet/encoder/stages.2/layers.0/layer.0/normalization/: beta:0 f4[256] ee54fb; gamma:0 f4[256] cbe105; moving_mean:0 f4[256] 7d7ee3; moving_variance:0 f4[256] 477e01
resnet/model/resnet/encoder/stages.2/layers.0/layer.1/convolution/: kernel:0 f4[3,3,256,256] bff706
resnet/model/resnet/encoder/stages.2/layers.0/layer.1/normalization/: beta:0 f4[256] ec9c3f; gamma:0 f4[256] a84e74; moving_mean:0 f4[256] 23aaee; moving_variance:0 f4[256] 004944
resnet/model/resnet/encoder/stages.2/layers.1/layer.0/normalization/: beta:0 f4[256] f3660b; gamma:0 f4[256] 76f57f; moving_mean:0 f4[256] b88cc9; moving_variance:0 f4[256] 2bbb1e
resnet/model/resnet/encoder/stages.2/layers.1/layer.1/convolution/: kernel:0 f4[3,3,256,256] 40a40e
resnet/model/resnet/encoder/stages.2/layers.1/layer.1/normalization/: beta:0 f4[256] 4b3d1b; gamma:0 f4[256] 941cb1; moving_mean:0 f4[256] a15048; moving_variance:0 f4[256] b25883
resnet/model/resnet/encoder/stages.3/layers.0/layer.0/normalization/: beta:0 f4[512] 6b4e8b; gamma:0 f4[512] aa583b; moving_mean:0 f4[512] a49a08; moving_variance:0 f4[512] f58d8f
resnet/model/resnet/encoder/stages.3/layers.0/layer.1/convolution/: kernel:0 f4[3,3,512,512] 447131
resnet/model/resnet/encoder/stages.3/layers.0/layer.1/normalization/: beta:0 f4[512] cb28ea; gamma:0 f4[512] 85ab27; moving_mean:0 f4[512] 8aa528; moving_variance:0 f4[512] 068020
---
of: resnet-base
resnet/model/resnet/embedder/embedder/convolution/: kernel:0 f4[7,7,3,64] 84fa23
resnet/model/resnet/embedder/embedder/normalization/: beta:0 f4[64] d4d7cc; gamma:0 f4[64] fab9da; moving_mean:0 f4[64] ecf4f2; moving_variance:0 f4[64] dd51f8
resnet/model/resnet/encoder/stages.0/layers.0/layer.0/convolution/: kernel:0 f4[3,3,64,64] 71ec65
resnet/model/resnet/encoder/stages.0/layers.0/layer.0/normalization/: beta:0 f4[64] 024eb7; gamma:0 f4[64] fd5d04; moving_mean:0 f4[64] 90fee0; moving_variance:0 f4[64] 440c27
resnet/model/resnet/encoder/stages.0/layers.0/layer.1/convolution/: kernel:0 f4[3,3,64,64] 9b7af1
resnet/model/resnet/encoder/stages.0/layers.0/layer.1/normalization/: beta:0 f4[64] 85a9d8; gamma:0 f4[64] 667470; moving_mean:0 f4[64] e680f8; moving_variance:0 f4[64] fcd969
resnet/model/resnet/encoder/stages.0/layers.1/layer.0/convolution/: kernel:0 f4[3,3,64,64] 96df5c
resnet/model/resnet/encoder/stages.0/layers.1/layer.0/normalization/: beta:0 f4[64] 00c6de; gamma:0 f4[64] 99a233; moving_mean:0 f4[64] aeebd6; moving_variance:0 f4[64] a24a4b
resnet/model/resnet/encoder/stages.0/layers.1/layer.1/convolution/: kernel:0 f4[3,3,64,64] 9ae427
resnet/model/resnet/encoder/stages.0/layers.1/layer.1/normalization/: beta:0 f4[64] 743424; gamma:0 f4[64] 35f795; moving_mean:0 f4[64] a31bc2; moving_variance:0 f4[64] 99657f
resnet/model/resnet/encoder/stages.1/layers.0/layer.0/convolution/: kernel:0 f4[3,3,64,128] 659c9e
resnet/model/resnet/encoder/stages.1/layers.0/layer.0/normalization/: beta:0 f4[128] 189e88; gamma:0 f4[128] c9a273; moving_mean:0 f4[128] 1912a8; moving_variance:0 f4[128] 8249b8
resnet/model/resnet/encoder/stages.1/layers.0/layer.1/convolution/: kernel:0 f4[3,3,128,128] 6e711f
resnet/model/resnet/encoder/stages.1/layers.0/layer.1/normalization/: beta:0 f4[128] 820583; gamma:0 f4[128] 0637e2; moving_mean:0 f4[128] 36678b; moving_variance:0 f4[128] 27948d
resnet/model/resnet/encoder/stages.1/layers.0/shortcut/convolution/: kernel:0 f4[1,1,64,128] e6b281
resnet/model/resnet/encoder/stages.1/layers.0/shortcut/normalization/: beta:0 f4[128] cb859c; gamma:0 f4[128] 377284; moving_mean:0 f4[128] f8a1ae; moving_variance:0 f4[128] 88d0ba
resnet/model/resnet/encoder/stages.1/layers.1/layer.0/convolution/: kernel:0 f4[3,3,128,128] ae5254
resnet/model/resnet/encoder/stages.1/layers.1/layer.0/normalization/: beta:0 f4[128] b12013; gamma:0 f4[128] 2cff09; moving_mean:0 f4[128] 1eaa98; moving_variance:0 f4[128] 731ac6
resnet/model/resnet/encoder/stages.1/layers.1/layer.1/convolution/: kernel:0 f4[3,3,128,128] 75e9fe
resnet/model/resnet/encoder/stages.1/layers.1/layer.1/normalization/: beta:0 f4[128] bff78a; gamma:0 f4[128] 276a14; moving_mean:0 f4[128] eb58e5; moving_variance:0 f4[128] 083126
resnet/model/resnet/encoder/stages.2/layers.0/layer.0/convolution/: kernel:0 f4[3,3,128,256] 9826d7
resnet/model/resnet/encoder/stages.2/layers.0/layer.0/normalization/: beta:0 f4[256] 3c91dc; gamma:0 f4[256] eb8841; moving_mean:0 f4[256] fba865; moving_variance:0 f4[256] 757ca8
resnet/model/resnet/encoder/stages.2/layers.0/layer.1/convolution/: kernel:0 f4[3,3,256,256] 5a7663
resnet/model/resnet/encoder/stages.2/layers.0/layer.1/normalization/: beta:0 f4[256] 4fce51; gamma:0 f4[256] 0c4874; moving_mean:0 f4[256] 768fcf; moving_variance:0 f4[256] 4398ed
resnet/model/resnet/encoder/stages.2/layers.0/shortcut/convolution/: kernel:0 f4[1,1,128,256] 7780fb
resnet/model/resnet/encoder/stages.2/layers.0/shortcut/normalization/: beta:0 f4[256] 93dbb0; gamma:0 f4[256] 3dfb4b; moving_mean:0 f4[256] a378e6; moving_variance:0 f4[256] c0aa09
resnet/model/resnet/encoder/stages.2/layers.1/layer.0/convolution/: kernel:0 f4[3,3,256,256] a65e07
resnet/model/resnet/encoder/stages.2/layers.1/layer.0/normalization/: beta:0 f4[256] 599bd9; gamma:0 f4[256] ac010d; moving_mean:0 f4[256] c1743b; moving_variance:0 f4[256] 7e9480
resnet/model/resnet/encoder/stages.2/layers.1/layer.1/convolution/: kernel:0 f4[3,3,256,256] 5ffd1e
resnet/model/resnet/encoder/stages.2/layers.1/layer.1/normalization/: beta:0 f4[256] a6042a; gamma:0 f4[256] ec54c7; moving_mean:0 f4[256] 0b82dc; moving_variance:0 f4[256] ce9f7a
resnet/model/resnet/encoder/stages.3/layers.0/layer.0/convolution/: kernel:0 f4[3,3,256,512] 12c945
resnet/model/resnet/encoder/stages.3/layers.0/layer.0/normalization/: beta:0 f4[512] b3958e; gamma:0 f4[512] 3ff31b; moving_mean:0 f4[512] 7855a7; moving_variance:0 f4[512] ff0e14
resnet/model/resnet/encoder/stages.3/layers.0/layer.1/convolution/: kernel:0 f4[3,3,512,512] f3e930
resnet/model/resnet/encoder/stages.3/layers.0/layer.1/normalization/: beta:0 f4[512] 0c4b9b; gamma:0 f4[512] 11bb01; moving_mean:0 f4[512] 9c7582; moving_variance:0 f4[512] 2bb8c4
resnet/model/resnet/encoder/stages.3/layers.0/shortcut/convolution/: kernel:0 f4[1,1,256,512] e41191
resnet/model/resnet/encoder/stages.3/layers.0/shortcut/normalization/: beta:0 f4[512] 140173; gamma:0 f4[512] 876329; moving_mean:0 f4[512] 9b8abe; moving_variance:0 f4[512] cc3bba
resnet/model/resnet/encoder/stages.3/layers.1/layer.0/convolution/: kernel:0 f4[3,3,512,512] 79f212
resnet/model/resnet/encoder/stages.3/layers.1/layer.0/normalization/: beta:0 f4[512] 2b13d2; gamma:0 f4[512] ee203f; moving_mean:0 f4[512] 5561c8; moving_variance:0 f4[512] 8fc48a
resnet/model/resnet/encoder/stages.3/layers.1/layer.1/convolution/: kernel:0 f4[3,3,512,512] 32380c
resnet/model/resnet/encoder/stages.3/layers.1/layer.1/normalization/: beta:0 f4[512] c8667a; gamma:0 f4[512] f5459a; moving_mean:0 f4[512] 21013b; moving_variance:0 f4[512] d6b148
---
of: resnet-bottleneck
classifier.1/model/classifier.1/: kernel:0 f4[2048,5] e3b7ba
resnet/model/resnet/encoder/stages.0/layers.0/layer.0/convolution/: kernel:0 f4[1,1,64,64] 4ff0ba
resnet/model/resnet/encoder/stages.0/layers.0/layer.2/convolution/: kernel:0 f4[1,1,64,256] c9086a
resnet/model/resnet/encoder/stages.0/layers.0/layer.2/normalization/: beta:0 f4[256] 91b927; gamma:0 f4[256] f4be1d; moving_mean:0 f4[256] 5e9371; moving_variance:0 f4[256] fb2b47
resnet/model/resnet/encoder/stages.0/layers.0/shortcut/convolution/: kernel:0 f4[1,1,64,256] e867aa
resnet/model/resnet/encoder/stages.0/layers.0/shortcut/normalization/: beta:0 f4[256] 0b85ca; gamma:0 f4[256] 85f167; moving_mean:0 f4[256] 748230; moving_variance:0 f4[256] effb4f
resnet/model/resnet/encoder/stages.0/layers.1/layer.0/convolution/: kernel:0 f4[1,1,256,64] ccee37
resnet/model/resnet/encoder/stages.0/layers.1/layer.2/convolution/: kernel:0 f4[1,1,64,256] 0ebe5b
resnet/model/resnet/encoder/stages.0/layers.1/layer.2/normalization/: beta:0 f4[256] 9a1dc7; gamma:0 f4[256] 6706f0; moving_mean:0 f4[256] b2eefe; moving_variance:0 f4[256] 043e32
resnet/model/resnet/encoder/stages.1/layers.0/layer.0/convolution/: kernel:0 f4[1,1,256,128] df6e2a
resnet/model/resnet/encoder/stages.1/layers.0/layer.2/convolution/: kernel:0 f4[1,1,128,512] ec8cd6
resnet/model/resnet/encoder/stages.1/layers.0/layer.2/normalization/: beta:0 f4[512] 9a60a9; gamma:0 f4[512] f8bc6c; moving_mean:0 f4[512] e31219; moving_variance:0 f4[512] fa25c1
resnet/model/resnet/encoder/stages.1/layers.0/shortcut/convolution/: kernel:0 f4[1,1,256,512] 592e35
resnet/model/resnet/encoder/stages.1/layers.0/shortcut/normalization/: beta:0 f4[512] b33223; gamma:0 f4[512] ec9286; moving_mean:0 f4[512] 4402af; moving_variance:0 f4[512] bf8820
resnet/model/resnet/encoder/stages.2/layers.0/layer.0/convolution/: kernel:0 f4[1,1,512,256] 0225bd
resnet/model/resnet/encoder/stages.2/layers.0/layer.2/convolution/: kernel:0 f4[1,1,256,1024] 0bae84
resnet/model/resnet/encoder/stages.2/layers.0/layer.2/normalization/: beta:0 f4[1024] 223000; gamma:0 f4[1024] 49af4f; moving_mean:0 f4[1024] 1096a1; moving_variance:0 f4[1024] 90ab05
resnet/model/resnet/encoder/stages.2/layers.0/shortcut/convolution/: kernel:0 f4[1,1,512,1024] 0bc3ed
resnet/model/resnet/encoder/stages.2/layers.0/shortcut/normalization/: beta:0 f4[1024] b4708d; gamma:0 f4[1024] 909d01; moving_mean:0 f4[1024] 5df766; moving_variance:0 f4[1024] b4e39b
resnet/model/resnet/encoder/stages.2/layers.1/layer.0/convolution/: kernel:0 f4[1,1,1024,256] 4117a8
resnet/model/resnet/encoder/stages.2/layers.1/layer.2/convolution/: kernel:0 f4[1,1,256,1024] 152605
resnet/model/resnet/encoder/stages.2/layers.1/layer.2/normalization/: beta:0 f4[1024] f888f8; gamma:0 f4[1024] 7229fe; moving_mean:0 f4[1024] 282eb5; moving_variance:0 f4[1024] a47cd9
resnet/model/resnet/encoder/stages.3/layers.0/layer.0/convolution/: kernel:0 f4[1,1,1024,512] 083c0b
resnet/model/resnet/encoder/stages.3/layers.0/layer.2/convolution/: kernel:0 f4[1,1,512,2048] 78a4c5
resnet/model/resnet/encoder/stages.3/layers.0/layer.2/normalization/: beta:0 f4[2048] 02c252; gamma:0 f4[2048] 820f05; moving_mean:0 f4[2048] 2c40aa; moving_variance:0 f4[2048] 3121d3
resnet/model/resnet/encoder/stages.3/layers.0/shortcut/convolution/: kernel:0 f4[1,1,1024,2048] 5edcaf
resnet/model/resnet/encoder/stages.3/layers.0/shortcut/normalization/: beta:0 f4[2048] 7de799; gamma:0 f4[2048] 58b1a4; moving_mean:0 f4[2048] cabad1; moving_variance:0 f4[2048] d4a26b
