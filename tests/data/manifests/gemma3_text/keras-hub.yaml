# Made by `make manifests FAMILY=gemma3_text`.
confirmed_by: keras-hub 0.32.0, keras 3.15.1
how: The library's class took the file, with exactly its own names and shapes, and computed what transformers
  computes from the source. h5py, which Keras loads with, read the tensors.
cases:
  gemma3_text: {head: causal-lm, back: 125ebe}
  gemma3_text-deep: {head: causal-lm, back: '832577', remedies: epsilon queries}
  gemma3_text-both-ways: {head: base, back: 4f96e7}
  gemma3_text-local-scaling: {head: base, back: 4f96e7}
---
of: gemma3_text gemma3_text-deep
layers/gemma3_decoder_block/attention/key_dense/vars/: 0 f4[2,32,6] bfe431
layers/gemma3_decoder_block/attention/key_norm/vars/: 0 f4[6] 25681f
layers/gemma3_decoder_block/attention/output_dense/vars/: 0 f4[4,6,32] c45dc7
layers/gemma3_decoder_block/attention/query_dense/vars/: 0 f4[4,32,6] 0f253b
layers/gemma3_decoder_block/attention/query_norm/vars/: 0 f4[6] c074f5
layers/gemma3_decoder_block/attention/value_dense/vars/: 0 f4[2,32,6] cc9016
layers/gemma3_decoder_block/ffw_linear/vars/: 0 f4[20,32] 187339
layers/gemma3_decoder_block/gating_ffw/vars/: 0 f4[32,20] 4810db
layers/gemma3_decoder_block/gating_ffw_2/vars/: 0 f4[32,20] 12edc3
layers/gemma3_decoder_block/post_attention_norm/vars/: 0 f4[32] dd2989
layers/gemma3_decoder_block/post_ffw_norm/vars/: 0 f4[32] 59b634
layers/gemma3_decoder_block/pre_attention_norm/vars/: 0 f4[32] b2f062
layers/gemma3_decoder_block/pre_ffw_norm/vars/: 0 f4[32] a22224
layers/gemma3_decoder_block_1/attention/key_dense/vars/: 0 f4[2,32,6] 9c4943
layers/gemma3_decoder_block_1/attention/key_norm/vars/: 0 f4[6] 9a02e3
layers/gemma3_decoder_block_1/attention/output_dense/vars/: 0 f4[4,6,32] f61efe
layers/gemma3_decoder_block_1/attention/query_dense/vars/: 0 f4[4,32,6] de6e38
layers/gemma3_decoder_block_1/attention/query_norm/vars/: 0 f4[6] e0739e
layers/gemma3_decoder_block_1/attention/value_dense/vars/: 0 f4[2,32,6] 7e8f0d
layers/gemma3_decoder_block_1/ffw_linear/vars/: 0 f4[20,32] f93980
layers/gemma3_decoder_block_1/gating_ffw/vars/: 0 f4[32,20] afba90
layers/gemma3_decoder_block_1/gating_ffw_2/vars/: 0 f4[32,20] 8bb63b
layers/gemma3_decoder_block_1/post_attention_norm/vars/: 0 f4[32] aee4f4
layers/gemma3_decoder_block_1/post_ffw_norm/vars/: 0 f4[32] 0a55e7
layers/gemma3_decoder_block_1/pre_attention_norm/vars/: 0 f4[32] d75c4f
layers/gemma3_decoder_block_1/pre_ffw_norm/vars/: 0 f4[32] c325d5
layers/reversible_embedding/vars/: 0 f4[37,32] 4e4f02
layers/rms_normalization/vars/: 0 f4[32] 5f5eea
---
of: gemma3_text-both-ways gemma3_text-local-scaling
layers/gemma3_decoder_block/attention/key_dense/vars/: 0 f4[2,32,6] 290e14
layers/gemma3_decoder_block/attention/key_norm/vars/: 0 f4[6] 1e5361
layers/gemma3_decoder_block/attention/output_dense/vars/: 0 f4[4,6,32] 367098
layers/gemma3_decoder_block/attention/query_dense/vars/: 0 f4[4,32,6] 7794c3
layers/gemma3_decoder_block/attention/query_norm/vars/: 0 f4[6] 6f62ad
layers/gemma3_decoder_block/attention/value_dense/vars/: 0 f4[2,32,6] 8e92ff
layers/gemma3_decoder_block/ffw_linear/vars/: 0 f4[20,32] e0dd22
layers/gemma3_decoder_block/gating_ffw/vars/: 0 f4[32,20] 4503b2
layers/gemma3_decoder_block/gating_ffw_2/vars/: 0 f4[32,20] a0a62e
layers/gemma3_decoder_block/post_attention_norm/vars/: 0 f4[32] 0380cc
layers/gemma3_decoder_block/post_ffw_norm/vars/: 0 f4[32] 4e59fd
layers/gemma3_decoder_block/pre_attention_norm/vars/: 0 f4[32] 3852de
layers/gemma3_decoder_block/pre_ffw_norm/vars/: 0 f4[32] bf6b77
layers/gemma3_decoder_block_1/attention/key_dense/vars/: 0 f4[2,32,6] 274da1
layers/gemma3_decoder_block_1/attention/key_norm/vars/: 0 f4[6] b99655
layers/gemma3_decoder_block_1/attention/output_dense/vars/: 0 f4[4,6,32] d91e5e
layers/gemma3_decoder_block_1/attention/query_dense/vars/: 0 f4[4,32,6] 07cd7e
layers/gemma3_decoder_block_1/attention/query_norm/vars/: 0 f4[6] 9f2b6d
layers/gemma3_decoder_block_1/attention/value_dense/vars/: 0 f4[2,32,6] 6596df
layers/gemma3_decoder_block_1/ffw_linear/vars/: 0 f4[20,32] 18dfa6
layers/gemma3_decoder_block_1/gating_ffw/vars/: 0 f4[32,20] d97785
layers/gemma3_decoder_block_1/gating_ffw_2/vars/: 0 f4[32,20] c943cb
layers/gemma3_decoder_block_1/post_attention_norm/vars/: 0 f4[32] c1f64f
layers/gemma3_decoder_block_1/post_ffw_norm/vars/: 0 f4[32] 8fc42b
layers/gemma3_decoder_block_1/pre_attention_norm/vars/: 0 f4[32] 2fe3f7
layers/gemma3_decoder_block_1/pre_ffw_norm/vars/: 0 f4[32] 9e1747
layers/reversible_embedding/vars/: 0 f4[37,32] 1a3ec5
layers/rms_normalization/vars/: 0 f4[32] 57588e
---
of: gemma3_text-deep
layers/gemma3_decoder_block_2/attention/key_dense/vars/: 0 f4[2,32,6] be97eb
layers/gemma3_decoder_block_2/attention/key_norm/vars/: 0 f4[6] fe48b3
layers/gemma3_decoder_block_2/attention/output_dense/vars/: 0 f4[4,6,32] 598541
layers/gemma3_decoder_block_2/attention/query_dense/vars/: 0 f4[4,32,6] 62f17f
layers/gemma3_decoder_block_2/attention/query_norm/vars/: 0 f4[6] 0c09a8
layers/gemma3_decoder_block_2/attention/value_dense/vars/: 0 f4[2,32,6] 6c28ce
layers/gemma3_decoder_block_2/ffw_linear/vars/: 0 f4[20,32] db3dda
layers/gemma3_decoder_block_2/gating_ffw/vars/: 0 f4[32,20] 52b55a
layers/gemma3_decoder_block_2/gating_ffw_2/vars/: 0 f4[32,20] 8f4ee0
layers/gemma3_decoder_block_2/post_attention_norm/vars/: 0 f4[32] 5817c3
layers/gemma3_decoder_block_2/post_ffw_norm/vars/: 0 f4[32] aa4072
layers/gemma3_decoder_block_2/pre_attention_norm/vars/: 0 f4[32] 99ab5b
layers/gemma3_decoder_block_2/pre_ffw_norm/vars/: 0 f4[32] 985d51
layers/gemma3_decoder_block_3/attention/key_dense/vars/: 0 f4[2,32,6] 985641
layers/gemma3_decoder_block_3/attention/key_norm/vars/: 0 f4[6] bd195b
layers/gemma3_decoder_block_3/attention/output_dense/vars/: 0 f4[4,6,32] 82abaa
layers/gemma3_decoder_block_3/attention/query_dense/vars/: 0 f4[4,32,6] a7227e
layers/gemma3_decoder_block_3/attention/query_norm/vars/: 0 f4[6] 330ae3
layers/gemma3_decoder_block_3/attention/value_dense/vars/: 0 f4[2,32,6] 9c6018
layers/gemma3_decoder_block_3/ffw_linear/vars/: 0 f4[20,32] 8a7970
layers/gemma3_decoder_block_3/gating_ffw/vars/: 0 f4[32,20] c7e347
layers/gemma3_decoder_block_3/gating_ffw_2/vars/: 0 f4[32,20] f3be4a
layers/gemma3_decoder_block_3/post_attention_norm/vars/: 0 f4[32] 213b7a
layers/gemma3_decoder_block_3/post_ffw_norm/vars/: 0 f4[32] 5ab873
layers/gemma3_decoder_block_3/pre_attention_norm/vars/: 0 f4[32] 9657f6
layers/gemma3_decoder_block_3/pre_ffw_norm/vars/: 0 f4[32] e5c4c7
layers/gemma3_decoder_block_4/attention/key_dense/vars/: 0 f4[2,32,6] 46d0de
layers/gemma3_decoder_block_4/attention/key_norm/vars/: 0 f4[6] d43f6b
layers/gemma3_decoder_block_4/attention/output_dense/vars/: 0 f4[4,6,32] f39ebf
layers/gemma3_decoder_block_4/attention/query_dense/vars/: 0 f4[4,32,6] e348f1
layers/gemma3_decoder_block_4/attention/query_norm/vars/: 0 f4[6] 45cc66
layers/gemma3_decoder_block_4/attention/value_dense/vars/: 0 f4[2,32,6] d8877b
layers/gemma3_decoder_block_4/ffw_linear/vars/: 0 f4[20,32] e9a28f
layers/gemma3_decoder_block_4/gating_ffw/vars/: 0 f4[32,20] 430b5d
layers/gemma3_decoder_block_4/gating_ffw_2/vars/: 0 f4[32,20] 5ac1e1
layers/gemma3_decoder_block_4/post_attention_norm/vars/: 0 f4[32] 8301f3
layers/gemma3_decoder_block_4/post_ffw_norm/vars/: 0 f4[32] 2d7b04
layers/gemma3_decoder_block_4/pre_attention_norm/vars/: 0 f4[32] 84c420
layers/gemma3_decoder_block_4/pre_ffw_norm/vars/: 0 f4[32] b51f53
layers/gemma3_decoder_block_5/attention/key_dense/vars/: 0 f4[2,32,6] 85cd2f
layers/gemma3_decoder_block_5/attention/key_norm/vars/: 0 f4[6] 4d4167
layers/gemma3_decoder_block_5/attention/output_dense/vars/: 0 f4[4,6,32] 14092b
layers/gemma3_decoder_block_5/attention/query_dense/vars/: 0 f4[4,32,6] ae6f00
layers/gemma3_decoder_block_5/attention/query_norm/vars/: 0 f4[6] dc392a
layers/gemma3_decoder_block_5/attention/value_dense/vars/: 0 f4[2,32,6] 0c43ad
layers/gemma3_decoder_block_5/ffw_linear/vars/: 0 f4[20,32] aacf83
layers/gemma3_decoder_block_5/gating_ffw/vars/: 0 f4[32,20] a0d6a3
layers/gemma3_decoder_block_5/gating_ffw_2/vars/: 0 f4[32,20] 12bf46
layers/gemma3_decoder_block_5/post_attention_norm/vars/: 0 f4[32] 5b5772
layers/gemma3_decoder_block_5/post_ffw_norm/vars/: 0 f4[32] 64bd9d
layers/gemma3_decoder_block_5/pre_attention_norm/vars/: 0 f4[32] 189405
layers/gemma3_decoder_block_5/pre_ffw_norm/vars/: 0 f4[32] b8e867
layers/gemma3_decoder_block_6/attention/key_dense/vars/: 0 f4[2,32,6] cceccc
layers/gemma3_decoder_block_6/attention/key_norm/vars/: 0 f4[6] f7f62a
layers/gemma3_decoder_block_6/attention/output_dense/vars/: 0 f4[4,6,32] 6ba3be
layers/gemma3_decoder_block_6/attention/query_dense/vars/: 0 f4[4,32,6] 33d6e2
layers/gemma3_decoder_block_6/attention/query_norm/vars/: 0 f4[6] d962d1
layers/gemma3_decoder_block_6/attention/value_dense/vars/: 0 f4[2,32,6] 8833fb
layers/gemma3_decoder_block_6/ffw_linear/vars/: 0 f4[20,32] 23b5b3
layers/gemma3_decoder_block_6/gating_ffw/vars/: 0 f4[32,20] 507430
layers/gemma3_decoder_block_6/gating_ffw_2/vars/: 0 f4[32,20] 0ad10c
layers/gemma3_decoder_block_6/post_attention_norm/vars/: 0 f4[32] d1e0b4
layers/gemma3_decoder_block_6/post_ffw_norm/vars/: 0 f4[32] 821d8b
layers/gemma3_decoder_block_6/pre_attention_norm/vars/: 0 f4[32] 9d8fc2
layers/gemma3_decoder_block_6/pre_ffw_norm/vars/: 0 f4[32] 10a1fe
