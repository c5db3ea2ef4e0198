# Made by `make manifests FAMILY=mobilenet_v3`.
confirmed_by: timm 1.0.32, torch 2.13.0+cpu
how: The library's class took the file, with exactly its own names and shapes, and computed what transformers
  computes from the source. torch.load read the tensors. Where transformers has no such model, torchvision
  or timm took its place.
cases:
  mobilenet_v3-timm: {head: base, back: 023ff2}
  mobilenet_v3-tensorflow: {head: image-classification, back: 90ec85}
---
of: mobilenet_v3-tensorflow
blocks.0.0.bn1.: bias f4[16] ae1e79; running_mean f4[16] a1a766; running_var f4[16] 4a3283; weight f4[16] 719b28
blocks.0.0.bn2.: bias f4[16] b99240; running_mean f4[16] 24e46b; running_var f4[16] dc8cc2; weight f4[16] a9a01c
blocks.0.0.conv_dw.: weight f4[16,1,3,3] 284f81
blocks.0.0.conv_pw.: weight f4[16,16,1,1] 32789f
blocks.0.0.se.conv_expand.: bias f4[16] d052a6; weight f4[16,8,1,1] 170a1f
blocks.0.0.se.conv_reduce.: bias f4[8] 987589; weight f4[8,16,1,1] 7532d6
blocks.1.0.bn1.: bias f4[72] 4817bb; running_mean f4[72] d53fa7; running_var f4[72] c0508d; weight f4[72] 72d655
blocks.1.0.bn2.: bias f4[72] 53229a; running_mean f4[72] 54917f; running_var f4[72] c155a4; weight f4[72] 7bc4ae
blocks.1.0.bn3.: bias f4[24] 433328; running_mean f4[24] ce783a; running_var f4[24] 4223d9; weight f4[24] f0389b
blocks.1.0.conv_dw.: weight f4[72,1,3,3] 5d1f20
blocks.1.0.conv_pw.: weight f4[72,16,1,1] 8ef657
blocks.1.0.conv_pwl.: weight f4[24,72,1,1] 0261ac
blocks.1.1.bn1.: bias f4[88] 0c8ab7; running_mean f4[88] 7c7e0a; running_var f4[88] 3cfe72; weight f4[88] 5b2885
blocks.1.1.bn2.: bias f4[88] 620c39; running_mean f4[88] 04c44d; running_var f4[88] 324543; weight f4[88] f4270d
blocks.1.1.bn3.: bias f4[24] 2b07b6; running_mean f4[24] 3154ff; running_var f4[24] c502e0; weight f4[24] 816c9c
blocks.1.1.conv_dw.: weight f4[88,1,3,3] 6ff24f
blocks.1.1.conv_pw.: weight f4[88,24,1,1] 34a9a3
blocks.1.1.conv_pwl.: weight f4[24,88,1,1] 29b6dc
blocks.2.0.bn1.: bias f4[96] 933791; running_mean f4[96] cd2db3; running_var f4[96] 126f2d; weight f4[96] 388cf6
blocks.2.0.bn2.: bias f4[96] 106711; running_mean f4[96] 73cab6; running_var f4[96] 85e82c; weight f4[96] a17081
blocks.2.0.bn3.: bias f4[40] 2d0cdf; running_mean f4[40] 7857a6; running_var f4[40] fc9199; weight f4[40] 9dfcbc
blocks.2.0.conv_dw.: weight f4[96,1,5,5] 99a958
blocks.2.0.conv_pw.: weight f4[96,24,1,1] b29577
blocks.2.0.conv_pwl.: weight f4[40,96,1,1] a1c216
blocks.2.0.se.conv_expand.: bias f4[96] 2ae0bf; weight f4[96,24,1,1] 86cc4a
blocks.2.0.se.conv_reduce.: bias f4[24] a576c3; weight f4[24,96,1,1] a03b8e
blocks.2.1.bn1.: bias f4[240] 8c9978; running_mean f4[240] da4048; running_var f4[240] 4cc4cf; weight f4[240] 7b3041
blocks.2.1.bn2.: bias f4[240] ceb23e; running_mean f4[240] cac4f3; running_var f4[240] afdb18; weight f4[240] 0ac370
blocks.2.1.bn3.: bias f4[40] 664278; running_mean f4[40] 50acfd; running_var f4[40] c8d666; weight f4[40] 031d3f
blocks.2.1.conv_dw.: weight f4[240,1,5,5] a77fe0
blocks.2.1.conv_pw.: weight f4[240,40,1,1] 34f2f2
blocks.2.1.conv_pwl.: weight f4[40,240,1,1] c8323c
blocks.2.1.se.conv_expand.: bias f4[240] 202bac; weight f4[240,64,1,1] 7a226c
blocks.2.1.se.conv_reduce.: bias f4[64] 2af96c; weight f4[64,240,1,1] 577e09
blocks.2.2.bn1.: bias f4[240] b8a0fa; running_mean f4[240] e6091a; running_var f4[240] d46d9f; weight f4[240] 38ebf9
blocks.2.2.bn2.: bias f4[240] 769c2c; running_mean f4[240] 1c89a9; running_var f4[240] 2507db; weight f4[240] ea9978
blocks.2.2.bn3.: bias f4[40] 72a144; running_mean f4[40] 502dc7; running_var f4[40] 8a8b5c; weight f4[40] a56b59
blocks.2.2.conv_dw.: weight f4[240,1,5,5] 21124b
blocks.2.2.conv_pw.: weight f4[240,40,1,1] 680623
blocks.2.2.conv_pwl.: weight f4[40,240,1,1] e88621
blocks.2.2.se.conv_expand.: bias f4[240] 540ac3; weight f4[240,64,1,1] 3bc14e
blocks.2.2.se.conv_reduce.: bias f4[64] 859cab; weight f4[64,240,1,1] 44cba9
blocks.3.0.bn1.: bias f4[120] 278caf; running_mean f4[120] 83fbfd; running_var f4[120] eb03c8; weight f4[120] 62e5e2
blocks.3.0.bn2.: bias f4[120] d74cee; running_mean f4[120] f9b390; running_var f4[120] fb2179; weight f4[120] 83ea05
blocks.3.0.bn3.: bias f4[48] e0fe7b; running_mean f4[48] 1f4f84; running_var f4[48] 4f692a; weight f4[48] e642f2
blocks.3.0.conv_dw.: weight f4[120,1,5,5] d55fc3
blocks.3.0.conv_pw.: weight f4[120,40,1,1] 6e8afa
blocks.3.0.conv_pwl.: weight f4[48,120,1,1] 40ef5a
blocks.3.0.se.conv_expand.: bias f4[120] f7d63b; weight f4[120,32,1,1] f16321
blocks.3.0.se.conv_reduce.: bias f4[32] 9322cd; weight f4[32,120,1,1] d593bc
blocks.3.1.bn1.: bias f4[144] 3df584; running_mean f4[144] 0954a3; running_var f4[144] d0cd5b; weight f4[144] a99f8d
blocks.3.1.bn2.: bias f4[144] 0e66de; running_mean f4[144] a3c51f; running_var f4[144] 5eb37f; weight f4[144] 06449d
blocks.3.1.bn3.: bias f4[48] 2149ed; running_mean f4[48] a73c33; running_var f4[48] 918243; weight f4[48] 564df2
blocks.3.1.conv_dw.: weight f4[144,1,5,5] 84e5d5
blocks.3.1.conv_pw.: weight f4[144,48,1,1] f05b10
blocks.3.1.conv_pwl.: weight f4[48,144,1,1] 450df7
blocks.3.1.se.conv_expand.: bias f4[144] ee8a58; weight f4[144,40,1,1] b8c9ef
blocks.3.1.se.conv_reduce.: bias f4[40] 81a6a9; weight f4[40,144,1,1] e1da6f
blocks.4.0.bn1.: bias f4[288] 507306; running_mean f4[288] 4ec5d1; running_var f4[288] 671441; weight f4[288] 44a0c6
blocks.4.0.bn2.: bias f4[288] e01b4f; running_mean f4[288] 567ca0; running_var f4[288] 3d85f2; weight f4[288] b58e6a
blocks.4.0.bn3.: bias f4[96] dc07f1; running_mean f4[96] de0cc0; running_var f4[96] 76969a; weight f4[96] 4b24c1
blocks.4.0.conv_dw.: weight f4[288,1,5,5] b8ec0c
blocks.4.0.conv_pw.: weight f4[288,48,1,1] bff31e
blocks.4.0.conv_pwl.: weight f4[96,288,1,1] 6abbd4
blocks.4.0.se.conv_expand.: bias f4[288] 3ba30a; weight f4[288,72,1,1] 276262
blocks.4.0.se.conv_reduce.: bias f4[72] a7a8f6; weight f4[72,288,1,1] fd5178
blocks.4.1.bn1.: bias f4[576] 6a09ae; running_mean f4[576] 195f96; running_var f4[576] 2d18a4; weight f4[576] b696a9
blocks.4.1.bn2.: bias f4[576] 66687d; running_mean f4[576] 58a545; running_var f4[576] 0ac0fc; weight f4[576] ff6d4b
blocks.4.1.bn3.: bias f4[96] a764e0; running_mean f4[96] 0dbbb4; running_var f4[96] 492e13; weight f4[96] 101559
blocks.4.1.conv_dw.: weight f4[576,1,5,5] 93e884
blocks.4.1.conv_pw.: weight f4[576,96,1,1] b60b3c
blocks.4.1.conv_pwl.: weight f4[96,576,1,1] 21d7a7
blocks.4.1.se.conv_expand.: bias f4[576] 484619; weight f4[576,144,1,1] ec47a0
blocks.4.1.se.conv_reduce.: bias f4[144] f6596c; weight f4[144,576,1,1] 93802e
blocks.4.2.bn1.: bias f4[576] e0cfd0; running_mean f4[576] 4b71fa; running_var f4[576] eb9083; weight f4[576] eaa7c5
blocks.4.2.bn2.: bias f4[576] e917f9; running_mean f4[576] 032f9e; running_var f4[576] d9cf04; weight f4[576] cf5fc0
blocks.4.2.bn3.: bias f4[96] b5c767; running_mean f4[96] e2b197; running_var f4[96] 2dedb3; weight f4[96] c718da
blocks.4.2.conv_dw.: weight f4[576,1,5,5] 514699
blocks.4.2.conv_pw.: weight f4[576,96,1,1] a986c6
blocks.4.2.conv_pwl.: weight f4[96,576,1,1] 3007f4
blocks.4.2.se.conv_expand.: bias f4[576] 55ab4c; weight f4[576,144,1,1] 4eebc1
blocks.4.2.se.conv_reduce.: bias f4[144] 4529b3; weight f4[144,576,1,1] 05df6a
blocks.5.0.bn1.: bias f4[576] ca39fd; running_mean f4[576] 2830f1; running_var f4[576] b4bbf3; weight f4[576] 8c213a
blocks.5.0.conv.: weight f4[576,96,1,1] 3740ec
bn1.: bias f4[16] c7bbe4; running_mean f4[16] 352bb7; running_var f4[16] 3a894a; weight f4[16] ba0faa
classifier.: bias f4[5] 89e544; weight f4[5,1024] a979db
conv_head.: bias f4[1024] 91af69; weight f4[1024,576,1,1] f98ef8
conv_stem.: weight f4[16,3,3,3] 662607
---
of: mobilenet_v3-timm
blocks.0.0.bn1.: bias f4[16] d8126b; running_mean f4[16] 148680; running_var f4[16] 5856ad; weight f4[16] f0ff78
blocks.0.0.bn2.: bias f4[8] 1f3c20; running_mean f4[8] 5e0a33; running_var f4[8] 650a69; weight f4[8] 7e3568
blocks.0.0.conv_dw.: weight f4[16,1,3,3] 31fa65
blocks.0.0.conv_pw.: weight f4[8,16,1,1] aa443b
blocks.0.0.se.conv_expand.: bias f4[16] 773a6a; weight f4[16,8,1,1] 683316
blocks.0.0.se.conv_reduce.: bias f4[8] b7a296; weight f4[8,16,1,1] 073bb6
blocks.1.0.bn1.: bias f4[40] 95e6de; running_mean f4[40] a3a654; running_var f4[40] 4841aa; weight f4[40] c11baf
blocks.1.0.bn2.: bias f4[40] 57ea2c; running_mean f4[40] 5ee5ba; running_var f4[40] bc0b2e; weight f4[40] 740976
blocks.1.0.bn3.: bias f4[16] 5df6be; running_mean f4[16] 100fc2; running_var f4[16] dcbaf8; weight f4[16] 210556
blocks.1.0.conv_dw.: weight f4[40,1,3,3] 664820
blocks.1.0.conv_pw.: weight f4[40,8,1,1] a82dd1
blocks.1.0.conv_pwl.: weight f4[16,40,1,1] 440db5
blocks.1.1.bn1.: bias f4[56] 505c64; running_mean f4[56] c77359; running_var f4[56] e9a248; weight f4[56] abd3b7
blocks.1.1.bn2.: bias f4[56] 61138e; running_mean f4[56] 5b52c5; running_var f4[56] 932ee3; weight f4[56] 4512e4
blocks.1.1.bn3.: bias f4[16] 3ed45a; running_mean f4[16] eebcb9; running_var f4[16] fd5acf; weight f4[16] 0fb2bb
blocks.1.1.conv_dw.: weight f4[56,1,3,3] db7f18
blocks.1.1.conv_pw.: weight f4[56,16,1,1] 60eace
blocks.1.1.conv_pwl.: weight f4[16,56,1,1] 0daec0
blocks.2.0.bn1.: bias f4[64] 57e9b0; running_mean f4[64] 11ecea; running_var f4[64] 737ba4; weight f4[64] bd0c46
blocks.2.0.bn2.: bias f4[64] c49761; running_mean f4[64] b0eabb; running_var f4[64] 48e7a7; weight f4[64] ec9fe7
blocks.2.0.bn3.: bias f4[24] 424fa9; running_mean f4[24] 6fbc31; running_var f4[24] dd75c2; weight f4[24] 4efca1
blocks.2.0.conv_dw.: weight f4[64,1,5,5] f0925d
blocks.2.0.conv_pw.: weight f4[64,16,1,1] c63ced
blocks.2.0.conv_pwl.: weight f4[24,64,1,1] 4b63cb
blocks.2.0.se.conv_expand.: bias f4[64] c92988; weight f4[64,16,1,1] 846865
blocks.2.0.se.conv_reduce.: bias f4[16] 6570a1; weight f4[16,64,1,1] 8ce13c
blocks.2.1.bn1.: bias f4[144] 303153; running_mean f4[144] ce3a1b; running_var f4[144] c240bb; weight f4[144] 0b657f
blocks.2.1.bn2.: bias f4[144] f61e3f; running_mean f4[144] 135e3f; running_var f4[144] 1ac2f9; weight f4[144] 0a200d
blocks.2.1.bn3.: bias f4[24] 8f1b2f; running_mean f4[24] 009dad; running_var f4[24] 37ee2f; weight f4[24] 817183
blocks.2.1.conv_dw.: weight f4[144,1,5,5] 627273
blocks.2.1.conv_pw.: weight f4[144,24,1,1] 9f5be0
blocks.2.1.conv_pwl.: weight f4[24,144,1,1] 308022
blocks.2.1.se.conv_expand.: bias f4[144] 0fce67; weight f4[144,40,1,1] df80db
blocks.2.1.se.conv_reduce.: bias f4[40] 4d7114; weight f4[40,144,1,1] 85fe9d
blocks.2.2.bn1.: bias f4[144] 06644a; running_mean f4[144] ed3a40; running_var f4[144] 36d6de; weight f4[144] 798931
blocks.2.2.bn2.: bias f4[144] a0aa39; running_mean f4[144] edbe6a; running_var f4[144] 922251; weight f4[144] 75f3ca
blocks.2.2.bn3.: bias f4[24] 14ede8; running_mean f4[24] b2c52c; running_var f4[24] e69219; weight f4[24] c7b061
blocks.2.2.conv_dw.: weight f4[144,1,5,5] e13c1a
blocks.2.2.conv_pw.: weight f4[144,24,1,1] 761c84
blocks.2.2.conv_pwl.: weight f4[24,144,1,1] 2682a9
blocks.2.2.se.conv_expand.: bias f4[144] 9dc022; weight f4[144,40,1,1] 62e651
blocks.2.2.se.conv_reduce.: bias f4[40] 355729; weight f4[40,144,1,1] 2ac73b
blocks.3.0.bn1.: bias f4[72] 588be9; running_mean f4[72] 2a1494; running_var f4[72] 37bc86; weight f4[72] c95308
blocks.3.0.bn2.: bias f4[72] d81b57; running_mean f4[72] fba868; running_var f4[72] 22e253; weight f4[72] e66351
blocks.3.0.bn3.: bias f4[24] 51a086; running_mean f4[24] a5788e; running_var f4[24] d8b66d; weight f4[24] 36cac9
blocks.3.0.conv_dw.: weight f4[72,1,5,5] 68e2ca
blocks.3.0.conv_pw.: weight f4[72,24,1,1] 542e9d
blocks.3.0.conv_pwl.: weight f4[24,72,1,1] b32b47
blocks.3.0.se.conv_expand.: bias f4[72] a4bb5f; weight f4[72,24,1,1] eea757
blocks.3.0.se.conv_reduce.: bias f4[24] a4fcf9; weight f4[24,72,1,1] e9ab8e
blocks.3.1.bn1.: bias f4[72] ba8866; running_mean f4[72] fad27a; running_var f4[72] 2430a0; weight f4[72] c0b4d5
blocks.3.1.bn2.: bias f4[72] 55ba07; running_mean f4[72] 955199; running_var f4[72] 768115; weight f4[72] f57b08
blocks.3.1.bn3.: bias f4[24] beb266; running_mean f4[24] 02ed25; running_var f4[24] 271593; weight f4[24] 192b2f
blocks.3.1.conv_dw.: weight f4[72,1,5,5] a394f8
blocks.3.1.conv_pw.: weight f4[72,24,1,1] cbb165
blocks.3.1.conv_pwl.: weight f4[24,72,1,1] 1c15e2
blocks.3.1.se.conv_expand.: bias f4[72] ae3f5d; weight f4[72,24,1,1] 95267c
blocks.3.1.se.conv_reduce.: bias f4[24] 7992a5; weight f4[24,72,1,1] f73d96
blocks.4.0.bn1.: bias f4[144] 596d24; running_mean f4[144] 2531bc; running_var f4[144] 8356da; weight f4[144] 3143dc
blocks.4.0.bn2.: bias f4[144] 418c6f; running_mean f4[144] b396d5; running_var f4[144] 87288a; weight f4[144] 51a366
blocks.4.0.bn3.: bias f4[48] 7fb3f4; running_mean f4[48] c5b815; running_var f4[48] 1fe71d; weight f4[48] 0bd479
blocks.4.0.conv_dw.: weight f4[144,1,5,5] b864d0
blocks.4.0.conv_pw.: weight f4[144,24,1,1] 7e45c7
blocks.4.0.conv_pwl.: weight f4[48,144,1,1] 52caae
blocks.4.0.se.conv_expand.: bias f4[144] 8eb5bf; weight f4[144,40,1,1] 031ab4
blocks.4.0.se.conv_reduce.: bias f4[40] 2ee52e; weight f4[40,144,1,1] c1ee9f
blocks.4.1.bn1.: bias f4[288] 413672; running_mean f4[288] afd79f; running_var f4[288] e7076f; weight f4[288] c4ac18
blocks.4.1.bn2.: bias f4[288] 44a383; running_mean f4[288] 4987b4; running_var f4[288] 7be889; weight f4[288] a16bee
blocks.4.1.bn3.: bias f4[48] 7b6b0b; running_mean f4[48] aac33a; running_var f4[48] f43878; weight f4[48] 83bfff
blocks.4.1.conv_dw.: weight f4[288,1,5,5] 0a7b14
blocks.4.1.conv_pw.: weight f4[288,48,1,1] 823c2c
blocks.4.1.conv_pwl.: weight f4[48,288,1,1] 1f7be6
blocks.4.1.se.conv_expand.: bias f4[288] 4aaa72; weight f4[288,72,1,1] 378a4d
blocks.4.1.se.conv_reduce.: bias f4[72] 9ce4a1; weight f4[72,288,1,1] b366e3
blocks.4.2.bn1.: bias f4[288] 765fa5; running_mean f4[288] 093d3b; running_var f4[288] 7fe5e5; weight f4[288] 4c9daf
blocks.4.2.bn2.: bias f4[288] c45337; running_mean f4[288] f9984c; running_var f4[288] 3ae5ce; weight f4[288] ae24ea
blocks.4.2.bn3.: bias f4[48] e9e6ae; running_mean f4[48] e600f0; running_var f4[48] 35cc16; weight f4[48] cd7edf
blocks.4.2.conv_dw.: weight f4[288,1,5,5] 4a92b2
blocks.4.2.conv_pw.: weight f4[288,48,1,1] d42f11
blocks.4.2.conv_pwl.: weight f4[48,288,1,1] da2ef2
blocks.4.2.se.conv_expand.: bias f4[288] 623b46; weight f4[288,72,1,1] 6b3a61
blocks.4.2.se.conv_reduce.: bias f4[72] 60f3c1; weight f4[72,288,1,1] c5cc03
blocks.5.0.bn1.: bias f4[288] 2175f9; running_mean f4[288] 941fa1; running_var f4[288] c7619c; weight f4[288] 3e1054
blocks.5.0.conv.: weight f4[288,48,1,1] e5742e
bn1.: bias f4[16] b9b919; running_mean f4[16] 093212; running_var f4[16] 2fa601; weight f4[16] 8b5afb
conv_head.: bias f4[1024] ad7fac; weight f4[1024,288,1,1] a76c77
conv_stem.: weight f4[16,3,3,3] e46d5c
---
of: mobilenet_v3-timm mobilenet_v3-tensorflow
blocks.0.0.bn1.: num_batches_tracked i8[] af5570
blocks.0.0.bn2.: num_batches_tracked i8[] af5570
blocks.1.0.bn1.: num_batches_tracked i8[] af5570
blocks.1.0.bn2.: num_batches_tracked i8[] af5570
blocks.1.0.bn3.: num_batches_tracked i8[] af5570
blocks.1.1.bn1.: num_batches_tracked i8[] af5570
blocks.1.1.bn2.: num_batches_tracked i8[] af5570
blocks.1.1.bn3.: num_batches_tracked i8[] af5570
blocks.2.0.bn1.: num_batches_tracked i8[] af5570
blocks.2.0.bn2.: num_batches_tracked i8[] af5570
blocks.2.0.bn3.: num_batches_tracked i8[] af5570
blocks.2.1.bn1.: num_batches_tracked i8[] af5570
blocks.2.1.bn2.: num_batches_tracked i8[] af5570
blocks.2.1.bn3.: num_batches_tracked i8[] af5570
blocks.2.2.bn1.: num_batches_tracked i8[] af5570
blocks.2.2.bn2.: num_batches_tracked i8[] af5570
blocks.2.2.bn3.: num_batches_tracked i8[] af5570
blocks.3.0.bn1.: num_batches_tracked i8[] af5570
blocks.3.0.bn2.: num_batches_tracked i8[] af5570
blocks.3.0.bn3.: num_batches_tracked i8[] af5570
blocks.3.1.bn1.: num_batches_tracked i8[] af5570
blocks.3.1.bn2.: num_batches_tracked i8[] af5570
blocks.3.1.bn3.: num_batches_tracked i8[] af5570
blocks.4.0.bn1.: num_batches_tracked i8[] af5570
blocks.4.0.bn2.: num_batches_tracked i8[] af5570
blocks.4.0.bn3.: num_batches_tracked i8[] af5570
blocks.4.1.bn1.: num_batches_tracked i8[] af5570
blocks.4.1.bn2.: num_batches_tracked i8[] af5570
blocks.4.1.bn3.: num_batches_tracked i8[] af5570
blocks.4.2.bn1.: num_batches_tracked i8[] af5570
blocks.4.2.bn2.: num_batches_tracked i8[] af5570
blocks.4.2.bn3.: num_batches_tracked i8[] af5570
blocks.5.0.bn1.: num_batches_tracked i8[] af5570
bn1.: num_batches_tracked i8[] af5570
