# Made by `make manifests FAMILY=mobilenet_v3`.
confirmed_by: flowvision 0.2.1, oneflow 0.9.0
how: The library's class took the file, with exactly its own names and shapes, and computed what transformers
  computes from the source. oneflow.load read the tensors. Where transformers has no such model, torchvision
  or timm took its place.
cases:
  mobilenet_v3: {head: image-classification, back: '905585', remedies: epsilon}
  mobilenet_v3-large: {head: base, back: 4f0ca9, remedies: headless}
  mobilenet_v3-timm: {head: base, back: 023ff2, remedies: epsilon headless}
  mobilenet_v3-tensorflow: {head: image-classification, back: 90ec85, remedies: tf_padding}
---
of: mobilenet_v3
classifier.0.: bias f4[360] cb7a2e; weight f4[360,192] ac3a58
classifier.3.: bias f4[5] e12095; weight f4[5,360] f6b03e
features.1.block.1.fc1.: weight f4[8,8,1,1] f47d65
features.1.block.1.fc2.: bias f4[8] c52edc; weight f4[8,8,1,1] 680792
features.1.block.2.0.: weight f4[8,8,1,1] ed5f8e
features.10.block.0.0.: weight f4[200,32,1,1] 217dbc
features.10.block.0.1.: bias f4[200] c16cae; running_mean f4[200] c4dacb; running_var f4[200] ae94c9; weight f4[200] 1ed874
features.10.block.1.0.: weight f4[200,1,5,5] 9f7aea
features.10.block.1.1.: bias f4[200] 608ccd; running_mean f4[200] b07175; running_var f4[200] 6cc68e; weight f4[200] 40429c
features.10.block.2.fc1.: bias f4[48] a6d2c2; weight f4[48,200,1,1] 5f5327
features.10.block.2.fc2.: bias f4[200] 845d75; weight f4[200,48,1,1] a211b7
features.10.block.3.0.: weight f4[32,200,1,1] fa712f
features.10.block.3.1.: bias f4[32] f37145; running_mean f4[32] f385bd; running_var f4[32] ea1a55; weight f4[32] af7200
features.11.block.0.0.: weight f4[200,32,1,1] 93171f
features.11.block.0.1.: bias f4[200] 02bcd5; running_mean f4[200] 074e34; running_var f4[200] ee797e; weight f4[200] 5d042f
features.11.block.1.0.: weight f4[200,1,5,5] 5fda22
features.11.block.1.1.: bias f4[200] 825140; running_mean f4[200] b9eb2b; running_var f4[200] 2426f1; weight f4[200] f718e5
features.11.block.2.fc1.: bias f4[48] a41fc3; weight f4[48,200,1,1] c80f13
features.11.block.2.fc2.: bias f4[200] f786a2; weight f4[200,48,1,1] 89f914
features.11.block.3.0.: weight f4[32,200,1,1] 7073fe
features.12.0.: weight f4[192,32,1,1] d82872
features.12.1.: bias f4[192] f7bf2a; running_mean f4[192] 59e25d; running_var f4[192] 29fa7f; weight f4[192] ce24ce
features.2.block.0.0.: weight f4[24,8,1,1] 7ed0db
features.2.block.0.1.: bias f4[24] 6eef9b; running_mean f4[24] d810c4; running_var f4[24] 158511; weight f4[24] 9e7bb8
features.2.block.1.0.: weight f4[24,1,3,3] 44e694
features.2.block.1.1.: bias f4[24] d31498; running_mean f4[24] e669b1; running_var f4[24] 22df60; weight f4[24] 453782
features.2.block.2.0.: weight f4[8,24,1,1] c4cb94
features.3.block.0.0.: weight f4[32,8,1,1] b84237
features.3.block.0.1.: bias f4[32] 0b7e5b; running_mean f4[32] e911fe; running_var f4[32] 539517; weight f4[32] 39ddd7
features.3.block.1.0.: weight f4[32,1,3,3] 6fccd5
features.3.block.1.1.: bias f4[32] c539d0; running_mean f4[32] b6cf36; running_var f4[32] adda83; weight f4[32] bf8337
features.3.block.2.0.: weight f4[8,32,1,1] fa1beb
features.4.block.0.0.: weight f4[32,8,1,1] af1506
features.4.block.0.1.: bias f4[32] 067e53; running_mean f4[32] 376122; running_var f4[32] c6fa88; weight f4[32] d16622
features.4.block.1.0.: weight f4[32,1,5,5] 9ff4b9
features.4.block.1.1.: bias f4[32] 759597; running_mean f4[32] 47042e; running_var f4[32] 01a723; weight f4[32] 0d0bfe
features.4.block.2.fc1.: weight f4[8,32,1,1] 34ec2d
features.4.block.2.fc2.: bias f4[32] 81064d; weight f4[32,8,1,1] aa4aee
features.4.block.3.0.: weight f4[16,32,1,1] 6ee281
features.5.block.0.0.: weight f4[88,16,1,1] f33795
features.5.block.0.1.: bias f4[88] 9a027f; running_mean f4[88] 4b6460; running_var f4[88] 0de042; weight f4[88] 31c76a
features.5.block.1.0.: weight f4[88,1,5,5] 33236f
features.5.block.1.1.: bias f4[88] d9d381; running_mean f4[88] b0f7d0; running_var f4[88] 38699b; weight f4[88] 84180c
features.5.block.2.fc1.: bias f4[24] 7142f1; weight f4[24,88,1,1] d75c00
features.5.block.2.fc2.: bias f4[88] c371ee; weight f4[88,24,1,1] 895b1a
features.5.block.3.0.: weight f4[16,88,1,1] b9befe
features.6.block.0.0.: weight f4[88,16,1,1] d7acf2
features.6.block.0.1.: bias f4[88] b9aea6; running_mean f4[88] 69ce8e; running_var f4[88] c8f028; weight f4[88] d5f83c
features.6.block.1.0.: weight f4[88,1,5,5] d5ae5b
features.6.block.1.1.: bias f4[88] f035f5; running_mean f4[88] 94bd14; running_var f4[88] 6cee61; weight f4[88] fa5ef3
features.6.block.2.fc1.: bias f4[24] 84ed70; weight f4[24,88,1,1] 341fb8
features.6.block.2.fc2.: bias f4[88] de0908; weight f4[88,24,1,1] b97bad
features.6.block.3.0.: weight f4[16,88,1,1] 4af564
features.7.block.0.0.: weight f4[40,16,1,1] cfd978
features.7.block.0.1.: bias f4[40] 21ca1d; running_mean f4[40] 36295a; running_var f4[40] 4a99a6; weight f4[40] 452a3c
features.7.block.1.0.: weight f4[40,1,5,5] 86267e
features.7.block.1.1.: bias f4[40] 5f776a; running_mean f4[40] 5a71b0; running_var f4[40] abb7db; weight f4[40] 3ff12c
features.7.block.2.fc1.: bias f4[16] 3dd6df; weight f4[16,40,1,1] a880d3
features.7.block.2.fc2.: bias f4[40] 01b893; weight f4[40,16,1,1] a2122d
features.7.block.3.0.: weight f4[16,40,1,1] e93a90
features.7.block.3.1.: bias f4[16] 3dcea1; running_mean f4[16] 6873e7; running_var f4[16] 7b64ba; weight f4[16] 006806
features.8.block.0.0.: weight f4[48,16,1,1] 1a218d
features.8.block.1.0.: weight f4[48,1,5,5] 5bbabc
features.8.block.2.fc1.: bias f4[16] 52c54f; weight f4[16,48,1,1] e3656a
features.8.block.2.fc2.: bias f4[48] 99269d; weight f4[48,16,1,1] 69e1c7
features.8.block.3.0.: weight f4[16,48,1,1] 1e2174
features.8.block.3.1.: bias f4[16] 84ef61; running_mean f4[16] 0258e0; running_var f4[16] 643e14; weight f4[16] 7e1026
features.9.block.0.0.: weight f4[104,16,1,1] 7dc9c0
features.9.block.0.1.: bias f4[104] 0b0b84; running_mean f4[104] b2419a; running_var f4[104] d8b48c; weight f4[104] ad54a4
features.9.block.1.0.: weight f4[104,1,5,5] f90ead
features.9.block.1.1.: bias f4[104] af6e71; running_mean f4[104] c99336; running_var f4[104] e3c022; weight f4[104] ae3ecc
features.9.block.2.fc1.: bias f4[24] 2255a5; weight f4[24,104,1,1] db7f51
features.9.block.2.fc2.: bias f4[104] 1e153e; weight f4[104,24,1,1] 258795
features.9.block.3.0.: weight f4[32,104,1,1] 7adfa7
features.9.block.3.1.: bias f4[32] 027bda; running_mean f4[32] 646c3f; running_var f4[32] 68186e; weight f4[32] 1d9779
---
of: mobilenet_v3 mobilenet_v3-large
features.0.0.: weight f4[8,3,3,3] cb164b
features.0.1.: bias f4[8] a883f2; running_mean f4[8] 310636; running_var f4[8] 05bee0; weight f4[8] eefbc2
features.1.block.0.0.: weight f4[8,1,3,3] 12366f
features.1.block.0.1.: bias f4[8] 8e12ec; running_mean f4[8] 0cc4c9; running_var f4[8] 757fe0; weight f4[8] 312bd3
features.11.block.3.1.: bias f4[32] 86190b; running_mean f4[32] 36ba4a; running_var f4[32] ebec4d; weight f4[32] f44f0c
features.2.block.2.1.: bias f4[8] 56c20a; running_mean f4[8] 3e3a82; running_var f4[8] dea7c7; weight f4[8] e8c921
features.3.block.2.1.: bias f4[8] 5ee9ce; running_mean f4[8] 09f4a0; running_var f4[8] 7c335f; weight f4[8] 80c2b9
features.4.block.2.fc1.: bias f4[8] f7c79d
features.4.block.3.1.: bias f4[16] c56a89; running_mean f4[16] d6b1cb; running_var f4[16] 3e8c20; weight f4[16] cfb3bf
features.5.block.3.1.: bias f4[16] 14d2a5; running_mean f4[16] bbf53e; running_var f4[16] d5d96f; weight f4[16] ea3331
features.6.block.3.1.: bias f4[16] f97e34; running_mean f4[16] 8592dd; running_var f4[16] 32e4f6; weight f4[16] 3478ac
features.8.block.0.1.: bias f4[48] 81662e; running_mean f4[48] 5f3e0e; running_var f4[48] 485fd7; weight f4[48] d1e67d
features.8.block.1.1.: bias f4[48] cf351f; running_mean f4[48] 92f7da; running_var f4[48] 513135; weight f4[48] 7a5cd3
---
of: mobilenet_v3 mobilenet_v3-large mobilenet_v3-timm mobilenet_v3-tensorflow
features.0.1.: num_batches_tracked i8[] af5570
features.1.block.0.1.: num_batches_tracked i8[] af5570
features.10.block.0.1.: num_batches_tracked i8[] af5570
features.10.block.1.1.: num_batches_tracked i8[] af5570
features.11.block.0.1.: num_batches_tracked i8[] af5570
features.11.block.1.1.: num_batches_tracked i8[] af5570
features.11.block.3.1.: num_batches_tracked i8[] af5570
features.2.block.0.1.: num_batches_tracked i8[] af5570
features.2.block.1.1.: num_batches_tracked i8[] af5570
features.2.block.2.1.: num_batches_tracked i8[] af5570
features.3.block.0.1.: num_batches_tracked i8[] af5570
features.3.block.1.1.: num_batches_tracked i8[] af5570
features.3.block.2.1.: num_batches_tracked i8[] af5570
features.4.block.0.1.: num_batches_tracked i8[] af5570
features.4.block.1.1.: num_batches_tracked i8[] af5570
features.4.block.3.1.: num_batches_tracked i8[] af5570
features.5.block.0.1.: num_batches_tracked i8[] af5570
features.5.block.1.1.: num_batches_tracked i8[] af5570
features.5.block.3.1.: num_batches_tracked i8[] af5570
features.6.block.0.1.: num_batches_tracked i8[] af5570
features.6.block.1.1.: num_batches_tracked i8[] af5570
features.6.block.3.1.: num_batches_tracked i8[] af5570
features.7.block.0.1.: num_batches_tracked i8[] af5570
features.7.block.1.1.: num_batches_tracked i8[] af5570
features.8.block.0.1.: num_batches_tracked i8[] af5570
features.8.block.1.1.: num_batches_tracked i8[] af5570
features.9.block.0.1.: num_batches_tracked i8[] af5570
features.9.block.1.1.: num_batches_tracked i8[] af5570
---
of: mobilenet_v3 mobilenet_v3-timm
features.1.block.1.fc1.: bias f4[8] b7a296
features.1.block.2.1.: bias f4[8] 1f3c20; running_mean f4[8] 5e0a33; running_var f4[8] 650a69; weight f4[8] 7e3568
---
of: mobilenet_v3 mobilenet_v3-timm mobilenet_v3-tensorflow
features.1.block.2.1.: num_batches_tracked i8[] af5570
features.10.block.3.1.: num_batches_tracked i8[] af5570
features.12.1.: num_batches_tracked i8[] af5570
features.7.block.3.1.: num_batches_tracked i8[] af5570
features.8.block.3.1.: num_batches_tracked i8[] af5570
features.9.block.3.1.: num_batches_tracked i8[] af5570
---
of: mobilenet_v3-large
features.1.block.1.0.: weight f4[8,8,1,1] fb17e6
features.1.block.1.1.: bias f4[8] f7edab; num_batches_tracked i8[] af5570; running_mean f4[8] 3dbdca; running_var f4[8] afeee6; weight f4[8] 978195
features.10.block.0.0.: weight f4[48,24,1,1] 32b119
features.10.block.0.1.: bias f4[48] 7a8379; running_mean f4[48] b34f5b; running_var f4[48] 86bd28; weight f4[48] a00d6c
features.10.block.1.0.: weight f4[48,1,3,3] d10905
features.10.block.1.1.: bias f4[48] dfffa4; running_mean f4[48] a0219b; running_var f4[48] 3a3258; weight f4[48] 620bd9
features.10.block.2.0.: weight f4[24,48,1,1] 6e9b43
features.10.block.2.1.: bias f4[24] 34b74b; num_batches_tracked i8[] af5570; running_mean f4[24] 855064; running_var f4[24] e325db; weight f4[24] e6ebbd
features.11.block.0.0.: weight f4[120,24,1,1] 0dcb0e
features.11.block.0.1.: bias f4[120] ca362e; running_mean f4[120] 9b38f7; running_var f4[120] 24d034; weight f4[120] 3afe0e
features.11.block.1.0.: weight f4[120,1,3,3] 518d52
features.11.block.1.1.: bias f4[120] 4471b3; running_mean f4[120] 0f8279; running_var f4[120] 0ad91b; weight f4[120] 9f20df
features.11.block.2.fc1.: bias f4[32] 85ca32; weight f4[32,120,1,1] 839b99
features.11.block.2.fc2.: bias f4[120] 9ff1e4; weight f4[120,32,1,1] 69edeb
features.11.block.3.0.: weight f4[32,120,1,1] 826256
features.12.block.0.0.: weight f4[168,32,1,1] ba0381
features.12.block.0.1.: bias f4[168] 851601; num_batches_tracked i8[] af5570; running_mean f4[168] 47ad1a; running_var f4[168] 753797; weight f4[168] 22baa1
features.12.block.1.0.: weight f4[168,1,3,3] 7823d9
features.12.block.1.1.: bias f4[168] 92e895; num_batches_tracked i8[] af5570; running_mean f4[168] 7c2a6a; running_var f4[168] 089ce7; weight f4[168] 5634e0
features.12.block.2.fc1.: bias f4[40] 19253b; weight f4[40,168,1,1] 3a33e5
features.12.block.2.fc2.: bias f4[168] 44ceaa; weight f4[168,40,1,1] 24e753
features.12.block.3.0.: weight f4[32,168,1,1] e333b9
features.12.block.3.1.: bias f4[32] ba0d49; num_batches_tracked i8[] af5570; running_mean f4[32] d7cfbb; running_var f4[32] 20230a; weight f4[32] 294a09
features.13.block.0.0.: weight f4[168,32,1,1] f63b82
features.13.block.0.1.: bias f4[168] e751be; num_batches_tracked i8[] af5570; running_mean f4[168] 7afc01; running_var f4[168] f67b35; weight f4[168] 737536
features.13.block.1.0.: weight f4[168,1,5,5] 876139
features.13.block.1.1.: bias f4[168] d3901d; num_batches_tracked i8[] af5570; running_mean f4[168] b63c40; running_var f4[168] 8b2519; weight f4[168] 3125d6
features.13.block.2.fc1.: bias f4[40] 4952fd; weight f4[40,168,1,1] a87675
features.13.block.2.fc2.: bias f4[168] 9ba1e2; weight f4[168,40,1,1] f9d9af
features.13.block.3.0.: weight f4[40,168,1,1] 622fba
features.13.block.3.1.: bias f4[40] 2c6a8c; num_batches_tracked i8[] af5570; running_mean f4[40] 381559; running_var f4[40] ea5393; weight f4[40] d7ef74
features.14.block.0.0.: weight f4[240,40,1,1] 282867
features.14.block.0.1.: bias f4[240] f283b7; num_batches_tracked i8[] af5570; running_mean f4[240] eff8c3; running_var f4[240] 9ed963; weight f4[240] 647611
features.14.block.1.0.: weight f4[240,1,5,5] 617799
features.14.block.1.1.: bias f4[240] 3f2f94; num_batches_tracked i8[] af5570; running_mean f4[240] 125cae; running_var f4[240] f34de1; weight f4[240] 011f8e
features.14.block.2.fc1.: bias f4[64] df9dec; weight f4[64,240,1,1] 5ee7ed
features.14.block.2.fc2.: bias f4[240] 128e21; weight f4[240,64,1,1] 2ac01a
features.14.block.3.0.: weight f4[40,240,1,1] 6d0609
features.14.block.3.1.: bias f4[40] 6fed39; num_batches_tracked i8[] af5570; running_mean f4[40] 589d6a; running_var f4[40] 134d28; weight f4[40] 1bc319
features.15.block.0.0.: weight f4[240,40,1,1] 55b30a
features.15.block.0.1.: bias f4[240] 846fbe; num_batches_tracked i8[] af5570; running_mean f4[240] 625b20; running_var f4[240] bcb21e; weight f4[240] 0fb2a6
features.15.block.1.0.: weight f4[240,1,5,5] c05441
features.15.block.1.1.: bias f4[240] d9eef5; num_batches_tracked i8[] af5570; running_mean f4[240] 34eacd; running_var f4[240] eebb7c; weight f4[240] 3c442a
features.15.block.2.fc1.: bias f4[64] 6e894e; weight f4[64,240,1,1] 9d1b20
features.15.block.2.fc2.: bias f4[240] 83c487; weight f4[240,64,1,1] f579b1
features.15.block.3.0.: weight f4[40,240,1,1] 856cf1
features.15.block.3.1.: bias f4[40] a95443; num_batches_tracked i8[] af5570; running_mean f4[40] c0e327; running_var f4[40] d12b10; weight f4[40] 292df9
features.16.0.: weight f4[240,40,1,1] 15a908
features.16.1.: bias f4[240] be1e0d; num_batches_tracked i8[] af5570; running_mean f4[240] 1103e9; running_var f4[240] ad046d; weight f4[240] b1ce54
features.2.block.0.0.: weight f4[16,8,1,1] e5bba6
features.2.block.0.1.: bias f4[16] b418de; running_mean f4[16] fc12be; running_var f4[16] 3efc4c; weight f4[16] 89dac3
features.2.block.1.0.: weight f4[16,1,3,3] f774c7
features.2.block.1.1.: bias f4[16] 090876; running_mean f4[16] 09eb16; running_var f4[16] 2e49ac; weight f4[16] 135fb8
features.2.block.2.0.: weight f4[8,16,1,1] c55754
features.3.block.0.0.: weight f4[24,8,1,1] 06db3f
features.3.block.0.1.: bias f4[24] 70a40e; running_mean f4[24] 7098de; running_var f4[24] 4eb32a; weight f4[24] 0a184e
features.3.block.1.0.: weight f4[24,1,3,3] cd231a
features.3.block.1.1.: bias f4[24] 7ba032; running_mean f4[24] 900fdd; running_var f4[24] fdaf3b; weight f4[24] fb29f2
features.3.block.2.0.: weight f4[8,24,1,1] 5d3cdb
features.4.block.0.0.: weight f4[24,8,1,1] c55bd5
features.4.block.0.1.: bias f4[24] 01de27; running_mean f4[24] b861c3; running_var f4[24] 184fef; weight f4[24] a515a4
features.4.block.1.0.: weight f4[24,1,5,5] 152e20
features.4.block.1.1.: bias f4[24] 784f3d; running_mean f4[24] cd78a0; running_var f4[24] 4551fb; weight f4[24] 655113
features.4.block.2.fc1.: weight f4[8,24,1,1] 86b599
features.4.block.2.fc2.: bias f4[24] 5c66d8; weight f4[24,8,1,1] 6a8889
features.4.block.3.0.: weight f4[16,24,1,1] 2e9274
features.5.block.0.0.: weight f4[32,16,1,1] 415fa4
features.5.block.0.1.: bias f4[32] f9fe9c; running_mean f4[32] c5037b; running_var f4[32] ab4fa4; weight f4[32] 55aec2
features.5.block.1.0.: weight f4[32,1,5,5] daf04b
features.5.block.1.1.: bias f4[32] 97b204; running_mean f4[32] a96085; running_var f4[32] ee0dde; weight f4[32] b6a136
features.5.block.2.fc1.: bias f4[8] 8c6f9e; weight f4[8,32,1,1] 4d2eda
features.5.block.2.fc2.: bias f4[32] 81d861; weight f4[32,8,1,1] 950e68
features.5.block.3.0.: weight f4[16,32,1,1] c874a7
features.6.block.0.0.: weight f4[32,16,1,1] 605198
features.6.block.0.1.: bias f4[32] 05f787; running_mean f4[32] 5dcb25; running_var f4[32] 93e11b; weight f4[32] cc2d25
features.6.block.1.0.: weight f4[32,1,5,5] 52b1bd
features.6.block.1.1.: bias f4[32] d4f0d8; running_mean f4[32] 1df855; running_var f4[32] a44676; weight f4[32] 042523
features.6.block.2.fc1.: bias f4[8] 44e0b3; weight f4[8,32,1,1] e02db9
features.6.block.2.fc2.: bias f4[32] ac55e7; weight f4[32,8,1,1] 0a7eb4
features.6.block.3.0.: weight f4[16,32,1,1] 8054a7
features.7.block.0.0.: weight f4[64,16,1,1] 2e8184
features.7.block.0.1.: bias f4[64] 284d75; running_mean f4[64] dcb775; running_var f4[64] 23d625; weight f4[64] 59b991
features.7.block.1.0.: weight f4[64,1,3,3] 02e5b5
features.7.block.1.1.: bias f4[64] 68b758; running_mean f4[64] 55eea2; running_var f4[64] 956d5c; weight f4[64] 3b0ab9
features.7.block.2.0.: weight f4[24,64,1,1] 1c755b
features.7.block.2.1.: bias f4[24] 0c18f8; num_batches_tracked i8[] af5570; running_mean f4[24] 65bca9; running_var f4[24] 6ca414; weight f4[24] 6def9d
features.8.block.0.0.: weight f4[48,24,1,1] 8c90b4
features.8.block.1.0.: weight f4[48,1,3,3] 0c6652
features.8.block.2.0.: weight f4[24,48,1,1] a5b1ea
features.8.block.2.1.: bias f4[24] f84989; num_batches_tracked i8[] af5570; running_mean f4[24] 1e863e; running_var f4[24] 4e0eb9; weight f4[24] 241ca4
features.9.block.0.0.: weight f4[48,24,1,1] 105e40
features.9.block.0.1.: bias f4[48] 3c7d9f; running_mean f4[48] 832a91; running_var f4[48] 73f6e4; weight f4[48] 057e71
features.9.block.1.0.: weight f4[48,1,3,3] 84e4eb
features.9.block.1.1.: bias f4[48] 7ab654; running_mean f4[48] 08ff1d; running_var f4[48] 301b45; weight f4[48] 7c32c1
features.9.block.2.0.: weight f4[24,48,1,1] 7ec201
features.9.block.2.1.: bias f4[24] 8176de; num_batches_tracked i8[] af5570; running_mean f4[24] b035aa; running_var f4[24] dcd205; weight f4[24] f42f35
---
of: mobilenet_v3-tensorflow
classifier.0.: bias f4[1024] 91af69; weight f4[1024,576] f98ef8
classifier.3.: bias f4[5] 89e544; weight f4[5,1024] a979db
features.0.0.: weight f4[16,3,3,3] 662607
features.0.1.: bias f4[16] c7bbe4; running_mean f4[16] 352bb7; running_var f4[16] 3a894a; weight f4[16] ba0faa
features.1.block.0.0.: weight f4[16,1,3,3] 284f81
features.1.block.0.1.: bias f4[16] ae1e79; running_mean f4[16] a1a766; running_var f4[16] 4a3283; weight f4[16] 719b28
features.1.block.1.fc1.: bias f4[8] 987589; weight f4[8,16,1,1] 7532d6
features.1.block.1.fc2.: bias f4[16] d052a6; weight f4[16,8,1,1] 170a1f
features.1.block.2.0.: weight f4[16,16,1,1] 32789f
features.1.block.2.1.: bias f4[16] b99240; running_mean f4[16] 24e46b; running_var f4[16] dc8cc2; weight f4[16] a9a01c
features.10.block.0.0.: weight f4[576,96,1,1] b60b3c
features.10.block.0.1.: bias f4[576] 6a09ae; running_mean f4[576] 195f96; running_var f4[576] 2d18a4; weight f4[576] b696a9
features.10.block.1.0.: weight f4[576,1,5,5] 93e884
features.10.block.1.1.: bias f4[576] 66687d; running_mean f4[576] 58a545; running_var f4[576] 0ac0fc; weight f4[576] ff6d4b
features.10.block.2.fc1.: bias f4[144] f6596c; weight f4[144,576,1,1] 93802e
features.10.block.2.fc2.: bias f4[576] 484619; weight f4[576,144,1,1] ec47a0
features.10.block.3.0.: weight f4[96,576,1,1] 21d7a7
features.10.block.3.1.: bias f4[96] a764e0; running_mean f4[96] 0dbbb4; running_var f4[96] 492e13; weight f4[96] 101559
features.11.block.0.0.: weight f4[576,96,1,1] a986c6
features.11.block.0.1.: bias f4[576] e0cfd0; running_mean f4[576] 4b71fa; running_var f4[576] eb9083; weight f4[576] eaa7c5
features.11.block.1.0.: weight f4[576,1,5,5] 514699
features.11.block.1.1.: bias f4[576] e917f9; running_mean f4[576] 032f9e; running_var f4[576] d9cf04; weight f4[576] cf5fc0
features.11.block.2.fc1.: bias f4[144] 4529b3; weight f4[144,576,1,1] 05df6a
features.11.block.2.fc2.: bias f4[576] 55ab4c; weight f4[576,144,1,1] 4eebc1
features.11.block.3.0.: weight f4[96,576,1,1] 3007f4
features.11.block.3.1.: bias f4[96] b5c767; running_mean f4[96] e2b197; running_var f4[96] 2dedb3; weight f4[96] c718da
features.12.0.: weight f4[576,96,1,1] 3740ec
features.12.1.: bias f4[576] ca39fd; running_mean f4[576] 2830f1; running_var f4[576] b4bbf3; weight f4[576] 8c213a
features.2.block.0.0.: weight f4[72,16,1,1] 8ef657
features.2.block.0.1.: bias f4[72] 4817bb; running_mean f4[72] d53fa7; running_var f4[72] c0508d; weight f4[72] 72d655
features.2.block.1.0.: weight f4[72,1,3,3] 5d1f20
features.2.block.1.1.: bias f4[72] 53229a; running_mean f4[72] 54917f; running_var f4[72] c155a4; weight f4[72] 7bc4ae
features.2.block.2.0.: weight f4[24,72,1,1] 0261ac
features.2.block.2.1.: bias f4[24] 433328; running_mean f4[24] ce783a; running_var f4[24] 4223d9; weight f4[24] f0389b
features.3.block.0.0.: weight f4[88,24,1,1] 34a9a3
features.3.block.0.1.: bias f4[88] 0c8ab7; running_mean f4[88] 7c7e0a; running_var f4[88] 3cfe72; weight f4[88] 5b2885
features.3.block.1.0.: weight f4[88,1,3,3] 6ff24f
features.3.block.1.1.: bias f4[88] 620c39; running_mean f4[88] 04c44d; running_var f4[88] 324543; weight f4[88] f4270d
features.3.block.2.0.: weight f4[24,88,1,1] 29b6dc
features.3.block.2.1.: bias f4[24] 2b07b6; running_mean f4[24] 3154ff; running_var f4[24] c502e0; weight f4[24] 816c9c
features.4.block.0.0.: weight f4[96,24,1,1] b29577
features.4.block.0.1.: bias f4[96] 933791; running_mean f4[96] cd2db3; running_var f4[96] 126f2d; weight f4[96] 388cf6
features.4.block.1.0.: weight f4[96,1,5,5] 99a958
features.4.block.1.1.: bias f4[96] 106711; running_mean f4[96] 73cab6; running_var f4[96] 85e82c; weight f4[96] a17081
features.4.block.2.fc1.: bias f4[24] a576c3; weight f4[24,96,1,1] a03b8e
features.4.block.2.fc2.: bias f4[96] 2ae0bf; weight f4[96,24,1,1] 86cc4a
features.4.block.3.0.: weight f4[40,96,1,1] a1c216
features.4.block.3.1.: bias f4[40] 2d0cdf; running_mean f4[40] 7857a6; running_var f4[40] fc9199; weight f4[40] 9dfcbc
features.5.block.0.0.: weight f4[240,40,1,1] 34f2f2
features.5.block.0.1.: bias f4[240] 8c9978; running_mean f4[240] da4048; running_var f4[240] 4cc4cf; weight f4[240] 7b3041
features.5.block.1.0.: weight f4[240,1,5,5] a77fe0
features.5.block.1.1.: bias f4[240] ceb23e; running_mean f4[240] cac4f3; running_var f4[240] afdb18; weight f4[240] 0ac370
features.5.block.2.fc1.: bias f4[64] 2af96c; weight f4[64,240,1,1] 577e09
features.5.block.2.fc2.: bias f4[240] 202bac; weight f4[240,64,1,1] 7a226c
features.5.block.3.0.: weight f4[40,240,1,1] c8323c
features.5.block.3.1.: bias f4[40] 664278; running_mean f4[40] 50acfd; running_var f4[40] c8d666; weight f4[40] 031d3f
features.6.block.0.0.: weight f4[240,40,1,1] 680623
features.6.block.0.1.: bias f4[240] b8a0fa; running_mean f4[240] e6091a; running_var f4[240] d46d9f; weight f4[240] 38ebf9
features.6.block.1.0.: weight f4[240,1,5,5] 21124b
features.6.block.1.1.: bias f4[240] 769c2c; running_mean f4[240] 1c89a9; running_var f4[240] 2507db; weight f4[240] ea9978
features.6.block.2.fc1.: bias f4[64] 859cab; weight f4[64,240,1,1] 44cba9
features.6.block.2.fc2.: bias f4[240] 540ac3; weight f4[240,64,1,1] 3bc14e
features.6.block.3.0.: weight f4[40,240,1,1] e88621
features.6.block.3.1.: bias f4[40] 72a144; running_mean f4[40] 502dc7; running_var f4[40] 8a8b5c; weight f4[40] a56b59
features.7.block.0.0.: weight f4[120,40,1,1] 6e8afa
features.7.block.0.1.: bias f4[120] 278caf; running_mean f4[120] 83fbfd; running_var f4[120] eb03c8; weight f4[120] 62e5e2
features.7.block.1.0.: weight f4[120,1,5,5] d55fc3
features.7.block.1.1.: bias f4[120] d74cee; running_mean f4[120] f9b390; running_var f4[120] fb2179; weight f4[120] 83ea05
features.7.block.2.fc1.: bias f4[32] 9322cd; weight f4[32,120,1,1] d593bc
features.7.block.2.fc2.: bias f4[120] f7d63b; weight f4[120,32,1,1] f16321
features.7.block.3.0.: weight f4[48,120,1,1] 40ef5a
features.7.block.3.1.: bias f4[48] e0fe7b; running_mean f4[48] 1f4f84; running_var f4[48] 4f692a; weight f4[48] e642f2
features.8.block.0.0.: weight f4[144,48,1,1] f05b10
features.8.block.0.1.: bias f4[144] 3df584; running_mean f4[144] 0954a3; running_var f4[144] d0cd5b; weight f4[144] a99f8d
features.8.block.1.0.: weight f4[144,1,5,5] 84e5d5
features.8.block.1.1.: bias f4[144] 0e66de; running_mean f4[144] a3c51f; running_var f4[144] 5eb37f; weight f4[144] 06449d
features.8.block.2.fc1.: bias f4[40] 81a6a9; weight f4[40,144,1,1] e1da6f
features.8.block.2.fc2.: bias f4[144] ee8a58; weight f4[144,40,1,1] b8c9ef
features.8.block.3.0.: weight f4[48,144,1,1] 450df7
features.8.block.3.1.: bias f4[48] 2149ed; running_mean f4[48] a73c33; running_var f4[48] 918243; weight f4[48] 564df2
features.9.block.0.0.: weight f4[288,48,1,1] bff31e
features.9.block.0.1.: bias f4[288] 507306; running_mean f4[288] 4ec5d1; running_var f4[288] 671441; weight f4[288] 44a0c6
features.9.block.1.0.: weight f4[288,1,5,5] b8ec0c
features.9.block.1.1.: bias f4[288] e01b4f; running_mean f4[288] 567ca0; running_var f4[288] 3d85f2; weight f4[288] b58e6a
features.9.block.2.fc1.: bias f4[72] a7a8f6; weight f4[72,288,1,1] fd5178
features.9.block.2.fc2.: bias f4[288] 3ba30a; weight f4[288,72,1,1] 276262
features.9.block.3.0.: weight f4[96,288,1,1] 6abbd4
features.9.block.3.1.: bias f4[96] dc07f1; running_mean f4[96] de0cc0; running_var f4[96] 76969a; weight f4[96] 4b24c1
---
of: mobilenet_v3-timm
features.0.0.: weight f4[16,3,3,3] e46d5c
features.0.1.: bias f4[16] b9b919; running_mean f4[16] 093212; running_var f4[16] 2fa601; weight f4[16] 8b5afb
features.1.block.0.0.: weight f4[16,1,3,3] 31fa65
features.1.block.0.1.: bias f4[16] d8126b; running_mean f4[16] 148680; running_var f4[16] 5856ad; weight f4[16] f0ff78
features.1.block.1.fc1.: weight f4[8,16,1,1] 073bb6
features.1.block.1.fc2.: bias f4[16] 773a6a; weight f4[16,8,1,1] 683316
features.1.block.2.0.: weight f4[8,16,1,1] aa443b
features.10.block.0.0.: weight f4[288,48,1,1] 823c2c
features.10.block.0.1.: bias f4[288] 413672; running_mean f4[288] afd79f; running_var f4[288] e7076f; weight f4[288] c4ac18
features.10.block.1.0.: weight f4[288,1,5,5] 0a7b14
features.10.block.1.1.: bias f4[288] 44a383; running_mean f4[288] 4987b4; running_var f4[288] 7be889; weight f4[288] a16bee
features.10.block.2.fc1.: bias f4[72] 9ce4a1; weight f4[72,288,1,1] b366e3
features.10.block.2.fc2.: bias f4[288] 4aaa72; weight f4[288,72,1,1] 378a4d
features.10.block.3.0.: weight f4[48,288,1,1] 1f7be6
features.10.block.3.1.: bias f4[48] 7b6b0b; running_mean f4[48] aac33a; running_var f4[48] f43878; weight f4[48] 83bfff
features.11.block.0.0.: weight f4[288,48,1,1] d42f11
features.11.block.0.1.: bias f4[288] 765fa5; running_mean f4[288] 093d3b; running_var f4[288] 7fe5e5; weight f4[288] 4c9daf
features.11.block.1.0.: weight f4[288,1,5,5] 4a92b2
features.11.block.1.1.: bias f4[288] c45337; running_mean f4[288] f9984c; running_var f4[288] 3ae5ce; weight f4[288] ae24ea
features.11.block.2.fc1.: bias f4[72] 60f3c1; weight f4[72,288,1,1] c5cc03
features.11.block.2.fc2.: bias f4[288] 623b46; weight f4[288,72,1,1] 6b3a61
features.11.block.3.0.: weight f4[48,288,1,1] da2ef2
features.11.block.3.1.: bias f4[48] e9e6ae; running_mean f4[48] e600f0; running_var f4[48] 35cc16; weight f4[48] cd7edf
features.12.0.: weight f4[288,48,1,1] e5742e
features.12.1.: bias f4[288] 2175f9; running_mean f4[288] 941fa1; running_var f4[288] c7619c; weight f4[288] 3e1054
features.2.block.0.0.: weight f4[40,8,1,1] a82dd1
features.2.block.0.1.: bias f4[40] 95e6de; running_mean f4[40] a3a654; running_var f4[40] 4841aa; weight f4[40] c11baf
features.2.block.1.0.: weight f4[40,1,3,3] 664820
features.2.block.1.1.: bias f4[40] 57ea2c; running_mean f4[40] 5ee5ba; running_var f4[40] bc0b2e; weight f4[40] 740976
features.2.block.2.0.: weight f4[16,40,1,1] 440db5
features.2.block.2.1.: bias f4[16] 5df6be; running_mean f4[16] 100fc2; running_var f4[16] dcbaf8; weight f4[16] 210556
features.3.block.0.0.: weight f4[56,16,1,1] 60eace
features.3.block.0.1.: bias f4[56] 505c64; running_mean f4[56] c77359; running_var f4[56] e9a248; weight f4[56] abd3b7
features.3.block.1.0.: weight f4[56,1,3,3] db7f18
features.3.block.1.1.: bias f4[56] 61138e; running_mean f4[56] 5b52c5; running_var f4[56] 932ee3; weight f4[56] 4512e4
features.3.block.2.0.: weight f4[16,56,1,1] 0daec0
features.3.block.2.1.: bias f4[16] 3ed45a; running_mean f4[16] eebcb9; running_var f4[16] fd5acf; weight f4[16] 0fb2bb
features.4.block.0.0.: weight f4[64,16,1,1] c63ced
features.4.block.0.1.: bias f4[64] 57e9b0; running_mean f4[64] 11ecea; running_var f4[64] 737ba4; weight f4[64] bd0c46
features.4.block.1.0.: weight f4[64,1,5,5] f0925d
features.4.block.1.1.: bias f4[64] c49761; running_mean f4[64] b0eabb; running_var f4[64] 48e7a7; weight f4[64] ec9fe7
features.4.block.2.fc1.: bias f4[16] 6570a1; weight f4[16,64,1,1] 8ce13c
features.4.block.2.fc2.: bias f4[64] c92988; weight f4[64,16,1,1] 846865
features.4.block.3.0.: weight f4[24,64,1,1] 4b63cb
features.4.block.3.1.: bias f4[24] 424fa9; running_mean f4[24] 6fbc31; running_var f4[24] dd75c2; weight f4[24] 4efca1
features.5.block.0.0.: weight f4[144,24,1,1] 9f5be0
features.5.block.0.1.: bias f4[144] 303153; running_mean f4[144] ce3a1b; running_var f4[144] c240bb; weight f4[144] 0b657f
features.5.block.1.0.: weight f4[144,1,5,5] 627273
features.5.block.1.1.: bias f4[144] f61e3f; running_mean f4[144] 135e3f; running_var f4[144] 1ac2f9; weight f4[144] 0a200d
features.5.block.2.fc1.: bias f4[40] 4d7114; weight f4[40,144,1,1] 85fe9d
features.5.block.2.fc2.: bias f4[144] 0fce67; weight f4[144,40,1,1] df80db
features.5.block.3.0.: weight f4[24,144,1,1] 308022
features.5.block.3.1.: bias f4[24] 8f1b2f; running_mean f4[24] 009dad; running_var f4[24] 37ee2f; weight f4[24] 817183
features.6.block.0.0.: weight f4[144,24,1,1] 761c84
features.6.block.0.1.: bias f4[144] 06644a; running_mean f4[144] ed3a40; running_var f4[144] 36d6de; weight f4[144] 798931
features.6.block.1.0.: weight f4[144,1,5,5] e13c1a
features.6.block.1.1.: bias f4[144] a0aa39; running_mean f4[144] edbe6a; running_var f4[144] 922251; weight f4[144] 75f3ca
features.6.block.2.fc1.: bias f4[40] 355729; weight f4[40,144,1,1] 2ac73b
features.6.block.2.fc2.: bias f4[144] 9dc022; weight f4[144,40,1,1] 62e651
features.6.block.3.0.: weight f4[24,144,1,1] 2682a9
features.6.block.3.1.: bias f4[24] 14ede8; running_mean f4[24] b2c52c; running_var f4[24] e69219; weight f4[24] c7b061
features.7.block.0.0.: weight f4[72,24,1,1] 542e9d
features.7.block.0.1.: bias f4[72] 588be9; running_mean f4[72] 2a1494; running_var f4[72] 37bc86; weight f4[72] c95308
features.7.block.1.0.: weight f4[72,1,5,5] 68e2ca
features.7.block.1.1.: bias f4[72] d81b57; running_mean f4[72] fba868; running_var f4[72] 22e253; weight f4[72] e66351
features.7.block.2.fc1.: bias f4[24] a4fcf9; weight f4[24,72,1,1] e9ab8e
features.7.block.2.fc2.: bias f4[72] a4bb5f; weight f4[72,24,1,1] eea757
features.7.block.3.0.: weight f4[24,72,1,1] b32b47
features.7.block.3.1.: bias f4[24] 51a086; running_mean f4[24] a5788e; running_var f4[24] d8b66d; weight f4[24] 36cac9
features.8.block.0.0.: weight f4[72,24,1,1] cbb165
features.8.block.0.1.: bias f4[72] ba8866; running_mean f4[72] fad27a; running_var f4[72] 2430a0; weight f4[72] c0b4d5
features.8.block.1.0.: weight f4[72,1,5,5] a394f8
features.8.block.1.1.: bias f4[72] 55ba07; running_mean f4[72] 955199; running_var f4[72] 768115; weight f4[72] f57b08
features.8.block.2.fc1.: bias f4[24] 7992a5; weight f4[24,72,1,1] f73d96
features.8.block.2.fc2.: bias f4[72] ae3f5d; weight f4[72,24,1,1] 95267c
features.8.block.3.0.: weight f4[24,72,1,1] 1c15e2
features.8.block.3.1.: bias f4[24] beb266; running_mean f4[24] 02ed25; running_var f4[24] 271593; weight f4[24] 192b2f
features.9.block.0.0.: weight f4[144,24,1,1] 7e45c7
features.9.block.0.1.: bias f4[144] 596d24; running_mean f4[144] 2531bc; running_var f4[144] 8356da; weight f4[144] 3143dc
features.9.block.1.0.: weight f4[144,1,5,5] b864d0
features.9.block.1.1.: bias f4[144] 418c6f; running_mean f4[144] b396d5; running_var f4[144] 87288a; weight f4[144] 51a366
features.9.block.2.fc1.: bias f4[40] 2ee52e; weight f4[40,144,1,1] c1ee9f
features.9.block.2.fc2.: bias f4[144] 8eb5bf; weight f4[144,40,1,1] 031ab4
features.9.block.3.0.: weight f4[48,144,1,1] 52caae
features.9.block.3.1.: bias f4[48] 7fb3f4; running_mean f4[48] c5b815; running_var f4[48] 1fe71d; weight f4[48] 0bd479
