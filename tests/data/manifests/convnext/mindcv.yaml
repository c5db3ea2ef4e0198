# Made by `make manifests FAMILY=convnext`.
confirmed_by: mindcv 0.3.0, mindspore 2.10.0
how: The library's class took the file, with exactly its own names and shapes, and computed what transformers
  computes from the source. mindspore.load_checkpoint read the tensors.
cases:
  convnext: {head: image-classification, back: cc8a99, remedies: last_epsilon tanh_gelu}
  convnext-base: {head: base, back: '975669', remedies: tanh_gelu headless}
  convnext-unscaled: {head: image-classification, back: 450ac4, remedies: last_epsilon tanh_gelu}
---
of: convnext
feature.0.0.: weight f4[6,3,4,4] 40b199
feature.1.0.: gamma_ f4[6] af4865
feature.3.0.: gamma_ f4[8] a12a94
feature.3.1.: gamma_ f4[8] a545f2
feature.5.0.: gamma_ f4[10] afcafa
feature.7.0.: gamma_ f4[12] 3c2bf6
feature.7.1.: gamma_ f4[12] 0c0e72
---
of: convnext convnext-unscaled
classifier.: bias f4[5] 89e544; weight f4[5,12] 3f20dd
feature.0.0.: bias f4[6] ffb29a
feature.0.1.: beta f4[6] 70d3c0; gamma f4[6] 6c517b
feature.1.0.dwconv.: bias f4[6] c9276c; weight f4[6,1,7,7] a0f544
feature.1.0.norm.: beta f4[6] 0f18b1; gamma f4[6] b422f2
feature.1.0.pwconv1.: bias f4[24] 746de5; weight f4[24,6] e29c35
feature.1.0.pwconv2.: bias f4[6] 050181; weight f4[6,24] e94954
feature.2.0.: beta f4[6] d4a1bf; gamma f4[6] a44b9d
feature.2.1.: bias f4[8] 7a6279; weight f4[8,6,2,2] e0f4f7
feature.3.0.dwconv.: bias f4[8] a37578; weight f4[8,1,7,7] 62cb94
feature.3.0.norm.: beta f4[8] cd4169; gamma f4[8] 25373e
feature.3.0.pwconv1.: bias f4[32] 98c8d1; weight f4[32,8] 5bdb3b
feature.3.0.pwconv2.: bias f4[8] 34e5a8; weight f4[8,32] 4fb5be
feature.3.1.dwconv.: bias f4[8] d0fdd7; weight f4[8,1,7,7] 34f78e
feature.3.1.norm.: beta f4[8] 0a4ec4; gamma f4[8] 220d1e
feature.3.1.pwconv1.: bias f4[32] 585751; weight f4[32,8] fb58aa
feature.3.1.pwconv2.: bias f4[8] b5e972; weight f4[8,32] a85006
feature.4.0.: beta f4[8] 041105; gamma f4[8] 942f7d
feature.4.1.: bias f4[10] 58c541; weight f4[10,8,2,2] cbb98d
feature.5.0.dwconv.: bias f4[10] b7b6f5; weight f4[10,1,7,7] cf1206
feature.5.0.norm.: beta f4[10] 240472; gamma f4[10] 3d964c
feature.5.0.pwconv1.: bias f4[40] b94752; weight f4[40,10] 37b560
feature.5.0.pwconv2.: bias f4[10] 4a2663; weight f4[10,40] 01d4c8
feature.6.0.: beta f4[10] e169de; gamma f4[10] adffd6
feature.6.1.: bias f4[12] 3976d8; weight f4[12,10,2,2] c4c11c
feature.7.0.dwconv.: bias f4[12] 026c63; weight f4[12,1,7,7] 10484a
feature.7.0.norm.: beta f4[12] e47769; gamma f4[12] af0096
feature.7.0.pwconv1.: bias f4[48] 97e233; weight f4[48,12] a1e55d
feature.7.0.pwconv2.: bias f4[12] 2130db; weight f4[12,48] 43ee76
feature.7.1.dwconv.: bias f4[12] 0b4a6d; weight f4[12,1,7,7] ed352b
feature.7.1.norm.: beta f4[12] 4c025b; gamma f4[12] 41f131
feature.7.1.pwconv1.: bias f4[48] 53e49e; weight f4[48,12] e4f64e
feature.7.1.pwconv2.: bias f4[12] e98026; weight f4[12,48] 71331e
norm.: beta f4[12] ddff2d; gamma f4[12] 88b55b
---
of: convnext-base
feature.0.0.: bias f4[6] 57baf7; weight f4[6,3,4,4] 6aba9b
feature.0.1.: beta f4[6] ee57a0; gamma f4[6] 5e1abf
feature.1.0.dwconv.: bias f4[6] d9bca8; weight f4[6,1,7,7] 00129e
feature.1.0.: gamma_ f4[6] d0f756
feature.1.0.norm.: beta f4[6] e77a43; gamma f4[6] cd8c09
feature.1.0.pwconv1.: bias f4[24] 536a27; weight f4[24,6] 72a406
feature.1.0.pwconv2.: bias f4[6] 6ae334; weight f4[6,24] d9e1e7
feature.2.0.: beta f4[6] 1cbd34; gamma f4[6] 8de9bd
feature.2.1.: bias f4[8] c9a251; weight f4[8,6,2,2] abeee9
feature.3.0.dwconv.: bias f4[8] 9be772; weight f4[8,1,7,7] 958dcc
feature.3.0.: gamma_ f4[8] 1ee30c
feature.3.0.norm.: beta f4[8] 98a778; gamma f4[8] 0f72bd
feature.3.0.pwconv1.: bias f4[32] d3fa63; weight f4[32,8] feeed6
feature.3.0.pwconv2.: bias f4[8] cff937; weight f4[8,32] 9d8239
feature.3.1.dwconv.: bias f4[8] 5b76b1; weight f4[8,1,7,7] 26b49b
feature.3.1.: gamma_ f4[8] ccd010
feature.3.1.norm.: beta f4[8] 3f7cf6; gamma f4[8] 1b2c0a
feature.3.1.pwconv1.: bias f4[32] 6ed1a6; weight f4[32,8] d7a75b
feature.3.1.pwconv2.: bias f4[8] 83537b; weight f4[8,32] a8e1f2
feature.4.0.: beta f4[8] 15f289; gamma f4[8] 5a5e71
feature.4.1.: bias f4[10] 8d2113; weight f4[10,8,2,2] 2b6b04
feature.5.0.dwconv.: bias f4[10] 71f4d5; weight f4[10,1,7,7] 816d7d
feature.5.0.: gamma_ f4[10] f12199
feature.5.0.norm.: beta f4[10] 937b29; gamma f4[10] 00f09f
feature.5.0.pwconv1.: bias f4[40] 82651d; weight f4[40,10] ae5096
feature.5.0.pwconv2.: bias f4[10] 0a1255; weight f4[10,40] ef9c94
feature.6.0.: beta f4[10] 94b846; gamma f4[10] ebb017
feature.6.1.: bias f4[12] a712b5; weight f4[12,10,2,2] f6d784
feature.7.0.dwconv.: bias f4[12] 924a82; weight f4[12,1,7,7] 03ebc9
feature.7.0.: gamma_ f4[12] c28ea6
feature.7.0.norm.: beta f4[12] 59c4ad; gamma f4[12] 3dff27
feature.7.0.pwconv1.: bias f4[48] 24402a; weight f4[48,12] df66b8
feature.7.0.pwconv2.: bias f4[12] 51a8bd; weight f4[12,48] 6fac60
feature.7.1.dwconv.: bias f4[12] d2e1fc; weight f4[12,1,7,7] 7b1e68
feature.7.1.: gamma_ f4[12] 63d7d6
feature.7.1.norm.: beta f4[12] 8fcee5; gamma f4[12] 9b7483
feature.7.1.pwconv1.: bias f4[48] 76ef17; weight f4[48,12] 6b921b
feature.7.1.pwconv2.: bias f4[12] d05d2b; weight f4[12,48] 4ec852
norm.: beta f4[12] d60935; gamma f4[12] dff4ca
---
of: convnext-unscaled
feature.0.0.: weight f4[6,2,4,4] 0c91b9
