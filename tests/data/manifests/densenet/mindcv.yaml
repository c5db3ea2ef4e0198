# Made by `make manifests FAMILY=densenet`.
confirmed_by: mindcv 0.3.0, mindspore 2.10.0
how: The library's class took the file, with exactly its own names and shapes, and computed what transformers
  computes from the source. mindspore.load_checkpoint read the tensors. Where transformers has no such
  model, torchvision or timm took its place.
cases:
  densenet-narrow: {head: image-classification, back: 04d788}
  densenet-base: {head: base, back: 517abd, remedies: headless}
  densenet: {head: image-classification, back: 4037c9}
---
of: densenet
classifier.: weight f4[5,1024] a979db
features.denseblock1.cell_list.1.conv1.: weight f4[128,96,1,1] fd734e
features.denseblock1.cell_list.1.conv2.: weight f4[32,128,3,3] 643f97
features.denseblock1.cell_list.1.norm1.: beta f4[96] f00697; gamma f4[96] ae38a6; moving_mean f4[96] 611b80; moving_variance f4[96] 97e550
features.denseblock1.cell_list.1.norm2.: beta f4[128] d7442e; gamma f4[128] 8992b3; moving_mean f4[128] fbf78c; moving_variance f4[128] 101d21
features.denseblock1.cell_list.2.conv1.: weight f4[128,128,1,1] 33f1af
features.denseblock1.cell_list.2.conv2.: weight f4[32,128,3,3] c259f3
features.denseblock1.cell_list.2.norm1.: beta f4[128] 69b406; gamma f4[128] ed0a66; moving_mean f4[128] b8cd70; moving_variance f4[128] dd5642
features.denseblock1.cell_list.2.norm2.: beta f4[128] 6b2bc8; gamma f4[128] 1f4305; moving_mean f4[128] 54862e; moving_variance f4[128] 9937dc
features.denseblock1.cell_list.3.conv1.: weight f4[128,160,1,1] 64678d
features.denseblock1.cell_list.3.conv2.: weight f4[32,128,3,3] 5b64db
features.denseblock1.cell_list.3.norm1.: beta f4[160] 14ed24; gamma f4[160] 97e64c; moving_mean f4[160] ceba77; moving_variance f4[160] b31f3b
features.denseblock1.cell_list.3.norm2.: beta f4[128] d28032; gamma f4[128] ddc09b; moving_mean f4[128] c607b6; moving_variance f4[128] 83ec8d
features.denseblock1.cell_list.4.conv1.: weight f4[128,192,1,1] 12c200
features.denseblock1.cell_list.4.conv2.: weight f4[32,128,3,3] 0fa37c
features.denseblock1.cell_list.4.norm1.: beta f4[192] aee1f7; gamma f4[192] af6de8; moving_mean f4[192] a500cc; moving_variance f4[192] 8d5b60
features.denseblock1.cell_list.4.norm2.: beta f4[128] ac1dec; gamma f4[128] e7219a; moving_mean f4[128] 0ee438; moving_variance f4[128] de4277
features.denseblock1.cell_list.5.conv1.: weight f4[128,224,1,1] 6fba7d
features.denseblock1.cell_list.5.conv2.: weight f4[32,128,3,3] 3e3569
features.denseblock1.cell_list.5.norm1.: beta f4[224] 9ff2be; gamma f4[224] 48ded2; moving_mean f4[224] 13d0e1; moving_variance f4[224] 326b3f
features.denseblock1.cell_list.5.norm2.: beta f4[128] 7edca7; gamma f4[128] f4c06f; moving_mean f4[128] 5a1fe8; moving_variance f4[128] 8fa98b
features.denseblock2.cell_list.0.conv1.: weight f4[128,128,1,1] 076222
features.denseblock2.cell_list.0.norm1.: beta f4[128] a8cb03; gamma f4[128] a829b0; moving_mean f4[128] 7db494; moving_variance f4[128] 9c916d
features.denseblock2.cell_list.1.conv1.: weight f4[128,160,1,1] 73f024
features.denseblock2.cell_list.1.norm1.: beta f4[160] a29d50; gamma f4[160] cfd493; moving_mean f4[160] 58555a; moving_variance f4[160] 1cafe6
features.denseblock2.cell_list.10.conv1.: weight f4[128,448,1,1] 1ba32b
features.denseblock2.cell_list.10.conv2.: weight f4[32,128,3,3] 4b29a4
features.denseblock2.cell_list.10.norm1.: beta f4[448] ffbb06; gamma f4[448] 4c8eed; moving_mean f4[448] 55c92f; moving_variance f4[448] bde39a
features.denseblock2.cell_list.10.norm2.: beta f4[128] 44dff9; gamma f4[128] e6ae93; moving_mean f4[128] fe568d; moving_variance f4[128] 33b742
features.denseblock2.cell_list.11.conv1.: weight f4[128,480,1,1] 7da14d
features.denseblock2.cell_list.11.conv2.: weight f4[32,128,3,3] 35637b
features.denseblock2.cell_list.11.norm1.: beta f4[480] 04a7d2; gamma f4[480] 9d6f7d; moving_mean f4[480] bbb2f3; moving_variance f4[480] 5f6e0f
features.denseblock2.cell_list.11.norm2.: beta f4[128] 2b78e3; gamma f4[128] 0a33b4; moving_mean f4[128] 52134b; moving_variance f4[128] 969469
features.denseblock2.cell_list.2.conv1.: weight f4[128,192,1,1] 411811
features.denseblock2.cell_list.2.conv2.: weight f4[32,128,3,3] 16840b
features.denseblock2.cell_list.2.norm1.: beta f4[192] 63e275; gamma f4[192] b9b3e7; moving_mean f4[192] bd0aef; moving_variance f4[192] 1c7d83
features.denseblock2.cell_list.2.norm2.: beta f4[128] 92ee89; gamma f4[128] d5e41d; moving_mean f4[128] 730fee; moving_variance f4[128] 2c7431
features.denseblock2.cell_list.3.conv1.: weight f4[128,224,1,1] f9912d
features.denseblock2.cell_list.3.conv2.: weight f4[32,128,3,3] 82019b
features.denseblock2.cell_list.3.norm1.: beta f4[224] d8b2f5; gamma f4[224] 191081; moving_mean f4[224] e2f0b4; moving_variance f4[224] 844fdf
features.denseblock2.cell_list.3.norm2.: beta f4[128] 0e3364; gamma f4[128] d87079; moving_mean f4[128] 5b66d9; moving_variance f4[128] 43a136
features.denseblock2.cell_list.4.conv1.: weight f4[128,256,1,1] 76ee1d
features.denseblock2.cell_list.4.conv2.: weight f4[32,128,3,3] 68030d
features.denseblock2.cell_list.4.norm1.: beta f4[256] 5cd8c8; gamma f4[256] 7a8091; moving_mean f4[256] 2d0e2f; moving_variance f4[256] d73fae
features.denseblock2.cell_list.4.norm2.: beta f4[128] ea48b5; gamma f4[128] 819acb; moving_mean f4[128] 284a58; moving_variance f4[128] 3eddee
features.denseblock2.cell_list.5.conv1.: weight f4[128,288,1,1] 8b6e3e
features.denseblock2.cell_list.5.conv2.: weight f4[32,128,3,3] 02c82d
features.denseblock2.cell_list.5.norm1.: beta f4[288] 545367; gamma f4[288] cb93ad; moving_mean f4[288] fcde72; moving_variance f4[288] dcdaa6
features.denseblock2.cell_list.5.norm2.: beta f4[128] 2d23dd; gamma f4[128] c874b9; moving_mean f4[128] 4d7002; moving_variance f4[128] 6eb26d
features.denseblock2.cell_list.6.conv1.: weight f4[128,320,1,1] 6cd555
features.denseblock2.cell_list.6.conv2.: weight f4[32,128,3,3] 2ab767
features.denseblock2.cell_list.6.norm1.: beta f4[320] 5b1a80; gamma f4[320] 7b63b8; moving_mean f4[320] e41b85; moving_variance f4[320] 51c79c
features.denseblock2.cell_list.6.norm2.: beta f4[128] 07d922; gamma f4[128] 815297; moving_mean f4[128] c65c9b; moving_variance f4[128] 057f36
features.denseblock2.cell_list.7.conv1.: weight f4[128,352,1,1] b3ffaa
features.denseblock2.cell_list.7.conv2.: weight f4[32,128,3,3] 965569
features.denseblock2.cell_list.7.norm1.: beta f4[352] da8850; gamma f4[352] 53f4c5; moving_mean f4[352] f4a5c8; moving_variance f4[352] f67b3e
features.denseblock2.cell_list.7.norm2.: beta f4[128] ebaba3; gamma f4[128] 0172f3; moving_mean f4[128] 65ad3d; moving_variance f4[128] 317790
features.denseblock2.cell_list.8.conv1.: weight f4[128,384,1,1] a6fc71
features.denseblock2.cell_list.8.conv2.: weight f4[32,128,3,3] 4312c6
features.denseblock2.cell_list.8.norm1.: beta f4[384] 599c26; gamma f4[384] 8abbd2; moving_mean f4[384] 749c05; moving_variance f4[384] e194e2
features.denseblock2.cell_list.8.norm2.: beta f4[128] 2b8408; gamma f4[128] 8fa358; moving_mean f4[128] 86e3bc; moving_variance f4[128] 22fc85
features.denseblock2.cell_list.9.conv1.: weight f4[128,416,1,1] 1bea84
features.denseblock2.cell_list.9.conv2.: weight f4[32,128,3,3] b9bd5c
features.denseblock2.cell_list.9.norm1.: beta f4[416] 227027; gamma f4[416] 32a9a5; moving_mean f4[416] 353928; moving_variance f4[416] 936c99
features.denseblock2.cell_list.9.norm2.: beta f4[128] 122a38; gamma f4[128] fd8e93; moving_mean f4[128] 222b32; moving_variance f4[128] 158240
features.denseblock3.cell_list.0.conv1.: weight f4[128,256,1,1] 17e47f
features.denseblock3.cell_list.0.norm1.: beta f4[256] 87ccf1; gamma f4[256] 76afe3; moving_mean f4[256] 49aebb; moving_variance f4[256] 9a3aa2
features.denseblock3.cell_list.1.conv1.: weight f4[128,288,1,1] a131ab
features.denseblock3.cell_list.1.conv2.: weight f4[32,128,3,3] 0a8a86
features.denseblock3.cell_list.1.norm1.: beta f4[288] 0b98d9; gamma f4[288] 8b4c05; moving_mean f4[288] 0f16de; moving_variance f4[288] b1c655
features.denseblock3.cell_list.1.norm2.: beta f4[128] 2159c4; gamma f4[128] ab6403; moving_mean f4[128] 46de42; moving_variance f4[128] 60f97d
features.denseblock3.cell_list.10.conv1.: weight f4[128,576,1,1] 65b554
features.denseblock3.cell_list.10.conv2.: weight f4[32,128,3,3] a26a2a
features.denseblock3.cell_list.10.norm1.: beta f4[576] 5b2be7; gamma f4[576] 1fc24a; moving_mean f4[576] 6d41fd; moving_variance f4[576] 1a7881
features.denseblock3.cell_list.10.norm2.: beta f4[128] 2edcb2; gamma f4[128] a71faf; moving_mean f4[128] cda431; moving_variance f4[128] 937751
features.denseblock3.cell_list.11.conv1.: weight f4[128,608,1,1] 7196c7
features.denseblock3.cell_list.11.conv2.: weight f4[32,128,3,3] 8727f6
features.denseblock3.cell_list.11.norm1.: beta f4[608] 081ecf; gamma f4[608] 56a4fa; moving_mean f4[608] b50421; moving_variance f4[608] 51e8ef
features.denseblock3.cell_list.11.norm2.: beta f4[128] b957a2; gamma f4[128] 2a0513; moving_mean f4[128] 96fca0; moving_variance f4[128] b10632
features.denseblock3.cell_list.12.conv1.: weight f4[128,640,1,1] 63a390
features.denseblock3.cell_list.12.conv2.: weight f4[32,128,3,3] 6c3761
features.denseblock3.cell_list.12.norm1.: beta f4[640] a826e7; gamma f4[640] 61d3f1; moving_mean f4[640] d4ee7c; moving_variance f4[640] 7ec054
features.denseblock3.cell_list.12.norm2.: beta f4[128] 766a9e; gamma f4[128] a4a2cc; moving_mean f4[128] 563ed4; moving_variance f4[128] a83e5f
features.denseblock3.cell_list.13.conv1.: weight f4[128,672,1,1] e69b10
features.denseblock3.cell_list.13.conv2.: weight f4[32,128,3,3] c46e62
features.denseblock3.cell_list.13.norm1.: beta f4[672] 89baf6; gamma f4[672] cc7c0e; moving_mean f4[672] d99821; moving_variance f4[672] 625777
features.denseblock3.cell_list.13.norm2.: beta f4[128] dc5df5; gamma f4[128] 355c37; moving_mean f4[128] 4ca870; moving_variance f4[128] bb5cab
features.denseblock3.cell_list.14.conv1.: weight f4[128,704,1,1] 005eef
features.denseblock3.cell_list.14.conv2.: weight f4[32,128,3,3] 12cbb3
features.denseblock3.cell_list.14.norm1.: beta f4[704] 5d315d; gamma f4[704] c60929; moving_mean f4[704] 073fe0; moving_variance f4[704] 6508f6
features.denseblock3.cell_list.14.norm2.: beta f4[128] c64340; gamma f4[128] 689393; moving_mean f4[128] 8aa6b2; moving_variance f4[128] 57eec0
features.denseblock3.cell_list.15.conv1.: weight f4[128,736,1,1] e88c60
features.denseblock3.cell_list.15.conv2.: weight f4[32,128,3,3] d56546
features.denseblock3.cell_list.15.norm1.: beta f4[736] ac9fd5; gamma f4[736] 28466d; moving_mean f4[736] a2db61; moving_variance f4[736] f92c88
features.denseblock3.cell_list.15.norm2.: beta f4[128] 7eb10d; gamma f4[128] f62f96; moving_mean f4[128] fdad2c; moving_variance f4[128] 63ad16
features.denseblock3.cell_list.16.conv1.: weight f4[128,768,1,1] 3d8cb3
features.denseblock3.cell_list.16.conv2.: weight f4[32,128,3,3] 785825
features.denseblock3.cell_list.16.norm1.: beta f4[768] 5783b8; gamma f4[768] 795c45; moving_mean f4[768] f35879; moving_variance f4[768] 0db98b
features.denseblock3.cell_list.16.norm2.: beta f4[128] 291947; gamma f4[128] 6ed04d; moving_mean f4[128] 5b4284; moving_variance f4[128] 39a72f
features.denseblock3.cell_list.17.conv1.: weight f4[128,800,1,1] 4bbecd
features.denseblock3.cell_list.17.conv2.: weight f4[32,128,3,3] 0a87f2
features.denseblock3.cell_list.17.norm1.: beta f4[800] 4b478e; gamma f4[800] bdaacc; moving_mean f4[800] 871a98; moving_variance f4[800] 0c611b
features.denseblock3.cell_list.17.norm2.: beta f4[128] 32bf1d; gamma f4[128] ca3666; moving_mean f4[128] 4d40d4; moving_variance f4[128] f79680
features.denseblock3.cell_list.18.conv1.: weight f4[128,832,1,1] 8c0f46
features.denseblock3.cell_list.18.conv2.: weight f4[32,128,3,3] 416934
features.denseblock3.cell_list.18.norm1.: beta f4[832] cf1fe4; gamma f4[832] 1ff9ca; moving_mean f4[832] 8de7c5; moving_variance f4[832] 69c78b
features.denseblock3.cell_list.18.norm2.: beta f4[128] 9f6c1c; gamma f4[128] 92d0ad; moving_mean f4[128] c0e997; moving_variance f4[128] 81c8aa
features.denseblock3.cell_list.19.conv1.: weight f4[128,864,1,1] 4d9dca
features.denseblock3.cell_list.19.conv2.: weight f4[32,128,3,3] 9c4688
features.denseblock3.cell_list.19.norm1.: beta f4[864] 5691c3; gamma f4[864] d2a24e; moving_mean f4[864] c346eb; moving_variance f4[864] 1254f6
features.denseblock3.cell_list.19.norm2.: beta f4[128] 3bb556; gamma f4[128] ef09df; moving_mean f4[128] c80285; moving_variance f4[128] cfa37a
features.denseblock3.cell_list.2.conv1.: weight f4[128,320,1,1] 43ed22
features.denseblock3.cell_list.2.conv2.: weight f4[32,128,3,3] d71862
features.denseblock3.cell_list.2.norm1.: beta f4[320] 518f59; gamma f4[320] 9bcc95; moving_mean f4[320] 6b6370; moving_variance f4[320] 178276
features.denseblock3.cell_list.2.norm2.: beta f4[128] 9344e3; gamma f4[128] 946d08; moving_mean f4[128] 4e2ad9; moving_variance f4[128] 9f2ccb
features.denseblock3.cell_list.20.conv1.: weight f4[128,896,1,1] c7e34b
features.denseblock3.cell_list.20.conv2.: weight f4[32,128,3,3] 614d67
features.denseblock3.cell_list.20.norm1.: beta f4[896] e13e3c; gamma f4[896] cdb84e; moving_mean f4[896] 8374ab; moving_variance f4[896] e21411
features.denseblock3.cell_list.20.norm2.: beta f4[128] 06c0b7; gamma f4[128] f45ec6; moving_mean f4[128] bf96c7; moving_variance f4[128] f2a378
features.denseblock3.cell_list.21.conv1.: weight f4[128,928,1,1] 620401
features.denseblock3.cell_list.21.conv2.: weight f4[32,128,3,3] a45ef1
features.denseblock3.cell_list.21.norm1.: beta f4[928] 05884d; gamma f4[928] 87828a; moving_mean f4[928] eae3ec; moving_variance f4[928] ac4e85
features.denseblock3.cell_list.21.norm2.: beta f4[128] 86f9f2; gamma f4[128] 318b00; moving_mean f4[128] 10f149; moving_variance f4[128] 8d7b34
features.denseblock3.cell_list.22.conv1.: weight f4[128,960,1,1] 87f94f
features.denseblock3.cell_list.22.conv2.: weight f4[32,128,3,3] da1fa0
features.denseblock3.cell_list.22.norm1.: beta f4[960] e86b39; gamma f4[960] d898ed; moving_mean f4[960] 04ea7b; moving_variance f4[960] 38bd7d
features.denseblock3.cell_list.22.norm2.: beta f4[128] 48553a; gamma f4[128] 3084b6; moving_mean f4[128] 088e6f; moving_variance f4[128] 7ab8db
features.denseblock3.cell_list.23.conv1.: weight f4[128,992,1,1] 8535ae
features.denseblock3.cell_list.23.conv2.: weight f4[32,128,3,3] 8de8dd
features.denseblock3.cell_list.23.norm1.: beta f4[992] 4ae2c8; gamma f4[992] 996195; moving_mean f4[992] a41caf; moving_variance f4[992] 8c362b
features.denseblock3.cell_list.23.norm2.: beta f4[128] a476ca; gamma f4[128] 019a12; moving_mean f4[128] 52aa42; moving_variance f4[128] 5f07ff
features.denseblock3.cell_list.3.conv1.: weight f4[128,352,1,1] 19c925
features.denseblock3.cell_list.3.conv2.: weight f4[32,128,3,3] 8631e7
features.denseblock3.cell_list.3.norm1.: beta f4[352] 6c685f; gamma f4[352] b2d3a8; moving_mean f4[352] 2d0d8d; moving_variance f4[352] c8dafe
features.denseblock3.cell_list.3.norm2.: beta f4[128] fc177e; gamma f4[128] c2bf24; moving_mean f4[128] 040b9d; moving_variance f4[128] b0b0ad
features.denseblock3.cell_list.4.conv1.: weight f4[128,384,1,1] 35b31b
features.denseblock3.cell_list.4.conv2.: weight f4[32,128,3,3] 15408f
features.denseblock3.cell_list.4.norm1.: beta f4[384] ad924a; gamma f4[384] 89ac1d; moving_mean f4[384] bffc85; moving_variance f4[384] 750dd5
features.denseblock3.cell_list.4.norm2.: beta f4[128] 64fce4; gamma f4[128] 2dbe32; moving_mean f4[128] 613a14; moving_variance f4[128] f6f376
features.denseblock3.cell_list.5.conv1.: weight f4[128,416,1,1] 3b6395
features.denseblock3.cell_list.5.conv2.: weight f4[32,128,3,3] c7a628
features.denseblock3.cell_list.5.norm1.: beta f4[416] edd41b; gamma f4[416] 34f4c9; moving_mean f4[416] 4a36ea; moving_variance f4[416] d7c8a7
features.denseblock3.cell_list.5.norm2.: beta f4[128] ee7ac3; gamma f4[128] 6090f7; moving_mean f4[128] 288872; moving_variance f4[128] 759896
features.denseblock3.cell_list.6.conv1.: weight f4[128,448,1,1] e6bbf5
features.denseblock3.cell_list.6.conv2.: weight f4[32,128,3,3] 738879
features.denseblock3.cell_list.6.norm1.: beta f4[448] a28042; gamma f4[448] bd50b0; moving_mean f4[448] 505560; moving_variance f4[448] 042b81
features.denseblock3.cell_list.6.norm2.: beta f4[128] 437eb9; gamma f4[128] 5e574b; moving_mean f4[128] c7c724; moving_variance f4[128] f5acd9
features.denseblock3.cell_list.7.conv1.: weight f4[128,480,1,1] 6500ba
features.denseblock3.cell_list.7.conv2.: weight f4[32,128,3,3] 496e8d
features.denseblock3.cell_list.7.norm1.: beta f4[480] bb1398; gamma f4[480] f2589c; moving_mean f4[480] 877e74; moving_variance f4[480] f76083
features.denseblock3.cell_list.7.norm2.: beta f4[128] 8c8df1; gamma f4[128] e2c0f1; moving_mean f4[128] 8f67ff; moving_variance f4[128] efc0f4
features.denseblock3.cell_list.8.conv1.: weight f4[128,512,1,1] 75e997
features.denseblock3.cell_list.8.conv2.: weight f4[32,128,3,3] 038b26
features.denseblock3.cell_list.8.norm1.: beta f4[512] ce26e9; gamma f4[512] 548d28; moving_mean f4[512] 20f10f; moving_variance f4[512] 5aa224
features.denseblock3.cell_list.8.norm2.: beta f4[128] f85433; gamma f4[128] f7cd9f; moving_mean f4[128] d98e2d; moving_variance f4[128] 0ae14d
features.denseblock3.cell_list.9.conv1.: weight f4[128,544,1,1] 9075b2
features.denseblock3.cell_list.9.conv2.: weight f4[32,128,3,3] 9165ab
features.denseblock3.cell_list.9.norm1.: beta f4[544] bb8960; gamma f4[544] 4ef546; moving_mean f4[544] e06543; moving_variance f4[544] f448eb
features.denseblock3.cell_list.9.norm2.: beta f4[128] d04468; gamma f4[128] 01a3a6; moving_mean f4[128] 670677; moving_variance f4[128] b129c2
features.denseblock4.cell_list.0.conv1.: weight f4[128,512,1,1] e1aad7
features.denseblock4.cell_list.0.norm1.: beta f4[512] 8c23d4; gamma f4[512] 176edc; moving_mean f4[512] b79020; moving_variance f4[512] e89c23
features.denseblock4.cell_list.1.conv1.: weight f4[128,544,1,1] 690176
features.denseblock4.cell_list.1.norm1.: beta f4[544] fbe6b7; gamma f4[544] 759b14; moving_mean f4[544] 4017b2; moving_variance f4[544] f1ca42
features.denseblock4.cell_list.10.conv1.: weight f4[128,832,1,1] e2a780
features.denseblock4.cell_list.10.conv2.: weight f4[32,128,3,3] 77a0f5
features.denseblock4.cell_list.10.norm1.: beta f4[832] e509f6; gamma f4[832] 738c6d; moving_mean f4[832] 79bc33; moving_variance f4[832] b0e2fa
features.denseblock4.cell_list.10.norm2.: beta f4[128] 1544e6; gamma f4[128] 733e8a; moving_mean f4[128] d9f91b; moving_variance f4[128] 551f8a
features.denseblock4.cell_list.11.conv1.: weight f4[128,864,1,1] 5ebaff
features.denseblock4.cell_list.11.conv2.: weight f4[32,128,3,3] d9bd98
features.denseblock4.cell_list.11.norm1.: beta f4[864] ca7d59; gamma f4[864] 089b73; moving_mean f4[864] a17641; moving_variance f4[864] 2d7a58
features.denseblock4.cell_list.11.norm2.: beta f4[128] af9f71; gamma f4[128] 4ab016; moving_mean f4[128] dd2c11; moving_variance f4[128] 8b6ef9
features.denseblock4.cell_list.12.conv1.: weight f4[128,896,1,1] 8da2e0
features.denseblock4.cell_list.12.conv2.: weight f4[32,128,3,3] e3d6d1
features.denseblock4.cell_list.12.norm1.: beta f4[896] 25f3e1; gamma f4[896] fb91f0; moving_mean f4[896] b9207e; moving_variance f4[896] aa8963
features.denseblock4.cell_list.12.norm2.: beta f4[128] 14e674; gamma f4[128] da2dc8; moving_mean f4[128] ed699d; moving_variance f4[128] d2f426
features.denseblock4.cell_list.13.conv1.: weight f4[128,928,1,1] 0452e8
features.denseblock4.cell_list.13.conv2.: weight f4[32,128,3,3] 68b753
features.denseblock4.cell_list.13.norm1.: beta f4[928] 4cc1be; gamma f4[928] ace373; moving_mean f4[928] 9a795e; moving_variance f4[928] 731f35
features.denseblock4.cell_list.13.norm2.: beta f4[128] 3b20de; gamma f4[128] 1785a0; moving_mean f4[128] fcc25d; moving_variance f4[128] 2fe041
features.denseblock4.cell_list.14.conv1.: weight f4[128,960,1,1] c66ff5
features.denseblock4.cell_list.14.conv2.: weight f4[32,128,3,3] ae43f2
features.denseblock4.cell_list.14.norm1.: beta f4[960] 15aad6; gamma f4[960] efed82; moving_mean f4[960] b8e289; moving_variance f4[960] 5cd644
features.denseblock4.cell_list.14.norm2.: beta f4[128] 288ce7; gamma f4[128] 17473d; moving_mean f4[128] a412ae; moving_variance f4[128] 744911
features.denseblock4.cell_list.15.conv1.: weight f4[128,992,1,1] 88d479
features.denseblock4.cell_list.15.conv2.: weight f4[32,128,3,3] 7d5bb6
features.denseblock4.cell_list.15.norm1.: beta f4[992] 67abfe; gamma f4[992] dd4e24; moving_mean f4[992] 5abcf0; moving_variance f4[992] c4adb5
features.denseblock4.cell_list.15.norm2.: beta f4[128] 466fd3; gamma f4[128] 0b7019; moving_mean f4[128] 315865; moving_variance f4[128] c0630b
features.denseblock4.cell_list.2.conv1.: weight f4[128,576,1,1] f1f0ad
features.denseblock4.cell_list.2.conv2.: weight f4[32,128,3,3] 340311
features.denseblock4.cell_list.2.norm1.: beta f4[576] 6699b4; gamma f4[576] 6b7204; moving_mean f4[576] c5947e; moving_variance f4[576] 3338be
features.denseblock4.cell_list.2.norm2.: beta f4[128] 4deaa1; gamma f4[128] ac1af3; moving_mean f4[128] 210f1d; moving_variance f4[128] 04fdea
features.denseblock4.cell_list.3.conv1.: weight f4[128,608,1,1] e41936
features.denseblock4.cell_list.3.conv2.: weight f4[32,128,3,3] a592bb
features.denseblock4.cell_list.3.norm1.: beta f4[608] 680464; gamma f4[608] 0bcbf9; moving_mean f4[608] caef1a; moving_variance f4[608] a60908
features.denseblock4.cell_list.3.norm2.: beta f4[128] d31c20; gamma f4[128] 67c2d8; moving_mean f4[128] 061ddf; moving_variance f4[128] 7979d6
features.denseblock4.cell_list.4.conv1.: weight f4[128,640,1,1] 9a235f
features.denseblock4.cell_list.4.conv2.: weight f4[32,128,3,3] 0e6c99
features.denseblock4.cell_list.4.norm1.: beta f4[640] 82b638; gamma f4[640] eaea91; moving_mean f4[640] e59ef5; moving_variance f4[640] 8254fa
features.denseblock4.cell_list.4.norm2.: beta f4[128] d28b1e; gamma f4[128] a9a116; moving_mean f4[128] 7e5e91; moving_variance f4[128] 1aeb37
features.denseblock4.cell_list.5.conv1.: weight f4[128,672,1,1] faad0f
features.denseblock4.cell_list.5.conv2.: weight f4[32,128,3,3] 4a05aa
features.denseblock4.cell_list.5.norm1.: beta f4[672] a472db; gamma f4[672] 425fbe; moving_mean f4[672] 343211; moving_variance f4[672] f4356b
features.denseblock4.cell_list.5.norm2.: beta f4[128] ee42f9; gamma f4[128] 1475ef; moving_mean f4[128] 221b41; moving_variance f4[128] 2c0a90
features.denseblock4.cell_list.6.conv1.: weight f4[128,704,1,1] d9526b
features.denseblock4.cell_list.6.conv2.: weight f4[32,128,3,3] ea1e0e
features.denseblock4.cell_list.6.norm1.: beta f4[704] efd87c; gamma f4[704] ef9865; moving_mean f4[704] 8fb4f7; moving_variance f4[704] aaf24a
features.denseblock4.cell_list.6.norm2.: beta f4[128] ecaf5d; gamma f4[128] a5badc; moving_mean f4[128] f0adc4; moving_variance f4[128] 85da08
features.denseblock4.cell_list.7.conv1.: weight f4[128,736,1,1] 629576
features.denseblock4.cell_list.7.conv2.: weight f4[32,128,3,3] b3197f
features.denseblock4.cell_list.7.norm1.: beta f4[736] 3d8f12; gamma f4[736] 425d4a; moving_mean f4[736] 6a5670; moving_variance f4[736] 46fa6e
features.denseblock4.cell_list.7.norm2.: beta f4[128] 6fbf60; gamma f4[128] ab9381; moving_mean f4[128] e1784d; moving_variance f4[128] 8b9c87
features.denseblock4.cell_list.8.conv1.: weight f4[128,768,1,1] 8b0c47
features.denseblock4.cell_list.8.conv2.: weight f4[32,128,3,3] 6c721c
features.denseblock4.cell_list.8.norm1.: beta f4[768] 6844d9; gamma f4[768] 14e070; moving_mean f4[768] 94788d; moving_variance f4[768] 813a0e
features.denseblock4.cell_list.8.norm2.: beta f4[128] 30ae3d; gamma f4[128] cdcf4c; moving_mean f4[128] fd4c28; moving_variance f4[128] 640312
features.denseblock4.cell_list.9.conv1.: weight f4[128,800,1,1] 594db6
features.denseblock4.cell_list.9.conv2.: weight f4[32,128,3,3] ac4745
features.denseblock4.cell_list.9.norm1.: beta f4[800] e36bbf; gamma f4[800] 8d35a4; moving_mean f4[800] 5afc3b; moving_variance f4[800] 9a9b80
features.denseblock4.cell_list.9.norm2.: beta f4[128] de4a4b; gamma f4[128] 184a75; moving_mean f4[128] 590bfa; moving_variance f4[128] eb50e4
features.norm5.: beta f4[1024] 97146a; gamma f4[1024] 5437ed; moving_mean f4[1024] 63cdc2; moving_variance f4[1024] beed41
features.transition1.features.conv.: weight f4[128,256,1,1] a7edc6
features.transition1.features.norm.: beta f4[256] f5f555; gamma f4[256] 5b462d; moving_mean f4[256] 7c81e5; moving_variance f4[256] e7bf64
features.transition2.features.conv.: weight f4[256,512,1,1] 927567
features.transition2.features.norm.: beta f4[512] b5d482; gamma f4[512] ab8c45; moving_mean f4[512] 1a26bf; moving_variance f4[512] 22cbdd
features.transition3.features.conv.: weight f4[512,1024,1,1] 7f5be5
features.transition3.features.norm.: beta f4[1024] 0d0dd7; gamma f4[1024] 97463f; moving_mean f4[1024] 3cce4e; moving_variance f4[1024] d602bc
---
of: densenet-base
features.denseblock2.cell_list.0.conv1.: weight f4[128,48,1,1] 7392f7
features.denseblock2.cell_list.0.norm1.: beta f4[48] 69fe27; gamma f4[48] e7a67d; moving_mean f4[48] 1981bf; moving_variance f4[48] 8c84f9
features.denseblock2.cell_list.1.conv1.: weight f4[128,80,1,1] 90327e
features.denseblock2.cell_list.1.norm1.: beta f4[80] a820f5; gamma f4[80] 013bb6; moving_mean f4[80] e0cff3; moving_variance f4[80] 507002
features.denseblock3.cell_list.0.conv1.: weight f4[128,56,1,1] 9a6658
features.denseblock3.cell_list.0.norm1.: beta f4[56] 2eb220; gamma f4[56] 9ea55e; moving_mean f4[56] 3193c4; moving_variance f4[56] 958f2e
features.denseblock4.cell_list.0.conv1.: weight f4[128,44,1,1] d0781d
features.denseblock4.cell_list.0.norm1.: beta f4[44] 8e3cfd; gamma f4[44] c5119d; moving_mean f4[44] 8ff803; moving_variance f4[44] 21526b
features.denseblock4.cell_list.1.conv1.: weight f4[128,76,1,1] c6d134
features.denseblock4.cell_list.1.norm1.: beta f4[76] 220473; gamma f4[76] 71e4a5; moving_mean f4[76] 9abade; moving_variance f4[76] 1f7d70
features.norm5.: beta f4[108] 3311f5; gamma f4[108] e05339; moving_mean f4[108] f32bd9; moving_variance f4[108] 08775e
features.transition1.features.conv.: weight f4[48,96,1,1] 0684ea
features.transition1.features.norm.: beta f4[96] 7cfe1e; gamma f4[96] c9b7cf; moving_mean f4[96] 76651c; moving_variance f4[96] 2d39b2
features.transition2.features.conv.: weight f4[56,112,1,1] 0c335b
features.transition2.features.norm.: beta f4[112] dc7867; gamma f4[112] aff7a3; moving_mean f4[112] 920b1a; moving_variance f4[112] 15217f
features.transition3.features.conv.: weight f4[44,88,1,1] 0181e6
features.transition3.features.norm.: beta f4[88] 40532d; gamma f4[88] 5fc7e7; moving_mean f4[88] 017ea3; moving_variance f4[88] c5ee0d
---
of: densenet-base densenet
features.conv0.: weight f4[64,3,7,7] 1acac8
features.denseblock1.cell_list.0.conv1.: weight f4[128,64,1,1] 1b2158
features.denseblock1.cell_list.0.conv2.: weight f4[32,128,3,3] a46e9c
features.denseblock1.cell_list.0.norm1.: beta f4[64] b51e1f; gamma f4[64] 70d0f4; moving_mean f4[64] 4e4fda; moving_variance f4[64] 8273a4
features.denseblock1.cell_list.0.norm2.: beta f4[128] 3d5601; gamma f4[128] 2daa55; moving_mean f4[128] 22e270; moving_variance f4[128] b80aa4
features.denseblock2.cell_list.0.conv2.: weight f4[32,128,3,3] 78af0a
features.denseblock2.cell_list.0.norm2.: beta f4[128] 8f2771; gamma f4[128] 52a2a0; moving_mean f4[128] 9e46ce; moving_variance f4[128] d72c81
features.denseblock2.cell_list.1.conv2.: weight f4[32,128,3,3] 8c3517
features.denseblock2.cell_list.1.norm2.: beta f4[128] 0c9b5c; gamma f4[128] c31aee; moving_mean f4[128] e66b9b; moving_variance f4[128] 7a90b5
features.denseblock3.cell_list.0.conv2.: weight f4[32,128,3,3] 4336e0
features.denseblock3.cell_list.0.norm2.: beta f4[128] 6ca8df; gamma f4[128] 77ebdc; moving_mean f4[128] 439e74; moving_variance f4[128] 5159c2
features.denseblock4.cell_list.0.conv2.: weight f4[32,128,3,3] 33c3f0
features.denseblock4.cell_list.0.norm2.: beta f4[128] 05d8a0; gamma f4[128] d3ca04; moving_mean f4[128] 1ff158; moving_variance f4[128] 5cb727
features.denseblock4.cell_list.1.conv2.: weight f4[32,128,3,3] 74bd36
features.denseblock4.cell_list.1.norm2.: beta f4[128] f8cd04; gamma f4[128] 3b6177; moving_mean f4[128] 88bfaa; moving_variance f4[128] 5afcc7
features.norm0.: beta f4[64] 807f5a; gamma f4[64] c4f088; moving_mean f4[64] 85427d; moving_variance f4[64] 54b55f
---
of: densenet-narrow
classifier.: weight f4[5,10] 886dcd
features.conv0.: weight f4[6,3,7,7] cc820b
features.denseblock1.cell_list.0.conv1.: weight f4[6,6,1,1] e8300d
features.denseblock1.cell_list.0.conv2.: weight f4[3,6,3,3] 893633
features.denseblock1.cell_list.0.norm1.: beta f4[6] 5e2925; gamma f4[6] 7456d3; moving_mean f4[6] cc9fce; moving_variance f4[6] f1ce62
features.denseblock1.cell_list.0.norm2.: beta f4[6] 5ade31; gamma f4[6] 4ac78f; moving_mean f4[6] 9f503c; moving_variance f4[6] acfa0b
features.denseblock2.cell_list.0.conv1.: weight f4[6,4,1,1] 5da4e7
features.denseblock2.cell_list.0.conv2.: weight f4[3,6,3,3] 3f8984
features.denseblock2.cell_list.0.norm1.: beta f4[4] 8bee12; gamma f4[4] 195480; moving_mean f4[4] 655e3b; moving_variance f4[4] 643821
features.denseblock2.cell_list.0.norm2.: beta f4[6] 587119; gamma f4[6] 39bb3f; moving_mean f4[6] 2b97c5; moving_variance f4[6] e83cc7
features.denseblock2.cell_list.1.conv1.: weight f4[6,7,1,1] e2da42
features.denseblock2.cell_list.1.conv2.: weight f4[3,6,3,3] 711555
features.denseblock2.cell_list.1.norm1.: beta f4[7] 93aae6; gamma f4[7] 620f23; moving_mean f4[7] 296d25; moving_variance f4[7] 520b66
features.denseblock2.cell_list.1.norm2.: beta f4[6] 829cc4; gamma f4[6] 149fc4; moving_mean f4[6] 5c90d7; moving_variance f4[6] 7a7377
features.denseblock3.cell_list.0.conv1.: weight f4[6,5,1,1] 95d04b
features.denseblock3.cell_list.0.conv2.: weight f4[3,6,3,3] 4dcd8c
features.denseblock3.cell_list.0.norm1.: beta f4[5] 67f3b5; gamma f4[5] d7c2b4; moving_mean f4[5] e151bc; moving_variance f4[5] 08edcd
features.denseblock3.cell_list.0.norm2.: beta f4[6] ed9aac; gamma f4[6] b95c42; moving_mean f4[6] ac97a8; moving_variance f4[6] e986db
features.denseblock4.cell_list.0.conv1.: weight f4[6,4,1,1] 27a121
features.denseblock4.cell_list.0.conv2.: weight f4[3,6,3,3] 54ace6
features.denseblock4.cell_list.0.norm1.: beta f4[4] ce34f7; gamma f4[4] 377818; moving_mean f4[4] 80d62e; moving_variance f4[4] 5037bd
features.denseblock4.cell_list.0.norm2.: beta f4[6] 038bf2; gamma f4[6] aed1bd; moving_mean f4[6] b53115; moving_variance f4[6] 744def
features.denseblock4.cell_list.1.conv1.: weight f4[6,7,1,1] 94cfe1
features.denseblock4.cell_list.1.conv2.: weight f4[3,6,3,3] 743bd4
features.denseblock4.cell_list.1.norm1.: beta f4[7] 76c999; gamma f4[7] 20a13b; moving_mean f4[7] 25d19e; moving_variance f4[7] 680ef4
features.denseblock4.cell_list.1.norm2.: beta f4[6] de78bc; gamma f4[6] 1b70db; moving_mean f4[6] 54c176; moving_variance f4[6] f2c59e
features.norm0.: beta f4[6] eb25ba; gamma f4[6] 7f93b4; moving_mean f4[6] e9621d; moving_variance f4[6] 743ebf
features.norm5.: beta f4[10] d4bf0c; gamma f4[10] 0e94e9; moving_mean f4[10] 35cb1f; moving_variance f4[10] b474e1
features.transition1.features.conv.: weight f4[4,9,1,1] a4bc59
features.transition1.features.norm.: beta f4[9] 903118; gamma f4[9] f94e3e; moving_mean f4[9] b2a296; moving_variance f4[9] bdab47
features.transition2.features.conv.: weight f4[5,10,1,1] 6245c5
features.transition2.features.norm.: beta f4[10] 4e8288; gamma f4[10] f5161b; moving_mean f4[10] 54e071; moving_variance f4[10] 2acfb0
features.transition3.features.conv.: weight f4[4,8,1,1] 08dcc5
features.transition3.features.norm.: beta f4[8] 4b3300; gamma f4[8] 5726c1; moving_mean f4[8] 5b82d8; moving_variance f4[8] 8c6aaf
---
of: densenet-narrow densenet
classifier.: bias f4[5] 89e544
