# Made by `make manifests FAMILY=qwen2_moe`.
confirmed_by: keras-hub 0.32.0, keras 3.15.1
how: The library's class took the file, with exactly its own names and shapes, and computed what transformers
  computes from the source. h5py, which Keras loads with, read the tensors.
cases:
  qwen2_moe: {head: causal-lm, back: 61285e}
  qwen2_moe-tied: {head: causal-lm, back: a1adb6}
  qwen2_moe-window: {head: base, back: c33fa1}
---
of: qwen2_moe
layers/qwen_moe_transformer_decoder/mlp/_sparse_feedforward_gate_dense/vars/: 0 f4[32,3] 776d7d
layers/qwen_moe_transformer_decoder/mlp/expert_bank/vars/: 0 f4[3,32,24] a6f45f; 1 f4[3,12,32] 86c24e
layers/qwen_moe_transformer_decoder_1/mlp/_sparse_feedforward_gate_dense/vars/: 0 f4[32,3] 356fb8
layers/qwen_moe_transformer_decoder_1/mlp/expert_bank/vars/: 0 f4[3,32,24] 6b9045; 1 f4[3,12,32] 5db32b
layers/reversible_embedding/vars/: 1 f4[32,37] 26e337
---
of: qwen2_moe qwen2_moe-tied
layers/qwen_layer_norm/vars/: 0 f4[32] 5f5eea
layers/qwen_moe_transformer_decoder/_feedforward_layernorm/vars/: 0 f4[32] dd2989
layers/qwen_moe_transformer_decoder/_self_attention_layer/_output_dense/vars/: 0 f4[4,8,32] 64b826
layers/qwen_moe_transformer_decoder/_self_attention_layer/key_dense/vars/: 0 f4[32,2,8] c94ea3; 1 f4[2,8] 92530f
layers/qwen_moe_transformer_decoder/_self_attention_layer/query_dense/vars/: 0 f4[32,4,8] 76afa5; 1 f4[4,8] 50b837
layers/qwen_moe_transformer_decoder/_self_attention_layer/value_dense/vars/: 0 f4[32,2,8] 55fa36; 1 f4[2,8] b25b9a
layers/qwen_moe_transformer_decoder/_self_attention_layernorm/vars/: 0 f4[32] b2f062
layers/qwen_moe_transformer_decoder/mlp/shared_expert_dense/_feedforward_gate_dense/vars/: 0 f4[32,24] 651bcb
layers/qwen_moe_transformer_decoder/mlp/shared_expert_dense/_feedforward_intermediate_dense/vars/: 0 f4[32,24] 5e56f7
layers/qwen_moe_transformer_decoder/mlp/shared_expert_dense/_feedforward_output_dense/vars/: 0 f4[24,32] 13c877
layers/qwen_moe_transformer_decoder/mlp/shared_expert_gate_dense/vars/: 0 f4[32,1] 52fdf0
layers/qwen_moe_transformer_decoder_1/_feedforward_layernorm/vars/: 0 f4[32] aee4f4
layers/qwen_moe_transformer_decoder_1/_self_attention_layer/_output_dense/vars/: 0 f4[4,8,32] 43036f
layers/qwen_moe_transformer_decoder_1/_self_attention_layer/key_dense/vars/: 0 f4[32,2,8] 66b63d; 1 f4[2,8] 8a64d8
layers/qwen_moe_transformer_decoder_1/_self_attention_layer/query_dense/vars/: 0 f4[32,4,8] 0d3c36; 1 f4[4,8] 93d490
layers/qwen_moe_transformer_decoder_1/_self_attention_layer/value_dense/vars/: 0 f4[32,2,8] a2ee67; 1 f4[2,8] a7e62b
layers/qwen_moe_transformer_decoder_1/_self_attention_layernorm/vars/: 0 f4[32] d75c4f
layers/qwen_moe_transformer_decoder_1/mlp/shared_expert_dense/_feedforward_gate_dense/vars/: 0 f4[32,24] fffdda
layers/qwen_moe_transformer_decoder_1/mlp/shared_expert_dense/_feedforward_intermediate_dense/vars/: 0 f4[32,24] a0ba28
layers/qwen_moe_transformer_decoder_1/mlp/shared_expert_dense/_feedforward_output_dense/vars/: 0 f4[24,32] 539855
layers/qwen_moe_transformer_decoder_1/mlp/shared_expert_gate_dense/vars/: 0 f4[32,1] faea94
layers/reversible_embedding/vars/: 0 f4[37,32] 4e4f02
---
of: qwen2_moe-tied
layers/qwen_moe_transformer_decoder/mlp/_sparse_feedforward_gate_dense/vars/: 0 f4[32,5] 2ce9b5
layers/qwen_moe_transformer_decoder/mlp/expert_bank/vars/: 0 f4[5,32,24] caedc6; 1 f4[5,12,32] 16bed2
layers/qwen_moe_transformer_decoder_1/mlp/_sparse_feedforward_gate_dense/vars/: 0 f4[32,5] 934115
layers/qwen_moe_transformer_decoder_1/mlp/expert_bank/vars/: 0 f4[5,32,24] 15e9db; 1 f4[5,12,32] e4a9a3
---
of: qwen2_moe-window
layers/qwen_layer_norm/vars/: 0 f4[32] 57588e
layers/qwen_moe_transformer_decoder/_feedforward_layernorm/vars/: 0 f4[32] 0380cc
layers/qwen_moe_transformer_decoder/_self_attention_layer/_output_dense/vars/: 0 f4[4,8,32] 493983
layers/qwen_moe_transformer_decoder/_self_attention_layer/key_dense/vars/: 0 f4[32,2,8] 72cf43; 1 f4[2,8] 813aa1
layers/qwen_moe_transformer_decoder/_self_attention_layer/query_dense/vars/: 0 f4[32,4,8] c178ea; 1 f4[4,8] a527c9
layers/qwen_moe_transformer_decoder/_self_attention_layer/value_dense/vars/: 0 f4[32,2,8] 6558a7; 1 f4[2,8] c6d208
layers/qwen_moe_transformer_decoder/_self_attention_layernorm/vars/: 0 f4[32] 3852de
layers/qwen_moe_transformer_decoder/mlp/_sparse_feedforward_gate_dense/vars/: 0 f4[32,3] ac70a9
layers/qwen_moe_transformer_decoder/mlp/expert_bank/vars/: 0 f4[3,32,24] 642211; 1 f4[3,12,32] e783b4
layers/qwen_moe_transformer_decoder/mlp/shared_expert_dense/_feedforward_gate_dense/vars/: 0 f4[32,24] c41fb4
layers/qwen_moe_transformer_decoder/mlp/shared_expert_dense/_feedforward_intermediate_dense/vars/: 0 f4[32,24] e32a0a
layers/qwen_moe_transformer_decoder/mlp/shared_expert_dense/_feedforward_output_dense/vars/: 0 f4[24,32] 302165
layers/qwen_moe_transformer_decoder/mlp/shared_expert_gate_dense/vars/: 0 f4[32,1] 5374d2
layers/qwen_moe_transformer_decoder_1/_feedforward_layernorm/vars/: 0 f4[32] c1f64f
layers/qwen_moe_transformer_decoder_1/_self_attention_layer/_output_dense/vars/: 0 f4[4,8,32] 29e5ef
layers/qwen_moe_transformer_decoder_1/_self_attention_layer/key_dense/vars/: 0 f4[32,2,8] e8ee4d; 1 f4[2,8] 752ed5
layers/qwen_moe_transformer_decoder_1/_self_attention_layer/query_dense/vars/: 0 f4[32,4,8] d8bd4e; 1 f4[4,8] 8e2454
layers/qwen_moe_transformer_decoder_1/_self_attention_layer/value_dense/vars/: 0 f4[32,2,8] 6cad8f; 1 f4[2,8] 99dfd9
layers/qwen_moe_transformer_decoder_1/_self_attention_layernorm/vars/: 0 f4[32] 2fe3f7
layers/qwen_moe_transformer_decoder_1/mlp/_sparse_feedforward_gate_dense/vars/: 0 f4[32,3] c08b16
layers/qwen_moe_transformer_decoder_1/mlp/expert_bank/vars/: 0 f4[3,32,24] 3f4b5f; 1 f4[3,12,32] 086a95
layers/qwen_moe_transformer_decoder_1/mlp/shared_expert_dense/_feedforward_gate_dense/vars/: 0 f4[32,24] b17b81
layers/qwen_moe_transformer_decoder_1/mlp/shared_expert_dense/_feedforward_intermediate_dense/vars/: 0 f4[32,24] a4539a
layers/qwen_moe_transformer_decoder_1/mlp/shared_expert_dense/_feedforward_output_dense/vars/: 0 f4[24,32] ce7149
layers/qwen_moe_transformer_decoder_1/mlp/shared_expert_gate_dense/vars/: 0 f4[32,1] cd1b06
layers/reversible_embedding/vars/: 0 f4[37,32] 1a3ec5
