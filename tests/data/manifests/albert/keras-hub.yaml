# Made by `make manifests FAMILY=albert`.
confirmed_by: keras-hub 0.32.0, keras 3.15.1
how: The library's class took the file, with exactly its own names and shapes, and computed what transformers
  computes from the source. h5py, which Keras loads with, read the tensors.
cases:
  albert: {head: base, back: 2ebe04}
  albert-masked-lm: {head: masked-lm, back: a887e3, remedies: epsilon}
  albert-pre-training: {head: masked-lm, back: a887e3, remedies: epsilon}
  albert-sequence-classification: {head: sequence-classification, back: 1a28f3}
  albert-token-classification: {head: base, back: e7b08d}
  albert-question-answering: {head: base, back: e7b08d}
  albert-groups: {head: masked-lm, back: e3f09e, remedies: epsilon tanh_gelu}
---
of: albert
layers/dense/vars/: 0 f4[8,12] 30cbcc; 1 f4[12] 707af9
layers/dense_1/vars/: 0 f4[12,12] 0ca007; 1 f4[12] 8a7bdb
layers/embedding/vars/: 0 f4[2,8] e8e616
layers/layer_normalization/vars/: 0 f4[8] 6e930b; 1 f4[8] 66fe5c
layers/position_embedding/vars/: 0 f4[32,8] a6beab
layers/reversible_embedding/vars/: 0 f4[37,8] e03d2f
layers/transformer_encoder/_feedforward_intermediate_dense/vars/: 0 f4[12,20] b530d8; 1 f4[20] 9d15b3
layers/transformer_encoder/_feedforward_layer_norm/vars/: 0 f4[12] 4eb1ab; 1 f4[12] 949548
layers/transformer_encoder/_feedforward_output_dense/vars/: 0 f4[20,12] f695ad; 1 f4[12] db4d70
layers/transformer_encoder/_self_attention_layer/key_dense/vars/: 0 f4[12,3,4] 2ae863; 1 f4[3,4] 7dee63
layers/transformer_encoder/_self_attention_layer/output_dense/vars/: 0 f4[3,4,12] 4358df; 1 f4[12] df7b1b
layers/transformer_encoder/_self_attention_layer/query_dense/vars/: 0 f4[12,3,4] 528d17; 1 f4[3,4] 00d195
layers/transformer_encoder/_self_attention_layer/value_dense/vars/: 0 f4[12,3,4] fc9904; 1 f4[3,4] 90590f
layers/transformer_encoder/_self_attention_layer_norm/vars/: 0 f4[12] 86ff5a; 1 f4[12] 8b3d18
---
of: albert-groups
layers/albert_backbone/layers/transformer_encoder_1/_feedforward_intermediate_dense/vars/: 0 f4[12,20] 7f71b4; 1 f4[20] de643f
layers/albert_backbone/layers/transformer_encoder_1/_feedforward_layer_norm/vars/: 0 f4[12] 280742; 1 f4[12] dbf2ce
layers/albert_backbone/layers/transformer_encoder_1/_feedforward_output_dense/vars/: 0 f4[20,12] 6e1d9d; 1 f4[12] ac5f20
layers/albert_backbone/layers/transformer_encoder_1/_self_attention_layer/key_dense/vars/: 0 f4[12,3,4] 4cbeff; 1 f4[3,4] 91168d
layers/albert_backbone/layers/transformer_encoder_1/_self_attention_layer/output_dense/vars/: 0 f4[3,4,12] 81cf7c; 1 f4[12] 177208
layers/albert_backbone/layers/transformer_encoder_1/_self_attention_layer/query_dense/vars/: 0 f4[12,3,4] 178e37; 1 f4[3,4] fb14ce
layers/albert_backbone/layers/transformer_encoder_1/_self_attention_layer/value_dense/vars/: 0 f4[12,3,4] efdc9a; 1 f4[3,4] b79ead
layers/albert_backbone/layers/transformer_encoder_1/_self_attention_layer_norm/vars/: 0 f4[12] d4c8fc; 1 f4[12] 685b70
layers/albert_backbone/layers/transformer_encoder_2/_feedforward_intermediate_dense/vars/: 0 f4[12,20] 177ef1; 1 f4[20] ca5343
layers/albert_backbone/layers/transformer_encoder_2/_feedforward_layer_norm/vars/: 0 f4[12] 75f308; 1 f4[12] 2e41f3
layers/albert_backbone/layers/transformer_encoder_2/_feedforward_output_dense/vars/: 0 f4[20,12] 39239f; 1 f4[12] 776b79
layers/albert_backbone/layers/transformer_encoder_2/_self_attention_layer/key_dense/vars/: 0 f4[12,3,4] fb6f5e; 1 f4[3,4] 9a8b6b
layers/albert_backbone/layers/transformer_encoder_2/_self_attention_layer/output_dense/vars/: 0 f4[3,4,12] 621195; 1 f4[12] 4ad0ca
layers/albert_backbone/layers/transformer_encoder_2/_self_attention_layer/query_dense/vars/: 0 f4[12,3,4] d6bf42; 1 f4[3,4] 03afe4
layers/albert_backbone/layers/transformer_encoder_2/_self_attention_layer/value_dense/vars/: 0 f4[12,3,4] 1f01e1; 1 f4[3,4] ae6ea9
layers/albert_backbone/layers/transformer_encoder_2/_self_attention_layer_norm/vars/: 0 f4[12] ca0199; 1 f4[12] 141dcd
layers/albert_backbone/layers/transformer_encoder_3/_feedforward_intermediate_dense/vars/: 0 f4[12,20] 075860; 1 f4[20] 503656
layers/albert_backbone/layers/transformer_encoder_3/_feedforward_layer_norm/vars/: 0 f4[12] b78b76; 1 f4[12] fc11d7
layers/albert_backbone/layers/transformer_encoder_3/_feedforward_output_dense/vars/: 0 f4[20,12] 43afb9; 1 f4[12] b5ef85
layers/albert_backbone/layers/transformer_encoder_3/_self_attention_layer/key_dense/vars/: 0 f4[12,3,4] db052a; 1 f4[3,4] 348eec
layers/albert_backbone/layers/transformer_encoder_3/_self_attention_layer/output_dense/vars/: 0 f4[3,4,12] 091336; 1 f4[12] fec371
layers/albert_backbone/layers/transformer_encoder_3/_self_attention_layer/query_dense/vars/: 0 f4[12,3,4] ba8646; 1 f4[3,4] 3b155b
layers/albert_backbone/layers/transformer_encoder_3/_self_attention_layer/value_dense/vars/: 0 f4[12,3,4] 574a12; 1 f4[3,4] ed0e4c
layers/albert_backbone/layers/transformer_encoder_3/_self_attention_layer_norm/vars/: 0 f4[12] 3cd69a; 1 f4[12] 0cb7cb
---
of: albert-masked-lm
layers/albert_backbone/layers/dense_1/vars/: 0 f4[12,12] 1a0295; 1 f4[12] 17b076
---
of: albert-masked-lm albert-pre-training albert-groups
layers/masked_lm_head/_intermediate_dense/vars/: 0 f4[12,8] 527aa8; 1 f4[8] 9e42ac
layers/masked_lm_head/_intermediate_layer_norm/vars/: 0 f4[8] 08546b; 1 f4[8] d41a99
layers/masked_lm_head/vars/: 0 f4[37] a025f4
---
of: albert-masked-lm albert-pre-training albert-sequence-classification albert-groups
layers/albert_backbone/layers/dense/vars/: 0 f4[8,12] 7d3789; 1 f4[12] 21d45d
layers/albert_backbone/layers/embedding/vars/: 0 f4[2,8] 92fb86
layers/albert_backbone/layers/layer_normalization/vars/: 0 f4[8] 5ba40f; 1 f4[8] 0d6800
layers/albert_backbone/layers/position_embedding/vars/: 0 f4[32,8] 56c31f
layers/albert_backbone/layers/reversible_embedding/vars/: 0 f4[37,8] 2c3c28
layers/albert_backbone/layers/transformer_encoder/_feedforward_intermediate_dense/vars/: 0 f4[12,20] 918368; 1 f4[20] e27caa
layers/albert_backbone/layers/transformer_encoder/_feedforward_layer_norm/vars/: 0 f4[12] 639adb; 1 f4[12] 1a6562
layers/albert_backbone/layers/transformer_encoder/_feedforward_output_dense/vars/: 0 f4[20,12] ce15da; 1 f4[12] 039d65
layers/albert_backbone/layers/transformer_encoder/_self_attention_layer/key_dense/vars/: 0 f4[12,3,4] 82d2e5; 1 f4[3,4] 4e94be
layers/albert_backbone/layers/transformer_encoder/_self_attention_layer/output_dense/vars/: 0 f4[3,4,12] 9e8fe1; 1 f4[12] 4ebbd2
layers/albert_backbone/layers/transformer_encoder/_self_attention_layer/query_dense/vars/: 0 f4[12,3,4] 71c0e8; 1 f4[3,4] 0f49cc
layers/albert_backbone/layers/transformer_encoder/_self_attention_layer/value_dense/vars/: 0 f4[12,3,4] 0f2032; 1 f4[3,4] d07a57
layers/albert_backbone/layers/transformer_encoder/_self_attention_layer_norm/vars/: 0 f4[12] 1046e3; 1 f4[12] dc12bb
---
of: albert-pre-training albert-sequence-classification albert-groups
layers/albert_backbone/layers/dense_1/vars/: 0 f4[12,12] 82ca19; 1 f4[12] 14f370
---
of: albert-sequence-classification
layers/dense/vars/: 0 f4[12,3] 50526a; 1 f4[3] 3b149e
---
of: albert-token-classification albert-question-answering
layers/dense/vars/: 0 f4[8,12] 7d3789; 1 f4[12] 21d45d
layers/dense_1/vars/: 0 f4[12,12] 1a0295; 1 f4[12] 17b076
layers/embedding/vars/: 0 f4[2,8] 92fb86
layers/layer_normalization/vars/: 0 f4[8] 5ba40f; 1 f4[8] 0d6800
layers/position_embedding/vars/: 0 f4[32,8] 56c31f
layers/reversible_embedding/vars/: 0 f4[37,8] 2c3c28
layers/transformer_encoder/_feedforward_intermediate_dense/vars/: 0 f4[12,20] 918368; 1 f4[20] e27caa
layers/transformer_encoder/_feedforward_layer_norm/vars/: 0 f4[12] 639adb; 1 f4[12] 1a6562
layers/transformer_encoder/_feedforward_output_dense/vars/: 0 f4[20,12] ce15da; 1 f4[12] 039d65
layers/transformer_encoder/_self_attention_layer/key_dense/vars/: 0 f4[12,3,4] 82d2e5; 1 f4[3,4] 4e94be
layers/transformer_encoder/_self_attention_layer/output_dense/vars/: 0 f4[3,4,12] 9e8fe1; 1 f4[12] 4ebbd2
layers/transformer_encoder/_self_attention_layer/query_dense/vars/: 0 f4[12,3,4] 71c0e8; 1 f4[3,4] 0f49cc
layers/transformer_encoder/_self_attention_layer/value_dense/vars/: 0 f4[12,3,4] 0f2032; 1 f4[3,4] d07a57
layers/transformer_encoder/_self_attention_layer_norm/vars/: 0 f4[12] 1046e3; 1 f4[12] dc12bb
