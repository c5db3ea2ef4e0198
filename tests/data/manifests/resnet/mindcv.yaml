# Made by `make manifests FAMILY=resnet`.
confirmed_by: mindcv 0.3.0, mindspore 2.10.0
how: The library's class took the file, with exactly its own names and shapes, and computed what transformers
  computes from the source. mindspore.load_checkpoint read the tensors. Where transformers has no such
  model, torchvision or timm took its place.
cases:
  resnet: {head: image-classification, back: f183b5, remedies: padding}
  resnet-bottleneck: {head: image-classification, back: c84d64, remedies: padding}
  resnet-base: {head: base, back: '943637', remedies: padding headless}
  resnet-grouped: {head: image-classification, back: a64ab5, remedies: padding}
---
of: resnet
classifier.: weight f4[5,512] dec048
layer1.0.conv1.: weight f4[64,64,3,3] 9ed7f9
layer1.1.conv1.: weight f4[64,64,3,3] 7d32ab
layer2.0.conv1.: weight f4[128,64,3,3] 37c49f
layer2.0.down_sample.0.: weight f4[128,64,1,1] 761e6d
layer2.0.down_sample.1.: beta f4[128] 893b67; gamma f4[128] 4fc505; moving_mean f4[128] a5fe89; moving_variance f4[128] ec0a69
layer2.1.bn1.: beta f4[128] 0f0606; gamma f4[128] 9e3f89; moving_mean f4[128] 4ebb85; moving_variance f4[128] 5ab380
layer2.1.bn2.: beta f4[128] 818db8; gamma f4[128] 7b7678; moving_mean f4[128] c2a2de; moving_variance f4[128] 37cd65
layer2.1.conv1.: weight f4[128,128,3,3] a57bbc
layer2.1.conv2.: weight f4[128,128,3,3] 647784
layer3.0.conv1.: weight f4[256,128,3,3] d15b12
layer3.0.down_sample.0.: weight f4[256,128,1,1] 57fbc2
layer3.0.down_sample.1.: beta f4[256] 9606f4; gamma f4[256] fcdabf; moving_mean f4[256] 135ed4; moving_variance f4[256] 251c32
layer3.1.conv1.: weight f4[256,256,3,3] ed276d
layer4.0.conv1.: weight f4[512,256,3,3] 703c25
layer4.0.down_sample.0.: weight f4[512,256,1,1] 5d1a89
layer4.0.down_sample.1.: beta f4[512] 8bc470; gamma f4[512] 9363aa; moving_mean f4[512] ad1cb7; moving_variance f4[512] 83efe1
layer4.1.bn1.: beta f4[512] b6c7b7; gamma f4[512] f5fee9; moving_mean f4[512] 6169e1; moving_variance f4[512] c5fc82
layer4.1.bn2.: beta f4[512] 267d5a; gamma f4[512] beb8e0; moving_mean f4[512] a1cd62; moving_variance f4[512] de62b2
layer4.1.conv1.: weight f4[512,512,3,3] 79673e
layer4.1.conv2.: weight f4[512,512,3,3] 064bb9
---
of: resnet resnet-bottleneck
bn1.: beta f4[64] 70556c; gamma f4[64] 3e28d5; moving_mean f4[64] a34f90; moving_variance f4[64] 6116fc
classifier.: bias f4[5] ad1b26
conv1.: weight f4[64,3,7,7] d87a9e
layer1.0.bn1.: beta f4[64] ad3417; gamma f4[64] 4ef7ed; moving_mean f4[64] bf3038; moving_variance f4[64] 6ad394
layer1.0.bn2.: beta f4[64] 27c439; gamma f4[64] f349f4; moving_mean f4[64] 000909; moving_variance f4[64] 9146cc
layer1.0.conv2.: weight f4[64,64,3,3] be7697
layer1.1.bn1.: beta f4[64] c15b67; gamma f4[64] 3823c7; moving_mean f4[64] f35857; moving_variance f4[64] 705541
layer1.1.bn2.: beta f4[64] 409a1f; gamma f4[64] fdc781; moving_mean f4[64] bcfd61; moving_variance f4[64] 77eb50
layer1.1.conv2.: weight f4[64,64,3,3] 6b2bde
layer2.0.bn1.: beta f4[128] 2fe025; gamma f4[128] 8c648b; moving_mean f4[128] c23679; moving_variance f4[128] e9077b
layer2.0.bn2.: beta f4[128] 0c5421; gamma f4[128] 5eccb8; moving_mean f4[128] 58c437; moving_variance f4[128] 25a521
layer2.0.conv2.: weight f4[128,128,3,3] b30267
layer3.0.bn1.: beta f4[256] ee54fb; gamma f4[256] cbe105; moving_mean f4[256] 7d7ee3; moving_variance f4[256] 477e01
layer3.0.bn2.: beta f4[256] ec9c3f; gamma f4[256] a84e74; moving_mean f4[256] 23aaee; moving_variance f4[256] 004944
layer3.0.conv2.: weight f4[256,256,3,3] 466ba8
layer3.1.bn1.: beta f4[256] f3660b; gamma f4[256] 76f57f; moving_mean f4[256] b88cc9; moving_variance f4[256] 2bbb1e
layer3.1.bn2.: beta f4[256] 4b3d1b; gamma f4[256] 941cb1; moving_mean f4[256] a15048; moving_variance f4[256] b25883
layer3.1.conv2.: weight f4[256,256,3,3] 89d92e
layer4.0.bn1.: beta f4[512] 6b4e8b; gamma f4[512] aa583b; moving_mean f4[512] a49a08; moving_variance f4[512] f58d8f
layer4.0.bn2.: beta f4[512] cb28ea; gamma f4[512] 85ab27; moving_mean f4[512] 8aa528; moving_variance f4[512] 068020
layer4.0.conv2.: weight f4[512,512,3,3] 01a801
---
of: resnet-base
bn1.: beta f4[64] d4d7cc; gamma f4[64] fab9da; moving_mean f4[64] ecf4f2; moving_variance f4[64] dd51f8
conv1.: weight f4[64,3,7,7] 5bb6d5
layer1.0.bn1.: beta f4[64] 024eb7; gamma f4[64] fd5d04; moving_mean f4[64] 90fee0; moving_variance f4[64] 440c27
layer1.0.bn2.: beta f4[64] 85a9d8; gamma f4[64] 667470; moving_mean f4[64] e680f8; moving_variance f4[64] fcd969
layer1.0.conv1.: weight f4[64,64,3,3] ef6329
layer1.0.conv2.: weight f4[64,64,3,3] ea95ce
layer1.1.bn1.: beta f4[64] 00c6de; gamma f4[64] 99a233; moving_mean f4[64] aeebd6; moving_variance f4[64] a24a4b
layer1.1.bn2.: beta f4[64] 743424; gamma f4[64] 35f795; moving_mean f4[64] a31bc2; moving_variance f4[64] 99657f
layer1.1.conv1.: weight f4[64,64,3,3] 956791
layer1.1.conv2.: weight f4[64,64,3,3] 533133
layer2.0.bn1.: beta f4[128] 189e88; gamma f4[128] c9a273; moving_mean f4[128] 1912a8; moving_variance f4[128] 8249b8
layer2.0.bn2.: beta f4[128] 820583; gamma f4[128] 0637e2; moving_mean f4[128] 36678b; moving_variance f4[128] 27948d
layer2.0.conv1.: weight f4[128,64,3,3] b8ef79
layer2.0.conv2.: weight f4[128,128,3,3] e368e4
layer2.0.down_sample.0.: weight f4[128,64,1,1] 11304e
layer2.0.down_sample.1.: beta f4[128] cb859c; gamma f4[128] 377284; moving_mean f4[128] f8a1ae; moving_variance f4[128] 88d0ba
layer2.1.bn1.: beta f4[128] b12013; gamma f4[128] 2cff09; moving_mean f4[128] 1eaa98; moving_variance f4[128] 731ac6
layer2.1.bn2.: beta f4[128] bff78a; gamma f4[128] 276a14; moving_mean f4[128] eb58e5; moving_variance f4[128] 083126
layer2.1.conv1.: weight f4[128,128,3,3] b54288
layer2.1.conv2.: weight f4[128,128,3,3] 02adf8
layer3.0.bn1.: beta f4[256] 3c91dc; gamma f4[256] eb8841; moving_mean f4[256] fba865; moving_variance f4[256] 757ca8
layer3.0.bn2.: beta f4[256] 4fce51; gamma f4[256] 0c4874; moving_mean f4[256] 768fcf; moving_variance f4[256] 4398ed
layer3.0.conv1.: weight f4[256,128,3,3] 251a0a
layer3.0.conv2.: weight f4[256,256,3,3] cc11b8
layer3.0.down_sample.0.: weight f4[256,128,1,1] 23471d
layer3.0.down_sample.1.: beta f4[256] 93dbb0; gamma f4[256] 3dfb4b; moving_mean f4[256] a378e6; moving_variance f4[256] c0aa09
layer3.1.bn1.: beta f4[256] 599bd9; gamma f4[256] ac010d; moving_mean f4[256] c1743b; moving_variance f4[256] 7e9480
layer3.1.bn2.: beta f4[256] a6042a; gamma f4[256] ec54c7; moving_mean f4[256] 0b82dc; moving_variance f4[256] ce9f7a
layer3.1.conv1.: weight f4[256,256,3,3] d24615
layer3.1.conv2.: weight f4[256,256,3,3] 13d49f
layer4.0.bn1.: beta f4[512] b3958e; gamma f4[512] 3ff31b; moving_mean f4[512] 7855a7; moving_variance f4[512] ff0e14
layer4.0.bn2.: beta f4[512] 0c4b9b; gamma f4[512] 11bb01; moving_mean f4[512] 9c7582; moving_variance f4[512] 2bb8c4
layer4.0.conv1.: weight f4[512,256,3,3] 02eb63
layer4.0.conv2.: weight f4[512,512,3,3] f2bea5
layer4.0.down_sample.0.: weight f4[512,256,1,1] 6c1687
layer4.0.down_sample.1.: beta f4[512] 140173; gamma f4[512] 876329; moving_mean f4[512] 9b8abe; moving_variance f4[512] cc3bba
layer4.1.bn1.: beta f4[512] 2b13d2; gamma f4[512] ee203f; moving_mean f4[512] 5561c8; moving_variance f4[512] 8fc48a
layer4.1.bn2.: beta f4[512] c8667a; gamma f4[512] f5459a; moving_mean f4[512] 21013b; moving_variance f4[512] d6b148
layer4.1.conv1.: weight f4[512,512,3,3] ab5efa
layer4.1.conv2.: weight f4[512,512,3,3] 680df4
---
of: resnet-bottleneck
classifier.: weight f4[5,2048] 8e90e6
layer1.0.bn3.: beta f4[256] 91b927; gamma f4[256] f4be1d; moving_mean f4[256] 5e9371; moving_variance f4[256] fb2b47
layer1.0.conv1.: weight f4[64,64,1,1] ac5913
layer1.0.conv3.: weight f4[256,64,1,1] ff7474
layer1.0.down_sample.0.: weight f4[256,64,1,1] 7b8f01
layer1.0.down_sample.1.: beta f4[256] 0b85ca; gamma f4[256] 85f167; moving_mean f4[256] 748230; moving_variance f4[256] effb4f
layer1.1.bn3.: beta f4[256] 9a1dc7; gamma f4[256] 6706f0; moving_mean f4[256] b2eefe; moving_variance f4[256] 043e32
layer1.1.conv1.: weight f4[64,256,1,1] 73f010
layer1.1.conv3.: weight f4[256,64,1,1] 332d87
layer2.0.bn3.: beta f4[512] 9a60a9; gamma f4[512] f8bc6c; moving_mean f4[512] e31219; moving_variance f4[512] fa25c1
layer2.0.conv1.: weight f4[128,256,1,1] 4db826
layer2.0.conv3.: weight f4[512,128,1,1] e75181
layer2.0.down_sample.0.: weight f4[512,256,1,1] 19c951
layer2.0.down_sample.1.: beta f4[512] b33223; gamma f4[512] ec9286; moving_mean f4[512] 4402af; moving_variance f4[512] bf8820
layer3.0.bn3.: beta f4[1024] 223000; gamma f4[1024] 49af4f; moving_mean f4[1024] 1096a1; moving_variance f4[1024] 90ab05
layer3.0.conv1.: weight f4[256,512,1,1] 5bb941
layer3.0.conv3.: weight f4[1024,256,1,1] 145fc3
layer3.0.down_sample.0.: weight f4[1024,512,1,1] 9f05ae
layer3.0.down_sample.1.: beta f4[1024] b4708d; gamma f4[1024] 909d01; moving_mean f4[1024] 5df766; moving_variance f4[1024] b4e39b
layer3.1.bn3.: beta f4[1024] f888f8; gamma f4[1024] 7229fe; moving_mean f4[1024] 282eb5; moving_variance f4[1024] a47cd9
layer3.1.conv1.: weight f4[256,1024,1,1] db0ad3
layer3.1.conv3.: weight f4[1024,256,1,1] 97b35e
layer4.0.bn3.: beta f4[2048] 02c252; gamma f4[2048] 820f05; moving_mean f4[2048] 2c40aa; moving_variance f4[2048] 3121d3
layer4.0.conv1.: weight f4[512,1024,1,1] 3d8792
layer4.0.conv3.: weight f4[2048,512,1,1] 4a2545
layer4.0.down_sample.0.: weight f4[2048,1024,1,1] 1ab5cd
layer4.0.down_sample.1.: beta f4[2048] 7de799; gamma f4[2048] 58b1a4; moving_mean f4[2048] cabad1; moving_variance f4[2048] d4a26b
---
of: resnet-grouped
bn1.: beta f4[64] 4ee0b4; gamma f4[64] 69eb2b; moving_mean f4[64] 8c46a9; moving_variance f4[64] f9873d
classifier.: bias f4[5] ddbc24; weight f4[5,2048] 42cda9
conv1.: weight f4[64,3,7,7] 1f0f35
layer1.0.bn1.: beta f4[6] 5146dc; gamma f4[6] a56bee; moving_mean f4[6] c178ac; moving_variance f4[6] bb8eab
layer1.0.bn2.: beta f4[6] 1690e7; gamma f4[6] da7a78; moving_mean f4[6] 3456e3; moving_variance f4[6] ec6095
layer1.0.bn3.: beta f4[256] 40a32b; gamma f4[256] fc13e5; moving_mean f4[256] 16ce1e; moving_variance f4[256] cc6c03
layer1.0.conv1.: weight f4[6,64,1,1] fdb6a1
layer1.0.conv2.: weight f4[6,3,3,3] 4602b9
layer1.0.conv3.: weight f4[256,6,1,1] 569768
layer1.0.down_sample.0.: weight f4[256,64,1,1] 439442
layer1.0.down_sample.1.: beta f4[256] 9657e5; gamma f4[256] db2f2b; moving_mean f4[256] b60974; moving_variance f4[256] eb8094
layer1.1.bn1.: beta f4[6] ef87b0; gamma f4[6] 1c602b; moving_mean f4[6] 93e9b5; moving_variance f4[6] e76c1b
layer1.1.bn2.: beta f4[6] abccda; gamma f4[6] 687143; moving_mean f4[6] 578402; moving_variance f4[6] 75373e
layer1.1.bn3.: beta f4[256] e05057; gamma f4[256] 089d1c; moving_mean f4[256] 1ea140; moving_variance f4[256] 277141
layer1.1.conv1.: weight f4[6,256,1,1] 52f892
layer1.1.conv2.: weight f4[6,3,3,3] 26e092
layer1.1.conv3.: weight f4[256,6,1,1] 868a1b
layer1.2.bn1.: beta f4[6] c5c7d5; gamma f4[6] d6502c; moving_mean f4[6] be60cf; moving_variance f4[6] 5865d8
layer1.2.bn2.: beta f4[6] 540729; gamma f4[6] 25e8ea; moving_mean f4[6] 800b6a; moving_variance f4[6] a1769c
layer1.2.bn3.: beta f4[256] 83f267; gamma f4[256] 604bd7; moving_mean f4[256] 193a72; moving_variance f4[256] 0699c0
layer1.2.conv1.: weight f4[6,256,1,1] 296151
layer1.2.conv2.: weight f4[6,3,3,3] 735910
layer1.2.conv3.: weight f4[256,6,1,1] 9e92c1
layer2.0.bn1.: beta f4[12] 0fb7fa; gamma f4[12] 3bc066; moving_mean f4[12] 969082; moving_variance f4[12] 2752b0
layer2.0.bn2.: beta f4[12] b76d3a; gamma f4[12] e6f0f6; moving_mean f4[12] 880103; moving_variance f4[12] 739b0c
layer2.0.bn3.: beta f4[512] d0656c; gamma f4[512] b0dc75; moving_mean f4[512] 5840ff; moving_variance f4[512] e83955
layer2.0.conv1.: weight f4[12,256,1,1] e35eb3
layer2.0.conv2.: weight f4[12,6,3,3] 37ce08
layer2.0.conv3.: weight f4[512,12,1,1] cc51c7
layer2.0.down_sample.0.: weight f4[512,256,1,1] e6c64a
layer2.0.down_sample.1.: beta f4[512] c7d329; gamma f4[512] 168013; moving_mean f4[512] 6b5d80; moving_variance f4[512] 327862
layer2.1.bn1.: beta f4[12] 7e6763; gamma f4[12] 654de8; moving_mean f4[12] 473f71; moving_variance f4[12] d8658c
layer2.1.bn2.: beta f4[12] 97d13d; gamma f4[12] 2dae92; moving_mean f4[12] 48061c; moving_variance f4[12] c0502b
layer2.1.bn3.: beta f4[512] 291960; gamma f4[512] 5a0d54; moving_mean f4[512] 7159c0; moving_variance f4[512] a4ff9d
layer2.1.conv1.: weight f4[12,512,1,1] 0ff7d6
layer2.1.conv2.: weight f4[12,6,3,3] 2bc738
layer2.1.conv3.: weight f4[512,12,1,1] d8887e
layer2.2.bn1.: beta f4[12] 4eae2b; gamma f4[12] 8db22c; moving_mean f4[12] 65991d; moving_variance f4[12] 75dfc7
layer2.2.bn2.: beta f4[12] 722b93; gamma f4[12] 0719c6; moving_mean f4[12] 1d8ff0; moving_variance f4[12] 1ac65d
layer2.2.bn3.: beta f4[512] af23fe; gamma f4[512] 9f4721; moving_mean f4[512] b6f3c5; moving_variance f4[512] de2ac6
layer2.2.conv1.: weight f4[12,512,1,1] 9f1aa1
layer2.2.conv2.: weight f4[12,6,3,3] 3dd568
layer2.2.conv3.: weight f4[512,12,1,1] 299919
layer2.3.bn1.: beta f4[12] 18265e; gamma f4[12] 51bc50; moving_mean f4[12] b17d8b; moving_variance f4[12] de28ce
layer2.3.bn2.: beta f4[12] f153d9; gamma f4[12] 8757f1; moving_mean f4[12] a1d60f; moving_variance f4[12] e69733
layer2.3.bn3.: beta f4[512] 35d307; gamma f4[512] 8636aa; moving_mean f4[512] 68c57c; moving_variance f4[512] 5a1340
layer2.3.conv1.: weight f4[12,512,1,1] 3ea963
layer2.3.conv2.: weight f4[12,6,3,3] 21b23f
layer2.3.conv3.: weight f4[512,12,1,1] 7454bb
layer3.0.bn1.: beta f4[24] 8c69fb; gamma f4[24] ee5fb9; moving_mean f4[24] d9e2b7; moving_variance f4[24] 37074a
layer3.0.bn2.: beta f4[24] fbc6db; gamma f4[24] d712fb; moving_mean f4[24] 2f3e65; moving_variance f4[24] 3fb878
layer3.0.bn3.: beta f4[1024] 041790; gamma f4[1024] bed784; moving_mean f4[1024] 9685e6; moving_variance f4[1024] c31835
layer3.0.conv1.: weight f4[24,512,1,1] 53e56f
layer3.0.conv2.: weight f4[24,12,3,3] c500db
layer3.0.conv3.: weight f4[1024,24,1,1] 781916
layer3.0.down_sample.0.: weight f4[1024,512,1,1] 725a60
layer3.0.down_sample.1.: beta f4[1024] 9189f3; gamma f4[1024] 46b4f2; moving_mean f4[1024] 45eb4e; moving_variance f4[1024] f7a6d7
layer3.1.bn1.: beta f4[24] be17c3; gamma f4[24] 2efddc; moving_mean f4[24] e34289; moving_variance f4[24] 32b767
layer3.1.bn2.: beta f4[24] 3dbd0b; gamma f4[24] 7e6d9e; moving_mean f4[24] 6ecd08; moving_variance f4[24] 0ad1bd
layer3.1.bn3.: beta f4[1024] 1d14f2; gamma f4[1024] eaabf0; moving_mean f4[1024] c7e7a1; moving_variance f4[1024] 7dd864
layer3.1.conv1.: weight f4[24,1024,1,1] a520d0
layer3.1.conv2.: weight f4[24,12,3,3] af29a5
layer3.1.conv3.: weight f4[1024,24,1,1] 16967e
layer3.2.bn1.: beta f4[24] 8f54d0; gamma f4[24] 69eaab; moving_mean f4[24] 79f0fc; moving_variance f4[24] 961596
layer3.2.bn2.: beta f4[24] 8582fb; gamma f4[24] 8cf26f; moving_mean f4[24] c37bce; moving_variance f4[24] 9e4aca
layer3.2.bn3.: beta f4[1024] 539ee4; gamma f4[1024] 8f7579; moving_mean f4[1024] 43fc25; moving_variance f4[1024] a70cae
layer3.2.conv1.: weight f4[24,1024,1,1] c8a5a8
layer3.2.conv2.: weight f4[24,12,3,3] d99896
layer3.2.conv3.: weight f4[1024,24,1,1] 95bd1e
layer3.3.bn1.: beta f4[24] c76333; gamma f4[24] edd942; moving_mean f4[24] 30171c; moving_variance f4[24] 6e01da
layer3.3.bn2.: beta f4[24] 38f12d; gamma f4[24] 0cce1e; moving_mean f4[24] 788624; moving_variance f4[24] 2f2e10
layer3.3.bn3.: beta f4[1024] c3b0ba; gamma f4[1024] 892e97; moving_mean f4[1024] c0ec56; moving_variance f4[1024] 08f0d7
layer3.3.conv1.: weight f4[24,1024,1,1] fd3fce
layer3.3.conv2.: weight f4[24,12,3,3] 2b257a
layer3.3.conv3.: weight f4[1024,24,1,1] b39353
layer3.4.bn1.: beta f4[24] 265a5f; gamma f4[24] 6aac3c; moving_mean f4[24] edabd0; moving_variance f4[24] 443835
layer3.4.bn2.: beta f4[24] 91c011; gamma f4[24] 103951; moving_mean f4[24] 2a543f; moving_variance f4[24] 502a72
layer3.4.bn3.: beta f4[1024] 0c8627; gamma f4[1024] 9f51ef; moving_mean f4[1024] 32ac53; moving_variance f4[1024] 15bf4b
layer3.4.conv1.: weight f4[24,1024,1,1] b6ac4f
layer3.4.conv2.: weight f4[24,12,3,3] 4f2328
layer3.4.conv3.: weight f4[1024,24,1,1] 666edf
layer3.5.bn1.: beta f4[24] eca105; gamma f4[24] 16f39d; moving_mean f4[24] 3f4592; moving_variance f4[24] 262c9b
layer3.5.bn2.: beta f4[24] 549737; gamma f4[24] b261bd; moving_mean f4[24] e5340b; moving_variance f4[24] c593dc
layer3.5.bn3.: beta f4[1024] ee08f3; gamma f4[1024] fa7bd2; moving_mean f4[1024] ff1b92; moving_variance f4[1024] 5febf0
layer3.5.conv1.: weight f4[24,1024,1,1] 61e512
layer3.5.conv2.: weight f4[24,12,3,3] 9a4a62
layer3.5.conv3.: weight f4[1024,24,1,1] 8419ee
layer4.0.bn1.: beta f4[48] c4b1c7; gamma f4[48] 2d2a18; moving_mean f4[48] f29340; moving_variance f4[48] c458d5
layer4.0.bn2.: beta f4[48] 7505c6; gamma f4[48] 7c11e2; moving_mean f4[48] 74fbcb; moving_variance f4[48] fb1ce6
layer4.0.bn3.: beta f4[2048] 7965c5; gamma f4[2048] 069215; moving_mean f4[2048] c3af24; moving_variance f4[2048] 86a7e3
layer4.0.conv1.: weight f4[48,1024,1,1] 2c3313
layer4.0.conv2.: weight f4[48,24,3,3] 7cf0d9
layer4.0.conv3.: weight f4[2048,48,1,1] 581f67
layer4.0.down_sample.0.: weight f4[2048,1024,1,1] d78362
layer4.0.down_sample.1.: beta f4[2048] cbdf32; gamma f4[2048] 1e4c11; moving_mean f4[2048] 5ce540; moving_variance f4[2048] 361e3b
layer4.1.bn1.: beta f4[48] cef878; gamma f4[48] 52f1c0; moving_mean f4[48] a72482; moving_variance f4[48] 3db157
layer4.1.bn2.: beta f4[48] b4e0ff; gamma f4[48] f0240a; moving_mean f4[48] aabccc; moving_variance f4[48] 75bf2f
layer4.1.bn3.: beta f4[2048] a8b5f8; gamma f4[2048] d7a487; moving_mean f4[2048] 8edc7a; moving_variance f4[2048] 874ea7
layer4.1.conv1.: weight f4[48,2048,1,1] 8f279f
layer4.1.conv2.: weight f4[48,24,3,3] 4993dd
layer4.1.conv3.: weight f4[2048,48,1,1] 48cac2
layer4.2.bn1.: beta f4[48] 949db2; gamma f4[48] f624ac; moving_mean f4[48] 441dc6; moving_variance f4[48] 576395
layer4.2.bn2.: beta f4[48] 8475ba; gamma f4[48] b33c52; moving_mean f4[48] 04e387; moving_variance f4[48] 27c2ae
layer4.2.bn3.: beta f4[2048] 3cbf13; gamma f4[2048] 50af98; moving_mean f4[2048] 436555; moving_variance f4[2048] d494a0
layer4.2.conv1.: weight f4[48,2048,1,1] dfacc5
layer4.2.conv2.: weight f4[48,24,3,3] 5a9975
layer4.2.conv3.: weight f4[2048,48,1,1] d8b80f
