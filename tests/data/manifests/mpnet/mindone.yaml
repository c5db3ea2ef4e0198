# Made by `make manifests FAMILY=mpnet`.
confirmed_by: mindone 0.5.0, mindspore 2.10.0
how: The library's class took the file, with exactly its own names and shapes, and computed what transformers
  computes from the source. mindspore.load_checkpoint read the tensors. Operators with no CPU kernel,
  and the CPU's inexact log, were replaced by equal ones.
cases:
  mpnet: {head: base, back: 2ed4bc}
  mpnet-masked-lm: {head: masked-lm, back: '713321'}
  mpnet-sequence-classification: {head: sequence-classification, back: 2e8a96}
  mpnet-token-classification: {head: token-classification, back: 0c3e4e}
  mpnet-question-answering: {head: question-answering, back: f5c654}
  mpnet-untied: {head: masked-lm, back: 247c51}
---
of: mpnet
embeddings.LayerNorm.: bias f4[12] b54671; weight f4[12] 91c3dc
embeddings.position_embeddings.: weight f4[34,12] 1c0ae7
embeddings.word_embeddings.: weight f4[37,12] f8e32a
encoder.layer.0.attention.LayerNorm.: bias f4[12] 0bd9bf; weight f4[12] 414894
encoder.layer.0.attention.attn.k.: bias f4[12] 98c2b5; weight f4[12,12] 6476f9
encoder.layer.0.attention.attn.o.: bias f4[12] 855924; weight f4[12,12] 8a1ab8
encoder.layer.0.attention.attn.q.: bias f4[12] a9508b; weight f4[12,12] 60b461
encoder.layer.0.attention.attn.v.: bias f4[12] 305a8a; weight f4[12,12] 755f7e
encoder.layer.0.intermediate.dense.: bias f4[20] e00fa4; weight f4[20,12] b271ec
encoder.layer.0.output.LayerNorm.: bias f4[12] b26905; weight f4[12] 77e7fc
encoder.layer.0.output.dense.: bias f4[12] 9520f1; weight f4[12,20] 0c11e4
encoder.layer.1.attention.LayerNorm.: bias f4[12] 6c25be; weight f4[12] e17512
encoder.layer.1.attention.attn.k.: bias f4[12] 460e6b; weight f4[12,12] 7ca0ea
encoder.layer.1.attention.attn.o.: bias f4[12] 2e0683; weight f4[12,12] 574547
encoder.layer.1.attention.attn.q.: bias f4[12] cbc348; weight f4[12,12] b7347a
encoder.layer.1.attention.attn.v.: bias f4[12] f47549; weight f4[12,12] 22a4dc
encoder.layer.1.intermediate.dense.: bias f4[20] bab5ea; weight f4[20,12] 94ed61
encoder.layer.1.output.LayerNorm.: bias f4[12] eceb6e; weight f4[12] 89bb4a
encoder.layer.1.output.dense.: bias f4[12] 6703f6; weight f4[12,20] 71d25c
encoder.relative_attention_bias.: weight f4[40,3] f63afb
pooler.dense.: bias f4[12] bad3f2; weight f4[12,12] 9f1f7c
---
of: mpnet-masked-lm
lm_head.: bias f4[37] 367232
---
of: mpnet-masked-lm mpnet-sequence-classification mpnet-token-classification mpnet-question-answering mpnet-untied
mpnet.embeddings.LayerNorm.: bias f4[12] 915a67; weight f4[12] 264729
mpnet.embeddings.position_embeddings.: weight f4[34,12] 4fb760
mpnet.embeddings.word_embeddings.: weight f4[37,12] 5f093e
mpnet.encoder.layer.0.attention.LayerNorm.: bias f4[12] ab314b; weight f4[12] 0c2b6c
mpnet.encoder.layer.0.attention.attn.k.: bias f4[12] c14f07; weight f4[12,12] a28627
mpnet.encoder.layer.0.attention.attn.o.: bias f4[12] 142d4b; weight f4[12,12] 1454fc
mpnet.encoder.layer.0.attention.attn.q.: bias f4[12] b040c5; weight f4[12,12] cd47a9
mpnet.encoder.layer.0.attention.attn.v.: bias f4[12] f4e2bd; weight f4[12,12] 7c00b5
mpnet.encoder.layer.0.intermediate.dense.: bias f4[20] 869f93; weight f4[20,12] 661e31
mpnet.encoder.layer.0.output.LayerNorm.: bias f4[12] 67cc24; weight f4[12] a509f4
mpnet.encoder.layer.0.output.dense.: bias f4[12] 6fadd7; weight f4[12,20] 79f241
mpnet.encoder.layer.1.attention.LayerNorm.: bias f4[12] 4c17a0; weight f4[12] 20bdd1
mpnet.encoder.layer.1.attention.attn.k.: bias f4[12] af863c; weight f4[12,12] ed3a69
mpnet.encoder.layer.1.attention.attn.o.: bias f4[12] 260121; weight f4[12,12] 204759
mpnet.encoder.layer.1.attention.attn.q.: bias f4[12] e216a6; weight f4[12,12] 99e9a8
mpnet.encoder.layer.1.attention.attn.v.: bias f4[12] b909f8; weight f4[12,12] c05cb1
mpnet.encoder.layer.1.intermediate.dense.: bias f4[20] 835cc3; weight f4[20,12] 10e5f1
mpnet.encoder.layer.1.output.LayerNorm.: bias f4[12] 299257; weight f4[12] d8f840
mpnet.encoder.layer.1.output.dense.: bias f4[12] d0989b; weight f4[12,20] d4e960
mpnet.encoder.relative_attention_bias.: weight f4[32,3] 2a4ee8
---
of: mpnet-masked-lm mpnet-untied
lm_head.dense.: bias f4[12] cc87d5; weight f4[12,12] c9aade
lm_head.layer_norm.: bias f4[12] bd3ad5; weight f4[12] 815fdb
---
of: mpnet-question-answering
qa_outputs.: bias f4[2] c03d33; weight f4[2,12] 5d0fa9
---
of: mpnet-sequence-classification
classifier.dense.: bias f4[12] ee00e8; weight f4[12,12] 246671
classifier.out_proj.: bias f4[3] 950f4f; weight f4[3,12] 12afb8
---
of: mpnet-token-classification
classifier.: bias f4[3] 3b149e; weight f4[3,12] 65482e
---
of: mpnet-untied
lm_head.: bias f4[37] 23581e
lm_head.decoder.: weight f4[37,12] e6a429
