# Made by `make manifests FAMILY=roberta`.
confirmed_by: mindone 0.5.0, mindspore 2.10.0
how: The library's class took the file, with exactly its own names and shapes, and computed what transformers
  computes from the source. mindspore.load_checkpoint read the tensors. Operators with no CPU kernel,
  and the CPU's inexact log, were replaced by equal ones.
cases:
  roberta: {head: base, back: b386b1}
  roberta-masked-lm: {head: masked-lm, back: b2d82e}
  roberta-sequence-classification: {head: sequence-classification, back: f1da48}
  roberta-token-classification: {head: token-classification, back: 0906f6}
  roberta-question-answering: {head: question-answering, back: bce2ee}
  roberta-settings: {head: masked-lm, back: b2d82e}
  roberta-untied: {head: masked-lm, back: 29d284}
---
of: roberta
embeddings.LayerNorm.: bias f4[12] b54671; weight f4[12] 91c3dc
embeddings.position_embeddings.: weight f4[34,12] 1c0ae7
embeddings.token_type_embeddings.: weight f4[1,12] f383f7
embeddings.word_embeddings.: weight f4[37,12] f8e32a
encoder.layer.0.attention.output.LayerNorm.: bias f4[12] acc9bf; weight f4[12] 13cfd9
encoder.layer.0.attention.output.dense.: bias f4[12] 359aae; weight f4[12,12] e34f66
encoder.layer.0.attention.self.key.: bias f4[12] 4e7e38; weight f4[12,12] efe270
encoder.layer.0.attention.self.query.: bias f4[12] 0fc549; weight f4[12,12] 2415fd
encoder.layer.0.attention.self.value.: bias f4[12] d67147; weight f4[12,12] f47908
encoder.layer.0.intermediate.dense.: bias f4[20] e00fa4; weight f4[20,12] b271ec
encoder.layer.0.output.LayerNorm.: bias f4[12] b26905; weight f4[12] 77e7fc
encoder.layer.0.output.dense.: bias f4[12] 9520f1; weight f4[12,20] 0c11e4
encoder.layer.1.attention.output.LayerNorm.: bias f4[12] 0828b9; weight f4[12] 1fcbcc
encoder.layer.1.attention.output.dense.: bias f4[12] 7a4ecd; weight f4[12,12] 03d42c
encoder.layer.1.attention.self.key.: bias f4[12] 8fe619; weight f4[12,12] 902aad
encoder.layer.1.attention.self.query.: bias f4[12] fba832; weight f4[12,12] 371b14
encoder.layer.1.attention.self.value.: bias f4[12] 779fc2; weight f4[12,12] 0d41f7
encoder.layer.1.intermediate.dense.: bias f4[20] bab5ea; weight f4[20,12] 94ed61
encoder.layer.1.output.LayerNorm.: bias f4[12] eceb6e; weight f4[12] 89bb4a
encoder.layer.1.output.dense.: bias f4[12] 6703f6; weight f4[12,20] 71d25c
pooler.dense.: bias f4[12] bad3f2; weight f4[12,12] 9f1f7c
---
of: roberta-masked-lm roberta-sequence-classification roberta-token-classification roberta-question-answering roberta-settings
roberta.embeddings.token_type_embeddings.: weight f4[1,12] bdce10
---
of: roberta-masked-lm roberta-sequence-classification roberta-token-classification roberta-question-answering roberta-settings roberta-untied
roberta.embeddings.LayerNorm.: bias f4[12] aa0f6c; weight f4[12] 221312
roberta.embeddings.position_embeddings.: weight f4[34,12] be8783
roberta.embeddings.word_embeddings.: weight f4[37,12] c379b3
roberta.encoder.layer.0.attention.output.LayerNorm.: bias f4[12] ea16d7; weight f4[12] 868594
roberta.encoder.layer.0.attention.output.dense.: bias f4[12] 3d9dbb; weight f4[12,12] e3b016
roberta.encoder.layer.0.attention.self.key.: bias f4[12] 4d98da; weight f4[12,12] 94aa80
roberta.encoder.layer.0.attention.self.query.: bias f4[12] 541cb9; weight f4[12,12] 70aa24
roberta.encoder.layer.0.attention.self.value.: bias f4[12] c898ce; weight f4[12,12] 4e93ed
roberta.encoder.layer.0.intermediate.dense.: bias f4[20] 1d3d74; weight f4[20,12] 753513
roberta.encoder.layer.0.output.LayerNorm.: bias f4[12] ff5930; weight f4[12] e9666c
roberta.encoder.layer.0.output.dense.: bias f4[12] 01b2dd; weight f4[12,20] 7411ae
roberta.encoder.layer.1.attention.output.LayerNorm.: bias f4[12] 16c478; weight f4[12] 32d5c7
roberta.encoder.layer.1.attention.output.dense.: bias f4[12] 8029f5; weight f4[12,12] f6c3d9
roberta.encoder.layer.1.attention.self.key.: bias f4[12] 05694c; weight f4[12,12] 1c5b99
roberta.encoder.layer.1.attention.self.query.: bias f4[12] e8ff91; weight f4[12,12] 7cc358
roberta.encoder.layer.1.attention.self.value.: bias f4[12] 853846; weight f4[12,12] efcf50
roberta.encoder.layer.1.intermediate.dense.: bias f4[20] 5e4f9d; weight f4[20,12] a173ba
roberta.encoder.layer.1.output.LayerNorm.: bias f4[12] 0f116f; weight f4[12] 9b9360
roberta.encoder.layer.1.output.dense.: bias f4[12] 1ecfa4; weight f4[12,20] 34c3fa
---
of: roberta-masked-lm roberta-settings
lm_head.: bias f4[37] 367232
---
of: roberta-masked-lm roberta-settings roberta-untied
lm_head.dense.: bias f4[12] cc87d5; weight f4[12,12] c9aade
lm_head.layer_norm.: bias f4[12] bd3ad5; weight f4[12] 815fdb
---
of: roberta-question-answering
qa_outputs.: bias f4[2] c03d33; weight f4[2,12] 5d0fa9
---
of: roberta-sequence-classification
classifier.dense.: bias f4[12] ee00e8; weight f4[12,12] 246671
classifier.out_proj.: bias f4[3] 950f4f; weight f4[3,12] 12afb8
---
of: roberta-token-classification
classifier.: bias f4[3] 3b149e; weight f4[3,12] 65482e
---
of: roberta-untied
lm_head.: bias f4[37] 23581e
lm_head.decoder.: weight f4[37,12] e6a429
roberta.embeddings.token_type_embeddings.: weight f4[2,12] 9d29b1
