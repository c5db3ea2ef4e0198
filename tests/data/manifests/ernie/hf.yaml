# Made by `make manifests FAMILY=ernie`.
confirmed_by: transformers 5.27.1, torch 2.13.0+cpu
how: from_pretrained took the file with no key missing or unexpected, and the class computed what transformers
  computes from the source. torch.load read the tensors.
cases:
  ernie: {head: base, back: '854520'}
  ernie-masked-lm: {head: masked-lm, back: 7eae63}
  ernie-pre-training: {head: pre-training, back: ecdc19}
  ernie-sequence-classification: {head: sequence-classification, back: fe3148}
  ernie-token-classification: {head: token-classification, back: e09c03}
  ernie-question-answering: {head: question-answering, back: ebea86}
  ernie-no-task: {head: masked-lm, back: 6ca10b}
---
of: ernie
embeddings.LayerNorm.: bias f4[12] b54671; weight f4[12] 91c3dc
embeddings.position_embeddings.: weight f4[32,12] 0924f9
embeddings.task_type_embeddings.: weight f4[5,12] 5a1c7f
embeddings.token_type_embeddings.: weight f4[4,12] aba17f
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
of: ernie-masked-lm ernie-pre-training
cls.predictions.: bias f4[37] 50031c
cls.predictions.decoder.: bias f4[37] 50031c; weight f4[37,12] d8f1bc
---
of: ernie-masked-lm ernie-pre-training ernie-no-task
cls.predictions.transform.LayerNorm.: bias f4[12] 7233cd; weight f4[12] 851984
cls.predictions.transform.dense.: bias f4[12] bdc0a6; weight f4[12,12] 1117be
---
of: ernie-masked-lm ernie-pre-training ernie-sequence-classification ernie-token-classification ernie-question-answering
ernie.embeddings.task_type_embeddings.: weight f4[5,12] 05ee64
---
of: ernie-masked-lm ernie-pre-training ernie-sequence-classification ernie-token-classification ernie-question-answering ernie-no-task
ernie.embeddings.LayerNorm.: bias f4[12] e781e8; weight f4[12] 744fd1
ernie.embeddings.position_embeddings.: weight f4[32,12] b71335
ernie.embeddings.token_type_embeddings.: weight f4[4,12] 3150fd
ernie.embeddings.word_embeddings.: weight f4[37,12] d8f1bc
ernie.encoder.layer.0.attention.output.LayerNorm.: bias f4[12] 2786e8; weight f4[12] ecf237
ernie.encoder.layer.0.attention.output.dense.: bias f4[12] 8a186e; weight f4[12,12] c785f5
ernie.encoder.layer.0.attention.self.key.: bias f4[12] 29f33f; weight f4[12,12] 5d3c9f
ernie.encoder.layer.0.attention.self.query.: bias f4[12] ea6624; weight f4[12,12] e6fd76
ernie.encoder.layer.0.attention.self.value.: bias f4[12] 429b09; weight f4[12,12] faed76
ernie.encoder.layer.0.intermediate.dense.: bias f4[20] cd2a4d; weight f4[20,12] 58bc72
ernie.encoder.layer.0.output.LayerNorm.: bias f4[12] cb01d2; weight f4[12] f26a89
ernie.encoder.layer.0.output.dense.: bias f4[12] 10c6b4; weight f4[12,20] 7090b7
ernie.encoder.layer.1.attention.output.LayerNorm.: bias f4[12] f1c6ae; weight f4[12] 0a6ea8
ernie.encoder.layer.1.attention.output.dense.: bias f4[12] db2e68; weight f4[12,12] a1f7fc
ernie.encoder.layer.1.attention.self.key.: bias f4[12] 3976e1; weight f4[12,12] d831ec
ernie.encoder.layer.1.attention.self.query.: bias f4[12] dade1e; weight f4[12,12] 617b44
ernie.encoder.layer.1.attention.self.value.: bias f4[12] 9acace; weight f4[12,12] 13c1b0
ernie.encoder.layer.1.intermediate.dense.: bias f4[20] be2c23; weight f4[20,12] a062b7
ernie.encoder.layer.1.output.LayerNorm.: bias f4[12] 8730c1; weight f4[12] 2ed11c
ernie.encoder.layer.1.output.dense.: bias f4[12] b1e1c1; weight f4[12,20] 189111
---
of: ernie-no-task
cls.predictions.: bias f4[37] c30dff
cls.predictions.decoder.: bias f4[37] c30dff; weight f4[37,12] 284b4a
---
of: ernie-pre-training
cls.seq_relationship.: bias f4[2] 7cace7; weight f4[2,12] 1413fc
---
of: ernie-pre-training ernie-sequence-classification
ernie.pooler.dense.: bias f4[12] 56d290; weight f4[12,12] 9ce6f0
---
of: ernie-question-answering
qa_outputs.: bias f4[2] c03d33; weight f4[2,12] 5d0fa9
---
of: ernie-sequence-classification ernie-token-classification
classifier.: bias f4[3] 3b149e; weight f4[3,12] 65482e
