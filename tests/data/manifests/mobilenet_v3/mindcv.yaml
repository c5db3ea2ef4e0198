# Made by `make manifests FAMILY=mobilenet_v3`.
confirmed_by: mindcv 0.3.0, mindspore 2.10.0
how: The library's class took the file, with exactly its own names and shapes, and computed what transformers
  computes from the source. mindspore.load_checkpoint read the tensors. Where transformers has no such
  model, torchvision or timm took its place.
cases:
  mobilenet_v3: {head: image-classification, back: '905585', remedies: epsilon tf_padding}
  mobilenet_v3-large: {head: base, back: 4f0ca9, remedies: epsilon tf_padding headless}
  mobilenet_v3-tensorflow: {head: image-classification, back: 90ec85, remedies: epsilon tf_padding}
---
of: mobilenet_v3
classifier.0.: bias f4[360] cb7a2e; weight f4[360,192] ac3a58
classifier.3.: bias f4[5] e12095; weight f4[5,360] f6b03e
features.10.layers.0.: weight f4[48,16,1,1] 1a218d
features.10.layers.3.: weight f4[48,1,5,5] 5bbabc
features.10.layers.6.conv_expand.: bias f4[48] 99269d; weight f4[48,16,1,1] 69e1c7
features.10.layers.6.conv_reduce.: bias f4[16] 52c54f; weight f4[16,48,1,1] e3656a
features.10.layers.7.: weight f4[16,48,1,1] 1e2174
features.10.layers.8.: beta f4[16] 84ef61; gamma f4[16] 7e1026; moving_mean f4[16] 0258e0; moving_variance f4[16] 643e14
features.11.layers.0.: weight f4[104,16,1,1] 7dc9c0
features.11.layers.1.: beta f4[104] 0b0b84; gamma f4[104] ad54a4; moving_mean f4[104] b2419a; moving_variance f4[104] d8b48c
features.11.layers.3.: weight f4[104,1,5,5] f90ead
features.11.layers.4.: beta f4[104] af6e71; gamma f4[104] ae3ecc; moving_mean f4[104] c99336; moving_variance f4[104] e3c022
features.11.layers.6.conv_expand.: bias f4[104] 1e153e; weight f4[104,24,1,1] 258795
features.11.layers.6.conv_reduce.: bias f4[24] 2255a5; weight f4[24,104,1,1] db7f51
features.11.layers.7.: weight f4[32,104,1,1] 7adfa7
features.11.layers.8.: beta f4[32] 027bda; gamma f4[32] 1d9779; moving_mean f4[32] 646c3f; moving_variance f4[32] 68186e
features.12.layers.0.: weight f4[200,32,1,1] 217dbc
features.12.layers.1.: beta f4[200] c16cae; gamma f4[200] 1ed874; moving_mean f4[200] c4dacb; moving_variance f4[200] ae94c9
features.12.layers.3.: weight f4[200,1,5,5] 9f7aea
features.12.layers.4.: beta f4[200] 608ccd; gamma f4[200] 40429c; moving_mean f4[200] b07175; moving_variance f4[200] 6cc68e
features.12.layers.6.conv_expand.: bias f4[200] 845d75; weight f4[200,48,1,1] a211b7
features.12.layers.6.conv_reduce.: bias f4[48] a6d2c2; weight f4[48,200,1,1] 5f5327
features.12.layers.7.: weight f4[32,200,1,1] fa712f
features.12.layers.8.: beta f4[32] f37145; gamma f4[32] af7200; moving_mean f4[32] f385bd; moving_variance f4[32] ea1a55
features.13.layers.0.: weight f4[200,32,1,1] 93171f
features.13.layers.1.: beta f4[200] 02bcd5; gamma f4[200] 5d042f; moving_mean f4[200] 074e34; moving_variance f4[200] ee797e
features.13.layers.3.: weight f4[200,1,5,5] 5fda22
features.13.layers.4.: beta f4[200] 825140; gamma f4[200] f718e5; moving_mean f4[200] b9eb2b; moving_variance f4[200] 2426f1
features.13.layers.6.conv_expand.: bias f4[200] f786a2; weight f4[200,48,1,1] 89f914
features.13.layers.6.conv_reduce.: bias f4[48] a41fc3; weight f4[48,200,1,1] c80f13
features.13.layers.7.: weight f4[32,200,1,1] 7073fe
features.14.: weight f4[192,32,1,1] d82872
features.15.: beta f4[192] f7bf2a; gamma f4[192] ce24ce; moving_mean f4[192] 59e25d; moving_variance f4[192] 29fa7f
features.3.layers.3.conv_expand.: bias f4[8] c52edc; weight f4[8,8,1,1] 680792
features.3.layers.3.conv_reduce.: bias f4[8] b7a296; weight f4[8,8,1,1] f47d65
features.3.layers.4.: weight f4[8,8,1,1] ed5f8e
features.3.layers.5.: beta f4[8] 1f3c20; gamma f4[8] 7e3568; moving_mean f4[8] 5e0a33; moving_variance f4[8] 650a69
features.4.layers.0.: weight f4[24,8,1,1] 7ed0db
features.4.layers.1.: beta f4[24] 6eef9b; gamma f4[24] 9e7bb8; moving_mean f4[24] d810c4; moving_variance f4[24] 158511
features.4.layers.3.: weight f4[24,1,3,3] 44e694
features.4.layers.4.: beta f4[24] d31498; gamma f4[24] 453782; moving_mean f4[24] e669b1; moving_variance f4[24] 22df60
features.4.layers.6.: weight f4[8,24,1,1] c4cb94
features.5.layers.0.: weight f4[32,8,1,1] b84237
features.5.layers.1.: beta f4[32] 0b7e5b; gamma f4[32] 39ddd7; moving_mean f4[32] e911fe; moving_variance f4[32] 539517
features.5.layers.3.: weight f4[32,1,3,3] 6fccd5
features.5.layers.4.: beta f4[32] c539d0; gamma f4[32] bf8337; moving_mean f4[32] b6cf36; moving_variance f4[32] adda83
features.5.layers.6.: weight f4[8,32,1,1] fa1beb
features.6.layers.0.: weight f4[32,8,1,1] af1506
features.6.layers.1.: beta f4[32] 067e53; gamma f4[32] d16622; moving_mean f4[32] 376122; moving_variance f4[32] c6fa88
features.6.layers.3.: weight f4[32,1,5,5] 9ff4b9
features.6.layers.4.: beta f4[32] 759597; gamma f4[32] 0d0bfe; moving_mean f4[32] 47042e; moving_variance f4[32] 01a723
features.6.layers.6.conv_expand.: bias f4[32] 81064d; weight f4[32,8,1,1] aa4aee
features.6.layers.6.conv_reduce.: weight f4[8,32,1,1] 34ec2d
features.6.layers.7.: weight f4[16,32,1,1] 6ee281
features.7.layers.0.: weight f4[88,16,1,1] f33795
features.7.layers.1.: beta f4[88] 9a027f; gamma f4[88] 31c76a; moving_mean f4[88] 4b6460; moving_variance f4[88] 0de042
features.7.layers.3.: weight f4[88,1,5,5] 33236f
features.7.layers.4.: beta f4[88] d9d381; gamma f4[88] 84180c; moving_mean f4[88] b0f7d0; moving_variance f4[88] 38699b
features.7.layers.6.conv_expand.: bias f4[88] c371ee; weight f4[88,24,1,1] 895b1a
features.7.layers.6.conv_reduce.: bias f4[24] 7142f1; weight f4[24,88,1,1] d75c00
features.7.layers.7.: weight f4[16,88,1,1] b9befe
features.8.layers.0.: weight f4[88,16,1,1] d7acf2
features.8.layers.1.: beta f4[88] b9aea6; gamma f4[88] d5f83c; moving_mean f4[88] 69ce8e; moving_variance f4[88] c8f028
features.8.layers.3.: weight f4[88,1,5,5] d5ae5b
features.8.layers.4.: beta f4[88] f035f5; gamma f4[88] fa5ef3; moving_mean f4[88] 94bd14; moving_variance f4[88] 6cee61
features.8.layers.6.conv_expand.: bias f4[88] de0908; weight f4[88,24,1,1] b97bad
features.8.layers.6.conv_reduce.: bias f4[24] 84ed70; weight f4[24,88,1,1] 341fb8
features.8.layers.7.: weight f4[16,88,1,1] 4af564
features.9.layers.0.: weight f4[40,16,1,1] cfd978
features.9.layers.1.: beta f4[40] 21ca1d; gamma f4[40] 452a3c; moving_mean f4[40] 36295a; moving_variance f4[40] 4a99a6
features.9.layers.3.: weight f4[40,1,5,5] 86267e
features.9.layers.4.: beta f4[40] 5f776a; gamma f4[40] 3ff12c; moving_mean f4[40] 5a71b0; moving_variance f4[40] abb7db
features.9.layers.6.conv_expand.: bias f4[40] 01b893; weight f4[40,16,1,1] a2122d
features.9.layers.6.conv_reduce.: bias f4[16] 3dd6df; weight f4[16,40,1,1] a880d3
features.9.layers.7.: weight f4[16,40,1,1] e93a90
features.9.layers.8.: beta f4[16] 3dcea1; gamma f4[16] 006806; moving_mean f4[16] 6873e7; moving_variance f4[16] 7b64ba
---
of: mobilenet_v3 mobilenet_v3-large
features.0.: weight f4[8,3,3,3] cb164b
features.1.: beta f4[8] a883f2; gamma f4[8] eefbc2; moving_mean f4[8] 310636; moving_variance f4[8] 05bee0
features.10.layers.1.: beta f4[48] 81662e; gamma f4[48] d1e67d; moving_mean f4[48] 5f3e0e; moving_variance f4[48] 485fd7
features.10.layers.4.: beta f4[48] cf351f; gamma f4[48] 7a5cd3; moving_mean f4[48] 92f7da; moving_variance f4[48] 513135
features.13.layers.8.: beta f4[32] 86190b; gamma f4[32] f44f0c; moving_mean f4[32] 36ba4a; moving_variance f4[32] ebec4d
features.3.layers.0.: weight f4[8,1,3,3] 12366f
features.3.layers.1.: beta f4[8] 8e12ec; gamma f4[8] 312bd3; moving_mean f4[8] 0cc4c9; moving_variance f4[8] 757fe0
features.4.layers.7.: beta f4[8] 56c20a; gamma f4[8] e8c921; moving_mean f4[8] 3e3a82; moving_variance f4[8] dea7c7
features.5.layers.7.: beta f4[8] 5ee9ce; gamma f4[8] 80c2b9; moving_mean f4[8] 09f4a0; moving_variance f4[8] 7c335f
features.6.layers.6.conv_reduce.: bias f4[8] f7c79d
features.6.layers.8.: beta f4[16] c56a89; gamma f4[16] cfb3bf; moving_mean f4[16] d6b1cb; moving_variance f4[16] 3e8c20
features.7.layers.8.: beta f4[16] 14d2a5; gamma f4[16] ea3331; moving_mean f4[16] bbf53e; moving_variance f4[16] d5d96f
features.8.layers.8.: beta f4[16] f97e34; gamma f4[16] 3478ac; moving_mean f4[16] 8592dd; moving_variance f4[16] 32e4f6
---
of: mobilenet_v3-large
features.10.layers.0.: weight f4[48,24,1,1] 8c90b4
features.10.layers.3.: weight f4[48,1,3,3] 0c6652
features.10.layers.6.: weight f4[24,48,1,1] a5b1ea
features.10.layers.7.: beta f4[24] f84989; gamma f4[24] 241ca4; moving_mean f4[24] 1e863e; moving_variance f4[24] 4e0eb9
features.11.layers.0.: weight f4[48,24,1,1] 105e40
features.11.layers.1.: beta f4[48] 3c7d9f; gamma f4[48] 057e71; moving_mean f4[48] 832a91; moving_variance f4[48] 73f6e4
features.11.layers.3.: weight f4[48,1,3,3] 84e4eb
features.11.layers.4.: beta f4[48] 7ab654; gamma f4[48] 7c32c1; moving_mean f4[48] 08ff1d; moving_variance f4[48] 301b45
features.11.layers.6.: weight f4[24,48,1,1] 7ec201
features.11.layers.7.: beta f4[24] 8176de; gamma f4[24] f42f35; moving_mean f4[24] b035aa; moving_variance f4[24] dcd205
features.12.layers.0.: weight f4[48,24,1,1] 32b119
features.12.layers.1.: beta f4[48] 7a8379; gamma f4[48] a00d6c; moving_mean f4[48] b34f5b; moving_variance f4[48] 86bd28
features.12.layers.3.: weight f4[48,1,3,3] d10905
features.12.layers.4.: beta f4[48] dfffa4; gamma f4[48] 620bd9; moving_mean f4[48] a0219b; moving_variance f4[48] 3a3258
features.12.layers.6.: weight f4[24,48,1,1] 6e9b43
features.12.layers.7.: beta f4[24] 34b74b; gamma f4[24] e6ebbd; moving_mean f4[24] 855064; moving_variance f4[24] e325db
features.13.layers.0.: weight f4[120,24,1,1] 0dcb0e
features.13.layers.1.: beta f4[120] ca362e; gamma f4[120] 3afe0e; moving_mean f4[120] 9b38f7; moving_variance f4[120] 24d034
features.13.layers.3.: weight f4[120,1,3,3] 518d52
features.13.layers.4.: beta f4[120] 4471b3; gamma f4[120] 9f20df; moving_mean f4[120] 0f8279; moving_variance f4[120] 0ad91b
features.13.layers.6.conv_expand.: bias f4[120] 9ff1e4; weight f4[120,32,1,1] 69edeb
features.13.layers.6.conv_reduce.: bias f4[32] 85ca32; weight f4[32,120,1,1] 839b99
features.13.layers.7.: weight f4[32,120,1,1] 826256
features.14.layers.0.: weight f4[168,32,1,1] ba0381
features.14.layers.1.: beta f4[168] 851601; gamma f4[168] 22baa1; moving_mean f4[168] 47ad1a; moving_variance f4[168] 753797
features.14.layers.3.: weight f4[168,1,3,3] 7823d9
features.14.layers.4.: beta f4[168] 92e895; gamma f4[168] 5634e0; moving_mean f4[168] 7c2a6a; moving_variance f4[168] 089ce7
features.14.layers.6.conv_expand.: bias f4[168] 44ceaa; weight f4[168,40,1,1] 24e753
features.14.layers.6.conv_reduce.: bias f4[40] 19253b; weight f4[40,168,1,1] 3a33e5
features.14.layers.7.: weight f4[32,168,1,1] e333b9
features.14.layers.8.: beta f4[32] ba0d49; gamma f4[32] 294a09; moving_mean f4[32] d7cfbb; moving_variance f4[32] 20230a
features.15.layers.0.: weight f4[168,32,1,1] f63b82
features.15.layers.1.: beta f4[168] e751be; gamma f4[168] 737536; moving_mean f4[168] 7afc01; moving_variance f4[168] f67b35
features.15.layers.3.: weight f4[168,1,5,5] 876139
features.15.layers.4.: beta f4[168] d3901d; gamma f4[168] 3125d6; moving_mean f4[168] b63c40; moving_variance f4[168] 8b2519
features.15.layers.6.conv_expand.: bias f4[168] 9ba1e2; weight f4[168,40,1,1] f9d9af
features.15.layers.6.conv_reduce.: bias f4[40] 4952fd; weight f4[40,168,1,1] a87675
features.15.layers.7.: weight f4[40,168,1,1] 622fba
features.15.layers.8.: beta f4[40] 2c6a8c; gamma f4[40] d7ef74; moving_mean f4[40] 381559; moving_variance f4[40] ea5393
features.16.layers.0.: weight f4[240,40,1,1] 282867
features.16.layers.1.: beta f4[240] f283b7; gamma f4[240] 647611; moving_mean f4[240] eff8c3; moving_variance f4[240] 9ed963
features.16.layers.3.: weight f4[240,1,5,5] 617799
features.16.layers.4.: beta f4[240] 3f2f94; gamma f4[240] 011f8e; moving_mean f4[240] 125cae; moving_variance f4[240] f34de1
features.16.layers.6.conv_expand.: bias f4[240] 128e21; weight f4[240,64,1,1] 2ac01a
features.16.layers.6.conv_reduce.: bias f4[64] df9dec; weight f4[64,240,1,1] 5ee7ed
features.16.layers.7.: weight f4[40,240,1,1] 6d0609
features.16.layers.8.: beta f4[40] 6fed39; gamma f4[40] 1bc319; moving_mean f4[40] 589d6a; moving_variance f4[40] 134d28
features.17.layers.0.: weight f4[240,40,1,1] 55b30a
features.17.layers.1.: beta f4[240] 846fbe; gamma f4[240] 0fb2a6; moving_mean f4[240] 625b20; moving_variance f4[240] bcb21e
features.17.layers.3.: weight f4[240,1,5,5] c05441
features.17.layers.4.: beta f4[240] d9eef5; gamma f4[240] 3c442a; moving_mean f4[240] 34eacd; moving_variance f4[240] eebb7c
features.17.layers.6.conv_expand.: bias f4[240] 83c487; weight f4[240,64,1,1] f579b1
features.17.layers.6.conv_reduce.: bias f4[64] 6e894e; weight f4[64,240,1,1] 9d1b20
features.17.layers.7.: weight f4[40,240,1,1] 856cf1
features.17.layers.8.: beta f4[40] a95443; gamma f4[40] 292df9; moving_mean f4[40] c0e327; moving_variance f4[40] d12b10
features.18.: weight f4[240,40,1,1] 15a908
features.19.: beta f4[240] be1e0d; gamma f4[240] b1ce54; moving_mean f4[240] 1103e9; moving_variance f4[240] ad046d
features.3.layers.3.: weight f4[8,8,1,1] fb17e6
features.3.layers.4.: beta f4[8] f7edab; gamma f4[8] 978195; moving_mean f4[8] 3dbdca; moving_variance f4[8] afeee6
features.4.layers.0.: weight f4[16,8,1,1] e5bba6
features.4.layers.1.: beta f4[16] b418de; gamma f4[16] 89dac3; moving_mean f4[16] fc12be; moving_variance f4[16] 3efc4c
features.4.layers.3.: weight f4[16,1,3,3] f774c7
features.4.layers.4.: beta f4[16] 090876; gamma f4[16] 135fb8; moving_mean f4[16] 09eb16; moving_variance f4[16] 2e49ac
features.4.layers.6.: weight f4[8,16,1,1] c55754
features.5.layers.0.: weight f4[24,8,1,1] 06db3f
features.5.layers.1.: beta f4[24] 70a40e; gamma f4[24] 0a184e; moving_mean f4[24] 7098de; moving_variance f4[24] 4eb32a
features.5.layers.3.: weight f4[24,1,3,3] cd231a
features.5.layers.4.: beta f4[24] 7ba032; gamma f4[24] fb29f2; moving_mean f4[24] 900fdd; moving_variance f4[24] fdaf3b
features.5.layers.6.: weight f4[8,24,1,1] 5d3cdb
features.6.layers.0.: weight f4[24,8,1,1] c55bd5
features.6.layers.1.: beta f4[24] 01de27; gamma f4[24] a515a4; moving_mean f4[24] b861c3; moving_variance f4[24] 184fef
features.6.layers.3.: weight f4[24,1,5,5] 152e20
features.6.layers.4.: beta f4[24] 784f3d; gamma f4[24] 655113; moving_mean f4[24] cd78a0; moving_variance f4[24] 4551fb
features.6.layers.6.conv_expand.: bias f4[24] 5c66d8; weight f4[24,8,1,1] 6a8889
features.6.layers.6.conv_reduce.: weight f4[8,24,1,1] 86b599
features.6.layers.7.: weight f4[16,24,1,1] 2e9274
features.7.layers.0.: weight f4[32,16,1,1] 415fa4
features.7.layers.1.: beta f4[32] f9fe9c; gamma f4[32] 55aec2; moving_mean f4[32] c5037b; moving_variance f4[32] ab4fa4
features.7.layers.3.: weight f4[32,1,5,5] daf04b
features.7.layers.4.: beta f4[32] 97b204; gamma f4[32] b6a136; moving_mean f4[32] a96085; moving_variance f4[32] ee0dde
features.7.layers.6.conv_expand.: bias f4[32] 81d861; weight f4[32,8,1,1] 950e68
features.7.layers.6.conv_reduce.: bias f4[8] 8c6f9e; weight f4[8,32,1,1] 4d2eda
features.7.layers.7.: weight f4[16,32,1,1] c874a7
features.8.layers.0.: weight f4[32,16,1,1] 605198
features.8.layers.1.: beta f4[32] 05f787; gamma f4[32] cc2d25; moving_mean f4[32] 5dcb25; moving_variance f4[32] 93e11b
features.8.layers.3.: weight f4[32,1,5,5] 52b1bd
features.8.layers.4.: beta f4[32] d4f0d8; gamma f4[32] 042523; moving_mean f4[32] 1df855; moving_variance f4[32] a44676
features.8.layers.6.conv_expand.: bias f4[32] ac55e7; weight f4[32,8,1,1] 0a7eb4
features.8.layers.6.conv_reduce.: bias f4[8] 44e0b3; weight f4[8,32,1,1] e02db9
features.8.layers.7.: weight f4[16,32,1,1] 8054a7
features.9.layers.0.: weight f4[64,16,1,1] 2e8184
features.9.layers.1.: beta f4[64] 284d75; gamma f4[64] 59b991; moving_mean f4[64] dcb775; moving_variance f4[64] 23d625
features.9.layers.3.: weight f4[64,1,3,3] 02e5b5
features.9.layers.4.: beta f4[64] 68b758; gamma f4[64] 3b0ab9; moving_mean f4[64] 55eea2; moving_variance f4[64] 956d5c
features.9.layers.6.: weight f4[24,64,1,1] 1c755b
features.9.layers.7.: beta f4[24] 0c18f8; gamma f4[24] 6def9d; moving_mean f4[24] 65bca9; moving_variance f4[24] 6ca414
---
of: mobilenet_v3-tensorflow
classifier.0.: bias f4[1024] 91af69; weight f4[1024,576] f98ef8
classifier.3.: bias f4[5] 89e544; weight f4[5,1024] a979db
features.0.: weight f4[16,3,3,3] 662607
features.1.: beta f4[16] c7bbe4; gamma f4[16] ba0faa; moving_mean f4[16] 352bb7; moving_variance f4[16] 3a894a
features.10.layers.0.: weight f4[144,48,1,1] f05b10
features.10.layers.1.: beta f4[144] 3df584; gamma f4[144] a99f8d; moving_mean f4[144] 0954a3; moving_variance f4[144] d0cd5b
features.10.layers.3.: weight f4[144,1,5,5] 84e5d5
features.10.layers.4.: beta f4[144] 0e66de; gamma f4[144] 06449d; moving_mean f4[144] a3c51f; moving_variance f4[144] 5eb37f
features.10.layers.6.conv_expand.: bias f4[144] ee8a58; weight f4[144,40,1,1] b8c9ef
features.10.layers.6.conv_reduce.: bias f4[40] 81a6a9; weight f4[40,144,1,1] e1da6f
features.10.layers.7.: weight f4[48,144,1,1] 450df7
features.10.layers.8.: beta f4[48] 2149ed; gamma f4[48] 564df2; moving_mean f4[48] a73c33; moving_variance f4[48] 918243
features.11.layers.0.: weight f4[288,48,1,1] bff31e
features.11.layers.1.: beta f4[288] 507306; gamma f4[288] 44a0c6; moving_mean f4[288] 4ec5d1; moving_variance f4[288] 671441
features.11.layers.3.: weight f4[288,1,5,5] b8ec0c
features.11.layers.4.: beta f4[288] e01b4f; gamma f4[288] b58e6a; moving_mean f4[288] 567ca0; moving_variance f4[288] 3d85f2
features.11.layers.6.conv_expand.: bias f4[288] 3ba30a; weight f4[288,72,1,1] 276262
features.11.layers.6.conv_reduce.: bias f4[72] a7a8f6; weight f4[72,288,1,1] fd5178
features.11.layers.7.: weight f4[96,288,1,1] 6abbd4
features.11.layers.8.: beta f4[96] dc07f1; gamma f4[96] 4b24c1; moving_mean f4[96] de0cc0; moving_variance f4[96] 76969a
features.12.layers.0.: weight f4[576,96,1,1] b60b3c
features.12.layers.1.: beta f4[576] 6a09ae; gamma f4[576] b696a9; moving_mean f4[576] 195f96; moving_variance f4[576] 2d18a4
features.12.layers.3.: weight f4[576,1,5,5] 93e884
features.12.layers.4.: beta f4[576] 66687d; gamma f4[576] ff6d4b; moving_mean f4[576] 58a545; moving_variance f4[576] 0ac0fc
features.12.layers.6.conv_expand.: bias f4[576] 484619; weight f4[576,144,1,1] ec47a0
features.12.layers.6.conv_reduce.: bias f4[144] f6596c; weight f4[144,576,1,1] 93802e
features.12.layers.7.: weight f4[96,576,1,1] 21d7a7
features.12.layers.8.: beta f4[96] a764e0; gamma f4[96] 101559; moving_mean f4[96] 0dbbb4; moving_variance f4[96] 492e13
features.13.layers.0.: weight f4[576,96,1,1] a986c6
features.13.layers.1.: beta f4[576] e0cfd0; gamma f4[576] eaa7c5; moving_mean f4[576] 4b71fa; moving_variance f4[576] eb9083
features.13.layers.3.: weight f4[576,1,5,5] 514699
features.13.layers.4.: beta f4[576] e917f9; gamma f4[576] cf5fc0; moving_mean f4[576] 032f9e; moving_variance f4[576] d9cf04
features.13.layers.6.conv_expand.: bias f4[576] 55ab4c; weight f4[576,144,1,1] 4eebc1
features.13.layers.6.conv_reduce.: bias f4[144] 4529b3; weight f4[144,576,1,1] 05df6a
features.13.layers.7.: weight f4[96,576,1,1] 3007f4
features.13.layers.8.: beta f4[96] b5c767; gamma f4[96] c718da; moving_mean f4[96] e2b197; moving_variance f4[96] 2dedb3
features.14.: weight f4[576,96,1,1] 3740ec
features.15.: beta f4[576] ca39fd; gamma f4[576] 8c213a; moving_mean f4[576] 2830f1; moving_variance f4[576] b4bbf3
features.3.layers.0.: weight f4[16,1,3,3] 284f81
features.3.layers.1.: beta f4[16] ae1e79; gamma f4[16] 719b28; moving_mean f4[16] a1a766; moving_variance f4[16] 4a3283
features.3.layers.3.conv_expand.: bias f4[16] d052a6; weight f4[16,8,1,1] 170a1f
features.3.layers.3.conv_reduce.: bias f4[8] 987589; weight f4[8,16,1,1] 7532d6
features.3.layers.4.: weight f4[16,16,1,1] 32789f
features.3.layers.5.: beta f4[16] b99240; gamma f4[16] a9a01c; moving_mean f4[16] 24e46b; moving_variance f4[16] dc8cc2
features.4.layers.0.: weight f4[72,16,1,1] 8ef657
features.4.layers.1.: beta f4[72] 4817bb; gamma f4[72] 72d655; moving_mean f4[72] d53fa7; moving_variance f4[72] c0508d
features.4.layers.3.: weight f4[72,1,3,3] 5d1f20
features.4.layers.4.: beta f4[72] 53229a; gamma f4[72] 7bc4ae; moving_mean f4[72] 54917f; moving_variance f4[72] c155a4
features.4.layers.6.: weight f4[24,72,1,1] 0261ac
features.4.layers.7.: beta f4[24] 433328; gamma f4[24] f0389b; moving_mean f4[24] ce783a; moving_variance f4[24] 4223d9
features.5.layers.0.: weight f4[88,24,1,1] 34a9a3
features.5.layers.1.: beta f4[88] 0c8ab7; gamma f4[88] 5b2885; moving_mean f4[88] 7c7e0a; moving_variance f4[88] 3cfe72
features.5.layers.3.: weight f4[88,1,3,3] 6ff24f
features.5.layers.4.: beta f4[88] 620c39; gamma f4[88] f4270d; moving_mean f4[88] 04c44d; moving_variance f4[88] 324543
features.5.layers.6.: weight f4[24,88,1,1] 29b6dc
features.5.layers.7.: beta f4[24] 2b07b6; gamma f4[24] 816c9c; moving_mean f4[24] 3154ff; moving_variance f4[24] c502e0
features.6.layers.0.: weight f4[96,24,1,1] b29577
features.6.layers.1.: beta f4[96] 933791; gamma f4[96] 388cf6; moving_mean f4[96] cd2db3; moving_variance f4[96] 126f2d
features.6.layers.3.: weight f4[96,1,5,5] 99a958
features.6.layers.4.: beta f4[96] 106711; gamma f4[96] a17081; moving_mean f4[96] 73cab6; moving_variance f4[96] 85e82c
features.6.layers.6.conv_expand.: bias f4[96] 2ae0bf; weight f4[96,24,1,1] 86cc4a
features.6.layers.6.conv_reduce.: bias f4[24] a576c3; weight f4[24,96,1,1] a03b8e
features.6.layers.7.: weight f4[40,96,1,1] a1c216
features.6.layers.8.: beta f4[40] 2d0cdf; gamma f4[40] 9dfcbc; moving_mean f4[40] 7857a6; moving_variance f4[40] fc9199
features.7.layers.0.: weight f4[240,40,1,1] 34f2f2
features.7.layers.1.: beta f4[240] 8c9978; gamma f4[240] 7b3041; moving_mean f4[240] da4048; moving_variance f4[240] 4cc4cf
features.7.layers.3.: weight f4[240,1,5,5] a77fe0
features.7.layers.4.: beta f4[240] ceb23e; gamma f4[240] 0ac370; moving_mean f4[240] cac4f3; moving_variance f4[240] afdb18
features.7.layers.6.conv_expand.: bias f4[240] 202bac; weight f4[240,64,1,1] 7a226c
features.7.layers.6.conv_reduce.: bias f4[64] 2af96c; weight f4[64,240,1,1] 577e09
features.7.layers.7.: weight f4[40,240,1,1] c8323c
features.7.layers.8.: beta f4[40] 664278; gamma f4[40] 031d3f; moving_mean f4[40] 50acfd; moving_variance f4[40] c8d666
features.8.layers.0.: weight f4[240,40,1,1] 680623
features.8.layers.1.: beta f4[240] b8a0fa; gamma f4[240] 38ebf9; moving_mean f4[240] e6091a; moving_variance f4[240] d46d9f
features.8.layers.3.: weight f4[240,1,5,5] 21124b
features.8.layers.4.: beta f4[240] 769c2c; gamma f4[240] ea9978; moving_mean f4[240] 1c89a9; moving_variance f4[240] 2507db
features.8.layers.6.conv_expand.: bias f4[240] 540ac3; weight f4[240,64,1,1] 3bc14e
features.8.layers.6.conv_reduce.: bias f4[64] 859cab; weight f4[64,240,1,1] 44cba9
features.8.layers.7.: weight f4[40,240,1,1] e88621
features.8.layers.8.: beta f4[40] 72a144; gamma f4[40] a56b59; moving_mean f4[40] 502dc7; moving_variance f4[40] 8a8b5c
features.9.layers.0.: weight f4[120,40,1,1] 6e8afa
features.9.layers.1.: beta f4[120] 278caf; gamma f4[120] 62e5e2; moving_mean f4[120] 83fbfd; moving_variance f4[120] eb03c8
features.9.layers.3.: weight f4[120,1,5,5] d55fc3
features.9.layers.4.: beta f4[120] d74cee; gamma f4[120] 83ea05; moving_mean f4[120] f9b390; moving_variance f4[120] fb2179
features.9.layers.6.conv_expand.: bias f4[120] f7d63b; weight f4[120,32,1,1] f16321
features.9.layers.6.conv_reduce.: bias f4[32] 9322cd; weight f4[32,120,1,1] d593bc
features.9.layers.7.: weight f4[48,120,1,1] 40ef5a
features.9.layers.8.: beta f4[48] e0fe7b; gamma f4[48] e642f2; moving_mean f4[48] 1f4f84; moving_variance f4[48] 4f692a
