# Made by `make manifests FAMILY=densenet`.
confirmed_by: paddlepaddle 3.3.1
how: The library's class took the file, with exactly its own names and shapes, and computed what transformers
  computes from the source. paddle.load read the tensors. Where transformers has no such model, torchvision
  or timm took its place.
cases:
  densenet: {head: image-classification, back: 4037c9}
---
of: densenet
batch_norm.: _mean f4[1024] 63cdc2; _variance f4[1024] beed41; bias f4[1024] 97146a; weight f4[1024] 5437ed
conv1_func._batch_norm.: _mean f4[64] 85427d; _variance f4[64] 54b55f; bias f4[64] 807f5a; weight f4[64] c4f088
conv1_func._conv.: weight f4[64,3,7,7] 1acac8
db_conv_2.conv2_1.bn_ac_func1._batch_norm.: _mean f4[64] 4e4fda; _variance f4[64] 8273a4; bias f4[64] b51e1f; weight f4[64] 70d0f4
db_conv_2.conv2_1.bn_ac_func1._conv.: weight f4[128,64,1,1] 1b2158
db_conv_2.conv2_1.bn_ac_func2._batch_norm.: _mean f4[128] 22e270; _variance f4[128] b80aa4; bias f4[128] 3d5601; weight f4[128] 2daa55
db_conv_2.conv2_1.bn_ac_func2._conv.: weight f4[32,128,3,3] a46e9c
db_conv_2.conv2_2.bn_ac_func1._batch_norm.: _mean f4[96] 611b80; _variance f4[96] 97e550; bias f4[96] f00697; weight f4[96] ae38a6
db_conv_2.conv2_2.bn_ac_func1._conv.: weight f4[128,96,1,1] fd734e
db_conv_2.conv2_2.bn_ac_func2._batch_norm.: _mean f4[128] fbf78c; _variance f4[128] 101d21; bias f4[128] d7442e; weight f4[128] 8992b3
db_conv_2.conv2_2.bn_ac_func2._conv.: weight f4[32,128,3,3] 643f97
db_conv_2.conv2_3.bn_ac_func1._batch_norm.: _mean f4[128] b8cd70; _variance f4[128] dd5642; bias f4[128] 69b406; weight f4[128] ed0a66
db_conv_2.conv2_3.bn_ac_func1._conv.: weight f4[128,128,1,1] 33f1af
db_conv_2.conv2_3.bn_ac_func2._batch_norm.: _mean f4[128] 54862e; _variance f4[128] 9937dc; bias f4[128] 6b2bc8; weight f4[128] 1f4305
db_conv_2.conv2_3.bn_ac_func2._conv.: weight f4[32,128,3,3] c259f3
db_conv_2.conv2_4.bn_ac_func1._batch_norm.: _mean f4[160] ceba77; _variance f4[160] b31f3b; bias f4[160] 14ed24; weight f4[160] 97e64c
db_conv_2.conv2_4.bn_ac_func1._conv.: weight f4[128,160,1,1] 64678d
db_conv_2.conv2_4.bn_ac_func2._batch_norm.: _mean f4[128] c607b6; _variance f4[128] 83ec8d; bias f4[128] d28032; weight f4[128] ddc09b
db_conv_2.conv2_4.bn_ac_func2._conv.: weight f4[32,128,3,3] 5b64db
db_conv_2.conv2_5.bn_ac_func1._batch_norm.: _mean f4[192] a500cc; _variance f4[192] 8d5b60; bias f4[192] aee1f7; weight f4[192] af6de8
db_conv_2.conv2_5.bn_ac_func1._conv.: weight f4[128,192,1,1] 12c200
db_conv_2.conv2_5.bn_ac_func2._batch_norm.: _mean f4[128] 0ee438; _variance f4[128] de4277; bias f4[128] ac1dec; weight f4[128] e7219a
db_conv_2.conv2_5.bn_ac_func2._conv.: weight f4[32,128,3,3] 0fa37c
db_conv_2.conv2_6.bn_ac_func1._batch_norm.: _mean f4[224] 13d0e1; _variance f4[224] 326b3f; bias f4[224] 9ff2be; weight f4[224] 48ded2
db_conv_2.conv2_6.bn_ac_func1._conv.: weight f4[128,224,1,1] 6fba7d
db_conv_2.conv2_6.bn_ac_func2._batch_norm.: _mean f4[128] 5a1fe8; _variance f4[128] 8fa98b; bias f4[128] 7edca7; weight f4[128] f4c06f
db_conv_2.conv2_6.bn_ac_func2._conv.: weight f4[32,128,3,3] 3e3569
db_conv_3.conv3_1.bn_ac_func1._batch_norm.: _mean f4[128] 7db494; _variance f4[128] 9c916d; bias f4[128] a8cb03; weight f4[128] a829b0
db_conv_3.conv3_1.bn_ac_func1._conv.: weight f4[128,128,1,1] 076222
db_conv_3.conv3_1.bn_ac_func2._batch_norm.: _mean f4[128] 9e46ce; _variance f4[128] d72c81; bias f4[128] 8f2771; weight f4[128] 52a2a0
db_conv_3.conv3_1.bn_ac_func2._conv.: weight f4[32,128,3,3] 78af0a
db_conv_3.conv3_10.bn_ac_func1._batch_norm.: _mean f4[416] 353928; _variance f4[416] 936c99; bias f4[416] 227027; weight f4[416] 32a9a5
db_conv_3.conv3_10.bn_ac_func1._conv.: weight f4[128,416,1,1] 1bea84
db_conv_3.conv3_10.bn_ac_func2._batch_norm.: _mean f4[128] 222b32; _variance f4[128] 158240; bias f4[128] 122a38; weight f4[128] fd8e93
db_conv_3.conv3_10.bn_ac_func2._conv.: weight f4[32,128,3,3] b9bd5c
db_conv_3.conv3_11.bn_ac_func1._batch_norm.: _mean f4[448] 55c92f; _variance f4[448] bde39a; bias f4[448] ffbb06; weight f4[448] 4c8eed
db_conv_3.conv3_11.bn_ac_func1._conv.: weight f4[128,448,1,1] 1ba32b
db_conv_3.conv3_11.bn_ac_func2._batch_norm.: _mean f4[128] fe568d; _variance f4[128] 33b742; bias f4[128] 44dff9; weight f4[128] e6ae93
db_conv_3.conv3_11.bn_ac_func2._conv.: weight f4[32,128,3,3] 4b29a4
db_conv_3.conv3_12.bn_ac_func1._batch_norm.: _mean f4[480] bbb2f3; _variance f4[480] 5f6e0f; bias f4[480] 04a7d2; weight f4[480] 9d6f7d
db_conv_3.conv3_12.bn_ac_func1._conv.: weight f4[128,480,1,1] 7da14d
db_conv_3.conv3_12.bn_ac_func2._batch_norm.: _mean f4[128] 52134b; _variance f4[128] 969469; bias f4[128] 2b78e3; weight f4[128] 0a33b4
db_conv_3.conv3_12.bn_ac_func2._conv.: weight f4[32,128,3,3] 35637b
db_conv_3.conv3_2.bn_ac_func1._batch_norm.: _mean f4[160] 58555a; _variance f4[160] 1cafe6; bias f4[160] a29d50; weight f4[160] cfd493
db_conv_3.conv3_2.bn_ac_func1._conv.: weight f4[128,160,1,1] 73f024
db_conv_3.conv3_2.bn_ac_func2._batch_norm.: _mean f4[128] e66b9b; _variance f4[128] 7a90b5; bias f4[128] 0c9b5c; weight f4[128] c31aee
db_conv_3.conv3_2.bn_ac_func2._conv.: weight f4[32,128,3,3] 8c3517
db_conv_3.conv3_3.bn_ac_func1._batch_norm.: _mean f4[192] bd0aef; _variance f4[192] 1c7d83; bias f4[192] 63e275; weight f4[192] b9b3e7
db_conv_3.conv3_3.bn_ac_func1._conv.: weight f4[128,192,1,1] 411811
db_conv_3.conv3_3.bn_ac_func2._batch_norm.: _mean f4[128] 730fee; _variance f4[128] 2c7431; bias f4[128] 92ee89; weight f4[128] d5e41d
db_conv_3.conv3_3.bn_ac_func2._conv.: weight f4[32,128,3,3] 16840b
db_conv_3.conv3_4.bn_ac_func1._batch_norm.: _mean f4[224] e2f0b4; _variance f4[224] 844fdf; bias f4[224] d8b2f5; weight f4[224] 191081
db_conv_3.conv3_4.bn_ac_func1._conv.: weight f4[128,224,1,1] f9912d
db_conv_3.conv3_4.bn_ac_func2._batch_norm.: _mean f4[128] 5b66d9; _variance f4[128] 43a136; bias f4[128] 0e3364; weight f4[128] d87079
db_conv_3.conv3_4.bn_ac_func2._conv.: weight f4[32,128,3,3] 82019b
db_conv_3.conv3_5.bn_ac_func1._batch_norm.: _mean f4[256] 2d0e2f; _variance f4[256] d73fae; bias f4[256] 5cd8c8; weight f4[256] 7a8091
db_conv_3.conv3_5.bn_ac_func1._conv.: weight f4[128,256,1,1] 76ee1d
db_conv_3.conv3_5.bn_ac_func2._batch_norm.: _mean f4[128] 284a58; _variance f4[128] 3eddee; bias f4[128] ea48b5; weight f4[128] 819acb
db_conv_3.conv3_5.bn_ac_func2._conv.: weight f4[32,128,3,3] 68030d
db_conv_3.conv3_6.bn_ac_func1._batch_norm.: _mean f4[288] fcde72; _variance f4[288] dcdaa6; bias f4[288] 545367; weight f4[288] cb93ad
db_conv_3.conv3_6.bn_ac_func1._conv.: weight f4[128,288,1,1] 8b6e3e
db_conv_3.conv3_6.bn_ac_func2._batch_norm.: _mean f4[128] 4d7002; _variance f4[128] 6eb26d; bias f4[128] 2d23dd; weight f4[128] c874b9
db_conv_3.conv3_6.bn_ac_func2._conv.: weight f4[32,128,3,3] 02c82d
db_conv_3.conv3_7.bn_ac_func1._batch_norm.: _mean f4[320] e41b85; _variance f4[320] 51c79c; bias f4[320] 5b1a80; weight f4[320] 7b63b8
db_conv_3.conv3_7.bn_ac_func1._conv.: weight f4[128,320,1,1] 6cd555
db_conv_3.conv3_7.bn_ac_func2._batch_norm.: _mean f4[128] c65c9b; _variance f4[128] 057f36; bias f4[128] 07d922; weight f4[128] 815297
db_conv_3.conv3_7.bn_ac_func2._conv.: weight f4[32,128,3,3] 2ab767
db_conv_3.conv3_8.bn_ac_func1._batch_norm.: _mean f4[352] f4a5c8; _variance f4[352] f67b3e; bias f4[352] da8850; weight f4[352] 53f4c5
db_conv_3.conv3_8.bn_ac_func1._conv.: weight f4[128,352,1,1] b3ffaa
db_conv_3.conv3_8.bn_ac_func2._batch_norm.: _mean f4[128] 65ad3d; _variance f4[128] 317790; bias f4[128] ebaba3; weight f4[128] 0172f3
db_conv_3.conv3_8.bn_ac_func2._conv.: weight f4[32,128,3,3] 965569
db_conv_3.conv3_9.bn_ac_func1._batch_norm.: _mean f4[384] 749c05; _variance f4[384] e194e2; bias f4[384] 599c26; weight f4[384] 8abbd2
db_conv_3.conv3_9.bn_ac_func1._conv.: weight f4[128,384,1,1] a6fc71
db_conv_3.conv3_9.bn_ac_func2._batch_norm.: _mean f4[128] 86e3bc; _variance f4[128] 22fc85; bias f4[128] 2b8408; weight f4[128] 8fa358
db_conv_3.conv3_9.bn_ac_func2._conv.: weight f4[32,128,3,3] 4312c6
db_conv_4.conv4_1.bn_ac_func1._batch_norm.: _mean f4[256] 49aebb; _variance f4[256] 9a3aa2; bias f4[256] 87ccf1; weight f4[256] 76afe3
db_conv_4.conv4_1.bn_ac_func1._conv.: weight f4[128,256,1,1] 17e47f
db_conv_4.conv4_1.bn_ac_func2._batch_norm.: _mean f4[128] 439e74; _variance f4[128] 5159c2; bias f4[128] 6ca8df; weight f4[128] 77ebdc
db_conv_4.conv4_1.bn_ac_func2._conv.: weight f4[32,128,3,3] 4336e0
db_conv_4.conv4_10.bn_ac_func1._batch_norm.: _mean f4[544] e06543; _variance f4[544] f448eb; bias f4[544] bb8960; weight f4[544] 4ef546
db_conv_4.conv4_10.bn_ac_func1._conv.: weight f4[128,544,1,1] 9075b2
db_conv_4.conv4_10.bn_ac_func2._batch_norm.: _mean f4[128] 670677; _variance f4[128] b129c2; bias f4[128] d04468; weight f4[128] 01a3a6
db_conv_4.conv4_10.bn_ac_func2._conv.: weight f4[32,128,3,3] 9165ab
db_conv_4.conv4_11.bn_ac_func1._batch_norm.: _mean f4[576] 6d41fd; _variance f4[576] 1a7881; bias f4[576] 5b2be7; weight f4[576] 1fc24a
db_conv_4.conv4_11.bn_ac_func1._conv.: weight f4[128,576,1,1] 65b554
db_conv_4.conv4_11.bn_ac_func2._batch_norm.: _mean f4[128] cda431; _variance f4[128] 937751; bias f4[128] 2edcb2; weight f4[128] a71faf
db_conv_4.conv4_11.bn_ac_func2._conv.: weight f4[32,128,3,3] a26a2a
db_conv_4.conv4_12.bn_ac_func1._batch_norm.: _mean f4[608] b50421; _variance f4[608] 51e8ef; bias f4[608] 081ecf; weight f4[608] 56a4fa
db_conv_4.conv4_12.bn_ac_func1._conv.: weight f4[128,608,1,1] 7196c7
db_conv_4.conv4_12.bn_ac_func2._batch_norm.: _mean f4[128] 96fca0; _variance f4[128] b10632; bias f4[128] b957a2; weight f4[128] 2a0513
db_conv_4.conv4_12.bn_ac_func2._conv.: weight f4[32,128,3,3] 8727f6
db_conv_4.conv4_13.bn_ac_func1._batch_norm.: _mean f4[640] d4ee7c; _variance f4[640] 7ec054; bias f4[640] a826e7; weight f4[640] 61d3f1
db_conv_4.conv4_13.bn_ac_func1._conv.: weight f4[128,640,1,1] 63a390
db_conv_4.conv4_13.bn_ac_func2._batch_norm.: _mean f4[128] 563ed4; _variance f4[128] a83e5f; bias f4[128] 766a9e; weight f4[128] a4a2cc
db_conv_4.conv4_13.bn_ac_func2._conv.: weight f4[32,128,3,3] 6c3761
db_conv_4.conv4_14.bn_ac_func1._batch_norm.: _mean f4[672] d99821; _variance f4[672] 625777; bias f4[672] 89baf6; weight f4[672] cc7c0e
db_conv_4.conv4_14.bn_ac_func1._conv.: weight f4[128,672,1,1] e69b10
db_conv_4.conv4_14.bn_ac_func2._batch_norm.: _mean f4[128] 4ca870; _variance f4[128] bb5cab; bias f4[128] dc5df5; weight f4[128] 355c37
db_conv_4.conv4_14.bn_ac_func2._conv.: weight f4[32,128,3,3] c46e62
db_conv_4.conv4_15.bn_ac_func1._batch_norm.: _mean f4[704] 073fe0; _variance f4[704] 6508f6; bias f4[704] 5d315d; weight f4[704] c60929
db_conv_4.conv4_15.bn_ac_func1._conv.: weight f4[128,704,1,1] 005eef
db_conv_4.conv4_15.bn_ac_func2._batch_norm.: _mean f4[128] 8aa6b2; _variance f4[128] 57eec0; bias f4[128] c64340; weight f4[128] 689393
db_conv_4.conv4_15.bn_ac_func2._conv.: weight f4[32,128,3,3] 12cbb3
db_conv_4.conv4_16.bn_ac_func1._batch_norm.: _mean f4[736] a2db61; _variance f4[736] f92c88; bias f4[736] ac9fd5; weight f4[736] 28466d
db_conv_4.conv4_16.bn_ac_func1._conv.: weight f4[128,736,1,1] e88c60
db_conv_4.conv4_16.bn_ac_func2._batch_norm.: _mean f4[128] fdad2c; _variance f4[128] 63ad16; bias f4[128] 7eb10d; weight f4[128] f62f96
db_conv_4.conv4_16.bn_ac_func2._conv.: weight f4[32,128,3,3] d56546
db_conv_4.conv4_17.bn_ac_func1._batch_norm.: _mean f4[768] f35879; _variance f4[768] 0db98b; bias f4[768] 5783b8; weight f4[768] 795c45
db_conv_4.conv4_17.bn_ac_func1._conv.: weight f4[128,768,1,1] 3d8cb3
db_conv_4.conv4_17.bn_ac_func2._batch_norm.: _mean f4[128] 5b4284; _variance f4[128] 39a72f; bias f4[128] 291947; weight f4[128] 6ed04d
db_conv_4.conv4_17.bn_ac_func2._conv.: weight f4[32,128,3,3] 785825
db_conv_4.conv4_18.bn_ac_func1._batch_norm.: _mean f4[800] 871a98; _variance f4[800] 0c611b; bias f4[800] 4b478e; weight f4[800] bdaacc
db_conv_4.conv4_18.bn_ac_func1._conv.: weight f4[128,800,1,1] 4bbecd
db_conv_4.conv4_18.bn_ac_func2._batch_norm.: _mean f4[128] 4d40d4; _variance f4[128] f79680; bias f4[128] 32bf1d; weight f4[128] ca3666
db_conv_4.conv4_18.bn_ac_func2._conv.: weight f4[32,128,3,3] 0a87f2
db_conv_4.conv4_19.bn_ac_func1._batch_norm.: _mean f4[832] 8de7c5; _variance f4[832] 69c78b; bias f4[832] cf1fe4; weight f4[832] 1ff9ca
db_conv_4.conv4_19.bn_ac_func1._conv.: weight f4[128,832,1,1] 8c0f46
db_conv_4.conv4_19.bn_ac_func2._batch_norm.: _mean f4[128] c0e997; _variance f4[128] 81c8aa; bias f4[128] 9f6c1c; weight f4[128] 92d0ad
db_conv_4.conv4_19.bn_ac_func2._conv.: weight f4[32,128,3,3] 416934
db_conv_4.conv4_2.bn_ac_func1._batch_norm.: _mean f4[288] 0f16de; _variance f4[288] b1c655; bias f4[288] 0b98d9; weight f4[288] 8b4c05
db_conv_4.conv4_2.bn_ac_func1._conv.: weight f4[128,288,1,1] a131ab
db_conv_4.conv4_2.bn_ac_func2._batch_norm.: _mean f4[128] 46de42; _variance f4[128] 60f97d; bias f4[128] 2159c4; weight f4[128] ab6403
db_conv_4.conv4_2.bn_ac_func2._conv.: weight f4[32,128,3,3] 0a8a86
db_conv_4.conv4_20.bn_ac_func1._batch_norm.: _mean f4[864] c346eb; _variance f4[864] 1254f6; bias f4[864] 5691c3; weight f4[864] d2a24e
db_conv_4.conv4_20.bn_ac_func1._conv.: weight f4[128,864,1,1] 4d9dca
db_conv_4.conv4_20.bn_ac_func2._batch_norm.: _mean f4[128] c80285; _variance f4[128] cfa37a; bias f4[128] 3bb556; weight f4[128] ef09df
db_conv_4.conv4_20.bn_ac_func2._conv.: weight f4[32,128,3,3] 9c4688
db_conv_4.conv4_21.bn_ac_func1._batch_norm.: _mean f4[896] 8374ab; _variance f4[896] e21411; bias f4[896] e13e3c; weight f4[896] cdb84e
db_conv_4.conv4_21.bn_ac_func1._conv.: weight f4[128,896,1,1] c7e34b
db_conv_4.conv4_21.bn_ac_func2._batch_norm.: _mean f4[128] bf96c7; _variance f4[128] f2a378; bias f4[128] 06c0b7; weight f4[128] f45ec6
db_conv_4.conv4_21.bn_ac_func2._conv.: weight f4[32,128,3,3] 614d67
db_conv_4.conv4_22.bn_ac_func1._batch_norm.: _mean f4[928] eae3ec; _variance f4[928] ac4e85; bias f4[928] 05884d; weight f4[928] 87828a
db_conv_4.conv4_22.bn_ac_func1._conv.: weight f4[128,928,1,1] 620401
db_conv_4.conv4_22.bn_ac_func2._batch_norm.: _mean f4[128] 10f149; _variance f4[128] 8d7b34; bias f4[128] 86f9f2; weight f4[128] 318b00
db_conv_4.conv4_22.bn_ac_func2._conv.: weight f4[32,128,3,3] a45ef1
db_conv_4.conv4_23.bn_ac_func1._batch_norm.: _mean f4[960] 04ea7b; _variance f4[960] 38bd7d; bias f4[960] e86b39; weight f4[960] d898ed
db_conv_4.conv4_23.bn_ac_func1._conv.: weight f4[128,960,1,1] 87f94f
db_conv_4.conv4_23.bn_ac_func2._batch_norm.: _mean f4[128] 088e6f; _variance f4[128] 7ab8db; bias f4[128] 48553a; weight f4[128] 3084b6
db_conv_4.conv4_23.bn_ac_func2._conv.: weight f4[32,128,3,3] da1fa0
db_conv_4.conv4_24.bn_ac_func1._batch_norm.: _mean f4[992] a41caf; _variance f4[992] 8c362b; bias f4[992] 4ae2c8; weight f4[992] 996195
db_conv_4.conv4_24.bn_ac_func1._conv.: weight f4[128,992,1,1] 8535ae
db_conv_4.conv4_24.bn_ac_func2._batch_norm.: _mean f4[128] 52aa42; _variance f4[128] 5f07ff; bias f4[128] a476ca; weight f4[128] 019a12
db_conv_4.conv4_24.bn_ac_func2._conv.: weight f4[32,128,3,3] 8de8dd
db_conv_4.conv4_3.bn_ac_func1._batch_norm.: _mean f4[320] 6b6370; _variance f4[320] 178276; bias f4[320] 518f59; weight f4[320] 9bcc95
db_conv_4.conv4_3.bn_ac_func1._conv.: weight f4[128,320,1,1] 43ed22
db_conv_4.conv4_3.bn_ac_func2._batch_norm.: _mean f4[128] 4e2ad9; _variance f4[128] 9f2ccb; bias f4[128] 9344e3; weight f4[128] 946d08
db_conv_4.conv4_3.bn_ac_func2._conv.: weight f4[32,128,3,3] d71862
db_conv_4.conv4_4.bn_ac_func1._batch_norm.: _mean f4[352] 2d0d8d; _variance f4[352] c8dafe; bias f4[352] 6c685f; weight f4[352] b2d3a8
db_conv_4.conv4_4.bn_ac_func1._conv.: weight f4[128,352,1,1] 19c925
db_conv_4.conv4_4.bn_ac_func2._batch_norm.: _mean f4[128] 040b9d; _variance f4[128] b0b0ad; bias f4[128] fc177e; weight f4[128] c2bf24
db_conv_4.conv4_4.bn_ac_func2._conv.: weight f4[32,128,3,3] 8631e7
db_conv_4.conv4_5.bn_ac_func1._batch_norm.: _mean f4[384] bffc85; _variance f4[384] 750dd5; bias f4[384] ad924a; weight f4[384] 89ac1d
db_conv_4.conv4_5.bn_ac_func1._conv.: weight f4[128,384,1,1] 35b31b
db_conv_4.conv4_5.bn_ac_func2._batch_norm.: _mean f4[128] 613a14; _variance f4[128] f6f376; bias f4[128] 64fce4; weight f4[128] 2dbe32
db_conv_4.conv4_5.bn_ac_func2._conv.: weight f4[32,128,3,3] 15408f
db_conv_4.conv4_6.bn_ac_func1._batch_norm.: _mean f4[416] 4a36ea; _variance f4[416] d7c8a7; bias f4[416] edd41b; weight f4[416] 34f4c9
db_conv_4.conv4_6.bn_ac_func1._conv.: weight f4[128,416,1,1] 3b6395
db_conv_4.conv4_6.bn_ac_func2._batch_norm.: _mean f4[128] 288872; _variance f4[128] 759896; bias f4[128] ee7ac3; weight f4[128] 6090f7
db_conv_4.conv4_6.bn_ac_func2._conv.: weight f4[32,128,3,3] c7a628
db_conv_4.conv4_7.bn_ac_func1._batch_norm.: _mean f4[448] 505560; _variance f4[448] 042b81; bias f4[448] a28042; weight f4[448] bd50b0
db_conv_4.conv4_7.bn_ac_func1._conv.: weight f4[128,448,1,1] e6bbf5
db_conv_4.conv4_7.bn_ac_func2._batch_norm.: _mean f4[128] c7c724; _variance f4[128] f5acd9; bias f4[128] 437eb9; weight f4[128] 5e574b
db_conv_4.conv4_7.bn_ac_func2._conv.: weight f4[32,128,3,3] 738879
db_conv_4.conv4_8.bn_ac_func1._batch_norm.: _mean f4[480] 877e74; _variance f4[480] f76083; bias f4[480] bb1398; weight f4[480] f2589c
db_conv_4.conv4_8.bn_ac_func1._conv.: weight f4[128,480,1,1] 6500ba
db_conv_4.conv4_8.bn_ac_func2._batch_norm.: _mean f4[128] 8f67ff; _variance f4[128] efc0f4; bias f4[128] 8c8df1; weight f4[128] e2c0f1
db_conv_4.conv4_8.bn_ac_func2._conv.: weight f4[32,128,3,3] 496e8d
db_conv_4.conv4_9.bn_ac_func1._batch_norm.: _mean f4[512] 20f10f; _variance f4[512] 5aa224; bias f4[512] ce26e9; weight f4[512] 548d28
db_conv_4.conv4_9.bn_ac_func1._conv.: weight f4[128,512,1,1] 75e997
db_conv_4.conv4_9.bn_ac_func2._batch_norm.: _mean f4[128] d98e2d; _variance f4[128] 0ae14d; bias f4[128] f85433; weight f4[128] f7cd9f
db_conv_4.conv4_9.bn_ac_func2._conv.: weight f4[32,128,3,3] 038b26
db_conv_5.conv5_1.bn_ac_func1._batch_norm.: _mean f4[512] b79020; _variance f4[512] e89c23; bias f4[512] 8c23d4; weight f4[512] 176edc
db_conv_5.conv5_1.bn_ac_func1._conv.: weight f4[128,512,1,1] e1aad7
db_conv_5.conv5_1.bn_ac_func2._batch_norm.: _mean f4[128] 1ff158; _variance f4[128] 5cb727; bias f4[128] 05d8a0; weight f4[128] d3ca04
db_conv_5.conv5_1.bn_ac_func2._conv.: weight f4[32,128,3,3] 33c3f0
db_conv_5.conv5_10.bn_ac_func1._batch_norm.: _mean f4[800] 5afc3b; _variance f4[800] 9a9b80; bias f4[800] e36bbf; weight f4[800] 8d35a4
db_conv_5.conv5_10.bn_ac_func1._conv.: weight f4[128,800,1,1] 594db6
db_conv_5.conv5_10.bn_ac_func2._batch_norm.: _mean f4[128] 590bfa; _variance f4[128] eb50e4; bias f4[128] de4a4b; weight f4[128] 184a75
db_conv_5.conv5_10.bn_ac_func2._conv.: weight f4[32,128,3,3] ac4745
db_conv_5.conv5_11.bn_ac_func1._batch_norm.: _mean f4[832] 79bc33; _variance f4[832] b0e2fa; bias f4[832] e509f6; weight f4[832] 738c6d
db_conv_5.conv5_11.bn_ac_func1._conv.: weight f4[128,832,1,1] e2a780
db_conv_5.conv5_11.bn_ac_func2._batch_norm.: _mean f4[128] d9f91b; _variance f4[128] 551f8a; bias f4[128] 1544e6; weight f4[128] 733e8a
db_conv_5.conv5_11.bn_ac_func2._conv.: weight f4[32,128,3,3] 77a0f5
db_conv_5.conv5_12.bn_ac_func1._batch_norm.: _mean f4[864] a17641; _variance f4[864] 2d7a58; bias f4[864] ca7d59; weight f4[864] 089b73
db_conv_5.conv5_12.bn_ac_func1._conv.: weight f4[128,864,1,1] 5ebaff
db_conv_5.conv5_12.bn_ac_func2._batch_norm.: _mean f4[128] dd2c11; _variance f4[128] 8b6ef9; bias f4[128] af9f71; weight f4[128] 4ab016
db_conv_5.conv5_12.bn_ac_func2._conv.: weight f4[32,128,3,3] d9bd98
db_conv_5.conv5_13.bn_ac_func1._batch_norm.: _mean f4[896] b9207e; _variance f4[896] aa8963; bias f4[896] 25f3e1; weight f4[896] fb91f0
db_conv_5.conv5_13.bn_ac_func1._conv.: weight f4[128,896,1,1] 8da2e0
db_conv_5.conv5_13.bn_ac_func2._batch_norm.: _mean f4[128] ed699d; _variance f4[128] d2f426; bias f4[128] 14e674; weight f4[128] da2dc8
db_conv_5.conv5_13.bn_ac_func2._conv.: weight f4[32,128,3,3] e3d6d1
db_conv_5.conv5_14.bn_ac_func1._batch_norm.: _mean f4[928] 9a795e; _variance f4[928] 731f35; bias f4[928] 4cc1be; weight f4[928] ace373
db_conv_5.conv5_14.bn_ac_func1._conv.: weight f4[128,928,1,1] 0452e8
db_conv_5.conv5_14.bn_ac_func2._batch_norm.: _mean f4[128] fcc25d; _variance f4[128] 2fe041; bias f4[128] 3b20de; weight f4[128] 1785a0
db_conv_5.conv5_14.bn_ac_func2._conv.: weight f4[32,128,3,3] 68b753
db_conv_5.conv5_15.bn_ac_func1._batch_norm.: _mean f4[960] b8e289; _variance f4[960] 5cd644; bias f4[960] 15aad6; weight f4[960] efed82
db_conv_5.conv5_15.bn_ac_func1._conv.: weight f4[128,960,1,1] c66ff5
db_conv_5.conv5_15.bn_ac_func2._batch_norm.: _mean f4[128] a412ae; _variance f4[128] 744911; bias f4[128] 288ce7; weight f4[128] 17473d
db_conv_5.conv5_15.bn_ac_func2._conv.: weight f4[32,128,3,3] ae43f2
db_conv_5.conv5_16.bn_ac_func1._batch_norm.: _mean f4[992] 5abcf0; _variance f4[992] c4adb5; bias f4[992] 67abfe; weight f4[992] dd4e24
db_conv_5.conv5_16.bn_ac_func1._conv.: weight f4[128,992,1,1] 88d479
db_conv_5.conv5_16.bn_ac_func2._batch_norm.: _mean f4[128] 315865; _variance f4[128] c0630b; bias f4[128] 466fd3; weight f4[128] 0b7019
db_conv_5.conv5_16.bn_ac_func2._conv.: weight f4[32,128,3,3] 7d5bb6
db_conv_5.conv5_2.bn_ac_func1._batch_norm.: _mean f4[544] 4017b2; _variance f4[544] f1ca42; bias f4[544] fbe6b7; weight f4[544] 759b14
db_conv_5.conv5_2.bn_ac_func1._conv.: weight f4[128,544,1,1] 690176
db_conv_5.conv5_2.bn_ac_func2._batch_norm.: _mean f4[128] 88bfaa; _variance f4[128] 5afcc7; bias f4[128] f8cd04; weight f4[128] 3b6177
db_conv_5.conv5_2.bn_ac_func2._conv.: weight f4[32,128,3,3] 74bd36
db_conv_5.conv5_3.bn_ac_func1._batch_norm.: _mean f4[576] c5947e; _variance f4[576] 3338be; bias f4[576] 6699b4; weight f4[576] 6b7204
db_conv_5.conv5_3.bn_ac_func1._conv.: weight f4[128,576,1,1] f1f0ad
db_conv_5.conv5_3.bn_ac_func2._batch_norm.: _mean f4[128] 210f1d; _variance f4[128] 04fdea; bias f4[128] 4deaa1; weight f4[128] ac1af3
db_conv_5.conv5_3.bn_ac_func2._conv.: weight f4[32,128,3,3] 340311
db_conv_5.conv5_4.bn_ac_func1._batch_norm.: _mean f4[608] caef1a; _variance f4[608] a60908; bias f4[608] 680464; weight f4[608] 0bcbf9
db_conv_5.conv5_4.bn_ac_func1._conv.: weight f4[128,608,1,1] e41936
db_conv_5.conv5_4.bn_ac_func2._batch_norm.: _mean f4[128] 061ddf; _variance f4[128] 7979d6; bias f4[128] d31c20; weight f4[128] 67c2d8
db_conv_5.conv5_4.bn_ac_func2._conv.: weight f4[32,128,3,3] a592bb
db_conv_5.conv5_5.bn_ac_func1._batch_norm.: _mean f4[640] e59ef5; _variance f4[640] 8254fa; bias f4[640] 82b638; weight f4[640] eaea91
db_conv_5.conv5_5.bn_ac_func1._conv.: weight f4[128,640,1,1] 9a235f
db_conv_5.conv5_5.bn_ac_func2._batch_norm.: _mean f4[128] 7e5e91; _variance f4[128] 1aeb37; bias f4[128] d28b1e; weight f4[128] a9a116
db_conv_5.conv5_5.bn_ac_func2._conv.: weight f4[32,128,3,3] 0e6c99
db_conv_5.conv5_6.bn_ac_func1._batch_norm.: _mean f4[672] 343211; _variance f4[672] f4356b; bias f4[672] a472db; weight f4[672] 425fbe
db_conv_5.conv5_6.bn_ac_func1._conv.: weight f4[128,672,1,1] faad0f
db_conv_5.conv5_6.bn_ac_func2._batch_norm.: _mean f4[128] 221b41; _variance f4[128] 2c0a90; bias f4[128] ee42f9; weight f4[128] 1475ef
db_conv_5.conv5_6.bn_ac_func2._conv.: weight f4[32,128,3,3] 4a05aa
db_conv_5.conv5_7.bn_ac_func1._batch_norm.: _mean f4[704] 8fb4f7; _variance f4[704] aaf24a; bias f4[704] efd87c; weight f4[704] ef9865
db_conv_5.conv5_7.bn_ac_func1._conv.: weight f4[128,704,1,1] d9526b
db_conv_5.conv5_7.bn_ac_func2._batch_norm.: _mean f4[128] f0adc4; _variance f4[128] 85da08; bias f4[128] ecaf5d; weight f4[128] a5badc
db_conv_5.conv5_7.bn_ac_func2._conv.: weight f4[32,128,3,3] ea1e0e
db_conv_5.conv5_8.bn_ac_func1._batch_norm.: _mean f4[736] 6a5670; _variance f4[736] 46fa6e; bias f4[736] 3d8f12; weight f4[736] 425d4a
db_conv_5.conv5_8.bn_ac_func1._conv.: weight f4[128,736,1,1] 629576
db_conv_5.conv5_8.bn_ac_func2._batch_norm.: _mean f4[128] e1784d; _variance f4[128] 8b9c87; bias f4[128] 6fbf60; weight f4[128] ab9381
db_conv_5.conv5_8.bn_ac_func2._conv.: weight f4[32,128,3,3] b3197f
db_conv_5.conv5_9.bn_ac_func1._batch_norm.: _mean f4[768] 94788d; _variance f4[768] 813a0e; bias f4[768] 6844d9; weight f4[768] 14e070
db_conv_5.conv5_9.bn_ac_func1._conv.: weight f4[128,768,1,1] 8b0c47
db_conv_5.conv5_9.bn_ac_func2._batch_norm.: _mean f4[128] fd4c28; _variance f4[128] 640312; bias f4[128] 30ae3d; weight f4[128] cdcf4c
db_conv_5.conv5_9.bn_ac_func2._conv.: weight f4[32,128,3,3] 6c721c
out.: bias f4[5] 89e544; weight f4[1024,5] cdfde7
tr_conv2_blk.conv_ac_func._batch_norm.: _mean f4[256] 7c81e5; _variance f4[256] e7bf64; bias f4[256] f5f555; weight f4[256] 5b462d
tr_conv2_blk.conv_ac_func._conv.: weight f4[128,256,1,1] a7edc6
tr_conv3_blk.conv_ac_func._batch_norm.: _mean f4[512] 1a26bf; _variance f4[512] 22cbdd; bias f4[512] b5d482; weight f4[512] ab8c45
tr_conv3_blk.conv_ac_func._conv.: weight f4[256,512,1,1] 927567
tr_conv4_blk.conv_ac_func._batch_norm.: _mean f4[1024] 3cce4e; _variance f4[1024] d602bc; bias f4[1024] 0d0dd7; weight f4[1024] 97463f
tr_conv4_blk.conv_ac_func._conv.: weight f4[512,1024,1,1] 7f5be5
