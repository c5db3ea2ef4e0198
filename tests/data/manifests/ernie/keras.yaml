# Made by `make manifests FAMILY=ernie`.
confirmed_by: keras 3.15.1
how: No library of this framework has the model, so no class confirmed these names. keras.saving.load_weights
  read the tensors. A PyTorch class took them, each with the name and axes that this framework gives its
  module's class, and computed what transformers computes from the source.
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
embeddings.LayerNorm/vars/: 0 f4[12] 91c3dc; 1 f4[12] b54671
embeddings.position_embeddings/vars/: 0 f4[32,12] 0924f9
embeddings.task_type_embeddings/vars/: 0 f4[5,12] 5a1c7f
embeddings.token_type_embeddings/vars/: 0 f4[4,12] aba17f
embeddings.word_embeddings/vars/: 0 f4[37,12] f8e32a
encoder.layer.0.attention.output.LayerNorm/vars/: 0 f4[12] 13cfd9; 1 f4[12] acc9bf
encoder.layer.0.attention.output.dense/vars/: 0 f4[12,12] 765788; 1 f4[12] 359aae
encoder.layer.0.attention.self.key/vars/: 0 f4[12,12] 298a3c; 1 f4[12] 4e7e38
encoder.layer.0.attention.self.query/vars/: 0 f4[12,12] f14726; 1 f4[12] 0fc549
encoder.layer.0.attention.self.value/vars/: 0 f4[12,12] 0912df; 1 f4[12] d67147
encoder.layer.0.intermediate.dense/vars/: 0 f4[12,20] 1dde3f; 1 f4[20] e00fa4
encoder.layer.0.output.LayerNorm/vars/: 0 f4[12] 77e7fc; 1 f4[12] b26905
encoder.layer.0.output.dense/vars/: 0 f4[20,12] 5a6832; 1 f4[12] 9520f1
encoder.layer.1.attention.output.LayerNorm/vars/: 0 f4[12] 1fcbcc; 1 f4[12] 0828b9
encoder.layer.1.attention.output.dense/vars/: 0 f4[12,12] 273050; 1 f4[12] 7a4ecd
encoder.layer.1.attention.self.key/vars/: 0 f4[12,12] 31bcc5; 1 f4[12] 8fe619
encoder.layer.1.attention.self.query/vars/: 0 f4[12,12] 889649; 1 f4[12] fba832
encoder.layer.1.attention.self.value/vars/: 0 f4[12,12] def0a4; 1 f4[12] 779fc2
encoder.layer.1.intermediate.dense/vars/: 0 f4[12,20] fd3f8e; 1 f4[20] bab5ea
encoder.layer.1.output.LayerNorm/vars/: 0 f4[12] 89bb4a; 1 f4[12] eceb6e
encoder.layer.1.output.dense/vars/: 0 f4[20,12] 2242a1; 1 f4[12] 6703f6
pooler.dense/vars/: 0 f4[12,12] 955f44; 1 f4[12] bad3f2
---
of: ernie-masked-lm ernie-pre-training
cls.predictions.bias/vars/: 0 f4[37] 50031c
---
of: ernie-masked-lm ernie-pre-training ernie-no-task
cls.predictions.transform.LayerNorm/vars/: 0 f4[12] 851984; 1 f4[12] 7233cd
cls.predictions.transform.dense/vars/: 0 f4[12,12] d60572; 1 f4[12] bdc0a6
---
of: ernie-masked-lm ernie-pre-training ernie-sequence-classification ernie-token-classification ernie-question-answering
ernie.embeddings.task_type_embeddings/vars/: 0 f4[5,12] 05ee64
---
of: ernie-masked-lm ernie-pre-training ernie-sequence-classification ernie-token-classification ernie-question-answering ernie-no-task
ernie.embeddings.LayerNorm/vars/: 0 f4[12] 744fd1; 1 f4[12] e781e8
ernie.embeddings.position_embeddings/vars/: 0 f4[32,12] b71335
ernie.embeddings.token_type_embeddings/vars/: 0 f4[4,12] 3150fd
ernie.embeddings.word_embeddings/vars/: 0 f4[37,12] d8f1bc
ernie.encoder.layer.0.attention.output.LayerNorm/vars/: 0 f4[12] ecf237; 1 f4[12] 2786e8
ernie.encoder.layer.0.attention.output.dense/vars/: 0 f4[12,12] 20d9eb; 1 f4[12] 8a186e
ernie.encoder.layer.0.attention.self.key/vars/: 0 f4[12,12] 895698; 1 f4[12] 29f33f
ernie.encoder.layer.0.attention.self.query/vars/: 0 f4[12,12] 3cce63; 1 f4[12] ea6624
ernie.encoder.layer.0.attention.self.value/vars/: 0 f4[12,12] 5f242e; 1 f4[12] 429b09
ernie.encoder.layer.0.intermediate.dense/vars/: 0 f4[12,20] 38f602; 1 f4[20] cd2a4d
ernie.encoder.layer.0.output.LayerNorm/vars/: 0 f4[12] f26a89; 1 f4[12] cb01d2
ernie.encoder.layer.0.output.dense/vars/: 0 f4[20,12] dd9b98; 1 f4[12] 10c6b4
ernie.encoder.layer.1.attention.output.LayerNorm/vars/: 0 f4[12] 0a6ea8; 1 f4[12] f1c6ae
ernie.encoder.layer.1.attention.output.dense/vars/: 0 f4[12,12] 2e4e00; 1 f4[12] db2e68
ernie.encoder.layer.1.attention.self.key/vars/: 0 f4[12,12] 378fac; 1 f4[12] 3976e1
ernie.encoder.layer.1.attention.self.query/vars/: 0 f4[12,12] 5573ae; 1 f4[12] dade1e
ernie.encoder.layer.1.attention.self.value/vars/: 0 f4[12,12] bd0e5b; 1 f4[12] 9acace
ernie.encoder.layer.1.intermediate.dense/vars/: 0 f4[12,20] 57fef6; 1 f4[20] be2c23
ernie.encoder.layer.1.output.LayerNorm/vars/: 0 f4[12] 2ed11c; 1 f4[12] 8730c1
ernie.encoder.layer.1.output.dense/vars/: 0 f4[20,12] 983445; 1 f4[12] b1e1c1
---
of: ernie-no-task
cls.predictions.bias/vars/: 0 f4[37] c30dff
cls.predictions.decoder.bias/vars/: 0 f4[37] c30dff
cls.predictions.decoder/vars/: 0 f4[12,37] 6af7b5
---
of: ernie-pre-training
cls.seq_relationship/vars/: 0 f4[12,2] 007347; 1 f4[2] 7cace7
---
of: ernie-pre-training ernie-sequence-classification
ernie.pooler.dense/vars/: 0 f4[12,12] 43de0e; 1 f4[12] 56d290
---
of: ernie-question-answering
qa_outputs/vars/: 0 f4[12,2] 687341; 1 f4[2] c03d33
---
of: ernie-sequence-classification ernie-token-classification
classifier/vars/: 0 f4[12,3] 50526a; 1 f4[3] 3b149e
