# Made by `make manifests FAMILY=roberta`.
confirmed_by: paddlenlp 3.0.0b4, paddlepaddle 3.3.1
how: The library's class took the file, with exactly its own names and shapes, and computed what transformers
  computes from the source. paddle.load read the tensors.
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
embeddings.layer_norm.: bias f4[12] b54671; weight f4[12] 91c3dc
embeddings.position_embeddings.: weight f4[34,12] 1c0ae7
embeddings.token_type_embeddings.: weight f4[1,12] f383f7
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
of: roberta-masked-lm roberta-sequence-classification roberta-token-classification roberta-question-answering roberta-settings
roberta.embeddings.token_type_embeddings.: weight f4[1,12] bdce10
---
of: roberta-masked-lm roberta-sequence-classification roberta-token-classification roberta-question-answering roberta-settings roberta-untied
roberta.embeddings.layer_norm.: bias f4[12] aa0f6c; weight f4[12] 221312
roberta.embeddings.position_embeddings.: weight f4[34,12] be8783
roberta.embeddings.word_embeddings.: weight f4[37,12] c379b3
roberta.encoder.layers.0.linear1.: bias f4[20] 1d3d74; weight f4[12,20] c9ad24
roberta.encoder.layers.0.linear2.: bias f4[12] 01b2dd; weight f4[20,12] 502c43
roberta.encoder.layers.0.norm1.: bias f4[12] ea16d7; weight f4[12] 868594
roberta.encoder.layers.0.norm2.: bias f4[12] ff5930; weight f4[12] e9666c
roberta.encoder.layers.0.self_attn.k_proj.: bias f4[12] 4d98da; weight f4[12,12] 8509ff
roberta.encoder.layers.0.self_attn.out_proj.: bias f4[12] 3d9dbb; weight f4[12,12] 1c6779
roberta.encoder.layers.0.self_attn.q_proj.: bias f4[12] 541cb9; weight f4[12,12] 091c6d
roberta.encoder.layers.0.self_attn.v_proj.: bias f4[12] c898ce; weight f4[12,12] 9ba3f6
roberta.encoder.layers.1.linear1.: bias f4[20] 5e4f9d; weight f4[12,20] 354b80
roberta.encoder.layers.1.linear2.: bias f4[12] 1ecfa4; weight f4[20,12] d39321
roberta.encoder.layers.1.norm1.: bias f4[12] 16c478; weight f4[12] 32d5c7
roberta.encoder.layers.1.norm2.: bias f4[12] 0f116f; weight f4[12] 9b9360
roberta.encoder.layers.1.self_attn.k_proj.: bias f4[12] 05694c; weight f4[12,12] 3cf10f
roberta.encoder.layers.1.self_attn.out_proj.: bias f4[12] 8029f5; weight f4[12,12] 442075
roberta.encoder.layers.1.self_attn.q_proj.: bias f4[12] e8ff91; weight f4[12,12] a1175d
roberta.encoder.layers.1.self_attn.v_proj.: bias f4[12] 853846; weight f4[12,12] 5373cc
---
of: roberta-masked-lm roberta-settings
lm_head.: bias f4[37] 367232
lm_head.decoder.: bias f4[37] 367232; weight f4[37,12] c379b3
---
of: roberta-masked-lm roberta-settings roberta-untied
lm_head.dense.: bias f4[12] cc87d5; weight f4[12,12] 7eb1b5
lm_head.layer_norm.: bias f4[12] bd3ad5; weight f4[12] 815fdb
---
of: roberta-question-answering
classifier.: bias f4[2] c03d33; weight f4[12,2] 687341
---
of: roberta-sequence-classification
classifier.dense.: bias f4[12] ee00e8; weight f4[12,12] 6c210d
classifier.out_proj.: bias f4[3] 950f4f; weight f4[12,3] fe4558
---
of: roberta-token-classification
classifier.: bias f4[3] 3b149e; weight f4[12,3] 50526a
---
of: roberta-untied
lm_head.: bias f4[37] 23581e
lm_head.decoder.: bias f4[37] 23581e; weight f4[37,12] e6a429
roberta.embeddings.token_type_embeddings.: weight f4[2,12] 9d29b1
