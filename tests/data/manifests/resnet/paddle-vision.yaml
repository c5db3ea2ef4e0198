# Made by `make manifests FAMILY=resnet`.
confirmed_by: paddlepaddle 3.3.1
how: The library's class took the file, with exactly its own names and shapes, and computed what transformers
  computes from the source. paddle.load read the tensors.
cases:
  resnet: {head: image-classification, back: f183b5}
  resnet-base: {head: base, back: '943637'}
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
