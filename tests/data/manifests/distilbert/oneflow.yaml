# Made by `make manifests FAMILY=distilbert`.
confirmed_by: oneflow 0.9.0
how: No OneFlow library has this model, so no OneFlow class confirmed these names. oneflow.load read the
  tensors. transformers' PyTorch class took what it read, with exactly its own names and shapes, and computed
  what it computes from the source.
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
embeddings.LayerNorm.: bias f4[12] b54671; weight f4[12] 91c3dc
embeddings.position_embeddings.: weight f4[32,12] 0924f9
embeddings.word_embeddings.: weight f4[37,12] f8e32a
transformer.layer.0.attention.k_lin.: bias f4[12] 70a580; weight f4[12,12] dbc62c
transformer.layer.0.attention.out_lin.: bias f4[12] 333980; weight f4[12,12] 368615
transformer.layer.0.attention.q_lin.: bias f4[12] e34a08; weight f4[12,12] 8a1d09
transformer.layer.0.attention.v_lin.: bias f4[12] 44f919; weight f4[12,12] 2504a9
transformer.layer.0.ffn.lin1.: bias f4[20] 4b319f; weight f4[20,12] 565ae4
transformer.layer.0.ffn.lin2.: bias f4[12] 0dac29; weight f4[12,20] 3bdd62
transformer.layer.0.output_layer_norm.: bias f4[12] b098be; weight f4[12] 75eb84
transformer.layer.0.sa_layer_norm.: bias f4[12] 651b3c; weight f4[12] 4e8977
transformer.layer.1.attention.k_lin.: bias f4[12] 29ff90; weight f4[12,12] 31a7d4
transformer.layer.1.attention.out_lin.: bias f4[12] c29f20; weight f4[12,12] 3ce58a
transformer.layer.1.attention.q_lin.: bias f4[12] bd889b; weight f4[12,12] b272af
transformer.layer.1.attention.v_lin.: bias f4[12] 70e238; weight f4[12,12] dece1c
transformer.layer.1.ffn.lin1.: bias f4[20] f85c2d; weight f4[20,12] 2025f7
transformer.layer.1.ffn.lin2.: bias f4[12] 482820; weight f4[12,20] b1a604
transformer.layer.1.output_layer_norm.: bias f4[12] a68ad4; weight f4[12] 1a38d3
transformer.layer.1.sa_layer_norm.: bias f4[12] 0e6a3f; weight f4[12] 3591e1
---
of: distilbert-masked-lm
vocab_projector.: weight f4[37,12] b6796f
---
of: distilbert-masked-lm distilbert-sequence-classification distilbert-token-classification distilbert-question-answering distilbert-untied
distilbert.embeddings.LayerNorm.: bias f4[12] 637088; weight f4[12] b56f42
distilbert.embeddings.position_embeddings.: weight f4[32,12] 6a0443
distilbert.embeddings.word_embeddings.: weight f4[37,12] b6796f
distilbert.transformer.layer.0.attention.k_lin.: bias f4[12] ec0889; weight f4[12,12] f280b1
distilbert.transformer.layer.0.attention.out_lin.: bias f4[12] a27c48; weight f4[12,12] d17fa9
distilbert.transformer.layer.0.attention.q_lin.: bias f4[12] 95b545; weight f4[12,12] 0855cf
distilbert.transformer.layer.0.attention.v_lin.: bias f4[12] 7f894c; weight f4[12,12] a6e596
distilbert.transformer.layer.0.ffn.lin1.: bias f4[20] 439acc; weight f4[20,12] 764888
distilbert.transformer.layer.0.ffn.lin2.: bias f4[12] f5e194; weight f4[12,20] d59496
distilbert.transformer.layer.0.output_layer_norm.: bias f4[12] 7ecbb3; weight f4[12] f464d8
distilbert.transformer.layer.0.sa_layer_norm.: bias f4[12] d47c3e; weight f4[12] f81b89
distilbert.transformer.layer.1.attention.k_lin.: bias f4[12] 94f0df; weight f4[12,12] d79d45
distilbert.transformer.layer.1.attention.out_lin.: bias f4[12] 4c93e0; weight f4[12,12] e312f6
distilbert.transformer.layer.1.attention.q_lin.: bias f4[12] f0adc0; weight f4[12,12] efb36f
distilbert.transformer.layer.1.attention.v_lin.: bias f4[12] c31203; weight f4[12,12] d5b50b
distilbert.transformer.layer.1.ffn.lin1.: bias f4[20] f9fa03; weight f4[20,12] bdd998
distilbert.transformer.layer.1.ffn.lin2.: bias f4[12] 6e9705; weight f4[12,20] c0f140
distilbert.transformer.layer.1.output_layer_norm.: bias f4[12] 35cc4a; weight f4[12] 149fce
distilbert.transformer.layer.1.sa_layer_norm.: bias f4[12] fdb8d5; weight f4[12] 5963bd
---
of: distilbert-masked-lm distilbert-untied
vocab_layer_norm.: bias f4[12] 83a3d8; weight f4[12] a7da8d
vocab_projector.: bias f4[37] 73dcf2
vocab_transform.: bias f4[12] 8abbe0; weight f4[12,12] d3a828
---
of: distilbert-question-answering
qa_outputs.: bias f4[2] c03d33; weight f4[2,12] 5d0fa9
---
of: distilbert-sequence-classification
pre_classifier.: bias f4[12] 2486c7; weight f4[12,12] 240cc9
---
of: distilbert-sequence-classification distilbert-token-classification
classifier.: bias f4[3] 3b149e; weight f4[3,12] 65482e
---
of: distilbert-untied
vocab_projector.: weight f4[37,12] aa2d61
