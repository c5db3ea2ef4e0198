# Made by `make manifests FAMILY=gemma`.
confirmed_by: keras-hub 0.32.0, keras 3.15.1
how: The library's class took the file, with exactly its own names and shapes, and computed what transformers
  computes from the source. h5py, which Keras loads with, read the tensors.
cases:
  gemma: {head: causal-lm, back: 97ee23}
  gemma-first-release: {head: base, back: ee71f0, remedies: epsilon}
---
of: gemma
layers/gemma_decoder_block/attention/key_dense/vars/: 0 f4[2,32,6] bfe431
layers/gemma_decoder_block/attention/output_dense/vars/: 0 f4[4,6,32] c45dc7
layers/gemma_decoder_block/attention/query_dense/vars/: 0 f4[4,32,6] 0f253b
layers/gemma_decoder_block/attention/value_dense/vars/: 0 f4[2,32,6] cc9016
layers/gemma_decoder_block/ffw_linear/vars/: 0 f4[20,32] 187339
layers/gemma_decoder_block/gating_ffw/vars/: 0 f4[32,20] 4810db
layers/gemma_decoder_block/gating_ffw_2/vars/: 0 f4[32,20] 12edc3
layers/gemma_decoder_block/pre_attention_norm/vars/: 0 f4[32] b2f062
layers/gemma_decoder_block/pre_ffw_norm/vars/: 0 f4[32] dd2989
layers/gemma_decoder_block_1/attention/key_dense/vars/: 0 f4[2,32,6] 9c4943
layers/gemma_decoder_block_1/attention/output_dense/vars/: 0 f4[4,6,32] f61efe
layers/gemma_decoder_block_1/attention/query_dense/vars/: 0 f4[4,32,6] de6e38
layers/gemma_decoder_block_1/attention/value_dense/vars/: 0 f4[2,32,6] 7e8f0d
layers/gemma_decoder_block_1/ffw_linear/vars/: 0 f4[20,32] f93980
layers/gemma_decoder_block_1/gating_ffw/vars/: 0 f4[32,20] afba90
layers/gemma_decoder_block_1/gating_ffw_2/vars/: 0 f4[32,20] 8bb63b
layers/gemma_decoder_block_1/pre_attention_norm/vars/: 0 f4[32] d75c4f
layers/gemma_decoder_block_1/pre_ffw_norm/vars/: 0 f4[32] aee4f4
layers/reversible_embedding/vars/: 0 f4[37,32] 4e4f02
layers/rms_normalization/vars/: 0 f4[32] 5f5eea
---
of: gemma-first-release
layers/gemma_decoder_block/attention/key_dense/vars/: 0 f4[1,32,8] 9bff4d
layers/gemma_decoder_block/attention/output_dense/vars/: 0 f4[4,8,32] 493983
layers/gemma_decoder_block/attention/query_dense/vars/: 0 f4[4,32,8] a8cbc5
layers/gemma_decoder_block/attention/value_dense/vars/: 0 f4[1,32,8] 9bff4b
layers/gemma_decoder_block/ffw_linear/vars/: 0 f4[20,32] e0dd22
layers/gemma_decoder_block/gating_ffw/vars/: 0 f4[32,20] 4503b2
layers/gemma_decoder_block/gating_ffw_2/vars/: 0 f4[32,20] a0a62e
layers/gemma_decoder_block/pre_attention_norm/vars/: 0 f4[32] 3852de
layers/gemma_decoder_block/pre_ffw_norm/vars/: 0 f4[32] 0380cc
layers/gemma_decoder_block_1/attention/key_dense/vars/: 0 f4[1,32,8] 1f2e4b
layers/gemma_decoder_block_1/attention/output_dense/vars/: 0 f4[4,8,32] 29e5ef
layers/gemma_decoder_block_1/attention/query_dense/vars/: 0 f4[4,32,8] 2fff99
layers/gemma_decoder_block_1/attention/value_dense/vars/: 0 f4[1,32,8] 425c81
layers/gemma_decoder_block_1/ffw_linear/vars/: 0 f4[20,32] 18dfa6
layers/gemma_decoder_block_1/gating_ffw/vars/: 0 f4[32,20] d97785
layers/gemma_decoder_block_1/gating_ffw_2/vars/: 0 f4[32,20] c943cb
layers/gemma_decoder_block_1/pre_attention_norm/vars/: 0 f4[32] 2fe3f7
layers/gemma_decoder_block_1/pre_ffw_norm/vars/: 0 f4[32] c1f64f
layers/reversible_embedding/vars/: 0 f4[37,32] 1a3ec5
layers/rms_normalization/vars/: 0 f4[32] 57588e
