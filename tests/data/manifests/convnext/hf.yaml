# Made by `make manifests FAMILY=convnext`.
confirmed_by: transformers 5.27.1, torch 2.13.0+cpu
how: from_pretrained took the file with no key missing or unexpected, and the class computed what transformers
  computes from the source. torch.load read the tensors.
cases:
  convnext: {head: image-classification, back: cc8a99}
  convnext-base: {head: base, back: '975669'}
  convnext-unscaled: {head: image-classification, back: 450ac4}
  convnext-settings: {head: base, back: cc5a18}
---
of: convnext
convnext.embeddings.patch_embeddings.: weight f4[6,3,4,4] 40b199
convnext.encoder.stages.0.layers.0.: layer_scale_parameter f4[6] af4865
convnext.encoder.stages.1.layers.0.: layer_scale_parameter f4[8] a12a94
convnext.encoder.stages.1.layers.1.: layer_scale_parameter f4[8] a545f2
convnext.encoder.stages.2.layers.0.: layer_scale_parameter f4[10] afcafa
convnext.encoder.stages.3.layers.0.: layer_scale_parameter f4[12] 3c2bf6
convnext.encoder.stages.3.layers.1.: layer_scale_parameter f4[12] 0c0e72
---
of: convnext convnext-unscaled
classifier.: bias f4[5] 89e544; weight f4[5,12] 3f20dd
convnext.embeddings.layernorm.: bias f4[6] 70d3c0; weight f4[6] 6c517b
convnext.embeddings.patch_embeddings.: bias f4[6] ffb29a
convnext.encoder.stages.0.layers.0.dwconv.: bias f4[6] c9276c; weight f4[6,1,7,7] a0f544
convnext.encoder.stages.0.layers.0.layernorm.: bias f4[6] 0f18b1; weight f4[6] b422f2
convnext.encoder.stages.0.layers.0.pwconv1.: bias f4[24] 746de5; weight f4[24,6] e29c35
convnext.encoder.stages.0.layers.0.pwconv2.: bias f4[6] 050181; weight f4[6,24] e94954
convnext.encoder.stages.1.downsampling_layer.0.: bias f4[6] d4a1bf; weight f4[6] a44b9d
convnext.encoder.stages.1.downsampling_layer.1.: bias f4[8] 7a6279; weight f4[8,6,2,2] e0f4f7
convnext.encoder.stages.1.layers.0.dwconv.: bias f4[8] a37578; weight f4[8,1,7,7] 62cb94
convnext.encoder.stages.1.layers.0.layernorm.: bias f4[8] cd4169; weight f4[8] 25373e
convnext.encoder.stages.1.layers.0.pwconv1.: bias f4[32] 98c8d1; weight f4[32,8] 5bdb3b
convnext.encoder.stages.1.layers.0.pwconv2.: bias f4[8] 34e5a8; weight f4[8,32] 4fb5be
convnext.encoder.stages.1.layers.1.dwconv.: bias f4[8] d0fdd7; weight f4[8,1,7,7] 34f78e
convnext.encoder.stages.1.layers.1.layernorm.: bias f4[8] 0a4ec4; weight f4[8] 220d1e
convnext.encoder.stages.1.layers.1.pwconv1.: bias f4[32] 585751; weight f4[32,8] fb58aa
convnext.encoder.stages.1.layers.1.pwconv2.: bias f4[8] b5e972; weight f4[8,32] a85006
convnext.encoder.stages.2.downsampling_layer.0.: bias f4[8] 041105; weight f4[8] 942f7d
convnext.encoder.stages.2.downsampling_layer.1.: bias f4[10] 58c541; weight f4[10,8,2,2] cbb98d
convnext.encoder.stages.2.layers.0.dwconv.: bias f4[10] b7b6f5; weight f4[10,1,7,7] cf1206
convnext.encoder.stages.2.layers.0.layernorm.: bias f4[10] 240472; weight f4[10] 3d964c
convnext.encoder.stages.2.layers.0.pwconv1.: bias f4[40] b94752; weight f4[40,10] 37b560
convnext.encoder.stages.2.layers.0.pwconv2.: bias f4[10] 4a2663; weight f4[10,40] 01d4c8
convnext.encoder.stages.3.downsampling_layer.0.: bias f4[10] e169de; weight f4[10] adffd6
convnext.encoder.stages.3.downsampling_layer.1.: bias f4[12] 3976d8; weight f4[12,10,2,2] c4c11c
convnext.encoder.stages.3.layers.0.dwconv.: bias f4[12] 026c63; weight f4[12,1,7,7] 10484a
convnext.encoder.stages.3.layers.0.layernorm.: bias f4[12] e47769; weight f4[12] af0096
convnext.encoder.stages.3.layers.0.pwconv1.: bias f4[48] 97e233; weight f4[48,12] a1e55d
convnext.encoder.stages.3.layers.0.pwconv2.: bias f4[12] 2130db; weight f4[12,48] 43ee76
convnext.encoder.stages.3.layers.1.dwconv.: bias f4[12] 0b4a6d; weight f4[12,1,7,7] ed352b
convnext.encoder.stages.3.layers.1.layernorm.: bias f4[12] 4c025b; weight f4[12] 41f131
convnext.encoder.stages.3.layers.1.pwconv1.: bias f4[48] 53e49e; weight f4[48,12] e4f64e
convnext.encoder.stages.3.layers.1.pwconv2.: bias f4[12] e98026; weight f4[12,48] 71331e
convnext.layernorm.: bias f4[12] ddff2d; weight f4[12] 88b55b
---
of: convnext-base
embeddings.patch_embeddings.: weight f4[6,3,4,4] 6aba9b
encoder.stages.3.downsampling_layer.0.: bias f4[10] 94b846; weight f4[10] ebb017
encoder.stages.3.downsampling_layer.1.: bias f4[12] a712b5; weight f4[12,10,2,2] f6d784
encoder.stages.3.layers.0.dwconv.: bias f4[12] 924a82; weight f4[12,1,7,7] 03ebc9
encoder.stages.3.layers.0.: layer_scale_parameter f4[12] c28ea6
encoder.stages.3.layers.0.layernorm.: bias f4[12] 59c4ad; weight f4[12] 3dff27
encoder.stages.3.layers.0.pwconv1.: bias f4[48] 24402a; weight f4[48,12] df66b8
encoder.stages.3.layers.0.pwconv2.: bias f4[12] 51a8bd; weight f4[12,48] 6fac60
encoder.stages.3.layers.1.dwconv.: bias f4[12] d2e1fc; weight f4[12,1,7,7] 7b1e68
encoder.stages.3.layers.1.: layer_scale_parameter f4[12] 63d7d6
encoder.stages.3.layers.1.layernorm.: bias f4[12] 8fcee5; weight f4[12] 9b7483
encoder.stages.3.layers.1.pwconv1.: bias f4[48] 76ef17; weight f4[48,12] 6b921b
encoder.stages.3.layers.1.pwconv2.: bias f4[12] d05d2b; weight f4[12,48] 4ec852
layernorm.: bias f4[12] d60935; weight f4[12] dff4ca
---
of: convnext-base convnext-settings
embeddings.layernorm.: bias f4[6] ee57a0; weight f4[6] 5e1abf
embeddings.patch_embeddings.: bias f4[6] 57baf7
encoder.stages.0.layers.0.dwconv.: bias f4[6] d9bca8; weight f4[6,1,7,7] 00129e
encoder.stages.0.layers.0.: layer_scale_parameter f4[6] d0f756
encoder.stages.0.layers.0.layernorm.: bias f4[6] e77a43; weight f4[6] cd8c09
encoder.stages.0.layers.0.pwconv1.: bias f4[24] 536a27; weight f4[24,6] 72a406
encoder.stages.0.layers.0.pwconv2.: bias f4[6] 6ae334; weight f4[6,24] d9e1e7
encoder.stages.1.downsampling_layer.0.: bias f4[6] 1cbd34; weight f4[6] 8de9bd
encoder.stages.1.downsampling_layer.1.: bias f4[8] c9a251; weight f4[8,6,2,2] abeee9
encoder.stages.1.layers.0.dwconv.: bias f4[8] 9be772; weight f4[8,1,7,7] 958dcc
encoder.stages.1.layers.0.: layer_scale_parameter f4[8] 1ee30c
encoder.stages.1.layers.0.layernorm.: bias f4[8] 98a778; weight f4[8] 0f72bd
encoder.stages.1.layers.0.pwconv1.: bias f4[32] d3fa63; weight f4[32,8] feeed6
encoder.stages.1.layers.0.pwconv2.: bias f4[8] cff937; weight f4[8,32] 9d8239
encoder.stages.1.layers.1.dwconv.: bias f4[8] 5b76b1; weight f4[8,1,7,7] 26b49b
encoder.stages.1.layers.1.: layer_scale_parameter f4[8] ccd010
encoder.stages.1.layers.1.layernorm.: bias f4[8] 3f7cf6; weight f4[8] 1b2c0a
encoder.stages.1.layers.1.pwconv1.: bias f4[32] 6ed1a6; weight f4[32,8] d7a75b
encoder.stages.1.layers.1.pwconv2.: bias f4[8] 83537b; weight f4[8,32] a8e1f2
encoder.stages.2.downsampling_layer.0.: bias f4[8] 15f289; weight f4[8] 5a5e71
encoder.stages.2.downsampling_layer.1.: bias f4[10] 8d2113; weight f4[10,8,2,2] 2b6b04
encoder.stages.2.layers.0.dwconv.: bias f4[10] 71f4d5; weight f4[10,1,7,7] 816d7d
encoder.stages.2.layers.0.: layer_scale_parameter f4[10] f12199
encoder.stages.2.layers.0.layernorm.: bias f4[10] 937b29; weight f4[10] 00f09f
encoder.stages.2.layers.0.pwconv1.: bias f4[40] 82651d; weight f4[40,10] ae5096
encoder.stages.2.layers.0.pwconv2.: bias f4[10] 0a1255; weight f4[10,40] ef9c94
---
of: convnext-settings
embeddings.patch_embeddings.: weight f4[6,3,3,3] 2c3a34
layernorm.: bias f4[10] 7e0bd8; weight f4[10] 61bb87
---
of: convnext-unscaled
convnext.embeddings.patch_embeddings.: weight f4[6,2,4,4] 0c91b9
