# Made by `make manifests FAMILY=bert`.
confirmed_by: keras-hub 0.32.0, keras 3.15.1
how: The library's class took the file, with exactly its own names and shapes, and computed what transformers
  computes from the source. h5py, which Keras loads with, read the tensors.
cases:
  bert: {head: base, back: dd1952, remedies: tanh_gelu}
  bert-masked-lm: {head: masked-lm, back: 8f381d, remedies: epsilon tanh_gelu}
  bert-pre-training: {head: masked-lm, back: 8f381d, remedies: epsilon tanh_gelu}
  bert-sequence-classification: {head: sequence-classification, back: 9478fa, remedies: tanh_gelu}
  bert-token-classification: {head: base, back: a5608b, remedies: tanh_gelu}
  bert-question-answering: {head: base, back: a5608b, remedies: tanh_gelu}
  bert-settings: {head: masked-lm, back: 69bb4b, remedies: epsilon tanh_gelu}
  bert-epsilon: {head: base, back: dd1952, remedies: epsilon tanh_gelu}
---
of: bert bert-epsilon
layers/dense/vars/: 0 f4[12,12] 955f44; 1 f4[12] bad3f2
layers/embedding/vars/: 0 f4[2,12] a2fc05
layers/layer_normalization/vars/: 0 f4[12] 91c3dc; 1 f4[12] b54671
layers/position_embedding/vars/: 0 f4[32,12] 0924f9
layers/reversible_embedding/vars/: 0 f4[37,12] f8e32a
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
of: bert-masked-lm bert-pre-training bert-sequence-classification
layers/bert_backbone/layers/embedding/vars/: 0 f4[2,12] a83695
---
of: bert-masked-lm bert-pre-training bert-sequence-classification bert-settings
layers/bert_backbone/layers/layer_normalization/vars/: 0 f4[12] 04bbd7; 1 f4[12] 365bf1
layers/bert_backbone/layers/position_embedding/vars/: 0 f4[32,12] facc86
layers/bert_backbone/layers/reversible_embedding/vars/: 0 f4[37,12] 11d4f5
layers/bert_backbone/layers/transformer_encoder/_feedforward_intermediate_dense/vars/: 0 f4[12,20] dc4417; 1 f4[20] 446a4f
layers/bert_backbone/layers/transformer_encoder/_feedforward_layer_norm/vars/: 0 f4[12] 27e09b; 1 f4[12] 2c0c3a
layers/bert_backbone/layers/transformer_encoder/_feedforward_output_dense/vars/: 0 f4[20,12] 3a7cc0; 1 f4[12] 63a603
layers/bert_backbone/layers/transformer_encoder/_self_attention_layer/key_dense/vars/: 0 f4[12,3,4] 4b9f3d; 1 f4[3,4] 3f600e
layers/bert_backbone/layers/transformer_encoder/_self_attention_layer/output_dense/vars/: 0 f4[3,4,12] a28618; 1 f4[12] 4940c4
layers/bert_backbone/layers/transformer_encoder/_self_attention_layer/query_dense/vars/: 0 f4[12,3,4] 3517b7; 1 f4[3,4] 27e293
layers/bert_backbone/layers/transformer_encoder/_self_attention_layer/value_dense/vars/: 0 f4[12,3,4] 26d4ac; 1 f4[3,4] fdde36
layers/bert_backbone/layers/transformer_encoder/_self_attention_layer_norm/vars/: 0 f4[12] e9b923; 1 f4[12] a2c7db
layers/bert_backbone/layers/transformer_encoder_1/_feedforward_intermediate_dense/vars/: 0 f4[12,20] 431b3f; 1 f4[20] df32f1
layers/bert_backbone/layers/transformer_encoder_1/_feedforward_layer_norm/vars/: 0 f4[12] d6fc3f; 1 f4[12] 428181
layers/bert_backbone/layers/transformer_encoder_1/_feedforward_output_dense/vars/: 0 f4[20,12] dca528; 1 f4[12] 0094ca
layers/bert_backbone/layers/transformer_encoder_1/_self_attention_layer/key_dense/vars/: 0 f4[12,3,4] 6e55e6; 1 f4[3,4] 887ecf
layers/bert_backbone/layers/transformer_encoder_1/_self_attention_layer/output_dense/vars/: 0 f4[3,4,12] fac5b8; 1 f4[12] db9d06
layers/bert_backbone/layers/transformer_encoder_1/_self_attention_layer/query_dense/vars/: 0 f4[12,3,4] 990618; 1 f4[3,4] 1e2c0b
layers/bert_backbone/layers/transformer_encoder_1/_self_attention_layer/value_dense/vars/: 0 f4[12,3,4] fb870c; 1 f4[3,4] 5ff614
layers/bert_backbone/layers/transformer_encoder_1/_self_attention_layer_norm/vars/: 0 f4[12] 3893b3; 1 f4[12] f9fa64
---
of: bert-masked-lm bert-pre-training bert-settings
layers/masked_lm_head/_intermediate_dense/vars/: 0 f4[12,12] d60572; 1 f4[12] bdc0a6
layers/masked_lm_head/_intermediate_layer_norm/vars/: 0 f4[12] 851984; 1 f4[12] 7233cd
layers/masked_lm_head/vars/: 0 f4[37] 50031c
---
of: bert-masked-lm bert-settings
layers/bert_backbone/layers/dense/vars/: 0 f4[12,12] 1a0295; 1 f4[12] 17b076
---
of: bert-pre-training bert-sequence-classification
layers/bert_backbone/layers/dense/vars/: 0 f4[12,12] 15c628; 1 f4[12] f36e62
---
of: bert-sequence-classification
layers/dense/vars/: 0 f4[12,3] 50526a; 1 f4[3] 3b149e
---
of: bert-settings
layers/bert_backbone/layers/embedding/vars/: 0 f4[3,12] 1467aa
---
of: bert-token-classification bert-question-answering
layers/dense/vars/: 0 f4[12,12] 1a0295; 1 f4[12] 17b076
layers/embedding/vars/: 0 f4[2,12] a83695
layers/layer_normalization/vars/: 0 f4[12] 04bbd7; 1 f4[12] 365bf1
layers/position_embedding/vars/: 0 f4[32,12] facc86
layers/reversible_embedding/vars/: 0 f4[37,12] 11d4f5
layers/transformer_encoder/_feedforward_intermediate_dense/vars/: 0 f4[12,20] dc4417; 1 f4[20] 446a4f
layers/transformer_encoder/_feedforward_layer_norm/vars/: 0 f4[12] 27e09b; 1 f4[12] 2c0c3a
layers/transformer_encoder/_feedforward_output_dense/vars/: 0 f4[20,12] 3a7cc0; 1 f4[12] 63a603
layers/transformer_encoder/_self_attention_layer/key_dense/vars/: 0 f4[12,3,4] 4b9f3d; 1 f4[3,4] 3f600e
layers/transformer_encoder/_self_attention_layer/output_dense/vars/: 0 f4[3,4,12] a28618; 1 f4[12] 4940c4
layers/transformer_encoder/_self_attention_layer/query_dense/vars/: 0 f4[12,3,4] 3517b7; 1 f4[3,4] 27e293
layers/transformer_encoder/_self_attention_layer/value_dense/vars/: 0 f4[12,3,4] 26d4ac; 1 f4[3,4] fdde36
layers/transformer_encoder/_self_attention_layer_norm/vars/: 0 f4[12] e9b923; 1 f4[12] a2c7db
layers/transformer_encoder_1/_feedforward_intermediate_dense/vars/: 0 f4[12,20] 431b3f; 1 f4[20] df32f1
layers/transformer_encoder_1/_feedforward_layer_norm/vars/: 0 f4[12] d6fc3f; 1 f4[12] 428181
layers/transformer_encoder_1/_feedforward_output_dense/vars/: 0 f4[20,12] dca528; 1 f4[12] 0094ca
layers/transformer_encoder_1/_self_attention_layer/key_dense/vars/: 0 f4[12,3,4] 6e55e6; 1 f4[3,4] 887ecf
layers/transformer_encoder_1/_self_attention_layer/output_dense/vars/: 0 f4[3,4,12] fac5b8; 1 f4[12] db9d06
layers/transformer_encoder_1/_self_attention_layer/query_dense/vars/: 0 f4[12,3,4] 990618; 1 f4[3,4] 1e2c0b
layers/transformer_encoder_1/_self_attention_layer/value_dense/vars/: 0 f4[12,3,4] fb870c; 1 f4[3,4] 5ff614
layers/transformer_encoder_1/_self_attention_layer_norm/vars/: 0 f4[12] 3893b3; 1 f4[12] f9fa64
