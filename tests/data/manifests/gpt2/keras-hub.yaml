# Made by `make manifests FAMILY=gpt2`.
confirmed_by: keras-hub 0.32.0, keras 3.15.1
how: The library's class took the file, with exactly its own names and shapes, and computed what transformers
  computes from the source. h5py, which Keras loads with, read the tensors.
cases:
  gpt2: {head: causal-lm, back: 727a77}
  gpt2-base: {head: base, back: c38966, remedies: epsilon}
---
of: gpt2
layers/layer_normalization/vars/: 0 f4[12] 13394d; 1 f4[12] 914abe
layers/position_embedding/vars/: 0 f4[32,12] 58df3c
layers/reversible_embedding/vars/: 0 f4[37,12] 28296b
layers/transformer_decoder/_feedforward_intermediate_dense/vars/: 0 f4[12,48] 4cef38; 1 f4[48] 8575fe
layers/transformer_decoder/_feedforward_layer_norm/vars/: 0 f4[12] 436228; 1 f4[12] da4a33
layers/transformer_decoder/_feedforward_output_dense/vars/: 0 f4[48,12] 3443d7; 1 f4[12] 81d022
layers/transformer_decoder/_self_attention_layer/key_dense/vars/: 0 f4[12,3,4] 6202d6; 1 f4[3,4] 05fb99
layers/transformer_decoder/_self_attention_layer/output_dense/vars/: 0 f4[3,4,12] b8dea0; 1 f4[12] ed3ff3
layers/transformer_decoder/_self_attention_layer/query_dense/vars/: 0 f4[12,3,4] 9016ab; 1 f4[3,4] 0a1845
layers/transformer_decoder/_self_attention_layer/value_dense/vars/: 0 f4[12,3,4] 6646a1; 1 f4[3,4] 5a4200
layers/transformer_decoder/_self_attention_layer_norm/vars/: 0 f4[12] 8f6acf; 1 f4[12] 75f8b6
layers/transformer_decoder_1/_feedforward_intermediate_dense/vars/: 0 f4[12,48] d30d7b; 1 f4[48] fa2222
layers/transformer_decoder_1/_feedforward_layer_norm/vars/: 0 f4[12] d8549a; 1 f4[12] 0c37f9
layers/transformer_decoder_1/_feedforward_output_dense/vars/: 0 f4[48,12] e53b67; 1 f4[12] a02eea
layers/transformer_decoder_1/_self_attention_layer/key_dense/vars/: 0 f4[12,3,4] 22ba98; 1 f4[3,4] 59448d
layers/transformer_decoder_1/_self_attention_layer/output_dense/vars/: 0 f4[3,4,12] 1f8009; 1 f4[12] a2a22c
layers/transformer_decoder_1/_self_attention_layer/query_dense/vars/: 0 f4[12,3,4] 3b59d2; 1 f4[3,4] 042371
layers/transformer_decoder_1/_self_attention_layer/value_dense/vars/: 0 f4[12,3,4] 4e0283; 1 f4[3,4] 55d9bf
layers/transformer_decoder_1/_self_attention_layer_norm/vars/: 0 f4[12] 6d3cbb; 1 f4[12] b03956
---
of: gpt2-base
layers/layer_normalization/vars/: 0 f4[12] 639e6e; 1 f4[12] 0ce2c2
layers/position_embedding/vars/: 0 f4[32,12] ffcf08
layers/reversible_embedding/vars/: 0 f4[37,12] a0135b
layers/transformer_decoder/_feedforward_intermediate_dense/vars/: 0 f4[12,20] e0677a; 1 f4[20] 9653d0
layers/transformer_decoder/_feedforward_layer_norm/vars/: 0 f4[12] 4ad5fc; 1 f4[12] 525f5b
layers/transformer_decoder/_feedforward_output_dense/vars/: 0 f4[20,12] c33337; 1 f4[12] d52f6c
layers/transformer_decoder/_self_attention_layer/key_dense/vars/: 0 f4[12,3,4] 45b96d; 1 f4[3,4] cb4f9f
layers/transformer_decoder/_self_attention_layer/output_dense/vars/: 0 f4[3,4,12] cd871e; 1 f4[12] 414302
layers/transformer_decoder/_self_attention_layer/query_dense/vars/: 0 f4[12,3,4] a075ce; 1 f4[3,4] 4cf9eb
layers/transformer_decoder/_self_attention_layer/value_dense/vars/: 0 f4[12,3,4] b099bb; 1 f4[3,4] 72e7f9
layers/transformer_decoder/_self_attention_layer_norm/vars/: 0 f4[12] a03a5e; 1 f4[12] 565c84
layers/transformer_decoder_1/_feedforward_intermediate_dense/vars/: 0 f4[12,20] 62b841; 1 f4[20] 17ef8c
layers/transformer_decoder_1/_feedforward_layer_norm/vars/: 0 f4[12] ab3a16; 1 f4[12] 2c34c1
layers/transformer_decoder_1/_feedforward_output_dense/vars/: 0 f4[20,12] 3ee7b6; 1 f4[12] de1a8c
layers/transformer_decoder_1/_self_attention_layer/key_dense/vars/: 0 f4[12,3,4] 39c0f1; 1 f4[3,4] cda7a9
layers/transformer_decoder_1/_self_attention_layer/output_dense/vars/: 0 f4[3,4,12] 404365; 1 f4[12] 7d67cf
layers/transformer_decoder_1/_self_attention_layer/query_dense/vars/: 0 f4[12,3,4] 18a77a; 1 f4[3,4] 04b8ce
layers/transformer_decoder_1/_self_attention_layer/value_dense/vars/: 0 f4[12,3,4] c523b9; 1 f4[3,4] 17476e
layers/transformer_decoder_1/_self_attention_layer_norm/vars/: 0 f4[12] e0b9bf; 1 f4[12] 81ee96
