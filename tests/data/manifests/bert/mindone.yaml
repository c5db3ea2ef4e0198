# Made by `make manifests FAMILY=bert`.
confirmed_by: mindone 0.5.0, mindspore 2.10.0
how: The library's class took the file, with exactly its own names and shapes, and computed what transformers
  computes from the source. mindspore.load_checkpoint read the tensors. Operators with no CPU kernel,
  and the CPU's inexact log, were replaced by equal ones.
cases:
  bert: {head: base, back: dd1952}
  bert-masked-lm: {head: masked-lm, back: 8f381d, remedies: head_bias}
  bert-pre-training: {head: pre-training, back: cc781e, remedies: head_bias}
  bert-sequence-classification: {head: sequence-classification, back: 9478fa}
  bert-token-classification: {head: token-classification, back: 8bdefb}
  bert-question-answering: {head: question-answering, back: ca8eb1}
  bert-settings: {head: masked-lm, back: 69bb4b, remedies: head_bias}
  bert-epsilon: {head: base, back: dd1952}
  bert-untied: {head: masked-lm, back: a7b99a, remedies: head_bias}
---
of: bert bert-epsilon
embeddings.LayerNorm.: bias f4[12] b54671; weight f4[12] 91c3dc
embeddings.position_embeddings.: weight f4[32,12] 0924f9
embeddings.token_type_embeddings.: weight f4[2,12] a2fc05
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
of: bert-masked-lm bert-pre-training bert-sequence-classification bert-token-classification bert-question-answering bert-settings bert-untied
bert.embeddings.LayerNorm.: bias f4[12] 365bf1; weight f4[12] 04bbd7
bert.embeddings.position_embeddings.: weight f4[32,12] facc86
bert.embeddings.word_embeddings.: weight f4[37,12] 11d4f5
bert.encoder.layer.0.attention.output.LayerNorm.: bias f4[12] a2c7db; weight f4[12] e9b923
bert.encoder.layer.0.attention.output.dense.: bias f4[12] 4940c4; weight f4[12,12] 7e298e
bert.encoder.layer.0.attention.self.key.: bias f4[12] 3f600e; weight f4[12,12] 51fc2c
bert.encoder.layer.0.attention.self.query.: bias f4[12] 27e293; weight f4[12,12] ae5932
bert.encoder.layer.0.attention.self.value.: bias f4[12] fdde36; weight f4[12,12] 3ab3f9
bert.encoder.layer.0.intermediate.dense.: bias f4[20] 446a4f; weight f4[20,12] 4b0952
bert.encoder.layer.0.output.LayerNorm.: bias f4[12] 2c0c3a; weight f4[12] 27e09b
bert.encoder.layer.0.output.dense.: bias f4[12] 63a603; weight f4[12,20] afa6f2
bert.encoder.layer.1.attention.output.LayerNorm.: bias f4[12] f9fa64; weight f4[12] 3893b3
bert.encoder.layer.1.attention.output.dense.: bias f4[12] db9d06; weight f4[12,12] 125559
bert.encoder.layer.1.attention.self.key.: bias f4[12] 887ecf; weight f4[12,12] eb38ad
bert.encoder.layer.1.attention.self.query.: bias f4[12] 1e2c0b; weight f4[12,12] 53fe41
bert.encoder.layer.1.attention.self.value.: bias f4[12] 5ff614; weight f4[12,12] 72df15
bert.encoder.layer.1.intermediate.dense.: bias f4[20] df32f1; weight f4[20,12] 15dc5c
bert.encoder.layer.1.output.LayerNorm.: bias f4[12] 428181; weight f4[12] d6fc3f
bert.encoder.layer.1.output.dense.: bias f4[12] 0094ca; weight f4[12,20] 1dd20e
---
of: bert-masked-lm bert-pre-training bert-sequence-classification bert-token-classification bert-question-answering bert-untied
bert.embeddings.token_type_embeddings.: weight f4[2,12] a83695
---
of: bert-masked-lm bert-pre-training bert-settings
cls.predictions.: bias f4[37] 50031c
---
of: bert-masked-lm bert-pre-training bert-settings bert-untied
cls.predictions.transform.LayerNorm.: bias f4[12] 7233cd; weight f4[12] 851984
cls.predictions.transform.dense.: bias f4[12] bdc0a6; weight f4[12,12] 1117be
---
of: bert-pre-training
cls.seq_relationship.: bias f4[2] 7cace7; weight f4[2,12] 1413fc
---
of: bert-pre-training bert-sequence-classification
bert.pooler.dense.: bias f4[12] f36e62; weight f4[12,12] d83290
---
of: bert-question-answering
qa_outputs.: bias f4[2] c03d33; weight f4[2,12] 5d0fa9
---
of: bert-sequence-classification bert-token-classification
classifier.: bias f4[3] 3b149e; weight f4[3,12] 65482e
---
of: bert-settings
bert.embeddings.token_type_embeddings.: weight f4[3,12] 1467aa
---
of: bert-untied
cls.predictions.: bias f4[37] c30dff
cls.predictions.decoder.: weight f4[37,12] 284b4a
