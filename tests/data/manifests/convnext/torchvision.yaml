# Made by `make manifests FAMILY=convnext`.
confirmed_by: torchvision 0.28.0, torch 2.13.0+cpu
how: The library's class took the file, with exactly its own names and shapes, and computed what transformers
  computes from the source. torch.load read the tensors.
cases:
  convnext: {head: image-classification, back: cc8a99, remedies: last_epsilon}
  convnext-base: {head: base, back: '975669', remedies: headless}
---
of: convnext
classifier.0.: bias f4[12] ddff2d; weight f4[12] 88b55b
classifier.2.: bias f4[5] 89e544; weight f4[5,12] 3f20dd
features.0.0.: bias f4[6] ffb29a; weight f4[6,3,4,4] 40b199
features.0.1.: bias f4[6] 70d3c0; weight f4[6] 6c517b
features.1.0.block.0.: bias f4[6] c9276c; weight f4[6,1,7,7] a0f544
features.1.0.block.2.: bias f4[6] 0f18b1; weight f4[6] b422f2
features.1.0.block.3.: bias f4[24] 746de5; weight f4[24,6] e29c35
features.1.0.block.5.: bias f4[6] 050181; weight f4[6,24] e94954
features.1.0.: layer_scale f4[6,1,1] af4865
features.2.0.: bias f4[6] d4a1bf; weight f4[6] a44b9d
features.2.1.: bias f4[8] 7a6279; weight f4[8,6,2,2] e0f4f7
features.3.0.block.0.: bias f4[8] a37578; weight f4[8,1,7,7] 62cb94
features.3.0.block.2.: bias f4[8] cd4169; weight f4[8] 25373e
features.3.0.block.3.: bias f4[32] 98c8d1; weight f4[32,8] 5bdb3b
features.3.0.block.5.: bias f4[8] 34e5a8; weight f4[8,32] 4fb5be
features.3.0.: layer_scale f4[8,1,1] a12a94
features.3.1.block.0.: bias f4[8] d0fdd7; weight f4[8,1,7,7] 34f78e
features.3.1.block.2.: bias f4[8] 0a4ec4; weight f4[8] 220d1e
features.3.1.block.3.: bias f4[32] 585751; weight f4[32,8] fb58aa
features.3.1.block.5.: bias f4[8] b5e972; weight f4[8,32] a85006
features.3.1.: layer_scale f4[8,1,1] a545f2
features.4.0.: bias f4[8] 041105; weight f4[8] 942f7d
features.4.1.: bias f4[10] 58c541; weight f4[10,8,2,2] cbb98d
features.5.0.block.0.: bias f4[10] b7b6f5; weight f4[10,1,7,7] cf1206
features.5.0.block.2.: bias f4[10] 240472; weight f4[10] 3d964c
features.5.0.block.3.: bias f4[40] b94752; weight f4[40,10] 37b560
features.5.0.block.5.: bias f4[10] 4a2663; weight f4[10,40] 01d4c8
features.5.0.: layer_scale f4[10,1,1] afcafa
features.6.0.: bias f4[10] e169de; weight f4[10] adffd6
features.6.1.: bias f4[12] 3976d8; weight f4[12,10,2,2] c4c11c
features.7.0.block.0.: bias f4[12] 026c63; weight f4[12,1,7,7] 10484a
features.7.0.block.2.: bias f4[12] e47769; weight f4[12] af0096
features.7.0.block.3.: bias f4[48] 97e233; weight f4[48,12] a1e55d
features.7.0.block.5.: bias f4[12] 2130db; weight f4[12,48] 43ee76
features.7.0.: layer_scale f4[12,1,1] 3c2bf6
features.7.1.block.0.: bias f4[12] 0b4a6d; weight f4[12,1,7,7] ed352b
features.7.1.block.2.: bias f4[12] 4c025b; weight f4[12] 41f131
features.7.1.block.3.: bias f4[48] 53e49e; weight f4[48,12] e4f64e
features.7.1.block.5.: bias f4[12] e98026; weight f4[12,48] 71331e
features.7.1.: layer_scale f4[12,1,1] 0c0e72
---
of: convnext-base
classifier.0.: bias f4[12] d60935; weight f4[12] dff4ca
features.0.0.: bias f4[6] 57baf7; weight f4[6,3,4,4] 6aba9b
features.0.1.: bias f4[6] ee57a0; weight f4[6] 5e1abf
features.1.0.block.0.: bias f4[6] d9bca8; weight f4[6,1,7,7] 00129e
features.1.0.block.2.: bias f4[6] e77a43; weight f4[6] cd8c09
features.1.0.block.3.: bias f4[24] 536a27; weight f4[24,6] 72a406
features.1.0.block.5.: bias f4[6] 6ae334; weight f4[6,24] d9e1e7
features.1.0.: layer_scale f4[6,1,1] d0f756
features.2.0.: bias f4[6] 1cbd34; weight f4[6] 8de9bd
features.2.1.: bias f4[8] c9a251; weight f4[8,6,2,2] abeee9
features.3.0.block.0.: bias f4[8] 9be772; weight f4[8,1,7,7] 958dcc
features.3.0.block.2.: bias f4[8] 98a778; weight f4[8] 0f72bd
features.3.0.block.3.: bias f4[32] d3fa63; weight f4[32,8] feeed6
features.3.0.block.5.: bias f4[8] cff937; weight f4[8,32] 9d8239
features.3.0.: layer_scale f4[8,1,1] 1ee30c
features.3.1.block.0.: bias f4[8] 5b76b1; weight f4[8,1,7,7] 26b49b
features.3.1.block.2.: bias f4[8] 3f7cf6; weight f4[8] 1b2c0a
features.3.1.block.3.: bias f4[32] 6ed1a6; weight f4[32,8] d7a75b
features.3.1.block.5.: bias f4[8] 83537b; weight f4[8,32] a8e1f2
features.3.1.: layer_scale f4[8,1,1] ccd010
features.4.0.: bias f4[8] 15f289; weight f4[8] 5a5e71
features.4.1.: bias f4[10] 8d2113; weight f4[10,8,2,2] 2b6b04
features.5.0.block.0.: bias f4[10] 71f4d5; weight f4[10,1,7,7] 816d7d
features.5.0.block.2.: bias f4[10] 937b29; weight f4[10] 00f09f
features.5.0.block.3.: bias f4[40] 82651d; weight f4[40,10] ae5096
features.5.0.block.5.: bias f4[10] 0a1255; weight f4[10,40] ef9c94
features.5.0.: layer_scale f4[10,1,1] f12199
features.6.0.: bias f4[10] 94b846; weight f4[10] ebb017
features.6.1.: bias f4[12] a712b5; weight f4[12,10,2,2] f6d784
features.7.0.block.0.: bias f4[12] 924a82; weight f4[12,1,7,7] 03ebc9
features.7.0.block.2.: bias f4[12] 59c4ad; weight f4[12] 3dff27
features.7.0.block.3.: bias f4[48] 24402a; weight f4[48,12] df66b8
features.7.0.block.5.: bias f4[12] 51a8bd; weight f4[12,48] 6fac60
features.7.0.: layer_scale f4[12,1,1] c28ea6
features.7.1.block.0.: bias f4[12] d2e1fc; weight f4[12,1,7,7] 7b1e68
features.7.1.block.2.: bias f4[12] 8fcee5; weight f4[12] 9b7483
features.7.1.block.3.: bias f4[48] 76ef17; weight f4[48,12] 6b921b
features.7.1.block.5.: bias f4[12] d05d2b; weight f4[12,48] 4ec852
features.7.1.: layer_scale f4[12,1,1] 63d7d6
