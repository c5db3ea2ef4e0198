# Made by `make manifests FAMILY=mobilenet_v2`.
confirmed_by: flowvision 0.2.1, oneflow 0.9.0
how: The library's class took the file, with exactly its own names and shapes, and computed what transformers
  computes from the source. oneflow.load read the tensors. Where transformers has no such model, torchvision
  or timm took its place.
cases:
  mobilenet_v2: {head: image-classification, back: 8ddd7a, remedies: epsilon}
  mobilenet_v2-base: {head: base, back: 01266f, remedies: headless}
  mobilenet_v2-tensorflow: {head: image-classification, back: 8ddd7a, remedies: epsilon tf_padding}
---
of: mobilenet_v2 mobilenet_v2-base mobilenet_v2-tensorflow
features.0.1.: num_batches_tracked i8[] af5570
features.1.conv.0.1.: num_batches_tracked i8[] af5570
features.1.conv.2.: num_batches_tracked i8[] af5570
features.10.conv.0.1.: num_batches_tracked i8[] af5570
features.10.conv.1.1.: num_batches_tracked i8[] af5570
features.10.conv.3.: num_batches_tracked i8[] af5570
features.11.conv.0.1.: num_batches_tracked i8[] af5570
features.11.conv.1.1.: num_batches_tracked i8[] af5570
features.11.conv.3.: num_batches_tracked i8[] af5570
features.12.conv.0.1.: num_batches_tracked i8[] af5570
features.12.conv.1.1.: num_batches_tracked i8[] af5570
features.12.conv.3.: num_batches_tracked i8[] af5570
features.13.conv.0.1.: num_batches_tracked i8[] af5570
features.13.conv.1.1.: num_batches_tracked i8[] af5570
features.13.conv.3.: num_batches_tracked i8[] af5570
features.14.conv.0.1.: num_batches_tracked i8[] af5570
features.14.conv.1.1.: num_batches_tracked i8[] af5570
features.14.conv.3.: num_batches_tracked i8[] af5570
features.15.conv.0.1.: num_batches_tracked i8[] af5570
features.15.conv.1.1.: num_batches_tracked i8[] af5570
features.15.conv.3.: num_batches_tracked i8[] af5570
features.16.conv.0.1.: num_batches_tracked i8[] af5570
features.16.conv.1.1.: num_batches_tracked i8[] af5570
features.16.conv.3.: num_batches_tracked i8[] af5570
features.17.conv.0.1.: num_batches_tracked i8[] af5570
features.17.conv.1.1.: num_batches_tracked i8[] af5570
features.17.conv.3.: num_batches_tracked i8[] af5570
features.18.1.: num_batches_tracked i8[] af5570
features.2.conv.0.1.: num_batches_tracked i8[] af5570
features.2.conv.1.1.: num_batches_tracked i8[] af5570
features.2.conv.3.: num_batches_tracked i8[] af5570
features.3.conv.0.1.: num_batches_tracked i8[] af5570
features.3.conv.1.1.: num_batches_tracked i8[] af5570
features.3.conv.3.: num_batches_tracked i8[] af5570
features.4.conv.0.1.: num_batches_tracked i8[] af5570
features.4.conv.1.1.: num_batches_tracked i8[] af5570
features.4.conv.3.: num_batches_tracked i8[] af5570
features.5.conv.0.1.: num_batches_tracked i8[] af5570
features.5.conv.1.1.: num_batches_tracked i8[] af5570
features.5.conv.3.: num_batches_tracked i8[] af5570
features.6.conv.0.1.: num_batches_tracked i8[] af5570
features.6.conv.1.1.: num_batches_tracked i8[] af5570
features.6.conv.3.: num_batches_tracked i8[] af5570
features.7.conv.0.1.: num_batches_tracked i8[] af5570
features.7.conv.1.1.: num_batches_tracked i8[] af5570
features.7.conv.3.: num_batches_tracked i8[] af5570
features.8.conv.0.1.: num_batches_tracked i8[] af5570
features.8.conv.1.1.: num_batches_tracked i8[] af5570
features.8.conv.3.: num_batches_tracked i8[] af5570
features.9.conv.0.1.: num_batches_tracked i8[] af5570
features.9.conv.1.1.: num_batches_tracked i8[] af5570
features.9.conv.3.: num_batches_tracked i8[] af5570
---
of: mobilenet_v2 mobilenet_v2-tensorflow
classifier.1.: bias f4[5] 89e544; weight f4[5,1280] 15ab04
features.0.0.: weight f4[16,3,3,3] de1cfc
features.0.1.: bias f4[16] 96d24e; running_mean f4[16] 63e48e; running_var f4[16] 7d8d0e; weight f4[16] 1e5d19
features.1.conv.0.0.: weight f4[16,1,3,3] bac960
features.1.conv.0.1.: bias f4[16] 66f8e5; running_mean f4[16] 71b1a8; running_var f4[16] b1f974; weight f4[16] 07b22c
features.1.conv.1.: weight f4[8,16,1,1] a2cb84
features.1.conv.2.: bias f4[8] ee9ebe; running_mean f4[8] cdcb1a; running_var f4[8] 1b53e4; weight f4[8] c1834d
features.10.conv.0.0.: weight f4[144,24,1,1] d623f7
features.10.conv.0.1.: bias f4[144] c13d2c; running_mean f4[144] d701b4; running_var f4[144] 89ff7c; weight f4[144] a7534d
features.10.conv.1.0.: weight f4[144,1,3,3] 431721
features.10.conv.1.1.: bias f4[144] 56f756; running_mean f4[144] d46570; running_var f4[144] 355d1f; weight f4[144] 14f75d
features.10.conv.2.: weight f4[24,144,1,1] b7cd9c
features.10.conv.3.: bias f4[24] 90799a; running_mean f4[24] 77735a; running_var f4[24] 5fcde4; weight f4[24] 035811
features.11.conv.0.0.: weight f4[144,24,1,1] 349a93
features.11.conv.0.1.: bias f4[144] 9b96bd; running_mean f4[144] 9c0e0b; running_var f4[144] dbc2f4; weight f4[144] 473e63
features.11.conv.1.0.: weight f4[144,1,3,3] 6bdeb3
features.11.conv.1.1.: bias f4[144] bd64e3; running_mean f4[144] 0c675b; running_var f4[144] 1db10d; weight f4[144] ca4f30
features.11.conv.2.: weight f4[32,144,1,1] 532501
features.11.conv.3.: bias f4[32] c845d4; running_mean f4[32] 4b598a; running_var f4[32] 17d444; weight f4[32] 0dc781
features.12.conv.0.0.: weight f4[192,32,1,1] 650425
features.12.conv.0.1.: bias f4[192] 24c47a; running_mean f4[192] 6c1ed9; running_var f4[192] 7c8871; weight f4[192] c7253e
features.12.conv.1.0.: weight f4[192,1,3,3] 67e27f
features.12.conv.1.1.: bias f4[192] b3d93a; running_mean f4[192] f0531a; running_var f4[192] dc6256; weight f4[192] be71c2
features.12.conv.2.: weight f4[32,192,1,1] 29007a
features.12.conv.3.: bias f4[32] ffc09e; running_mean f4[32] 2c26f9; running_var f4[32] d34b22; weight f4[32] 5c81a9
features.13.conv.0.0.: weight f4[192,32,1,1] fcc139
features.13.conv.0.1.: bias f4[192] e54b69; running_mean f4[192] d7fa6e; running_var f4[192] cdd14d; weight f4[192] bf4b01
features.13.conv.1.0.: weight f4[192,1,3,3] 8be6ba
features.13.conv.1.1.: bias f4[192] 212b10; running_mean f4[192] 213651; running_var f4[192] cf0c4f; weight f4[192] 736826
features.13.conv.2.: weight f4[32,192,1,1] ee3aaf
features.13.conv.3.: bias f4[32] ee59e3; running_mean f4[32] dfd942; running_var f4[32] a84e61; weight f4[32] 42908f
features.14.conv.0.0.: weight f4[192,32,1,1] 798ff1
features.14.conv.0.1.: bias f4[192] b79444; running_mean f4[192] 277dae; running_var f4[192] bda7e5; weight f4[192] 605f18
features.14.conv.1.0.: weight f4[192,1,3,3] 0eeb8c
features.14.conv.1.1.: bias f4[192] 71aba7; running_mean f4[192] 0da5d3; running_var f4[192] 7ff686; weight f4[192] f5b007
features.14.conv.2.: weight f4[56,192,1,1] 27291a
features.14.conv.3.: bias f4[56] 91a31b; running_mean f4[56] 240aca; running_var f4[56] c70d57; weight f4[56] 951d9c
features.15.conv.0.0.: weight f4[336,56,1,1] 47aef7
features.15.conv.0.1.: bias f4[336] 47a25a; running_mean f4[336] 9870cd; running_var f4[336] 60f098; weight f4[336] 61ab57
features.15.conv.1.0.: weight f4[336,1,3,3] b987fc
features.15.conv.1.1.: bias f4[336] 9eca70; running_mean f4[336] d09b8d; running_var f4[336] 4e3497; weight f4[336] 395188
features.15.conv.2.: weight f4[56,336,1,1] 243080
features.15.conv.3.: bias f4[56] aaf8d7; running_mean f4[56] 0ea81f; running_var f4[56] b74fc5; weight f4[56] a1014b
features.16.conv.0.0.: weight f4[336,56,1,1] 2ae754
features.16.conv.0.1.: bias f4[336] 8173d7; running_mean f4[336] 147708; running_var f4[336] 9e0aec; weight f4[336] 92506d
features.16.conv.1.0.: weight f4[336,1,3,3] 6581e6
features.16.conv.1.1.: bias f4[336] 04b4da; running_mean f4[336] cad6c6; running_var f4[336] 7d1fca; weight f4[336] 2f9b62
features.16.conv.2.: weight f4[56,336,1,1] 84849d
features.16.conv.3.: bias f4[56] fe7b24; running_mean f4[56] 13deb7; running_var f4[56] 45ee18; weight f4[56] d83b05
features.17.conv.0.0.: weight f4[336,56,1,1] ab1415
features.17.conv.0.1.: bias f4[336] 29284c; running_mean f4[336] 993944; running_var f4[336] 985302; weight f4[336] 504bb2
features.17.conv.1.0.: weight f4[336,1,3,3] 49307e
features.17.conv.1.1.: bias f4[336] 2a99c1; running_mean f4[336] 515bc6; running_var f4[336] 3664c2; weight f4[336] a38c40
features.17.conv.2.: weight f4[112,336,1,1] 19c1ec
features.17.conv.3.: bias f4[112] 5938e4; running_mean f4[112] bc400e; running_var f4[112] 2c2d93; weight f4[112] c11a68
features.18.0.: weight f4[1280,112,1,1] 8f0290
features.18.1.: bias f4[1280] 2d5560; running_mean f4[1280] 3a732f; running_var f4[1280] be5899; weight f4[1280] 8973ab
features.2.conv.0.0.: weight f4[48,8,1,1] cce102
features.2.conv.0.1.: bias f4[48] d6c8b8; running_mean f4[48] e1ab8f; running_var f4[48] 397d59; weight f4[48] 989d0c
features.2.conv.1.0.: weight f4[48,1,3,3] 5a6670
features.2.conv.1.1.: bias f4[48] 612472; running_mean f4[48] df800c; running_var f4[48] b4b73e; weight f4[48] 8c1924
features.2.conv.2.: weight f4[8,48,1,1] d8f9b9
features.2.conv.3.: bias f4[8] 11f866; running_mean f4[8] 13e53c; running_var f4[8] 9c4081; weight f4[8] 137490
features.3.conv.0.0.: weight f4[48,8,1,1] 036976
features.3.conv.0.1.: bias f4[48] 3f2015; running_mean f4[48] b462ec; running_var f4[48] 180dbd; weight f4[48] f3cafd
features.3.conv.1.0.: weight f4[48,1,3,3] 784a61
features.3.conv.1.1.: bias f4[48] 73cfd9; running_mean f4[48] 333d5d; running_var f4[48] 2774ab; weight f4[48] cab79b
features.3.conv.2.: weight f4[8,48,1,1] d4e32b
features.3.conv.3.: bias f4[8] a54173; running_mean f4[8] d6e6cc; running_var f4[8] 28991e; weight f4[8] fbeefc
features.4.conv.0.0.: weight f4[48,8,1,1] 0205b0
features.4.conv.0.1.: bias f4[48] 7b34ef; running_mean f4[48] 54c531; running_var f4[48] 79751b; weight f4[48] 4f21a6
features.4.conv.1.0.: weight f4[48,1,3,3] 7e222c
features.4.conv.1.1.: bias f4[48] 33d830; running_mean f4[48] 5d4d89; running_var f4[48] e50f73; weight f4[48] e9a780
features.4.conv.2.: weight f4[16,48,1,1] 9ab434
features.4.conv.3.: bias f4[16] bdafaf; running_mean f4[16] 1ac0f6; running_var f4[16] 956134; weight f4[16] 183e52
features.5.conv.0.0.: weight f4[96,16,1,1] 4c8bf8
features.5.conv.0.1.: bias f4[96] ee075e; running_mean f4[96] ec2c35; running_var f4[96] 1d8077; weight f4[96] a08990
features.5.conv.1.0.: weight f4[96,1,3,3] f60fef
features.5.conv.1.1.: bias f4[96] 91274d; running_mean f4[96] b11066; running_var f4[96] 2b3e5b; weight f4[96] 3629a9
features.5.conv.2.: weight f4[16,96,1,1] 47a68f
features.5.conv.3.: bias f4[16] 852ff1; running_mean f4[16] 93579a; running_var f4[16] ae188a; weight f4[16] 4dd12a
features.6.conv.0.0.: weight f4[96,16,1,1] 32d93e
features.6.conv.0.1.: bias f4[96] def536; running_mean f4[96] 66178e; running_var f4[96] 5ab860; weight f4[96] ae40fc
features.6.conv.1.0.: weight f4[96,1,3,3] 78aed7
features.6.conv.1.1.: bias f4[96] 996040; running_mean f4[96] b7e6a9; running_var f4[96] 26c058; weight f4[96] d1dc32
features.6.conv.2.: weight f4[16,96,1,1] cbd804
features.6.conv.3.: bias f4[16] 28a6e3; running_mean f4[16] d7a7fb; running_var f4[16] a886f5; weight f4[16] 55e319
features.7.conv.0.0.: weight f4[96,16,1,1] a73e1a
features.7.conv.0.1.: bias f4[96] 3fa08d; running_mean f4[96] cce629; running_var f4[96] a018e1; weight f4[96] 70564c
features.7.conv.1.0.: weight f4[96,1,3,3] 94ceb0
features.7.conv.1.1.: bias f4[96] 2606fc; running_mean f4[96] d553d5; running_var f4[96] ba14c6; weight f4[96] 235355
features.7.conv.2.: weight f4[24,96,1,1] dbce82
features.7.conv.3.: bias f4[24] d16ee7; running_mean f4[24] 6e3fa5; running_var f4[24] 6d8f1d; weight f4[24] 0f45ff
features.8.conv.0.0.: weight f4[144,24,1,1] e0007f
features.8.conv.0.1.: bias f4[144] c6c685; running_mean f4[144] a2444d; running_var f4[144] e164de; weight f4[144] cdefe8
features.8.conv.1.0.: weight f4[144,1,3,3] dae718
features.8.conv.1.1.: bias f4[144] e7cbac; running_mean f4[144] 144ea8; running_var f4[144] 37af12; weight f4[144] 0b895e
features.8.conv.2.: weight f4[24,144,1,1] 6164d2
features.8.conv.3.: bias f4[24] 75ed71; running_mean f4[24] e937c4; running_var f4[24] 0cefa7; weight f4[24] 58534c
features.9.conv.0.0.: weight f4[144,24,1,1] d361d9
features.9.conv.0.1.: bias f4[144] 3f95c3; running_mean f4[144] 0e7fbd; running_var f4[144] 0f6935; weight f4[144] 292975
features.9.conv.1.0.: weight f4[144,1,3,3] 03e4e3
features.9.conv.1.1.: bias f4[144] ae65b3; running_mean f4[144] 07be33; running_var f4[144] e195e7; weight f4[144] 37d49f
features.9.conv.2.: weight f4[24,144,1,1] b2ba6f
features.9.conv.3.: bias f4[24] e8a601; running_mean f4[24] b240e7; running_var f4[24] 92c20b; weight f4[24] 9b532a
---
of: mobilenet_v2-base
features.0.0.: weight f4[8,3,3,3] cb164b
features.0.1.: bias f4[8] a883f2; running_mean f4[8] 310636; running_var f4[8] 05bee0; weight f4[8] eefbc2
features.1.conv.0.0.: weight f4[8,1,3,3] ed4734
features.1.conv.0.1.: bias f4[8] 1132ab; running_mean f4[8] 97216c; running_var f4[8] 44ae44; weight f4[8] 2c6a2f
features.1.conv.1.: weight f4[8,8,1,1] 1318e3
features.1.conv.2.: bias f4[8] 118239; running_mean f4[8] f23c34; running_var f4[8] 782426; weight f4[8] e910ab
features.10.conv.0.0.: weight f4[96,16,1,1] 8e8883
features.10.conv.0.1.: bias f4[96] a6f54f; running_mean f4[96] 43fbf1; running_var f4[96] e46033; weight f4[96] a66c2a
features.10.conv.1.0.: weight f4[96,1,3,3] a286d9
features.10.conv.1.1.: bias f4[96] 1e7ea3; running_mean f4[96] 84eebb; running_var f4[96] 27d52a; weight f4[96] 7c5889
features.10.conv.2.: weight f4[16,96,1,1] 9d0d7a
features.10.conv.3.: bias f4[16] ff60c1; running_mean f4[16] f28f69; running_var f4[16] e2c11d; weight f4[16] adef8c
features.11.conv.0.0.: weight f4[96,16,1,1] 62e6a8
features.11.conv.0.1.: bias f4[96] 10c910; running_mean f4[96] 2b41b3; running_var f4[96] 91cbc3; weight f4[96] 572139
features.11.conv.1.0.: weight f4[96,1,3,3] 82de67
features.11.conv.1.1.: bias f4[96] 3076c1; running_mean f4[96] 0bd38e; running_var f4[96] 2abb10; weight f4[96] 1b1767
features.11.conv.2.: weight f4[24,96,1,1] 44d639
features.11.conv.3.: bias f4[24] d7ae2e; running_mean f4[24] dcdf8a; running_var f4[24] 728f9e; weight f4[24] a1195c
features.12.conv.0.0.: weight f4[144,24,1,1] f56618
features.12.conv.0.1.: bias f4[144] 9f07dc; running_mean f4[144] ce030d; running_var f4[144] 9cffb6; weight f4[144] a501a7
features.12.conv.1.0.: weight f4[144,1,3,3] ac6138
features.12.conv.1.1.: bias f4[144] 3fdc24; running_mean f4[144] 202ffd; running_var f4[144] 005ebd; weight f4[144] e6e9e5
features.12.conv.2.: weight f4[24,144,1,1] bce348
features.12.conv.3.: bias f4[24] 0cb0bc; running_mean f4[24] c5eec9; running_var f4[24] b7fef3; weight f4[24] d99fcc
features.13.conv.0.0.: weight f4[144,24,1,1] bcab5e
features.13.conv.0.1.: bias f4[144] 313c9d; running_mean f4[144] d8374d; running_var f4[144] 60a601; weight f4[144] 2d5b97
features.13.conv.1.0.: weight f4[144,1,3,3] 51dac8
features.13.conv.1.1.: bias f4[144] a28503; running_mean f4[144] 487f04; running_var f4[144] 24afd1; weight f4[144] c9130e
features.13.conv.2.: weight f4[24,144,1,1] 1a7691
features.13.conv.3.: bias f4[24] db2aba; running_mean f4[24] 7169b4; running_var f4[24] f46fbc; weight f4[24] 7abf38
features.14.conv.0.0.: weight f4[144,24,1,1] 6f7fcb
features.14.conv.0.1.: bias f4[144] 3972c8; running_mean f4[144] 6c0e6f; running_var f4[144] 315285; weight f4[144] b4c592
features.14.conv.1.0.: weight f4[144,1,3,3] cee23e
features.14.conv.1.1.: bias f4[144] 2aefda; running_mean f4[144] 8b5efa; running_var f4[144] 6d43a4; weight f4[144] 911008
features.14.conv.2.: weight f4[40,144,1,1] 5954b1
features.14.conv.3.: bias f4[40] 80f93c; running_mean f4[40] 748cc9; running_var f4[40] aa38c6; weight f4[40] 0a1aed
features.15.conv.0.0.: weight f4[240,40,1,1] 4cb28b
features.15.conv.0.1.: bias f4[240] c6ce04; running_mean f4[240] 451d1b; running_var f4[240] 347462; weight f4[240] 82990f
features.15.conv.1.0.: weight f4[240,1,3,3] 71b7d3
features.15.conv.1.1.: bias f4[240] 1ae10e; running_mean f4[240] 7573ed; running_var f4[240] 44c53a; weight f4[240] 662a8e
features.15.conv.2.: weight f4[40,240,1,1] dbdc26
features.15.conv.3.: bias f4[40] 176a69; running_mean f4[40] f3eb30; running_var f4[40] d30226; weight f4[40] f628d6
features.16.conv.0.0.: weight f4[240,40,1,1] 7aef23
features.16.conv.0.1.: bias f4[240] def616; running_mean f4[240] a4657a; running_var f4[240] 52064e; weight f4[240] 316c6c
features.16.conv.1.0.: weight f4[240,1,3,3] 448179
features.16.conv.1.1.: bias f4[240] 9cd5ed; running_mean f4[240] 026c0d; running_var f4[240] e990c7; weight f4[240] 9aec38
features.16.conv.2.: weight f4[40,240,1,1] b48c21
features.16.conv.3.: bias f4[40] c484d2; running_mean f4[40] 7e09ef; running_var f4[40] 1a95b0; weight f4[40] e13e47
features.17.conv.0.0.: weight f4[240,40,1,1] 153b73
features.17.conv.0.1.: bias f4[240] 0c74c8; running_mean f4[240] 0e6869; running_var f4[240] 450d17; weight f4[240] af9c96
features.17.conv.1.0.: weight f4[240,1,3,3] 11d4d3
features.17.conv.1.1.: bias f4[240] 3804e6; running_mean f4[240] 4f8e4f; running_var f4[240] 097b1e; weight f4[240] ae6be9
features.17.conv.2.: weight f4[80,240,1,1] e62f0e
features.17.conv.3.: bias f4[80] f0d3f8; running_mean f4[80] c25431; running_var f4[80] 79a4bb; weight f4[80] e13789
features.18.0.: weight f4[1280,80,1,1] eed3d6
features.18.1.: bias f4[1280] 83c76b; running_mean f4[1280] 522f8f; running_var f4[1280] ac69fe; weight f4[1280] b438d6
features.2.conv.0.0.: weight f4[48,8,1,1] 143ad3
features.2.conv.0.1.: bias f4[48] 01eb0f; running_mean f4[48] a5bec0; running_var f4[48] 92399f; weight f4[48] d55683
features.2.conv.1.0.: weight f4[48,1,3,3] 11a148
features.2.conv.1.1.: bias f4[48] 9246c0; running_mean f4[48] 506e01; running_var f4[48] 357d5a; weight f4[48] 183563
features.2.conv.2.: weight f4[8,48,1,1] 8b3996
features.2.conv.3.: bias f4[8] 8d99fe; running_mean f4[8] 12286e; running_var f4[8] 86bc08; weight f4[8] fd877d
features.3.conv.0.0.: weight f4[48,8,1,1] 474179
features.3.conv.0.1.: bias f4[48] bc4dac; running_mean f4[48] 09f458; running_var f4[48] 74d425; weight f4[48] 4fa45e
features.3.conv.1.0.: weight f4[48,1,3,3] 5d3a13
features.3.conv.1.1.: bias f4[48] ec58b1; running_mean f4[48] a202bd; running_var f4[48] 2b3d53; weight f4[48] c48a8a
features.3.conv.2.: weight f4[8,48,1,1] 7418e2
features.3.conv.3.: bias f4[8] 7aa7b0; running_mean f4[8] 73f4f1; running_var f4[8] 838c7e; weight f4[8] ea8f49
features.4.conv.0.0.: weight f4[48,8,1,1] 3b5c86
features.4.conv.0.1.: bias f4[48] 405a1b; running_mean f4[48] 58637d; running_var f4[48] 5ff0b3; weight f4[48] 0281c0
features.4.conv.1.0.: weight f4[48,1,3,3] 56e3e3
features.4.conv.1.1.: bias f4[48] bab0bc; running_mean f4[48] cf5f98; running_var f4[48] 759698; weight f4[48] dfcd01
features.4.conv.2.: weight f4[8,48,1,1] 7fdf49
features.4.conv.3.: bias f4[8] 2f1236; running_mean f4[8] ba138a; running_var f4[8] 0a892d; weight f4[8] 92999d
features.5.conv.0.0.: weight f4[48,8,1,1] 2aec26
features.5.conv.0.1.: bias f4[48] 993dc7; running_mean f4[48] 751547; running_var f4[48] 7e7d21; weight f4[48] a64321
features.5.conv.1.0.: weight f4[48,1,3,3] a21d58
features.5.conv.1.1.: bias f4[48] 8d9f30; running_mean f4[48] 220f5f; running_var f4[48] 331c40; weight f4[48] 876426
features.5.conv.2.: weight f4[8,48,1,1] 0b724f
features.5.conv.3.: bias f4[8] 5eed41; running_mean f4[8] 8d3f95; running_var f4[8] a0b2be; weight f4[8] 327618
features.6.conv.0.0.: weight f4[48,8,1,1] a32509
features.6.conv.0.1.: bias f4[48] ca1869; running_mean f4[48] 4260b5; running_var f4[48] 3d2c7d; weight f4[48] 4fbd7a
features.6.conv.1.0.: weight f4[48,1,3,3] e586b4
features.6.conv.1.1.: bias f4[48] 51693f; running_mean f4[48] b85177; running_var f4[48] c6cc85; weight f4[48] 0b718c
features.6.conv.2.: weight f4[8,48,1,1] 10e908
features.6.conv.3.: bias f4[8] 5e9ce6; running_mean f4[8] aa8d7d; running_var f4[8] 394243; weight f4[8] bdc4aa
features.7.conv.0.0.: weight f4[48,8,1,1] 065a97
features.7.conv.0.1.: bias f4[48] dc25e8; running_mean f4[48] 69509e; running_var f4[48] 46421c; weight f4[48] 1fa8dd
features.7.conv.1.0.: weight f4[48,1,3,3] 58518a
features.7.conv.1.1.: bias f4[48] c4b32d; running_mean f4[48] 16fb85; running_var f4[48] 7e3aa6; weight f4[48] 662649
features.7.conv.2.: weight f4[16,48,1,1] 880b0a
features.7.conv.3.: bias f4[16] cd55af; running_mean f4[16] 64f9e9; running_var f4[16] 7a0c70; weight f4[16] d0924d
features.8.conv.0.0.: weight f4[96,16,1,1] a98a43
features.8.conv.0.1.: bias f4[96] 0fa63c; running_mean f4[96] bf35d7; running_var f4[96] 18ba63; weight f4[96] 28481c
features.8.conv.1.0.: weight f4[96,1,3,3] c9d43d
features.8.conv.1.1.: bias f4[96] 42e188; running_mean f4[96] 8e138d; running_var f4[96] ce4ca2; weight f4[96] 3dba48
features.8.conv.2.: weight f4[16,96,1,1] 3805ba
features.8.conv.3.: bias f4[16] 06883b; running_mean f4[16] 6120a2; running_var f4[16] 25f58e; weight f4[16] 93d6be
features.9.conv.0.0.: weight f4[96,16,1,1] 038d10
features.9.conv.0.1.: bias f4[96] bf455d; running_mean f4[96] b639a8; running_var f4[96] 73d95e; weight f4[96] 8c3012
features.9.conv.1.0.: weight f4[96,1,3,3] 4f0561
features.9.conv.1.1.: bias f4[96] ee1d81; running_mean f4[96] acf4e0; running_var f4[96] 76023d; weight f4[96] 57b630
features.9.conv.2.: weight f4[16,96,1,1] b0bf9b
features.9.conv.3.: bias f4[16] ba71e6; running_mean f4[16] ca0687; running_var f4[16] 9ee355; weight f4[16] 8d324f
