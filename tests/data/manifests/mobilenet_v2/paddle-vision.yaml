# Made by `make manifests FAMILY=mobilenet_v2`.
confirmed_by: paddlepaddle 3.3.1
how: The library's class took the file, with exactly its own names and shapes, and computed what transformers
  computes from the source. paddle.load read the tensors. Where transformers has no such model, torchvision
  or timm took its place.
cases:
  mobilenet_v2: {head: image-classification, back: 8ddd7a, remedies: epsilon}
  mobilenet_v2-base: {head: base, back: 01266f}
  mobilenet_v2-tensorflow: {head: image-classification, back: 8ddd7a, remedies: epsilon tf_padding}
---
of: mobilenet_v2 mobilenet_v2-tensorflow
classifier.1.: bias f4[5] 89e544; weight f4[1280,5] 01a0b6
features.0.0.: weight f4[16,3,3,3] de1cfc
features.0.1.: _mean f4[16] 63e48e; _variance f4[16] 7d8d0e; bias f4[16] 96d24e; weight f4[16] 1e5d19
features.1.conv.0.0.: weight f4[16,1,3,3] bac960
features.1.conv.0.1.: _mean f4[16] 71b1a8; _variance f4[16] b1f974; bias f4[16] 66f8e5; weight f4[16] 07b22c
features.1.conv.1.: weight f4[8,16,1,1] a2cb84
features.1.conv.2.: _mean f4[8] cdcb1a; _variance f4[8] 1b53e4; bias f4[8] ee9ebe; weight f4[8] c1834d
features.10.conv.0.0.: weight f4[144,24,1,1] d623f7
features.10.conv.0.1.: _mean f4[144] d701b4; _variance f4[144] 89ff7c; bias f4[144] c13d2c; weight f4[144] a7534d
features.10.conv.1.0.: weight f4[144,1,3,3] 431721
features.10.conv.1.1.: _mean f4[144] d46570; _variance f4[144] 355d1f; bias f4[144] 56f756; weight f4[144] 14f75d
features.10.conv.2.: weight f4[24,144,1,1] b7cd9c
features.10.conv.3.: _mean f4[24] 77735a; _variance f4[24] 5fcde4; bias f4[24] 90799a; weight f4[24] 035811
features.11.conv.0.0.: weight f4[144,24,1,1] 349a93
features.11.conv.0.1.: _mean f4[144] 9c0e0b; _variance f4[144] dbc2f4; bias f4[144] 9b96bd; weight f4[144] 473e63
features.11.conv.1.0.: weight f4[144,1,3,3] 6bdeb3
features.11.conv.1.1.: _mean f4[144] 0c675b; _variance f4[144] 1db10d; bias f4[144] bd64e3; weight f4[144] ca4f30
features.11.conv.2.: weight f4[32,144,1,1] 532501
features.11.conv.3.: _mean f4[32] 4b598a; _variance f4[32] 17d444; bias f4[32] c845d4; weight f4[32] 0dc781
features.12.conv.0.0.: weight f4[192,32,1,1] 650425
features.12.conv.0.1.: _mean f4[192] 6c1ed9; _variance f4[192] 7c8871; bias f4[192] 24c47a; weight f4[192] c7253e
features.12.conv.1.0.: weight f4[192,1,3,3] 67e27f
features.12.conv.1.1.: _mean f4[192] f0531a; _variance f4[192] dc6256; bias f4[192] b3d93a; weight f4[192] be71c2
features.12.conv.2.: weight f4[32,192,1,1] 29007a
features.12.conv.3.: _mean f4[32] 2c26f9; _variance f4[32] d34b22; bias f4[32] ffc09e; weight f4[32] 5c81a9
features.13.conv.0.0.: weight f4[192,32,1,1] fcc139
features.13.conv.0.1.: _mean f4[192] d7fa6e; _variance f4[192] cdd14d; bias f4[192] e54b69; weight f4[192] bf4b01
features.13.conv.1.0.: weight f4[192,1,3,3] 8be6ba
features.13.conv.1.1.: _mean f4[192] 213651; _variance f4[192] cf0c4f; bias f4[192] 212b10; weight f4[192] 736826
features.13.conv.2.: weight f4[32,192,1,1] ee3aaf
features.13.conv.3.: _mean f4[32] dfd942; _variance f4[32] a84e61; bias f4[32] ee59e3; weight f4[32] 42908f
features.14.conv.0.0.: weight f4[192,32,1,1] 798ff1
features.14.conv.0.1.: _mean f4[192] 277dae; _variance f4[192] bda7e5; bias f4[192] b79444; weight f4[192] 605f18
features.14.conv.1.0.: weight f4[192,1,3,3] 0eeb8c
features.14.conv.1.1.: _mean f4[192] 0da5d3; _variance f4[192] 7ff686; bias f4[192] 71aba7; weight f4[192] f5b007
features.14.conv.2.: weight f4[56,192,1,1] 27291a
features.14.conv.3.: _mean f4[56] 240aca; _variance f4[56] c70d57; bias f4[56] 91a31b; weight f4[56] 951d9c
features.15.conv.0.0.: weight f4[336,56,1,1] 47aef7
features.15.conv.0.1.: _mean f4[336] 9870cd; _variance f4[336] 60f098; bias f4[336] 47a25a; weight f4[336] 61ab57
features.15.conv.1.0.: weight f4[336,1,3,3] b987fc
features.15.conv.1.1.: _mean f4[336] d09b8d; _variance f4[336] 4e3497; bias f4[336] 9eca70; weight f4[336] 395188
features.15.conv.2.: weight f4[56,336,1,1] 243080
features.15.conv.3.: _mean f4[56] 0ea81f; _variance f4[56] b74fc5; bias f4[56] aaf8d7; weight f4[56] a1014b
features.16.conv.0.0.: weight f4[336,56,1,1] 2ae754
features.16.conv.0.1.: _mean f4[336] 147708; _variance f4[336] 9e0aec; bias f4[336] 8173d7; weight f4[336] 92506d
features.16.conv.1.0.: weight f4[336,1,3,3] 6581e6
features.16.conv.1.1.: _mean f4[336] cad6c6; _variance f4[336] 7d1fca; bias f4[336] 04b4da; weight f4[336] 2f9b62
features.16.conv.2.: weight f4[56,336,1,1] 84849d
features.16.conv.3.: _mean f4[56] 13deb7; _variance f4[56] 45ee18; bias f4[56] fe7b24; weight f4[56] d83b05
features.17.conv.0.0.: weight f4[336,56,1,1] ab1415
features.17.conv.0.1.: _mean f4[336] 993944; _variance f4[336] 985302; bias f4[336] 29284c; weight f4[336] 504bb2
features.17.conv.1.0.: weight f4[336,1,3,3] 49307e
features.17.conv.1.1.: _mean f4[336] 515bc6; _variance f4[336] 3664c2; bias f4[336] 2a99c1; weight f4[336] a38c40
features.17.conv.2.: weight f4[112,336,1,1] 19c1ec
features.17.conv.3.: _mean f4[112] bc400e; _variance f4[112] 2c2d93; bias f4[112] 5938e4; weight f4[112] c11a68
features.18.0.: weight f4[1280,112,1,1] 8f0290
features.18.1.: _mean f4[1280] 3a732f; _variance f4[1280] be5899; bias f4[1280] 2d5560; weight f4[1280] 8973ab
features.2.conv.0.0.: weight f4[48,8,1,1] cce102
features.2.conv.0.1.: _mean f4[48] e1ab8f; _variance f4[48] 397d59; bias f4[48] d6c8b8; weight f4[48] 989d0c
features.2.conv.1.0.: weight f4[48,1,3,3] 5a6670
features.2.conv.1.1.: _mean f4[48] df800c; _variance f4[48] b4b73e; bias f4[48] 612472; weight f4[48] 8c1924
features.2.conv.2.: weight f4[8,48,1,1] d8f9b9
features.2.conv.3.: _mean f4[8] 13e53c; _variance f4[8] 9c4081; bias f4[8] 11f866; weight f4[8] 137490
features.3.conv.0.0.: weight f4[48,8,1,1] 036976
features.3.conv.0.1.: _mean f4[48] b462ec; _variance f4[48] 180dbd; bias f4[48] 3f2015; weight f4[48] f3cafd
features.3.conv.1.0.: weight f4[48,1,3,3] 784a61
features.3.conv.1.1.: _mean f4[48] 333d5d; _variance f4[48] 2774ab; bias f4[48] 73cfd9; weight f4[48] cab79b
features.3.conv.2.: weight f4[8,48,1,1] d4e32b
features.3.conv.3.: _mean f4[8] d6e6cc; _variance f4[8] 28991e; bias f4[8] a54173; weight f4[8] fbeefc
features.4.conv.0.0.: weight f4[48,8,1,1] 0205b0
features.4.conv.0.1.: _mean f4[48] 54c531; _variance f4[48] 79751b; bias f4[48] 7b34ef; weight f4[48] 4f21a6
features.4.conv.1.0.: weight f4[48,1,3,3] 7e222c
features.4.conv.1.1.: _mean f4[48] 5d4d89; _variance f4[48] e50f73; bias f4[48] 33d830; weight f4[48] e9a780
features.4.conv.2.: weight f4[16,48,1,1] 9ab434
features.4.conv.3.: _mean f4[16] 1ac0f6; _variance f4[16] 956134; bias f4[16] bdafaf; weight f4[16] 183e52
features.5.conv.0.0.: weight f4[96,16,1,1] 4c8bf8
features.5.conv.0.1.: _mean f4[96] ec2c35; _variance f4[96] 1d8077; bias f4[96] ee075e; weight f4[96] a08990
features.5.conv.1.0.: weight f4[96,1,3,3] f60fef
features.5.conv.1.1.: _mean f4[96] b11066; _variance f4[96] 2b3e5b; bias f4[96] 91274d; weight f4[96] 3629a9
features.5.conv.2.: weight f4[16,96,1,1] 47a68f
features.5.conv.3.: _mean f4[16] 93579a; _variance f4[16] ae188a; bias f4[16] 852ff1; weight f4[16] 4dd12a
features.6.conv.0.0.: weight f4[96,16,1,1] 32d93e
features.6.conv.0.1.: _mean f4[96] 66178e; _variance f4[96] 5ab860; bias f4[96] def536; weight f4[96] ae40fc
features.6.conv.1.0.: weight f4[96,1,3,3] 78aed7
features.6.conv.1.1.: _mean f4[96] b7e6a9; _variance f4[96] 26c058; bias f4[96] 996040; weight f4[96] d1dc32
features.6.conv.2.: weight f4[16,96,1,1] cbd804
features.6.conv.3.: _mean f4[16] d7a7fb; _variance f4[16] a886f5; bias f4[16] 28a6e3; weight f4[16] 55e319
features.7.conv.0.0.: weight f4[96,16,1,1] a73e1a
features.7.conv.0.1.: _mean f4[96] cce629; _variance f4[96] a018e1; bias f4[96] 3fa08d; weight f4[96] 70564c
features.7.conv.1.0.: weight f4[96,1,3,3] 94ceb0
features.7.conv.1.1.: _mean f4[96] d553d5; _variance f4[96] ba14c6; bias f4[96] 2606fc; weight f4[96] 235355
features.7.conv.2.: weight f4[24,96,1,1] dbce82
features.7.conv.3.: _mean f4[24] 6e3fa5; _variance f4[24] 6d8f1d; bias f4[24] d16ee7; weight f4[24] 0f45ff
features.8.conv.0.0.: weight f4[144,24,1,1] e0007f
features.8.conv.0.1.: _mean f4[144] a2444d; _variance f4[144] e164de; bias f4[144] c6c685; weight f4[144] cdefe8
features.8.conv.1.0.: weight f4[144,1,3,3] dae718
features.8.conv.1.1.: _mean f4[144] 144ea8; _variance f4[144] 37af12; bias f4[144] e7cbac; weight f4[144] 0b895e
features.8.conv.2.: weight f4[24,144,1,1] 6164d2
features.8.conv.3.: _mean f4[24] e937c4; _variance f4[24] 0cefa7; bias f4[24] 75ed71; weight f4[24] 58534c
features.9.conv.0.0.: weight f4[144,24,1,1] d361d9
features.9.conv.0.1.: _mean f4[144] 0e7fbd; _variance f4[144] 0f6935; bias f4[144] 3f95c3; weight f4[144] 292975
features.9.conv.1.0.: weight f4[144,1,3,3] 03e4e3
features.9.conv.1.1.: _mean f4[144] 07be33; _variance f4[144] e195e7; bias f4[144] ae65b3; weight f4[144] 37d49f
features.9.conv.2.: weight f4[24,144,1,1] b2ba6f
features.9.conv.3.: _mean f4[24] b240e7; _variance f4[24] 92c20b; bias f4[24] e8a601; weight f4[24] 9b532a
---
of: mobilenet_v2-base
features.0.0.: weight f4[8,3,3,3] cb164b
features.0.1.: _mean f4[8] 310636; _variance f4[8] 05bee0; bias f4[8] a883f2; weight f4[8] eefbc2
features.1.conv.0.0.: weight f4[8,1,3,3] ed4734
features.1.conv.0.1.: _mean f4[8] 97216c; _variance f4[8] 44ae44; bias f4[8] 1132ab; weight f4[8] 2c6a2f
features.1.conv.1.: weight f4[8,8,1,1] 1318e3
features.1.conv.2.: _mean f4[8] f23c34; _variance f4[8] 782426; bias f4[8] 118239; weight f4[8] e910ab
features.10.conv.0.0.: weight f4[96,16,1,1] 8e8883
features.10.conv.0.1.: _mean f4[96] 43fbf1; _variance f4[96] e46033; bias f4[96] a6f54f; weight f4[96] a66c2a
features.10.conv.1.0.: weight f4[96,1,3,3] a286d9
features.10.conv.1.1.: _mean f4[96] 84eebb; _variance f4[96] 27d52a; bias f4[96] 1e7ea3; weight f4[96] 7c5889
features.10.conv.2.: weight f4[16,96,1,1] 9d0d7a
features.10.conv.3.: _mean f4[16] f28f69; _variance f4[16] e2c11d; bias f4[16] ff60c1; weight f4[16] adef8c
features.11.conv.0.0.: weight f4[96,16,1,1] 62e6a8
features.11.conv.0.1.: _mean f4[96] 2b41b3; _variance f4[96] 91cbc3; bias f4[96] 10c910; weight f4[96] 572139
features.11.conv.1.0.: weight f4[96,1,3,3] 82de67
features.11.conv.1.1.: _mean f4[96] 0bd38e; _variance f4[96] 2abb10; bias f4[96] 3076c1; weight f4[96] 1b1767
features.11.conv.2.: weight f4[24,96,1,1] 44d639
features.11.conv.3.: _mean f4[24] dcdf8a; _variance f4[24] 728f9e; bias f4[24] d7ae2e; weight f4[24] a1195c
features.12.conv.0.0.: weight f4[144,24,1,1] f56618
features.12.conv.0.1.: _mean f4[144] ce030d; _variance f4[144] 9cffb6; bias f4[144] 9f07dc; weight f4[144] a501a7
features.12.conv.1.0.: weight f4[144,1,3,3] ac6138
features.12.conv.1.1.: _mean f4[144] 202ffd; _variance f4[144] 005ebd; bias f4[144] 3fdc24; weight f4[144] e6e9e5
features.12.conv.2.: weight f4[24,144,1,1] bce348
features.12.conv.3.: _mean f4[24] c5eec9; _variance f4[24] b7fef3; bias f4[24] 0cb0bc; weight f4[24] d99fcc
features.13.conv.0.0.: weight f4[144,24,1,1] bcab5e
features.13.conv.0.1.: _mean f4[144] d8374d; _variance f4[144] 60a601; bias f4[144] 313c9d; weight f4[144] 2d5b97
features.13.conv.1.0.: weight f4[144,1,3,3] 51dac8
features.13.conv.1.1.: _mean f4[144] 487f04; _variance f4[144] 24afd1; bias f4[144] a28503; weight f4[144] c9130e
features.13.conv.2.: weight f4[24,144,1,1] 1a7691
features.13.conv.3.: _mean f4[24] 7169b4; _variance f4[24] f46fbc; bias f4[24] db2aba; weight f4[24] 7abf38
features.14.conv.0.0.: weight f4[144,24,1,1] 6f7fcb
features.14.conv.0.1.: _mean f4[144] 6c0e6f; _variance f4[144] 315285; bias f4[144] 3972c8; weight f4[144] b4c592
features.14.conv.1.0.: weight f4[144,1,3,3] cee23e
features.14.conv.1.1.: _mean f4[144] 8b5efa; _variance f4[144] 6d43a4; bias f4[144] 2aefda; weight f4[144] 911008
features.14.conv.2.: weight f4[40,144,1,1] 5954b1
features.14.conv.3.: _mean f4[40] 748cc9; _variance f4[40] aa38c6; bias f4[40] 80f93c; weight f4[40] 0a1aed
features.15.conv.0.0.: weight f4[240,40,1,1] 4cb28b
features.15.conv.0.1.: _mean f4[240] 451d1b; _variance f4[240] 347462; bias f4[240] c6ce04; weight f4[240] 82990f
features.15.conv.1.0.: weight f4[240,1,3,3] 71b7d3
features.15.conv.1.1.: _mean f4[240] 7573ed; _variance f4[240] 44c53a; bias f4[240] 1ae10e; weight f4[240] 662a8e
features.15.conv.2.: weight f4[40,240,1,1] dbdc26
features.15.conv.3.: _mean f4[40] f3eb30; _variance f4[40] d30226; bias f4[40] 176a69; weight f4[40] f628d6
features.16.conv.0.0.: weight f4[240,40,1,1] 7aef23
features.16.conv.0.1.: _mean f4[240] a4657a; _variance f4[240] 52064e; bias f4[240] def616; weight f4[240] 316c6c
features.16.conv.1.0.: weight f4[240,1,3,3] 448179
features.16.conv.1.1.: _mean f4[240] 026c0d; _variance f4[240] e990c7; bias f4[240] 9cd5ed; weight f4[240] 9aec38
features.16.conv.2.: weight f4[40,240,1,1] b48c21
features.16.conv.3.: _mean f4[40] 7e09ef; _variance f4[40] 1a95b0; bias f4[40] c484d2; weight f4[40] e13e47
features.17.conv.0.0.: weight f4[240,40,1,1] 153b73
features.17.conv.0.1.: _mean f4[240] 0e6869; _variance f4[240] 450d17; bias f4[240] 0c74c8; weight f4[240] af9c96
features.17.conv.1.0.: weight f4[240,1,3,3] 11d4d3
features.17.conv.1.1.: _mean f4[240] 4f8e4f; _variance f4[240] 097b1e; bias f4[240] 3804e6; weight f4[240] ae6be9
features.17.conv.2.: weight f4[80,240,1,1] e62f0e
features.17.conv.3.: _mean f4[80] c25431; _variance f4[80] 79a4bb; bias f4[80] f0d3f8; weight f4[80] e13789
features.18.0.: weight f4[1280,80,1,1] eed3d6
features.18.1.: _mean f4[1280] 522f8f; _variance f4[1280] ac69fe; bias f4[1280] 83c76b; weight f4[1280] b438d6
features.2.conv.0.0.: weight f4[48,8,1,1] 143ad3
features.2.conv.0.1.: _mean f4[48] a5bec0; _variance f4[48] 92399f; bias f4[48] 01eb0f; weight f4[48] d55683
features.2.conv.1.0.: weight f4[48,1,3,3] 11a148
features.2.conv.1.1.: _mean f4[48] 506e01; _variance f4[48] 357d5a; bias f4[48] 9246c0; weight f4[48] 183563
features.2.conv.2.: weight f4[8,48,1,1] 8b3996
features.2.conv.3.: _mean f4[8] 12286e; _variance f4[8] 86bc08; bias f4[8] 8d99fe; weight f4[8] fd877d
features.3.conv.0.0.: weight f4[48,8,1,1] 474179
features.3.conv.0.1.: _mean f4[48] 09f458; _variance f4[48] 74d425; bias f4[48] bc4dac; weight f4[48] 4fa45e
features.3.conv.1.0.: weight f4[48,1,3,3] 5d3a13
features.3.conv.1.1.: _mean f4[48] a202bd; _variance f4[48] 2b3d53; bias f4[48] ec58b1; weight f4[48] c48a8a
features.3.conv.2.: weight f4[8,48,1,1] 7418e2
features.3.conv.3.: _mean f4[8] 73f4f1; _variance f4[8] 838c7e; bias f4[8] 7aa7b0; weight f4[8] ea8f49
features.4.conv.0.0.: weight f4[48,8,1,1] 3b5c86
features.4.conv.0.1.: _mean f4[48] 58637d; _variance f4[48] 5ff0b3; bias f4[48] 405a1b; weight f4[48] 0281c0
features.4.conv.1.0.: weight f4[48,1,3,3] 56e3e3
features.4.conv.1.1.: _mean f4[48] cf5f98; _variance f4[48] 759698; bias f4[48] bab0bc; weight f4[48] dfcd01
features.4.conv.2.: weight f4[8,48,1,1] 7fdf49
features.4.conv.3.: _mean f4[8] ba138a; _variance f4[8] 0a892d; bias f4[8] 2f1236; weight f4[8] 92999d
features.5.conv.0.0.: weight f4[48,8,1,1] 2aec26
features.5.conv.0.1.: _mean f4[48] 751547; _variance f4[48] 7e7d21; bias f4[48] 993dc7; weight f4[48] a64321
features.5.conv.1.0.: weight f4[48,1,3,3] a21d58
features.5.conv.1.1.: _mean f4[48] 220f5f; _variance f4[48] 331c40; bias f4[48] 8d9f30; weight f4[48] 876426
features.5.conv.2.: weight f4[8,48,1,1] 0b724f
features.5.conv.3.: _mean f4[8] 8d3f95; _variance f4[8] a0b2be; bias f4[8] 5eed41; weight f4[8] 327618
features.6.conv.0.0.: weight f4[48,8,1,1] a32509
features.6.conv.0.1.: _mean f4[48] 4260b5; _variance f4[48] 3d2c7d; bias f4[48] ca1869; weight f4[48] 4fbd7a
features.6.conv.1.0.: weight f4[48,1,3,3] e586b4
features.6.conv.1.1.: _mean f4[48] b85177; _variance f4[48] c6cc85; bias f4[48] 51693f; weight f4[48] 0b718c
features.6.conv.2.: weight f4[8,48,1,1] 10e908
features.6.conv.3.: _mean f4[8] aa8d7d; _variance f4[8] 394243; bias f4[8] 5e9ce6; weight f4[8] bdc4aa
features.7.conv.0.0.: weight f4[48,8,1,1] 065a97
features.7.conv.0.1.: _mean f4[48] 69509e; _variance f4[48] 46421c; bias f4[48] dc25e8; weight f4[48] 1fa8dd
features.7.conv.1.0.: weight f4[48,1,3,3] 58518a
features.7.conv.1.1.: _mean f4[48] 16fb85; _variance f4[48] 7e3aa6; bias f4[48] c4b32d; weight f4[48] 662649
features.7.conv.2.: weight f4[16,48,1,1] 880b0a
features.7.conv.3.: _mean f4[16] 64f9e9; _variance f4[16] 7a0c70; bias f4[16] cd55af; weight f4[16] d0924d
features.8.conv.0.0.: weight f4[96,16,1,1] a98a43
features.8.conv.0.1.: _mean f4[96] bf35d7; _variance f4[96] 18ba63; bias f4[96] 0fa63c; weight f4[96] 28481c
features.8.conv.1.0.: weight f4[96,1,3,3] c9d43d
features.8.conv.1.1.: _mean f4[96] 8e138d; _variance f4[96] ce4ca2; bias f4[96] 42e188; weight f4[96] 3dba48
features.8.conv.2.: weight f4[16,96,1,1] 3805ba
features.8.conv.3.: _mean f4[16] 6120a2; _variance f4[16] 25f58e; bias f4[16] 06883b; weight f4[16] 93d6be
features.9.conv.0.0.: weight f4[96,16,1,1] 038d10
features.9.conv.0.1.: _mean f4[96] b639a8; _variance f4[96] 73d95e; bias f4[96] bf455d; weight f4[96] 8c3012
features.9.conv.1.0.: weight f4[96,1,3,3] 4f0561
features.9.conv.1.1.: _mean f4[96] acf4e0; _variance f4[96] 76023d; bias f4[96] ee1d81; weight f4[96] 57b630
features.9.conv.2.: weight f4[16,96,1,1] b0bf9b
features.9.conv.3.: _mean f4[16] ca0687; _variance f4[16] 9ee355; bias f4[16] ba71e6; weight f4[16] 8d324f
