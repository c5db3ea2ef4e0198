# Made by `make manifests FAMILY=roformer`.
confirmed_by: paddlenlp 3.0.0b4, paddlepaddle 3.3.1
how: The library's class took the file, with exactly its own names and shapes, and computed what transformers
  computes from the source. paddle.load read the tensors.
cases:
  roformer: {head: masked-lm, back: 26af16}
  roformer-base: {head: base, back: 36c6c2, remedies: tanh_gelu}
  roformer-sequence-classification: {head: sequence-classification, back: a452f7}
  roformer-token-classification: {head: token-classification, back: 45f557}
  roformer-question-answering: {head: question-answering, back: 80dab4}
---
of: roformer
cls.predictions.: decoder_bias f4[37] 50031c; decoder_weight f4[37,8] 83418b
cls.predictions.layer_norm.: bias f4[8] bc5335; weight f4[8] b9eb31
cls.predictions.transform.: bias f4[8] 626dc5; weight f4[12,8] 24be91
roformer.embeddings.layer_norm.: bias f4[8] 9becde; weight f4[8] 95fafb
roformer.embeddings.token_type_embeddings.: weight f4[3,8] 1fde98
roformer.embeddings.word_embeddings.: weight f4[37,8] 83418b
roformer.embeddings_project.: bias f4[12] 2e0ecb; weight f4[8,12] e0d0e9
---
of: roformer roformer-sequence-classification roformer-token-classification roformer-question-answering
roformer.encoder.layers.0.linear1.: bias f4[20] 8f330e; weight f4[12,20] 034f03
roformer.encoder.layers.0.linear2.: bias f4[12] 15c8a0; weight f4[20,12] 34dc9e
roformer.encoder.layers.0.norm1.: bias f4[12] 22b7f1; weight f4[12] 9ed07e
roformer.encoder.layers.0.norm2.: bias f4[12] 0dc6d9; weight f4[12] 515a65
roformer.encoder.layers.0.self_attn.k_proj.: bias f4[12] aac4c9; weight f4[12,12] b465c7
roformer.encoder.layers.0.self_attn.out_proj.: bias f4[12] 7b0e24; weight f4[12,12] 402a31
roformer.encoder.layers.0.self_attn.q_proj.: bias f4[12] 38dee7; weight f4[12,12] ee8077
roformer.encoder.layers.0.self_attn.v_proj.: bias f4[12] 7b6147; weight f4[12,12] 9130cb
roformer.encoder.layers.1.linear1.: bias f4[20] b331c5; weight f4[12,20] 6328ce
roformer.encoder.layers.1.linear2.: bias f4[12] ab87bf; weight f4[20,12] b5b2bf
roformer.encoder.layers.1.norm1.: bias f4[12] ddc343; weight f4[12] 140ed8
roformer.encoder.layers.1.norm2.: bias f4[12] 7745e8; weight f4[12] 4603b2
roformer.encoder.layers.1.self_attn.k_proj.: bias f4[12] b13dee; weight f4[12,12] 7a2935
roformer.encoder.layers.1.self_attn.out_proj.: bias f4[12] f6b0ad; weight f4[12,12] b7cfa3
roformer.encoder.layers.1.self_attn.q_proj.: bias f4[12] 46a185; weight f4[12,12] f8d790
roformer.encoder.layers.1.self_attn.v_proj.: bias f4[12] 565b92; weight f4[12,12] 1936e1
---
of: roformer roformer-token-classification roformer-question-answering
roformer.pooler.dense.: bias f4[12] 17b076; weight f4[12,12] 1a0295
---
of: roformer-base
embeddings.layer_norm.: bias f4[12] b54671; weight f4[12] 91c3dc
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
pooler.dense.: bias f4[12] 17b076; weight f4[12,12] 1a0295
---
of: roformer-question-answering
classifier.: bias f4[2] c03d33; weight f4[12,2] 687341
---
of: roformer-sequence-classification
classifier.: bias f4[3] 950f4f; weight f4[12,3] fe4558
roformer.pooler.dense.: bias f4[12] ee00e8; weight f4[12,12] 6c210d
---
of: roformer-sequence-classification roformer-token-classification roformer-question-answering
roformer.embeddings.layer_norm.: bias f4[12] 8ba056; weight f4[12] 678334
roformer.embeddings.token_type_embeddings.: weight f4[2,12] 1fde98
roformer.embeddings.word_embeddings.: weight f4[37,12] 4f4ced
---
of: roformer-token-classification
classifier.: bias f4[3] 3b149e; weight f4[12,3] 50526a
