# Made by `make manifests FAMILY=roformer`.
confirmed_by: mindone 0.5.0, mindspore 2.10.0
how: The library's class took the file, with exactly its own names and shapes, and computed what transformers
  computes from the source. mindspore.load_checkpoint read the tensors. Operators with no CPU kernel,
  and the CPU's inexact log, were replaced by equal ones.
cases:
  roformer: {head: masked-lm, back: 26af16}
  roformer-base: {head: base, back: 36c6c2}
  roformer-sequence-classification: {head: sequence-classification, back: a452f7}
  roformer-token-classification: {head: token-classification, back: 45f557}
  roformer-question-answering: {head: question-answering, back: 80dab4}
  roformer-untied: {head: masked-lm, back: 9f8b33}
---
of: roformer
cls.predictions.: bias f4[37] 50031c
cls.predictions.transform.LayerNorm.: bias f4[8] bc5335; weight f4[8] b9eb31
cls.predictions.transform.dense.: bias f4[8] 626dc5; weight f4[8,12] 480c29
roformer.embeddings.LayerNorm.: bias f4[8] 9becde; weight f4[8] 95fafb
roformer.embeddings.token_type_embeddings.: weight f4[3,8] 1fde98
roformer.embeddings.word_embeddings.: weight f4[37,8] 83418b
roformer.embeddings_project.: bias f4[12] 2e0ecb; weight f4[12,8] 134b6f
---
of: roformer roformer-sequence-classification roformer-token-classification roformer-question-answering roformer-untied
roformer.encoder.embed_positions.: weight f4[32,4] 4197ee
roformer.encoder.layer.0.attention.output.LayerNorm.: bias f4[12] 22b7f1; weight f4[12] 9ed07e
roformer.encoder.layer.0.attention.output.dense.: bias f4[12] 7b0e24; weight f4[12,12] 953f15
roformer.encoder.layer.0.attention.self.key.: bias f4[12] aac4c9; weight f4[12,12] e8e457
roformer.encoder.layer.0.attention.self.query.: bias f4[12] 38dee7; weight f4[12,12] e89033
roformer.encoder.layer.0.attention.self.value.: bias f4[12] 7b6147; weight f4[12,12] 7450ec
roformer.encoder.layer.0.intermediate.dense.: bias f4[20] 8f330e; weight f4[20,12] 565fc0
roformer.encoder.layer.0.output.LayerNorm.: bias f4[12] 0dc6d9; weight f4[12] 515a65
roformer.encoder.layer.0.output.dense.: bias f4[12] 15c8a0; weight f4[12,20] 4e22ed
roformer.encoder.layer.1.attention.output.LayerNorm.: bias f4[12] ddc343; weight f4[12] 140ed8
roformer.encoder.layer.1.attention.output.dense.: bias f4[12] f6b0ad; weight f4[12,12] fb89cd
roformer.encoder.layer.1.attention.self.key.: bias f4[12] b13dee; weight f4[12,12] c67d53
roformer.encoder.layer.1.attention.self.query.: bias f4[12] 46a185; weight f4[12,12] ccafdf
roformer.encoder.layer.1.attention.self.value.: bias f4[12] 565b92; weight f4[12,12] c99f4a
roformer.encoder.layer.1.intermediate.dense.: bias f4[20] b331c5; weight f4[20,12] 71b42f
roformer.encoder.layer.1.output.LayerNorm.: bias f4[12] 7745e8; weight f4[12] 4603b2
roformer.encoder.layer.1.output.dense.: bias f4[12] ab87bf; weight f4[12,20] 6bb300
---
of: roformer-base
embeddings.LayerNorm.: bias f4[12] b54671; weight f4[12] 91c3dc
embeddings.token_type_embeddings.: weight f4[2,12] a2fc05
embeddings.word_embeddings.: weight f4[37,12] f8e32a
encoder.embed_positions.: weight f4[32,4] 4197ee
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
---
of: roformer-question-answering
qa_outputs.: bias f4[2] c03d33; weight f4[2,12] 5d0fa9
---
of: roformer-sequence-classification
classifier.dense.: bias f4[12] ee00e8; weight f4[12,12] 246671
classifier.out_proj.: bias f4[3] 950f4f; weight f4[3,12] 12afb8
---
of: roformer-sequence-classification roformer-token-classification roformer-question-answering roformer-untied
roformer.embeddings.LayerNorm.: bias f4[12] 8ba056; weight f4[12] 678334
roformer.embeddings.token_type_embeddings.: weight f4[2,12] 1fde98
roformer.embeddings.word_embeddings.: weight f4[37,12] 4f4ced
---
of: roformer-token-classification
classifier.: bias f4[3] 3b149e; weight f4[3,12] 65482e
---
of: roformer-untied
cls.predictions.: bias f4[37] c30dff
cls.predictions.decoder.: weight f4[37,12] 284b4a
cls.predictions.transform.LayerNorm.: bias f4[12] 7233cd; weight f4[12] 851984
cls.predictions.transform.dense.: bias f4[12] bdc0a6; weight f4[12,12] 1117be
