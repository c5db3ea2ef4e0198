# Made by `make manifests FAMILY=bert`.
confirmed_by: paddlenlp 3.0.0b4, paddlepaddle 3.3.1
how: The library's class took the file, with exactly its own names and shapes, and computed what transformers
  computes from the source. paddle.load read the tensors.
cases:
  bert: {head: base, back: dd1952}
  bert-masked-lm: {head: masked-lm, back: 8f381d}
  bert-pre-training: {head: pre-training, back: cc781e}
  bert-sequence-classification: {head: sequence-classification, back: 9478fa}
  bert-token-classification: {head: token-classification, back: 8bdefb}
  bert-question-answering: {head: question-answering, back: ca8eb1}
  bert-settings: {head: masked-lm, back: 69bb4b, remedies: tanh_gelu}
  bert-epsilon: {head: base, back: dd1952}
  bert-untied: {head: masked-lm, back: a7b99a}
---
of: bert bert-epsilon
embeddings.layer_norm.: bias f4[12] b54671; weight f4[12] 91c3dc
embeddings.position_embeddings.: weight f4[32,12] 0924f9
embeddings.token_type_embeddings.: weight f4[2,12] a2fc05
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
of: bert-masked-lm bert-pre-training bert-sequence-classification bert-token-classification bert-question-answering bert-settings bert-untied
bert.embeddings.layer_norm.: bias f4[12] 365bf1; weight f4[12] 04bbd7
bert.embeddings.position_embeddings.: weight f4[32,12] facc86
bert.embeddings.word_embeddings.: weight f4[37,12] 11d4f5
bert.encoder.layers.0.linear1.: bias f4[20] 446a4f; weight f4[12,20] dc4417
bert.encoder.layers.0.linear2.: bias f4[12] 63a603; weight f4[20,12] 3a7cc0
bert.encoder.layers.0.norm1.: bias f4[12] a2c7db; weight f4[12] e9b923
bert.encoder.layers.0.norm2.: bias f4[12] 2c0c3a; weight f4[12] 27e09b
bert.encoder.layers.0.self_attn.k_proj.: bias f4[12] 3f600e; weight f4[12,12] 4b9f3d
bert.encoder.layers.0.self_attn.out_proj.: bias f4[12] 4940c4; weight f4[12,12] a28618
bert.encoder.layers.0.self_attn.q_proj.: bias f4[12] 27e293; weight f4[12,12] 3517b7
bert.encoder.layers.0.self_attn.v_proj.: bias f4[12] fdde36; weight f4[12,12] 26d4ac
bert.encoder.layers.1.linear1.: bias f4[20] df32f1; weight f4[12,20] 431b3f
bert.encoder.layers.1.linear2.: bias f4[12] 0094ca; weight f4[20,12] dca528
bert.encoder.layers.1.norm1.: bias f4[12] f9fa64; weight f4[12] 3893b3
bert.encoder.layers.1.norm2.: bias f4[12] 428181; weight f4[12] d6fc3f
bert.encoder.layers.1.self_attn.k_proj.: bias f4[12] 887ecf; weight f4[12,12] 6e55e6
bert.encoder.layers.1.self_attn.out_proj.: bias f4[12] db9d06; weight f4[12,12] fac5b8
bert.encoder.layers.1.self_attn.q_proj.: bias f4[12] 1e2c0b; weight f4[12,12] 990618
bert.encoder.layers.1.self_attn.v_proj.: bias f4[12] 5ff614; weight f4[12,12] fb870c
---
of: bert-masked-lm bert-pre-training bert-sequence-classification bert-token-classification bert-question-answering bert-untied
bert.embeddings.token_type_embeddings.: weight f4[2,12] a83695
---
of: bert-masked-lm bert-pre-training bert-settings
cls.predictions.decoder.: bias f4[37] 50031c; weight f4[37,12] 11d4f5
cls.predictions.: decoder_bias f4[37] 50031c
---
of: bert-masked-lm bert-pre-training bert-settings bert-untied
cls.predictions.layer_norm.: bias f4[12] 7233cd; weight f4[12] 851984
cls.predictions.transform.: bias f4[12] bdc0a6; weight f4[12,12] d60572
---
of: bert-masked-lm bert-token-classification bert-question-answering bert-settings bert-untied
bert.pooler.dense.: bias f4[12] 17b076; weight f4[12,12] 1a0295
---
of: bert-pre-training
cls.seq_relationship.: bias f4[2] 7cace7; weight f4[12,2] 007347
---
of: bert-pre-training bert-sequence-classification
bert.pooler.dense.: bias f4[12] f36e62; weight f4[12,12] 15c628
---
of: bert-question-answering
classifier.: bias f4[2] c03d33; weight f4[12,2] 687341
---
of: bert-sequence-classification bert-token-classification
classifier.: bias f4[3] 3b149e; weight f4[12,3] 50526a
---
of: bert-settings
bert.embeddings.token_type_embeddings.: weight f4[3,12] 1467aa
---
of: bert-untied
cls.predictions.decoder.: bias f4[37] c30dff; weight f4[37,12] 284b4a
cls.predictions.: decoder_bias f4[37] c30dff
