# Made by `make manifests FAMILY=vit`.
confirmed_by: mindone 0.5.0, mindspore 2.10.0
how: The library's class took the file, with exactly its own names and shapes, and computed what transformers
  computes from the source. mindspore.load_checkpoint read the tensors. Operators with no CPU kernel,
  and the CPU's inexact log, were replaced by equal ones.
cases:
  vit: {head: image-classification, back: afb92b}
  vit-base: {head: base, back: 4f6433}
---
of: vit
classifier.: bias f4[3] 3b149e; weight f4[3,12] 65482e
vit.embeddings.: cls_token f4[1,1,12] 64eb60; position_embeddings f4[1,10,12] 7bfc6b
vit.embeddings.patch_embeddings.projection.: bias f4[12] 4c6d5e; weight f4[12,3,4,4] b7f782
vit.encoder.layer.0.attention.attention.key.: bias f4[12] e0866e; weight f4[12,12] 39e00a
vit.encoder.layer.0.attention.attention.query.: bias f4[12] 41790f; weight f4[12,12] 03b07a
vit.encoder.layer.0.attention.attention.value.: bias f4[12] b71543; weight f4[12,12] 2a7473
vit.encoder.layer.0.attention.output.dense.: bias f4[12] e0e8e0; weight f4[12,12] 93ae5d
vit.encoder.layer.0.intermediate.dense.: bias f4[20] cee071; weight f4[20,12] 65be16
vit.encoder.layer.0.layernorm_after.: bias f4[12] b35e43; weight f4[12] 296804
vit.encoder.layer.0.layernorm_before.: bias f4[12] 77b6d9; weight f4[12] 85eadf
vit.encoder.layer.0.output.dense.: bias f4[12] 309e42; weight f4[12,20] 925be4
vit.encoder.layer.1.attention.attention.key.: bias f4[12] 98fbfb; weight f4[12,12] b8c7f2
vit.encoder.layer.1.attention.attention.query.: bias f4[12] 37c930; weight f4[12,12] 43197f
vit.encoder.layer.1.attention.attention.value.: bias f4[12] e83446; weight f4[12,12] 1cb313
vit.encoder.layer.1.attention.output.dense.: bias f4[12] 3654e5; weight f4[12,12] f9dde6
vit.encoder.layer.1.intermediate.dense.: bias f4[20] bd91d8; weight f4[20,12] 4feaec
vit.encoder.layer.1.layernorm_after.: bias f4[12] 13c5ef; weight f4[12] bb55be
vit.encoder.layer.1.layernorm_before.: bias f4[12] e099ec; weight f4[12] dc7b99
vit.encoder.layer.1.output.dense.: bias f4[12] 703d9e; weight f4[12,20] 4929dd
vit.layernorm.: bias f4[12] e4bade; weight f4[12] b8b006
---
of: vit-base
embeddings.: cls_token f4[1,1,12] 8ad5e7; position_embeddings f4[1,10,12] f92783
embeddings.patch_embeddings.projection.: bias f4[12] 26db00; weight f4[12,3,4,4] 1cd678
encoder.layer.0.attention.attention.key.: bias f4[12] 39df97; weight f4[12,12] 9d129a
encoder.layer.0.attention.attention.query.: bias f4[12] 85f753; weight f4[12,12] 050352
encoder.layer.0.attention.attention.value.: bias f4[12] 8f0274; weight f4[12,12] 8cd111
encoder.layer.0.attention.output.dense.: bias f4[12] 359aae; weight f4[12,12] e34f66
encoder.layer.0.intermediate.dense.: bias f4[20] e00fa4; weight f4[20,12] b271ec
encoder.layer.0.layernorm_after.: bias f4[12] 5aa0b8; weight f4[12] edb19e
encoder.layer.0.layernorm_before.: bias f4[12] a43577; weight f4[12] f4b3de
encoder.layer.0.output.dense.: bias f4[12] 9520f1; weight f4[12,20] 0c11e4
encoder.layer.1.attention.attention.key.: bias f4[12] 57426f; weight f4[12,12] ac45dc
encoder.layer.1.attention.attention.query.: bias f4[12] 3e3bfd; weight f4[12,12] 8202e4
encoder.layer.1.attention.attention.value.: bias f4[12] e0a147; weight f4[12,12] d66a41
encoder.layer.1.attention.output.dense.: bias f4[12] 7a4ecd; weight f4[12,12] 03d42c
encoder.layer.1.intermediate.dense.: bias f4[20] bab5ea; weight f4[20,12] 94ed61
encoder.layer.1.layernorm_after.: bias f4[12] c69b93; weight f4[12] 416b15
encoder.layer.1.layernorm_before.: bias f4[12] 5fae70; weight f4[12] 51e9b6
encoder.layer.1.output.dense.: bias f4[12] 6703f6; weight f4[12,20] 71d25c
layernorm.: bias f4[12] d60935; weight f4[12] dff4ca
pooler.dense.: bias f4[12] bad3f2; weight f4[12,12] 9f1f7c
