# Made by `make manifests FAMILY=albert`.
confirmed_by: transformers 4.53.3, tf-keras 2.22.0
how: The library's class took the file, with exactly its own names and shapes, and computed what transformers
  computes from the source. h5py, which Keras loads with, read the tensors.
cases:
  albert: {head: base, back: 2ebe04}
  albert-masked-lm: {head: masked-lm, back: a887e3}
  albert-pre-training: {head: pre-training, back: 53ab5e}
  albert-sequence-classification: {head: sequence-classification, back: 1a28f3}
  albert-token-classification: {head: token-classification, back: 1b6b3a}
  albert-question-answering: {head: question-answering, back: 651f63}
  albert-groups: {head: pre-training, back: 1d46ed}
---
of: albert
albert/model/albert/embeddings/LayerNorm/: beta:0 f4[8] 66fe5c; gamma:0 f4[8] 6e930b
albert/model/albert/embeddings/position_embeddings/: embeddings:0 f4[32,8] a6beab
albert/model/albert/embeddings/token_type_embeddings/: embeddings:0 f4[2,8] e8e616
albert/model/albert/embeddings/word_embeddings/: weight:0 f4[37,8] e03d2f
albert/model/albert/encoder/albert_layer_groups_._0/albert_layers_._0/attention/LayerNorm/: beta:0 f4[12] 8b3d18; gamma:0 f4[12] 86ff5a
albert/model/albert/encoder/albert_layer_groups_._0/albert_layers_._0/attention/dense/: bias:0 f4[12] df7b1b; kernel:0 f4[12,12] 4358df
albert/model/albert/encoder/albert_layer_groups_._0/albert_layers_._0/attention/key/: bias:0 f4[12] 7dee63; kernel:0 f4[12,12] 2ae863
albert/model/albert/encoder/albert_layer_groups_._0/albert_layers_._0/attention/query/: bias:0 f4[12] 00d195; kernel:0 f4[12,12] 528d17
albert/model/albert/encoder/albert_layer_groups_._0/albert_layers_._0/attention/value/: bias:0 f4[12] 90590f; kernel:0 f4[12,12] fc9904
albert/model/albert/encoder/albert_layer_groups_._0/albert_layers_._0/ffn/: bias:0 f4[20] 9d15b3; kernel:0 f4[12,20] b530d8
albert/model/albert/encoder/albert_layer_groups_._0/albert_layers_._0/ffn_output/: bias:0 f4[12] db4d70; kernel:0 f4[20,12] f695ad
albert/model/albert/encoder/albert_layer_groups_._0/albert_layers_._0/full_layer_layer_norm/: beta:0 f4[12] 949548; gamma:0 f4[12] 4eb1ab
albert/model/albert/encoder/embedding_hidden_mapping_in/: bias:0 f4[12] 707af9; kernel:0 f4[8,12] 30cbcc
albert/model/albert/pooler/: bias:0 f4[12] 8a7bdb; kernel:0 f4[12,12] 0ca007
---
of: albert-groups
albert/model/albert/encoder/albert_layer_groups_._0/albert_layers_._1/attention/LayerNorm/: beta:0 f4[12] 685b70; gamma:0 f4[12] d4c8fc
albert/model/albert/encoder/albert_layer_groups_._0/albert_layers_._1/attention/dense/: bias:0 f4[12] 177208; kernel:0 f4[12,12] 81cf7c
albert/model/albert/encoder/albert_layer_groups_._0/albert_layers_._1/attention/key/: bias:0 f4[12] 91168d; kernel:0 f4[12,12] 4cbeff
albert/model/albert/encoder/albert_layer_groups_._0/albert_layers_._1/attention/query/: bias:0 f4[12] fb14ce; kernel:0 f4[12,12] 178e37
albert/model/albert/encoder/albert_layer_groups_._0/albert_layers_._1/attention/value/: bias:0 f4[12] b79ead; kernel:0 f4[12,12] efdc9a
albert/model/albert/encoder/albert_layer_groups_._0/albert_layers_._1/ffn/: bias:0 f4[20] de643f; kernel:0 f4[12,20] 7f71b4
albert/model/albert/encoder/albert_layer_groups_._0/albert_layers_._1/ffn_output/: bias:0 f4[12] ac5f20; kernel:0 f4[20,12] 6e1d9d
albert/model/albert/encoder/albert_layer_groups_._0/albert_layers_._1/full_layer_layer_norm/: beta:0 f4[12] dbf2ce; gamma:0 f4[12] 280742
albert/model/albert/encoder/albert_layer_groups_._1/albert_layers_._0/attention/LayerNorm/: beta:0 f4[12] 141dcd; gamma:0 f4[12] ca0199
albert/model/albert/encoder/albert_layer_groups_._1/albert_layers_._0/attention/dense/: bias:0 f4[12] 4ad0ca; kernel:0 f4[12,12] 621195
albert/model/albert/encoder/albert_layer_groups_._1/albert_layers_._0/attention/key/: bias:0 f4[12] 9a8b6b; kernel:0 f4[12,12] fb6f5e
albert/model/albert/encoder/albert_layer_groups_._1/albert_layers_._0/attention/query/: bias:0 f4[12] 03afe4; kernel:0 f4[12,12] d6bf42
albert/model/albert/encoder/albert_layer_groups_._1/albert_layers_._0/attention/value/: bias:0 f4[12] ae6ea9; kernel:0 f4[12,12] 1f01e1
albert/model/albert/encoder/albert_layer_groups_._1/albert_layers_._0/ffn/: bias:0 f4[20] ca5343; kernel:0 f4[12,20] 177ef1
albert/model/albert/encoder/albert_layer_groups_._1/albert_layers_._0/ffn_output/: bias:0 f4[12] 776b79; kernel:0 f4[20,12] 39239f
albert/model/albert/encoder/albert_layer_groups_._1/albert_layers_._0/full_layer_layer_norm/: beta:0 f4[12] 2e41f3; gamma:0 f4[12] 75f308
albert/model/albert/encoder/albert_layer_groups_._1/albert_layers_._1/attention/LayerNorm/: beta:0 f4[12] 0cb7cb; gamma:0 f4[12] 3cd69a
albert/model/albert/encoder/albert_layer_groups_._1/albert_layers_._1/attention/dense/: bias:0 f4[12] fec371; kernel:0 f4[12,12] 091336
albert/model/albert/encoder/albert_layer_groups_._1/albert_layers_._1/attention/key/: bias:0 f4[12] 348eec; kernel:0 f4[12,12] db052a
albert/model/albert/encoder/albert_layer_groups_._1/albert_layers_._1/attention/query/: bias:0 f4[12] 3b155b; kernel:0 f4[12,12] ba8646
albert/model/albert/encoder/albert_layer_groups_._1/albert_layers_._1/attention/value/: bias:0 f4[12] ed0e4c; kernel:0 f4[12,12] 574a12
albert/model/albert/encoder/albert_layer_groups_._1/albert_layers_._1/ffn/: bias:0 f4[20] 503656; kernel:0 f4[12,20] 075860
albert/model/albert/encoder/albert_layer_groups_._1/albert_layers_._1/ffn_output/: bias:0 f4[12] b5ef85; kernel:0 f4[20,12] 43afb9
albert/model/albert/encoder/albert_layer_groups_._1/albert_layers_._1/full_layer_layer_norm/: beta:0 f4[12] fc11d7; gamma:0 f4[12] b78b76
---
of: albert-masked-lm albert-pre-training albert-groups
predictions/model/albert/embeddings/LayerNorm/: beta:0 f4[8] 0d6800; gamma:0 f4[8] 5ba40f
predictions/model/albert/embeddings/position_embeddings/: embeddings:0 f4[32,8] 56c31f
predictions/model/albert/embeddings/token_type_embeddings/: embeddings:0 f4[2,8] 92fb86
predictions/model/albert/embeddings/word_embeddings/: weight:0 f4[37,8] 2c3c28
predictions/model/predictions/LayerNorm/: beta:0 f4[8] d41a99; gamma:0 f4[8] 08546b
predictions/model/predictions/: bias:0 f4[37] a025f4
predictions/model/predictions/decoder/: bias:0 f4[37] a025f4
predictions/model/predictions/dense/: bias:0 f4[8] 9e42ac; kernel:0 f4[12,8] 527aa8
---
of: albert-masked-lm albert-pre-training albert-sequence-classification albert-token-classification albert-question-answering albert-groups
albert/model/albert/embeddings/LayerNorm/: beta:0 f4[8] 0d6800; gamma:0 f4[8] 5ba40f
albert/model/albert/embeddings/position_embeddings/: embeddings:0 f4[32,8] 56c31f
albert/model/albert/embeddings/token_type_embeddings/: embeddings:0 f4[2,8] 92fb86
albert/model/albert/embeddings/word_embeddings/: weight:0 f4[37,8] 2c3c28
albert/model/albert/encoder/albert_layer_groups_._0/albert_layers_._0/attention/LayerNorm/: beta:0 f4[12] dc12bb; gamma:0 f4[12] 1046e3
albert/model/albert/encoder/albert_layer_groups_._0/albert_layers_._0/attention/dense/: bias:0 f4[12] 4ebbd2; kernel:0 f4[12,12] 9e8fe1
albert/model/albert/encoder/albert_layer_groups_._0/albert_layers_._0/attention/key/: bias:0 f4[12] 4e94be; kernel:0 f4[12,12] 82d2e5
albert/model/albert/encoder/albert_layer_groups_._0/albert_layers_._0/attention/query/: bias:0 f4[12] 0f49cc; kernel:0 f4[12,12] 71c0e8
albert/model/albert/encoder/albert_layer_groups_._0/albert_layers_._0/attention/value/: bias:0 f4[12] d07a57; kernel:0 f4[12,12] 0f2032
albert/model/albert/encoder/albert_layer_groups_._0/albert_layers_._0/ffn/: bias:0 f4[20] e27caa; kernel:0 f4[12,20] 918368
albert/model/albert/encoder/albert_layer_groups_._0/albert_layers_._0/ffn_output/: bias:0 f4[12] 039d65; kernel:0 f4[20,12] ce15da
albert/model/albert/encoder/albert_layer_groups_._0/albert_layers_._0/full_layer_layer_norm/: beta:0 f4[12] 1a6562; gamma:0 f4[12] 639adb
albert/model/albert/encoder/embedding_hidden_mapping_in/: bias:0 f4[12] 21d45d; kernel:0 f4[8,12] 7d3789
---
of: albert-pre-training albert-groups
sop_classifier/model/sop_classifier/classifier/: bias:0 f4[2] d161bc; kernel:0 f4[12,2] 080140
---
of: albert-pre-training albert-sequence-classification albert-groups
albert/model/albert/pooler/: bias:0 f4[12] 14f370; kernel:0 f4[12,12] 82ca19
---
of: albert-question-answering
qa_outputs/model/qa_outputs/: bias:0 f4[2] c03d33; kernel:0 f4[12,2] 687341
---
of: albert-sequence-classification albert-token-classification
classifier/model/classifier/: bias:0 f4[3] 3b149e; kernel:0 f4[12,3] 50526a
