# Made by `make manifests FAMILY=efficientnet`.
confirmed_by: mindcv 0.3.0, mindspore 2.10.0
how: The library's class took the file, with exactly its own names and shapes, and computed what transformers
  computes from the source. mindspore.load_checkpoint read the tensors. Where transformers has no such
  model, torchvision or timm took its place.
cases:
  efficientnet: {head: image-classification, back: c76a27, remedies: epsilon tf_padding}
  efficientnet-base: {head: base, back: e4bc73, remedies: tf_padding headless}
  efficientnet-tensorflow: {head: image-classification, back: cf7e04, remedies: epsilon}
---
of: efficientnet
features.6.1.block.0.: weight f4[144,24,1,1] 7aa267
features.6.1.block.1.: beta f4[144] cee80d; gamma f4[144] 49c388; moving_mean f4[144] 89d132; moving_variance f4[144] e83e26
features.6.1.block.3.: weight f4[144,1,3,3] b58c67
features.6.1.block.4.: beta f4[144] 5ef500; gamma f4[144] 719159; moving_mean f4[144] c4df04; moving_variance f4[144] 226081
features.6.1.block.6.conv_expand.: bias f4[144] 317ff7; weight f4[144,6,1,1] ebe3b8
features.6.1.block.6.conv_reduce.: bias f4[6] 487b97; weight f4[6,144,1,1] a3f918
features.6.1.block.7.: weight f4[24,144,1,1] f703e7
features.6.1.block.8.: beta f4[24] b29d3b; gamma f4[24] fb4e0a; moving_mean f4[24] 1dfcaa; moving_variance f4[24] 5ab5ee
features.7.1.block.0.: weight f4[192,32,1,1] 871bc7
features.7.1.block.1.: beta f4[192] 6a034e; gamma f4[192] 1fb77e; moving_mean f4[192] c9f4ff; moving_variance f4[192] d854f9
features.7.1.block.3.: weight f4[192,1,5,5] 3bd867
features.7.1.block.4.: beta f4[192] f701b5; gamma f4[192] a4ed21; moving_mean f4[192] 49ac27; moving_variance f4[192] 7c9c7c
features.7.1.block.6.conv_expand.: bias f4[192] a96391; weight f4[192,8,1,1] 37b418
features.7.1.block.6.conv_reduce.: bias f4[8] 938a6f; weight f4[8,192,1,1] 70e687
features.7.1.block.7.: weight f4[32,192,1,1] d47fad
features.7.1.block.8.: beta f4[32] 37514d; gamma f4[32] c6a38b; moving_mean f4[32] 6a5938; moving_variance f4[32] 84cd76
features.8.1.block.0.: weight f4[288,48,1,1] b57389
features.8.1.block.1.: beta f4[288] 7d49ed; gamma f4[288] 59c060; moving_mean f4[288] 632552; moving_variance f4[288] 887937
features.8.1.block.3.: weight f4[288,1,5,5] 2644ad
features.8.1.block.4.: beta f4[288] 341a36; gamma f4[288] 124c12; moving_mean f4[288] 1a4e95; moving_variance f4[288] b7306a
features.8.1.block.6.conv_expand.: bias f4[288] 9597e3; weight f4[288,12,1,1] e3c6db
features.8.1.block.6.conv_reduce.: bias f4[12] b4d541; weight f4[12,288,1,1] 2bc57b
features.8.1.block.7.: weight f4[48,288,1,1] deeb8a
features.8.1.block.8.: beta f4[48] da97c8; gamma f4[48] a82893; moving_mean f4[48] 907682; moving_variance f4[48] ff9522
mlp_head.: bias f4[5] ad1b26; weight f4[5,320] e7143b
---
of: efficientnet efficientnet-base
features.0.: weight f4[8,3,3,3] cb164b
features.1.: beta f4[8] a883f2; gamma f4[8] eefbc2; moving_mean f4[8] 310636; moving_variance f4[8] 05bee0
features.10.: weight f4[320,80,1,1] b239d7
features.11.: beta f4[320] 2bd9c8; gamma f4[320] 39785f; moving_mean f4[320] a55d40; moving_variance f4[320] 5ac00a
features.3.0.block.0.: weight f4[8,1,3,3] 66082f
features.3.0.block.1.: beta f4[8] 55a5c8; gamma f4[8] 6aa705; moving_mean f4[8] 90ea3e; moving_variance f4[8] ee03b9
features.3.0.block.3.conv_expand.: bias f4[8] e154fd; weight f4[8,2,1,1] 2d89bb
features.3.0.block.3.conv_reduce.: bias f4[2] 034bde; weight f4[2,8,1,1] 663754
features.3.0.block.4.: weight f4[8,8,1,1] 748bd4
features.3.0.block.5.: beta f4[8] 3a561b; gamma f4[8] b356f9; moving_mean f4[8] f95d9c; moving_variance f4[8] 227827
features.4.0.block.0.: weight f4[48,8,1,1] 5d6468
features.4.0.block.1.: beta f4[48] 49a73e; gamma f4[48] 78cb4d; moving_mean f4[48] d44a1b; moving_variance f4[48] f2b0b2
features.4.0.block.3.: weight f4[48,1,3,3] 9399b0
features.4.0.block.4.: beta f4[48] 8fd76c; gamma f4[48] 72d9e1; moving_mean f4[48] adde50; moving_variance f4[48] 7fc497
features.4.0.block.6.conv_expand.: bias f4[48] ed48b1; weight f4[48,2,1,1] 62b5c0
features.4.0.block.6.conv_reduce.: bias f4[2] ae7bad; weight f4[2,48,1,1] 2e1130
features.4.0.block.7.: weight f4[8,48,1,1] 3139cd
features.4.0.block.8.: beta f4[8] 4d1b92; gamma f4[8] 4ecd9b; moving_mean f4[8] a8757f; moving_variance f4[8] d005e2
features.5.0.block.0.: weight f4[48,8,1,1] d1af62
features.5.0.block.1.: beta f4[48] f13941; gamma f4[48] 2cedbf; moving_mean f4[48] 17fa87; moving_variance f4[48] c5df42
features.5.0.block.3.: weight f4[48,1,5,5] eb0126
features.5.0.block.4.: beta f4[48] c59225; gamma f4[48] 9757de; moving_mean f4[48] b7338c; moving_variance f4[48] bc4bc9
features.5.0.block.6.conv_expand.: bias f4[48] aadfe5; weight f4[48,2,1,1] 064eb5
features.5.0.block.6.conv_reduce.: bias f4[2] 7c6d98; weight f4[2,48,1,1] 0ec125
features.5.0.block.7.: weight f4[16,48,1,1] ac236a
features.5.0.block.8.: beta f4[16] 65f9e8; gamma f4[16] 3ad73a; moving_mean f4[16] 6c119d; moving_variance f4[16] 6b26b7
features.6.0.block.0.: weight f4[96,16,1,1] 1b8b81
features.6.0.block.1.: beta f4[96] 2ed4dd; gamma f4[96] 215f52; moving_mean f4[96] 9a7833; moving_variance f4[96] f9d755
features.6.0.block.3.: weight f4[96,1,3,3] fd761d
features.6.0.block.4.: beta f4[96] a14453; gamma f4[96] ad73e1; moving_mean f4[96] 52d283; moving_variance f4[96] 6a179b
features.6.0.block.6.conv_expand.: bias f4[96] 690637; weight f4[96,4,1,1] 09adde
features.6.0.block.6.conv_reduce.: bias f4[4] 033fcd; weight f4[4,96,1,1] d95021
features.6.0.block.7.: weight f4[24,96,1,1] a36860
features.6.0.block.8.: beta f4[24] 699c60; gamma f4[24] 0e1d09; moving_mean f4[24] 1afcf4; moving_variance f4[24] 4d5feb
features.7.0.block.0.: weight f4[144,24,1,1] ad823a
features.7.0.block.1.: beta f4[144] d5e54b; gamma f4[144] e64525; moving_mean f4[144] e62e98; moving_variance f4[144] a5a902
features.7.0.block.3.: weight f4[144,1,5,5] 2c8056
features.7.0.block.4.: beta f4[144] d5d1b4; gamma f4[144] ce3942; moving_mean f4[144] 71fd3a; moving_variance f4[144] dd06fa
features.7.0.block.6.conv_expand.: bias f4[144] 0a46f0; weight f4[144,6,1,1] c5bc0b
features.7.0.block.6.conv_reduce.: bias f4[6] 3c2110; weight f4[6,144,1,1] d8ef0f
features.7.0.block.7.: weight f4[32,144,1,1] b83f0d
features.7.0.block.8.: beta f4[32] 1da6a5; gamma f4[32] 5aee1f; moving_mean f4[32] 131b9c; moving_variance f4[32] de654b
features.8.0.block.0.: weight f4[192,32,1,1] 3465e5
features.8.0.block.1.: beta f4[192] 397c3b; gamma f4[192] fddf68; moving_mean f4[192] f3c431; moving_variance f4[192] 079573
features.8.0.block.3.: weight f4[192,1,5,5] f6ab0b
features.8.0.block.4.: beta f4[192] 97ba7a; gamma f4[192] 537c13; moving_mean f4[192] 2ceb93; moving_variance f4[192] 41ba8a
features.8.0.block.6.conv_expand.: bias f4[192] 364b40; weight f4[192,8,1,1] 7c68cb
features.8.0.block.6.conv_reduce.: bias f4[8] 0dc2ad; weight f4[8,192,1,1] 7a7281
features.8.0.block.7.: weight f4[48,192,1,1] 352abe
features.8.0.block.8.: beta f4[48] a434bc; gamma f4[48] 877e2e; moving_mean f4[48] 22fe95; moving_variance f4[48] 76d21d
features.9.0.block.0.: weight f4[288,48,1,1] 9995ce
features.9.0.block.1.: beta f4[288] 5f4566; gamma f4[288] 8a9002; moving_mean f4[288] e7f056; moving_variance f4[288] 4a2dea
features.9.0.block.3.: weight f4[288,1,3,3] aa7ff3
features.9.0.block.4.: beta f4[288] 94868f; gamma f4[288] a7639b; moving_mean f4[288] f5011f; moving_variance f4[288] 6bc0d0
features.9.0.block.6.conv_expand.: bias f4[288] 116639; weight f4[288,12,1,1] 5dfc17
features.9.0.block.6.conv_reduce.: bias f4[12] 5bb2b1; weight f4[12,288,1,1] b90448
features.9.0.block.7.: weight f4[80,288,1,1] b002e8
features.9.0.block.8.: beta f4[80] f4a964; gamma f4[80] 910808; moving_mean f4[80] 4d5b32; moving_variance f4[80] ee698f
---
of: efficientnet-tensorflow
features.0.: weight f4[32,3,3,3] 8f1f7e
features.1.: beta f4[32] 7583a3; gamma f4[32] 391a44; moving_mean f4[32] 62844f; moving_variance f4[32] c8a38d
features.10.: weight f4[1280,320,1,1] d438cb
features.11.: beta f4[1280] 3c7d69; gamma f4[1280] 0b1cb2; moving_mean f4[1280] 791271; moving_variance f4[1280] 34cf44
features.3.0.block.0.: weight f4[32,1,3,3] cab140
features.3.0.block.1.: beta f4[32] c9e608; gamma f4[32] e373bf; moving_mean f4[32] b515f5; moving_variance f4[32] c4adf5
features.3.0.block.3.conv_expand.: bias f4[32] d10cbe; weight f4[32,8,1,1] 333d87
features.3.0.block.3.conv_reduce.: bias f4[8] cfb528; weight f4[8,32,1,1] f1fd5e
features.3.0.block.4.: weight f4[16,32,1,1] 4ec307
features.3.0.block.5.: beta f4[16] 35949d; gamma f4[16] 5a55a8; moving_mean f4[16] 4de12f; moving_variance f4[16] f1cbfa
features.4.0.block.0.: weight f4[96,16,1,1] 16998e
features.4.0.block.1.: beta f4[96] 4d0848; gamma f4[96] 3680fc; moving_mean f4[96] 1d9493; moving_variance f4[96] 889877
features.4.0.block.3.: weight f4[96,1,3,3] 3f1e47
features.4.0.block.4.: beta f4[96] 209e4f; gamma f4[96] e69625; moving_mean f4[96] 4be94b; moving_variance f4[96] 233db2
features.4.0.block.6.conv_expand.: bias f4[96] c9264e; weight f4[96,4,1,1] 0ed08c
features.4.0.block.6.conv_reduce.: bias f4[4] 19f6e9; weight f4[4,96,1,1] 20508a
features.4.0.block.7.: weight f4[24,96,1,1] 4f6d3b
features.4.0.block.8.: beta f4[24] 89e993; gamma f4[24] b3d39d; moving_mean f4[24] fbbcc3; moving_variance f4[24] 7e59ea
features.4.1.block.0.: weight f4[144,24,1,1] d7978a
features.4.1.block.1.: beta f4[144] f527ff; gamma f4[144] f1e032; moving_mean f4[144] a5cfa3; moving_variance f4[144] 8f2ec9
features.4.1.block.3.: weight f4[144,1,3,3] 9e9d96
features.4.1.block.4.: beta f4[144] 6a0529; gamma f4[144] 12a90a; moving_mean f4[144] 3919be; moving_variance f4[144] 1c2650
features.4.1.block.6.conv_expand.: bias f4[144] 4ba108; weight f4[144,6,1,1] f4cd15
features.4.1.block.6.conv_reduce.: bias f4[6] a8fe9a; weight f4[6,144,1,1] 0a7005
features.4.1.block.7.: weight f4[24,144,1,1] 644047
features.4.1.block.8.: beta f4[24] ec7832; gamma f4[24] 494653; moving_mean f4[24] f60046; moving_variance f4[24] 6182bf
features.5.0.block.0.: weight f4[144,24,1,1] f531b9
features.5.0.block.1.: beta f4[144] a1a4fa; gamma f4[144] 0b2556; moving_mean f4[144] 9c3794; moving_variance f4[144] 5d47ba
features.5.0.block.3.: weight f4[144,1,5,5] 1e97de
features.5.0.block.4.: beta f4[144] 6b838e; gamma f4[144] 4907a6; moving_mean f4[144] c30923; moving_variance f4[144] 3dc1db
features.5.0.block.6.conv_expand.: bias f4[144] 2a510a; weight f4[144,6,1,1] a0618b
features.5.0.block.6.conv_reduce.: bias f4[6] 6a201e; weight f4[6,144,1,1] 904a8f
features.5.0.block.7.: weight f4[40,144,1,1] 42df59
features.5.0.block.8.: beta f4[40] 07161f; gamma f4[40] 48faa6; moving_mean f4[40] 96a687; moving_variance f4[40] 955904
features.5.1.block.0.: weight f4[240,40,1,1] c8517c
features.5.1.block.1.: beta f4[240] d8df8a; gamma f4[240] d22d37; moving_mean f4[240] 7dd4be; moving_variance f4[240] a119e7
features.5.1.block.3.: weight f4[240,1,5,5] 6083be
features.5.1.block.4.: beta f4[240] b4060b; gamma f4[240] 98d0ef; moving_mean f4[240] e419a7; moving_variance f4[240] 08ee43
features.5.1.block.6.conv_expand.: bias f4[240] b2fcec; weight f4[240,10,1,1] 0ffe67
features.5.1.block.6.conv_reduce.: bias f4[10] cae5fe; weight f4[10,240,1,1] be29d0
features.5.1.block.7.: weight f4[40,240,1,1] 59df83
features.5.1.block.8.: beta f4[40] 23c50e; gamma f4[40] 3c1c74; moving_mean f4[40] 95ef22; moving_variance f4[40] 23a801
features.6.0.block.0.: weight f4[240,40,1,1] a1b33f
features.6.0.block.1.: beta f4[240] 507e69; gamma f4[240] 87dd9c; moving_mean f4[240] a474ae; moving_variance f4[240] a23abb
features.6.0.block.3.: weight f4[240,1,3,3] 6840b1
features.6.0.block.4.: beta f4[240] f40101; gamma f4[240] 256450; moving_mean f4[240] 1019c8; moving_variance f4[240] ea8a54
features.6.0.block.6.conv_expand.: bias f4[240] 6ca355; weight f4[240,10,1,1] eb56d4
features.6.0.block.6.conv_reduce.: bias f4[10] 4b756b; weight f4[10,240,1,1] 8fd7c4
features.6.0.block.7.: weight f4[80,240,1,1] 7fe479
features.6.0.block.8.: beta f4[80] 2d16d4; gamma f4[80] 06b28c; moving_mean f4[80] 2d2c92; moving_variance f4[80] be2ec9
features.6.1.block.0.: weight f4[480,80,1,1] 5f3a69
features.6.1.block.1.: beta f4[480] 7bba1c; gamma f4[480] bd3908; moving_mean f4[480] d3ac51; moving_variance f4[480] 89aafb
features.6.1.block.3.: weight f4[480,1,3,3] 834b95
features.6.1.block.4.: beta f4[480] 70341f; gamma f4[480] f62790; moving_mean f4[480] d79996; moving_variance f4[480] 4b348a
features.6.1.block.6.conv_expand.: bias f4[480] 629b5d; weight f4[480,20,1,1] 852d73
features.6.1.block.6.conv_reduce.: bias f4[20] 37fe2d; weight f4[20,480,1,1] 9d0c32
features.6.1.block.7.: weight f4[80,480,1,1] e09ea4
features.6.1.block.8.: beta f4[80] f44f57; gamma f4[80] a59df5; moving_mean f4[80] 80d8e4; moving_variance f4[80] 041ccd
features.6.2.block.0.: weight f4[480,80,1,1] bd8405
features.6.2.block.1.: beta f4[480] 5dcd35; gamma f4[480] 3c2d29; moving_mean f4[480] 81108d; moving_variance f4[480] b76776
features.6.2.block.3.: weight f4[480,1,3,3] 715bb3
features.6.2.block.4.: beta f4[480] ba32ed; gamma f4[480] 410bd6; moving_mean f4[480] 258f76; moving_variance f4[480] 7ae344
features.6.2.block.6.conv_expand.: bias f4[480] 0cd4ee; weight f4[480,20,1,1] be07ea
features.6.2.block.6.conv_reduce.: bias f4[20] a226cc; weight f4[20,480,1,1] ab94d5
features.6.2.block.7.: weight f4[80,480,1,1] c6fd4f
features.6.2.block.8.: beta f4[80] 3242f0; gamma f4[80] e1546c; moving_mean f4[80] 3702b7; moving_variance f4[80] 5c8bba
features.7.0.block.0.: weight f4[480,80,1,1] 09cb30
features.7.0.block.1.: beta f4[480] c40e43; gamma f4[480] c60d57; moving_mean f4[480] 3b586e; moving_variance f4[480] 49251f
features.7.0.block.3.: weight f4[480,1,5,5] 5aabab
features.7.0.block.4.: beta f4[480] e81619; gamma f4[480] 18cc84; moving_mean f4[480] 3c7109; moving_variance f4[480] 63f2de
features.7.0.block.6.conv_expand.: bias f4[480] abedc7; weight f4[480,20,1,1] b3cde4
features.7.0.block.6.conv_reduce.: bias f4[20] 65c6d0; weight f4[20,480,1,1] 04a4a2
features.7.0.block.7.: weight f4[112,480,1,1] d76ff8
features.7.0.block.8.: beta f4[112] 55462d; gamma f4[112] cbb934; moving_mean f4[112] 3a7d51; moving_variance f4[112] 0b2998
features.7.1.block.0.: weight f4[672,112,1,1] d27907
features.7.1.block.1.: beta f4[672] 88bf58; gamma f4[672] d57e5c; moving_mean f4[672] e981cf; moving_variance f4[672] 9e89c0
features.7.1.block.3.: weight f4[672,1,5,5] 432b41
features.7.1.block.4.: beta f4[672] 6b5246; gamma f4[672] 721308; moving_mean f4[672] bc5552; moving_variance f4[672] f155c7
features.7.1.block.6.conv_expand.: bias f4[672] c65dc0; weight f4[672,28,1,1] 4589e9
features.7.1.block.6.conv_reduce.: bias f4[28] 4178c8; weight f4[28,672,1,1] 5b7634
features.7.1.block.7.: weight f4[112,672,1,1] 5bb39c
features.7.1.block.8.: beta f4[112] c1ece8; gamma f4[112] 45ebce; moving_mean f4[112] efc9ab; moving_variance f4[112] 4028dd
features.7.2.block.0.: weight f4[672,112,1,1] 96375c
features.7.2.block.1.: beta f4[672] 38b1fa; gamma f4[672] 2b50d2; moving_mean f4[672] 6b06ce; moving_variance f4[672] 7d7ef5
features.7.2.block.3.: weight f4[672,1,5,5] 78077e
features.7.2.block.4.: beta f4[672] 29704f; gamma f4[672] f2cdb2; moving_mean f4[672] 8f03d2; moving_variance f4[672] 835200
features.7.2.block.6.conv_expand.: bias f4[672] d7c4da; weight f4[672,28,1,1] 3e212d
features.7.2.block.6.conv_reduce.: bias f4[28] b516ac; weight f4[28,672,1,1] dc39e4
features.7.2.block.7.: weight f4[112,672,1,1] 7f23f3
features.7.2.block.8.: beta f4[112] 5ea70e; gamma f4[112] 010056; moving_mean f4[112] 0be540; moving_variance f4[112] e4170e
features.8.0.block.0.: weight f4[672,112,1,1] 8f4e58
features.8.0.block.1.: beta f4[672] dbbb77; gamma f4[672] b0b23f; moving_mean f4[672] 6a496e; moving_variance f4[672] 11c82a
features.8.0.block.3.: weight f4[672,1,5,5] b59fca
features.8.0.block.4.: beta f4[672] fb3d05; gamma f4[672] e20233; moving_mean f4[672] 199091; moving_variance f4[672] 8d4842
features.8.0.block.6.conv_expand.: bias f4[672] 2acfa0; weight f4[672,28,1,1] 9b7e88
features.8.0.block.6.conv_reduce.: bias f4[28] 212660; weight f4[28,672,1,1] 52415c
features.8.0.block.7.: weight f4[192,672,1,1] 2015f2
features.8.0.block.8.: beta f4[192] 2263d6; gamma f4[192] e080df; moving_mean f4[192] 89135f; moving_variance f4[192] abe59a
features.8.1.block.0.: weight f4[1152,192,1,1] ae5fb4
features.8.1.block.1.: beta f4[1152] 86a572; gamma f4[1152] 54cdc8; moving_mean f4[1152] 1633a7; moving_variance f4[1152] 58169d
features.8.1.block.3.: weight f4[1152,1,5,5] 4d7464
features.8.1.block.4.: beta f4[1152] 887ccb; gamma f4[1152] 0d767c; moving_mean f4[1152] a625b6; moving_variance f4[1152] c6b369
features.8.1.block.6.conv_expand.: bias f4[1152] ffaca0; weight f4[1152,48,1,1] f047af
features.8.1.block.6.conv_reduce.: bias f4[48] 561de3; weight f4[48,1152,1,1] 5a381a
features.8.1.block.7.: weight f4[192,1152,1,1] 20f649
features.8.1.block.8.: beta f4[192] 9cf8cc; gamma f4[192] 107d0a; moving_mean f4[192] e1b111; moving_variance f4[192] 4233ab
features.8.2.block.0.: weight f4[1152,192,1,1] 0bab2e
features.8.2.block.1.: beta f4[1152] 26f31c; gamma f4[1152] efdb1f; moving_mean f4[1152] 833892; moving_variance f4[1152] 2f2c76
features.8.2.block.3.: weight f4[1152,1,5,5] d700d2
features.8.2.block.4.: beta f4[1152] ec5c00; gamma f4[1152] 6647a7; moving_mean f4[1152] e4e258; moving_variance f4[1152] ae2908
features.8.2.block.6.conv_expand.: bias f4[1152] 0ea727; weight f4[1152,48,1,1] 75a056
features.8.2.block.6.conv_reduce.: bias f4[48] aa67a3; weight f4[48,1152,1,1] d5f3bb
features.8.2.block.7.: weight f4[192,1152,1,1] 800603
features.8.2.block.8.: beta f4[192] 423939; gamma f4[192] 3472c7; moving_mean f4[192] b5b683; moving_variance f4[192] ea632c
features.8.3.block.0.: weight f4[1152,192,1,1] abc862
features.8.3.block.1.: beta f4[1152] ce7490; gamma f4[1152] 5228a2; moving_mean f4[1152] cc9208; moving_variance f4[1152] 7d777c
features.8.3.block.3.: weight f4[1152,1,5,5] bda94f
features.8.3.block.4.: beta f4[1152] 38b2c2; gamma f4[1152] 9e3761; moving_mean f4[1152] a77091; moving_variance f4[1152] 5995c3
features.8.3.block.6.conv_expand.: bias f4[1152] e7169b; weight f4[1152,48,1,1] f435c3
features.8.3.block.6.conv_reduce.: bias f4[48] 98afcc; weight f4[48,1152,1,1] 605e9f
features.8.3.block.7.: weight f4[192,1152,1,1] a6a6c1
features.8.3.block.8.: beta f4[192] 1018c7; gamma f4[192] 21ea9b; moving_mean f4[192] 237a92; moving_variance f4[192] 6b028b
features.9.0.block.0.: weight f4[1152,192,1,1] 9bdbbb
features.9.0.block.1.: beta f4[1152] aa01a8; gamma f4[1152] 9c97e4; moving_mean f4[1152] 9f884d; moving_variance f4[1152] 0dc499
features.9.0.block.3.: weight f4[1152,1,3,3] e1862f
features.9.0.block.4.: beta f4[1152] 9ad3e2; gamma f4[1152] 8746f6; moving_mean f4[1152] 6f5302; moving_variance f4[1152] 6e9271
features.9.0.block.6.conv_expand.: bias f4[1152] df4b2d; weight f4[1152,48,1,1] bd9594
features.9.0.block.6.conv_reduce.: bias f4[48] c4263d; weight f4[48,1152,1,1] 48cce6
features.9.0.block.7.: weight f4[320,1152,1,1] 2fbb4e
features.9.0.block.8.: beta f4[320] 4bec4f; gamma f4[320] 0ef389; moving_mean f4[320] 3dadb2; moving_variance f4[320] e99a9d
mlp_head.: bias f4[5] 89e544; weight f4[5,1280] 15ab04
