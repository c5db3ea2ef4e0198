# Made by `make manifests FAMILY=bart`.
confirmed_by: keras-hub 0.32.0, keras 3.15.1
how: The library's class took the file, with exactly its own names and shapes, and computed what transformers
  computes from the source. h5py, which Keras loads with, read the tensors.
cases:
  bart: {head: seq2seq-lm, back: 50e99d}
  bart-sequence-classification: {head: base, back: ed8cac}
---
of: bart bart-sequence-classification
layers/layer_normalization/vars/: 0 f4[12] 9c387e; 1 f4[12] c30061
layers/layer_normalization_1/vars/: 0 f4[12] 5d3c2f; 1 f4[12] cef814
layers/position_embedding/vars/: 0 f4[32,12] 6bc51a
layers/position_embedding_1/vars/: 0 f4[32,12] 7df9b5
layers/reversible_embedding/vars/: 0 f4[37,12] 7a77bb
layers/transformer_decoder/_cross_attention_layer/key_dense/vars/: 0 f4[12,3,4] 499844; 1 f4[3,4] c970bb
layers/transformer_decoder/_cross_attention_layer/output_dense/vars/: 0 f4[3,4,12] 2064b4; 1 f4[12] 9839b5
layers/transformer_decoder/_cross_attention_layer/query_dense/vars/: 0 f4[12,3,4] e65ba2; 1 f4[3,4] a55536
layers/transformer_decoder/_cross_attention_layer/value_dense/vars/: 0 f4[12,3,4] b77472; 1 f4[3,4] 23ec01
layers/transformer_decoder/_cross_attention_layer_norm/vars/: 0 f4[12] 8d9263; 1 f4[12] 67b71e
layers/transformer_decoder/_feedforward_intermediate_dense/vars/: 0 f4[12,20] 81c225; 1 f4[20] 40148c
layers/transformer_decoder/_feedforward_layer_norm/vars/: 0 f4[12] d2d25e; 1 f4[12] e1f9fd
layers/transformer_decoder/_feedforward_output_dense/vars/: 0 f4[20,12] a914a1; 1 f4[12] 17c690
layers/transformer_decoder/_self_attention_layer/key_dense/vars/: 0 f4[12,3,4] 01d16c; 1 f4[3,4] 388de4
layers/transformer_decoder/_self_attention_layer/output_dense/vars/: 0 f4[3,4,12] ff7185; 1 f4[12] c1b4ea
layers/transformer_decoder/_self_attention_layer/query_dense/vars/: 0 f4[12,3,4] 3196af; 1 f4[3,4] a62cd0
layers/transformer_decoder/_self_attention_layer/value_dense/vars/: 0 f4[12,3,4] 48146c; 1 f4[3,4] b74d17
layers/transformer_decoder/_self_attention_layer_norm/vars/: 0 f4[12] d9b4f6; 1 f4[12] 517001
layers/transformer_decoder_1/_cross_attention_layer/key_dense/vars/: 0 f4[12,3,4] b8f87f; 1 f4[3,4] 9b7579
layers/transformer_decoder_1/_cross_attention_layer/output_dense/vars/: 0 f4[3,4,12] 2edc95; 1 f4[12] 561235
layers/transformer_decoder_1/_cross_attention_layer/query_dense/vars/: 0 f4[12,3,4] b7b198; 1 f4[3,4] 061afd
layers/transformer_decoder_1/_cross_attention_layer/value_dense/vars/: 0 f4[12,3,4] a3aaa4; 1 f4[3,4] 31c1db
layers/transformer_decoder_1/_cross_attention_layer_norm/vars/: 0 f4[12] 20488f; 1 f4[12] 4d0176
layers/transformer_decoder_1/_feedforward_intermediate_dense/vars/: 0 f4[12,20] 5495a2; 1 f4[20] 886a71
layers/transformer_decoder_1/_feedforward_layer_norm/vars/: 0 f4[12] 2d213f; 1 f4[12] dfc6ac
layers/transformer_decoder_1/_feedforward_output_dense/vars/: 0 f4[20,12] 24e339; 1 f4[12] c1afe3
layers/transformer_decoder_1/_self_attention_layer/key_dense/vars/: 0 f4[12,3,4] ebb520; 1 f4[3,4] a129e6
layers/transformer_decoder_1/_self_attention_layer/output_dense/vars/: 0 f4[3,4,12] e30529; 1 f4[12] 232390
layers/transformer_decoder_1/_self_attention_layer/query_dense/vars/: 0 f4[12,3,4] 9cbf45; 1 f4[3,4] 580ba1
layers/transformer_decoder_1/_self_attention_layer/value_dense/vars/: 0 f4[12,3,4] 03bac9; 1 f4[3,4] 5b18d9
layers/transformer_decoder_1/_self_attention_layer_norm/vars/: 0 f4[12] 38f8e9; 1 f4[12] 6e7f85
layers/transformer_encoder/_feedforward_intermediate_dense/vars/: 0 f4[12,20] 626e8e; 1 f4[20] fcd241
layers/transformer_encoder/_feedforward_layer_norm/vars/: 0 f4[12] c89e5e; 1 f4[12] 128d1d
layers/transformer_encoder/_feedforward_output_dense/vars/: 0 f4[20,12] d4a19c; 1 f4[12] d736c3
layers/transformer_encoder/_self_attention_layer/key_dense/vars/: 0 f4[12,3,4] 27e59a; 1 f4[3,4] 962989
layers/transformer_encoder/_self_attention_layer/output_dense/vars/: 0 f4[3,4,12] 24e37e; 1 f4[12] b4f939
layers/transformer_encoder/_self_attention_layer/query_dense/vars/: 0 f4[12,3,4] 692409; 1 f4[3,4] 8a563e
layers/transformer_encoder/_self_attention_layer/value_dense/vars/: 0 f4[12,3,4] 6a7bda; 1 f4[3,4] 5b60b0
layers/transformer_encoder/_self_attention_layer_norm/vars/: 0 f4[12] 5fa5f4; 1 f4[12] a83c15
layers/transformer_encoder_1/_feedforward_intermediate_dense/vars/: 0 f4[12,20] 96c1e7; 1 f4[20] e339dc
layers/transformer_encoder_1/_feedforward_layer_norm/vars/: 0 f4[12] 33a8b0; 1 f4[12] 341bed
layers/transformer_encoder_1/_feedforward_output_dense/vars/: 0 f4[20,12] 74fefb; 1 f4[12] 96ad7a
layers/transformer_encoder_1/_self_attention_layer/key_dense/vars/: 0 f4[12,3,4] f28a8a; 1 f4[3,4] 9f357b
layers/transformer_encoder_1/_self_attention_layer/output_dense/vars/: 0 f4[3,4,12] 93b2bd; 1 f4[12] 6c59db
layers/transformer_encoder_1/_self_attention_layer/query_dense/vars/: 0 f4[12,3,4] 3af4b2; 1 f4[3,4] 222ada
layers/transformer_encoder_1/_self_attention_layer/value_dense/vars/: 0 f4[12,3,4] f1f84a; 1 f4[3,4] fff67d
layers/transformer_encoder_1/_self_attention_layer_norm/vars/: 0 f4[12] edf9da; 1 f4[12] fd8d7f
