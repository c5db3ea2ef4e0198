# Made by `make manifests FAMILY=mobilenet_v3`.
confirmed_by: keras-hub 0.32.0, keras 3.15.1
how: The library's class took the file, with exactly its own names and shapes, and computed what transformers
  computes from the source. h5py, which Keras loads with, read the tensors. Where transformers has no
  such model, torchvision or timm took its place.
cases:
  mobilenet_v3: {head: image-classification, back: '905585', remedies: epsilon}
  mobilenet_v3-large: {head: base, back: 4f0ca9, remedies: epsilon}
  mobilenet_v3-timm: {head: base, back: 023ff2}
  mobilenet_v3-tensorflow: {head: image-classification, back: 90ec85, remedies: epsilon tf_padding}
---
of: mobilenet_v3
layers/conv2d/vars/: 0 f4[1,1,192,360] 5dc1eb; 1 f4[360] cb7a2e
layers/dense/vars/: 0 f4[360,5] 73850c; 1 f4[5] e12095
layers/mobile_net_backbone/layers/batch_normalization/vars/: 0 f4[8] eefbc2; 1 f4[8] a883f2; 2 f4[8] 310636; 3 f4[8] 05bee0
layers/mobile_net_backbone/layers/conv2d/vars/: 0 f4[3,3,3,8] 9c2634
layers/mobile_net_backbone/layers/conv_bn_act_block/batch_normalization/vars/: 0 f4[192] ce24ce; 1 f4[192] f7bf2a; 2 f4[192] 59e25d; 3 f4[192] 29fa7f
layers/mobile_net_backbone/layers/conv_bn_act_block/conv/vars/: 0 f4[1,1,32,192] 72cd1f
layers/mobile_net_backbone/layers/depthwise_conv_block/batch_normalization1/vars/: 0 f4[8] 312bd3; 1 f4[8] 8e12ec; 2 f4[8] 0cc4c9; 3 f4[8] 757fe0
layers/mobile_net_backbone/layers/depthwise_conv_block/batch_normalization2/vars/: 0 f4[8] 7e3568; 1 f4[8] 1f3c20; 2 f4[8] 5e0a33; 3 f4[8] 650a69
layers/mobile_net_backbone/layers/depthwise_conv_block/conv1/vars/: 0 f4[3,3,1,8] c0e5f3
layers/mobile_net_backbone/layers/depthwise_conv_block/conv2/vars/: 0 f4[1,1,8,8] 401a9b
layers/mobile_net_backbone/layers/depthwise_conv_block/se_layer/conv_expand/vars/: 0 f4[1,1,8,8] 9e099d; 1 f4[8] c52edc
layers/mobile_net_backbone/layers/depthwise_conv_block/se_layer/conv_reduce/vars/: 0 f4[1,1,8,8] 4482bd; 1 f4[8] b7a296
layers/mobile_net_backbone/layers/inverted_residual_block/batch_normalization1/vars/: 0 f4[24] 9e7bb8; 1 f4[24] 6eef9b; 2 f4[24] d810c4; 3 f4[24] 158511
layers/mobile_net_backbone/layers/inverted_residual_block/batch_normalization2/vars/: 0 f4[24] 453782; 1 f4[24] d31498; 2 f4[24] e669b1; 3 f4[24] 22df60
layers/mobile_net_backbone/layers/inverted_residual_block/batch_normalization3/vars/: 0 f4[8] e8c921; 1 f4[8] 56c20a; 2 f4[8] 3e3a82; 3 f4[8] dea7c7
layers/mobile_net_backbone/layers/inverted_residual_block/conv1/vars/: 0 f4[1,1,8,24] fa16d1
layers/mobile_net_backbone/layers/inverted_residual_block/conv2/vars/: 0 f4[3,3,1,24] cc0bd1
layers/mobile_net_backbone/layers/inverted_residual_block/conv3/vars/: 0 f4[1,1,24,8] 5d09f6
layers/mobile_net_backbone/layers/inverted_residual_block_1/batch_normalization1/vars/: 0 f4[32] 39ddd7; 1 f4[32] 0b7e5b; 2 f4[32] e911fe; 3 f4[32] 539517
layers/mobile_net_backbone/layers/inverted_residual_block_1/batch_normalization2/vars/: 0 f4[32] bf8337; 1 f4[32] c539d0; 2 f4[32] b6cf36; 3 f4[32] adda83
layers/mobile_net_backbone/layers/inverted_residual_block_1/batch_normalization3/vars/: 0 f4[8] 80c2b9; 1 f4[8] 5ee9ce; 2 f4[8] 09f4a0; 3 f4[8] 7c335f
layers/mobile_net_backbone/layers/inverted_residual_block_1/conv1/vars/: 0 f4[1,1,8,32] 46d98e
layers/mobile_net_backbone/layers/inverted_residual_block_1/conv2/vars/: 0 f4[3,3,1,32] 0f0c27
layers/mobile_net_backbone/layers/inverted_residual_block_1/conv3/vars/: 0 f4[1,1,32,8] ad2320
layers/mobile_net_backbone/layers/inverted_residual_block_2/batch_normalization1/vars/: 0 f4[32] d16622; 1 f4[32] 067e53; 2 f4[32] 376122; 3 f4[32] c6fa88
layers/mobile_net_backbone/layers/inverted_residual_block_2/batch_normalization2/vars/: 0 f4[32] 0d0bfe; 1 f4[32] 759597; 2 f4[32] 47042e; 3 f4[32] 01a723
layers/mobile_net_backbone/layers/inverted_residual_block_2/batch_normalization3/vars/: 0 f4[16] cfb3bf; 1 f4[16] c56a89; 2 f4[16] d6b1cb; 3 f4[16] 3e8c20
layers/mobile_net_backbone/layers/inverted_residual_block_2/conv1/vars/: 0 f4[1,1,8,32] 771613
layers/mobile_net_backbone/layers/inverted_residual_block_2/conv2/vars/: 0 f4[5,5,1,32] 09b13e
layers/mobile_net_backbone/layers/inverted_residual_block_2/conv3/vars/: 0 f4[1,1,32,16] dfd47d
layers/mobile_net_backbone/layers/inverted_residual_block_2/squeeze_excite/conv_expand/vars/: 0 f4[1,1,8,32] b69fd9; 1 f4[32] 81064d
layers/mobile_net_backbone/layers/inverted_residual_block_2/squeeze_excite/conv_reduce/vars/: 0 f4[1,1,32,8] 64e142; 1 f4[8] f7c79d
layers/mobile_net_backbone/layers/inverted_residual_block_3/batch_normalization1/vars/: 0 f4[88] 31c76a; 1 f4[88] 9a027f; 2 f4[88] 4b6460; 3 f4[88] 0de042
layers/mobile_net_backbone/layers/inverted_residual_block_3/batch_normalization2/vars/: 0 f4[88] 84180c; 1 f4[88] d9d381; 2 f4[88] b0f7d0; 3 f4[88] 38699b
layers/mobile_net_backbone/layers/inverted_residual_block_3/batch_normalization3/vars/: 0 f4[16] ea3331; 1 f4[16] 14d2a5; 2 f4[16] bbf53e; 3 f4[16] d5d96f
layers/mobile_net_backbone/layers/inverted_residual_block_3/conv1/vars/: 0 f4[1,1,16,88] 1459da
layers/mobile_net_backbone/layers/inverted_residual_block_3/conv2/vars/: 0 f4[5,5,1,88] a25b44
layers/mobile_net_backbone/layers/inverted_residual_block_3/conv3/vars/: 0 f4[1,1,88,16] 18f339
layers/mobile_net_backbone/layers/inverted_residual_block_3/squeeze_excite/conv_expand/vars/: 0 f4[1,1,24,88] 6e0ffa; 1 f4[88] c371ee
layers/mobile_net_backbone/layers/inverted_residual_block_3/squeeze_excite/conv_reduce/vars/: 0 f4[1,1,88,24] 7c3181; 1 f4[24] 7142f1
layers/mobile_net_backbone/layers/inverted_residual_block_4/batch_normalization1/vars/: 0 f4[88] d5f83c; 1 f4[88] b9aea6; 2 f4[88] 69ce8e; 3 f4[88] c8f028
layers/mobile_net_backbone/layers/inverted_residual_block_4/batch_normalization2/vars/: 0 f4[88] fa5ef3; 1 f4[88] f035f5; 2 f4[88] 94bd14; 3 f4[88] 6cee61
layers/mobile_net_backbone/layers/inverted_residual_block_4/batch_normalization3/vars/: 0 f4[16] 3478ac; 1 f4[16] f97e34; 2 f4[16] 8592dd; 3 f4[16] 32e4f6
layers/mobile_net_backbone/layers/inverted_residual_block_4/conv1/vars/: 0 f4[1,1,16,88] 4eaf03
layers/mobile_net_backbone/layers/inverted_residual_block_4/conv2/vars/: 0 f4[5,5,1,88] 6d6796
layers/mobile_net_backbone/layers/inverted_residual_block_4/conv3/vars/: 0 f4[1,1,88,16] ea6860
layers/mobile_net_backbone/layers/inverted_residual_block_4/squeeze_excite/conv_expand/vars/: 0 f4[1,1,24,88] 44b7a0; 1 f4[88] de0908
layers/mobile_net_backbone/layers/inverted_residual_block_4/squeeze_excite/conv_reduce/vars/: 0 f4[1,1,88,24] 6e95a8; 1 f4[24] 84ed70
layers/mobile_net_backbone/layers/inverted_residual_block_5/batch_normalization1/vars/: 0 f4[40] 452a3c; 1 f4[40] 21ca1d; 2 f4[40] 36295a; 3 f4[40] 4a99a6
layers/mobile_net_backbone/layers/inverted_residual_block_5/batch_normalization2/vars/: 0 f4[40] 3ff12c; 1 f4[40] 5f776a; 2 f4[40] 5a71b0; 3 f4[40] abb7db
layers/mobile_net_backbone/layers/inverted_residual_block_5/batch_normalization3/vars/: 0 f4[16] 006806; 1 f4[16] 3dcea1; 2 f4[16] 6873e7; 3 f4[16] 7b64ba
layers/mobile_net_backbone/layers/inverted_residual_block_5/conv1/vars/: 0 f4[1,1,16,40] acc1a7
layers/mobile_net_backbone/layers/inverted_residual_block_5/conv2/vars/: 0 f4[5,5,1,40] e24a6c
layers/mobile_net_backbone/layers/inverted_residual_block_5/conv3/vars/: 0 f4[1,1,40,16] 8aa950
layers/mobile_net_backbone/layers/inverted_residual_block_5/squeeze_excite/conv_expand/vars/: 0 f4[1,1,16,40] 6edf16; 1 f4[40] 01b893
layers/mobile_net_backbone/layers/inverted_residual_block_5/squeeze_excite/conv_reduce/vars/: 0 f4[1,1,40,16] 1ea1ac; 1 f4[16] 3dd6df
layers/mobile_net_backbone/layers/inverted_residual_block_6/batch_normalization1/vars/: 0 f4[48] d1e67d; 1 f4[48] 81662e; 2 f4[48] 5f3e0e; 3 f4[48] 485fd7
layers/mobile_net_backbone/layers/inverted_residual_block_6/batch_normalization2/vars/: 0 f4[48] 7a5cd3; 1 f4[48] cf351f; 2 f4[48] 92f7da; 3 f4[48] 513135
layers/mobile_net_backbone/layers/inverted_residual_block_6/batch_normalization3/vars/: 0 f4[16] 7e1026; 1 f4[16] 84ef61; 2 f4[16] 0258e0; 3 f4[16] 643e14
layers/mobile_net_backbone/layers/inverted_residual_block_6/conv1/vars/: 0 f4[1,1,16,48] 4d3ec1
layers/mobile_net_backbone/layers/inverted_residual_block_6/conv2/vars/: 0 f4[5,5,1,48] 7d4baa
layers/mobile_net_backbone/layers/inverted_residual_block_6/conv3/vars/: 0 f4[1,1,48,16] fee134
layers/mobile_net_backbone/layers/inverted_residual_block_6/squeeze_excite/conv_expand/vars/: 0 f4[1,1,16,48] 0731aa; 1 f4[48] 99269d
layers/mobile_net_backbone/layers/inverted_residual_block_6/squeeze_excite/conv_reduce/vars/: 0 f4[1,1,48,16] 050832; 1 f4[16] 52c54f
layers/mobile_net_backbone/layers/inverted_residual_block_7/batch_normalization1/vars/: 0 f4[104] ad54a4; 1 f4[104] 0b0b84; 2 f4[104] b2419a; 3 f4[104] d8b48c
layers/mobile_net_backbone/layers/inverted_residual_block_7/batch_normalization2/vars/: 0 f4[104] ae3ecc; 1 f4[104] af6e71; 2 f4[104] c99336; 3 f4[104] e3c022
layers/mobile_net_backbone/layers/inverted_residual_block_7/batch_normalization3/vars/: 0 f4[32] 1d9779; 1 f4[32] 027bda; 2 f4[32] 646c3f; 3 f4[32] 68186e
layers/mobile_net_backbone/layers/inverted_residual_block_7/conv1/vars/: 0 f4[1,1,16,104] a2acc0
layers/mobile_net_backbone/layers/inverted_residual_block_7/conv2/vars/: 0 f4[5,5,1,104] cf25dd
layers/mobile_net_backbone/layers/inverted_residual_block_7/conv3/vars/: 0 f4[1,1,104,32] 242d38
layers/mobile_net_backbone/layers/inverted_residual_block_7/squeeze_excite/conv_expand/vars/: 0 f4[1,1,24,104] 6396c5; 1 f4[104] 1e153e
layers/mobile_net_backbone/layers/inverted_residual_block_7/squeeze_excite/conv_reduce/vars/: 0 f4[1,1,104,24] 663d0b; 1 f4[24] 2255a5
layers/mobile_net_backbone/layers/inverted_residual_block_8/batch_normalization1/vars/: 0 f4[200] 1ed874; 1 f4[200] c16cae; 2 f4[200] c4dacb; 3 f4[200] ae94c9
layers/mobile_net_backbone/layers/inverted_residual_block_8/batch_normalization2/vars/: 0 f4[200] 40429c; 1 f4[200] 608ccd; 2 f4[200] b07175; 3 f4[200] 6cc68e
layers/mobile_net_backbone/layers/inverted_residual_block_8/batch_normalization3/vars/: 0 f4[32] af7200; 1 f4[32] f37145; 2 f4[32] f385bd; 3 f4[32] ea1a55
layers/mobile_net_backbone/layers/inverted_residual_block_8/conv1/vars/: 0 f4[1,1,32,200] e7e09f
layers/mobile_net_backbone/layers/inverted_residual_block_8/conv2/vars/: 0 f4[5,5,1,200] f29fa7
layers/mobile_net_backbone/layers/inverted_residual_block_8/conv3/vars/: 0 f4[1,1,200,32] fe2e77
layers/mobile_net_backbone/layers/inverted_residual_block_8/squeeze_excite/conv_expand/vars/: 0 f4[1,1,48,200] 184a48; 1 f4[200] 845d75
layers/mobile_net_backbone/layers/inverted_residual_block_8/squeeze_excite/conv_reduce/vars/: 0 f4[1,1,200,48] 99d447; 1 f4[48] a6d2c2
layers/mobile_net_backbone/layers/inverted_residual_block_9/batch_normalization1/vars/: 0 f4[200] 5d042f; 1 f4[200] 02bcd5; 2 f4[200] 074e34; 3 f4[200] ee797e
layers/mobile_net_backbone/layers/inverted_residual_block_9/batch_normalization2/vars/: 0 f4[200] f718e5; 1 f4[200] 825140; 2 f4[200] b9eb2b; 3 f4[200] 2426f1
layers/mobile_net_backbone/layers/inverted_residual_block_9/batch_normalization3/vars/: 0 f4[32] f44f0c; 1 f4[32] 86190b; 2 f4[32] 36ba4a; 3 f4[32] ebec4d
layers/mobile_net_backbone/layers/inverted_residual_block_9/conv1/vars/: 0 f4[1,1,32,200] 144c93
layers/mobile_net_backbone/layers/inverted_residual_block_9/conv2/vars/: 0 f4[5,5,1,200] e5ece6
layers/mobile_net_backbone/layers/inverted_residual_block_9/conv3/vars/: 0 f4[1,1,200,32] 457cc9
layers/mobile_net_backbone/layers/inverted_residual_block_9/squeeze_excite/conv_expand/vars/: 0 f4[1,1,48,200] 1fb5ae; 1 f4[200] f786a2
layers/mobile_net_backbone/layers/inverted_residual_block_9/squeeze_excite/conv_reduce/vars/: 0 f4[1,1,200,48] c411dd; 1 f4[48] a41fc3
---
of: mobilenet_v3-large
layers/batch_normalization/vars/: 0 f4[8] eefbc2; 1 f4[8] a883f2; 2 f4[8] 310636; 3 f4[8] 05bee0
layers/conv2d/vars/: 0 f4[3,3,3,8] 9c2634
layers/conv_bn_act_block/batch_normalization/vars/: 0 f4[240] b1ce54; 1 f4[240] be1e0d; 2 f4[240] 1103e9; 3 f4[240] ad046d
layers/conv_bn_act_block/conv/vars/: 0 f4[1,1,40,240] e79e44
layers/depthwise_conv_block/batch_normalization1/vars/: 0 f4[8] 312bd3; 1 f4[8] 8e12ec; 2 f4[8] 0cc4c9; 3 f4[8] 757fe0
layers/depthwise_conv_block/batch_normalization2/vars/: 0 f4[8] 978195; 1 f4[8] f7edab; 2 f4[8] 3dbdca; 3 f4[8] afeee6
layers/depthwise_conv_block/conv1/vars/: 0 f4[3,3,1,8] c0e5f3
layers/depthwise_conv_block/conv2/vars/: 0 f4[1,1,8,8] 13beea
layers/inverted_residual_block/batch_normalization1/vars/: 0 f4[16] 89dac3; 1 f4[16] b418de; 2 f4[16] fc12be; 3 f4[16] 3efc4c
layers/inverted_residual_block/batch_normalization2/vars/: 0 f4[16] 135fb8; 1 f4[16] 090876; 2 f4[16] 09eb16; 3 f4[16] 2e49ac
layers/inverted_residual_block/batch_normalization3/vars/: 0 f4[8] e8c921; 1 f4[8] 56c20a; 2 f4[8] 3e3a82; 3 f4[8] dea7c7
layers/inverted_residual_block/conv1/vars/: 0 f4[1,1,8,16] 91c1af
layers/inverted_residual_block/conv2/vars/: 0 f4[3,3,1,16] 5047a0
layers/inverted_residual_block/conv3/vars/: 0 f4[1,1,16,8] e580ec
layers/inverted_residual_block_1/batch_normalization1/vars/: 0 f4[24] 0a184e; 1 f4[24] 70a40e; 2 f4[24] 7098de; 3 f4[24] 4eb32a
layers/inverted_residual_block_1/batch_normalization2/vars/: 0 f4[24] fb29f2; 1 f4[24] 7ba032; 2 f4[24] 900fdd; 3 f4[24] fdaf3b
layers/inverted_residual_block_1/batch_normalization3/vars/: 0 f4[8] 80c2b9; 1 f4[8] 5ee9ce; 2 f4[8] 09f4a0; 3 f4[8] 7c335f
layers/inverted_residual_block_1/conv1/vars/: 0 f4[1,1,8,24] f6c54f
layers/inverted_residual_block_1/conv2/vars/: 0 f4[3,3,1,24] b63406
layers/inverted_residual_block_1/conv3/vars/: 0 f4[1,1,24,8] 44a76b
layers/inverted_residual_block_10/batch_normalization1/vars/: 0 f4[168] 22baa1; 1 f4[168] 851601; 2 f4[168] 47ad1a; 3 f4[168] 753797
layers/inverted_residual_block_10/batch_normalization2/vars/: 0 f4[168] 5634e0; 1 f4[168] 92e895; 2 f4[168] 7c2a6a; 3 f4[168] 089ce7
layers/inverted_residual_block_10/batch_normalization3/vars/: 0 f4[32] 294a09; 1 f4[32] ba0d49; 2 f4[32] d7cfbb; 3 f4[32] 20230a
layers/inverted_residual_block_10/conv1/vars/: 0 f4[1,1,32,168] 41d254
layers/inverted_residual_block_10/conv2/vars/: 0 f4[3,3,1,168] 2c7184
layers/inverted_residual_block_10/conv3/vars/: 0 f4[1,1,168,32] 0a32a9
layers/inverted_residual_block_10/squeeze_excite/conv_expand/vars/: 0 f4[1,1,40,168] b6c302; 1 f4[168] 44ceaa
layers/inverted_residual_block_10/squeeze_excite/conv_reduce/vars/: 0 f4[1,1,168,40] 2dd3c6; 1 f4[40] 19253b
layers/inverted_residual_block_11/batch_normalization1/vars/: 0 f4[168] 737536; 1 f4[168] e751be; 2 f4[168] 7afc01; 3 f4[168] f67b35
layers/inverted_residual_block_11/batch_normalization2/vars/: 0 f4[168] 3125d6; 1 f4[168] d3901d; 2 f4[168] b63c40; 3 f4[168] 8b2519
layers/inverted_residual_block_11/batch_normalization3/vars/: 0 f4[40] d7ef74; 1 f4[40] 2c6a8c; 2 f4[40] 381559; 3 f4[40] ea5393
layers/inverted_residual_block_11/conv1/vars/: 0 f4[1,1,32,168] 3cee3e
layers/inverted_residual_block_11/conv2/vars/: 0 f4[5,5,1,168] 154e61
layers/inverted_residual_block_11/conv3/vars/: 0 f4[1,1,168,40] 3183b9
layers/inverted_residual_block_11/squeeze_excite/conv_expand/vars/: 0 f4[1,1,40,168] f87bca; 1 f4[168] 9ba1e2
layers/inverted_residual_block_11/squeeze_excite/conv_reduce/vars/: 0 f4[1,1,168,40] 2e6dd4; 1 f4[40] 4952fd
layers/inverted_residual_block_12/batch_normalization1/vars/: 0 f4[240] 647611; 1 f4[240] f283b7; 2 f4[240] eff8c3; 3 f4[240] 9ed963
layers/inverted_residual_block_12/batch_normalization2/vars/: 0 f4[240] 011f8e; 1 f4[240] 3f2f94; 2 f4[240] 125cae; 3 f4[240] f34de1
layers/inverted_residual_block_12/batch_normalization3/vars/: 0 f4[40] 1bc319; 1 f4[40] 6fed39; 2 f4[40] 589d6a; 3 f4[40] 134d28
layers/inverted_residual_block_12/conv1/vars/: 0 f4[1,1,40,240] 267925
layers/inverted_residual_block_12/conv2/vars/: 0 f4[5,5,1,240] ed97ee
layers/inverted_residual_block_12/conv3/vars/: 0 f4[1,1,240,40] f6ffa8
layers/inverted_residual_block_12/squeeze_excite/conv_expand/vars/: 0 f4[1,1,64,240] 3dd17e; 1 f4[240] 128e21
layers/inverted_residual_block_12/squeeze_excite/conv_reduce/vars/: 0 f4[1,1,240,64] fbe04f; 1 f4[64] df9dec
layers/inverted_residual_block_13/batch_normalization1/vars/: 0 f4[240] 0fb2a6; 1 f4[240] 846fbe; 2 f4[240] 625b20; 3 f4[240] bcb21e
layers/inverted_residual_block_13/batch_normalization2/vars/: 0 f4[240] 3c442a; 1 f4[240] d9eef5; 2 f4[240] 34eacd; 3 f4[240] eebb7c
layers/inverted_residual_block_13/batch_normalization3/vars/: 0 f4[40] 292df9; 1 f4[40] a95443; 2 f4[40] c0e327; 3 f4[40] d12b10
layers/inverted_residual_block_13/conv1/vars/: 0 f4[1,1,40,240] 88d08d
layers/inverted_residual_block_13/conv2/vars/: 0 f4[5,5,1,240] cd221f
layers/inverted_residual_block_13/conv3/vars/: 0 f4[1,1,240,40] 7dcd3b
layers/inverted_residual_block_13/squeeze_excite/conv_expand/vars/: 0 f4[1,1,64,240] a021ac; 1 f4[240] 83c487
layers/inverted_residual_block_13/squeeze_excite/conv_reduce/vars/: 0 f4[1,1,240,64] 74123b; 1 f4[64] 6e894e
layers/inverted_residual_block_2/batch_normalization1/vars/: 0 f4[24] a515a4; 1 f4[24] 01de27; 2 f4[24] b861c3; 3 f4[24] 184fef
layers/inverted_residual_block_2/batch_normalization2/vars/: 0 f4[24] 655113; 1 f4[24] 784f3d; 2 f4[24] cd78a0; 3 f4[24] 4551fb
layers/inverted_residual_block_2/batch_normalization3/vars/: 0 f4[16] cfb3bf; 1 f4[16] c56a89; 2 f4[16] d6b1cb; 3 f4[16] 3e8c20
layers/inverted_residual_block_2/conv1/vars/: 0 f4[1,1,8,24] 482fdb
layers/inverted_residual_block_2/conv2/vars/: 0 f4[5,5,1,24] 78d762
layers/inverted_residual_block_2/conv3/vars/: 0 f4[1,1,24,16] 99e977
layers/inverted_residual_block_2/squeeze_excite/conv_expand/vars/: 0 f4[1,1,8,24] eacecb; 1 f4[24] 5c66d8
layers/inverted_residual_block_2/squeeze_excite/conv_reduce/vars/: 0 f4[1,1,24,8] 9dbc7c; 1 f4[8] f7c79d
layers/inverted_residual_block_3/batch_normalization1/vars/: 0 f4[32] 55aec2; 1 f4[32] f9fe9c; 2 f4[32] c5037b; 3 f4[32] ab4fa4
layers/inverted_residual_block_3/batch_normalization2/vars/: 0 f4[32] b6a136; 1 f4[32] 97b204; 2 f4[32] a96085; 3 f4[32] ee0dde
layers/inverted_residual_block_3/batch_normalization3/vars/: 0 f4[16] ea3331; 1 f4[16] 14d2a5; 2 f4[16] bbf53e; 3 f4[16] d5d96f
layers/inverted_residual_block_3/conv1/vars/: 0 f4[1,1,16,32] b3238c
layers/inverted_residual_block_3/conv2/vars/: 0 f4[5,5,1,32] b8561f
layers/inverted_residual_block_3/conv3/vars/: 0 f4[1,1,32,16] cedc1a
layers/inverted_residual_block_3/squeeze_excite/conv_expand/vars/: 0 f4[1,1,8,32] 8151fa; 1 f4[32] 81d861
layers/inverted_residual_block_3/squeeze_excite/conv_reduce/vars/: 0 f4[1,1,32,8] 3b4971; 1 f4[8] 8c6f9e
layers/inverted_residual_block_4/batch_normalization1/vars/: 0 f4[32] cc2d25; 1 f4[32] 05f787; 2 f4[32] 5dcb25; 3 f4[32] 93e11b
layers/inverted_residual_block_4/batch_normalization2/vars/: 0 f4[32] 042523; 1 f4[32] d4f0d8; 2 f4[32] 1df855; 3 f4[32] a44676
layers/inverted_residual_block_4/batch_normalization3/vars/: 0 f4[16] 3478ac; 1 f4[16] f97e34; 2 f4[16] 8592dd; 3 f4[16] 32e4f6
layers/inverted_residual_block_4/conv1/vars/: 0 f4[1,1,16,32] 917962
layers/inverted_residual_block_4/conv2/vars/: 0 f4[5,5,1,32] a5682b
layers/inverted_residual_block_4/conv3/vars/: 0 f4[1,1,32,16] 5711fe
layers/inverted_residual_block_4/squeeze_excite/conv_expand/vars/: 0 f4[1,1,8,32] 4bc91d; 1 f4[32] ac55e7
layers/inverted_residual_block_4/squeeze_excite/conv_reduce/vars/: 0 f4[1,1,32,8] 3acb6d; 1 f4[8] 44e0b3
layers/inverted_residual_block_5/batch_normalization1/vars/: 0 f4[64] 59b991; 1 f4[64] 284d75; 2 f4[64] dcb775; 3 f4[64] 23d625
layers/inverted_residual_block_5/batch_normalization2/vars/: 0 f4[64] 3b0ab9; 1 f4[64] 68b758; 2 f4[64] 55eea2; 3 f4[64] 956d5c
layers/inverted_residual_block_5/batch_normalization3/vars/: 0 f4[24] 6def9d; 1 f4[24] 0c18f8; 2 f4[24] 65bca9; 3 f4[24] 6ca414
layers/inverted_residual_block_5/conv1/vars/: 0 f4[1,1,16,64] 598f38
layers/inverted_residual_block_5/conv2/vars/: 0 f4[3,3,1,64] 45a6e2
layers/inverted_residual_block_5/conv3/vars/: 0 f4[1,1,64,24] 0d1e8e
layers/inverted_residual_block_6/batch_normalization1/vars/: 0 f4[48] d1e67d; 1 f4[48] 81662e; 2 f4[48] 5f3e0e; 3 f4[48] 485fd7
layers/inverted_residual_block_6/batch_normalization2/vars/: 0 f4[48] 7a5cd3; 1 f4[48] cf351f; 2 f4[48] 92f7da; 3 f4[48] 513135
layers/inverted_residual_block_6/batch_normalization3/vars/: 0 f4[24] 241ca4; 1 f4[24] f84989; 2 f4[24] 1e863e; 3 f4[24] 4e0eb9
layers/inverted_residual_block_6/conv1/vars/: 0 f4[1,1,24,48] 5d18ba
layers/inverted_residual_block_6/conv2/vars/: 0 f4[3,3,1,48] 54b93e
layers/inverted_residual_block_6/conv3/vars/: 0 f4[1,1,48,24] 187871
layers/inverted_residual_block_7/batch_normalization1/vars/: 0 f4[48] 057e71; 1 f4[48] 3c7d9f; 2 f4[48] 832a91; 3 f4[48] 73f6e4
layers/inverted_residual_block_7/batch_normalization2/vars/: 0 f4[48] 7c32c1; 1 f4[48] 7ab654; 2 f4[48] 08ff1d; 3 f4[48] 301b45
layers/inverted_residual_block_7/batch_normalization3/vars/: 0 f4[24] f42f35; 1 f4[24] 8176de; 2 f4[24] b035aa; 3 f4[24] dcd205
layers/inverted_residual_block_7/conv1/vars/: 0 f4[1,1,24,48] 93037c
layers/inverted_residual_block_7/conv2/vars/: 0 f4[3,3,1,48] 7b5434
layers/inverted_residual_block_7/conv3/vars/: 0 f4[1,1,48,24] 697d38
layers/inverted_residual_block_8/batch_normalization1/vars/: 0 f4[48] a00d6c; 1 f4[48] 7a8379; 2 f4[48] b34f5b; 3 f4[48] 86bd28
layers/inverted_residual_block_8/batch_normalization2/vars/: 0 f4[48] 620bd9; 1 f4[48] dfffa4; 2 f4[48] a0219b; 3 f4[48] 3a3258
layers/inverted_residual_block_8/batch_normalization3/vars/: 0 f4[24] e6ebbd; 1 f4[24] 34b74b; 2 f4[24] 855064; 3 f4[24] e325db
layers/inverted_residual_block_8/conv1/vars/: 0 f4[1,1,24,48] 1f660a
layers/inverted_residual_block_8/conv2/vars/: 0 f4[3,3,1,48] 305751
layers/inverted_residual_block_8/conv3/vars/: 0 f4[1,1,48,24] e29e37
layers/inverted_residual_block_9/batch_normalization1/vars/: 0 f4[120] 3afe0e; 1 f4[120] ca362e; 2 f4[120] 9b38f7; 3 f4[120] 24d034
layers/inverted_residual_block_9/batch_normalization2/vars/: 0 f4[120] 9f20df; 1 f4[120] 4471b3; 2 f4[120] 0f8279; 3 f4[120] 0ad91b
layers/inverted_residual_block_9/batch_normalization3/vars/: 0 f4[32] f44f0c; 1 f4[32] 86190b; 2 f4[32] 36ba4a; 3 f4[32] ebec4d
layers/inverted_residual_block_9/conv1/vars/: 0 f4[1,1,24,120] d325a2
layers/inverted_residual_block_9/conv2/vars/: 0 f4[3,3,1,120] e41138
layers/inverted_residual_block_9/conv3/vars/: 0 f4[1,1,120,32] 3c0956
layers/inverted_residual_block_9/squeeze_excite/conv_expand/vars/: 0 f4[1,1,32,120] 524e87; 1 f4[120] 9ff1e4
layers/inverted_residual_block_9/squeeze_excite/conv_reduce/vars/: 0 f4[1,1,120,32] 563464; 1 f4[32] 85ca32
---
of: mobilenet_v3-tensorflow
layers/conv2d/vars/: 0 f4[1,1,576,1024] 55b4f0; 1 f4[1024] 91af69
layers/dense/vars/: 0 f4[1024,5] cdfde7; 1 f4[5] 89e544
layers/mobile_net_backbone/layers/batch_normalization/vars/: 0 f4[16] ba0faa; 1 f4[16] c7bbe4; 2 f4[16] 352bb7; 3 f4[16] 3a894a
layers/mobile_net_backbone/layers/conv2d/vars/: 0 f4[3,3,3,16] 3aeb88
layers/mobile_net_backbone/layers/conv_bn_act_block/batch_normalization/vars/: 0 f4[576] 8c213a; 1 f4[576] ca39fd; 2 f4[576] 2830f1; 3 f4[576] b4bbf3
layers/mobile_net_backbone/layers/conv_bn_act_block/conv/vars/: 0 f4[1,1,96,576] 7d46e6
layers/mobile_net_backbone/layers/depthwise_conv_block/batch_normalization1/vars/: 0 f4[16] 719b28; 1 f4[16] ae1e79; 2 f4[16] a1a766; 3 f4[16] 4a3283
layers/mobile_net_backbone/layers/depthwise_conv_block/batch_normalization2/vars/: 0 f4[16] a9a01c; 1 f4[16] b99240; 2 f4[16] 24e46b; 3 f4[16] dc8cc2
layers/mobile_net_backbone/layers/depthwise_conv_block/conv1/vars/: 0 f4[3,3,1,16] 770dda
layers/mobile_net_backbone/layers/depthwise_conv_block/conv2/vars/: 0 f4[1,1,16,16] 10392b
layers/mobile_net_backbone/layers/depthwise_conv_block/se_layer/conv_expand/vars/: 0 f4[1,1,8,16] a86764; 1 f4[16] d052a6
layers/mobile_net_backbone/layers/depthwise_conv_block/se_layer/conv_reduce/vars/: 0 f4[1,1,16,8] d168bd; 1 f4[8] 987589
layers/mobile_net_backbone/layers/inverted_residual_block/batch_normalization1/vars/: 0 f4[72] 72d655; 1 f4[72] 4817bb; 2 f4[72] d53fa7; 3 f4[72] c0508d
layers/mobile_net_backbone/layers/inverted_residual_block/batch_normalization2/vars/: 0 f4[72] 7bc4ae; 1 f4[72] 53229a; 2 f4[72] 54917f; 3 f4[72] c155a4
layers/mobile_net_backbone/layers/inverted_residual_block/batch_normalization3/vars/: 0 f4[24] f0389b; 1 f4[24] 433328; 2 f4[24] ce783a; 3 f4[24] 4223d9
layers/mobile_net_backbone/layers/inverted_residual_block/conv1/vars/: 0 f4[1,1,16,72] 1b7885
layers/mobile_net_backbone/layers/inverted_residual_block/conv2/vars/: 0 f4[3,3,1,72] 2746ee
layers/mobile_net_backbone/layers/inverted_residual_block/conv3/vars/: 0 f4[1,1,72,24] 2301e3
layers/mobile_net_backbone/layers/inverted_residual_block_1/batch_normalization1/vars/: 0 f4[88] 5b2885; 1 f4[88] 0c8ab7; 2 f4[88] 7c7e0a; 3 f4[88] 3cfe72
layers/mobile_net_backbone/layers/inverted_residual_block_1/batch_normalization2/vars/: 0 f4[88] f4270d; 1 f4[88] 620c39; 2 f4[88] 04c44d; 3 f4[88] 324543
layers/mobile_net_backbone/layers/inverted_residual_block_1/batch_normalization3/vars/: 0 f4[24] 816c9c; 1 f4[24] 2b07b6; 2 f4[24] 3154ff; 3 f4[24] c502e0
layers/mobile_net_backbone/layers/inverted_residual_block_1/conv1/vars/: 0 f4[1,1,24,88] 850743
layers/mobile_net_backbone/layers/inverted_residual_block_1/conv2/vars/: 0 f4[3,3,1,88] b46b5d
layers/mobile_net_backbone/layers/inverted_residual_block_1/conv3/vars/: 0 f4[1,1,88,24] caed00
layers/mobile_net_backbone/layers/inverted_residual_block_2/batch_normalization1/vars/: 0 f4[96] 388cf6; 1 f4[96] 933791; 2 f4[96] cd2db3; 3 f4[96] 126f2d
layers/mobile_net_backbone/layers/inverted_residual_block_2/batch_normalization2/vars/: 0 f4[96] a17081; 1 f4[96] 106711; 2 f4[96] 73cab6; 3 f4[96] 85e82c
layers/mobile_net_backbone/layers/inverted_residual_block_2/batch_normalization3/vars/: 0 f4[40] 9dfcbc; 1 f4[40] 2d0cdf; 2 f4[40] 7857a6; 3 f4[40] fc9199
layers/mobile_net_backbone/layers/inverted_residual_block_2/conv1/vars/: 0 f4[1,1,24,96] 3dc0fd
layers/mobile_net_backbone/layers/inverted_residual_block_2/conv2/vars/: 0 f4[5,5,1,96] 1b3a1b
layers/mobile_net_backbone/layers/inverted_residual_block_2/conv3/vars/: 0 f4[1,1,96,40] 378f22
layers/mobile_net_backbone/layers/inverted_residual_block_2/squeeze_excite/conv_expand/vars/: 0 f4[1,1,24,96] 28748f; 1 f4[96] 2ae0bf
layers/mobile_net_backbone/layers/inverted_residual_block_2/squeeze_excite/conv_reduce/vars/: 0 f4[1,1,96,24] 9d065c; 1 f4[24] a576c3
layers/mobile_net_backbone/layers/inverted_residual_block_3/batch_normalization1/vars/: 0 f4[240] 7b3041; 1 f4[240] 8c9978; 2 f4[240] da4048; 3 f4[240] 4cc4cf
layers/mobile_net_backbone/layers/inverted_residual_block_3/batch_normalization2/vars/: 0 f4[240] 0ac370; 1 f4[240] ceb23e; 2 f4[240] cac4f3; 3 f4[240] afdb18
layers/mobile_net_backbone/layers/inverted_residual_block_3/batch_normalization3/vars/: 0 f4[40] 031d3f; 1 f4[40] 664278; 2 f4[40] 50acfd; 3 f4[40] c8d666
layers/mobile_net_backbone/layers/inverted_residual_block_3/conv1/vars/: 0 f4[1,1,40,240] f2be54
layers/mobile_net_backbone/layers/inverted_residual_block_3/conv2/vars/: 0 f4[5,5,1,240] 9946c4
layers/mobile_net_backbone/layers/inverted_residual_block_3/conv3/vars/: 0 f4[1,1,240,40] d5b449
layers/mobile_net_backbone/layers/inverted_residual_block_3/squeeze_excite/conv_expand/vars/: 0 f4[1,1,64,240] 06d551; 1 f4[240] 202bac
layers/mobile_net_backbone/layers/inverted_residual_block_3/squeeze_excite/conv_reduce/vars/: 0 f4[1,1,240,64] c5dfe8; 1 f4[64] 2af96c
layers/mobile_net_backbone/layers/inverted_residual_block_4/batch_normalization1/vars/: 0 f4[240] 38ebf9; 1 f4[240] b8a0fa; 2 f4[240] e6091a; 3 f4[240] d46d9f
layers/mobile_net_backbone/layers/inverted_residual_block_4/batch_normalization2/vars/: 0 f4[240] ea9978; 1 f4[240] 769c2c; 2 f4[240] 1c89a9; 3 f4[240] 2507db
layers/mobile_net_backbone/layers/inverted_residual_block_4/batch_normalization3/vars/: 0 f4[40] a56b59; 1 f4[40] 72a144; 2 f4[40] 502dc7; 3 f4[40] 8a8b5c
layers/mobile_net_backbone/layers/inverted_residual_block_4/conv1/vars/: 0 f4[1,1,40,240] b59df0
layers/mobile_net_backbone/layers/inverted_residual_block_4/conv2/vars/: 0 f4[5,5,1,240] 9564ec
layers/mobile_net_backbone/layers/inverted_residual_block_4/conv3/vars/: 0 f4[1,1,240,40] 28e366
layers/mobile_net_backbone/layers/inverted_residual_block_4/squeeze_excite/conv_expand/vars/: 0 f4[1,1,64,240] 6ceb3a; 1 f4[240] 540ac3
layers/mobile_net_backbone/layers/inverted_residual_block_4/squeeze_excite/conv_reduce/vars/: 0 f4[1,1,240,64] 41ac7b; 1 f4[64] 859cab
layers/mobile_net_backbone/layers/inverted_residual_block_5/batch_normalization1/vars/: 0 f4[120] 62e5e2; 1 f4[120] 278caf; 2 f4[120] 83fbfd; 3 f4[120] eb03c8
layers/mobile_net_backbone/layers/inverted_residual_block_5/batch_normalization2/vars/: 0 f4[120] 83ea05; 1 f4[120] d74cee; 2 f4[120] f9b390; 3 f4[120] fb2179
layers/mobile_net_backbone/layers/inverted_residual_block_5/batch_normalization3/vars/: 0 f4[48] e642f2; 1 f4[48] e0fe7b; 2 f4[48] 1f4f84; 3 f4[48] 4f692a
layers/mobile_net_backbone/layers/inverted_residual_block_5/conv1/vars/: 0 f4[1,1,40,120] dd8579
layers/mobile_net_backbone/layers/inverted_residual_block_5/conv2/vars/: 0 f4[5,5,1,120] 7d6332
layers/mobile_net_backbone/layers/inverted_residual_block_5/conv3/vars/: 0 f4[1,1,120,48] c12883
layers/mobile_net_backbone/layers/inverted_residual_block_5/squeeze_excite/conv_expand/vars/: 0 f4[1,1,32,120] 9f87d3; 1 f4[120] f7d63b
layers/mobile_net_backbone/layers/inverted_residual_block_5/squeeze_excite/conv_reduce/vars/: 0 f4[1,1,120,32] 05f3fc; 1 f4[32] 9322cd
layers/mobile_net_backbone/layers/inverted_residual_block_6/batch_normalization1/vars/: 0 f4[144] a99f8d; 1 f4[144] 3df584; 2 f4[144] 0954a3; 3 f4[144] d0cd5b
layers/mobile_net_backbone/layers/inverted_residual_block_6/batch_normalization2/vars/: 0 f4[144] 06449d; 1 f4[144] 0e66de; 2 f4[144] a3c51f; 3 f4[144] 5eb37f
layers/mobile_net_backbone/layers/inverted_residual_block_6/batch_normalization3/vars/: 0 f4[48] 564df2; 1 f4[48] 2149ed; 2 f4[48] a73c33; 3 f4[48] 918243
layers/mobile_net_backbone/layers/inverted_residual_block_6/conv1/vars/: 0 f4[1,1,48,144] 0678cd
layers/mobile_net_backbone/layers/inverted_residual_block_6/conv2/vars/: 0 f4[5,5,1,144] 17321b
layers/mobile_net_backbone/layers/inverted_residual_block_6/conv3/vars/: 0 f4[1,1,144,48] 2d1454
layers/mobile_net_backbone/layers/inverted_residual_block_6/squeeze_excite/conv_expand/vars/: 0 f4[1,1,40,144] 7ee094; 1 f4[144] ee8a58
layers/mobile_net_backbone/layers/inverted_residual_block_6/squeeze_excite/conv_reduce/vars/: 0 f4[1,1,144,40] e1f31c; 1 f4[40] 81a6a9
layers/mobile_net_backbone/layers/inverted_residual_block_7/batch_normalization1/vars/: 0 f4[288] 44a0c6; 1 f4[288] 507306; 2 f4[288] 4ec5d1; 3 f4[288] 671441
layers/mobile_net_backbone/layers/inverted_residual_block_7/batch_normalization2/vars/: 0 f4[288] b58e6a; 1 f4[288] e01b4f; 2 f4[288] 567ca0; 3 f4[288] 3d85f2
layers/mobile_net_backbone/layers/inverted_residual_block_7/batch_normalization3/vars/: 0 f4[96] 4b24c1; 1 f4[96] dc07f1; 2 f4[96] de0cc0; 3 f4[96] 76969a
layers/mobile_net_backbone/layers/inverted_residual_block_7/conv1/vars/: 0 f4[1,1,48,288] 1cf3f9
layers/mobile_net_backbone/layers/inverted_residual_block_7/conv2/vars/: 0 f4[5,5,1,288] 830d9c
layers/mobile_net_backbone/layers/inverted_residual_block_7/conv3/vars/: 0 f4[1,1,288,96] a2787f
layers/mobile_net_backbone/layers/inverted_residual_block_7/squeeze_excite/conv_expand/vars/: 0 f4[1,1,72,288] fd29eb; 1 f4[288] 3ba30a
layers/mobile_net_backbone/layers/inverted_residual_block_7/squeeze_excite/conv_reduce/vars/: 0 f4[1,1,288,72] 10ef28; 1 f4[72] a7a8f6
layers/mobile_net_backbone/layers/inverted_residual_block_8/batch_normalization1/vars/: 0 f4[576] b696a9; 1 f4[576] 6a09ae; 2 f4[576] 195f96; 3 f4[576] 2d18a4
layers/mobile_net_backbone/layers/inverted_residual_block_8/batch_normalization2/vars/: 0 f4[576] ff6d4b; 1 f4[576] 66687d; 2 f4[576] 58a545; 3 f4[576] 0ac0fc
layers/mobile_net_backbone/layers/inverted_residual_block_8/batch_normalization3/vars/: 0 f4[96] 101559; 1 f4[96] a764e0; 2 f4[96] 0dbbb4; 3 f4[96] 492e13
layers/mobile_net_backbone/layers/inverted_residual_block_8/conv1/vars/: 0 f4[1,1,96,576] 25d585
layers/mobile_net_backbone/layers/inverted_residual_block_8/conv2/vars/: 0 f4[5,5,1,576] d26038
layers/mobile_net_backbone/layers/inverted_residual_block_8/conv3/vars/: 0 f4[1,1,576,96] e4c308
layers/mobile_net_backbone/layers/inverted_residual_block_8/squeeze_excite/conv_expand/vars/: 0 f4[1,1,144,576] aea83b; 1 f4[576] 484619
layers/mobile_net_backbone/layers/inverted_residual_block_8/squeeze_excite/conv_reduce/vars/: 0 f4[1,1,576,144] 983fb5; 1 f4[144] f6596c
layers/mobile_net_backbone/layers/inverted_residual_block_9/batch_normalization1/vars/: 0 f4[576] eaa7c5; 1 f4[576] e0cfd0; 2 f4[576] 4b71fa; 3 f4[576] eb9083
layers/mobile_net_backbone/layers/inverted_residual_block_9/batch_normalization2/vars/: 0 f4[576] cf5fc0; 1 f4[576] e917f9; 2 f4[576] 032f9e; 3 f4[576] d9cf04
layers/mobile_net_backbone/layers/inverted_residual_block_9/batch_normalization3/vars/: 0 f4[96] c718da; 1 f4[96] b5c767; 2 f4[96] e2b197; 3 f4[96] 2dedb3
layers/mobile_net_backbone/layers/inverted_residual_block_9/conv1/vars/: 0 f4[1,1,96,576] 63b61a
layers/mobile_net_backbone/layers/inverted_residual_block_9/conv2/vars/: 0 f4[5,5,1,576] 50a5f9
layers/mobile_net_backbone/layers/inverted_residual_block_9/conv3/vars/: 0 f4[1,1,576,96] 98b09b
layers/mobile_net_backbone/layers/inverted_residual_block_9/squeeze_excite/conv_expand/vars/: 0 f4[1,1,144,576] 0c8c0f; 1 f4[576] 55ab4c
layers/mobile_net_backbone/layers/inverted_residual_block_9/squeeze_excite/conv_reduce/vars/: 0 f4[1,1,576,144] 03c31e; 1 f4[144] 4529b3
---
of: mobilenet_v3-timm
layers/batch_normalization/vars/: 0 f4[16] 8b5afb; 1 f4[16] b9b919; 2 f4[16] 093212; 3 f4[16] 2fa601
layers/conv2d/vars/: 0 f4[3,3,3,16] 2ac23b
layers/conv_bn_act_block/batch_normalization/vars/: 0 f4[288] 3e1054; 1 f4[288] 2175f9; 2 f4[288] 941fa1; 3 f4[288] c7619c
layers/conv_bn_act_block/conv/vars/: 0 f4[1,1,48,288] 2aca99
layers/depthwise_conv_block/batch_normalization1/vars/: 0 f4[16] f0ff78; 1 f4[16] d8126b; 2 f4[16] 148680; 3 f4[16] 5856ad
layers/depthwise_conv_block/batch_normalization2/vars/: 0 f4[8] 7e3568; 1 f4[8] 1f3c20; 2 f4[8] 5e0a33; 3 f4[8] 650a69
layers/depthwise_conv_block/conv1/vars/: 0 f4[3,3,1,16] 0085c4
layers/depthwise_conv_block/conv2/vars/: 0 f4[1,1,16,8] 25ac3e
layers/depthwise_conv_block/se_layer/conv_expand/vars/: 0 f4[1,1,8,16] 2c3b72; 1 f4[16] 773a6a
layers/depthwise_conv_block/se_layer/conv_reduce/vars/: 0 f4[1,1,16,8] e414e6; 1 f4[8] b7a296
layers/inverted_residual_block/batch_normalization1/vars/: 0 f4[40] c11baf; 1 f4[40] 95e6de; 2 f4[40] a3a654; 3 f4[40] 4841aa
layers/inverted_residual_block/batch_normalization2/vars/: 0 f4[40] 740976; 1 f4[40] 57ea2c; 2 f4[40] 5ee5ba; 3 f4[40] bc0b2e
layers/inverted_residual_block/batch_normalization3/vars/: 0 f4[16] 210556; 1 f4[16] 5df6be; 2 f4[16] 100fc2; 3 f4[16] dcbaf8
layers/inverted_residual_block/conv1/vars/: 0 f4[1,1,8,40] b4eb17
layers/inverted_residual_block/conv2/vars/: 0 f4[3,3,1,40] a507a0
layers/inverted_residual_block/conv3/vars/: 0 f4[1,1,40,16] 2d8265
layers/inverted_residual_block_1/batch_normalization1/vars/: 0 f4[56] abd3b7; 1 f4[56] 505c64; 2 f4[56] c77359; 3 f4[56] e9a248
layers/inverted_residual_block_1/batch_normalization2/vars/: 0 f4[56] 4512e4; 1 f4[56] 61138e; 2 f4[56] 5b52c5; 3 f4[56] 932ee3
layers/inverted_residual_block_1/batch_normalization3/vars/: 0 f4[16] 0fb2bb; 1 f4[16] 3ed45a; 2 f4[16] eebcb9; 3 f4[16] fd5acf
layers/inverted_residual_block_1/conv1/vars/: 0 f4[1,1,16,56] 8b6c8d
layers/inverted_residual_block_1/conv2/vars/: 0 f4[3,3,1,56] 516897
layers/inverted_residual_block_1/conv3/vars/: 0 f4[1,1,56,16] fe1a94
layers/inverted_residual_block_2/batch_normalization1/vars/: 0 f4[64] bd0c46; 1 f4[64] 57e9b0; 2 f4[64] 11ecea; 3 f4[64] 737ba4
layers/inverted_residual_block_2/batch_normalization2/vars/: 0 f4[64] ec9fe7; 1 f4[64] c49761; 2 f4[64] b0eabb; 3 f4[64] 48e7a7
layers/inverted_residual_block_2/batch_normalization3/vars/: 0 f4[24] 4efca1; 1 f4[24] 424fa9; 2 f4[24] 6fbc31; 3 f4[24] dd75c2
layers/inverted_residual_block_2/conv1/vars/: 0 f4[1,1,16,64] 674e33
layers/inverted_residual_block_2/conv2/vars/: 0 f4[5,5,1,64] 16b3a7
layers/inverted_residual_block_2/conv3/vars/: 0 f4[1,1,64,24] 50162b
layers/inverted_residual_block_2/squeeze_excite/conv_expand/vars/: 0 f4[1,1,16,64] cc4585; 1 f4[64] c92988
layers/inverted_residual_block_2/squeeze_excite/conv_reduce/vars/: 0 f4[1,1,64,16] 186ef9; 1 f4[16] 6570a1
layers/inverted_residual_block_3/batch_normalization1/vars/: 0 f4[144] 0b657f; 1 f4[144] 303153; 2 f4[144] ce3a1b; 3 f4[144] c240bb
layers/inverted_residual_block_3/batch_normalization2/vars/: 0 f4[144] 0a200d; 1 f4[144] f61e3f; 2 f4[144] 135e3f; 3 f4[144] 1ac2f9
layers/inverted_residual_block_3/batch_normalization3/vars/: 0 f4[24] 817183; 1 f4[24] 8f1b2f; 2 f4[24] 009dad; 3 f4[24] 37ee2f
layers/inverted_residual_block_3/conv1/vars/: 0 f4[1,1,24,144] 99af1e
layers/inverted_residual_block_3/conv2/vars/: 0 f4[5,5,1,144] 9ad7e3
layers/inverted_residual_block_3/conv3/vars/: 0 f4[1,1,144,24] d2134e
layers/inverted_residual_block_3/squeeze_excite/conv_expand/vars/: 0 f4[1,1,40,144] 3b7f9e; 1 f4[144] 0fce67
layers/inverted_residual_block_3/squeeze_excite/conv_reduce/vars/: 0 f4[1,1,144,40] 45e849; 1 f4[40] 4d7114
layers/inverted_residual_block_4/batch_normalization1/vars/: 0 f4[144] 798931; 1 f4[144] 06644a; 2 f4[144] ed3a40; 3 f4[144] 36d6de
layers/inverted_residual_block_4/batch_normalization2/vars/: 0 f4[144] 75f3ca; 1 f4[144] a0aa39; 2 f4[144] edbe6a; 3 f4[144] 922251
layers/inverted_residual_block_4/batch_normalization3/vars/: 0 f4[24] c7b061; 1 f4[24] 14ede8; 2 f4[24] b2c52c; 3 f4[24] e69219
layers/inverted_residual_block_4/conv1/vars/: 0 f4[1,1,24,144] 2eb7df
layers/inverted_residual_block_4/conv2/vars/: 0 f4[5,5,1,144] 76fb72
layers/inverted_residual_block_4/conv3/vars/: 0 f4[1,1,144,24] 7a08b5
layers/inverted_residual_block_4/squeeze_excite/conv_expand/vars/: 0 f4[1,1,40,144] 879e2a; 1 f4[144] 9dc022
layers/inverted_residual_block_4/squeeze_excite/conv_reduce/vars/: 0 f4[1,1,144,40] 55cb65; 1 f4[40] 355729
layers/inverted_residual_block_5/batch_normalization1/vars/: 0 f4[72] c95308; 1 f4[72] 588be9; 2 f4[72] 2a1494; 3 f4[72] 37bc86
layers/inverted_residual_block_5/batch_normalization2/vars/: 0 f4[72] e66351; 1 f4[72] d81b57; 2 f4[72] fba868; 3 f4[72] 22e253
layers/inverted_residual_block_5/batch_normalization3/vars/: 0 f4[24] 36cac9; 1 f4[24] 51a086; 2 f4[24] a5788e; 3 f4[24] d8b66d
layers/inverted_residual_block_5/conv1/vars/: 0 f4[1,1,24,72] 4bfe05
layers/inverted_residual_block_5/conv2/vars/: 0 f4[5,5,1,72] c7ff58
layers/inverted_residual_block_5/conv3/vars/: 0 f4[1,1,72,24] bff477
layers/inverted_residual_block_5/squeeze_excite/conv_expand/vars/: 0 f4[1,1,24,72] c8646d; 1 f4[72] a4bb5f
layers/inverted_residual_block_5/squeeze_excite/conv_reduce/vars/: 0 f4[1,1,72,24] 3364c2; 1 f4[24] a4fcf9
layers/inverted_residual_block_6/batch_normalization1/vars/: 0 f4[72] c0b4d5; 1 f4[72] ba8866; 2 f4[72] fad27a; 3 f4[72] 2430a0
layers/inverted_residual_block_6/batch_normalization2/vars/: 0 f4[72] f57b08; 1 f4[72] 55ba07; 2 f4[72] 955199; 3 f4[72] 768115
layers/inverted_residual_block_6/batch_normalization3/vars/: 0 f4[24] 192b2f; 1 f4[24] beb266; 2 f4[24] 02ed25; 3 f4[24] 271593
layers/inverted_residual_block_6/conv1/vars/: 0 f4[1,1,24,72] 0ac0c5
layers/inverted_residual_block_6/conv2/vars/: 0 f4[5,5,1,72] 76ddf6
layers/inverted_residual_block_6/conv3/vars/: 0 f4[1,1,72,24] 6c44a2
layers/inverted_residual_block_6/squeeze_excite/conv_expand/vars/: 0 f4[1,1,24,72] 22b1ba; 1 f4[72] ae3f5d
layers/inverted_residual_block_6/squeeze_excite/conv_reduce/vars/: 0 f4[1,1,72,24] 9e1c1c; 1 f4[24] 7992a5
layers/inverted_residual_block_7/batch_normalization1/vars/: 0 f4[144] 3143dc; 1 f4[144] 596d24; 2 f4[144] 2531bc; 3 f4[144] 8356da
layers/inverted_residual_block_7/batch_normalization2/vars/: 0 f4[144] 51a366; 1 f4[144] 418c6f; 2 f4[144] b396d5; 3 f4[144] 87288a
layers/inverted_residual_block_7/batch_normalization3/vars/: 0 f4[48] 0bd479; 1 f4[48] 7fb3f4; 2 f4[48] c5b815; 3 f4[48] 1fe71d
layers/inverted_residual_block_7/conv1/vars/: 0 f4[1,1,24,144] d267a9
layers/inverted_residual_block_7/conv2/vars/: 0 f4[5,5,1,144] b329d8
layers/inverted_residual_block_7/conv3/vars/: 0 f4[1,1,144,48] 3aa172
layers/inverted_residual_block_7/squeeze_excite/conv_expand/vars/: 0 f4[1,1,40,144] 70e560; 1 f4[144] 8eb5bf
layers/inverted_residual_block_7/squeeze_excite/conv_reduce/vars/: 0 f4[1,1,144,40] a1d5cb; 1 f4[40] 2ee52e
layers/inverted_residual_block_8/batch_normalization1/vars/: 0 f4[288] c4ac18; 1 f4[288] 413672; 2 f4[288] afd79f; 3 f4[288] e7076f
layers/inverted_residual_block_8/batch_normalization2/vars/: 0 f4[288] a16bee; 1 f4[288] 44a383; 2 f4[288] 4987b4; 3 f4[288] 7be889
layers/inverted_residual_block_8/batch_normalization3/vars/: 0 f4[48] 83bfff; 1 f4[48] 7b6b0b; 2 f4[48] aac33a; 3 f4[48] f43878
layers/inverted_residual_block_8/conv1/vars/: 0 f4[1,1,48,288] 8a83dd
layers/inverted_residual_block_8/conv2/vars/: 0 f4[5,5,1,288] 666593
layers/inverted_residual_block_8/conv3/vars/: 0 f4[1,1,288,48] 0dab1a
layers/inverted_residual_block_8/squeeze_excite/conv_expand/vars/: 0 f4[1,1,72,288] 195cd4; 1 f4[288] 4aaa72
layers/inverted_residual_block_8/squeeze_excite/conv_reduce/vars/: 0 f4[1,1,288,72] 67e8ae; 1 f4[72] 9ce4a1
layers/inverted_residual_block_9/batch_normalization1/vars/: 0 f4[288] 4c9daf; 1 f4[288] 765fa5; 2 f4[288] 093d3b; 3 f4[288] 7fe5e5
layers/inverted_residual_block_9/batch_normalization2/vars/: 0 f4[288] ae24ea; 1 f4[288] c45337; 2 f4[288] f9984c; 3 f4[288] 3ae5ce
layers/inverted_residual_block_9/batch_normalization3/vars/: 0 f4[48] cd7edf; 1 f4[48] e9e6ae; 2 f4[48] e600f0; 3 f4[48] 35cc16
layers/inverted_residual_block_9/conv1/vars/: 0 f4[1,1,48,288] 0cbf6e
layers/inverted_residual_block_9/conv2/vars/: 0 f4[5,5,1,288] 131b69
layers/inverted_residual_block_9/conv3/vars/: 0 f4[1,1,288,48] a40281
layers/inverted_residual_block_9/squeeze_excite/conv_expand/vars/: 0 f4[1,1,72,288] c66fea; 1 f4[288] 623b46
layers/inverted_residual_block_9/squeeze_excite/conv_reduce/vars/: 0 f4[1,1,288,72] 563d53; 1 f4[72] 60f3c1
