# Made by `make manifests FAMILY=mobilenet_v2`.
confirmed_by: mindone 0.5.0, mindspore 2.10.0
how: The library's class took the file, with exactly its own names and shapes, and computed what transformers
  computes from the source. mindspore.load_checkpoint read the tensors. Operators with no CPU kernel,
  and the CPU's inexact log, were replaced by equal ones.
cases:
  mobilenet_v2: {head: image-classification, back: 8ddd7a}
  mobilenet_v2-tensorflow: {head: image-classification, back: 8ddd7a}
  mobilenet_v2-settings: {head: base, back: d0ca30}
---
of: mobilenet_v2 mobilenet_v2-tensorflow
classifier.: bias f4[5] 89e544; weight f4[5,1280] 15ab04
mobilenet_v2.conv_1x1.convolution.: weight f4[1280,112,1,1] 8f0290
mobilenet_v2.conv_1x1.normalization.: bias f4[1280] 2d5560; num_batches_tracked i8[] af5570; running_mean f4[1280] 3a732f; running_var f4[1280] be5899; weight f4[1280] 8973ab
mobilenet_v2.conv_stem.conv_3x3.convolution.: weight f4[16,1,3,3] bac960
mobilenet_v2.conv_stem.conv_3x3.normalization.: bias f4[16] 66f8e5; num_batches_tracked i8[] af5570; running_mean f4[16] 71b1a8; running_var f4[16] b1f974; weight f4[16] 07b22c
mobilenet_v2.conv_stem.first_conv.convolution.: weight f4[16,3,3,3] de1cfc
mobilenet_v2.conv_stem.first_conv.normalization.: bias f4[16] 96d24e; num_batches_tracked i8[] af5570; running_mean f4[16] 63e48e; running_var f4[16] 7d8d0e; weight f4[16] 1e5d19
mobilenet_v2.conv_stem.reduce_1x1.convolution.: weight f4[8,16,1,1] a2cb84
mobilenet_v2.conv_stem.reduce_1x1.normalization.: bias f4[8] ee9ebe; num_batches_tracked i8[] af5570; running_mean f4[8] cdcb1a; running_var f4[8] 1b53e4; weight f4[8] c1834d
mobilenet_v2.layer.0.conv_3x3.convolution.: weight f4[48,1,3,3] 5a6670
mobilenet_v2.layer.0.conv_3x3.normalization.: bias f4[48] 612472; num_batches_tracked i8[] af5570; running_mean f4[48] df800c; running_var f4[48] b4b73e; weight f4[48] 8c1924
mobilenet_v2.layer.0.expand_1x1.convolution.: weight f4[48,8,1,1] cce102
mobilenet_v2.layer.0.expand_1x1.normalization.: bias f4[48] d6c8b8; num_batches_tracked i8[] af5570; running_mean f4[48] e1ab8f; running_var f4[48] 397d59; weight f4[48] 989d0c
mobilenet_v2.layer.0.reduce_1x1.convolution.: weight f4[8,48,1,1] d8f9b9
mobilenet_v2.layer.0.reduce_1x1.normalization.: bias f4[8] 11f866; num_batches_tracked i8[] af5570; running_mean f4[8] 13e53c; running_var f4[8] 9c4081; weight f4[8] 137490
mobilenet_v2.layer.1.conv_3x3.convolution.: weight f4[48,1,3,3] 784a61
mobilenet_v2.layer.1.conv_3x3.normalization.: bias f4[48] 73cfd9; num_batches_tracked i8[] af5570; running_mean f4[48] 333d5d; running_var f4[48] 2774ab; weight f4[48] cab79b
mobilenet_v2.layer.1.expand_1x1.convolution.: weight f4[48,8,1,1] 036976
mobilenet_v2.layer.1.expand_1x1.normalization.: bias f4[48] 3f2015; num_batches_tracked i8[] af5570; running_mean f4[48] b462ec; running_var f4[48] 180dbd; weight f4[48] f3cafd
mobilenet_v2.layer.1.reduce_1x1.convolution.: weight f4[8,48,1,1] d4e32b
mobilenet_v2.layer.1.reduce_1x1.normalization.: bias f4[8] a54173; num_batches_tracked i8[] af5570; running_mean f4[8] d6e6cc; running_var f4[8] 28991e; weight f4[8] fbeefc
mobilenet_v2.layer.10.conv_3x3.convolution.: weight f4[192,1,3,3] 67e27f
mobilenet_v2.layer.10.conv_3x3.normalization.: bias f4[192] b3d93a; num_batches_tracked i8[] af5570; running_mean f4[192] f0531a; running_var f4[192] dc6256; weight f4[192] be71c2
mobilenet_v2.layer.10.expand_1x1.convolution.: weight f4[192,32,1,1] 650425
mobilenet_v2.layer.10.expand_1x1.normalization.: bias f4[192] 24c47a; num_batches_tracked i8[] af5570; running_mean f4[192] 6c1ed9; running_var f4[192] 7c8871; weight f4[192] c7253e
mobilenet_v2.layer.10.reduce_1x1.convolution.: weight f4[32,192,1,1] 29007a
mobilenet_v2.layer.10.reduce_1x1.normalization.: bias f4[32] ffc09e; num_batches_tracked i8[] af5570; running_mean f4[32] 2c26f9; running_var f4[32] d34b22; weight f4[32] 5c81a9
mobilenet_v2.layer.11.conv_3x3.convolution.: weight f4[192,1,3,3] 8be6ba
mobilenet_v2.layer.11.conv_3x3.normalization.: bias f4[192] 212b10; num_batches_tracked i8[] af5570; running_mean f4[192] 213651; running_var f4[192] cf0c4f; weight f4[192] 736826
mobilenet_v2.layer.11.expand_1x1.convolution.: weight f4[192,32,1,1] fcc139
mobilenet_v2.layer.11.expand_1x1.normalization.: bias f4[192] e54b69; num_batches_tracked i8[] af5570; running_mean f4[192] d7fa6e; running_var f4[192] cdd14d; weight f4[192] bf4b01
mobilenet_v2.layer.11.reduce_1x1.convolution.: weight f4[32,192,1,1] ee3aaf
mobilenet_v2.layer.11.reduce_1x1.normalization.: bias f4[32] ee59e3; num_batches_tracked i8[] af5570; running_mean f4[32] dfd942; running_var f4[32] a84e61; weight f4[32] 42908f
mobilenet_v2.layer.12.conv_3x3.convolution.: weight f4[192,1,3,3] 0eeb8c
mobilenet_v2.layer.12.conv_3x3.normalization.: bias f4[192] 71aba7; num_batches_tracked i8[] af5570; running_mean f4[192] 0da5d3; running_var f4[192] 7ff686; weight f4[192] f5b007
mobilenet_v2.layer.12.expand_1x1.convolution.: weight f4[192,32,1,1] 798ff1
mobilenet_v2.layer.12.expand_1x1.normalization.: bias f4[192] b79444; num_batches_tracked i8[] af5570; running_mean f4[192] 277dae; running_var f4[192] bda7e5; weight f4[192] 605f18
mobilenet_v2.layer.12.reduce_1x1.convolution.: weight f4[56,192,1,1] 27291a
mobilenet_v2.layer.12.reduce_1x1.normalization.: bias f4[56] 91a31b; num_batches_tracked i8[] af5570; running_mean f4[56] 240aca; running_var f4[56] c70d57; weight f4[56] 951d9c
mobilenet_v2.layer.13.conv_3x3.convolution.: weight f4[336,1,3,3] b987fc
mobilenet_v2.layer.13.conv_3x3.normalization.: bias f4[336] 9eca70; num_batches_tracked i8[] af5570; running_mean f4[336] d09b8d; running_var f4[336] 4e3497; weight f4[336] 395188
mobilenet_v2.layer.13.expand_1x1.convolution.: weight f4[336,56,1,1] 47aef7
mobilenet_v2.layer.13.expand_1x1.normalization.: bias f4[336] 47a25a; num_batches_tracked i8[] af5570; running_mean f4[336] 9870cd; running_var f4[336] 60f098; weight f4[336] 61ab57
mobilenet_v2.layer.13.reduce_1x1.convolution.: weight f4[56,336,1,1] 243080
mobilenet_v2.layer.13.reduce_1x1.normalization.: bias f4[56] aaf8d7; num_batches_tracked i8[] af5570; running_mean f4[56] 0ea81f; running_var f4[56] b74fc5; weight f4[56] a1014b
mobilenet_v2.layer.14.conv_3x3.convolution.: weight f4[336,1,3,3] 6581e6
mobilenet_v2.layer.14.conv_3x3.normalization.: bias f4[336] 04b4da; num_batches_tracked i8[] af5570; running_mean f4[336] cad6c6; running_var f4[336] 7d1fca; weight f4[336] 2f9b62
mobilenet_v2.layer.14.expand_1x1.convolution.: weight f4[336,56,1,1] 2ae754
mobilenet_v2.layer.14.expand_1x1.normalization.: bias f4[336] 8173d7; num_batches_tracked i8[] af5570; running_mean f4[336] 147708; running_var f4[336] 9e0aec; weight f4[336] 92506d
mobilenet_v2.layer.14.reduce_1x1.convolution.: weight f4[56,336,1,1] 84849d
mobilenet_v2.layer.14.reduce_1x1.normalization.: bias f4[56] fe7b24; num_batches_tracked i8[] af5570; running_mean f4[56] 13deb7; running_var f4[56] 45ee18; weight f4[56] d83b05
mobilenet_v2.layer.15.conv_3x3.convolution.: weight f4[336,1,3,3] 49307e
mobilenet_v2.layer.15.conv_3x3.normalization.: bias f4[336] 2a99c1; num_batches_tracked i8[] af5570; running_mean f4[336] 515bc6; running_var f4[336] 3664c2; weight f4[336] a38c40
mobilenet_v2.layer.15.expand_1x1.convolution.: weight f4[336,56,1,1] ab1415
mobilenet_v2.layer.15.expand_1x1.normalization.: bias f4[336] 29284c; num_batches_tracked i8[] af5570; running_mean f4[336] 993944; running_var f4[336] 985302; weight f4[336] 504bb2
mobilenet_v2.layer.15.reduce_1x1.convolution.: weight f4[112,336,1,1] 19c1ec
mobilenet_v2.layer.15.reduce_1x1.normalization.: bias f4[112] 5938e4; num_batches_tracked i8[] af5570; running_mean f4[112] bc400e; running_var f4[112] 2c2d93; weight f4[112] c11a68
mobilenet_v2.layer.2.conv_3x3.convolution.: weight f4[48,1,3,3] 7e222c
mobilenet_v2.layer.2.conv_3x3.normalization.: bias f4[48] 33d830; num_batches_tracked i8[] af5570; running_mean f4[48] 5d4d89; running_var f4[48] e50f73; weight f4[48] e9a780
mobilenet_v2.layer.2.expand_1x1.convolution.: weight f4[48,8,1,1] 0205b0
mobilenet_v2.layer.2.expand_1x1.normalization.: bias f4[48] 7b34ef; num_batches_tracked i8[] af5570; running_mean f4[48] 54c531; running_var f4[48] 79751b; weight f4[48] 4f21a6
mobilenet_v2.layer.2.reduce_1x1.convolution.: weight f4[16,48,1,1] 9ab434
mobilenet_v2.layer.2.reduce_1x1.normalization.: bias f4[16] bdafaf; num_batches_tracked i8[] af5570; running_mean f4[16] 1ac0f6; running_var f4[16] 956134; weight f4[16] 183e52
mobilenet_v2.layer.3.conv_3x3.convolution.: weight f4[96,1,3,3] f60fef
mobilenet_v2.layer.3.conv_3x3.normalization.: bias f4[96] 91274d; num_batches_tracked i8[] af5570; running_mean f4[96] b11066; running_var f4[96] 2b3e5b; weight f4[96] 3629a9
mobilenet_v2.layer.3.expand_1x1.convolution.: weight f4[96,16,1,1] 4c8bf8
mobilenet_v2.layer.3.expand_1x1.normalization.: bias f4[96] ee075e; num_batches_tracked i8[] af5570; running_mean f4[96] ec2c35; running_var f4[96] 1d8077; weight f4[96] a08990
mobilenet_v2.layer.3.reduce_1x1.convolution.: weight f4[16,96,1,1] 47a68f
mobilenet_v2.layer.3.reduce_1x1.normalization.: bias f4[16] 852ff1; num_batches_tracked i8[] af5570; running_mean f4[16] 93579a; running_var f4[16] ae188a; weight f4[16] 4dd12a
mobilenet_v2.layer.4.conv_3x3.convolution.: weight f4[96,1,3,3] 78aed7
mobilenet_v2.layer.4.conv_3x3.normalization.: bias f4[96] 996040; num_batches_tracked i8[] af5570; running_mean f4[96] b7e6a9; running_var f4[96] 26c058; weight f4[96] d1dc32
mobilenet_v2.layer.4.expand_1x1.convolution.: weight f4[96,16,1,1] 32d93e
mobilenet_v2.layer.4.expand_1x1.normalization.: bias f4[96] def536; num_batches_tracked i8[] af5570; running_mean f4[96] 66178e; running_var f4[96] 5ab860; weight f4[96] ae40fc
mobilenet_v2.layer.4.reduce_1x1.convolution.: weight f4[16,96,1,1] cbd804
mobilenet_v2.layer.4.reduce_1x1.normalization.: bias f4[16] 28a6e3; num_batches_tracked i8[] af5570; running_mean f4[16] d7a7fb; running_var f4[16] a886f5; weight f4[16] 55e319
mobilenet_v2.layer.5.conv_3x3.convolution.: weight f4[96,1,3,3] 94ceb0
mobilenet_v2.layer.5.conv_3x3.normalization.: bias f4[96] 2606fc; num_batches_tracked i8[] af5570; running_mean f4[96] d553d5; running_var f4[96] ba14c6; weight f4[96] 235355
mobilenet_v2.layer.5.expand_1x1.convolution.: weight f4[96,16,1,1] a73e1a
mobilenet_v2.layer.5.expand_1x1.normalization.: bias f4[96] 3fa08d; num_batches_tracked i8[] af5570; running_mean f4[96] cce629; running_var f4[96] a018e1; weight f4[96] 70564c
mobilenet_v2.layer.5.reduce_1x1.convolution.: weight f4[24,96,1,1] dbce82
mobilenet_v2.layer.5.reduce_1x1.normalization.: bias f4[24] d16ee7; num_batches_tracked i8[] af5570; running_mean f4[24] 6e3fa5; running_var f4[24] 6d8f1d; weight f4[24] 0f45ff
mobilenet_v2.layer.6.conv_3x3.convolution.: weight f4[144,1,3,3] dae718
mobilenet_v2.layer.6.conv_3x3.normalization.: bias f4[144] e7cbac; num_batches_tracked i8[] af5570; running_mean f4[144] 144ea8; running_var f4[144] 37af12; weight f4[144] 0b895e
mobilenet_v2.layer.6.expand_1x1.convolution.: weight f4[144,24,1,1] e0007f
mobilenet_v2.layer.6.expand_1x1.normalization.: bias f4[144] c6c685; num_batches_tracked i8[] af5570; running_mean f4[144] a2444d; running_var f4[144] e164de; weight f4[144] cdefe8
mobilenet_v2.layer.6.reduce_1x1.convolution.: weight f4[24,144,1,1] 6164d2
mobilenet_v2.layer.6.reduce_1x1.normalization.: bias f4[24] 75ed71; num_batches_tracked i8[] af5570; running_mean f4[24] e937c4; running_var f4[24] 0cefa7; weight f4[24] 58534c
mobilenet_v2.layer.7.conv_3x3.convolution.: weight f4[144,1,3,3] 03e4e3
mobilenet_v2.layer.7.conv_3x3.normalization.: bias f4[144] ae65b3; num_batches_tracked i8[] af5570; running_mean f4[144] 07be33; running_var f4[144] e195e7; weight f4[144] 37d49f
mobilenet_v2.layer.7.expand_1x1.convolution.: weight f4[144,24,1,1] d361d9
mobilenet_v2.layer.7.expand_1x1.normalization.: bias f4[144] 3f95c3; num_batches_tracked i8[] af5570; running_mean f4[144] 0e7fbd; running_var f4[144] 0f6935; weight f4[144] 292975
mobilenet_v2.layer.7.reduce_1x1.convolution.: weight f4[24,144,1,1] b2ba6f
mobilenet_v2.layer.7.reduce_1x1.normalization.: bias f4[24] e8a601; num_batches_tracked i8[] af5570; running_mean f4[24] b240e7; running_var f4[24] 92c20b; weight f4[24] 9b532a
mobilenet_v2.layer.8.conv_3x3.convolution.: weight f4[144,1,3,3] 431721
mobilenet_v2.layer.8.conv_3x3.normalization.: bias f4[144] 56f756; num_batches_tracked i8[] af5570; running_mean f4[144] d46570; running_var f4[144] 355d1f; weight f4[144] 14f75d
mobilenet_v2.layer.8.expand_1x1.convolution.: weight f4[144,24,1,1] d623f7
mobilenet_v2.layer.8.expand_1x1.normalization.: bias f4[144] c13d2c; num_batches_tracked i8[] af5570; running_mean f4[144] d701b4; running_var f4[144] 89ff7c; weight f4[144] a7534d
mobilenet_v2.layer.8.reduce_1x1.convolution.: weight f4[24,144,1,1] b7cd9c
mobilenet_v2.layer.8.reduce_1x1.normalization.: bias f4[24] 90799a; num_batches_tracked i8[] af5570; running_mean f4[24] 77735a; running_var f4[24] 5fcde4; weight f4[24] 035811
mobilenet_v2.layer.9.conv_3x3.convolution.: weight f4[144,1,3,3] 6bdeb3
mobilenet_v2.layer.9.conv_3x3.normalization.: bias f4[144] bd64e3; num_batches_tracked i8[] af5570; running_mean f4[144] 0c675b; running_var f4[144] 1db10d; weight f4[144] ca4f30
mobilenet_v2.layer.9.expand_1x1.convolution.: weight f4[144,24,1,1] 349a93
mobilenet_v2.layer.9.expand_1x1.normalization.: bias f4[144] 9b96bd; num_batches_tracked i8[] af5570; running_mean f4[144] 9c0e0b; running_var f4[144] dbc2f4; weight f4[144] 473e63
mobilenet_v2.layer.9.reduce_1x1.convolution.: weight f4[32,144,1,1] 532501
mobilenet_v2.layer.9.reduce_1x1.normalization.: bias f4[32] c845d4; num_batches_tracked i8[] af5570; running_mean f4[32] 4b598a; running_var f4[32] 17d444; weight f4[32] 0dc781
---
of: mobilenet_v2-settings
conv_1x1.convolution.: weight f4[128,32,1,1] 3bf3de
conv_1x1.normalization.: bias f4[128] cfbd29; num_batches_tracked i8[] af5570; running_mean f4[128] 486ff9; running_var f4[128] 85d01e; weight f4[128] dc3a7b
conv_stem.conv_3x3.convolution.: weight f4[4,1,3,3] 6679d8
conv_stem.conv_3x3.normalization.: bias f4[4] 9c3857; num_batches_tracked i8[] af5570; running_mean f4[4] 01450b; running_var f4[4] 9e4538; weight f4[4] aa9187
conv_stem.expand_1x1.convolution.: weight f4[4,4,1,1] e01aaf
conv_stem.expand_1x1.normalization.: bias f4[4] 762551; num_batches_tracked i8[] af5570; running_mean f4[4] ee843c; running_var f4[4] ba3383; weight f4[4] 32c4d6
conv_stem.first_conv.convolution.: weight f4[4,2,3,3] 370438
conv_stem.first_conv.normalization.: bias f4[4] 0c7c19; num_batches_tracked i8[] af5570; running_mean f4[4] f63b50; running_var f4[4] 042158; weight f4[4] b4e22b
conv_stem.reduce_1x1.convolution.: weight f4[4,4,1,1] 44428b
conv_stem.reduce_1x1.normalization.: bias f4[4] bd429f; num_batches_tracked i8[] af5570; running_mean f4[4] f77b46; running_var f4[4] 902742; weight f4[4] 3cd69e
layer.0.conv_3x3.convolution.: weight f4[12,1,3,3] 2731a7
layer.0.conv_3x3.normalization.: bias f4[12] bb19d9; num_batches_tracked i8[] af5570; running_mean f4[12] 843f5d; running_var f4[12] 260174; weight f4[12] dfa21d
layer.0.expand_1x1.convolution.: weight f4[12,4,1,1] 3cca36
layer.0.expand_1x1.normalization.: bias f4[12] 0ae845; num_batches_tracked i8[] af5570; running_mean f4[12] 6c67c1; running_var f4[12] 7bd25b; weight f4[12] 5b9705
layer.0.reduce_1x1.convolution.: weight f4[4,12,1,1] 02e17f
layer.0.reduce_1x1.normalization.: bias f4[4] f772c2; num_batches_tracked i8[] af5570; running_mean f4[4] 17e8d8; running_var f4[4] 8adf18; weight f4[4] 71dec5
layer.1.conv_3x3.convolution.: weight f4[12,1,3,3] 0bbadf
layer.1.conv_3x3.normalization.: bias f4[12] d4d884; num_batches_tracked i8[] af5570; running_mean f4[12] 8aa5b5; running_var f4[12] c6a04c; weight f4[12] ba8eaa
layer.1.expand_1x1.convolution.: weight f4[12,4,1,1] d9cd9f
layer.1.expand_1x1.normalization.: bias f4[12] 8cabf0; num_batches_tracked i8[] af5570; running_mean f4[12] 9c23bd; running_var f4[12] 809e8f; weight f4[12] 96e494
layer.1.reduce_1x1.convolution.: weight f4[4,12,1,1] 50d02d
layer.1.reduce_1x1.normalization.: bias f4[4] 14e1d3; num_batches_tracked i8[] af5570; running_mean f4[4] 62599a; running_var f4[4] 89000a; weight f4[4] 558ae4
layer.10.conv_3x3.convolution.: weight f4[32,1,3,3] 3739bd
layer.10.conv_3x3.normalization.: bias f4[32] 95dfbf; num_batches_tracked i8[] af5570; running_mean f4[32] 6cd378; running_var f4[32] 82b2fa; weight f4[32] 315362
layer.10.expand_1x1.convolution.: weight f4[32,12,1,1] af5fe2
layer.10.expand_1x1.normalization.: bias f4[32] 20e05c; num_batches_tracked i8[] af5570; running_mean f4[32] e1957d; running_var f4[32] f2ed4f; weight f4[32] 8c0a1a
layer.10.reduce_1x1.convolution.: weight f4[12,32,1,1] 9b88a7
layer.10.reduce_1x1.normalization.: bias f4[12] 8a721f; num_batches_tracked i8[] af5570; running_mean f4[12] b6cd98; running_var f4[12] 06cd95; weight f4[12] 118418
layer.11.conv_3x3.convolution.: weight f4[32,1,3,3] 1e8c9d
layer.11.conv_3x3.normalization.: bias f4[32] 176532; num_batches_tracked i8[] af5570; running_mean f4[32] 035b56; running_var f4[32] e22656; weight f4[32] c2a526
layer.11.expand_1x1.convolution.: weight f4[32,12,1,1] 14383e
layer.11.expand_1x1.normalization.: bias f4[32] 7127eb; num_batches_tracked i8[] af5570; running_mean f4[32] 0020fc; running_var f4[32] f07d4c; weight f4[32] 56266b
layer.11.reduce_1x1.convolution.: weight f4[12,32,1,1] 8d0229
layer.11.reduce_1x1.normalization.: bias f4[12] abd6e5; num_batches_tracked i8[] af5570; running_mean f4[12] 14167b; running_var f4[12] e8071c; weight f4[12] 475531
layer.12.conv_3x3.convolution.: weight f4[32,1,3,3] 378281
layer.12.conv_3x3.normalization.: bias f4[32] 0c6e99; num_batches_tracked i8[] af5570; running_mean f4[32] b03b88; running_var f4[32] a40d29; weight f4[32] 69fcac
layer.12.expand_1x1.convolution.: weight f4[32,12,1,1] 45d83e
layer.12.expand_1x1.normalization.: bias f4[32] d91f16; num_batches_tracked i8[] af5570; running_mean f4[32] e9fbda; running_var f4[32] 1f7fe6; weight f4[32] 35f075
layer.12.reduce_1x1.convolution.: weight f4[16,32,1,1] 573122
layer.12.reduce_1x1.normalization.: bias f4[16] 32c26b; num_batches_tracked i8[] af5570; running_mean f4[16] cbd6a4; running_var f4[16] dba115; weight f4[16] 14a3e5
layer.13.conv_3x3.convolution.: weight f4[40,1,3,3] 6f6525
layer.13.conv_3x3.normalization.: bias f4[40] 864bb9; num_batches_tracked i8[] af5570; running_mean f4[40] f3f816; running_var f4[40] b99127; weight f4[40] f43ae4
layer.13.expand_1x1.convolution.: weight f4[40,16,1,1] 99c899
layer.13.expand_1x1.normalization.: bias f4[40] 666310; num_batches_tracked i8[] af5570; running_mean f4[40] de4e29; running_var f4[40] d234bf; weight f4[40] 25cc48
layer.13.reduce_1x1.convolution.: weight f4[16,40,1,1] a6aa06
layer.13.reduce_1x1.normalization.: bias f4[16] 7f152c; num_batches_tracked i8[] af5570; running_mean f4[16] b63a62; running_var f4[16] fd4818; weight f4[16] f543d1
layer.14.conv_3x3.convolution.: weight f4[40,1,3,3] 2e6acc
layer.14.conv_3x3.normalization.: bias f4[40] a4610c; num_batches_tracked i8[] af5570; running_mean f4[40] 5c70f9; running_var f4[40] ade156; weight f4[40] 7f6633
layer.14.expand_1x1.convolution.: weight f4[40,16,1,1] 6def91
layer.14.expand_1x1.normalization.: bias f4[40] abfd6b; num_batches_tracked i8[] af5570; running_mean f4[40] 3d9a67; running_var f4[40] d11089; weight f4[40] 8028e9
layer.14.reduce_1x1.convolution.: weight f4[16,40,1,1] d7fe63
layer.14.reduce_1x1.normalization.: bias f4[16] 9d639f; num_batches_tracked i8[] af5570; running_mean f4[16] ddf4eb; running_var f4[16] 35d2a2; weight f4[16] fd4d89
layer.15.conv_3x3.convolution.: weight f4[40,1,3,3] af0168
layer.15.conv_3x3.normalization.: bias f4[40] 6322d4; num_batches_tracked i8[] af5570; running_mean f4[40] 04b352; running_var f4[40] da9668; weight f4[40] 147a30
layer.15.expand_1x1.convolution.: weight f4[40,16,1,1] 3d4f98
layer.15.expand_1x1.normalization.: bias f4[40] 95f924; num_batches_tracked i8[] af5570; running_mean f4[40] 307eff; running_var f4[40] 6b496e; weight f4[40] e2fda2
layer.15.reduce_1x1.convolution.: weight f4[32,40,1,1] 2a1024
layer.15.reduce_1x1.normalization.: bias f4[32] 325b99; num_batches_tracked i8[] af5570; running_mean f4[32] e24d03; running_var f4[32] 3728e0; weight f4[32] bff755
layer.2.conv_3x3.convolution.: weight f4[12,1,3,3] 4409a8
layer.2.conv_3x3.normalization.: bias f4[12] ca10d0; num_batches_tracked i8[] af5570; running_mean f4[12] 1328a7; running_var f4[12] 72b093; weight f4[12] 3f4a54
layer.2.expand_1x1.convolution.: weight f4[12,4,1,1] 872611
layer.2.expand_1x1.normalization.: bias f4[12] 590c28; num_batches_tracked i8[] af5570; running_mean f4[12] 339797; running_var f4[12] dba048; weight f4[12] 0ae831
layer.2.reduce_1x1.convolution.: weight f4[4,12,1,1] 9b9d9f
layer.2.reduce_1x1.normalization.: bias f4[4] 451642; num_batches_tracked i8[] af5570; running_mean f4[4] 53a062; running_var f4[4] 420fe9; weight f4[4] 61cc34
layer.3.conv_3x3.convolution.: weight f4[12,1,3,3] adc0cf
layer.3.conv_3x3.normalization.: bias f4[12] 407471; num_batches_tracked i8[] af5570; running_mean f4[12] 63ae90; running_var f4[12] 3a80e8; weight f4[12] 028e15
layer.3.expand_1x1.convolution.: weight f4[12,4,1,1] 7a2a7c
layer.3.expand_1x1.normalization.: bias f4[12] 6487bc; num_batches_tracked i8[] af5570; running_mean f4[12] 574d80; running_var f4[12] 05665c; weight f4[12] 8ba3ad
layer.3.reduce_1x1.convolution.: weight f4[4,12,1,1] 9d2249
layer.3.reduce_1x1.normalization.: bias f4[4] a09c7f; num_batches_tracked i8[] af5570; running_mean f4[4] 59ad57; running_var f4[4] ed1bc8; weight f4[4] 03b991
layer.4.conv_3x3.convolution.: weight f4[12,1,3,3] 9b9f9c
layer.4.conv_3x3.normalization.: bias f4[12] 861279; num_batches_tracked i8[] af5570; running_mean f4[12] a6fe7c; running_var f4[12] 31c07f; weight f4[12] a040b3
layer.4.expand_1x1.convolution.: weight f4[12,4,1,1] 052df6
layer.4.expand_1x1.normalization.: bias f4[12] 0515c7; num_batches_tracked i8[] af5570; running_mean f4[12] bf0586; running_var f4[12] 443cc4; weight f4[12] b01b34
layer.4.reduce_1x1.convolution.: weight f4[4,12,1,1] d78b37
layer.4.reduce_1x1.normalization.: bias f4[4] feba83; num_batches_tracked i8[] af5570; running_mean f4[4] 44a522; running_var f4[4] 27edd2; weight f4[4] c281a7
layer.5.conv_3x3.convolution.: weight f4[12,1,3,3] d4ad40
layer.5.conv_3x3.normalization.: bias f4[12] b00f30; num_batches_tracked i8[] af5570; running_mean f4[12] 9fa431; running_var f4[12] 551723; weight f4[12] 41ec75
layer.5.expand_1x1.convolution.: weight f4[12,4,1,1] ad87c1
layer.5.expand_1x1.normalization.: bias f4[12] 5771ac; num_batches_tracked i8[] af5570; running_mean f4[12] c046cd; running_var f4[12] 153a23; weight f4[12] 0451a7
layer.5.reduce_1x1.convolution.: weight f4[8,12,1,1] 94a02f
layer.5.reduce_1x1.normalization.: bias f4[8] 23f498; num_batches_tracked i8[] af5570; running_mean f4[8] 8a9b40; running_var f4[8] 15c60b; weight f4[8] ad415a
layer.6.conv_3x3.convolution.: weight f4[20,1,3,3] 106b39
layer.6.conv_3x3.normalization.: bias f4[20] 971467; num_batches_tracked i8[] af5570; running_mean f4[20] c9f02d; running_var f4[20] 04bfe8; weight f4[20] 00590f
layer.6.expand_1x1.convolution.: weight f4[20,8,1,1] 2279ce
layer.6.expand_1x1.normalization.: bias f4[20] 2e4a81; num_batches_tracked i8[] af5570; running_mean f4[20] 7510f9; running_var f4[20] 3e3842; weight f4[20] cb3acd
layer.6.reduce_1x1.convolution.: weight f4[8,20,1,1] e33abf
layer.6.reduce_1x1.normalization.: bias f4[8] 2bcdfa; num_batches_tracked i8[] af5570; running_mean f4[8] 828ef1; running_var f4[8] 26bc69; weight f4[8] 145e0a
layer.7.conv_3x3.convolution.: weight f4[20,1,3,3] 081dbb
layer.7.conv_3x3.normalization.: bias f4[20] 868e84; num_batches_tracked i8[] af5570; running_mean f4[20] f9f86c; running_var f4[20] b89f8a; weight f4[20] 5b42cd
layer.7.expand_1x1.convolution.: weight f4[20,8,1,1] 37c4e3
layer.7.expand_1x1.normalization.: bias f4[20] d6b5fa; num_batches_tracked i8[] af5570; running_mean f4[20] 24cd3e; running_var f4[20] fff5dd; weight f4[20] a2ed80
layer.7.reduce_1x1.convolution.: weight f4[8,20,1,1] 4857dc
layer.7.reduce_1x1.normalization.: bias f4[8] fc309b; num_batches_tracked i8[] af5570; running_mean f4[8] 0101a9; running_var f4[8] 54b841; weight f4[8] ed415e
layer.8.conv_3x3.convolution.: weight f4[20,1,3,3] 0bb94b
layer.8.conv_3x3.normalization.: bias f4[20] a88c05; num_batches_tracked i8[] af5570; running_mean f4[20] 0d3d97; running_var f4[20] 9617c4; weight f4[20] 8df49c
layer.8.expand_1x1.convolution.: weight f4[20,8,1,1] 9f4790
layer.8.expand_1x1.normalization.: bias f4[20] c1d0c9; num_batches_tracked i8[] af5570; running_mean f4[20] e01ece; running_var f4[20] 42093c; weight f4[20] a23551
layer.8.reduce_1x1.convolution.: weight f4[8,20,1,1] 10a58e
layer.8.reduce_1x1.normalization.: bias f4[8] e85b43; num_batches_tracked i8[] af5570; running_mean f4[8] 0c4d6b; running_var f4[8] d424be; weight f4[8] 1d8b3b
layer.9.conv_3x3.convolution.: weight f4[20,1,3,3] 5ff089
layer.9.conv_3x3.normalization.: bias f4[20] d9498b; num_batches_tracked i8[] af5570; running_mean f4[20] ea412e; running_var f4[20] 68c3d1; weight f4[20] b42281
layer.9.expand_1x1.convolution.: weight f4[20,8,1,1] 122152
layer.9.expand_1x1.normalization.: bias f4[20] 8e39a4; num_batches_tracked i8[] af5570; running_mean f4[20] 2c6621; running_var f4[20] 1ef4ba; weight f4[20] 437dbd
layer.9.reduce_1x1.convolution.: weight f4[12,20,1,1] 31ef94
layer.9.reduce_1x1.normalization.: bias f4[12] 9c4b3f; num_batches_tracked i8[] af5570; running_mean f4[12] 7c2539; running_var f4[12] 4bd6a1; weight f4[12] e14704
