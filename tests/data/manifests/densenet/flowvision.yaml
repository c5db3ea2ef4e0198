# Made by `make manifests FAMILY=densenet`.
confirmed_by: flowvision 0.2.1, oneflow 0.9.0
how: The library's class took the file, with exactly its own names and shapes, and computed what transformers
  computes from the source. oneflow.load read the tensors. Where transformers has no such model, torchvision
  or timm took its place.
cases:
  densenet-narrow: {head: image-classification, back: 04d788}
  densenet-base: {head: base, back: 517abd, remedies: headless}
  densenet: {head: image-classification, back: 4037c9}
---
of: densenet
classifier.: weight f4[5,1024] a979db
features.denseblock1.denselayer2.conv1.: weight f4[128,96,1,1] fd734e
features.denseblock1.denselayer2.conv2.: weight f4[32,128,3,3] 643f97
features.denseblock1.denselayer2.norm1.: bias f4[96] f00697; num_batches_tracked i8[] af5570; running_mean f4[96] 611b80; running_var f4[96] 97e550; weight f4[96] ae38a6
features.denseblock1.denselayer2.norm2.: bias f4[128] d7442e; num_batches_tracked i8[] af5570; running_mean f4[128] fbf78c; running_var f4[128] 101d21; weight f4[128] 8992b3
features.denseblock1.denselayer3.conv1.: weight f4[128,128,1,1] 33f1af
features.denseblock1.denselayer3.conv2.: weight f4[32,128,3,3] c259f3
features.denseblock1.denselayer3.norm1.: bias f4[128] 69b406; num_batches_tracked i8[] af5570; running_mean f4[128] b8cd70; running_var f4[128] dd5642; weight f4[128] ed0a66
features.denseblock1.denselayer3.norm2.: bias f4[128] 6b2bc8; num_batches_tracked i8[] af5570; running_mean f4[128] 54862e; running_var f4[128] 9937dc; weight f4[128] 1f4305
features.denseblock1.denselayer4.conv1.: weight f4[128,160,1,1] 64678d
features.denseblock1.denselayer4.conv2.: weight f4[32,128,3,3] 5b64db
features.denseblock1.denselayer4.norm1.: bias f4[160] 14ed24; num_batches_tracked i8[] af5570; running_mean f4[160] ceba77; running_var f4[160] b31f3b; weight f4[160] 97e64c
features.denseblock1.denselayer4.norm2.: bias f4[128] d28032; num_batches_tracked i8[] af5570; running_mean f4[128] c607b6; running_var f4[128] 83ec8d; weight f4[128] ddc09b
features.denseblock1.denselayer5.conv1.: weight f4[128,192,1,1] 12c200
features.denseblock1.denselayer5.conv2.: weight f4[32,128,3,3] 0fa37c
features.denseblock1.denselayer5.norm1.: bias f4[192] aee1f7; num_batches_tracked i8[] af5570; running_mean f4[192] a500cc; running_var f4[192] 8d5b60; weight f4[192] af6de8
features.denseblock1.denselayer5.norm2.: bias f4[128] ac1dec; num_batches_tracked i8[] af5570; running_mean f4[128] 0ee438; running_var f4[128] de4277; weight f4[128] e7219a
features.denseblock1.denselayer6.conv1.: weight f4[128,224,1,1] 6fba7d
features.denseblock1.denselayer6.conv2.: weight f4[32,128,3,3] 3e3569
features.denseblock1.denselayer6.norm1.: bias f4[224] 9ff2be; num_batches_tracked i8[] af5570; running_mean f4[224] 13d0e1; running_var f4[224] 326b3f; weight f4[224] 48ded2
features.denseblock1.denselayer6.norm2.: bias f4[128] 7edca7; num_batches_tracked i8[] af5570; running_mean f4[128] 5a1fe8; running_var f4[128] 8fa98b; weight f4[128] f4c06f
features.denseblock2.denselayer1.conv1.: weight f4[128,128,1,1] 076222
features.denseblock2.denselayer1.norm1.: bias f4[128] a8cb03; running_mean f4[128] 7db494; running_var f4[128] 9c916d; weight f4[128] a829b0
features.denseblock2.denselayer10.conv1.: weight f4[128,416,1,1] 1bea84
features.denseblock2.denselayer10.conv2.: weight f4[32,128,3,3] b9bd5c
features.denseblock2.denselayer10.norm1.: bias f4[416] 227027; num_batches_tracked i8[] af5570; running_mean f4[416] 353928; running_var f4[416] 936c99; weight f4[416] 32a9a5
features.denseblock2.denselayer10.norm2.: bias f4[128] 122a38; num_batches_tracked i8[] af5570; running_mean f4[128] 222b32; running_var f4[128] 158240; weight f4[128] fd8e93
features.denseblock2.denselayer11.conv1.: weight f4[128,448,1,1] 1ba32b
features.denseblock2.denselayer11.conv2.: weight f4[32,128,3,3] 4b29a4
features.denseblock2.denselayer11.norm1.: bias f4[448] ffbb06; num_batches_tracked i8[] af5570; running_mean f4[448] 55c92f; running_var f4[448] bde39a; weight f4[448] 4c8eed
features.denseblock2.denselayer11.norm2.: bias f4[128] 44dff9; num_batches_tracked i8[] af5570; running_mean f4[128] fe568d; running_var f4[128] 33b742; weight f4[128] e6ae93
features.denseblock2.denselayer12.conv1.: weight f4[128,480,1,1] 7da14d
features.denseblock2.denselayer12.conv2.: weight f4[32,128,3,3] 35637b
features.denseblock2.denselayer12.norm1.: bias f4[480] 04a7d2; num_batches_tracked i8[] af5570; running_mean f4[480] bbb2f3; running_var f4[480] 5f6e0f; weight f4[480] 9d6f7d
features.denseblock2.denselayer12.norm2.: bias f4[128] 2b78e3; num_batches_tracked i8[] af5570; running_mean f4[128] 52134b; running_var f4[128] 969469; weight f4[128] 0a33b4
features.denseblock2.denselayer2.conv1.: weight f4[128,160,1,1] 73f024
features.denseblock2.denselayer2.norm1.: bias f4[160] a29d50; running_mean f4[160] 58555a; running_var f4[160] 1cafe6; weight f4[160] cfd493
features.denseblock2.denselayer3.conv1.: weight f4[128,192,1,1] 411811
features.denseblock2.denselayer3.conv2.: weight f4[32,128,3,3] 16840b
features.denseblock2.denselayer3.norm1.: bias f4[192] 63e275; num_batches_tracked i8[] af5570; running_mean f4[192] bd0aef; running_var f4[192] 1c7d83; weight f4[192] b9b3e7
features.denseblock2.denselayer3.norm2.: bias f4[128] 92ee89; num_batches_tracked i8[] af5570; running_mean f4[128] 730fee; running_var f4[128] 2c7431; weight f4[128] d5e41d
features.denseblock2.denselayer4.conv1.: weight f4[128,224,1,1] f9912d
features.denseblock2.denselayer4.conv2.: weight f4[32,128,3,3] 82019b
features.denseblock2.denselayer4.norm1.: bias f4[224] d8b2f5; num_batches_tracked i8[] af5570; running_mean f4[224] e2f0b4; running_var f4[224] 844fdf; weight f4[224] 191081
features.denseblock2.denselayer4.norm2.: bias f4[128] 0e3364; num_batches_tracked i8[] af5570; running_mean f4[128] 5b66d9; running_var f4[128] 43a136; weight f4[128] d87079
features.denseblock2.denselayer5.conv1.: weight f4[128,256,1,1] 76ee1d
features.denseblock2.denselayer5.conv2.: weight f4[32,128,3,3] 68030d
features.denseblock2.denselayer5.norm1.: bias f4[256] 5cd8c8; num_batches_tracked i8[] af5570; running_mean f4[256] 2d0e2f; running_var f4[256] d73fae; weight f4[256] 7a8091
features.denseblock2.denselayer5.norm2.: bias f4[128] ea48b5; num_batches_tracked i8[] af5570; running_mean f4[128] 284a58; running_var f4[128] 3eddee; weight f4[128] 819acb
features.denseblock2.denselayer6.conv1.: weight f4[128,288,1,1] 8b6e3e
features.denseblock2.denselayer6.conv2.: weight f4[32,128,3,3] 02c82d
features.denseblock2.denselayer6.norm1.: bias f4[288] 545367; num_batches_tracked i8[] af5570; running_mean f4[288] fcde72; running_var f4[288] dcdaa6; weight f4[288] cb93ad
features.denseblock2.denselayer6.norm2.: bias f4[128] 2d23dd; num_batches_tracked i8[] af5570; running_mean f4[128] 4d7002; running_var f4[128] 6eb26d; weight f4[128] c874b9
features.denseblock2.denselayer7.conv1.: weight f4[128,320,1,1] 6cd555
features.denseblock2.denselayer7.conv2.: weight f4[32,128,3,3] 2ab767
features.denseblock2.denselayer7.norm1.: bias f4[320] 5b1a80; num_batches_tracked i8[] af5570; running_mean f4[320] e41b85; running_var f4[320] 51c79c; weight f4[320] 7b63b8
features.denseblock2.denselayer7.norm2.: bias f4[128] 07d922; num_batches_tracked i8[] af5570; running_mean f4[128] c65c9b; running_var f4[128] 057f36; weight f4[128] 815297
features.denseblock2.denselayer8.conv1.: weight f4[128,352,1,1] b3ffaa
features.denseblock2.denselayer8.conv2.: weight f4[32,128,3,3] 965569
features.denseblock2.denselayer8.norm1.: bias f4[352] da8850; num_batches_tracked i8[] af5570; running_mean f4[352] f4a5c8; running_var f4[352] f67b3e; weight f4[352] 53f4c5
features.denseblock2.denselayer8.norm2.: bias f4[128] ebaba3; num_batches_tracked i8[] af5570; running_mean f4[128] 65ad3d; running_var f4[128] 317790; weight f4[128] 0172f3
features.denseblock2.denselayer9.conv1.: weight f4[128,384,1,1] a6fc71
features.denseblock2.denselayer9.conv2.: weight f4[32,128,3,3] 4312c6
features.denseblock2.denselayer9.norm1.: bias f4[384] 599c26; num_batches_tracked i8[] af5570; running_mean f4[384] 749c05; running_var f4[384] e194e2; weight f4[384] 8abbd2
features.denseblock2.denselayer9.norm2.: bias f4[128] 2b8408; num_batches_tracked i8[] af5570; running_mean f4[128] 86e3bc; running_var f4[128] 22fc85; weight f4[128] 8fa358
features.denseblock3.denselayer1.conv1.: weight f4[128,256,1,1] 17e47f
features.denseblock3.denselayer1.norm1.: bias f4[256] 87ccf1; running_mean f4[256] 49aebb; running_var f4[256] 9a3aa2; weight f4[256] 76afe3
features.denseblock3.denselayer10.conv1.: weight f4[128,544,1,1] 9075b2
features.denseblock3.denselayer10.conv2.: weight f4[32,128,3,3] 9165ab
features.denseblock3.denselayer10.norm1.: bias f4[544] bb8960; num_batches_tracked i8[] af5570; running_mean f4[544] e06543; running_var f4[544] f448eb; weight f4[544] 4ef546
features.denseblock3.denselayer10.norm2.: bias f4[128] d04468; num_batches_tracked i8[] af5570; running_mean f4[128] 670677; running_var f4[128] b129c2; weight f4[128] 01a3a6
features.denseblock3.denselayer11.conv1.: weight f4[128,576,1,1] 65b554
features.denseblock3.denselayer11.conv2.: weight f4[32,128,3,3] a26a2a
features.denseblock3.denselayer11.norm1.: bias f4[576] 5b2be7; num_batches_tracked i8[] af5570; running_mean f4[576] 6d41fd; running_var f4[576] 1a7881; weight f4[576] 1fc24a
features.denseblock3.denselayer11.norm2.: bias f4[128] 2edcb2; num_batches_tracked i8[] af5570; running_mean f4[128] cda431; running_var f4[128] 937751; weight f4[128] a71faf
features.denseblock3.denselayer12.conv1.: weight f4[128,608,1,1] 7196c7
features.denseblock3.denselayer12.conv2.: weight f4[32,128,3,3] 8727f6
features.denseblock3.denselayer12.norm1.: bias f4[608] 081ecf; num_batches_tracked i8[] af5570; running_mean f4[608] b50421; running_var f4[608] 51e8ef; weight f4[608] 56a4fa
features.denseblock3.denselayer12.norm2.: bias f4[128] b957a2; num_batches_tracked i8[] af5570; running_mean f4[128] 96fca0; running_var f4[128] b10632; weight f4[128] 2a0513
features.denseblock3.denselayer13.conv1.: weight f4[128,640,1,1] 63a390
features.denseblock3.denselayer13.conv2.: weight f4[32,128,3,3] 6c3761
features.denseblock3.denselayer13.norm1.: bias f4[640] a826e7; num_batches_tracked i8[] af5570; running_mean f4[640] d4ee7c; running_var f4[640] 7ec054; weight f4[640] 61d3f1
features.denseblock3.denselayer13.norm2.: bias f4[128] 766a9e; num_batches_tracked i8[] af5570; running_mean f4[128] 563ed4; running_var f4[128] a83e5f; weight f4[128] a4a2cc
features.denseblock3.denselayer14.conv1.: weight f4[128,672,1,1] e69b10
features.denseblock3.denselayer14.conv2.: weight f4[32,128,3,3] c46e62
features.denseblock3.denselayer14.norm1.: bias f4[672] 89baf6; num_batches_tracked i8[] af5570; running_mean f4[672] d99821; running_var f4[672] 625777; weight f4[672] cc7c0e
features.denseblock3.denselayer14.norm2.: bias f4[128] dc5df5; num_batches_tracked i8[] af5570; running_mean f4[128] 4ca870; running_var f4[128] bb5cab; weight f4[128] 355c37
features.denseblock3.denselayer15.conv1.: weight f4[128,704,1,1] 005eef
features.denseblock3.denselayer15.conv2.: weight f4[32,128,3,3] 12cbb3
features.denseblock3.denselayer15.norm1.: bias f4[704] 5d315d; num_batches_tracked i8[] af5570; running_mean f4[704] 073fe0; running_var f4[704] 6508f6; weight f4[704] c60929
features.denseblock3.denselayer15.norm2.: bias f4[128] c64340; num_batches_tracked i8[] af5570; running_mean f4[128] 8aa6b2; running_var f4[128] 57eec0; weight f4[128] 689393
features.denseblock3.denselayer16.conv1.: weight f4[128,736,1,1] e88c60
features.denseblock3.denselayer16.conv2.: weight f4[32,128,3,3] d56546
features.denseblock3.denselayer16.norm1.: bias f4[736] ac9fd5; num_batches_tracked i8[] af5570; running_mean f4[736] a2db61; running_var f4[736] f92c88; weight f4[736] 28466d
features.denseblock3.denselayer16.norm2.: bias f4[128] 7eb10d; num_batches_tracked i8[] af5570; running_mean f4[128] fdad2c; running_var f4[128] 63ad16; weight f4[128] f62f96
features.denseblock3.denselayer17.conv1.: weight f4[128,768,1,1] 3d8cb3
features.denseblock3.denselayer17.conv2.: weight f4[32,128,3,3] 785825
features.denseblock3.denselayer17.norm1.: bias f4[768] 5783b8; num_batches_tracked i8[] af5570; running_mean f4[768] f35879; running_var f4[768] 0db98b; weight f4[768] 795c45
features.denseblock3.denselayer17.norm2.: bias f4[128] 291947; num_batches_tracked i8[] af5570; running_mean f4[128] 5b4284; running_var f4[128] 39a72f; weight f4[128] 6ed04d
features.denseblock3.denselayer18.conv1.: weight f4[128,800,1,1] 4bbecd
features.denseblock3.denselayer18.conv2.: weight f4[32,128,3,3] 0a87f2
features.denseblock3.denselayer18.norm1.: bias f4[800] 4b478e; num_batches_tracked i8[] af5570; running_mean f4[800] 871a98; running_var f4[800] 0c611b; weight f4[800] bdaacc
features.denseblock3.denselayer18.norm2.: bias f4[128] 32bf1d; num_batches_tracked i8[] af5570; running_mean f4[128] 4d40d4; running_var f4[128] f79680; weight f4[128] ca3666
features.denseblock3.denselayer19.conv1.: weight f4[128,832,1,1] 8c0f46
features.denseblock3.denselayer19.conv2.: weight f4[32,128,3,3] 416934
features.denseblock3.denselayer19.norm1.: bias f4[832] cf1fe4; num_batches_tracked i8[] af5570; running_mean f4[832] 8de7c5; running_var f4[832] 69c78b; weight f4[832] 1ff9ca
features.denseblock3.denselayer19.norm2.: bias f4[128] 9f6c1c; num_batches_tracked i8[] af5570; running_mean f4[128] c0e997; running_var f4[128] 81c8aa; weight f4[128] 92d0ad
features.denseblock3.denselayer2.conv1.: weight f4[128,288,1,1] a131ab
features.denseblock3.denselayer2.conv2.: weight f4[32,128,3,3] 0a8a86
features.denseblock3.denselayer2.norm1.: bias f4[288] 0b98d9; num_batches_tracked i8[] af5570; running_mean f4[288] 0f16de; running_var f4[288] b1c655; weight f4[288] 8b4c05
features.denseblock3.denselayer2.norm2.: bias f4[128] 2159c4; num_batches_tracked i8[] af5570; running_mean f4[128] 46de42; running_var f4[128] 60f97d; weight f4[128] ab6403
features.denseblock3.denselayer20.conv1.: weight f4[128,864,1,1] 4d9dca
features.denseblock3.denselayer20.conv2.: weight f4[32,128,3,3] 9c4688
features.denseblock3.denselayer20.norm1.: bias f4[864] 5691c3; num_batches_tracked i8[] af5570; running_mean f4[864] c346eb; running_var f4[864] 1254f6; weight f4[864] d2a24e
features.denseblock3.denselayer20.norm2.: bias f4[128] 3bb556; num_batches_tracked i8[] af5570; running_mean f4[128] c80285; running_var f4[128] cfa37a; weight f4[128] ef09df
features.denseblock3.denselayer21.conv1.: weight f4[128,896,1,1] c7e34b
features.denseblock3.denselayer21.conv2.: weight f4[32,128,3,3] 614d67
features.denseblock3.denselayer21.norm1.: bias f4[896] e13e3c; num_batches_tracked i8[] af5570; running_mean f4[896] 8374ab; running_var f4[896] e21411; weight f4[896] cdb84e
features.denseblock3.denselayer21.norm2.: bias f4[128] 06c0b7; num_batches_tracked i8[] af5570; running_mean f4[128] bf96c7; running_var f4[128] f2a378; weight f4[128] f45ec6
features.denseblock3.denselayer22.conv1.: weight f4[128,928,1,1] 620401
features.denseblock3.denselayer22.conv2.: weight f4[32,128,3,3] a45ef1
features.denseblock3.denselayer22.norm1.: bias f4[928] 05884d; num_batches_tracked i8[] af5570; running_mean f4[928] eae3ec; running_var f4[928] ac4e85; weight f4[928] 87828a
features.denseblock3.denselayer22.norm2.: bias f4[128] 86f9f2; num_batches_tracked i8[] af5570; running_mean f4[128] 10f149; running_var f4[128] 8d7b34; weight f4[128] 318b00
features.denseblock3.denselayer23.conv1.: weight f4[128,960,1,1] 87f94f
features.denseblock3.denselayer23.conv2.: weight f4[32,128,3,3] da1fa0
features.denseblock3.denselayer23.norm1.: bias f4[960] e86b39; num_batches_tracked i8[] af5570; running_mean f4[960] 04ea7b; running_var f4[960] 38bd7d; weight f4[960] d898ed
features.denseblock3.denselayer23.norm2.: bias f4[128] 48553a; num_batches_tracked i8[] af5570; running_mean f4[128] 088e6f; running_var f4[128] 7ab8db; weight f4[128] 3084b6
features.denseblock3.denselayer24.conv1.: weight f4[128,992,1,1] 8535ae
features.denseblock3.denselayer24.conv2.: weight f4[32,128,3,3] 8de8dd
features.denseblock3.denselayer24.norm1.: bias f4[992] 4ae2c8; num_batches_tracked i8[] af5570; running_mean f4[992] a41caf; running_var f4[992] 8c362b; weight f4[992] 996195
features.denseblock3.denselayer24.norm2.: bias f4[128] a476ca; num_batches_tracked i8[] af5570; running_mean f4[128] 52aa42; running_var f4[128] 5f07ff; weight f4[128] 019a12
features.denseblock3.denselayer3.conv1.: weight f4[128,320,1,1] 43ed22
features.denseblock3.denselayer3.conv2.: weight f4[32,128,3,3] d71862
features.denseblock3.denselayer3.norm1.: bias f4[320] 518f59; num_batches_tracked i8[] af5570; running_mean f4[320] 6b6370; running_var f4[320] 178276; weight f4[320] 9bcc95
features.denseblock3.denselayer3.norm2.: bias f4[128] 9344e3; num_batches_tracked i8[] af5570; running_mean f4[128] 4e2ad9; running_var f4[128] 9f2ccb; weight f4[128] 946d08
features.denseblock3.denselayer4.conv1.: weight f4[128,352,1,1] 19c925
features.denseblock3.denselayer4.conv2.: weight f4[32,128,3,3] 8631e7
features.denseblock3.denselayer4.norm1.: bias f4[352] 6c685f; num_batches_tracked i8[] af5570; running_mean f4[352] 2d0d8d; running_var f4[352] c8dafe; weight f4[352] b2d3a8
features.denseblock3.denselayer4.norm2.: bias f4[128] fc177e; num_batches_tracked i8[] af5570; running_mean f4[128] 040b9d; running_var f4[128] b0b0ad; weight f4[128] c2bf24
features.denseblock3.denselayer5.conv1.: weight f4[128,384,1,1] 35b31b
features.denseblock3.denselayer5.conv2.: weight f4[32,128,3,3] 15408f
features.denseblock3.denselayer5.norm1.: bias f4[384] ad924a; num_batches_tracked i8[] af5570; running_mean f4[384] bffc85; running_var f4[384] 750dd5; weight f4[384] 89ac1d
features.denseblock3.denselayer5.norm2.: bias f4[128] 64fce4; num_batches_tracked i8[] af5570; running_mean f4[128] 613a14; running_var f4[128] f6f376; weight f4[128] 2dbe32
features.denseblock3.denselayer6.conv1.: weight f4[128,416,1,1] 3b6395
features.denseblock3.denselayer6.conv2.: weight f4[32,128,3,3] c7a628
features.denseblock3.denselayer6.norm1.: bias f4[416] edd41b; num_batches_tracked i8[] af5570; running_mean f4[416] 4a36ea; running_var f4[416] d7c8a7; weight f4[416] 34f4c9
features.denseblock3.denselayer6.norm2.: bias f4[128] ee7ac3; num_batches_tracked i8[] af5570; running_mean f4[128] 288872; running_var f4[128] 759896; weight f4[128] 6090f7
features.denseblock3.denselayer7.conv1.: weight f4[128,448,1,1] e6bbf5
features.denseblock3.denselayer7.conv2.: weight f4[32,128,3,3] 738879
features.denseblock3.denselayer7.norm1.: bias f4[448] a28042; num_batches_tracked i8[] af5570; running_mean f4[448] 505560; running_var f4[448] 042b81; weight f4[448] bd50b0
features.denseblock3.denselayer7.norm2.: bias f4[128] 437eb9; num_batches_tracked i8[] af5570; running_mean f4[128] c7c724; running_var f4[128] f5acd9; weight f4[128] 5e574b
features.denseblock3.denselayer8.conv1.: weight f4[128,480,1,1] 6500ba
features.denseblock3.denselayer8.conv2.: weight f4[32,128,3,3] 496e8d
features.denseblock3.denselayer8.norm1.: bias f4[480] bb1398; num_batches_tracked i8[] af5570; running_mean f4[480] 877e74; running_var f4[480] f76083; weight f4[480] f2589c
features.denseblock3.denselayer8.norm2.: bias f4[128] 8c8df1; num_batches_tracked i8[] af5570; running_mean f4[128] 8f67ff; running_var f4[128] efc0f4; weight f4[128] e2c0f1
features.denseblock3.denselayer9.conv1.: weight f4[128,512,1,1] 75e997
features.denseblock3.denselayer9.conv2.: weight f4[32,128,3,3] 038b26
features.denseblock3.denselayer9.norm1.: bias f4[512] ce26e9; num_batches_tracked i8[] af5570; running_mean f4[512] 20f10f; running_var f4[512] 5aa224; weight f4[512] 548d28
features.denseblock3.denselayer9.norm2.: bias f4[128] f85433; num_batches_tracked i8[] af5570; running_mean f4[128] d98e2d; running_var f4[128] 0ae14d; weight f4[128] f7cd9f
features.denseblock4.denselayer1.conv1.: weight f4[128,512,1,1] e1aad7
features.denseblock4.denselayer1.norm1.: bias f4[512] 8c23d4; running_mean f4[512] b79020; running_var f4[512] e89c23; weight f4[512] 176edc
features.denseblock4.denselayer10.conv1.: weight f4[128,800,1,1] 594db6
features.denseblock4.denselayer10.conv2.: weight f4[32,128,3,3] ac4745
features.denseblock4.denselayer10.norm1.: bias f4[800] e36bbf; num_batches_tracked i8[] af5570; running_mean f4[800] 5afc3b; running_var f4[800] 9a9b80; weight f4[800] 8d35a4
features.denseblock4.denselayer10.norm2.: bias f4[128] de4a4b; num_batches_tracked i8[] af5570; running_mean f4[128] 590bfa; running_var f4[128] eb50e4; weight f4[128] 184a75
features.denseblock4.denselayer11.conv1.: weight f4[128,832,1,1] e2a780
features.denseblock4.denselayer11.conv2.: weight f4[32,128,3,3] 77a0f5
features.denseblock4.denselayer11.norm1.: bias f4[832] e509f6; num_batches_tracked i8[] af5570; running_mean f4[832] 79bc33; running_var f4[832] b0e2fa; weight f4[832] 738c6d
features.denseblock4.denselayer11.norm2.: bias f4[128] 1544e6; num_batches_tracked i8[] af5570; running_mean f4[128] d9f91b; running_var f4[128] 551f8a; weight f4[128] 733e8a
features.denseblock4.denselayer12.conv1.: weight f4[128,864,1,1] 5ebaff
features.denseblock4.denselayer12.conv2.: weight f4[32,128,3,3] d9bd98
features.denseblock4.denselayer12.norm1.: bias f4[864] ca7d59; num_batches_tracked i8[] af5570; running_mean f4[864] a17641; running_var f4[864] 2d7a58; weight f4[864] 089b73
features.denseblock4.denselayer12.norm2.: bias f4[128] af9f71; num_batches_tracked i8[] af5570; running_mean f4[128] dd2c11; running_var f4[128] 8b6ef9; weight f4[128] 4ab016
features.denseblock4.denselayer13.conv1.: weight f4[128,896,1,1] 8da2e0
features.denseblock4.denselayer13.conv2.: weight f4[32,128,3,3] e3d6d1
features.denseblock4.denselayer13.norm1.: bias f4[896] 25f3e1; num_batches_tracked i8[] af5570; running_mean f4[896] b9207e; running_var f4[896] aa8963; weight f4[896] fb91f0
features.denseblock4.denselayer13.norm2.: bias f4[128] 14e674; num_batches_tracked i8[] af5570; running_mean f4[128] ed699d; running_var f4[128] d2f426; weight f4[128] da2dc8
features.denseblock4.denselayer14.conv1.: weight f4[128,928,1,1] 0452e8
features.denseblock4.denselayer14.conv2.: weight f4[32,128,3,3] 68b753
features.denseblock4.denselayer14.norm1.: bias f4[928] 4cc1be; num_batches_tracked i8[] af5570; running_mean f4[928] 9a795e; running_var f4[928] 731f35; weight f4[928] ace373
features.denseblock4.denselayer14.norm2.: bias f4[128] 3b20de; num_batches_tracked i8[] af5570; running_mean f4[128] fcc25d; running_var f4[128] 2fe041; weight f4[128] 1785a0
features.denseblock4.denselayer15.conv1.: weight f4[128,960,1,1] c66ff5
features.denseblock4.denselayer15.conv2.: weight f4[32,128,3,3] ae43f2
features.denseblock4.denselayer15.norm1.: bias f4[960] 15aad6; num_batches_tracked i8[] af5570; running_mean f4[960] b8e289; running_var f4[960] 5cd644; weight f4[960] efed82
features.denseblock4.denselayer15.norm2.: bias f4[128] 288ce7; num_batches_tracked i8[] af5570; running_mean f4[128] a412ae; running_var f4[128] 744911; weight f4[128] 17473d
features.denseblock4.denselayer16.conv1.: weight f4[128,992,1,1] 88d479
features.denseblock4.denselayer16.conv2.: weight f4[32,128,3,3] 7d5bb6
features.denseblock4.denselayer16.norm1.: bias f4[992] 67abfe; num_batches_tracked i8[] af5570; running_mean f4[992] 5abcf0; running_var f4[992] c4adb5; weight f4[992] dd4e24
features.denseblock4.denselayer16.norm2.: bias f4[128] 466fd3; num_batches_tracked i8[] af5570; running_mean f4[128] 315865; running_var f4[128] c0630b; weight f4[128] 0b7019
features.denseblock4.denselayer2.conv1.: weight f4[128,544,1,1] 690176
features.denseblock4.denselayer2.norm1.: bias f4[544] fbe6b7; running_mean f4[544] 4017b2; running_var f4[544] f1ca42; weight f4[544] 759b14
features.denseblock4.denselayer3.conv1.: weight f4[128,576,1,1] f1f0ad
features.denseblock4.denselayer3.conv2.: weight f4[32,128,3,3] 340311
features.denseblock4.denselayer3.norm1.: bias f4[576] 6699b4; num_batches_tracked i8[] af5570; running_mean f4[576] c5947e; running_var f4[576] 3338be; weight f4[576] 6b7204
features.denseblock4.denselayer3.norm2.: bias f4[128] 4deaa1; num_batches_tracked i8[] af5570; running_mean f4[128] 210f1d; running_var f4[128] 04fdea; weight f4[128] ac1af3
features.denseblock4.denselayer4.conv1.: weight f4[128,608,1,1] e41936
features.denseblock4.denselayer4.conv2.: weight f4[32,128,3,3] a592bb
features.denseblock4.denselayer4.norm1.: bias f4[608] 680464; num_batches_tracked i8[] af5570; running_mean f4[608] caef1a; running_var f4[608] a60908; weight f4[608] 0bcbf9
features.denseblock4.denselayer4.norm2.: bias f4[128] d31c20; num_batches_tracked i8[] af5570; running_mean f4[128] 061ddf; running_var f4[128] 7979d6; weight f4[128] 67c2d8
features.denseblock4.denselayer5.conv1.: weight f4[128,640,1,1] 9a235f
features.denseblock4.denselayer5.conv2.: weight f4[32,128,3,3] 0e6c99
features.denseblock4.denselayer5.norm1.: bias f4[640] 82b638; num_batches_tracked i8[] af5570; running_mean f4[640] e59ef5; running_var f4[640] 8254fa; weight f4[640] eaea91
features.denseblock4.denselayer5.norm2.: bias f4[128] d28b1e; num_batches_tracked i8[] af5570; running_mean f4[128] 7e5e91; running_var f4[128] 1aeb37; weight f4[128] a9a116
features.denseblock4.denselayer6.conv1.: weight f4[128,672,1,1] faad0f
features.denseblock4.denselayer6.conv2.: weight f4[32,128,3,3] 4a05aa
features.denseblock4.denselayer6.norm1.: bias f4[672] a472db; num_batches_tracked i8[] af5570; running_mean f4[672] 343211; running_var f4[672] f4356b; weight f4[672] 425fbe
features.denseblock4.denselayer6.norm2.: bias f4[128] ee42f9; num_batches_tracked i8[] af5570; running_mean f4[128] 221b41; running_var f4[128] 2c0a90; weight f4[128] 1475ef
features.denseblock4.denselayer7.conv1.: weight f4[128,704,1,1] d9526b
features.denseblock4.denselayer7.conv2.: weight f4[32,128,3,3] ea1e0e
features.denseblock4.denselayer7.norm1.: bias f4[704] efd87c; num_batches_tracked i8[] af5570; running_mean f4[704] 8fb4f7; running_var f4[704] aaf24a; weight f4[704] ef9865
features.denseblock4.denselayer7.norm2.: bias f4[128] ecaf5d; num_batches_tracked i8[] af5570; running_mean f4[128] f0adc4; running_var f4[128] 85da08; weight f4[128] a5badc
features.denseblock4.denselayer8.conv1.: weight f4[128,736,1,1] 629576
features.denseblock4.denselayer8.conv2.: weight f4[32,128,3,3] b3197f
features.denseblock4.denselayer8.norm1.: bias f4[736] 3d8f12; num_batches_tracked i8[] af5570; running_mean f4[736] 6a5670; running_var f4[736] 46fa6e; weight f4[736] 425d4a
features.denseblock4.denselayer8.norm2.: bias f4[128] 6fbf60; num_batches_tracked i8[] af5570; running_mean f4[128] e1784d; running_var f4[128] 8b9c87; weight f4[128] ab9381
features.denseblock4.denselayer9.conv1.: weight f4[128,768,1,1] 8b0c47
features.denseblock4.denselayer9.conv2.: weight f4[32,128,3,3] 6c721c
features.denseblock4.denselayer9.norm1.: bias f4[768] 6844d9; num_batches_tracked i8[] af5570; running_mean f4[768] 94788d; running_var f4[768] 813a0e; weight f4[768] 14e070
features.denseblock4.denselayer9.norm2.: bias f4[128] 30ae3d; num_batches_tracked i8[] af5570; running_mean f4[128] fd4c28; running_var f4[128] 640312; weight f4[128] cdcf4c
features.norm5.: bias f4[1024] 97146a; running_mean f4[1024] 63cdc2; running_var f4[1024] beed41; weight f4[1024] 5437ed
features.transition1.conv.: weight f4[128,256,1,1] a7edc6
features.transition1.norm.: bias f4[256] f5f555; running_mean f4[256] 7c81e5; running_var f4[256] e7bf64; weight f4[256] 5b462d
features.transition2.conv.: weight f4[256,512,1,1] 927567
features.transition2.norm.: bias f4[512] b5d482; running_mean f4[512] 1a26bf; running_var f4[512] 22cbdd; weight f4[512] ab8c45
features.transition3.conv.: weight f4[512,1024,1,1] 7f5be5
features.transition3.norm.: bias f4[1024] 0d0dd7; running_mean f4[1024] 3cce4e; running_var f4[1024] d602bc; weight f4[1024] 97463f
---
of: densenet-base
features.denseblock2.denselayer1.conv1.: weight f4[128,48,1,1] 7392f7
features.denseblock2.denselayer1.norm1.: bias f4[48] 69fe27; running_mean f4[48] 1981bf; running_var f4[48] 8c84f9; weight f4[48] e7a67d
features.denseblock2.denselayer2.conv1.: weight f4[128,80,1,1] 90327e
features.denseblock2.denselayer2.norm1.: bias f4[80] a820f5; running_mean f4[80] e0cff3; running_var f4[80] 507002; weight f4[80] 013bb6
features.denseblock3.denselayer1.conv1.: weight f4[128,56,1,1] 9a6658
features.denseblock3.denselayer1.norm1.: bias f4[56] 2eb220; running_mean f4[56] 3193c4; running_var f4[56] 958f2e; weight f4[56] 9ea55e
features.denseblock4.denselayer1.conv1.: weight f4[128,44,1,1] d0781d
features.denseblock4.denselayer1.norm1.: bias f4[44] 8e3cfd; running_mean f4[44] 8ff803; running_var f4[44] 21526b; weight f4[44] c5119d
features.denseblock4.denselayer2.conv1.: weight f4[128,76,1,1] c6d134
features.denseblock4.denselayer2.norm1.: bias f4[76] 220473; running_mean f4[76] 9abade; running_var f4[76] 1f7d70; weight f4[76] 71e4a5
features.norm5.: bias f4[108] 3311f5; running_mean f4[108] f32bd9; running_var f4[108] 08775e; weight f4[108] e05339
features.transition1.conv.: weight f4[48,96,1,1] 0684ea
features.transition1.norm.: bias f4[96] 7cfe1e; running_mean f4[96] 76651c; running_var f4[96] 2d39b2; weight f4[96] c9b7cf
features.transition2.conv.: weight f4[56,112,1,1] 0c335b
features.transition2.norm.: bias f4[112] dc7867; running_mean f4[112] 920b1a; running_var f4[112] 15217f; weight f4[112] aff7a3
features.transition3.conv.: weight f4[44,88,1,1] 0181e6
features.transition3.norm.: bias f4[88] 40532d; running_mean f4[88] 017ea3; running_var f4[88] c5ee0d; weight f4[88] 5fc7e7
---
of: densenet-base densenet
features.conv0.: weight f4[64,3,7,7] 1acac8
features.denseblock1.denselayer1.conv1.: weight f4[128,64,1,1] 1b2158
features.denseblock1.denselayer1.conv2.: weight f4[32,128,3,3] a46e9c
features.denseblock1.denselayer1.norm1.: bias f4[64] b51e1f; running_mean f4[64] 4e4fda; running_var f4[64] 8273a4; weight f4[64] 70d0f4
features.denseblock1.denselayer1.norm2.: bias f4[128] 3d5601; running_mean f4[128] 22e270; running_var f4[128] b80aa4; weight f4[128] 2daa55
features.denseblock2.denselayer1.conv2.: weight f4[32,128,3,3] 78af0a
features.denseblock2.denselayer1.norm2.: bias f4[128] 8f2771; running_mean f4[128] 9e46ce; running_var f4[128] d72c81; weight f4[128] 52a2a0
features.denseblock2.denselayer2.conv2.: weight f4[32,128,3,3] 8c3517
features.denseblock2.denselayer2.norm2.: bias f4[128] 0c9b5c; running_mean f4[128] e66b9b; running_var f4[128] 7a90b5; weight f4[128] c31aee
features.denseblock3.denselayer1.conv2.: weight f4[32,128,3,3] 4336e0
features.denseblock3.denselayer1.norm2.: bias f4[128] 6ca8df; running_mean f4[128] 439e74; running_var f4[128] 5159c2; weight f4[128] 77ebdc
features.denseblock4.denselayer1.conv2.: weight f4[32,128,3,3] 33c3f0
features.denseblock4.denselayer1.norm2.: bias f4[128] 05d8a0; running_mean f4[128] 1ff158; running_var f4[128] 5cb727; weight f4[128] d3ca04
features.denseblock4.denselayer2.conv2.: weight f4[32,128,3,3] 74bd36
features.denseblock4.denselayer2.norm2.: bias f4[128] f8cd04; running_mean f4[128] 88bfaa; running_var f4[128] 5afcc7; weight f4[128] 3b6177
features.norm0.: bias f4[64] 807f5a; running_mean f4[64] 85427d; running_var f4[64] 54b55f; weight f4[64] c4f088
---
of: densenet-narrow
classifier.: weight f4[5,10] 886dcd
features.conv0.: weight f4[6,3,7,7] cc820b
features.denseblock1.denselayer1.conv1.: weight f4[6,6,1,1] e8300d
features.denseblock1.denselayer1.conv2.: weight f4[3,6,3,3] 893633
features.denseblock1.denselayer1.norm1.: bias f4[6] 5e2925; running_mean f4[6] cc9fce; running_var f4[6] f1ce62; weight f4[6] 7456d3
features.denseblock1.denselayer1.norm2.: bias f4[6] 5ade31; running_mean f4[6] 9f503c; running_var f4[6] acfa0b; weight f4[6] 4ac78f
features.denseblock2.denselayer1.conv1.: weight f4[6,4,1,1] 5da4e7
features.denseblock2.denselayer1.conv2.: weight f4[3,6,3,3] 3f8984
features.denseblock2.denselayer1.norm1.: bias f4[4] 8bee12; running_mean f4[4] 655e3b; running_var f4[4] 643821; weight f4[4] 195480
features.denseblock2.denselayer1.norm2.: bias f4[6] 587119; running_mean f4[6] 2b97c5; running_var f4[6] e83cc7; weight f4[6] 39bb3f
features.denseblock2.denselayer2.conv1.: weight f4[6,7,1,1] e2da42
features.denseblock2.denselayer2.conv2.: weight f4[3,6,3,3] 711555
features.denseblock2.denselayer2.norm1.: bias f4[7] 93aae6; running_mean f4[7] 296d25; running_var f4[7] 520b66; weight f4[7] 620f23
features.denseblock2.denselayer2.norm2.: bias f4[6] 829cc4; running_mean f4[6] 5c90d7; running_var f4[6] 7a7377; weight f4[6] 149fc4
features.denseblock3.denselayer1.conv1.: weight f4[6,5,1,1] 95d04b
features.denseblock3.denselayer1.conv2.: weight f4[3,6,3,3] 4dcd8c
features.denseblock3.denselayer1.norm1.: bias f4[5] 67f3b5; running_mean f4[5] e151bc; running_var f4[5] 08edcd; weight f4[5] d7c2b4
features.denseblock3.denselayer1.norm2.: bias f4[6] ed9aac; running_mean f4[6] ac97a8; running_var f4[6] e986db; weight f4[6] b95c42
features.denseblock4.denselayer1.conv1.: weight f4[6,4,1,1] 27a121
features.denseblock4.denselayer1.conv2.: weight f4[3,6,3,3] 54ace6
features.denseblock4.denselayer1.norm1.: bias f4[4] ce34f7; running_mean f4[4] 80d62e; running_var f4[4] 5037bd; weight f4[4] 377818
features.denseblock4.denselayer1.norm2.: bias f4[6] 038bf2; running_mean f4[6] b53115; running_var f4[6] 744def; weight f4[6] aed1bd
features.denseblock4.denselayer2.conv1.: weight f4[6,7,1,1] 94cfe1
features.denseblock4.denselayer2.conv2.: weight f4[3,6,3,3] 743bd4
features.denseblock4.denselayer2.norm1.: bias f4[7] 76c999; running_mean f4[7] 25d19e; running_var f4[7] 680ef4; weight f4[7] 20a13b
features.denseblock4.denselayer2.norm2.: bias f4[6] de78bc; running_mean f4[6] 54c176; running_var f4[6] f2c59e; weight f4[6] 1b70db
features.norm0.: bias f4[6] eb25ba; running_mean f4[6] e9621d; running_var f4[6] 743ebf; weight f4[6] 7f93b4
features.norm5.: bias f4[10] d4bf0c; running_mean f4[10] 35cb1f; running_var f4[10] b474e1; weight f4[10] 0e94e9
features.transition1.conv.: weight f4[4,9,1,1] a4bc59
features.transition1.norm.: bias f4[9] 903118; running_mean f4[9] b2a296; running_var f4[9] bdab47; weight f4[9] f94e3e
features.transition2.conv.: weight f4[5,10,1,1] 6245c5
features.transition2.norm.: bias f4[10] 4e8288; running_mean f4[10] 54e071; running_var f4[10] 2acfb0; weight f4[10] f5161b
features.transition3.conv.: weight f4[4,8,1,1] 08dcc5
features.transition3.norm.: bias f4[8] 4b3300; running_mean f4[8] 5b82d8; running_var f4[8] 8c6aaf; weight f4[8] 5726c1
---
of: densenet-narrow densenet
classifier.: bias f4[5] 89e544
---
of: densenet-narrow densenet-base densenet
features.denseblock1.denselayer1.norm1.: num_batches_tracked i8[] af5570
features.denseblock1.denselayer1.norm2.: num_batches_tracked i8[] af5570
features.denseblock2.denselayer1.norm1.: num_batches_tracked i8[] af5570
features.denseblock2.denselayer1.norm2.: num_batches_tracked i8[] af5570
features.denseblock2.denselayer2.norm1.: num_batches_tracked i8[] af5570
features.denseblock2.denselayer2.norm2.: num_batches_tracked i8[] af5570
features.denseblock3.denselayer1.norm1.: num_batches_tracked i8[] af5570
features.denseblock3.denselayer1.norm2.: num_batches_tracked i8[] af5570
features.denseblock4.denselayer1.norm1.: num_batches_tracked i8[] af5570
features.denseblock4.denselayer1.norm2.: num_batches_tracked i8[] af5570
features.denseblock4.denselayer2.norm1.: num_batches_tracked i8[] af5570
features.denseblock4.denselayer2.norm2.: num_batches_tracked i8[] af5570
features.norm0.: num_batches_tracked i8[] af5570
features.norm5.: num_batches_tracked i8[] af5570
features.transition1.norm.: num_batches_tracked i8[] af5570
features.transition2.norm.: num_batches_tracked i8[] af5570
features.transition3.norm.: num_batches_tracked i8[] af5570
