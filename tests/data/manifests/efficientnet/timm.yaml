# Made by `make manifests FAMILY=efficientnet`.
confirmed_by: timm 1.0.32, torch 2.13.0+cpu
how: The library's class took the file, with exactly its own names and shapes, and computed what transformers
  computes from the source. torch.load read the tensors.
cases:
  efficientnet-tensorflow: {head: image-classification, back: cf7e04}
---
of: efficientnet-tensorflow
blocks.0.0.bn1.: bias f4[32] c9e608; num_batches_tracked i8[] af5570; running_mean f4[32] b515f5; running_var f4[32] c4adf5; weight f4[32] e373bf
blocks.0.0.bn2.: bias f4[16] 35949d; num_batches_tracked i8[] af5570; running_mean f4[16] 4de12f; running_var f4[16] f1cbfa; weight f4[16] 5a55a8
blocks.0.0.conv_dw.: weight f4[32,1,3,3] cab140
blocks.0.0.conv_pw.: weight f4[16,32,1,1] 4ec307
blocks.0.0.se.conv_expand.: bias f4[32] d10cbe; weight f4[32,8,1,1] 333d87
blocks.0.0.se.conv_reduce.: bias f4[8] cfb528; weight f4[8,32,1,1] f1fd5e
blocks.1.0.bn1.: bias f4[96] 4d0848; num_batches_tracked i8[] af5570; running_mean f4[96] 1d9493; running_var f4[96] 889877; weight f4[96] 3680fc
blocks.1.0.bn2.: bias f4[96] 209e4f; num_batches_tracked i8[] af5570; running_mean f4[96] 4be94b; running_var f4[96] 233db2; weight f4[96] e69625
blocks.1.0.bn3.: bias f4[24] 89e993; num_batches_tracked i8[] af5570; running_mean f4[24] fbbcc3; running_var f4[24] 7e59ea; weight f4[24] b3d39d
blocks.1.0.conv_dw.: weight f4[96,1,3,3] 3f1e47
blocks.1.0.conv_pw.: weight f4[96,16,1,1] 16998e
blocks.1.0.conv_pwl.: weight f4[24,96,1,1] 4f6d3b
blocks.1.0.se.conv_expand.: bias f4[96] c9264e; weight f4[96,4,1,1] 0ed08c
blocks.1.0.se.conv_reduce.: bias f4[4] 19f6e9; weight f4[4,96,1,1] 20508a
blocks.1.1.bn1.: bias f4[144] f527ff; num_batches_tracked i8[] af5570; running_mean f4[144] a5cfa3; running_var f4[144] 8f2ec9; weight f4[144] f1e032
blocks.1.1.bn2.: bias f4[144] 6a0529; num_batches_tracked i8[] af5570; running_mean f4[144] 3919be; running_var f4[144] 1c2650; weight f4[144] 12a90a
blocks.1.1.bn3.: bias f4[24] ec7832; num_batches_tracked i8[] af5570; running_mean f4[24] f60046; running_var f4[24] 6182bf; weight f4[24] 494653
blocks.1.1.conv_dw.: weight f4[144,1,3,3] 9e9d96
blocks.1.1.conv_pw.: weight f4[144,24,1,1] d7978a
blocks.1.1.conv_pwl.: weight f4[24,144,1,1] 644047
blocks.1.1.se.conv_expand.: bias f4[144] 4ba108; weight f4[144,6,1,1] f4cd15
blocks.1.1.se.conv_reduce.: bias f4[6] a8fe9a; weight f4[6,144,1,1] 0a7005
blocks.2.0.bn1.: bias f4[144] a1a4fa; num_batches_tracked i8[] af5570; running_mean f4[144] 9c3794; running_var f4[144] 5d47ba; weight f4[144] 0b2556
blocks.2.0.bn2.: bias f4[144] 6b838e; num_batches_tracked i8[] af5570; running_mean f4[144] c30923; running_var f4[144] 3dc1db; weight f4[144] 4907a6
blocks.2.0.bn3.: bias f4[40] 07161f; num_batches_tracked i8[] af5570; running_mean f4[40] 96a687; running_var f4[40] 955904; weight f4[40] 48faa6
blocks.2.0.conv_dw.: weight f4[144,1,5,5] 1e97de
blocks.2.0.conv_pw.: weight f4[144,24,1,1] f531b9
blocks.2.0.conv_pwl.: weight f4[40,144,1,1] 42df59
blocks.2.0.se.conv_expand.: bias f4[144] 2a510a; weight f4[144,6,1,1] a0618b
blocks.2.0.se.conv_reduce.: bias f4[6] 6a201e; weight f4[6,144,1,1] 904a8f
blocks.2.1.bn1.: bias f4[240] d8df8a; num_batches_tracked i8[] af5570; running_mean f4[240] 7dd4be; running_var f4[240] a119e7; weight f4[240] d22d37
blocks.2.1.bn2.: bias f4[240] b4060b; num_batches_tracked i8[] af5570; running_mean f4[240] e419a7; running_var f4[240] 08ee43; weight f4[240] 98d0ef
blocks.2.1.bn3.: bias f4[40] 23c50e; num_batches_tracked i8[] af5570; running_mean f4[40] 95ef22; running_var f4[40] 23a801; weight f4[40] 3c1c74
blocks.2.1.conv_dw.: weight f4[240,1,5,5] 6083be
blocks.2.1.conv_pw.: weight f4[240,40,1,1] c8517c
blocks.2.1.conv_pwl.: weight f4[40,240,1,1] 59df83
blocks.2.1.se.conv_expand.: bias f4[240] b2fcec; weight f4[240,10,1,1] 0ffe67
blocks.2.1.se.conv_reduce.: bias f4[10] cae5fe; weight f4[10,240,1,1] be29d0
blocks.3.0.bn1.: bias f4[240] 507e69; num_batches_tracked i8[] af5570; running_mean f4[240] a474ae; running_var f4[240] a23abb; weight f4[240] 87dd9c
blocks.3.0.bn2.: bias f4[240] f40101; num_batches_tracked i8[] af5570; running_mean f4[240] 1019c8; running_var f4[240] ea8a54; weight f4[240] 256450
blocks.3.0.bn3.: bias f4[80] 2d16d4; num_batches_tracked i8[] af5570; running_mean f4[80] 2d2c92; running_var f4[80] be2ec9; weight f4[80] 06b28c
blocks.3.0.conv_dw.: weight f4[240,1,3,3] 6840b1
blocks.3.0.conv_pw.: weight f4[240,40,1,1] a1b33f
blocks.3.0.conv_pwl.: weight f4[80,240,1,1] 7fe479
blocks.3.0.se.conv_expand.: bias f4[240] 6ca355; weight f4[240,10,1,1] eb56d4
blocks.3.0.se.conv_reduce.: bias f4[10] 4b756b; weight f4[10,240,1,1] 8fd7c4
blocks.3.1.bn1.: bias f4[480] 7bba1c; num_batches_tracked i8[] af5570; running_mean f4[480] d3ac51; running_var f4[480] 89aafb; weight f4[480] bd3908
blocks.3.1.bn2.: bias f4[480] 70341f; num_batches_tracked i8[] af5570; running_mean f4[480] d79996; running_var f4[480] 4b348a; weight f4[480] f62790
blocks.3.1.bn3.: bias f4[80] f44f57; num_batches_tracked i8[] af5570; running_mean f4[80] 80d8e4; running_var f4[80] 041ccd; weight f4[80] a59df5
blocks.3.1.conv_dw.: weight f4[480,1,3,3] 834b95
blocks.3.1.conv_pw.: weight f4[480,80,1,1] 5f3a69
blocks.3.1.conv_pwl.: weight f4[80,480,1,1] e09ea4
blocks.3.1.se.conv_expand.: bias f4[480] 629b5d; weight f4[480,20,1,1] 852d73
blocks.3.1.se.conv_reduce.: bias f4[20] 37fe2d; weight f4[20,480,1,1] 9d0c32
blocks.3.2.bn1.: bias f4[480] 5dcd35; num_batches_tracked i8[] af5570; running_mean f4[480] 81108d; running_var f4[480] b76776; weight f4[480] 3c2d29
blocks.3.2.bn2.: bias f4[480] ba32ed; num_batches_tracked i8[] af5570; running_mean f4[480] 258f76; running_var f4[480] 7ae344; weight f4[480] 410bd6
blocks.3.2.bn3.: bias f4[80] 3242f0; num_batches_tracked i8[] af5570; running_mean f4[80] 3702b7; running_var f4[80] 5c8bba; weight f4[80] e1546c
blocks.3.2.conv_dw.: weight f4[480,1,3,3] 715bb3
blocks.3.2.conv_pw.: weight f4[480,80,1,1] bd8405
blocks.3.2.conv_pwl.: weight f4[80,480,1,1] c6fd4f
blocks.3.2.se.conv_expand.: bias f4[480] 0cd4ee; weight f4[480,20,1,1] be07ea
blocks.3.2.se.conv_reduce.: bias f4[20] a226cc; weight f4[20,480,1,1] ab94d5
blocks.4.0.bn1.: bias f4[480] c40e43; num_batches_tracked i8[] af5570; running_mean f4[480] 3b586e; running_var f4[480] 49251f; weight f4[480] c60d57
blocks.4.0.bn2.: bias f4[480] e81619; num_batches_tracked i8[] af5570; running_mean f4[480] 3c7109; running_var f4[480] 63f2de; weight f4[480] 18cc84
blocks.4.0.bn3.: bias f4[112] 55462d; num_batches_tracked i8[] af5570; running_mean f4[112] 3a7d51; running_var f4[112] 0b2998; weight f4[112] cbb934
blocks.4.0.conv_dw.: weight f4[480,1,5,5] 5aabab
blocks.4.0.conv_pw.: weight f4[480,80,1,1] 09cb30
blocks.4.0.conv_pwl.: weight f4[112,480,1,1] d76ff8
blocks.4.0.se.conv_expand.: bias f4[480] abedc7; weight f4[480,20,1,1] b3cde4
blocks.4.0.se.conv_reduce.: bias f4[20] 65c6d0; weight f4[20,480,1,1] 04a4a2
blocks.4.1.bn1.: bias f4[672] 88bf58; num_batches_tracked i8[] af5570; running_mean f4[672] e981cf; running_var f4[672] 9e89c0; weight f4[672] d57e5c
blocks.4.1.bn2.: bias f4[672] 6b5246; num_batches_tracked i8[] af5570; running_mean f4[672] bc5552; running_var f4[672] f155c7; weight f4[672] 721308
blocks.4.1.bn3.: bias f4[112] c1ece8; num_batches_tracked i8[] af5570; running_mean f4[112] efc9ab; running_var f4[112] 4028dd; weight f4[112] 45ebce
blocks.4.1.conv_dw.: weight f4[672,1,5,5] 432b41
blocks.4.1.conv_pw.: weight f4[672,112,1,1] d27907
blocks.4.1.conv_pwl.: weight f4[112,672,1,1] 5bb39c
blocks.4.1.se.conv_expand.: bias f4[672] c65dc0; weight f4[672,28,1,1] 4589e9
blocks.4.1.se.conv_reduce.: bias f4[28] 4178c8; weight f4[28,672,1,1] 5b7634
blocks.4.2.bn1.: bias f4[672] 38b1fa; num_batches_tracked i8[] af5570; running_mean f4[672] 6b06ce; running_var f4[672] 7d7ef5; weight f4[672] 2b50d2
blocks.4.2.bn2.: bias f4[672] 29704f; num_batches_tracked i8[] af5570; running_mean f4[672] 8f03d2; running_var f4[672] 835200; weight f4[672] f2cdb2
blocks.4.2.bn3.: bias f4[112] 5ea70e; num_batches_tracked i8[] af5570; running_mean f4[112] 0be540; running_var f4[112] e4170e; weight f4[112] 010056
blocks.4.2.conv_dw.: weight f4[672,1,5,5] 78077e
blocks.4.2.conv_pw.: weight f4[672,112,1,1] 96375c
blocks.4.2.conv_pwl.: weight f4[112,672,1,1] 7f23f3
blocks.4.2.se.conv_expand.: bias f4[672] d7c4da; weight f4[672,28,1,1] 3e212d
blocks.4.2.se.conv_reduce.: bias f4[28] b516ac; weight f4[28,672,1,1] dc39e4
blocks.5.0.bn1.: bias f4[672] dbbb77; num_batches_tracked i8[] af5570; running_mean f4[672] 6a496e; running_var f4[672] 11c82a; weight f4[672] b0b23f
blocks.5.0.bn2.: bias f4[672] fb3d05; num_batches_tracked i8[] af5570; running_mean f4[672] 199091; running_var f4[672] 8d4842; weight f4[672] e20233
blocks.5.0.bn3.: bias f4[192] 2263d6; num_batches_tracked i8[] af5570; running_mean f4[192] 89135f; running_var f4[192] abe59a; weight f4[192] e080df
blocks.5.0.conv_dw.: weight f4[672,1,5,5] b59fca
blocks.5.0.conv_pw.: weight f4[672,112,1,1] 8f4e58
blocks.5.0.conv_pwl.: weight f4[192,672,1,1] 2015f2
blocks.5.0.se.conv_expand.: bias f4[672] 2acfa0; weight f4[672,28,1,1] 9b7e88
blocks.5.0.se.conv_reduce.: bias f4[28] 212660; weight f4[28,672,1,1] 52415c
blocks.5.1.bn1.: bias f4[1152] 86a572; num_batches_tracked i8[] af5570; running_mean f4[1152] 1633a7; running_var f4[1152] 58169d; weight f4[1152] 54cdc8
blocks.5.1.bn2.: bias f4[1152] 887ccb; num_batches_tracked i8[] af5570; running_mean f4[1152] a625b6; running_var f4[1152] c6b369; weight f4[1152] 0d767c
blocks.5.1.bn3.: bias f4[192] 9cf8cc; num_batches_tracked i8[] af5570; running_mean f4[192] e1b111; running_var f4[192] 4233ab; weight f4[192] 107d0a
blocks.5.1.conv_dw.: weight f4[1152,1,5,5] 4d7464
blocks.5.1.conv_pw.: weight f4[1152,192,1,1] ae5fb4
blocks.5.1.conv_pwl.: weight f4[192,1152,1,1] 20f649
blocks.5.1.se.conv_expand.: bias f4[1152] ffaca0; weight f4[1152,48,1,1] f047af
blocks.5.1.se.conv_reduce.: bias f4[48] 561de3; weight f4[48,1152,1,1] 5a381a
blocks.5.2.bn1.: bias f4[1152] 26f31c; num_batches_tracked i8[] af5570; running_mean f4[1152] 833892; running_var f4[1152] 2f2c76; weight f4[1152] efdb1f
blocks.5.2.bn2.: bias f4[1152] ec5c00; num_batches_tracked i8[] af5570; running_mean f4[1152] e4e258; running_var f4[1152] ae2908; weight f4[1152] 6647a7
blocks.5.2.bn3.: bias f4[192] 423939; num_batches_tracked i8[] af5570; running_mean f4[192] b5b683; running_var f4[192] ea632c; weight f4[192] 3472c7
blocks.5.2.conv_dw.: weight f4[1152,1,5,5] d700d2
blocks.5.2.conv_pw.: weight f4[1152,192,1,1] 0bab2e
blocks.5.2.conv_pwl.: weight f4[192,1152,1,1] 800603
blocks.5.2.se.conv_expand.: bias f4[1152] 0ea727; weight f4[1152,48,1,1] 75a056
blocks.5.2.se.conv_reduce.: bias f4[48] aa67a3; weight f4[48,1152,1,1] d5f3bb
blocks.5.3.bn1.: bias f4[1152] ce7490; num_batches_tracked i8[] af5570; running_mean f4[1152] cc9208; running_var f4[1152] 7d777c; weight f4[1152] 5228a2
blocks.5.3.bn2.: bias f4[1152] 38b2c2; num_batches_tracked i8[] af5570; running_mean f4[1152] a77091; running_var f4[1152] 5995c3; weight f4[1152] 9e3761
blocks.5.3.bn3.: bias f4[192] 1018c7; num_batches_tracked i8[] af5570; running_mean f4[192] 237a92; running_var f4[192] 6b028b; weight f4[192] 21ea9b
blocks.5.3.conv_dw.: weight f4[1152,1,5,5] bda94f
blocks.5.3.conv_pw.: weight f4[1152,192,1,1] abc862
blocks.5.3.conv_pwl.: weight f4[192,1152,1,1] a6a6c1
blocks.5.3.se.conv_expand.: bias f4[1152] e7169b; weight f4[1152,48,1,1] f435c3
blocks.5.3.se.conv_reduce.: bias f4[48] 98afcc; weight f4[48,1152,1,1] 605e9f
blocks.6.0.bn1.: bias f4[1152] aa01a8; num_batches_tracked i8[] af5570; running_mean f4[1152] 9f884d; running_var f4[1152] 0dc499; weight f4[1152] 9c97e4
blocks.6.0.bn2.: bias f4[1152] 9ad3e2; num_batches_tracked i8[] af5570; running_mean f4[1152] 6f5302; running_var f4[1152] 6e9271; weight f4[1152] 8746f6
blocks.6.0.bn3.: bias f4[320] 4bec4f; num_batches_tracked i8[] af5570; running_mean f4[320] 3dadb2; running_var f4[320] e99a9d; weight f4[320] 0ef389
blocks.6.0.conv_dw.: weight f4[1152,1,3,3] e1862f
blocks.6.0.conv_pw.: weight f4[1152,192,1,1] 9bdbbb
blocks.6.0.conv_pwl.: weight f4[320,1152,1,1] 2fbb4e
blocks.6.0.se.conv_expand.: bias f4[1152] df4b2d; weight f4[1152,48,1,1] bd9594
blocks.6.0.se.conv_reduce.: bias f4[48] c4263d; weight f4[48,1152,1,1] 48cce6
bn1.: bias f4[32] 7583a3; num_batches_tracked i8[] af5570; running_mean f4[32] 62844f; running_var f4[32] c8a38d; weight f4[32] 391a44
bn2.: bias f4[1280] 3c7d69; num_batches_tracked i8[] af5570; running_mean f4[1280] 791271; running_var f4[1280] 34cf44; weight f4[1280] 0b1cb2
classifier.: bias f4[5] 89e544; weight f4[5,1280] 15ab04
conv_head.: weight f4[1280,320,1,1] d438cb
conv_stem.: weight f4[32,3,3,3] 8f1f7e
