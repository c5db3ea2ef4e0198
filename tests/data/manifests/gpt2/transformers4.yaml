# Made by `make manifests FAMILY=gpt2`.
confirmed_by: transformers 4.53.3, tf-keras 2.22.0
how: The library's class took the file, with exactly its own names and shapes, and computed what transformers
  computes from the source. h5py, which Keras loads with, read the tensors.
cases:
  gpt2: {head: causal-lm, back: 727a77}
  gpt2-base: {head: base, back: c38966}
---
of: gpt2
transformer/model/transformer/h_._0/attn/c_attn/: bias:0 f4[1,36] 355909; weight:0 f4[12,36] a2ac6e
transformer/model/transformer/h_._0/attn/c_proj/: bias:0 f4[1,12] ed3ff3; weight:0 f4[12,12] b8dea0
transformer/model/transformer/h_._0/ln_1/: beta:0 f4[12] 75f8b6; gamma:0 f4[12] 8f6acf
transformer/model/transformer/h_._0/ln_2/: beta:0 f4[12] da4a33; gamma:0 f4[12] 436228
transformer/model/transformer/h_._0/mlp/c_fc/: bias:0 f4[1,48] 8575fe; weight:0 f4[12,48] 4cef38
transformer/model/transformer/h_._0/mlp/c_proj/: bias:0 f4[1,12] 81d022; weight:0 f4[48,12] 3443d7
transformer/model/transformer/h_._1/attn/c_attn/: bias:0 f4[1,36] 4bc0eb; weight:0 f4[12,36] a6b8f1
transformer/model/transformer/h_._1/attn/c_proj/: bias:0 f4[1,12] a2a22c; weight:0 f4[12,12] 1f8009
transformer/model/transformer/h_._1/ln_1/: beta:0 f4[12] b03956; gamma:0 f4[12] 6d3cbb
transformer/model/transformer/h_._1/ln_2/: beta:0 f4[12] 0c37f9; gamma:0 f4[12] d8549a
transformer/model/transformer/h_._1/mlp/c_fc/: bias:0 f4[1,48] fa2222; weight:0 f4[12,48] d30d7b
transformer/model/transformer/h_._1/mlp/c_proj/: bias:0 f4[1,12] a02eea; weight:0 f4[48,12] e53b67
transformer/model/transformer/ln_f/: beta:0 f4[12] 914abe; gamma:0 f4[12] 13394d
transformer/model/transformer/wpe/: embeddings:0 f4[32,12] 58df3c
transformer/model/transformer/wte/: embeddings:0 f4[37,12] 28296b
---
of: gpt2-base
transformer/model/transformer/h_._0/attn/c_attn/: bias:0 f4[1,36] 89a594; weight:0 f4[12,36] beeea7
transformer/model/transformer/h_._0/attn/c_proj/: bias:0 f4[1,12] 414302; weight:0 f4[12,12] cd871e
transformer/model/transformer/h_._0/ln_1/: beta:0 f4[12] 565c84; gamma:0 f4[12] a03a5e
transformer/model/transformer/h_._0/ln_2/: beta:0 f4[12] 525f5b; gamma:0 f4[12] 4ad5fc
transformer/model/transformer/h_._0/mlp/c_fc/: bias:0 f4[1,20] 9653d0; weight:0 f4[12,20] e0677a
transformer/model/transformer/h_._0/mlp/c_proj/: bias:0 f4[1,12] d52f6c; weight:0 f4[20,12] c33337
transformer/model/transformer/h_._1/attn/c_attn/: bias:0 f4[1,36] ef5aee; weight:0 f4[12,36] a32bcc
transformer/model/transformer/h_._1/attn/c_proj/: bias:0 f4[1,12] 7d67cf; weight:0 f4[12,12] 404365
transformer/model/transformer/h_._1/ln_1/: beta:0 f4[12] 81ee96; gamma:0 f4[12] e0b9bf
transformer/model/transformer/h_._1/ln_2/: beta:0 f4[12] 2c34c1; gamma:0 f4[12] ab3a16
transformer/model/transformer/h_._1/mlp/c_fc/: bias:0 f4[1,20] 17ef8c; weight:0 f4[12,20] 62b841
transformer/model/transformer/h_._1/mlp/c_proj/: bias:0 f4[1,12] de1a8c; weight:0 f4[20,12] 3ee7b6
transformer/model/transformer/ln_f/: beta:0 f4[12] 0ce2c2; gamma:0 f4[12] 639e6e
transformer/model/transformer/wpe/: embeddings:0 f4[32,12] ffcf08
transformer/model/transformer/wte/: embeddings:0 f4[37,12] a0135b
