# Made by `make manifests FAMILY=ernie`.
confirmed_by: paddlenlp 3.0.0b4, paddlepaddle 3.3.1
how: The library's class took the file, with exactly its own names and shapes, and computed what transformers
  computes from the source. paddle.load read the tensors.
cases:
  ernie: {head: base, back: '854520'}
  ernie-masked-lm: {head: masked-lm, back: 7eae63}
  ernie-pre-training: {head: pre-training, back: ecdc19}
  ernie-sequence-classification: {head: sequence-classification, back: fe3148}
  ernie-token-classification: {head: token-classification, back: e09c03}
  ernie-question-answering: {head: question-answering, back: ebea86}
  ernie-no-task: {head: masked-lm, back: 6ca10b, remedies: epsilon}
---
of: ernie
embeddings.layer_norm.: bias f4[12] b54671; weight f4[12] 91c3dc
embeddings.position_embeddings.: weight f4[32,12] 0924f9
embeddings.task_type_embeddings.: weight f4[5,12] 5a1c7f
embeddings.token_type_embeddings.: weight f4[4,12] aba17f
embeddings.word_embeddings.: weight f4[37,12] f8e32a
encoder.layers.0.linear1.: bias f4[20] e00fa4; weight f4[12,20] 1dde3f
encoder.layers.0.linear2.: bias f4[12] 9520f1; weight f4[20,12] 5a6832
encoder.layers.0.norm1.: bias f4[12] acc9bf; weight f4[12] 13cfd9
encoder.layers.0.norm2.: bias f4[12] b26905; weight f4[12] 77e7fc
encoder.layers.0.self_attn.k_proj.: bias f4[12] 4e7e38; weight f4[12,12] 298a3c
encoder.layers.0.self_attn.out_proj.: bias f4[12] 359aae; weight f4[12,12] 765788
encoder.layers.0.self_attn.q_proj.: bias f4[12] 0fc549; weight f4[12,12] f14726
encoder.layers.0.self_attn.v_proj.: bias f4[12] d67147; weight f4[12,12] 0912df
encoder.layers.1.linear1.: bias f4[20] bab5ea; weight f4[12,20] fd3f8e
encoder.layers.1.linear2.: bias f4[12] 6703f6; weight f4[20,12] 2242a1
encoder.layers.1.norm1.: bias f4[12] 0828b9; weight f4[12] 1fcbcc
encoder.layers.1.norm2.: bias f4[12] eceb6e; weight f4[12] 89bb4a
encoder.layers.1.self_attn.k_proj.: bias f4[12] 8fe619; weight f4[12,12] 31bcc5
encoder.layers.1.self_attn.out_proj.: bias f4[12] 7a4ecd; weight f4[12,12] 273050
encoder.layers.1.self_attn.q_proj.: bias f4[12] fba832; weight f4[12,12] 889649
encoder.layers.1.self_attn.v_proj.: bias f4[12] 779fc2; weight f4[12,12] def0a4
pooler.dense.: bias f4[12] bad3f2; weight f4[12,12] 955f44
---
of: ernie-masked-lm ernie-pre-training
cls.predictions.decoder.: bias f4[37] 50031c; weight f4[37,12] d8f1bc
cls.predictions.: decoder_bias f4[37] 50031c
---
of: ernie-masked-lm ernie-pre-training ernie-no-task
cls.predictions.layer_norm.: bias f4[12] 7233cd; weight f4[12] 851984
cls.predictions.transform.: bias f4[12] bdc0a6; weight f4[12,12] d60572
---
of: ernie-masked-lm ernie-pre-training ernie-sequence-classification ernie-token-classification ernie-question-answering
ernie.embeddings.task_type_embeddings.: weight f4[5,12] 05ee64
---
of: ernie-masked-lm ernie-pre-training ernie-sequence-classification ernie-token-classification ernie-question-answering ernie-no-task
ernie.embeddings.layer_norm.: bias f4[12] e781e8; weight f4[12] 744fd1
ernie.embeddings.position_embeddings.: weight f4[32,12] b71335
ernie.embeddings.token_type_embeddings.: weight f4[4,12] 3150fd
ernie.embeddings.word_embeddings.: weight f4[37,12] d8f1bc
ernie.encoder.layers.0.linear1.: bias f4[20] cd2a4d; weight f4[12,20] 38f602
ernie.encoder.layers.0.linear2.: bias f4[12] 10c6b4; weight f4[20,12] dd9b98
ernie.encoder.layers.0.norm1.: bias f4[12] 2786e8; weight f4[12] ecf237
ernie.encoder.layers.0.norm2.: bias f4[12] cb01d2; weight f4[12] f26a89
ernie.encoder.layers.0.self_attn.k_proj.: bias f4[12] 29f33f; weight f4[12,12] 895698
ernie.encoder.layers.0.self_attn.out_proj.: bias f4[12] 8a186e; weight f4[12,12] 20d9eb
ernie.encoder.layers.0.self_attn.q_proj.: bias f4[12] ea6624; weight f4[12,12] 3cce63
ernie.encoder.layers.0.self_attn.v_proj.: bias f4[12] 429b09; weight f4[12,12] 5f242e
ernie.encoder.layers.1.linear1.: bias f4[20] be2c23; weight f4[12,20] 57fef6
ernie.encoder.layers.1.linear2.: bias f4[12] b1e1c1; weight f4[20,12] 983445
ernie.encoder.layers.1.norm1.: bias f4[12] f1c6ae; weight f4[12] 0a6ea8
ernie.encoder.layers.1.norm2.: bias f4[12] 8730c1; weight f4[12] 2ed11c
ernie.encoder.layers.1.self_attn.k_proj.: bias f4[12] 3976e1; weight f4[12,12] 378fac
ernie.encoder.layers.1.self_attn.out_proj.: bias f4[12] db2e68; weight f4[12,12] 2e4e00
ernie.encoder.layers.1.self_attn.q_proj.: bias f4[12] dade1e; weight f4[12,12] 5573ae
ernie.encoder.layers.1.self_attn.v_proj.: bias f4[12] 9acace; weight f4[12,12] bd0e5b
---
of: ernie-masked-lm ernie-token-classification ernie-question-answering ernie-no-task
ernie.pooler.dense.: bias f4[12] 17b076; weight f4[12,12] 1a0295
---
of: ernie-no-task
cls.predictions.decoder.: bias f4[37] c30dff; weight f4[37,12] 284b4a
cls.predictions.: decoder_bias f4[37] c30dff
---
of: ernie-pre-training
cls.seq_relationship.: bias f4[2] 7cace7; weight f4[12,2] 007347
---
of: ernie-pre-training ernie-sequence-classification
ernie.pooler.dense.: bias f4[12] 56d290; weight f4[12,12] 43de0e
---
of: ernie-question-answering
classifier.: bias f4[2] c03d33; weight f4[12,2] 687341
---
of: ernie-sequence-classification ernie-token-classification
classifier.: bias f4[3] 3b149e; weight f4[12,3] 50526a
