# Made by `make manifests FAMILY=mpnet`.
confirmed_by: keras 3.15.1
how: No library of this framework has the model, so no class confirmed these names. keras.saving.load_weights
  read the tensors. A PyTorch class took them, each with the name and axes that this framework gives its
  module's class, and computed what transformers computes from the source.
cases:
  mpnet: {head: base, back: 2ed4bc}
  mpnet-masked-lm: {head: masked-lm, back: '713321'}
  mpnet-sequence-classification: {head: sequence-classification, back: 2e8a96}
  mpnet-token-classification: {head: token-classification, back: 0c3e4e}
  mpnet-question-answering: {head: question-answering, back: f5c654}
  mpnet-untied: {head: masked-lm, back: 247c51}
---
of: mpnet
embeddings.LayerNorm/vars/: 0 f4[12] 91c3dc; 1 f4[12] b54671
embeddings.position_embeddings/vars/: 0 f4[34,12] 1c0ae7
embeddings.word_embeddings/vars/: 0 f4[37,12] f8e32a
encoder.layer.0.attention.LayerNorm/vars/: 0 f4[12] 414894; 1 f4[12] 0bd9bf
encoder.layer.0.attention.attn.k/vars/: 0 f4[12,12] 04f281; 1 f4[12] 98c2b5
encoder.layer.0.attention.attn.o/vars/: 0 f4[12,12] 27abdf; 1 f4[12] 855924
encoder.layer.0.attention.attn.q/vars/: 0 f4[12,12] 482a50; 1 f4[12] a9508b
encoder.layer.0.attention.attn.v/vars/: 0 f4[12,12] 153778; 1 f4[12] 305a8a
encoder.layer.0.intermediate.dense/vars/: 0 f4[12,20] 1dde3f; 1 f4[20] e00fa4
encoder.layer.0.output.LayerNorm/vars/: 0 f4[12] 77e7fc; 1 f4[12] b26905
encoder.layer.0.output.dense/vars/: 0 f4[20,12] 5a6832; 1 f4[12] 9520f1
encoder.layer.1.attention.LayerNorm/vars/: 0 f4[12] e17512; 1 f4[12] 6c25be
encoder.layer.1.attention.attn.k/vars/: 0 f4[12,12] ab9d44; 1 f4[12] 460e6b
encoder.layer.1.attention.attn.o/vars/: 0 f4[12,12] 0b25f3; 1 f4[12] 2e0683
encoder.layer.1.attention.attn.q/vars/: 0 f4[12,12] 75d8b5; 1 f4[12] cbc348
encoder.layer.1.attention.attn.v/vars/: 0 f4[12,12] d68071; 1 f4[12] f47549
encoder.layer.1.intermediate.dense/vars/: 0 f4[12,20] fd3f8e; 1 f4[20] bab5ea
encoder.layer.1.output.LayerNorm/vars/: 0 f4[12] 89bb4a; 1 f4[12] eceb6e
encoder.layer.1.output.dense/vars/: 0 f4[20,12] 2242a1; 1 f4[12] 6703f6
encoder.relative_attention_bias/vars/: 0 f4[40,3] f63afb
pooler.dense/vars/: 0 f4[12,12] 955f44; 1 f4[12] bad3f2
---
of: mpnet-masked-lm
lm_head.bias/vars/: 0 f4[37] 367232
---
of: mpnet-masked-lm mpnet-sequence-classification mpnet-token-classification mpnet-question-answering mpnet-untied
mpnet.embeddings.LayerNorm/vars/: 0 f4[12] 264729; 1 f4[12] 915a67
mpnet.embeddings.position_embeddings/vars/: 0 f4[34,12] 4fb760
mpnet.embeddings.word_embeddings/vars/: 0 f4[37,12] 5f093e
mpnet.encoder.layer.0.attention.LayerNorm/vars/: 0 f4[12] 0c2b6c; 1 f4[12] ab314b
mpnet.encoder.layer.0.attention.attn.k/vars/: 0 f4[12,12] da985d; 1 f4[12] c14f07
mpnet.encoder.layer.0.attention.attn.o/vars/: 0 f4[12,12] d9798b; 1 f4[12] 142d4b
mpnet.encoder.layer.0.attention.attn.q/vars/: 0 f4[12,12] 0231fb; 1 f4[12] b040c5
mpnet.encoder.layer.0.attention.attn.v/vars/: 0 f4[12,12] 3d5320; 1 f4[12] f4e2bd
mpnet.encoder.layer.0.intermediate.dense/vars/: 0 f4[12,20] 02c7a1; 1 f4[20] 869f93
mpnet.encoder.layer.0.output.LayerNorm/vars/: 0 f4[12] a509f4; 1 f4[12] 67cc24
mpnet.encoder.layer.0.output.dense/vars/: 0 f4[20,12] c7ac75; 1 f4[12] 6fadd7
mpnet.encoder.layer.1.attention.LayerNorm/vars/: 0 f4[12] 20bdd1; 1 f4[12] 4c17a0
mpnet.encoder.layer.1.attention.attn.k/vars/: 0 f4[12,12] 5d986b; 1 f4[12] af863c
mpnet.encoder.layer.1.attention.attn.o/vars/: 0 f4[12,12] 51b512; 1 f4[12] 260121
mpnet.encoder.layer.1.attention.attn.q/vars/: 0 f4[12,12] 1c2c30; 1 f4[12] e216a6
mpnet.encoder.layer.1.attention.attn.v/vars/: 0 f4[12,12] 249928; 1 f4[12] b909f8
mpnet.encoder.layer.1.intermediate.dense/vars/: 0 f4[12,20] 39f06f; 1 f4[20] 835cc3
mpnet.encoder.layer.1.output.LayerNorm/vars/: 0 f4[12] d8f840; 1 f4[12] 299257
mpnet.encoder.layer.1.output.dense/vars/: 0 f4[20,12] 062ae5; 1 f4[12] d0989b
mpnet.encoder.relative_attention_bias/vars/: 0 f4[32,3] 2a4ee8
---
of: mpnet-masked-lm mpnet-untied
lm_head.dense/vars/: 0 f4[12,12] 7eb1b5; 1 f4[12] cc87d5
lm_head.layer_norm/vars/: 0 f4[12] 815fdb; 1 f4[12] bd3ad5
---
of: mpnet-question-answering
qa_outputs/vars/: 0 f4[12,2] 687341; 1 f4[2] c03d33
---
of: mpnet-sequence-classification
classifier.dense/vars/: 0 f4[12,12] 6c210d; 1 f4[12] ee00e8
classifier.out_proj/vars/: 0 f4[12,3] fe4558; 1 f4[3] 950f4f
---
of: mpnet-token-classification
classifier/vars/: 0 f4[12,3] 50526a; 1 f4[3] 3b149e
---
of: mpnet-untied
lm_head.bias/vars/: 0 f4[37] 23581e
lm_head.decoder.bias/vars/: 0 f4[37] 23581e
lm_head.decoder/vars/: 0 f4[12,37] e646af
