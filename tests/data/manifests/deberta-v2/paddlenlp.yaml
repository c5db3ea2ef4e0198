# Made by `make manifests FAMILY=deberta-v2`.
confirmed_by: paddlenlp 3.0.0b4, paddlepaddle 3.3.1
how: The library's class took the file, with exactly its own names and shapes, and computed what transformers
  computes from the source. paddle.load read the tensors.
cases:
  deberta-v2-masked-lm: {head: base, back: 2835f6, remedies: masks}
  deberta-v2: {head: sequence-classification, back: 89b8b7, remedies: masks}
  deberta-v2-own-head: {head: base, back: 2835f6, remedies: masks}
  deberta-v2-token-classification: {head: token-classification, back: aa52d8, remedies: masks}
  deberta-v2-convolution: {head: question-answering, back: '684826', remedies: masks}
---
of: deberta-v2
pooler.dense.: bias f4[12] bad3f2; weight f4[12,12] 955f44
---
of: deberta-v2 deberta-v2-token-classification
classifier.: bias f4[3] 3b149e; weight f4[12,3] 50526a
deberta.embeddings.word_embeddings.: weight f4[37,12] 1c48db
deberta.encoder.rel_embeddings.: weight f4[20,12] d96482
---
of: deberta-v2 deberta-v2-token-classification deberta-v2-convolution
deberta.embeddings.LayerNorm.: bias f4[12] d65e7c; weight f4[12] 452552
deberta.encoder.LayerNorm.: bias f4[12] e2a539; weight f4[12] 127211
deberta.encoder.layer.0.attention.output.LayerNorm.: bias f4[12] 886a51; weight f4[12] bd7f71
deberta.encoder.layer.0.attention.output.dense.: bias f4[12] 54a4ff; weight f4[12,12] b4a817
deberta.encoder.layer.0.attention.self.key_proj.: bias f4[12] 78be26; weight f4[12,12] 3a2a9d
deberta.encoder.layer.0.attention.self.query_proj.: bias f4[12] 0a0cd4; weight f4[12,12] 296a4f
deberta.encoder.layer.0.attention.self.value_proj.: bias f4[12] 695621; weight f4[12,12] 4aea2a
deberta.encoder.layer.0.intermediate.dense.: bias f4[20] 17138e; weight f4[12,20] ca43b6
deberta.encoder.layer.0.output.LayerNorm.: bias f4[12] 0f459b; weight f4[12] 2048e3
deberta.encoder.layer.0.output.dense.: bias f4[12] 9daf70; weight f4[20,12] 21c914
deberta.encoder.layer.1.attention.output.LayerNorm.: bias f4[12] e009c8; weight f4[12] 571ab3
deberta.encoder.layer.1.attention.output.dense.: bias f4[12] c90fdc; weight f4[12,12] 58c096
deberta.encoder.layer.1.attention.self.key_proj.: bias f4[12] b24d09; weight f4[12,12] 1b730a
deberta.encoder.layer.1.attention.self.query_proj.: bias f4[12] b08860; weight f4[12,12] 87fe29
deberta.encoder.layer.1.attention.self.value_proj.: bias f4[12] 283830; weight f4[12,12] 1e9d8b
deberta.encoder.layer.1.intermediate.dense.: bias f4[20] 23a7f8; weight f4[12,20] 78774c
deberta.encoder.layer.1.output.LayerNorm.: bias f4[12] 88591d; weight f4[12] cdbed7
deberta.encoder.layer.1.output.dense.: bias f4[12] f89e5b; weight f4[20,12] e2c4eb
---
of: deberta-v2-convolution
deberta.embeddings.embed_proj.: weight f4[8,12] 6ffcb0
deberta.embeddings.position_embeddings.: weight f4[32,8] fc72c1
deberta.embeddings.token_type_embeddings.: weight f4[2,8] 36be2a
deberta.embeddings.word_embeddings.: weight f4[37,8] 5d337e
deberta.encoder.conv.LayerNorm.: bias f4[12] c5bee5; weight f4[12] 46f509
deberta.encoder.conv.conv.: bias f4[12] 5f7051; weight f4[12,6,3] 93b0cb
deberta.encoder.layer.0.attention.self.pos_key_proj.: bias f4[12] a1705a; weight f4[12,12] 6684bb
deberta.encoder.layer.0.attention.self.pos_query_proj.: bias f4[12] 30cf98; weight f4[12,12] 9d7fed
deberta.encoder.layer.1.attention.self.pos_key_proj.: bias f4[12] 89603d; weight f4[12,12] 39330d
deberta.encoder.layer.1.attention.self.pos_query_proj.: bias f4[12] c0c6ee; weight f4[12,12] f4a823
deberta.encoder.rel_embeddings.: weight f4[18,12] 42f5de
qa_outputs.: bias f4[2] c03d33; weight f4[12,2] 687341
---
of: deberta-v2-masked-lm deberta-v2-own-head
embeddings.LayerNorm.: bias f4[12] d65e7c; weight f4[12] 452552
embeddings.word_embeddings.: weight f4[37,12] 1c48db
encoder.LayerNorm.: bias f4[12] e2a539; weight f4[12] 127211
encoder.layer.0.attention.output.LayerNorm.: bias f4[12] 886a51; weight f4[12] bd7f71
encoder.layer.0.attention.output.dense.: bias f4[12] 54a4ff; weight f4[12,12] b4a817
encoder.layer.0.attention.self.key_proj.: bias f4[12] 78be26; weight f4[12,12] 3a2a9d
encoder.layer.0.attention.self.query_proj.: bias f4[12] 0a0cd4; weight f4[12,12] 296a4f
encoder.layer.0.attention.self.value_proj.: bias f4[12] 695621; weight f4[12,12] 4aea2a
encoder.layer.0.intermediate.dense.: bias f4[20] 17138e; weight f4[12,20] ca43b6
encoder.layer.0.output.LayerNorm.: bias f4[12] 0f459b; weight f4[12] 2048e3
encoder.layer.0.output.dense.: bias f4[12] 9daf70; weight f4[20,12] 21c914
encoder.layer.1.attention.output.LayerNorm.: bias f4[12] e009c8; weight f4[12] 571ab3
encoder.layer.1.attention.output.dense.: bias f4[12] c90fdc; weight f4[12,12] 58c096
encoder.layer.1.attention.self.key_proj.: bias f4[12] b24d09; weight f4[12,12] 1b730a
encoder.layer.1.attention.self.query_proj.: bias f4[12] b08860; weight f4[12,12] 87fe29
encoder.layer.1.attention.self.value_proj.: bias f4[12] 283830; weight f4[12,12] 1e9d8b
encoder.layer.1.intermediate.dense.: bias f4[20] 23a7f8; weight f4[12,20] 78774c
encoder.layer.1.output.LayerNorm.: bias f4[12] 88591d; weight f4[12] cdbed7
encoder.layer.1.output.dense.: bias f4[12] f89e5b; weight f4[20,12] e2c4eb
encoder.rel_embeddings.: weight f4[20,12] d96482
