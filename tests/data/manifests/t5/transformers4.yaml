# Made by `make manifests FAMILY=t5`.
confirmed_by: transformers 4.53.3, tf-keras 2.22.0
how: The library's class took the file, with exactly its own names and shapes, and computed what transformers
  computes from the source. h5py, which Keras loads with, read the tensors.
cases:
  t5: {head: seq2seq-lm, back: e840dc}
  t5-gated: {head: seq2seq-lm, back: 7ac5b4}
  t5-base: {head: base, back: cd4c3a}
  t5-encoder: {head: encoder, back: dc25c5}
---
of: t5 t5-base
decoder/model/decoder/block_._0/layer_._0/SelfAttention/k/: kernel:0 f4[12,12] 0eba99
decoder/model/decoder/block_._0/layer_._0/SelfAttention/o/: kernel:0 f4[12,12] d5d74f
decoder/model/decoder/block_._0/layer_._0/SelfAttention/q/: kernel:0 f4[12,12] 4302e0
decoder/model/decoder/block_._0/layer_._0/SelfAttention/v/: kernel:0 f4[12,12] d0ec9d
decoder/model/decoder/block_._0/layer_._1/EncDecAttention/k/: kernel:0 f4[12,12] 34f1d8
decoder/model/decoder/block_._0/layer_._1/EncDecAttention/o/: kernel:0 f4[12,12] 95cf15
decoder/model/decoder/block_._0/layer_._1/EncDecAttention/q/: kernel:0 f4[12,12] 58f973
decoder/model/decoder/block_._0/layer_._1/EncDecAttention/v/: kernel:0 f4[12,12] d5843c
decoder/model/decoder/block_._0/layer_._2/DenseReluDense/wi/: kernel:0 f4[12,20] 0f6e56
decoder/model/decoder/block_._1/layer_._0/SelfAttention/k/: kernel:0 f4[12,12] b2db69
decoder/model/decoder/block_._1/layer_._0/SelfAttention/o/: kernel:0 f4[12,12] 47a66c
decoder/model/decoder/block_._1/layer_._0/SelfAttention/q/: kernel:0 f4[12,12] 6800e7
decoder/model/decoder/block_._1/layer_._0/SelfAttention/v/: kernel:0 f4[12,12] 434f52
decoder/model/decoder/block_._1/layer_._1/EncDecAttention/k/: kernel:0 f4[12,12] b64d62
decoder/model/decoder/block_._1/layer_._1/EncDecAttention/o/: kernel:0 f4[12,12] 9ef1f7
decoder/model/decoder/block_._1/layer_._1/EncDecAttention/q/: kernel:0 f4[12,12] 90dbe8
decoder/model/decoder/block_._1/layer_._1/EncDecAttention/v/: kernel:0 f4[12,12] 6df9e9
decoder/model/decoder/block_._1/layer_._2/DenseReluDense/wi/: kernel:0 f4[12,20] 9da188
---
of: t5 t5-base t5-encoder
encoder/model/encoder/block_._0/layer_._0/SelfAttention/k/: kernel:0 f4[12,12] 7451ea
encoder/model/encoder/block_._0/layer_._0/SelfAttention/o/: kernel:0 f4[12,12] 86313b
encoder/model/encoder/block_._0/layer_._0/SelfAttention/q/: kernel:0 f4[12,12] 008277
encoder/model/encoder/block_._0/layer_._0/SelfAttention/v/: kernel:0 f4[12,12] 019102
encoder/model/encoder/block_._0/layer_._1/DenseReluDense/wi/: kernel:0 f4[12,20] 5946ee
encoder/model/encoder/block_._1/layer_._0/SelfAttention/k/: kernel:0 f4[12,12] 0700de
encoder/model/encoder/block_._1/layer_._0/SelfAttention/o/: kernel:0 f4[12,12] 94f1ba
encoder/model/encoder/block_._1/layer_._0/SelfAttention/q/: kernel:0 f4[12,12] 45a49b
encoder/model/encoder/block_._1/layer_._0/SelfAttention/v/: kernel:0 f4[12,12] 120848
encoder/model/encoder/block_._1/layer_._1/DenseReluDense/wi/: kernel:0 f4[12,20] 6ac5f1
---
of: t5 t5-gated
decoder/model/decoder/block_._0/layer_._0/SelfAttention/relative_attention_bias/: embeddings:0 f4[32,3] 9acddf
---
of: t5 t5-gated t5-base
decoder/model/decoder/block_._0/layer_._0/layer_norm/: weight:0 f4[12] 8b89fd
decoder/model/decoder/block_._0/layer_._1/layer_norm/: weight:0 f4[12] a87313
decoder/model/decoder/block_._0/layer_._2/DenseReluDense/wo/: kernel:0 f4[20,12] 8a3051
decoder/model/decoder/block_._0/layer_._2/layer_norm/: weight:0 f4[12] 4bab19
decoder/model/decoder/block_._1/layer_._0/layer_norm/: weight:0 f4[12] fa6340
decoder/model/decoder/block_._1/layer_._1/layer_norm/: weight:0 f4[12] bccba8
decoder/model/decoder/block_._1/layer_._2/DenseReluDense/wo/: kernel:0 f4[20,12] e8b3be
decoder/model/decoder/block_._1/layer_._2/layer_norm/: weight:0 f4[12] cbaa95
decoder/model/decoder/final_layer_norm/: weight:0 f4[12] b91292
decoder/model/shared/: embeddings:0 f4[37,12] 65e8c8
---
of: t5 t5-gated t5-base t5-encoder
encoder/model/encoder/block_._0/layer_._0/layer_norm/: weight:0 f4[12] d64676
encoder/model/encoder/block_._0/layer_._1/DenseReluDense/wo/: kernel:0 f4[20,12] b0397a
encoder/model/encoder/block_._0/layer_._1/layer_norm/: weight:0 f4[12] a73079
encoder/model/encoder/block_._1/layer_._0/layer_norm/: weight:0 f4[12] ac3d38
encoder/model/encoder/block_._1/layer_._1/DenseReluDense/wo/: kernel:0 f4[20,12] 511711
encoder/model/encoder/block_._1/layer_._1/layer_norm/: weight:0 f4[12] ca0bb7
encoder/model/encoder/final_layer_norm/: weight:0 f4[12] c79d07
encoder/model/shared/: embeddings:0 f4[37,12] 65e8c8
shared/model/shared/: embeddings:0 f4[37,12] 65e8c8
---
of: t5 t5-gated t5-encoder
encoder/model/encoder/block_._0/layer_._0/SelfAttention/relative_attention_bias/: embeddings:0 f4[32,3] 263e04
---
of: t5-base
decoder/model/decoder/block_._0/layer_._0/SelfAttention/relative_attention_bias/: embeddings:0 f4[8,3] e1e6f3
decoder/model/decoder/block_._2/layer_._0/SelfAttention/k/: kernel:0 f4[12,12] 5ee4a2
decoder/model/decoder/block_._2/layer_._0/SelfAttention/o/: kernel:0 f4[12,12] 29cd74
decoder/model/decoder/block_._2/layer_._0/SelfAttention/q/: kernel:0 f4[12,12] 83b0f8
decoder/model/decoder/block_._2/layer_._0/SelfAttention/v/: kernel:0 f4[12,12] d0df41
decoder/model/decoder/block_._2/layer_._0/layer_norm/: weight:0 f4[12] cc275d
decoder/model/decoder/block_._2/layer_._1/EncDecAttention/k/: kernel:0 f4[12,12] cdd695
decoder/model/decoder/block_._2/layer_._1/EncDecAttention/o/: kernel:0 f4[12,12] 6e233b
decoder/model/decoder/block_._2/layer_._1/EncDecAttention/q/: kernel:0 f4[12,12] f4d793
decoder/model/decoder/block_._2/layer_._1/EncDecAttention/v/: kernel:0 f4[12,12] df81b2
decoder/model/decoder/block_._2/layer_._1/layer_norm/: weight:0 f4[12] bfa5ed
decoder/model/decoder/block_._2/layer_._2/DenseReluDense/wi/: kernel:0 f4[12,20] 2b4774
decoder/model/decoder/block_._2/layer_._2/DenseReluDense/wo/: kernel:0 f4[20,12] 074a64
decoder/model/decoder/block_._2/layer_._2/layer_norm/: weight:0 f4[12] 14f45f
encoder/model/encoder/block_._0/layer_._0/SelfAttention/relative_attention_bias/: embeddings:0 f4[8,3] e0f2ec
---
of: t5-gated
decoder/model/decoder/block_._0/layer_._0/SelfAttention/k/: kernel:0 f4[12,18] 0553e8
decoder/model/decoder/block_._0/layer_._0/SelfAttention/o/: kernel:0 f4[18,12] 208f2f
decoder/model/decoder/block_._0/layer_._0/SelfAttention/q/: kernel:0 f4[12,18] 63090c
decoder/model/decoder/block_._0/layer_._0/SelfAttention/v/: kernel:0 f4[12,18] ec43a4
decoder/model/decoder/block_._0/layer_._1/EncDecAttention/k/: kernel:0 f4[12,18] 6a42f3
decoder/model/decoder/block_._0/layer_._1/EncDecAttention/o/: kernel:0 f4[18,12] 375926
decoder/model/decoder/block_._0/layer_._1/EncDecAttention/q/: kernel:0 f4[12,18] 655f2e
decoder/model/decoder/block_._0/layer_._1/EncDecAttention/v/: kernel:0 f4[12,18] b63370
decoder/model/decoder/block_._0/layer_._2/DenseReluDense/wi_0/: kernel:0 f4[12,20] fef609
decoder/model/decoder/block_._0/layer_._2/DenseReluDense/wi_1/: kernel:0 f4[12,20] 6541be
decoder/model/decoder/block_._1/layer_._0/SelfAttention/k/: kernel:0 f4[12,18] 44300c
decoder/model/decoder/block_._1/layer_._0/SelfAttention/o/: kernel:0 f4[18,12] 6f035b
decoder/model/decoder/block_._1/layer_._0/SelfAttention/q/: kernel:0 f4[12,18] d7ed0f
decoder/model/decoder/block_._1/layer_._0/SelfAttention/v/: kernel:0 f4[12,18] 4e5780
decoder/model/decoder/block_._1/layer_._1/EncDecAttention/k/: kernel:0 f4[12,18] c61da3
decoder/model/decoder/block_._1/layer_._1/EncDecAttention/o/: kernel:0 f4[18,12] 8bf185
decoder/model/decoder/block_._1/layer_._1/EncDecAttention/q/: kernel:0 f4[12,18] 360e6c
decoder/model/decoder/block_._1/layer_._1/EncDecAttention/v/: kernel:0 f4[12,18] 3f8d1a
decoder/model/decoder/block_._1/layer_._2/DenseReluDense/wi_0/: kernel:0 f4[12,20] 43f88f
decoder/model/decoder/block_._1/layer_._2/DenseReluDense/wi_1/: kernel:0 f4[12,20] 365d1f
encoder/model/encoder/block_._0/layer_._0/SelfAttention/k/: kernel:0 f4[12,18] c51248
encoder/model/encoder/block_._0/layer_._0/SelfAttention/o/: kernel:0 f4[18,12] a5bad6
encoder/model/encoder/block_._0/layer_._0/SelfAttention/q/: kernel:0 f4[12,18] c6a440
encoder/model/encoder/block_._0/layer_._0/SelfAttention/v/: kernel:0 f4[12,18] 9fe707
encoder/model/encoder/block_._0/layer_._1/DenseReluDense/wi_0/: kernel:0 f4[12,20] f78186
encoder/model/encoder/block_._0/layer_._1/DenseReluDense/wi_1/: kernel:0 f4[12,20] df5d7c
encoder/model/encoder/block_._1/layer_._0/SelfAttention/k/: kernel:0 f4[12,18] b689be
encoder/model/encoder/block_._1/layer_._0/SelfAttention/o/: kernel:0 f4[18,12] 0a2fde
encoder/model/encoder/block_._1/layer_._0/SelfAttention/q/: kernel:0 f4[12,18] 56f8eb
encoder/model/encoder/block_._1/layer_._0/SelfAttention/v/: kernel:0 f4[12,18] 63a074
encoder/model/encoder/block_._1/layer_._1/DenseReluDense/wi_0/: kernel:0 f4[12,20] c35fcb
encoder/model/encoder/block_._1/layer_._1/DenseReluDense/wi_1/: kernel:0 f4[12,20] a7d70d
lm_head/model/lm_head/: kernel:0 f4[12,37] 0fb413
