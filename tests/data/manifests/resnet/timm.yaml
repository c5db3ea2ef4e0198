# Made by `make manifests FAMILY=resnet`.
confirmed_by: timm 1.0.32, torch 2.13.0+cpu
how: The library's class took the file, with exactly its own names and shapes, and computed what transformers
  computes from the source. torch.load read the tensors.
cases:
  resnet: {head: image-classification, back: f183b5}
  resnet-bottleneck: {head: image-classification, back: c84d64}
  resnet-base: {head: base, back: '943637'}
---
of: resnet
fc.: weight f4[5,512] dec048
layer1.0.conv1.: weight f4[64,64,3,3] 9ed7f9
layer1.1.conv1.: weight f4[64,64,3,3] 7d32ab
layer2.0.conv1.: weight f4[128,64,3,3] 37c49f
layer2.0.downsample.0.: weight f4[128,64,1,1] 761e6d
layer2.0.downsample.1.: bias f4[128] 893b67; running_mean f4[128] a5fe89; running_var f4[128] ec0a69; weight f4[128] 4fc505
layer2.1.bn1.: bias f4[128] 0f0606; running_mean f4[128] 4ebb85; running_var f4[128] 5ab380; weight f4[128] 9e3f89
layer2.1.bn2.: bias f4[128] 818db8; running_mean f4[128] c2a2de; running_var f4[128] 37cd65; weight f4[128] 7b7678
layer2.1.conv1.: weight f4[128,128,3,3] a57bbc
layer2.1.conv2.: weight f4[128,128,3,3] 647784
layer3.0.conv1.: weight f4[256,128,3,3] d15b12
layer3.0.downsample.0.: weight f4[256,128,1,1] 57fbc2
layer3.0.downsample.1.: bias f4[256] 9606f4; running_mean f4[256] 135ed4; running_var f4[256] 251c32; weight f4[256] fcdabf
layer3.1.conv1.: weight f4[256,256,3,3] ed276d
layer4.0.conv1.: weight f4[512,256,3,3] 703c25
layer4.0.downsample.0.: weight f4[512,256,1,1] 5d1a89
layer4.0.downsample.1.: bias f4[512] 8bc470; running_mean f4[512] ad1cb7; running_var f4[512] 83efe1; weight f4[512] 9363aa
layer4.1.bn1.: bias f4[512] b6c7b7; running_mean f4[512] 6169e1; running_var f4[512] c5fc82; weight f4[512] f5fee9
layer4.1.bn2.: bias f4[512] 267d5a; running_mean f4[512] a1cd62; running_var f4[512] de62b2; weight f4[512] beb8e0
layer4.1.conv1.: weight f4[512,512,3,3] 79673e
layer4.1.conv2.: weight f4[512,512,3,3] 064bb9
---
of: resnet resnet-base
layer2.1.bn1.: num_batches_tracked i8[] af5570
layer2.1.bn2.: num_batches_tracked i8[] af5570
layer4.1.bn1.: num_batches_tracked i8[] af5570
layer4.1.bn2.: num_batches_tracked i8[] af5570
---
of: resnet resnet-bottleneck
bn1.: bias f4[64] 70556c; running_mean f4[64] a34f90; running_var f4[64] 6116fc; weight f4[64] 3e28d5
conv1.: weight f4[64,3,7,7] d87a9e
fc.: bias f4[5] ad1b26
layer1.0.bn1.: bias f4[64] ad3417; running_mean f4[64] bf3038; running_var f4[64] 6ad394; weight f4[64] 4ef7ed
layer1.0.bn2.: bias f4[64] 27c439; running_mean f4[64] 000909; running_var f4[64] 9146cc; weight f4[64] f349f4
layer1.0.conv2.: weight f4[64,64,3,3] be7697
layer1.1.bn1.: bias f4[64] c15b67; running_mean f4[64] f35857; running_var f4[64] 705541; weight f4[64] 3823c7
layer1.1.bn2.: bias f4[64] 409a1f; running_mean f4[64] bcfd61; running_var f4[64] 77eb50; weight f4[64] fdc781
layer1.1.conv2.: weight f4[64,64,3,3] 6b2bde
layer2.0.bn1.: bias f4[128] 2fe025; running_mean f4[128] c23679; running_var f4[128] e9077b; weight f4[128] 8c648b
layer2.0.bn2.: bias f4[128] 0c5421; running_mean f4[128] 58c437; running_var f4[128] 25a521; weight f4[128] 5eccb8
layer2.0.conv2.: weight f4[128,128,3,3] b30267
layer3.0.bn1.: bias f4[256] ee54fb; running_mean f4[256] 7d7ee3; running_var f4[256] 477e01; weight f4[256] cbe105
layer3.0.bn2.: bias f4[256] ec9c3f; running_mean f4[256] 23aaee; running_var f4[256] 004944; weight f4[256] a84e74
layer3.0.conv2.: weight f4[256,256,3,3] 466ba8
layer3.1.bn1.: bias f4[256] f3660b; running_mean f4[256] b88cc9; running_var f4[256] 2bbb1e; weight f4[256] 76f57f
layer3.1.bn2.: bias f4[256] 4b3d1b; running_mean f4[256] a15048; running_var f4[256] b25883; weight f4[256] 941cb1
layer3.1.conv2.: weight f4[256,256,3,3] 89d92e
layer4.0.bn1.: bias f4[512] 6b4e8b; running_mean f4[512] a49a08; running_var f4[512] f58d8f; weight f4[512] aa583b
layer4.0.bn2.: bias f4[512] cb28ea; running_mean f4[512] 8aa528; running_var f4[512] 068020; weight f4[512] 85ab27
layer4.0.conv2.: weight f4[512,512,3,3] 01a801
---
of: resnet resnet-bottleneck resnet-base
bn1.: num_batches_tracked i8[] af5570
layer1.0.bn1.: num_batches_tracked i8[] af5570
layer1.0.bn2.: num_batches_tracked i8[] af5570
layer1.1.bn1.: num_batches_tracked i8[] af5570
layer1.1.bn2.: num_batches_tracked i8[] af5570
layer2.0.bn1.: num_batches_tracked i8[] af5570
layer2.0.bn2.: num_batches_tracked i8[] af5570
layer2.0.downsample.1.: num_batches_tracked i8[] af5570
layer3.0.bn1.: num_batches_tracked i8[] af5570
layer3.0.bn2.: num_batches_tracked i8[] af5570
layer3.0.downsample.1.: num_batches_tracked i8[] af5570
layer3.1.bn1.: num_batches_tracked i8[] af5570
layer3.1.bn2.: num_batches_tracked i8[] af5570
layer4.0.bn1.: num_batches_tracked i8[] af5570
layer4.0.bn2.: num_batches_tracked i8[] af5570
layer4.0.downsample.1.: num_batches_tracked i8[] af5570
---
of: resnet-base
bn1.: bias f4[64] d4d7cc; running_mean f4[64] ecf4f2; running_var f4[64] dd51f8; weight f4[64] fab9da
conv1.: weight f4[64,3,7,7] 5bb6d5
layer1.0.bn1.: bias f4[64] 024eb7; running_mean f4[64] 90fee0; running_var f4[64] 440c27; weight f4[64] fd5d04
layer1.0.bn2.: bias f4[64] 85a9d8; running_mean f4[64] e680f8; running_var f4[64] fcd969; weight f4[64] 667470
layer1.0.conv1.: weight f4[64,64,3,3] ef6329
layer1.0.conv2.: weight f4[64,64,3,3] ea95ce
layer1.1.bn1.: bias f4[64] 00c6de; running_mean f4[64] aeebd6; running_var f4[64] a24a4b; weight f4[64] 99a233
layer1.1.bn2.: bias f4[64] 743424; running_mean f4[64] a31bc2; running_var f4[64] 99657f; weight f4[64] 35f795
layer1.1.conv1.: weight f4[64,64,3,3] 956791
layer1.1.conv2.: weight f4[64,64,3,3] 533133
layer2.0.bn1.: bias f4[128] 189e88; running_mean f4[128] 1912a8; running_var f4[128] 8249b8; weight f4[128] c9a273
layer2.0.bn2.: bias f4[128] 820583; running_mean f4[128] 36678b; running_var f4[128] 27948d; weight f4[128] 0637e2
layer2.0.conv1.: weight f4[128,64,3,3] b8ef79
layer2.0.conv2.: weight f4[128,128,3,3] e368e4
layer2.0.downsample.0.: weight f4[128,64,1,1] 11304e
layer2.0.downsample.1.: bias f4[128] cb859c; running_mean f4[128] f8a1ae; running_var f4[128] 88d0ba; weight f4[128] 377284
layer2.1.bn1.: bias f4[128] b12013; running_mean f4[128] 1eaa98; running_var f4[128] 731ac6; weight f4[128] 2cff09
layer2.1.bn2.: bias f4[128] bff78a; running_mean f4[128] eb58e5; running_var f4[128] 083126; weight f4[128] 276a14
layer2.1.conv1.: weight f4[128,128,3,3] b54288
layer2.1.conv2.: weight f4[128,128,3,3] 02adf8
layer3.0.bn1.: bias f4[256] 3c91dc; running_mean f4[256] fba865; running_var f4[256] 757ca8; weight f4[256] eb8841
layer3.0.bn2.: bias f4[256] 4fce51; running_mean f4[256] 768fcf; running_var f4[256] 4398ed; weight f4[256] 0c4874
layer3.0.conv1.: weight f4[256,128,3,3] 251a0a
layer3.0.conv2.: weight f4[256,256,3,3] cc11b8
layer3.0.downsample.0.: weight f4[256,128,1,1] 23471d
layer3.0.downsample.1.: bias f4[256] 93dbb0; running_mean f4[256] a378e6; running_var f4[256] c0aa09; weight f4[256] 3dfb4b
layer3.1.bn1.: bias f4[256] 599bd9; running_mean f4[256] c1743b; running_var f4[256] 7e9480; weight f4[256] ac010d
layer3.1.bn2.: bias f4[256] a6042a; running_mean f4[256] 0b82dc; running_var f4[256] ce9f7a; weight f4[256] ec54c7
layer3.1.conv1.: weight f4[256,256,3,3] d24615
layer3.1.conv2.: weight f4[256,256,3,3] 13d49f
layer4.0.bn1.: bias f4[512] b3958e; running_mean f4[512] 7855a7; running_var f4[512] ff0e14; weight f4[512] 3ff31b
layer4.0.bn2.: bias f4[512] 0c4b9b; running_mean f4[512] 9c7582; running_var f4[512] 2bb8c4; weight f4[512] 11bb01
layer4.0.conv1.: weight f4[512,256,3,3] 02eb63
layer4.0.conv2.: weight f4[512,512,3,3] f2bea5
layer4.0.downsample.0.: weight f4[512,256,1,1] 6c1687
layer4.0.downsample.1.: bias f4[512] 140173; running_mean f4[512] 9b8abe; running_var f4[512] cc3bba; weight f4[512] 876329
layer4.1.bn1.: bias f4[512] 2b13d2; running_mean f4[512] 5561c8; running_var f4[512] 8fc48a; weight f4[512] ee203f
layer4.1.bn2.: bias f4[512] c8667a; running_mean f4[512] 21013b; running_var f4[512] d6b148; weight f4[512] f5459a
layer4.1.conv1.: weight f4[512,512,3,3] ab5efa
layer4.1.conv2.: weight f4[512,512,3,3] 680df4
---
of: resnet-bottleneck
fc.: weight f4[5,2048] 8e90e6
layer1.0.bn3.: bias f4[256] 91b927; num_batches_tracked i8[] af5570; running_mean f4[256] 5e9371; running_var f4[256] fb2b47; weight f4[256] f4be1d
layer1.0.conv1.: weight f4[64,64,1,1] ac5913
layer1.0.conv3.: weight f4[256,64,1,1] ff7474
layer1.0.downsample.0.: weight f4[256,64,1,1] 7b8f01
layer1.0.downsample.1.: bias f4[256] 0b85ca; num_batches_tracked i8[] af5570; running_mean f4[256] 748230; running_var f4[256] effb4f; weight f4[256] 85f167
layer1.1.bn3.: bias f4[256] 9a1dc7; num_batches_tracked i8[] af5570; running_mean f4[256] b2eefe; running_var f4[256] 043e32; weight f4[256] 6706f0
layer1.1.conv1.: weight f4[64,256,1,1] 73f010
layer1.1.conv3.: weight f4[256,64,1,1] 332d87
layer2.0.bn3.: bias f4[512] 9a60a9; num_batches_tracked i8[] af5570; running_mean f4[512] e31219; running_var f4[512] fa25c1; weight f4[512] f8bc6c
layer2.0.conv1.: weight f4[128,256,1,1] 4db826
layer2.0.conv3.: weight f4[512,128,1,1] e75181
layer2.0.downsample.0.: weight f4[512,256,1,1] 19c951
layer2.0.downsample.1.: bias f4[512] b33223; running_mean f4[512] 4402af; running_var f4[512] bf8820; weight f4[512] ec9286
layer3.0.bn3.: bias f4[1024] 223000; num_batches_tracked i8[] af5570; running_mean f4[1024] 1096a1; running_var f4[1024] 90ab05; weight f4[1024] 49af4f
layer3.0.conv1.: weight f4[256,512,1,1] 5bb941
layer3.0.conv3.: weight f4[1024,256,1,1] 145fc3
layer3.0.downsample.0.: weight f4[1024,512,1,1] 9f05ae
layer3.0.downsample.1.: bias f4[1024] b4708d; running_mean f4[1024] 5df766; running_var f4[1024] b4e39b; weight f4[1024] 909d01
layer3.1.bn3.: bias f4[1024] f888f8; num_batches_tracked i8[] af5570; running_mean f4[1024] 282eb5; running_var f4[1024] a47cd9; weight f4[1024] 7229fe
layer3.1.conv1.: weight f4[256,1024,1,1] db0ad3
layer3.1.conv3.: weight f4[1024,256,1,1] 97b35e
layer4.0.bn3.: bias f4[2048] 02c252; num_batches_tracked i8[] af5570; running_mean f4[2048] 2c40aa; running_var f4[2048] 3121d3; weight f4[2048] 820f05
layer4.0.conv1.: weight f4[512,1024,1,1] 3d8792
layer4.0.conv3.: weight f4[2048,512,1,1] 4a2545
layer4.0.downsample.0.: weight f4[2048,1024,1,1] 1ab5cd
layer4.0.downsample.1.: bias f4[2048] 7de799; running_mean f4[2048] cabad1; running_var f4[2048] d4a26b; weight f4[2048] 58b1a4
