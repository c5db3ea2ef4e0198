# Made by `make manifests FAMILY=qwen3_moe`.
confirmed_by: keras-hub 0.32.0, keras 3.15.1
how: The library's class took the file, with exactly its own names and shapes, and computed what transformers
  computes from the source. h5py, which Keras loads with, read the tensors.
cases:
  qwen3_moe: {head: causal-lm, back: 25b710}
  qwen3_moe-tied: {head: causal-lm, back: c69254, remedies: epsilon}
  qwen3_moe-window: {head: base, back: 6f307b}
---
of: qwen3_moe
layers/qwen3_moe_transformer_decoder/_self_attention_layer/_key_dense/vars/: 0 f4[32,2,6] 0f48d9
layers/qwen3_moe_transformer_decoder/_self_attention_layer/_key_dense_layer_norm/vars/: 0 f4[6] 25681f
layers/qwen3_moe_transformer_decoder/_self_attention_layer/_output_dense/vars/: 0 f4[4,6,32] c45dc7
layers/qwen3_moe_transformer_decoder/_self_attention_layer/_query_dense/vars/: 0 f4[32,4,6] b5fc9a
layers/qwen3_moe_transformer_decoder/_self_attention_layer/_query_dense_layer_norm/vars/: 0 f4[6] c074f5
layers/qwen3_moe_transformer_decoder/_self_attention_layer/_value_dense/vars/: 0 f4[32,2,6] e68848
layers/qwen3_moe_transformer_decoder/mlp/_sparse_feedforward_gate_dense/vars/: 0 f4[32,3] 776d7d
layers/qwen3_moe_transformer_decoder/mlp/expert_bank/vars/: 0 f4[3,32,24] a6f45f; 1 f4[3,12,32] 86c24e
layers/qwen3_moe_transformer_decoder_1/_self_attention_layer/_key_dense/vars/: 0 f4[32,2,6] 55cd1f
layers/qwen3_moe_transformer_decoder_1/_self_attention_layer/_key_dense_layer_norm/vars/: 0 f4[6] 9a02e3
layers/qwen3_moe_transformer_decoder_1/_self_attention_layer/_output_dense/vars/: 0 f4[4,6,32] f61efe
layers/qwen3_moe_transformer_decoder_1/_self_attention_layer/_query_dense/vars/: 0 f4[32,4,6] 49d468
layers/qwen3_moe_transformer_decoder_1/_self_attention_layer/_query_dense_layer_norm/vars/: 0 f4[6] e0739e
layers/qwen3_moe_transformer_decoder_1/_self_attention_layer/_value_dense/vars/: 0 f4[32,2,6] 6a2dbd
layers/qwen3_moe_transformer_decoder_1/mlp/_sparse_feedforward_gate_dense/vars/: 0 f4[32,3] 356fb8
layers/qwen3_moe_transformer_decoder_1/mlp/expert_bank/vars/: 0 f4[3,32,24] 6b9045; 1 f4[3,12,32] 5db32b
layers/reversible_embedding/vars/: 1 f4[32,37] 26e337
---
of: qwen3_moe qwen3_moe-tied
layers/qwen3_moe_layer_norm/vars/: 0 f4[32] 5f5eea
layers/qwen3_moe_transformer_decoder/_feedforward_layernorm/vars/: 0 f4[32] dd2989
layers/qwen3_moe_transformer_decoder/_self_attention_layernorm/vars/: 0 f4[32] b2f062
layers/qwen3_moe_transformer_decoder_1/_feedforward_layernorm/vars/: 0 f4[32] aee4f4
layers/qwen3_moe_transformer_decoder_1/_self_attention_layernorm/vars/: 0 f4[32] d75c4f
layers/reversible_embedding/vars/: 0 f4[37,32] 4e4f02
---
of: qwen3_moe-tied
layers/qwen3_moe_transformer_decoder/_self_attention_layer/_key_dense/vars/: 0 f4[32,2,8] c94ea3
layers/qwen3_moe_transformer_decoder/_self_attention_layer/_key_dense_layer_norm/vars/: 0 f4[8] 3563ad
layers/qwen3_moe_transformer_decoder/_self_attention_layer/_output_dense/vars/: 0 f4[4,8,32] 64b826
layers/qwen3_moe_transformer_decoder/_self_attention_layer/_query_dense/vars/: 0 f4[32,4,8] 76afa5
layers/qwen3_moe_transformer_decoder/_self_attention_layer/_query_dense_layer_norm/vars/: 0 f4[8] 901bac
layers/qwen3_moe_transformer_decoder/_self_attention_layer/_value_dense/vars/: 0 f4[32,2,8] 55fa36
layers/qwen3_moe_transformer_decoder/mlp/_sparse_feedforward_gate_dense/vars/: 0 f4[32,5] 2ce9b5
layers/qwen3_moe_transformer_decoder/mlp/expert_bank/vars/: 0 f4[5,32,24] caedc6; 1 f4[5,12,32] 16bed2
layers/qwen3_moe_transformer_decoder_1/_self_attention_layer/_key_dense/vars/: 0 f4[32,2,8] 66b63d
layers/qwen3_moe_transformer_decoder_1/_self_attention_layer/_key_dense_layer_norm/vars/: 0 f4[8] ae009b
layers/qwen3_moe_transformer_decoder_1/_self_attention_layer/_output_dense/vars/: 0 f4[4,8,32] 43036f
layers/qwen3_moe_transformer_decoder_1/_self_attention_layer/_query_dense/vars/: 0 f4[32,4,8] 0d3c36
layers/qwen3_moe_transformer_decoder_1/_self_attention_layer/_query_dense_layer_norm/vars/: 0 f4[8] 188ee6
layers/qwen3_moe_transformer_decoder_1/_self_attention_layer/_value_dense/vars/: 0 f4[32,2,8] a2ee67
layers/qwen3_moe_transformer_decoder_1/mlp/_feedforward_gate_dense/vars/: 0 f4[32,20] afba90
layers/qwen3_moe_transformer_decoder_1/mlp/_feedforward_intermediate_dense/vars/: 0 f4[32,20] 8bb63b
layers/qwen3_moe_transformer_decoder_1/mlp/_feedforward_output_dense/vars/: 0 f4[20,32] f93980
---
of: qwen3_moe-window
layers/qwen3_moe_layer_norm/vars/: 0 f4[32] 57588e
layers/qwen3_moe_transformer_decoder/_feedforward_layernorm/vars/: 0 f4[32] 0380cc
layers/qwen3_moe_transformer_decoder/_self_attention_layer/_key_dense/vars/: 0 f4[32,2,8] 72cf43
layers/qwen3_moe_transformer_decoder/_self_attention_layer/_key_dense_layer_norm/vars/: 0 f4[8] d043e8
layers/qwen3_moe_transformer_decoder/_self_attention_layer/_output_dense/vars/: 0 f4[4,8,32] 493983
layers/qwen3_moe_transformer_decoder/_self_attention_layer/_query_dense/vars/: 0 f4[32,4,8] c178ea
layers/qwen3_moe_transformer_decoder/_self_attention_layer/_query_dense_layer_norm/vars/: 0 f4[8] 3cee28
layers/qwen3_moe_transformer_decoder/_self_attention_layer/_value_dense/vars/: 0 f4[32,2,8] 6558a7
layers/qwen3_moe_transformer_decoder/_self_attention_layernorm/vars/: 0 f4[32] 3852de
layers/qwen3_moe_transformer_decoder/mlp/_feedforward_gate_dense/vars/: 0 f4[32,20] 4503b2
layers/qwen3_moe_transformer_decoder/mlp/_feedforward_intermediate_dense/vars/: 0 f4[32,20] a0a62e
layers/qwen3_moe_transformer_decoder/mlp/_feedforward_output_dense/vars/: 0 f4[20,32] e0dd22
layers/qwen3_moe_transformer_decoder_1/_feedforward_layernorm/vars/: 0 f4[32] c1f64f
layers/qwen3_moe_transformer_decoder_1/_self_attention_layer/_key_dense/vars/: 0 f4[32,2,8] e8ee4d
layers/qwen3_moe_transformer_decoder_1/_self_attention_layer/_key_dense_layer_norm/vars/: 0 f4[8] b18dcd
layers/qwen3_moe_transformer_decoder_1/_self_attention_layer/_output_dense/vars/: 0 f4[4,8,32] 29e5ef
layers/qwen3_moe_transformer_decoder_1/_self_attention_layer/_query_dense/vars/: 0 f4[32,4,8] d8bd4e
layers/qwen3_moe_transformer_decoder_1/_self_attention_layer/_query_dense_layer_norm/vars/: 0 f4[8] ff39d9
layers/qwen3_moe_transformer_decoder_1/_self_attention_layer/_value_dense/vars/: 0 f4[32,2,8] 6cad8f
layers/qwen3_moe_transformer_decoder_1/_self_attention_layernorm/vars/: 0 f4[32] 2fe3f7
layers/qwen3_moe_transformer_decoder_1/mlp/_sparse_feedforward_gate_dense/vars/: 0 f4[32,4] 509e42
layers/qwen3_moe_transformer_decoder_1/mlp/expert_bank/vars/: 0 f4[4,32,24] 52112f; 1 f4[4,12,32] 853f22
layers/reversible_embedding/vars/: 0 f4[37,32] 1a3ec5
