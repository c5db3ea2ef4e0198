# Made by `make manifests FAMILY=mixtral`.
confirmed_by: keras-hub 0.32.0, keras 3.15.1
how: The library's class took the file, with exactly its own names and shapes, and computed what transformers
  computes from the source. h5py, which Keras loads with, read the tensors.
cases:
  mixtral: {head: causal-lm, back: 67b41a}
  mixtral-window: {head: causal-lm, back: b43fef}
  mixtral-linear: {head: causal-lm, back: 9b06fe}
---
of: mixtral
layers/mixtral_transformer_decoder/_sparse_moe_block/_sparse_feedforward_gate_dense/vars/: 0 f4[32,3] c90621
layers/mixtral_transformer_decoder/_sparse_moe_block/expert_bank/vars/: 0 f4[3,32,20] 5e1489; 1 f4[3,32,20] 034511; 2 f4[3,20,32] e9450e
layers/mixtral_transformer_decoder_1/_sparse_moe_block/_sparse_feedforward_gate_dense/vars/: 0 f4[32,3] c61107
layers/mixtral_transformer_decoder_1/_sparse_moe_block/expert_bank/vars/: 0 f4[3,32,20] 51931a; 1 f4[3,32,20] cabd61; 2 f4[3,20,32] bc91d6
---
of: mixtral mixtral-window mixtral-linear
layers/mixtral_layer_normalization/vars/: 0 f4[32] 5f5eea
layers/mixtral_transformer_decoder/_feedforward_layernorm/vars/: 0 f4[32] dd2989
layers/mixtral_transformer_decoder/_self_attention_layer/key_dense/vars/: 0 f4[32,2,8] c94ea3
layers/mixtral_transformer_decoder/_self_attention_layer/output_dense/vars/: 0 f4[4,8,32] 64b826
layers/mixtral_transformer_decoder/_self_attention_layer/query_dense/vars/: 0 f4[32,4,8] 76afa5
layers/mixtral_transformer_decoder/_self_attention_layer/value_dense/vars/: 0 f4[32,2,8] 55fa36
layers/mixtral_transformer_decoder/_self_attention_layernorm/vars/: 0 f4[32] b2f062
layers/mixtral_transformer_decoder_1/_feedforward_layernorm/vars/: 0 f4[32] aee4f4
layers/mixtral_transformer_decoder_1/_self_attention_layer/key_dense/vars/: 0 f4[32,2,8] 66b63d
layers/mixtral_transformer_decoder_1/_self_attention_layer/output_dense/vars/: 0 f4[4,8,32] 43036f
layers/mixtral_transformer_decoder_1/_self_attention_layer/query_dense/vars/: 0 f4[32,4,8] 0d3c36
layers/mixtral_transformer_decoder_1/_self_attention_layer/value_dense/vars/: 0 f4[32,2,8] a2ee67
layers/mixtral_transformer_decoder_1/_self_attention_layernorm/vars/: 0 f4[32] d75c4f
layers/reversible_embedding/vars/: 0 f4[37,32] 4e4f02; 1 f4[32,37] 26e337
---
of: mixtral-linear
layers/mixtral_transformer_decoder/_sparse_moe_block/_sparse_feedforward_gate_dense/vars/: 0 f4[32,5] b0e671
layers/mixtral_transformer_decoder/_sparse_moe_block/expert_bank/vars/: 0 f4[5,32,20] eda917; 1 f4[5,32,20] 55c2a4; 2 f4[5,20,32] 61c69a
layers/mixtral_transformer_decoder_1/_sparse_moe_block/_sparse_feedforward_gate_dense/vars/: 0 f4[32,5] 816861
layers/mixtral_transformer_decoder_1/_sparse_moe_block/expert_bank/vars/: 0 f4[5,32,20] 025a8b; 1 f4[5,32,20] cbdbef; 2 f4[5,20,32] 171216
---
of: mixtral-window
layers/mixtral_transformer_decoder/_sparse_moe_block/_sparse_feedforward_gate_dense/vars/: 0 f4[32,11] aa2679
layers/mixtral_transformer_decoder/_sparse_moe_block/expert_bank/vars/: 0 f4[11,32,20] 6b76e8; 1 f4[11,32,20] e8509b; 2 f4[11,20,32] 18ffef
layers/mixtral_transformer_decoder_1/_sparse_moe_block/_sparse_feedforward_gate_dense/vars/: 0 f4[32,11] 9ea15b
layers/mixtral_transformer_decoder_1/_sparse_moe_block/expert_bank/vars/: 0 f4[11,32,20] fd2e83; 1 f4[11,32,20] 14a782; 2 f4[11,20,32] ebca75
