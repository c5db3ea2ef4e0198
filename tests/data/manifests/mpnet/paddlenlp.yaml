# Made by `make manifests FAMILY=mpnet`.
confirmed_by: paddlenlp 3.0.0b4, paddlepaddle 3.3.1
how: The library's class took the file, with exactly its own names and shapes, and computed what transformers
  computes from the source. paddle.load read the tensors.
cases:
  mpnet: {head: base, back: 2ed4bc}
  mpnet-masked-lm: {head: masked-lm, back: '713321'}
  mpnet-sequence-classification: {head: sequence-classification, back: 2e8a96}
  mpnet-token-classification: {head: token-classification, back: 0c3e4e}
  mpnet-question-answering: {head: question-answering, back: f5c654}
---
of: mpnet
embeddings.layer_norm.: bias f4[12] b54671; weight f4[12] 91c3dc
embeddings.position_embeddings.: weight f4[34,12] 1c0ae7
embeddings.word_embeddings.: weight f4[37,12] f8e32a
encoder.layer.0.attention.k.: bias f4[12] 98c2b5; weight f4[12,12] 04f281
encoder.layer.0.attention.layer_norm.: bias f4[12] 0bd9bf; weight f4[12] 414894
encoder.layer.0.attention.o.: bias f4[12] 855924; weight f4[12,12] 27abdf
encoder.layer.0.attention.q.: bias f4[12] a9508b; weight f4[12,12] 482a50
encoder.layer.0.attention.v.: bias f4[12] 305a8a; weight f4[12,12] 153778
encoder.layer.0.ffn.: bias f4[20] e00fa4; weight f4[12,20] 1dde3f
encoder.layer.0.ffn_output.: bias f4[12] 9520f1; weight f4[20,12] 5a6832
encoder.layer.0.layer_norm.: bias f4[12] b26905; weight f4[12] 77e7fc
encoder.layer.1.attention.k.: bias f4[12] 460e6b; weight f4[12,12] ab9d44
encoder.layer.1.attention.layer_norm.: bias f4[12] 6c25be; weight f4[12] e17512
encoder.layer.1.attention.o.: bias f4[12] 2e0683; weight f4[12,12] 0b25f3
encoder.layer.1.attention.q.: bias f4[12] cbc348; weight f4[12,12] 75d8b5
encoder.layer.1.attention.v.: bias f4[12] f47549; weight f4[12,12] d68071
encoder.layer.1.ffn.: bias f4[20] bab5ea; weight f4[12,20] fd3f8e
encoder.layer.1.ffn_output.: bias f4[12] 6703f6; weight f4[20,12] 2242a1
encoder.layer.1.layer_norm.: bias f4[12] eceb6e; weight f4[12] 89bb4a
encoder.relative_attention_bias.: weight f4[40,3] f63afb
pooler.dense.: bias f4[12] bad3f2; weight f4[12,12] 955f44
---
of: mpnet-masked-lm
lm_head.: decoder_bias f4[37] 367232; decoder_weight f4[37,12] 5f093e
lm_head.dense.: bias f4[12] cc87d5; weight f4[12,12] 7eb1b5
lm_head.layer_norm.: bias f4[12] bd3ad5; weight f4[12] 815fdb
---
of: mpnet-masked-lm mpnet-sequence-classification mpnet-token-classification mpnet-question-answering
mpnet.embeddings.layer_norm.: bias f4[12] 915a67; weight f4[12] 264729
mpnet.embeddings.position_embeddings.: weight f4[34,12] 4fb760
mpnet.embeddings.word_embeddings.: weight f4[37,12] 5f093e
mpnet.encoder.layer.0.attention.k.: bias f4[12] c14f07; weight f4[12,12] da985d
mpnet.encoder.layer.0.attention.layer_norm.: bias f4[12] ab314b; weight f4[12] 0c2b6c
mpnet.encoder.layer.0.attention.o.: bias f4[12] 142d4b; weight f4[12,12] d9798b
mpnet.encoder.layer.0.attention.q.: bias f4[12] b040c5; weight f4[12,12] 0231fb
mpnet.encoder.layer.0.attention.v.: bias f4[12] f4e2bd; weight f4[12,12] 3d5320
mpnet.encoder.layer.0.ffn.: bias f4[20] 869f93; weight f4[12,20] 02c7a1
mpnet.encoder.layer.0.ffn_output.: bias f4[12] 6fadd7; weight f4[20,12] c7ac75
mpnet.encoder.layer.0.layer_norm.: bias f4[12] 67cc24; weight f4[12] a509f4
mpnet.encoder.layer.1.attention.k.: bias f4[12] af863c; weight f4[12,12] 5d986b
mpnet.encoder.layer.1.attention.layer_norm.: bias f4[12] 4c17a0; weight f4[12] 20bdd1
mpnet.encoder.layer.1.attention.o.: bias f4[12] 260121; weight f4[12,12] 51b512
mpnet.encoder.layer.1.attention.q.: bias f4[12] e216a6; weight f4[12,12] 1c2c30
mpnet.encoder.layer.1.attention.v.: bias f4[12] b909f8; weight f4[12,12] 249928
mpnet.encoder.layer.1.ffn.: bias f4[20] 835cc3; weight f4[12,20] 39f06f
mpnet.encoder.layer.1.ffn_output.: bias f4[12] d0989b; weight f4[20,12] 062ae5
mpnet.encoder.layer.1.layer_norm.: bias f4[12] 299257; weight f4[12] d8f840
mpnet.encoder.relative_attention_bias.: weight f4[32,3] 2a4ee8
---
of: mpnet-masked-lm mpnet-token-classification mpnet-question-answering
mpnet.pooler.dense.: bias f4[12] 17b076; weight f4[12,12] 1a0295
---
of: mpnet-question-answering
qa_outputs.: bias f4[2] c03d33; weight f4[12,2] 687341
---
of: mpnet-sequence-classification
classifier.: bias f4[3] 950f4f; weight f4[12,3] fe4558
mpnet.pooler.dense.: bias f4[12] ee00e8; weight f4[12,12] 6c210d
---
of: mpnet-token-classification
classifier.: bias f4[3] 3b149e; weight f4[12,3] 50526a
