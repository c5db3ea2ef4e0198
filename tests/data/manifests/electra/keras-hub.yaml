# Made by `make manifests FAMILY=electra`.
confirmed_by: keras-hub 0.32.0, keras 3.15.1
how: The library's class took the file, with exactly its own names and shapes, and computed what transformers
  computes from the source. h5py, which Keras loads with, read the tensors.
cases:
  electra: {head: base, back: c62fd3, remedies: tanh_gelu}
  electra-masked-lm: {head: base, back: 2b816c, remedies: tanh_gelu}
  electra-pre-training: {head: base, back: 2b816c, remedies: tanh_gelu}
  electra-sequence-classification: {head: base, back: 2b816c, remedies: tanh_gelu}
  electra-token-classification: {head: base, back: 2b816c, remedies: tanh_gelu}
  electra-question-answering: {head: base, back: 2b816c, remedies: tanh_gelu}
  electra-unprojected: {head: base, back: d1e820, remedies: epsilon tanh_gelu}
---
of: electra
layers/dense/vars/: 0 f4[8,12] ad6a75; 1 f4[12] 11c8f6
layers/embedding/vars/: 0 f4[2,8] e8e616
layers/layer_normalization/vars/: 0 f4[8] 6e930b; 1 f4[8] 66fe5c
layers/position_embedding/vars/: 0 f4[32,8] a6beab
layers/reversible_embedding/vars/: 0 f4[37,8] e03d2f
---
of: electra electra-masked-lm electra-pre-training electra-sequence-classification electra-token-classification electra-question-answering
layers/dense_1/vars/: 0 f4[12,12] 1a0295; 1 f4[12] 17b076
---
of: electra electra-unprojected
layers/transformer_encoder/_feedforward_intermediate_dense/vars/: 0 f4[12,20] 1dde3f; 1 f4[20] e00fa4
layers/transformer_encoder/_feedforward_layer_norm/vars/: 0 f4[12] 77e7fc; 1 f4[12] b26905
layers/transformer_encoder/_feedforward_output_dense/vars/: 0 f4[20,12] 5a6832; 1 f4[12] 9520f1
layers/transformer_encoder/_self_attention_layer/key_dense/vars/: 0 f4[12,3,4] 298a3c; 1 f4[3,4] 4e7e38
layers/transformer_encoder/_self_attention_layer/output_dense/vars/: 0 f4[3,4,12] 765788; 1 f4[12] 359aae
layers/transformer_encoder/_self_attention_layer/query_dense/vars/: 0 f4[12,3,4] f14726; 1 f4[3,4] 0fc549
layers/transformer_encoder/_self_attention_layer/value_dense/vars/: 0 f4[12,3,4] 0912df; 1 f4[3,4] d67147
layers/transformer_encoder/_self_attention_layer_norm/vars/: 0 f4[12] 13cfd9; 1 f4[12] acc9bf
layers/transformer_encoder_1/_feedforward_intermediate_dense/vars/: 0 f4[12,20] fd3f8e; 1 f4[20] bab5ea
layers/transformer_encoder_1/_feedforward_layer_norm/vars/: 0 f4[12] 89bb4a; 1 f4[12] eceb6e
layers/transformer_encoder_1/_feedforward_output_dense/vars/: 0 f4[20,12] 2242a1; 1 f4[12] 6703f6
layers/transformer_encoder_1/_self_attention_layer/key_dense/vars/: 0 f4[12,3,4] 31bcc5; 1 f4[3,4] 8fe619
layers/transformer_encoder_1/_self_attention_layer/output_dense/vars/: 0 f4[3,4,12] 273050; 1 f4[12] 7a4ecd
layers/transformer_encoder_1/_self_attention_layer/query_dense/vars/: 0 f4[12,3,4] 889649; 1 f4[3,4] fba832
layers/transformer_encoder_1/_self_attention_layer/value_dense/vars/: 0 f4[12,3,4] def0a4; 1 f4[3,4] 779fc2
layers/transformer_encoder_1/_self_attention_layer_norm/vars/: 0 f4[12] 1fcbcc; 1 f4[12] 0828b9
---
of: electra-masked-lm electra-pre-training electra-sequence-classification electra-token-classification electra-question-answering
layers/dense/vars/: 0 f4[8,12] 1cdc09; 1 f4[12] c69b17
layers/embedding/vars/: 0 f4[2,8] 615a43
layers/layer_normalization/vars/: 0 f4[8] 5781eb; 1 f4[8] b13ec3
layers/position_embedding/vars/: 0 f4[32,8] 918630
layers/reversible_embedding/vars/: 0 f4[37,8] de630f
layers/transformer_encoder/_feedforward_intermediate_dense/vars/: 0 f4[12,20] 3d3c0a; 1 f4[20] 60927e
layers/transformer_encoder/_feedforward_layer_norm/vars/: 0 f4[12] 8c527c; 1 f4[12] b301f1
layers/transformer_encoder/_feedforward_output_dense/vars/: 0 f4[20,12] 516f37; 1 f4[12] 9c8b61
layers/transformer_encoder/_self_attention_layer/key_dense/vars/: 0 f4[12,3,4] d1081c; 1 f4[3,4] d87daa
layers/transformer_encoder/_self_attention_layer/output_dense/vars/: 0 f4[3,4,12] dc358d; 1 f4[12] 968c26
layers/transformer_encoder/_self_attention_layer/query_dense/vars/: 0 f4[12,3,4] 5351cf; 1 f4[3,4] e684bc
layers/transformer_encoder/_self_attention_layer/value_dense/vars/: 0 f4[12,3,4] 3ee0de; 1 f4[3,4] d0508d
layers/transformer_encoder/_self_attention_layer_norm/vars/: 0 f4[12] a9c308; 1 f4[12] f33202
layers/transformer_encoder_1/_feedforward_intermediate_dense/vars/: 0 f4[12,20] a60905; 1 f4[20] d83a9e
layers/transformer_encoder_1/_feedforward_layer_norm/vars/: 0 f4[12] 1ad658; 1 f4[12] 793180
layers/transformer_encoder_1/_feedforward_output_dense/vars/: 0 f4[20,12] 8d11bd; 1 f4[12] e1e972
layers/transformer_encoder_1/_self_attention_layer/key_dense/vars/: 0 f4[12,3,4] 225e52; 1 f4[3,4] cbddcc
layers/transformer_encoder_1/_self_attention_layer/output_dense/vars/: 0 f4[3,4,12] 71f362; 1 f4[12] e4296a
layers/transformer_encoder_1/_self_attention_layer/query_dense/vars/: 0 f4[12,3,4] c0d7be; 1 f4[3,4] cbde2a
layers/transformer_encoder_1/_self_attention_layer/value_dense/vars/: 0 f4[12,3,4] 81c6c4; 1 f4[3,4] 6c4071
layers/transformer_encoder_1/_self_attention_layer_norm/vars/: 0 f4[12] cc2060; 1 f4[12] 6d0032
---
of: electra-unprojected
layers/dense/vars/: 0 f4[12,12] 1a0295; 1 f4[12] 17b076
layers/embedding/vars/: 0 f4[2,12] a2fc05
layers/layer_normalization/vars/: 0 f4[12] 91c3dc; 1 f4[12] b54671
layers/position_embedding/vars/: 0 f4[32,12] 0924f9
layers/reversible_embedding/vars/: 0 f4[37,12] f8e32a
