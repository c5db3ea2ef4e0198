# Made by `make manifests FAMILY=opt`.
confirmed_by: keras-hub 0.32.0, keras 3.15.1
how: The library's class took the file, with exactly its own names and shapes, and computed what transformers
  computes from the source. h5py, which Keras loads with, read the tensors.
cases:
  opt: {head: causal-lm, back: 8824db}
  opt-sequence-classification: {head: base, back: f7c535}
---
of: opt opt-sequence-classification
layers/layer_normalization/vars/: 0 f4[12] ec8d93; 1 f4[12] 814dab
layers/token_and_position_embedding/position_embedding/vars/: 0 f4[32,12] 7df9b5
layers/token_and_position_embedding/token_embedding/vars/: 0 f4[37,12] fb3088
layers/transformer_decoder/_feedforward_intermediate_dense/vars/: 0 f4[12,20] 81c225; 1 f4[20] 40148c
layers/transformer_decoder/_feedforward_layer_norm/vars/: 0 f4[12] d2d25e; 1 f4[12] e1f9fd
layers/transformer_decoder/_feedforward_output_dense/vars/: 0 f4[20,12] a914a1; 1 f4[12] 17c690
layers/transformer_decoder/_self_attention_layer/key_dense/vars/: 0 f4[12,3,4] 01d16c; 1 f4[3,4] 388de4
layers/transformer_decoder/_self_attention_layer/output_dense/vars/: 0 f4[3,4,12] ff7185; 1 f4[12] c1b4ea
layers/transformer_decoder/_self_attention_layer/query_dense/vars/: 0 f4[12,3,4] 3196af; 1 f4[3,4] a62cd0
layers/transformer_decoder/_self_attention_layer/value_dense/vars/: 0 f4[12,3,4] 48146c; 1 f4[3,4] b74d17
layers/transformer_decoder/_self_attention_layer_norm/vars/: 0 f4[12] d9b4f6; 1 f4[12] 517001
layers/transformer_decoder_1/_feedforward_intermediate_dense/vars/: 0 f4[12,20] 5495a2; 1 f4[20] 886a71
layers/transformer_decoder_1/_feedforward_layer_norm/vars/: 0 f4[12] 2d213f; 1 f4[12] dfc6ac
layers/transformer_decoder_1/_feedforward_output_dense/vars/: 0 f4[20,12] 24e339; 1 f4[12] c1afe3
layers/transformer_decoder_1/_self_attention_layer/key_dense/vars/: 0 f4[12,3,4] ebb520; 1 f4[3,4] a129e6
layers/transformer_decoder_1/_self_attention_layer/output_dense/vars/: 0 f4[3,4,12] e30529; 1 f4[12] 232390
layers/transformer_decoder_1/_self_attention_layer/query_dense/vars/: 0 f4[12,3,4] 9cbf45; 1 f4[3,4] 580ba1
layers/transformer_decoder_1/_self_attention_layer/value_dense/vars/: 0 f4[12,3,4] 03bac9; 1 f4[3,4] 5b18d9
layers/transformer_decoder_1/_self_attention_layer_norm/vars/: 0 f4[12] 38f8e9; 1 f4[12] 6e7f85
