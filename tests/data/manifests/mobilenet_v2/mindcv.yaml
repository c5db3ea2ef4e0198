# Made by `make manifests FAMILY=mobilenet_v2`.
confirmed_by: mindcv 0.3.0, mindspore 2.10.0
how: The library's class took the file, with exactly its own names and shapes, and computed what transformers
  computes from the source. mindspore.load_checkpoint read the tensors. Where transformers has no such
  model, torchvision or timm took its place.
cases:
  mobilenet_v2: {head: image-classification, back: 8ddd7a, remedies: epsilon}
  mobilenet_v2-base: {head: base, back: 01266f, remedies: headless}
  mobilenet_v2-tensorflow: {head: image-classification, back: 8ddd7a, remedies: epsilon tf_padding}
---
of: mobilenet_v2 mobilenet_v2-tensorflow
classifier.1.: bias f4[5] 89e544; weight f4[5,1280] 15ab04
features.0.: weight f4[16,3,3,3] de1cfc
features.1.: beta f4[16] 96d24e; gamma f4[16] 1e5d19; moving_mean f4[16] 63e48e; moving_variance f4[16] 7d8d0e
features.10.layers.0.: weight f4[144,24,1,1] e0007f
features.10.layers.1.: beta f4[144] c6c685; gamma f4[144] cdefe8; moving_mean f4[144] a2444d; moving_variance f4[144] e164de
features.10.layers.3.: weight f4[144,1,3,3] dae718
features.10.layers.4.: beta f4[144] e7cbac; gamma f4[144] 0b895e; moving_mean f4[144] 144ea8; moving_variance f4[144] 37af12
features.10.layers.6.: weight f4[24,144,1,1] 6164d2
features.10.layers.7.: beta f4[24] 75ed71; gamma f4[24] 58534c; moving_mean f4[24] e937c4; moving_variance f4[24] 0cefa7
features.11.layers.0.: weight f4[144,24,1,1] d361d9
features.11.layers.1.: beta f4[144] 3f95c3; gamma f4[144] 292975; moving_mean f4[144] 0e7fbd; moving_variance f4[144] 0f6935
features.11.layers.3.: weight f4[144,1,3,3] 03e4e3
features.11.layers.4.: beta f4[144] ae65b3; gamma f4[144] 37d49f; moving_mean f4[144] 07be33; moving_variance f4[144] e195e7
features.11.layers.6.: weight f4[24,144,1,1] b2ba6f
features.11.layers.7.: beta f4[24] e8a601; gamma f4[24] 9b532a; moving_mean f4[24] b240e7; moving_variance f4[24] 92c20b
features.12.layers.0.: weight f4[144,24,1,1] d623f7
features.12.layers.1.: beta f4[144] c13d2c; gamma f4[144] a7534d; moving_mean f4[144] d701b4; moving_variance f4[144] 89ff7c
features.12.layers.3.: weight f4[144,1,3,3] 431721
features.12.layers.4.: beta f4[144] 56f756; gamma f4[144] 14f75d; moving_mean f4[144] d46570; moving_variance f4[144] 355d1f
features.12.layers.6.: weight f4[24,144,1,1] b7cd9c
features.12.layers.7.: beta f4[24] 90799a; gamma f4[24] 035811; moving_mean f4[24] 77735a; moving_variance f4[24] 5fcde4
features.13.layers.0.: weight f4[144,24,1,1] 349a93
features.13.layers.1.: beta f4[144] 9b96bd; gamma f4[144] 473e63; moving_mean f4[144] 9c0e0b; moving_variance f4[144] dbc2f4
features.13.layers.3.: weight f4[144,1,3,3] 6bdeb3
features.13.layers.4.: beta f4[144] bd64e3; gamma f4[144] ca4f30; moving_mean f4[144] 0c675b; moving_variance f4[144] 1db10d
features.13.layers.6.: weight f4[32,144,1,1] 532501
features.13.layers.7.: beta f4[32] c845d4; gamma f4[32] 0dc781; moving_mean f4[32] 4b598a; moving_variance f4[32] 17d444
features.14.layers.0.: weight f4[192,32,1,1] 650425
features.14.layers.1.: beta f4[192] 24c47a; gamma f4[192] c7253e; moving_mean f4[192] 6c1ed9; moving_variance f4[192] 7c8871
features.14.layers.3.: weight f4[192,1,3,3] 67e27f
features.14.layers.4.: beta f4[192] b3d93a; gamma f4[192] be71c2; moving_mean f4[192] f0531a; moving_variance f4[192] dc6256
features.14.layers.6.: weight f4[32,192,1,1] 29007a
features.14.layers.7.: beta f4[32] ffc09e; gamma f4[32] 5c81a9; moving_mean f4[32] 2c26f9; moving_variance f4[32] d34b22
features.15.layers.0.: weight f4[192,32,1,1] fcc139
features.15.layers.1.: beta f4[192] e54b69; gamma f4[192] bf4b01; moving_mean f4[192] d7fa6e; moving_variance f4[192] cdd14d
features.15.layers.3.: weight f4[192,1,3,3] 8be6ba
features.15.layers.4.: beta f4[192] 212b10; gamma f4[192] 736826; moving_mean f4[192] 213651; moving_variance f4[192] cf0c4f
features.15.layers.6.: weight f4[32,192,1,1] ee3aaf
features.15.layers.7.: beta f4[32] ee59e3; gamma f4[32] 42908f; moving_mean f4[32] dfd942; moving_variance f4[32] a84e61
features.16.layers.0.: weight f4[192,32,1,1] 798ff1
features.16.layers.1.: beta f4[192] b79444; gamma f4[192] 605f18; moving_mean f4[192] 277dae; moving_variance f4[192] bda7e5
features.16.layers.3.: weight f4[192,1,3,3] 0eeb8c
features.16.layers.4.: beta f4[192] 71aba7; gamma f4[192] f5b007; moving_mean f4[192] 0da5d3; moving_variance f4[192] 7ff686
features.16.layers.6.: weight f4[56,192,1,1] 27291a
features.16.layers.7.: beta f4[56] 91a31b; gamma f4[56] 951d9c; moving_mean f4[56] 240aca; moving_variance f4[56] c70d57
features.17.layers.0.: weight f4[336,56,1,1] 47aef7
features.17.layers.1.: beta f4[336] 47a25a; gamma f4[336] 61ab57; moving_mean f4[336] 9870cd; moving_variance f4[336] 60f098
features.17.layers.3.: weight f4[336,1,3,3] b987fc
features.17.layers.4.: beta f4[336] 9eca70; gamma f4[336] 395188; moving_mean f4[336] d09b8d; moving_variance f4[336] 4e3497
features.17.layers.6.: weight f4[56,336,1,1] 243080
features.17.layers.7.: beta f4[56] aaf8d7; gamma f4[56] a1014b; moving_mean f4[56] 0ea81f; moving_variance f4[56] b74fc5
features.18.layers.0.: weight f4[336,56,1,1] 2ae754
features.18.layers.1.: beta f4[336] 8173d7; gamma f4[336] 92506d; moving_mean f4[336] 147708; moving_variance f4[336] 9e0aec
features.18.layers.3.: weight f4[336,1,3,3] 6581e6
features.18.layers.4.: beta f4[336] 04b4da; gamma f4[336] 2f9b62; moving_mean f4[336] cad6c6; moving_variance f4[336] 7d1fca
features.18.layers.6.: weight f4[56,336,1,1] 84849d
features.18.layers.7.: beta f4[56] fe7b24; gamma f4[56] d83b05; moving_mean f4[56] 13deb7; moving_variance f4[56] 45ee18
features.19.layers.0.: weight f4[336,56,1,1] ab1415
features.19.layers.1.: beta f4[336] 29284c; gamma f4[336] 504bb2; moving_mean f4[336] 993944; moving_variance f4[336] 985302
features.19.layers.3.: weight f4[336,1,3,3] 49307e
features.19.layers.4.: beta f4[336] 2a99c1; gamma f4[336] a38c40; moving_mean f4[336] 515bc6; moving_variance f4[336] 3664c2
features.19.layers.6.: weight f4[112,336,1,1] 19c1ec
features.19.layers.7.: beta f4[112] 5938e4; gamma f4[112] c11a68; moving_mean f4[112] bc400e; moving_variance f4[112] 2c2d93
features.20.: weight f4[1280,112,1,1] 8f0290
features.21.: beta f4[1280] 2d5560; gamma f4[1280] 8973ab; moving_mean f4[1280] 3a732f; moving_variance f4[1280] be5899
features.3.layers.0.: weight f4[16,1,3,3] bac960
features.3.layers.1.: beta f4[16] 66f8e5; gamma f4[16] 07b22c; moving_mean f4[16] 71b1a8; moving_variance f4[16] b1f974
features.3.layers.3.: weight f4[8,16,1,1] a2cb84
features.3.layers.4.: beta f4[8] ee9ebe; gamma f4[8] c1834d; moving_mean f4[8] cdcb1a; moving_variance f4[8] 1b53e4
features.4.layers.0.: weight f4[48,8,1,1] cce102
features.4.layers.1.: beta f4[48] d6c8b8; gamma f4[48] 989d0c; moving_mean f4[48] e1ab8f; moving_variance f4[48] 397d59
features.4.layers.3.: weight f4[48,1,3,3] 5a6670
features.4.layers.4.: beta f4[48] 612472; gamma f4[48] 8c1924; moving_mean f4[48] df800c; moving_variance f4[48] b4b73e
features.4.layers.6.: weight f4[8,48,1,1] d8f9b9
features.4.layers.7.: beta f4[8] 11f866; gamma f4[8] 137490; moving_mean f4[8] 13e53c; moving_variance f4[8] 9c4081
features.5.layers.0.: weight f4[48,8,1,1] 036976
features.5.layers.1.: beta f4[48] 3f2015; gamma f4[48] f3cafd; moving_mean f4[48] b462ec; moving_variance f4[48] 180dbd
features.5.layers.3.: weight f4[48,1,3,3] 784a61
features.5.layers.4.: beta f4[48] 73cfd9; gamma f4[48] cab79b; moving_mean f4[48] 333d5d; moving_variance f4[48] 2774ab
features.5.layers.6.: weight f4[8,48,1,1] d4e32b
features.5.layers.7.: beta f4[8] a54173; gamma f4[8] fbeefc; moving_mean f4[8] d6e6cc; moving_variance f4[8] 28991e
features.6.layers.0.: weight f4[48,8,1,1] 0205b0
features.6.layers.1.: beta f4[48] 7b34ef; gamma f4[48] 4f21a6; moving_mean f4[48] 54c531; moving_variance f4[48] 79751b
features.6.layers.3.: weight f4[48,1,3,3] 7e222c
features.6.layers.4.: beta f4[48] 33d830; gamma f4[48] e9a780; moving_mean f4[48] 5d4d89; moving_variance f4[48] e50f73
features.6.layers.6.: weight f4[16,48,1,1] 9ab434
features.6.layers.7.: beta f4[16] bdafaf; gamma f4[16] 183e52; moving_mean f4[16] 1ac0f6; moving_variance f4[16] 956134
features.7.layers.0.: weight f4[96,16,1,1] 4c8bf8
features.7.layers.1.: beta f4[96] ee075e; gamma f4[96] a08990; moving_mean f4[96] ec2c35; moving_variance f4[96] 1d8077
features.7.layers.3.: weight f4[96,1,3,3] f60fef
features.7.layers.4.: beta f4[96] 91274d; gamma f4[96] 3629a9; moving_mean f4[96] b11066; moving_variance f4[96] 2b3e5b
features.7.layers.6.: weight f4[16,96,1,1] 47a68f
features.7.layers.7.: beta f4[16] 852ff1; gamma f4[16] 4dd12a; moving_mean f4[16] 93579a; moving_variance f4[16] ae188a
features.8.layers.0.: weight f4[96,16,1,1] 32d93e
features.8.layers.1.: beta f4[96] def536; gamma f4[96] ae40fc; moving_mean f4[96] 66178e; moving_variance f4[96] 5ab860
features.8.layers.3.: weight f4[96,1,3,3] 78aed7
features.8.layers.4.: beta f4[96] 996040; gamma f4[96] d1dc32; moving_mean f4[96] b7e6a9; moving_variance f4[96] 26c058
features.8.layers.6.: weight f4[16,96,1,1] cbd804
features.8.layers.7.: beta f4[16] 28a6e3; gamma f4[16] 55e319; moving_mean f4[16] d7a7fb; moving_variance f4[16] a886f5
features.9.layers.0.: weight f4[96,16,1,1] a73e1a
features.9.layers.1.: beta f4[96] 3fa08d; gamma f4[96] 70564c; moving_mean f4[96] cce629; moving_variance f4[96] a018e1
features.9.layers.3.: weight f4[96,1,3,3] 94ceb0
features.9.layers.4.: beta f4[96] 2606fc; gamma f4[96] 235355; moving_mean f4[96] d553d5; moving_variance f4[96] ba14c6
features.9.layers.6.: weight f4[24,96,1,1] dbce82
features.9.layers.7.: beta f4[24] d16ee7; gamma f4[24] 0f45ff; moving_mean f4[24] 6e3fa5; moving_variance f4[24] 6d8f1d
---
of: mobilenet_v2-base
features.0.: weight f4[8,3,3,3] cb164b
features.1.: beta f4[8] a883f2; gamma f4[8] eefbc2; moving_mean f4[8] 310636; moving_variance f4[8] 05bee0
features.10.layers.0.: weight f4[96,16,1,1] a98a43
features.10.layers.1.: beta f4[96] 0fa63c; gamma f4[96] 28481c; moving_mean f4[96] bf35d7; moving_variance f4[96] 18ba63
features.10.layers.3.: weight f4[96,1,3,3] c9d43d
features.10.layers.4.: beta f4[96] 42e188; gamma f4[96] 3dba48; moving_mean f4[96] 8e138d; moving_variance f4[96] ce4ca2
features.10.layers.6.: weight f4[16,96,1,1] 3805ba
features.10.layers.7.: beta f4[16] 06883b; gamma f4[16] 93d6be; moving_mean f4[16] 6120a2; moving_variance f4[16] 25f58e
features.11.layers.0.: weight f4[96,16,1,1] 038d10
features.11.layers.1.: beta f4[96] bf455d; gamma f4[96] 8c3012; moving_mean f4[96] b639a8; moving_variance f4[96] 73d95e
features.11.layers.3.: weight f4[96,1,3,3] 4f0561
features.11.layers.4.: beta f4[96] ee1d81; gamma f4[96] 57b630; moving_mean f4[96] acf4e0; moving_variance f4[96] 76023d
features.11.layers.6.: weight f4[16,96,1,1] b0bf9b
features.11.layers.7.: beta f4[16] ba71e6; gamma f4[16] 8d324f; moving_mean f4[16] ca0687; moving_variance f4[16] 9ee355
features.12.layers.0.: weight f4[96,16,1,1] 8e8883
features.12.layers.1.: beta f4[96] a6f54f; gamma f4[96] a66c2a; moving_mean f4[96] 43fbf1; moving_variance f4[96] e46033
features.12.layers.3.: weight f4[96,1,3,3] a286d9
features.12.layers.4.: beta f4[96] 1e7ea3; gamma f4[96] 7c5889; moving_mean f4[96] 84eebb; moving_variance f4[96] 27d52a
features.12.layers.6.: weight f4[16,96,1,1] 9d0d7a
features.12.layers.7.: beta f4[16] ff60c1; gamma f4[16] adef8c; moving_mean f4[16] f28f69; moving_variance f4[16] e2c11d
features.13.layers.0.: weight f4[96,16,1,1] 62e6a8
features.13.layers.1.: beta f4[96] 10c910; gamma f4[96] 572139; moving_mean f4[96] 2b41b3; moving_variance f4[96] 91cbc3
features.13.layers.3.: weight f4[96,1,3,3] 82de67
features.13.layers.4.: beta f4[96] 3076c1; gamma f4[96] 1b1767; moving_mean f4[96] 0bd38e; moving_variance f4[96] 2abb10
features.13.layers.6.: weight f4[24,96,1,1] 44d639
features.13.layers.7.: beta f4[24] d7ae2e; gamma f4[24] a1195c; moving_mean f4[24] dcdf8a; moving_variance f4[24] 728f9e
features.14.layers.0.: weight f4[144,24,1,1] f56618
features.14.layers.1.: beta f4[144] 9f07dc; gamma f4[144] a501a7; moving_mean f4[144] ce030d; moving_variance f4[144] 9cffb6
features.14.layers.3.: weight f4[144,1,3,3] ac6138
features.14.layers.4.: beta f4[144] 3fdc24; gamma f4[144] e6e9e5; moving_mean f4[144] 202ffd; moving_variance f4[144] 005ebd
features.14.layers.6.: weight f4[24,144,1,1] bce348
features.14.layers.7.: beta f4[24] 0cb0bc; gamma f4[24] d99fcc; moving_mean f4[24] c5eec9; moving_variance f4[24] b7fef3
features.15.layers.0.: weight f4[144,24,1,1] bcab5e
features.15.layers.1.: beta f4[144] 313c9d; gamma f4[144] 2d5b97; moving_mean f4[144] d8374d; moving_variance f4[144] 60a601
features.15.layers.3.: weight f4[144,1,3,3] 51dac8
features.15.layers.4.: beta f4[144] a28503; gamma f4[144] c9130e; moving_mean f4[144] 487f04; moving_variance f4[144] 24afd1
features.15.layers.6.: weight f4[24,144,1,1] 1a7691
features.15.layers.7.: beta f4[24] db2aba; gamma f4[24] 7abf38; moving_mean f4[24] 7169b4; moving_variance f4[24] f46fbc
features.16.layers.0.: weight f4[144,24,1,1] 6f7fcb
features.16.layers.1.: beta f4[144] 3972c8; gamma f4[144] b4c592; moving_mean f4[144] 6c0e6f; moving_variance f4[144] 315285
features.16.layers.3.: weight f4[144,1,3,3] cee23e
features.16.layers.4.: beta f4[144] 2aefda; gamma f4[144] 911008; moving_mean f4[144] 8b5efa; moving_variance f4[144] 6d43a4
features.16.layers.6.: weight f4[40,144,1,1] 5954b1
features.16.layers.7.: beta f4[40] 80f93c; gamma f4[40] 0a1aed; moving_mean f4[40] 748cc9; moving_variance f4[40] aa38c6
features.17.layers.0.: weight f4[240,40,1,1] 4cb28b
features.17.layers.1.: beta f4[240] c6ce04; gamma f4[240] 82990f; moving_mean f4[240] 451d1b; moving_variance f4[240] 347462
features.17.layers.3.: weight f4[240,1,3,3] 71b7d3
features.17.layers.4.: beta f4[240] 1ae10e; gamma f4[240] 662a8e; moving_mean f4[240] 7573ed; moving_variance f4[240] 44c53a
features.17.layers.6.: weight f4[40,240,1,1] dbdc26
features.17.layers.7.: beta f4[40] 176a69; gamma f4[40] f628d6; moving_mean f4[40] f3eb30; moving_variance f4[40] d30226
features.18.layers.0.: weight f4[240,40,1,1] 7aef23
features.18.layers.1.: beta f4[240] def616; gamma f4[240] 316c6c; moving_mean f4[240] a4657a; moving_variance f4[240] 52064e
features.18.layers.3.: weight f4[240,1,3,3] 448179
features.18.layers.4.: beta f4[240] 9cd5ed; gamma f4[240] 9aec38; moving_mean f4[240] 026c0d; moving_variance f4[240] e990c7
features.18.layers.6.: weight f4[40,240,1,1] b48c21
features.18.layers.7.: beta f4[40] c484d2; gamma f4[40] e13e47; moving_mean f4[40] 7e09ef; moving_variance f4[40] 1a95b0
features.19.layers.0.: weight f4[240,40,1,1] 153b73
features.19.layers.1.: beta f4[240] 0c74c8; gamma f4[240] af9c96; moving_mean f4[240] 0e6869; moving_variance f4[240] 450d17
features.19.layers.3.: weight f4[240,1,3,3] 11d4d3
features.19.layers.4.: beta f4[240] 3804e6; gamma f4[240] ae6be9; moving_mean f4[240] 4f8e4f; moving_variance f4[240] 097b1e
features.19.layers.6.: weight f4[80,240,1,1] e62f0e
features.19.layers.7.: beta f4[80] f0d3f8; gamma f4[80] e13789; moving_mean f4[80] c25431; moving_variance f4[80] 79a4bb
features.20.: weight f4[1280,80,1,1] eed3d6
features.21.: beta f4[1280] 83c76b; gamma f4[1280] b438d6; moving_mean f4[1280] 522f8f; moving_variance f4[1280] ac69fe
features.3.layers.0.: weight f4[8,1,3,3] ed4734
features.3.layers.1.: beta f4[8] 1132ab; gamma f4[8] 2c6a2f; moving_mean f4[8] 97216c; moving_variance f4[8] 44ae44
features.3.layers.3.: weight f4[8,8,1,1] 1318e3
features.3.layers.4.: beta f4[8] 118239; gamma f4[8] e910ab; moving_mean f4[8] f23c34; moving_variance f4[8] 782426
features.4.layers.0.: weight f4[48,8,1,1] 143ad3
features.4.layers.1.: beta f4[48] 01eb0f; gamma f4[48] d55683; moving_mean f4[48] a5bec0; moving_variance f4[48] 92399f
features.4.layers.3.: weight f4[48,1,3,3] 11a148
features.4.layers.4.: beta f4[48] 9246c0; gamma f4[48] 183563; moving_mean f4[48] 506e01; moving_variance f4[48] 357d5a
features.4.layers.6.: weight f4[8,48,1,1] 8b3996
features.4.layers.7.: beta f4[8] 8d99fe; gamma f4[8] fd877d; moving_mean f4[8] 12286e; moving_variance f4[8] 86bc08
features.5.layers.0.: weight f4[48,8,1,1] 474179
features.5.layers.1.: beta f4[48] bc4dac; gamma f4[48] 4fa45e; moving_mean f4[48] 09f458; moving_variance f4[48] 74d425
features.5.layers.3.: weight f4[48,1,3,3] 5d3a13
features.5.layers.4.: beta f4[48] ec58b1; gamma f4[48] c48a8a; moving_mean f4[48] a202bd; moving_variance f4[48] 2b3d53
features.5.layers.6.: weight f4[8,48,1,1] 7418e2
features.5.layers.7.: beta f4[8] 7aa7b0; gamma f4[8] ea8f49; moving_mean f4[8] 73f4f1; moving_variance f4[8] 838c7e
features.6.layers.0.: weight f4[48,8,1,1] 3b5c86
features.6.layers.1.: beta f4[48] 405a1b; gamma f4[48] 0281c0; moving_mean f4[48] 58637d; moving_variance f4[48] 5ff0b3
features.6.layers.3.: weight f4[48,1,3,3] 56e3e3
features.6.layers.4.: beta f4[48] bab0bc; gamma f4[48] dfcd01; moving_mean f4[48] cf5f98; moving_variance f4[48] 759698
features.6.layers.6.: weight f4[8,48,1,1] 7fdf49
features.6.layers.7.: beta f4[8] 2f1236; gamma f4[8] 92999d; moving_mean f4[8] ba138a; moving_variance f4[8] 0a892d
features.7.layers.0.: weight f4[48,8,1,1] 2aec26
features.7.layers.1.: beta f4[48] 993dc7; gamma f4[48] a64321; moving_mean f4[48] 751547; moving_variance f4[48] 7e7d21
features.7.layers.3.: weight f4[48,1,3,3] a21d58
features.7.layers.4.: beta f4[48] 8d9f30; gamma f4[48] 876426; moving_mean f4[48] 220f5f; moving_variance f4[48] 331c40
features.7.layers.6.: weight f4[8,48,1,1] 0b724f
features.7.layers.7.: beta f4[8] 5eed41; gamma f4[8] 327618; moving_mean f4[8] 8d3f95; moving_variance f4[8] a0b2be
features.8.layers.0.: weight f4[48,8,1,1] a32509
features.8.layers.1.: beta f4[48] ca1869; gamma f4[48] 4fbd7a; moving_mean f4[48] 4260b5; moving_variance f4[48] 3d2c7d
features.8.layers.3.: weight f4[48,1,3,3] e586b4
features.8.layers.4.: beta f4[48] 51693f; gamma f4[48] 0b718c; moving_mean f4[48] b85177; moving_variance f4[48] c6cc85
features.8.layers.6.: weight f4[8,48,1,1] 10e908
features.8.layers.7.: beta f4[8] 5e9ce6; gamma f4[8] bdc4aa; moving_mean f4[8] aa8d7d; moving_variance f4[8] 394243
features.9.layers.0.: weight f4[48,8,1,1] 065a97
features.9.layers.1.: beta f4[48] dc25e8; gamma f4[48] 1fa8dd; moving_mean f4[48] 69509e; moving_variance f4[48] 46421c
features.9.layers.3.: weight f4[48,1,3,3] 58518a
features.9.layers.4.: beta f4[48] c4b32d; gamma f4[48] 662649; moving_mean f4[48] 16fb85; moving_variance f4[48] 7e3aa6
features.9.layers.6.: weight f4[16,48,1,1] 880b0a
features.9.layers.7.: beta f4[16] cd55af; gamma f4[16] d0924d; moving_mean f4[16] 64f9e9; moving_variance f4[16] 7a0c70
