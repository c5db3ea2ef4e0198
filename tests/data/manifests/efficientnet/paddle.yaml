# Made by `make manifests FAMILY=efficientnet`.
confirmed_by: paddlepaddle 3.3.1
how: 'No library of this framework has the model, so no class confirmed these names. paddle.load read
  the tensors. A PyTorch class took them, each with the name and axes that this framework gives its module''s
  class, and computed what transformers computes from the source. Where transformers has no such model,
  torchvision or timm took its place. No library could confirm these cases: efficientnet-tensorflow.'
cases:
  efficientnet: {head: image-classification, back: c76a27}
  efficientnet-base: {head: base, back: e4bc73}
---
of: efficientnet
classifier.1.: bias f4[5] ad1b26; weight f4[320,5] a20979
features.4.1.block.0.0.: weight f4[144,24,1,1] 7aa267
features.4.1.block.0.1.: _mean f4[144] 89d132; _variance f4[144] e83e26; bias f4[144] cee80d; weight f4[144] 49c388
features.4.1.block.1.0.: weight f4[144,1,3,3] b58c67
features.4.1.block.1.1.: _mean f4[144] c4df04; _variance f4[144] 226081; bias f4[144] 5ef500; weight f4[144] 719159
features.4.1.block.2.fc1.: bias f4[6] 487b97; weight f4[6,144,1,1] a3f918
features.4.1.block.2.fc2.: bias f4[144] 317ff7; weight f4[144,6,1,1] ebe3b8
features.4.1.block.3.0.: weight f4[24,144,1,1] f703e7
features.4.1.block.3.1.: _mean f4[24] 1dfcaa; _variance f4[24] 5ab5ee; bias f4[24] b29d3b; weight f4[24] fb4e0a
features.5.1.block.0.0.: weight f4[192,32,1,1] 871bc7
features.5.1.block.0.1.: _mean f4[192] c9f4ff; _variance f4[192] d854f9; bias f4[192] 6a034e; weight f4[192] 1fb77e
features.5.1.block.1.0.: weight f4[192,1,5,5] 3bd867
features.5.1.block.1.1.: _mean f4[192] 49ac27; _variance f4[192] 7c9c7c; bias f4[192] f701b5; weight f4[192] a4ed21
features.5.1.block.2.fc1.: bias f4[8] 938a6f; weight f4[8,192,1,1] 70e687
features.5.1.block.2.fc2.: bias f4[192] a96391; weight f4[192,8,1,1] 37b418
features.5.1.block.3.0.: weight f4[32,192,1,1] d47fad
features.5.1.block.3.1.: _mean f4[32] 6a5938; _variance f4[32] 84cd76; bias f4[32] 37514d; weight f4[32] c6a38b
features.6.1.block.0.0.: weight f4[288,48,1,1] b57389
features.6.1.block.0.1.: _mean f4[288] 632552; _variance f4[288] 887937; bias f4[288] 7d49ed; weight f4[288] 59c060
features.6.1.block.1.0.: weight f4[288,1,5,5] 2644ad
features.6.1.block.1.1.: _mean f4[288] 1a4e95; _variance f4[288] b7306a; bias f4[288] 341a36; weight f4[288] 124c12
features.6.1.block.2.fc1.: bias f4[12] b4d541; weight f4[12,288,1,1] 2bc57b
features.6.1.block.2.fc2.: bias f4[288] 9597e3; weight f4[288,12,1,1] e3c6db
features.6.1.block.3.0.: weight f4[48,288,1,1] deeb8a
features.6.1.block.3.1.: _mean f4[48] 907682; _variance f4[48] ff9522; bias f4[48] da97c8; weight f4[48] a82893
---
of: efficientnet efficientnet-base
features.0.0.: weight f4[8,3,3,3] cb164b
features.0.1.: _mean f4[8] 310636; _variance f4[8] 05bee0; bias f4[8] a883f2; weight f4[8] eefbc2
features.1.0.block.0.0.: weight f4[8,1,3,3] 66082f
features.1.0.block.0.1.: _mean f4[8] 90ea3e; _variance f4[8] ee03b9; bias f4[8] 55a5c8; weight f4[8] 6aa705
features.1.0.block.1.fc1.: bias f4[2] 034bde; weight f4[2,8,1,1] 663754
features.1.0.block.1.fc2.: bias f4[8] e154fd; weight f4[8,2,1,1] 2d89bb
features.1.0.block.2.0.: weight f4[8,8,1,1] 748bd4
features.1.0.block.2.1.: _mean f4[8] f95d9c; _variance f4[8] 227827; bias f4[8] 3a561b; weight f4[8] b356f9
features.2.0.block.0.0.: weight f4[48,8,1,1] 5d6468
features.2.0.block.0.1.: _mean f4[48] d44a1b; _variance f4[48] f2b0b2; bias f4[48] 49a73e; weight f4[48] 78cb4d
features.2.0.block.1.0.: weight f4[48,1,3,3] 9399b0
features.2.0.block.1.1.: _mean f4[48] adde50; _variance f4[48] 7fc497; bias f4[48] 8fd76c; weight f4[48] 72d9e1
features.2.0.block.2.fc1.: bias f4[2] ae7bad; weight f4[2,48,1,1] 2e1130
features.2.0.block.2.fc2.: bias f4[48] ed48b1; weight f4[48,2,1,1] 62b5c0
features.2.0.block.3.0.: weight f4[8,48,1,1] 3139cd
features.2.0.block.3.1.: _mean f4[8] a8757f; _variance f4[8] d005e2; bias f4[8] 4d1b92; weight f4[8] 4ecd9b
features.3.0.block.0.0.: weight f4[48,8,1,1] d1af62
features.3.0.block.0.1.: _mean f4[48] 17fa87; _variance f4[48] c5df42; bias f4[48] f13941; weight f4[48] 2cedbf
features.3.0.block.1.0.: weight f4[48,1,5,5] eb0126
features.3.0.block.1.1.: _mean f4[48] b7338c; _variance f4[48] bc4bc9; bias f4[48] c59225; weight f4[48] 9757de
features.3.0.block.2.fc1.: bias f4[2] 7c6d98; weight f4[2,48,1,1] 0ec125
features.3.0.block.2.fc2.: bias f4[48] aadfe5; weight f4[48,2,1,1] 064eb5
features.3.0.block.3.0.: weight f4[16,48,1,1] ac236a
features.3.0.block.3.1.: _mean f4[16] 6c119d; _variance f4[16] 6b26b7; bias f4[16] 65f9e8; weight f4[16] 3ad73a
features.4.0.block.0.0.: weight f4[96,16,1,1] 1b8b81
features.4.0.block.0.1.: _mean f4[96] 9a7833; _variance f4[96] f9d755; bias f4[96] 2ed4dd; weight f4[96] 215f52
features.4.0.block.1.0.: weight f4[96,1,3,3] fd761d
features.4.0.block.1.1.: _mean f4[96] 52d283; _variance f4[96] 6a179b; bias f4[96] a14453; weight f4[96] ad73e1
features.4.0.block.2.fc1.: bias f4[4] 033fcd; weight f4[4,96,1,1] d95021
features.4.0.block.2.fc2.: bias f4[96] 690637; weight f4[96,4,1,1] 09adde
features.4.0.block.3.0.: weight f4[24,96,1,1] a36860
features.4.0.block.3.1.: _mean f4[24] 1afcf4; _variance f4[24] 4d5feb; bias f4[24] 699c60; weight f4[24] 0e1d09
features.5.0.block.0.0.: weight f4[144,24,1,1] ad823a
features.5.0.block.0.1.: _mean f4[144] e62e98; _variance f4[144] a5a902; bias f4[144] d5e54b; weight f4[144] e64525
features.5.0.block.1.0.: weight f4[144,1,5,5] 2c8056
features.5.0.block.1.1.: _mean f4[144] 71fd3a; _variance f4[144] dd06fa; bias f4[144] d5d1b4; weight f4[144] ce3942
features.5.0.block.2.fc1.: bias f4[6] 3c2110; weight f4[6,144,1,1] d8ef0f
features.5.0.block.2.fc2.: bias f4[144] 0a46f0; weight f4[144,6,1,1] c5bc0b
features.5.0.block.3.0.: weight f4[32,144,1,1] b83f0d
features.5.0.block.3.1.: _mean f4[32] 131b9c; _variance f4[32] de654b; bias f4[32] 1da6a5; weight f4[32] 5aee1f
features.6.0.block.0.0.: weight f4[192,32,1,1] 3465e5
features.6.0.block.0.1.: _mean f4[192] f3c431; _variance f4[192] 079573; bias f4[192] 397c3b; weight f4[192] fddf68
features.6.0.block.1.0.: weight f4[192,1,5,5] f6ab0b
features.6.0.block.1.1.: _mean f4[192] 2ceb93; _variance f4[192] 41ba8a; bias f4[192] 97ba7a; weight f4[192] 537c13
features.6.0.block.2.fc1.: bias f4[8] 0dc2ad; weight f4[8,192,1,1] 7a7281
features.6.0.block.2.fc2.: bias f4[192] 364b40; weight f4[192,8,1,1] 7c68cb
features.6.0.block.3.0.: weight f4[48,192,1,1] 352abe
features.6.0.block.3.1.: _mean f4[48] 22fe95; _variance f4[48] 76d21d; bias f4[48] a434bc; weight f4[48] 877e2e
features.7.0.block.0.0.: weight f4[288,48,1,1] 9995ce
features.7.0.block.0.1.: _mean f4[288] e7f056; _variance f4[288] 4a2dea; bias f4[288] 5f4566; weight f4[288] 8a9002
features.7.0.block.1.0.: weight f4[288,1,3,3] aa7ff3
features.7.0.block.1.1.: _mean f4[288] f5011f; _variance f4[288] 6bc0d0; bias f4[288] 94868f; weight f4[288] a7639b
features.7.0.block.2.fc1.: bias f4[12] 5bb2b1; weight f4[12,288,1,1] b90448
features.7.0.block.2.fc2.: bias f4[288] 116639; weight f4[288,12,1,1] 5dfc17
features.7.0.block.3.0.: weight f4[80,288,1,1] b002e8
features.7.0.block.3.1.: _mean f4[80] 4d5b32; _variance f4[80] ee698f; bias f4[80] f4a964; weight f4[80] 910808
features.8.0.: weight f4[320,80,1,1] b239d7
features.8.1.: _mean f4[320] a55d40; _variance f4[320] 5ac00a; bias f4[320] 2bd9c8; weight f4[320] 39785f
