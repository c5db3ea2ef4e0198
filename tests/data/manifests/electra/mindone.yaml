# Made by `make manifests FAMILY=electra`.
confirmed_by: mindone 0.5.0, mindspore 2.10.0
how: The library's class took the file, with exactly its own names and shapes, and computed what transformers
  computes from the source. mindspore.load_checkpoint read the tensors. Operators with no CPU kernel,
  and the CPU's inexact log, were replaced by equal ones.
cases:
  electra: {head: base, back: c62fd3}
  electra-masked-lm: {head: masked-lm, back: 42dc69}
  electra-pre-training: {head: pre-training, back: 91459f}
  electra-sequence-classification: {head: sequence-classification, back: 9901e9}
  electra-token-classification: {head: token-classification, back: a5b93a}
  electra-question-answering: {head: question-answering, back: 8551e7}
  electra-unprojected: {head: base, back: d1e820}
---
of: electra
embeddings.LayerNorm.: bias f4[8] 66fe5c; weight f4[8] 6e930b
embeddings.position_embeddings.: weight f4[32,8] a6beab
embeddings.token_type_embeddings.: weight f4[2,8] e8e616
embeddings.word_embeddings.: weight f4[37,8] e03d2f
embeddings_project.: bias f4[12] 11c8f6; weight f4[12,8] 4ee16c
---
of: electra electra-unprojected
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
of: electra-masked-lm
generator_lm_head.: bias f4[37] 2778ce
generator_predictions.LayerNorm.: bias f4[8] 44607a; weight f4[8] 79b7a9
generator_predictions.dense.: bias f4[8] 76e4c1; weight f4[8,12] 208095
---
of: electra-masked-lm electra-pre-training electra-sequence-classification electra-token-classification electra-question-answering
electra.embeddings.LayerNorm.: bias f4[8] b13ec3; weight f4[8] 5781eb
electra.embeddings.position_embeddings.: weight f4[32,8] 918630
electra.embeddings.token_type_embeddings.: weight f4[2,8] 615a43
electra.embeddings.word_embeddings.: weight f4[37,8] de630f
electra.embeddings_project.: bias f4[12] c69b17; weight f4[12,8] 57cbec
electra.encoder.layer.0.attention.output.LayerNorm.: bias f4[12] f33202; weight f4[12] a9c308
electra.encoder.layer.0.attention.output.dense.: bias f4[12] 968c26; weight f4[12,12] db1af4
electra.encoder.layer.0.attention.self.key.: bias f4[12] d87daa; weight f4[12,12] c3fbca
electra.encoder.layer.0.attention.self.query.: bias f4[12] e684bc; weight f4[12,12] e63b47
electra.encoder.layer.0.attention.self.value.: bias f4[12] d0508d; weight f4[12,12] 44ec5b
electra.encoder.layer.0.intermediate.dense.: bias f4[20] 60927e; weight f4[20,12] 2e2843
electra.encoder.layer.0.output.LayerNorm.: bias f4[12] b301f1; weight f4[12] 8c527c
electra.encoder.layer.0.output.dense.: bias f4[12] 9c8b61; weight f4[12,20] 45f6fc
electra.encoder.layer.1.attention.output.LayerNorm.: bias f4[12] 6d0032; weight f4[12] cc2060
electra.encoder.layer.1.attention.output.dense.: bias f4[12] e4296a; weight f4[12,12] ed9367
electra.encoder.layer.1.attention.self.key.: bias f4[12] cbddcc; weight f4[12,12] 7d9c92
electra.encoder.layer.1.attention.self.query.: bias f4[12] cbde2a; weight f4[12,12] 82ec23
electra.encoder.layer.1.attention.self.value.: bias f4[12] 6c4071; weight f4[12,12] 6b3a0d
electra.encoder.layer.1.intermediate.dense.: bias f4[20] d83a9e; weight f4[20,12] 5e4a68
electra.encoder.layer.1.output.LayerNorm.: bias f4[12] 793180; weight f4[12] 1ad658
electra.encoder.layer.1.output.dense.: bias f4[12] e1e972; weight f4[12,20] c1cf3f
---
of: electra-pre-training
discriminator_predictions.dense.: bias f4[12] 3fbdd6; weight f4[12,12] b83bf8
discriminator_predictions.dense_prediction.: bias f4[1] e78cf3; weight f4[1,12] 117809
---
of: electra-question-answering
qa_outputs.: bias f4[2] c03d33; weight f4[2,12] 5d0fa9
---
of: electra-sequence-classification
classifier.dense.: bias f4[12] ee00e8; weight f4[12,12] 246671
classifier.out_proj.: bias f4[3] 950f4f; weight f4[3,12] 12afb8
---
of: electra-token-classification
classifier.: bias f4[3] 3b149e; weight f4[3,12] 65482e
---
of: electra-unprojected
embeddings.LayerNorm.: bias f4[12] b54671; weight f4[12] 91c3dc
embeddings.position_embeddings.: weight f4[32,12] 0924f9
embeddings.token_type_embeddings.: weight f4[2,12] a2fc05
embeddings.word_embeddings.: weight f4[37,12] f8e32a
