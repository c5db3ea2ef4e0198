# Made by `make manifests FAMILY=roformer`.
confirmed_by: keras 3.15.1
how: No library of this framework has the model, so no class confirmed these names. keras.saving.load_weights
  read the tensors. A PyTorch class took them, each with the name and axes that this framework gives its
  module's class, and computed what transformers computes from the source.
cases:
  roformer: {head: masked-lm, back: 26af16}
  roformer-base: {head: base, back: 36c6c2}
  roformer-sequence-classification: {head: sequence-classification, back: a452f7}
  roformer-token-classification: {head: token-classification, back: 45f557}
  roformer-question-answering: {head: question-answering, back: 80dab4}
  roformer-untied: {head: masked-lm, back: 9f8b33}
---
of: roformer
cls.predictions.bias/vars/: 0 f4[37] 50031c
cls.predictions.transform.LayerNorm/vars/: 0 f4[8] b9eb31; 1 f4[8] bc5335
cls.predictions.transform.dense/vars/: 0 f4[12,8] 24be91; 1 f4[8] 626dc5
roformer.embeddings.LayerNorm/vars/: 0 f4[8] 95fafb; 1 f4[8] 9becde
roformer.embeddings.token_type_embeddings/vars/: 0 f4[3,8] 1fde98
roformer.embeddings.word_embeddings/vars/: 0 f4[37,8] 83418b
roformer.embeddings_project/vars/: 0 f4[8,12] e0d0e9; 1 f4[12] 2e0ecb
---
of: roformer roformer-sequence-classification roformer-token-classification roformer-question-answering roformer-untied
roformer.encoder.embed_positions/vars/: 0 f4[32,4] 4197ee
roformer.encoder.layer.0.attention.output.LayerNorm/vars/: 0 f4[12] 9ed07e; 1 f4[12] 22b7f1
roformer.encoder.layer.0.attention.output.dense/vars/: 0 f4[12,12] 402a31; 1 f4[12] 7b0e24
roformer.encoder.layer.0.attention.self.key/vars/: 0 f4[12,12] b465c7; 1 f4[12] aac4c9
roformer.encoder.layer.0.attention.self.query/vars/: 0 f4[12,12] ee8077; 1 f4[12] 38dee7
roformer.encoder.layer.0.attention.self.value/vars/: 0 f4[12,12] 9130cb; 1 f4[12] 7b6147
roformer.encoder.layer.0.intermediate.dense/vars/: 0 f4[12,20] 034f03; 1 f4[20] 8f330e
roformer.encoder.layer.0.output.LayerNorm/vars/: 0 f4[12] 515a65; 1 f4[12] 0dc6d9
roformer.encoder.layer.0.output.dense/vars/: 0 f4[20,12] 34dc9e; 1 f4[12] 15c8a0
roformer.encoder.layer.1.attention.output.LayerNorm/vars/: 0 f4[12] 140ed8; 1 f4[12] ddc343
roformer.encoder.layer.1.attention.output.dense/vars/: 0 f4[12,12] b7cfa3; 1 f4[12] f6b0ad
roformer.encoder.layer.1.attention.self.key/vars/: 0 f4[12,12] 7a2935; 1 f4[12] b13dee
roformer.encoder.layer.1.attention.self.query/vars/: 0 f4[12,12] f8d790; 1 f4[12] 46a185
roformer.encoder.layer.1.attention.self.value/vars/: 0 f4[12,12] 1936e1; 1 f4[12] 565b92
roformer.encoder.layer.1.intermediate.dense/vars/: 0 f4[12,20] 6328ce; 1 f4[20] b331c5
roformer.encoder.layer.1.output.LayerNorm/vars/: 0 f4[12] 4603b2; 1 f4[12] 7745e8
roformer.encoder.layer.1.output.dense/vars/: 0 f4[20,12] b5b2bf; 1 f4[12] ab87bf
---
of: roformer-base
embeddings.LayerNorm/vars/: 0 f4[12] 91c3dc; 1 f4[12] b54671
embeddings.token_type_embeddings/vars/: 0 f4[2,12] a2fc05
embeddings.word_embeddings/vars/: 0 f4[37,12] f8e32a
encoder.embed_positions/vars/: 0 f4[32,4] 4197ee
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
---
of: roformer-question-answering
qa_outputs/vars/: 0 f4[12,2] 687341; 1 f4[2] c03d33
---
of: roformer-sequence-classification
classifier.dense/vars/: 0 f4[12,12] 6c210d; 1 f4[12] ee00e8
classifier.out_proj/vars/: 0 f4[12,3] fe4558; 1 f4[3] 950f4f
---
of: roformer-sequence-classification roformer-token-classification roformer-question-answering roformer-untied
roformer.embeddings.LayerNorm/vars/: 0 f4[12] 678334; 1 f4[12] 8ba056
roformer.embeddings.token_type_embeddings/vars/: 0 f4[2,12] 1fde98
roformer.embeddings.word_embeddings/vars/: 0 f4[37,12] 4f4ced
---
of: roformer-token-classification
classifier/vars/: 0 f4[12,3] 50526a; 1 f4[3] 3b149e
---
of: roformer-untied
cls.predictions.bias/vars/: 0 f4[37] c30dff
cls.predictions.decoder.bias/vars/: 0 f4[37] c30dff
cls.predictions.decoder/vars/: 0 f4[12,37] 6af7b5
cls.predictions.transform.LayerNorm/vars/: 0 f4[12] 851984; 1 f4[12] 7233cd
cls.predictions.transform.dense/vars/: 0 f4[12,12] d60572; 1 f4[12] bdc0a6
