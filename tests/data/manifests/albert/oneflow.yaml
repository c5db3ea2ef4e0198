# Made by `make manifests FAMILY=albert`.
confirmed_by: oneflow 0.9.0
how: No OneFlow library has this model, so no OneFlow class confirmed these names. oneflow.load read the
  tensors. transformers' PyTorch class took what it read, with exactly its own names and shapes, and computed
  what it computes from the source.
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
embeddings.LayerNorm.: bias f4[8] 66fe5c; weight f4[8] 6e930b
embeddings.position_embeddings.: weight f4[32,8] a6beab
embeddings.token_type_embeddings.: weight f4[2,8] e8e616
embeddings.word_embeddings.: weight f4[37,8] e03d2f
encoder.albert_layer_groups.0.albert_layers.0.attention.LayerNorm.: bias f4[12] 8b3d18; weight f4[12] 86ff5a
encoder.albert_layer_groups.0.albert_layers.0.attention.dense.: bias f4[12] df7b1b; weight f4[12,12] 3f3572
encoder.albert_layer_groups.0.albert_layers.0.attention.key.: bias f4[12] 7dee63; weight f4[12,12] 1328bd
encoder.albert_layer_groups.0.albert_layers.0.attention.query.: bias f4[12] 00d195; weight f4[12,12] adc32b
encoder.albert_layer_groups.0.albert_layers.0.attention.value.: bias f4[12] 90590f; weight f4[12,12] 4854c6
encoder.albert_layer_groups.0.albert_layers.0.ffn.: bias f4[20] 9d15b3; weight f4[20,12] f696e7
encoder.albert_layer_groups.0.albert_layers.0.ffn_output.: bias f4[12] db4d70; weight f4[12,20] 2e951d
encoder.albert_layer_groups.0.albert_layers.0.full_layer_layer_norm.: bias f4[12] 949548; weight f4[12] 4eb1ab
encoder.embedding_hidden_mapping_in.: bias f4[12] 707af9; weight f4[12,8] bd77fb
pooler.: bias f4[12] 8a7bdb; weight f4[12,12] 42fcee
---
of: albert-groups
albert.encoder.albert_layer_groups.0.albert_layers.1.attention.LayerNorm.: bias f4[12] 685b70; weight f4[12] d4c8fc
albert.encoder.albert_layer_groups.0.albert_layers.1.attention.dense.: bias f4[12] 177208; weight f4[12,12] dc5d41
albert.encoder.albert_layer_groups.0.albert_layers.1.attention.key.: bias f4[12] 91168d; weight f4[12,12] 5b6032
albert.encoder.albert_layer_groups.0.albert_layers.1.attention.query.: bias f4[12] fb14ce; weight f4[12,12] 44fe64
albert.encoder.albert_layer_groups.0.albert_layers.1.attention.value.: bias f4[12] b79ead; weight f4[12,12] baa659
albert.encoder.albert_layer_groups.0.albert_layers.1.ffn.: bias f4[20] de643f; weight f4[20,12] fbfed8
albert.encoder.albert_layer_groups.0.albert_layers.1.ffn_output.: bias f4[12] ac5f20; weight f4[12,20] 1be210
albert.encoder.albert_layer_groups.0.albert_layers.1.full_layer_layer_norm.: bias f4[12] dbf2ce; weight f4[12] 280742
albert.encoder.albert_layer_groups.1.albert_layers.0.attention.LayerNorm.: bias f4[12] 141dcd; weight f4[12] ca0199
albert.encoder.albert_layer_groups.1.albert_layers.0.attention.dense.: bias f4[12] 4ad0ca; weight f4[12,12] a42a5c
albert.encoder.albert_layer_groups.1.albert_layers.0.attention.key.: bias f4[12] 9a8b6b; weight f4[12,12] 0f39c2
albert.encoder.albert_layer_groups.1.albert_layers.0.attention.query.: bias f4[12] 03afe4; weight f4[12,12] 7a8c12
albert.encoder.albert_layer_groups.1.albert_layers.0.attention.value.: bias f4[12] ae6ea9; weight f4[12,12] 027303
albert.encoder.albert_layer_groups.1.albert_layers.0.ffn.: bias f4[20] ca5343; weight f4[20,12] b03bf9
albert.encoder.albert_layer_groups.1.albert_layers.0.ffn_output.: bias f4[12] 776b79; weight f4[12,20] b03419
albert.encoder.albert_layer_groups.1.albert_layers.0.full_layer_layer_norm.: bias f4[12] 2e41f3; weight f4[12] 75f308
albert.encoder.albert_layer_groups.1.albert_layers.1.attention.LayerNorm.: bias f4[12] 0cb7cb; weight f4[12] 3cd69a
albert.encoder.albert_layer_groups.1.albert_layers.1.attention.dense.: bias f4[12] fec371; weight f4[12,12] bf3281
albert.encoder.albert_layer_groups.1.albert_layers.1.attention.key.: bias f4[12] 348eec; weight f4[12,12] f84456
albert.encoder.albert_layer_groups.1.albert_layers.1.attention.query.: bias f4[12] 3b155b; weight f4[12,12] 3251b4
albert.encoder.albert_layer_groups.1.albert_layers.1.attention.value.: bias f4[12] ed0e4c; weight f4[12,12] e9090f
albert.encoder.albert_layer_groups.1.albert_layers.1.ffn.: bias f4[20] 503656; weight f4[20,12] e81f07
albert.encoder.albert_layer_groups.1.albert_layers.1.ffn_output.: bias f4[12] b5ef85; weight f4[12,20] 1a9b25
albert.encoder.albert_layer_groups.1.albert_layers.1.full_layer_layer_norm.: bias f4[12] fc11d7; weight f4[12] b78b76
---
of: albert-masked-lm albert-pre-training albert-groups
predictions.LayerNorm.: bias f4[8] d41a99; weight f4[8] 08546b
predictions.: bias f4[37] a025f4
predictions.decoder.: bias f4[37] a025f4; weight f4[37,8] 2c3c28
predictions.dense.: bias f4[8] 9e42ac; weight f4[8,12] 185d33
---
of: albert-masked-lm albert-pre-training albert-sequence-classification albert-token-classification albert-question-answering albert-groups
albert.embeddings.LayerNorm.: bias f4[8] 0d6800; weight f4[8] 5ba40f
albert.embeddings.position_embeddings.: weight f4[32,8] 56c31f
albert.embeddings.token_type_embeddings.: weight f4[2,8] 92fb86
albert.embeddings.word_embeddings.: weight f4[37,8] 2c3c28
albert.encoder.albert_layer_groups.0.albert_layers.0.attention.LayerNorm.: bias f4[12] dc12bb; weight f4[12] 1046e3
albert.encoder.albert_layer_groups.0.albert_layers.0.attention.dense.: bias f4[12] 4ebbd2; weight f4[12,12] 75e415
albert.encoder.albert_layer_groups.0.albert_layers.0.attention.key.: bias f4[12] 4e94be; weight f4[12,12] defc2c
albert.encoder.albert_layer_groups.0.albert_layers.0.attention.query.: bias f4[12] 0f49cc; weight f4[12,12] 70cbde
albert.encoder.albert_layer_groups.0.albert_layers.0.attention.value.: bias f4[12] d07a57; weight f4[12,12] b1343f
albert.encoder.albert_layer_groups.0.albert_layers.0.ffn.: bias f4[20] e27caa; weight f4[20,12] 1e2323
albert.encoder.albert_layer_groups.0.albert_layers.0.ffn_output.: bias f4[12] 039d65; weight f4[12,20] cf6b9f
albert.encoder.albert_layer_groups.0.albert_layers.0.full_layer_layer_norm.: bias f4[12] 1a6562; weight f4[12] 639adb
albert.encoder.embedding_hidden_mapping_in.: bias f4[12] 21d45d; weight f4[12,8] 0057bb
---
of: albert-pre-training albert-groups
sop_classifier.classifier.: bias f4[2] d161bc; weight f4[2,12] a159b4
---
of: albert-pre-training albert-sequence-classification albert-groups
albert.pooler.: bias f4[12] 14f370; weight f4[12,12] c3a889
---
of: albert-question-answering
qa_outputs.: bias f4[2] c03d33; weight f4[2,12] 5d0fa9
---
of: albert-sequence-classification albert-token-classification
classifier.: bias f4[3] 3b149e; weight f4[3,12] 65482e
