# Made by `make manifests FAMILY=roberta`.
confirmed_by: keras-hub 0.32.0, keras 3.15.1
how: The library's class took the file, with exactly its own names and shapes, and computed what transformers
  computes from the source. h5py, which Keras loads with, read the tensors.
cases:
  roberta: {head: base, back: e06d3b}
  roberta-masked-lm: {head: masked-lm, back: e74ff9, remedies: epsilon}
  roberta-sequence-classification: {head: sequence-classification, back: c3843c, remedies: epsilon}
  roberta-token-classification: {head: base, back: 0323af, remedies: epsilon}
  roberta-question-answering: {head: base, back: 0323af, remedies: epsilon}
  roberta-settings: {head: masked-lm, back: d48df8, remedies: epsilon}
---
of: roberta
layers/layer_normalization/vars/: 0 f4[12] 91c3dc; 1 f4[12] b54671
layers/token_and_position_embedding/position_embedding/vars/: 0 f4[32,12] 5d78bf
layers/token_and_position_embedding/token_embedding/vars/: 0 f4[37,12] f8e32a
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
of: roberta-masked-lm roberta-sequence-classification
layers/roberta_backbone/layers/token_and_position_embedding/position_embedding/vars/: 0 f4[32,12] 56354f
---
of: roberta-masked-lm roberta-sequence-classification roberta-settings
layers/roberta_backbone/layers/layer_normalization/vars/: 0 f4[12] 221312; 1 f4[12] aa0f6c
layers/roberta_backbone/layers/token_and_position_embedding/token_embedding/vars/: 0 f4[37,12] c379b3
layers/roberta_backbone/layers/transformer_encoder/_feedforward_intermediate_dense/vars/: 0 f4[12,20] c9ad24; 1 f4[20] 1d3d74
layers/roberta_backbone/layers/transformer_encoder/_feedforward_layer_norm/vars/: 0 f4[12] e9666c; 1 f4[12] ff5930
layers/roberta_backbone/layers/transformer_encoder/_feedforward_output_dense/vars/: 0 f4[20,12] 502c43; 1 f4[12] 01b2dd
layers/roberta_backbone/layers/transformer_encoder/_self_attention_layer/key_dense/vars/: 0 f4[12,3,4] 8509ff; 1 f4[3,4] 4d98da
layers/roberta_backbone/layers/transformer_encoder/_self_attention_layer/output_dense/vars/: 0 f4[3,4,12] 1c6779; 1 f4[12] 3d9dbb
layers/roberta_backbone/layers/transformer_encoder/_self_attention_layer/query_dense/vars/: 0 f4[12,3,4] 091c6d; 1 f4[3,4] 541cb9
layers/roberta_backbone/layers/transformer_encoder/_self_attention_layer/value_dense/vars/: 0 f4[12,3,4] 9ba3f6; 1 f4[3,4] c898ce
layers/roberta_backbone/layers/transformer_encoder/_self_attention_layer_norm/vars/: 0 f4[12] 868594; 1 f4[12] ea16d7
layers/roberta_backbone/layers/transformer_encoder_1/_feedforward_intermediate_dense/vars/: 0 f4[12,20] 354b80; 1 f4[20] 5e4f9d
layers/roberta_backbone/layers/transformer_encoder_1/_feedforward_layer_norm/vars/: 0 f4[12] 9b9360; 1 f4[12] 0f116f
layers/roberta_backbone/layers/transformer_encoder_1/_feedforward_output_dense/vars/: 0 f4[20,12] d39321; 1 f4[12] 1ecfa4
layers/roberta_backbone/layers/transformer_encoder_1/_self_attention_layer/key_dense/vars/: 0 f4[12,3,4] 3cf10f; 1 f4[3,4] 05694c
layers/roberta_backbone/layers/transformer_encoder_1/_self_attention_layer/output_dense/vars/: 0 f4[3,4,12] 442075; 1 f4[12] 8029f5
layers/roberta_backbone/layers/transformer_encoder_1/_self_attention_layer/query_dense/vars/: 0 f4[12,3,4] a1175d; 1 f4[3,4] e8ff91
layers/roberta_backbone/layers/transformer_encoder_1/_self_attention_layer/value_dense/vars/: 0 f4[12,3,4] 5373cc; 1 f4[3,4] 853846
layers/roberta_backbone/layers/transformer_encoder_1/_self_attention_layer_norm/vars/: 0 f4[12] 32d5c7; 1 f4[12] 16c478
---
of: roberta-masked-lm roberta-settings
layers/masked_lm_head/_intermediate_dense/vars/: 0 f4[12,12] 7eb1b5; 1 f4[12] cc87d5
layers/masked_lm_head/_intermediate_layer_norm/vars/: 0 f4[12] 815fdb; 1 f4[12] bd3ad5
layers/masked_lm_head/vars/: 0 f4[37] 367232
---
of: roberta-sequence-classification
layers/dense/vars/: 0 f4[12,12] 6c210d; 1 f4[12] ee00e8
layers/dense_1/vars/: 0 f4[12,3] fe4558; 1 f4[3] 950f4f
---
of: roberta-settings
layers/roberta_backbone/layers/token_and_position_embedding/position_embedding/vars/: 0 f4[33,12] 77333e
---
of: roberta-token-classification roberta-question-answering
layers/layer_normalization/vars/: 0 f4[12] 221312; 1 f4[12] aa0f6c
layers/token_and_position_embedding/position_embedding/vars/: 0 f4[32,12] 56354f
layers/token_and_position_embedding/token_embedding/vars/: 0 f4[37,12] c379b3
layers/transformer_encoder/_feedforward_intermediate_dense/vars/: 0 f4[12,20] c9ad24; 1 f4[20] 1d3d74
layers/transformer_encoder/_feedforward_layer_norm/vars/: 0 f4[12] e9666c; 1 f4[12] ff5930
layers/transformer_encoder/_feedforward_output_dense/vars/: 0 f4[20,12] 502c43; 1 f4[12] 01b2dd
layers/transformer_encoder/_self_attention_layer/key_dense/vars/: 0 f4[12,3,4] 8509ff; 1 f4[3,4] 4d98da
layers/transformer_encoder/_self_attention_layer/output_dense/vars/: 0 f4[3,4,12] 1c6779; 1 f4[12] 3d9dbb
layers/transformer_encoder/_self_attention_layer/query_dense/vars/: 0 f4[12,3,4] 091c6d; 1 f4[3,4] 541cb9
layers/transformer_encoder/_self_attention_layer/value_dense/vars/: 0 f4[12,3,4] 9ba3f6; 1 f4[3,4] c898ce
layers/transformer_encoder/_self_attention_layer_norm/vars/: 0 f4[12] 868594; 1 f4[12] ea16d7
layers/transformer_encoder_1/_feedforward_intermediate_dense/vars/: 0 f4[12,20] 354b80; 1 f4[20] 5e4f9d
layers/transformer_encoder_1/_feedforward_layer_norm/vars/: 0 f4[12] 9b9360; 1 f4[12] 0f116f
layers/transformer_encoder_1/_feedforward_output_dense/vars/: 0 f4[20,12] d39321; 1 f4[12] 1ecfa4
layers/transformer_encoder_1/_self_attention_layer/key_dense/vars/: 0 f4[12,3,4] 3cf10f; 1 f4[3,4] 05694c
layers/transformer_encoder_1/_self_attention_layer/output_dense/vars/: 0 f4[3,4,12] 442075; 1 f4[12] 8029f5
layers/transformer_encoder_1/_self_attention_layer/query_dense/vars/: 0 f4[12,3,4] a1175d; 1 f4[3,4] e8ff91
layers/transformer_encoder_1/_self_attention_layer/value_dense/vars/: 0 f4[12,3,4] 5373cc; 1 f4[3,4] 853846
layers/transformer_encoder_1/_self_attention_layer_norm/vars/: 0 f4[12] 32d5c7; 1 f4[12] 16c478
