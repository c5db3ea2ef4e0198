# Made by `make manifests FAMILY=electra`.
confirmed_by: paddlenlp 3.0.0b4, paddlepaddle 3.3.1
how: The library's class took the file, with exactly its own names and shapes, and computed what transformers
  computes from the source. paddle.load read the tensors.
cases:
  electra: {head: base, back: c62fd3}
  electra-masked-lm: {head: masked-lm, back: 42dc69}
  electra-pre-training: {head: pre-training, back: 91459f}
  electra-sequence-classification: {head: sequence-classification, back: 9901e9}
  electra-token-classification: {head: token-classification, back: a5b93a}
  electra-question-answering: {head: question-answering, back: 8551e7}
  electra-unprojected: {head: base, back: d1e820, remedies: epsilon}
---
of: electra
embeddings.layer_norm.: bias f4[8] 66fe5c; weight f4[8] 6e930b
embeddings.position_embeddings.: weight f4[32,8] a6beab
embeddings.token_type_embeddings.: weight f4[2,8] e8e616
embeddings.word_embeddings.: weight f4[37,8] e03d2f
embeddings_project.: bias f4[12] 11c8f6; weight f4[8,12] ad6a75
---
of: electra electra-unprojected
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
---
of: electra-masked-lm
? ''
: generator_lm_head_bias f4[37] 2778ce
generator_predictions.dense.: bias f4[8] 76e4c1; weight f4[12,8] eefef4
generator_predictions.layer_norm.: bias f4[8] 44607a; weight f4[8] 79b7a9
---
of: electra-masked-lm electra-pre-training electra-sequence-classification electra-token-classification electra-question-answering
electra.embeddings.layer_norm.: bias f4[8] b13ec3; weight f4[8] 5781eb
electra.embeddings.position_embeddings.: weight f4[32,8] 918630
electra.embeddings.token_type_embeddings.: weight f4[2,8] 615a43
electra.embeddings.word_embeddings.: weight f4[37,8] de630f
electra.embeddings_project.: bias f4[12] c69b17; weight f4[8,12] 1cdc09
electra.encoder.layers.0.linear1.: bias f4[20] 60927e; weight f4[12,20] 3d3c0a
electra.encoder.layers.0.linear2.: bias f4[12] 9c8b61; weight f4[20,12] 516f37
electra.encoder.layers.0.norm1.: bias f4[12] f33202; weight f4[12] a9c308
electra.encoder.layers.0.norm2.: bias f4[12] b301f1; weight f4[12] 8c527c
electra.encoder.layers.0.self_attn.k_proj.: bias f4[12] d87daa; weight f4[12,12] d1081c
electra.encoder.layers.0.self_attn.out_proj.: bias f4[12] 968c26; weight f4[12,12] dc358d
electra.encoder.layers.0.self_attn.q_proj.: bias f4[12] e684bc; weight f4[12,12] 5351cf
electra.encoder.layers.0.self_attn.v_proj.: bias f4[12] d0508d; weight f4[12,12] 3ee0de
electra.encoder.layers.1.linear1.: bias f4[20] d83a9e; weight f4[12,20] a60905
electra.encoder.layers.1.linear2.: bias f4[12] e1e972; weight f4[20,12] 8d11bd
electra.encoder.layers.1.norm1.: bias f4[12] 6d0032; weight f4[12] cc2060
electra.encoder.layers.1.norm2.: bias f4[12] 793180; weight f4[12] 1ad658
electra.encoder.layers.1.self_attn.k_proj.: bias f4[12] cbddcc; weight f4[12,12] 225e52
electra.encoder.layers.1.self_attn.out_proj.: bias f4[12] e4296a; weight f4[12,12] 71f362
electra.encoder.layers.1.self_attn.q_proj.: bias f4[12] cbde2a; weight f4[12,12] c0d7be
electra.encoder.layers.1.self_attn.v_proj.: bias f4[12] 6c4071; weight f4[12,12] 81c6c4
---
of: electra-pre-training
discriminator_predictions.dense.: bias f4[12] 3fbdd6; weight f4[12,12] 051721
discriminator_predictions.dense_prediction.: bias f4[1] e78cf3; weight f4[12,1] 117809
---
of: electra-question-answering
classifier.: bias f4[2] c03d33; weight f4[12,2] 687341
---
of: electra-sequence-classification
classifier.dense.: bias f4[12] ee00e8; weight f4[12,12] 6c210d
classifier.out_proj.: bias f4[3] 950f4f; weight f4[12,3] fe4558
---
of: electra-token-classification
classifier.: bias f4[3] 3b149e; weight f4[12,3] 50526a
---
of: electra-unprojected
embeddings.layer_norm.: bias f4[12] b54671; weight f4[12] 91c3dc
embeddings.position_embeddings.: weight f4[32,12] 0924f9
embeddings.token_type_embeddings.: weight f4[2,12] a2fc05
embeddings.word_embeddings.: weight f4[37,12] f8e32a
