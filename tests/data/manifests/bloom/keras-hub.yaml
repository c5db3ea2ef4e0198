# Made by `make manifests FAMILY=bloom`.
confirmed_by: keras-hub 0.32.0, keras 3.15.1
how: The library's class took the file, with exactly its own names and shapes, and computed what transformers
  computes from the source. h5py, which Keras loads with, read the tensors.
cases:
  bloom: {head: causal-lm, back: '950176'}
  bloom-other-names: {head: base, back: 71fe70}
  bloom-sequence-classification: {head: base, back: 52a854}
  bloom-question-answering: {head: base, back: 52a854}
---
of: bloom bloom-sequence-classification bloom-question-answering
layers/bloom_decoder/_mlp_intermediate_dense/vars/: 0 f4[12,48] 30bfc0; 1 f4[48] 0bb8d1
layers/bloom_decoder/_mlp_output_dense/vars/: 0 f4[48,12] db5c92; 1 f4[12] d1edd5
layers/bloom_decoder/_post_attention_layernorm/vars/: 0 f4[12] 9dd7f4; 1 f4[12] 530ebc
layers/bloom_decoder/_pre_attention_layernorm/vars/: 0 f4[12] 62257b; 1 f4[12] 373569
layers/bloom_decoder/_self_attention_layer/_key_dense/vars/: 0 f4[12,3,4] 672311; 1 f4[3,4] 0cca26
layers/bloom_decoder/_self_attention_layer/_output_dense/vars/: 0 f4[12,12] 227fcc; 1 f4[12] 6fb176
layers/bloom_decoder/_self_attention_layer/_query_dense/vars/: 0 f4[12,3,4] d08c06; 1 f4[3,4] 6ec6bd
layers/bloom_decoder/_self_attention_layer/_value_dense/vars/: 0 f4[12,3,4] 025987; 1 f4[3,4] 6478f8
layers/bloom_decoder_1/_mlp_intermediate_dense/vars/: 0 f4[12,48] cc9bcd; 1 f4[48] f2a184
layers/bloom_decoder_1/_mlp_output_dense/vars/: 0 f4[48,12] 38c324; 1 f4[12] ad2e3b
layers/bloom_decoder_1/_post_attention_layernorm/vars/: 0 f4[12] 6ca120; 1 f4[12] d2325a
layers/bloom_decoder_1/_pre_attention_layernorm/vars/: 0 f4[12] 034d86; 1 f4[12] 21feb6
layers/bloom_decoder_1/_self_attention_layer/_key_dense/vars/: 0 f4[12,3,4] ecd140; 1 f4[3,4] d068fa
layers/bloom_decoder_1/_self_attention_layer/_output_dense/vars/: 0 f4[12,12] 487a6f; 1 f4[12] b5a424
layers/bloom_decoder_1/_self_attention_layer/_query_dense/vars/: 0 f4[12,3,4] 028d33; 1 f4[3,4] 2b2f29
layers/bloom_decoder_1/_self_attention_layer/_value_dense/vars/: 0 f4[12,3,4] 8bd234; 1 f4[3,4] a9a20b
layers/layer_normalization/vars/: 0 f4[12] 48ec53; 1 f4[12] bcd678
layers/layer_normalization_1/vars/: 0 f4[12] 13394d; 1 f4[12] 914abe
layers/reversible_embedding/vars/: 0 f4[37,12] e6ccf9
---
of: bloom-other-names
layers/bloom_decoder/_mlp_intermediate_dense/vars/: 0 f4[16,64] 1dd53f; 1 f4[64] c3cdde
layers/bloom_decoder/_mlp_output_dense/vars/: 0 f4[64,16] a7b33d; 1 f4[16] ba015e
layers/bloom_decoder/_post_attention_layernorm/vars/: 0 f4[16] fcc126; 1 f4[16] 2bff05
layers/bloom_decoder/_pre_attention_layernorm/vars/: 0 f4[16] c83d3e; 1 f4[16] 3bc4ef
layers/bloom_decoder/_self_attention_layer/_key_dense/vars/: 0 f4[16,4,4] 18bbf5; 1 f4[4,4] dd11d4
layers/bloom_decoder/_self_attention_layer/_output_dense/vars/: 0 f4[16,16] 3c26a7; 1 f4[16] d8c0a4
layers/bloom_decoder/_self_attention_layer/_query_dense/vars/: 0 f4[16,4,4] b34874; 1 f4[4,4] 4c49a7
layers/bloom_decoder/_self_attention_layer/_value_dense/vars/: 0 f4[16,4,4] 92a3bc; 1 f4[4,4] 0a6b43
layers/bloom_decoder_1/_mlp_intermediate_dense/vars/: 0 f4[16,64] e7b460; 1 f4[64] 99473c
layers/bloom_decoder_1/_mlp_output_dense/vars/: 0 f4[64,16] 84a617; 1 f4[16] cd2b0e
layers/bloom_decoder_1/_post_attention_layernorm/vars/: 0 f4[16] 6c3ae1; 1 f4[16] 5d6d39
layers/bloom_decoder_1/_pre_attention_layernorm/vars/: 0 f4[16] 8cd26b; 1 f4[16] b156e6
layers/bloom_decoder_1/_self_attention_layer/_key_dense/vars/: 0 f4[16,4,4] 1d5a7e; 1 f4[4,4] 6a61b2
layers/bloom_decoder_1/_self_attention_layer/_output_dense/vars/: 0 f4[16,16] 14f960; 1 f4[16] f23b1b
layers/bloom_decoder_1/_self_attention_layer/_query_dense/vars/: 0 f4[16,4,4] d4024a; 1 f4[4,4] cd34e9
layers/bloom_decoder_1/_self_attention_layer/_value_dense/vars/: 0 f4[16,4,4] 1a63a2; 1 f4[4,4] e75fb1
layers/bloom_decoder_2/_mlp_intermediate_dense/vars/: 0 f4[16,64] 655942; 1 f4[64] 646797
layers/bloom_decoder_2/_mlp_output_dense/vars/: 0 f4[64,16] 21dadc; 1 f4[16] ef3c5a
layers/bloom_decoder_2/_post_attention_layernorm/vars/: 0 f4[16] c565bd; 1 f4[16] 412d7c
layers/bloom_decoder_2/_pre_attention_layernorm/vars/: 0 f4[16] b22130; 1 f4[16] 913929
layers/bloom_decoder_2/_self_attention_layer/_key_dense/vars/: 0 f4[16,4,4] f7b1ec; 1 f4[4,4] 423c71
layers/bloom_decoder_2/_self_attention_layer/_output_dense/vars/: 0 f4[16,16] 290ece; 1 f4[16] 8a9782
layers/bloom_decoder_2/_self_attention_layer/_query_dense/vars/: 0 f4[16,4,4] 739124; 1 f4[4,4] 3f2df6
layers/bloom_decoder_2/_self_attention_layer/_value_dense/vars/: 0 f4[16,4,4] 286579; 1 f4[4,4] 9962ec
layers/layer_normalization/vars/: 0 f4[16] aa256d; 1 f4[16] 854bb3
layers/layer_normalization_1/vars/: 0 f4[16] 47d836; 1 f4[16] 14976b
layers/reversible_embedding/vars/: 0 f4[37,16] c5a0b3
