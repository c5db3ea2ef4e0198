# Made by `make manifests FAMILY=distilbert`.
confirmed_by: paddlenlp 3.0.0b4, paddlepaddle 3.3.1
how: The library's class took the file, with exactly its own names and shapes, and computed what transformers
  computes from the source. paddle.load read the tensors.
cases:
  distilbert: {head: base, back: 4392df}
  distilbert-masked-lm: {head: masked-lm, back: c52cd5}
  distilbert-sequence-classification: {head: sequence-classification, back: 2452ce}
  distilbert-token-classification: {head: token-classification, back: e0809d}
  distilbert-question-answering: {head: question-answering, back: 590be7}
  distilbert-relu: {head: base, back: 4392df}
  distilbert-untied: {head: masked-lm, back: f333de}
---
of: distilbert distilbert-relu
embeddings.layer_norm.: bias f4[12] b54671; weight f4[12] 91c3dc
embeddings.position_embeddings.: weight f4[32,12] 0924f9
embeddings.word_embeddings.: weight f4[37,12] f8e32a
encoder.layers.0.linear1.: bias f4[20] 4b319f; weight f4[12,20] c0ec12
encoder.layers.0.linear2.: bias f4[12] 0dac29; weight f4[20,12] 917605
encoder.layers.0.norm1.: bias f4[12] 651b3c; weight f4[12] 4e8977
encoder.layers.0.norm2.: bias f4[12] b098be; weight f4[12] 75eb84
encoder.layers.0.self_attn.k_proj.: bias f4[12] 70a580; weight f4[12,12] c650bc
encoder.layers.0.self_attn.out_proj.: bias f4[12] 333980; weight f4[12,12] dae0e1
encoder.layers.0.self_attn.q_proj.: bias f4[12] e34a08; weight f4[12,12] 33db63
encoder.layers.0.self_attn.v_proj.: bias f4[12] 44f919; weight f4[12,12] 490e08
encoder.layers.1.linear1.: bias f4[20] f85c2d; weight f4[12,20] b8071d
encoder.layers.1.linear2.: bias f4[12] 482820; weight f4[20,12] f5913b
encoder.layers.1.norm1.: bias f4[12] 0e6a3f; weight f4[12] 3591e1
encoder.layers.1.norm2.: bias f4[12] a68ad4; weight f4[12] 1a38d3
encoder.layers.1.self_attn.k_proj.: bias f4[12] 29ff90; weight f4[12,12] fd132f
encoder.layers.1.self_attn.out_proj.: bias f4[12] c29f20; weight f4[12,12] 44804e
encoder.layers.1.self_attn.q_proj.: bias f4[12] bd889b; weight f4[12,12] 5f8353
encoder.layers.1.self_attn.v_proj.: bias f4[12] 70e238; weight f4[12,12] 26fb1a
---
of: distilbert-masked-lm
vocab_projector.: weight f4[12,37] 7d2edb
---
of: distilbert-masked-lm distilbert-sequence-classification distilbert-token-classification distilbert-question-answering distilbert-untied
distilbert.embeddings.layer_norm.: bias f4[12] 637088; weight f4[12] b56f42
distilbert.embeddings.position_embeddings.: weight f4[32,12] 6a0443
distilbert.embeddings.word_embeddings.: weight f4[37,12] b6796f
distilbert.encoder.layers.0.linear1.: bias f4[20] 439acc; weight f4[12,20] a303c8
distilbert.encoder.layers.0.linear2.: bias f4[12] f5e194; weight f4[20,12] ce2057
distilbert.encoder.layers.0.norm1.: bias f4[12] d47c3e; weight f4[12] f81b89
distilbert.encoder.layers.0.norm2.: bias f4[12] 7ecbb3; weight f4[12] f464d8
distilbert.encoder.layers.0.self_attn.k_proj.: bias f4[12] ec0889; weight f4[12,12] 451c4e
distilbert.encoder.layers.0.self_attn.out_proj.: bias f4[12] a27c48; weight f4[12,12] 05c090
distilbert.encoder.layers.0.self_attn.q_proj.: bias f4[12] 95b545; weight f4[12,12] 63d12b
distilbert.encoder.layers.0.self_attn.v_proj.: bias f4[12] 7f894c; weight f4[12,12] 27b0ae
distilbert.encoder.layers.1.linear1.: bias f4[20] f9fa03; weight f4[12,20] 2e2705
distilbert.encoder.layers.1.linear2.: bias f4[12] 6e9705; weight f4[20,12] d7e47f
distilbert.encoder.layers.1.norm1.: bias f4[12] fdb8d5; weight f4[12] 5963bd
distilbert.encoder.layers.1.norm2.: bias f4[12] 35cc4a; weight f4[12] 149fce
distilbert.encoder.layers.1.self_attn.k_proj.: bias f4[12] 94f0df; weight f4[12,12] 844b9d
distilbert.encoder.layers.1.self_attn.out_proj.: bias f4[12] 4c93e0; weight f4[12,12] 88a02a
distilbert.encoder.layers.1.self_attn.q_proj.: bias f4[12] f0adc0; weight f4[12,12] 5942a6
distilbert.encoder.layers.1.self_attn.v_proj.: bias f4[12] c31203; weight f4[12,12] e34a0d
---
of: distilbert-masked-lm distilbert-untied
vocab_layer_norm.: bias f4[12] 83a3d8; weight f4[12] a7da8d
vocab_projector.: bias f4[37] 73dcf2
vocab_transform.: bias f4[12] 8abbe0; weight f4[12,12] d03e99
---
of: distilbert-question-answering
classifier.: bias f4[2] c03d33; weight f4[12,2] 687341
---
of: distilbert-sequence-classification
pre_classifier.: bias f4[12] 2486c7; weight f4[12,12] d983d1
---
of: distilbert-sequence-classification distilbert-token-classification
classifier.: bias f4[3] 3b149e; weight f4[12,3] 50526a
---
of: distilbert-untied
vocab_projector.: weight f4[12,37] 951b9f
