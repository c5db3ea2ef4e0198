# Made by `make manifests FAMILY=resnet`.
confirmed_by: mindcv 0.3.0, mindspore 2.10.0
how: The library's class took the file, with exactly its own names and shapes, and computed what transformers
  computes from the source. mindspore.load_checkpoint read the tensors.
cases:
  resnet: {head: image-classification, back: f183b5, remedies: padding}
  resnet-bottleneck: {head: image-classification, back: c84d64, remedies: padding}
  resnet-base: {head: base, back: '943637', remedies: padding headless}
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
