# Made by `make manifests FAMILY=mobilenet_v3`.
confirmed_by: paddlepaddle 3.3.1
how: The library's class took the file, with exactly its own names and shapes, and computed what transformers
  computes from the source. paddle.load read the tensors. Where transformers has no such model, torchvision
  or timm took its place.
cases:
  mobilenet_v3: {head: image-classification, back: '905585', remedies: epsilon}
  mobilenet_v3-large: {head: base, back: 4f0ca9}
  mobilenet_v3-timm: {head: base, back: 023ff2, remedies: epsilon}
  mobilenet_v3-tensorflow: {head: image-classification, back: 90ec85, remedies: tf_padding}
---
of: mobilenet_v3
blocks.0.linear_conv.0.: weight f4[8,8,1,1] ed5f8e
blocks.0.mid_se.fc1.: weight f4[8,8,1,1] f47d65
blocks.0.mid_se.fc2.: bias f4[8] c52edc; weight f4[8,8,1,1] 680792
blocks.1.bottleneck_conv.0.: weight f4[24,1,3,3] 44e694
blocks.1.bottleneck_conv.1.: _mean f4[24] e669b1; _variance f4[24] 22df60; bias f4[24] d31498; weight f4[24] 453782
blocks.1.expand_conv.0.: weight f4[24,8,1,1] 7ed0db
blocks.1.expand_conv.1.: _mean f4[24] d810c4; _variance f4[24] 158511; bias f4[24] 6eef9b; weight f4[24] 9e7bb8
blocks.1.linear_conv.0.: weight f4[8,24,1,1] c4cb94
blocks.10.bottleneck_conv.0.: weight f4[200,1,5,5] 5fda22
blocks.10.bottleneck_conv.1.: _mean f4[200] b9eb2b; _variance f4[200] 2426f1; bias f4[200] 825140; weight f4[200] f718e5
blocks.10.expand_conv.0.: weight f4[200,32,1,1] 93171f
blocks.10.expand_conv.1.: _mean f4[200] 074e34; _variance f4[200] ee797e; bias f4[200] 02bcd5; weight f4[200] 5d042f
blocks.10.linear_conv.0.: weight f4[32,200,1,1] 7073fe
blocks.10.mid_se.fc1.: bias f4[48] a41fc3; weight f4[48,200,1,1] c80f13
blocks.10.mid_se.fc2.: bias f4[200] f786a2; weight f4[200,48,1,1] 89f914
blocks.2.bottleneck_conv.0.: weight f4[32,1,3,3] 6fccd5
blocks.2.bottleneck_conv.1.: _mean f4[32] b6cf36; _variance f4[32] adda83; bias f4[32] c539d0; weight f4[32] bf8337
blocks.2.expand_conv.0.: weight f4[32,8,1,1] b84237
blocks.2.expand_conv.1.: _mean f4[32] e911fe; _variance f4[32] 539517; bias f4[32] 0b7e5b; weight f4[32] 39ddd7
blocks.2.linear_conv.0.: weight f4[8,32,1,1] fa1beb
blocks.3.bottleneck_conv.0.: weight f4[32,1,5,5] 9ff4b9
blocks.3.bottleneck_conv.1.: _mean f4[32] 47042e; _variance f4[32] 01a723; bias f4[32] 759597; weight f4[32] 0d0bfe
blocks.3.expand_conv.0.: weight f4[32,8,1,1] af1506
blocks.3.expand_conv.1.: _mean f4[32] 376122; _variance f4[32] c6fa88; bias f4[32] 067e53; weight f4[32] d16622
blocks.3.linear_conv.0.: weight f4[16,32,1,1] 6ee281
blocks.3.mid_se.fc1.: weight f4[8,32,1,1] 34ec2d
blocks.3.mid_se.fc2.: bias f4[32] 81064d; weight f4[32,8,1,1] aa4aee
blocks.4.bottleneck_conv.0.: weight f4[88,1,5,5] 33236f
blocks.4.bottleneck_conv.1.: _mean f4[88] b0f7d0; _variance f4[88] 38699b; bias f4[88] d9d381; weight f4[88] 84180c
blocks.4.expand_conv.0.: weight f4[88,16,1,1] f33795
blocks.4.expand_conv.1.: _mean f4[88] 4b6460; _variance f4[88] 0de042; bias f4[88] 9a027f; weight f4[88] 31c76a
blocks.4.linear_conv.0.: weight f4[16,88,1,1] b9befe
blocks.4.mid_se.fc1.: bias f4[24] 7142f1; weight f4[24,88,1,1] d75c00
blocks.4.mid_se.fc2.: bias f4[88] c371ee; weight f4[88,24,1,1] 895b1a
blocks.5.bottleneck_conv.0.: weight f4[88,1,5,5] d5ae5b
blocks.5.bottleneck_conv.1.: _mean f4[88] 94bd14; _variance f4[88] 6cee61; bias f4[88] f035f5; weight f4[88] fa5ef3
blocks.5.expand_conv.0.: weight f4[88,16,1,1] d7acf2
blocks.5.expand_conv.1.: _mean f4[88] 69ce8e; _variance f4[88] c8f028; bias f4[88] b9aea6; weight f4[88] d5f83c
blocks.5.linear_conv.0.: weight f4[16,88,1,1] 4af564
blocks.5.mid_se.fc1.: bias f4[24] 84ed70; weight f4[24,88,1,1] 341fb8
blocks.5.mid_se.fc2.: bias f4[88] de0908; weight f4[88,24,1,1] b97bad
blocks.6.bottleneck_conv.0.: weight f4[40,1,5,5] 86267e
blocks.6.bottleneck_conv.1.: _mean f4[40] 5a71b0; _variance f4[40] abb7db; bias f4[40] 5f776a; weight f4[40] 3ff12c
blocks.6.expand_conv.0.: weight f4[40,16,1,1] cfd978
blocks.6.expand_conv.1.: _mean f4[40] 36295a; _variance f4[40] 4a99a6; bias f4[40] 21ca1d; weight f4[40] 452a3c
blocks.6.linear_conv.0.: weight f4[16,40,1,1] e93a90
blocks.6.linear_conv.1.: _mean f4[16] 6873e7; _variance f4[16] 7b64ba; bias f4[16] 3dcea1; weight f4[16] 006806
blocks.6.mid_se.fc1.: bias f4[16] 3dd6df; weight f4[16,40,1,1] a880d3
blocks.6.mid_se.fc2.: bias f4[40] 01b893; weight f4[40,16,1,1] a2122d
blocks.7.bottleneck_conv.0.: weight f4[48,1,5,5] 5bbabc
blocks.7.expand_conv.0.: weight f4[48,16,1,1] 1a218d
blocks.7.linear_conv.0.: weight f4[16,48,1,1] 1e2174
blocks.7.linear_conv.1.: _mean f4[16] 0258e0; _variance f4[16] 643e14; bias f4[16] 84ef61; weight f4[16] 7e1026
blocks.7.mid_se.fc1.: bias f4[16] 52c54f; weight f4[16,48,1,1] e3656a
blocks.7.mid_se.fc2.: bias f4[48] 99269d; weight f4[48,16,1,1] 69e1c7
blocks.8.bottleneck_conv.0.: weight f4[104,1,5,5] f90ead
blocks.8.bottleneck_conv.1.: _mean f4[104] c99336; _variance f4[104] e3c022; bias f4[104] af6e71; weight f4[104] ae3ecc
blocks.8.expand_conv.0.: weight f4[104,16,1,1] 7dc9c0
blocks.8.expand_conv.1.: _mean f4[104] b2419a; _variance f4[104] d8b48c; bias f4[104] 0b0b84; weight f4[104] ad54a4
blocks.8.linear_conv.0.: weight f4[32,104,1,1] 7adfa7
blocks.8.linear_conv.1.: _mean f4[32] 646c3f; _variance f4[32] 68186e; bias f4[32] 027bda; weight f4[32] 1d9779
blocks.8.mid_se.fc1.: bias f4[24] 2255a5; weight f4[24,104,1,1] db7f51
blocks.8.mid_se.fc2.: bias f4[104] 1e153e; weight f4[104,24,1,1] 258795
blocks.9.bottleneck_conv.0.: weight f4[200,1,5,5] 9f7aea
blocks.9.bottleneck_conv.1.: _mean f4[200] b07175; _variance f4[200] 6cc68e; bias f4[200] 608ccd; weight f4[200] 40429c
blocks.9.expand_conv.0.: weight f4[200,32,1,1] 217dbc
blocks.9.expand_conv.1.: _mean f4[200] c4dacb; _variance f4[200] ae94c9; bias f4[200] c16cae; weight f4[200] 1ed874
blocks.9.linear_conv.0.: weight f4[32,200,1,1] fa712f
blocks.9.linear_conv.1.: _mean f4[32] f385bd; _variance f4[32] ea1a55; bias f4[32] f37145; weight f4[32] af7200
blocks.9.mid_se.fc1.: bias f4[48] a6d2c2; weight f4[48,200,1,1] 5f5327
blocks.9.mid_se.fc2.: bias f4[200] 845d75; weight f4[200,48,1,1] a211b7
classifier.0.: bias f4[360] cb7a2e; weight f4[192,360] 5dc1eb
classifier.3.: bias f4[5] e12095; weight f4[360,5] 73850c
lastconv.0.: weight f4[192,32,1,1] d82872
lastconv.1.: _mean f4[192] 59e25d; _variance f4[192] 29fa7f; bias f4[192] f7bf2a; weight f4[192] ce24ce
---
of: mobilenet_v3 mobilenet_v3-large
blocks.0.bottleneck_conv.0.: weight f4[8,1,3,3] 12366f
blocks.0.bottleneck_conv.1.: _mean f4[8] 0cc4c9; _variance f4[8] 757fe0; bias f4[8] 8e12ec; weight f4[8] 312bd3
blocks.1.linear_conv.1.: _mean f4[8] 3e3a82; _variance f4[8] dea7c7; bias f4[8] 56c20a; weight f4[8] e8c921
blocks.10.linear_conv.1.: _mean f4[32] 36ba4a; _variance f4[32] ebec4d; bias f4[32] 86190b; weight f4[32] f44f0c
blocks.2.linear_conv.1.: _mean f4[8] 09f4a0; _variance f4[8] 7c335f; bias f4[8] 5ee9ce; weight f4[8] 80c2b9
blocks.3.linear_conv.1.: _mean f4[16] d6b1cb; _variance f4[16] 3e8c20; bias f4[16] c56a89; weight f4[16] cfb3bf
blocks.3.mid_se.fc1.: bias f4[8] f7c79d
blocks.4.linear_conv.1.: _mean f4[16] bbf53e; _variance f4[16] d5d96f; bias f4[16] 14d2a5; weight f4[16] ea3331
blocks.5.linear_conv.1.: _mean f4[16] 8592dd; _variance f4[16] 32e4f6; bias f4[16] f97e34; weight f4[16] 3478ac
blocks.7.bottleneck_conv.1.: _mean f4[48] 92f7da; _variance f4[48] 513135; bias f4[48] cf351f; weight f4[48] 7a5cd3
blocks.7.expand_conv.1.: _mean f4[48] 5f3e0e; _variance f4[48] 485fd7; bias f4[48] 81662e; weight f4[48] d1e67d
conv.0.: weight f4[8,3,3,3] cb164b
conv.1.: _mean f4[8] 310636; _variance f4[8] 05bee0; bias f4[8] a883f2; weight f4[8] eefbc2
---
of: mobilenet_v3 mobilenet_v3-timm
blocks.0.linear_conv.1.: _mean f4[8] 5e0a33; _variance f4[8] 650a69; bias f4[8] 1f3c20; weight f4[8] 7e3568
blocks.0.mid_se.fc1.: bias f4[8] b7a296
---
of: mobilenet_v3-large
blocks.0.linear_conv.0.: weight f4[8,8,1,1] fb17e6
blocks.0.linear_conv.1.: _mean f4[8] 3dbdca; _variance f4[8] afeee6; bias f4[8] f7edab; weight f4[8] 978195
blocks.1.bottleneck_conv.0.: weight f4[16,1,3,3] f774c7
blocks.1.bottleneck_conv.1.: _mean f4[16] 09eb16; _variance f4[16] 2e49ac; bias f4[16] 090876; weight f4[16] 135fb8
blocks.1.expand_conv.0.: weight f4[16,8,1,1] e5bba6
blocks.1.expand_conv.1.: _mean f4[16] fc12be; _variance f4[16] 3efc4c; bias f4[16] b418de; weight f4[16] 89dac3
blocks.1.linear_conv.0.: weight f4[8,16,1,1] c55754
blocks.10.bottleneck_conv.0.: weight f4[120,1,3,3] 518d52
blocks.10.bottleneck_conv.1.: _mean f4[120] 0f8279; _variance f4[120] 0ad91b; bias f4[120] 4471b3; weight f4[120] 9f20df
blocks.10.expand_conv.0.: weight f4[120,24,1,1] 0dcb0e
blocks.10.expand_conv.1.: _mean f4[120] 9b38f7; _variance f4[120] 24d034; bias f4[120] ca362e; weight f4[120] 3afe0e
blocks.10.linear_conv.0.: weight f4[32,120,1,1] 826256
blocks.10.mid_se.fc1.: bias f4[32] 85ca32; weight f4[32,120,1,1] 839b99
blocks.10.mid_se.fc2.: bias f4[120] 9ff1e4; weight f4[120,32,1,1] 69edeb
blocks.11.bottleneck_conv.0.: weight f4[168,1,3,3] 7823d9
blocks.11.bottleneck_conv.1.: _mean f4[168] 7c2a6a; _variance f4[168] 089ce7; bias f4[168] 92e895; weight f4[168] 5634e0
blocks.11.expand_conv.0.: weight f4[168,32,1,1] ba0381
blocks.11.expand_conv.1.: _mean f4[168] 47ad1a; _variance f4[168] 753797; bias f4[168] 851601; weight f4[168] 22baa1
blocks.11.linear_conv.0.: weight f4[32,168,1,1] e333b9
blocks.11.linear_conv.1.: _mean f4[32] d7cfbb; _variance f4[32] 20230a; bias f4[32] ba0d49; weight f4[32] 294a09
blocks.11.mid_se.fc1.: bias f4[40] 19253b; weight f4[40,168,1,1] 3a33e5
blocks.11.mid_se.fc2.: bias f4[168] 44ceaa; weight f4[168,40,1,1] 24e753
blocks.12.bottleneck_conv.0.: weight f4[168,1,5,5] 876139
blocks.12.bottleneck_conv.1.: _mean f4[168] b63c40; _variance f4[168] 8b2519; bias f4[168] d3901d; weight f4[168] 3125d6
blocks.12.expand_conv.0.: weight f4[168,32,1,1] f63b82
blocks.12.expand_conv.1.: _mean f4[168] 7afc01; _variance f4[168] f67b35; bias f4[168] e751be; weight f4[168] 737536
blocks.12.linear_conv.0.: weight f4[40,168,1,1] 622fba
blocks.12.linear_conv.1.: _mean f4[40] 381559; _variance f4[40] ea5393; bias f4[40] 2c6a8c; weight f4[40] d7ef74
blocks.12.mid_se.fc1.: bias f4[40] 4952fd; weight f4[40,168,1,1] a87675
blocks.12.mid_se.fc2.: bias f4[168] 9ba1e2; weight f4[168,40,1,1] f9d9af
blocks.13.bottleneck_conv.0.: weight f4[240,1,5,5] 617799
blocks.13.bottleneck_conv.1.: _mean f4[240] 125cae; _variance f4[240] f34de1; bias f4[240] 3f2f94; weight f4[240] 011f8e
blocks.13.expand_conv.0.: weight f4[240,40,1,1] 282867
blocks.13.expand_conv.1.: _mean f4[240] eff8c3; _variance f4[240] 9ed963; bias f4[240] f283b7; weight f4[240] 647611
blocks.13.linear_conv.0.: weight f4[40,240,1,1] 6d0609
blocks.13.linear_conv.1.: _mean f4[40] 589d6a; _variance f4[40] 134d28; bias f4[40] 6fed39; weight f4[40] 1bc319
blocks.13.mid_se.fc1.: bias f4[64] df9dec; weight f4[64,240,1,1] 5ee7ed
blocks.13.mid_se.fc2.: bias f4[240] 128e21; weight f4[240,64,1,1] 2ac01a
blocks.14.bottleneck_conv.0.: weight f4[240,1,5,5] c05441
blocks.14.bottleneck_conv.1.: _mean f4[240] 34eacd; _variance f4[240] eebb7c; bias f4[240] d9eef5; weight f4[240] 3c442a
blocks.14.expand_conv.0.: weight f4[240,40,1,1] 55b30a
blocks.14.expand_conv.1.: _mean f4[240] 625b20; _variance f4[240] bcb21e; bias f4[240] 846fbe; weight f4[240] 0fb2a6
blocks.14.linear_conv.0.: weight f4[40,240,1,1] 856cf1
blocks.14.linear_conv.1.: _mean f4[40] c0e327; _variance f4[40] d12b10; bias f4[40] a95443; weight f4[40] 292df9
blocks.14.mid_se.fc1.: bias f4[64] 6e894e; weight f4[64,240,1,1] 9d1b20
blocks.14.mid_se.fc2.: bias f4[240] 83c487; weight f4[240,64,1,1] f579b1
blocks.2.bottleneck_conv.0.: weight f4[24,1,3,3] cd231a
blocks.2.bottleneck_conv.1.: _mean f4[24] 900fdd; _variance f4[24] fdaf3b; bias f4[24] 7ba032; weight f4[24] fb29f2
blocks.2.expand_conv.0.: weight f4[24,8,1,1] 06db3f
blocks.2.expand_conv.1.: _mean f4[24] 7098de; _variance f4[24] 4eb32a; bias f4[24] 70a40e; weight f4[24] 0a184e
blocks.2.linear_conv.0.: weight f4[8,24,1,1] 5d3cdb
blocks.3.bottleneck_conv.0.: weight f4[24,1,5,5] 152e20
blocks.3.bottleneck_conv.1.: _mean f4[24] cd78a0; _variance f4[24] 4551fb; bias f4[24] 784f3d; weight f4[24] 655113
blocks.3.expand_conv.0.: weight f4[24,8,1,1] c55bd5
blocks.3.expand_conv.1.: _mean f4[24] b861c3; _variance f4[24] 184fef; bias f4[24] 01de27; weight f4[24] a515a4
blocks.3.linear_conv.0.: weight f4[16,24,1,1] 2e9274
blocks.3.mid_se.fc1.: weight f4[8,24,1,1] 86b599
blocks.3.mid_se.fc2.: bias f4[24] 5c66d8; weight f4[24,8,1,1] 6a8889
blocks.4.bottleneck_conv.0.: weight f4[32,1,5,5] daf04b
blocks.4.bottleneck_conv.1.: _mean f4[32] a96085; _variance f4[32] ee0dde; bias f4[32] 97b204; weight f4[32] b6a136
blocks.4.expand_conv.0.: weight f4[32,16,1,1] 415fa4
blocks.4.expand_conv.1.: _mean f4[32] c5037b; _variance f4[32] ab4fa4; bias f4[32] f9fe9c; weight f4[32] 55aec2
blocks.4.linear_conv.0.: weight f4[16,32,1,1] c874a7
blocks.4.mid_se.fc1.: bias f4[8] 8c6f9e; weight f4[8,32,1,1] 4d2eda
blocks.4.mid_se.fc2.: bias f4[32] 81d861; weight f4[32,8,1,1] 950e68
blocks.5.bottleneck_conv.0.: weight f4[32,1,5,5] 52b1bd
blocks.5.bottleneck_conv.1.: _mean f4[32] 1df855; _variance f4[32] a44676; bias f4[32] d4f0d8; weight f4[32] 042523
blocks.5.expand_conv.0.: weight f4[32,16,1,1] 605198
blocks.5.expand_conv.1.: _mean f4[32] 5dcb25; _variance f4[32] 93e11b; bias f4[32] 05f787; weight f4[32] cc2d25
blocks.5.linear_conv.0.: weight f4[16,32,1,1] 8054a7
blocks.5.mid_se.fc1.: bias f4[8] 44e0b3; weight f4[8,32,1,1] e02db9
blocks.5.mid_se.fc2.: bias f4[32] ac55e7; weight f4[32,8,1,1] 0a7eb4
blocks.6.bottleneck_conv.0.: weight f4[64,1,3,3] 02e5b5
blocks.6.bottleneck_conv.1.: _mean f4[64] 55eea2; _variance f4[64] 956d5c; bias f4[64] 68b758; weight f4[64] 3b0ab9
blocks.6.expand_conv.0.: weight f4[64,16,1,1] 2e8184
blocks.6.expand_conv.1.: _mean f4[64] dcb775; _variance f4[64] 23d625; bias f4[64] 284d75; weight f4[64] 59b991
blocks.6.linear_conv.0.: weight f4[24,64,1,1] 1c755b
blocks.6.linear_conv.1.: _mean f4[24] 65bca9; _variance f4[24] 6ca414; bias f4[24] 0c18f8; weight f4[24] 6def9d
blocks.7.bottleneck_conv.0.: weight f4[48,1,3,3] 0c6652
blocks.7.expand_conv.0.: weight f4[48,24,1,1] 8c90b4
blocks.7.linear_conv.0.: weight f4[24,48,1,1] a5b1ea
blocks.7.linear_conv.1.: _mean f4[24] 1e863e; _variance f4[24] 4e0eb9; bias f4[24] f84989; weight f4[24] 241ca4
blocks.8.bottleneck_conv.0.: weight f4[48,1,3,3] 84e4eb
blocks.8.bottleneck_conv.1.: _mean f4[48] 08ff1d; _variance f4[48] 301b45; bias f4[48] 7ab654; weight f4[48] 7c32c1
blocks.8.expand_conv.0.: weight f4[48,24,1,1] 105e40
blocks.8.expand_conv.1.: _mean f4[48] 832a91; _variance f4[48] 73f6e4; bias f4[48] 3c7d9f; weight f4[48] 057e71
blocks.8.linear_conv.0.: weight f4[24,48,1,1] 7ec201
blocks.8.linear_conv.1.: _mean f4[24] b035aa; _variance f4[24] dcd205; bias f4[24] 8176de; weight f4[24] f42f35
blocks.9.bottleneck_conv.0.: weight f4[48,1,3,3] d10905
blocks.9.bottleneck_conv.1.: _mean f4[48] a0219b; _variance f4[48] 3a3258; bias f4[48] dfffa4; weight f4[48] 620bd9
blocks.9.expand_conv.0.: weight f4[48,24,1,1] 32b119
blocks.9.expand_conv.1.: _mean f4[48] b34f5b; _variance f4[48] 86bd28; bias f4[48] 7a8379; weight f4[48] a00d6c
blocks.9.linear_conv.0.: weight f4[24,48,1,1] 6e9b43
blocks.9.linear_conv.1.: _mean f4[24] 855064; _variance f4[24] e325db; bias f4[24] 34b74b; weight f4[24] e6ebbd
lastconv.0.: weight f4[240,40,1,1] 15a908
lastconv.1.: _mean f4[240] 1103e9; _variance f4[240] ad046d; bias f4[240] be1e0d; weight f4[240] b1ce54
---
of: mobilenet_v3-tensorflow
blocks.0.bottleneck_conv.0.: weight f4[16,1,3,3] 284f81
blocks.0.bottleneck_conv.1.: _mean f4[16] a1a766; _variance f4[16] 4a3283; bias f4[16] ae1e79; weight f4[16] 719b28
blocks.0.linear_conv.0.: weight f4[16,16,1,1] 32789f
blocks.0.linear_conv.1.: _mean f4[16] 24e46b; _variance f4[16] dc8cc2; bias f4[16] b99240; weight f4[16] a9a01c
blocks.0.mid_se.fc1.: bias f4[8] 987589; weight f4[8,16,1,1] 7532d6
blocks.0.mid_se.fc2.: bias f4[16] d052a6; weight f4[16,8,1,1] 170a1f
blocks.1.bottleneck_conv.0.: weight f4[72,1,3,3] 5d1f20
blocks.1.bottleneck_conv.1.: _mean f4[72] 54917f; _variance f4[72] c155a4; bias f4[72] 53229a; weight f4[72] 7bc4ae
blocks.1.expand_conv.0.: weight f4[72,16,1,1] 8ef657
blocks.1.expand_conv.1.: _mean f4[72] d53fa7; _variance f4[72] c0508d; bias f4[72] 4817bb; weight f4[72] 72d655
blocks.1.linear_conv.0.: weight f4[24,72,1,1] 0261ac
blocks.1.linear_conv.1.: _mean f4[24] ce783a; _variance f4[24] 4223d9; bias f4[24] 433328; weight f4[24] f0389b
blocks.10.bottleneck_conv.0.: weight f4[576,1,5,5] 514699
blocks.10.bottleneck_conv.1.: _mean f4[576] 032f9e; _variance f4[576] d9cf04; bias f4[576] e917f9; weight f4[576] cf5fc0
blocks.10.expand_conv.0.: weight f4[576,96,1,1] a986c6
blocks.10.expand_conv.1.: _mean f4[576] 4b71fa; _variance f4[576] eb9083; bias f4[576] e0cfd0; weight f4[576] eaa7c5
blocks.10.linear_conv.0.: weight f4[96,576,1,1] 3007f4
blocks.10.linear_conv.1.: _mean f4[96] e2b197; _variance f4[96] 2dedb3; bias f4[96] b5c767; weight f4[96] c718da
blocks.10.mid_se.fc1.: bias f4[144] 4529b3; weight f4[144,576,1,1] 05df6a
blocks.10.mid_se.fc2.: bias f4[576] 55ab4c; weight f4[576,144,1,1] 4eebc1
blocks.2.bottleneck_conv.0.: weight f4[88,1,3,3] 6ff24f
blocks.2.bottleneck_conv.1.: _mean f4[88] 04c44d; _variance f4[88] 324543; bias f4[88] 620c39; weight f4[88] f4270d
blocks.2.expand_conv.0.: weight f4[88,24,1,1] 34a9a3
blocks.2.expand_conv.1.: _mean f4[88] 7c7e0a; _variance f4[88] 3cfe72; bias f4[88] 0c8ab7; weight f4[88] 5b2885
blocks.2.linear_conv.0.: weight f4[24,88,1,1] 29b6dc
blocks.2.linear_conv.1.: _mean f4[24] 3154ff; _variance f4[24] c502e0; bias f4[24] 2b07b6; weight f4[24] 816c9c
blocks.3.bottleneck_conv.0.: weight f4[96,1,5,5] 99a958
blocks.3.bottleneck_conv.1.: _mean f4[96] 73cab6; _variance f4[96] 85e82c; bias f4[96] 106711; weight f4[96] a17081
blocks.3.expand_conv.0.: weight f4[96,24,1,1] b29577
blocks.3.expand_conv.1.: _mean f4[96] cd2db3; _variance f4[96] 126f2d; bias f4[96] 933791; weight f4[96] 388cf6
blocks.3.linear_conv.0.: weight f4[40,96,1,1] a1c216
blocks.3.linear_conv.1.: _mean f4[40] 7857a6; _variance f4[40] fc9199; bias f4[40] 2d0cdf; weight f4[40] 9dfcbc
blocks.3.mid_se.fc1.: bias f4[24] a576c3; weight f4[24,96,1,1] a03b8e
blocks.3.mid_se.fc2.: bias f4[96] 2ae0bf; weight f4[96,24,1,1] 86cc4a
blocks.4.bottleneck_conv.0.: weight f4[240,1,5,5] a77fe0
blocks.4.bottleneck_conv.1.: _mean f4[240] cac4f3; _variance f4[240] afdb18; bias f4[240] ceb23e; weight f4[240] 0ac370
blocks.4.expand_conv.0.: weight f4[240,40,1,1] 34f2f2
blocks.4.expand_conv.1.: _mean f4[240] da4048; _variance f4[240] 4cc4cf; bias f4[240] 8c9978; weight f4[240] 7b3041
blocks.4.linear_conv.0.: weight f4[40,240,1,1] c8323c
blocks.4.linear_conv.1.: _mean f4[40] 50acfd; _variance f4[40] c8d666; bias f4[40] 664278; weight f4[40] 031d3f
blocks.4.mid_se.fc1.: bias f4[64] 2af96c; weight f4[64,240,1,1] 577e09
blocks.4.mid_se.fc2.: bias f4[240] 202bac; weight f4[240,64,1,1] 7a226c
blocks.5.bottleneck_conv.0.: weight f4[240,1,5,5] 21124b
blocks.5.bottleneck_conv.1.: _mean f4[240] 1c89a9; _variance f4[240] 2507db; bias f4[240] 769c2c; weight f4[240] ea9978
blocks.5.expand_conv.0.: weight f4[240,40,1,1] 680623
blocks.5.expand_conv.1.: _mean f4[240] e6091a; _variance f4[240] d46d9f; bias f4[240] b8a0fa; weight f4[240] 38ebf9
blocks.5.linear_conv.0.: weight f4[40,240,1,1] e88621
blocks.5.linear_conv.1.: _mean f4[40] 502dc7; _variance f4[40] 8a8b5c; bias f4[40] 72a144; weight f4[40] a56b59
blocks.5.mid_se.fc1.: bias f4[64] 859cab; weight f4[64,240,1,1] 44cba9
blocks.5.mid_se.fc2.: bias f4[240] 540ac3; weight f4[240,64,1,1] 3bc14e
blocks.6.bottleneck_conv.0.: weight f4[120,1,5,5] d55fc3
blocks.6.bottleneck_conv.1.: _mean f4[120] f9b390; _variance f4[120] fb2179; bias f4[120] d74cee; weight f4[120] 83ea05
blocks.6.expand_conv.0.: weight f4[120,40,1,1] 6e8afa
blocks.6.expand_conv.1.: _mean f4[120] 83fbfd; _variance f4[120] eb03c8; bias f4[120] 278caf; weight f4[120] 62e5e2
blocks.6.linear_conv.0.: weight f4[48,120,1,1] 40ef5a
blocks.6.linear_conv.1.: _mean f4[48] 1f4f84; _variance f4[48] 4f692a; bias f4[48] e0fe7b; weight f4[48] e642f2
blocks.6.mid_se.fc1.: bias f4[32] 9322cd; weight f4[32,120,1,1] d593bc
blocks.6.mid_se.fc2.: bias f4[120] f7d63b; weight f4[120,32,1,1] f16321
blocks.7.bottleneck_conv.0.: weight f4[144,1,5,5] 84e5d5
blocks.7.bottleneck_conv.1.: _mean f4[144] a3c51f; _variance f4[144] 5eb37f; bias f4[144] 0e66de; weight f4[144] 06449d
blocks.7.expand_conv.0.: weight f4[144,48,1,1] f05b10
blocks.7.expand_conv.1.: _mean f4[144] 0954a3; _variance f4[144] d0cd5b; bias f4[144] 3df584; weight f4[144] a99f8d
blocks.7.linear_conv.0.: weight f4[48,144,1,1] 450df7
blocks.7.linear_conv.1.: _mean f4[48] a73c33; _variance f4[48] 918243; bias f4[48] 2149ed; weight f4[48] 564df2
blocks.7.mid_se.fc1.: bias f4[40] 81a6a9; weight f4[40,144,1,1] e1da6f
blocks.7.mid_se.fc2.: bias f4[144] ee8a58; weight f4[144,40,1,1] b8c9ef
blocks.8.bottleneck_conv.0.: weight f4[288,1,5,5] b8ec0c
blocks.8.bottleneck_conv.1.: _mean f4[288] 567ca0; _variance f4[288] 3d85f2; bias f4[288] e01b4f; weight f4[288] b58e6a
blocks.8.expand_conv.0.: weight f4[288,48,1,1] bff31e
blocks.8.expand_conv.1.: _mean f4[288] 4ec5d1; _variance f4[288] 671441; bias f4[288] 507306; weight f4[288] 44a0c6
blocks.8.linear_conv.0.: weight f4[96,288,1,1] 6abbd4
blocks.8.linear_conv.1.: _mean f4[96] de0cc0; _variance f4[96] 76969a; bias f4[96] dc07f1; weight f4[96] 4b24c1
blocks.8.mid_se.fc1.: bias f4[72] a7a8f6; weight f4[72,288,1,1] fd5178
blocks.8.mid_se.fc2.: bias f4[288] 3ba30a; weight f4[288,72,1,1] 276262
blocks.9.bottleneck_conv.0.: weight f4[576,1,5,5] 93e884
blocks.9.bottleneck_conv.1.: _mean f4[576] 58a545; _variance f4[576] 0ac0fc; bias f4[576] 66687d; weight f4[576] ff6d4b
blocks.9.expand_conv.0.: weight f4[576,96,1,1] b60b3c
blocks.9.expand_conv.1.: _mean f4[576] 195f96; _variance f4[576] 2d18a4; bias f4[576] 6a09ae; weight f4[576] b696a9
blocks.9.linear_conv.0.: weight f4[96,576,1,1] 21d7a7
blocks.9.linear_conv.1.: _mean f4[96] 0dbbb4; _variance f4[96] 492e13; bias f4[96] a764e0; weight f4[96] 101559
blocks.9.mid_se.fc1.: bias f4[144] f6596c; weight f4[144,576,1,1] 93802e
blocks.9.mid_se.fc2.: bias f4[576] 484619; weight f4[576,144,1,1] ec47a0
classifier.0.: bias f4[1024] 91af69; weight f4[576,1024] 55b4f0
classifier.3.: bias f4[5] 89e544; weight f4[1024,5] cdfde7
conv.0.: weight f4[16,3,3,3] 662607
conv.1.: _mean f4[16] 352bb7; _variance f4[16] 3a894a; bias f4[16] c7bbe4; weight f4[16] ba0faa
lastconv.0.: weight f4[576,96,1,1] 3740ec
lastconv.1.: _mean f4[576] 2830f1; _variance f4[576] b4bbf3; bias f4[576] ca39fd; weight f4[576] 8c213a
---
of: mobilenet_v3-timm
blocks.0.bottleneck_conv.0.: weight f4[16,1,3,3] 31fa65
blocks.0.bottleneck_conv.1.: _mean f4[16] 148680; _variance f4[16] 5856ad; bias f4[16] d8126b; weight f4[16] f0ff78
blocks.0.linear_conv.0.: weight f4[8,16,1,1] aa443b
blocks.0.mid_se.fc1.: weight f4[8,16,1,1] 073bb6
blocks.0.mid_se.fc2.: bias f4[16] 773a6a; weight f4[16,8,1,1] 683316
blocks.1.bottleneck_conv.0.: weight f4[40,1,3,3] 664820
blocks.1.bottleneck_conv.1.: _mean f4[40] 5ee5ba; _variance f4[40] bc0b2e; bias f4[40] 57ea2c; weight f4[40] 740976
blocks.1.expand_conv.0.: weight f4[40,8,1,1] a82dd1
blocks.1.expand_conv.1.: _mean f4[40] a3a654; _variance f4[40] 4841aa; bias f4[40] 95e6de; weight f4[40] c11baf
blocks.1.linear_conv.0.: weight f4[16,40,1,1] 440db5
blocks.1.linear_conv.1.: _mean f4[16] 100fc2; _variance f4[16] dcbaf8; bias f4[16] 5df6be; weight f4[16] 210556
blocks.10.bottleneck_conv.0.: weight f4[288,1,5,5] 4a92b2
blocks.10.bottleneck_conv.1.: _mean f4[288] f9984c; _variance f4[288] 3ae5ce; bias f4[288] c45337; weight f4[288] ae24ea
blocks.10.expand_conv.0.: weight f4[288,48,1,1] d42f11
blocks.10.expand_conv.1.: _mean f4[288] 093d3b; _variance f4[288] 7fe5e5; bias f4[288] 765fa5; weight f4[288] 4c9daf
blocks.10.linear_conv.0.: weight f4[48,288,1,1] da2ef2
blocks.10.linear_conv.1.: _mean f4[48] e600f0; _variance f4[48] 35cc16; bias f4[48] e9e6ae; weight f4[48] cd7edf
blocks.10.mid_se.fc1.: bias f4[72] 60f3c1; weight f4[72,288,1,1] c5cc03
blocks.10.mid_se.fc2.: bias f4[288] 623b46; weight f4[288,72,1,1] 6b3a61
blocks.2.bottleneck_conv.0.: weight f4[56,1,3,3] db7f18
blocks.2.bottleneck_conv.1.: _mean f4[56] 5b52c5; _variance f4[56] 932ee3; bias f4[56] 61138e; weight f4[56] 4512e4
blocks.2.expand_conv.0.: weight f4[56,16,1,1] 60eace
blocks.2.expand_conv.1.: _mean f4[56] c77359; _variance f4[56] e9a248; bias f4[56] 505c64; weight f4[56] abd3b7
blocks.2.linear_conv.0.: weight f4[16,56,1,1] 0daec0
blocks.2.linear_conv.1.: _mean f4[16] eebcb9; _variance f4[16] fd5acf; bias f4[16] 3ed45a; weight f4[16] 0fb2bb
blocks.3.bottleneck_conv.0.: weight f4[64,1,5,5] f0925d
blocks.3.bottleneck_conv.1.: _mean f4[64] b0eabb; _variance f4[64] 48e7a7; bias f4[64] c49761; weight f4[64] ec9fe7
blocks.3.expand_conv.0.: weight f4[64,16,1,1] c63ced
blocks.3.expand_conv.1.: _mean f4[64] 11ecea; _variance f4[64] 737ba4; bias f4[64] 57e9b0; weight f4[64] bd0c46
blocks.3.linear_conv.0.: weight f4[24,64,1,1] 4b63cb
blocks.3.linear_conv.1.: _mean f4[24] 6fbc31; _variance f4[24] dd75c2; bias f4[24] 424fa9; weight f4[24] 4efca1
blocks.3.mid_se.fc1.: bias f4[16] 6570a1; weight f4[16,64,1,1] 8ce13c
blocks.3.mid_se.fc2.: bias f4[64] c92988; weight f4[64,16,1,1] 846865
blocks.4.bottleneck_conv.0.: weight f4[144,1,5,5] 627273
blocks.4.bottleneck_conv.1.: _mean f4[144] 135e3f; _variance f4[144] 1ac2f9; bias f4[144] f61e3f; weight f4[144] 0a200d
blocks.4.expand_conv.0.: weight f4[144,24,1,1] 9f5be0
blocks.4.expand_conv.1.: _mean f4[144] ce3a1b; _variance f4[144] c240bb; bias f4[144] 303153; weight f4[144] 0b657f
blocks.4.linear_conv.0.: weight f4[24,144,1,1] 308022
blocks.4.linear_conv.1.: _mean f4[24] 009dad; _variance f4[24] 37ee2f; bias f4[24] 8f1b2f; weight f4[24] 817183
blocks.4.mid_se.fc1.: bias f4[40] 4d7114; weight f4[40,144,1,1] 85fe9d
blocks.4.mid_se.fc2.: bias f4[144] 0fce67; weight f4[144,40,1,1] df80db
blocks.5.bottleneck_conv.0.: weight f4[144,1,5,5] e13c1a
blocks.5.bottleneck_conv.1.: _mean f4[144] edbe6a; _variance f4[144] 922251; bias f4[144] a0aa39; weight f4[144] 75f3ca
blocks.5.expand_conv.0.: weight f4[144,24,1,1] 761c84
blocks.5.expand_conv.1.: _mean f4[144] ed3a40; _variance f4[144] 36d6de; bias f4[144] 06644a; weight f4[144] 798931
blocks.5.linear_conv.0.: weight f4[24,144,1,1] 2682a9
blocks.5.linear_conv.1.: _mean f4[24] b2c52c; _variance f4[24] e69219; bias f4[24] 14ede8; weight f4[24] c7b061
blocks.5.mid_se.fc1.: bias f4[40] 355729; weight f4[40,144,1,1] 2ac73b
blocks.5.mid_se.fc2.: bias f4[144] 9dc022; weight f4[144,40,1,1] 62e651
blocks.6.bottleneck_conv.0.: weight f4[72,1,5,5] 68e2ca
blocks.6.bottleneck_conv.1.: _mean f4[72] fba868; _variance f4[72] 22e253; bias f4[72] d81b57; weight f4[72] e66351
blocks.6.expand_conv.0.: weight f4[72,24,1,1] 542e9d
blocks.6.expand_conv.1.: _mean f4[72] 2a1494; _variance f4[72] 37bc86; bias f4[72] 588be9; weight f4[72] c95308
blocks.6.linear_conv.0.: weight f4[24,72,1,1] b32b47
blocks.6.linear_conv.1.: _mean f4[24] a5788e; _variance f4[24] d8b66d; bias f4[24] 51a086; weight f4[24] 36cac9
blocks.6.mid_se.fc1.: bias f4[24] a4fcf9; weight f4[24,72,1,1] e9ab8e
blocks.6.mid_se.fc2.: bias f4[72] a4bb5f; weight f4[72,24,1,1] eea757
blocks.7.bottleneck_conv.0.: weight f4[72,1,5,5] a394f8
blocks.7.bottleneck_conv.1.: _mean f4[72] 955199; _variance f4[72] 768115; bias f4[72] 55ba07; weight f4[72] f57b08
blocks.7.expand_conv.0.: weight f4[72,24,1,1] cbb165
blocks.7.expand_conv.1.: _mean f4[72] fad27a; _variance f4[72] 2430a0; bias f4[72] ba8866; weight f4[72] c0b4d5
blocks.7.linear_conv.0.: weight f4[24,72,1,1] 1c15e2
blocks.7.linear_conv.1.: _mean f4[24] 02ed25; _variance f4[24] 271593; bias f4[24] beb266; weight f4[24] 192b2f
blocks.7.mid_se.fc1.: bias f4[24] 7992a5; weight f4[24,72,1,1] f73d96
blocks.7.mid_se.fc2.: bias f4[72] ae3f5d; weight f4[72,24,1,1] 95267c
blocks.8.bottleneck_conv.0.: weight f4[144,1,5,5] b864d0
blocks.8.bottleneck_conv.1.: _mean f4[144] b396d5; _variance f4[144] 87288a; bias f4[144] 418c6f; weight f4[144] 51a366
blocks.8.expand_conv.0.: weight f4[144,24,1,1] 7e45c7
blocks.8.expand_conv.1.: _mean f4[144] 2531bc; _variance f4[144] 8356da; bias f4[144] 596d24; weight f4[144] 3143dc
blocks.8.linear_conv.0.: weight f4[48,144,1,1] 52caae
blocks.8.linear_conv.1.: _mean f4[48] c5b815; _variance f4[48] 1fe71d; bias f4[48] 7fb3f4; weight f4[48] 0bd479
blocks.8.mid_se.fc1.: bias f4[40] 2ee52e; weight f4[40,144,1,1] c1ee9f
blocks.8.mid_se.fc2.: bias f4[144] 8eb5bf; weight f4[144,40,1,1] 031ab4
blocks.9.bottleneck_conv.0.: weight f4[288,1,5,5] 0a7b14
blocks.9.bottleneck_conv.1.: _mean f4[288] 4987b4; _variance f4[288] 7be889; bias f4[288] 44a383; weight f4[288] a16bee
blocks.9.expand_conv.0.: weight f4[288,48,1,1] 823c2c
blocks.9.expand_conv.1.: _mean f4[288] afd79f; _variance f4[288] e7076f; bias f4[288] 413672; weight f4[288] c4ac18
blocks.9.linear_conv.0.: weight f4[48,288,1,1] 1f7be6
blocks.9.linear_conv.1.: _mean f4[48] aac33a; _variance f4[48] f43878; bias f4[48] 7b6b0b; weight f4[48] 83bfff
blocks.9.mid_se.fc1.: bias f4[72] 9ce4a1; weight f4[72,288,1,1] b366e3
blocks.9.mid_se.fc2.: bias f4[288] 4aaa72; weight f4[288,72,1,1] 378a4d
conv.0.: weight f4[16,3,3,3] e46d5c
conv.1.: _mean f4[16] 093212; _variance f4[16] 2fa601; bias f4[16] b9b919; weight f4[16] 8b5afb
lastconv.0.: weight f4[288,48,1,1] e5742e
lastconv.1.: _mean f4[288] 941fa1; _variance f4[288] c7619c; bias f4[288] 2175f9; weight f4[288] 3e1054
