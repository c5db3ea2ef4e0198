# Made by `make manifests FAMILY=bloom`.
confirmed_by: transformers 5.27.1, torch 2.13.0+cpu
how: from_pretrained took the file with no key missing or unexpected, and the class computed what transformers
  computes from the source. torch.load read the tensors.
cases:
  bloom: {head: causal-lm, back: '950176'}
  bloom-other-names: {head: base, back: 71fe70}
  bloom-sequence-classification: {head: sequence-classification, back: ebeb6a}
  bloom-token-classification: {head: token-classification, back: 06e97d}
  bloom-question-answering: {head: question-answering, back: ef08ad}
  bloom-untied: {head: causal-lm, back: 4c52c5}
---
of: bloom
lm_head.: weight f4[37,12] e6ccf9
---
of: bloom bloom-sequence-classification bloom-token-classification bloom-question-answering bloom-untied
transformer.h.0.input_layernorm.: bias f4[12] 373569; weight f4[12] 62257b
transformer.h.0.mlp.dense_4h_to_h.: bias f4[12] d1edd5; weight f4[12,48] 1ae929
transformer.h.0.mlp.dense_h_to_4h.: bias f4[48] 0bb8d1; weight f4[48,12] 2f76e5
transformer.h.0.post_attention_layernorm.: bias f4[12] 530ebc; weight f4[12] 9dd7f4
transformer.h.0.self_attention.dense.: bias f4[12] 6fb176; weight f4[12,12] b5e8fd
transformer.h.0.self_attention.query_key_value.: bias f4[36] 3ed487; weight f4[36,12] 3945f4
transformer.h.1.input_layernorm.: bias f4[12] 21feb6; weight f4[12] 034d86
transformer.h.1.mlp.dense_4h_to_h.: bias f4[12] ad2e3b; weight f4[12,48] 4f57c0
transformer.h.1.mlp.dense_h_to_4h.: bias f4[48] f2a184; weight f4[48,12] 9b1784
transformer.h.1.post_attention_layernorm.: bias f4[12] d2325a; weight f4[12] 6ca120
transformer.h.1.self_attention.dense.: bias f4[12] b5a424; weight f4[12,12] 15cc62
transformer.h.1.self_attention.query_key_value.: bias f4[36] 1f768d; weight f4[36,12] 09551d
transformer.ln_f.: bias f4[12] 914abe; weight f4[12] 13394d
transformer.word_embeddings.: weight f4[37,12] e6ccf9
transformer.word_embeddings_layernorm.: bias f4[12] bcd678; weight f4[12] 48ec53
---
of: bloom-other-names
h.0.input_layernorm.: bias f4[16] 3bc4ef; weight f4[16] c83d3e
h.0.mlp.dense_4h_to_h.: bias f4[16] ba015e; weight f4[16,64] 33b4e4
h.0.mlp.dense_h_to_4h.: bias f4[64] c3cdde; weight f4[64,16] eafff5
h.0.post_attention_layernorm.: bias f4[16] 2bff05; weight f4[16] fcc126
h.0.self_attention.dense.: bias f4[16] d8c0a4; weight f4[16,16] 061c61
h.0.self_attention.query_key_value.: bias f4[48] b91267; weight f4[48,16] 03fb12
h.1.input_layernorm.: bias f4[16] b156e6; weight f4[16] 8cd26b
h.1.mlp.dense_4h_to_h.: bias f4[16] cd2b0e; weight f4[16,64] 2d3073
h.1.mlp.dense_h_to_4h.: bias f4[64] 99473c; weight f4[64,16] 8b024b
h.1.post_attention_layernorm.: bias f4[16] 5d6d39; weight f4[16] 6c3ae1
h.1.self_attention.dense.: bias f4[16] f23b1b; weight f4[16,16] daa9ec
h.1.self_attention.query_key_value.: bias f4[48] 02577c; weight f4[48,16] a83666
h.2.input_layernorm.: bias f4[16] 913929; weight f4[16] b22130
h.2.mlp.dense_4h_to_h.: bias f4[16] ef3c5a; weight f4[16,64] 685717
h.2.mlp.dense_h_to_4h.: bias f4[64] 646797; weight f4[64,16] f74c77
h.2.post_attention_layernorm.: bias f4[16] 412d7c; weight f4[16] c565bd
h.2.self_attention.dense.: bias f4[16] 8a9782; weight f4[16,16] 2d2982
h.2.self_attention.query_key_value.: bias f4[48] 536ac3; weight f4[48,16] c47ad1
ln_f.: bias f4[16] 14976b; weight f4[16] 47d836
word_embeddings.: weight f4[37,16] c5a0b3
word_embeddings_layernorm.: bias f4[16] 854bb3; weight f4[16] aa256d
---
of: bloom-question-answering
qa_outputs.: bias f4[2] c03d33; weight f4[2,12] 5d0fa9
---
of: bloom-sequence-classification
score.: weight f4[3,12] 6e419e
---
of: bloom-token-classification
classifier.: bias f4[3] 3b149e; weight f4[3,12] 65482e
---
of: bloom-untied
lm_head.: weight f4[37,12] e89655
