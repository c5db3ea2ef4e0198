# Made by `make manifests FAMILY=efficientnet`.
confirmed_by: mindone 0.5.0, mindspore 2.10.0
how: The library's class took the file, with exactly its own names and shapes, and computed what transformers
  computes from the source. mindspore.load_checkpoint read the tensors. Operators with no CPU kernel,
  and the CPU's inexact log, were replaced by equal ones.
cases:
  efficientnet-tensorflow: {head: image-classification, back: cf7e04}
  efficientnet-settings: {head: base, back: 2fc237}
---
of: efficientnet-settings
embeddings.batchnorm.: bias f4[8] 260155; num_batches_tracked i8[] af5570; running_mean f4[8] 93d8d1; running_var f4[8] 338521; weight f4[8] 97f4a5
embeddings.convolution.: weight f4[8,2,3,3] 0d2411
encoder.blocks.0.depthwise_conv.depthwise_conv.: weight f4[16,1,5,5] 82412a
encoder.blocks.0.depthwise_conv.depthwise_norm.: bias f4[16] 0d8700; num_batches_tracked i8[] af5570; running_mean f4[16] 7b3b1d; running_var f4[16] 443eca; weight f4[16] b9f03d
encoder.blocks.0.expansion.expand_bn.: bias f4[16] bda6c8; num_batches_tracked i8[] af5570; running_mean f4[16] 39b547; running_var f4[16] 6c375b; weight f4[16] 414605
encoder.blocks.0.expansion.expand_conv.: weight f4[16,8,1,1] b2f27d
encoder.blocks.0.projection.project_bn.: bias f4[8] d74a99; num_batches_tracked i8[] af5570; running_mean f4[8] 51e015; running_var f4[8] 93e76e; weight f4[8] 963989
encoder.blocks.0.projection.project_conv.: weight f4[8,16,1,1] 98e31c
encoder.blocks.0.squeeze_excite.expand.: bias f4[16] 122049; weight f4[16,4,1,1] aacf5b
encoder.blocks.0.squeeze_excite.reduce.: bias f4[4] 102f7c; weight f4[4,16,1,1] 1da43a
encoder.blocks.1.depthwise_conv.depthwise_conv.: weight f4[16,1,5,5] 600dfa
encoder.blocks.1.depthwise_conv.depthwise_norm.: bias f4[16] b5d867; num_batches_tracked i8[] af5570; running_mean f4[16] af9d89; running_var f4[16] 51dbef; weight f4[16] 20d9bc
encoder.blocks.1.expansion.expand_bn.: bias f4[16] 5067e0; num_batches_tracked i8[] af5570; running_mean f4[16] de7d32; running_var f4[16] bc3165; weight f4[16] 343e78
encoder.blocks.1.expansion.expand_conv.: weight f4[16,8,1,1] 3afdd1
encoder.blocks.1.projection.project_bn.: bias f4[8] 3c277a; num_batches_tracked i8[] af5570; running_mean f4[8] 2d8851; running_var f4[8] 484132; weight f4[8] 9ed332
encoder.blocks.1.projection.project_conv.: weight f4[8,16,1,1] a6c7ac
encoder.blocks.1.squeeze_excite.expand.: bias f4[16] 8422ed; weight f4[16,4,1,1] cfcd9e
encoder.blocks.1.squeeze_excite.reduce.: bias f4[4] 5c445c; weight f4[4,16,1,1] 4bc476
encoder.blocks.2.depthwise_conv.depthwise_conv.: weight f4[8,1,3,3] 4b62d3
encoder.blocks.2.depthwise_conv.depthwise_norm.: bias f4[8] b2657c; num_batches_tracked i8[] af5570; running_mean f4[8] 37b163; running_var f4[8] 00f3c6; weight f4[8] 04f3fb
encoder.blocks.2.projection.project_bn.: bias f4[12] 6d9b21; num_batches_tracked i8[] af5570; running_mean f4[12] d8f448; running_var f4[12] d7772f; weight f4[12] e88804
encoder.blocks.2.projection.project_conv.: weight f4[12,8,1,1] 881e17
encoder.blocks.2.squeeze_excite.expand.: bias f4[8] 33fd2c; weight f4[8,4,1,1] 8a34d3
encoder.blocks.2.squeeze_excite.reduce.: bias f4[4] 6eebdc; weight f4[4,8,1,1] 07fc64
encoder.blocks.3.depthwise_conv.depthwise_conv.: weight f4[12,1,3,3] 459b3b
encoder.blocks.3.depthwise_conv.depthwise_norm.: bias f4[12] 305b06; num_batches_tracked i8[] af5570; running_mean f4[12] 754678; running_var f4[12] aed373; weight f4[12] 38447d
encoder.blocks.3.projection.project_bn.: bias f4[12] 6e7f5b; num_batches_tracked i8[] af5570; running_mean f4[12] 830722; running_var f4[12] 330045; weight f4[12] 183a5b
encoder.blocks.3.projection.project_conv.: weight f4[12,12,1,1] 4cde73
encoder.blocks.3.squeeze_excite.expand.: bias f4[12] 4400eb; weight f4[12,6,1,1] 063c7c
encoder.blocks.3.squeeze_excite.reduce.: bias f4[6] 9978b6; weight f4[6,12,1,1] 8d4777
encoder.top_bn.: bias f4[320] 352a3d; num_batches_tracked i8[] af5570; running_mean f4[320] 49192e; running_var f4[320] 0266d2; weight f4[320] de8540
encoder.top_conv.: weight f4[320,12,1,1] 42523e
---
of: efficientnet-tensorflow
classifier.: bias f4[5] 89e544; weight f4[5,1280] 15ab04
efficientnet.embeddings.batchnorm.: bias f4[32] 7583a3; num_batches_tracked i8[] af5570; running_mean f4[32] 62844f; running_var f4[32] c8a38d; weight f4[32] 391a44
efficientnet.embeddings.convolution.: weight f4[32,3,3,3] 8f1f7e
efficientnet.encoder.blocks.0.depthwise_conv.depthwise_conv.: weight f4[32,1,3,3] cab140
efficientnet.encoder.blocks.0.depthwise_conv.depthwise_norm.: bias f4[32] c9e608; num_batches_tracked i8[] af5570; running_mean f4[32] b515f5; running_var f4[32] c4adf5; weight f4[32] e373bf
efficientnet.encoder.blocks.0.projection.project_bn.: bias f4[16] 35949d; num_batches_tracked i8[] af5570; running_mean f4[16] 4de12f; running_var f4[16] f1cbfa; weight f4[16] 5a55a8
efficientnet.encoder.blocks.0.projection.project_conv.: weight f4[16,32,1,1] 4ec307
efficientnet.encoder.blocks.0.squeeze_excite.expand.: bias f4[32] d10cbe; weight f4[32,8,1,1] 333d87
efficientnet.encoder.blocks.0.squeeze_excite.reduce.: bias f4[8] cfb528; weight f4[8,32,1,1] f1fd5e
efficientnet.encoder.blocks.1.depthwise_conv.depthwise_conv.: weight f4[96,1,3,3] 3f1e47
efficientnet.encoder.blocks.1.depthwise_conv.depthwise_norm.: bias f4[96] 209e4f; num_batches_tracked i8[] af5570; running_mean f4[96] 4be94b; running_var f4[96] 233db2; weight f4[96] e69625
efficientnet.encoder.blocks.1.expansion.expand_bn.: bias f4[96] 4d0848; num_batches_tracked i8[] af5570; running_mean f4[96] 1d9493; running_var f4[96] 889877; weight f4[96] 3680fc
efficientnet.encoder.blocks.1.expansion.expand_conv.: weight f4[96,16,1,1] 16998e
efficientnet.encoder.blocks.1.projection.project_bn.: bias f4[24] 89e993; num_batches_tracked i8[] af5570; running_mean f4[24] fbbcc3; running_var f4[24] 7e59ea; weight f4[24] b3d39d
efficientnet.encoder.blocks.1.projection.project_conv.: weight f4[24,96,1,1] 4f6d3b
efficientnet.encoder.blocks.1.squeeze_excite.expand.: bias f4[96] c9264e; weight f4[96,4,1,1] 0ed08c
efficientnet.encoder.blocks.1.squeeze_excite.reduce.: bias f4[4] 19f6e9; weight f4[4,96,1,1] 20508a
efficientnet.encoder.blocks.10.depthwise_conv.depthwise_conv.: weight f4[672,1,5,5] 78077e
efficientnet.encoder.blocks.10.depthwise_conv.depthwise_norm.: bias f4[672] 29704f; num_batches_tracked i8[] af5570; running_mean f4[672] 8f03d2; running_var f4[672] 835200; weight f4[672] f2cdb2
efficientnet.encoder.blocks.10.expansion.expand_bn.: bias f4[672] 38b1fa; num_batches_tracked i8[] af5570; running_mean f4[672] 6b06ce; running_var f4[672] 7d7ef5; weight f4[672] 2b50d2
efficientnet.encoder.blocks.10.expansion.expand_conv.: weight f4[672,112,1,1] 96375c
efficientnet.encoder.blocks.10.projection.project_bn.: bias f4[112] 5ea70e; num_batches_tracked i8[] af5570; running_mean f4[112] 0be540; running_var f4[112] e4170e; weight f4[112] 010056
efficientnet.encoder.blocks.10.projection.project_conv.: weight f4[112,672,1,1] 7f23f3
efficientnet.encoder.blocks.10.squeeze_excite.expand.: bias f4[672] d7c4da; weight f4[672,28,1,1] 3e212d
efficientnet.encoder.blocks.10.squeeze_excite.reduce.: bias f4[28] b516ac; weight f4[28,672,1,1] dc39e4
efficientnet.encoder.blocks.11.depthwise_conv.depthwise_conv.: weight f4[672,1,5,5] b59fca
efficientnet.encoder.blocks.11.depthwise_conv.depthwise_norm.: bias f4[672] fb3d05; num_batches_tracked i8[] af5570; running_mean f4[672] 199091; running_var f4[672] 8d4842; weight f4[672] e20233
efficientnet.encoder.blocks.11.expansion.expand_bn.: bias f4[672] dbbb77; num_batches_tracked i8[] af5570; running_mean f4[672] 6a496e; running_var f4[672] 11c82a; weight f4[672] b0b23f
efficientnet.encoder.blocks.11.expansion.expand_conv.: weight f4[672,112,1,1] 8f4e58
efficientnet.encoder.blocks.11.projection.project_bn.: bias f4[192] 2263d6; num_batches_tracked i8[] af5570; running_mean f4[192] 89135f; running_var f4[192] abe59a; weight f4[192] e080df
efficientnet.encoder.blocks.11.projection.project_conv.: weight f4[192,672,1,1] 2015f2
efficientnet.encoder.blocks.11.squeeze_excite.expand.: bias f4[672] 2acfa0; weight f4[672,28,1,1] 9b7e88
efficientnet.encoder.blocks.11.squeeze_excite.reduce.: bias f4[28] 212660; weight f4[28,672,1,1] 52415c
efficientnet.encoder.blocks.12.depthwise_conv.depthwise_conv.: weight f4[1152,1,5,5] 4d7464
efficientnet.encoder.blocks.12.depthwise_conv.depthwise_norm.: bias f4[1152] 887ccb; num_batches_tracked i8[] af5570; running_mean f4[1152] a625b6; running_var f4[1152] c6b369; weight f4[1152] 0d767c
efficientnet.encoder.blocks.12.expansion.expand_bn.: bias f4[1152] 86a572; num_batches_tracked i8[] af5570; running_mean f4[1152] 1633a7; running_var f4[1152] 58169d; weight f4[1152] 54cdc8
efficientnet.encoder.blocks.12.expansion.expand_conv.: weight f4[1152,192,1,1] ae5fb4
efficientnet.encoder.blocks.12.projection.project_bn.: bias f4[192] 9cf8cc; num_batches_tracked i8[] af5570; running_mean f4[192] e1b111; running_var f4[192] 4233ab; weight f4[192] 107d0a
efficientnet.encoder.blocks.12.projection.project_conv.: weight f4[192,1152,1,1] 20f649
efficientnet.encoder.blocks.12.squeeze_excite.expand.: bias f4[1152] ffaca0; weight f4[1152,48,1,1] f047af
efficientnet.encoder.blocks.12.squeeze_excite.reduce.: bias f4[48] 561de3; weight f4[48,1152,1,1] 5a381a
efficientnet.encoder.blocks.13.depthwise_conv.depthwise_conv.: weight f4[1152,1,5,5] d700d2
efficientnet.encoder.blocks.13.depthwise_conv.depthwise_norm.: bias f4[1152] ec5c00; num_batches_tracked i8[] af5570; running_mean f4[1152] e4e258; running_var f4[1152] ae2908; weight f4[1152] 6647a7
efficientnet.encoder.blocks.13.expansion.expand_bn.: bias f4[1152] 26f31c; num_batches_tracked i8[] af5570; running_mean f4[1152] 833892; running_var f4[1152] 2f2c76; weight f4[1152] efdb1f
efficientnet.encoder.blocks.13.expansion.expand_conv.: weight f4[1152,192,1,1] 0bab2e
efficientnet.encoder.blocks.13.projection.project_bn.: bias f4[192] 423939; num_batches_tracked i8[] af5570; running_mean f4[192] b5b683; running_var f4[192] ea632c; weight f4[192] 3472c7
efficientnet.encoder.blocks.13.projection.project_conv.: weight f4[192,1152,1,1] 800603
efficientnet.encoder.blocks.13.squeeze_excite.expand.: bias f4[1152] 0ea727; weight f4[1152,48,1,1] 75a056
efficientnet.encoder.blocks.13.squeeze_excite.reduce.: bias f4[48] aa67a3; weight f4[48,1152,1,1] d5f3bb
efficientnet.encoder.blocks.14.depthwise_conv.depthwise_conv.: weight f4[1152,1,5,5] bda94f
efficientnet.encoder.blocks.14.depthwise_conv.depthwise_norm.: bias f4[1152] 38b2c2; num_batches_tracked i8[] af5570; running_mean f4[1152] a77091; running_var f4[1152] 5995c3; weight f4[1152] 9e3761
efficientnet.encoder.blocks.14.expansion.expand_bn.: bias f4[1152] ce7490; num_batches_tracked i8[] af5570; running_mean f4[1152] cc9208; running_var f4[1152] 7d777c; weight f4[1152] 5228a2
efficientnet.encoder.blocks.14.expansion.expand_conv.: weight f4[1152,192,1,1] abc862
efficientnet.encoder.blocks.14.projection.project_bn.: bias f4[192] 1018c7; num_batches_tracked i8[] af5570; running_mean f4[192] 237a92; running_var f4[192] 6b028b; weight f4[192] 21ea9b
efficientnet.encoder.blocks.14.projection.project_conv.: weight f4[192,1152,1,1] a6a6c1
efficientnet.encoder.blocks.14.squeeze_excite.expand.: bias f4[1152] e7169b; weight f4[1152,48,1,1] f435c3
efficientnet.encoder.blocks.14.squeeze_excite.reduce.: bias f4[48] 98afcc; weight f4[48,1152,1,1] 605e9f
efficientnet.encoder.blocks.15.depthwise_conv.depthwise_conv.: weight f4[1152,1,3,3] e1862f
efficientnet.encoder.blocks.15.depthwise_conv.depthwise_norm.: bias f4[1152] 9ad3e2; num_batches_tracked i8[] af5570; running_mean f4[1152] 6f5302; running_var f4[1152] 6e9271; weight f4[1152] 8746f6
efficientnet.encoder.blocks.15.expansion.expand_bn.: bias f4[1152] aa01a8; num_batches_tracked i8[] af5570; running_mean f4[1152] 9f884d; running_var f4[1152] 0dc499; weight f4[1152] 9c97e4
efficientnet.encoder.blocks.15.expansion.expand_conv.: weight f4[1152,192,1,1] 9bdbbb
efficientnet.encoder.blocks.15.projection.project_bn.: bias f4[320] 4bec4f; num_batches_tracked i8[] af5570; running_mean f4[320] 3dadb2; running_var f4[320] e99a9d; weight f4[320] 0ef389
efficientnet.encoder.blocks.15.projection.project_conv.: weight f4[320,1152,1,1] 2fbb4e
efficientnet.encoder.blocks.15.squeeze_excite.expand.: bias f4[1152] df4b2d; weight f4[1152,48,1,1] bd9594
efficientnet.encoder.blocks.15.squeeze_excite.reduce.: bias f4[48] c4263d; weight f4[48,1152,1,1] 48cce6
efficientnet.encoder.blocks.2.depthwise_conv.depthwise_conv.: weight f4[144,1,3,3] 9e9d96
efficientnet.encoder.blocks.2.depthwise_conv.depthwise_norm.: bias f4[144] 6a0529; num_batches_tracked i8[] af5570; running_mean f4[144] 3919be; running_var f4[144] 1c2650; weight f4[144] 12a90a
efficientnet.encoder.blocks.2.expansion.expand_bn.: bias f4[144] f527ff; num_batches_tracked i8[] af5570; running_mean f4[144] a5cfa3; running_var f4[144] 8f2ec9; weight f4[144] f1e032
efficientnet.encoder.blocks.2.expansion.expand_conv.: weight f4[144,24,1,1] d7978a
efficientnet.encoder.blocks.2.projection.project_bn.: bias f4[24] ec7832; num_batches_tracked i8[] af5570; running_mean f4[24] f60046; running_var f4[24] 6182bf; weight f4[24] 494653
efficientnet.encoder.blocks.2.projection.project_conv.: weight f4[24,144,1,1] 644047
efficientnet.encoder.blocks.2.squeeze_excite.expand.: bias f4[144] 4ba108; weight f4[144,6,1,1] f4cd15
efficientnet.encoder.blocks.2.squeeze_excite.reduce.: bias f4[6] a8fe9a; weight f4[6,144,1,1] 0a7005
efficientnet.encoder.blocks.3.depthwise_conv.depthwise_conv.: weight f4[144,1,5,5] 1e97de
efficientnet.encoder.blocks.3.depthwise_conv.depthwise_norm.: bias f4[144] 6b838e; num_batches_tracked i8[] af5570; running_mean f4[144] c30923; running_var f4[144] 3dc1db; weight f4[144] 4907a6
efficientnet.encoder.blocks.3.expansion.expand_bn.: bias f4[144] a1a4fa; num_batches_tracked i8[] af5570; running_mean f4[144] 9c3794; running_var f4[144] 5d47ba; weight f4[144] 0b2556
efficientnet.encoder.blocks.3.expansion.expand_conv.: weight f4[144,24,1,1] f531b9
efficientnet.encoder.blocks.3.projection.project_bn.: bias f4[40] 07161f; num_batches_tracked i8[] af5570; running_mean f4[40] 96a687; running_var f4[40] 955904; weight f4[40] 48faa6
efficientnet.encoder.blocks.3.projection.project_conv.: weight f4[40,144,1,1] 42df59
efficientnet.encoder.blocks.3.squeeze_excite.expand.: bias f4[144] 2a510a; weight f4[144,6,1,1] a0618b
efficientnet.encoder.blocks.3.squeeze_excite.reduce.: bias f4[6] 6a201e; weight f4[6,144,1,1] 904a8f
efficientnet.encoder.blocks.4.depthwise_conv.depthwise_conv.: weight f4[240,1,5,5] 6083be
efficientnet.encoder.blocks.4.depthwise_conv.depthwise_norm.: bias f4[240] b4060b; num_batches_tracked i8[] af5570; running_mean f4[240] e419a7; running_var f4[240] 08ee43; weight f4[240] 98d0ef
efficientnet.encoder.blocks.4.expansion.expand_bn.: bias f4[240] d8df8a; num_batches_tracked i8[] af5570; running_mean f4[240] 7dd4be; running_var f4[240] a119e7; weight f4[240] d22d37
efficientnet.encoder.blocks.4.expansion.expand_conv.: weight f4[240,40,1,1] c8517c
efficientnet.encoder.blocks.4.projection.project_bn.: bias f4[40] 23c50e; num_batches_tracked i8[] af5570; running_mean f4[40] 95ef22; running_var f4[40] 23a801; weight f4[40] 3c1c74
efficientnet.encoder.blocks.4.projection.project_conv.: weight f4[40,240,1,1] 59df83
efficientnet.encoder.blocks.4.squeeze_excite.expand.: bias f4[240] b2fcec; weight f4[240,10,1,1] 0ffe67
efficientnet.encoder.blocks.4.squeeze_excite.reduce.: bias f4[10] cae5fe; weight f4[10,240,1,1] be29d0
efficientnet.encoder.blocks.5.depthwise_conv.depthwise_conv.: weight f4[240,1,3,3] 6840b1
efficientnet.encoder.blocks.5.depthwise_conv.depthwise_norm.: bias f4[240] f40101; num_batches_tracked i8[] af5570; running_mean f4[240] 1019c8; running_var f4[240] ea8a54; weight f4[240] 256450
efficientnet.encoder.blocks.5.expansion.expand_bn.: bias f4[240] 507e69; num_batches_tracked i8[] af5570; running_mean f4[240] a474ae; running_var f4[240] a23abb; weight f4[240] 87dd9c
efficientnet.encoder.blocks.5.expansion.expand_conv.: weight f4[240,40,1,1] a1b33f
efficientnet.encoder.blocks.5.projection.project_bn.: bias f4[80] 2d16d4; num_batches_tracked i8[] af5570; running_mean f4[80] 2d2c92; running_var f4[80] be2ec9; weight f4[80] 06b28c
efficientnet.encoder.blocks.5.projection.project_conv.: weight f4[80,240,1,1] 7fe479
efficientnet.encoder.blocks.5.squeeze_excite.expand.: bias f4[240] 6ca355; weight f4[240,10,1,1] eb56d4
efficientnet.encoder.blocks.5.squeeze_excite.reduce.: bias f4[10] 4b756b; weight f4[10,240,1,1] 8fd7c4
efficientnet.encoder.blocks.6.depthwise_conv.depthwise_conv.: weight f4[480,1,3,3] 834b95
efficientnet.encoder.blocks.6.depthwise_conv.depthwise_norm.: bias f4[480] 70341f; num_batches_tracked i8[] af5570; running_mean f4[480] d79996; running_var f4[480] 4b348a; weight f4[480] f62790
efficientnet.encoder.blocks.6.expansion.expand_bn.: bias f4[480] 7bba1c; num_batches_tracked i8[] af5570; running_mean f4[480] d3ac51; running_var f4[480] 89aafb; weight f4[480] bd3908
efficientnet.encoder.blocks.6.expansion.expand_conv.: weight f4[480,80,1,1] 5f3a69
efficientnet.encoder.blocks.6.projection.project_bn.: bias f4[80] f44f57; num_batches_tracked i8[] af5570; running_mean f4[80] 80d8e4; running_var f4[80] 041ccd; weight f4[80] a59df5
efficientnet.encoder.blocks.6.projection.project_conv.: weight f4[80,480,1,1] e09ea4
efficientnet.encoder.blocks.6.squeeze_excite.expand.: bias f4[480] 629b5d; weight f4[480,20,1,1] 852d73
efficientnet.encoder.blocks.6.squeeze_excite.reduce.: bias f4[20] 37fe2d; weight f4[20,480,1,1] 9d0c32
efficientnet.encoder.blocks.7.depthwise_conv.depthwise_conv.: weight f4[480,1,3,3] 715bb3
efficientnet.encoder.blocks.7.depthwise_conv.depthwise_norm.: bias f4[480] ba32ed; num_batches_tracked i8[] af5570; running_mean f4[480] 258f76; running_var f4[480] 7ae344; weight f4[480] 410bd6
efficientnet.encoder.blocks.7.expansion.expand_bn.: bias f4[480] 5dcd35; num_batches_tracked i8[] af5570; running_mean f4[480] 81108d; running_var f4[480] b76776; weight f4[480] 3c2d29
efficientnet.encoder.blocks.7.expansion.expand_conv.: weight f4[480,80,1,1] bd8405
efficientnet.encoder.blocks.7.projection.project_bn.: bias f4[80] 3242f0; num_batches_tracked i8[] af5570; running_mean f4[80] 3702b7; running_var f4[80] 5c8bba; weight f4[80] e1546c
efficientnet.encoder.blocks.7.projection.project_conv.: weight f4[80,480,1,1] c6fd4f
efficientnet.encoder.blocks.7.squeeze_excite.expand.: bias f4[480] 0cd4ee; weight f4[480,20,1,1] be07ea
efficientnet.encoder.blocks.7.squeeze_excite.reduce.: bias f4[20] a226cc; weight f4[20,480,1,1] ab94d5
efficientnet.encoder.blocks.8.depthwise_conv.depthwise_conv.: weight f4[480,1,5,5] 5aabab
efficientnet.encoder.blocks.8.depthwise_conv.depthwise_norm.: bias f4[480] e81619; num_batches_tracked i8[] af5570; running_mean f4[480] 3c7109; running_var f4[480] 63f2de; weight f4[480] 18cc84
efficientnet.encoder.blocks.8.expansion.expand_bn.: bias f4[480] c40e43; num_batches_tracked i8[] af5570; running_mean f4[480] 3b586e; running_var f4[480] 49251f; weight f4[480] c60d57
efficientnet.encoder.blocks.8.expansion.expand_conv.: weight f4[480,80,1,1] 09cb30
efficientnet.encoder.blocks.8.projection.project_bn.: bias f4[112] 55462d; num_batches_tracked i8[] af5570; running_mean f4[112] 3a7d51; running_var f4[112] 0b2998; weight f4[112] cbb934
efficientnet.encoder.blocks.8.projection.project_conv.: weight f4[112,480,1,1] d76ff8
efficientnet.encoder.blocks.8.squeeze_excite.expand.: bias f4[480] abedc7; weight f4[480,20,1,1] b3cde4
efficientnet.encoder.blocks.8.squeeze_excite.reduce.: bias f4[20] 65c6d0; weight f4[20,480,1,1] 04a4a2
efficientnet.encoder.blocks.9.depthwise_conv.depthwise_conv.: weight f4[672,1,5,5] 432b41
efficientnet.encoder.blocks.9.depthwise_conv.depthwise_norm.: bias f4[672] 6b5246; num_batches_tracked i8[] af5570; running_mean f4[672] bc5552; running_var f4[672] f155c7; weight f4[672] 721308
efficientnet.encoder.blocks.9.expansion.expand_bn.: bias f4[672] 88bf58; num_batches_tracked i8[] af5570; running_mean f4[672] e981cf; running_var f4[672] 9e89c0; weight f4[672] d57e5c
efficientnet.encoder.blocks.9.expansion.expand_conv.: weight f4[672,112,1,1] d27907
efficientnet.encoder.blocks.9.projection.project_bn.: bias f4[112] c1ece8; num_batches_tracked i8[] af5570; running_mean f4[112] efc9ab; running_var f4[112] 4028dd; weight f4[112] 45ebce
efficientnet.encoder.blocks.9.projection.project_conv.: weight f4[112,672,1,1] 5bb39c
efficientnet.encoder.blocks.9.squeeze_excite.expand.: bias f4[672] c65dc0; weight f4[672,28,1,1] 4589e9
efficientnet.encoder.blocks.9.squeeze_excite.reduce.: bias f4[28] 4178c8; weight f4[28,672,1,1] 5b7634
efficientnet.encoder.top_bn.: bias f4[1280] 3c7d69; num_batches_tracked i8[] af5570; running_mean f4[1280] 791271; running_var f4[1280] 34cf44; weight f4[1280] 0b1cb2
efficientnet.encoder.top_conv.: weight f4[1280,320,1,1] d438cb
