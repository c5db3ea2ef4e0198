# Made by `make manifests FAMILY=albert`.
confirmed_by: transformers 4.53.3, tensorflow-cpu 2.22.0
how: 'The original code needs TensorFlow 1, and was not run. transformers 4''s reader of its checkpoints
  filled every parameter of a PyTorch class, which computed what transformers computes from the source.
  That reader passes over names that it does not know. tf.train.load_checkpoint read the tensors. No library
  could confirm these cases: albert-masked-lm, albert-token-classification.'
cases:
  albert: {head: base, back: 2ebe04}
  albert-pre-training: {head: pre-training, back: 53ab5e}
  albert-sequence-classification: {head: sequence-classification, back: 1a28f3}
  albert-question-answering: {head: base, back: e7b08d}
  albert-groups: {head: pre-training, back: 1d46ed, remedies: epsilon tanh_gelu}
---
of: albert
bert/embeddings/LayerNorm/: beta f4[8] 66fe5c; gamma f4[8] 6e930b
bert/embeddings/: position_embeddings f4[32,8] a6beab; token_type_embeddings f4[2,8] e8e616; word_embeddings f4[37,8] e03d2f
bert/encoder/embedding_hidden_mapping_in/: bias f4[12] 707af9; kernel f4[8,12] 30cbcc
bert/encoder/transformer/group_0/inner_group_0/LayerNorm/: beta f4[12] 8b3d18; gamma f4[12] 86ff5a
bert/encoder/transformer/group_0/inner_group_0/LayerNorm_1/: beta f4[12] 949548; gamma f4[12] 4eb1ab
bert/encoder/transformer/group_0/inner_group_0/attention_1/output/dense/: bias f4[12] df7b1b; kernel f4[12,12] 4358df
bert/encoder/transformer/group_0/inner_group_0/attention_1/self/key/: bias f4[12] 7dee63; kernel f4[12,12] 2ae863
bert/encoder/transformer/group_0/inner_group_0/attention_1/self/query/: bias f4[12] 00d195; kernel f4[12,12] 528d17
bert/encoder/transformer/group_0/inner_group_0/attention_1/self/value/: bias f4[12] 90590f; kernel f4[12,12] fc9904
bert/encoder/transformer/group_0/inner_group_0/ffn_1/intermediate/dense/: bias f4[20] 9d15b3; kernel f4[12,20] b530d8
bert/encoder/transformer/group_0/inner_group_0/ffn_1/intermediate/output/dense/: bias f4[12] db4d70; kernel f4[20,12] f695ad
bert/pooler/dense/: bias f4[12] 8a7bdb; kernel f4[12,12] 0ca007
---
of: albert-groups
bert/encoder/transformer/group_0/inner_group_1/LayerNorm/: beta f4[12] 685b70; gamma f4[12] d4c8fc
bert/encoder/transformer/group_0/inner_group_1/LayerNorm_1/: beta f4[12] dbf2ce; gamma f4[12] 280742
bert/encoder/transformer/group_0/inner_group_1/attention_1/output/dense/: bias f4[12] 177208; kernel f4[12,12] 81cf7c
bert/encoder/transformer/group_0/inner_group_1/attention_1/self/key/: bias f4[12] 91168d; kernel f4[12,12] 4cbeff
bert/encoder/transformer/group_0/inner_group_1/attention_1/self/query/: bias f4[12] fb14ce; kernel f4[12,12] 178e37
bert/encoder/transformer/group_0/inner_group_1/attention_1/self/value/: bias f4[12] b79ead; kernel f4[12,12] efdc9a
bert/encoder/transformer/group_0/inner_group_1/ffn_1/intermediate/dense/: bias f4[20] de643f; kernel f4[12,20] 7f71b4
bert/encoder/transformer/group_0/inner_group_1/ffn_1/intermediate/output/dense/: bias f4[12] ac5f20; kernel f4[20,12] 6e1d9d
bert/encoder/transformer/group_1/inner_group_0/LayerNorm/: beta f4[12] 141dcd; gamma f4[12] ca0199
bert/encoder/transformer/group_1/inner_group_0/LayerNorm_1/: beta f4[12] 2e41f3; gamma f4[12] 75f308
bert/encoder/transformer/group_1/inner_group_0/attention_1/output/dense/: bias f4[12] 4ad0ca; kernel f4[12,12] 621195
bert/encoder/transformer/group_1/inner_group_0/attention_1/self/key/: bias f4[12] 9a8b6b; kernel f4[12,12] fb6f5e
bert/encoder/transformer/group_1/inner_group_0/attention_1/self/query/: bias f4[12] 03afe4; kernel f4[12,12] d6bf42
bert/encoder/transformer/group_1/inner_group_0/attention_1/self/value/: bias f4[12] ae6ea9; kernel f4[12,12] 1f01e1
bert/encoder/transformer/group_1/inner_group_0/ffn_1/intermediate/dense/: bias f4[20] ca5343; kernel f4[12,20] 177ef1
bert/encoder/transformer/group_1/inner_group_0/ffn_1/intermediate/output/dense/: bias f4[12] 776b79; kernel f4[20,12] 39239f
bert/encoder/transformer/group_1/inner_group_1/LayerNorm/: beta f4[12] 0cb7cb; gamma f4[12] 3cd69a
bert/encoder/transformer/group_1/inner_group_1/LayerNorm_1/: beta f4[12] fc11d7; gamma f4[12] b78b76
bert/encoder/transformer/group_1/inner_group_1/attention_1/output/dense/: bias f4[12] fec371; kernel f4[12,12] 091336
bert/encoder/transformer/group_1/inner_group_1/attention_1/self/key/: bias f4[12] 348eec; kernel f4[12,12] db052a
bert/encoder/transformer/group_1/inner_group_1/attention_1/self/query/: bias f4[12] 3b155b; kernel f4[12,12] ba8646
bert/encoder/transformer/group_1/inner_group_1/attention_1/self/value/: bias f4[12] ed0e4c; kernel f4[12,12] 574a12
bert/encoder/transformer/group_1/inner_group_1/ffn_1/intermediate/dense/: bias f4[20] 503656; kernel f4[12,20] 075860
bert/encoder/transformer/group_1/inner_group_1/ffn_1/intermediate/output/dense/: bias f4[12] b5ef85; kernel f4[20,12] 43afb9
---
of: albert-pre-training albert-groups
cls/predictions/: output_bias f4[37] a025f4
cls/predictions/transform/LayerNorm/: beta f4[8] d41a99; gamma f4[8] 08546b
cls/predictions/transform/dense/: bias f4[8] 9e42ac; kernel f4[12,8] 527aa8
cls/seq_relationship/: output_bias f4[2] d161bc; output_weights f4[2,12] a159b4
---
of: albert-pre-training albert-sequence-classification albert-groups
bert/pooler/dense/: bias f4[12] 14f370; kernel f4[12,12] 82ca19
---
of: albert-pre-training albert-sequence-classification albert-question-answering albert-groups
bert/embeddings/LayerNorm/: beta f4[8] 0d6800; gamma f4[8] 5ba40f
bert/embeddings/: position_embeddings f4[32,8] 56c31f; token_type_embeddings f4[2,8] 92fb86; word_embeddings f4[37,8] 2c3c28
bert/encoder/embedding_hidden_mapping_in/: bias f4[12] 21d45d; kernel f4[8,12] 7d3789
bert/encoder/transformer/group_0/inner_group_0/LayerNorm/: beta f4[12] dc12bb; gamma f4[12] 1046e3
bert/encoder/transformer/group_0/inner_group_0/LayerNorm_1/: beta f4[12] 1a6562; gamma f4[12] 639adb
bert/encoder/transformer/group_0/inner_group_0/attention_1/output/dense/: bias f4[12] 4ebbd2; kernel f4[12,12] 9e8fe1
bert/encoder/transformer/group_0/inner_group_0/attention_1/self/key/: bias f4[12] 4e94be; kernel f4[12,12] 82d2e5
bert/encoder/transformer/group_0/inner_group_0/attention_1/self/query/: bias f4[12] 0f49cc; kernel f4[12,12] 71c0e8
bert/encoder/transformer/group_0/inner_group_0/attention_1/self/value/: bias f4[12] d07a57; kernel f4[12,12] 0f2032
bert/encoder/transformer/group_0/inner_group_0/ffn_1/intermediate/dense/: bias f4[20] e27caa; kernel f4[12,20] 918368
bert/encoder/transformer/group_0/inner_group_0/ffn_1/intermediate/output/dense/: bias f4[12] 039d65; kernel f4[20,12] ce15da
---
of: albert-question-answering
bert/pooler/dense/: bias f4[12] 17b076; kernel f4[12,12] 1a0295
---
of: albert-sequence-classification
? ''
: output_bias f4[3] 3b149e; output_weights f4[3,12] 65482e
