# Made by `make manifests FAMILY=qwen2`.
confirmed_by: keras-hub 0.32.0, keras 3.15.1
how: The library's class took the file, with exactly its own names and shapes, and computed what transformers
  computes from the source. h5py, which Keras loads with, read the tensors.
cases:
  qwen2: {head: causal-lm, back: 7d64c2}
  qwen2-tied: {head: causal-lm, back: 01f7c2}
  qwen2-window: {head: base, back: f38d4e}
---
of: qwen2
layers/reversible_embedding/vars/: 1 f4[32,37] 26e337
---
of: qwen2 qwen2-tied
layers/qwen_layer_norm/vars/: 0 f4[32] 5f5eea
layers/qwen_transformer_decoder/_feedforward_gate_dense/vars/: 0 f4[32,20] 4810db
layers/qwen_transformer_decoder/_feedforward_intermediate_dense/vars/: 0 f4[32,20] 12edc3
layers/qwen_transformer_decoder/_feedforward_layernorm/vars/: 0 f4[32] dd2989
layers/qwen_transformer_decoder/_feedforward_output_dense/vars/: 0 f4[20,32] 187339
layers/qwen_transformer_decoder/_self_attention_layer/_key_dense/vars/: 0 f4[32,2,8] c94ea3; 1 f4[2,8] 92530f
layers/qwen_transformer_decoder/_self_attention_layer/_output_dense/vars/: 0 f4[4,8,32] 64b826
layers/qwen_transformer_decoder/_self_attention_layer/_query_dense/vars/: 0 f4[32,4,8] 76afa5; 1 f4[4,8] 50b837
layers/qwen_transformer_decoder/_self_attention_layer/_value_dense/vars/: 0 f4[32,2,8] 55fa36; 1 f4[2,8] b25b9a
layers/qwen_transformer_decoder/_self_attention_layernorm/vars/: 0 f4[32] b2f062
layers/qwen_transformer_decoder_1/_feedforward_gate_dense/vars/: 0 f4[32,20] afba90
layers/qwen_transformer_decoder_1/_feedforward_intermediate_dense/vars/: 0 f4[32,20] 8bb63b
layers/qwen_transformer_decoder_1/_feedforward_layernorm/vars/: 0 f4[32] aee4f4
layers/qwen_transformer_decoder_1/_feedforward_output_dense/vars/: 0 f4[20,32] f93980
layers/qwen_transformer_decoder_1/_self_attention_layer/_key_dense/vars/: 0 f4[32,2,8] 66b63d; 1 f4[2,8] 8a64d8
layers/qwen_transformer_decoder_1/_self_attention_layer/_output_dense/vars/: 0 f4[4,8,32] 43036f
layers/qwen_transformer_decoder_1/_self_attention_layer/_query_dense/vars/: 0 f4[32,4,8] 0d3c36; 1 f4[4,8] 93d490
layers/qwen_transformer_decoder_1/_self_attention_layer/_value_dense/vars/: 0 f4[32,2,8] a2ee67; 1 f4[2,8] a7e62b
layers/qwen_transformer_decoder_1/_self_attention_layernorm/vars/: 0 f4[32] d75c4f
layers/reversible_embedding/vars/: 0 f4[37,32] 4e4f02
---
of: qwen2-window
layers/qwen_layer_norm/vars/: 0 f4[32] 57588e
layers/qwen_transformer_decoder/_feedforward_gate_dense/vars/: 0 f4[32,20] 4503b2
layers/qwen_transformer_decoder/_feedforward_intermediate_dense/vars/: 0 f4[32,20] a0a62e
layers/qwen_transformer_decoder/_feedforward_layernorm/vars/: 0 f4[32] 0380cc
layers/qwen_transformer_decoder/_feedforward_output_dense/vars/: 0 f4[20,32] e0dd22
layers/qwen_transformer_decoder/_self_attention_layer/_key_dense/vars/: 0 f4[32,2,8] 72cf43; 1 f4[2,8] 813aa1
layers/qwen_transformer_decoder/_self_attention_layer/_output_dense/vars/: 0 f4[4,8,32] 493983
layers/qwen_transformer_decoder/_self_attention_layer/_query_dense/vars/: 0 f4[32,4,8] c178ea; 1 f4[4,8] a527c9
layers/qwen_transformer_decoder/_self_attention_layer/_value_dense/vars/: 0 f4[32,2,8] 6558a7; 1 f4[2,8] c6d208
layers/qwen_transformer_decoder/_self_attention_layernorm/vars/: 0 f4[32] 3852de
layers/qwen_transformer_decoder_1/_feedforward_gate_dense/vars/: 0 f4[32,20] d97785
layers/qwen_transformer_decoder_1/_feedforward_intermediate_dense/vars/: 0 f4[32,20] c943cb
layers/qwen_transformer_decoder_1/_feedforward_layernorm/vars/: 0 f4[32] c1f64f
layers/qwen_transformer_decoder_1/_feedforward_output_dense/vars/: 0 f4[20,32] 18dfa6
layers/qwen_transformer_decoder_1/_self_attention_layer/_key_dense/vars/: 0 f4[32,2,8] e8ee4d; 1 f4[2,8] 752ed5
layers/qwen_transformer_decoder_1/_self_attention_layer/_output_dense/vars/: 0 f4[4,8,32] 29e5ef
layers/qwen_transformer_decoder_1/_self_attention_layer/_query_dense/vars/: 0 f4[32,4,8] d8bd4e; 1 f4[4,8] 8e2454
layers/qwen_transformer_decoder_1/_self_attention_layer/_value_dense/vars/: 0 f4[32,2,8] 6cad8f; 1 f4[2,8] 99dfd9
layers/qwen_transformer_decoder_1/_self_attention_layernorm/vars/: 0 f4[32] 2fe3f7
layers/reversible_embedding/vars/: 0 f4[37,32] 1a3ec5
