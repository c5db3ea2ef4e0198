# Made by `make manifests FAMILY=bloom`.
confirmed_by: paddlenlp 3.0.0b4, paddlepaddle 3.3.1
how: The library's class took the file, with exactly its own names and shapes, and computed what transformers
  computes from the source. paddle.load read the tensors.
cases:
  bloom: {head: causal-lm, back: '950176'}
  bloom-other-names: {head: base, back: 71fe70}
  bloom-sequence-classification: {head: sequence-classification, back: ebeb6a}
  bloom-token-classification: {head: token-classification, back: 06e97d}
  bloom-question-answering: {head: base, back: 52a854}
---
of: bloom
lm_head.: decoder_weight f4[37,12] e6ccf9
---
of: bloom bloom-sequence-classification bloom-token-classification
bloom.h.0.input_layernorm.: bias f4[12] 373569; weight f4[12] 62257b
bloom.h.0.mlp.dense_4h_to_h.: bias f4[12] d1edd5; weight f4[48,12] db5c92
bloom.h.0.mlp.dense_h_to_4h.: bias f4[48] 0bb8d1; weight f4[12,48] 30bfc0
bloom.h.0.post_attention_layernorm.: bias f4[12] 530ebc; weight f4[12] 9dd7f4
bloom.h.0.self_attention.dense.: bias f4[12] 6fb176; weight f4[12,12] 227fcc
bloom.h.0.self_attention.query_key_value.: bias f4[36] 3ed487; weight f4[12,36] a8d744
bloom.h.1.input_layernorm.: bias f4[12] 21feb6; weight f4[12] 034d86
bloom.h.1.mlp.dense_4h_to_h.: bias f4[12] ad2e3b; weight f4[48,12] 38c324
bloom.h.1.mlp.dense_h_to_4h.: bias f4[48] f2a184; weight f4[12,48] cc9bcd
bloom.h.1.post_attention_layernorm.: bias f4[12] d2325a; weight f4[12] 6ca120
bloom.h.1.self_attention.dense.: bias f4[12] b5a424; weight f4[12,12] 487a6f
bloom.h.1.self_attention.query_key_value.: bias f4[36] 1f768d; weight f4[12,36] 61a00f
bloom.ln_f.: bias f4[12] 914abe; weight f4[12] 13394d
bloom.word_embeddings.: weight f4[37,12] e6ccf9
bloom.word_embeddings_layernorm.: bias f4[12] bcd678; weight f4[12] 48ec53
---
of: bloom-other-names
h.0.input_layernorm.: bias f4[16] 3bc4ef; weight f4[16] c83d3e
h.0.mlp.dense_4h_to_h.: bias f4[16] ba015e; weight f4[64,16] a7b33d
h.0.mlp.dense_h_to_4h.: bias f4[64] c3cdde; weight f4[16,64] 1dd53f
h.0.post_attention_layernorm.: bias f4[16] 2bff05; weight f4[16] fcc126
h.0.self_attention.dense.: bias f4[16] d8c0a4; weight f4[16,16] 3c26a7
h.0.self_attention.query_key_value.: bias f4[48] b91267; weight f4[16,48] 7ba92b
h.1.input_layernorm.: bias f4[16] b156e6; weight f4[16] 8cd26b
h.1.mlp.dense_4h_to_h.: bias f4[16] cd2b0e; weight f4[64,16] 84a617
h.1.mlp.dense_h_to_4h.: bias f4[64] 99473c; weight f4[16,64] e7b460
h.1.post_attention_layernorm.: bias f4[16] 5d6d39; weight f4[16] 6c3ae1
h.1.self_attention.dense.: bias f4[16] f23b1b; weight f4[16,16] 14f960
h.1.self_attention.query_key_value.: bias f4[48] 02577c; weight f4[16,48] 693d1f
h.2.input_layernorm.: bias f4[16] 913929; weight f4[16] b22130
h.2.mlp.dense_4h_to_h.: bias f4[16] ef3c5a; weight f4[64,16] 21dadc
h.2.mlp.dense_h_to_4h.: bias f4[64] 646797; weight f4[16,64] 655942
h.2.post_attention_layernorm.: bias f4[16] 412d7c; weight f4[16] c565bd
h.2.self_attention.dense.: bias f4[16] 8a9782; weight f4[16,16] 290ece
h.2.self_attention.query_key_value.: bias f4[48] 536ac3; weight f4[16,48] 540a83
ln_f.: bias f4[16] 14976b; weight f4[16] 47d836
word_embeddings.: weight f4[37,16] c5a0b3
word_embeddings_layernorm.: bias f4[16] 854bb3; weight f4[16] aa256d
---
of: bloom-question-answering
h.0.input_layernorm.: bias f4[12] 373569; weight f4[12] 62257b
h.0.mlp.dense_4h_to_h.: bias f4[12] d1edd5; weight f4[48,12] db5c92
h.0.mlp.dense_h_to_4h.: bias f4[48] 0bb8d1; weight f4[12,48] 30bfc0
h.0.post_attention_layernorm.: bias f4[12] 530ebc; weight f4[12] 9dd7f4
h.0.self_attention.dense.: bias f4[12] 6fb176; weight f4[12,12] 227fcc
h.0.self_attention.query_key_value.: bias f4[36] 3ed487; weight f4[12,36] a8d744
h.1.input_layernorm.: bias f4[12] 21feb6; weight f4[12] 034d86
h.1.mlp.dense_4h_to_h.: bias f4[12] ad2e3b; weight f4[48,12] 38c324
h.1.mlp.dense_h_to_4h.: bias f4[48] f2a184; weight f4[12,48] cc9bcd
h.1.post_attention_layernorm.: bias f4[12] d2325a; weight f4[12] 6ca120
h.1.self_attention.dense.: bias f4[12] b5a424; weight f4[12,12] 487a6f
h.1.self_attention.query_key_value.: bias f4[36] 1f768d; weight f4[12,36] 61a00f
ln_f.: bias f4[12] 914abe; weight f4[12] 13394d
word_embeddings.: weight f4[37,12] e6ccf9
word_embeddings_layernorm.: bias f4[12] bcd678; weight f4[12] 48ec53
---
of: bloom-sequence-classification
score.: weight f4[12,3] c6c8a0
---
of: bloom-token-classification
classifier.: bias f4[3] 3b149e; weight f4[12,3] 50526a
