# Made by `make manifests FAMILY=gpt_neox`.
confirmed_by: keras-hub 0.32.0, keras 3.15.1
how: The library's class took the file, with exactly its own names and shapes, and computed what transformers
  computes from the source. h5py, which Keras loads with, read the tensors.
cases:
  gpt_neox: {head: causal-lm, back: b9401a}
  gpt_neox-base: {head: base, back: '658237', remedies: tanh_gelu}
---
of: gpt_neox
layers/gpt_neo_x_decoder/_feedforward_intermediate_dense/vars/: 0 f4[32,20] dc0d80; 1 f4[20] ec6b35
layers/gpt_neo_x_decoder/_feedforward_layer_norm/vars/: 0 f4[32] 090b84; 1 f4[32] dcbd66
layers/gpt_neo_x_decoder/_feedforward_output_dense/vars/: 0 f4[20,32] a79fe5; 1 f4[32] cc5902
layers/gpt_neo_x_decoder/_self_attention_layer/_output_dense/vars/: 0 f4[32,32] da6fcd; 1 f4[32] 67a983
layers/gpt_neo_x_decoder/_self_attention_layer/_qkv_dense/vars/: 0 f4[32,4,24] a28cfb; 1 f4[4,24] f03692
layers/gpt_neo_x_decoder/_self_attention_layer_norm/vars/: 0 f4[32] bcc8f8; 1 f4[32] 182dcf
layers/gpt_neo_x_decoder_1/_feedforward_intermediate_dense/vars/: 0 f4[32,20] bc94df; 1 f4[20] 554c1f
layers/gpt_neo_x_decoder_1/_feedforward_layer_norm/vars/: 0 f4[32] 187c53; 1 f4[32] a83b6f
layers/gpt_neo_x_decoder_1/_feedforward_output_dense/vars/: 0 f4[20,32] 43ec23; 1 f4[32] f32df5
layers/gpt_neo_x_decoder_1/_self_attention_layer/_output_dense/vars/: 0 f4[32,32] 04cfeb; 1 f4[32] 140b33
layers/gpt_neo_x_decoder_1/_self_attention_layer/_qkv_dense/vars/: 0 f4[32,4,24] 85152d; 1 f4[4,24] acfb9b
layers/gpt_neo_x_decoder_1/_self_attention_layer_norm/vars/: 0 f4[32] 868bdd; 1 f4[32] 73e2f3
layers/layer_normalization/vars/: 0 f4[32] 174c66; 1 f4[32] 1ba21a
layers/reversible_embedding/vars/: 0 f4[37,32] 8f6623
---
of: gpt_neox-base
layers/gpt_neo_x_decoder/_feedforward_intermediate_dense/vars/: 0 f4[32,20] f0b847; 1 f4[20] 43efbb
layers/gpt_neo_x_decoder/_feedforward_layer_norm/vars/: 0 f4[32] 0380cc; 1 f4[32] d43432
layers/gpt_neo_x_decoder/_feedforward_output_dense/vars/: 0 f4[20,32] ba42dd; 1 f4[32] 860bb3
layers/gpt_neo_x_decoder/_self_attention_layer/_output_dense/vars/: 0 f4[32,32] 0bdd3a; 1 f4[32] f1ff3d
layers/gpt_neo_x_decoder/_self_attention_layer/_qkv_dense/vars/: 0 f4[32,4,24] c37107; 1 f4[4,24] 2f323d
layers/gpt_neo_x_decoder/_self_attention_layer_norm/vars/: 0 f4[32] 3852de; 1 f4[32] 73f191
layers/gpt_neo_x_decoder_1/_feedforward_intermediate_dense/vars/: 0 f4[32,20] 18a4ad; 1 f4[20] fc8508
layers/gpt_neo_x_decoder_1/_feedforward_layer_norm/vars/: 0 f4[32] c1f64f; 1 f4[32] 0b1373
layers/gpt_neo_x_decoder_1/_feedforward_output_dense/vars/: 0 f4[20,32] e35877; 1 f4[32] f097e0
layers/gpt_neo_x_decoder_1/_self_attention_layer/_output_dense/vars/: 0 f4[32,32] 301f4f; 1 f4[32] 4533f6
layers/gpt_neo_x_decoder_1/_self_attention_layer/_qkv_dense/vars/: 0 f4[32,4,24] 948e81; 1 f4[4,24] cd6ec0
layers/gpt_neo_x_decoder_1/_self_attention_layer_norm/vars/: 0 f4[32] 2fe3f7; 1 f4[32] 430055
layers/layer_normalization/vars/: 0 f4[32] 7bc9f9; 1 f4[32] 0e2154
layers/reversible_embedding/vars/: 0 f4[37,32] 104995
