# Made by `make manifests FAMILY=resnet`.
confirmed_by: keras 3.15.1
how: No library of this framework has the model, so no class confirmed these names. keras.saving.load_weights
  read the tensors. A PyTorch class took them, each with the name and axes that this framework gives its
  module's class, and computed what transformers computes from the source. Where transformers has no such
  model, torchvision or timm took its place.
cases:
  resnet: {head: image-classification, back: f183b5}
  resnet-bottleneck: {head: image-classification, back: c84d64}
  resnet-base: {head: base, back: '943637'}
  resnet-grouped: {head: image-classification, back: a64ab5}
---
of: resnet
fc/vars/: 0 f4[512,5] 790f1c
layer1.0.conv1/vars/: 0 f4[3,3,64,64] 7c40b1
layer1.1.conv1/vars/: 0 f4[3,3,64,64] c86fb5
layer2.0.conv1/vars/: 0 f4[3,3,64,128] a4fb91
layer2.0.downsample.0/vars/: 0 f4[1,1,64,128] acea25
layer2.0.downsample.1/vars/: 0 f4[128] 4fc505; 1 f4[128] 893b67; 2 f4[128] a5fe89; 3 f4[128] ec0a69
layer2.1.bn1/vars/: 0 f4[128] 9e3f89; 1 f4[128] 0f0606; 2 f4[128] 4ebb85; 3 f4[128] 5ab380
layer2.1.bn2/vars/: 0 f4[128] 7b7678; 1 f4[128] 818db8; 2 f4[128] c2a2de; 3 f4[128] 37cd65
layer2.1.conv1/vars/: 0 f4[3,3,128,128] 791baf
layer2.1.conv2/vars/: 0 f4[3,3,128,128] b5387d
layer3.0.conv1/vars/: 0 f4[3,3,128,256] 1d092e
layer3.0.downsample.0/vars/: 0 f4[1,1,128,256] 10271c
layer3.0.downsample.1/vars/: 0 f4[256] fcdabf; 1 f4[256] 9606f4; 2 f4[256] 135ed4; 3 f4[256] 251c32
layer3.1.conv1/vars/: 0 f4[3,3,256,256] f2b453
layer4.0.conv1/vars/: 0 f4[3,3,256,512] 6d972e
layer4.0.downsample.0/vars/: 0 f4[1,1,256,512] 68e948
layer4.0.downsample.1/vars/: 0 f4[512] 9363aa; 1 f4[512] 8bc470; 2 f4[512] ad1cb7; 3 f4[512] 83efe1
layer4.1.bn1/vars/: 0 f4[512] f5fee9; 1 f4[512] b6c7b7; 2 f4[512] 6169e1; 3 f4[512] c5fc82
layer4.1.bn2/vars/: 0 f4[512] beb8e0; 1 f4[512] 267d5a; 2 f4[512] a1cd62; 3 f4[512] de62b2
layer4.1.conv1/vars/: 0 f4[3,3,512,512] a93e1a
layer4.1.conv2/vars/: 0 f4[3,3,512,512] 80ac53
---
of: resnet resnet-bottleneck
bn1/vars/: 0 f4[64] 3e28d5; 1 f4[64] 70556c; 2 f4[64] a34f90; 3 f4[64] 6116fc
conv1/vars/: 0 f4[7,7,3,64] da577d
fc/vars/: 1 f4[5] ad1b26
layer1.0.bn1/vars/: 0 f4[64] 4ef7ed; 1 f4[64] ad3417; 2 f4[64] bf3038; 3 f4[64] 6ad394
layer1.0.bn2/vars/: 0 f4[64] f349f4; 1 f4[64] 27c439; 2 f4[64] 000909; 3 f4[64] 9146cc
layer1.0.conv2/vars/: 0 f4[3,3,64,64] ac48d3
layer1.1.bn1/vars/: 0 f4[64] 3823c7; 1 f4[64] c15b67; 2 f4[64] f35857; 3 f4[64] 705541
layer1.1.bn2/vars/: 0 f4[64] fdc781; 1 f4[64] 409a1f; 2 f4[64] bcfd61; 3 f4[64] 77eb50
layer1.1.conv2/vars/: 0 f4[3,3,64,64] 550f83
layer2.0.bn1/vars/: 0 f4[128] 8c648b; 1 f4[128] 2fe025; 2 f4[128] c23679; 3 f4[128] e9077b
layer2.0.bn2/vars/: 0 f4[128] 5eccb8; 1 f4[128] 0c5421; 2 f4[128] 58c437; 3 f4[128] 25a521
layer2.0.conv2/vars/: 0 f4[3,3,128,128] 99ab4c
layer3.0.bn1/vars/: 0 f4[256] cbe105; 1 f4[256] ee54fb; 2 f4[256] 7d7ee3; 3 f4[256] 477e01
layer3.0.bn2/vars/: 0 f4[256] a84e74; 1 f4[256] ec9c3f; 2 f4[256] 23aaee; 3 f4[256] 004944
layer3.0.conv2/vars/: 0 f4[3,3,256,256] bff706
layer3.1.bn1/vars/: 0 f4[256] 76f57f; 1 f4[256] f3660b; 2 f4[256] b88cc9; 3 f4[256] 2bbb1e
layer3.1.bn2/vars/: 0 f4[256] 941cb1; 1 f4[256] 4b3d1b; 2 f4[256] a15048; 3 f4[256] b25883
layer3.1.conv2/vars/: 0 f4[3,3,256,256] 40a40e
layer4.0.bn1/vars/: 0 f4[512] aa583b; 1 f4[512] 6b4e8b; 2 f4[512] a49a08; 3 f4[512] f58d8f
layer4.0.bn2/vars/: 0 f4[512] 85ab27; 1 f4[512] cb28ea; 2 f4[512] 8aa528; 3 f4[512] 068020
layer4.0.conv2/vars/: 0 f4[3,3,512,512] 447131
---
of: resnet-base
bn1/vars/: 0 f4[64] fab9da; 1 f4[64] d4d7cc; 2 f4[64] ecf4f2; 3 f4[64] dd51f8
conv1/vars/: 0 f4[7,7,3,64] 84fa23
layer1.0.bn1/vars/: 0 f4[64] fd5d04; 1 f4[64] 024eb7; 2 f4[64] 90fee0; 3 f4[64] 440c27
layer1.0.bn2/vars/: 0 f4[64] 667470; 1 f4[64] 85a9d8; 2 f4[64] e680f8; 3 f4[64] fcd969
layer1.0.conv1/vars/: 0 f4[3,3,64,64] 71ec65
layer1.0.conv2/vars/: 0 f4[3,3,64,64] 9b7af1
layer1.1.bn1/vars/: 0 f4[64] 99a233; 1 f4[64] 00c6de; 2 f4[64] aeebd6; 3 f4[64] a24a4b
layer1.1.bn2/vars/: 0 f4[64] 35f795; 1 f4[64] 743424; 2 f4[64] a31bc2; 3 f4[64] 99657f
layer1.1.conv1/vars/: 0 f4[3,3,64,64] 96df5c
layer1.1.conv2/vars/: 0 f4[3,3,64,64] 9ae427
layer2.0.bn1/vars/: 0 f4[128] c9a273; 1 f4[128] 189e88; 2 f4[128] 1912a8; 3 f4[128] 8249b8
layer2.0.bn2/vars/: 0 f4[128] 0637e2; 1 f4[128] 820583; 2 f4[128] 36678b; 3 f4[128] 27948d
layer2.0.conv1/vars/: 0 f4[3,3,64,128] 659c9e
layer2.0.conv2/vars/: 0 f4[3,3,128,128] 6e711f
layer2.0.downsample.0/vars/: 0 f4[1,1,64,128] e6b281
layer2.0.downsample.1/vars/: 0 f4[128] 377284; 1 f4[128] cb859c; 2 f4[128] f8a1ae; 3 f4[128] 88d0ba
layer2.1.bn1/vars/: 0 f4[128] 2cff09; 1 f4[128] b12013; 2 f4[128] 1eaa98; 3 f4[128] 731ac6
layer2.1.bn2/vars/: 0 f4[128] 276a14; 1 f4[128] bff78a; 2 f4[128] eb58e5; 3 f4[128] 083126
layer2.1.conv1/vars/: 0 f4[3,3,128,128] ae5254
layer2.1.conv2/vars/: 0 f4[3,3,128,128] 75e9fe
layer3.0.bn1/vars/: 0 f4[256] eb8841; 1 f4[256] 3c91dc; 2 f4[256] fba865; 3 f4[256] 757ca8
layer3.0.bn2/vars/: 0 f4[256] 0c4874; 1 f4[256] 4fce51; 2 f4[256] 768fcf; 3 f4[256] 4398ed
layer3.0.conv1/vars/: 0 f4[3,3,128,256] 9826d7
layer3.0.conv2/vars/: 0 f4[3,3,256,256] 5a7663
layer3.0.downsample.0/vars/: 0 f4[1,1,128,256] 7780fb
layer3.0.downsample.1/vars/: 0 f4[256] 3dfb4b; 1 f4[256] 93dbb0; 2 f4[256] a378e6; 3 f4[256] c0aa09
layer3.1.bn1/vars/: 0 f4[256] ac010d; 1 f4[256] 599bd9; 2 f4[256] c1743b; 3 f4[256] 7e9480
layer3.1.bn2/vars/: 0 f4[256] ec54c7; 1 f4[256] a6042a; 2 f4[256] 0b82dc; 3 f4[256] ce9f7a
layer3.1.conv1/vars/: 0 f4[3,3,256,256] a65e07
layer3.1.conv2/vars/: 0 f4[3,3,256,256] 5ffd1e
layer4.0.bn1/vars/: 0 f4[512] 3ff31b; 1 f4[512] b3958e; 2 f4[512] 7855a7; 3 f4[512] ff0e14
layer4.0.bn2/vars/: 0 f4[512] 11bb01; 1 f4[512] 0c4b9b; 2 f4[512] 9c7582; 3 f4[512] 2bb8c4
layer4.0.conv1/vars/: 0 f4[3,3,256,512] 12c945
layer4.0.conv2/vars/: 0 f4[3,3,512,512] f3e930
layer4.0.downsample.0/vars/: 0 f4[1,1,256,512] e41191
layer4.0.downsample.1/vars/: 0 f4[512] 876329; 1 f4[512] 140173; 2 f4[512] 9b8abe; 3 f4[512] cc3bba
layer4.1.bn1/vars/: 0 f4[512] ee203f; 1 f4[512] 2b13d2; 2 f4[512] 5561c8; 3 f4[512] 8fc48a
layer4.1.bn2/vars/: 0 f4[512] f5459a; 1 f4[512] c8667a; 2 f4[512] 21013b; 3 f4[512] d6b148
layer4.1.conv1/vars/: 0 f4[3,3,512,512] 79f212
layer4.1.conv2/vars/: 0 f4[3,3,512,512] 32380c
---
of: resnet-bottleneck
fc/vars/: 0 f4[2048,5] e3b7ba
layer1.0.bn3/vars/: 0 f4[256] f4be1d; 1 f4[256] 91b927; 2 f4[256] 5e9371; 3 f4[256] fb2b47
layer1.0.conv1/vars/: 0 f4[1,1,64,64] 4ff0ba
layer1.0.conv3/vars/: 0 f4[1,1,64,256] c9086a
layer1.0.downsample.0/vars/: 0 f4[1,1,64,256] e867aa
layer1.0.downsample.1/vars/: 0 f4[256] 85f167; 1 f4[256] 0b85ca; 2 f4[256] 748230; 3 f4[256] effb4f
layer1.1.bn3/vars/: 0 f4[256] 6706f0; 1 f4[256] 9a1dc7; 2 f4[256] b2eefe; 3 f4[256] 043e32
layer1.1.conv1/vars/: 0 f4[1,1,256,64] ccee37
layer1.1.conv3/vars/: 0 f4[1,1,64,256] 0ebe5b
layer2.0.bn3/vars/: 0 f4[512] f8bc6c; 1 f4[512] 9a60a9; 2 f4[512] e31219; 3 f4[512] fa25c1
layer2.0.conv1/vars/: 0 f4[1,1,256,128] df6e2a
layer2.0.conv3/vars/: 0 f4[1,1,128,512] ec8cd6
layer2.0.downsample.0/vars/: 0 f4[1,1,256,512] 592e35
layer2.0.downsample.1/vars/: 0 f4[512] ec9286; 1 f4[512] b33223; 2 f4[512] 4402af; 3 f4[512] bf8820
layer3.0.bn3/vars/: 0 f4[1024] 49af4f; 1 f4[1024] 223000; 2 f4[1024] 1096a1; 3 f4[1024] 90ab05
layer3.0.conv1/vars/: 0 f4[1,1,512,256] 0225bd
layer3.0.conv3/vars/: 0 f4[1,1,256,1024] 0bae84
layer3.0.downsample.0/vars/: 0 f4[1,1,512,1024] 0bc3ed
layer3.0.downsample.1/vars/: 0 f4[1024] 909d01; 1 f4[1024] b4708d; 2 f4[1024] 5df766; 3 f4[1024] b4e39b
layer3.1.bn3/vars/: 0 f4[1024] 7229fe; 1 f4[1024] f888f8; 2 f4[1024] 282eb5; 3 f4[1024] a47cd9
layer3.1.conv1/vars/: 0 f4[1,1,1024,256] 4117a8
layer3.1.conv3/vars/: 0 f4[1,1,256,1024] 152605
layer4.0.bn3/vars/: 0 f4[2048] 820f05; 1 f4[2048] 02c252; 2 f4[2048] 2c40aa; 3 f4[2048] 3121d3
layer4.0.conv1/vars/: 0 f4[1,1,1024,512] 083c0b
layer4.0.conv3/vars/: 0 f4[1,1,512,2048] 78a4c5
layer4.0.downsample.0/vars/: 0 f4[1,1,1024,2048] 5edcaf
layer4.0.downsample.1/vars/: 0 f4[2048] 58b1a4; 1 f4[2048] 7de799; 2 f4[2048] cabad1; 3 f4[2048] d4a26b
---
of: resnet-grouped
bn1/vars/: 0 f4[64] 69eb2b; 1 f4[64] 4ee0b4; 2 f4[64] 8c46a9; 3 f4[64] f9873d
conv1/vars/: 0 f4[7,7,3,64] c25ac4
fc/vars/: 0 f4[2048,5] 1a1864; 1 f4[5] ddbc24
layer1.0.bn1/vars/: 0 f4[6] a56bee; 1 f4[6] 5146dc; 2 f4[6] c178ac; 3 f4[6] bb8eab
layer1.0.bn2/vars/: 0 f4[6] da7a78; 1 f4[6] 1690e7; 2 f4[6] 3456e3; 3 f4[6] ec6095
layer1.0.bn3/vars/: 0 f4[256] fc13e5; 1 f4[256] 40a32b; 2 f4[256] 16ce1e; 3 f4[256] cc6c03
layer1.0.conv1/vars/: 0 f4[1,1,64,6] c91490
layer1.0.conv2/vars/: 0 f4[3,3,3,6] 9e8f90
layer1.0.conv3/vars/: 0 f4[1,1,6,256] 4c7a10
layer1.0.downsample.0/vars/: 0 f4[1,1,64,256] 7580bc
layer1.0.downsample.1/vars/: 0 f4[256] db2f2b; 1 f4[256] 9657e5; 2 f4[256] b60974; 3 f4[256] eb8094
layer1.1.bn1/vars/: 0 f4[6] 1c602b; 1 f4[6] ef87b0; 2 f4[6] 93e9b5; 3 f4[6] e76c1b
layer1.1.bn2/vars/: 0 f4[6] 687143; 1 f4[6] abccda; 2 f4[6] 578402; 3 f4[6] 75373e
layer1.1.bn3/vars/: 0 f4[256] 089d1c; 1 f4[256] e05057; 2 f4[256] 1ea140; 3 f4[256] 277141
layer1.1.conv1/vars/: 0 f4[1,1,256,6] b57e54
layer1.1.conv2/vars/: 0 f4[3,3,3,6] 683af3
layer1.1.conv3/vars/: 0 f4[1,1,6,256] 4205dd
layer1.2.bn1/vars/: 0 f4[6] d6502c; 1 f4[6] c5c7d5; 2 f4[6] be60cf; 3 f4[6] 5865d8
layer1.2.bn2/vars/: 0 f4[6] 25e8ea; 1 f4[6] 540729; 2 f4[6] 800b6a; 3 f4[6] a1769c
layer1.2.bn3/vars/: 0 f4[256] 604bd7; 1 f4[256] 83f267; 2 f4[256] 193a72; 3 f4[256] 0699c0
layer1.2.conv1/vars/: 0 f4[1,1,256,6] 32946c
layer1.2.conv2/vars/: 0 f4[3,3,3,6] b63eb4
layer1.2.conv3/vars/: 0 f4[1,1,6,256] 0b0fb8
layer2.0.bn1/vars/: 0 f4[12] 3bc066; 1 f4[12] 0fb7fa; 2 f4[12] 969082; 3 f4[12] 2752b0
layer2.0.bn2/vars/: 0 f4[12] e6f0f6; 1 f4[12] b76d3a; 2 f4[12] 880103; 3 f4[12] 739b0c
layer2.0.bn3/vars/: 0 f4[512] b0dc75; 1 f4[512] d0656c; 2 f4[512] 5840ff; 3 f4[512] e83955
layer2.0.conv1/vars/: 0 f4[1,1,256,12] fee1aa
layer2.0.conv2/vars/: 0 f4[3,3,6,12] 425f27
layer2.0.conv3/vars/: 0 f4[1,1,12,512] d1ea91
layer2.0.downsample.0/vars/: 0 f4[1,1,256,512] 62af66
layer2.0.downsample.1/vars/: 0 f4[512] 168013; 1 f4[512] c7d329; 2 f4[512] 6b5d80; 3 f4[512] 327862
layer2.1.bn1/vars/: 0 f4[12] 654de8; 1 f4[12] 7e6763; 2 f4[12] 473f71; 3 f4[12] d8658c
layer2.1.bn2/vars/: 0 f4[12] 2dae92; 1 f4[12] 97d13d; 2 f4[12] 48061c; 3 f4[12] c0502b
layer2.1.bn3/vars/: 0 f4[512] 5a0d54; 1 f4[512] 291960; 2 f4[512] 7159c0; 3 f4[512] a4ff9d
layer2.1.conv1/vars/: 0 f4[1,1,512,12] 0a0a45
layer2.1.conv2/vars/: 0 f4[3,3,6,12] 7357bd
layer2.1.conv3/vars/: 0 f4[1,1,12,512] 70c4c5
layer2.2.bn1/vars/: 0 f4[12] 8db22c; 1 f4[12] 4eae2b; 2 f4[12] 65991d; 3 f4[12] 75dfc7
layer2.2.bn2/vars/: 0 f4[12] 0719c6; 1 f4[12] 722b93; 2 f4[12] 1d8ff0; 3 f4[12] 1ac65d
layer2.2.bn3/vars/: 0 f4[512] 9f4721; 1 f4[512] af23fe; 2 f4[512] b6f3c5; 3 f4[512] de2ac6
layer2.2.conv1/vars/: 0 f4[1,1,512,12] 8068c7
layer2.2.conv2/vars/: 0 f4[3,3,6,12] 16f60a
layer2.2.conv3/vars/: 0 f4[1,1,12,512] 204b5c
layer2.3.bn1/vars/: 0 f4[12] 51bc50; 1 f4[12] 18265e; 2 f4[12] b17d8b; 3 f4[12] de28ce
layer2.3.bn2/vars/: 0 f4[12] 8757f1; 1 f4[12] f153d9; 2 f4[12] a1d60f; 3 f4[12] e69733
layer2.3.bn3/vars/: 0 f4[512] 8636aa; 1 f4[512] 35d307; 2 f4[512] 68c57c; 3 f4[512] 5a1340
layer2.3.conv1/vars/: 0 f4[1,1,512,12] f8fb33
layer2.3.conv2/vars/: 0 f4[3,3,6,12] 09de08
layer2.3.conv3/vars/: 0 f4[1,1,12,512] f9366b
layer3.0.bn1/vars/: 0 f4[24] ee5fb9; 1 f4[24] 8c69fb; 2 f4[24] d9e2b7; 3 f4[24] 37074a
layer3.0.bn2/vars/: 0 f4[24] d712fb; 1 f4[24] fbc6db; 2 f4[24] 2f3e65; 3 f4[24] 3fb878
layer3.0.bn3/vars/: 0 f4[1024] bed784; 1 f4[1024] 041790; 2 f4[1024] 9685e6; 3 f4[1024] c31835
layer3.0.conv1/vars/: 0 f4[1,1,512,24] dcfb91
layer3.0.conv2/vars/: 0 f4[3,3,12,24] 5ec406
layer3.0.conv3/vars/: 0 f4[1,1,24,1024] cea54a
layer3.0.downsample.0/vars/: 0 f4[1,1,512,1024] a9eb07
layer3.0.downsample.1/vars/: 0 f4[1024] 46b4f2; 1 f4[1024] 9189f3; 2 f4[1024] 45eb4e; 3 f4[1024] f7a6d7
layer3.1.bn1/vars/: 0 f4[24] 2efddc; 1 f4[24] be17c3; 2 f4[24] e34289; 3 f4[24] 32b767
layer3.1.bn2/vars/: 0 f4[24] 7e6d9e; 1 f4[24] 3dbd0b; 2 f4[24] 6ecd08; 3 f4[24] 0ad1bd
layer3.1.bn3/vars/: 0 f4[1024] eaabf0; 1 f4[1024] 1d14f2; 2 f4[1024] c7e7a1; 3 f4[1024] 7dd864
layer3.1.conv1/vars/: 0 f4[1,1,1024,24] c4cf0e
layer3.1.conv2/vars/: 0 f4[3,3,12,24] 5e1a99
layer3.1.conv3/vars/: 0 f4[1,1,24,1024] 52ea1b
layer3.2.bn1/vars/: 0 f4[24] 69eaab; 1 f4[24] 8f54d0; 2 f4[24] 79f0fc; 3 f4[24] 961596
layer3.2.bn2/vars/: 0 f4[24] 8cf26f; 1 f4[24] 8582fb; 2 f4[24] c37bce; 3 f4[24] 9e4aca
layer3.2.bn3/vars/: 0 f4[1024] 8f7579; 1 f4[1024] 539ee4; 2 f4[1024] 43fc25; 3 f4[1024] a70cae
layer3.2.conv1/vars/: 0 f4[1,1,1024,24] 1309ed
layer3.2.conv2/vars/: 0 f4[3,3,12,24] 783667
layer3.2.conv3/vars/: 0 f4[1,1,24,1024] 1a70a1
layer3.3.bn1/vars/: 0 f4[24] edd942; 1 f4[24] c76333; 2 f4[24] 30171c; 3 f4[24] 6e01da
layer3.3.bn2/vars/: 0 f4[24] 0cce1e; 1 f4[24] 38f12d; 2 f4[24] 788624; 3 f4[24] 2f2e10
layer3.3.bn3/vars/: 0 f4[1024] 892e97; 1 f4[1024] c3b0ba; 2 f4[1024] c0ec56; 3 f4[1024] 08f0d7
layer3.3.conv1/vars/: 0 f4[1,1,1024,24] 187623
layer3.3.conv2/vars/: 0 f4[3,3,12,24] 5d5a64
layer3.3.conv3/vars/: 0 f4[1,1,24,1024] 454c45
layer3.4.bn1/vars/: 0 f4[24] 6aac3c; 1 f4[24] 265a5f; 2 f4[24] edabd0; 3 f4[24] 443835
layer3.4.bn2/vars/: 0 f4[24] 103951; 1 f4[24] 91c011; 2 f4[24] 2a543f; 3 f4[24] 502a72
layer3.4.bn3/vars/: 0 f4[1024] 9f51ef; 1 f4[1024] 0c8627; 2 f4[1024] 32ac53; 3 f4[1024] 15bf4b
layer3.4.conv1/vars/: 0 f4[1,1,1024,24] 77b5ad
layer3.4.conv2/vars/: 0 f4[3,3,12,24] d94d67
layer3.4.conv3/vars/: 0 f4[1,1,24,1024] e77740
layer3.5.bn1/vars/: 0 f4[24] 16f39d; 1 f4[24] eca105; 2 f4[24] 3f4592; 3 f4[24] 262c9b
layer3.5.bn2/vars/: 0 f4[24] b261bd; 1 f4[24] 549737; 2 f4[24] e5340b; 3 f4[24] c593dc
layer3.5.bn3/vars/: 0 f4[1024] fa7bd2; 1 f4[1024] ee08f3; 2 f4[1024] ff1b92; 3 f4[1024] 5febf0
layer3.5.conv1/vars/: 0 f4[1,1,1024,24] 72483d
layer3.5.conv2/vars/: 0 f4[3,3,12,24] f64cf4
layer3.5.conv3/vars/: 0 f4[1,1,24,1024] 908f6d
layer4.0.bn1/vars/: 0 f4[48] 2d2a18; 1 f4[48] c4b1c7; 2 f4[48] f29340; 3 f4[48] c458d5
layer4.0.bn2/vars/: 0 f4[48] 7c11e2; 1 f4[48] 7505c6; 2 f4[48] 74fbcb; 3 f4[48] fb1ce6
layer4.0.bn3/vars/: 0 f4[2048] 069215; 1 f4[2048] 7965c5; 2 f4[2048] c3af24; 3 f4[2048] 86a7e3
layer4.0.conv1/vars/: 0 f4[1,1,1024,48] 956d0b
layer4.0.conv2/vars/: 0 f4[3,3,24,48] 256ea5
layer4.0.conv3/vars/: 0 f4[1,1,48,2048] 9a3a85
layer4.0.downsample.0/vars/: 0 f4[1,1,1024,2048] a0d9d7
layer4.0.downsample.1/vars/: 0 f4[2048] 1e4c11; 1 f4[2048] cbdf32; 2 f4[2048] 5ce540; 3 f4[2048] 361e3b
layer4.1.bn1/vars/: 0 f4[48] 52f1c0; 1 f4[48] cef878; 2 f4[48] a72482; 3 f4[48] 3db157
layer4.1.bn2/vars/: 0 f4[48] f0240a; 1 f4[48] b4e0ff; 2 f4[48] aabccc; 3 f4[48] 75bf2f
layer4.1.bn3/vars/: 0 f4[2048] d7a487; 1 f4[2048] a8b5f8; 2 f4[2048] 8edc7a; 3 f4[2048] 874ea7
layer4.1.conv1/vars/: 0 f4[1,1,2048,48] e6711d
layer4.1.conv2/vars/: 0 f4[3,3,24,48] 60d5f4
layer4.1.conv3/vars/: 0 f4[1,1,48,2048] 24b1b6
layer4.2.bn1/vars/: 0 f4[48] f624ac; 1 f4[48] 949db2; 2 f4[48] 441dc6; 3 f4[48] 576395
layer4.2.bn2/vars/: 0 f4[48] b33c52; 1 f4[48] 8475ba; 2 f4[48] 04e387; 3 f4[48] 27c2ae
layer4.2.bn3/vars/: 0 f4[2048] 50af98; 1 f4[2048] 3cbf13; 2 f4[2048] 436555; 3 f4[2048] d494a0
layer4.2.conv1/vars/: 0 f4[1,1,2048,48] 6a0b0c
layer4.2.conv2/vars/: 0 f4[3,3,24,48] aa47c5
layer4.2.conv3/vars/: 0 f4[1,1,48,2048] 92f266
