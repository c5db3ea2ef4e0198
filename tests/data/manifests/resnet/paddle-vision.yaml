# Made by `make manifests FAMILY=resnet`.
confirmed_by: paddlepaddle 3.3.1
how: The library's class took the file, with exactly its own names and shapes, and computed what transformers
  computes from the source. paddle.load read the tensors. Where transformers has no such model, torchvision
  or timm took its place.
cases:
  resnet: {head: image-classification, back: f183b5}
  resnet-base: {head: base, back: '943637'}
  resnet-grouped: {head: image-classification, back: a64ab5}
---
of: resnet
bn1.: _mean f4[64] a34f90; _variance f4[64] 6116fc; bias f4[64] 70556c; weight f4[64] 3e28d5
conv1.: weight f4[64,3,7,7] d87a9e
fc.: bias f4[5] ad1b26; weight f4[512,5] 790f1c
layer1.0.bn1.: _mean f4[64] bf3038; _variance f4[64] 6ad394; bias f4[64] ad3417; weight f4[64] 4ef7ed
layer1.0.bn2.: _mean f4[64] 000909; _variance f4[64] 9146cc; bias f4[64] 27c439; weight f4[64] f349f4
layer1.0.conv1.: weight f4[64,64,3,3] 9ed7f9
layer1.0.conv2.: weight f4[64,64,3,3] be7697
layer1.1.bn1.: _mean f4[64] f35857; _variance f4[64] 705541; bias f4[64] c15b67; weight f4[64] 3823c7
layer1.1.bn2.: _mean f4[64] bcfd61; _variance f4[64] 77eb50; bias f4[64] 409a1f; weight f4[64] fdc781
layer1.1.conv1.: weight f4[64,64,3,3] 7d32ab
layer1.1.conv2.: weight f4[64,64,3,3] 6b2bde
layer2.0.bn1.: _mean f4[128] c23679; _variance f4[128] e9077b; bias f4[128] 2fe025; weight f4[128] 8c648b
layer2.0.bn2.: _mean f4[128] 58c437; _variance f4[128] 25a521; bias f4[128] 0c5421; weight f4[128] 5eccb8
layer2.0.conv1.: weight f4[128,64,3,3] 37c49f
layer2.0.conv2.: weight f4[128,128,3,3] b30267
layer2.0.downsample.0.: weight f4[128,64,1,1] 761e6d
layer2.0.downsample.1.: _mean f4[128] a5fe89; _variance f4[128] ec0a69; bias f4[128] 893b67; weight f4[128] 4fc505
layer2.1.bn1.: _mean f4[128] 4ebb85; _variance f4[128] 5ab380; bias f4[128] 0f0606; weight f4[128] 9e3f89
layer2.1.bn2.: _mean f4[128] c2a2de; _variance f4[128] 37cd65; bias f4[128] 818db8; weight f4[128] 7b7678
layer2.1.conv1.: weight f4[128,128,3,3] a57bbc
layer2.1.conv2.: weight f4[128,128,3,3] 647784
layer3.0.bn1.: _mean f4[256] 7d7ee3; _variance f4[256] 477e01; bias f4[256] ee54fb; weight f4[256] cbe105
layer3.0.bn2.: _mean f4[256] 23aaee; _variance f4[256] 004944; bias f4[256] ec9c3f; weight f4[256] a84e74
layer3.0.conv1.: weight f4[256,128,3,3] d15b12
layer3.0.conv2.: weight f4[256,256,3,3] 466ba8
layer3.0.downsample.0.: weight f4[256,128,1,1] 57fbc2
layer3.0.downsample.1.: _mean f4[256] 135ed4; _variance f4[256] 251c32; bias f4[256] 9606f4; weight f4[256] fcdabf
layer3.1.bn1.: _mean f4[256] b88cc9; _variance f4[256] 2bbb1e; bias f4[256] f3660b; weight f4[256] 76f57f
layer3.1.bn2.: _mean f4[256] a15048; _variance f4[256] b25883; bias f4[256] 4b3d1b; weight f4[256] 941cb1
layer3.1.conv1.: weight f4[256,256,3,3] ed276d
layer3.1.conv2.: weight f4[256,256,3,3] 89d92e
layer4.0.bn1.: _mean f4[512] a49a08; _variance f4[512] f58d8f; bias f4[512] 6b4e8b; weight f4[512] aa583b
layer4.0.bn2.: _mean f4[512] 8aa528; _variance f4[512] 068020; bias f4[512] cb28ea; weight f4[512] 85ab27
layer4.0.conv1.: weight f4[512,256,3,3] 703c25
layer4.0.conv2.: weight f4[512,512,3,3] 01a801
layer4.0.downsample.0.: weight f4[512,256,1,1] 5d1a89
layer4.0.downsample.1.: _mean f4[512] ad1cb7; _variance f4[512] 83efe1; bias f4[512] 8bc470; weight f4[512] 9363aa
layer4.1.bn1.: _mean f4[512] 6169e1; _variance f4[512] c5fc82; bias f4[512] b6c7b7; weight f4[512] f5fee9
layer4.1.bn2.: _mean f4[512] a1cd62; _variance f4[512] de62b2; bias f4[512] 267d5a; weight f4[512] beb8e0
layer4.1.conv1.: weight f4[512,512,3,3] 79673e
layer4.1.conv2.: weight f4[512,512,3,3] 064bb9
---
of: resnet-base
bn1.: _mean f4[64] ecf4f2; _variance f4[64] dd51f8; bias f4[64] d4d7cc; weight f4[64] fab9da
conv1.: weight f4[64,3,7,7] 5bb6d5
layer1.0.bn1.: _mean f4[64] 90fee0; _variance f4[64] 440c27; bias f4[64] 024eb7; weight f4[64] fd5d04
layer1.0.bn2.: _mean f4[64] e680f8; _variance f4[64] fcd969; bias f4[64] 85a9d8; weight f4[64] 667470
layer1.0.conv1.: weight f4[64,64,3,3] ef6329
layer1.0.conv2.: weight f4[64,64,3,3] ea95ce
layer1.1.bn1.: _mean f4[64] aeebd6; _variance f4[64] a24a4b; bias f4[64] 00c6de; weight f4[64] 99a233
layer1.1.bn2.: _mean f4[64] a31bc2; _variance f4[64] 99657f; bias f4[64] 743424; weight f4[64] 35f795
layer1.1.conv1.: weight f4[64,64,3,3] 956791
layer1.1.conv2.: weight f4[64,64,3,3] 533133
layer2.0.bn1.: _mean f4[128] 1912a8; _variance f4[128] 8249b8; bias f4[128] 189e88; weight f4[128] c9a273
layer2.0.bn2.: _mean f4[128] 36678b; _variance f4[128] 27948d; bias f4[128] 820583; weight f4[128] 0637e2
layer2.0.conv1.: weight f4[128,64,3,3] b8ef79
layer2.0.conv2.: weight f4[128,128,3,3] e368e4
layer2.0.downsample.0.: weight f4[128,64,1,1] 11304e
layer2.0.downsample.1.: _mean f4[128] f8a1ae; _variance f4[128] 88d0ba; bias f4[128] cb859c; weight f4[128] 377284
layer2.1.bn1.: _mean f4[128] 1eaa98; _variance f4[128] 731ac6; bias f4[128] b12013; weight f4[128] 2cff09
layer2.1.bn2.: _mean f4[128] eb58e5; _variance f4[128] 083126; bias f4[128] bff78a; weight f4[128] 276a14
layer2.1.conv1.: weight f4[128,128,3,3] b54288
layer2.1.conv2.: weight f4[128,128,3,3] 02adf8
layer3.0.bn1.: _mean f4[256] fba865; _variance f4[256] 757ca8; bias f4[256] 3c91dc; weight f4[256] eb8841
layer3.0.bn2.: _mean f4[256] 768fcf; _variance f4[256] 4398ed; bias f4[256] 4fce51; weight f4[256] 0c4874
layer3.0.conv1.: weight f4[256,128,3,3] 251a0a
layer3.0.conv2.: weight f4[256,256,3,3] cc11b8
layer3.0.downsample.0.: weight f4[256,128,1,1] 23471d
layer3.0.downsample.1.: _mean f4[256] a378e6; _variance f4[256] c0aa09; bias f4[256] 93dbb0; weight f4[256] 3dfb4b
layer3.1.bn1.: _mean f4[256] c1743b; _variance f4[256] 7e9480; bias f4[256] 599bd9; weight f4[256] ac010d
layer3.1.bn2.: _mean f4[256] 0b82dc; _variance f4[256] ce9f7a; bias f4[256] a6042a; weight f4[256] ec54c7
layer3.1.conv1.: weight f4[256,256,3,3] d24615
layer3.1.conv2.: weight f4[256,256,3,3] 13d49f
layer4.0.bn1.: _mean f4[512] 7855a7; _variance f4[512] ff0e14; bias f4[512] b3958e; weight f4[512] 3ff31b
layer4.0.bn2.: _mean f4[512] 9c7582; _variance f4[512] 2bb8c4; bias f4[512] 0c4b9b; weight f4[512] 11bb01
layer4.0.conv1.: weight f4[512,256,3,3] 02eb63
layer4.0.conv2.: weight f4[512,512,3,3] f2bea5
layer4.0.downsample.0.: weight f4[512,256,1,1] 6c1687
layer4.0.downsample.1.: _mean f4[512] 9b8abe; _variance f4[512] cc3bba; bias f4[512] 140173; weight f4[512] 876329
layer4.1.bn1.: _mean f4[512] 5561c8; _variance f4[512] 8fc48a; bias f4[512] 2b13d2; weight f4[512] ee203f
layer4.1.bn2.: _mean f4[512] 21013b; _variance f4[512] d6b148; bias f4[512] c8667a; weight f4[512] f5459a
layer4.1.conv1.: weight f4[512,512,3,3] ab5efa
layer4.1.conv2.: weight f4[512,512,3,3] 680df4
---
of: resnet-grouped
bn1.: _mean f4[64] 8c46a9; _variance f4[64] f9873d; bias f4[64] 4ee0b4; weight f4[64] 69eb2b
conv1.: weight f4[64,3,7,7] 1f0f35
fc.: bias f4[5] ddbc24; weight f4[2048,5] 1a1864
layer1.0.bn1.: _mean f4[6] c178ac; _variance f4[6] bb8eab; bias f4[6] 5146dc; weight f4[6] a56bee
layer1.0.bn2.: _mean f4[6] 3456e3; _variance f4[6] ec6095; bias f4[6] 1690e7; weight f4[6] da7a78
layer1.0.bn3.: _mean f4[256] 16ce1e; _variance f4[256] cc6c03; bias f4[256] 40a32b; weight f4[256] fc13e5
layer1.0.conv1.: weight f4[6,64,1,1] fdb6a1
layer1.0.conv2.: weight f4[6,3,3,3] 4602b9
layer1.0.conv3.: weight f4[256,6,1,1] 569768
layer1.0.downsample.0.: weight f4[256,64,1,1] 439442
layer1.0.downsample.1.: _mean f4[256] b60974; _variance f4[256] eb8094; bias f4[256] 9657e5; weight f4[256] db2f2b
layer1.1.bn1.: _mean f4[6] 93e9b5; _variance f4[6] e76c1b; bias f4[6] ef87b0; weight f4[6] 1c602b
layer1.1.bn2.: _mean f4[6] 578402; _variance f4[6] 75373e; bias f4[6] abccda; weight f4[6] 687143
layer1.1.bn3.: _mean f4[256] 1ea140; _variance f4[256] 277141; bias f4[256] e05057; weight f4[256] 089d1c
layer1.1.conv1.: weight f4[6,256,1,1] 52f892
layer1.1.conv2.: weight f4[6,3,3,3] 26e092
layer1.1.conv3.: weight f4[256,6,1,1] 868a1b
layer1.2.bn1.: _mean f4[6] be60cf; _variance f4[6] 5865d8; bias f4[6] c5c7d5; weight f4[6] d6502c
layer1.2.bn2.: _mean f4[6] 800b6a; _variance f4[6] a1769c; bias f4[6] 540729; weight f4[6] 25e8ea
layer1.2.bn3.: _mean f4[256] 193a72; _variance f4[256] 0699c0; bias f4[256] 83f267; weight f4[256] 604bd7
layer1.2.conv1.: weight f4[6,256,1,1] 296151
layer1.2.conv2.: weight f4[6,3,3,3] 735910
layer1.2.conv3.: weight f4[256,6,1,1] 9e92c1
layer2.0.bn1.: _mean f4[12] 969082; _variance f4[12] 2752b0; bias f4[12] 0fb7fa; weight f4[12] 3bc066
layer2.0.bn2.: _mean f4[12] 880103; _variance f4[12] 739b0c; bias f4[12] b76d3a; weight f4[12] e6f0f6
layer2.0.bn3.: _mean f4[512] 5840ff; _variance f4[512] e83955; bias f4[512] d0656c; weight f4[512] b0dc75
layer2.0.conv1.: weight f4[12,256,1,1] e35eb3
layer2.0.conv2.: weight f4[12,6,3,3] 37ce08
layer2.0.conv3.: weight f4[512,12,1,1] cc51c7
layer2.0.downsample.0.: weight f4[512,256,1,1] e6c64a
layer2.0.downsample.1.: _mean f4[512] 6b5d80; _variance f4[512] 327862; bias f4[512] c7d329; weight f4[512] 168013
layer2.1.bn1.: _mean f4[12] 473f71; _variance f4[12] d8658c; bias f4[12] 7e6763; weight f4[12] 654de8
layer2.1.bn2.: _mean f4[12] 48061c; _variance f4[12] c0502b; bias f4[12] 97d13d; weight f4[12] 2dae92
layer2.1.bn3.: _mean f4[512] 7159c0; _variance f4[512] a4ff9d; bias f4[512] 291960; weight f4[512] 5a0d54
layer2.1.conv1.: weight f4[12,512,1,1] 0ff7d6
layer2.1.conv2.: weight f4[12,6,3,3] 2bc738
layer2.1.conv3.: weight f4[512,12,1,1] d8887e
layer2.2.bn1.: _mean f4[12] 65991d; _variance f4[12] 75dfc7; bias f4[12] 4eae2b; weight f4[12] 8db22c
layer2.2.bn2.: _mean f4[12] 1d8ff0; _variance f4[12] 1ac65d; bias f4[12] 722b93; weight f4[12] 0719c6
layer2.2.bn3.: _mean f4[512] b6f3c5; _variance f4[512] de2ac6; bias f4[512] af23fe; weight f4[512] 9f4721
layer2.2.conv1.: weight f4[12,512,1,1] 9f1aa1
layer2.2.conv2.: weight f4[12,6,3,3] 3dd568
layer2.2.conv3.: weight f4[512,12,1,1] 299919
layer2.3.bn1.: _mean f4[12] b17d8b; _variance f4[12] de28ce; bias f4[12] 18265e; weight f4[12] 51bc50
layer2.3.bn2.: _mean f4[12] a1d60f; _variance f4[12] e69733; bias f4[12] f153d9; weight f4[12] 8757f1
layer2.3.bn3.: _mean f4[512] 68c57c; _variance f4[512] 5a1340; bias f4[512] 35d307; weight f4[512] 8636aa
layer2.3.conv1.: weight f4[12,512,1,1] 3ea963
layer2.3.conv2.: weight f4[12,6,3,3] 21b23f
layer2.3.conv3.: weight f4[512,12,1,1] 7454bb
layer3.0.bn1.: _mean f4[24] d9e2b7; _variance f4[24] 37074a; bias f4[24] 8c69fb; weight f4[24] ee5fb9
layer3.0.bn2.: _mean f4[24] 2f3e65; _variance f4[24] 3fb878; bias f4[24] fbc6db; weight f4[24] d712fb
layer3.0.bn3.: _mean f4[1024] 9685e6; _variance f4[1024] c31835; bias f4[1024] 041790; weight f4[1024] bed784
layer3.0.conv1.: weight f4[24,512,1,1] 53e56f
layer3.0.conv2.: weight f4[24,12,3,3] c500db
layer3.0.conv3.: weight f4[1024,24,1,1] 781916
layer3.0.downsample.0.: weight f4[1024,512,1,1] 725a60
layer3.0.downsample.1.: _mean f4[1024] 45eb4e; _variance f4[1024] f7a6d7; bias f4[1024] 9189f3; weight f4[1024] 46b4f2
layer3.1.bn1.: _mean f4[24] e34289; _variance f4[24] 32b767; bias f4[24] be17c3; weight f4[24] 2efddc
layer3.1.bn2.: _mean f4[24] 6ecd08; _variance f4[24] 0ad1bd; bias f4[24] 3dbd0b; weight f4[24] 7e6d9e
layer3.1.bn3.: _mean f4[1024] c7e7a1; _variance f4[1024] 7dd864; bias f4[1024] 1d14f2; weight f4[1024] eaabf0
layer3.1.conv1.: weight f4[24,1024,1,1] a520d0
layer3.1.conv2.: weight f4[24,12,3,3] af29a5
layer3.1.conv3.: weight f4[1024,24,1,1] 16967e
layer3.2.bn1.: _mean f4[24] 79f0fc; _variance f4[24] 961596; bias f4[24] 8f54d0; weight f4[24] 69eaab
layer3.2.bn2.: _mean f4[24] c37bce; _variance f4[24] 9e4aca; bias f4[24] 8582fb; weight f4[24] 8cf26f
layer3.2.bn3.: _mean f4[1024] 43fc25; _variance f4[1024] a70cae; bias f4[1024] 539ee4; weight f4[1024] 8f7579
layer3.2.conv1.: weight f4[24,1024,1,1] c8a5a8
layer3.2.conv2.: weight f4[24,12,3,3] d99896
layer3.2.conv3.: weight f4[1024,24,1,1] 95bd1e
layer3.3.bn1.: _mean f4[24] 30171c; _variance f4[24] 6e01da; bias f4[24] c76333; weight f4[24] edd942
layer3.3.bn2.: _mean f4[24] 788624; _variance f4[24] 2f2e10; bias f4[24] 38f12d; weight f4[24] 0cce1e
layer3.3.bn3.: _mean f4[1024] c0ec56; _variance f4[1024] 08f0d7; bias f4[1024] c3b0ba; weight f4[1024] 892e97
layer3.3.conv1.: weight f4[24,1024,1,1] fd3fce
layer3.3.conv2.: weight f4[24,12,3,3] 2b257a
layer3.3.conv3.: weight f4[1024,24,1,1] b39353
layer3.4.bn1.: _mean f4[24] edabd0; _variance f4[24] 443835; bias f4[24] 265a5f; weight f4[24] 6aac3c
layer3.4.bn2.: _mean f4[24] 2a543f; _variance f4[24] 502a72; bias f4[24] 91c011; weight f4[24] 103951
layer3.4.bn3.: _mean f4[1024] 32ac53; _variance f4[1024] 15bf4b; bias f4[1024] 0c8627; weight f4[1024] 9f51ef
layer3.4.conv1.: weight f4[24,1024,1,1] b6ac4f
layer3.4.conv2.: weight f4[24,12,3,3] 4f2328
layer3.4.conv3.: weight f4[1024,24,1,1] 666edf
layer3.5.bn1.: _mean f4[24] 3f4592; _variance f4[24] 262c9b; bias f4[24] eca105; weight f4[24] 16f39d
layer3.5.bn2.: _mean f4[24] e5340b; _variance f4[24] c593dc; bias f4[24] 549737; weight f4[24] b261bd
layer3.5.bn3.: _mean f4[1024] ff1b92; _variance f4[1024] 5febf0; bias f4[1024] ee08f3; weight f4[1024] fa7bd2
layer3.5.conv1.: weight f4[24,1024,1,1] 61e512
layer3.5.conv2.: weight f4[24,12,3,3] 9a4a62
layer3.5.conv3.: weight f4[1024,24,1,1] 8419ee
layer4.0.bn1.: _mean f4[48] f29340; _variance f4[48] c458d5; bias f4[48] c4b1c7; weight f4[48] 2d2a18
layer4.0.bn2.: _mean f4[48] 74fbcb; _variance f4[48] fb1ce6; bias f4[48] 7505c6; weight f4[48] 7c11e2
layer4.0.bn3.: _mean f4[2048] c3af24; _variance f4[2048] 86a7e3; bias f4[2048] 7965c5; weight f4[2048] 069215
layer4.0.conv1.: weight f4[48,1024,1,1] 2c3313
layer4.0.conv2.: weight f4[48,24,3,3] 7cf0d9
layer4.0.conv3.: weight f4[2048,48,1,1] 581f67
layer4.0.downsample.0.: weight f4[2048,1024,1,1] d78362
layer4.0.downsample.1.: _mean f4[2048] 5ce540; _variance f4[2048] 361e3b; bias f4[2048] cbdf32; weight f4[2048] 1e4c11
layer4.1.bn1.: _mean f4[48] a72482; _variance f4[48] 3db157; bias f4[48] cef878; weight f4[48] 52f1c0
layer4.1.bn2.: _mean f4[48] aabccc; _variance f4[48] 75bf2f; bias f4[48] b4e0ff; weight f4[48] f0240a
layer4.1.bn3.: _mean f4[2048] 8edc7a; _variance f4[2048] 874ea7; bias f4[2048] a8b5f8; weight f4[2048] d7a487
layer4.1.conv1.: weight f4[48,2048,1,1] 8f279f
layer4.1.conv2.: weight f4[48,24,3,3] 4993dd
layer4.1.conv3.: weight f4[2048,48,1,1] 48cac2
layer4.2.bn1.: _mean f4[48] 441dc6; _variance f4[48] 576395; bias f4[48] 949db2; weight f4[48] f624ac
layer4.2.bn2.: _mean f4[48] 04e387; _variance f4[48] 27c2ae; bias f4[48] 8475ba; weight f4[48] b33c52
layer4.2.bn3.: _mean f4[2048] 436555; _variance f4[2048] d494a0; bias f4[2048] 3cbf13; weight f4[2048] 50af98
layer4.2.conv1.: weight f4[48,2048,1,1] dfacc5
layer4.2.conv2.: weight f4[48,24,3,3] 5a9975
layer4.2.conv3.: weight f4[2048,48,1,1] d8b80f
