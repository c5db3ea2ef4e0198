# Made by `make manifests FAMILY=mobilenet_v2`.
confirmed_by: keras 3.15.1
how: The library's class took the file, with exactly its own names and shapes, and computed what transformers
  computes from the source. h5py, which Keras loads with, read the tensors. Where transformers has no
  such model, torchvision or timm took its place.
cases:
  mobilenet_v2: {head: image-classification, back: 8ddd7a, remedies: epsilon tf_padding}
  mobilenet_v2-base: {head: base, back: 01266f, remedies: epsilon tf_padding}
  mobilenet_v2-tensorflow: {head: image-classification, back: 8ddd7a}
---
of: mobilenet_v2 mobilenet_v2-tensorflow
layers/batch_normalization/vars/: 0 f4[16] 1e5d19; 1 f4[16] 96d24e; 2 f4[16] 63e48e; 3 f4[16] 7d8d0e
layers/batch_normalization_1/vars/: 0 f4[16] 07b22c; 1 f4[16] 66f8e5; 2 f4[16] 71b1a8; 3 f4[16] b1f974
layers/batch_normalization_10/vars/: 0 f4[48] e9a780; 1 f4[48] 33d830; 2 f4[48] 5d4d89; 3 f4[48] e50f73
layers/batch_normalization_11/vars/: 0 f4[16] 183e52; 1 f4[16] bdafaf; 2 f4[16] 1ac0f6; 3 f4[16] 956134
layers/batch_normalization_12/vars/: 0 f4[96] a08990; 1 f4[96] ee075e; 2 f4[96] ec2c35; 3 f4[96] 1d8077
layers/batch_normalization_13/vars/: 0 f4[96] 3629a9; 1 f4[96] 91274d; 2 f4[96] b11066; 3 f4[96] 2b3e5b
layers/batch_normalization_14/vars/: 0 f4[16] 4dd12a; 1 f4[16] 852ff1; 2 f4[16] 93579a; 3 f4[16] ae188a
layers/batch_normalization_15/vars/: 0 f4[96] ae40fc; 1 f4[96] def536; 2 f4[96] 66178e; 3 f4[96] 5ab860
layers/batch_normalization_16/vars/: 0 f4[96] d1dc32; 1 f4[96] 996040; 2 f4[96] b7e6a9; 3 f4[96] 26c058
layers/batch_normalization_17/vars/: 0 f4[16] 55e319; 1 f4[16] 28a6e3; 2 f4[16] d7a7fb; 3 f4[16] a886f5
layers/batch_normalization_18/vars/: 0 f4[96] 70564c; 1 f4[96] 3fa08d; 2 f4[96] cce629; 3 f4[96] a018e1
layers/batch_normalization_19/vars/: 0 f4[96] 235355; 1 f4[96] 2606fc; 2 f4[96] d553d5; 3 f4[96] ba14c6
layers/batch_normalization_2/vars/: 0 f4[8] c1834d; 1 f4[8] ee9ebe; 2 f4[8] cdcb1a; 3 f4[8] 1b53e4
layers/batch_normalization_20/vars/: 0 f4[24] 0f45ff; 1 f4[24] d16ee7; 2 f4[24] 6e3fa5; 3 f4[24] 6d8f1d
layers/batch_normalization_21/vars/: 0 f4[144] cdefe8; 1 f4[144] c6c685; 2 f4[144] a2444d; 3 f4[144] e164de
layers/batch_normalization_22/vars/: 0 f4[144] 0b895e; 1 f4[144] e7cbac; 2 f4[144] 144ea8; 3 f4[144] 37af12
layers/batch_normalization_23/vars/: 0 f4[24] 58534c; 1 f4[24] 75ed71; 2 f4[24] e937c4; 3 f4[24] 0cefa7
layers/batch_normalization_24/vars/: 0 f4[144] 292975; 1 f4[144] 3f95c3; 2 f4[144] 0e7fbd; 3 f4[144] 0f6935
layers/batch_normalization_25/vars/: 0 f4[144] 37d49f; 1 f4[144] ae65b3; 2 f4[144] 07be33; 3 f4[144] e195e7
layers/batch_normalization_26/vars/: 0 f4[24] 9b532a; 1 f4[24] e8a601; 2 f4[24] b240e7; 3 f4[24] 92c20b
layers/batch_normalization_27/vars/: 0 f4[144] a7534d; 1 f4[144] c13d2c; 2 f4[144] d701b4; 3 f4[144] 89ff7c
layers/batch_normalization_28/vars/: 0 f4[144] 14f75d; 1 f4[144] 56f756; 2 f4[144] d46570; 3 f4[144] 355d1f
layers/batch_normalization_29/vars/: 0 f4[24] 035811; 1 f4[24] 90799a; 2 f4[24] 77735a; 3 f4[24] 5fcde4
layers/batch_normalization_3/vars/: 0 f4[48] 989d0c; 1 f4[48] d6c8b8; 2 f4[48] e1ab8f; 3 f4[48] 397d59
layers/batch_normalization_30/vars/: 0 f4[144] 473e63; 1 f4[144] 9b96bd; 2 f4[144] 9c0e0b; 3 f4[144] dbc2f4
layers/batch_normalization_31/vars/: 0 f4[144] ca4f30; 1 f4[144] bd64e3; 2 f4[144] 0c675b; 3 f4[144] 1db10d
layers/batch_normalization_32/vars/: 0 f4[32] 0dc781; 1 f4[32] c845d4; 2 f4[32] 4b598a; 3 f4[32] 17d444
layers/batch_normalization_33/vars/: 0 f4[192] c7253e; 1 f4[192] 24c47a; 2 f4[192] 6c1ed9; 3 f4[192] 7c8871
layers/batch_normalization_34/vars/: 0 f4[192] be71c2; 1 f4[192] b3d93a; 2 f4[192] f0531a; 3 f4[192] dc6256
layers/batch_normalization_35/vars/: 0 f4[32] 5c81a9; 1 f4[32] ffc09e; 2 f4[32] 2c26f9; 3 f4[32] d34b22
layers/batch_normalization_36/vars/: 0 f4[192] bf4b01; 1 f4[192] e54b69; 2 f4[192] d7fa6e; 3 f4[192] cdd14d
layers/batch_normalization_37/vars/: 0 f4[192] 736826; 1 f4[192] 212b10; 2 f4[192] 213651; 3 f4[192] cf0c4f
layers/batch_normalization_38/vars/: 0 f4[32] 42908f; 1 f4[32] ee59e3; 2 f4[32] dfd942; 3 f4[32] a84e61
layers/batch_normalization_39/vars/: 0 f4[192] 605f18; 1 f4[192] b79444; 2 f4[192] 277dae; 3 f4[192] bda7e5
layers/batch_normalization_4/vars/: 0 f4[48] 8c1924; 1 f4[48] 612472; 2 f4[48] df800c; 3 f4[48] b4b73e
layers/batch_normalization_40/vars/: 0 f4[192] f5b007; 1 f4[192] 71aba7; 2 f4[192] 0da5d3; 3 f4[192] 7ff686
layers/batch_normalization_41/vars/: 0 f4[56] 951d9c; 1 f4[56] 91a31b; 2 f4[56] 240aca; 3 f4[56] c70d57
layers/batch_normalization_42/vars/: 0 f4[336] 61ab57; 1 f4[336] 47a25a; 2 f4[336] 9870cd; 3 f4[336] 60f098
layers/batch_normalization_43/vars/: 0 f4[336] 395188; 1 f4[336] 9eca70; 2 f4[336] d09b8d; 3 f4[336] 4e3497
layers/batch_normalization_44/vars/: 0 f4[56] a1014b; 1 f4[56] aaf8d7; 2 f4[56] 0ea81f; 3 f4[56] b74fc5
layers/batch_normalization_45/vars/: 0 f4[336] 92506d; 1 f4[336] 8173d7; 2 f4[336] 147708; 3 f4[336] 9e0aec
layers/batch_normalization_46/vars/: 0 f4[336] 2f9b62; 1 f4[336] 04b4da; 2 f4[336] cad6c6; 3 f4[336] 7d1fca
layers/batch_normalization_47/vars/: 0 f4[56] d83b05; 1 f4[56] fe7b24; 2 f4[56] 13deb7; 3 f4[56] 45ee18
layers/batch_normalization_48/vars/: 0 f4[336] 504bb2; 1 f4[336] 29284c; 2 f4[336] 993944; 3 f4[336] 985302
layers/batch_normalization_49/vars/: 0 f4[336] a38c40; 1 f4[336] 2a99c1; 2 f4[336] 515bc6; 3 f4[336] 3664c2
layers/batch_normalization_5/vars/: 0 f4[8] 137490; 1 f4[8] 11f866; 2 f4[8] 13e53c; 3 f4[8] 9c4081
layers/batch_normalization_50/vars/: 0 f4[112] c11a68; 1 f4[112] 5938e4; 2 f4[112] bc400e; 3 f4[112] 2c2d93
layers/batch_normalization_51/vars/: 0 f4[1280] 8973ab; 1 f4[1280] 2d5560; 2 f4[1280] 3a732f; 3 f4[1280] be5899
layers/batch_normalization_6/vars/: 0 f4[48] f3cafd; 1 f4[48] 3f2015; 2 f4[48] b462ec; 3 f4[48] 180dbd
layers/batch_normalization_7/vars/: 0 f4[48] cab79b; 1 f4[48] 73cfd9; 2 f4[48] 333d5d; 3 f4[48] 2774ab
layers/batch_normalization_8/vars/: 0 f4[8] fbeefc; 1 f4[8] a54173; 2 f4[8] d6e6cc; 3 f4[8] 28991e
layers/batch_normalization_9/vars/: 0 f4[48] 4f21a6; 1 f4[48] 7b34ef; 2 f4[48] 54c531; 3 f4[48] 79751b
layers/conv2d/vars/: 0 f4[3,3,3,16] 4ec4cb
layers/conv2d_1/vars/: 0 f4[1,1,16,8] 8b0117
layers/conv2d_10/vars/: 0 f4[1,1,16,96] a2e4e7
layers/conv2d_11/vars/: 0 f4[1,1,96,16] 8f248e
layers/conv2d_12/vars/: 0 f4[1,1,16,96] f2503f
layers/conv2d_13/vars/: 0 f4[1,1,96,24] ce8b7c
layers/conv2d_14/vars/: 0 f4[1,1,24,144] 1f2a39
layers/conv2d_15/vars/: 0 f4[1,1,144,24] 0995c5
layers/conv2d_16/vars/: 0 f4[1,1,24,144] 802044
layers/conv2d_17/vars/: 0 f4[1,1,144,24] e89631
layers/conv2d_18/vars/: 0 f4[1,1,24,144] 104665
layers/conv2d_19/vars/: 0 f4[1,1,144,24] bdc5bd
layers/conv2d_2/vars/: 0 f4[1,1,8,48] 2d4380
layers/conv2d_20/vars/: 0 f4[1,1,24,144] ef9e76
layers/conv2d_21/vars/: 0 f4[1,1,144,32] aec84f
layers/conv2d_22/vars/: 0 f4[1,1,32,192] 0e770f
layers/conv2d_23/vars/: 0 f4[1,1,192,32] e957b0
layers/conv2d_24/vars/: 0 f4[1,1,32,192] 84b008
layers/conv2d_25/vars/: 0 f4[1,1,192,32] aaf2ec
layers/conv2d_26/vars/: 0 f4[1,1,32,192] 20af75
layers/conv2d_27/vars/: 0 f4[1,1,192,56] 38db37
layers/conv2d_28/vars/: 0 f4[1,1,56,336] 509961
layers/conv2d_29/vars/: 0 f4[1,1,336,56] 8776ee
layers/conv2d_3/vars/: 0 f4[1,1,48,8] 79b754
layers/conv2d_30/vars/: 0 f4[1,1,56,336] febc30
layers/conv2d_31/vars/: 0 f4[1,1,336,56] ecd00e
layers/conv2d_32/vars/: 0 f4[1,1,56,336] f96572
layers/conv2d_33/vars/: 0 f4[1,1,336,112] b4888c
layers/conv2d_34/vars/: 0 f4[1,1,112,1280] f8339c
layers/conv2d_4/vars/: 0 f4[1,1,8,48] c65e59
layers/conv2d_5/vars/: 0 f4[1,1,48,8] 7cc028
layers/conv2d_6/vars/: 0 f4[1,1,8,48] 47e6f8
layers/conv2d_7/vars/: 0 f4[1,1,48,16] 96fb9e
layers/conv2d_8/vars/: 0 f4[1,1,16,96] 555efd
layers/conv2d_9/vars/: 0 f4[1,1,96,16] 4271a2
layers/dense/vars/: 0 f4[1280,5] 01a0b6; 1 f4[5] 89e544
layers/depthwise_conv2d/vars/: 0 f4[3,3,16,1] 4e2f6e
layers/depthwise_conv2d_1/vars/: 0 f4[3,3,48,1] ce34ad
layers/depthwise_conv2d_10/vars/: 0 f4[3,3,144,1] 318a94
layers/depthwise_conv2d_11/vars/: 0 f4[3,3,192,1] c1cab1
layers/depthwise_conv2d_12/vars/: 0 f4[3,3,192,1] d67f13
layers/depthwise_conv2d_13/vars/: 0 f4[3,3,192,1] 67da31
layers/depthwise_conv2d_14/vars/: 0 f4[3,3,336,1] 40142f
layers/depthwise_conv2d_15/vars/: 0 f4[3,3,336,1] c868bb
layers/depthwise_conv2d_16/vars/: 0 f4[3,3,336,1] 5eba8e
layers/depthwise_conv2d_2/vars/: 0 f4[3,3,48,1] 2c52d5
layers/depthwise_conv2d_3/vars/: 0 f4[3,3,48,1] e6a0a0
layers/depthwise_conv2d_4/vars/: 0 f4[3,3,96,1] 2cfda5
layers/depthwise_conv2d_5/vars/: 0 f4[3,3,96,1] 920d87
layers/depthwise_conv2d_6/vars/: 0 f4[3,3,96,1] f2ae30
layers/depthwise_conv2d_7/vars/: 0 f4[3,3,144,1] 7c8e0d
layers/depthwise_conv2d_8/vars/: 0 f4[3,3,144,1] 0fce27
layers/depthwise_conv2d_9/vars/: 0 f4[3,3,144,1] e30a5b
---
of: mobilenet_v2-base
layers/batch_normalization/vars/: 0 f4[8] eefbc2; 1 f4[8] a883f2; 2 f4[8] 310636; 3 f4[8] 05bee0
layers/batch_normalization_1/vars/: 0 f4[8] 2c6a2f; 1 f4[8] 1132ab; 2 f4[8] 97216c; 3 f4[8] 44ae44
layers/batch_normalization_10/vars/: 0 f4[48] dfcd01; 1 f4[48] bab0bc; 2 f4[48] cf5f98; 3 f4[48] 759698
layers/batch_normalization_11/vars/: 0 f4[8] 92999d; 1 f4[8] 2f1236; 2 f4[8] ba138a; 3 f4[8] 0a892d
layers/batch_normalization_12/vars/: 0 f4[48] a64321; 1 f4[48] 993dc7; 2 f4[48] 751547; 3 f4[48] 7e7d21
layers/batch_normalization_13/vars/: 0 f4[48] 876426; 1 f4[48] 8d9f30; 2 f4[48] 220f5f; 3 f4[48] 331c40
layers/batch_normalization_14/vars/: 0 f4[8] 327618; 1 f4[8] 5eed41; 2 f4[8] 8d3f95; 3 f4[8] a0b2be
layers/batch_normalization_15/vars/: 0 f4[48] 4fbd7a; 1 f4[48] ca1869; 2 f4[48] 4260b5; 3 f4[48] 3d2c7d
layers/batch_normalization_16/vars/: 0 f4[48] 0b718c; 1 f4[48] 51693f; 2 f4[48] b85177; 3 f4[48] c6cc85
layers/batch_normalization_17/vars/: 0 f4[8] bdc4aa; 1 f4[8] 5e9ce6; 2 f4[8] aa8d7d; 3 f4[8] 394243
layers/batch_normalization_18/vars/: 0 f4[48] 1fa8dd; 1 f4[48] dc25e8; 2 f4[48] 69509e; 3 f4[48] 46421c
layers/batch_normalization_19/vars/: 0 f4[48] 662649; 1 f4[48] c4b32d; 2 f4[48] 16fb85; 3 f4[48] 7e3aa6
layers/batch_normalization_2/vars/: 0 f4[8] e910ab; 1 f4[8] 118239; 2 f4[8] f23c34; 3 f4[8] 782426
layers/batch_normalization_20/vars/: 0 f4[16] d0924d; 1 f4[16] cd55af; 2 f4[16] 64f9e9; 3 f4[16] 7a0c70
layers/batch_normalization_21/vars/: 0 f4[96] 28481c; 1 f4[96] 0fa63c; 2 f4[96] bf35d7; 3 f4[96] 18ba63
layers/batch_normalization_22/vars/: 0 f4[96] 3dba48; 1 f4[96] 42e188; 2 f4[96] 8e138d; 3 f4[96] ce4ca2
layers/batch_normalization_23/vars/: 0 f4[16] 93d6be; 1 f4[16] 06883b; 2 f4[16] 6120a2; 3 f4[16] 25f58e
layers/batch_normalization_24/vars/: 0 f4[96] 8c3012; 1 f4[96] bf455d; 2 f4[96] b639a8; 3 f4[96] 73d95e
layers/batch_normalization_25/vars/: 0 f4[96] 57b630; 1 f4[96] ee1d81; 2 f4[96] acf4e0; 3 f4[96] 76023d
layers/batch_normalization_26/vars/: 0 f4[16] 8d324f; 1 f4[16] ba71e6; 2 f4[16] ca0687; 3 f4[16] 9ee355
layers/batch_normalization_27/vars/: 0 f4[96] a66c2a; 1 f4[96] a6f54f; 2 f4[96] 43fbf1; 3 f4[96] e46033
layers/batch_normalization_28/vars/: 0 f4[96] 7c5889; 1 f4[96] 1e7ea3; 2 f4[96] 84eebb; 3 f4[96] 27d52a
layers/batch_normalization_29/vars/: 0 f4[16] adef8c; 1 f4[16] ff60c1; 2 f4[16] f28f69; 3 f4[16] e2c11d
layers/batch_normalization_3/vars/: 0 f4[48] d55683; 1 f4[48] 01eb0f; 2 f4[48] a5bec0; 3 f4[48] 92399f
layers/batch_normalization_30/vars/: 0 f4[96] 572139; 1 f4[96] 10c910; 2 f4[96] 2b41b3; 3 f4[96] 91cbc3
layers/batch_normalization_31/vars/: 0 f4[96] 1b1767; 1 f4[96] 3076c1; 2 f4[96] 0bd38e; 3 f4[96] 2abb10
layers/batch_normalization_32/vars/: 0 f4[24] a1195c; 1 f4[24] d7ae2e; 2 f4[24] dcdf8a; 3 f4[24] 728f9e
layers/batch_normalization_33/vars/: 0 f4[144] a501a7; 1 f4[144] 9f07dc; 2 f4[144] ce030d; 3 f4[144] 9cffb6
layers/batch_normalization_34/vars/: 0 f4[144] e6e9e5; 1 f4[144] 3fdc24; 2 f4[144] 202ffd; 3 f4[144] 005ebd
layers/batch_normalization_35/vars/: 0 f4[24] d99fcc; 1 f4[24] 0cb0bc; 2 f4[24] c5eec9; 3 f4[24] b7fef3
layers/batch_normalization_36/vars/: 0 f4[144] 2d5b97; 1 f4[144] 313c9d; 2 f4[144] d8374d; 3 f4[144] 60a601
layers/batch_normalization_37/vars/: 0 f4[144] c9130e; 1 f4[144] a28503; 2 f4[144] 487f04; 3 f4[144] 24afd1
layers/batch_normalization_38/vars/: 0 f4[24] 7abf38; 1 f4[24] db2aba; 2 f4[24] 7169b4; 3 f4[24] f46fbc
layers/batch_normalization_39/vars/: 0 f4[144] b4c592; 1 f4[144] 3972c8; 2 f4[144] 6c0e6f; 3 f4[144] 315285
layers/batch_normalization_4/vars/: 0 f4[48] 183563; 1 f4[48] 9246c0; 2 f4[48] 506e01; 3 f4[48] 357d5a
layers/batch_normalization_40/vars/: 0 f4[144] 911008; 1 f4[144] 2aefda; 2 f4[144] 8b5efa; 3 f4[144] 6d43a4
layers/batch_normalization_41/vars/: 0 f4[40] 0a1aed; 1 f4[40] 80f93c; 2 f4[40] 748cc9; 3 f4[40] aa38c6
layers/batch_normalization_42/vars/: 0 f4[240] 82990f; 1 f4[240] c6ce04; 2 f4[240] 451d1b; 3 f4[240] 347462
layers/batch_normalization_43/vars/: 0 f4[240] 662a8e; 1 f4[240] 1ae10e; 2 f4[240] 7573ed; 3 f4[240] 44c53a
layers/batch_normalization_44/vars/: 0 f4[40] f628d6; 1 f4[40] 176a69; 2 f4[40] f3eb30; 3 f4[40] d30226
layers/batch_normalization_45/vars/: 0 f4[240] 316c6c; 1 f4[240] def616; 2 f4[240] a4657a; 3 f4[240] 52064e
layers/batch_normalization_46/vars/: 0 f4[240] 9aec38; 1 f4[240] 9cd5ed; 2 f4[240] 026c0d; 3 f4[240] e990c7
layers/batch_normalization_47/vars/: 0 f4[40] e13e47; 1 f4[40] c484d2; 2 f4[40] 7e09ef; 3 f4[40] 1a95b0
layers/batch_normalization_48/vars/: 0 f4[240] af9c96; 1 f4[240] 0c74c8; 2 f4[240] 0e6869; 3 f4[240] 450d17
layers/batch_normalization_49/vars/: 0 f4[240] ae6be9; 1 f4[240] 3804e6; 2 f4[240] 4f8e4f; 3 f4[240] 097b1e
layers/batch_normalization_5/vars/: 0 f4[8] fd877d; 1 f4[8] 8d99fe; 2 f4[8] 12286e; 3 f4[8] 86bc08
layers/batch_normalization_50/vars/: 0 f4[80] e13789; 1 f4[80] f0d3f8; 2 f4[80] c25431; 3 f4[80] 79a4bb
layers/batch_normalization_51/vars/: 0 f4[1280] b438d6; 1 f4[1280] 83c76b; 2 f4[1280] 522f8f; 3 f4[1280] ac69fe
layers/batch_normalization_6/vars/: 0 f4[48] 4fa45e; 1 f4[48] bc4dac; 2 f4[48] 09f458; 3 f4[48] 74d425
layers/batch_normalization_7/vars/: 0 f4[48] c48a8a; 1 f4[48] ec58b1; 2 f4[48] a202bd; 3 f4[48] 2b3d53
layers/batch_normalization_8/vars/: 0 f4[8] ea8f49; 1 f4[8] 7aa7b0; 2 f4[8] 73f4f1; 3 f4[8] 838c7e
layers/batch_normalization_9/vars/: 0 f4[48] 0281c0; 1 f4[48] 405a1b; 2 f4[48] 58637d; 3 f4[48] 5ff0b3
layers/conv2d/vars/: 0 f4[3,3,3,8] 9c2634
layers/conv2d_1/vars/: 0 f4[1,1,8,8] 6df715
layers/conv2d_10/vars/: 0 f4[1,1,8,48] fcba06
layers/conv2d_11/vars/: 0 f4[1,1,48,8] 5355b5
layers/conv2d_12/vars/: 0 f4[1,1,8,48] a04617
layers/conv2d_13/vars/: 0 f4[1,1,48,16] 37be40
layers/conv2d_14/vars/: 0 f4[1,1,16,96] f16a73
layers/conv2d_15/vars/: 0 f4[1,1,96,16] 0183aa
layers/conv2d_16/vars/: 0 f4[1,1,16,96] 6c1f1e
layers/conv2d_17/vars/: 0 f4[1,1,96,16] d39c1d
layers/conv2d_18/vars/: 0 f4[1,1,16,96] dbb5ea
layers/conv2d_19/vars/: 0 f4[1,1,96,16] a94512
layers/conv2d_2/vars/: 0 f4[1,1,8,48] c57b54
layers/conv2d_20/vars/: 0 f4[1,1,16,96] 02f978
layers/conv2d_21/vars/: 0 f4[1,1,96,24] cd9b52
layers/conv2d_22/vars/: 0 f4[1,1,24,144] 481ea9
layers/conv2d_23/vars/: 0 f4[1,1,144,24] 88655e
layers/conv2d_24/vars/: 0 f4[1,1,24,144] 267a34
layers/conv2d_25/vars/: 0 f4[1,1,144,24] 52877b
layers/conv2d_26/vars/: 0 f4[1,1,24,144] cdf4f0
layers/conv2d_27/vars/: 0 f4[1,1,144,40] 0867f8
layers/conv2d_28/vars/: 0 f4[1,1,40,240] 3acac5
layers/conv2d_29/vars/: 0 f4[1,1,240,40] 863e1d
layers/conv2d_3/vars/: 0 f4[1,1,48,8] 473996
layers/conv2d_30/vars/: 0 f4[1,1,40,240] 87f686
layers/conv2d_31/vars/: 0 f4[1,1,240,40] 1fff4f
layers/conv2d_32/vars/: 0 f4[1,1,40,240] d8fee8
layers/conv2d_33/vars/: 0 f4[1,1,240,80] 18579f
layers/conv2d_34/vars/: 0 f4[1,1,80,1280] 3ca6d4
layers/conv2d_4/vars/: 0 f4[1,1,8,48] 4dba73
layers/conv2d_5/vars/: 0 f4[1,1,48,8] 1d7bf3
layers/conv2d_6/vars/: 0 f4[1,1,8,48] ae78cb
layers/conv2d_7/vars/: 0 f4[1,1,48,8] 51bd4e
layers/conv2d_8/vars/: 0 f4[1,1,8,48] 647e8b
layers/conv2d_9/vars/: 0 f4[1,1,48,8] a32010
layers/depthwise_conv2d/vars/: 0 f4[3,3,8,1] 3f1439
layers/depthwise_conv2d_1/vars/: 0 f4[3,3,48,1] 6b34b2
layers/depthwise_conv2d_10/vars/: 0 f4[3,3,96,1] 277002
layers/depthwise_conv2d_11/vars/: 0 f4[3,3,144,1] 7fea88
layers/depthwise_conv2d_12/vars/: 0 f4[3,3,144,1] 54734f
layers/depthwise_conv2d_13/vars/: 0 f4[3,3,144,1] 4bbbd9
layers/depthwise_conv2d_14/vars/: 0 f4[3,3,240,1] 974d34
layers/depthwise_conv2d_15/vars/: 0 f4[3,3,240,1] d45927
layers/depthwise_conv2d_16/vars/: 0 f4[3,3,240,1] 070409
layers/depthwise_conv2d_2/vars/: 0 f4[3,3,48,1] 2299ae
layers/depthwise_conv2d_3/vars/: 0 f4[3,3,48,1] 377c8e
layers/depthwise_conv2d_4/vars/: 0 f4[3,3,48,1] e40658
layers/depthwise_conv2d_5/vars/: 0 f4[3,3,48,1] 012aad
layers/depthwise_conv2d_6/vars/: 0 f4[3,3,48,1] f26a88
layers/depthwise_conv2d_7/vars/: 0 f4[3,3,96,1] 4918ff
layers/depthwise_conv2d_8/vars/: 0 f4[3,3,96,1] 07be20
layers/depthwise_conv2d_9/vars/: 0 f4[3,3,96,1] cff6f1
