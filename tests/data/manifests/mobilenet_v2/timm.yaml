# Made by `make manifests FAMILY=mobilenet_v2`.
confirmed_by: timm 1.0.32, torch 2.13.0+cpu
how: The library's class took the file, with exactly its own names and shapes, and computed what transformers
  computes from the source. torch.load read the tensors.
cases:
  mobilenet_v2: {head: image-classification, back: 8ddd7a}
  mobilenet_v2-tensorflow: {head: image-classification, back: 8ddd7a}
---
of: mobilenet_v2 mobilenet_v2-tensorflow
blocks.0.0.bn1.: bias f4[16] 66f8e5; num_batches_tracked i8[] af5570; running_mean f4[16] 71b1a8; running_var f4[16] b1f974; weight f4[16] 07b22c
blocks.0.0.bn2.: bias f4[8] ee9ebe; num_batches_tracked i8[] af5570; running_mean f4[8] cdcb1a; running_var f4[8] 1b53e4; weight f4[8] c1834d
blocks.0.0.conv_dw.: weight f4[16,1,3,3] bac960
blocks.0.0.conv_pw.: weight f4[8,16,1,1] a2cb84
blocks.1.0.bn1.: bias f4[48] d6c8b8; num_batches_tracked i8[] af5570; running_mean f4[48] e1ab8f; running_var f4[48] 397d59; weight f4[48] 989d0c
blocks.1.0.bn2.: bias f4[48] 612472; num_batches_tracked i8[] af5570; running_mean f4[48] df800c; running_var f4[48] b4b73e; weight f4[48] 8c1924
blocks.1.0.bn3.: bias f4[8] 11f866; num_batches_tracked i8[] af5570; running_mean f4[8] 13e53c; running_var f4[8] 9c4081; weight f4[8] 137490
blocks.1.0.conv_dw.: weight f4[48,1,3,3] 5a6670
blocks.1.0.conv_pw.: weight f4[48,8,1,1] cce102
blocks.1.0.conv_pwl.: weight f4[8,48,1,1] d8f9b9
blocks.1.1.bn1.: bias f4[48] 3f2015; num_batches_tracked i8[] af5570; running_mean f4[48] b462ec; running_var f4[48] 180dbd; weight f4[48] f3cafd
blocks.1.1.bn2.: bias f4[48] 73cfd9; num_batches_tracked i8[] af5570; running_mean f4[48] 333d5d; running_var f4[48] 2774ab; weight f4[48] cab79b
blocks.1.1.bn3.: bias f4[8] a54173; num_batches_tracked i8[] af5570; running_mean f4[8] d6e6cc; running_var f4[8] 28991e; weight f4[8] fbeefc
blocks.1.1.conv_dw.: weight f4[48,1,3,3] 784a61
blocks.1.1.conv_pw.: weight f4[48,8,1,1] 036976
blocks.1.1.conv_pwl.: weight f4[8,48,1,1] d4e32b
blocks.2.0.bn1.: bias f4[48] 7b34ef; num_batches_tracked i8[] af5570; running_mean f4[48] 54c531; running_var f4[48] 79751b; weight f4[48] 4f21a6
blocks.2.0.bn2.: bias f4[48] 33d830; num_batches_tracked i8[] af5570; running_mean f4[48] 5d4d89; running_var f4[48] e50f73; weight f4[48] e9a780
blocks.2.0.bn3.: bias f4[16] bdafaf; num_batches_tracked i8[] af5570; running_mean f4[16] 1ac0f6; running_var f4[16] 956134; weight f4[16] 183e52
blocks.2.0.conv_dw.: weight f4[48,1,3,3] 7e222c
blocks.2.0.conv_pw.: weight f4[48,8,1,1] 0205b0
blocks.2.0.conv_pwl.: weight f4[16,48,1,1] 9ab434
blocks.2.1.bn1.: bias f4[96] ee075e; num_batches_tracked i8[] af5570; running_mean f4[96] ec2c35; running_var f4[96] 1d8077; weight f4[96] a08990
blocks.2.1.bn2.: bias f4[96] 91274d; num_batches_tracked i8[] af5570; running_mean f4[96] b11066; running_var f4[96] 2b3e5b; weight f4[96] 3629a9
blocks.2.1.bn3.: bias f4[16] 852ff1; num_batches_tracked i8[] af5570; running_mean f4[16] 93579a; running_var f4[16] ae188a; weight f4[16] 4dd12a
blocks.2.1.conv_dw.: weight f4[96,1,3,3] f60fef
blocks.2.1.conv_pw.: weight f4[96,16,1,1] 4c8bf8
blocks.2.1.conv_pwl.: weight f4[16,96,1,1] 47a68f
blocks.2.2.bn1.: bias f4[96] def536; num_batches_tracked i8[] af5570; running_mean f4[96] 66178e; running_var f4[96] 5ab860; weight f4[96] ae40fc
blocks.2.2.bn2.: bias f4[96] 996040; num_batches_tracked i8[] af5570; running_mean f4[96] b7e6a9; running_var f4[96] 26c058; weight f4[96] d1dc32
blocks.2.2.bn3.: bias f4[16] 28a6e3; num_batches_tracked i8[] af5570; running_mean f4[16] d7a7fb; running_var f4[16] a886f5; weight f4[16] 55e319
blocks.2.2.conv_dw.: weight f4[96,1,3,3] 78aed7
blocks.2.2.conv_pw.: weight f4[96,16,1,1] 32d93e
blocks.2.2.conv_pwl.: weight f4[16,96,1,1] cbd804
blocks.3.0.bn1.: bias f4[96] 3fa08d; num_batches_tracked i8[] af5570; running_mean f4[96] cce629; running_var f4[96] a018e1; weight f4[96] 70564c
blocks.3.0.bn2.: bias f4[96] 2606fc; num_batches_tracked i8[] af5570; running_mean f4[96] d553d5; running_var f4[96] ba14c6; weight f4[96] 235355
blocks.3.0.bn3.: bias f4[24] d16ee7; num_batches_tracked i8[] af5570; running_mean f4[24] 6e3fa5; running_var f4[24] 6d8f1d; weight f4[24] 0f45ff
blocks.3.0.conv_dw.: weight f4[96,1,3,3] 94ceb0
blocks.3.0.conv_pw.: weight f4[96,16,1,1] a73e1a
blocks.3.0.conv_pwl.: weight f4[24,96,1,1] dbce82
blocks.3.1.bn1.: bias f4[144] c6c685; num_batches_tracked i8[] af5570; running_mean f4[144] a2444d; running_var f4[144] e164de; weight f4[144] cdefe8
blocks.3.1.bn2.: bias f4[144] e7cbac; num_batches_tracked i8[] af5570; running_mean f4[144] 144ea8; running_var f4[144] 37af12; weight f4[144] 0b895e
blocks.3.1.bn3.: bias f4[24] 75ed71; num_batches_tracked i8[] af5570; running_mean f4[24] e937c4; running_var f4[24] 0cefa7; weight f4[24] 58534c
blocks.3.1.conv_dw.: weight f4[144,1,3,3] dae718
blocks.3.1.conv_pw.: weight f4[144,24,1,1] e0007f
blocks.3.1.conv_pwl.: weight f4[24,144,1,1] 6164d2
blocks.3.2.bn1.: bias f4[144] 3f95c3; num_batches_tracked i8[] af5570; running_mean f4[144] 0e7fbd; running_var f4[144] 0f6935; weight f4[144] 292975
blocks.3.2.bn2.: bias f4[144] ae65b3; num_batches_tracked i8[] af5570; running_mean f4[144] 07be33; running_var f4[144] e195e7; weight f4[144] 37d49f
blocks.3.2.bn3.: bias f4[24] e8a601; num_batches_tracked i8[] af5570; running_mean f4[24] b240e7; running_var f4[24] 92c20b; weight f4[24] 9b532a
blocks.3.2.conv_dw.: weight f4[144,1,3,3] 03e4e3
blocks.3.2.conv_pw.: weight f4[144,24,1,1] d361d9
blocks.3.2.conv_pwl.: weight f4[24,144,1,1] b2ba6f
blocks.3.3.bn1.: bias f4[144] c13d2c; num_batches_tracked i8[] af5570; running_mean f4[144] d701b4; running_var f4[144] 89ff7c; weight f4[144] a7534d
blocks.3.3.bn2.: bias f4[144] 56f756; num_batches_tracked i8[] af5570; running_mean f4[144] d46570; running_var f4[144] 355d1f; weight f4[144] 14f75d
blocks.3.3.bn3.: bias f4[24] 90799a; num_batches_tracked i8[] af5570; running_mean f4[24] 77735a; running_var f4[24] 5fcde4; weight f4[24] 035811
blocks.3.3.conv_dw.: weight f4[144,1,3,3] 431721
blocks.3.3.conv_pw.: weight f4[144,24,1,1] d623f7
blocks.3.3.conv_pwl.: weight f4[24,144,1,1] b7cd9c
blocks.4.0.bn1.: bias f4[144] 9b96bd; num_batches_tracked i8[] af5570; running_mean f4[144] 9c0e0b; running_var f4[144] dbc2f4; weight f4[144] 473e63
blocks.4.0.bn2.: bias f4[144] bd64e3; num_batches_tracked i8[] af5570; running_mean f4[144] 0c675b; running_var f4[144] 1db10d; weight f4[144] ca4f30
blocks.4.0.bn3.: bias f4[32] c845d4; num_batches_tracked i8[] af5570; running_mean f4[32] 4b598a; running_var f4[32] 17d444; weight f4[32] 0dc781
blocks.4.0.conv_dw.: weight f4[144,1,3,3] 6bdeb3
blocks.4.0.conv_pw.: weight f4[144,24,1,1] 349a93
blocks.4.0.conv_pwl.: weight f4[32,144,1,1] 532501
blocks.4.1.bn1.: bias f4[192] 24c47a; num_batches_tracked i8[] af5570; running_mean f4[192] 6c1ed9; running_var f4[192] 7c8871; weight f4[192] c7253e
blocks.4.1.bn2.: bias f4[192] b3d93a; num_batches_tracked i8[] af5570; running_mean f4[192] f0531a; running_var f4[192] dc6256; weight f4[192] be71c2
blocks.4.1.bn3.: bias f4[32] ffc09e; num_batches_tracked i8[] af5570; running_mean f4[32] 2c26f9; running_var f4[32] d34b22; weight f4[32] 5c81a9
blocks.4.1.conv_dw.: weight f4[192,1,3,3] 67e27f
blocks.4.1.conv_pw.: weight f4[192,32,1,1] 650425
blocks.4.1.conv_pwl.: weight f4[32,192,1,1] 29007a
blocks.4.2.bn1.: bias f4[192] e54b69; num_batches_tracked i8[] af5570; running_mean f4[192] d7fa6e; running_var f4[192] cdd14d; weight f4[192] bf4b01
blocks.4.2.bn2.: bias f4[192] 212b10; num_batches_tracked i8[] af5570; running_mean f4[192] 213651; running_var f4[192] cf0c4f; weight f4[192] 736826
blocks.4.2.bn3.: bias f4[32] ee59e3; num_batches_tracked i8[] af5570; running_mean f4[32] dfd942; running_var f4[32] a84e61; weight f4[32] 42908f
blocks.4.2.conv_dw.: weight f4[192,1,3,3] 8be6ba
blocks.4.2.conv_pw.: weight f4[192,32,1,1] fcc139
blocks.4.2.conv_pwl.: weight f4[32,192,1,1] ee3aaf
blocks.5.0.bn1.: bias f4[192] b79444; num_batches_tracked i8[] af5570; running_mean f4[192] 277dae; running_var f4[192] bda7e5; weight f4[192] 605f18
blocks.5.0.bn2.: bias f4[192] 71aba7; num_batches_tracked i8[] af5570; running_mean f4[192] 0da5d3; running_var f4[192] 7ff686; weight f4[192] f5b007
blocks.5.0.bn3.: bias f4[56] 91a31b; num_batches_tracked i8[] af5570; running_mean f4[56] 240aca; running_var f4[56] c70d57; weight f4[56] 951d9c
blocks.5.0.conv_dw.: weight f4[192,1,3,3] 0eeb8c
blocks.5.0.conv_pw.: weight f4[192,32,1,1] 798ff1
blocks.5.0.conv_pwl.: weight f4[56,192,1,1] 27291a
blocks.5.1.bn1.: bias f4[336] 47a25a; num_batches_tracked i8[] af5570; running_mean f4[336] 9870cd; running_var f4[336] 60f098; weight f4[336] 61ab57
blocks.5.1.bn2.: bias f4[336] 9eca70; num_batches_tracked i8[] af5570; running_mean f4[336] d09b8d; running_var f4[336] 4e3497; weight f4[336] 395188
blocks.5.1.bn3.: bias f4[56] aaf8d7; num_batches_tracked i8[] af5570; running_mean f4[56] 0ea81f; running_var f4[56] b74fc5; weight f4[56] a1014b
blocks.5.1.conv_dw.: weight f4[336,1,3,3] b987fc
blocks.5.1.conv_pw.: weight f4[336,56,1,1] 47aef7
blocks.5.1.conv_pwl.: weight f4[56,336,1,1] 243080
blocks.5.2.bn1.: bias f4[336] 8173d7; num_batches_tracked i8[] af5570; running_mean f4[336] 147708; running_var f4[336] 9e0aec; weight f4[336] 92506d
blocks.5.2.bn2.: bias f4[336] 04b4da; num_batches_tracked i8[] af5570; running_mean f4[336] cad6c6; running_var f4[336] 7d1fca; weight f4[336] 2f9b62
blocks.5.2.bn3.: bias f4[56] fe7b24; num_batches_tracked i8[] af5570; running_mean f4[56] 13deb7; running_var f4[56] 45ee18; weight f4[56] d83b05
blocks.5.2.conv_dw.: weight f4[336,1,3,3] 6581e6
blocks.5.2.conv_pw.: weight f4[336,56,1,1] 2ae754
blocks.5.2.conv_pwl.: weight f4[56,336,1,1] 84849d
blocks.6.0.bn1.: bias f4[336] 29284c; num_batches_tracked i8[] af5570; running_mean f4[336] 993944; running_var f4[336] 985302; weight f4[336] 504bb2
blocks.6.0.bn2.: bias f4[336] 2a99c1; num_batches_tracked i8[] af5570; running_mean f4[336] 515bc6; running_var f4[336] 3664c2; weight f4[336] a38c40
blocks.6.0.bn3.: bias f4[112] 5938e4; num_batches_tracked i8[] af5570; running_mean f4[112] bc400e; running_var f4[112] 2c2d93; weight f4[112] c11a68
blocks.6.0.conv_dw.: weight f4[336,1,3,3] 49307e
blocks.6.0.conv_pw.: weight f4[336,56,1,1] ab1415
blocks.6.0.conv_pwl.: weight f4[112,336,1,1] 19c1ec
bn1.: bias f4[16] 96d24e; num_batches_tracked i8[] af5570; running_mean f4[16] 63e48e; running_var f4[16] 7d8d0e; weight f4[16] 1e5d19
bn2.: bias f4[1280] 2d5560; num_batches_tracked i8[] af5570; running_mean f4[1280] 3a732f; running_var f4[1280] be5899; weight f4[1280] 8973ab
classifier.: bias f4[5] 89e544; weight f4[5,1280] 15ab04
conv_head.: weight f4[1280,112,1,1] 8f0290
conv_stem.: weight f4[16,3,3,3] de1cfc
