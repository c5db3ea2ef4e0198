# Made by `make manifests FAMILY=t5`.
confirmed_by: keras-hub 0.32.0, keras 3.15.1
how: The library's class took the file, with exactly its own names and shapes, and computed what transformers
  computes from the source. h5py, which Keras loads with, read the tensors.
cases:
  t5: {head: seq2seq-lm, back: e840dc, remedies: scale}
  t5-gated: {head: seq2seq-lm, back: 7ac5b4}
---
of: t5
layers/t5_transformer_layer/input_projector/vars/: 0 f4[12,20] 5946ee
layers/t5_transformer_layer/self_attention/key_projector/vars/: 0 f4[12,12] 7451ea
layers/t5_transformer_layer/self_attention/output_projector/vars/: 0 f4[12,12] 86313b
layers/t5_transformer_layer/self_attention/query_projector/vars/: 0 f4[12,12] 008277
layers/t5_transformer_layer/self_attention/value_projector/vars/: 0 f4[12,12] 019102
layers/t5_transformer_layer_1/input_projector/vars/: 0 f4[12,20] 6ac5f1
layers/t5_transformer_layer_1/self_attention/key_projector/vars/: 0 f4[12,12] 0700de
layers/t5_transformer_layer_1/self_attention/output_projector/vars/: 0 f4[12,12] 94f1ba
layers/t5_transformer_layer_1/self_attention/query_projector/vars/: 0 f4[12,12] 45a49b
layers/t5_transformer_layer_1/self_attention/value_projector/vars/: 0 f4[12,12] 120848
layers/t5_transformer_layer_2/cross_attention/key_projector/vars/: 0 f4[12,12] 34f1d8
layers/t5_transformer_layer_2/cross_attention/output_projector/vars/: 0 f4[12,12] 95cf15
layers/t5_transformer_layer_2/cross_attention/query_projector/vars/: 0 f4[12,12] 58f973
layers/t5_transformer_layer_2/cross_attention/value_projector/vars/: 0 f4[12,12] d5843c
layers/t5_transformer_layer_2/input_projector/vars/: 0 f4[12,20] 0f6e56
layers/t5_transformer_layer_2/self_attention/key_projector/vars/: 0 f4[12,12] 0eba99
layers/t5_transformer_layer_2/self_attention/output_projector/vars/: 0 f4[12,12] d5d74f
layers/t5_transformer_layer_2/self_attention/query_projector/vars/: 0 f4[12,12] 4302e0
layers/t5_transformer_layer_2/self_attention/value_projector/vars/: 0 f4[12,12] d0ec9d
layers/t5_transformer_layer_3/cross_attention/key_projector/vars/: 0 f4[12,12] b64d62
layers/t5_transformer_layer_3/cross_attention/output_projector/vars/: 0 f4[12,12] 9ef1f7
layers/t5_transformer_layer_3/cross_attention/query_projector/vars/: 0 f4[12,12] 90dbe8
layers/t5_transformer_layer_3/cross_attention/value_projector/vars/: 0 f4[12,12] 6df9e9
layers/t5_transformer_layer_3/input_projector/vars/: 0 f4[12,20] 9da188
layers/t5_transformer_layer_3/self_attention/key_projector/vars/: 0 f4[12,12] b2db69
layers/t5_transformer_layer_3/self_attention/output_projector/vars/: 0 f4[12,12] 47a66c
layers/t5_transformer_layer_3/self_attention/query_projector/vars/: 0 f4[12,12] 6800e7
layers/t5_transformer_layer_3/self_attention/value_projector/vars/: 0 f4[12,12] 434f52
---
of: t5 t5-gated
layers/reversible_embedding/vars/: 0 f4[37,12] 65e8c8
layers/t5_layer_norm/vars/: 0 f4[12] c79d07
layers/t5_layer_norm_1/vars/: 0 f4[12] b91292
layers/t5_transformer_layer/layer_norm/vars/: 0 f4[12] a73079
layers/t5_transformer_layer/output_projector/vars/: 0 f4[20,12] b0397a
layers/t5_transformer_layer/self_attention/vars/: 0 f4[32,3] 263e04
layers/t5_transformer_layer/self_attention_layer_norm/vars/: 0 f4[12] d64676
layers/t5_transformer_layer_1/layer_norm/vars/: 0 f4[12] ca0bb7
layers/t5_transformer_layer_1/output_projector/vars/: 0 f4[20,12] 511711
layers/t5_transformer_layer_1/self_attention_layer_norm/vars/: 0 f4[12] ac3d38
layers/t5_transformer_layer_2/cross_attention_layer_norm/vars/: 0 f4[12] a87313
layers/t5_transformer_layer_2/layer_norm/vars/: 0 f4[12] 4bab19
layers/t5_transformer_layer_2/output_projector/vars/: 0 f4[20,12] 8a3051
layers/t5_transformer_layer_2/self_attention/vars/: 0 f4[32,3] 9acddf
layers/t5_transformer_layer_2/self_attention_layer_norm/vars/: 0 f4[12] 8b89fd
layers/t5_transformer_layer_3/cross_attention_layer_norm/vars/: 0 f4[12] bccba8
layers/t5_transformer_layer_3/layer_norm/vars/: 0 f4[12] cbaa95
layers/t5_transformer_layer_3/output_projector/vars/: 0 f4[20,12] e8b3be
layers/t5_transformer_layer_3/self_attention_layer_norm/vars/: 0 f4[12] fa6340
---
of: t5-gated
layers/reversible_embedding/vars/: 1 f4[12,37] 0fb413
layers/t5_transformer_layer/gate_projector/vars/: 0 f4[12,20] df5d7c
layers/t5_transformer_layer/input_projector/vars/: 0 f4[12,20] f78186
layers/t5_transformer_layer/self_attention/key_projector/vars/: 0 f4[12,18] c51248
layers/t5_transformer_layer/self_attention/output_projector/vars/: 0 f4[18,12] a5bad6
layers/t5_transformer_layer/self_attention/query_projector/vars/: 0 f4[12,18] c6a440
layers/t5_transformer_layer/self_attention/value_projector/vars/: 0 f4[12,18] 9fe707
layers/t5_transformer_layer_1/gate_projector/vars/: 0 f4[12,20] a7d70d
layers/t5_transformer_layer_1/input_projector/vars/: 0 f4[12,20] c35fcb
layers/t5_transformer_layer_1/self_attention/key_projector/vars/: 0 f4[12,18] b689be
layers/t5_transformer_layer_1/self_attention/output_projector/vars/: 0 f4[18,12] 0a2fde
layers/t5_transformer_layer_1/self_attention/query_projector/vars/: 0 f4[12,18] 56f8eb
layers/t5_transformer_layer_1/self_attention/value_projector/vars/: 0 f4[12,18] 63a074
layers/t5_transformer_layer_2/cross_attention/key_projector/vars/: 0 f4[12,18] 6a42f3
layers/t5_transformer_layer_2/cross_attention/output_projector/vars/: 0 f4[18,12] 375926
layers/t5_transformer_layer_2/cross_attention/query_projector/vars/: 0 f4[12,18] 655f2e
layers/t5_transformer_layer_2/cross_attention/value_projector/vars/: 0 f4[12,18] b63370
layers/t5_transformer_layer_2/gate_projector/vars/: 0 f4[12,20] 6541be
layers/t5_transformer_layer_2/input_projector/vars/: 0 f4[12,20] fef609
layers/t5_transformer_layer_2/self_attention/key_projector/vars/: 0 f4[12,18] 0553e8
layers/t5_transformer_layer_2/self_attention/output_projector/vars/: 0 f4[18,12] 208f2f
layers/t5_transformer_layer_2/self_attention/query_projector/vars/: 0 f4[12,18] 63090c
layers/t5_transformer_layer_2/self_attention/value_projector/vars/: 0 f4[12,18] ec43a4
layers/t5_transformer_layer_3/cross_attention/key_projector/vars/: 0 f4[12,18] c61da3
layers/t5_transformer_layer_3/cross_attention/output_projector/vars/: 0 f4[18,12] 8bf185
layers/t5_transformer_layer_3/cross_attention/query_projector/vars/: 0 f4[12,18] 360e6c
layers/t5_transformer_layer_3/cross_attention/value_projector/vars/: 0 f4[12,18] 3f8d1a
layers/t5_transformer_layer_3/gate_projector/vars/: 0 f4[12,20] 365d1f
layers/t5_transformer_layer_3/input_projector/vars/: 0 f4[12,20] 43f88f
layers/t5_transformer_layer_3/self_attention/key_projector/vars/: 0 f4[12,18] 44300c
layers/t5_transformer_layer_3/self_attention/output_projector/vars/: 0 f4[18,12] 6f035b
layers/t5_transformer_layer_3/self_attention/query_projector/vars/: 0 f4[12,18] d7ed0f
layers/t5_transformer_layer_3/self_attention/value_projector/vars/: 0 f4[12,18] 4e5780
