# Made by `make manifests FAMILY=efficientnet`.
confirmed_by: torchvision 0.28.0, torch 2.13.0+cpu
how: The library's class took the file, with exactly its own names and shapes, and computed what transformers
  computes from the source. torch.load read the tensors. Where transformers has no such model, torchvision
  or timm took its place.
cases:
  efficientnet: {head: image-classification, back: c76a27, remedies: epsilon}
  efficientnet-base: {head: base, back: e4bc73, remedies: headless}
---
of: efficientnet
classifier.1.: bias f4[5] ad1b26; weight f4[5,320] e7143b
features.4.1.block.0.0.: weight f4[144,24,1,1] 7aa267
features.4.1.block.0.1.: bias f4[144] cee80d; num_batches_tracked i8[] af5570; running_mean f4[144] 89d132; running_var f4[144] e83e26; weight f4[144] 49c388
features.4.1.block.1.0.: weight f4[144,1,3,3] b58c67
features.4.1.block.1.1.: bias f4[144] 5ef500; num_batches_tracked i8[] af5570; running_mean f4[144] c4df04; running_var f4[144] 226081; weight f4[144] 719159
features.4.1.block.2.fc1.: bias f4[6] 487b97; weight f4[6,144,1,1] a3f918
features.4.1.block.2.fc2.: bias f4[144] 317ff7; weight f4[144,6,1,1] ebe3b8
features.4.1.block.3.0.: weight f4[24,144,1,1] f703e7
features.4.1.block.3.1.: bias f4[24] b29d3b; num_batches_tracked i8[] af5570; running_mean f4[24] 1dfcaa; running_var f4[24] 5ab5ee; weight f4[24] fb4e0a
features.5.1.block.0.0.: weight f4[192,32,1,1] 871bc7
features.5.1.block.0.1.: bias f4[192] 6a034e; num_batches_tracked i8[] af5570; running_mean f4[192] c9f4ff; running_var f4[192] d854f9; weight f4[192] 1fb77e
features.5.1.block.1.0.: weight f4[192,1,5,5] 3bd867
features.5.1.block.1.1.: bias f4[192] f701b5; num_batches_tracked i8[] af5570; running_mean f4[192] 49ac27; running_var f4[192] 7c9c7c; weight f4[192] a4ed21
features.5.1.block.2.fc1.: bias f4[8] 938a6f; weight f4[8,192,1,1] 70e687
features.5.1.block.2.fc2.: bias f4[192] a96391; weight f4[192,8,1,1] 37b418
features.5.1.block.3.0.: weight f4[32,192,1,1] d47fad
features.5.1.block.3.1.: bias f4[32] 37514d; num_batches_tracked i8[] af5570; running_mean f4[32] 6a5938; running_var f4[32] 84cd76; weight f4[32] c6a38b
features.6.1.block.0.0.: weight f4[288,48,1,1] b57389
features.6.1.block.0.1.: bias f4[288] 7d49ed; num_batches_tracked i8[] af5570; running_mean f4[288] 632552; running_var f4[288] 887937; weight f4[288] 59c060
features.6.1.block.1.0.: weight f4[288,1,5,5] 2644ad
features.6.1.block.1.1.: bias f4[288] 341a36; num_batches_tracked i8[] af5570; running_mean f4[288] 1a4e95; running_var f4[288] b7306a; weight f4[288] 124c12
features.6.1.block.2.fc1.: bias f4[12] b4d541; weight f4[12,288,1,1] 2bc57b
features.6.1.block.2.fc2.: bias f4[288] 9597e3; weight f4[288,12,1,1] e3c6db
features.6.1.block.3.0.: weight f4[48,288,1,1] deeb8a
features.6.1.block.3.1.: bias f4[48] da97c8; num_batches_tracked i8[] af5570; running_mean f4[48] 907682; running_var f4[48] ff9522; weight f4[48] a82893
---
of: efficientnet efficientnet-base
features.0.0.: weight f4[8,3,3,3] cb164b
features.0.1.: bias f4[8] a883f2; num_batches_tracked i8[] af5570; running_mean f4[8] 310636; running_var f4[8] 05bee0; weight f4[8] eefbc2
features.1.0.block.0.0.: weight f4[8,1,3,3] 66082f
features.1.0.block.0.1.: bias f4[8] 55a5c8; num_batches_tracked i8[] af5570; running_mean f4[8] 90ea3e; running_var f4[8] ee03b9; weight f4[8] 6aa705
features.1.0.block.1.fc1.: bias f4[2] 034bde; weight f4[2,8,1,1] 663754
features.1.0.block.1.fc2.: bias f4[8] e154fd; weight f4[8,2,1,1] 2d89bb
features.1.0.block.2.0.: weight f4[8,8,1,1] 748bd4
features.1.0.block.2.1.: bias f4[8] 3a561b; num_batches_tracked i8[] af5570; running_mean f4[8] f95d9c; running_var f4[8] 227827; weight f4[8] b356f9
features.2.0.block.0.0.: weight f4[48,8,1,1] 5d6468
features.2.0.block.0.1.: bias f4[48] 49a73e; num_batches_tracked i8[] af5570; running_mean f4[48] d44a1b; running_var f4[48] f2b0b2; weight f4[48] 78cb4d
features.2.0.block.1.0.: weight f4[48,1,3,3] 9399b0
features.2.0.block.1.1.: bias f4[48] 8fd76c; num_batches_tracked i8[] af5570; running_mean f4[48] adde50; running_var f4[48] 7fc497; weight f4[48] 72d9e1
features.2.0.block.2.fc1.: bias f4[2] ae7bad; weight f4[2,48,1,1] 2e1130
features.2.0.block.2.fc2.: bias f4[48] ed48b1; weight f4[48,2,1,1] 62b5c0
features.2.0.block.3.0.: weight f4[8,48,1,1] 3139cd
features.2.0.block.3.1.: bias f4[8] 4d1b92; num_batches_tracked i8[] af5570; running_mean f4[8] a8757f; running_var f4[8] d005e2; weight f4[8] 4ecd9b
features.3.0.block.0.0.: weight f4[48,8,1,1] d1af62
features.3.0.block.0.1.: bias f4[48] f13941; num_batches_tracked i8[] af5570; running_mean f4[48] 17fa87; running_var f4[48] c5df42; weight f4[48] 2cedbf
features.3.0.block.1.0.: weight f4[48,1,5,5] eb0126
features.3.0.block.1.1.: bias f4[48] c59225; num_batches_tracked i8[] af5570; running_mean f4[48] b7338c; running_var f4[48] bc4bc9; weight f4[48] 9757de
features.3.0.block.2.fc1.: bias f4[2] 7c6d98; weight f4[2,48,1,1] 0ec125
features.3.0.block.2.fc2.: bias f4[48] aadfe5; weight f4[48,2,1,1] 064eb5
features.3.0.block.3.0.: weight f4[16,48,1,1] ac236a
features.3.0.block.3.1.: bias f4[16] 65f9e8; num_batches_tracked i8[] af5570; running_mean f4[16] 6c119d; running_var f4[16] 6b26b7; weight f4[16] 3ad73a
features.4.0.block.0.0.: weight f4[96,16,1,1] 1b8b81
features.4.0.block.0.1.: bias f4[96] 2ed4dd; num_batches_tracked i8[] af5570; running_mean f4[96] 9a7833; running_var f4[96] f9d755; weight f4[96] 215f52
features.4.0.block.1.0.: weight f4[96,1,3,3] fd761d
features.4.0.block.1.1.: bias f4[96] a14453; num_batches_tracked i8[] af5570; running_mean f4[96] 52d283; running_var f4[96] 6a179b; weight f4[96] ad73e1
features.4.0.block.2.fc1.: bias f4[4] 033fcd; weight f4[4,96,1,1] d95021
features.4.0.block.2.fc2.: bias f4[96] 690637; weight f4[96,4,1,1] 09adde
features.4.0.block.3.0.: weight f4[24,96,1,1] a36860
features.4.0.block.3.1.: bias f4[24] 699c60; num_batches_tracked i8[] af5570; running_mean f4[24] 1afcf4; running_var f4[24] 4d5feb; weight f4[24] 0e1d09
features.5.0.block.0.0.: weight f4[144,24,1,1] ad823a
features.5.0.block.0.1.: bias f4[144] d5e54b; num_batches_tracked i8[] af5570; running_mean f4[144] e62e98; running_var f4[144] a5a902; weight f4[144] e64525
features.5.0.block.1.0.: weight f4[144,1,5,5] 2c8056
features.5.0.block.1.1.: bias f4[144] d5d1b4; num_batches_tracked i8[] af5570; running_mean f4[144] 71fd3a; running_var f4[144] dd06fa; weight f4[144] ce3942
features.5.0.block.2.fc1.: bias f4[6] 3c2110; weight f4[6,144,1,1] d8ef0f
features.5.0.block.2.fc2.: bias f4[144] 0a46f0; weight f4[144,6,1,1] c5bc0b
features.5.0.block.3.0.: weight f4[32,144,1,1] b83f0d
features.5.0.block.3.1.: bias f4[32] 1da6a5; num_batches_tracked i8[] af5570; running_mean f4[32] 131b9c; running_var f4[32] de654b; weight f4[32] 5aee1f
features.6.0.block.0.0.: weight f4[192,32,1,1] 3465e5
features.6.0.block.0.1.: bias f4[192] 397c3b; num_batches_tracked i8[] af5570; running_mean f4[192] f3c431; running_var f4[192] 079573; weight f4[192] fddf68
features.6.0.block.1.0.: weight f4[192,1,5,5] f6ab0b
features.6.0.block.1.1.: bias f4[192] 97ba7a; num_batches_tracked i8[] af5570; running_mean f4[192] 2ceb93; running_var f4[192] 41ba8a; weight f4[192] 537c13
features.6.0.block.2.fc1.: bias f4[8] 0dc2ad; weight f4[8,192,1,1] 7a7281
features.6.0.block.2.fc2.: bias f4[192] 364b40; weight f4[192,8,1,1] 7c68cb
features.6.0.block.3.0.: weight f4[48,192,1,1] 352abe
features.6.0.block.3.1.: bias f4[48] a434bc; num_batches_tracked i8[] af5570; running_mean f4[48] 22fe95; running_var f4[48] 76d21d; weight f4[48] 877e2e
features.7.0.block.0.0.: weight f4[288,48,1,1] 9995ce
features.7.0.block.0.1.: bias f4[288] 5f4566; num_batches_tracked i8[] af5570; running_mean f4[288] e7f056; running_var f4[288] 4a2dea; weight f4[288] 8a9002
features.7.0.block.1.0.: weight f4[288,1,3,3] aa7ff3
features.7.0.block.1.1.: bias f4[288] 94868f; num_batches_tracked i8[] af5570; running_mean f4[288] f5011f; running_var f4[288] 6bc0d0; weight f4[288] a7639b
features.7.0.block.2.fc1.: bias f4[12] 5bb2b1; weight f4[12,288,1,1] b90448
features.7.0.block.2.fc2.: bias f4[288] 116639; weight f4[288,12,1,1] 5dfc17
features.7.0.block.3.0.: weight f4[80,288,1,1] b002e8
features.7.0.block.3.1.: bias f4[80] f4a964; num_batches_tracked i8[] af5570; running_mean f4[80] 4d5b32; running_var f4[80] ee698f; weight f4[80] 910808
features.8.0.: weight f4[320,80,1,1] b239d7
features.8.1.: bias f4[320] 2bd9c8; num_batches_tracked i8[] af5570; running_mean f4[320] a55d40; running_var f4[320] 5ac00a; weight f4[320] 39785f
