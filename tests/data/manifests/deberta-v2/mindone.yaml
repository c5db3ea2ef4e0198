# Made by `make manifests FAMILY=deberta-v2`.
confirmed_by: mindone 0.5.0, mindspore 2.10.0
how: The library's class took the file, with exactly its own names and shapes, and computed what transformers
  computes from the source. mindspore.load_checkpoint read the tensors. Operators with no CPU kernel,
  and the CPU's inexact log, were replaced by equal ones.
cases:
  deberta-v2-masked-lm: {head: base, back: 2835f6}
  deberta-v2: {head: sequence-classification, back: 89b8b7}
  deberta-v2-own-head: {head: base, back: 2835f6}
  deberta-v2-token-classification: {head: token-classification, back: aa52d8}
  deberta-v2-convolution: {head: question-answering, back: '684826'}
  deberta-v2-untied: {head: base, back: 74553f}
  deberta-v2-absolute: {head: sequence-classification, back: 4a9b39}
---
of: deberta-v2 deberta-v2-absolute
pooler.dense.: bias f4[12] bad3f2; weight f4[12,12] 9f1f7c
---
of: deberta-v2 deberta-v2-token-classification
deberta.encoder.rel_embeddings.: weight f4[20,12] d96482
---
of: deberta-v2 deberta-v2-token-classification deberta-v2-absolute
classifier.: bias f4[3] 3b149e; weight f4[3,12] 65482e
deberta.embeddings.word_embeddings.: weight f4[37,12] 1c48db
---
of: deberta-v2 deberta-v2-token-classification deberta-v2-convolution
deberta.encoder.LayerNorm.: bias f4[12] e2a539; weight f4[12] 127211
---
of: deberta-v2 deberta-v2-token-classification deberta-v2-convolution deberta-v2-absolute
deberta.embeddings.LayerNorm.: bias f4[12] d65e7c; weight f4[12] 452552
deberta.encoder.layer.0.attention.output.LayerNorm.: bias f4[12] 886a51; weight f4[12] bd7f71
deberta.encoder.layer.0.attention.output.dense.: bias f4[12] 54a4ff; weight f4[12,12] ce8be2
deberta.encoder.layer.0.attention.self.key_proj.: bias f4[12] 78be26; weight f4[12,12] 97abe7
deberta.encoder.layer.0.attention.self.query_proj.: bias f4[12] 0a0cd4; weight f4[12,12] 1516c8
deberta.encoder.layer.0.attention.self.value_proj.: bias f4[12] 695621; weight f4[12,12] 1391f7
deberta.encoder.layer.0.intermediate.dense.: bias f4[20] 17138e; weight f4[20,12] 10e3f9
deberta.encoder.layer.0.output.LayerNorm.: bias f4[12] 0f459b; weight f4[12] 2048e3
deberta.encoder.layer.0.output.dense.: bias f4[12] 9daf70; weight f4[12,20] 4f219a
deberta.encoder.layer.1.attention.output.LayerNorm.: bias f4[12] e009c8; weight f4[12] 571ab3
deberta.encoder.layer.1.attention.output.dense.: bias f4[12] c90fdc; weight f4[12,12] 40926a
deberta.encoder.layer.1.attention.self.key_proj.: bias f4[12] b24d09; weight f4[12,12] 796988
deberta.encoder.layer.1.attention.self.query_proj.: bias f4[12] b08860; weight f4[12,12] fb414d
deberta.encoder.layer.1.attention.self.value_proj.: bias f4[12] 283830; weight f4[12,12] 1b5dae
deberta.encoder.layer.1.intermediate.dense.: bias f4[20] 23a7f8; weight f4[20,12] 48ca77
deberta.encoder.layer.1.output.LayerNorm.: bias f4[12] 88591d; weight f4[12] cdbed7
deberta.encoder.layer.1.output.dense.: bias f4[12] f89e5b; weight f4[12,20] 4e3d0c
---
of: deberta-v2-absolute
deberta.embeddings.position_embeddings.: weight f4[32,12] 255b08
---
of: deberta-v2-convolution
deberta.embeddings.embed_proj.: weight f4[12,8] ff74ca
deberta.embeddings.position_embeddings.: weight f4[32,8] fc72c1
deberta.embeddings.token_type_embeddings.: weight f4[2,8] 36be2a
deberta.embeddings.word_embeddings.: weight f4[37,8] 5d337e
deberta.encoder.conv.LayerNorm.: bias f4[12] c5bee5; weight f4[12] 46f509
deberta.encoder.conv.conv.: bias f4[12] 5f7051; weight f4[12,6,3] 93b0cb
deberta.encoder.layer.0.attention.self.pos_key_proj.: bias f4[12] a1705a; weight f4[12,12] c7292d
deberta.encoder.layer.0.attention.self.pos_query_proj.: bias f4[12] 30cf98; weight f4[12,12] 72c1b1
deberta.encoder.layer.1.attention.self.pos_key_proj.: bias f4[12] 89603d; weight f4[12,12] 7b0611
deberta.encoder.layer.1.attention.self.pos_query_proj.: bias f4[12] c0c6ee; weight f4[12,12] c658fa
deberta.encoder.rel_embeddings.: weight f4[18,12] 42f5de
qa_outputs.: bias f4[2] c03d33; weight f4[2,12] 5d0fa9
---
of: deberta-v2-masked-lm deberta-v2-own-head
encoder.LayerNorm.: bias f4[12] e2a539; weight f4[12] 127211
---
of: deberta-v2-masked-lm deberta-v2-own-head deberta-v2-untied
embeddings.LayerNorm.: bias f4[12] d65e7c; weight f4[12] 452552
embeddings.word_embeddings.: weight f4[37,12] 1c48db
encoder.layer.0.attention.output.LayerNorm.: bias f4[12] 886a51; weight f4[12] bd7f71
encoder.layer.0.attention.output.dense.: bias f4[12] 54a4ff; weight f4[12,12] ce8be2
encoder.layer.0.attention.self.key_proj.: bias f4[12] 78be26; weight f4[12,12] 97abe7
encoder.layer.0.attention.self.query_proj.: bias f4[12] 0a0cd4; weight f4[12,12] 1516c8
encoder.layer.0.attention.self.value_proj.: bias f4[12] 695621; weight f4[12,12] 1391f7
encoder.layer.0.intermediate.dense.: bias f4[20] 17138e; weight f4[20,12] 10e3f9
encoder.layer.0.output.LayerNorm.: bias f4[12] 0f459b; weight f4[12] 2048e3
encoder.layer.0.output.dense.: bias f4[12] 9daf70; weight f4[12,20] 4f219a
encoder.layer.1.attention.output.LayerNorm.: bias f4[12] e009c8; weight f4[12] 571ab3
encoder.layer.1.attention.output.dense.: bias f4[12] c90fdc; weight f4[12,12] 40926a
encoder.layer.1.attention.self.key_proj.: bias f4[12] b24d09; weight f4[12,12] 796988
encoder.layer.1.attention.self.query_proj.: bias f4[12] b08860; weight f4[12,12] fb414d
encoder.layer.1.attention.self.value_proj.: bias f4[12] 283830; weight f4[12,12] 1b5dae
encoder.layer.1.intermediate.dense.: bias f4[20] 23a7f8; weight f4[20,12] 48ca77
encoder.layer.1.output.LayerNorm.: bias f4[12] 88591d; weight f4[12] cdbed7
encoder.layer.1.output.dense.: bias f4[12] f89e5b; weight f4[12,20] 4e3d0c
encoder.rel_embeddings.: weight f4[20,12] d96482
---
of: deberta-v2-untied
encoder.conv.LayerNorm.: bias f4[12] c5bee5; weight f4[12] 46f509
encoder.conv.conv.: bias f4[12] 5f7051; weight f4[12,12,5] e668c1
encoder.layer.0.attention.self.pos_key_proj.: bias f4[12] a1705a; weight f4[12,12] c7292d
encoder.layer.1.attention.self.pos_key_proj.: bias f4[12] 89603d; weight f4[12,12] 7b0611
