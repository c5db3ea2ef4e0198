# Made by `make manifests FAMILY=albert`.
confirmed_by: paddlenlp 3.0.0b4, paddlepaddle 3.3.1
how: The library's class took the file, with exactly its own names and shapes, and computed what transformers
  computes from the source. paddle.load read the tensors.
cases:
  albert: {head: base, back: 2ebe04}
  albert-masked-lm: {head: masked-lm, back: a887e3, remedies: epsilon}
  albert-pre-training: {head: pre-training, back: 53ab5e, remedies: epsilon}
  albert-sequence-classification: {head: sequence-classification, back: 1a28f3}
  albert-token-classification: {head: token-classification, back: 1b6b3a}
  albert-question-answering: {head: question-answering, back: 651f63, remedies: spans}
  albert-groups: {head: pre-training, back: 1d46ed, remedies: epsilon}
---
of: albert
embeddings.layer_norm.: bias f4[8] 66fe5c; weight f4[8] 6e930b
embeddings.position_embeddings.: weight f4[32,8] a6beab
embeddings.token_type_embeddings.: weight f4[2,8] e8e616
embeddings.word_embeddings.: weight f4[37,8] e03d2f
encoder.albert_layer_groups.0.albert_layers.0.attention.dense.: bias f4[12] df7b1b; weight f4[12,12] 4358df
encoder.albert_layer_groups.0.albert_layers.0.attention.key.: bias f4[12] 7dee63; weight f4[12,12] 2ae863
encoder.albert_layer_groups.0.albert_layers.0.attention.layer_norm.: bias f4[12] 8b3d18; weight f4[12] 86ff5a
encoder.albert_layer_groups.0.albert_layers.0.attention.query.: bias f4[12] 00d195; weight f4[12,12] 528d17
encoder.albert_layer_groups.0.albert_layers.0.attention.value.: bias f4[12] 90590f; weight f4[12,12] fc9904
encoder.albert_layer_groups.0.albert_layers.0.ffn.: bias f4[20] 9d15b3; weight f4[12,20] b530d8
encoder.albert_layer_groups.0.albert_layers.0.ffn_output.: bias f4[12] db4d70; weight f4[20,12] f695ad
encoder.albert_layer_groups.0.albert_layers.0.full_layer_layer_norm.: bias f4[12] 949548; weight f4[12] 4eb1ab
encoder.embedding_hidden_mapping_in.: bias f4[12] 707af9; weight f4[8,12] 30cbcc
pooler.: bias f4[12] 8a7bdb; weight f4[12,12] 0ca007
---
of: albert-groups
transformer.encoder.albert_layer_groups.0.albert_layers.1.attention.dense.: bias f4[12] 177208; weight f4[12,12] 81cf7c
transformer.encoder.albert_layer_groups.0.albert_layers.1.attention.key.: bias f4[12] 91168d; weight f4[12,12] 4cbeff
transformer.encoder.albert_layer_groups.0.albert_layers.1.attention.layer_norm.: bias f4[12] 685b70; weight f4[12] d4c8fc
transformer.encoder.albert_layer_groups.0.albert_layers.1.attention.query.: bias f4[12] fb14ce; weight f4[12,12] 178e37
transformer.encoder.albert_layer_groups.0.albert_layers.1.attention.value.: bias f4[12] b79ead; weight f4[12,12] efdc9a
transformer.encoder.albert_layer_groups.0.albert_layers.1.ffn.: bias f4[20] de643f; weight f4[12,20] 7f71b4
transformer.encoder.albert_layer_groups.0.albert_layers.1.ffn_output.: bias f4[12] ac5f20; weight f4[20,12] 6e1d9d
transformer.encoder.albert_layer_groups.0.albert_layers.1.full_layer_layer_norm.: bias f4[12] dbf2ce; weight f4[12] 280742
transformer.encoder.albert_layer_groups.1.albert_layers.0.attention.dense.: bias f4[12] 4ad0ca; weight f4[12,12] 621195
transformer.encoder.albert_layer_groups.1.albert_layers.0.attention.key.: bias f4[12] 9a8b6b; weight f4[12,12] fb6f5e
transformer.encoder.albert_layer_groups.1.albert_layers.0.attention.layer_norm.: bias f4[12] 141dcd; weight f4[12] ca0199
transformer.encoder.albert_layer_groups.1.albert_layers.0.attention.query.: bias f4[12] 03afe4; weight f4[12,12] d6bf42
transformer.encoder.albert_layer_groups.1.albert_layers.0.attention.value.: bias f4[12] ae6ea9; weight f4[12,12] 1f01e1
transformer.encoder.albert_layer_groups.1.albert_layers.0.ffn.: bias f4[20] ca5343; weight f4[12,20] 177ef1
transformer.encoder.albert_layer_groups.1.albert_layers.0.ffn_output.: bias f4[12] 776b79; weight f4[20,12] 39239f
transformer.encoder.albert_layer_groups.1.albert_layers.0.full_layer_layer_norm.: bias f4[12] 2e41f3; weight f4[12] 75f308
transformer.encoder.albert_layer_groups.1.albert_layers.1.attention.dense.: bias f4[12] fec371; weight f4[12,12] 091336
transformer.encoder.albert_layer_groups.1.albert_layers.1.attention.key.: bias f4[12] 348eec; weight f4[12,12] db052a
transformer.encoder.albert_layer_groups.1.albert_layers.1.attention.layer_norm.: bias f4[12] 0cb7cb; weight f4[12] 3cd69a
transformer.encoder.albert_layer_groups.1.albert_layers.1.attention.query.: bias f4[12] 3b155b; weight f4[12,12] ba8646
transformer.encoder.albert_layer_groups.1.albert_layers.1.attention.value.: bias f4[12] ed0e4c; weight f4[12,12] 574a12
transformer.encoder.albert_layer_groups.1.albert_layers.1.ffn.: bias f4[20] 503656; weight f4[12,20] 075860
transformer.encoder.albert_layer_groups.1.albert_layers.1.ffn_output.: bias f4[12] b5ef85; weight f4[20,12] 43afb9
transformer.encoder.albert_layer_groups.1.albert_layers.1.full_layer_layer_norm.: bias f4[12] fc11d7; weight f4[12] b78b76
---
of: albert-masked-lm albert-pre-training albert-groups
predictions.: bias f4[37] a025f4
predictions.decoder.: bias f4[37] a025f4; weight f4[37,8] 2c3c28
predictions.dense.: bias f4[8] 9e42ac; weight f4[12,8] 527aa8
predictions.layer_norm.: bias f4[8] d41a99; weight f4[8] 08546b
---
of: albert-masked-lm albert-pre-training albert-sequence-classification albert-token-classification albert-question-answering albert-groups
transformer.embeddings.layer_norm.: bias f4[8] 0d6800; weight f4[8] 5ba40f
transformer.embeddings.position_embeddings.: weight f4[32,8] 56c31f
transformer.embeddings.token_type_embeddings.: weight f4[2,8] 92fb86
transformer.embeddings.word_embeddings.: weight f4[37,8] 2c3c28
transformer.encoder.albert_layer_groups.0.albert_layers.0.attention.dense.: bias f4[12] 4ebbd2; weight f4[12,12] 9e8fe1
transformer.encoder.albert_layer_groups.0.albert_layers.0.attention.key.: bias f4[12] 4e94be; weight f4[12,12] 82d2e5
transformer.encoder.albert_layer_groups.0.albert_layers.0.attention.layer_norm.: bias f4[12] dc12bb; weight f4[12] 1046e3
transformer.encoder.albert_layer_groups.0.albert_layers.0.attention.query.: bias f4[12] 0f49cc; weight f4[12,12] 71c0e8
transformer.encoder.albert_layer_groups.0.albert_layers.0.attention.value.: bias f4[12] d07a57; weight f4[12,12] 0f2032
transformer.encoder.albert_layer_groups.0.albert_layers.0.ffn.: bias f4[20] e27caa; weight f4[12,20] 918368
transformer.encoder.albert_layer_groups.0.albert_layers.0.ffn_output.: bias f4[12] 039d65; weight f4[20,12] ce15da
transformer.encoder.albert_layer_groups.0.albert_layers.0.full_layer_layer_norm.: bias f4[12] 1a6562; weight f4[12] 639adb
transformer.encoder.embedding_hidden_mapping_in.: bias f4[12] 21d45d; weight f4[8,12] 7d3789
---
of: albert-masked-lm albert-token-classification albert-question-answering
transformer.pooler.: bias f4[12] 17b076; weight f4[12,12] 1a0295
---
of: albert-pre-training albert-groups
sop_classifier.classifier.: bias f4[2] d161bc; weight f4[12,2] 080140
---
of: albert-pre-training albert-sequence-classification albert-groups
transformer.pooler.: bias f4[12] 14f370; weight f4[12,12] 82ca19
---
of: albert-question-answering
qa_outputs.: bias f4[2] c03d33; weight f4[12,2] 687341
---
of: albert-sequence-classification albert-token-classification
classifier.: bias f4[3] 3b149e; weight f4[12,3] 50526a
