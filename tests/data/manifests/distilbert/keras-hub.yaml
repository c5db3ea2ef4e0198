# Made by `make manifests FAMILY=distilbert`.
confirmed_by: keras-hub 0.32.0, keras 3.15.1
how: The library's class took the file, with exactly its own names and shapes, and computed what transformers
  computes from the source. h5py, which Keras loads with, read the tensors.
cases:
  distilbert: {head: base, back: 4392df}
  distilbert-masked-lm: {head: masked-lm, back: c52cd5, remedies: epsilon}
  distilbert-sequence-classification: {head: sequence-classification, back: 2452ce}
  distilbert-token-classification: {head: base, back: 9e4e9e}
  distilbert-question-answering: {head: base, back: 9e4e9e}
---
of: distilbert
layers/layer_normalization/vars/: 0 f4[12] 91c3dc; 1 f4[12] b54671
layers/token_and_position_embedding/position_embedding/vars/: 0 f4[32,12] 0924f9
layers/token_and_position_embedding/token_embedding/vars/: 0 f4[37,12] f8e32a
layers/transformer_encoder/_feedforward_intermediate_dense/vars/: 0 f4[12,20] c0ec12; 1 f4[20] 4b319f
layers/transformer_encoder/_feedforward_layer_norm/vars/: 0 f4[12] 75eb84; 1 f4[12] b098be
layers/transformer_encoder/_feedforward_output_dense/vars/: 0 f4[20,12] 917605; 1 f4[12] 0dac29
layers/transformer_encoder/_self_attention_layer/key_dense/vars/: 0 f4[12,3,4] c650bc; 1 f4[3,4] 70a580
layers/transformer_encoder/_self_attention_layer/output_dense/vars/: 0 f4[3,4,12] dae0e1; 1 f4[12] 333980
layers/transformer_encoder/_self_attention_layer/query_dense/vars/: 0 f4[12,3,4] 33db63; 1 f4[3,4] e34a08
layers/transformer_encoder/_self_attention_layer/value_dense/vars/: 0 f4[12,3,4] 490e08; 1 f4[3,4] 44f919
layers/transformer_encoder/_self_attention_layer_norm/vars/: 0 f4[12] 4e8977; 1 f4[12] 651b3c
layers/transformer_encoder_1/_feedforward_intermediate_dense/vars/: 0 f4[12,20] b8071d; 1 f4[20] f85c2d
layers/transformer_encoder_1/_feedforward_layer_norm/vars/: 0 f4[12] 1a38d3; 1 f4[12] a68ad4
layers/transformer_encoder_1/_feedforward_output_dense/vars/: 0 f4[20,12] f5913b; 1 f4[12] 482820
layers/transformer_encoder_1/_self_attention_layer/key_dense/vars/: 0 f4[12,3,4] fd132f; 1 f4[3,4] 29ff90
layers/transformer_encoder_1/_self_attention_layer/output_dense/vars/: 0 f4[3,4,12] 44804e; 1 f4[12] c29f20
layers/transformer_encoder_1/_self_attention_layer/query_dense/vars/: 0 f4[12,3,4] 5f8353; 1 f4[3,4] bd889b
layers/transformer_encoder_1/_self_attention_layer/value_dense/vars/: 0 f4[12,3,4] 26fb1a; 1 f4[3,4] 70e238
layers/transformer_encoder_1/_self_attention_layer_norm/vars/: 0 f4[12] 3591e1; 1 f4[12] 0e6a3f
---
of: distilbert-masked-lm
layers/masked_lm_head/_intermediate_dense/vars/: 0 f4[12,12] d03e99; 1 f4[12] 8abbe0
layers/masked_lm_head/_intermediate_layer_norm/vars/: 0 f4[12] a7da8d; 1 f4[12] 83a3d8
layers/masked_lm_head/vars/: 0 f4[37] 73dcf2
---
of: distilbert-masked-lm distilbert-sequence-classification
layers/distil_bert_backbone/layers/layer_normalization/vars/: 0 f4[12] b56f42; 1 f4[12] 637088
layers/distil_bert_backbone/layers/token_and_position_embedding/position_embedding/vars/: 0 f4[32,12] 6a0443
layers/distil_bert_backbone/layers/token_and_position_embedding/token_embedding/vars/: 0 f4[37,12] b6796f
layers/distil_bert_backbone/layers/transformer_encoder/_feedforward_intermediate_dense/vars/: 0 f4[12,20] a303c8; 1 f4[20] 439acc
layers/distil_bert_backbone/layers/transformer_encoder/_feedforward_layer_norm/vars/: 0 f4[12] f464d8; 1 f4[12] 7ecbb3
layers/distil_bert_backbone/layers/transformer_encoder/_feedforward_output_dense/vars/: 0 f4[20,12] ce2057; 1 f4[12] f5e194
layers/distil_bert_backbone/layers/transformer_encoder/_self_attention_layer/key_dense/vars/: 0 f4[12,3,4] 451c4e; 1 f4[3,4] ec0889
layers/distil_bert_backbone/layers/transformer_encoder/_self_attention_layer/output_dense/vars/: 0 f4[3,4,12] 05c090; 1 f4[12] a27c48
layers/distil_bert_backbone/layers/transformer_encoder/_self_attention_layer/query_dense/vars/: 0 f4[12,3,4] 63d12b; 1 f4[3,4] 95b545
layers/distil_bert_backbone/layers/transformer_encoder/_self_attention_layer/value_dense/vars/: 0 f4[12,3,4] 27b0ae; 1 f4[3,4] 7f894c
layers/distil_bert_backbone/layers/transformer_encoder/_self_attention_layer_norm/vars/: 0 f4[12] f81b89; 1 f4[12] d47c3e
layers/distil_bert_backbone/layers/transformer_encoder_1/_feedforward_intermediate_dense/vars/: 0 f4[12,20] 2e2705; 1 f4[20] f9fa03
layers/distil_bert_backbone/layers/transformer_encoder_1/_feedforward_layer_norm/vars/: 0 f4[12] 149fce; 1 f4[12] 35cc4a
layers/distil_bert_backbone/layers/transformer_encoder_1/_feedforward_output_dense/vars/: 0 f4[20,12] d7e47f; 1 f4[12] 6e9705
layers/distil_bert_backbone/layers/transformer_encoder_1/_self_attention_layer/key_dense/vars/: 0 f4[12,3,4] 844b9d; 1 f4[3,4] 94f0df
layers/distil_bert_backbone/layers/transformer_encoder_1/_self_attention_layer/output_dense/vars/: 0 f4[3,4,12] 88a02a; 1 f4[12] 4c93e0
layers/distil_bert_backbone/layers/transformer_encoder_1/_self_attention_layer/query_dense/vars/: 0 f4[12,3,4] 5942a6; 1 f4[3,4] f0adc0
layers/distil_bert_backbone/layers/transformer_encoder_1/_self_attention_layer/value_dense/vars/: 0 f4[12,3,4] e34a0d; 1 f4[3,4] c31203
layers/distil_bert_backbone/layers/transformer_encoder_1/_self_attention_layer_norm/vars/: 0 f4[12] 5963bd; 1 f4[12] fdb8d5
---
of: distilbert-sequence-classification
layers/dense/vars/: 0 f4[12,12] d983d1; 1 f4[12] 2486c7
layers/dense_1/vars/: 0 f4[12,3] 50526a; 1 f4[3] 3b149e
---
of: distilbert-token-classification distilbert-question-answering
layers/layer_normalization/vars/: 0 f4[12] b56f42; 1 f4[12] 637088
layers/token_and_position_embedding/position_embedding/vars/: 0 f4[32,12] 6a0443
layers/token_and_position_embedding/token_embedding/vars/: 0 f4[37,12] b6796f
layers/transformer_encoder/_feedforward_intermediate_dense/vars/: 0 f4[12,20] a303c8; 1 f4[20] 439acc
layers/transformer_encoder/_feedforward_layer_norm/vars/: 0 f4[12] f464d8; 1 f4[12] 7ecbb3
layers/transformer_encoder/_feedforward_output_dense/vars/: 0 f4[20,12] ce2057; 1 f4[12] f5e194
layers/transformer_encoder/_self_attention_layer/key_dense/vars/: 0 f4[12,3,4] 451c4e; 1 f4[3,4] ec0889
layers/transformer_encoder/_self_attention_layer/output_dense/vars/: 0 f4[3,4,12] 05c090; 1 f4[12] a27c48
layers/transformer_encoder/_self_attention_layer/query_dense/vars/: 0 f4[12,3,4] 63d12b; 1 f4[3,4] 95b545
layers/transformer_encoder/_self_attention_layer/value_dense/vars/: 0 f4[12,3,4] 27b0ae; 1 f4[3,4] 7f894c
layers/transformer_encoder/_self_attention_layer_norm/vars/: 0 f4[12] f81b89; 1 f4[12] d47c3e
layers/transformer_encoder_1/_feedforward_intermediate_dense/vars/: 0 f4[12,20] 2e2705; 1 f4[20] f9fa03
layers/transformer_encoder_1/_feedforward_layer_norm/vars/: 0 f4[12] 149fce; 1 f4[12] 35cc4a
layers/transformer_encoder_1/_feedforward_output_dense/vars/: 0 f4[20,12] d7e47f; 1 f4[12] 6e9705
layers/transformer_encoder_1/_self_attention_layer/key_dense/vars/: 0 f4[12,3,4] 844b9d; 1 f4[3,4] 94f0df
layers/transformer_encoder_1/_self_attention_layer/output_dense/vars/: 0 f4[3,4,12] 88a02a; 1 f4[12] 4c93e0
layers/transformer_encoder_1/_self_attention_layer/query_dense/vars/: 0 f4[12,3,4] 5942a6; 1 f4[3,4] f0adc0
layers/transformer_encoder_1/_self_attention_layer/value_dense/vars/: 0 f4[12,3,4] e34a0d; 1 f4[3,4] c31203
layers/transformer_encoder_1/_self_attention_layer_norm/vars/: 0 f4[12] 5963bd; 1 f4[12] fdb8d5
