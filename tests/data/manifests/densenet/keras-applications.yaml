# Made by `make manifests FAMILY=densenet`.
confirmed_by: keras 3.15.1
how: The library's class took the file, with exactly its own names and shapes, and computed what transformers
  computes from the source. h5py, which Keras loads with, read the tensors. Where transformers has no
  such model, torchvision or timm took its place.
cases:
  densenet-base: {head: base, back: 517abd}
  densenet: {head: image-classification, back: 4037c9}
---
of: densenet
layers/batch_normalization_10/vars/: 0 f4[128] e7219a; 1 f4[128] ac1dec; 2 f4[128] 0ee438; 3 f4[128] de4277
layers/batch_normalization_100/vars/: 0 f4[704] ef9865; 1 f4[704] efd87c; 2 f4[704] 8fb4f7; 3 f4[704] aaf24a
layers/batch_normalization_101/vars/: 0 f4[128] a5badc; 1 f4[128] ecaf5d; 2 f4[128] f0adc4; 3 f4[128] 85da08
layers/batch_normalization_102/vars/: 0 f4[736] 425d4a; 1 f4[736] 3d8f12; 2 f4[736] 6a5670; 3 f4[736] 46fa6e
layers/batch_normalization_103/vars/: 0 f4[128] ab9381; 1 f4[128] 6fbf60; 2 f4[128] e1784d; 3 f4[128] 8b9c87
layers/batch_normalization_104/vars/: 0 f4[768] 14e070; 1 f4[768] 6844d9; 2 f4[768] 94788d; 3 f4[768] 813a0e
layers/batch_normalization_105/vars/: 0 f4[128] cdcf4c; 1 f4[128] 30ae3d; 2 f4[128] fd4c28; 3 f4[128] 640312
layers/batch_normalization_106/vars/: 0 f4[800] 8d35a4; 1 f4[800] e36bbf; 2 f4[800] 5afc3b; 3 f4[800] 9a9b80
layers/batch_normalization_107/vars/: 0 f4[128] 184a75; 1 f4[128] de4a4b; 2 f4[128] 590bfa; 3 f4[128] eb50e4
layers/batch_normalization_108/vars/: 0 f4[832] 738c6d; 1 f4[832] e509f6; 2 f4[832] 79bc33; 3 f4[832] b0e2fa
layers/batch_normalization_109/vars/: 0 f4[128] 733e8a; 1 f4[128] 1544e6; 2 f4[128] d9f91b; 3 f4[128] 551f8a
layers/batch_normalization_11/vars/: 0 f4[224] 48ded2; 1 f4[224] 9ff2be; 2 f4[224] 13d0e1; 3 f4[224] 326b3f
layers/batch_normalization_110/vars/: 0 f4[864] 089b73; 1 f4[864] ca7d59; 2 f4[864] a17641; 3 f4[864] 2d7a58
layers/batch_normalization_111/vars/: 0 f4[128] 4ab016; 1 f4[128] af9f71; 2 f4[128] dd2c11; 3 f4[128] 8b6ef9
layers/batch_normalization_112/vars/: 0 f4[896] fb91f0; 1 f4[896] 25f3e1; 2 f4[896] b9207e; 3 f4[896] aa8963
layers/batch_normalization_113/vars/: 0 f4[128] da2dc8; 1 f4[128] 14e674; 2 f4[128] ed699d; 3 f4[128] d2f426
layers/batch_normalization_114/vars/: 0 f4[928] ace373; 1 f4[928] 4cc1be; 2 f4[928] 9a795e; 3 f4[928] 731f35
layers/batch_normalization_115/vars/: 0 f4[128] 1785a0; 1 f4[128] 3b20de; 2 f4[128] fcc25d; 3 f4[128] 2fe041
layers/batch_normalization_116/vars/: 0 f4[960] efed82; 1 f4[960] 15aad6; 2 f4[960] b8e289; 3 f4[960] 5cd644
layers/batch_normalization_117/vars/: 0 f4[128] 17473d; 1 f4[128] 288ce7; 2 f4[128] a412ae; 3 f4[128] 744911
layers/batch_normalization_118/vars/: 0 f4[992] dd4e24; 1 f4[992] 67abfe; 2 f4[992] 5abcf0; 3 f4[992] c4adb5
layers/batch_normalization_119/vars/: 0 f4[128] 0b7019; 1 f4[128] 466fd3; 2 f4[128] 315865; 3 f4[128] c0630b
layers/batch_normalization_12/vars/: 0 f4[128] f4c06f; 1 f4[128] 7edca7; 2 f4[128] 5a1fe8; 3 f4[128] 8fa98b
layers/batch_normalization_120/vars/: 0 f4[1024] 5437ed; 1 f4[1024] 97146a; 2 f4[1024] 63cdc2; 3 f4[1024] beed41
layers/batch_normalization_13/vars/: 0 f4[256] 5b462d; 1 f4[256] f5f555; 2 f4[256] 7c81e5; 3 f4[256] e7bf64
layers/batch_normalization_14/vars/: 0 f4[128] a829b0; 1 f4[128] a8cb03; 2 f4[128] 7db494; 3 f4[128] 9c916d
layers/batch_normalization_15/vars/: 0 f4[128] 52a2a0; 1 f4[128] 8f2771; 2 f4[128] 9e46ce; 3 f4[128] d72c81
layers/batch_normalization_16/vars/: 0 f4[160] cfd493; 1 f4[160] a29d50; 2 f4[160] 58555a; 3 f4[160] 1cafe6
layers/batch_normalization_17/vars/: 0 f4[128] c31aee; 1 f4[128] 0c9b5c; 2 f4[128] e66b9b; 3 f4[128] 7a90b5
layers/batch_normalization_18/vars/: 0 f4[192] b9b3e7; 1 f4[192] 63e275; 2 f4[192] bd0aef; 3 f4[192] 1c7d83
layers/batch_normalization_19/vars/: 0 f4[128] d5e41d; 1 f4[128] 92ee89; 2 f4[128] 730fee; 3 f4[128] 2c7431
layers/batch_normalization_20/vars/: 0 f4[224] 191081; 1 f4[224] d8b2f5; 2 f4[224] e2f0b4; 3 f4[224] 844fdf
layers/batch_normalization_21/vars/: 0 f4[128] d87079; 1 f4[128] 0e3364; 2 f4[128] 5b66d9; 3 f4[128] 43a136
layers/batch_normalization_22/vars/: 0 f4[256] 7a8091; 1 f4[256] 5cd8c8; 2 f4[256] 2d0e2f; 3 f4[256] d73fae
layers/batch_normalization_23/vars/: 0 f4[128] 819acb; 1 f4[128] ea48b5; 2 f4[128] 284a58; 3 f4[128] 3eddee
layers/batch_normalization_24/vars/: 0 f4[288] cb93ad; 1 f4[288] 545367; 2 f4[288] fcde72; 3 f4[288] dcdaa6
layers/batch_normalization_25/vars/: 0 f4[128] c874b9; 1 f4[128] 2d23dd; 2 f4[128] 4d7002; 3 f4[128] 6eb26d
layers/batch_normalization_26/vars/: 0 f4[320] 7b63b8; 1 f4[320] 5b1a80; 2 f4[320] e41b85; 3 f4[320] 51c79c
layers/batch_normalization_27/vars/: 0 f4[128] 815297; 1 f4[128] 07d922; 2 f4[128] c65c9b; 3 f4[128] 057f36
layers/batch_normalization_28/vars/: 0 f4[352] 53f4c5; 1 f4[352] da8850; 2 f4[352] f4a5c8; 3 f4[352] f67b3e
layers/batch_normalization_29/vars/: 0 f4[128] 0172f3; 1 f4[128] ebaba3; 2 f4[128] 65ad3d; 3 f4[128] 317790
layers/batch_normalization_3/vars/: 0 f4[96] ae38a6; 1 f4[96] f00697; 2 f4[96] 611b80; 3 f4[96] 97e550
layers/batch_normalization_30/vars/: 0 f4[384] 8abbd2; 1 f4[384] 599c26; 2 f4[384] 749c05; 3 f4[384] e194e2
layers/batch_normalization_31/vars/: 0 f4[128] 8fa358; 1 f4[128] 2b8408; 2 f4[128] 86e3bc; 3 f4[128] 22fc85
layers/batch_normalization_32/vars/: 0 f4[416] 32a9a5; 1 f4[416] 227027; 2 f4[416] 353928; 3 f4[416] 936c99
layers/batch_normalization_33/vars/: 0 f4[128] fd8e93; 1 f4[128] 122a38; 2 f4[128] 222b32; 3 f4[128] 158240
layers/batch_normalization_34/vars/: 0 f4[448] 4c8eed; 1 f4[448] ffbb06; 2 f4[448] 55c92f; 3 f4[448] bde39a
layers/batch_normalization_35/vars/: 0 f4[128] e6ae93; 1 f4[128] 44dff9; 2 f4[128] fe568d; 3 f4[128] 33b742
layers/batch_normalization_36/vars/: 0 f4[480] 9d6f7d; 1 f4[480] 04a7d2; 2 f4[480] bbb2f3; 3 f4[480] 5f6e0f
layers/batch_normalization_37/vars/: 0 f4[128] 0a33b4; 1 f4[128] 2b78e3; 2 f4[128] 52134b; 3 f4[128] 969469
layers/batch_normalization_38/vars/: 0 f4[512] ab8c45; 1 f4[512] b5d482; 2 f4[512] 1a26bf; 3 f4[512] 22cbdd
layers/batch_normalization_39/vars/: 0 f4[256] 76afe3; 1 f4[256] 87ccf1; 2 f4[256] 49aebb; 3 f4[256] 9a3aa2
layers/batch_normalization_4/vars/: 0 f4[128] 8992b3; 1 f4[128] d7442e; 2 f4[128] fbf78c; 3 f4[128] 101d21
layers/batch_normalization_40/vars/: 0 f4[128] 77ebdc; 1 f4[128] 6ca8df; 2 f4[128] 439e74; 3 f4[128] 5159c2
layers/batch_normalization_41/vars/: 0 f4[288] 8b4c05; 1 f4[288] 0b98d9; 2 f4[288] 0f16de; 3 f4[288] b1c655
layers/batch_normalization_42/vars/: 0 f4[128] ab6403; 1 f4[128] 2159c4; 2 f4[128] 46de42; 3 f4[128] 60f97d
layers/batch_normalization_43/vars/: 0 f4[320] 9bcc95; 1 f4[320] 518f59; 2 f4[320] 6b6370; 3 f4[320] 178276
layers/batch_normalization_44/vars/: 0 f4[128] 946d08; 1 f4[128] 9344e3; 2 f4[128] 4e2ad9; 3 f4[128] 9f2ccb
layers/batch_normalization_45/vars/: 0 f4[352] b2d3a8; 1 f4[352] 6c685f; 2 f4[352] 2d0d8d; 3 f4[352] c8dafe
layers/batch_normalization_46/vars/: 0 f4[128] c2bf24; 1 f4[128] fc177e; 2 f4[128] 040b9d; 3 f4[128] b0b0ad
layers/batch_normalization_47/vars/: 0 f4[384] 89ac1d; 1 f4[384] ad924a; 2 f4[384] bffc85; 3 f4[384] 750dd5
layers/batch_normalization_48/vars/: 0 f4[128] 2dbe32; 1 f4[128] 64fce4; 2 f4[128] 613a14; 3 f4[128] f6f376
layers/batch_normalization_49/vars/: 0 f4[416] 34f4c9; 1 f4[416] edd41b; 2 f4[416] 4a36ea; 3 f4[416] d7c8a7
layers/batch_normalization_5/vars/: 0 f4[128] ed0a66; 1 f4[128] 69b406; 2 f4[128] b8cd70; 3 f4[128] dd5642
layers/batch_normalization_50/vars/: 0 f4[128] 6090f7; 1 f4[128] ee7ac3; 2 f4[128] 288872; 3 f4[128] 759896
layers/batch_normalization_51/vars/: 0 f4[448] bd50b0; 1 f4[448] a28042; 2 f4[448] 505560; 3 f4[448] 042b81
layers/batch_normalization_52/vars/: 0 f4[128] 5e574b; 1 f4[128] 437eb9; 2 f4[128] c7c724; 3 f4[128] f5acd9
layers/batch_normalization_53/vars/: 0 f4[480] f2589c; 1 f4[480] bb1398; 2 f4[480] 877e74; 3 f4[480] f76083
layers/batch_normalization_54/vars/: 0 f4[128] e2c0f1; 1 f4[128] 8c8df1; 2 f4[128] 8f67ff; 3 f4[128] efc0f4
layers/batch_normalization_55/vars/: 0 f4[512] 548d28; 1 f4[512] ce26e9; 2 f4[512] 20f10f; 3 f4[512] 5aa224
layers/batch_normalization_56/vars/: 0 f4[128] f7cd9f; 1 f4[128] f85433; 2 f4[128] d98e2d; 3 f4[128] 0ae14d
layers/batch_normalization_57/vars/: 0 f4[544] 4ef546; 1 f4[544] bb8960; 2 f4[544] e06543; 3 f4[544] f448eb
layers/batch_normalization_58/vars/: 0 f4[128] 01a3a6; 1 f4[128] d04468; 2 f4[128] 670677; 3 f4[128] b129c2
layers/batch_normalization_59/vars/: 0 f4[576] 1fc24a; 1 f4[576] 5b2be7; 2 f4[576] 6d41fd; 3 f4[576] 1a7881
layers/batch_normalization_6/vars/: 0 f4[128] 1f4305; 1 f4[128] 6b2bc8; 2 f4[128] 54862e; 3 f4[128] 9937dc
layers/batch_normalization_60/vars/: 0 f4[128] a71faf; 1 f4[128] 2edcb2; 2 f4[128] cda431; 3 f4[128] 937751
layers/batch_normalization_61/vars/: 0 f4[608] 56a4fa; 1 f4[608] 081ecf; 2 f4[608] b50421; 3 f4[608] 51e8ef
layers/batch_normalization_62/vars/: 0 f4[128] 2a0513; 1 f4[128] b957a2; 2 f4[128] 96fca0; 3 f4[128] b10632
layers/batch_normalization_63/vars/: 0 f4[640] 61d3f1; 1 f4[640] a826e7; 2 f4[640] d4ee7c; 3 f4[640] 7ec054
layers/batch_normalization_64/vars/: 0 f4[128] a4a2cc; 1 f4[128] 766a9e; 2 f4[128] 563ed4; 3 f4[128] a83e5f
layers/batch_normalization_65/vars/: 0 f4[672] cc7c0e; 1 f4[672] 89baf6; 2 f4[672] d99821; 3 f4[672] 625777
layers/batch_normalization_66/vars/: 0 f4[128] 355c37; 1 f4[128] dc5df5; 2 f4[128] 4ca870; 3 f4[128] bb5cab
layers/batch_normalization_67/vars/: 0 f4[704] c60929; 1 f4[704] 5d315d; 2 f4[704] 073fe0; 3 f4[704] 6508f6
layers/batch_normalization_68/vars/: 0 f4[128] 689393; 1 f4[128] c64340; 2 f4[128] 8aa6b2; 3 f4[128] 57eec0
layers/batch_normalization_69/vars/: 0 f4[736] 28466d; 1 f4[736] ac9fd5; 2 f4[736] a2db61; 3 f4[736] f92c88
layers/batch_normalization_7/vars/: 0 f4[160] 97e64c; 1 f4[160] 14ed24; 2 f4[160] ceba77; 3 f4[160] b31f3b
layers/batch_normalization_70/vars/: 0 f4[128] f62f96; 1 f4[128] 7eb10d; 2 f4[128] fdad2c; 3 f4[128] 63ad16
layers/batch_normalization_71/vars/: 0 f4[768] 795c45; 1 f4[768] 5783b8; 2 f4[768] f35879; 3 f4[768] 0db98b
layers/batch_normalization_72/vars/: 0 f4[128] 6ed04d; 1 f4[128] 291947; 2 f4[128] 5b4284; 3 f4[128] 39a72f
layers/batch_normalization_73/vars/: 0 f4[800] bdaacc; 1 f4[800] 4b478e; 2 f4[800] 871a98; 3 f4[800] 0c611b
layers/batch_normalization_74/vars/: 0 f4[128] ca3666; 1 f4[128] 32bf1d; 2 f4[128] 4d40d4; 3 f4[128] f79680
layers/batch_normalization_75/vars/: 0 f4[832] 1ff9ca; 1 f4[832] cf1fe4; 2 f4[832] 8de7c5; 3 f4[832] 69c78b
layers/batch_normalization_76/vars/: 0 f4[128] 92d0ad; 1 f4[128] 9f6c1c; 2 f4[128] c0e997; 3 f4[128] 81c8aa
layers/batch_normalization_77/vars/: 0 f4[864] d2a24e; 1 f4[864] 5691c3; 2 f4[864] c346eb; 3 f4[864] 1254f6
layers/batch_normalization_78/vars/: 0 f4[128] ef09df; 1 f4[128] 3bb556; 2 f4[128] c80285; 3 f4[128] cfa37a
layers/batch_normalization_79/vars/: 0 f4[896] cdb84e; 1 f4[896] e13e3c; 2 f4[896] 8374ab; 3 f4[896] e21411
layers/batch_normalization_8/vars/: 0 f4[128] ddc09b; 1 f4[128] d28032; 2 f4[128] c607b6; 3 f4[128] 83ec8d
layers/batch_normalization_80/vars/: 0 f4[128] f45ec6; 1 f4[128] 06c0b7; 2 f4[128] bf96c7; 3 f4[128] f2a378
layers/batch_normalization_81/vars/: 0 f4[928] 87828a; 1 f4[928] 05884d; 2 f4[928] eae3ec; 3 f4[928] ac4e85
layers/batch_normalization_82/vars/: 0 f4[128] 318b00; 1 f4[128] 86f9f2; 2 f4[128] 10f149; 3 f4[128] 8d7b34
layers/batch_normalization_83/vars/: 0 f4[960] d898ed; 1 f4[960] e86b39; 2 f4[960] 04ea7b; 3 f4[960] 38bd7d
layers/batch_normalization_84/vars/: 0 f4[128] 3084b6; 1 f4[128] 48553a; 2 f4[128] 088e6f; 3 f4[128] 7ab8db
layers/batch_normalization_85/vars/: 0 f4[992] 996195; 1 f4[992] 4ae2c8; 2 f4[992] a41caf; 3 f4[992] 8c362b
layers/batch_normalization_86/vars/: 0 f4[128] 019a12; 1 f4[128] a476ca; 2 f4[128] 52aa42; 3 f4[128] 5f07ff
layers/batch_normalization_87/vars/: 0 f4[1024] 97463f; 1 f4[1024] 0d0dd7; 2 f4[1024] 3cce4e; 3 f4[1024] d602bc
layers/batch_normalization_88/vars/: 0 f4[512] 176edc; 1 f4[512] 8c23d4; 2 f4[512] b79020; 3 f4[512] e89c23
layers/batch_normalization_89/vars/: 0 f4[128] d3ca04; 1 f4[128] 05d8a0; 2 f4[128] 1ff158; 3 f4[128] 5cb727
layers/batch_normalization_9/vars/: 0 f4[192] af6de8; 1 f4[192] aee1f7; 2 f4[192] a500cc; 3 f4[192] 8d5b60
layers/batch_normalization_90/vars/: 0 f4[544] 759b14; 1 f4[544] fbe6b7; 2 f4[544] 4017b2; 3 f4[544] f1ca42
layers/batch_normalization_91/vars/: 0 f4[128] 3b6177; 1 f4[128] f8cd04; 2 f4[128] 88bfaa; 3 f4[128] 5afcc7
layers/batch_normalization_92/vars/: 0 f4[576] 6b7204; 1 f4[576] 6699b4; 2 f4[576] c5947e; 3 f4[576] 3338be
layers/batch_normalization_93/vars/: 0 f4[128] ac1af3; 1 f4[128] 4deaa1; 2 f4[128] 210f1d; 3 f4[128] 04fdea
layers/batch_normalization_94/vars/: 0 f4[608] 0bcbf9; 1 f4[608] 680464; 2 f4[608] caef1a; 3 f4[608] a60908
layers/batch_normalization_95/vars/: 0 f4[128] 67c2d8; 1 f4[128] d31c20; 2 f4[128] 061ddf; 3 f4[128] 7979d6
layers/batch_normalization_96/vars/: 0 f4[640] eaea91; 1 f4[640] 82b638; 2 f4[640] e59ef5; 3 f4[640] 8254fa
layers/batch_normalization_97/vars/: 0 f4[128] a9a116; 1 f4[128] d28b1e; 2 f4[128] 7e5e91; 3 f4[128] 1aeb37
layers/batch_normalization_98/vars/: 0 f4[672] 425fbe; 1 f4[672] a472db; 2 f4[672] 343211; 3 f4[672] f4356b
layers/batch_normalization_99/vars/: 0 f4[128] 1475ef; 1 f4[128] ee42f9; 2 f4[128] 221b41; 3 f4[128] 2c0a90
layers/conv2d_10/vars/: 0 f4[3,3,128,32] 0f9d82
layers/conv2d_100/vars/: 0 f4[1,1,704,128] 238b87
layers/conv2d_101/vars/: 0 f4[3,3,128,32] c41b4c
layers/conv2d_102/vars/: 0 f4[1,1,736,128] 9e1784
layers/conv2d_103/vars/: 0 f4[3,3,128,32] 49e6e1
layers/conv2d_104/vars/: 0 f4[1,1,768,128] 044181
layers/conv2d_105/vars/: 0 f4[3,3,128,32] efd504
layers/conv2d_106/vars/: 0 f4[1,1,800,128] d42db6
layers/conv2d_107/vars/: 0 f4[3,3,128,32] 7e5224
layers/conv2d_108/vars/: 0 f4[1,1,832,128] 73d6e0
layers/conv2d_109/vars/: 0 f4[3,3,128,32] 781f26
layers/conv2d_11/vars/: 0 f4[1,1,224,128] b5e2ec
layers/conv2d_110/vars/: 0 f4[1,1,864,128] ec95d2
layers/conv2d_111/vars/: 0 f4[3,3,128,32] 630937
layers/conv2d_112/vars/: 0 f4[1,1,896,128] d1a940
layers/conv2d_113/vars/: 0 f4[3,3,128,32] 87c1a9
layers/conv2d_114/vars/: 0 f4[1,1,928,128] 07e742
layers/conv2d_115/vars/: 0 f4[3,3,128,32] 757fa2
layers/conv2d_116/vars/: 0 f4[1,1,960,128] 4cc903
layers/conv2d_117/vars/: 0 f4[3,3,128,32] 85e791
layers/conv2d_118/vars/: 0 f4[1,1,992,128] 0246c1
layers/conv2d_119/vars/: 0 f4[3,3,128,32] 23a742
layers/conv2d_12/vars/: 0 f4[3,3,128,32] 9281ac
layers/conv2d_13/vars/: 0 f4[1,1,256,128] b82d17
layers/conv2d_14/vars/: 0 f4[1,1,128,128] 24690f
layers/conv2d_15/vars/: 0 f4[3,3,128,32] 052ce0
layers/conv2d_16/vars/: 0 f4[1,1,160,128] 8a795a
layers/conv2d_17/vars/: 0 f4[3,3,128,32] 841ee5
layers/conv2d_18/vars/: 0 f4[1,1,192,128] bdb273
layers/conv2d_19/vars/: 0 f4[3,3,128,32] 94b280
layers/conv2d_20/vars/: 0 f4[1,1,224,128] 692e71
layers/conv2d_21/vars/: 0 f4[3,3,128,32] fa5cce
layers/conv2d_22/vars/: 0 f4[1,1,256,128] 06b002
layers/conv2d_23/vars/: 0 f4[3,3,128,32] bac254
layers/conv2d_24/vars/: 0 f4[1,1,288,128] 541afb
layers/conv2d_25/vars/: 0 f4[3,3,128,32] dcbbaa
layers/conv2d_26/vars/: 0 f4[1,1,320,128] 2b002c
layers/conv2d_27/vars/: 0 f4[3,3,128,32] e64516
layers/conv2d_28/vars/: 0 f4[1,1,352,128] 0c4ad9
layers/conv2d_29/vars/: 0 f4[3,3,128,32] a3660f
layers/conv2d_3/vars/: 0 f4[1,1,96,128] f1a654
layers/conv2d_30/vars/: 0 f4[1,1,384,128] a17d31
layers/conv2d_31/vars/: 0 f4[3,3,128,32] 3b0b71
layers/conv2d_32/vars/: 0 f4[1,1,416,128] 58afea
layers/conv2d_33/vars/: 0 f4[3,3,128,32] 3b5865
layers/conv2d_34/vars/: 0 f4[1,1,448,128] dc782b
layers/conv2d_35/vars/: 0 f4[3,3,128,32] 6eb91b
layers/conv2d_36/vars/: 0 f4[1,1,480,128] 35edd9
layers/conv2d_37/vars/: 0 f4[3,3,128,32] 27a9fc
layers/conv2d_38/vars/: 0 f4[1,1,512,256] 12b68a
layers/conv2d_39/vars/: 0 f4[1,1,256,128] fd46c6
layers/conv2d_4/vars/: 0 f4[3,3,128,32] 953496
layers/conv2d_40/vars/: 0 f4[3,3,128,32] 11ec21
layers/conv2d_41/vars/: 0 f4[1,1,288,128] bf075e
layers/conv2d_42/vars/: 0 f4[3,3,128,32] b4a213
layers/conv2d_43/vars/: 0 f4[1,1,320,128] 4073f2
layers/conv2d_44/vars/: 0 f4[3,3,128,32] d85113
layers/conv2d_45/vars/: 0 f4[1,1,352,128] 00558b
layers/conv2d_46/vars/: 0 f4[3,3,128,32] 7ae15f
layers/conv2d_47/vars/: 0 f4[1,1,384,128] 96b429
layers/conv2d_48/vars/: 0 f4[3,3,128,32] e0605f
layers/conv2d_49/vars/: 0 f4[1,1,416,128] 74ccd9
layers/conv2d_5/vars/: 0 f4[1,1,128,128] 4fc6c8
layers/conv2d_50/vars/: 0 f4[3,3,128,32] 93344e
layers/conv2d_51/vars/: 0 f4[1,1,448,128] 8ffd43
layers/conv2d_52/vars/: 0 f4[3,3,128,32] 348037
layers/conv2d_53/vars/: 0 f4[1,1,480,128] a209e9
layers/conv2d_54/vars/: 0 f4[3,3,128,32] 9f4a99
layers/conv2d_55/vars/: 0 f4[1,1,512,128] d017a6
layers/conv2d_56/vars/: 0 f4[3,3,128,32] 920acb
layers/conv2d_57/vars/: 0 f4[1,1,544,128] a6eb78
layers/conv2d_58/vars/: 0 f4[3,3,128,32] bfb092
layers/conv2d_59/vars/: 0 f4[1,1,576,128] da481c
layers/conv2d_6/vars/: 0 f4[3,3,128,32] de06e1
layers/conv2d_60/vars/: 0 f4[3,3,128,32] bbbe2c
layers/conv2d_61/vars/: 0 f4[1,1,608,128] 48e03f
layers/conv2d_62/vars/: 0 f4[3,3,128,32] c5f85f
layers/conv2d_63/vars/: 0 f4[1,1,640,128] 58a361
layers/conv2d_64/vars/: 0 f4[3,3,128,32] 783fd5
layers/conv2d_65/vars/: 0 f4[1,1,672,128] 95563f
layers/conv2d_66/vars/: 0 f4[3,3,128,32] 4b5251
layers/conv2d_67/vars/: 0 f4[1,1,704,128] 0bb428
layers/conv2d_68/vars/: 0 f4[3,3,128,32] 807146
layers/conv2d_69/vars/: 0 f4[1,1,736,128] cc6590
layers/conv2d_7/vars/: 0 f4[1,1,160,128] 9303ef
layers/conv2d_70/vars/: 0 f4[3,3,128,32] 00b3b7
layers/conv2d_71/vars/: 0 f4[1,1,768,128] 6b3d65
layers/conv2d_72/vars/: 0 f4[3,3,128,32] 0b3fcb
layers/conv2d_73/vars/: 0 f4[1,1,800,128] d5feee
layers/conv2d_74/vars/: 0 f4[3,3,128,32] 493287
layers/conv2d_75/vars/: 0 f4[1,1,832,128] da8994
layers/conv2d_76/vars/: 0 f4[3,3,128,32] bcfb91
layers/conv2d_77/vars/: 0 f4[1,1,864,128] 060c19
layers/conv2d_78/vars/: 0 f4[3,3,128,32] bf6046
layers/conv2d_79/vars/: 0 f4[1,1,896,128] dfd9bf
layers/conv2d_8/vars/: 0 f4[3,3,128,32] 9a0d0d
layers/conv2d_80/vars/: 0 f4[3,3,128,32] cadc57
layers/conv2d_81/vars/: 0 f4[1,1,928,128] c21f16
layers/conv2d_82/vars/: 0 f4[3,3,128,32] 2c9600
layers/conv2d_83/vars/: 0 f4[1,1,960,128] d4636d
layers/conv2d_84/vars/: 0 f4[3,3,128,32] 7aaced
layers/conv2d_85/vars/: 0 f4[1,1,992,128] 4d5893
layers/conv2d_86/vars/: 0 f4[3,3,128,32] 8a8ec0
layers/conv2d_87/vars/: 0 f4[1,1,1024,512] 087d45
layers/conv2d_88/vars/: 0 f4[1,1,512,128] 04e30a
layers/conv2d_89/vars/: 0 f4[3,3,128,32] 9cce7d
layers/conv2d_9/vars/: 0 f4[1,1,192,128] ace1e9
layers/conv2d_90/vars/: 0 f4[1,1,544,128] 9c8585
layers/conv2d_91/vars/: 0 f4[3,3,128,32] fad511
layers/conv2d_92/vars/: 0 f4[1,1,576,128] 89df09
layers/conv2d_93/vars/: 0 f4[3,3,128,32] 818fda
layers/conv2d_94/vars/: 0 f4[1,1,608,128] 137a31
layers/conv2d_95/vars/: 0 f4[3,3,128,32] 5e9714
layers/conv2d_96/vars/: 0 f4[1,1,640,128] 61acc6
layers/conv2d_97/vars/: 0 f4[3,3,128,32] 43a290
layers/conv2d_98/vars/: 0 f4[1,1,672,128] 1fa085
layers/conv2d_99/vars/: 0 f4[3,3,128,32] fce2ce
layers/dense/vars/: 0 f4[1024,5] cdfde7; 1 f4[5] 89e544
---
of: densenet-base
layers/batch_normalization_10/vars/: 0 f4[128] 77ebdc; 1 f4[128] 6ca8df; 2 f4[128] 439e74; 3 f4[128] 5159c2
layers/batch_normalization_11/vars/: 0 f4[88] 5fc7e7; 1 f4[88] 40532d; 2 f4[88] 017ea3; 3 f4[88] c5ee0d
layers/batch_normalization_12/vars/: 0 f4[44] c5119d; 1 f4[44] 8e3cfd; 2 f4[44] 8ff803; 3 f4[44] 21526b
layers/batch_normalization_13/vars/: 0 f4[128] d3ca04; 1 f4[128] 05d8a0; 2 f4[128] 1ff158; 3 f4[128] 5cb727
layers/batch_normalization_14/vars/: 0 f4[76] 71e4a5; 1 f4[76] 220473; 2 f4[76] 9abade; 3 f4[76] 1f7d70
layers/batch_normalization_15/vars/: 0 f4[128] 3b6177; 1 f4[128] f8cd04; 2 f4[128] 88bfaa; 3 f4[128] 5afcc7
layers/batch_normalization_16/vars/: 0 f4[108] e05339; 1 f4[108] 3311f5; 2 f4[108] f32bd9; 3 f4[108] 08775e
layers/batch_normalization_3/vars/: 0 f4[96] c9b7cf; 1 f4[96] 7cfe1e; 2 f4[96] 76651c; 3 f4[96] 2d39b2
layers/batch_normalization_4/vars/: 0 f4[48] e7a67d; 1 f4[48] 69fe27; 2 f4[48] 1981bf; 3 f4[48] 8c84f9
layers/batch_normalization_5/vars/: 0 f4[128] 52a2a0; 1 f4[128] 8f2771; 2 f4[128] 9e46ce; 3 f4[128] d72c81
layers/batch_normalization_6/vars/: 0 f4[80] 013bb6; 1 f4[80] a820f5; 2 f4[80] e0cff3; 3 f4[80] 507002
layers/batch_normalization_7/vars/: 0 f4[128] c31aee; 1 f4[128] 0c9b5c; 2 f4[128] e66b9b; 3 f4[128] 7a90b5
layers/batch_normalization_8/vars/: 0 f4[112] aff7a3; 1 f4[112] dc7867; 2 f4[112] 920b1a; 3 f4[112] 15217f
layers/batch_normalization_9/vars/: 0 f4[56] 9ea55e; 1 f4[56] 2eb220; 2 f4[56] 3193c4; 3 f4[56] 958f2e
layers/conv2d_10/vars/: 0 f4[3,3,128,32] 11ec21
layers/conv2d_11/vars/: 0 f4[1,1,88,44] 9eda30
layers/conv2d_12/vars/: 0 f4[1,1,44,128] b96709
layers/conv2d_13/vars/: 0 f4[3,3,128,32] 9cce7d
layers/conv2d_14/vars/: 0 f4[1,1,76,128] e46131
layers/conv2d_15/vars/: 0 f4[3,3,128,32] fad511
layers/conv2d_3/vars/: 0 f4[1,1,96,48] 3f7510
layers/conv2d_4/vars/: 0 f4[1,1,48,128] a3f062
layers/conv2d_5/vars/: 0 f4[3,3,128,32] 052ce0
layers/conv2d_6/vars/: 0 f4[1,1,80,128] ae39ef
layers/conv2d_7/vars/: 0 f4[3,3,128,32] 841ee5
layers/conv2d_8/vars/: 0 f4[1,1,112,56] 74b67c
layers/conv2d_9/vars/: 0 f4[1,1,56,128] dd1dae
---
of: densenet-base densenet
layers/batch_normalization/vars/: 0 f4[64] c4f088; 1 f4[64] 807f5a; 2 f4[64] 85427d; 3 f4[64] 54b55f
layers/batch_normalization_1/vars/: 0 f4[64] 70d0f4; 1 f4[64] b51e1f; 2 f4[64] 4e4fda; 3 f4[64] 8273a4
layers/batch_normalization_2/vars/: 0 f4[128] 2daa55; 1 f4[128] 3d5601; 2 f4[128] 22e270; 3 f4[128] b80aa4
layers/conv2d/vars/: 0 f4[7,7,3,64] d548e2
layers/conv2d_1/vars/: 0 f4[1,1,64,128] a48b26
layers/conv2d_2/vars/: 0 f4[3,3,128,32] ee404f
