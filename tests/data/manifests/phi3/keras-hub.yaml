# Made by `make manifests FAMILY=phi3`.
confirmed_by: keras-hub 0.32.0, keras 3.15.1
how: The library's class took the file, with exactly its own names and shapes, and computed what transformers
  computes from the source. h5py, which Keras loads with, read the tensors.
cases:
  phi3: {head: causal-lm, back: a97219}
  phi3-window: {head: causal-lm, back: a81b53, remedies: sliding_window}
  phi3-long: {head: causal-lm, back: a97219}
  phi3-short: {head: causal-lm, back: a97219}
---
of: phi3 phi3-long phi3-short
layers/phi3_decoder/attention/key_dense/vars/: 0 f4[32,2,8] 0ccc15
layers/phi3_decoder/attention/value_dense/vars/: 0 f4[32,2,8] 21decc
layers/phi3_decoder_1/attention/key_dense/vars/: 0 f4[32,2,8] ad8174
layers/phi3_decoder_1/attention/value_dense/vars/: 0 f4[32,2,8] 26b7e3
---
of: phi3 phi3-window phi3-long phi3-short
layers/phi3_decoder/attention/output_dense/vars/: 0 f4[4,8,32] 64b826
layers/phi3_decoder/attention/query_dense/vars/: 0 f4[32,4,8] aa55bd
layers/phi3_decoder/feedforward_gate_dense/vars/: 0 f4[32,20] 669196
layers/phi3_decoder/feedforward_intermediate_dense/vars/: 0 f4[32,20] 3f9a94
layers/phi3_decoder/feedforward_output_dense/vars/: 0 f4[20,32] 187339
layers/phi3_decoder/post_attention_layernorm/vars/: 0 f4[32] dd2989
layers/phi3_decoder/pre_attention_layernorm/vars/: 0 f4[32] b2f062
layers/phi3_decoder_1/attention/output_dense/vars/: 0 f4[4,8,32] 43036f
layers/phi3_decoder_1/attention/query_dense/vars/: 0 f4[32,4,8] 8ae7a6
layers/phi3_decoder_1/feedforward_gate_dense/vars/: 0 f4[32,20] b52c69
layers/phi3_decoder_1/feedforward_intermediate_dense/vars/: 0 f4[32,20] 32f524
layers/phi3_decoder_1/feedforward_output_dense/vars/: 0 f4[20,32] f93980
layers/phi3_decoder_1/post_attention_layernorm/vars/: 0 f4[32] aee4f4
layers/phi3_decoder_1/pre_attention_layernorm/vars/: 0 f4[32] d75c4f
layers/phi3_layer_norm/vars/: 0 f4[32] 5f5eea
layers/reversible_embedding/vars/: 0 f4[37,32] 4e4f02; 1 f4[32,37] 26e337
---
of: phi3-window
layers/phi3_decoder/attention/key_dense/vars/: 0 f4[32,4,8] b2410c
layers/phi3_decoder/attention/value_dense/vars/: 0 f4[32,4,8] 40d550
layers/phi3_decoder_1/attention/key_dense/vars/: 0 f4[32,4,8] a0cc33
layers/phi3_decoder_1/attention/value_dense/vars/: 0 f4[32,4,8] eacaf9
